"""The journal of played days: its filters, its pages, and the files that it downloads as."""
