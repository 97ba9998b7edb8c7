"""Reading other programs' decks. A reader gives a Source; `gather` makes one deck of several."""
