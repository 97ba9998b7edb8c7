"""The packages for Linux, and their trial in a fresh Debian."""
