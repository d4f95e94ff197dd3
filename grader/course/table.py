"""CSV files as spreadsheets save them. Rosters, overrides and gradebooks are all read here."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from msgspec import Struct

from grader.errors import UsageError

MAX_BYTES = 64 * 2**20
_SEPARATORS = ",;\t|"
_TITLE_ROWS = 30
_BOM = "\ufeff"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\x1a"))
_SAVE_AGAIN = 'Save it from the spreadsheet as "CSV UTF-8".'


class Row(Struct, frozen=True):
    line: int
    cells: list[str]
    text: str  # as it stands in the file, with its line end

    def __getitem__(self, column: int | None) -> str:
        """The tidied cell. A column that the file or this row lacks is empty."""
        return "" if column is None or column >= len(self.cells) else tidy(self.cells[column])


class Table(Struct, frozen=True):
    name: str
    separator: str
    header: Row
    headings: list[str]
    rows: list[Row]  # all that follow the header, blank ones too
    start: str  # the file's text up to those rows

    def records(self) -> Iterator[Row]:
        """The rows that are neither blank nor the header again."""
        first = next(filter(None, self.headings), "")
        at = self.headings.index(first)
        for row in self.rows:
            repeated = heading(row[at]) == first and _headings(row) == self.headings
            if tidy("".join(row.cells)) and not repeated:
                yield row

    def columns(self, pattern: str) -> list[int]:
        return [at for at, name in enumerate(self.headings) if re.fullmatch(pattern, name)]

    def column(self, pattern: str) -> int | None:
        """The one column whose heading matches, if any."""
        found = self.columns(pattern)
        if len(found) > 1:
            names = " and ".join(f'"{self.header[at]}"' for at in found)
            raise UsageError(
                f"{self.place(self.header)}: {names} mean the same here. Keep one of the columns."
            )
        return found[0] if found else None

    def place(self, row: Row) -> str:
        return f"{self.name}, line {row.line}"


def tidy(cell: str) -> str:
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell).translate(_INVISIBLE)
    return " ".join(cell.strip("\x1a").split())


def heading(cell: str) -> str:
    """Only the words count: Student_ID and student id are the same heading."""
    return " ".join(re.findall(r"[^\W_]+", tidy(cell).casefold()))


def number(cell: str) -> float | None:
    """A score, with a decimal point or comma. No score is large enough to group its digits."""
    cell = unicodedata.normalize("NFKC", cell).removeprefix("'").replace(",", ".")
    plain = re.fullmatch(r"[-+]?(\d{1,9}(\.\d*)?|\.\d+)([eE][-+]?\d\d?)?", cell)
    return float(cell) if plain else None


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}. Check the path.") from error
    if len(content) > MAX_BYTES:
        raise UsageError(
            f"{path} is over {MAX_BYTES // 2**20} MiB. Check that it is the right file."
        )
    if b"\0" in content:
        raise UsageError(f"{path} is a workbook or UTF-16, not UTF-8 text. {_SAVE_AGAIN}")
    try:
        return content.decode()
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise UsageError(f"{path}, line {line}: the text is not UTF-8. {_SAVE_AGAIN}") from error


def parse_table(name: str, text: str, is_header: Callable[[list[str]], bool]) -> Table | None:
    """Find the header, below any title, and with it the separator. None if there is no header."""
    lines = io.StringIO(text.removeprefix(_BOM), newline="").readlines()
    candidates = [
        (sum(map(bool, headings)), -at, separator)
        for separator in _SEPARATORS
        for at, row in enumerate(islice(_rows(name, lines, separator, strict=False), _TITLE_ROWS))
        if is_header(headings := _headings(row))
    ]
    if not candidates:
        return None
    # A title such as "Student" may pass for a header, but the real one is wider.
    _, at, separator = max(candidates, key=lambda found: (min(found[0], 2), found[1], found[0]))
    rows = list(_rows(name, lines, separator, strict=True))
    above, header, below = rows[:-at], rows[-at], rows[1 - at :]
    start = _BOM * text.startswith(_BOM) + "".join(row.text for row in [*above, header])
    return Table(name, separator, header, _headings(header), below, start)


def headless_table(name: str, text: str, headings: list[str]) -> Table:
    """A file whose columns are known without a header."""
    lines = io.StringIO(text.removeprefix(_BOM), newline="").readlines()
    found = re.search(f"[{_SEPARATORS}]", text)
    separator = found[0] if found else ","
    rows = list(_rows(name, lines, separator, strict=True))
    return Table(name, separator, Row(0, headings, ""), headings, rows, "")


def _headings(row: Row) -> list[str]:
    return [heading(cell) for cell in row.cells]


def _rows(name: str, lines: list[str], separator: str, *, strict: bool) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    done = 0
    try:
        for cells in reader:
            text = "".join(lines[done : reader.line_num])
            # An unclosed quote would swallow the rows below it without a word.
            if strict and reader.line_num > done + 1 and not _quotes_pair_up(text, separator):
                raise csv.Error("a quotation mark is never closed")
            yield Row(done + 1, cells, text)
            done = reader.line_num
    except csv.Error as error:
        if strict:
            raise UsageError(f"{name}, line {done + 1}: {error}. {_SAVE_AGAIN}") from error


def _quotes_pair_up(text: str, separator: str) -> bool:
    stop = re.escape(separator)
    cell = rf'(?: *"(?:[^"]|"")*+" *|(?! *")[^{stop}\r\n]*+)'
    return re.fullmatch(rf"{cell}(?:{stop}{cell})*+[\r\n]*", text) is not None
