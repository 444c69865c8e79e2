"""Pictures for tests."""

from io import BytesIO


def saved(image, format="PNG", **options):
    image.save(file := BytesIO(), format, **options)
    return file.getvalue()
