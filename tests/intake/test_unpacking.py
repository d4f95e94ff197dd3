import os
import stat
import subprocess
import sys
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.errors import UsageError
from grader.intake import collect, limits, read_submission
from tests.intake.downloads import tarred, write, zipped

CODE = b"def f():\n    return 1\n"


def by_id(intake):
    return {submission.id: submission for submission in intake.submissions}


def reasons(intake):
    return {item.path: item.reason for item in intake.unused}


def test_folders_archives_and_files_are_submissions(tmp_path):
    write(
        tmp_path,
        {
            "ada/hw/final/queens.py": CODE,
            "bob.zip": zipped({"bob/inner.zip": zipped({"hw\\queens.py": CODE})}),
            "cy.tar.gz": tarred({"./queens.py": CODE}),
            "di.v2.py": CODE,
            "ed/queens.py.txt": CODE,
            "notes.docx": "",
        },
    )
    (tmp_path / "empty").mkdir()
    intake = collect(tmp_path)
    assert {name: each.files for name, each in by_id(intake).items()} == {
        **{name: {"queens.py": CODE} for name in ("ada", "bob", "cy", "ed")},
        "di.v2": {"di.v2.py": CODE},
        "empty": {},
    }
    assert [each.members for each in intake.submissions] == [[name] for name in by_id(intake)]
    assert not any(each.refusal for each in intake.submissions)
    assert list(reasons(intake)) == ["notes.docx"]


def test_a_zipped_class_is_the_same_as_its_folder(tmp_path):
    files = {"class/ada/a.py": CODE, "class/bob.py": CODE, "__MACOSX/class/._bob.py": ""}
    write(tmp_path, {**files, "all.zip": zipped(files)})
    assert collect(tmp_path / "all.zip").submissions == collect(tmp_path / "class").submissions


def test_a_class_of_one_is_not_taken_for_a_wrapper(tmp_path):
    write(tmp_path, {"ada/maze.py": CODE, "ada/queens.py": CODE})
    assert list(by_id(collect(tmp_path))) == ["ada"]


@pytest.mark.parametrize(
    ("name", "message"),
    [("nowhere", "no such folder"), ("pdf", "a.pdf: not a folder"), ("bad.zip", "damaged")],
)
def test_a_path_without_submissions_is_an_error(tmp_path, name, message):
    write(tmp_path, {"pdf/a.pdf": "", "bad.zip": "<html>"})
    with pytest.raises(UsageError, match=message):
        collect(tmp_path / name)


def test_ids_are_unique_in_any_letter_case(tmp_path):
    names = ["a/x.py", "a.py", "A.zip", "a~2.py"]
    write(tmp_path, {"c.zip": zipped({n: zipped({}) if "zip" in n else CODE for n in names})})
    found = collect(tmp_path / "c.zip").submissions
    assert len({each.id.casefold() for each in found}) == 4
    assert sorted(each.members[0] for each in found) == ["A", "a", "a", "a~2"]


def test_what_cannot_matter_is_listed_a_row_each(tmp_path):
    kit = {f"grader/{name}": "" for name in ("suite.py", "results.py", "problems/a", "engine/a")}
    kept = {"queens.py": CODE, "puzzles.txt": b"123", "lib/helper.py": CODE}
    left = {"env/pyvenv.cfg": "", "env/lib/x.py": "", ".git/HEAD": "", "__MACOSX/._q.py": ""}
    left |= {"photo.png": "", "huge.txt": bytes(limits.DATA_FILE_BYTES + 1)}
    intake = collect(write(tmp_path, {"ada.zip": zipped(kept | left | kit)}))
    assert intake.submissions[0].files == kept
    assert {path.removeprefix("ada.zip/") for path in reasons(intake)} == {
        *("env", ".git", "__MACOSX", "photo.png", "huge.txt", "grader")
    }


