"""Where each card goes on a sheet, and where its back must go to lie behind it."""

from itertools import product
from typing import NamedTuple

from parlour.engine.words import _
from parlour.print.errors import PrintError
from parlour.print.options import Flip, Options
from parlour.print.sizes import MM, PAPER_NAMES, Rect, Stock

STRIP = 10.0  # kept clear along two opposite edges, for the label and the ruler
GUTTER = 3 * MM  # between a fold and the cards on each side of it
_SLACK = 1e-6  # nine poker cards fit Letter exactly, which rounding must not spoil


class Slot(NamedTuple):
    """A card's cut edges on the page, and the degrees clockwise that it is turned."""

    rect: Rect
    turn: int

    def behind(self, page: tuple[float, float], flip: Flip) -> "Slot":
        """The same spot on the other side of the sheet, with its top at the same edge."""
        x, y, width, height = self.rect
        if flip == "long":
            return Slot(Rect(page[0] - x - width, y, width, height), -self.turn % 360)
        return Slot(Rect(x, page[1] - y - height, width, height), (180 - self.turn) % 360)


class Grid(NamedTuple):
    slots: tuple[Slot, ...]
    bleed: float = 0
    fold: Flip | None = None  # the edge that a fold down the middle runs parallel to
    perforated: bool = False


def card_grid(options: Options) -> Grid:
    if stock := options.size.stock:
        if options.bleed_mm or options.backs == "fold":
            message = _("{stock} is already cut, so it has no room for bleed or for folding.")
            raise PrintError(message.format(stock=stock.name))
        return _perforated(stock, options.size.points)
    folded = options.backs == "fold"
    if grid := best_grid(options.size.points, options, options.bleed_mm * MM, folded):
        return grid
    message = (
        _("A card of {size} and its back do not fit on {paper} with a margin of {margin:g} mm.")
        if folded
        else _("A card of {size} does not fit on {paper} with a margin of {margin:g} mm.")
    ).format(size=options.size, paper=PAPER_NAMES[options.paper], margin=options.margin_mm)
    raise PrintError(message + " " + _("Choose a smaller size, margin or bleed."))


def printable(options: Options) -> Rect:
    return Rect(0, 0, *options.page_size).inset(options.margin_mm * MM)


def best_grid(
    size: tuple[float, float], options: Options, bleed: float = 0, folded: bool = False
) -> Grid | None:
    """The centred grid that holds the most pieces, upright if that is as good as turned."""
    folds: tuple[Flip | None, ...] = ("long", "short") if folded else (None,)
    # The label and ruler give way only to a card that would otherwise not fit at all.
    for strips in (((0.0, STRIP), (STRIP, 0.0)), ((0.0, 0.0),)):
        grids = [
            _grid(size, printable(options), bleed, turn, fold, strip)
            for turn, fold, strip in product((0, 90), folds, strips)
        ]
        best = max(grids, key=lambda grid: len(grid.slots))
        if best.slots:
            return best
    return None


def _grid(
    size: tuple[float, float],
    area: Rect,
    bleed: float,
    turn: int,
    fold: Flip | None,
    strip: tuple[float, float],
) -> Grid:
    width, height = size[::-1] if turn else size
    across = _starts(area.centre[0], area.width - 2 * strip[0], width, bleed, fold == "long")
    down = _starts(area.centre[1], area.height - 2 * strip[1], height, bleed, fold == "short")
    slots = tuple(Slot(Rect(x, y, width, height), turn) for y in down for x in across)
    return Grid(slots, bleed, fold)


def _starts(middle: float, room: float, length: float, bleed: float, fold: bool) -> list[float]:
    """Where each piece starts along one axis. With a fold, fronts fill the first half."""
    pitch = length + 2 * bleed
    count = int((room / 2 - GUTTER if fold else room) / pitch + _SLACK)
    first = middle - (GUTTER + count * pitch if fold else count * pitch / 2)
    return [first + step * pitch + bleed for step in range(count)]


def _perforated(stock: Stock, size: tuple[float, float]) -> Grid:
    (left, top), (across, down) = stock.origin_mm, stock.pitch_mm
    slots = tuple(
        Slot(Rect((left + column * across) * MM, (top + row * down) * MM, size[1], size[0]), 90)
        for row in range(5)
        for column in range(2)
    )
    return Grid(slots, perforated=True)
