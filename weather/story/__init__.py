"""A day's story: its thunder, headline, daylight and words to read aloud. None of them changes a figure."""
