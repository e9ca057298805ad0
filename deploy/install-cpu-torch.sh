#!/bin/sh
# Usage: install-cpu-torch.sh PYTHON PINS
# On Linux, plain `torch` brings gigabytes of CUDA. This installs the pinned version's CPU build.
set -eu
python=$1 pins=$2
[ "$(uname -s)" = Linux ] || exit 0
torch="$(grep '^torch==' "$pins")+cpu"

# pip finds it if it is installed already, or if this machine's own package source has it.
"$python" -m pip install --quiet --no-deps "$torch" 2>/dev/null && exit 0

# Otherwise uv knows where PyTorch publishes it.
"$python" -m pip install --quiet --constraint "$pins" uv
"$python" -m uv pip install --python "$python" --no-cache --no-deps --torch-backend cpu "$torch"
"$python" -m pip uninstall --quiet --yes uv
