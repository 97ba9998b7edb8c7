"""A finished game as a PDF to keep."""