@pytest.mark.parametrize("work", ["queens.py", "bonus/queens.py"])
def test_work_inside_a_virtual_environment_is_kept(tmp_path, work):
    write(tmp_path, {"a/hw/pyvenv.cfg": "", "a/hw/bin/activate.py": "", f"a/hw/{work}": CODE})
    assert set(read_submission(tmp_path / "a").files) == {"pyvenv.cfg", work}


def test_a_zip_of_the_files_beside_it_is_left_out(tmp_path):
    write(tmp_path, {"ada/all.zip": zipped({"queens.py": CODE}), "ada/queens.py": CODE})
    assert read_submission(tmp_path / "ada").files == {"queens.py": CODE}


def test_the_tas_own_folders_are_no_submissions(tmp_path):
    write(tmp_path, {f"old/{name}": "" for name in ("results.json", "grades.csv", "index.html")})
    write(tmp_path, {"ada.py": CODE, "reports/.lock": "", "venv/pyvenv.cfg": ""})
    assert list(by_id(collect(tmp_path, skip=tmp_path / "reports"))) == ["ada"]


def test_links_and_paths_never_lead_outside(tmp_path):
    secret = write(tmp_path / "secret", {"answers.py": "SECRET"})
    link = zipfile.ZipInfo("link.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    escapes = {"../up.py": "SECRET", "/root.py": "SECRET", "C:\\c.py": "SECRET", link: "SECRET"}
    folder = write(
        tmp_path / "class",
        {"a/ok.py": CODE, "b.zip": zipped({**escapes, "ok.py": CODE})}
        | {"c.tgz": tarred({"link.py": None, "ok.py": CODE})},
    )
    (folder / "a/file.py").symlink_to(secret / "answers.py")
    (folder / "a/folder").symlink_to(secret)
    (folder / "linked").symlink_to(secret)
    os.mkfifo(folder / "a/pipe.py")
    intake = collect(folder)
    assert [each.files for each in intake.submissions] == [{"ok.py": CODE}] * 3
    assert len(intake.unused) == 9


def nested(depth):
    return zipped({"z.zip": nested(depth - 1)} if depth > 1 else {"a.py": CODE})


def test_real_use_is_within_the_limits(tmp_path):
    environment = {f"env/lib/{n}.py": "" for n in range(limits.FILES + 1)} | {"env/pyvenv.cfg": ""}
    write(tmp_path, {"a.zip": nested(limits.ARCHIVE_DEPTH)})
    write(tmp_path, {"b.zip": zipped({**environment, "a.py": CODE})})
    assert [each.files for each in collect(tmp_path).submissions] == [{"a.py": CODE}] * 2


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("x.zip", lambda: zipped({"a.py": bytes(limits.PYTHON_BYTES + 1)}), "MiB of Python"),
        ("x.zip", lambda: zipped({f"{n}.png": "" for n in range(limits.FILES)}), "2,000 files"),
        ("x.zip", lambda: zipped({"d/" * 5000 + "a.py": ""}), "folders are nested"),
        ("x.zip", lambda: nested(limits.ARCHIVE_DEPTH + 1), "archives are nested"),
        ("x.zip", lambda: b"PK\x01\x02" * (limits.ARCHIVE_ENTRIES + 1), "entries"),
        ("x.zip", lambda: zipped({"a.py": CODE})[:-30], "damaged"),
        ("x.zip", lambda: zipped({"a.py": CODE}, zipfile.ZIP_BZIP2), "deflate"),
        ("x.tgz", lambda: tarred({"a.py": CODE})[:-12], "cut short"),
        ("x/group.txt", lambda: ",".join(map(str, range(101))), "over 100 members"),
        ("x/hw.rar", lambda: b"Rar!", "hw.rar"),
        ("x/hw.ipynb", lambda: b"{}", "hw.ipynb"),
        ("x/code.pdf", lambda: b"%PDF", "code.pdf"),
    ],
)
def test_one_submission_is_refused_and_the_rest_are_read(tmp_path, name, make, cause):
    intake = collect(write(tmp_path, {name: make(), "ada.py": CODE}))
    assert by_id(intake)["ada"].files == {"ada.py": CODE}
    assert cause in by_id(intake)["x"].refusal
    assert [item.submission for item in intake.unused] == ["x"]


