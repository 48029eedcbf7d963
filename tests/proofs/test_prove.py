"""scripts/prove must refuse what is not proved. Run it before these tests, so that they rebuild little."""

import re
import shutil
import subprocess

import pytest
from conftest import ROOT


@pytest.fixture
def copy(tmp_path):
    for folder in ("scripts", "proofs", "data"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


def change(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


def prove(copy, *words):
    return subprocess.run([copy / "scripts/prove", *words], capture_output=True, text=True, timeout=900)


def refusal(copy, game):
    done = prove(copy, game)
    assert done.returncode == 1
    assert "Proved, with no axiom" not in done.stdout
    return done.stderr


def test_an_admitted_lemma_is_refused(copy):
    (copy / "proofs/lander/Gap.v").write_text("Lemma gap : 1 = 2. Admitted.")
    assert "admit a step" in refusal(copy, "lander")


def test_an_axiom_by_another_name_is_refused(copy):
    (copy / "proofs/lander/Proved.v").write_text(
        "Require Reckon.Lander. Conjecture claims_hold : Lander.claims."
    )
    assert "rests on assumptions" in refusal(copy, "lander")


def test_a_proof_of_something_else_is_refused(copy):
    (copy / "proofs/lander/Proved.v").write_text("Require Reckon.Lander. Definition claims_hold : True := I.")
    assert "does not prove Lander.claims" in refusal(copy, "lander")


def test_a_false_lower_bound_is_refused(copy):
    change(copy / "proofs/checker/Values.v", "at_least 6 10.", "at_least 6 11.")
    assert "checker/Values.v" in refusal(copy, "submarine")


def test_a_record_that_does_not_win_is_refused(copy):
    records = copy / "data/submarine-records.txt"
    first_three = records.read_text().split("\nn: 4\n")[0]
    records.write_text(first_three)
    change(records, "shots: 0 0 0 1 2", "shots: 0 0 0 1 1")
    assert "checker/Recorded.v" in refusal(copy, "submarine")


def test_a_certificate_that_lacks_a_pattern_is_refused(copy):
    certificate = copy / "data/certificates/f12.cert"
    certificate.write_text(re.sub(r"pattern[\s\d]+:[\s\d]+", "", certificate.read_text(), count=1))
    assert "checker/Values.v" in refusal(copy, "submarine")


def test_only_the_flag_checks_the_slow_values(copy):
    shutil.rmtree(copy / "proofs/slow")
    (copy / "proofs/slow").mkdir()
    (copy / "proofs/slow/Proved.v").write_text(
        "Require Reckon.Submarine. Conjecture claims_hold : Submarine.slow_values."
    )
    assert prove(copy, "lander").returncode == 0
    assert not (copy / "proofs/slow/Proved.vo").exists()
    done = prove(copy, "--slow", "lander")
    assert done.returncode == 1
    assert "Submarine.slow_values rests on assumptions" in done.stderr
