"""Hypothetically: guess the number that a friend will write."""

from parlour.engine.hypothetically.scoring import score_turn
from parlour.engine.numbers import parse_number

__all__ = ["parse_number", "score_turn"]
