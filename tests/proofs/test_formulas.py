"""What reckon prints agrees with what Coq has proved. Run scripts/prove before these tests."""

import math
import re
import subprocess

from conftest import ROOT


def compute(folder, expression):
    """The numbers in the value that Coq gives to an expression."""
    (folder / "Ask.v").write_text(
        "From Coq Require Import ZArith List. Import ListNotations.\n"
        "From Reckon Require Lander Records Plans. Open Scope Z_scope. Set Printing Depth 1000000.\n"
        f"Compute {expression}.\n"
    )
    command = ["coqc", "-Q", ROOT / "proofs", "Reckon", folder / "Ask.v"]
    value = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return [int(number) for number in re.findall(r"-?\d+", value)]


def grouped(numbers, size):
    return list(zip(*[iter(numbers)] * size, strict=True))


def test_the_lander_follows_the_closed_form(reckon, tmp_path):
    states = [(v, x) for v in range(-8, 9) for x in range(-40, 41)]
    states += [
        (v, x + d)
        for v in (0, 10**9, -(10**9))
        for x in (10**30, -(10**30), v * (v + 1) // 2)
        for d in (-1, 0, 1)
    ]
    listed = "; ".join(f"({v}, {x})" for v, x in states)
    proved = grouped(compute(tmp_path, f"map (fun '(v, x) => (Lander.T v x, Lander.b v x)) [{listed}]"), 2)
    assert len(proved) == len(states)

    def printed(*options):
        rows = reckon.rows("lander", "moves", "--file", "-", *options, stdin=lines, code=(0, 1))
        return [row["moves"] for row in rows]

    lines = "".join(f"{v} {x}\n" for v, x in states)
    assert printed() == [str(moves) for moves, _ in proved]
    safe = [
        str(moves) if min(x, stop) >= 0 else None
        for (_, x), (moves, stop) in zip(states, proved, strict=True)
    ]
    assert printed("--no-crash") == safe


def test_the_exact_values_are_those_that_are_proved(reckon):
    statement = (ROOT / "proofs/Submarine.v").read_text()
    values = re.search(r"Forall2 f_equals \(seq 1 19\)\s*\[(.*?)\]", statement)[1].split(";")
    rows = reckon.rows("submarine", "bounds", "1..19")
    assert [(row["lower"], row["upper"]) for row in rows] == [(int(value), int(value)) for value in values]


def test_each_upper_bound_up_to_100_has_a_strategy_that_coq_replayed(reckon, tmp_path):
    proved = grouped(compute(tmp_path, "Records.upper"), 2)
    assert [(row["n"], row["upper"]) for row in reckon.rows("submarine", "bounds", "1..100")] == proved[:100]


def is_covered_by(n, sweeps):
    return all(any(math.gcd(n, v + w) == 1 for w in range(sweeps)) for v in range(n))


def test_constructions_have_the_lengths_that_are_proved(reckon, tmp_path):
    records = dict(grouped(compute(tmp_path, "Records.upper"), 2))
    families = grouped(compute(tmp_path, "Plans.families"), 3)
    seen = set()

    def length(n, text):
        """The proved length of the construction that the text names, less what repair is said to save."""
        if found := re.fullmatch(r"the stretch of (.*) for N = (\d+)", text):
            m = int(found[2])
            base, k = length(m, found[1]), n // m
            radical = math.prod(p for p in range(2, k + 1) if k % p == 0 and all(p % i for i in range(2, p)))
            stride = radical * math.ceil(base / (radical * m))
            kind, value = "stretch", stride * m * (k - 1) + base
        elif found := re.fullmatch(r"(\d+) sweeps", text):
            assert is_covered_by(n, int(found[1]))
            kind, value = "sweeps", int(found[1]) * (n - 1) + 1
        elif found := re.match(r"the lift of a (\d+)-round plan", text):
            kind, value = "lift", int(found[1]) * n
        elif found := re.match(r"the tilings mod (\d+)", text):
            q, saved = int(found[1]), re.search(r"less (\d+)", text)
            widths = [width for m, p, width in families if m * q == n and q % p == 0]
            kind, value = (
                "tilings",
                min([width * q for width in widths] + [2 * n]) - int(saved[1] if saved else 0),
            )
        else:
            kind, value = (
                text,
                {"Huddleston's construction": 2 * n - 1, "the recorded strategy": records.get(n)}[text],
            )
        seen.add(kind)
        return value

    for row in reckon.rows("submarine", "bounds", "101..220"):
        assert row["upper"] == length(row["n"], row["detail"].split("upper bound from ")[1]), row
    assert seen >= {"stretch", "sweeps", "lift", "tilings"}


def test_the_bound_for_a_million_is_the_one_that_is_proved(reckon):
    upper = reckon.json("submarine", "bounds", 10**6)["upper"]
    assert f"f_at_most (10 ^ 6) (Z.to_nat {upper})" in (ROOT / "proofs/Submarine.v").read_text()


def test_bounds_saves_at_least_the_fortieth_that_is_proved(reckon):
    for n in (200, 400, 1000, 2000, 10_000):
        assert reckon.json("submarine", "bounds", n)["upper"] <= 2 * n - n // 40
