"""certify, decide --certificate and reckon-check, as programs."""

import os
import pty
import resource
import subprocess

import pytest
from conftest import ROOT, needs_memory_cap

KEPT = ROOT / "data/certificates"
OVER_A_MINUTE = {21, 26, 34}
OVER_A_MEGABYTE = {21}


def check(reckon, *words, stdin=b""):
    done = subprocess.run(
        [reckon.build / "reckon-check", *words], input=stdin, capture_output=True, cwd=reckon.folder
    )
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode().splitlines()


def proved(reckon, *words, **how):
    code, output, errors = check(reckon, *words, **how)
    assert (code, errors) == (0, [])
    return output[-1]


def claim_of_bounds(reckon, n):
    return reckon.run("submarine", "bounds", n).stdout.partition(":")[0]


@pytest.mark.slow
def test_the_script_proves_the_published_bounds(reckon):
    numbers = [*range(1, 20), 23, 25, 100]
    done = subprocess.run(
        [reckon.root / "scripts/certificates", reckon.folder / "out", *map(str, numbers)],
        env=os.environ | {"RECKON_BUILD": str(reckon.build)},
        capture_output=True,
        text=True,
        check=True,
    )
    rows = done.stdout.splitlines()[1:]
    assert [row[:22].strip() for row in rows] == [claim_of_bounds(reckon, n) for n in numbers]
    assert [row.endswith("the checker alone") for row in rows] == [n != 100 for n in numbers]


def test_each_small_certificate_of_the_records_is_kept(reckon):
    rows = reckon.rows("submarine", "bounds", "1..100")
    wanted = {row["n"] for row in rows if row["evidence"] == "certificate"}
    wanted |= {row["n"] for row in rows[:25] if row["evidence"] == "theorem"}
    assert {file.name for file in KEPT.iterdir()} == {f"f{n}.cert" for n in wanted - OVER_A_MEGABYTE}
    for row in rows:
        file = KEPT / f"f{row['n']}.cert"
        if file.exists():
            assert file.stat().st_size <= 10**6
            assert file.read_text().splitlines()[1] == f"claim {row['n']} {row['lower'] - 1}"


@pytest.mark.parametrize("n", sorted({int(file.stem[1:]) for file in KEPT.iterdir()} - OVER_A_MINUTE))
@pytest.mark.slow
def test_a_kept_certificate_proves_its_record(reckon, n):
    code, output, errors = check(reckon, KEPT / f"f{n}.cert")
    assert (code, errors) == (0, [])
    # A theorem that ends in a search has a certificate, which `certify` copies from the records.
    if "assuming" in output[-1]:
        assert output[-1].endswith("which Coq has checked for the bounds in the records")
        assert n > 25 and reckon.json("submarine", "bounds", n)["theorem"]
        written = reckon.run("submarine", "certify", n, "-o", "-").stdout
        assert written.partition("theorem")[2] == (KEPT / f"f{n}.cert").read_text().partition("theorem")[2]
    # Where f(N) is open, a shorter strategy may have been recorded since.
    assert output[-1].rsplit("<=", 1)[0] == claim_of_bounds(reckon, n).rsplit("<=", 1)[0]


def test_certify_writes_one_file_or_a_folder(reckon):
    row = reckon.json("submarine", "certify", 12, "-o", "f")
    size = (reckon.folder / "f").stat().st_size
    assert row == {"n": 12, "status": "complete", "lower": 19, "upper": 19, "bytes": size}
    assert proved(reckon, "f") == "f(12) = 19"
    assert (
        proved(reckon, "-", stdin=reckon.run("submarine", "certify", 6, "-o", "-").stdout.encode())
        == "f(6) = 10"
    )
    assert len(reckon.rows("submarine", "certify", "9..10", "-o", "new/folder")) == 2
    reckon.run("submarine", "certify", "11..11", "-o", "new/folder/")
    claims = [proved(reckon, f"new/folder/f{n}.cert") for n in (9, 10, 11)]
    assert claims == ["f(9) = 17", "f(10) = 17", "f(11) = 21"]


def test_the_claim_names_the_theorem_that_it_assumes(reckon):
    (reckon.folder / "f").write_text("reckon-certificate 2 claim 34 57 theorem kakeya 17 end")
    assert proved(reckon, "f").startswith('f(34) > 57, assuming the theorem "kakeya 17"')


def test_each_of_several_claims_has_its_verdict(reckon):
    for i in range(2):
        reckon.run("submarine", "decide", 12, 18, "--certificate", f"p{i}", "--shard", f"{i}/2")
    (reckon.folder / "six").write_bytes((KEPT / "f6.cert").read_bytes())
    (reckon.folder / "false").write_text("reckon-certificate 2 claim 6 10 split 2 end")
    assert check(reckon, "p1", "six", "p0") == (0, ["p1: f(12) > 18", "six: f(6) = 10"], [])
    code, output, errors = check(reckon, "false", "six", "p0", "absent")
    assert (code, output) == (1, ["six: f(6) = 10"])
    assert [line.split(": ")[2] for line in errors] == ["false", "p0", "absent"]


