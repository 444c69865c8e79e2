class InputError(ValueError):
    """A user's mistake. The message names the cause and the cure, and is shown as it is."""

    def __init__(self, message: str, *, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field
