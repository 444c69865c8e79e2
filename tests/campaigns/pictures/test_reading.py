import struct
import zlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageCms, ImageFile, PngImagePlugin

from campaigns.importers import picture
from campaigns.importers.picture import MAX_PICTURE_BYTES, is_as_kept, read_picture
from tests.campaigns.pictures.files import opened, saved
from weather.errors import InputError

CORNERS = {(8, 8): (200, 40, 40), (56, 8): (40, 200, 40), (8, 24): (40, 40, 200), (56, 24): (255, 255, 255)}


def clean():
    image = Image.new("RGB", (64, 32))
    for (x, y), colour in CORNERS.items():
        left, top = x // 32 * 32, y // 16 * 16
        image.paste(colour, (left, top, left + 32, top + 16))
    return image


def exif(**tags):
    made = Image.Exif()
    made.update({{"orientation": 0x112, "description": 0x10E}[name]: value for name, value in tags.items()})
    return made


def with_a_clear_corner():
    image = clean().convert("RGBA")
    image.paste((90, 0, 90, 0), (32, 16, 64, 32))
    return image


def palette_with_a_clear_corner():
    image = with_a_clear_corner().convert("RGB").quantize(4)
    return saved(image, transparency=image.getpixel((56, 24)))


def png_chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def png_of(width, height, depth=8, rows=b""):
    header = struct.pack(">IIBBBBB", width, height, depth, 2, 0, 0, 0)
    chunks = [(b"IHDR", header), (b"IDAT", zlib.compress(rows)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(png_chunk(*chunk) for chunk in chunks)


def webp_of(width, height):
    """An animation's canvas can be larger than its frames."""
    data = saved(clean(), "WEBP", save_all=True, append_images=[clean().rotate(180)])
    return data[:24] + b"".join((side - 1).to_bytes(3, "little") for side in (width, height)) + data[30:]


def sixteen_bit_colour():
    rows = (np.asarray(clean()).astype(int) * 257).astype(">u2")
    return png_of(64, 32, 16, b"".join(b"\0" + row.tobytes() for row in rows))


TURNED, BLACK = clean().transpose(Image.Transpose.ROTATE_90), Image.new("RGB", (64, 32))
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
AS_SAVED = {
    **{kind: saved(clean(), kind) for kind in ("PNG", "JPEG", "WEBP")},
    **{f"turned {kind}": saved(TURNED, kind, exif=exif(orientation=6)) for kind in ("PNG", "JPEG", "WEBP")},
    **{
        f"animated {kind}": saved(clean(), kind, save_all=True, append_images=[BLACK])
        for kind in ("PNG", "WEBP")
    },
    "mirrored": saved(clean().transpose(Image.Transpose.FLIP_LEFT_RIGHT), "JPEG", exif=exif(orientation=2)),
    "a phone's two pictures": saved(clean(), "MPO", save_all=True, append_images=[BLACK]),
    "progressive": saved(clean(), "JPEG", progressive=True),
    "CMYK": saved(clean().convert("CMYK"), "JPEG"),
    "palette": saved(clean().quantize(4), bits=2),
    "palette, transparent": palette_with_a_clear_corner(),
    "transparent PNG": saved(with_a_clear_corner()),
    "transparent WebP": saved(with_a_clear_corner(), "WEBP", lossless=True, exact=True),
    "one colour transparent": saved(with_a_clear_corner().convert("RGB"), transparency=(90, 0, 90)),
    "16 bits": sixteen_bit_colour(),
    "a profile": saved(clean(), "JPEG", icc_profile=SRGB),
    "a damaged profile": saved(clean(), icc_profile=b"nonsense"),
    "damaged EXIF": saved(clean(), "JPEG", exif=b"Exif\0\0nonsense"),
    "bytes after its end": saved(clean()) + b"\r\n" * 9,
}


@pytest.mark.parametrize("how", AS_SAVED)
def test_a_picture_as_people_save_it_reads_like_a_clean_one(how):
    read = read_picture(AS_SAVED[how])
    image = opened(read.png)
    assert (image.mode, image.size, read[:2]) == ("RGB", (64, 32), (64, 32))
    for point, colour in CORNERS.items():
        assert image.getpixel(point) == pytest.approx(colour, abs=8)


@pytest.mark.parametrize(
    ("image", "options", "grey"),
    [
        (Image.new("I;16", (4, 4), 100 * 257), {}, 100),
        (Image.new("I;16", (4, 4), 100 * 257), {"transparency": 100 * 257}, 255),
        (Image.new("L", (4, 4), 100), {}, 100),
        (Image.new("LA", (4, 4), (0, 155)), {}, 100),
        (Image.new("1", (4, 4), 1), {}, 255),
    ],
)
def test_greys_keep_their_tone(image, options, grey):
    assert opened(read_picture(saved(image, **options)).png).getpixel((1, 1)) == (grey,) * 3


def test_nothing_but_pixels_is_kept():
    text = PngImagePlugin.PngInfo()
    text.add_text("Comment", "lair")
    data = saved(clean(), pnginfo=text, exif=exif(description="lair"), icc_profile=SRGB) + b"lair"
    assert read_picture(data).png == read_picture(saved(clean())).png


def test_it_says_what_reading_changed_and_how_far_colours_may_have_spread():
    assert read_picture(AS_SAVED["PNG"])[2:4] == (0, "")
    assert "first frame" in read_picture(AS_SAVED["animated WEBP"]).notes
    assert "transparent" in read_picture(AS_SAVED["transparent PNG"]).notes
    assert [read_picture(AS_SAVED[how]).smear for how in ("JPEG", "WEBP", "transparent WebP")] == [17, 17, 0]


def test_a_large_picture_is_reduced_without_seams(monkeypatch):
    monkeypatch.setattr(picture, "KEPT_PIXELS", 150 * 100)
    noise = Image.fromarray(np.random.default_rng(1).integers(0, 256, (260, 390, 3), np.uint8))
    read = read_picture(saved(noise))
    assert read.notes == "It was reduced to 38% of its width and height."
    at_once = noise.resize(read[:2], Image.Resampling.HAMMING)
    assert np.abs(np.asarray(opened(read.png), int) - np.asarray(at_once)).max() <= 1
    assert is_as_kept(read.png, read[:2])


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (png_of(10_001, 10_000), "10,001 × 10,000, over the limit of 100 million pixels"),
        (png_of(2**31 - 1, 2**31 - 1), "100 million pixels"),
        (webp_of(10_001, 10_000), "100 million pixels"),
        (webp_of(2**24, 2**20), "100 million pixels"),
        (png_of(70_000, 10), "65,535 pixels a side"),
        (saved(clean()).ljust(MAX_PICTURE_BYTES + 1), "limit of 30 MB"),
        (b"", "empty"),
        (b"hex,terrain\n0101,forest", "not a PNG, JPEG or WebP"),
        (b'<?xml version="1.0"?>\n<svg>', "an SVG"),
        *((saved(clean(), kind), f"a {kind}") for kind in ("GIF", "BMP", "TIFF", "PDF")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_reason_and_comes_before_decoding(monkeypatch, data, reason):
    monkeypatch.setattr(ImageFile.ImageFile, "load", lambda image: pytest.fail("It was decoded."))
    with pytest.raises(InputError, match=reason):
        read_picture(data)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_picture_that_is_cut_off_is_refused(kind):
    for end in (14, len(AS_SAVED[kind]) // 2, len(AS_SAVED[kind]) - 30):
        with pytest.raises(InputError, match="cut off"):
            read_picture(AS_SAVED[kind][:end])


@pytest.mark.filterwarnings("ignore::UserWarning")
@settings(max_examples=400)
@given(
    st.sampled_from(sorted(AS_SAVED)),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 4), st.binary(max_size=4)), min_size=1, max_size=3),
)
def test_any_damaged_file_is_read_or_refused(how, edits):
    data = bytearray(AS_SAVED[how])
    for share, length, new in edits:
        start = int(share * len(data))
        data[start : start + length] = new
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(picture, "MAX_PIXELS", 100_000)
        try:
            read = read_picture(bytes(data))
        except InputError:
            return
    assert is_as_kept(read.png, read[:2])
