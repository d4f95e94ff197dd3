"""JUnit XML: a suite for each submission, and a test for each group of cases."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from grader.outputs.html.sections import problem_sections
from grader.outputs.terminal_feedback import Feedback, Replay, kit_replay, out_of, why_ungraded
from grader.outputs.terminal_text import plain_text
from grader.results import Gradebook, SubmissionResult
from grader.text import printable

_COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


def render_junit(book: Gradebook, replay: Replay = kit_replay) -> bytes:
    root = Element("testsuites", name=book.title)
    root.extend([_suite(book, submission, replay) for submission in book.submissions])
    _count(root)
    # Done once here, so nothing can forget it: XML has no way to write most control characters.
    for element in root.iter():
        element.text = element.text and printable(element.text)
        element.attrib = {key: printable(value) for key, value in element.items()}
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True))


def _suite(book: Gradebook, submission: SubmissionResult, replay: Replay) -> Element:
    suite = Element("testsuite", name=submission.id)
    if submission.score is None:
        test = SubElement(suite, "testcase", classname=submission.id, name="grading", time="0")
        _outcome(test, "error", why_ungraded(submission))
    feedback = Feedback(book, submission, replay)
    for name, problem in zip(submission.problems, problem_sections(book, submission), strict=True):
        for group in problem.groups:
            result = group.result
            seconds = sum(case.cpu_seconds for case in group.passes + group.failures)
            # Points stay out of the name, by which CI servers follow a test from run to run.
            test = SubElement(
                suite,
                "testcase",
                classname=f"{submission.id}.{name}",
                name=f"{result.name}: {group.info.label}",
                time=f"{seconds:.3f}",
            )
            if not problem.result.attempted:
                _outcome(test, "skipped", "Not started.")
            elif group.state != "full":
                _outcome(test, "failure", plain_text(feedback.group(group)))
            SubElement(
                test, "system-out"
            ).text = f"Points: {out_of(result.score, result.max_score)}"
    _count(suite)
    return suite


def _outcome(test: Element, tag: str, text: str) -> None:
    """Some servers read the attribute, and GitLab reads the text."""
    SubElement(test, tag, message=text.partition("\n")[0]).text = text


def _count(element: Element) -> None:
    for key, tag in _COUNTED.items():
        element.set(key, str(len(list(element.iter(tag)))))
    seconds = sum(float(test.attrib["time"]) for test in element.iter("testcase"))
    element.set("time", f"{seconds:.3f}")
