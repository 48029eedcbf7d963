"""Long searches: what a journal costs, how even the shards are, and how good an estimate is."""

from harness import Bench, Run

PLAIN_11_20 = "decide 11 20 --engine plain"
ESTIMATED = [
    PLAIN_11_20,
    "decide 12 18 --engine plain",
    "count 10 18 --engine plain",
    "count 8 17",
    "count 9 18",
    "decide 20 31",
    "decide 21 36",
]
SHARDS = 1000


def search(bench: Bench, question: str, *options: str) -> Run:
    return bench.reckon("submarine", *question.split(), *options, "--threads", 1, "--json", repeats=1)


def journal_cost(bench: Bench, first: Run) -> None:
    """The runs take turns, so that a drift in the machine's speed favours neither kind."""
    kept = [search(bench, PLAIN_11_20, "--journal", "first.journal")]
    bare = [first, search(bench, PLAIN_11_20)]
    kept.append(search(bench, PLAIN_11_20, "--journal", "second.journal"))
    cost = min(run.seconds for run in kept) / min(run.seconds for run in bare) - 1
    bench.report(f"a journal for `{PLAIN_11_20}`", f"{cost:+.1%}", "under 3%", cost < 0.03)


def shard_balance(bench: Bench) -> None:
    shard = f'"$0" submarine {PLAIN_11_20} --shard "$i/{SHARDS}" --threads 1 --json 2>/dev/null'
    loop = f"for i in $(seq 0 {SHARDS - 1}); do {shard} || exit; done"
    nodes = [
        int(row["nodes"]) for row in bench.time(["sh", "-c", loop, bench.build / "reckon"], repeats=1).rows()
    ]
    ratio = max(nodes) * SHARDS / sum(nodes)
    work = f"nodes in the largest of {SHARDS} shards of `{PLAIN_11_20}`"
    bench.report(work, f"{ratio:.2f} times the mean", "at most 3", ratio <= 3)


def estimate_quality(bench: Bench, question: str, whole: Run) -> None:
    sample = search(bench, question, "--estimate")
    nodes = int(whole.json()["nodes"])
    ratio = int(sample.json()["estimated_nodes"]["value"]) / nodes
    cost = int(sample.json()["nodes"]) / nodes
    bench.report(
        f"`{question} --estimate`",
        f"{ratio:.2f} times the true nodes, for {cost:.1%} of them and {sample.seconds / whole.seconds:.1%} "
        "of the time",
        "within a factor of 3, for under 10% of the nodes",
        1 / 3 < ratio < 3 and cost < 0.1,
    )


def run(bench: Bench) -> None:
    for question in ESTIMATED:
        whole = search(bench, question)
        estimate_quality(bench, question, whole)
        if question == PLAIN_11_20:
            journal_cost(bench, whole)
    shard_balance(bench)
