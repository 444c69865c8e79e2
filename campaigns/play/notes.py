"""Notes are not on the undo stack, so undoing a day never loses one."""

from campaigns.models import Note, Party
from campaigns.play.revision import writing


def add_note(*, party: Party, revision: int, day: int, text: str, secret: bool) -> Note:
    with writing(party.campaign, revision):
        return party.notes.create(day=day, text=text, secret=secret)


def edit_note(*, note: Note, revision: int, text: str, secret: bool) -> None:
    with writing(note.party.campaign, revision):
        note.text, note.secret = text, secret
        note.save()


def delete_note(*, note: Note, revision: int) -> None:
    with writing(note.party.campaign, revision):
        note.delete()
