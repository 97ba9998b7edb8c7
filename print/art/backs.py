"""The four backs. They name no deck, so that mixed decks cannot be told apart."""

from math import hypot
from typing import NamedTuple

from parlour.engine.words import _
from parlour.print import palette as p
from parlour.print.art.emblems import draw_emblem, sunburst
from parlour.print.art.look import Look
from parlour.print.pen import Pen, outline
from parlour.print.sizes import Rect
from parlour.print.text.fitting import fit, measured, one_line


class Livery(NamedTuple):
    ground: str
    rays: str
    line: str  # and the lettering
    disc: str
    accent: str


_FULL = {
    "scenario": Livery(p.YELLOW, p.BUTTER, p.BLACK, p.WHITE, p.TEAL),
    "black": Livery(p.BLACK, p.COAL, p.WHITE, p.BLACK, p.RED),
    "white": Livery(p.WHITE, p.MIST, p.BLACK, p.WHITE, p.RED),
    "red": Livery(p.RED, p.DEEP_RED, p.WHITE, p.RED, p.YELLOW),
}
_SAVER = {
    "scenario": Livery(p.WHITE, p.YELLOW, p.BLACK, p.WHITE, p.TEAL),
    "black": Livery(p.WHITE, p.BLACK, p.BLACK, p.WHITE, p.RED),
    "white": Livery(p.WHITE, p.MIST, p.BLACK, p.WHITE, p.RED),
    "red": Livery(p.WHITE, p.RED, p.RED, p.WHITE, p.BLACK),
}


def livery(kind: str, full: bool) -> Livery:
    return (_FULL if full else _SAVER)[kind]


def draw_back(pen: Pen, kind: str, look: Look) -> None:
    captions = {
        "scenario": _("SCENARIO"),
        "black": _("HEADLINE"),
        "white": _("ANSWER"),
        "red": _("THEME"),
    }
    pen.stamp(("back", kind, look.key), look.ground, lambda: cover(pen, kind, look, captions[kind]))


def cover(pen: Pen, kind: str, look: Look, caption: str) -> None:
    """A sunburst, an emblem and the game's name: a card's back, or the front of a box."""
    colours, scale = livery(kind, look.full), look.scale
    pen.rect(look.ground, colours.ground)
    # A wide plain border hides a back that lies a little off its front.
    panel = look.card.inset(max(7.0, 11 * scale))
    plate_height = min(70 * scale, panel.height * 0.4)
    plate = Rect(panel.x, panel.bottom - plate_height, panel.width, plate_height)
    x, y = panel.centre[0], (panel.y + plate.y) / 2
    radius = min(52 * scale, (plate.y - panel.y) * 0.42)
    with pen.clipped(outline(panel, 8 * scale)):
        rays = sunburst(x, y, hypot(look.width, look.height), 24, 0.5 if look.full else 0.1)
        pen.path(rays, colours.rays)
        pen.rect(plate, colours.ground)
    pen.rule(plate.x, plate.y, plate.width, colours.line, 1.2 * scale)
    heavy = kind == "black" and not look.full
    pen.rect(panel, stroke=colours.line, weight=(3.5 if heavy else 1.4) * scale, radius=8 * scale)
    pen.circle(x, y, radius, colours.disc, colours.line, 1.4 * scale)
    draw_emblem(pen, kind, x, y, radius * 1.42, colours.line, colours.disc, colours.accent)
    _name_plate(pen, kind, plate.inset(7 * scale), caption, colours.line, scale)


def _name_plate(pen: Pen, kind: str, area: Rect, caption: str, colour: str, scale: float) -> None:
    if kind == "scenario":
        title = measured(_("Hypothetically"), "bold")
    else:
        title = measured(_("Conspiracy Theory"), "display", leading=1.02)
    small = one_line(caption, "bold", max(4.5, 7 * scale), area.width)
    gap = 3.5 * scale
    (name,) = fit([title], area.width, area.height - small.height - gap, 19 * scale, smallest=3)
    top = area.y + (area.height - name.height - gap - small.height) / 2
    pen.block(name, area.x, top, area.width, colour, "centre")
    pen.block(small, area.x, top + name.height + gap, area.width, colour, "centre")
