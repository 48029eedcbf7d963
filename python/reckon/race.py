"""Racetrack: the fastest drive on a track, and the fastest lap round a circle.

A track is the name of a file, or its content: bytes, or a string that holds a line break. A cell is
(column, row), from 0 at the top left.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from operator import index
from typing import Any, Literal, TypeAlias, cast, overload

from . import _core
from ._common import File, Int, Memory, Method, Status, Threads, Timeout, each, parse_file, warn
from ._pictures import Drawable, Picture, drawn_by

__all__ = ["Drive", "Lap", "LapRules", "Rules", "Verdict", "circle", "solve", "verify"]

Cell: TypeAlias = tuple[int, int]
Cells: TypeAlias = Sequence[Int] | Sequence[Sequence[Int]]
Walls: TypeAlias = Literal["strict", "graze", "jump"]
Finish: TypeAlias = Literal["cross", "land", "stop"]
Accel: TypeAlias = Literal[9, 5]
TrackFormat: TypeAlias = Literal["plain", "course", "barto", "mdp-lib", "zmdp", "movingai"]


@dataclass(frozen=True)
class Rules:
    walls: Walls
    finish: Finish
    accel: Accel
    max_speed: int | None


@dataclass(frozen=True)
class LapRules:
    accel: Accel


@dataclass(frozen=True)
class _Search(Drawable):
    status: Status
    moves: int | None
    path: list[Cell] | None
    method: Method
    lower: int | None
    lower_by: Method | None
    upper: int | None
    detail: str


@dataclass(frozen=True)
class Drive(_Search):
    """A fastest drive. `starts` and `goals` are the cells that replaced the track's own, if any did.

    `moves` is None if no drive finishes, and also if `status` is "stopped"; then `lower` is a proved bound.
    """

    rules: Rules
    starts: list[Cell] | None
    goals: list[Cell] | None
    nodes: int


@dataclass(frozen=True)
class Lap(_Search):
    """A fastest lap, or if `status` is "stopped" a proved `lower` bound."""

    radius: int
    rules: LapRules


@dataclass(frozen=True)
class Verdict:
    """Whether a drive is legal, and if not, the first move that breaks a rule."""

    legal: bool
    moves: int
    illegal_move: int | None
    rule: Literal["start", "accel", "max-speed", "walls", "finish"] | None
    detail: str
    rules: Rules
    starts: list[Cell] | None
    goals: list[Cell] | None


def _options(
    start: Cells | None = None, goal: Cells | None = None, **rules: str | Int | None
) -> dict[str, str]:
    """The keywords that were given, as the text that the command line's flags take."""
    options = {
        name: value if isinstance(value, str) else str(index(value))
        for name, value in rules.items()
        if value is not None
    }
    for name, given in (("start", start), ("goal", goal)):
        if given is not None:
            several = all(isinstance(item, Iterable) for item in given)
            cells = cast(Sequence[Sequence[Int]], given if several else [given])
            options[name] = "".join(str([index(number) for number in cell]) for cell in cells)
    return options


def _setup(options: dict[str, str]) -> dict[str, Any]:
    fields = _core.race_setup(options)
    return fields | {"rules": Rules(**fields["rules"])}


def _read_track(track: File, options: dict[str, str]) -> tuple[bytes, _core.Track]:
    data, parsed = parse_file(track, 32 << 20, lambda data: (data, _core.Track(data, options)))
    warn(*parsed.notes())
    return data, parsed


def _draw_drive(track: bytes, path: list[Cell], options: dict[str, str]) -> Picture:
    return Picture(_core.race_draw(_core.Track(track, options), path, options))


def solve(
    track: File,
    *,
    walls: Walls = "strict",
    finish: Finish = "cross",
    accel: Accel = 9,
    max_speed: Int | None = None,
    start: Cells | None = None,
    goal: Cells | None = None,
    track_format: TrackFormat | None = None,
    threads: Threads = None,
    timeout: Timeout = None,
    memory: Memory = None,
) -> Drive:
    """A fastest drive. `start` and `goal`, a cell or a list of cells, replace the track's own."""
    limits = _core.Limits(threads, timeout, memory)
    options = _options(
        start, goal, walls=walls, finish=finish, accel=accel, max_speed=max_speed, track_format=track_format
    )
    setup = _setup(options)
    data, parsed = _read_track(track, options)
    drive = Drive(**_core.race_solve(parsed, options, limits), **setup)
    return drive if drive.path is None else drawn_by(drive, _draw_drive, data, drive.path, options)


def _read_drive(path: Drive | File | Iterable[Sequence[Int]]) -> tuple[list[Any], dict[str, str]]:
    """The cells of a drive, and the options that it states."""
    fields: dict[str, Any]
    if isinstance(path, Drive):
        fields = vars(path) | {"rules": asdict(path.rules)}
    elif isinstance(path, str | bytes | os.PathLike):
        fields = parse_file(path, 128 << 20, _core.race_parse_drive)
    else:
        return list(path), {}
    if not fields["path"]:
        raise ValueError("this result holds no drive")
    return fields["path"], _options(fields["starts"], fields["goals"], **fields["rules"])


def verify(
    track: File,
    path: Drive | File | Iterable[Sequence[Int]],
    *,
    walls: Walls | None = None,
    finish: Finish | None = None,
    accel: Accel | None = None,
    max_speed: Int | None = None,
    start: Cells | None = None,
    goal: Cells | None = None,
    track_format: TrackFormat | None = None,
) -> Verdict:
    """Checks a drive: a list of cells, a result of `solve`, or a file.

    It follows the rules that the result or the file states, unless keywords say otherwise.
    """
    cells, options = _read_drive(path)
    options |= _options(
        start, goal, walls=walls, finish=finish, accel=accel, max_speed=max_speed, track_format=track_format
    )
    setup = _setup(options)
    return Verdict(**_core.race_verify(_read_track(track, options)[1], cells, options), **setup)


def _draw_lap(radius: int, path: list[Cell], options: dict[str, str]) -> Picture:
    return Picture(_core.race_draw_lap(radius, path, options))


@overload
def circle(
    radius: Int, *, accel: Accel = 9, threads: Threads = None, timeout: Timeout = None, memory: Memory = None
) -> Lap: ...
@overload
def circle(
    radius: range,
    *,
    accel: Accel = 9,
    threads: Threads = None,
    timeout: Timeout = None,
    memory: Memory = None,
) -> Iterator[Lap]: ...
def circle(
    radius: Int | range,
    *,
    accel: Accel = 9,
    threads: Threads = None,
    timeout: Timeout = None,
    memory: Memory = None,
) -> Lap | Iterator[Lap]:
    """The fastest lap round a circle (OEIS A351041 and A351042). A range gives an iterator."""
    limits, options = _core.Limits(threads, timeout, memory), _options(accel=accel)
    rules = LapRules(_setup(options)["rules"].accel)

    def answer(radius: Int) -> Lap:
        lap = Lap(**_core.race_circle(radius, options, limits), rules=rules)
        return lap if lap.path is None else drawn_by(lap, _draw_lap, lap.radius, lap.path, options)

    return each(radius, _core.race_radius, answer) if isinstance(radius, range) else answer(radius)
