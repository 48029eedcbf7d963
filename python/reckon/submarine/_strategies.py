"""The submarine verbs that need no exhaustive search."""

import os
from collections.abc import Iterable, Iterator
from operator import index
from typing import TypeAlias, overload

from .. import _core
from .._common import File, FileName, Int, Memory, Stream, Threads, Timeout, ends, file_name, parse_file, warn
from .._pictures import Picture, drawn_by
from ._results import Bounds, Found, Model, Submarine, Verdict

Shots: TypeAlias = Iterable[Int | None] | str | os.PathLike[str]


def _strategy(n: Int, shots: Shots) -> list[int | None]:
    if isinstance(shots, os.PathLike):
        strategy, note = parse_file(shots, 2 << 30, lambda data: _core.read_shots(n, data))
    else:
        strategy, note = _core.read_shots(n, shots.encode() if isinstance(shots, str) else shots)
    if note:
        warn(note)
    return strategy


def verify(
    n: Int,
    shots: Shots,
    *,
    count: bool = True,
    threads: Threads = None,
    timeout: Timeout = None,
    memory: Memory = None,
) -> Verdict:
    """Checks a strategy against all n^2 submarines. Without `count`, it ends at the first escape."""
    limits = _core.Limits(threads, timeout, memory)
    strategy = _strategy(n, shots)
    fields = _core.submarine_verify(n, strategy, count, limits)
    fields["escape"] = fields["escape"] and Submarine(*fields["escape"])
    return drawn_by(Verdict(**fields), draw, n, strategy)


def canonical(n: Int, shots: Shots, *, swaps: bool = False) -> list[int | None]:
    """The earliest strategy of the same class. `swaps` also allows the exchange of times t and t+n."""
    return _core.submarine_canonical(n, _strategy(n, shots), swaps)


def draw(n: Int, shots: Shots) -> Picture:
    """A picture of a strategy."""
    return Picture(_core.submarine_draw(n, _strategy(n, shots)))


def find(
    n: Int,
    *,
    fresh: bool = False,
    length: Int | None = None,
    steps: Int | None = None,
    seed: Int = 0,
    threads: Threads = None,
    timeout: Timeout = None,
    memory: Memory = None,
) -> Found:
    """A short strategy, with no claim that it is optimal. `fresh` ignores the records.

    It searches for a small fixed number of steps, or until `timeout`, or until it has at most `length` shots.
    """
    found = Found(
        **_core.submarine_find(n, fresh, length, steps, seed, _core.Limits(threads, timeout, memory))
    )
    return found if found.shots is None else drawn_by(found, draw, n, found.shots)


@overload
def bounds(n: Int, *, timeout: Timeout = None) -> Bounds: ...
@overload
def bounds(n: range, *, timeout: Timeout = None) -> Iterator[Bounds]: ...
def bounds(n: Int | range, *, timeout: Timeout = None) -> Bounds | Iterator[Bounds]:
    """What theorems, constructions and the records say of f(n). A range, of step 1, gives an iterator."""
    limits = _core.Limits(None, timeout, None)
    if not isinstance(n, range):
        return Bounds(**_core.submarine_bounds(n))
    task = _core.submarine_bounds_range(*ends(n, "n"), limits)
    return Stream(task, lambda fields: Bounds(**fields))


@overload
def cnf(
    n: Int, length: Int, *, symmetry: bool = False, output: None = None, timeout: Timeout = None
) -> str: ...
@overload
def cnf(
    n: Int, length: Int, *, symmetry: bool = False, output: FileName, timeout: Timeout = None
) -> None: ...
def cnf(
    n: Int, length: Int, *, symmetry: bool = False, output: FileName | None = None, timeout: Timeout = None
) -> str | None:
    """The question of `decide` in DIMACS: as text, or written to `output`, whole or not at all."""
    text = _core.submarine_cnf(n, length, symmetry, file_name(output), _core.Limits(None, timeout, None))
    return text if output is None else None


def decode(n: Int, length: Int, file: File) -> Model:
    """Reads a SAT solver's output for the formula of `cnf`, and verifies its strategy."""
    shots = parse_file(file, 256 << 20, lambda data: _core.submarine_decode(n, length, data))
    if shots is None:
        detail = "the solver reports its formula unsatisfiable, which reckon has not checked"
        return Model(index(n), index(length), "unsatisfiable", detail=detail)
    check = verify(n, shots)
    return Model(
        check.n, check.length, "satisfiable", shots, check.status, check.wins, check.escapes, check.escape
    )
