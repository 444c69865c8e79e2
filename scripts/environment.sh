# shellcheck shell=sh
# Sourced by the other scripts: `prepare [EXTRA]` makes .venv, and keeps it in step with the pins.
root=$(cd "$(dirname "$0")/.." && pwd)
venv=$root/.venv

fail() {
    echo "$1" >&2
    exit 1
}

find_python() {
    for name in python3 python3.13 python3.12 python3.11 python; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    return 1
}

make_venv() {
    python=$(find_python) || fail "Hexcast needs Python 3.11 or later. Install it and run this again."
    "$python" -m venv --clear "$venv" >/dev/null ||
        fail "Could not make $venv. On Debian or Ubuntu, install python3-venv and run this again."
    echo "$root" >"$venv/checkout"
}

prepare() {
    extra=${1:-}
    # An environment holds absolute paths, so one that was moved or lost its Python is made again.
    if [ ! -x "$venv/bin/python" ] || [ "$(cat "$venv/checkout" 2>/dev/null)" != "$root" ]; then
        make_venv
    fi
    stamp=$venv/installed-${extra:-base}
    wanted=$(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)
    if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
        echo "Installing what Hexcast needs into $venv. This takes a minute, once." >&2
        (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
            --constraint constraints.txt --editable ".${extra:+[$extra]}" >&2) ||
            fail "The install failed. Check your connection and run this again."
        echo "$wanted" >"$stamp"
    fi
}
