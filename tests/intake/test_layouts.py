from datetime import UTC, datetime

import pytest

from grader.errors import UsageError
from grader.intake import collect
from tests.intake.downloads import gradescope_record, write, zipped

OLD = b"def f():\n    return 1\n"
NEW = b"def f():\n    return 2\n"


@pytest.fixture(params=["zip", "folder", "wrapped zip", "zip in a folder", "unpacked beside"])
def download(request, tmp_path):
    """Collects the files of a download, in each form in which a TA may have it."""

    def read(files):
        match request.param:
            case "zip":
                return collect(write(tmp_path, {"d.zip": zipped(files)}) / "d.zip")
            case "folder":
                write(tmp_path, files)
            case "wrapped zip":
                wrapped = {f"export/{name}": content for name, content in files.items()}
                return collect(write(tmp_path, {"d.zip": zipped(wrapped)}) / "d.zip")
            case "zip in a folder":
                write(tmp_path, {"d.zip": zipped(files), ".DS_Store": ""})
            case "unpacked beside":
                write(tmp_path, {**files, "d.zip": zipped(files)})
        return collect(tmp_path)

    return read


def summary(intake):
    return {each.id: (each.members, each.files) for each in intake.submissions}


def test_canvas(download):
    intake = download(
        {
            "lovelaceada_4021_900_maze.py": OLD,
            "lovelaceada_4021_1000_maze-1.py": NEW,
            "lovelaceada_4021_901_2_notes.txt": b"",
            "müller_jan_LATE_77_902_hw-2.zip": zipped({"hw/maze.py": NEW}),
            "team_1_4022_903_part-1.py": OLD,
            "team_1_4022_904_part-2.py": b"def g(): pass",
            "LATE_anon_a1B2c_905_maze.py": NEW,
            "linker_4023_link.html": "",
        }
    )
    assert summary(intake) == {
        "lovelaceada_4021": (["4021"], {"maze.py": NEW, "2_notes.txt": b""}),
        "müller_jan_77": (["77"], {"maze.py": NEW}),
        "team_1_4022": (["4022"], {"part-1.py": OLD, "part.py": b"def g(): pass"}),
        "anon_a1B2c": (["a1B2c"], {"maze.py": NEW}),
        "linker_4023": (["4023"], {}),
    }
    assert {each.members[0] for each in intake.submissions if each.marked_late} == {"77", "a1B2c"}
    assert [each.id for each in intake.submissions if each.refusal] == ["linker_4023"]
    assert any(item.reason.endswith("4021_1000_maze-1.py") for item in intake.unused)


def test_moodle(download):
    intake = download(
        {
            "Ada Lovelace_11_assignsubmission_file/hw/maze.py": NEW,
            "Bob B_12_assignsubmission_file_/maze.py": NEW,
            "Bob B_12_assignsubmission_onlinetext/onlinetext.html": "",
            "Cy C_13_assignsubmission_file_my_maze.py": NEW,
            "Default group_assignsubmission_file/maze.py": NEW,
        }
    )
    assert summary(intake) == {
        "Ada Lovelace_11": (["11"], {"maze.py": NEW}),
        "Bob B_12": (["12"], {"maze.py": NEW}),
        "Cy C_13": (["13"], {"my_maze.py": NEW}),
        "Default group": (["Default group"], {"maze.py": NEW}),
    }


def test_blackboard(download):
    intake = download(
        {
            "HW_3 bonus_ada_l_attempt_2027-01-15-09-00-00_maze.py": OLD,
            "HW_3 bonus_ada_l_attempt_2027-01-15-09-00-00.txt": "receipt",
            "HW_3 bonus_ada_l_attempt_2027-01-15-21-30-05_maze.py": NEW,
            "HW_3 bonus_bob_attempt_2027-01-14-10-00-00_my_maze.py": NEW,
        }
    )
    assert summary(intake) == {
        "ada_l attempt 1": (["ada_l"], {"maze.py": OLD}),
        "ada_l attempt 2": (["ada_l"], {"maze.py": NEW}),
        "bob": (["bob"], {"my_maze.py": NEW}),
    }
    assert intake.submissions[1].submitted == datetime(2027, 1, 15, 21, 30, 5)


def test_autolab(download):
    intake = download(
        {
            "ada_l@uni.edu_10_bonus.py": NEW,
            "ada_l@uni.edu_9_bonus.py": OLD,
            "3_bob@uni.edu_hw_bonus.py": NEW,
            "cy@uni.edu_cy@uni.edu_1_bonus.py": NEW,
        }
    )
    assert summary(intake) == {
        "ada_l@uni.edu attempt 1": (["ada_l@uni.edu"], {"bonus.py": OLD}),
        "ada_l@uni.edu attempt 2": (["ada_l@uni.edu"], {"bonus.py": NEW}),
        "bob@uni.edu": (["bob@uni.edu"], {"hw_bonus.py": NEW}),
        "cy@uni.edu": (["cy@uni.edu"], {"bonus.py": NEW}),
    }


