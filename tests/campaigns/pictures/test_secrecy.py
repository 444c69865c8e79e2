"""What players get depends on no pixel outside the hexes that they may see."""

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image

from campaigns.importers import picture
from campaigns.importers.picture import read_picture
from campaigns.maps.cut_out import cut_out, frame_of
from campaigns.maps.shapes import Shapes
from tests.campaigns.pictures.files import HexPicture, colour_of, opened, saved
from weather.grid import Layout, Position


def pictures(least, most):
    sides = st.floats(least, most)
    return st.builds(HexPicture, st.sampled_from(Layout), st.just(3), st.just(3), sides, sides)


SEEN = st.sets(st.builds(Position, st.integers(1, 4), st.integers(1, 4)), min_size=1, max_size=8)
LOSSLESS = st.sampled_from([("PNG", {}), ("WEBP", {"lossless": True, "method": 0, "quality": 0})])
JPEG = st.builds(lambda chroma: ("JPEG", {"subsampling": chroma, "quality": 50}), st.integers(0, 2))


def under(drawn, seen):
    """Whether each pixel's middle is in one of these hexes, worked out apart from the product's drawing."""
    y, x = np.indices(drawn.size[::-1]) + 0.5
    inside = np.zeros(x.shape, bool)
    for position in seen:
        middle = drawn.middle(position)
        right, down = abs(x - middle[0]) / drawn.across, abs(y - middle[1]) / drawn.down
        to_a_corner, to_a_side = (right, down) if drawn.layout.flat else (down, right)
        inside |= (to_a_side <= 0.5) & (to_a_side / 2 + to_a_corner * 3**0.5 / 2 <= 0.5)
    return inside


def players_get(drawn, data, seen, kept=1):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(picture, "KEPT_PIXELS", drawn.size[0] * drawn.size[1] * kept**2)
        read = read_picture(data)
    return cut_out(opened(read.png), drawn.placement(read[:2]), read.smear, seen)


def assert_hidden_pixels_change_nothing(drawn, seen, saving, kept):
    shown, (kind, options) = under(drawn, seen)[..., None], saving
    land = np.asarray(drawn.image())
    lairs = np.random.default_rng(1).integers(0, 2, land.shape, np.uint8) * 255
    plain, marked = (
        players_get(drawn, saved(Image.fromarray(pixels), kind, **options), seen, kept)
        for pixels in (land, np.where(shown, land, lairs))
    )
    assert plain.tobytes() == marked.tobytes()


@settings(max_examples=40)
@example(HexPicture(Layout.FLAT_EVEN, 3, 3, 40, 40), {Position(1, 1)}, ("PNG", {}), 0.375)
@given(pictures(40, 60), SEEN, LOSSLESS, st.just(1) | st.floats(0.3, 1))
def test_hidden_pixels_change_nothing_however_the_picture_was_reduced(drawn, seen, saving, kept):
    assert_hidden_pixels_change_nothing(drawn, seen, saving, kept)


@settings(max_examples=15)
@given(pictures(140, 170), SEEN, JPEG, st.just(1) | st.floats(0.4, 1))
def test_nor_do_they_through_the_blocks_and_colour_samples_of_a_jpeg(drawn, seen, saving, kept):
    assert_hidden_pixels_change_nothing(drawn, seen, saving, kept)


@settings(max_examples=20)
@given(pictures(40, 60), SEEN)
def test_each_seen_hex_shows_its_own_part(drawn, seen):
    image = players_get(drawn, saved(drawn.image()), seen)
    frame = frame_of(drawn.placement(), seen)
    for position in seen & set(drawn.positions):
        x, y = Shapes(drawn.layout).centre(position)
        point = (x - frame.x) * image.width / frame.width, (y - frame.y) * image.height / frame.height
        assert image.getpixel(tuple(map(int, point))) == (*colour_of(position), 255)


@pytest.mark.parametrize("layout", Layout)
def test_there_is_no_seam_between_hexes_that_are_seen(layout):
    drawn = HexPicture(layout, 5, 5, 53.3, 47.1)
    image = players_get(drawn, saved(drawn.image()), drawn.positions)
    assert np.asarray(image)[250:-250, 250:-250, 3].min() == 255


def test_the_size_of_what_players_get_says_nothing_of_the_pictures():
    small, large = HexPicture(columns=3, rows=3), HexPicture(columns=12, rows=9, across=90, down=80)
    sizes = {players_get(one, saved(one.image()), [Position(2, 2)]).size for one in (small, large)}
    assert len(sizes) == 1


def test_hexes_at_the_ends_of_the_world_make_no_huge_image():
    drawn = HexPicture()
    image = players_get(drawn, saved(drawn.image()), [Position(1, 1), Position(9999, 2), Position(-9999, 1)])
    assert max(image.size) <= 6001
