"""The journal's search, through notes, battles, supernatural events and the notes on rulings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from django.db.models import Max, Min, QuerySet

from campaigns.battles.summary import battle_summary
from campaigns.journal.ruling_notes import RulingNotes
from campaigns.models import Battle, Campaign, Note, PartyDay
from weather.matching import simplify

BATTLES_AT_A_TIME = 500

# A party's id, a day, and something written about that party's day.
Text = tuple[int | None, int | None, str]


def days_holding(terms: Sequence[str], texts: Iterable[Text], days: QuerySet[PartyDay]) -> dict[int, int]:
    """Those of `days` whose texts, between them, hold every term: each one's day number, by its id."""
    held = defaultdict(set)
    for party, day, text in texts:
        simple = simplify(text)
        for term in terms:
            if term in simple:
                held[party, day].add(term)
    found = {when for when, theirs in held.items() if theirs.issuperset(terms)}
    if not (numbers := [day for _, day in found if day is not None]):
        return {}
    rows = days.filter(day__range=(min(numbers), max(numbers))).values_list("pk", "party", "day")
    return {pk: day for pk, party, day in rows.iterator() if (party, day) in found}


def written_texts(
    notes: QuerySet[Note], battles: QuerySet[Battle], days: QuerySet[PartyDay]
) -> Iterator[Text]:
    yield from notes.order_by().values_list("party", "day", "text").iterator()
    yield from days.exclude(weather__event="").values_list("party", "day", "weather__event")
    for battle in battles.prefetch_related("turns").iterator(BATTLES_AT_A_TIME):
        yield battle.party_id, battle.day, battle_summary(battle)


def ruling_texts(campaign: Campaign, days: QuerySet[PartyDay]) -> Iterator[Text]:
    span = campaign.rulings.exclude(note="").aggregate(first=Min("first_day"), last=Max("last_day"))
    if span["first"] is None:
        return
    notes = RulingNotes(campaign, **span)
    ruled = days.filter(day__range=(span["first"], span["last"]))
    for party, day, place_key, hex_key in ruled.values_list(
        "party", "day", "weather__place_key", "weather__hex__key"
    ).iterator():
        yield from ((party, day, note) for note in notes.on(day, place_key, hex_key))
