"""The faces and backs of cards, as vector drawings."""
