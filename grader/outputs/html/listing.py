"""Numbered source listings, with notes under the lines that went wrong."""

from collections.abc import Iterable, Mapping
from urllib.parse import quote

from markupsafe import Markup, escape

from grader.outputs.html.highlight import highlighted_lines
from grader.results import Note

MAX_LINES = 5000  # of one file; a browser crawls on many more
MAX_QUOTED = 400  # characters of a line that is quoted outside its listing


def anchor(file: str, line: int) -> str:
    """The id of a line on its submission's page. It is also a valid URL fragment."""
    return f"{quote(file, errors='backslashreplace').replace('%', '~')}-L{line}"


class Listing:
    def __init__(self, file: str, source: str) -> None:
        self.file = file
        self.length = source.count("\n") + (not source.endswith("\n"))
        self._text = source.split("\n", MAX_LINES)[: min(self.length, MAX_LINES)]
        self._html = highlighted_lines("\n".join(self._text) + "\n")

    def __contains__(self, line: int) -> bool:
        return 1 <= line <= len(self._html)

    def quoted(self, line: int) -> Markup:
        """One line, without its indentation."""
        if len(self._text[line - 1]) > MAX_QUOTED:
            return escape(self._text[line - 1][:MAX_QUOTED] + " …")
        return Markup(self._html[line - 1].strip())

    def excerpt(self, lines: Iterable[int]) -> Markup:
        rows = (f"<div data-n={n}>{self.quoted_whole(n)}</div>" for n in lines if n in self)
        return Markup("".join(rows))

    def quoted_whole(self, line: int) -> str:
        """One line, with its indentation."""
        long = len(self._text[line - 1]) > MAX_QUOTED
        return self.quoted(line) if long else self._html[line - 1]

    def whole(self, remarks: Mapping[int, Iterable[str]], notes: Iterable[Note]) -> Markup:
        prefix = anchor(self.file, 0)[:-1]
        rows = [
            f'<div id="{prefix}{n}" data-n={n}>{html}</div>' for n, html in enumerate(self._html, 1)
        ]
        for line, messages in remarks.items():
            if line in self:
                said = "".join(f"<p class=remark>{escape(message)}</p>" for message in messages)
                rows[line - 1] = rows[line - 1].replace("<div", "<div class=failing", 1) + said
        for note in notes:
            if note.file == self.file and note.line in self:
                rows[note.line - 1] += f'<p class="remark note">{escape(note.message)}</p>'
        if self.length > MAX_LINES:
            rows.append(f"<p>The other {self.length - MAX_LINES:,} lines are not shown.</p>")
        return Markup("".join(rows))
