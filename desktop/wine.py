"""What Qt needs in order to start under Wine."""

import sys

from PySide6.QtGui import QGuiApplication


def allow_for_wine() -> None:
    """Call it before making the application. On Windows itself it does nothing."""
    if sys.platform == "win32":
        import ctypes

        if hasattr(ctypes.windll.ntdll, "wine_get_version"):
            # Qt would ask for the accent colour through an interface that Wine lacks, and die.
            QGuiApplication.setDesktopSettingsAware(False)
