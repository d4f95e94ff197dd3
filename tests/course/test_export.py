import pytest

from grader.errors import UsageError
from tests.intake.downloads import write

CLASS = {
    "lovelaceada_401_1_a.py": "scores 4 3.5",
    "damageddi_402_2_a.zip": "damaged",
    "excuseded_403_3_a.py": "scores 1 1",
    "strangersy_499_4_a.py": "scores 1 2",
}
CANVAS = """Student,ID,SIS Login ID,Section,Bonus quiz (1),Backtracking bonus (2),Current Score
,,,,,Manual Posting,
    Points Possible,,,,5.00,10.00,(read only)
"Lovelace, Ada ""A""
King",401,ada,"A",1.00,{},=1+1
"Damaged, Di",402,di,A,,3.00,
"Excused, Ed",403,ed,A,,EX,
"Nowork, No",404,no,A,,,
"""


def test_only_the_graded_cells_of_a_canvas_gradebook_change(run, capsys):
    outcome = run(CLASS, gradebook=CANVAS.format(""))
    assert outcome.exports["canvas-upload.csv"].decode() == CANVAS.format("7.50")
    assert list(outcome.flagged("roster")) == ["strangersy_499"]
    said = capsys.readouterr().err
    for part in (
        "1 of 4",
        "(no row): 499",
        "(ungraded): di",
        "(excused or locked): ed",
        "(no work): no",
    ):
        assert part in said


@pytest.mark.parametrize(
    ("sheet", "before", "after"),
    [
        ("\ufeffStudent;ID;Section;X (2)\r\nPoints Possible;;;10,00\r\nA;401;S{}", "", ";7,50"),
        ("Student;ID;Section;X (2)\nPoints Possible;;;10.00\nA;401;S;{}\n", "", "7.50"),
        ("Bonus (2),Section,ID,Student\n{},S,401.0,A", "", "7.50"),
        ("Fall\n\nLastName,FirstName,ID,Section,Bonus\nL,A,401,S,{}\n", '"1,00"', '"7,50"'),
    ],
)
def test_a_gradebook_keeps_its_own_spelling(run, sheet, before, after):
    exports = run(CLASS, gradebook=sheet.format(before)).exports
    assert exports["canvas-upload.csv"].decode() == sheet.format(after)


@pytest.mark.parametrize("column", ["Bonus quiz (1)", "bonus quiz", "1", "quiz"])
def test_the_column_can_be_named(run, capsys, column):
    exports = run(CLASS, f"--column={column}", gradebook=CANVAS.format("")).exports
    assert b'"A",7.50,,=1+1' in exports["canvas-upload.csv"]
    assert "out of 5.00" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("sheet", "options", "message"),
    [
        (
            CANVAS,
            ["--assignment=other"],
            r'one of: "Bonus quiz \(1\)", "Backtracking bonus \(2\)"\.',
        ),
        (CANVAS, ["--column=bonus"], "fits several columns"),
        (CANVAS, ["--column=Current Score"], "fits no column"),
        ("Student,ID,Section,Exam (3)\nA,401,S,9.00\n", [], "not clear which column"),
        ("id,name\nada,Ada\n", [], "neither Canvas's header"),
    ],
)
def test_the_column_is_never_guessed(run, sheet, options, message):
    with pytest.raises(UsageError, match=message):
        run(CLASS, *options, gradebook=sheet)


def test_an_input_is_never_replaced(run, tmp_path):
    write(tmp_path / "out", {"canvas-upload.csv": CANVAS})
    with pytest.raises(UsageError, match="would be replaced"):
        run(CLASS, "--gradebook=out/canvas-upload.csv")


def test_a_moodle_group_is_not_the_participant_with_its_number(run):
    sheet = (
        "Identifier,Full name,Group,Grade,Grade can be changed\n"
        "Participant 1,Ada L,Reds,{},Yes\nParticipant 2,Bob B,Reds,,No\nParticipant 3,Cy C,,,Yes\n"
    )
    files = {"Reds_3_assignsubmission_file/a.py": "scores 4 6"}
    files["Blues_3_assignsubmission_file/a.py"] = "scores 1 1"
    outcome = run(files, gradebook=sheet.format(""))
    assert outcome.exports["moodle-upload.csv"].decode() == sheet.format("10.00")


def test_blind_marking(run):
    sheet = "Identifier,Status,Grade,Last modified (grade)\nParticipant 5,Submitted,{},-\n"
    files = {"Participant_5_assignsubmission_file/a.py": "scores 4 6"}
    exports = run(files, gradebook=sheet.format("")).exports
    assert exports["moodle-upload.csv"].decode() == sheet.format("10.00")


def test_a_translated_worksheet(run):
    sheet = "ID,Vollständiger Name,E-Mail-Adresse,Bewertung,Bestwertung\n"
    sheet += 'Teilnehmer/in5,Jan Müller,jm@uni.de,{},"10,00"\n'
    outcome = run({"jm.py": "scores 4 0.5"}, "--column=Bewertung", gradebook=sheet.format(""))
    assert outcome.exports["moodle-upload.csv"].decode() == sheet.format('"4,50"')


def test_autolab_gets_problem_scores_that_add_up_to_the_total(run):
    files = {f"{name}@uni.edu_1_a.py": "scores 1 2" for name in ("ada", "Bob", "cy")}
    files["di@uni.edu_1_a.zip"] = "damaged"
    files["ed@uni.edu_1_a.py"] = "# group: typo@uni.edu, =1+1\nscores 0 0"
    outcome = run(files, "--autolab-order=queens,maze", overrides="bob,total,1\ncy,total,10\n")
    assert outcome.exports["autolab-upload.csv"].decode().splitlines() == [
        "ada@uni.edu,2,1,",
        "Bob@uni.edu,0.67,0.33,",
        "cy@uni.edu,6,4,",
        "ed@uni.edu,0,0,",
    ]
