"""One request, in a process of its own: load the student's code, call it, and write the reply."""

import os
import random
import sys
from time import process_time
from types import CodeType, SimpleNamespace

from grader.sandbox.inside import Message, literals, plain, rationing, traps
from grader.sandbox.inside.failures import describe_failure
from grader.sandbox.inside.modules import Modules
from grader.sandbox.inside.program import Program
from grader.sandbox.inside.statements import Statement
from grader.sandbox.inside.surroundings import OUTPUT, PRINTED
from grader.sandbox.inside.survey import Survey

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

type Functions = dict[str, Callable[..., Any]]
type Driver = Callable[[Functions, Any], object]

# Bound now, since student code may replace what `os` holds.
_write, exit_now = os.write, os._exit
_MOST_DESCRIBED_ITEMS = 200_000


class _NotCalled(BaseException):
    """Ends a dry run of a driver at the point where student code would start."""


class BadSignature(Exception):
    def __init__(self, message: str, name: str) -> None:
        super().__init__(message)
        self.name = name


def load_functions(program: Program, request: Message, modules: Modules | None = None) -> Functions:
    """Run the top-level statements that the survey kept and that these functions may need."""
    skip, script = request["skip"], request["script"]

    def execute(statement: Statement, namespace: dict[str, Any]) -> None:
        try:
            if statement.id not in skip and (script or not statement.in_main):
                exec(statement.code, namespace)
        except BaseException:
            pass  # as it did in the survey, or because it leaned on one that was left out

    def stop(_name: str) -> None:
        raise traps.PassOver

    modules = modules or Modules(program)
    modules.execute = execute
    definitions = {key: program.definitions[key] for key in request["functions"].values()}
    if script:
        traps.set_traps(program, stop)
    spaces = {key: vars(modules.load_file(found.file.path)) for key, found in definitions.items()}
    if script:
        traps.clear_traps()
    if getattr(sys.stdout, "closed", False):  # a demo sent its output to a file
        sys.stdout = PRINTED
    if tracing := sys.modules.get("_tracemalloc"):  # a demo's measuring would slow every case
        tracing.stop()
    _flush()
    functions = {}
    for drivers_name, key in request["functions"].items():
        if (name := definitions[key].name) not in spaces[key]:
            raise NameError(f"name {name!r} is not defined", name=name)
        functions[drivers_name] = _checked(key, spaces[key][name])
    return functions


def load_driver(code: CodeType) -> Driver:
    namespace: dict[str, Any] = {"__name__": "driver"}
    exec(code, namespace)
    driver: Driver = namespace["drive"]
    return driver


def drive(driver: Driver | None, functions: Functions, request: Message) -> object:
    if driver is None:
        return functions[request["function"]](*request["args"])
    return driver(functions, SimpleNamespace(function=request["function"], args=request["args"]))


def _checked(key: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """Tells a function that refuses its arguments from a TypeError inside it."""

    def call(*args: object) -> object:
        try:
            return function(*args)
        except TypeError as error:
            if error.__traceback__ and error.__traceback__.tb_next is None:
                raise BadSignature(str(error), key) from None
            raise

    call.__wrapped__ = function  # type: ignore[attr-defined]
    return call


def _not_called(*_args: object) -> NoReturn:
    raise _NotCalled


class Caller:
    """Answers the requests about one submission. Each `answer` needs a process of its own."""

    def __init__(self, program: Program, reply_fd: int) -> None:
        self._program = program
        self._reply_fd = reply_fd
        self._output_bytes = program.setup["output_bytes"]
        self._drivers = {name: load_driver(code) for name, code in program.setup["drivers"].items()}
        self._modules = Modules(program)
        self._modules.load_inert_files()
        self._ready = {
            key: _checked(key, vars(module)[found.name])
            for key, found in program.definitions.items()
            if (module := self._modules.loaded.get(found.file.path)) and found.name in vars(module)
        }
        random.seed(0)  # so that a solver which shuffles gets the same grade every time

    def describe(self) -> None:
        """This runs no student code."""
        unloaded = self._program.files.keys() - self._modules.loaded.keys()
        more = {"needs_survey": bool(unloaded), "holdings": literals.holdings(self._program)}
        reply = plain.encode(self._program.describe() | more, _MOST_DESCRIBED_ITEMS)
        _write(self._reply_fd, reply.encode())

    def answer(self, request: Message) -> None:
        if request["op"] == "describe":
            self.describe()
        elif request["op"] == "survey":
            modules = Modules(self._program) if request["script"] else self._modules
            Survey(self._program, modules, request, self._send).run()
        else:
            reply = self._call(request)
            _flush()
            _write(self._reply_fd, reply.encode())

    def _send(self, event: object) -> None:
        _write(self._reply_fd, plain.encode(event).encode() + b"\n")

    def _call(self, request: Message) -> str:
        try:
            functions = self._functions(request)
            OUTPUT.room = self._output_bytes
            started = process_time()
            value = drive(self._drivers.get(request["driver"]), functions, request)
            microseconds = int((process_time() - started) * 1e6)
            return f'{{"call_seconds":{microseconds}e-6,"value":{plain.encode(value)}}}'
        except _NotCalled:
            return "{}"
        except MemoryError:
            return '{"failure":{"type":"MemoryError"}}'
        except BaseException as error:
            return plain.encode({"failure": describe_failure(error, self._program.root)})

    def _functions(self, request: Message) -> Functions:
        program, keys = self._program, request["functions"]
        if "dry" in request:
            return dict.fromkeys(keys, _not_called)
        if "alter" in request:
            literals.alter(program, request["alter"])
            return load_functions(program, request)
        if "starve" in request:
            serving = set[Statement]().union(*(program.reach.serving[key] for key in keys.values()))
            starved = program.reach.statements if request["everywhere"] else serving
            rations = rationing.Rations(starved, request["starve"])
            functions = load_functions(program, request)
            rations.begin()
            return functions
        if request["script"]:
            return load_functions(program, request)
        try:
            return {name: self._ready[key] for name, key in keys.items()}
        except KeyError:
            return load_functions(program, request, self._modules)


def _flush() -> None:
    try:  # noqa: SIM105  (this is on the path of every case)
        PRINTED.flush()
    except ValueError, OSError:  # the student may have closed it
        pass
