"""Phones as private hands: a small web server, and the room of guests behind it."""
