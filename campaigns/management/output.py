"""A command's result, to standard output or to a file that is written whole or not at all."""

import codecs
import os
from collections.abc import Iterable
from pathlib import Path

from django.core.management.base import OutputWrapper

from weather.errors import InputError


def deliver(chunks: Iterable[bytes], path: Path | None, stdout: OutputWrapper) -> None:
    if path is None:
        _print(chunks, stdout)
    elif path.is_dir():
        raise InputError(f"{path} is a folder. Give --output the name of a file.")
    elif path.exists() and not path.is_file():
        _write(chunks, path)  # A pipe or a device cannot be replaced.
    else:
        _replace(chunks, path.resolve())


def _print(chunks: Iterable[bytes], stdout: OutputWrapper) -> None:
    # As bytes where possible, so that the console's encoding and line ends change nothing.
    if buffer := getattr(stdout, "buffer", None):
        buffer.writelines(chunks)
    else:
        for text in codecs.iterdecode(chunks, "utf-8"):
            stdout.write(text, ending="")


def _write(chunks: Iterable[bytes], path: Path) -> None:
    with path.open("wb") as file:
        file.writelines(chunks)


def _replace(chunks: Iterable[bytes], path: Path) -> None:
    draft = path.with_name(f".hexcast-{os.getpid()}.part")
    try:
        _write(chunks, draft)
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        if draft.exists():
            draft.unlink()
