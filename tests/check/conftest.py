import sys

import pytest

from tests.check.work import environment
from tests.support import grade


@pytest.fixture
def run(tmp_path):
    def run(*args, env=None, **options):
        return grade(*args, cwd=tmp_path, env=environment(**env or {}), **options)

    return run


# Only Linux has a sandbox, so elsewhere both would be the portable runner.
@pytest.fixture(params=["sandbox", "portable"] if sys.platform == "linux" else ["portable"])
def runner(request):
    return ["--no-sandbox"] if request.param == "portable" else []
