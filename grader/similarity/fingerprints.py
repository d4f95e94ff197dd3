"""What is kept of a submission for comparison: its functions, with the names taken out."""

import keyword
from itertools import islice
from zlib import crc32

from msgspec import Struct, msgpack

from grader.similarity.statements import STRING, Statement, statements

MAX_CHARACTERS = 200_000  # of one file
MAX_STATEMENTS = 3_000  # of one submission
MAX_TOKENS = 120  # of one statement
MAX_WEIGHT = 16  # so that no single table or formula decides a match

# Names that mean the same to everyone, and that nobody gives to a variable.
_FIXED = frozenset(keyword.kwlist) | {
    *("range", "len", "abs", "enumerate", "zip", "sorted", "reversed", "all", "any"),
    *("append", "pop", "add", "remove", "join", "deepcopy"),
}
# Free to add or drop, so they would only serve as a disguise.
_FILLER = frozenset(
    {STRING, "pass", "print", "assert", "import", "from", "global", "nonlocal", "@"}
)
_WEIGHTLESS = frozenset('[]{}.:-"')


class Function(Struct, array_like=True, gc=False):
    """One `def` without those nested in it, or a file's top level. Each field is by statement."""

    file: str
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
    functions = []
    room = MAX_STATEMENTS
    # Smallest first, so that a bundled library cannot crowd out the student's own files.
    for file in sorted(sources, key=lambda file: (len(sources[file]), file)):
        if not room:
            break
        code = (s for s in statements(sources[file][:MAX_CHARACTERS]) if s.tokens[0] not in _FILLER)
        kept = list(islice(code, room))
        room -= len(kept)
        functions += [_describe(file, body) for body in _bodies(kept) if body]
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
            del statement.tokens[1:]  # annotations and the order of parameters prove nothing
        enclosing[-1][1].append(statement)
    return bodies


def _describe(file: str, body: list[Statement]) -> Function:
    shapes, links, weights = [], [], []
    previous_hash = 0
    previous_names: dict[str, str] = {}
    for statement in body:
        # Names are numbered in order of appearance: `a[i] = i` is `b[k] = k`, and not `a[i] = j`.
        names: dict[str, str] = {}
        form = []
        weight = 0
        for token in statement.tokens[:MAX_TOKENS]:
            if token == "xrange":
                token = "range"
            elif token not in _FIXED and token.isidentifier():
                token = names.get(token) or names.setdefault(token, f"${len(names)}")
            weight += token not in _WEIGHTLESS and not token.isdigit()
            form.append(token)
        form_hash = crc32(ascii(form).encode())
        carried = "".join([previous_names.get(name, "_") for name in names])
        links.append(crc32(f"{previous_hash} {form_hash} {carried}".encode()))
        shapes.append(chr(form_hash % 0xD800))  # below the surrogates, which cannot be encoded
        weights.append(min(weight, MAX_WEIGHT))
        previous_hash, previous_names = form_hash, names
    return Function(
        file,
        "".join(shapes),
        links,
        bytes(weights),
        [statement.first_line for statement in body],
        [statement.last_line for statement in body],
    )
