"""The `lower-proof` lines of data/submarine-records.txt as Coq lists, for proofs/lower/Searched.v.

Coq confirms all that these hints say, so a fault here can only make a proof fail.
"""

from record_file import Records


def hint(n: int, record: dict[str, str]) -> str:
    theorem, q, *numbers = record["lower-proof"].split()
    if theorem == "weights":
        numbers = numbers[1:]  # The number of weightings follows from the length.
    return f"({n}, {record['lower']}, {q}, [{'; '.join(numbers)}])"


def hints(records: Records) -> str:
    """For each theorem, a list of N, the bound, q and the numbers that the theorem needs."""
    text = ""
    for theorem in ("weights", "rainbow", "equality"):
        cited = [n for n, record in records.items() if record.get("lower-proof", "").startswith(theorem)]
        rows = ";\n".join(hint(n, records[n]) for n in cited)
        text += f"Definition {theorem} : list (nat * nat * nat * list nat) := [{rows}].\n"
    return text
