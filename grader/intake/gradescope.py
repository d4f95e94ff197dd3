"""Gradescope's export: a folder per submission, and one YAML file that says whose it is."""

import re
from datetime import datetime
from typing import Any

import yaml

from grader.errors import UsageError
from grader.intake.handin import Handin, Part
from grader.intake.limits import MIB
from grader.intake.tree import File, Node
from grader.submission import Sender

_METADATA_BYTES = 1024 * MIB
# Every value stays text, so that a student number keeps its leading zeros.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_END_MARK = re.compile(rb"^\.\.\.\r?\n", re.MULTILINE)
# Old autograder output is nearly all of the file, and is not needed.
_RESULTS = re.compile(rb"^( +):results:.*\n(?:(?:\1 .*|[ \r]*|')\n)*+", re.MULTILINE)


def gradescope_handins(
    metadata: File, nodes: list[Node], prefix: str
) -> tuple[list[Handin], list[Node]]:
    """The submissions that the metadata lists, and the nodes that are left."""
    where = prefix + metadata.name
    if metadata.size > _METADATA_BYTES:
        raise UsageError(f"{where} is over {_METADATA_BYTES // MIB} MiB. Export it again.")
    by_name = {node.name: node for node in nodes if node is not metadata}
    try:
        records = yaml.load(_RESULTS.sub(b"", _END_MARK.sub(b"", metadata.read())), _LOADER)
        handins = [
            _handin(name, record, by_name.pop(name, None), prefix)
            for name, record in records.items()
        ]
    except (yaml.YAMLError, AttributeError, KeyError, TypeError, ValueError) as error:
        raise UsageError(
            f"{where} is not as Gradescope writes it ({error}). Export the submissions again."
        ) from error
    return handins, list(by_name.values())


def _handin(name: str, record: dict[str, Any], node: Node | None, prefix: str) -> Handin:
    senders = []
    for person in record[":submitters"] or []:
        ids = [str(person[key]) for key in (":email", ":sid") if person.get(key)]
        full_name = str(person.get(":name", ""))
        first = ids[0] if ids else full_name
        senders.append(Sender(id=first, lms="gradescope", name=full_name, aliases=ids[1:]))
    return Handin(
        id=name,
        senders=senders or [Sender(id=name)],
        parts=[Part(node, prefix + name)] if node else [],
        refusal="" if node else f"The export lists {name} but does not hold it.",
        submitted=_time(record[":created_at"]) if record.get(":created_at") else None,
        earlier=[_time(attempt[":created_at"]) for attempt in record.get(":history") or []],
    )


def _time(text: str) -> datetime:
    return datetime.fromisoformat(re.sub(r" (?=[Z+-])", "", text))
