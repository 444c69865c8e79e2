"""Real `hexcast` processes with a data folder of their own, for checks made from outside."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.client import HTTPConnection
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
STARTUP_SECONDS = 120


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


@dataclass
class Install:
    folder: Path
    variables: dict[str, str] = field(default_factory=dict)
    program: tuple[str, ...] = (sys.executable, str(CHECKOUT / "manage.py"))

    @property
    def data_dir(self) -> Path:
        return self.folder / "data"

    @property
    def environment(self) -> dict[str, str]:
        ours = ("HEXCAST_", "DATABASE_URL")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        return inherited | {"HEXCAST_DATA_DIR": str(self.data_dir)} | self.variables

    def run(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        command = [*self.program, *arguments]
        return subprocess.run(
            command, env=self.environment, cwd=self.folder, capture_output=True, encoding="utf-8", timeout=600
        )

    def output(self, *arguments: str) -> str:
        """The standard output of a command that must succeed."""
        result = self.run(*arguments)
        if result.returncode:
            raise RuntimeError(f"hexcast {' '.join(arguments)} failed: {result.stderr}")
        return result.stdout

    @contextmanager
    def serving(self, *arguments: str) -> Iterator["Server"]:
        server = Server(self, arguments or ("--no-browser",))
        try:
            server.wait_until_ready()
            yield server
        finally:
            server.kill()


class Server:
    def __init__(self, install: Install, arguments: tuple[str, ...]) -> None:
        self.port = free_port()
        self.log_file = install.folder / f"serve-{self.port}.log"
        command = [*install.program, "serve", "--port", str(self.port), *arguments]
        with self.log_file.open("w") as log:
            self.process = subprocess.Popen(
                command, env=install.environment, cwd=install.folder, stdout=log, stderr=log
            )

    @property
    def log(self) -> str:
        return self.log_file.read_text(encoding="utf-8")

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + STARTUP_SECONDS
        while not self.is_healthy():
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"The server did not start:\n{self.log}")
            time.sleep(0.05)

    def is_healthy(self) -> bool:
        connection = HTTPConnection("127.0.0.1", self.port, timeout=STARTUP_SECONDS)
        try:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
        except OSError:
            return False
        finally:
            connection.close()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
