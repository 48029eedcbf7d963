"""Certificates: their sizes, and the time and memory that writing and checking them take."""

from harness import Bench

CASES = [(6, 9), (9, 16), (10, 16), (12, 18), (14, 23), (15, 25), (20, 31), (21, 35)]


def run(bench: Bench) -> None:
    file = bench.scratch / "bench.cert"
    for n, length in CASES:
        repeats = 3 if n < 20 else 1
        write = bench.reckon("submarine", "decide", n, length, "--certificate", file, repeats=repeats)
        check = bench.time([bench.build / "reckon-check", file], repeats=repeats)
        megabytes = file.stat().st_size / 1e6
        proved = check.output.splitlines()[-1] == f"f({n}) > {length}"
        bench.report(
            f"certificate for ({n}, {length})",
            f"{file.stat().st_size:,} bytes, written in {write.seconds:.2g} s, "
            f"checked in {check.seconds:.2g} s = {bench.share(check.seconds)} and {check.megabytes:.0f} MB",
            "under 100 MB, 10 C and 1 GB",
            proved and megabytes < 100 and check.seconds < 10 * bench.yardstick and check.megabytes < 1024,
        )
