"""The Django project: settings, middleware and the `hexcast` entry point."""
