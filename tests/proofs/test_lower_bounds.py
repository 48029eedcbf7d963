"""The lower bounds that `bounds` prints, against the formulas that Coq has proved in proofs/Submarine.v."""

import math
import re
import subprocess

LARGER = [160, 162, 192, 210, 216, 288, 320, 360, 432, 486, 576, 640, 720, 840, 864, 1080, 1152]

TESTS = {
    "the Kakeya bound": "kakeya_test parts",
    "Blokhuis's bound on blocking sets": "blocking_test",
    "the variance bound": "variance_test",
    "the second-moment bound": "second_moment_test",
    "the one-column bound": "column_test",
}
# Coq counts in unary, so the tests with a sum over pairs of times are asked sparingly above this N.
LAST_WITH_EVERY_TEST = 56
QUICK = list(TESTS)[:3]


def prime_powers(n):
    primes = [p for p in range(2, n + 1) if n % p == 0 and all(p % d for d in range(2, p))]
    return {math.gcd(n, p**n): p for p in primes}


def question(name, n, q, length):
    """Whether the theorem refutes the length. The variance bound speaks only of multiples of m*p."""
    m, p = n // q, prime_powers(n)[q]
    if name == "the variance bound":
        length += -length % (m * p)
    parts = "[" + "; ".join(map(str, prime_powers(m))) + "]"
    return f"{TESTS[name].replace('parts', parts)} {m} {p} {q // p} {length}"


def closed_forms(n):
    """The claims of Submarine.v that need no test."""
    powers = prime_powers(n)
    forms = {"counting": n + (n > 1)}
    if len(powers) == 1:
        forms["the prime-power theorem"] = 2 * n - 1
    if n % 6 == 0 and set(prime_powers(n // 6).values()) <= {2}:
        forms["the parity bound"] = 9 * n // 6 - 1
    if n % 54 == 0 and set(prime_powers(n // 54).values()) <= {3}:
        forms["the two-column bound"] = 96 * n // 54
    return forms


def coq_answers(reckon, questions):
    statement = (reckon.root / "proofs/Submarine.v").read_text()
    (reckon.folder / "Ask.v").write_text(statement + "".join(f"\nCompute ({text})." for text in questions))
    done = subprocess.run(["coqc", "Ask.v"], cwd=reckon.folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return dict(
        zip(questions, (word == "true" for word in re.findall(r"= (true|false)", done.stdout)), strict=True)
    )


def test_each_bound_is_the_best_that_the_proved_formulas_give(reckon):
    rows = reckon.rows("submarine", "bounds", "1..100")
    rows += [reckon.json("submarine", "bounds", n) for n in LARGER]
    expected, cited = {}, set()
    for row in rows:
        n, lower = row["n"], row["lower"]
        assert lower >= max(closed_forms(n).values())
        if row["lower_by"] != "theorem":
            continue
        assert row["lower_in_coq"]
        name, _, q = row["theorem"].partition(" mod ")
        cited.add(name)
        cited_here = {name} & TESTS.keys()
        if name in TESTS:
            expected[question(name, n, int(q), lower - 1)] = True
        else:
            assert closed_forms(n)[name] == lower
        for q in prime_powers(n).keys() - {n}:
            names = TESTS if n <= LAST_WITH_EVERY_TEST else [*QUICK, *cited_here]
            expected |= {question(other, n, q, lower): False for other in names}
    assert coq_answers(reckon, list(expected)) == expected
    assert cited >= {*TESTS, "the parity bound", "the two-column bound"}


def test_the_bounds_for_a_million_are_those_that_were_proved(reckon):
    known = reckon.json("submarine", "bounds", "10^6")
    statement = (reckon.root / "proofs/Submarine.v").read_text()
    assert known["lower_in_coq"] and f"f_at_least (10 ^ 6) (Z.to_nat {known['lower']})" in statement
    assert known["upper_in_coq"] == (f"f_at_most (10 ^ 6) (Z.to_nat {known['upper']})" in statement)


def test_coq_gets_no_credit_for_a_lift_or_for_other_repairs(reckon):
    credited = {n: reckon.json("submarine", "bounds", n)["upper_in_coq"] for n in (96, 101, 202, 768, 2310)}
    assert credited == {96: True, 101: True, 202: True, 768: False, 2310: False}


def searched_bounds(statement):
    listed = re.search(r"searched : forall N L, In \(N, L\)\s*\[(.*?)\]", statement, re.S)[1]
    return [(int(n), int(bound)) for n, bound in re.findall(r"\((\d+), (\d+)\)", listed)]


def test_each_bound_that_a_theorem_leaves_to_a_search_is_proved(reckon):
    proved = sorted(searched_bounds((reckon.root / "proofs/Submarine.v").read_text()))
    rows = reckon.rows("submarine", "bounds", "1..100")
    cited = [row for row in rows if re.match("the (weights|rainbow|equality) bound", row["theorem"] or "")]
    assert proved == [(row["n"], row["lower"]) for row in cited]


def test_the_searched_values_that_bounds_credits_to_coq_are_stated(reckon):
    statement = (reckon.root / "proofs/Submarine.v").read_text()
    listed = re.search(r"Forall2 f_equals \(seq 1 \d+\)\s+\[(.*?)\]", statement, re.S)[1]
    proved = dict(enumerate(map(int, listed.split(";")), 1))
    slow = re.search(r"Definition slow_values.*", statement)[0]
    proved |= {int(n): int(length) for n, length in re.findall(r"f_equals (\d+) (\d+)", slow)}
    proved |= dict(searched_bounds(statement))
    for row in reckon.rows("submarine", "bounds", "1..100"):
        if row["lower_by"] != "theorem":
            assert row["lower_in_coq"] == (proved.get(row["n"]) == row["lower"])
