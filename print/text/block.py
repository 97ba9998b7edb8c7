"""Text that has been broken into lines, ready to draw."""

from typing import NamedTuple

from parlour.print.text.typefaces import Style

ASCENT, DESCENT = 0.84, 0.24  # of an em, above the first baseline and below the last


class Glyph(NamedTuple):
    """A shaped glyph: its outline as PDF operators, at 1,000 units an em, and its place."""

    outline: str
    x: float
    y: float


class Line(NamedTuple):
    """In ems. It has either text for the bundled fonts, or glyphs."""

    width: float
    baseline: float
    text: str = ""
    glyphs: tuple[Glyph, ...] = ()
    right_to_left: bool = False


class Block(NamedTuple):
    lines: list[Line]
    style: Style
    size: float
    height: float

    @property
    def width(self) -> float:
        return self.size * max((line.width for line in self.lines), default=0)
