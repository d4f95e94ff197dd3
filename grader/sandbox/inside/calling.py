"""One request, in a process of its own: load the student's code, call it, and write the reply."""

import contextlib
import functools
import os
import random
from collections.abc import Callable
from time import process_time
from types import SimpleNamespace
from typing import Any, NoReturn

from grader.sandbox.inside import Message, plain, tampering
from grader.sandbox.inside.failures import describe_failure
from grader.sandbox.inside.modules import Modules
from grader.sandbox.inside.program import Program
from grader.sandbox.inside.statements import Statement
from grader.sandbox.inside.surroundings import OUTPUT, PRINTED
from grader.sandbox.inside.survey import Survey

type Functions = dict[str, Callable[..., Any]]

# Bound now, since student code may replace what `os` holds.
_write, exit_now = os.write, os._exit
_MOST_DESCRIBED_ITEMS = 200_000


class _NotCalled(BaseException):
    """Ends a dry run of a driver at the point where student code would start."""


class BadSignature(Exception):
    """Its text is the number of arguments that the function refused."""


def load_functions(program: Program, request: Message) -> Functions:
    """Run the top-level statements that the survey kept and that these functions may need."""
    keys, skip = request["functions"], request["skip"]

    def execute(statement: Statement, namespace: dict[str, Any]) -> None:
        if statement.id in skip:
            return
        # It ran in the survey. If it fails now, it leaned on a statement that was passed over.
        try:  # noqa: SIM105  (this is the hot path of every case)
            exec(statement.code, namespace)
        except Exception:
            pass

    modules = Modules(program, execute)
    functions = {}
    for key in keys:
        file, name, _ = program.definitions[key]
        namespace = vars(modules.load_file(file.path))
        if name not in namespace:
            raise NameError(f"name {name!r} is not defined", name=name)
        functions[_short(key)] = namespace[name]
    return functions


def _short(key: str) -> str:
    """A driver knows the function "knights.knightsTour" as "knightsTour"."""
    return key.rpartition(".")[2]


def drive(driver: Any, functions: Functions, request: Message) -> object:
    """`driver` is the compiled source of a problem's `drive`, or None for a plain call."""
    if driver is None:
        return functions[request["function"]](*request["args"])
    namespace: dict[str, Any] = {"__name__": "driver"}
    exec(driver, namespace)
    call = SimpleNamespace(function=request["function"], args=request["args"])
    return namespace["drive"](functions, call)


def _checked(key: str, function: Callable[..., Any], *args: object) -> object:
    try:
        return function(*args)
    except TypeError as error:
        if error.__traceback__ and error.__traceback__.tb_next is None:
            refusal = BadSignature(str(error))
            refusal.name = key  # type: ignore[attr-defined]
            raise refusal from None
        raise


def _not_called(*_args: object) -> NoReturn:
    raise _NotCalled


def _call(program: Program, request: Message) -> str:
    rations = None
    try:
        if change := request.get("alter"):
            tampering.alter(program, change)
        if steps := request.get("starve"):
            rations = tampering.Rations(program, request["functions"], steps)
        if "random" in program.outside_imports:
            random.seed(0)  # so that a solver which shuffles gets the same grade every time
        if request.get("dry"):
            functions: Functions = dict.fromkeys(map(_short, request["functions"]), _not_called)
        else:
            loaded = load_functions(program, request)
            functions = {key: functools.partial(_checked, key, f) for key, f in loaded.items()}
        _flush()
        OUTPUT.room = program.setup["output_bytes"]
        if rations:
            rations.begin()
        started = process_time()
        value = drive(program.setup["drivers"].get(request["driver"]), functions, request)
        seconds = process_time() - started
        return f'{{"call_seconds":{seconds:.6f},"value":{plain.encode(value)}}}'
    except _NotCalled:
        return "{}"
    except MemoryError:
        return '{"failure":{"type":"MemoryError"}}'
    except BaseException as error:
        return plain.encode({"failure": describe_failure(error, program.root)})


def _flush() -> None:
    with contextlib.suppress(ValueError, OSError):  # the student may have closed it
        PRINTED.flush()


def answer_statically(program: Program, request: Message) -> bytes:
    """For the requests that run no student code, and so need no process of their own."""
    listing = request["op"] == "literals"
    reply = tampering.list_literals(program, request) if listing else program.describe()
    return plain.encode(reply, _MOST_DESCRIBED_ITEMS).encode()


def answer(program: Program, request: Message, reply_fd: int) -> None:
    if request["op"] == "survey":

        def send(event: object) -> None:
            _write(reply_fd, plain.encode(event).encode() + b"\n")

        Survey(program, request, send).run()
    elif request["op"] == "call":
        reply = _call(program, request)
        _flush()
        _write(reply_fd, reply.encode())
