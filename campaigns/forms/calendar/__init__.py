"""The calendar editor: a draft of what is typed, and the forms that turn it into a calendar."""

from campaigns.forms.calendar.draft import Draft
from campaigns.forms.calendar.editor import CalendarEditor
from campaigns.forms.calendar.upload import CalendarUploadForm

__all__ = ["CalendarEditor", "CalendarUploadForm", "Draft"]
