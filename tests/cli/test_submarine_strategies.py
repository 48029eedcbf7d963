"""verify, find, bounds, draw and cnf, and the script that keeps the records."""

import csv
import json
import re
import shutil
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest

SIX = [0, 0, 0, 1, 0, 2, 3, 4, 3, 5]
RECORDS = "data/submarine-records.txt"


def escapes(n, shots):
    starts = ({(s - v * t) % n for t, s in enumerate(shots) if s is not None} for v in range(n))
    return [(a, v) for v, hit in enumerate(starts) for a in range(n) if a not in hit]


def interrupted(process, task):
    """What a process prints when it gets Ctrl-C after its first progress line."""
    progress = process.stderr.readline()
    process.send_signal(signal.SIGINT)
    output = process.communicate()[0]
    assert progress.startswith(task) and process.returncode == 3
    return output


def test_verify_names_a_submarine_that_escapes(reckon):
    assert reckon.json("submarine", "verify", 6, *SIX)["wins"] is True
    verdict = reckon.json("submarine", "verify", 6, *SIX[:-1], code=1)
    expected = escapes(6, SIX[:-1])
    assert verdict["wins"] is False and verdict["escapes"] == str(len(expected))
    assert (verdict["escape"]["start"], verdict["escape"]["velocity"]) == expected[0]


def test_verify_reduces_shots_with_a_note(reckon):
    done = reckon.run("submarine", "verify", 6, "[0,0,6,1,x,2,3,", -2, "3,5]")
    assert done.stdout.startswith("wins") and "reduced mod 6" in done.stderr


@pytest.mark.parametrize("form", [[], ["--json"]])
@pytest.mark.parametrize("words", [["find", 12], ["solve", 12], ["solve", "10..13"], ["decide", 12, 19]])
def test_output_can_be_piped_to_verify(reckon, words, form):
    output = reckon.run("submarine", *words, *form).stdout
    assert reckon.json("submarine", "verify", 12, "--file", "-", stdin=output)["length"] == 19
    assert "not N = 7" in reckon.refusal("submarine", "verify", 7, "--file", "-", stdin=output)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("verify 0 0", "at least 1"),
        ("verify 10^7+1 0", "at most 10000000"),
        ("verify 6 0 one 2", "'one'"),
        ("verify 6", "shots are missing"),
        ("verify 6 0 --file f", "not both"),
        ("verify 6 --file absent", "absent"),
        ("bounds 9..3", "reversed"),
        ("find 9 --length 16", "prime-power theorem"),
        ("bounds 9 --format csv --json", "not both"),
        ("find 1000 --length 1500", "local search takes N up to"),
        ("find 2000 --draw f.svg", "up to 1000"),
        ("draw 6 0 -o f.png", "SVG"),
        ("cnf 300 5", "at most 256"),
    ],
)
def test_bad_input_gets_one_line(reckon, words, cause):
    assert cause in reckon.refusal("submarine", *words.split())
    assert not list(reckon.folder.iterdir())


@pytest.mark.slow
def test_a_million(reckon):
    reckon.run("submarine", "find", "10^6", "--json", "-o", "million")
    found = json.loads((reckon.folder / "million").read_text())
    assert (found["length"], found["verified"]) == (1_959_926, "construction")
    for velocity in (0, 31_416):
        assert len({(shot - velocity * time) % 10**6 for time, shot in enumerate(found["shots"])}) == 10**6

    verify = ["submarine", "verify", "10^6", "--file", "million"]
    verdict = reckon.json(*verify, "--timeout", "0.3s", code=3)
    assert (verdict["status"], verdict["wins"], verdict["escape"]) == ("stopped", None, None)
    assert "escapes" not in verdict
    assert "no verdict" in interrupted(reckon.start(*verify, "--threads", 1, "--progress"), "verifying")


def test_a_huge_loser_is_answered_at_its_first_escape(reckon):
    verdict = reckon.json("submarine", "verify", "10^7", "--file", "-", stdin="0 " * 5000, code=1)
    assert (verdict["status"], verdict["escape"]) == ("complete", {"start": 1, "velocity": 0})
    assert "escapes" not in verdict
    assert reckon.json("submarine", "verify", "10^6", 0, 0, code=1)["escapes"] == str((10**6 - 1) ** 2)


