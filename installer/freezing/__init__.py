"""Turning a wheel into a folder that runs without Python, alike on every system."""
