"""The Django app: stores campaigns and battles, and provides their pages and commands."""

__version__ = "1.1.0"
