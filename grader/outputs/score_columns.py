"""The class's scores, a column at a time."""

from grader.results import Gradebook


def score_columns(book: Gradebook) -> list[tuple[str, float, list[float]]]:
    """The title, maximum and scores of the total, then of each problem, for graded work."""
    graded = [each for each in book.submissions if each.score is not None]
    most = sum(info.max_score for info in book.problems.values())
    columns = [("Total", most, [each.score or 0 for each in graded])]
    for name, info in book.problems.items():
        scores = [each.problems[name].score for each in graded if name in each.problems]
        columns.append((info.title, info.max_score, scores))
    return [column for column in columns if column[2]]
