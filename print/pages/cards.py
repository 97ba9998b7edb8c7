"""A sheet of cards, or of their backs."""

from collections.abc import Sequence

from parlour.engine.cards import AnyCard
from parlour.engine.words import _
from parlour.print import palette as p
from parlour.print.art.backs import draw_back, livery
from parlour.print.art.faces import draw_face
from parlour.print.art.look import Look
from parlour.print.errors import Fault
from parlour.print.imposition import STRIP, Grid, Slot, card_grid, printable
from parlour.print.pages.margins import (
    crop_marks,
    cut_lines,
    extent,
    label_and_ruler,
    placed,
    sheet_label,
)
from parlour.print.pen import Pen, outline, segment
from parlour.print.plan import Page, Plan
from parlour.print.sizes import MM, Rect
from parlour.print.text.typefaces import TextError

SPILL = 1.5 * MM  # how far the colour of the outermost backs runs past the cut


class CardSheets:
    """Draws a plan's sheets of cards, and notes each card that cannot be printed."""

    def __init__(self, pen: Pen, plan: Plan, faults: list[Fault]) -> None:
        self._pen, self._plan, self._faults = pen, plan, faults
        self._options = options = plan.options
        self._grid: Grid = card_grid(options)
        self._look = Look(options.size.points, options.ink == "full", self._grid.bleed)
        slots = list(self._grid.slots)
        if fold := self._grid.fold:
            slots += [slot.behind(options.page_size, fold) for slot in slots]
        self._used = extent([slot.rect for slot in slots]).inset(-self._grid.bleed)

    def draw(self, page: Page) -> None:
        pen, options, grid = self._pen, self._options, self._grid
        slots = grid.slots[: len(page.cards)]
        stock = options.size.stock
        label = sheet_label(self._plan, page, stock.name if stock else str(options.size))
        if page.back:
            with pen.moved(*(shift * MM for shift in options.offset_mm)):
                self._backs(page.cards, [s.behind(options.page_size, options.flip) for s in slots])
        else:
            self._faces(page.cards, slots)
            if grid.fold:
                self._backs(page.cards, [s.behind(options.page_size, grid.fold) for s in slots])
            pen.stamp(
                ("guides", len(slots)), Rect(0, 0, *options.page_size), lambda: self._guides(slots)
            )
        label_and_ruler(pen, label, self._used, options, ruler=not page.back)

    def _faces(self, cards: Sequence[AnyCard], slots: Sequence[Slot]) -> None:
        for card, slot in zip(cards, slots, strict=True):
            with placed(self._pen, slot):
                try:
                    draw_face(self._pen, card, self._look)
                except TextError as error:
                    self._faults.append(Fault(card, str(error)))

    def _backs(self, cards: Sequence[AnyCard], slots: Sequence[Slot]) -> None:
        pen, look = self._pen, self._look
        if look.full and not self._grid.bleed:
            # A back that lands a little askew then shows no white sliver.
            with pen.clipped(outline(printable(self._options))):
                for card, slot in zip(cards, slots, strict=True):
                    pen.rect(slot.rect.inset(-SPILL), livery(card.TAG, True).ground)
        for card, slot in zip(cards, slots, strict=True):
            with placed(pen, slot):
                draw_back(pen, card.TAG, look)

    def _guides(self, slots: Sequence[Slot]) -> None:
        rects = [slot.rect for slot in slots]
        if not self._grid.perforated:
            cut_lines(self._pen, rects, self._grid.bleed)
        crop_marks(self._pen, rects, self._used, self._options)
        if self._grid.fold:
            self._fold_line()

    def _fold_line(self) -> None:
        pen, used, upright = self._pen, self._used, self._grid.fold == "long"
        area = printable(self._options).inset(STRIP)
        half = max(area.height, used.height) / 2 if upright else max(area.width, used.width) / 2
        with pen.moved(*used.centre, turn=270 if upright else 0):
            words = _("Fold here with the print outside, glue, then cut")
            gap = pen.label(words, 0, 2, 6.5, p.SLATE, "regular", "centre", half) / 2 + 6
            path = segment(-half, 0, -gap, 0) + segment(gap, 0, half, 0)
            pen.path(path, stroke=p.BLACK, weight=0.5, dash="4 3")