def test_find_says_what_it_rests_on(reckon):
    assert reckon.json("submarine", "find", 24)["method"] == "record"
    assert reckon.json("submarine", "find", 25)["method"] == "construction"
    found = reckon.json("submarine", "find", 15, "--fresh", "--length", 28, "--steps", 300)
    assert (found["method"], found["verified"]) == ("local-search", "full")
    assert found["length"] <= 28 and not escapes(15, found["shots"])
    flags = re.search(r"\((.*) repeats it\)", found["detail"])[1].split()
    assert reckon.json("submarine", "find", 15, *flags)["shots"] == found["shots"]


@pytest.mark.slow
def test_a_stopped_find_gives_its_best(reckon):
    assert reckon.json("submarine", "find", 55, "--timeout", "0.1s")["status"] == "complete"
    short = reckon.json("submarine", "find", 55, "--length", 90, "--timeout", "0.1s", code=3)
    assert short["status"] == "stopped" and not escapes(55, short["shots"])
    assert reckon.json("submarine", "find", "10^6", "--memory", "1M", code=3)["upper"] == 1_959_926

    process = reckon.start("submarine", "find", 55, "--length", 90, "--threads", 1, "--progress", "--json")
    assert json.loads(interrupted(process, "local search"))["status"] == "stopped"


def test_the_records_match_or_beat_the_prototype(reckon):
    prototype = {
        18: 32,
        20: 34,
        21: 38,
        22: 41,
        24: 39,
        26: 49,
        28: 51,
        30: 53,
        33: 65,
        34: 66,
        35: 74,
        36: 58,
    }
    prototype |= {38: 74, 39: 77, 40: 70, 42: 79, 44: 83, 45: 84, 46: 90, 48: 79, 50: 99, 54: 100, 60: 110}
    rows = {row["n"]: row for row in reckon.rows("submarine", "bounds", "1..100")}
    assert all(
        rows[n]["upper"] <= length and rows[n]["upper_by"] == "record" for n, length in prototype.items()
    )
    assert sum(rows[n]["upper"] < length for n, length in prototype.items()) >= 5
    assert [rows[97][key] for key in ("lower", "upper", "lower_by")] == [193, 193, "theorem"]


def test_bounds_in_csv_are_those_in_json(reckon):
    table = list(
        csv.DictReader(reckon.run("submarine", "bounds", "1..100", "--format", "csv").stdout.splitlines())
    )
    rows = reckon.rows("submarine", "bounds", "1..100")
    assert table == [
        {key: json.dumps("" if value is None else value).strip('"') for key, value in row.items()}
        for row in rows
    ]
    assert [rows[n - 1]["evidence"] for n in (11, 12, 100)] == ["theorem", "certificate", "theorem"]
    assert sum(row["upper"] - row["lower"] for row in rows) <= 1500


def test_the_quick_commands_in_the_records_repeat_their_strategies(reckon):
    text = (reckon.root / RECORDS).read_text()
    entries = re.findall(r"upper-command: reckon (.* --steps (\d+))\nshots: (.*)", text)
    quick = [(command, shots) for command, steps, shots in entries if int(steps) <= 12_000]
    assert len(quick) >= 5
    for command, shots in quick:
        assert reckon.run(*command.split()).stdout.splitlines()[-1] == shots


def test_draw_writes_svg(reckon):
    reckon.run("submarine", "draw", 6, *SIX, "-o", "drawn.svg")
    reckon.run("submarine", "verify", 6, *SIX, "--draw", "verified.svg")
    picture = (reckon.folder / "drawn.svg").read_text()
    assert picture == (reckon.folder / "verified.svg").read_text()
    assert "all 36 submarines are hit" in "".join(ElementTree.fromstring(picture).itertext())


@pytest.mark.parametrize(
    ("n", "shortest"),
    [(1, 1), (2, 3), (3, 5), (4, 7), (5, 9), (6, 10), pytest.param(7, 13, marks=pytest.mark.slow)],
)
def test_cadical_agrees_with_decide(reckon, n, shortest):
    for length, answer in ((shortest - 1, "no"), (shortest, "yes")):
        assert reckon.json("submarine", "decide", n, length)["result"] == answer
        # Refuting N = 7 with no symmetry broken takes CaDiCaL too long for a test.
        for flags in ([], ["--symmetry"]) if (n, answer) != (7, "no") else (["--symmetry"],):
            formula = reckon.run("submarine", "cnf", n, length, *flags).stdout
            model = subprocess.run(["cadical", "-q"], input=formula, capture_output=True, text=True).stdout
            decoded = reckon.json("submarine", "cnf", n, length, "--decode", "-", stdin=model)
            assert decoded["solver"] == ("satisfiable" if answer == "yes" else "unsatisfiable")
            assert answer == "no" or (len(decoded["shots"]) == length and not escapes(n, decoded["shots"]))


