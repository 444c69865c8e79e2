"""Makes a checkout's `.venv`, and keeps it in step with the pins."""

import hashlib
import os
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

IS_WINDOWS = sys.platform == "win32"
PINS = ("pyproject.toml", "constraints.txt")


class SetUpError(Exception):
    """Its message says what to do."""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


class Environment:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.program("python")
        self.made_for = self.folder / "checkout"
        self.unfinished = self.folder / "unfinished"
        self.lock = self.folder / "lock"

    def program(self, name: str) -> Path:
        return self.folder / (f"Scripts/{name}.exe" if IS_WINDOWS else f"bin/{name}")

    def prepare(self, extra: str = "") -> None:
        """Installs Hexcast with this extra of `pyproject.toml`, unless that is done already."""
        if not all((self.root / name).is_file() for name in PINS):
            raise SetUpError(f"Part of Hexcast is missing from {self.root}. Extract the whole ZIP first.")
        try:
            if self.has(extra) and self.is_sound():
                return
            self.folder.mkdir(exist_ok=True)
            with one_at_a_time(self.lock):
                if not self.is_sound():
                    self.make()
                if not self.has(extra):
                    self.install(extra)
        except (OSError, sqlite3.Error) as error:
            raise SetUpError(
                f"Could not set up {self.folder} ({error}).\nStop any Hexcast that is running, check the "
                "disk's free space, and keep Hexcast in a folder that you can write to."
            ) from error

    def is_sound(self) -> bool:
        """An environment holds absolute paths, so it does not survive a move or the loss of its Python."""
        try:
            if self.unfinished.exists() or self.made_for.read_bytes() != bytes(self.root) + b"\n":
                return False
            return not subprocess.run([self.python, "-I", "-c", "import pip"], capture_output=True).returncode
        except OSError:
            return False

    def make(self) -> None:
        try:
            # Debian packages these apart from Python.
            import ensurepip  # noqa: F401
            import venv
        except ImportError as error:
            raise SetUpError(
                "This Python lacks its venv module. On Debian or Ubuntu, run "
                f"'sudo apt install python3.{sys.version_info.minor}-venv', and then run this again."
            ) from error
        say(f"Making {self.folder}.")
        self.made_for.unlink(missing_ok=True)
        for path in set(self.folder.iterdir()) - set(self.folder.glob(f"{self.lock.name}*")):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
        try:
            venv.create(self.folder, symlinks=not IS_WINDOWS, with_pip=True)
        except (ValueError, subprocess.CalledProcessError) as error:
            raise SetUpError(
                f"Could not make {self.folder}: {error}\n"
                "Move Hexcast to another folder, or install Python afresh, and run this again."
            ) from error
        self.made_for.write_bytes(bytes(self.root) + b"\n")

    def stamp(self, extra: str) -> Path:
        pins = hashlib.sha256(b"".join((self.root / name).read_bytes() for name in PINS)).hexdigest()
        return self.folder / f"installed-{pins[:16]}-{extra}"

    def has(self, extra: str) -> bool:
        return self.stamp(extra).exists()

    def install(self, extra: str) -> None:
        say(f"Installing what Hexcast needs into {self.folder}. This takes a minute, once.")
        for stamp in self.folder.glob("installed-*"):
            if not stamp.name.startswith(self.stamp("").name):
                stamp.unlink()
        # A pip that is killed can leave half a package, which it would later take for a whole one.
        self.unfinished.touch()
        options = ["--quiet", "--disable-pip-version-check", "--constraint", "constraints.txt"]
        status = subprocess.call(
            [self.python, "-m", "pip", "install", *options, "--editable", f".[{extra}]" if extra else "."],
            cwd=self.root,
            stdout=sys.stderr,
        )
        self.point_to_checkout_in_ascii()
        if status >= 0:
            self.unfinished.unlink()
        if status:
            raise SetUpError(
                "The install failed, for the reason above. It needs the internet: check your connection and "
                "run this again.\nIf a package has no build for this Python, install a 64-bit Python that is "
                f"about a year old, and delete {self.folder}."
            )
        self.stamp("").touch()
        self.stamp(extra).touch()

    def point_to_checkout_in_ascii(self) -> None:
        """The install writes the checkout's path in UTF-8, which Python 3.11 reads in the local code page.

        On Windows, a letter such as Ł in it would then stop Python from starting. A relative path has none.
        """
        packages = "Lib/site-packages" if IS_WINDOWS else "lib/*/site-packages"
        for pointer in self.folder.glob(f"{packages}/*hexcast.pth"):
            pointer.write_text(os.path.relpath(self.root, pointer.parent), encoding="ascii")


@contextmanager
def one_at_a_time(lock: Path) -> Iterator[None]:
    """SQLite's is the standard library's only file lock that is the same on every system."""
    with closing(sqlite3.connect(lock, timeout=0.2)) as holder:
        if not try_to_lock(holder):
            say("Waiting for another window, which is setting Hexcast up.")
            while not try_to_lock(holder):
                pass
        yield


def try_to_lock(holder: sqlite3.Connection) -> bool:
    try:
        holder.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
    return holder.in_transaction