def test_the_checker_has_a_version_and_help_and_reports_a_failed_write(reckon):
    assert proved(reckon, "--version").split()[1] == reckon.run("--version").stdout.split()[1]
    assert check(reckon, "f", "--help")[1][0].startswith("Usage")
    assert check(reckon, "--threads", "1", KEPT / "f6.cert")[:2] == (2, [])
    with open("/dev/full", "w") as full:
        command = [reckon.build / "reckon-check", KEPT / "f6.cert"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2 and "cannot write" in done.stderr


def test_a_stopped_range_keeps_the_files_that_were_finished(reckon):
    rows = reckon.rows("submarine", "certify", "19..21", "-o", "out", "--timeout", 0, code=3)
    assert [(row["n"], row["status"]) for row in rows] == [(19, "complete"), (20, "stopped")]
    assert [file.name for file in (reckon.folder / "out").iterdir()] == ["f19.cert"]


@pytest.mark.parametrize(
    "words, cause",
    [
        ([6], "name of a file"),
        (["5..6", "-o", "-"], "name of a folder"),
        (["5..6", "-o", "/dev/null"], "cannot make the folder"),
        ([6, "-o", "."], "cannot write"),
    ],
)
def test_refusals_of_certify(reckon, words, cause):
    assert cause in reckon.refusal("submarine", "certify", *words)
    assert not list(reckon.folder.iterdir())


def test_shards_prove_the_claim_together_and_only_so(reckon):
    for i in range(3):
        row = reckon.json("submarine", "decide", 12, 18, "--certificate", f"p{i}", "--shard", f"{i}/3")
        assert (row["status"], row["result"]) == ("shard", "unknown")
    assert proved(reckon, "p2", "p0", "p1") == "f(12) > 18"
    assert proved(reckon, "p2", "-", "p1", stdin=(reckon.folder / "p0").read_bytes()) == "f(12) > 18"
    for files in (["p0"], ["p0", "p1"], ["p0", "p1", "p1"], ["p0", "p1", "p2", "p2"], ["p0", "p1", "absent"]):
        code, output, errors = check(reckon, *files)
        assert (code, output) == (1, []) and errors


@needs_memory_cap
def test_running_out_of_memory_is_no_rejection(reckon):
    done = subprocess.run(
        [reckon.build / "reckon-check", "-"],
        input=b"reckon-certificate 2 claim 28 44 split 4 end",
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (32 << 20, 32 << 20)),
    )
    assert (done.returncode, done.stdout) == (3, b"")
    assert b"out of memory" in done.stderr and b"not accepted" not in done.stderr


@pytest.mark.slow
def test_a_terminal_shows_progress(reckon):
    ours, theirs = pty.openpty()
    text = b"reckon-certificate 2 claim 26 46 split 2 end"
    subprocess.run(
        [reckon.build / "reckon-check", "-"], input=text, stdout=subprocess.DEVNULL, stderr=theirs, check=True
    )
    os.close(theirs)
    assert b"ring test: " in os.read(ours, 4096)
    os.close(ours)


@pytest.mark.parametrize(
    "options, outline", [([], "split 2"), (["--split", 3], "split 3"), (["--engine", "plain"], "split 1")]
)
def test_the_engine_chooses_the_kind_of_proof(reckon, options, outline):
    row = reckon.json("submarine", "decide", 6, 9, "--certificate", "f", *options)
    assert (row["status"], row["result"], row["method"]) == ("complete", "no", "search")
    assert (reckon.folder / "f").read_text().splitlines()[:3] == [
        "reckon-certificate 2",
        "claim 6 9",
        outline,
    ]
    assert proved(reckon, "f") == "f(6) > 9"


def test_a_certificate_can_be_piped(reckon):
    done = reckon.run("submarine", "decide", 7, 12, "--certificate", "-")
    assert done.stderr.startswith("# no: f(7) > 12")
    assert proved(reckon, "-", stdin=done.stdout.encode()) == "f(7) > 12"


@pytest.mark.parametrize(
    "name, claim",
    [
        ("v1-plain-6-9", "f(6) > 9"),
        ("v1-split-10-16", "f(10) > 16"),
        ("v2-split-6-9", "f(6) > 9"),
        ("v2-both-10", "f(10) = 17"),
    ],
)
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
    row = reckon.json("submarine", "decide", 21, 37, "--split", 3, "--certificate", "f", *limit, code=3)
    assert (row["status"], row["result"]) == ("stopped", "unknown")
    assert not list(reckon.folder.iterdir())


@pytest.mark.parametrize(
    "words, cause",
    [
        (["f", "--journal", "j"], "cannot be combined with --journal"),
        (["f", "--shard", "2/2"], "I in --shard I/M"),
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
    attempts = [check(reckon, "-", stdin=bad) for bad in (b"", text[:-1], text[:30], false_claim, text * 2)]
    for code, output, errors in [*attempts, check(reckon, "absent"), check(reckon, ".")]:
        assert (code, output, len(errors)) == (1, [], 1)