def test_a_model_that_loses_fails_the_check(reckon):
    assert reckon.json("submarine", "cnf", 2, 3, "--decode", "-", stdin="v 1 3 5 0", code=1)["wins"] is False


def record(reckon, *words, result=None, code=0):
    command = [sys.executable, reckon.root / "scripts/record.py", "--root", reckon.folder, *map(str, words)]
    done = subprocess.run(command, input=json.dumps(result), capture_output=True, text=True)
    assert done.returncode == code, done.stderr
    return done.stderr


def test_the_results_page_is_up_to_date(reckon):
    shutil.copytree(reckon.root / "data", reckon.folder / "data")
    record(reckon, "page")
    for name in (RECORDS, "docs/results.md", "docs/images/submarine-bounds.svg"):
        assert (reckon.folder / name).read_text() == (reckon.root / name).read_text()


def test_only_proved_improvements_are_recorded(reckon):
    sample = (reckon.root / "tests/samples/records/v1.txt").read_text()
    records = reckon.folder / RECORDS
    records.parent.mkdir()
    records.write_text(sample.replace("upper: 10", "upper: 11").replace("3 4 3 5", "3 4 3 5 0"))

    strategy = ["strategy", "-", "--command", "by this"]
    yes = {"n": 6, "method": "search", "shots": SIX}
    assert "no winning" in record(reckon, *strategy, result=yes | {"shots": SIX[:-1]}, code=2)
    record(reckon, *strategy, result=yes)
    assert "do not beat" in record(reckon, *strategy, result=yes, code=2)
    record(reckon, "open", 6, "--length", 9, "--core-hours", 12.5, "--basis", "a guess")
    assert "| 6 | 9 to 10 | 9 | 12.5 | a guess |" in (reckon.folder / "docs/results.md").read_text()

    lower = ["lower", "-", "--command", "by that", "--evidence", "neither"]
    no = {"n": 6, "length": 9, "status": "complete", "result": "no", "method": "search"}
    assert "complete search" in record(reckon, *lower, result=no | {"status": "shard"}, code=2)
    for length, *variant in ((9, "--given", "0,0"), (7, "--speeds", "0..2")):
        other_game = reckon.json("submarine", "decide", 6, length, *variant)
        assert other_game["result"] == "no"
        assert variant[0] in record(reckon, *lower, result=other_game | {"length": 9}, code=2)
    assert "contradicts" in record(reckon, *lower, result=no | {"length": 10}, code=2)
    record(reckon, *lower, "--certificate-cost", "a week", result=no)
    assert "lower-command: by that\ncertificate-cost: a week\n" in records.read_text()
    record(reckon, *lower, result=no)
    expected = "lower: 10\nlower-by: search\nevidence: neither\nlower-command: by that\nupper: 10\n"
    assert expected in records.read_text()

    theorem = {"n": 6, "lower": 9, "lower_by": "theorem"}
    record(reckon, "theorems", "-", result=theorem)
    record(reckon, "theorems", "-", result=theorem | {"lower": 10, "lower_by": "record"})
    assert expected in records.read_text()
    record(reckon, "theorems", "-", result=theorem | {"lower": 10})
    assert "lower: 10\nlower-by: theorem\nupper: 10\n" in records.read_text()


def test_a_certificate_is_recorded_only_if_the_checker_accepts_it(reckon):
    shutil.copytree(reckon.root / "data", reckon.folder / "data")
    records, path = reckon.folder / RECORDS, reckon.folder / "f42"
    records.write_text(re.sub(r"(n: 42\nlower:) \d+", r"\1 50", records.read_text()))
    words = ["certificate", path, "--checker", reckon.build / "reckon-check"]
    path.write_text("reckon-certificate 2 claim 42 61 theorem rainbow 7 1 1 end")
    assert "more rainbows" in record(reckon, *words, code=2)
    path.write_text("reckon-certificate 2 claim 42 58 # a comment\ntheorem rainbow 7 1 2 end")
    record(reckon, *words)
    assert re.search(r"n: 42\nlower: 59\n(.+\n)+lower-proof: rainbow 7 1 2\n", records.read_text())
