"""The four seasons that climates are described by."""

from enum import StrEnum


class Season(StrEnum):
    WINTER = "winter"
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"

    @property
    def order(self) -> int:
        return SEASONS.index(self)

    @property
    def opposite(self) -> "Season":
        return SEASONS[(self.order + 2) % 4]

    @property
    def middle(self) -> float:
        """As a year phase: 0 is the first moment of winter, and each season is a quarter."""
        return (self.order + 0.5) / 4


SEASONS = tuple(Season)
