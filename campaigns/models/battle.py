"""A stored battle and its turns."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from cattrs import BaseValidationError
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone

from campaigns.lengths import NAME_LENGTH
from campaigns.models.keys import new_token
from weather.battle.game import Game, Setup
from weather.battle.games import GAMES
from weather.battle.geometry import Board
from weather.battle.turns import read_draft, read_turn

SMALLEST_BOARD, LARGEST_BOARD = 12, 240
BOARD_LIMITS = [MinValueValidator(SMALLEST_BOARD), MaxValueValidator(LARGEST_BOARD)]
# The settings that may still change once a battle has begun.
NAMES = ("south_player", "north_player", "name")


def game_choices() -> dict[str, str]:
    return {key: game.book.name for key, game in GAMES.items()}


class Battle(models.Model):
    """`draft` is the unfinished turn, if one waits for a roll or a choice. `token` is its link's secret."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="battles")
    campaign = models.ForeignKey("Campaign", models.CASCADE, null=True, blank=True, related_name="battles")
    party = models.ForeignKey("Party", models.SET_NULL, null=True, blank=True, related_name="battles")
    hex = models.ForeignKey("Hex", models.SET_NULL, null=True, blank=True, related_name="battles")
    day = models.IntegerField(null=True, blank=True)

    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    game = models.CharField(max_length=40, choices=game_choices)
    seed = models.CharField(max_length=40, default=new_token)
    south_player = models.CharField(max_length=24, default="Player 1")
    north_player = models.CharField(max_length=24, default="Player 2")
    width = models.PositiveSmallIntegerField(validators=BOARD_LIMITS)
    depth = models.PositiveSmallIntegerField(validators=BOARD_LIMITS)
    opening = models.PositiveSmallIntegerField(null=True, blank=True)
    ruled_out = models.JSONField(default=list, blank=True)
    options = models.JSONField(default=list, blank=True)

    draft = models.JSONField(null=True, blank=True)
    revision = models.PositiveIntegerField(default=0)
    token = models.CharField(max_length=40, unique=True, null=True, blank=True)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("-created", "-pk")
        constraints = (
            models.CheckConstraint(
                name="battle_board_is_a_table",
                condition=models.Q(
                    width__range=(SMALLEST_BOARD, LARGEST_BOARD), depth__range=(SMALLEST_BOARD, LARGEST_BOARD)
                ),
            ),
        )

    def __str__(self) -> str:
        return self.name or self.sides

    def get_absolute_url(self) -> str:
        return reverse("battle", args=[self.pk])

    def clean(self) -> None:
        """Refuses settings that the game does not have, and a draft that cannot be read."""
        if self.game not in GAMES:
            return
        book = self.rules.book
        if self.opening is not None and self.opening not in self.rules.openings():
            raise ValidationError(f"{book.name} has no opening weather {self.opening}.")
        if not (_lists_only(self.ruled_out, book.weather) and _lists_only(self.options, book.options)):
            raise ValidationError(f"A battle has a setting that {book.name} does not.")
        if self.draft is not None:
            with _readable():
                read_draft(self.draft)

    @property
    def sides(self) -> str:
        return f"{self.south_player} against {self.north_player}"

    @property
    def rules(self) -> Game[Any]:
        return GAMES[self.game]

    @property
    def setup(self) -> Setup:
        return Setup(
            seed=self.seed,
            board=Board(self.width, self.depth),
            players=(self.south_player, self.north_player),
            opening=self.opening,
            ruled_out=frozenset(self.ruled_out),
            options=frozenset(self.options),
        )


class BattleTurn(models.Model):
    """`record` holds the dice, choices and result. `earlier` has the record from before each board edit."""

    battle = models.ForeignKey(Battle, models.CASCADE, related_name="turns")
    number = models.PositiveSmallIntegerField()
    record = models.JSONField()
    earlier = models.JSONField(default=list, blank=True)

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=["battle", "number"], name="battle_turn_is_played_once"),
        )

    def __str__(self) -> str:
        return f"{self.battle}, turn {self.number}"

    def clean(self) -> None:
        with _readable():
            for record in [self.record, *self.earlier]:
                self.battle.rules.outlook(self.battle.setup, read_turn(self.battle.rules, record).state)


def _lists_only(value: object, names: Iterable[str]) -> bool:
    return isinstance(value, list) and all(item in list(names) for item in value)


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except (BaseValidationError, LookupError, TypeError, ValueError) as error:
        raise ValidationError("A battle’s turn is damaged, and cannot be read.") from error
