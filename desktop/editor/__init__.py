"""My decks: the library of decks, and the editor."""
