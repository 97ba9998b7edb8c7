"""What the pages that are read rather than cut have in common."""

from collections.abc import Sequence
from typing import NamedTuple

from parlour.print import palette as p
from parlour.print.art.emblems import draw_emblem
from parlour.print.imposition import printable
from parlour.print.options import Options
from parlour.print.pages.margins import sheet_label
from parlour.print.pen import Pen
from parlour.print.plan import Page, Plan
from parlour.print.rules import Section
from parlour.print.sizes import MM, Rect
from parlour.print.text.block import Block
from parlour.print.text.fitting import paragraph

HEADING = 76
COLUMN_GAP = 22


class Theme(NamedTuple):
    colour: str
    on_colour: str
    pale: str
    writing: str  # for headings on white


THEMES = {
    "hypothetically": Theme(p.YELLOW, p.BLACK, p.PALE_YELLOW, p.TEAL),
    "conspiracy": Theme(p.RED, p.WHITE, p.PALE_RED, p.DEEP_RED),
}


def content_area(options: Options) -> Rect:
    area = Rect(0, 0, *options.page_size).inset(max(options.margin_mm + 1, 14) * MM)
    return area._replace(height=min(area.bottom, printable(options).bottom - 16) - area.y)


def draw_footer(pen: Pen, plan: Plan, page: Page) -> None:
    area, baseline = content_area(plan.options), printable(plan.options).bottom - 3
    pen.label(sheet_label(plan, page), area.x, baseline, 7, p.SLATE, "regular", width=area.width)


def draw_heading(pen: Pen, options: Options, game: str, title: str, subtitle: str) -> Rect:
    """A game's banner. Returns the room that is left below it."""
    area, theme, full = content_area(options), THEMES[game], options.ink == "full"
    band = area._replace(height=HEADING)
    colour = theme.on_colour if full else p.BLACK
    pen.rect(band.inset(1), theme.colour if full else "", theme.colour, 2, radius=12)
    x, y, width = band.x + 20, band.y, band.width - 110
    numbers = game == "hypothetically"
    pen.label(title, x, y + 39, 27, colour, "bold" if numbers else "display", width=width)
    pen.label(subtitle, x, y + 58, 11, colour, "regular", width=width)
    if numbers:
        draw_emblem(pen, "scenario", band.right - 50, y + 36, 58, p.BLACK, p.WHITE, p.TEAL)
    else:
        fill, accent = (p.RED, p.YELLOW) if full else (p.WHITE, p.RED)
        draw_emblem(pen, "black", band.right - 50, y + 43, 56, colour, fill, accent)
    return area.below(HEADING + 18)


class _Item(NamedTuple):
    """A paragraph and the headings over it, which never part."""

    blocks: list[tuple[Block, float, bool]]  # with its distance from the top; True if a heading
    height: float
    space_before: float
    opens: bool  # its section


def draw_columns(
    pen: Pen, sections: Sequence[Section], area: Rect, colour: str, largest: float
) -> None:
    """Two or more sections in two columns, in the largest type that fits."""
    width, size = (area.width - COLUMN_GAP) / 2, largest
    while True:
        items = [item for section in sections for item in _items(section, size, width)]
        # A column starts with a heading, unless that would make the type much smaller.
        starts = [at for at in range(1, len(items)) if items[at].opens or size < largest - 3]
        tallest, at = min((max(_height(items[:at]), _height(items[at:])), at) for at in starts)
        if tallest <= area.height or size <= 4:
            break
        size -= 0.25 if tallest < 1.1 * area.height else 0.75
    for x, column in ((area.x, items[:at]), (area.right - width, items[at:])):
        y = area.y - column[0].space_before
        for item in column:
            y += item.space_before
            for block, top, heading in item.blocks:
                pen.block(block, x, y + top, width, colour if heading else p.BLACK)
            y += item.height


def _height(items: Sequence[_Item]) -> float:
    return sum(item.space_before + item.height for item in items) - items[0].space_before


def _items(section: Section, size: float, width: float) -> list[_Item]:
    items = []
    for index, text in enumerate(section.paragraphs):
        blocks, y = [], 0.0
        if index == 0:
            blocks.append((paragraph(section.heading, "bold", size * 1.35, width), y, True))
            y += blocks[-1][0].height + 0.5 * size
        title, rest = section.split(text)
        if title:
            blocks.append((paragraph(title, "bold", size, width), y, False))
            y += blocks[-1][0].height + 0.3 * size
        blocks.append((paragraph(rest, "regular", size, width), y, False))
        space = size * (0.85 if index else 1.7)
        items.append(_Item(blocks, y + blocks[-1][0].height, space, index == 0))
    return items
