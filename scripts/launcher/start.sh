# shellcheck shell=sh
# Finds a Python that is new enough, and gives the launcher these arguments.
# Here and in the scripts that call this, every line ends in a comment, which hides the CR of a CRLF line end.
# `env -S` does the same for their first line.
launcher=$(dirname "$0") #
old= #
for python in python3 python3.14 python3.13 python3.12 python3.11 python "$launcher/../../.venv/bin/python"; do #
    "$python" "$launcher" >/dev/null 2>&1 #
    case $? in #
        0) exec "$python" "$launcher" "$@" ;; #
        3) old=${old:-$python} ;; #
    esac #
done #
[ -z "$old" ] || "$old" "$launcher" #
echo "Install Python 3.11 or later, and run this again. On macOS, get it from https://www.python.org/downloads/" >&2 #
echo "On Debian or Ubuntu: sudo apt install python3 python3-venv" >&2 #
exit 1 #
