import pytest

from campaigns.importers.logs.asides import split_asides


@pytest.mark.parametrize(
    ("text", "public", "secret"),
    [
        ("Found a ring [secret: cursed]. Slept well", "Found a ring. Slept well", "secret: cursed"),
        ("Camped (GM only: a traitor) late", "Camped late", "GM only: a traitor"),
        ("Camped. DM note: a traitor", "Camped.", "DM note: a traitor"),
        ("Camped. [GM] the guide is a traitor", "Camped.", "[GM] the guide is a traitor"),
        ("Camped. (Secret) a traitor", "Camped.", "(Secret) a traitor"),
        ("Camped (GM only) a traitor", "Camped", "(GM only) a traitor"),
        ("Rain **GM:** a traitor", "Rain", "**GM:** a traitor"),
        ("Rain __Secret__: a traitor", "Rain", "__Secret__: a traitor"),
        ("Camped (GM: he (Bob) is bad) ok", "Camped", "(GM: he (Bob) is bad) ok"),
    ],
)
def test_a_marked_part_is_taken_out(text, public, secret):
    assert split_asides(text) == (public, [secret])


@pytest.mark.parametrize(
    "text",
    [
        "he is a traitor (GM only)",
        "he is a traitor [secret].",
        "DM note - it was Bob",
        "Camped. Secret - a traitor",
        "SECRET traitor",
        "Camped (for GM eyes only a traitor)",
        "Camped (don’t tell the players: a traitor)",
        "Note to self: a traitor",
        "Camped (Judge: trapped)",
        "Camped (not for players: trapped)",
        "Camped ||trapped||",
        "Camped %%trapped%%",
        "Camped [hidden a traitor",
        "Onward (for the GM: a traitor) then home",
        "Camped (the guide is a traitor, GM: remember)",
        "Camped (GM: an omen) and the GM knows why",
    ],
)
def test_text_is_all_secret_where_its_aside_has_no_clear_ends(text):
    assert split_asides(text) == ("", [text])


@pytest.mark.parametrize(
    "text", ["Found the secret door", "Sun hidden, 5 dm of snow", "Paid the keeper (2 gp)"]
)
def test_plain_prose_stays_public(text):
    assert split_asides(text) == (text, [])
