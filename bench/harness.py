"""Times commands and prints each figure beside its target.

The machine's speed cancels out of a ratio taken within one run, so most targets are shares of C: the time
that CaDiCaL, with its default options, takes to refute 14 shots for N = 8.
"""

import itertools
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass
class Run:
    seconds: float  # On the wall clock.
    megabytes: float  # Peak resident memory.
    output: str

    def rows(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.output.splitlines()]

    def json(self) -> dict[str, Any]:
        return self.rows()[-1]


def yardstick_cnf(n: int = 8, length: int = 14) -> str:
    """One variable for each time and shot, exactly one shot at each time, and the start 0, 0, D."""
    shots = [[t * n + s + 1 for s in range(n)] for t in range(length)]
    clauses: list[list[int]] = []
    for row in shots:
        clauses.append(row)
        clauses += [[-x, -y] for x, y in itertools.combinations(row, 2)]
    clauses += [[shots[t][(a + v * t) % n] for t in range(length)] for a in range(n) for v in range(n)]
    clauses += [[shots[0][0]], [shots[1][0]], [shots[2][d] for d in range(n) if d == 0 or n % d == 0]]
    lines = (" ".join(map(str, clause)) + " 0\n" for clause in clauses)
    return f"p cnf {n * length} {len(clauses)}\n" + "".join(lines)


class Bench:
    def __init__(self, build: Path, scratch: Path, yardstick: float | None) -> None:
        self.build = build
        self.scratch = scratch
        self.missed = 0
        self._yardstick = yardstick

    @property
    def yardstick(self) -> float:
        """C, in seconds."""
        if self._yardstick is None:
            cnf = self.scratch / "yardstick.cnf"
            cnf.write_text(yardstick_cnf())
            self._yardstick = self.time(["cadical", "-q", cnf], code=20, repeats=1).seconds
            self.report("C: CaDiCaL refutes (8, 14)", f"{self._yardstick:.1f} s")
        return self._yardstick

    def time(
        self,
        command: Sequence[object],
        *,
        code: int = 0,
        repeats: int = 3,
        env: Mapping[str, str] | None = None,
        keep_output: bool = True,
    ) -> Run:
        """The fastest of several runs, since noise only ever adds time."""
        runs = (self._time_once(command, code, env or {}, keep_output) for _ in range(repeats))
        return min(runs, key=lambda run: run.seconds)

    def reckon(self, *words: object, **how: Any) -> Run:
        return self.time([self.build / "reckon", *words], **how)

    def _time_once(self, command: Sequence[object], code: int, env: Mapping[str, str], keep: bool) -> Run:
        # GNU time reports the memory, because a child of Python starts with Python's own peak.
        with tempfile.NamedTemporaryFile("r") as usage:
            start = time.perf_counter()
            done = subprocess.run(
                ["/usr/bin/time", "-q", "-f", "%M", "-o", usage.name, *map(str, command)],
                stdout=subprocess.PIPE if keep else subprocess.DEVNULL,
                text=True,
                cwd=self.scratch,
                env={**os.environ, **env},
            )
            seconds = time.perf_counter() - start
            if done.returncode != code:
                raise SystemExit(f"{' '.join(map(str, command))[:200]} exited {done.returncode}, not {code}")
            return Run(seconds, int(usage.read()) / 1024, done.stdout or "")

    def report(self, work: str, figure: str, target: str = "", met: bool = True) -> None:
        """Prints one row of a Markdown table."""
        self.missed += not met
        print(f"| {work} | {figure} | {target}{'' if met else ' (missed)'} |", flush=True)

    def report_share(self, work: str, seconds: float, divisor: float, extra: str = "") -> None:
        """Prints a time against the target C / divisor."""
        figure = f"{seconds:.3g} s = {self.share(seconds)}" + (f", {extra}" if extra else "")
        self.report(work, figure, self.share(self.yardstick / divisor), seconds <= self.yardstick / divisor)

    def share(self, seconds: float) -> str:
        ratio = self.yardstick / seconds
        return f"C/{ratio:.0f}" if ratio >= 10 else f"C/{ratio:.2g}" if ratio > 1 else f"{1 / ratio:.3g} C"
