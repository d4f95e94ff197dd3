"""The command that replays a case. It carries the input, since the kit lacks the staff's cases."""

from grader.results import CaseInfo

KIT_COMMAND = "python grade.py"


def replay_command(case: CaseInfo, program: str = KIT_COMMAND) -> str:
    # A Python literal in double quotes reads the same in sh, cmd and PowerShell.
    return f'{program} replay {case.problem} {case.function} "{case.args!r}"'
