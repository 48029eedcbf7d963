"""The submarine's exact search, against CaDiCaL and against the method of 2007."""

from typing import Any

from harness import Bench, Run


def refute(bench: Bench, n: int, length: int, engine: str, threads: int = 1, **how: Any) -> Run:
    words = ["submarine", "decide", n, length, "--engine", engine, "--threads", threads, "--json"]
    run = bench.reckon(*words, **how)
    if run.json()["result"] != "no":
        raise SystemExit(f"({n}, {length}) was not refuted")
    return run


def nodes(*runs: Run) -> str:
    return f"{sum(int(row['nodes']) for run in runs for row in run.rows()):,} nodes"


def against_cadical(bench: Bench, n: int, length: int, limit: int = 30) -> None:
    """CaDiCaL gets the best formula that we know, which is the one that reckon writes."""
    formula = bench.scratch / "peer.cnf"
    bench.reckon("submarine", "cnf", n, length, "--symmetry", "-o", formula, repeats=1)
    # It exits 20 after a refutation, and 0 when its time is up.
    script = f'cadical -q -t {limit} "$0" || test $? = 20'
    peer = bench.time(["sh", "-c", script, formula], repeats=1)
    refuted = "s UNSATISFIABLE" in peer.output
    outcome = f"{peer.seconds:.3g} s" if refuted else f"no answer within {limit} s"
    bench.report(f"CaDiCaL on `cnf {n} {length} --symmetry`", outcome)
    ours = refute(bench, n, length, "plain")
    ratio = f"{'' if refuted else 'over '}{peer.seconds / ours.seconds:,.0f} times as fast"
    bench.report(f"plain engine refutes ({n}, {length})", f"{ours.seconds:.3g} s, {ratio}, {nodes(ours)}")


def against_peers(bench: Bench) -> None:
    against_cadical(bench, 8, 14)
    against_cadical(bench, 9, 16)
    old = bench.time([bench.build / "bench_method_2007", 7, 12], repeats=1)
    ours = refute(bench, 7, 12, "plain")
    lists = int(old.output.split()[1])
    bench.report("the 2007 method refutes (7, 12)", f"{old.seconds:.3g} s, {lists:,} lists")
    bench.report(
        "plain engine refutes (7, 12)", f"{old.seconds / ours.seconds:.0f} times as fast, {nodes(ours)}"
    )


def against_targets(bench: Bench) -> None:
    plain = refute(bench, 9, 16, "plain")
    bench.report_share("plain engine refutes (9, 16)", plain.seconds, 100, nodes(plain))
    split = [refute(bench, n, length, "split") for n, length in ((12, 18), (14, 23), (15, 25))]
    work = "split engine refutes (12, 18), (14, 23) and (15, 25)"
    bench.report_share(work, sum(each.seconds for each in split), 50, nodes(*split))
    twenty = refute(bench, 20, 31, "split")
    bench.report_share("split engine refutes (20, 31)", twenty.seconds, 3, nodes(twenty))
    table = bench.reckon("submarine", "solve", "1..17", "--threads", 2, "--json")
    bench.report_share("`solve 1..17`, two threads", table.seconds, 15, nodes(table))
    bench.report("its memory", f"{table.megabytes:.0f} MB", "256 MB", table.megabytes < 256)
    for n, length in ((8, 15), (10, 17), (12, 19)):
        count = bench.reckon("submarine", "count", n, length, "--classes", "--threads", 1, "--json")
        bench.report_share(f"`count {n} {length} --classes`", count.seconds, 3, nodes(count))


def largest_cases(bench: Bench) -> None:
    divisors = {(18, 31): 200, (22, 38): 100, (26, 46): 5, (20, 33): 6, (21, 37): 2, (24, 37): 0.5}
    for (n, length), divisor in divisors.items():
        run = refute(bench, n, length, "split", repeats=3 if divisor >= 100 else 1)
        bench.report_share(f"split engine refutes ({n}, {length})", run.seconds, divisor, nodes(run))
        if n == 26:
            bench.report("its memory", f"{run.megabytes:.0f} MB", "2048 MB", run.megabytes < 2048)
    table = bench.reckon("submarine", "solve", "1..21", "--threads", 1, "--json", repeats=1)
    bench.report_share("`solve 1..21`", table.seconds, 1, nodes(table))
    last = bench.reckon("submarine", "solve", 22, "--threads", 1, "--json", repeats=1)
    bench.report("`solve 22`", f"{last.seconds:.3g} s = {bench.share(last.seconds)}, {nodes(last)}")


def open_cases(bench: Bench) -> None:
    for (n, length), divisor in {(33, 55): 15, (36, 50): 15, (28, 46): 3, (33, 56): 1}.items():
        run = refute(bench, n, length, "split", repeats=1)
        bench.report_share(f"split engine refutes ({n}, {length})", run.seconds, divisor, nodes(run))


def preparation(bench: Bench) -> None:
    """These searches are stopped long before their end. One that is still preparing says so."""
    for n, length in ((28, 47), (35, 53), (40, 52)):
        words = ["submarine", "decide", n, length, "--engine", "split", "--threads", 1, "--timeout", 15]
        run = bench.reckon(*words, "--json", code=3, repeats=1)
        searching = " while " not in run.json()["detail"]
        figure = f"{'searching' if searching else 'still preparing'}, in {run.megabytes:.0f} MB"
        met = searching and run.megabytes < 4096
        bench.report(f"({n}, {length}) after 15 s", figure, "searching, 4096 MB", met)


def against_itself(bench: Bench) -> None:
    for n, length, repeats in ((20, 33, 1), (33, 55, 3)):
        one, two = (refute(bench, n, length, "split", threads, repeats=repeats) for threads in (1, 2))
        gain = one.seconds / two.seconds
        figure = f"{gain:.2f} times as fast: {one.seconds:.2f} s and {two.seconds:.2f} s, {nodes(one)}"
        bench.report(f"two threads against one, on ({n}, {length})", figure, "1.7", gain >= 1.7)
    vector = refute(bench, 12, 18, "plain")
    scalar = refute(bench, 12, 18, "plain", repeats=1, env={"RECKON_SIMD": "scalar"})
    figure = f"{scalar.seconds / vector.seconds:.1f} times as fast, {nodes(vector)}"
    bench.report("vector kernels against scalar, plain engine on (12, 18)", figure)


def run(bench: Bench) -> None:
    against_peers(bench)
    against_targets(bench)
    largest_cases(bench)
    open_cases(bench)
    preparation(bench)
    against_itself(bench)
