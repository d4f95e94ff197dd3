import io
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from grader.outputs.summary import print_summary
from tests.reports.records import class_with_text, large_class, small_class


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm")


def summary(book, encoding="utf-8"):
    stream = io.TextIOWrapper(io.BytesIO(), encoding, errors="backslashreplace")
    with redirect_stdout(stream):
        print_summary(book, Path("out"))
    stream.seek(0)
    return stream.read()


def test_a_small_class_has_a_row_each_and_what_needs_a_look():
    lines = [" ".join(line.split()) for line in summary(small_class(), "ascii").splitlines()]
    for line in (
        "team2 2.5 8 10.5",
        "zipped - - ungraded",
        "- zipped: unusable: The zip is cut short.",
        "- fast: notes.pdf: not Python",
        "- absent",
        f"Class page: {Path('out/index.html')}",
    ):
        assert line in lines


def test_a_large_class_fits_a_screen():
    text = summary(large_class(2000))
    assert "2,000 submissions" in text and "Median" in text and "more, on the class page" in text
    assert len(text.splitlines()) < 30


@pytest.mark.parametrize(
    "name",
    [
        "::error::x",
        "  ::error::x",
        "a\n::error::x",
        "a\r::error::x",
        "a\u2028::error::x",
        "##[error]x",
        "a ###[[error]",
        "\x1b[2J\x9b2J\x07",
    ],
)
def test_names_give_no_orders(name):
    text = summary(class_with_text(name))
    assert "##[" not in text
    assert all(
        line.isprintable() and not line.lstrip().startswith("::") for line in text.split("\n")
    )


def test_names_are_not_rich_markup():
    name = "[/b][red]:smile:"
    assert f"\n{name}  " in summary(class_with_text(name))


def test_colour_is_for_terminals_that_want_it(monkeypatch):
    green = "\x1b[32m"
    assert "\x1b" not in summary(small_class())
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    assert green in summary(small_class())
    monkeypatch.setenv("NO_COLOR", "1")
    assert green not in summary(small_class())
