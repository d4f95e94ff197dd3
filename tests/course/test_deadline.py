from datetime import date, datetime

import pytest

from grader.course.times import parse_time
from grader.errors import UsageError
from tests.intake.downloads import gradescope_record, zipped

FULL, HALF = "scores 4 6", "scores 2 3"
DUE = "--due=2027-01-15 22:00"


def attempt(user, time):
    return f"HW_{user}_attempt_2027-01-{time}_a.py"


@pytest.mark.parametrize(
    ("time", "options", "total"),
    [
        ("15-22-00-00", ["--penalty=100%"], 10),
        ("15-22-00-01", ["--penalty=100%"], 0),
        ("15-22-15-00", ["--penalty=100%", "--grace=15 minutes"], 10),
        ("15-22-15-01", ["--penalty=10% per day", "--grace=15m"], 9),
        ("16-22-00-00", ["--penalty=10%/day"], 9),
        ("16-22-00-01", ["--penalty=10% per day"], 8),
        ("30-22-00-00", ["--penalty=10% per day"], 0),
        ("16-00-30-00", ["--penalty=0,5 points per hour"], 8.5),
        ("20-00-00-00", ["--penalty=20 points"], 0),
    ],
)
def test_penalty(run, time, options, total):
    outcome = run({attempt("ada", time): FULL}, DUE, *options)
    assert outcome.totals == {"ada": total}
    assert bool(outcome.flagged("late")) == (total < 10)
    assert outcome.book.submissions[0].score == 10


def test_a_penalty_without_a_deadline_is_mentioned(run, capsys):
    assert run({attempt("ada", "17-01-00-00"): FULL}, "--penalty=100%").totals == {"ada": 10}
    assert "no deadline" in capsys.readouterr().err


def test_without_a_penalty_late_work_is_only_flagged(run):
    outcome = run({attempt("ada", "17-01-00-00"): FULL}, DUE)
    assert outcome.totals == {"ada": 10}
    assert "1 day 3 hours late. No points were taken off." in outcome.flagged("late")["ada"]


@pytest.mark.parametrize("due", [date(2027, 1, 15), "15 Jan 2027", "2027-01-15 23:59"])
def test_a_day_ends_at_midnight(run, due):
    files = {attempt("ada", "15-23-59-59"): FULL, attempt("bob", "16-00-00-00"): FULL}
    assert list(run(files, course={"due": due}).flagged("late")) == ["bob"]


def test_the_latest_attempt_on_time_counts(run):
    times = {"14-10-00-00": "scores 1 1", "15-10-00-00": HALF, "16-10-00-00": FULL}
    files = {attempt(user, time): text for user in ("ada", "bob") for time, text in times.items()}
    files["HW_ada_attempt_2027-01-15-11-00-00.txt"] = "a receipt without files"
    outcome = run(files, DUE, course={"extensions": {"bob": "1 day"}})
    assert outcome.totals == {"ada": 5, "bob": 10}
    assert outcome.unused["ada attempt 4"] == "a late attempt; ada attempt 2 counts"
    assert not outcome.flagged("late")


def test_an_extension_is_one_students_own(run):
    roster = "id,submitted,extension\nada,2027-01-16 09:00,2027-01-16\nbob,,\n"
    outcome = run({"ada.py": f"# group: bob\n{FULL}"}, DUE, "--penalty=2 points", roster=roster)
    assert outcome.totals == {"ada": 10, "bob": 8}


def test_canvas_marker_counts_as_one_period_unless_there_is_an_extension(run):
    files = {"a_LATE_401_1_a.py": FULL, "b_LATE_402_2_a.py": FULL, "c_403_3_a.py": FULL}
    outcome = run(files, DUE, "--penalty=10% per day", course={"extensions": {402: "2 days"}})
    assert outcome.totals == {"401": 9, "402": 10, "403": 10}
    assert list(outcome.flagged("late")) == ["a_401", "b_402"]


def gradescope(time, history=()):
    record = gradescope_record(1, [("Ada", "1", "ada@uni.edu")], time, history)
    return {"submission_metadata.yml": record, "submission_1/a.py": FULL}


@pytest.mark.parametrize(
    "options",
    [
        ["--due=2027-07-15 22:00", "--timezone=America/New_York"],
        ["--due=2027-07-15 22:00 America/New_York"],
        ["--due=2027-07-15T22:00-04:00"],
        ["--due=15 July 2027 10pm UTC-4"],
    ],
)
def test_time_zones(run, options):
    assert not run(gradescope("2027-07-16 01:59:59"), *options).flagged("late")
    late = run(gradescope("2027-07-16 02:30:00", ["2027-07-15 12:00:00"]), *options).flagged("late")
    assert "30 minutes late" in late["submission_1"]
    assert "An earlier attempt was on time" in late["submission_1"]


def test_this_machines_zone_is_never_assumed(run):
    with pytest.raises(UsageError, match="Add --timezone"):
        run(gradescope("2027-01-15 12:00:00"), DUE)


@pytest.mark.parametrize(("other", "total"), [("1/14/2027", 10), ("14.01.2027", 0)])
def test_the_rest_of_a_column_settles_day_and_month(run, other, total):
    roster = f"id,submitted\nada,01/02/2027 09:00\nbob,{other}\n"
    assert run({"ada.py": FULL}, DUE, "--penalty=100%", roster=roster).totals["ada"] == total


