"""Colours, type and spacing, named once.

Sizes are in design units. A window is at least 1280 by 720 of them, so a unit is 1.5 px at 1080p.
"""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from parlour.print import fonts, palette

STAGE_WIDTH, STAGE_HEIGHT = 1280, 720
SMALLEST_WINDOW = (1024, 640)

TABLE = palette.NIGHT
TABLE_GLOW = "#232837"
SURFACE = "#2A2F3E"
SURFACE_HOVER = "#394054"
WELL = "#10121A"
LINE = "#596279"
TEXT = palette.PAPER
MUTED = "#B4BACA"
ALERT = "#FF9C8F"
INK = palette.INK
PAPER = palette.PAPER
WHITE = palette.WHITE
SMALL_PRINT = palette.GREY
DISCARDED = "#A3A19C"
YELLOW = palette.YELLOW
RED = palette.RED
DEEP_RED = palette.DEEP_RED
ROSE = "#FF7A8A"  # RED, light enough to read on the table
MARKER = palette.TEAL

# One for each seat. The first seven stay apart for colour-blind eyes; initials do the rest.
PLAYERS = (
    *("#56B4E9", "#E69F00", "#2FC7A0", "#D98BB6", "#F0E442", "#FF8A5C", "#B3A1FF", "#A5DB5B"),
    *("#FFB8C6", "#7FE5F0", "#D9B38C", "#E6E6E6", "#F27DF2", "#8FAE7E", "#84A0FF", "#FFD9A0"),
    *("#C7F2C2", "#FF7C7C", "#A9B7C6", "#C9B83C"),
)

SMALL = 16  # 24 px at 1080p: the least for public text
BODY = 19
LARGE = 24
PROMPT = 32  # 48 px at 1080p: the least for a prompt
TITLE = 42
HUGE = 56

MARGIN = 40
GAP = 14
RADIUS = 14
CONTROL = 44
BUTTON = 54


def on(colour: str) -> str:
    """The text colour that reads on a fill."""
    return WHITE if colour in (RED, DEEP_RED, INK, SURFACE, SURFACE_HOVER, WELL) else INK


def as_text(accent: str) -> str:
    """An accent as it is written on the table."""
    return ROSE if accent == RED else accent


@cache
def _load_fonts() -> None:
    for path in fonts.ALL:
        QFontDatabase.addApplicationFont(str(path))


@cache
def font(size: int, *, bold: bool = True, serif: bool = False) -> QFont:
    _load_fonts()
    made = QFont()
    made.setFamilies(["Noto Serif" if serif else "Noto Sans", "DejaVu Sans"])
    made.setPixelSize(size)
    made.setBold(bold)
    # Hinted widths would change as the painter scales.
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made
