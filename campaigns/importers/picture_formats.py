"""Names the format of a picture by the bytes that it starts with."""

import re

PNG, JPEG, WEBP, PDF, SVG = "a PNG", "a JPEG", "a WebP", "a PDF", "an SVG drawing"
_OPENINGS = {
    rb"\x89PNG": PNG,
    rb"\xff\xd8\xff": JPEG,
    rb"RIFF....WEBP": WEBP,
    rb"GIF8[79]a": "a GIF",
    rb"BM....\0\0": "a BMP",
    rb"II[*+]\0|MM\0[*+]": "a TIFF",
    rb"%PDF": PDF,
    rb"8BPS": "a Photoshop file",
    rb"gimp xcf": "a GIMP file",
    rb"....ftypavi": "an AVIF",
    rb"....ftyp(hei|mif)": "a HEIC photo",
    rb".{0,1000}<svg": SVG,
}


def picture_format(data: bytes) -> str | None:
    """Such as "a GIF". A web page or any other text with an early `<svg` counts as SVG."""
    return next((name for opening, name in _OPENINGS.items() if re.match(opening, data, re.DOTALL)), None)
