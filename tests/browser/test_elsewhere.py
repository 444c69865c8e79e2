import re
from pathlib import Path

import pytest

from campaigns.play.own_effects import import_effects
from tests.factories import first_party, make_campaign, rule
from weather.overland.effects.own import OwnEffect

MANUAL = (Path(__file__).resolve().parents[2] / "docs" / "elsewhere.md").read_text("utf-8")
[MACRO] = re.findall(r"```js\n(.*?)```", MANUAL, re.DOTALL)
# Foundry runs a script macro as the body of an async function.
IN_A_STAND_IN = """async (macro) => {
  const seen = {};
  const foundry = {
    ChatMessage: { create: ({ content }) => { document.body.innerHTML = content; } },
    canvas: { scene: { update: (changes) => Object.assign(seen, changes) } },
    game: { user: { isGM: true } },
    ui: { notifications: { error: (error) => Object.assign(seen, { error }) } },
  };
  await new (async () => {}).constructor(...Object.keys(foundry), macro)(...Object.values(foundry));
  return seen;
}"""


def run_macro(page, link):
    return page.evaluate(IN_A_STAND_IN, MACRO.replace("https://weather.example.org/p/TOKEN/", link))


@pytest.mark.console_errors("404", "CORS", "ERR_FAILED")
def test_the_manuals_foundry_macro_posts_the_day_and_sets_the_scene(page, live_server):
    party = first_party(campaign := make_campaign())
    import_effects(campaign=campaign, revision=0, effects=[OwnEffect("<img src=x> Forage −2")], replace=False)
    for sky, mph, scene in [
        ("clear", 5, ""),
        ("foggy", 0, "fog"),
        ("rainy", 40, "rainStorm"),
        ("snowy", 40, "blizzard"),
    ]:
        rule(party, sky=sky, wind_mph=mph)
        assert run_macro(page, live_server.url + party.player_path) == {"weather": scene}
    chat = page.locator("body").inner_text()
    assert re.match(r"1 April 1200: Blizzard\n.*°F, wind 40 mph\n.*<img src=x> Forage −2", chat, re.DOTALL)
    assert "did not answer" in run_macro(page, f"{live_server.url}/p/revoked/")["error"]


def test_a_players_page_is_an_app_that_opens_on_that_page(page, live_server):
    party = first_party(make_campaign())
    page.goto(f"{party.player_path}journal/")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], live_server.url + party.player_path)
    assert found["manifest"]["name"] == "The party: weather"
    for icon in found["manifest"]["icons"]:
        width = page.evaluate(
            "async (url) => (await createImageBitmap(await (await fetch(url)).blob())).width", icon["url"]
        )
        assert icon["sizes"] == f"{width}x{width}"
