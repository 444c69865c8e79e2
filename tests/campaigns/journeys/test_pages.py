import pytest
from django.urls import reverse

from campaigns.play.parties import form_party
from tests.campaigns.journeys.going import equip, set_out
from tests.campaigns.maps.worlds import paint
from tests.campaigns.views.browsing import Browser
from tests.factories import rule, skip, weather_on


@pytest.fixture
def table(gm, party):
    return lambda: gm.open(party.get_absolute_url())


def test_without_scripts_a_journey_is_planned_begun_and_ended(table, party):
    rule(party, days=2, sky="foggy")
    planner = table().press("Journey…", to="0103")
    assert (
        "Arrives 4 April 3 days of travel. The weather costs 1 day: in fair weather it takes 2."
        in planner.text
    )
    under_way = planner.follow("3 April").press("Set out")
    assert "To 0103: 48 miles left, 2 hexes. In camp until 3 April. Arrives 5 April." in under_way.text
    assert "0103 Arrives 5 April 2 days of travel, from 3 April." in under_way.follow("Turn aside").text
    assert "The party has arrived in 0103." in under_way.press("Skip", days=4).text


def test_the_table_says_when_the_miles_left_are_slow_ones(table, campaign, party):
    paint(campaign, "0103", terrain="hills")
    set_out(party, "0103")
    assert "48 miles left, 2 hexes, as slow as 72 on the level." in table().text


def test_the_table_tells_of_a_route_that_has_changed(table, campaign, party):
    set_out(party, "0104")
    paint(campaign, "0103", terrain="hills")
    assert "The journey to 0104 has stopped. 0103 was grassland, and is now hills." in table().text
    assert "96 miles of level ground" in table().follow("Plan it again").text


@pytest.mark.parametrize(
    ("to", "told"),
    [
        ("0102", None),
        ("0103", "48 miles, on a day that earns 24 miles"),
        ("0108", "0108 is sea, and the party has no boat"),
    ],
)
@pytest.mark.parametrize(("button", "field"), [("Travel", "to"), ("Cross them", "route")])
def test_a_move_is_made_but_says_when_it_is_more_than_the_day_allows(
    table, campaign, party, button, field, to, told
):
    paint(campaign, "0108", terrain="sea")
    warning = table().press(button, **{field: to}).words(".notice.warning")
    assert told in warning if told else not warning
    assert campaign.parties.get().hex.label == to


def test_the_map_says_so_beforehand(gm, campaign, party):
    paint(campaign, "0102", terrain="forest")
    assert (
        "24 miles of hard going, on a day that earns 24"
        in gm.open(f"{campaign.get_absolute_url()}map/?hex=0102").text
    )


@pytest.mark.parametrize(
    ("typed", "pace"),
    [
        ("1/3", 1 / 3),
        ("⅓", 1 / 3),
        ("1½", 1.5),
        ("1 1/2", 1.5),
        ("0,25", 0.25),
        (".75", 0.75),
        ("2", 2),
        ("", 0.5),
    ],
)
def test_a_pace_is_a_number_or_a_fraction_and_is_shown_so_that_it_saves_again(gm, campaign, typed, pace):
    gm.open(reverse("settings", args=[campaign.slug])).press("Save", forest=typed, hex_miles="6").press(
        "Save"
    )
    campaign.refresh_from_db()
    assert (campaign.scale.paces["forest"], campaign.hex_miles) == (pace, 6)


@pytest.mark.parametrize(
    ("field", "typed", "told"),
    [
        ("swamp", "0", "pace in swamp is from 0.01"),
        ("swamp", "1/0", "a fraction"),
        ("swamp", "slow", "a fraction"),
        ("hex_miles", "0", "at least 0.1 miles"),
    ],
)
def test_a_pace_or_a_size_of_nothing_is_refused(gm, campaign, field, typed, told):
    assert told in gm.open(reverse("settings", args=[campaign.slug])).press(
        "Save", **{field: typed}
    ).error_at(field)
    campaign.refresh_from_db()
    assert (campaign.hex_miles, campaign.paces) == (24, {})


def test_a_size_and_a_boat_are_typed_in_the_readers_unit(campaign, party):
    gm = Browser(campaign.owner, units="°C")
    gm.open(reverse("settings", args=[campaign.slug])).press("Save", hex_miles="10")
    gm.open(reverse("party", args=[campaign.slug, party.pk])).press("Save party", boat_miles="100")
    planner = gm.open(reverse("journey", args=[campaign.slug, party.pk]))
    assert "Hexes are 10 km. The party makes 38.6 km a day, or 100 km by boat." in planner.text


def test_a_request_without_the_new_fields_leaves_them(gm_client, campaign, party):
    equip(party, boat_miles=50)
    campaign.hex_miles, campaign.paces = 6, {"hills": 1}
    campaign.save()
    for offset, (address, fields) in enumerate(
        [
            (reverse("settings", args=[campaign.slug]), {"forecast": "none"}),
            (reverse("party", args=[campaign.slug, party.pk]), {"miles_a_day": 20}),
        ]
    ):
        assert (
            gm_client.post(
                address, {"revision": campaign.revision + offset, "name": "New", **fields}
            ).status_code
            == 302
        )
    campaign.refresh_from_db()
    assert (campaign.hex_miles, campaign.paces, campaign.parties.get().boat_miles) == (6, {"hills": 1}, 50)


@pytest.mark.parametrize("typed", ["7 11 4", " 7, 11, 4", "7.11.4", "7-11-4"])
def test_three_totals_in_one_line_rule_today(table, party, typed):
    assert table().press("Use", dice=typed).status == 200
    assert weather_on(party, 1).dice.totals == (7, 11, 4)


@pytest.mark.parametrize(
    ("typed", "told"), [("", "Type three"), ("7 11", "Type three"), ("7 13 4", "13 is not a 2d6 total")]
)
def test_mistyped_totals_are_kept_and_explained(table, typed, told):
    refused = table().press("Use", dice=typed)
    assert told in refused.error_at("dice")
    assert refused.value_of("dice") == [typed]


@pytest.mark.parametrize(("high_f", "storm"), [(60, "rainy"), (20, "snowy")])
def test_common_weather_takes_one_click(table, party, high_f, storm):
    rule(party, high_f=high_f)
    days = []
    for button in ("Storm", "Clear", "Fog"):
        table().press(button)
        days.append((weather_on(party, 1).sky, weather_on(party, 1).wind_mph))
    assert days == [(storm, 45), ("clear", 10), ("foggy", 0)]


def test_a_quick_ruling_on_another_partys_past_is_previewed(table, campaign, party):
    scouts = form_party(campaign=campaign, revision=campaign.revision, name="Scouts", hex=party.hex, day=1)
    table().press("Fog")
    campaign.refresh_from_db()
    skip(scouts, 1)
    form = table().press("Storm")
    assert weather_on(party, 1).sky == "foggy"
    assert "This changes" in form.press("Set it").text
