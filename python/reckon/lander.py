"""Integer Lunar Lander (OEIS A360923). A state is a pair (v, x) or a triple (a, v, x)."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from operator import index
from typing import Literal, TypeAlias, cast

from . import _core
from ._common import Int, Memory, Method, Status, Stream, Threads, Timeout, ends
from ._pictures import Drawable, Picture, drawn_by

__all__ = ["Claim", "Flight", "Row", "check", "moves", "path", "plot", "table"]

State: TypeAlias = tuple[int, ...]
Engine: TypeAlias = Literal["auto", "formula", "search"]
Show: TypeAlias = Literal["moves", "parity", "difference"]


@dataclass(frozen=True)
class Flight(Drawable):
    """A shortest flight: `thrusts` as runs (thrust, count), and up to 1,000 moves also as `states`.

    `moves` is None if a crash is forced, and also if `status` is "stopped"; then `lower` is a proved bound.
    """

    state: State
    status: Status
    moves: int | None
    thrusts: list[tuple[int, int]] | None
    states: list[State] | None
    method: Method | None
    lower: int | None
    lower_by: Method | None
    upper: int | None
    detail: str
    nodes: int


@dataclass(frozen=True)
class Row:
    """One entry for each altitude; None where a crash is forced."""

    velocity: int
    moves: list[int | None]


@dataclass(frozen=True)
class Claim:
    """`holds` is None if the check was stopped first. An exception is a state, or two neighbouring ones."""

    claim: str
    status: Status
    holds: bool | None
    checked: int
    depth: int
    exceptions: list[State | tuple[State, State]]
    detail: str


def _state(arguments: tuple[Int | Iterable[Int], ...]) -> State:
    numbers = arguments[0] if len(arguments) == 1 and isinstance(arguments[0], Iterable) else arguments
    return tuple(map(index, cast(Iterable[Int], numbers)))


def moves(
    *state: Int | Iterable[Int],
    no_crash: bool = False,
    engine: Engine = "auto",
    threads: Threads = None,
    timeout: Timeout = None,
    memory: Memory = None,
) -> int | None:
    """The fewest moves from `v, x` or `a, v, x`, which may also come as one tuple.

    With `no_crash` the altitude may never be negative, and None says that no flight manages that. A search
    that a limit cuts short raises StoppedError.
    """
    return _core.lander_moves(_state(state), no_crash, engine, _core.Limits(threads, timeout, memory))


def path(
    *state: Int | Iterable[Int],
    no_crash: bool = False,
    engine: Engine = "auto",
    threads: Threads = None,
    timeout: Timeout = None,
    memory: Memory = None,
) -> Flight:
    """A shortest flight, and what its length rests on. The arguments are those of `moves`."""
    flight = Flight(
        **_core.lander_path(_state(state), no_crash, engine, _core.Limits(threads, timeout, memory))
    )
    return flight if flight.thrusts is None else drawn_by(flight, _draw, flight.state, flight.thrusts)


def _draw(state: State, thrusts: list[tuple[int, int]]) -> Picture:
    return Picture(_core.lander_draw(state, thrusts))


def table(
    velocity: Int | range = range(11),
    altitude: Int | range = range(11),
    *,
    show: Show = "moves",
    no_crash: bool = False,
    timeout: Timeout = None,
) -> Iterator[Row]:
    """The fewest moves T from pairs, a row for each velocity; or T mod 2, or T(v+1, x) - T(v, x)."""
    limits = _core.Limits(None, timeout, None)
    task = _core.lander_table(ends(velocity, "velocity"), ends(altitude, "altitude"), show, no_crash, limits)
    return Stream(task, lambda fields: Row(**fields))


def check(
    depth: Int = 100,
    *,
    triples_depth: Int | None = None,
    threads: Threads = None,
    timeout: Timeout = None,
    memory: Memory = None,
) -> list[Claim]:
    """Tests the closed form and the claims of the OEIS entry against exhaustive search to `depth` moves."""
    triples = min(index(depth), 7) if triples_depth is None else triples_depth
    return [
        Claim(**fields)
        for fields in _core.lander_check(depth, triples, _core.Limits(threads, timeout, memory))
    ]


def plot(
    radius: Int | None = None,
    *,
    depth: Int | None = None,
    show: Show = "moves",
    png: bool = False,
    threads: Threads = None,
    timeout: Timeout = None,
    memory: Memory = None,
) -> Picture:
    """The pairs with |v|, |x| <= `radius` (default 400), or those within `depth` moves.

    The picture is an SVG with axes and a legend, or with `png` one pixel a position.
    """
    if radius is None and depth is None:
        radius = 400
    data = _core.lander_plot(radius, depth, show, png, _core.Limits(threads, timeout, memory))
    return Picture(data, "png" if png else "svg")
