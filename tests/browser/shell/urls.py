"""A page that uses each of the shared scripts, beside the real routes."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import include, path


class DieForm(forms.Form):
    die = forms.IntegerField(max_value=12, widget=forms.TextInput, help_text="What you rolled.")
    secret = forms.BooleanField(required=False)
    sky = forms.ChoiceField(choices=[("a", "Clear"), ("b", "Rain")], widget=forms.RadioSelect, required=False)


def bench(request):
    return render(request, "page.html", {"count": 0, "form": DieForm()})


def count_on(request, count):
    messages.success(request, f"Counted {count + 1}.")
    return render(request, "page.html#panel", {"count": count + 1, "form": DieForm()})


def check(request):
    return render(request, "page.html#panel", {"count": 0, "form": DieForm(request.POST)}, status=422)


def answer(request, status, content_type):
    return HttpResponse("" if status == 204 else "<b>As it stands</b>", content_type, status)


urlpatterns = [
    path("bench/", bench),
    path("bench/count/<int:count>/", count_on),
    path("bench/check/", check),
    path("bench/answer/<int:status>/<path:content_type>/", answer),
    path("", include("config.urls")),
]
