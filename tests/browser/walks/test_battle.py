import pytest

from tests.browser.helpers import sign_in
from tests.browser.walks.walk import Walk
from tests.campaigns.battles.playing import make_battle, stored
from tests.factories import UserFactory
from weather.battle.games import GAMES


class BattleWalk(Walk):
    """What is stored must change when, and only when, a button of the dock is pressed."""

    stored_parts = (
        "#headline",
        ".battle-hero .label",
        ".battle-position",
        ".battle-rules",
        ".battle-question h2",
    )

    def __init__(self, page, seed, battle):
        super().__init__(page, seed)
        self.battle, self.before, self.has_acted = battle, stored(battle), False

    def moves(self):
        if self.battle.draft is None:
            begun = self.battle.turns.exists()
            has_aid = self.page.locator(".battle-aid [type=number]").count() > 0
            return [self.play, self.play, self.real_dice, *[self.undo] * begun, *[self.type_in_aid] * has_aid]
        if self.page.locator(".battle-options").count():
            return [self.choose, self.choose, self.choose, self.undo]
        return [self.pick_dice, self.use_dice, self.use_dice, self.use_dice, self.roll_all, self.undo]

    def act(self, button):
        self.press(button)
        self.has_acted = True
        # The dice that were picked have gone with their question, and an aid goes with its weather.
        still_there = (field for field in self.typed if "aid" in field and self.page.locator(field).count())
        self.typed = {field: self.typed[field] for field in still_there}

    def dock(self, name):
        return self.page.locator(".battle-dock").get_by_role("button", name=name)

    def play(self):
        self.act(self.page.locator("#play"))

    def real_dice(self):
        self.act(self.dock("Real dice"))

    def roll_all(self):
        self.act(self.dock("Roll all"))

    def undo(self):
        self.act(self.page.locator(".battle-dock [data-key=u]"))

    def choose(self):
        self.act(self.dice.choice(self.page.locator(".battle-options button").all()))

    def pick_dice(self):
        values = []
        for index, die in enumerate(self.page.locator(".battle-die").all()):
            if faces := die.locator("[type=radio]").all():
                face = self.dice.choice(faces)
                self.press(face)
                values.append(face.get_attribute("value"))
                self.typed[f"[name=value-{index}]:checked"] = values[-1]
            else:
                values.append(str(self.dice.randrange(360)))
                self.fill(f"[name=value-{index}]", values[-1])
        return values

    def use_dice(self):
        self.pick_dice()
        self.act(self.dock("Use these dice"))

    def type_in_aid(self):
        aid = f"#{self.page.locator('.battle-aid:has([type=number])').first.get_attribute('id')}"
        self.unfold(aid)
        field = self.page.locator(f"{aid} [type=number]").first.get_attribute("name")
        self.fill(f"{aid} [name={field}]", str(self.dice.randint(2, 9)))

    def check_stored(self):
        now = stored(self.battle)
        assert (now[1:] != self.before[1:], now[0] - self.before[0]) == (self.has_acted, self.has_acted)
        self.before, self.has_acted = now, False


@pytest.mark.parametrize("game", GAMES)
def test_a_walk_over_a_battle(phone, game):
    battle = make_battle(UserFactory(), game)
    sign_in(phone, battle.owner)
    phone.goto(battle.get_absolute_url())
    BattleWalk(phone, game, battle).take(40)
