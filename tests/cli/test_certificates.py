"""decide --certificate and reckon-check, as programs."""

import os
import subprocess

import pytest


def check(reckon, *words, stdin=b""):
    done = subprocess.run(
        [reckon.build / "reckon-check", *words], input=stdin, capture_output=True, cwd=reckon.folder
    )
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode().splitlines()


def proved(reckon, *words, **how):
    code, output, errors = check(reckon, *words, **how)
    assert (code, errors) == (0, [])
    return output[-1]


def test_the_script_proves_the_published_bounds(reckon):
    done = subprocess.run(
        [reckon.root / "scripts/certificates", reckon.folder / "out"],
        env=os.environ | {"RECKON_BUILD": str(reckon.build)},
        capture_output=True,
        text=True,
        check=True,
    )
    claims = [" ".join(line.split()[:3]) for line in done.stdout.splitlines()[1:]]
    assert claims == ["f(6) > 9", "f(9) > 16", "f(10) > 16", "f(12) > 18", "f(14) > 23", "f(15) > 25"]
    assert all(file.stat().st_size < 100e6 for file in (reckon.folder / "out").iterdir())


@pytest.mark.parametrize(
    "options, outline", [([], "split 2"), (["--split", 3], "split 3"), (["--engine", "plain"], "proof")]
)
def test_the_engine_chooses_the_kind_of_proof(reckon, options, outline):
    row = reckon.json("submarine", "decide", 6, 9, "--certificate", "f", *options)
    assert (row["status"], row["result"], row["method"]) == ("complete", "no", "search")
    assert (reckon.folder / "f").read_text().splitlines()[:3] == [
        "reckon-certificate 1",
        "claim 6 9",
        outline,
    ]
    assert proved(reckon, "f") == "f(6) > 9"


def test_a_certificate_can_be_piped(reckon):
    done = reckon.run("submarine", "decide", 7, 12, "--certificate", "-")
    assert done.stderr.startswith("# no: f(7) > 12")
    assert proved(reckon, "-", stdin=done.stdout.encode()) == "f(7) > 12"


@pytest.mark.parametrize("name, claim", [("v1-plain-6-9", "f(6) > 9"), ("v1-split-10-16", "f(10) > 16")])
def test_certificates_of_earlier_releases_still_check(reckon, name, claim):
    assert proved(reckon, reckon.root / f"tests/samples/certificates/{name}.cert") == claim


@pytest.mark.parametrize("question", [(6, 10), (6, 10, "--engine", "plain"), (14, 24), (5, 1000)])
def test_a_strategy_leaves_no_certificate(reckon, question):
    (reckon.folder / "f").write_text("older")
    done = reckon.run("submarine", "decide", *question, "--certificate", "f")
    assert "no certificate" in done.stderr
    assert reckon.json("submarine", "verify", question[0], "--file", "-", stdin=done.stdout)["wins"]
    assert (reckon.folder / "f").read_text() == "older"


@pytest.mark.parametrize("limit", [("--timeout", "0.1s"), ("--memory", "64K")])
def test_a_stopped_search_leaves_no_certificate(reckon, limit):
    row = reckon.json("submarine", "decide", 21, 36, "--split", 3, "--certificate", "f", *limit, code=3)
    assert (row["status"], row["result"]) == ("stopped", "unknown")
    assert not list(reckon.folder.iterdir())


@pytest.mark.parametrize(
    "words, cause",
    [
        (["f", "--journal", "j"], "cannot be combined with --journal"),
        (["f", "--shard", "0/2"], "cannot be combined with --shard"),
        (["f", "--estimate"], "cannot be combined with --estimate"),
        (["f", "-o", "./f"], "the same file"),
        (["f", "--split", 4], "coprime"),
        (["no/such/folder"], "cannot write"),
        (["/dev/full"], "No space left"),
    ],
)
def test_refusals(reckon, words, cause):
    assert cause in reckon.refusal("submarine", "decide", 6, 9, "--certificate", *words)
    assert not list(reckon.folder.iterdir())


def test_the_checker_exits_1_on_anything_but_a_proof(reckon):
    text = reckon.run("submarine", "decide", 10, 16, "--certificate", "-").stdout.encode()
    false_claim = text.replace(b"claim 10 16", b"claim 10 17")
    attempts = [check(reckon, "-", stdin=bad) for bad in (b"", text[:-1], text[:900], false_claim, text * 2)]
    for code, output, errors in [*attempts, check(reckon, "absent"), check(reckon, ".")]:
        assert (code, output, len(errors)) == (1, [], 1)


def test_the_checker_shares_no_code(reckon):
    folder = reckon.root / "checker"
    for file in folder.glob("*.?pp"):
        for line in file.read_text().splitlines():
            if line.startswith('#include "'):
                assert (folder / line.split('"')[1]).resolve().parent == folder
