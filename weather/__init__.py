"""The rules of weather: pure Python, with no Django, no clock and no global state."""
