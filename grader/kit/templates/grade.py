# Part of the backtrack-grader kit. It is not graded, so keep your own code out of it.
"""Check your work: python grade.py check"""

import os
import sys

# Every Python can read this file, so an old one gets as far as the message.
if sys.version_info < (3, 14):  # noqa: UP036
    sys.stderr.write(
        "grade: this is Python " + sys.version.split()[0] + ", and the checker needs 3.14 or "
        "later.\nInstall the latest from https://www.python.org/downloads/ and run it with that:"
        "\n  py grade.py check        on Windows\n  python3 grade.py check   elsewhere\n"
    )
    sys.exit(2)

if __name__ == "__main__":
    kit = os.path.dirname(os.path.abspath(__file__))
    if not os.path.isdir(os.path.join(kit, "grader", "packed")):
        sys.stderr.write("grade: the grader folder is missing here. Unpack the whole kit.\n")
        sys.exit(2)
    sys.path.insert(0, kit)
    from grader.launcher import main

    sys.exit(main(sys.argv[1:]))
