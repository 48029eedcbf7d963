#!/usr/bin/env python3
"""Runs the benchmarks and prints a Markdown table. Each module here with a run(bench) is one part."""

import argparse
import importlib
import sys
import tempfile
from pathlib import Path

from harness import Bench

HERE = Path(__file__).resolve().parent


def main() -> int:
    parts = sorted(path.stem for path in HERE.glob("*.py") if path.stem not in ("run", "harness"))
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)} (default: all)")
    parser.add_argument("--build", type=Path, default=HERE.parent / "build-release", help="the build folder")
    parser.add_argument("--yardstick", type=float, help="take C as this many seconds instead of measuring it")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.build.resolve(), Path(scratch), arguments.yardstick)
        print("| work | measured | target |\n| --- | --- | --- |")
        for part in arguments.parts or parts:
            importlib.import_module(part).run(bench)
    return 1 if bench.missed else 0


if __name__ == "__main__":
    sys.exit(main())
