"""Where a file that the user takes away is offered to go."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths


def documents() -> Path:
    folder = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return folder if folder.is_dir() else Path.home()
