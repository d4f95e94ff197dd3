#!/bin/sh
job=$PWD
python=${BACKTRACK_GRADER_RUNTIME:-/opt/backtrack-grader}/env/bin/python
cd "$(dirname "$0")" || exit

# Students see both streams, and a traceback could quote a hidden case.
if feedback=$("$python" -E -s -m grader.bundles.autolab "$job" 2>/dev/null); then
    printf '%s\n' "$feedback"
else
    [ -x "$python" ] || echo "Staff: $python is missing. Run setup.sh in the grading image."
    printf '%s\n' {{ fallback }}
fi
