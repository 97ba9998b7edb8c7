"""The bundled font files. Their licences lie beside them."""

from pathlib import Path

_FOLDER = Path(__file__).parent

REGULAR = _FOLDER / "NotoSans-Regular.ttf"
BOLD = _FOLDER / "NotoSans-Bold.ttf"
DISPLAY = _FOLDER / "NotoSerif-Bold.ttf"  # titles and mastheads
FALLBACK = _FOLDER / "DejaVuSans-Bold.ttf"  # symbols that Noto Sans lacks

ALL = (REGULAR, BOLD, DISPLAY, FALLBACK)
