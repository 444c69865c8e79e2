"""The offered Python names: griffe lists them, and the live objects give their arguments and values."""

import dis
import inspect
import json
import re
from enum import Enum
from importlib import import_module
from pathlib import Path
from typing import TypeVar

import griffe

ROOT = Path(__file__).resolve().parents[2]
LAYERS = ("models", "play", "history", "access", "importers", "backup", "journal")
OFFERED = ("weather", *(f"campaigns.{layer}" for layer in LAYERS))
NAMED_IN_THE_MANUAL = ("campaigns.views.table.next_day", "campaigns.forms.settings.OPTIONS")
_ONLY_FOR_TYPES = TypeVar("_ONLY_FOR_TYPES")


def python_facts(offered=OFFERED, also=NAMED_IN_THE_MANUAL, root=ROOT, *, imports=True):
    """With `imports`, a name counts wherever it can be imported from, and not only where it is defined."""
    loader = griffe.GriffeLoader(search_paths=[root], allow_inspection=False)
    for package in {path.partition(".")[0] for path in (*offered, *also)}:
        loader.load(package)
    found = [member for path in offered for member in _names_in(loader.modules_collection[path], imports)]
    for path in also:
        module, _, name = path.rpartition(".")
        found += filter(None, [loader.modules_collection[module].members.get(name)])
    facts = {}
    for member in found:
        value = getattr(import_module(member.parent.path), member.name, _ONLY_FOR_TYPES)
        if not isinstance(value, TypeVar):
            facts.setdefault(member.parent.path, []).append(_spelled(member.name, value))
            if imports or not member.is_alias:
                facts |= _describe(member, value)
    return facts


def newly_in_the_manual():
    """Of Python that is newer than the first release, only what docs/python.md imports is offered."""
    released = {
        f"{module}.{name.removesuffix('()')}"
        for file in Path(__file__).parent.glob("*/python.json")
        for module, names in json.loads(file.read_bytes()).items()
        for name in names
    }
    manual = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    imports = re.findall(r"^from ((?:weather|campaigns)\S*) import (.+)", manual, re.MULTILINE)
    return sorted({f"{module}.{name}" for module, names in imports for name in names.split(", ")} - released)


def _names_in(module, imports):
    for name, member in sorted(module.members.items()):
        if name.startswith("_"):
            continue
        if not member.is_alias and member.is_module:
            yield from _names_in(member, imports)
        elif imports or not member.is_alias or member.is_exported:
            yield member


def _is_function(value):
    # A `cached_property` passes for a routine, but cannot be called.
    return callable(value) and inspect.isroutine(value) and not inspect.isbuiltin(value)


def _spelled(name, value):
    return f"{name}()" if _is_function(value) else name


def _describe(member, value):
    if _is_function(value):
        return _arguments(member.path, value)
    try:
        return _class(member, value) if member.is_class else {}
    except griffe.AliasResolutionError:
        return {}  # It is a library's.


def _class(member, value):
    path = member.path
    if issubclass(value, Enum):
        facts = {f"{path} values": [f"{name}={one.value!r}" for name, one in value.__members__.items()]}
    else:
        facts = (
            _arguments(path, value) if "__init__" in member.all_members or issubclass(value, tuple) else {}
        )
    every = [*member.all_members, *_set_by(value.__init__)]
    names = [name for name in every if not name.startswith("_") and name != "Meta"]
    attributes = {name: getattr(value, name, None) for name in names}
    facts[path] = [_spelled(*attribute) for attribute in attributes.items()]
    facts[path] += [f"is a {base.__name__}" for base in value.__mro__[1:] if _matters_as_a_base(base)]
    for name, attribute in attributes.items():
        if _is_function(attribute):
            facts |= _arguments(f"{path}.{name}", attribute)
    return facts


def _set_by(method):
    """griffe overlooks attributes that are assigned several to a line."""
    steps = dis.get_instructions(method) if inspect.isfunction(method) else ()
    return [step.argval for step in steps if step.opname == "STORE_ATTR"]


def _matters_as_a_base(base):
    return base in (tuple, str, int) or issubclass(base, Exception)


def _arguments(path, function):
    """As they are written, with … for a default that is no plain value."""
    written = []
    for one in inspect.signature(function).parameters.values():
        if one.kind is one.KEYWORD_ONLY and not any(earlier.startswith("*") for earlier in written):
            written.append("*")
        stars = {one.VAR_POSITIONAL: "*", one.VAR_KEYWORD: "**"}.get(one.kind, "")
        default = f"={one.default!r}" if _is_plain(one.default) else "=…"
        written.append(stars + one.name + ("" if one.default is one.empty else default))
    return {f"{path}()": [argument for argument in written if argument != "self"]}


def _is_plain(default):
    if type(default) is tuple:
        return all(map(_is_plain, default))
    return isinstance(default, int | float | str | None)
