#!/usr/bin/env bash
# Runs tests/windows on Windows Python under wine: the demo, each format, batches and the studio.
# Needs Debian's wine and wine64, and micromamba. Arguments go to pytest.
# All that it installs is kept in $WINDOWS, by default build/windows.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
home=${WINDOWS:-$root/build/windows}
mkdir -p "$home"

export WINEPREFIX=$home/prefix WINEDEBUG=-all
export WINEDLLOVERRIDES="mscoree,mshtml,winedbg.exe=;ucrtbase=n,b"
export WINEPATH="Z:$home/python;Z:$home/python/Library/bin"

# Windows Python cannot start on a Unix terminal or file, but can on pipes.
windows() { wine "$home/python/python.exe" "$@" </dev/null 2>&1 | cat; }

if [ ! -d "$WINEPREFIX" ]; then
    wineboot -i
    winecfg -v win10
fi
if [ ! -f "$home/python/python.exe" ]; then
    # 3.12 needs functions that wine 8 lacks.
    CONDA_OVERRIDE_WIN=10 micromamba create -y -q -p "$home/python" --platform win-64 \
        -c conda-forge python=3.11
fi
rm -rf "$home/python/lib"  # it would hide Lib

rm -rf "$home/wheel"
python3 -m pip wheel -q --no-deps -w "$home/wheel" .
# pip reads markers for this system, so colorama and tzdata, which Windows needs, are named.
install=(python3 -m pip install -q --no-compile --upgrade --target "$home/python/Lib/site-packages"
    --platform win_amd64 --python-version 3.11 --only-binary=:all:)
if cmp -s pyproject.toml "$home/installed.toml"; then
    "${install[@]}" --no-deps "$home"/wheel/*.whl
else
    "${install[@]}" "$home"/wheel/*.whl colorama tzdata psutil pytest
    cp pyproject.toml "$home/installed.toml"
fi

unset PYTHONPATH  # so that the wheel is what runs
windows -P -m pytest -p no:cacheprovider tests/windows "$@"
