import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from tests.check.work import environment, sample, write_work
from tests.support import ROOT, grade

STAFF = ROOT / "examples/staff-workflow/grade.yml"


def test_every_workflow_passes_actionlint(tmp_path):
    places = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    actionlint = shutil.which("actionlint", path=places)
    if not actionlint and not os.environ.get("CI"):
        pytest.skip("actionlint is not installed")
    assert actionlint, "CI must install actionlint"
    grade("handout", tmp_path, check=True)
    workflows = [*ROOT.glob(".github/workflows/*"), *tmp_path.glob(".github/workflows/*"), STAFF]
    assert len(workflows) == 3
    done = subprocess.run([actionlint, *workflows], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_staff_workflows_command_makes_the_artifact_that_it_uploads(tmp_path):
    *_, grading, upload = yaml.safe_load(STAFF.read_text("utf-8"))["jobs"]["grade"]["steps"]
    grade("init", "assignment", cwd=tmp_path, check=True)
    write_work(tmp_path / "submissions/ada", maze=sample("maze/both_flags"))
    done = grade(*shlex.split(grading["run"])[1:], cwd=tmp_path, env=environment())
    assert done.returncode == 0, done.stderr
    artifact = {path.name for path in (tmp_path / upload["with"]["path"]).iterdir()}
    assert {"index.html", "grades.csv", "junit.xml"} <= artifact
