"""--given and --speeds, as a user types them. tests/search holds the counts against enumeration."""

import pytest


def test_given_shots_are_kept_and_echoed(reckon):
    row = reckon.json("submarine", "solve", 6, "--given", "0, 1, x, ?, 0")
    assert row["given"] == [0, 1, None, "?", 0] and "speeds" not in row
    assert row["optimal"] and row["upper"] == len(row["shots"])
    assert row["shots"][:3] == [0, 1, None] and row["shots"][4] == 0
    assert reckon.json("submarine", "decide", 6, row["upper"] - 1, "--given", "0 1 x ? 0")["result"] == "no"


def test_a_given_shot_is_reduced_with_a_note(reckon):
    row = reckon.json("submarine", "count", 6, 10, "--given", "10 1")
    assert (row["given"], row["count"], len(row["notes"])) == ([4, 1], "864", 1)


@pytest.mark.parametrize("speeds", ["-1..1", "0,1,6", "6..7, 1 8", "[-1, 0, 1]"])
def test_speeds_are_taken_mod_n(reckon, speeds):
    assert reckon.json("submarine", "count", 7, 7, "--speeds", speeds)["speeds"] == [0, 1, 6]


def test_one_speed_takes_n_shots(reckon):
    rows = reckon.rows("submarine", "solve", "6..8", "--speeds", 3)
    assert [(row["lower"], row["upper"]) for row in rows] == [(6, 6), (7, 7), (8, 8)]


def test_list_gives_idle_steps_as_they_are_typed(reckon):
    question = ("submarine", "list", 2, 3, "--given", "? x", "--speeds", 0)
    assert sorted(reckon.run(*question).stdout.splitlines()) == ["0 x 1", "1 x 0"]
    assert {"given": ["?", None], "speeds": [0], "shots": [0, None, 1]} in reckon.rows(*question)


@pytest.mark.parametrize("form", [[], ["--json"]])
@pytest.mark.parametrize("question", [["solve", "6..8"], ["decide", 7, 12]])
def test_output_can_be_piped_to_verify_with_the_same_speeds(reckon, question, form):
    output = reckon.run("submarine", *question, "--given", "2 x", "--speeds", "0,1", *form).stdout
    check = ("submarine", "verify", 7, "--file", "-")
    row = reckon.json(*check, "--speeds", "0,1", stdin=output)
    assert (row["wins"], row["escapes"], row["speeds"]) == (True, "0", [0, 1])
    assert not reckon.json(*check, stdin=output, code=1)["wins"]


@pytest.mark.parametrize("variant", [["--given", "0 x"], ["--speeds", "0..6"]])
@pytest.mark.parametrize(
    "question",
    [["solve", 7], ["decide", 7, 5], ["decide", 7, 30], ["count", 7, 5], ["solve", 18], ["decide", 18, 27]],
)
def test_no_output_speaks_of_f_or_of_the_records(reckon, question, variant):
    limit = ["--timeout", "0.05"] if 18 in question else []
    done = reckon.run("submarine", *question, *variant, *limit, code=(0, 3))
    assert "f(" not in done.stdout + done.stderr and "record" not in done.stdout


def test_pictures_count_only_those_speeds(reckon):
    assert "all 5 submarines are hit" in reckon.run("submarine", "draw", 5, "0 1 2 3 4", "--speeds", 0).stdout
    reckon.run("submarine", "solve", 5, "--speeds", "0,2", "--draw", "a.svg")
    assert "all 10 submarines are hit" in (reckon.folder / "a.svg").read_text()


def test_a_formula_and_its_model_keep_the_speeds(reckon):
    assert "p cnf 9 15\n" in reckon.run("submarine", "cnf", 3, 3, "--speeds", 0).stdout
    decode = ("submarine", "cnf", 3, 3, "--decode", "-")
    assert reckon.json(*decode, "--speeds", 0, stdin="v 1 5 9 0")["wins"]
    assert not reckon.json(*decode, stdin="v 1 5 9 0", code=1)["wins"]


@pytest.mark.parametrize(
    "words, cause",
    [
        (["decide", 6, 1, "--given", "0 0"], "at least 2"),
        (["decide", 6, 9, "--given", "0 y"], "--given"),
        (["decide", 6, 9, "--given", "0?"], "--given"),
        (["decide", 6, 9, "--speeds", ""], "at least one speed"),
        (["decide", 6, 9, "--speeds", "0-2"], "0..2"),
        (["decide", 6, 9, "--speeds", "2..0"], "--speeds"),
        (["decide", 6, 9, "--speeds", "0", "--split", 2], "split engine"),
        (["decide", 6, 9, "--given", "0", "--journal", "j"], "--journal"),
        (["decide", 6, 9, "--given", "0", "--certificate", "c"], "--certificate"),
        (["count", 6, 9, "--speeds", "0", "--estimate"], "--estimate"),
        (["count", 6, 9, "--speeds", "0", "--classes"], "--classes"),
        (["list", 6, 9, "--given", "0", "--swaps"], "--swaps"),
    ],
)
def test_what_a_variant_cannot_take_is_refused(reckon, words, cause):
    assert cause in reckon.refusal("submarine", *words)
    assert not list(reckon.folder.iterdir())
