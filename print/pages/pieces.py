"""Point tokens and answer boards."""

from collections.abc import Callable
from math import cos, pi, sin

from parlour.engine.words import _, ngettext
from parlour.print import palette as p
from parlour.print.art.emblems import draw_emblem
from parlour.print.pages.margins import (
    crop_marks,
    cut_lines,
    extent,
    label_and_ruler,
    placed,
    sheet_label,
)
from parlour.print.pen import Pen, outline
from parlour.print.plan import BOARD, TOKEN, Page, Plan, piece_grid
from parlour.print.sizes import Rect


def draw_tokens(pen: Pen, plan: Plan, page: Page) -> None:
    def draw(worth: int) -> None:
        full = plan.options.ink == "full"
        pen.stamp(("token", worth), Rect(0, 0, *TOKEN), lambda: _token(pen, worth, full))

    _sheet(pen, plan, page, TOKEN, draw, _("cut out as squares, or round"))


def draw_boards(pen: Pen, plan: Plan, page: Page) -> None:
    def draw(_number: int) -> None:
        pen.stamp("board", Rect(0, 0, *BOARD), lambda: _board(pen, plan.options.ink == "full"))

    _sheet(pen, plan, page, BOARD, draw, _("slip into clear sleeves, and use dry-wipe pens"))


def _sheet(
    pen: Pen,
    plan: Plan,
    page: Page,
    size: tuple[float, float],
    draw: Callable[[int], None],
    advice: str,
) -> None:
    grid = piece_grid(size, plan.options)
    slots = grid.slots[: len(page.pieces)]
    for piece, slot in zip(page.pieces, slots, strict=True):
        with placed(pen, slot):
            draw(piece)
    rects = [slot.rect for slot in slots]
    used = extent([slot.rect for slot in grid.slots])
    cut_lines(pen, rects)
    crop_marks(pen, rects, used, plan.options)
    label_and_ruler(pen, sheet_label(plan, page, advice), used, plan.options)


def _token(pen: Pen, worth: int, full: bool) -> None:
    colour, on_colour = (p.YELLOW, p.BLACK) if worth == 1 else (p.TEAL, p.WHITE)
    writing = on_colour if full else p.BLACK if worth == 1 else p.TEAL
    middle, radius = TOKEN[0] / 2, TOKEN[0] / 2 - 5
    fill = colour if full else p.WHITE
    if worth == 1:
        pen.circle(middle, middle, radius - 1, fill, colour, 3)
    else:  # a rosette, to be told from a single point in any ink
        points = [
            f"{middle + reach * cos(step * pi / 18):.2f} {middle + reach * sin(step * pi / 18):.2f}"
            for step, reach in enumerate((radius, radius - 4.5) * 18)
        ]
        pen.path(f"{points[0]} m {' l '.join(points[1:])} l h", fill, colour, 1.6)
    ring = Rect(middle, middle, 0, 0).inset(8.5 - radius)
    pen.path(outline(ring, radius - 8.5), stroke=writing, weight=0.6, dash="1.2 1.8")
    pen.label(str(worth), middle, middle + 7, 33, writing, align="centre")
    word = ngettext("POINT", "POINTS", worth)
    pen.label(word, middle, middle + 17, 6.5, writing, align="centre", width=36)


def _board(pen: Pen, full: bool) -> None:
    board = Rect(0, 0, *BOARD)
    pen.rect(board, p.YELLOW if full else p.WHITE)
    pen.rect(board.inset(10), p.WHITE, "" if full else p.YELLOW, 3, radius=14)
    x, y, width, height = inner = board.inset(24)
    draw_emblem(pen, "scenario", x + 13, y + 8, 28, p.BLACK, p.WHITE, p.TEAL)
    pen.label(_("Hypothetically"), x + 32, y + 13, 13, width=110)
    start = x + width / 2
    used = pen.label(_("Name"), start, y + 13, 8, p.SLATE, "regular", width=50) + 5
    pen.rule(start + used, y + 14, width / 2 - used, p.SILVER)
    # The line also shows which way is up, so that a 6 is never taken for a 9.
    pen.rule(x + 30, y + height - 42, width - 60, p.SILVER, 1)
    pen.label(_("My number"), board.centre[0], y + height - 31, 8, p.SLATE, "regular", "centre")
    used = pen.label(_("Points"), x, inner.bottom - 1, 8, p.SLATE, "regular", width=50) + 8
    pitch = (width - used) / 20
    for point in range(20):
        edge = p.BLACK if point % 5 == 4 else p.SILVER
        pen.circle(x + used + (point + 0.5) * pitch, inner.bottom - 4, 4.6, stroke=edge, weight=0.6)
