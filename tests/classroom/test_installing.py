"""An installed copy grades a class from a folder outside the checkout."""

import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, results

UV = [sys.executable, "-m", "uv", "--system-certs", "--quiet"]


def wheel(folder):
    subprocess.run([*UV, "build", "--wheel", "--out-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


def git_url(_):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_grades(tmp_path, source):
    environment = tmp_path / "environment"
    subprocess.run([*UV, "venv", "--python", sys.executable, environment], check=True)
    install = [*UV, "pip", "install", "--python", environment, source(tmp_path / "dist")]
    subprocess.run(install, check=True)
    shutil.copytree(ROOT / "submissions" / "fast", tmp_path / "class" / "fast")
    solver = next(environment.glob("lib/*/site-packages/reference/queens/solver.py"))
    reader = f"def placeQueens(n):\n    return open({str(solver)!r}).read()"
    (tmp_path / "class" / "reader.py").write_text(reader)

    subprocess.run([environment / "bin" / "grade", "class"], cwd=tmp_path, check=True)

    graded = results(tmp_path / "reports")
    assert graded["fast"]["score"] == 20
    assert "PermissionError" in graded["reader"]["problems"]["queens"]["cases"][0]["message"]
