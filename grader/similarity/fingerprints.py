"""What is kept of a submission for comparison: its functions, with the names taken out."""

from itertools import islice
from zlib import crc32

from msgspec import Struct, msgpack

from grader.similarity.forms import form_of
from grader.similarity.statements import STRING, Statement, statements

# Of one submission. The rest is not compared.
MAX_CHARACTERS = 300_000
MAX_STATEMENTS = 3_000

# Free to add or drop, so they would only serve as a disguise.
_FILLER = frozenset(
    {STRING, "pass", "print", "assert", "import", "from", "global", "nonlocal", "@"}
)


class Function(Struct, array_like=True, gc=False):
    """One `def` without those nested in it, or a file's top level. Each field is by statement."""

    file: str
    solver: int  # the same for the functions of a file that call one another
    shapes: str  # one character for the statement's form
    links: list[int]  # a hash of this statement and the one before, with their shared names
    weights: bytes  # its names, keywords and operators, counted
    first_lines: list[int]
    last_lines: list[int]


_DECODER = msgpack.Decoder(list[Function])


def fingerprint(sources: dict[str, str]) -> bytes:
    return msgpack.encode(functions_of(sources))


def decode(encoded: bytes) -> list[Function]:
    return _DECODER.decode(encoded)


def functions_of(sources: dict[str, str]) -> list[Function]:
    functions: list[Function] = []
    characters, room = MAX_CHARACTERS, MAX_STATEMENTS
    # Smallest first, so that a bundled library cannot crowd out the student's own files.
    for file in sorted(sources, key=lambda file: (len(sources[file]), file)):
        if not room or not characters:
            break
        text = sources[file][:characters]
        characters -= len(text)
        code = (s for s in statements(text) if s.tokens[0] not in _FILLER)
        kept = list(islice(code, room))
        room -= len(kept)
        bodies = _bodies(kept)
        first = len(functions)
        for body, solver in zip(bodies, _solvers(bodies), strict=True):
            functions.append(_describe(file, first + solver, body))
    return functions


def _bodies(code: list[Statement]) -> list[list[Statement]]:
    bodies: list[list[Statement]] = [[]]
    enclosing = [(-1, bodies[0])]
    for statement in code:
        while statement.indent <= enclosing[-1][0]:
            enclosing.pop()
        if statement.tokens[0] == "def":
            bodies.append([])
            enclosing.append((statement.indent, bodies[-1]))
        enclosing[-1][1].append(statement)
    return [body for body in bodies if body]


def _solvers(bodies: list[list[Statement]]) -> list[int]:
    """Group the functions by who mentions whom. The top level goes with the last of them."""
    defined = {
        name: index
        for index, body in enumerate(bodies)
        if body[0].tokens[0] == "def"
        for name in body[0].tokens[1:2]
    }
    parents = list(range(len(bodies)))

    def root(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    for index, body in enumerate(bodies):
        if body[0].tokens[0] == "def":
            mentioned = [defined[t] for s in body[1:] for t in s.tokens if t in defined]
        else:
            mentioned = [len(bodies) - 1]
        for other in mentioned:
            parents[root(other)] = root(index)
    return [root(index) for index in range(len(bodies))]


def _describe(file: str, solver: int, body: list[Statement]) -> Function:
    shapes, links, weights = [], [], []
    previous_hash = 0
    previous_names: dict[str, str] = {}
    for statement in body:
        # Annotations and the order of parameters prove nothing.
        tokens = ["def"] if statement.tokens[0] == "def" else statement.tokens
        form_hash, weight, names = form_of(tokens)
        carried = "".join([previous_names.get(name, "_") for name in names])
        links.append(crc32(f"{previous_hash} {form_hash} {carried}".encode()))
        shapes.append(chr(form_hash % 0xD800))  # below the surrogates, which cannot be encoded
        weights.append(weight)
        previous_hash, previous_names = form_hash, names
    return Function(
        file,
        solver,
        "".join(shapes),
        links,
        bytes(weights),
        [statement.first_line for statement in body],
        [statement.last_line for statement in body],
    )
