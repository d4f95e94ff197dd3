import shutil
import subprocess
import sys

import pytest

from tests.check.work import environment
from tests.support import grade

# The interpreter that our own environment was made from, without its libraries.
BARE_PYTHON = [sys._base_executable, "-S"]


class Kit:
    def __init__(self, folder, *options):
        self.folder = folder
        done = grade("handout", folder, *options)
        assert done.returncode == 0, done.stderr
        self.as_written = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in folder.rglob("*")
            if path.is_file()
        }

    def run(self, *args, python=BARE_PYTHON, cwd=None, env=None):
        command = [*python, self.folder / "grade.py", *args]
        return self.call(command, cwd, env)

    def call(self, command, cwd=None, env=None):
        return subprocess.run(
            command,
            cwd=cwd or self.folder,
            env=environment(**env or {}),
            capture_output=True,
            encoding="utf-8",
        )

    def reset(self):
        for path in self.folder.iterdir():
            if path.name in self.as_written:
                path.write_bytes(self.as_written[path.name])
            elif path.is_file():
                path.unlink()
            elif path.name not in (".venv", ".github", "grader"):
                shutil.rmtree(path)


@pytest.fixture(scope="session")
def installed_kit(tmp_path_factory):
    kit = Kit(tmp_path_factory.mktemp("kit") / "Ada's bonus é")
    kit.first_run = kit.run()
    return kit


@pytest.fixture
def kit(installed_kit):
    installed_kit.reset()
    return installed_kit


@pytest.fixture
def new_kit(tmp_path):
    return lambda *options: Kit(tmp_path / "kit", *options)
