"""Changing decks: the one being edited, how it is saved, and the shelf that it stands on."""
