#!/usr/bin/env python3
"""Writes the strategies, plans and patterns of data/ as Coq files in proofs/data/, for scripts/prove.

Coq checks all that it is given, so a fault here can only make a proof fail.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from proof_hints import hints
from record_file import read_records

ROOT = Path(__file__).resolve().parent.parent

Plan = dict[str, list[list[str]]]


def listed(items: Iterable[object], separator: str = "; ") -> str:
    return f"[{separator.join(map(str, items))}]"


def records() -> str:
    rows = [
        f"({n}, {record['upper']}, {listed(record['shots'].split())}%Z)"
        for n, record in read_records(ROOT / "data/submarine-records.txt").items()
    ]
    strategies = listed(rows, ";\n")
    return f"Definition strategies := {strategies}.\nDefinition upper := map fst strategies.\n"


def read_plans() -> dict[str, Plan]:
    """Each plan's lines, as lists of words, by their key."""
    plans: dict[str, Plan] = {}
    plan: Plan = {}
    for line in (ROOT / "data/submarine-plans.txt").read_text().splitlines():
        key, _, value = line.partition(":")
        if key == "plan":
            plan = plans[value.strip()] = {}
        plan.setdefault(key, []).append(value.split())
    return plans


def slots(plan: Plan) -> list[list[tuple[int, int, list[int]]]]:
    """The rows in the order of the layout. A slot is a colour, a shot and a duty."""

    def slot(text: str) -> tuple[int, int, list[int]]:
        colour, shot, duty = text.replace("-", "0:0:").split(":")
        return int(colour), int(shot), [int(digit, 32) for digit in duty]

    return [[slot(text) for text in plan["row"][int(row)]] for row in plan["layout"][0]]


def swept(plan: Plan) -> str:
    """The rows as tilings/Swept.v takes them."""

    def slot(colour: int, shot: int, duty: list[int]) -> str:
        return f"({colour}, {shot}, {min(set(range(5)) - set(duty))}, {listed(duty)})"

    return listed((listed(slot(*each) for each in row) for row in slots(plan)), ";\n")


def family(plan: Plan) -> str:
    """The modulus, the prime and the width, with the rows as tilings/Families.v takes them."""
    m, p = int(plan["modulus"][0][0]), int(plan["prime"][0][0])
    rows = slots(plan)[: m * p]
    listing = listed((listed((colour, shot) for colour, shot, _ in row) for row in rows), ";\n")
    return f"({m}, {p}, {len(rows[0])}, {listing})"


def plans() -> str:
    named = read_plans()
    families = listed((family(plan) for plan in named.values() if plan["swept"] == [["no"]]), ";\n")
    return (
        f"Definition fortieth := {swept(named['fortieth'])}.\n"
        f"Definition million := {swept(named['million'])}.\n"
        f"Definition plans : list (nat * nat * nat * list (list (nat * nat))) := {families}.\n"
        "Definition families := map fst plans.\n"
    )


def patterns(n: int) -> str:
    """The patterns that the certificate for f(n) refutes, without their trees."""
    certificate = (ROOT / f"data/certificates/f{n}.cert").read_text()
    rows = [listed(shots.split()) for shots in re.findall(r"pattern([\s\d]+):", certificate)]
    listing = listed(rows, ";\n")
    return f"Definition f{n} : list (list nat) := {listing}.\n"


def write(name: str, body: str) -> None:
    """Leaves a file that is up to date alone, so that Coq does not check it again."""
    text = "(* Written by scripts/proof_data.py. *)\n"
    text += f"From Coq Require Import List ZArith.\nImport ListNotations.\n{body}"
    path = ROOT / "proofs/data" / f"{name}.v"
    path.parent.mkdir(exist_ok=True)
    if not path.exists() or path.read_text() != text:
        path.write_text(text)


if __name__ == "__main__":
    write("Records", records())
    write("Plans", plans())
    write("Hints", hints(read_records(ROOT / "data/submarine-records.txt")))
    write("Certificates", "".join(patterns(n) for n in (6, 10, 12, 14, 15, 18, 20, 22)))
