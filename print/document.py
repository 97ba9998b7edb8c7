"""Drawing pages of a plan into a PDF."""

from collections.abc import Callable, Sequence

from parlour.engine.cards import AnyCard
from parlour.engine.words import _
from parlour.print.art.backs import draw_back
from parlour.print.art.faces import draw_face
from parlour.print.art.look import Look
from parlour.print.errors import Fault, PrintError
from parlour.print.pages.cards import CardSheets
from parlour.print.pen import Pen
from parlour.print.plan import Page, Plan
from parlour.print.text.typefaces import TextError


def draw_pages(plan: Plan, pages: Sequence[Page], step: Callable[[], None]) -> bytes:
    """`step` is called after each page. Raises PrintError with all the cards that are at fault."""
    options = plan.options
    pen = Pen(options.page_size, _("Parlour: print and play"))
    duplex = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}[options.flip]
    by_hand = options.split or options.trial == "which-way-up"
    pen.canvas.setViewerPreference("Duplex", "Simplex" if by_hand or not plan.two_sided else duplex)
    faults: list[Fault] = []
    sheets = CardSheets(pen, plan, faults) if any(page.cards for page in pages) else None
    titles: set[str] = set()
    for page in pages:
        with pen.page():
            if page.title not in titles and not page.back:
                titles.add(page.title)
                pen.canvas.bookmarkPage(str(page.sheet))
                pen.canvas.addOutlineEntry(page.title, str(page.sheet))
            if sheets and page.cards:
                sheets.draw(page)
            else:
                _draw_aid(pen, plan, page)
        step()
    if faults:
        raise PrintError.blaming(faults)
    return pen.finish()


def _draw_aid(pen: Pen, plan: Plan, page: Page) -> None:
    from parlour.print.pages import box, guide, paper, pieces, rules, scores, trials

    drawers = {
        "guide": guide.draw_guide,
        "tokens": pieces.draw_tokens,
        "boards": pieces.draw_boards,
        "box": box.draw_box,
        "scores": scores.draw_scores,
        "rules": rules.draw_rules,
        "calibration": trials.draw_calibration,
        "which-way-up": trials.draw_which_way_up,
        "empty": paper.draw_footer,  # some printers skip a page with nothing on it
    }
    drawers[page.kind](pen, plan, page)


def draw_singly(
    cards: Sequence[AnyCard], backs: Sequence[str], look: Look, step: Callable[[], None]
) -> bytes:
    """A page for each face, then for each kind of back, with its bleed."""
    pen = Pen((look.ground.width, look.ground.height), "")
    faults = []
    for item in (*cards, *backs):
        with pen.page(), pen.moved(-look.ground.x, -look.ground.y):
            if isinstance(item, str):
                draw_back(pen, item, look)
            else:
                try:
                    draw_face(pen, item, look)
                except TextError as error:
                    faults.append(Fault(item, str(error)))
        step()
    if faults:
        raise PrintError.blaming(faults)
    return pen.finish()
