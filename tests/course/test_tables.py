"""Rosters and overrides."""

import csv
import io
from pathlib import Path

import pytest

from grader.errors import UsageError
from grader.outputs.grades_csv import render_grades

CLASS = {"team.py": "# group: ada, bob\nscores 2 3", "cy.py": "scores 4 1", "di.zip": "damaged"}
HEADER = "student,problem,score,comment\n"


@pytest.mark.parametrize(
    "roster",
    [
        "id,attended\nada,yes\nbob,no\ned,yes\n",
        "\ufeffStudent ID ; Attended?\r\n ADA ; TRUE \r\n;\r\n\r\nbob;0\r\ned;Y;\r\n",
        "Student\nFall roster,,\n\nname,e-mail,andrew id,attendance\nA,,ada,x\nB,,bob,\nE,,ed,x",
        'sep=\t\n"id"\t"attended"\n"ada"\t1\nbob\tFALSE\nid\tattended\ned\t1\ned\t1\n',
    ],
)
def test_roster(run, roster):
    outcome = run(CLASS, roster=roster)
    totals = {name.lower(): total for name, total in outcome.totals.items()}
    assert totals == {"ada": 5, "bob": 0, "cy": 5, "di": None, "ed": None}
    assert outcome.grades["bob"].problems == {"maze": 0, "queens": 0}
    assert list(outcome.flagged("ineligible")) == ["team"]
    assert list(outcome.flagged("roster")) == ["cy", "di"]


@pytest.mark.parametrize(
    ("roster", "message"),
    [
        ("name,attended\nAda,yes\n", "id or an email column"),
        ("id,attended\n", "lists no student"),
        ("id,attended\nada,maybe\nbob,\ncy,no\n", r'(?s)line 2: attended is "maybe".*line 3'),
        ("id,attended\nada,\nbob,\n", "line 2: attended is empty"),
        ("id,attended\nada,yes\nADA,no\n", "line 3: ADA is also on line 2"),
        ("id,name\n,Ada\n", "line 2: this row has no id"),
        ("name,id\nLovelace, Ada,ada\n", "line 2: this row has more cells"),
        ('id,name\nada,"Ada\nbob,Bob\n', "line 2: a quotation mark is never closed"),
        ("id,attended,attended 2\nada,y,n\n", "Keep one of the columns"),
        ("id,name\njan,Müller\n".encode("cp1252"), "line 2: the text is not UTF-8"),
        ("id\nada\n".encode("utf-16"), "CSV UTF-8"),
    ],
)
def test_mistakes_in_a_roster(run, roster, message):
    with pytest.raises(UsageError, match=message):
        run(CLASS, roster=roster)


def test_a_misspelt_attended_column_is_mentioned(run, capsys):
    run(CLASS, roster="id,atended\nada,no\n")
    assert "Not used: atended" in capsys.readouterr().err


@pytest.mark.parametrize(
    "overrides",
    [
        HEADER + 'ada,queens,5.5,"Regraded, by hand"\n',
        "ada,queens,5.5,Regraded, by hand\n",
        "ada,queens,5.5,Regraded, by hand\n" + HEADER,
        "\ufeffFall;;\r\nComment;SCORE;Problem;Student\r\nRegraded, by hand;5,5; Queens;ADA\r\n",
    ],
)
def test_an_override_wins_for_that_student(run, overrides):
    outcome = run(CLASS, overrides=overrides)
    assert (outcome.totals["ada"], outcome.totals["bob"]) == (7.5, 5)
    (change,) = outcome.grades["ada"].adjustments
    assert (change.problem, change.points) == ("queens", 2.5)
    assert change.message.endswith("Regraded, by hand")


def test_an_override_of_a_submission_covers_members_without_their_own(run):
    totals = run(CLASS, overrides="bob,maze,3\nteam,maze,0\n").totals
    assert (totals["ada"], totals["bob"]) == (3, 6)


