from django import forms
from pytest_django.asserts import assertInHTML


class RoadForm(forms.Form):
    name = forms.CharField(help_text="Not <b>bold</b>.")
    paved = forms.BooleanField(required=False)
    revision = forms.IntegerField(widget=forms.HiddenInput)


def test_a_label_has_no_colon_and_help_stays_text():
    html = str(RoadForm())
    assertInHTML('<label for="id_name">Name</label>', html)
    assert "Not &lt;b&gt;bold&lt;/b&gt;." in html


def test_a_checkbox_sits_inside_its_label():
    checkbox = '<input type="checkbox" name="paved" id="id_paved">'
    assertInHTML(f'<label class="check">{checkbox} Paved</label>', str(RoadForm()))


def test_hidden_fields_and_their_errors_are_not_lost():
    html = str(RoadForm({"name": "Old Road"}))
    assert 'type="hidden" name="revision"' in html
    assert "(Hidden field revision) This field is required." in html
