"""Every verb ends cleanly when its output, its memory or its time gives out, and leaves no partial file."""

import json
import os
import shutil
import signal
import subprocess
import time
from resource import RLIMIT_AS, RLIMIT_FSIZE

import pytest
from conftest import PICTURES, ROOT, needs_memory_cap

pytestmark = pytest.mark.usefixtures("small_inputs")

QUICK = [
    *PICTURES,
    "submarine solve 6",
    "submarine decide 6 9",
    "submarine count 6 10 --classes",
    "submarine list 4 7",
    "submarine canonical 3 1 2 0 2 1",
    "submarine merge journal",
    "submarine bounds 1..9",
    "submarine certify 6 -o -",
    "submarine draw 3 0 0 0 1 2",
    "submarine cnf 3 5",
    "lander moves 1 2 3",
    "lander verify 0 1 --thrusts -1,1",
    "lander table",
    "lander check --depth 5",
    "lander plot --radius 5",
    "race draw track drive",
    "race grade track policy --slip 0",
    "race transitions track --slip 0.1",
    "oeis list",
    "oeis terms A351041 --count 3",
    "oeis check A360925 terms",
]
# Long work whose result, when it is stopped, is still whole: it says what is known.
LONG_SEARCHES = [
    "submarine solve 30",
    "submarine decide 24 37 --engine plain",
    "submarine decide 24 37 --certificate side",
    "submarine count 22 40",
    "submarine find 48 --length 72",
    "lander check --depth 1000 --triples-depth 24",
    "lander path 1000 1000000 --engine search --draw side",
    "race circle 10000 --accel 5 --draw side",
]
# Long work that would leave only the start of its output.
LONG_STREAMS = [
    "submarine list 12 30",
    "submarine bounds 1..10^7",
    "submarine cnf 256 2048",
    "lander moves --file states --engine search",
    "lander table --velocity 1..10^4 --altitude 1..1000",
    "lander plot --radius 8000 -o out.png",
    "race circle 1..10000",
    "oeis terms A351042 --count 10000",
]
SIDE_FILES = [*(f"{command} --draw" for command in PICTURES), "submarine decide 6 9 --certificate"]
WRITERS = [*(command.removesuffix(" -o -") + " -o" for command in QUICK), *SIDE_FILES]


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def cause(stderr):
    (line,) = stderr.splitlines()
    assert line.startswith("reckon: ")
    return line


def run_into(reckon, words, stdout):
    return subprocess.run(
        reckon.command(*words),
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        cwd=reckon.folder,
        timeout=60,
    )


def interrupt(process, number=signal.SIGINT):
    """Signals a process once it listens, which it does on a second thread, and has got to work."""
    while process.poll() is None and len(os.listdir(f"/proc/{process.pid}/task")) < 2:
        time.sleep(0.002)
    time.sleep(0.05)
    process.send_signal(number)
    try:
        return process.communicate(timeout=60)
    finally:
        process.kill()


def test_no_verb_is_left_out(reckon):
    assert {tuple(command.split()[:2]) for command in QUICK} == set(reckon.verbs())


