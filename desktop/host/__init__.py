"""The one door through which a game changes."""
