"""The window, and the screens outside a game."""
