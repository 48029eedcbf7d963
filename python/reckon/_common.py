"""What the four groups share: the types of arguments, files, notes, and streams of results."""

import inspect
import os
import warnings
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, Literal, SupportsIndex, TypeAlias, TypeVar

from . import _core

T = TypeVar("T")

Int: TypeAlias = SupportsIndex
Threads: TypeAlias = SupportsIndex | None
Timeout: TypeAlias = float | str | None
Memory: TypeAlias = SupportsIndex | str | None
FileName: TypeAlias = str | os.PathLike[str]
File: TypeAlias = str | os.PathLike[str] | bytes
"""A file's name, or its content: bytes, or a string that holds a line break."""

Status: TypeAlias = Literal["complete", "shard", "stopped"]
Method: TypeAlias = Literal["theorem", "search", "construction", "local-search", "record"]


def ends(numbers: Int | range, what: str) -> tuple[Int, Int]:
    """The first and last of consecutive numbers."""
    if not isinstance(numbers, range):
        return numbers, numbers
    if not numbers or numbers.step != 1:
        raise ValueError(f"the range for {what} must have step 1, and must not be empty")
    return numbers[0], numbers[-1]


def each(numbers: range, check: Callable[[int], object], answer: Callable[[int], T]) -> Iterator[T]:
    """The answers one by one, after a check of every number, so that a bad range is refused at once."""
    for number in numbers:
        check(number)
    return _Answers(numbers, answer)


class _Answers(Iterator[T]):
    """Unlike `map`, it does not skip a number whose answer was interrupted."""

    def __init__(self, numbers: range, answer: Callable[[int], T]) -> None:
        self._left, self._answer = numbers, answer

    def __next__(self) -> T:
        if not self._left:
            raise StopIteration
        answer = self._answer(self._left[0])
        self._left = self._left[1:]
        return answer


def file_name(path: FileName | None) -> bytes:
    """A name as the compiled module takes it; empty for None."""
    if path is None:
        return b""
    name = os.fsencode(path)
    if not name or b"\0" in name:
        raise ValueError(f"{path!r} is not the name of a file")
    return b"./-" if name == b"-" else name  # It would mean standard output.


def parse_file(file: File, most: int, parse: Callable[[bytes], T]) -> T:
    """Returns parse(content), and puts the name of the file, if it has one, before a refusal."""
    if isinstance(file, str) and ("\n" in file or "\r" in file):
        file = file.encode()
    if isinstance(file, bytes):
        return parse(_within(file, most))
    with open(os.fspath(file), "rb") as stream:
        data = bytearray()
        while len(data) <= most and (block := stream.read(1 << 20)):
            data += block
    try:
        return parse(_within(bytes(data), most))
    except ValueError as error:
        raise ValueError(f"{os.fspath(file)}: {error}") from None


def _within(data: bytes, most: int) -> bytes:
    if len(data) > most:
        raise ValueError(f"the text is longer than the limit of {most} bytes")
    return data


def warn(*notes: str) -> None:
    """Issues the command line's notes as warnings, from the first line outside this package."""
    level, frame = 1, inspect.currentframe()
    while frame and frame.f_globals.get("__name__", "").startswith("reckon."):
        level, frame = level + 1, frame.f_back
    for note in notes:
        warnings.warn(note, stacklevel=level)


class Stream(Iterator[T]):
    """The results of a running task, which stops when this is dropped.

    It is no generator, since one that has been interrupted looks as if it had come to its end.
    """

    def __init__(self, task: _core.Task, convert: Callable[[Any], T]) -> None:
        self._task, self._convert = task, convert
        self._ready: deque[Any] = deque()

    def __next__(self) -> T:
        if not self._ready:
            self._ready.extend(self._task.take())
        if not self._ready:
            raise StopIteration
        return self._convert(self._ready.popleft())
