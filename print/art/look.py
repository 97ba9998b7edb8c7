"""The proportions that faces and backs share."""

from functools import cached_property
from math import sqrt

from parlour.print.sizes import INCH, Rect

SAFE = INCH / 8  # no text comes nearer to a cut than this


class Look:
    """A card's size and ink. The art is designed at poker size, and `scale` adapts it."""

    def __init__(self, size: tuple[float, float], full: bool, bleed: float = 0) -> None:
        self.width, self.height = size
        self.full = full
        self.key = (size, full, bleed)
        self.card = Rect(0, 0, *size)
        self.ground = self.card.inset(-bleed)
        self.scale = min(sqrt(self.width * self.height / (180 * 252)), min(size) / 180)
        self.frame = self.card.inset(max(5.0, 7.5 * self.scale))
        self.inner = self.card.inset(max(SAFE + 2, 16 * self.scale))
        self.small = max(5.0, 6.5 * self.scale)  # the footer's type

    @cached_property
    def body(self) -> Rect:
        """All that lies above the footer."""
        return self.inner._replace(height=self.inner.height - 1.7 * self.small)
