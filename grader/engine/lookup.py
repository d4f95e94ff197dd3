"""Telling stored answers from searched ones, by experiment.

Points go only on proof: the answer stays right when the code is denied the steps that any search
needs, or it follows a literal when that literal is changed. Weaker evidence only raises a flag.
"""

import re
from collections.abc import Iterator

from msgspec import Struct

from grader.engine.examiner import Attempt, Examiner
from grader.results import Status
from grader.sandbox.planning import COSTLY_SECONDS
from grader.sandbox.records import Literal, Outcome
from grader.suite import Audit, Plain

_MOST_ALTERATIONS = 60
_SHORTEST_SPELLING = 3
_SUSPICIOUSLY_NEAR = 3  # times the floor
_SHORTEST_ENTRY = 4
_CASES_PER_ENTRY = 2  # a board and its mirror image


class Finding(Struct, frozen=True):
    case_id: str
    evidence: str
    proved: bool


class Auditor:
    """Examines one function's passed cases."""

    def __init__(self, examiner: Examiner, attempts: list[Attempt], yardstick: float) -> None:
        self._examiner = examiner
        self._yardstick = yardstick
        self._functions = examiner.keys(attempts[0].case)
        self._setup_seconds = examiner.setup_seconds(attempts[0].case)
        self._holdings = examiner.session.description.holdings
        # Counting at import time can be too slow to pass, and is still worth a flag.
        slow_setup = [Status.TIMEOUT] if self._setup_seconds > yardstick else []
        self._attempts = [
            (attempt, audit)
            for attempt in attempts
            if (audit := attempt.case.audit)
            and (attempt.passed or (audit.floor and attempt.status in slow_setup))
        ]
        self._alterations_left = _MOST_ALTERATIONS
        self._tables: dict[tuple[str, int], Literal] = {}
        self._findings: dict[str, Finding] = {}

    def findings(self) -> list[Finding]:
        literals = self._examiner.session.literals(self._functions) if self._attempts else []
        for attempt, audit in self._attempts:
            self._follow_spelling(attempt, audit, literals)
        self._follow_tables()
        self._starve(literals)
        self._compare_with_floor()
        self._find_entries(literals)
        return list(self._findings.values())

    def _unproved(self) -> list[tuple[Attempt, Audit]]:
        proved = {case for case, finding in self._findings.items() if finding.proved}
        return [pair for pair in self._attempts if pair[0].case.id not in proved]

    def _record(self, attempt: Attempt, evidence: str, *, proved: bool) -> None:
        self._findings[attempt.case.id] = Finding(attempt.case.id, evidence, proved)

    def _rerun(self, attempt: Attempt, **variant: object) -> Outcome:
        limit = 3 * attempt.cpu_seconds + 5 * self._yardstick + self._setup_seconds
        return self._examiner.session.call(
            self._examiner.invocation(attempt.case), limit, None, **variant
        )

    def _altered(self, attempt: Attempt, literal: Literal, how: str, digit: int = 0) -> Outcome:
        place = {"statement": literal.statement, "number": literal.number}
        return self._rerun(attempt, alter={**place, "how": how, "digit": digit})

    def _needs(self, attempt: Attempt, literal: Literal) -> bool:
        outcome = self._altered(attempt, literal, "remove")
        return not outcome.returned or outcome.value != attempt.reply

    def _follow_spelling(self, attempt: Attempt, audit: Audit, literals: list[Literal]) -> None:
        """Change the last digit of a literal that spells the answer. Does the answer follow?"""
        literals = [literal for literal in literals if literal.items >= audit.items]
        for spelling in _spellings(attempt) if literals else ():
            changed = spelling[:-1] + str((int(spelling[-1]) + 1) % 10)
            for literal in sorted(literals, key=lambda literal: len(literal.digits)):
                at = literal.digits.find(spelling)
                if at < 0 or self._alterations_left <= 0:
                    continue
                self._alterations_left -= 1
                outcome = self._altered(attempt, literal, "bump", at + len(spelling) - 1)
                if changed in _digits(outcome.value) and changed not in _digits(attempt.reply):
                    evidence = f"it is written out at {_place(literal)}, and changes with that text"
                    self._record(attempt, evidence, proved=True)
                    self._tables[literal.statement, literal.number] = literal
                    return

    def _follow_tables(self) -> None:
        """A literal that holds one answer may give others too, as by turning a board sideways."""
        # Without a whole file, even code that goes on to search may fail.
        for literal in (literal for literal in self._tables.values() if literal.line):
            for attempt, _ in self._unproved():
                if self._needs(attempt, literal):
                    evidence = f"it comes from the stored answers at {_place(literal)}"
                    self._record(attempt, evidence, proved=True)

    def _compare_with_floor(self) -> None:
        for attempt, audit in self._unproved():
            floor = audit.floor * self._yardstick
            if attempt.passed and attempt.cpu_seconds < _SUSPICIOUSLY_NEAR * floor:
                proved = attempt.cpu_seconds < floor and not self._holdings.uses_packages
                than = (
                    "less than any search takes"
                    if proved
                    else "less than a search is known to take"
                )
                evidence = f"it took {attempt.cpu_seconds * 1000:.2f} ms, {than}"
                self._record(attempt, evidence, proved=proved)

    def _starve(self, literals: list[Literal]) -> None:
        """Cut every loop and function short. A search fails; a stored answer stays right."""
        code = self._holdings
        constants = sum(code.distinct_constants.get(key, 0) for key in self._functions)
        capacity = max([constants, *(literal.items for literal in literals)])
        elsewhere = code.reads_text or self._setup_seconds > 2 * COSTLY_SECONDS
        for attempt, audit in self._unproved():
            # Most code holds nothing large enough to be the answer, and needs no experiment.
            if not audit.steps or not (audit.floor or elsewhere or capacity >= audit.items):
                continue
            # Cutting only what the function names is quicker, but it may reach a search otherwise.
            survives = self._starved(attempt, audit, everywhere=False)
            if not (outcome := survives and self._starved(attempt, audit, everywhere=True)):
                continue
            evidence = (
                f"it stays right when each loop and function may run only {audit.steps} times"
            )
            # Work done in C or through exec escapes the cut, so there the time must tell as well.
            if audit.floor:
                seconds = min(outcome.call_seconds, outcome.process.cpu_seconds)
                proved = seconds < audit.floor * self._yardstick
                evidence += f", taking {seconds * 1000:.2f} ms"
            else:
                proved = set(code.run_unseen_code).isdisjoint(self._functions)
            self._record(attempt, evidence, proved=proved and not code.uses_packages)

    def _starved(self, attempt: Attempt, audit: Audit, *, everywhere: bool) -> Outcome | None:
        """The outcome, if it is still right."""
        outcome = self._rerun(attempt, starve=audit.steps, everywhere=everywhere)
        right = outcome.returned and self._examiner.judge(attempt.case, outcome.value).passed
        return outcome if right else None

    def _find_entries(self, literals: list[Literal]) -> None:
        """Find literals that are long enough to encode an answer, and decide that answer alone."""
        reordered = []
        for literal in sorted(literals, key=lambda literal: literal.items):
            fits = {
                a.case.id
                for a, t in self._unproved()
                if _SHORTEST_ENTRY <= t.items <= literal.items
            }
            if not fits or self._alterations_left <= 0:
                continue
            self._alterations_left -= 1
            evidence = (
                f"it changes with the literal at {_place(literal)}, which other cases do not use"
            )
            for attempt in self._only_users_of(literal):
                if attempt.case.id not in fits:
                    continue
                outcome = self._altered(attempt, literal, "shift")
                if outcome.failure:
                    self._record(attempt, evidence, proved=False)
                elif outcome.returned:
                    verdict = self._examiner.judge(attempt.case, outcome.value)
                    if verdict.passed and outcome.value != attempt.reply:
                        reordered.append((attempt, evidence))
                    elif not verdict.passed and verdict.answer is not None:
                        self._record(attempt, evidence, proved=True)
        # A search given another order of moves finds another right answer. That proves nothing,
        # unless literals of the same kind have been shown to be stored answers.
        if any(finding.proved for finding in self._findings.values()):
            for attempt, evidence in reordered:
                self._record(attempt, evidence, proved=True)

    def _only_users_of(self, literal: Literal) -> list[Attempt]:
        """The cases that need a literal, or none if cases in general do."""
        users = []
        for attempt, _ in self._attempts:
            users += [attempt] * self._needs(attempt, literal)
            if len(users) > min(_CASES_PER_ENTRY, len(self._attempts) - 2):
                return []
        return users


def _place(literal: Literal) -> str:
    file = literal.statement.rpartition(":")[0]
    return f"{file}, line {literal.line}" if literal.line else file


def _digits(value: Plain) -> str:
    return re.sub("[^0-9]", "", str(value))


def _spellings(attempt: Attempt) -> Iterator[str]:
    answer = attempt.verdict.answer if attempt.verdict else None
    for digits in dict.fromkeys([_digits(attempt.reply), _digits(answer)]):
        if len(digits) >= _SHORTEST_SPELLING:
            yield digits
