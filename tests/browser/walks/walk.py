"""A seeded random walk over one page, by mouse, touch and keys. A subclass adds the page's own moves."""

from random import Random
from time import monotonic, sleep

from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.browser.helpers import switch_units

DOUBLE_TAP_SECONDS = 0.5

# A press can lead to a second request, which starts a moment after the first has ended.
AT_REST = """async () => {
  for (let calm = 0; calm < 3; ) {
    await new Promise((done) => setTimeout(done, 10));
    calm = document.querySelector("[aria-busy], #map-stroke path") ? 0 : calm + 1;
  }
}"""

# A tap's click comes a moment after the finger has lifted.
EXPECT_A_CLICK = """() => {
  window.clicked = new Promise((done) => {
    addEventListener("click", () => done(true), { once: true, capture: true });
    setTimeout(() => done(false), 10_000);
  });
}"""


class Walk:
    """`typed` maps the selector of each field that has unsent input to that input."""

    stored_parts = ()
    tapped_at = 0

    def __init__(self, page, seed):
        self.page, self.dice, self.typed = page, Random(seed), {}

    def take(self, steps):
        trail = []
        try:
            for _ in range(steps):
                move = self.dice.choice(
                    [*self.moves(), self.reload, self.leave_and_go_back, self.switch_units]
                )
                trail.append(move.__name__)
                move()
                self.rest()
                self.check_stored()
                self.check_page()
                self.check_typed()
        except Exception as error:
            error.add_note(f"After: {', '.join(trail)}")
            raise

    def rest(self):
        self.page.evaluate(AT_REST)

    def press(self, target):
        key = target.get_attribute("data-key")
        way = self.dice.choice(["mouse", "touch", "keys"])
        if way == "mouse":
            target.click()
        elif way == "touch":
            # Two taps in quick succession are a double click, whose second half Hexcast ignores.
            sleep(max(0, self.tapped_at + DOUBLE_TAP_SECONDS - monotonic()))
            self.page.evaluate(EXPECT_A_CLICK)
            target.tap()
            self.tapped_at = monotonic()
            assert self.page.evaluate("window.clicked ?? true"), "the tap made no click"
        elif key:
            self.page.locator("main").focus()
            self.page.keyboard.press(key)
        else:
            target.press("Space" if target.get_attribute("type") in ("checkbox", "radio") else "Enter")
        self.rest()

    def unfold(self, details):
        if self.page.locator(details).get_attribute("open") is None:
            self.press(self.page.locator(f"{details} > summary"))

    def fill(self, field, text):
        self.page.locator(field).fill(text)
        self.typed[field] = text

    def tick(self, field):
        self.press(self.page.locator(field))
        self.typed[field] = not self.typed.get(field, False)

    def sent(self, *fields):
        return [self.typed.pop(field, None) for field in fields]

    def reload(self):
        self.page.reload()

    def leave_and_go_back(self):
        self.page.get_by_role("link", name="Help").click()
        self.page.wait_for_url("**/help/**")
        self.page.go_back()

    def switch_units(self):
        switch_units(self.page)

    def fresh_address(self):
        return self.page.url

    def check_page(self):
        """It reads the same as one that is fetched afresh."""
        shown, fresh = (
            BeautifulSoup(html, "html.parser")
            for html in (self.page.content(), self.page.request.get(self.fresh_address()).text())
        )
        for part in [*self.stored_parts, "[name=revision]"]:
            assert readings(shown, part) == readings(fresh, part), part
        assert readings(fresh, self.stored_parts[0])
        assert not shown.select(".notice.error")

    def check_typed(self):
        for field, value in self.typed.items():
            if isinstance(value, bool):
                expect(self.page.locator(field)).to_be_checked(checked=value)
            else:
                expect(self.page.locator(field)).to_have_value(value)


def readings(html, part):
    return [
        (one.get_text().split(), one.get("d"), one.get("color"), one.get("value"))
        for one in html.select(part)
    ]


class History:
    """What Undo and Redo should lead to."""

    def __init__(self, first):
        self.done, self.undone = [first], []

    @property
    def now(self):
        return self.done[-1]

    @property
    def can_undo(self):
        return len(self.done) > 1

    def add(self, state):
        self.done.append(state)
        self.undone.clear()

    def undo(self):
        self.undone.append(self.done.pop())

    def redo(self):
        self.done.append(self.undone.pop())
