"""The part of the manual that each page's Help leads to."""

from campaigns.manual.pages import address_of

# A part, and the names of the routes that lead to it.
PARTS = {
    "index.md": "home campaign-new sample help",
    "guide.md#at-the-table": "table next-day travel skip cross count-as-the-day shelter undo redo start-here "
    "quick-ruling note-today note-new note-edit calculators checks roll-checks",
    "guide.md#cold-and-heat": "hazards roll-hazards shelter-some",
    "guide.md#rulings": "rulings ruling-new ruling-withdraw",
    "guide.md#parties-and-characters": "parties party party-new split merge character character-new "
    "character-move",
    "guide.md#settings": "settings campaign-delete regions region region-new",
    "guide.md#the-players-link": "party-link player",
    "journeys.md": "journey head-for play-on camp stop-journey",
    "map.md": "map",
    "map.md#make-one": "map-grid map-paint hexes hex hex-new hex-edit",
    "map.md#your-own-picture": "map-picture map-picture-line-up map-picture-players",
    "map.md#what-players-see": "player-map",
    "imports.md": "map-import",
    "moving-in.md": "moving-in",
    "moving-in.md#a-weather-log": "log-import",
    "journal.md": "journal player-journal",
    "journal.md#the-year-ahead": "year-ahead",
    "own-effects.md": "effects effect effect-new effects-import",
    "calendars.md": "calendar calendar-import",
    "climates.md": "climates climate campaign-climates climate-new climate-edit climate-import",
    "world-clock.md": "clock town-link",
    "battles.md": "battles campaign-battles battle battle-new battle-settings watch",
    "backups.md": "backup restore",
    "hosting.md#accounts": "login join password-change co-gms",
    "hosting.md#on-your-network": "phones",
}
PART_OF_ROUTE = {route: part for part, routes in PARTS.items() for route in routes.split()}


def part_for(route: str | None) -> str:
    return address_of(PART_OF_ROUTE.get(route or "", "index.md"))
