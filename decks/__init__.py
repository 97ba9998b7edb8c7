"""The bundled decks, and reading and checking deck files."""