def test_gradescope(download):
    pair = [("Ada L", "007", "ada@uni.edu"), ("Bob B", "", "bob@uni.edu")]
    records = [
        gradescope_record(1, pair, "2027-01-15 18:04:09", history=["2027-01-14 10:00:00"]),
        gradescope_record(2, [("Cy C", "9", "cy@uni.edu")], "2027-01-15 19:00:00"),
    ]
    metadata = "---\n" + "...\n".join(records)
    first, lost = download(
        {"submission_metadata.yml": metadata, "submission_1/maze.py": NEW}
    ).submissions
    assert (first.members, first.files) == (["ada@uni.edu", "bob@uni.edu"], {"maze.py": NEW})
    assert first.senders[0].aliases == ["007"]
    assert first.submitted == datetime(2027, 1, 15, 18, 4, 9, 123456, UTC)
    assert first.earlier == [datetime(2027, 1, 14, 10, tzinfo=UTC)]
    assert "does not hold it" in lost.refusal


def test_damaged_gradescope_metadata_is_named(tmp_path):
    with pytest.raises(UsageError, match=r"submission_metadata\.yml is not as Gradescope"):
        collect(write(tmp_path, {"submission_metadata.yml": "[", "submission_1/a.py": ""}))


@pytest.mark.parametrize("pattern", ["hw_2027_11_{}", "{}_2027_11_hw"])
def test_dated_names_are_not_taken_for_canvas(tmp_path, pattern):
    names = [pattern.format(name) for name in ("ada", "bob")]
    assert list(summary(collect(write(tmp_path, {f"{name}.py": NEW for name in names})))) == names


def test_a_students_files_cannot_speak_for_a_classmate(tmp_path):
    forged = {"eve/ada@uni.edu_9_bonus.py": OLD, "eve/submission_metadata.yml": "["}
    intake = collect(write(tmp_path, {"zoe.py": NEW, **forged}))
    assert [each.members for each in intake.submissions] == [["eve"], ["zoe"]]


def test_the_downloads_of_three_graders_are_read_together(tmp_path):
    write(tmp_path, {f"{n}.zip": zipped({f"s{n}_40{n}_90{n}_a.py": OLD}) for n in range(3)})
    assert list(summary(collect(tmp_path))) == ["s0_400", "s1_401", "s2_402"]


def test_work_sent_by_email_can_be_put_beside_a_download(tmp_path):
    write(tmp_path, {"ada_4021_900_maze.py": OLD, "bob_4022_901_maze.py": OLD, "cy/maze.py": NEW})
    assert list(summary(collect(tmp_path))) == ["ada_4021", "bob_4022", "cy"]


def test_an_older_upload_with_a_function_of_its_own_is_set_aside(tmp_path):
    files = {"ada_401_1_a-1.py": OLD + b"def debug(): pass\n", "ada_401_2_a-2.py": NEW}
    [submission] = collect(write(tmp_path, files)).submissions
    assert list(submission.files) == ["a.py", "earlier/a-1.py"]


@pytest.mark.parametrize("name", ["bonus.txt", "knights"])
def test_code_under_another_ending_is_no_zero(tmp_path, name):
    [submission] = collect(write(tmp_path, {f"ada/{name}": NEW})).submissions
    assert f"{name} looks like Python" in submission.refusal


def test_a_download_among_plain_entries_is_no_student(tmp_path):
    bulk = zipped({"ada_4021_1_a.py": OLD, "bob_4022_2_a.py": NEW})
    dee, whole = collect(write(tmp_path, {"submissions.zip": bulk, "dee.py": NEW})).submissions
    assert dee.files
    assert not whole.files
    assert "Unpack it" in whole.refusal


def test_a_zipped_class_may_have_a_roster_beside_its_folder(tmp_path):
    bulk = zipped({"class/ada.py": OLD, "class/bob.py": NEW, "roster.csv": "id"})
    intake = collect(write(tmp_path, {"d.zip": bulk}) / "d.zip")
    assert [each.id for each in intake.submissions] == ["ada", "bob"]
    assert [each.path for each in intake.unused] == ["roster.csv"]


def test_files_named_after_board_sizes_are_no_download(tmp_path):
    names = ["ada/tour_5_5_test.py", "ada/maze_100_100_test.py", "ada/a_2027_1_x.txt", "bob.py"]
    ada, _ = collect(write(tmp_path, dict.fromkeys(names, NEW))).submissions
    assert len(ada.files) == 3
