"""Fixtures that run the built programs. RECKON_BUILD names the build folder (default: build-release)."""

import json
import os
import re
import resource
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("RECKON_BUILD", ROOT / "build-release")).resolve()

needs_memory_cap = pytest.mark.skipif("san" in BUILD.name, reason="sanitizers reserve terabytes of addresses")

# Each command that takes --draw, on the files of the fixture small_inputs.
PICTURES = [
    "submarine explain 3 0 0 0 1 2",
    "submarine verify 3 0 0 0 1 2",
    "submarine find 6",
    "lander path 2 3",
    "race solve track",
    "race verify track drive",
    "race table track",
    "race circle 2",
    "race expect track --slip 0.1",
]


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: takes too long to run under the sanitizers")


class Reckon:
    """Runs build/reckon in a scratch folder."""

    root = ROOT
    build = BUILD
    program = BUILD / "reckon"

    def __init__(self, folder):
        self.folder = folder

    def command(self, *words):
        return [str(self.program), *map(str, words)]

    def verbs(self):
        """Every (group, verb) that --help lists."""

        def listed(*words):
            return re.findall(r"^  (\w+)  ", self.run(*words, "--help").stdout, re.M)

        return [(group, verb) for group in listed() for verb in listed(group)]

    def run(self, *words, code=0, stdin="", env=None, caps=None):
        """The finished process, after checking that its exit code is `code`, or one of them.

        `caps` sets limits of the system, such as {resource.RLIMIT_AS: 2**30}.
        """

        def set_caps():
            for kind, most in caps.items():
                resource.setrlimit(kind, (most, most))

        done = subprocess.run(
            self.command(*words),
            input=stdin,
            capture_output=True,
            text=True,
            cwd=self.folder,
            env=os.environ | (env or {}),
            timeout=300,
            preexec_fn=set_caps if caps else None,
        )
        codes = code if isinstance(code, tuple) else (code,)
        assert done.returncode in codes, done.stdout[-2000:] + done.stderr[-2000:]
        return done

    def start(self, *words):
        """A running process, for tests that interrupt it."""
        pipe = subprocess.PIPE
        return subprocess.Popen(self.command(*words), stdout=pipe, stderr=pipe, text=True, cwd=self.folder)

    def rows(self, *words, **how):
        """Every result, as JSON."""
        return [json.loads(line) for line in self.run(*words, "--json", **how).stdout.splitlines()]

    def json(self, *words, **how):
        """The only result, as JSON."""
        (row,) = self.rows(*words, **how)
        return row

    def refusal(self, *words, **how):
        """The one line with which bad input is refused."""
        done = self.run(*words, code=2, **how)
        assert done.stdout == ""
        (line,) = done.stderr.splitlines()
        return line


@pytest.fixture
def reckon(tmp_path):
    return Reckon(tmp_path)


@pytest.fixture
def small_inputs(tmp_path):
    shutil.copy(ROOT / "tests/samples/journals/v1-strategy-6-10.journal", tmp_path / "journal")
    (tmp_path / "track").write_text("S..F\n")
    (tmp_path / "drive").write_text("0,0\n1,0\n3,0\n")
    (tmp_path / "policy").write_text("x,y,vx,vy,ax,ay\n0,0,0,0,1,0\n1,0,1,0,1,0\n")
    (tmp_path / "terms").write_text("0, 1, 4, 7\n")
    (tmp_path / "states").write_text("1000 1000000\n" * 1000)
    (tmp_path / "old").write_text("what was there before")