@pytest.mark.parametrize(
    "command", [*QUICK, "submarine list 12 30", "oeis terms A360924 --count 1e18", "--help"]
)
def test_a_closed_pipe_ends_it_quietly(reckon, command):
    reader, writer = os.pipe()
    os.close(reader)
    done = run_into(reckon, command.split(), writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (2, "")


@pytest.mark.parametrize("command", [*QUICK, "submarine list 12 30", "--help", "--version"])
def test_a_full_standard_output_is_reported(reckon, command):
    with open("/dev/full", "w") as full:
        done = run_into(reckon, command.split(), full)
    assert done.returncode == 2 and "standard output: No space left" in cause(done.stderr)


@pytest.mark.parametrize("command", WRITERS)
def test_a_full_disk_leaves_things_as_they_were(reckon, command):
    before = contents(reckon.folder)
    assert "/dev/full: No space left" in cause(reckon.run(*command.split(), "/dev/full", code=2).stderr)
    for name in ("old", "new"):
        done = reckon.run(*command.split(), name, code=2, caps={RLIMIT_FSIZE: 4})
        assert f"{name}: File too large" in cause(done.stderr)
    assert contents(reckon.folder) == before


@pytest.mark.parametrize("command", [*WRITERS, "submarine count 22 40 -o", "submarine count 22 40 --journal"])
def test_an_unwritable_file_is_refused_before_the_work(reckon, command):
    before = contents(reckon.folder)
    for name, why in (
        ("absent/new", "No such file"),
        ("old/new", "Not a directory"),
        (".", "directory|regular"),
    ):
        line = reckon.refusal(*command.split(), name)
        assert name in line and any(words in line for words in why.split("|"))
    assert contents(reckon.folder) == before


@pytest.mark.skipif(os.geteuid() == 0, reason="root may write anywhere")
def test_a_read_only_file_is_not_replaced(reckon):
    (reckon.folder / "old").chmod(0o444)
    assert "Permission denied" in reckon.refusal("oeis", "list", "-o", "old")


@pytest.mark.parametrize("command", SIDE_FILES)
def test_two_outputs_cannot_share_a_file(reckon, command):
    assert "same file" in reckon.refusal(*command.split(), "new", "-o", "./new")


def test_notes_never_reach_a_file_that_takes_a_closed_stream_s_place(reckon):
    line = f"{reckon.program} submarine verify 3 3 0 0 1 2 -o new 2>&-"
    subprocess.run(["bash", "-c", line], cwd=reckon.folder, check=True)
    assert (reckon.folder / "new").read_text() == "wins: all 9 submarines are hit by 5 shots\n"


@pytest.mark.parametrize("command", LONG_STREAMS)
def test_ctrl_c_keeps_the_start_of_a_file_under_another_name(reckon, command):
    before = contents(reckon.folder)
    process = reckon.start(*command.split(), *([] if " -o " in command else ["-o", "old"]))
    stdout, stderr = interrupt(process)
    assert (process.returncode, stdout) == (3, "") and "stop" in stderr
    after = contents(reckon.folder)
    assert bool(after.pop("old.partial", None)) == ("old.partial" in stderr)
    assert after == before


@pytest.mark.parametrize(
    "command, code",
    [
        ("submarine solve 15 --timeout 0 --draw old.svg", 3),
        ("submarine merge half", 1),
        ("race circle 1..5000 --timeout 0.2", 3),
    ],
)
def test_an_unfinished_run_replaces_nothing(reckon, command, code):
    shutil.copy(ROOT / "tests/samples/journals/v1-unfinished-12-19.journal", reckon.folder / "half")
    shutil.copy(reckon.folder / "old", reckon.folder / "old.svg")
    before = contents(reckon.folder)
    assert "old.partial" in reckon.run(*command.split(), "-o", "old", code=code).stderr
    after = contents(reckon.folder)
    assert after.pop("old.partial") and after == before


def test_terms_go_on_from_a_partial_file(reckon):
    words = ("oeis", "terms", "A351042", "--bfile")
    stderr = reckon.run(*words, "--count", 5000, "--timeout", 1, "-o", "b", code=3).stderr
    kept = (reckon.folder / "b.partial").read_text().splitlines(keepends=True)
    assert f"--from {len(kept) + 1} --count {5000 - len(kept)}" in stderr
    assert reckon.run(*words, "--from", len(kept), "--count", 1).stdout == kept[-1]
    assert "begins at a(1)" in reckon.refusal(*words, "--from", 0)
    assert "limit" in reckon.refusal(*words, "--from", 10000, "--count", 2)


@pytest.mark.parametrize("command", ["submarine merge copy -o", "submarine decide 6 9 --certificate"])
def test_no_output_replaces_a_journal(reckon, command):
    shutil.copy(reckon.folder / "journal", reckon.folder / "copy")
    before = contents(reckon.folder)
    assert "it is a journal" in reckon.refusal(*command.split(), "journal")
    assert contents(reckon.folder) == before


@pytest.mark.parametrize("output", ["/dev/stderr 2>>old", "/dev/fd/3 3>>old", "/dev/stdout >>old"])
def test_an_open_stream_is_written_in_place(reckon, output):
    line = f"{reckon.program} oeis terms A360925 --count 3 -o {output}"
    subprocess.run(["bash", "-c", line], cwd=reckon.folder, check=True)
    assert (reckon.folder / "old").read_text() == "what was there before0, 1, 4\n"


@pytest.mark.parametrize("names", ["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1", "link", "- -o /dev/fd/1"])
def test_no_result_is_mixed_into_a_certificate_on_standard_output(reckon, names):
    (reckon.folder / "link").symlink_to("/dev/stdout")
    done = reckon.run("submarine", "decide", 7, 12, "--certificate", *names.split())
    assert done.stderr.startswith("# no: f(7) > 12")
    assert done.stdout.startswith("reckon-certificate") and done.stdout.endswith("end")


@pytest.mark.parametrize("command", LONG_SEARCHES)
def test_ctrl_c_gives_what_is_known_and_no_side_file(reckon, command):
    process = reckon.start(*command.split(), "--json", "-o", "new")
    interrupt(process)
    assert process.returncode == 3
    rows = [json.loads(line) for line in (reckon.folder / "new").read_text().splitlines()]
    assert {row["stopped_by"] for row in rows if row["status"] == "stopped"} == {"interrupt"}
    assert not any("moves" in row or "count" in row or row.get("result") == "no" for row in rows)
    assert not (reckon.folder / "side").exists()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_other_signals_leave_no_file_that_looks_whole(reckon, number):
    before = contents(reckon.folder)
    process = reckon.start("submarine", "list", 12, 30, "-o", "new")
    interrupt(process, number)
    assert process.returncode == (3 if number == signal.SIGTERM else -number)
    assert set(contents(reckon.folder)) - set(before) <= (
        {"new.partial"} if number == signal.SIGTERM else set()
    )


@pytest.mark.parametrize(
    "command",
    [
        "submarine verify 3 --file -",
        "submarine merge -",
        "lander moves --file -",
        "race solve -",
        "oeis check A360925 -",
    ],
)
def test_waiting_for_input_obeys_ctrl_c_and_the_time_limit(reckon, command):
    reader, writer = os.pipe()
    waiting, timed = (
        subprocess.Popen(
            reckon.command(*command.split(), *more), stdin=reader, stderr=subprocess.PIPE, text=True
        )
        for more in ([], ["--timeout", "0"])
    )
    try:
        assert "interrupt" in cause(interrupt(waiting)[1])
        assert "time limit" in cause(timed.communicate(timeout=20)[1])
    finally:
        os.close(writer)
        os.close(reader)
    assert (waiting.returncode, timed.returncode) == (3, 3)


def answer(done):
    """The output, but for what may vary with the number of threads."""
    varying = ("nodes", "seconds", "shots")
    try:
        rows = [json.loads(line) for line in done.stdout.splitlines()]
    except ValueError:
        return done.stdout
    return [{key: row[key] for key in row if key not in varying} for row in rows]


@pytest.mark.parametrize("command", QUICK)
def test_extreme_settings_give_the_same_answer_or_stop(reckon, command):
    words = [*command.split(), "--json"]
    usual = answer(reckon.run(*words))
    assert answer(reckon.run(*words, "--threads", 4096)) == usual
    for setting, reason in ((["--timeout", 0], "time"), (["--memory", 1], "memory")):
        done = reckon.run(*words, *setting, code=(0, 3))
        if done.returncode == 3:
            assert any(word in done.stdout + done.stderr for word in ("stop", "limit"))
            stopped = [row for row in answer(done) if "status" in row and row["status"] == "stopped"]
            assert all(row["stopped_by"] == reason for row in stopped)
        elif "find" not in words:  # Which gives its best so far.
            assert answer(done) == usual


@needs_memory_cap
@pytest.mark.parametrize(
    "command",
    [
        *QUICK,
        "submarine count 12 19 --threads 4096",
        "submarine find 10^7",
        "submarine decide 64 100 --engine plain",
        "lander moves 9*10^999999 -9*10^999999",
        "lander table --velocity 0 --altitude 1..10^6",
        "lander check --depth 1000 --triples-depth 24",
        "lander plot --radius 8000 -o new.png",
        "race circle 10000",
    ],
)
def test_a_tight_cap_on_memory_is_never_a_crash(reckon, command):
    for megabytes in (16, 24, 32, 48):
        done = reckon.run(
            *command.split(), "--timeout", "0.3", code=(0, 3), caps={RLIMIT_AS: megabytes << 20}
        )
        assert done.returncode == 0 or any(word in done.stdout + done.stderr for word in ("memory", "stop"))


@needs_memory_cap
def test_verify_starts_only_the_threads_whose_bits_fit(reckon):
    words = ["submarine", "verify", 10**7, 0, 1, 2, "--threads", 4096, "--memory", "2M"]
    assert reckon.json(*words, code=1, caps={RLIMIT_AS: 64 << 20})["wins"] is False