def test_archives_share_one_allowance(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "ARCHIVE_BYTES", limits.MIB)
    bomb = tarred({"zeros": bytes(limits.MIB * 2 // 3)})
    write(tmp_path, {"x/1.tgz": bomb, "x/2.tgz": bomb})
    assert "archives take over 1 MiB" in read_submission(tmp_path / "x").refusal


def test_a_damaged_part_is_noted_beside_work_that_can_be_read(tmp_path):
    found = read_submission(write(tmp_path / "x", {"a.py": CODE, "more.zip": "junk"}))
    assert (found.refusal, found.files) == ("", {"a.py": CODE})
    assert found.unreadable[0].startswith("x/more.zip: damaged")


@pytest.mark.parametrize(
    ("text", "members"),
    [
        ("ada\nbob\n", ["ada", "bob"]),
        ("\ufeffada, bob ;cy\r\n\r\nADA\r\n", ["ADA", "bob", "cy"]),
        ("Group members:\n- ada\n2. bob\n# not cy", ["ada", "bob"]),
        ("Ada Lovelace (ada) and Bob <bob@uni.edu>", ["ada", "bob@uni.edu"]),
        ("ada (me), bob", ["ada", "bob"]),
        ("# group: ada, bob", ["ada", "bob"]),
        ("none\n", ["team"]),
    ],
)
def test_group_file(tmp_path, text, members):
    found = read_submission(write(tmp_path / "team", {"hw/Group.TXT": text, "a.py": CODE}))
    assert (found.members, found.files) == (members, {"a.py": CODE})


@pytest.mark.parametrize(
    ("source", "members"),
    [
        ("\ufeff# group: ada, bob\r\n", ["ada", "bob"]),
        ("def f(): pass\n#Group Members : ada & bob  # thanks\n", ["ada", "bob"]),
        ("def f():\n    # group: row, column, box\n    pass", ["team"]),
        ("x = 1  # group: row\n", ["team"]),
        ("# group:\nada = 1\n", ["team"]),
    ],
)
def test_group_comment(tmp_path, source, members):
    assert read_submission(write(tmp_path, {"team.py": source}) / "team.py").members == members


def test_a_group_file_in_utf_16_is_named_as_the_cause(tmp_path):
    write(tmp_path, {"group.txt": "ada".encode("utf-16"), "a.py": CODE})
    assert "not saved as UTF-8" in read_submission(tmp_path).unreadable[0]


PARTS = st.sampled_from(["a", "A", "a.py", "A.PY", "..", ".", "", " ", "\x01", ".zip", "..zip"])


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.lists(st.lists(PARTS, min_size=1, max_size=4).map("/".join), max_size=8), st.data())
def test_any_zip_gives_paths_that_can_be_written_side_by_side(tmp_path_factory, paths, data):
    files = {p: zipped({"a.py": p}) if p.endswith("zip") else p for p in paths if p}
    content = bytearray(zipped(files))
    if data.draw(st.booleans()):
        content[data.draw(st.integers(0, len(content) - 1))] ^= data.draw(st.integers(1, 255))
    folder = write(tmp_path_factory.getbasetemp() / "any-zip", {"x.zip": bytes(content)})
    found = [path.casefold() for path in read_submission(folder / "x.zip").files]
    assert len(set(found)) == len(found)
    for path in found:
        assert path.isprintable()
        assert not {"", ".", ".."} & set(path.split("/"))
        assert not any(other.startswith(path + "/") for other in found)


def test_reading_one_submission_needs_nothing_of_the_staff_side():
    script = "import sys, grader.intake; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout
    assert "grader.intake" in loaded.split()
    assert not {"yaml", "grader.course", "tarfile"} & set(loaded.split())
