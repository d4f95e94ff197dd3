#!/usr/bin/env bash
# Run once, when the image is built. The platform's own tools need the system's python3, so the
# grader gets a Python and libraries of its own, all in one folder.
set -euo pipefail
umask 022
runtime=${BACKTRACK_GRADER_RUNTIME:-/opt/backtrack-grader}
export UV_PYTHON_INSTALL_DIR=$runtime/python UV_NO_CACHE=1

if ! python3 -m pip --version >/dev/null 2>&1; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends python3-pip
fi
python3 -m pip install --quiet --upgrade --only-binary uv --target "$runtime/uv" uv

# uv downloads this Python unless the image has it already.
"$runtime/uv/bin/uv" venv --quiet --no-project --allow-existing --python {{ python }} "$runtime/env"
"$runtime/uv/bin/uv" pip install --quiet --compile-bytecode --python "$runtime/env/bin/python" \
    {{ libraries }}
rm -rf "$runtime/uv"
