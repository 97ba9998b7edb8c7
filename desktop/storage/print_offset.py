"""The duplex offset that a calibration sheet measured."""

from parlour.desktop.storage.settings import Settings
from parlour.print.options import LIMITS

_KEYS = ("print.offset_x_mm", "print.offset_y_mm")


def remembered_offset(settings: Settings) -> tuple[float, float]:
    least, most = LIMITS["offset_mm"]
    x, y = (settings.get(key, 0.0) for key in _KEYS)
    return (x, y) if least <= x <= most and least <= y <= most else (0.0, 0.0)


def remember_offset(settings: Settings, offset_mm: tuple[float, float]) -> None:
    """Raises WriteError."""
    settings.remember(dict(zip(_KEYS, offset_mm, strict=True)))
