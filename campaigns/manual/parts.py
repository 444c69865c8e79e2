"""The part of the manual that each page's Help leads to."""

from campaigns.manual.pages import address_of

# A part, and the names of the routes that lead to it.
PARTS = {
    "index.md": "home campaign-new sample help",
    "guide.md#at-the-table": "table next-day travel skip cross count-as-the-day shelter undo redo start-here "
    "quick-ruling note-today note-new note-edit calculators shelter-some",
    "effects.md#cold-and-heat": "hazards roll-hazards",
    "guide.md#rulings": "rulings ruling-new ruling-withdraw",
    "guide.md#parties-and-characters": "parties party party-new split merge character-move checks "
    "roll-checks",
    "guide.md#settings": "settings campaign-delete",
    "guide.md#regions": "regions region region-new",
    "guide.md#the-players-link": "party-link",
    "players.md": "player",
    "players.md#map": "player-map",
    "players.md#journal": "player-journal",
    "journeys.md": "journey head-for play-on camp stop-journey",
    "map.md": "map",
    "map.md#make-one": "map-grid map-paint",
    "map.md#hexes": "hexes hex hex-new hex-edit",
    "map.md#your-own-picture": "map-picture map-picture-line-up",
    "map.md#what-players-see": "map-picture-players",
    "imports.md": "map-import",
    "moving-in.md": "moving-in",
    "moving-in.md#a-weather-log": "log-import",
    "journal.md": "journal",
    "journal.md#the-year-ahead": "year-ahead",
    "effects.md": "effects character character-new",
    "effects.md#your-own-effects": "effect effect-new",
    "effects.md#sharing-a-set": "effects-import",
    "calendars.md": "calendar",
    "calendars.md#import-a-file": "calendar-import",
    "climates.md": "climates climate",
    "climates.md#changing-a-climate": "campaign-climates climate-edit",
    "climates.md#a-whole-table": "climate-import",
    "climates.md#a-new-climate": "climate-new",
    "world-clock.md": "clock",
    "world-clock.md#town-links": "town-link",
    "battles.md": "battles campaign-battles watch",
    "battles.md#start-a-battle": "battle-new battle-settings",
    "battles.md#play": "battle",
    "backups.md": "backup restore",
    "hosting.md#accounts": "login join password-change co-gms",
    "hosting.md#on-your-network": "phones",
}
PART_OF_ROUTE = {route: part for part, routes in PARTS.items() for route in routes.split()}


def part_for(route: str | None) -> str:
    return address_of(PART_OF_ROUTE.get(route or "", "index.md"))
