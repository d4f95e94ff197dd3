"""Whatever a process sends back, the grader gets a record and never an exception."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from grader.engine import hints
from grader.sandbox.inside import plain
from grader.sandbox.records import Ending, Finished
from grader.sandbox.replies import read_outcome, read_steps

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)


def nested(leaves, keys):
    return st.recursive(
        leaves, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys, inner, max_size=4)
    )


KEYS = st.sampled_from(["value", "failure", "type", "message", "name", "frames", "event", "line"])
ANY_JSON = nested(st.none() | st.booleans() | st.integers() | st.floats() | st.text() | KEYS, KEYS)
FRAMES = st.lists(st.tuples(st.sampled_from(["a.py", "b"]), st.integers(), st.text()), max_size=3)
FAILURES = st.fixed_dictionaries({"type": st.text(), "message": st.text(), "frames": FRAMES})
REPLIES = st.binary() | (ANY_JSON | FAILURES.map(lambda f: {"failure": f})).map(
    lambda value: json.dumps(value).encode()
)


def outcome_of(reply):
    return read_outcome(Finished(ending=Ending.EXITED, reply=reply))


@seeded
@given(REPLIES, st.integers(0, 200))
def test_any_reply_whole_or_cut_gives_an_outcome(reply, length):
    for data in (reply, reply[:length]):
        outcome = outcome_of(data)
        assert not (outcome.returned and outcome.failure)
        if outcome.failure:
            assert hints.exception(outcome.failure, {"a.py": "x\ny"})[1]
        assert all(isinstance(step.event, str) for step in read_steps(data))


@seeded
@given(nested(st.none() | st.booleans() | st.integers(-(2**63), 2**63 - 1) | st.text(), st.text()))
def test_plain_data_crosses_unchanged(value):
    outcome = outcome_of(f'{{"value":{plain.encode(value)}}}'.encode())
    assert outcome.returned
    assert outcome.value == value


def test_no_reply_is_no_answer():
    for reply in (b"", b"{}", b"null", b'{"call_seconds":1}', b"[" * 10**6):
        assert not outcome_of(reply).returned


def test_a_reply_from_a_process_that_broke_a_limit_does_not_count():
    assert not read_outcome(Finished(ending=Ending.CPU, reply=b'{"value":1}')).returned
