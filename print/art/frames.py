"""What all the faces of one kind share: the ground, the border, the heading and the deck's name.

Without colour they still differ in shape: a rounded panel, a heavy newspaper frame, no border at
all, and hazard stripes.
"""

from parlour.engine.words import _
from parlour.print import palette as p
from parlour.print.art.look import Look
from parlour.print.errors import PrintError
from parlour.print.pen import Pen, outline, segment
from parlour.print.text.fitting import shortened
from parlour.print.text.typefaces import TextError

MASTHEAD = 27  # the height of a black card's heading, at poker size


def small_print(kind: str, look: Look) -> str:
    return p.WHITE if look.full and kind in ("black", "red") else p.SLATE


def footer_baseline(look: Look) -> float:
    return look.inner.bottom - 0.1 * look.small


def draw_frame(pen: Pen, kind: str, deck: str, look: Look) -> None:
    def draw() -> None:
        {"scenario": _scenario, "black": _black, "white": _white, "red": _red}[kind](pen, look)
        _deck_name(pen, deck, look, small_print(kind, look))

    pen.stamp(("frame", kind, deck, look.key), look.ground, draw)


def _deck_name(pen: Pen, deck: str, look: Look, colour: str) -> None:
    room = look.inner.width - 4.8 * look.small  # the rest is for the card's number
    try:
        name = shortened(deck, "regular", look.small, room)
    except TextError as error:
        message = _("The name of the deck “{deck}” goes on every card, but {cause}")
        raise PrintError(message.format(deck=deck, cause=error)) from error
    top = footer_baseline(look) - name.lines[0].baseline * name.size
    pen.block(name, look.inner.x, top, room, colour, "left")


def _scenario(pen: Pen, look: Look) -> None:
    pen.rect(look.ground, p.YELLOW if look.full else p.WHITE)
    edge = "" if look.full else p.YELLOW
    pen.rect(look.frame, p.WHITE, edge, 2.4 * look.scale, radius=9 * look.scale)


def _black(pen: Pen, look: Look) -> None:
    scale, (x, y, width, _height) = look.scale, look.inner
    colour = p.WHITE if look.full else p.BLACK
    pen.rect(look.ground, p.BLACK if look.full else p.WHITE)
    if not look.full:
        pen.rect(look.frame, stroke=p.BLACK, weight=4 * scale, radius=2 * scale)
    title, size = _("THE DAILY COVER-UP"), 11.5 * scale
    pen.label(title, x + width / 2, y + 10 * scale, size, colour, "display", "centre", width)
    pen.rule(x, y + 16 * scale, width, p.RED if look.full else colour, 1.6 * scale)
    pen.rule(x, y + 18.8 * scale, width, colour, 0.4)


def _white(pen: Pen, look: Look) -> None:
    pen.rect(look.ground, p.WHITE)
    y = look.body.bottom + 0.3 * look.small
    pen.rule(look.inner.x, y, look.inner.width, p.RED if look.full else p.SILVER, 0.5)


def _red(pen: Pen, look: Look) -> None:
    pen.rect(look.ground, p.RED if look.full else p.WHITE)
    scale = look.scale
    outer, inner = look.frame.inset(-1.5 * scale), look.frame.inset(3.5 * scale)
    step = 13 * scale
    stripes = "".join(
        segment(at * step, 0, at * step - look.height, look.height)
        for at in range(int((look.width + look.height) / step) + 1)
    )
    with pen.clipped(f"{outline(outer, 7 * scale)} {outline(inner, 3 * scale)}"):
        pen.path(stripes, stroke=p.WHITE if look.full else p.RED, weight=4.6 * scale)
