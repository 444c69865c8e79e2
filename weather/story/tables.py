"""Loads the tables and phrases in `data/`."""

import tomllib
from importlib.resources import files
from typing import Any


def load(name: str) -> dict[str, Any]:
    return tomllib.loads(files("weather.story").joinpath("data", f"{name}.toml").read_text("utf-8"))
