import pytest
from playwright.sync_api import expect

from campaigns.models import Note
from campaigns.play.campaigns import change_settings
from campaigns.play.parties import split
from tests.browser.helpers import sign_in
from tests.browser.walks.walk import History, Walk
from tests.campaigns.maps.worlds import lay_grid
from tests.factories import act

NOTE, SECRET, DESTINATION, DAYS, ROUTE = "#id_text", "#id_secret", "#id_to", "#id_days", "#id_route"


class TableWalk(Walk):
    """Its history holds whose step each was, and every party's day and hex after it."""

    stored_parts = ("h1", ".whereabouts", ".today", ".days", ".note", ".undoing", "#summary")

    def __init__(self, page, seed, campaign):
        super().__init__(page, seed)
        self.campaign, self.notes = campaign, []
        self.history = History((None, self.whereabouts()))
        self.drafts = {name: {} for name in self.whereabouts()}
        self.turn_to("The party")

    def whereabouts(self):
        return {party.name: (party.day, party.hex.label) for party in self.campaign.parties.all()}

    def turn_to(self, party):
        self.party, self.typed = party, self.drafts[party]

    def moves(self):
        return [
            *(self.next_day, self.travel_nearby, self.other_party, self.type_note, self.tick_secret),
            *(self.type_route, self.travel if DESTINATION in self.typed else self.type_destination),
            self.skip if DAYS in self.typed else self.type_days,
            *[self.add_note] * 2 * (NOTE in self.typed),
            *[self.undo] * 2 * self.history.can_undo,
            *[self.redo] * 2 * bool(self.history.undone),
        ]

    def went(self, days, to=None):
        day, hex = self.history.now[1][self.party]
        self.history.add((self.party, self.history.now[1] | {self.party: (day + days, to or hex)}))

    def button(self, field):
        return self.page.locator(f"form:has({field}) button")

    def next_day(self):
        self.press(self.page.locator("#next-day"))
        self.went(1)

    def travel_nearby(self):
        button = self.dice.choice(self.page.locator(".nearby button").all())
        self.went(1, button.get_attribute("value"))
        self.press(button)

    def type_destination(self):
        self.unfold("#fast-travel")
        self.fill(DESTINATION, f"0{self.dice.randint(1, 5)}0{self.dice.randint(1, 5)}")

    def travel(self):
        self.unfold("#fast-travel")
        self.press(self.button(DESTINATION))
        self.went(1, *self.sent(DESTINATION))

    def type_days(self):
        self.unfold("main .popover")
        self.fill(DAYS, str(self.dice.randint(2, 6)))
        self.page.keyboard.press("Escape")

    def skip(self):
        self.unfold("main .popover")
        self.press(self.button(DAYS))
        self.went(int(*self.sent(DAYS)))

    def type_route(self):
        self.unfold("#fast-travel")
        self.fill(ROUTE, f"050{self.dice.randint(1, 5)}")

    def type_note(self):
        self.fill(NOTE, f"Omen {self.dice.random()}\nand more")

    def tick_secret(self):
        self.tick(SECRET)

    def add_note(self):
        self.press(self.button(NOTE))
        text, secret = self.sent(NOTE, SECRET)
        self.notes.append((self.party, self.history.now[1][self.party][0], text, bool(secret)))

    def other_party(self):
        self.turn_to(next(name for name in self.drafts if name != self.party))
        with self.page.expect_navigation():
            self.page.get_by_role("link", name=self.party, exact=True).click()

    def undo(self):
        self.press(self.page.locator("#undo"))
        self.turn_to(self.history.now[0])
        self.history.undo()

    def redo(self):
        self.press(self.page.locator("#redo"))
        self.history.redo()
        self.turn_to(self.history.now[0])

    def check_stored(self):
        assert self.whereabouts() == self.history.now[1]
        assert (
            list(Note.objects.order_by("pk").values_list("party__name", "day", "text", "secret"))
            == self.notes
        )

    def check_typed(self):
        expect(self.page.locator(".party-switch [aria-current]")).to_have_text(self.party)
        for field, blank in {NOTE: "", DESTINATION: "", DAYS: "7", ROUTE: ""}.items():
            expect(self.page.locator(field)).to_have_value(self.typed.get(field, blank))
        expect(self.page.locator(SECRET)).to_be_checked(checked=self.typed.get(SECRET, False))


@pytest.mark.parametrize("seed", [1, 2])
def test_a_walk_over_the_table(phone, campaign, party, seed):
    lay_grid(campaign)
    # Hexes so small that any day reaches the edge of the small map.
    change_settings(campaign=campaign, revision=campaign.revision, hex_miles=0.1)
    act(split, party, name="Scouts")
    sign_in(phone, campaign.owner)
    phone.goto(party.get_absolute_url())
    TableWalk(phone, seed, campaign).take(50)
