"""Finished submissions on disk, so that a regrade or a resumed run does only what is left."""

import re
from pathlib import Path

import msgspec
from msgspec import Struct

from grader.digests import digest, grader_digest
from grader.files import replace_file
from grader.results import SubmissionResult
from grader.submission import Submission
from grader.suite import Suite

_ENTRY = re.compile(r"([0-9a-f]{32})-[0-9a-f]{32}")


class Marked(Struct, frozen=True, kw_only=True):
    result: SubmissionResult
    confinement: str
    yardstick_seconds: float
    fingerprint: bytes = b""

    def encode(self) -> bytes:
        return msgspec.msgpack.encode(self)

    @staticmethod
    def decode(data: bytes) -> Marked:
        return msgspec.msgpack.decode(data, type=Marked)


class Cache:
    def __init__(self, folder: Path, suite: Suite, isolation: str) -> None:
        self._folder = folder
        puzzles = [Path(t.module).read_bytes() for t in suite.tasks if t.module.endswith(".py")]
        self._context = digest(grader_digest(), suite, puzzles, isolation)

    def key(self, submission: Submission) -> str:
        return f"{digest(sorted(submission.files.items()), submission.refusal)}-{self._context}"

    def get(self, key: str) -> Marked | None:
        try:
            return Marked.decode((self._folder / key).read_bytes())
        except FileNotFoundError, msgspec.DecodeError:
            return None

    def put(self, key: str, marked: Marked) -> None:
        if marked.result.score is not None:  # what went ungraded deserves another try
            replace_file(self._folder / key, marked.encode())

    def keep_only(self, keys: list[str]) -> None:
        """Forget work that is gone. Other suites' results for present work stay, as for --only."""
        present = {key.partition("-")[0] for key in keys}
        for path in self._folder.glob("*-*"):
            if (entry := _ENTRY.fullmatch(path.name)) and entry[1] not in present:
                path.unlink()
