"""The error that reports a user's mistake."""


class InputError(ValueError):
    """A user's mistake. The message says what is wrong and how to correct it, and is shown unchanged."""

    def __init__(self, message: str, *, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field
