"""Conspiracy Theory: finish a headline, convince the Judge."""

from parlour.engine.conspiracy.headline import fill

__all__ = ["fill"]