def test_work_without_a_time_is_flagged_and_not_charged(run):
    roster = "id,submitted\nada,2027-01-15 09:00\nbob,\n"
    outcome = run({"ada.py": FULL, "bob.py": FULL}, DUE, "--penalty=100%", roster=roster)
    assert outcome.totals == {"ada": 10, "bob": 10}
    assert list(outcome.flagged("late")) == ["bob"]


@pytest.mark.parametrize(
    ("options", "course", "message"),
    [
        ([DUE], {}, "nothing says when the work was handed in"),
        (["--due=01/02/2027 10:00"], {}, "could be 2 January or 1 February"),
        (["--due=wed 9-nov at 10pm"], {}, "lacks its year"),
        (["--due=2027-01-15 22:00 CST"], {}, "use --timezone"),
        (["--due="], {}, "not a date"),
        (["--timezone=Mars/Olympus"], {}, "not a time zone"),
        ([], {"grace": 15}, r"course\.grace.*15 minutes"),
        ([], {"penalty": 0.1}, r"course\.penalty.*10% per day"),
        ([], {"extensions": {"ada": 2}}, "has no unit"),
        ([DUE], {"extensions": {"ada": "2026-01-16"}}, "ends before the deadline"),
        ([], {"extensions": {"adda": "1 day"}}, "Did you mean ada"),
    ],
)
def test_mistakes_are_named(run, options, course, message):
    with pytest.raises(UsageError, match=message):
        run({"ada.py": FULL}, *options, course=course, roster="id\nada\n")


@pytest.mark.parametrize(
    "text",
    [
        "2027-01-15T16:31:00",
        "1/15/27 16:31",
        "15.01.2027 16:31",
        "2027/01/15 4:31 pm",
        "Friday, 15 January 2027, 4:31 PM",
    ],
)
def test_spellings_of_a_time(text):
    assert parse_time(text, "") == datetime(2027, 1, 15, 16, 31)


@pytest.mark.parametrize("afterthought", ["notes.txt", "README", "report.pdf"])
def test_an_afterthought_does_not_displace_the_code(run, afterthought):
    later = attempt("ada", "15-21-00-00").replace("a.py", afterthought)
    assert run({attempt("ada", "15-20-00-00"): FULL, later: "text"}, DUE).totals == {"ada": 10}


@pytest.mark.parametrize(
    "roster",
    [
        "id,Extension until\nada,2027-01-17 12:00\n",
        "id,Extension (days),Extension reason\nada,2,ill\n",
        "id,New deadline\nada,2027-01-17\n",
    ],
)
def test_other_headings_for_an_extension(run, roster):
    outcome = run({attempt("ada", "17-01-00-00"): FULL}, DUE, "--penalty=100%", roster=roster)
    assert outcome.totals == {"ada": 10}


def test_an_unknown_column_about_time_is_mentioned(run, capsys):
    run({attempt("ada", "17-01-00-00"): FULL}, DUE, roster="id,attended,Late days\nada,y,2\n")
    assert "Not used: Late days" in capsys.readouterr().err


def test_an_extension_that_moodle_granted(run):
    sheet = """Identifier,Full name,Status,Grade,Last modified (submission)
Participant 12,Ada L,"Submitted - Extension granted until: Monday, 18 January 2027, 10:00 PM",,{0}
Participant 14,Bob M,Submitted,,{0}
""".format('"Sunday, 17 January 2027, 9:00 AM"')
    files = {f"{who}_assignsubmission_file/a.py": FULL for who in ("Ada L_12", "Bob M_14")}
    assert run(files, DUE, "--penalty=100%", gradebook=sheet).totals == {"12": 10, "14": 0}
    moved = run(files, "--due=2027-01-20", "--penalty=100%", gradebook=sheet)
    assert moved.totals == {"12": 10, "14": 10}


def test_a_second_download_of_late_work_is_late_too(run):
    download = zipped({"Ada L_12_assignsubmission_file/a.py": FULL})
    roster = "id,name,submitted\nada,Ada L,2027-01-17 09:00\n"
    outcome = run({"1.zip": download, "2.zip": download}, DUE, "--penalty=50%", roster=roster)
    assert outcome.totals == {"ada": 5}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Ada L_12_assignsubmission_file/a.py", "Ada L_12_assignsubmission_file/a.py"),
        ("ada@uni.edu_2_a.py", "ada@uni.edu_1_a.py"),
        ("ada_401_7_a.py", "ada_401_8_a.py"),
    ],
)
@pytest.mark.parametrize("names", ["12", "21"])
def test_the_names_of_two_downloads_decide_nothing(run, old, new, names):
    files = {f"{names[0]}.zip": zipped({old: HALF}), f"{names[1]}.zip": zipped({new: FULL})}
    assert list(run(files).totals.values()) == [10]


def test_an_empty_file_does_not_displace_the_code(run):
    assert run({"a@uni.edu_1_a.py": FULL, "a@uni.edu_2_a.py": "\n"}).totals == {"a@uni.edu": 10}
