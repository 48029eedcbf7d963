"""The submarine verbs that rest on exact search. None of them reads the records."""

import os
from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias, overload

from .. import _core
from .._common import FileName, Int, Memory, Stream, Threads, Timeout, each, file_name, warn
from .._pictures import drawn_by
from ._results import Count, Decision, Estimate, Forecast, MergedCount, MergedDecision, Solution
from ._strategies import draw

Engine: TypeAlias = Literal["auto", "plain", "split"]
Strategy: TypeAlias = list[int]


@overload
def solve(
    n: Int,
    *,
    earliest: bool = False,
    engine: Engine = "auto",
    split: Int | None = None,
    seed: Int = 0,
    threads: Threads = None,
    timeout: Timeout = None,
    memory: Memory = None,
) -> Solution: ...
@overload
def solve(
    n: range,
    *,
    earliest: bool = False,
    engine: Engine = "auto",
    split: Int | None = None,
    seed: Int = 0,
    threads: Threads = None,
    timeout: Timeout = None,
    memory: Memory = None,
) -> Iterator[Solution]: ...
def solve(
    n: Int | range,
    *,
    earliest: bool = False,
    engine: Engine = "auto",
    split: Int | None = None,
    seed: Int = 0,
    threads: Threads = None,
    timeout: Timeout = None,
    memory: Memory = None,
) -> Solution | Iterator[Solution]:
    """f(n), the fewest shots that win, computed afresh. A range gives an iterator.

    `earliest` gives the lexicographically first of the shortest strategies. The engines "plain" and "split"
    always search exhaustively, and `split` picks the coarse modulus of the latter.
    """
    limits = _core.Limits(threads, timeout, memory)

    def ask(n: Int) -> _core.Question:
        return _core.Question(n, 0, engine, split, seed)

    def answer(n: Int) -> Solution:
        solution = Solution(**_core.submarine_solve(ask(n), earliest, limits))
        return drawn_by(solution, draw, n, solution.shots)

    return each(n, ask, answer) if isinstance(n, range) else answer(n)


def decide(
    n: Int,
    length: Int,
    *,
    certificate: FileName | None = None,
    journal: FileName | None = None,
    shard: tuple[Int, Int] | None = None,
    layout: str | None = None,
    engine: Engine = "auto",
    split: Int | None = None,
    seed: Int = 0,
    threads: Threads = None,
    timeout: Timeout = None,
    memory: Memory = None,
) -> Decision:
    """Is there a winning strategy of `length` shots?

    `certificate` names a file for the proof of a "no", which reckon-check confirms; any other result writes
    none. `journal` names a file that records finished work, and is resumed if it exists. `shard=(i, m)`
    searches part i of m, for `merge`.
    """
    asked, limits = _core.Question(n, length, engine, split, seed), _core.Limits(threads, timeout, memory)
    if certificate is None:
        decision = Decision(**_core.submarine_decide(asked, file_name(journal), shard, layout or "", limits))
    elif (journal, shard, layout) == (None, None, None):
        decision = Decision(**_core.submarine_certify(asked, file_name(certificate), limits))
    else:
        raise ValueError("a certificate is written in one run, so it takes no journal, shard or layout")
    return decision if decision.shots is None else drawn_by(decision, draw, n, decision.shots)


def count(
    n: Int,
    length: Int,
    *,
    classes: bool = False,
    swaps: bool = False,
    journal: FileName | None = None,
    shard: tuple[Int, Int] | None = None,
    layout: str | None = None,
    engine: Engine = "auto",
    split: Int | None = None,
    seed: Int = 0,
    threads: Threads = None,
    timeout: Timeout = None,
    memory: Memory = None,
) -> Count:
    """How many lists of `length` shots win. `classes` also counts them up to symmetry.

    `swaps` adds the exchange of times t and t+n to the symmetries. Journals and shards are as for `decide`.
    """
    asked, limits = _core.Question(n, length, engine, split, seed), _core.Limits(threads, timeout, memory)
    return Count(
        **_core.submarine_count(asked, classes, swaps, file_name(journal), shard, layout or "", limits)
    )


def estimate(
    n: Int,
    length: Int,
    *,
    count: bool = False,
    classes: bool = False,
    swaps: bool = False,
    layout: str | None = None,
    engine: Engine = "auto",
    split: Int | None = None,
    seed: Int = 0,
    threads: Threads = None,
    timeout: Timeout = None,
    memory: Memory = None,
) -> Estimate:
    """From a sample: what `decide` costs if its answer is no, or with `count=True` what `count` costs."""
    asked, limits = _core.Question(n, length, engine, split, seed), _core.Limits(threads, timeout, memory)
    fields = _core.submarine_estimate(asked, count or classes or swaps, classes, swaps, layout or "", limits)
    for key in ("estimated_nodes", "core_hours"):
        fields[key] = fields[key] and Forecast(*fields[key])
    return Estimate(**fields)


def merge(*journals: FileName | Iterable[FileName]) -> MergedDecision | MergedCount:
    """Audits the journals of a search's shards, given one by one or as an iterable, and gives its result."""
    groups = [[group] if isinstance(group, str | os.PathLike) else group for group in journals]
    fields = _core.submarine_merge([file_name(journal) for group in groups for journal in group])
    warn(*fields.pop("notes"))
    if "count" in fields:
        return MergedCount(**fields)
    decision = MergedDecision(**fields)
    return decision if decision.shots is None else drawn_by(decision, draw, decision.n, decision.shots)


def list(
    n: Int,
    length: Int,
    *,
    classes: bool = False,
    swaps: bool = False,
    engine: Engine = "auto",
    split: Int | None = None,
    seed: Int = 0,
    threads: Threads = None,
    timeout: Timeout = None,
    memory: Memory = None,
) -> Iterator[Strategy]:
    """Every winning list of `length` shots, or with `classes` the earliest of each class.

    The iterator raises StoppedError if a limit comes before the end.
    """
    asked, limits = _core.Question(n, length, engine, split, seed), _core.Limits(threads, timeout, memory)
    return Stream(_core.submarine_list(asked, classes, swaps, limits), Strategy)
