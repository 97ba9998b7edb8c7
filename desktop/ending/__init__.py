"""The pages of a finished game."""
