"""The pages of a keepsake: room on them, and text that always prints."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from parlour.engine.table.story import Story
from parlour.engine.table.view import Seat
from parlour.print.palette import INK, SILVER, SLATE
from parlour.print.pen import Align, Pen
from parlour.print.sizes import MM, PAPERS, Paper, Rect
from parlour.print.text.block import Block
from parlour.print.text.fitting import fit, measured
from parlour.print.text.typefaces import Style, TextError

MARGIN = 14 * MM
GAP = 12.0
_HEADING = 38.0
_STAND_IN = "□"


@dataclass(frozen=True)
class Keepsake:
    story: Story
    game: str
    date: str
    accent: str
    colours: Sequence[str]  # by a seat's colour
    paper: Paper = "a4"


class Sheets:
    """Things go one under another, and on to a new page when there is no room."""

    def __init__(self, keepsake: Keepsake) -> None:
        self.keepsake, self.story = keepsake, keepsake.story
        self.lacking: dict[str, None] = {}  # letters that no font has, in order
        size = PAPERS[keepsake.paper]
        self.pen = Pen(size, f"{keepsake.game}, {keepsake.date}")
        self._area = Rect(0, 0, *size).inset(MARGIN)
        self._open, self._pages = ExitStack(), 0
        self._turn()

    def _turn(self) -> None:
        self._open.close()
        self._open.enter_context(self.pen.page())
        self._pages += 1
        self.left = area = self._area
        foot = Rect(area.x, area.bottom + 6, area.width, 12)
        about = f"Parlour  ·  {self.keepsake.game}  ·  {self.keepsake.date}"
        self.write(about, foot, 8, SLATE, "regular", "left")
        self.write(str(self._pages), foot, 8, SLATE, "regular", "right")

    def take(self, height: float, heading: str = "") -> Rect:
        """A strip of the page, under its heading if it has one."""
        if height + _HEADING * bool(heading) > self.left.height:
            self._turn()
        if heading:
            left = self.left
            self.write(heading, left._replace(y=left.y + 2, height=24), 17, INK, "display", "left")
            self.pen.rule(left.x, left.y + 28, left.width, self.keepsake.accent, 2)
            self.left = left.below(_HEADING)
        strip, self.left = self.left._replace(height=height), self.left.below(height + GAP)
        return strip

    def finish(self) -> bytes:
        self._open.close()
        return self.pen.finish()

    def printable(self, text: str, style: Style) -> str:
        """It is too late to rename a player, so a letter that no font has gets a stand-in."""
        for letter in () if text.isascii() and text.isprintable() else dict.fromkeys(text):
            try:
                measured(letter, style)
            except TextError:
                if letter.isprintable():
                    self.lacking[letter] = None
                text = text.replace(letter, _STAND_IN)
        return text

    def fitted(self, text: str, width: float, height: float, size: float, style: Style) -> Block:
        words = measured(self.printable(text, style), style)
        try:
            return fit([words], width, height, size, min(size, 5.5))[0]
        except TextError:
            return fit([words], width, height, 5, 1)[0]

    def write(
        self,
        text: str,
        box: Rect,
        size: float,
        colour: str = INK,
        style: Style = "bold",
        align: Align = "centre",
    ) -> None:
        """As large as fits, up to `size`, and half way down the box."""
        if text:
            block = self.fitted(text, box.width, box.height, size, style)
            self.pen.block(
                block, box.x, box.y + (box.height - block.height) / 2, box.width, colour, align
            )

    def colour(self, seat: Seat) -> str:
        colours = self.keepsake.colours
        return SILVER if seat.colour < 0 else colours[seat.colour % len(colours)]

    def avatar(self, seat: Seat, x: float, y: float, radius: float) -> None:
        self.pen.circle(x, y, radius, self.colour(seat))
        self.write(seat.initials, Rect(x, y, 0, 0).inset(-0.8 * radius), radius)
