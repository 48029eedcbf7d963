"""What all verbs share: the version, errors of usage, typed numbers and the progress bar."""

import re

import pytest
from conftest import ROOT


def test_the_version_is_that_of_the_build(reckon):
    version = re.search(r"project\(reckon VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
    assert reckon.run("--version").stdout == f"reckon {version}\n"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "the group is missing"),
        ("boat", "'boat' is not a group"),
        ("submarine", "the verb is missing"),
        ("submarine sink", "'sink' is not a verb"),
        ("submarine solve", "an argument is missing"),
        ("submarine solve 3 4", "unexpected '4'"),
        ("submarine solve 3 --fast", "unknown option '--fast'"),
        ("submarine solve 3 --threads", "--threads needs a value"),
        ("submarine solve 3 --threads 1 --threads 2", "--threads is given more than once"),
        ("submarine solve 3 --threads 0", "--threads must be at least 1"),
        ("submarine solve 3 --timeout -1", "--timeout must be a duration"),
        ("submarine solve 3 --memory lots", "--memory must be"),
        ("submarine solve 3 --engine best", "auto, plain, split"),
        ("submarine solve 5..3", "reversed"),
        ("submarine verify 3 --file absent", "cannot read absent"),
        ("submarine verify 3 --file .", "Is a directory"),
    ],
)
def test_bad_usage_gets_one_line_that_names_the_cause(reckon, command, cause):
    assert cause in reckon.refusal(*command.split())


@pytest.mark.parametrize(
    "typed", ["-1000000", "-1_000_000", "-1e6", "-.1e7", "-10^6", "\u221210^6", "1-10^6-1"]
)
def test_a_negative_number_is_no_option(reckon, typed):
    assert reckon.json("lander", "moves", 0, typed)["state"] == ["0", "-1000000"]
    assert reckon.json("lander", "table", "--velocity", typed)["velocity"] == "-1000000"


@pytest.mark.parametrize("command", ["count 22 40", "solve 60", "decide 24 37 --engine plain"])
def test_long_work_shows_progress_on_standard_error(reckon, command):
    process = reckon.start("submarine", *command.split(), "--threads", 1, "--progress", "--timeout", 30)
    first_line = process.stderr.readline()
    process.terminate()
    stdout, _ = process.communicate()
    assert re.search(r"\[[#.]+\] [\d.]+%, .*left", first_line) and "%" not in stdout
