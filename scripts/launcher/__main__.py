"""`python scripts/launcher TASK [ARGUMENTS]`. With no task, it only says whether this Python will do.

Python 2.7 must be able to run this file as far as the version check.
"""

import os
import sys

OLDEST_PYTHON = (3, 11)
# start.sh and start.cmd tell an old Python from a missing one by this status.
TOO_OLD = 3

if sys.version_info < OLDEST_PYTHON:
    sys.stderr.write("Python " + sys.version.split()[0] + " is too old: Hexcast needs 3.11 or later.\n")
    sys.exit(TOO_OLD)

if sys.argv[1:]:
    sys.path[0] = os.path.normpath(sys.path[0] + "/../..")
    from scripts.launcher.tasks import main

    main(sys.argv[1], sys.argv[2:])
