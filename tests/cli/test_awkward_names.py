"""Markup and line breaks in the names and comments of files stay text."""

from xml.etree import ElementTree

import pytest
from conftest import PICTURES

pytestmark = pytest.mark.usefixtures("small_inputs")

AWKWARD = "<a>&amp;\"b\" 'c'\n$d\\e,%{f}"


def write_awkward(reckon, text):
    """A file whose name and first comment are full of markup."""
    (reckon.folder / AWKWARD).write_text(f"# {AWKWARD.replace(chr(10), ' ')}\n{text}")
    return AWKWARD


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("submarine verify 3 --draw side --file", "0 0 0 1 2"),
        ("submarine draw 3 -o side --file", "0 0 0 1 2"),
        ("race solve --draw side", "discount 1\n---\ns  f\n"),
        ("race verify track", "0,0\n1,0\n3,0"),
        ("submarine cnf 3 5 --decode", "1 4 7 11 15"),
        ("lander moves --file", "2 3"),
        ("oeis check A360925", "0 0\n1 1"),
    ],
)
def test_markup_in_the_name_or_comments_of_an_input_changes_nothing(reckon, command, text):
    (reckon.folder / "plain").write_text(text)
    results = []
    for name in ("plain", write_awkward(reckon, text)):
        rows = reckon.rows(*command.split(), name)
        picture = (
            ElementTree.tostring(ElementTree.parse(reckon.folder / "side").getroot())
            if "side" in command
            else None
        )
        results.append((rows, picture))
    assert results[0] == results[1]


@pytest.mark.parametrize(
    "command",
    [
        *(f"{command} --draw" for command in PICTURES),
        "lander plot --radius 5 -o",
        "lander table --format csv -o",
        "lander table --format latex -o",
        "lander table --json -o",
        "oeis terms A360925 --bfile -o",
    ],
)
def test_markup_in_the_name_of_an_output_changes_nothing(reckon, command):
    for name in ("plain", AWKWARD):
        reckon.run(*command.split(), name)
    written = (reckon.folder / AWKWARD).read_text()
    assert written == (reckon.folder / "plain").read_text()
    if "--draw" in command or "plot" in command:
        assert ElementTree.fromstring(written).tag == "{http://www.w3.org/2000/svg}svg"


@pytest.mark.parametrize(
    "command",
    [
        "submarine verify 3 --file",
        "submarine merge",
        "submarine count 6 10 --journal",
        "lander moves --file",
        "race solve",
        "oeis check A360925",
    ],
)
def test_a_line_break_in_a_name_does_not_break_a_message(reckon, command):
    assert "<a>&amp;\"b\" 'c'\\x0a$d" in reckon.refusal(*command.split(), write_awkward(reckon, "?\n"))
