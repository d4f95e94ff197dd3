"""Arranges one submission's results as its page shows them, and picks what to fix next."""

from collections import defaultdict

from msgspec import Struct

from grader.outputs.html.speed import Bar, next_tier, speed_bars
from grader.results import (
    CaseResult,
    Gradebook,
    GroupInfo,
    GroupResult,
    ProblemResult,
    Status,
    SubmissionResult,
)

NOT_RUN = (Status.MISSING, Status.SKIPPED)


class GroupSection(Struct, frozen=True, kw_only=True):
    info: GroupInfo
    result: GroupResult
    failures: list[CaseResult]  # smallest first, which is the order that they ran in
    passes: list[CaseResult]
    not_run: dict[str, list[CaseResult]]  # by message, so one missing function is one line
    bars: list[Bar]
    next_tier: str

    @property
    def lost(self) -> float:
        return self.result.max_score - self.result.score

    @property
    def mistake(self) -> CaseResult | None:
        """The first case to mend. Being slow on a timed case is not a mistake."""
        for case in self.failures:
            if not (self.info.tiers and case.verdict is Status.TIMEOUT):
                return case
        unrun = (cases[0] for cases in self.not_run.values())
        return next((case for case in unrun if case.verdict is Status.MISSING), None)

    @property
    def state(self) -> str:
        if self.lost <= 0 and (self.result.max_score or not (self.failures or self.not_run)):
            return "full"
        return "part" if self.result.score else "zero"


class ProblemSection(Struct, frozen=True, kw_only=True):
    number: int
    title: str
    result: ProblemResult
    groups: list[GroupSection]

    @property
    def only_reason(self) -> str:
        """Where nothing ran, and every group would say the same."""
        reasons = {group.result.reason for group in self.groups}
        ran = any(group.failures or group.passes for group in self.groups)
        return reasons.pop() if len(reasons) == 1 and not ran else ""


class Advice(Struct, frozen=True):
    problem: ProblemSection
    group: GroupSection
    case: CaseResult | None


def problem_sections(book: Gradebook, submission: SubmissionResult) -> list[ProblemSection]:
    sections = []
    for number, (name, result) in enumerate(submission.problems.items(), 1):
        info = book.problems[name]
        cases = defaultdict(list)
        for case in result.cases:
            cases[book.cases[case.id].group].append(case)
        groups = [_group(info.groups[each.name], each, cases[each.name]) for each in result.groups]
        sections.append(
            ProblemSection(number=number, title=info.title, result=result, groups=groups)
        )
    return sections


def _group(info: GroupInfo, result: GroupResult, cases: list[CaseResult]) -> GroupSection:
    failures, passes = [], []
    not_run: dict[str, list[CaseResult]] = {}
    for case in cases:
        if case.verdict is Status.PASS:
            passes.append(case)
        elif case.verdict in NOT_RUN:
            not_run.setdefault(case.message, []).append(case)
        else:
            failures.append(case)
    timed_out = any(case.verdict is Status.TIMEOUT for case in failures)
    return GroupSection(
        info=info,
        result=result,
        failures=failures,
        passes=passes,
        not_run=not_run,
        bars=speed_bars(info, result.speed, timed_out) if result.speed else [],
        next_tier=next_tier(info, result.speed, result.score) if result.speed else "",
    )


def what_next(problems: list[ProblemSection]) -> Advice | None:
    """Mend what is begun, then begin the rest, then speed up; each time where most points wait."""
    choices = []
    for problem in problems:
        lost = problem.result.max_score - problem.result.score
        faulty = (group for group in problem.groups if group.mistake)
        # A function that runs and fails comes before one that is not written yet.
        broken = min(faulty, key=lambda group: not group.failures, default=None)
        group = broken or next((group for group in problem.groups if group.lost > 0), None)
        if group and lost > 0:
            stage = 1 if not problem.result.attempted else 0 if broken else 2
            choices.append(((stage, -lost), Advice(problem, group, group.mistake)))
    return min(choices, key=lambda choice: choice[0])[1] if choices else None
