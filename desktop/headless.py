"""Qt without a window: the command line needs it to shape Arabic, Thai and other such scripts."""

import sys
from functools import cache

from PySide6.QtCore import QCoreApplication, QLoggingCategory
from PySide6.QtGui import QGuiApplication

from parlour.desktop.wine import allow_for_wine


@cache  # which also keeps the application alive
def start_qt() -> QCoreApplication:
    """Call it on the main thread."""
    if running := QGuiApplication.instance():
        return running
    # Qt reports each font that it passes over; we report a missing letter better.
    QLoggingCategory.setFilterRules("qt.text.font.*=false\nqt.qpa.fonts=false")
    # On Linux the offscreen platform has every font, and cannot fail for want of a display.
    # Elsewhere only the native platform knows the system's fonts.
    platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
    allow_for_wine()
    return QGuiApplication(["parlour", *platform])
