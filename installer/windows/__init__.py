"""The packages for Windows, and their trial."""
