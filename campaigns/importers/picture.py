"""Reads a PNG, JPEG or WebP file into plain pixels of a bounded size, with no metadata."""

import struct
from contextlib import suppress
from io import BytesIO
from itertools import pairwise
from math import ceil, floor, sqrt
from threading import Lock
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageCms, ImageOps
from PIL.ExifTags import Base as Exif
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from campaigns.importers.picture_formats import JPEG, PNG, WEBP, picture_format
from campaigns.importers.text import MEGABYTE
from weather.errors import InputError

MAX_PICTURE_BYTES = 30 * MEGABYTE
MAX_PIXELS = 100_000_000
MAX_SIDE = 65_535
KEPT_PIXELS = 16_000_000
KEPT_SIDE = 8_192
# How far JPEG and WebP can spread a pixel's colour: over a block of 16, and one colour sample beyond it.
LOSSY_SMEAR = 17
STRIPS = 32

# A picture can take hundreds of megabytes while it is open, so a server opens one at a time.
DECODING = Lock()

# `Image.open` would apply Pillow's own, lower limit on pixels.
_READERS: dict[str, type[ImageFile]] = {PNG: PngImageFile, JPEG: JpegImageFile, WEBP: WebPImageFile}
_PIXEL_LIMIT = f"{MAX_PIXELS // 10**6} million pixels"
_DAMAGE = (EOFError, IndexError, OSError, SyntaxError, TypeError, ValueError, struct.error)


class Picture(NamedTuple):
    """The fields of a `PictureFile`. `smear` is `LOSSY_SMEAR` after the reduction, or 0 if lossless."""

    width: int
    height: int
    smear: int
    notes: str
    png: bytes


def check_picture_size(size: int) -> None:
    if size > MAX_PICTURE_BYTES:
        raise InputError(
            f"The picture is over the limit of {MAX_PICTURE_BYTES // MEGABYTE} MB. "
            "Save it smaller, or as a JPEG."
        )


def read_picture(data: bytes) -> Picture:
    check_picture_size(len(data))
    reader = _reader_for(data)
    try:
        with DECODING:
            return _read(reader(BytesIO(data)), data)
    except InputError:
        raise
    except Image.DecompressionBombError as error:
        raise InputError(f"The picture is over the limit of {_PIXEL_LIMIT}. Save it smaller.") from error
    except _DAMAGE as error:
        raise InputError("The picture is cut off or damaged. Save or download it again.") from error
    except MemoryError as error:
        raise InputError("This server has too little memory for that picture. Save it smaller.") from error


def is_as_kept(png: bytes, size: tuple[int, int]) -> bool:
    """Whether `read_picture` could have written this."""
    with suppress(*_DAMAGE), DECODING:
        image = PngImageFile(BytesIO(png))
        if image.mode == "RGB" and image.size == size == _kept_size(size):
            image.load()
            return True
    return False


def _reader_for(data: bytes) -> type[ImageFile]:
    if not data:
        raise InputError("The file is empty. Save or download the picture again.")
    name = picture_format(data)
    if name in _READERS:
        return _READERS[name]
    if name:
        raise InputError(f"That is {name}. Save or export it as PNG, JPEG or WebP.")
    raise InputError("That is not a PNG, JPEG or WebP picture. Check that it is the right file.")


def _read(source: ImageFile, data: bytes) -> Picture:
    _check_pixels(*source.size)
    kept = _upright(_in_screen_colours(_reduced(source), source.info.get("icc_profile")), source)
    scale = max(kept.size) / max(source.size)
    notes = []
    if scale < 1:
        notes.append(f"It was reduced to {scale:.0%} of its width and height.")
    if getattr(source, "is_animated", False):
        notes.append("It is animated, and only its first frame is kept.")
    if source.has_transparency_data:
        notes.append("Any transparent parts are white.")
    source.close()
    kept.info.clear()
    kept.save(png := BytesIO(), "PNG", compress_level=2)
    smear = ceil(LOSSY_SMEAR * scale) if _is_lossy(source, data) else 0
    return Picture(*kept.size, smear, " ".join(notes), png.getvalue())


def _check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        limit = _PIXEL_LIMIT
    elif max(width, height) > MAX_SIDE:
        limit = f"{MAX_SIDE:,} pixels a side"
    else:
        return
    raise InputError(f"The picture is {width:,} × {height:,}, over the limit of {limit}. Save it smaller.")


def _is_lossy(source: ImageFile, data: bytes) -> bool:
    return source.format == "JPEG" or (source.format == "WEBP" and b"VP8L" not in data[: 2**14])


def _kept_size(size: tuple[int, int]) -> tuple[int, int]:
    width, height = size
    scale = min(1, sqrt(KEPT_PIXELS / (width * height)), KEPT_SIDE / max(size))
    return max(1, floor(width * scale)), max(1, floor(height * scale))


def _reduced(source: Image.Image) -> Image.Image:
    """A strip at a time, so that there is never a second copy at full size.

    With Hamming's filter a pixel takes colour from at most one pixel away, which `maps.cut_out` trims.
    """
    width, height = _kept_size(source.size)
    kept = Image.new("CMYK" if source.mode == "CMYK" else "RGB", (width, height))
    for top, bottom in pairwise(sorted({height * strip // STRIPS for strip in range(STRIPS + 1)})):
        start, end = (row * source.height / height for row in (top, bottom))
        overlap = ceil(source.height / height)
        first, last = max(0, floor(start) - overlap), min(source.height, ceil(end) + overlap)
        strip = _opaque(source.crop((0, first, source.width, last)))
        box = (0, start - first, source.width, end - first)
        kept.paste(strip.resize((width, bottom - top), Image.Resampling.HAMMING, box), (0, top))
    return kept


def _opaque(image: Image.Image) -> Image.Image:
    """On white, so that no colour is left under a transparent pixel."""
    if image.mode == "I;16":
        # Pillow would clip 16-bit greys, not scale them.
        greys = np.asarray(image)
        clear = greys == image.info.get("transparency")
        return Image.fromarray(np.where(clear, 255, greys >> 8).astype(np.uint8)).convert("RGB")
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        return Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")
    return image if image.mode in ("RGB", "CMYK") else image.convert("RGB")


def _in_screen_colours(image: Image.Image, profile: bytes | None) -> Image.Image:
    """A colour profile that is damaged, or is for greys, is ignored, as browsers ignore it."""
    if profile:
        with suppress(ImageCms.PyCMSError):
            screen = ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, BytesIO(profile), screen, outputMode="RGB") or image
    return image if image.mode == "RGB" else image.convert("RGB")


def _upright(image: Image.Image, source: Image.Image) -> Image.Image:
    with suppress(*_DAMAGE):
        image.getexif()[Exif.Orientation] = source.getexif().get(Exif.Orientation, 1)
        ImageOps.exif_transpose(image, in_place=True)
    return image
