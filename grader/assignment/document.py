"""A YAML file as a tree in which every value knows its place, and the mistakes found in it."""

import difflib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from grader.errors import UsageError

MAX_BYTES = 1 << 20
MAX_DEPTH = 30
MAX_VALUES = 100_000  # with every alias written out
MAX_SHOWN = 30

_TAG = "tag:yaml.org,2002:"


class Entry(Struct):
    place: str  # file:line:column
    key_place: str
    text: str = ""  # a scalar as it was typed
    value: Any = None  # a scalar, or a list or string-keyed dict of entries

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: entry.plain() for key, entry in self.value.items()}
        if isinstance(self.value, list):
            return [entry.plain() for entry in self.value]
        return self.value

    def find(self, *keys: str) -> Entry:
        """The entry under these keys, or the nearest one above it that the file has."""
        if keys and isinstance(self.value, dict) and keys[0] in self.value:
            child: Entry = self.value[keys[0]]
            return child.find(*keys[1:])
        if keys and isinstance(self.value, list) and keys[0].isdigit():
            item: Entry = self.value[int(keys[0])]
            return item.find(*keys[1:])
        return self


class Mistakes:
    """Collects mistakes, so that one run reports them all."""

    def __init__(self) -> None:
        self.found: list[str] = []

    def add(self, where: Entry | str, message: str) -> None:
        if isinstance(where, Entry):
            where = where.key_place if isinstance(where.value, dict) else where.place
        self.found.append(f"{where}: {message}")

    def stop_if_any(self) -> None:
        lines = sorted(dict.fromkeys(self.found), key=_line_number)
        if len(lines) > 1:
            more = [f"and {len(lines) - MAX_SHOWN} more"] if len(lines) > MAX_SHOWN else []
            lines = [f"{len(lines)} mistakes in the assignment:", *lines[:MAX_SHOWN], *more]
        if lines:
            raise UsageError("\n".join(lines))


def _line_number(mistake: str) -> int:
    place = re.search(r":(\d+):\d+: ", mistake)
    return int(place[1]) if place else 0


def suggestion(word: str, choices: Iterable[str]) -> str:
    choices = list(choices)
    by_lower_case = {choice.lower(): choice for choice in choices}
    if near := difflib.get_close_matches(word.lower()[:100], by_lower_case, n=1):
        return f"Did you mean `{by_lower_case[near[0]]}`?"
    return f"Choose from: {', '.join(choices)}." if choices else "Remove it."


def read_document(path: Path, mistakes: Mistakes) -> Entry:
    with path.open("rb") as file:
        content = file.read(MAX_BYTES + 1)
    if len(content) > MAX_BYTES:
        raise UsageError(f"{path}: it is over 1 MiB. Move large data into a case generator.")
    reader = _Reader(path, content, mistakes)
    try:
        return reader.read()
    except yaml.MarkedYAMLError as error:
        raise UsageError(reader.explain(error)) from None
    except yaml.reader.ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        raise UsageError(f"{path}:{line}: {error.reason}. Save it as plain UTF-8 text.") from None


class _Reader:
    def __init__(self, path: Path, content: bytes, mistakes: Mistakes) -> None:
        self.path, self.content, self.mistakes = path, content, mistakes
        self.loader = yaml.CSafeLoader(content)
        self.values = 0

    def read(self) -> Entry:
        depth = 0
        # The C composer recurses without a limit, so the depth is measured before it runs.
        for event in yaml.parse(self.content, yaml.CSafeLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            self._bound(event.start_mark, depth)
        root = self.loader.get_single_node()
        if root is None:
            raise UsageError(f"{self.path}:1:1: it is empty. `grade init DIR` writes one to edit.")
        return self._entry(root, root, 0)

    def explain(self, error: yaml.MarkedYAMLError) -> str:
        mark = error.problem_mark or error.context_mark
        problem = ", ".join(part for part in (error.context, error.problem) if part)
        if error.context_mark and mark and error.context_mark.line != mark.line:
            problem += f" (it starts on line {error.context_mark.line + 1})"
        fix = "Line up the indentation, close each bracket, and quote text that holds a colon."
        for number, line in enumerate(self.content.splitlines()[: mark.line + 1 if mark else 0], 1):
            if b"\t" in line or "\N{NO-BREAK SPACE}".encode() in line:
                fix = f"Line {number} has a tab or a no-break space: type plain spaces instead."
        return f"{self._place(mark)}: this is not valid YAML: {problem}. {fix}"

    def _place(self, mark: Any) -> str:
        return f"{self.path}:{mark.line + 1}:{mark.column + 1}"

    def _bound(self, mark: Any, depth: int) -> None:
        if depth > MAX_DEPTH or self.values > MAX_VALUES:
            raise UsageError(
                f"{self._place(mark)}: with its aliases written out, the file nests over "
                f"{MAX_DEPTH} deep or holds over {MAX_VALUES:,} values. Move large data into a "
                "case generator."
            )

    def _entry(self, node: yaml.Node, key: yaml.Node, depth: int) -> Entry:
        self.values += 1
        self._bound(node.start_mark, depth)
        entry = Entry(self._place(node.start_mark), self._place(key.start_mark))
        if isinstance(node, yaml.MappingNode):
            entry.value = self._mapping(node, depth + 1)
        elif isinstance(node, yaml.SequenceNode):
            entry.value = [self._entry(item, item, depth + 1) for item in node.value]
        else:
            entry.text, entry.value = node.value, self._scalar(node)
        return entry

    def _mapping(self, node: yaml.MappingNode, depth: int) -> dict[str, Entry]:
        own: dict[str, Entry] = {}
        merged: dict[str, Entry] = {}
        for key, value in node.value:
            entry = self._entry(value, key, depth)
            if key.tag == _TAG + "merge":
                for source in entry.value if isinstance(entry.value, list) else [entry]:
                    if isinstance(source.value, dict):
                        merged = source.value | merged
                    else:
                        self.mistakes.add(source, "`<<` takes an alias of keys and values.")
            elif not isinstance(key, yaml.ScalarNode):
                self.mistakes.add(entry.key_place, "a key must be a word. Remove the brackets.")
            elif key.value in own:
                line = own[key.value].key_place.split(":")[-2]
                message = f"duplicate key `{key.value}`: it is on line {line} too. Remove one."
                self.mistakes.add(entry.key_place, message)
            else:
                own[key.value] = entry
        return merged | own

    def _scalar(self, node: yaml.Node) -> Any:
        kind = node.tag.removeprefix(_TAG)
        try:
            if kind in ("int", "float") and ":" in node.value:  # YAML 1.1 reads 23:59 in base 60
                return node.value
            if kind == "int" and re.fullmatch(r"[-+]?0\d+", node.value):  # and 010 in base 8
                return int(node.value)
            return self.loader.construct_object(node)
        except ValueError, LookupError, AttributeError:  # such as the date 2027-02-30
            return node.value
