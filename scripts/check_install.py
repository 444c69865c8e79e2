"""Installs Hexcast from a built wheel and from a git URL, and uses each away from the checkout."""

import json
import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from scripts.server import CHECKOUT, Install
from scripts.visitor import Answer, Visitor


def build_wheel(folder: Path) -> str:
    subprocess.run([sys.executable, "-m", "build", "--quiet", "--outdir", folder, CHECKOUT], check=True)
    return str(next(folder.glob("*.whl")))


def install(source: str, folder: Path) -> Install:
    """Installs without the pins or the development tools, as a user would."""
    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / "bin"
    subprocess.run(
        [programs / "pip", "install", "--quiet", "--disable-pip-version-check", source], check=True
    )
    return Install(folder, program=(str(programs / "hexcast"),))


def use(hexcast: Install) -> None:
    hexcast.output("--help")
    hexcast.output("roll", "--climate", "Cfb", "--season", "autumn")
    hexcast.output("battle", "dystopian-wars")
    if hexcast.data_dir.exists():
        sys.exit("A command that needs no database made the data folder.")
    demo = json.loads(hexcast.output("demo", "--days", "30", "--format", "json"))
    for kind in ("csv", "xlsx", "pdf"):
        hexcast.output("export", demo["campaign"], "--format", kind, "--output", f"journal.{kind}")
    with hexcast.serving() as server:
        visitor = Visitor(server.port)
        open_page(visitor, "/help/")
        open_page(visitor, demo["player_path"])
        open_page(visitor, re.findall(r"/join/\S+", server.log)[0])
        visitor.sign_in(demo["username"], demo["password"])
        open_page(visitor, demo["gm_path"])


def open_page(visitor: Visitor, path: str) -> None:
    for asset in re.findall(r'(?:href|src)="(/static/[^"#]+)', fetch(visitor, path).text):
        fetch(visitor, asset)


def fetch(visitor: Visitor, path: str) -> Answer:
    answer = visitor.get(path)
    if answer.status != 200:
        sys.exit(f"The installed Hexcast answered {answer.status} for {path}.")
    return answer


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="hexcast-install-") as name:
        folder = Path(name)
        for kind, source in {"wheel": build_wheel(folder), "git": f"git+{CHECKOUT.as_uri()}"}.items():
            use(install(source, folder / kind))
            print(f"The {kind} install works.")


if __name__ == "__main__":
    main()
