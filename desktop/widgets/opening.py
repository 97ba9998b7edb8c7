"""Handing a file or a folder to the system."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from parlour.desktop.widgets.screen import tell
from parlour.engine.words import _


def open_outside(over: QWidget, path: Path) -> None:
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
        tell(over, _("No program here opens it"), str(path))
