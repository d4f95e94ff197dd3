"""Bishops: the direct style, the continuation style, and an exact method for whole boards."""

from collections.abc import Callable, Iterator

type Square = tuple[int, int]
type Placement = list[Square]
type State = tuple[Placement, list[Square]]
type Goal = Callable[[Placement], bool]


def safe(squares: Placement) -> bool:
    rising = [x - y for x, y in squares]
    falling = [x + y for x, y in squares]
    # Each bishop counts itself once on each of its two diagonals.
    return all(rising.count(x - y) + falling.count(x + y) <= 3 for x, y in squares)


def steps(state: State) -> list[State]:
    placed, remaining = state
    return [
        ([square, *placed], remaining[:index] + remaining[index + 1 :])
        for index, square in enumerate(remaining)
        if safe([square, *placed])
    ]


def search(p: Goal, states: list[State]) -> Placement | None:
    pending = states[::-1]
    while pending:
        state = pending.pop()
        if p(state[0]):
            return state[0]
        pending += reversed(steps(state))
    return None


def solver[T](p: Goal, state: State, s: Callable[[Placement], T], k: Callable[[], T]) -> T:
    placed, remaining = state
    if p(placed):
        return s(placed)
    if not remaining:
        return k()
    square, *later = remaining

    def without_it() -> T:
        return solver(p, (placed, later), s, k)

    if safe([square, *placed]):
        return solver(p, ([square, *placed], later), s, without_it)
    return without_it()


def bishops(n: int, m: int) -> Placement | None:
    fullest = fullest_board(n)
    return fullest[:m] if m <= len(fullest) else None  # taking bishops away keeps a board safe


def mostBishops(n: int) -> int:
    return len(fullest_board(n))


def fullest_board(n: int) -> Placement:
    """Bishops on different colours never meet, so each colour is filled by itself."""
    falling = [
        [(x, total - x) for x in range(1, n + 1) if 1 <= total - x <= n]
        for total in range(2, 2 * n + 1)
    ]
    return fullest_colour(falling[0::2]) + fullest_colour(falling[1::2])


def fullest_colour(falling: list[list[Square]]) -> Placement:
    """Dynamic programming over one colour's falling diagonals, shortest first.

    Each of them crosses every rising diagonal that a shorter one does. So what can still be added
    depends only on how many rising diagonals are taken, and how many of those hold a bishop with
    no partner. The fullest placement is kept for each such pair of numbers.
    """
    best: dict[tuple[int, int], tuple[Placement, set[int]]] = {(0, 0): ([], set())}
    for diagonal in sorted(falling, key=len):
        for placed, lone in list(best.values()):
            for added, still_lone, taken in additions(diagonal, placed, lone):
                kept = best.get((taken, len(still_lone)))
                if kept is None or len(kept[0]) < len(placed) + len(added):
                    best[taken, len(still_lone)] = (placed + added, still_lone)
    return max((placed for placed, _ in best.values()), key=len)


def additions(
    diagonal: list[Square], placed: Placement, lone: set[int]
) -> Iterator[tuple[Placement, set[int], int]]:
    """The three ways to use an empty falling diagonal: a lone bishop, a pair, or a partner."""
    taken = {x - y for x, y in placed}
    free = [(x, y) for x, y in diagonal if x - y not in taken]
    if free:
        yield free[:1], lone | {free[0][0] - free[0][1]}, len(taken) + 1
    if len(free) > 1:
        yield free[:2], lone, len(taken) + 2
    for x, y in diagonal:
        if x - y in lone:
            yield [(x, y)], lone - {x - y}, len(taken)
            break
