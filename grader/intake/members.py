"""The group that students name themselves, in group.txt or in a `# group:` comment."""

import re
from itertools import islice

GROUP_FILE = re.compile(r"group(-\d+| ?\(\d+\))?(\.txt){1,2}", re.IGNORECASE)
GROUP_COMMENT = re.compile(
    rb"#[ \t]*group(?:[ \t]+members)?(?P<number> \(?\d{1,3}\)?)?[ \t]*:(?P<names>[^\r\n]{0,1000})",
    re.IGNORECASE,
)

_COMMENTS_READ = 20
_FIRST_DEFINITION = re.compile(rb"^(def|class)\b", re.MULTILINE)
_LABEL = re.compile(r"^[^:,]*:")
_SEPARATOR = re.compile(r"[,;\t|&]|\sand\s")
_BULLET = re.compile(r"^(?:[-*•]|\d{1,2}[.)])\s+|^and\s+")
_ID_BESIDE_NAME = re.compile(r"(?<![\w.+-])([\w.+-]+@[\w.-]+\w)|.[(<]([\w.-]+)[)>]")
_NOBODY = {"", "none", "n/a", "me", "just me", "only me", "myself", "solo", "alone", "todo"}
_NOBODY |= {"id1", "id2", "id3"}  # the statement's example


def names_in_file(content: bytes) -> list[str]:
    """Raises UnicodeDecodeError for a file that is not UTF-8."""
    text = content.decode("utf-8-sig")
    lines = (line.strip() for line in text.splitlines())
    names = [name for line in lines if line[:1] != "#" for name in _names(_LABEL.sub("", line))]
    return names or names_in_comments(content)


def names_in_comments(source: bytes) -> list[str]:
    names: list[str] = []
    if b"group" not in source.lower():
        return names
    source = source.removeprefix(b"\xef\xbb\xbf")
    definition = _FIRST_DEFINITION.search(source)
    for comment in islice(GROUP_COMMENT.finditer(source), _COMMENTS_READ):
        before = source[max(0, comment.start() - 200) : comment.start()]
        indent = re.split(rb"[\r\n]", before)[-1].rstrip(b"#")
        in_heading = definition is None or comment.start() < definition.start()
        # Inside a function, "# group: row, column or box" is about the code.
        if not (indent.strip() if in_heading else indent or comment["number"]):
            names += _names(comment["names"].decode(errors="replace").partition("#")[0])
    return names


def _names(line: str) -> list[str]:
    names = []
    for item in _SEPARATOR.split(line):
        item = _BULLET.sub("", " ".join(item.split()))
        beside = _ID_BESIDE_NAME.search(item)
        if beside and (found := beside[1] or beside[2]).lower() not in _NOBODY:
            item = found
        elif beside:
            item = item[: beside.start() + 1]
        item = item.strip("\"'“”‘’[]. \u200b\ufeff\x1a")
        if item.lower() not in _NOBODY and any(map(str.isalnum, item)):
            names.append(item[:100])
    return names
