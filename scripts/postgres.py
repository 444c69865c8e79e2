"""A throwaway PostgreSQL on a private port and folder.

`python -m scripts.postgres COMMAND...` runs a command with DATABASE_URL pointing at one.
"""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scripts.server import free_port


class Cluster:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.programs = find_programs()
        self.port = free_port()
        self.password = secrets.token_hex(16)
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None

    @property
    def url(self) -> str:
        return f"postgres://hexcast:{self.password}@127.0.0.1:{self.port}/postgres"

    def create(self) -> None:
        (self.folder / "password").write_text(self.password)
        if self.user:
            shutil.chown(self.folder, self.user)
            shutil.chown(self.folder / "password", self.user)
        access = ["--username=hexcast", "--pwfile=password", "--auth=scram-sha-256"]
        self.run("initdb", *access, "--encoding=UTF8", "--no-locale", "--no-sync")

    def start(self) -> None:
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self.run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def stop(self) -> None:
        if (self.folder / "data" / "postmaster.pid").exists():
            self.run("pg_ctl", "stop", "--wait", "--mode=fast")

    def run(self, program: str, *arguments: str) -> None:
        command = [str(self.programs / program), f"--pgdata={self.folder / 'data'}", *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, stdout=subprocess.DEVNULL, check=True)


def find_programs() -> Path:
    """Debian keeps the server's programs off the PATH."""
    candidates = [
        shutil.which("initdb"),
        *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True),
    ]
    for candidate in filter(None, candidates):
        return Path(candidate).resolve().parent
    sys.exit("PostgreSQL's initdb was not found. Install the server, or put its programs on the PATH.")


@contextmanager
def temporary_cluster() -> Iterator[Cluster]:
    with tempfile.TemporaryDirectory(prefix="hexcast-postgres-") as folder:
        cluster = Cluster(Path(folder))
        try:
            cluster.create()
            cluster.start()
            yield cluster
        finally:
            cluster.stop()


def main() -> int:
    if len(sys.argv) < 2:
        sys.exit("usage: python -m scripts.postgres COMMAND...")
    with temporary_cluster() as cluster:
        return subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": cluster.url})


if __name__ == "__main__":
    sys.exit(main())
