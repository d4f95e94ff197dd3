"""A group's result as text. The terminal, pytest, JUnit, GitHub and the bundles all show this."""

from collections.abc import Callable

from grader.outputs import terminal_picture
from grader.outputs.html.sections import NOT_RUN, GroupSection
from grader.outputs.replay_command import replay_command
from grader.outputs.terminal_text import Row, indented, row, rows
from grader.outputs.wording import counted, ratio
from grader.picture import Picture
from grader.results import CaseInfo, CaseResult, FlagKind, Gradebook, SubmissionResult
from grader.text import brief, points

type Replay = Callable[[str, CaseInfo], str]  # from a case's id and input to a command

_MOST_PRINTED_LINES = 8
_MOST_FRAMES = 3
_WIDEST = 160
_NOT_GRADED = (FlagKind.UNGRADED, FlagKind.UNUSABLE)


def kit_replay(_id: str, case: CaseInfo) -> str:
    return replay_command(case)


def out_of(score: float, most: float) -> str:
    return f"{points(score)} / {points(most)}"


def why_ungraded(submission: SubmissionResult) -> str:
    return " ".join(flag.message for flag in submission.flags if flag.kind in _NOT_GRADED)


def headline(group: GroupSection) -> str:
    """The measured speed and the next tier, or why points were withheld."""
    result = group.result
    if result.speed and result.speed.speedup and group.next_tier:
        return f"{ratio(result.speed.speedup)} the speed of {group.info.against}. {group.next_tier}"
    return f"{result.reason} {group.next_tier}".strip()


def notes(submission: SubmissionResult) -> list[str]:
    return [
        note.message
        if note.message.startswith(note.file)
        else f"{note.file}{f':{note.line}' if note.line else ''}: {note.message}"
        for note in submission.notes
    ]


def picture_rows(picture: Picture, message: str) -> list[Row]:
    caption = [] if picture.caption == message else [row(picture.caption, "dim")]
    return [row(), *indented([*terminal_picture.draw(picture), *caption]), row()]


class Feedback:
    def __init__(
        self, book: Gradebook, submission: SubmissionResult, replay: Replay = kit_replay
    ) -> None:
        self._cases = book.cases
        self._sources = submission.sources
        self._replay = replay

    def name(self, case: CaseResult) -> str:
        info = self._cases[case.id]
        # Longer arguments may be raw material for the driver, and not what the function gets.
        if all(isinstance(value, int) for value in info.args):
            return f"{info.function}({brief(info.args)[1:-1]})"
        return info.label or case.id

    def group(self, group: GroupSection) -> list[Row]:
        """The headline, the first mistake in full, and the names of the other failures."""
        lines = rows(headline(group) or f"{counted(len(group.passes), 'case')} passed.")
        if (case := group.mistake) and case.message != group.result.reason:
            lines += [row(), *self.failure(case)]
        if others := [self.name(other) for other in group.failures if other is not case]:
            lines += [row(), row(f"{'Also failed' if case else 'Failed'}: {'; '.join(others)}")]
        return lines

    def failure(self, case: CaseResult) -> list[Row]:
        ran = case.verdict not in NOT_RUN
        lines = [row(self.name(case), "bold")] if ran else []
        lines += rows(case.message)
        for frame in case.trace[-_MOST_FRAMES:]:
            source = self._sources.get(frame.file, "").split("\n")[frame.line - 1 : frame.line]
            code = "".join(source).strip()[:_WIDEST]
            lines.append([(f"  {frame.file}:{frame.line}  ", "dim"), (code, "")])
        if case.picture:
            lines += picture_rows(case.picture, case.message)
        if printed := case.output.splitlines():
            shown = [row(line[:_WIDEST]) for line in printed[:_MOST_PRINTED_LINES]]
            more = [row("...")] if len(printed) > len(shown) else []
            lines += [row("It printed:", "dim"), *indented(shown + more, "  | ")]
        if ran and case.cause != "syntax error":
            lines.append(row("Run this case alone, where print and a debugger work:", "dim"))
            lines.append([("  ", ""), (self._replay(case.id, self._cases[case.id]), "bold")])
        return lines
