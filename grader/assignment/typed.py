"""Turning entries into typed values. msgspec stops at one mistake, so it is given one at a time."""

import math
import re
import types
from collections.abc import Collection, Mapping
from typing import Annotated, Any, TypeAliasType, get_args, get_origin

import msgspec

from grader.assignment.document import Entry, Mistakes, suggestion
from grader.generating import BadOption
from grader.text import brief

_WORDS = {
    "int": "a whole number",
    "float": "a number such as 1.5",
    "str": "text",
    "bool": "true or false",
    "array": "a list such as [1, 2]",
    "object": "indented `key: value` lines",
    "null": "nothing",
    "datetime": "a date and time",
}


def read_keys(
    entry: Entry,
    kinds: Mapping[str, Any],
    required: Collection[str],
    mistakes: Mistakes,
    under: str = "",
) -> dict[str, Any]:
    """The values of a mapping whose keys are known. Use them only if no mistake was added."""
    given = {} if entry.value is None else entry.value
    if not isinstance(given, dict):
        mistakes.add(entry, f"write {_WORDS['object']} here, not {brief(entry.plain())}.")
        return {}
    values = {}
    advice = ""
    for key, child in given.items():
        if key in kinds:
            values[key] = read_as(child, kinds[key], key, mistakes)
        else:
            advice += (hint := suggestion(key, kinds))
            mistakes.add(child.key_place, f"unknown key `{key[:60]}`. {hint}")
    where = f" under `{under}`" if under else ""
    for key in required:
        if key not in given and f"`{key}`" not in advice:
            mistakes.add(entry.key_place, f"the key `{key}` is missing. Add it{where}.")
    return values


def read_as(entry: Entry, kind: Any, name: str, mistakes: Mistakes) -> Any:
    """The entry as a `kind`. Use it only if no mistake was added."""
    before = len(mistakes.found)
    shape = _bare(kind, entry)
    value: Any
    if isinstance(shape, type) and issubclass(shape, msgspec.Struct):
        fields = msgspec.structs.fields(shape)
        kinds = {field.encode_name: field.type for field in fields}
        value = read_keys(entry, kinds, [f.encode_name for f in fields if f.required], mistakes)
    elif get_origin(shape) is dict and isinstance(entry.value, dict):
        item = get_args(shape)[1]
        value = {key: read_as(child, item, key, mistakes) for key, child in entry.value.items()}
    elif get_origin(shape) is list and isinstance(entry.value, list):
        value = [read_as(child, get_args(shape)[0], name, mistakes) for child in entry.value]
    elif entry.value is None and get_origin(shape) in (list, dict):
        value = get_origin(shape)()
    elif shape is str and entry.text and entry.value is not None:
        value = entry.text  # `label: No` and `title: 2027` are text
    else:
        value = entry.plain()
    if len(mistakes.found) > before:
        return None
    try:
        value = msgspec.convert(value, kind, strict=shape not in (int, float))
    except msgspec.ValidationError as error:
        mistakes.add(entry, _reworded(str(error), name, entry))
    except BadOption as error:
        mistakes.add(entry.find(*error.option.split(".", 1)), str(error))
    else:
        if isinstance(value, float) and not math.isfinite(value):
            mistakes.add(entry, f"`{name}` must be a finite number, not {entry.text}.")
    return value


def _bare(kind: Any, entry: Entry) -> Any:
    """The type without its alias, its constraints and, where there is a value, its `| None`."""
    if isinstance(kind, TypeAliasType):
        return _bare(kind.__value__, entry)
    if get_origin(kind) is Annotated:
        return _bare(get_args(kind)[0], entry)
    if isinstance(kind, types.UnionType) and entry.value is not None:
        others = [option for option in get_args(kind) if option is not types.NoneType]
        return _bare(others[0], entry) if len(others) == 1 else kind
    return kind


def _reworded(error: str, name: str, entry: Entry) -> str:
    expected = re.fullmatch(r"Expected `([\w |]+)`(.*?)(, got `.*`)?", error)
    if not expected or " - at " in error:
        return f"`{name}`: {error[:300].rstrip('.')}."
    wanted = " or ".join(_WORDS.get(word, word) for word in expected[1].split(" | "))
    bound = expected[2].replace(">=", "at least").replace("<=", "at most").replace(">", "above")
    if bound and expected[1] == "float":
        wanted, bound = "a number", bound.removesuffix(".0")
    if "length at least 1" in bound:
        return f"`{name}` is empty. Fill it in."
    found = "nothing" if entry.value is None else brief(entry.plain())
    return f"`{name}` must be {wanted}{bound}, not {found}."
