"""The addresses of the calendar editor."""

from django.urls import path

from campaigns.views import calendar

urlpatterns = [
    path("c/<slug:slug>/calendar/", calendar.edit, name="calendar"),
    path("c/<slug:slug>/calendar/preview/", calendar.preview, name="calendar-preview"),
    path("c/<slug:slug>/calendar/import/", calendar.upload, name="calendar-import"),
    path("c/<slug:slug>/calendar/history/", calendar.history, name="calendar-history"),
]
