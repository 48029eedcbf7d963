"""The integer sequences that reckon computes, their b-files, and the checking of files against them."""

import builtins
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from operator import index

from . import _core
from ._common import File, Int, Memory, Method, Status, Stream, Threads, Timeout, parse_file

__all__ = ["Check", "Sequence", "Terms", "check", "iter_terms", "list", "terms"]

_MOST_HELD_TERMS = 10**8


@dataclass(frozen=True)
class Sequence:
    id: str
    name: str
    offset: int
    method: Method


@dataclass(frozen=True)
class Terms:
    """Proved terms, from index `offset`. If `status` is "stopped" there are fewer than were asked for."""

    id: str
    offset: int
    terms: builtins.list[int]
    status: Status
    method: Method
    detail: str

    def bfile(self) -> str:
        """The terms as a strict b-file."""
        return "".join(f"{n} {term}\n" for n, term in enumerate(self.terms, self.offset))


@dataclass(frozen=True)
class Check:
    """`matches` is None if the check stopped before the last term and had found no mismatch."""

    id: str
    status: Status
    checked: int
    matches: bool | None
    first_mismatch: int | None
    method: Method
    detail: str


def list() -> builtins.list[Sequence]:
    """The sequences that reckon computes."""
    return [Sequence(**fields) for fields in _core.oeis_list()]


def iter_terms(
    id: str, count: Int = 20, *, threads: Threads = None, timeout: Timeout = None, memory: Memory = None
) -> Iterator[int]:
    """The first terms, as they come. The iterator raises StoppedError at a limit or at an open term."""
    return Stream(_core.oeis_terms(id, count, _core.Limits(threads, timeout, memory)), int)


def terms(
    id: str, count: Int = 20, *, threads: Threads = None, timeout: Timeout = None, memory: Memory = None
) -> Terms:
    """The first terms of a sequence, up to a limit or to the first term that is open."""
    sequence = Sequence(**_core.oeis_find(id))
    if index(count) > _MOST_HELD_TERMS:
        raise ValueError(f"count must be at most {_MOST_HELD_TERMS}; iter_terms gives more")
    found: builtins.list[int] = []
    try:
        found.extend(iter_terms(id, count, threads=threads, timeout=timeout, memory=memory))
    except _core.StoppedError as stop:
        return Terms(sequence.id, sequence.offset, found, "stopped", sequence.method, str(stop))
    return Terms(sequence.id, sequence.offset, found, "complete", sequence.method, "")


def check(
    id: str,
    file: File | Iterable[Int],
    *,
    threads: Threads = None,
    timeout: Timeout = None,
    memory: Memory = None,
) -> Check:
    """Compares a b-file, an entry in internal format, or a list of integers with computed terms."""
    limits = _core.Limits(threads, timeout, memory)
    _core.oeis_find(id)  # So that a wrong ID is not blamed on the file.
    if not isinstance(file, str | bytes | os.PathLike):
        file = ", ".join(str(index(term)) for term in file).encode()
    return Check(**parse_file(file, 256 << 20, lambda data: _core.oeis_check(id, data, limits)))
