"""Reading which case to replay from the command line."""

import ast

import msgspec

from grader.errors import UsageError
from grader.suite import Case, Plain, Task
from grader.text import brief

_LONGEST_ARGUMENTS = 100_000


def chosen_case(task: Task, name: str, function: str | None, arguments: str | None) -> Case:
    """A case that the task lacks has no id, and no truth by which to judge it."""
    cases = [case for group in task.groups for case in group.cases]
    if function is None or "/" in name:
        for case in cases:
            if case.id == name and function is None:
                return case
        ids = "".join(f"\n  {case.id}" for case in cases)
        raise UsageError(f"name a function and its arguments, or just one of these cases:{ids}")
    contract_names = {own: contract for contract, own in task.functions.items()}
    if function not in contract_names:
        choices = ", ".join(contract_names)
        raise UsageError(f"{task.name} has no function `{function}`. Choose from: {choices}.")
    function = contract_names[function]
    alike = [case for case in cases if case.function == function]
    if not alike:
        driven = ", ".join(sorted({task.functions[case.function] for case in cases}))
        raise UsageError(f"no case starts at `{task.functions[function]}`. Choose from: {driven}.")
    args = _read_arguments(arguments or "")
    if args is None or all(len(args) != len(case.args) for case in alike):
        example = brief(alike[0].args)
        raise UsageError(f'give the arguments as one list in double quotes, such as "{example}".')
    own = Case(id="", function=function, args=args)
    return next((case for case in alike if case.args == args), own)


def _read_arguments(text: str) -> list[Plain] | None:
    try:
        # Through JSON, as a suite's arguments go: a tuple becomes a list.
        value = msgspec.json.encode(ast.literal_eval(text[:_LONGEST_ARGUMENTS].strip()))
    except ValueError, SyntaxError, TypeError, RecursionError, MemoryError, OverflowError:
        return None
    args = msgspec.json.decode(value)
    return args if isinstance(args, list) else None
