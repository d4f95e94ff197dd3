from math import cos, sin, tau

from grader.picture import Ground, Line, Mark, Picture, Tone
from grader.problems import Problem, Verdict, describe, is_whole, no_solution


def judge(case, reply):
    n, edges, k = case.args
    if no_solution(reply):
        if case.truth:
            return Verdict(cause="misses a colouring", message=f"{k} colours are enough here.")
        return Verdict()
    shaped = isinstance(reply, list) and len(reply) == n
    if not (shaped and all(is_whole(colour) and 0 <= colour < k for colour in reply)):
        message = f"You returned {describe(reply)}, not a list of {n} colours from 0 to {k - 1}."
        return Verdict(cause="not a colouring", message=message)
    for a, b in edges:
        if reply[a] == reply[b]:
            message = f"Vertices {a} and {b} are joined, and both have colour {reply[a]}."
            return Verdict(cause="neighbours match", message=message, witness=[a, b], answer=reply)
    return Verdict(answer=reply)


def picture(case, verdict):
    n, edges, _ = case.args
    at = [(3 - 3 * cos(tau * v / n), 3 + 3 * sin(tau * v / n)) for v in range(n)]
    marks = [Mark(at[v], str(colour)) for v, colour in enumerate(verdict.answer or "?" * n)]
    tones = [Tone.FAULT if edge == verdict.witness else Tone.GUIDE for edge in edges]
    lines = [Line([at[a], at[b]], tone) for (a, b), tone in zip(edges, tones, strict=True)]
    caption = "Each vertex shows its colour. Vertex 0 is at the top, and the rest run clockwise."
    return Picture(rows=7, cols=7, ground=Ground.NONE, caption=caption, marks=marks, lines=lines)


PROBLEM = Problem(
    title="Graph colouring",
    functions={"colourGraph": ("n", "edges", "k")},
    judge=judge,
    picture=picture,
)
