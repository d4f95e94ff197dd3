"""Rebuild lecture.fingerprint: python -m grader.similarity NOTES.txt"""

import sys
from pathlib import Path

from grader.files import replace_file
from grader.similarity.fingerprints import fingerprint
from grader.similarity.flags import LECTURE

if len(sys.argv) != 2:
    sys.exit(__doc__)
replace_file(LECTURE, fingerprint({"": Path(sys.argv[1]).read_text("utf-8")}))
