"""The application: command line, game host, saves and windows."""
