import pytest

from tests.browser.helpers import sign_in
from tests.browser.map.pointing import at, drag, touch
from tests.browser.walks.walk import History, Walk
from tests.campaigns.maps.worlds import lay_grid

SIDE = 6
PAINTS = {"terrain": ["forest", "hills", "swamp"], "revealed": ["yes", "no"]}
TYPED_HEXES = "#id_hexes"


class PainterWalk(Walk):
    """Its history holds each hex's terrain and whether it is revealed."""

    stored_parts = ("#map-legend", ".map-tone", "#map-index", "#map-history")

    def __init__(self, page, seed, campaign):
        super().__init__(page, seed)
        self.campaign, self.chosen = campaign, {"what": "terrain", "terrain": "forest", "revealed": "yes"}
        self.history = History(self.stored())

    def stored(self):
        return {
            hex.label: {"terrain": hex.terrain, "revealed": "yes" if hex.revealed else "no"}
            for hex in self.campaign.hexes.all()
        }

    def moves(self):
        return [
            *(self.choose_paint, self.choose_colour, self.stroke, self.stroke, self.stroke_by_keys),
            *(self.type_hexes, *[self.paint_typed] * (TYPED_HEXES in self.typed)),
            *[self.undo] * 2 * self.history.can_undo,
            *[self.redo] * 3 * bool(self.history.undone),
        ]

    def choose(self, name, values):
        self.chosen[name] = self.dice.choice(values)
        self.press(self.page.locator(f"[name={name}][value={self.chosen[name]}]"))
        self.typed[f"[name={name}]:checked"] = self.chosen[name]

    def choose_paint(self):
        self.choose("what", list(PAINTS))

    def choose_colour(self):
        self.choose(self.chosen["what"], PAINTS[self.chosen["what"]])

    def some_hexes(self):
        """Three in a column."""
        column, row = self.dice.randint(1, SIDE), self.dice.randint(1, SIDE - 2)
        return [f"0{column}0{row + down}" for down in range(3)]

    def painted(self, labels):
        now, what = self.history.now, self.chosen["what"]
        after = now | {label: now[label] | {what: self.chosen[what]} for label in labels}
        if after != now:
            self.history.add(after)

    def point_at(self, label):
        self.page.locator("#map-view").scroll_into_view_if_needed()
        return at(self.page, label)

    def stroke(self):
        labels = self.some_hexes()
        start, end = self.point_at(labels[0]), self.point_at(labels[-1])
        if self.dice.random() < 0.5:
            drag(self.page, start, end)
        else:
            touch(self.page, [start], [end])
        self.painted(labels)

    def stroke_by_keys(self):
        """Three strokes, each sent before the last is answered."""
        labels = self.some_hexes()
        self.page.mouse.click(*self.point_at(labels[0]))
        for key in ["Shift+ArrowDown", "ArrowDown", "Enter"]:
            self.page.keyboard.press(key)
        for label in labels:
            self.painted([label])

    def type_hexes(self):
        self.unfold("#map-typed")
        self.fill(TYPED_HEXES, "\n".join(self.some_hexes()))

    def paint_typed(self):
        self.unfold("#map-typed")
        self.press(self.page.get_by_role("button", name="Paint these"))
        self.painted(self.typed[TYPED_HEXES].split())

    def undo(self):
        self.press(self.page.locator("#map-undo"))
        self.history.undo()

    def redo(self):
        self.press(self.page.locator("#map-redo"))
        self.history.redo()

    def fresh_address(self):
        return f"{self.page.url}?what={self.chosen['what']}"

    def check_stored(self):
        assert self.stored() == self.history.now


@pytest.mark.parametrize("seed", [1, 2])
def test_a_walk_over_the_painter(phone, campaign, seed):
    lay_grid(campaign, SIDE, SIDE)
    sign_in(phone, campaign.owner)
    phone.goto(f"/c/{campaign.slug}/map/paint/")
    PainterWalk(phone, seed, campaign).take(50)
