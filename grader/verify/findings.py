"""What one problem's trials show, as lines for the terminal."""

from grader.results import FlagKind, Status
from grader.suite import Task
from grader.text import points, printable
from grader.verify.margins import margins
from grader.verify.specimens import Role, Specimen, refile
from grader.verify.trials import Trial


class Findings:
    """Prints as it goes, and keeps count."""

    def __init__(self, *, update: bool) -> None:
        self._update = update
        self.checked = self.mismatches = self.warnings = self.out_of_date = 0

    def warn(self, message: str) -> None:
        self.warnings += 1
        _line("WARNING", message)

    def add_problem(self, task: Task, specimens: list[Specimen], trials: list[Trial]) -> None:
        for specimen in specimens:
            self._add_specimen(specimen, [trial for trial in trials if trial.specimen is specimen])
        for margin in margins(task, trials):
            _line("margin", f"{margin.subject}: {margin.finding}")
            if margin.warning:
                self.warn(f"{task.name} {margin.subject} needs a look: {margin.warning}")

    def _add_specimen(self, specimen: Specimen, trials: list[Trial]) -> None:
        self.checked += 1
        expected = points(specimen.expected)
        missed = [trial for trial in trials if not trial.as_expected]
        steady = len({trial.result.score for trial in trials}) == 1
        can_refile = steady and specimen.role is Role.FILED
        if not missed:
            _line("ok", f"{expected:>5}  {specimen.name}")
        elif can_refile and self._update:
            refile(specimen, earned := missed[0].result.score)
            _line("updated", f"{points(earned):>5}  {specimen.name}, which expected {expected}")
        else:
            self.mismatches += 1
            self.out_of_date += can_refile
            first = missed[0]
            when = "under every seed" if steady else f"under {first.seed}"
            score = points(first.result.score)
            _line("MISMATCH", f"{score:>5}  {specimen.name} should earn {expected} ({when})")
            for detail in [str(specimen.path), *_why(first)]:
                _line("", f"       {detail}")
        if specimen.role is Role.REFERENCE:
            flags = [f for trial in trials for f in trial.flags if f.kind is FlagKind.LOOKUP_TABLE]
            if flags:
                self.warn(f"the reference is flagged: {flags[0].message}")


def _why(trial: Trial) -> list[str]:
    """Each group's score, and the first failure of those that lost points."""
    lines = []
    for group in trial.result.groups:
        lines.append(f"{group.name}: {points(group.score)} of {points(group.max_score)}.")
        if group.reason:
            lines[-1] += f" {group.reason}"
        lines += [
            f"  {case.id}: {case.verdict}: {case.message}"
            for case in trial.result.cases
            if case.id.split("/")[1] == group.name and case.verdict is not Status.PASS
        ][:1]
    return lines


def _line(mark: str, text: str) -> None:
    print(f"  {mark:<9}{printable(text).replace('\n', ' ')}", flush=True)
