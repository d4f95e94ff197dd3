"""From each LMS's download to the file that it takes back, through the real command."""

import csv
import json
import shutil
import subprocess
import sys

from tests.intake.downloads import gradescope_record, tarred, write, zipped
from tests.support import ROOT, grade, results

MAZE = (ROOT / "reference/maze/solver.py").read_text("utf-8")  # 2 points
QUEENS = """
def placeQueens(n, rows=()):
    if len(rows) == n:
        return list(rows)
    for row in range(n):
        if all(abs(row - r) not in (0, len(rows) - c) for c, r in enumerate(rows)):
            if found := placeQueens(n, (*rows, row)):
                return found
"""  # 0.5 points
BOTH = MAZE + QUEENS
WRONG = "def placeQueens(n):\n    return [0] * n\n"


def run(folder, download, *options, **tables):
    """Grade the download, and give each student's total."""
    write(folder, {"download.zip": zipped(download)})
    write(folder, {f"{name}.csv": content for name, content in tables.items()})
    files = [f"--{name}={name}.csv" for name in tables]
    done = grade("download.zip", "--only=maze,queens", *options, *files, cwd=folder)
    assert done.returncode == 0, done.stderr
    with (folder / "reports/grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row["total"] for row in csv.DictReader(file)}


def flagged(folder, kind):
    found = results(folder / "reports")
    return {name for name in found if any(flag["kind"] == kind for flag in found[name]["flags"])}


def upload(folder, lms):
    return (folder / f"reports/{lms}-upload.csv").read_bytes().decode()


def late(files):
    return {"LATE": True, **files}


ENVIRONMENT = {"venv/pyvenv.cfg": "", "venv/lib/queens.py": WRONG, "__MACOSX/._maze.py": b"\0"}
TRIO = f"# group: kay, lin@uni.edu, Max Müller\n{BOTH}"
# Login, name, what Canvas holds (oldest first), and the cell that the gradebook must get.
CANVAS_CLASS = [
    ("ada", "Lovelace, Ada", {"maze.py": MAZE, "queens.py": QUEENS}, "2,50"),
    ("bob", "Babbage, Bob", {"queens.py": WRONG, "queens-1.py": QUEENS}, "0,50"),
    ("cy", "O'Neil, Cy", {"bonus-1.py": BOTH, "bonus-2.py": BOTH + WRONG}, "2,00"),
    ("di", "Dahl, Di", {"hw.zip": zipped({"hw/final/maze.py": MAZE, **ENVIRONMENT})}, "2,00"),
    ("ed", "Eze, Ed", {"a.zip": zipped({"b.zip": zipped({"Queens (1).py": QUEENS})})}, "0,50"),
    ("flo", "Fox, Flo", late({"bonus.py": BOTH}), "2,00"),
    ("gus", "Gray, Gus", late({"bonus.py": BOTH}), "2,50"),  # has an extension
    ("hal", "Hill, Hal", {"bonus.py": BOTH, "group.txt": "\ufeffhal\r\nIVY\r\njo\r\n"}, "2,50"),
    ("ivy", "Ito, Ivy", {}, "2,50"),
    ("jo", "Jung, Jo", {}, "0,00"),  # did not attend
    ("kay", "Kim, Kay", {"bonus.py": TRIO}, "2,50"),
    ("lin", "Li, Lin", late({"ours.py": TRIO}), "2,50"),
    ("max", "Müller, Max", {"bonus-3.py": TRIO}, "2,50"),
    ("ned", "Ng, Ned", {"queens.py": f"# group: ned, ada\n{WRONG}"}, "0,00"),
    ("oli", "Ode, Oli", {"maze.py": MAZE, "group.txt": "pam, quin, raj"}, "2,00"),
    ("pam", "Paz, Pam", {}, "2,00"),
    ("quin", "Qi, Quin", {}, "2,00"),
    ("raj", "Rao, Raj", {}, "0,25"),  # maze overridden
    ("sam1", "Lee, Sam", {"maze.py": MAZE}, "2,00"),
    ("sam2", "Lee, Sam", {"queens.py": QUEENS}, "0,50"),
    ("tam", "Tan, Tam", {"hw.zip": b"PK cut short"}, ""),
    ("uma", "Uys, Uma", {"hw.rar": b"Rar!"}, "1,75"),  # total overridden
    ("val", "Vo, Val", {}, ""),
    ("wes", "Wu, Wes", {"maze.py": MAZE}, "EX"),
    ("xia", "Xu, Xia", {"maze.py": MAZE, "queens.py": "def placeQueens(n:"}, "2,00"),
    ("yan", "Yu, Yan", {"maze.py": MAZE}, "2,00"),  # not on the roster
    ("zoe", "Zed, Zoe", {"hw.zip": zipped({"../maze.py": MAZE, "queens.py": QUEENS})}, "0,50"),
    ("abe", "Ash, Abe", {"bonus.py": BOTH}, "0,00"),  # did not attend
    ("bea", "Bell, Bea", {"queens.py": f"# group: bea, =1+1\n{QUEENS}"}, "0,50"),
    ("cam", "Cruz, Cam", {"notes.txt": "I ran out of time."}, "0,00"),
]


def canvas_download():
    download = {}
    for user, (_, name, files, _) in enumerate(CANVAS_CLASS, 4000):
        prefix = "".join(filter(str.isalpha, name.lower())) + "_LATE" * ("LATE" in files)
        for file, content in files.items():
            if file != "LATE":
                download[f"{prefix}_{user}_{99990 + len(download)}_{file}"] = content
    return download


def canvas_gradebook(filled):
    rows = [
        "\ufeffStudent;ID;SIS User ID;SIS Login ID;Section;Quiz (7);Bonus (8);Current Score",
        ";;;;;;Manual Posting;",
        "    Points Possible;;;;;10,00;5,00;(read only)",
    ]
    for user, (login, name, _, cell) in enumerate(CANVAS_CLASS, 4000):
        cell = cell if filled or cell == "EX" else ""
        rows.append(f'"{name}";{user};00{user + 500};{login};A;7,50;{cell};75,00')
    return "\r\n".join([*rows, "Student, Test;9999;;f00d;A;;;", ""])


def test_a_messy_canvas_class(tmp_path):
    roster = "Bonus lecture;;\n\n E-mail ;ATTENDED;Extension\n"
    for at, (login, *_) in enumerate(CANVAS_CLASS):
        mark = "no" if login in ("jo", "abe") else ("yes", "Y", "TRUE", "1")[at % 4]
        roster += f"{login}@uni.edu; {mark};{'2 days' * (login == 'gus')}\n" * (login != "yan")
    overrides = "student;problem;score;comment\nRAJ;Maze;0,25;Did little\n4021;total;1,75;By hand\n"
    options = ["--due=2027-01-15 22:00", "--penalty=20% per day", "--column=bonus"]
    tables = {"roster": roster, "gradebook": canvas_gradebook(filled=False)}

    totals = run(tmp_path, canvas_download(), *options, **tables, overrides=overrides)

    assert len(CANVAS_CLASS) == 30
    assert upload(tmp_path, "canvas") == canvas_gradebook(filled=True)
    assert (tmp_path / "gradebook.csv").read_bytes().decode() == tables["gradebook"]
    assert (len(totals), totals["'=1+1"], totals["val@uni.edu"]) == (31, "0.5", "")
    assert flagged(tmp_path, "late") == {"foxflo_4005", "graygus_4006"}
    assert flagged(tmp_path, "group") == {"lovelaceada_4000", "ngned_4013", "odeoli_4014"}
    assert flagged(tmp_path, "ineligible") == {"hillhal_4007", "ashabe_4027"}
    assert flagged(tmp_path, "roster") == {"yuyan_4025", "bellbea_4028"}
    assert flagged(tmp_path, "unusable") == {"tantam_4020", "uysuma_4021", "zedzoe_4026"}
    book = json.loads((tmp_path / "reports/results.json").read_bytes())
    assert sum("the same work" in item["reason"] for item in book["unused"]) == 2
    page = tmp_path / "reports" / results(tmp_path / "reports")["odeoli_4014"]["report"]
    assert "Did little" in page.read_text("utf-8")

    # The TA grades again, and forgets --overrides.
    assert run(tmp_path, canvas_download(), *options, **tables) == totals
    assert upload(tmp_path, "canvas") == canvas_gradebook(filled=True)


def test_moodle(tmp_path):
    sheet = (
        "Identifier,Full name,Email address,Grade,Maximum grade,Last modified (submission)\n"
        'Participant 1,Ada L,ada@uni.edu,{},5,"Friday, 15 January 2027, 9:59 PM"\n'
        "Participant 2,Bob B,bob@uni.edu,{},5,-\n"
        'Participant 3,Zoë C,zoe@uni.edu,{},5,"Sunday, 17 January 2027, 9:00 AM"\n'
        "Participant 4,Di D,di@uni.edu,,5,-\n"
    )
    download = {
        "Ada L_1_assignsubmission_file/bonus.py": f"# group: ada, bob\n{BOTH}",
        "Zoë C_3_assignsubmission_file/hw.zip": zipped({"hw/maze.py": MAZE}),
    }
    options = ["--due=2027-01-15 22:00", "--penalty=25% per day"]
    run(tmp_path, download, *options, gradebook=sheet.format("", "", ""))
    assert upload(tmp_path, "moodle") == sheet.format("2.50", "2.50", "1.00")


def test_blackboard(tmp_path):
    download = {
        "Bonus 1_ada_attempt_2027-01-14-09-00-00_queens.py": QUEENS,
        "Bonus 1_ada_attempt_2027-01-15-22-05-00_maze.py": MAZE,
        "Bonus 1_ada_attempt_2027-01-15-22-05-00.txt": "Name: Ada",
        "Bonus 1_ada_attempt_2027-01-16-09-00-00_bonus.py": BOTH,
        "Bonus 1_bob_b_attempt_2027-01-16-09-00-00_bonus.py": BOTH,
    }
    options = ["--due=2027-01-15 22:00", "--grace=10m", "--penalty=1 point"]
    assert run(tmp_path, download, *options) == {"ada": "2", "bob_b": "1.5"}
    assert flagged(tmp_path, "late") == {"bob_b"}


def test_the_rules_can_stand_in_assignment_yaml(tmp_path):
    assignment = shutil.copytree(ROOT / "assignments/bonus", tmp_path / "mine") / "assignment.yaml"
    rules = """course:
  due: 2027-01-15 22:00:00
  timezone: Europe/Berlin
  grace: 1 hour
  penalty: 20% per day
  extensions: {bob: 2027-01-16, 0017: 1 day, cy: 2027-01-16 08:00}
"""
    assignment.write_text(assignment.read_text("utf-8").replace("course:\n", rules), "utf-8")
    users = ("ada", "bob", "0017", "cy")
    download = {f"B_{user}_attempt_2027-01-16-09-00-00_a.py": MAZE for user in users}
    totals = run(tmp_path, download, "--assignment=mine")
    assert totals == {"ada": "1.6", "bob": "2", "0017": "2", "cy": "2"}


def test_gradescope(tmp_path):
    pair = [("Ada L", "001", "ada@uni.edu"), ("Bob B", "002", "b@home.org")]
    records = [
        gradescope_record(1, pair, "2027-01-16 02:59:00"),
        gradescope_record(2, [("Cy C", "003", "cy@uni.edu")], "2027-01-16 03:01:00"),
    ]
    download = {
        "assignment_5_export/submission_metadata.yml": "...\n".join(records),
        "assignment_5_export/submission_1/maze.py": MAZE,
        "assignment_5_export/submission_2/bonus.py": BOTH,
    }
    options = ["--due=2027-01-15 22:00", "--timezone=America/New_York", "--penalty=100%"]
    totals = run(tmp_path, download, *options, roster="SID\n001\n2\n003\n004\n")
    assert totals == {"001": "2", "2": "2", "003": "0", "004": ""}


def test_autolab(tmp_path):
    download = {
        "ada@uni.edu_9_handin.tgz": tarred({"queens.py": WRONG}),
        "ada@uni.edu_10_handin.tgz": tarred({"bonus.py": BOTH, "group.txt": "bob"}),
        "cy@uni.edu_1_handin.tgz": tarred({"queens.py": QUEENS}),
    }
    run(tmp_path, download, roster="email\nada@uni.edu\nbob@uni.edu\ncy@uni.edu\ndi@uni.edu\n")
    assert upload(tmp_path, "autolab").splitlines() == [
        "ada@uni.edu,2,0.5,,,",
        "bob@uni.edu,2,0.5,,,",
        "cy@uni.edu,0,0.5,,,",
    ]


def test_a_mistake_stops_the_run_before_any_grading(tmp_path):
    write(tmp_path, {"class/ada.py": QUEENS, "overrides.csv": "adda,queens,1,\n"})
    done = grade("class", "--overrides=overrides.csv", cwd=tmp_path)
    assert done.returncode == 2
    assert 'overrides.csv, line 1: no student is called "adda"' in done.stderr
    assert not (tmp_path / "reports/results.json").exists()


def test_a_part_of_the_grade_never_fills_a_column_for_the_whole(tmp_path):
    sheet = "Student,ID,Section,Bonus (8)\nPoints Possible,,,20\nAda,401,A,20\n"
    write(tmp_path, {"class/ada_401_1_bonus.py": BOTH, "canvas.csv": sheet})
    done = grade("class", "--gradebook=canvas.csv", "--only=maze", cwd=tmp_path)
    assert done.returncode == 2
    assert "--only grades 2 of the 20 points" in done.stderr
    assert not (tmp_path / "reports").exists()


def test_a_total_for_the_whole_is_not_given_to_a_part(tmp_path):
    download = {"ada@uni.edu_1_a.py": BOTH, "bob@uni.edu_1_a.py": MAZE, "cy@uni.edu_1_a.py": QUEENS}
    totals = run(tmp_path, download, overrides="ada,total,18\ncy,total,1\n")
    assert totals == {"ada@uni.edu": "2.5", "bob@uni.edu": "2", "cy@uni.edu": "1"}
    assert upload(tmp_path, "autolab").splitlines() == ["bob@uni.edu,2,0,,,"]


def test_a_forgotten_seed_or_column_order_is_the_last_thing_said(tmp_path):
    run(tmp_path, {"ada.py": QUEENS}, "--seed=5", "--autolab-order=sudoku,maze,queens,knights")
    command = [sys.executable, "-m", "grader", "download.zip", "--only=queens"]
    said = subprocess.check_output(command, cwd=tmp_path, stderr=subprocess.STDOUT, text=True)
    assert "had --seed, --autolab-order; this one does not" in said.splitlines()[-1]