def test_only_an_override_of_the_total_lifts_the_other_rules(run):
    files = {f"HW_{name}_attempt_2027-01-16-10-00-00_a.py": "scores 2 3" for name in "abcd"}
    outcome = run(
        files,
        "--due=2027-01-15",
        "--penalty=50%",
        roster="id,attended\na,y\nb,y\nc,n\nd,n\n",
        overrides="a,maze,4\nb,total,5\nc,maze,4\nd,total,5\n",
    )
    assert outcome.totals == {"a": 3.5, "b": 5, "c": 0, "d": 5}
    for grade in outcome.book.students:
        assert 5 + sum(change.points for change in grade.adjustments) == grade.total


@pytest.mark.parametrize(
    ("lines", "total"),
    [("di,maze,4\n", None), ("di,maze,4\ndi,queens,1\n", 5), ("di,total,7\n", 7)],
)
def test_ungraded_work_has_a_total_only_once_all_of_it_is_overridden(run, lines, total):
    assert run(CLASS, overrides=lines).totals["di"] == total


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("adda,maze,1,", 'line 2: no student is called "adda". Did you mean ada'),
        ("ada,mase,1,", "not a problem. Write one of: maze, queens, total"),
        ("ada,maze,5,\nada,queens,,", r"(?s)line 2.*from 0 to 4.*line 3"),
        ("ada,maze,-1,", "from 0 to 4"),
        ("ada,maze,nan,", "from 0 to 4"),
        ("ada,maze,1,5,regraded", "decimal comma"),
        ("ada,maze,1,\nADA,maze,2,", "line 3: ada has another score"),
    ],
)
def test_mistakes_in_overrides(run, lines, message):
    with pytest.raises(UsageError, match=message):
        run(CLASS, overrides=HEADER + lines)


def test_an_empty_overrides_file_is_mentioned(run, capsys):
    assert run(CLASS, overrides="").totals["ada"] == 5
    assert "holds no override" in capsys.readouterr().err


def test_overrides_survive_until_they_are_dropped(run, capsys):
    run(CLASS, overrides="ada,maze,4\n", roster="id\nada\n")
    assert run(CLASS).totals["ada"] == 7
    assert "had --roster; this one does not" in capsys.readouterr().err
    Path("overrides.csv").write_text("ada,maze,3\n")
    assert run(CLASS).totals["ada"] == 6
    Path("overrides.csv").unlink()
    assert run(CLASS).totals["ada"] == 6
    with pytest.raises(UsageError, match="overrides for the assignment bonus"):
        run(CLASS, "--assignment=other")
    assert run(CLASS, "--no-overrides").totals["ada"] == 5
    assert run(CLASS).totals["ada"] == 5


def test_grades_csv_has_no_formula_and_no_false_zero(run):
    files = {"=cmd.py": "scores 1 1", "x;+1.py": "scores 0 0", "di.zip": "damaged"}
    text = render_grades(run(files, roster="id,name\ned,@Édouard\n").book).decode("utf-8-sig")
    assert list(csv.reader(io.StringIO(text))) == [
        ["student", "total", "maze", "queens", "name", "submission", "notes"],
        ["'=cmd", "2", "1", "1", "", "'=cmd", ""],
        ["di", "", "", "", "", "di", "Not graded."],
        ["ed", "", "", "", "'@Édouard", "", "No work was handed in."],
        ["x;'+1", "0", "0", "0", "", "x;'+1", ""],
    ]


def test_an_override_is_no_increment(run):
    with pytest.raises(UsageError, match="Write the new score"):
        run(CLASS, overrides="cy,total,+1,one more point\n")


def test_a_line_with_commas_can_be_pasted_among_semicolons(run):
    overrides = "score;student;problem\n1,5;ada;maze\ncy,total,9.5,good; but late\n"
    outcome = run(CLASS, overrides=overrides)
    assert (outcome.totals["ada"], outcome.totals["cy"]) == (4.5, 9.5)
    assert outcome.grades["cy"].adjustments[0].message.endswith("good; but late")
