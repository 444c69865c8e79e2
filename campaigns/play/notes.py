"""Writing, editing and deleting notes. They are not on the undo stack, so undoing a day never loses one."""

from campaigns.history.world import calendar_of
from campaigns.lengths import NOTE_LENGTH
from campaigns.models import Note, Party
from campaigns.play.revision import writing
from campaigns.play.validation import require_day, require_text
from weather.errors import InputError


def add_note(*, party: Party, revision: int, day: int, text: str, secret: bool) -> Note:
    _require_words(text)
    _require_day_in_journal(party, day)
    with writing(party.campaign, revision):
        return party.notes.create(day=day, text=text, secret=secret)


def edit_note(*, note: Note, revision: int, text: str, secret: bool) -> None:
    _require_words(text)
    with writing(note.party.campaign, revision):
        note.text, note.secret = text, secret
        note.save(update_fields=["text", "secret"])


def delete_note(*, note: Note, revision: int) -> None:
    with writing(note.party.campaign, revision):
        note.delete()


def _require_words(text: str) -> None:
    if not text.strip():
        raise InputError("Write something in the note.", field="text")
    require_text(text, NOTE_LENGTH, "A note", "text")


def _require_day_in_journal(party: Party, day: int) -> None:
    """A note on a day that the party can never live would be out of reach."""
    require_day(day)
    calendar, first = calendar_of(party.campaign), party.days.earliest("day").day
    if day < first:
        raise InputError(f"This party’s journal begins on {calendar.label(first)}.", field="day")
    if day > party.day and not party.active:
        raise InputError(
            f"{party} has merged or retired, and its journal ends on {calendar.label(party.day)}.",
            field="day",
        )
