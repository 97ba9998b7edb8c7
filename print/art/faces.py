"""The words on each kind of card. Drawing a face raises TextError if they cannot be set."""

from parlour.engine.cards import (
    AnyCard,
    BlackCard,
    Prompt,
    RedCard,
    ScenarioCard,
    WhiteCard,
    capitalised,
)
from parlour.engine.terms import describe_terms
from parlour.engine.words import _
from parlour.print import palette as p
from parlour.print.art.emblems import draw_emblem
from parlour.print.art.frames import MASTHEAD, draw_frame, footer_baseline, small_print
from parlour.print.art.look import Look
from parlour.print.pen import Align, Pen
from parlour.print.selection import is_blank
from parlour.print.sizes import Rect
from parlour.print.text.block import Block
from parlour.print.text.fitting import fit, measured, one_line, paragraph

# Points at poker size. Most cards of a kind fit at this size, so that they match.
LARGEST = {"scenario": 13, "black": 17, "white": 20, "red": 22}


def draw_face(pen: Pen, card: AnyCard, look: Look) -> None:
    draw_frame(pen, card.TAG, card.deck, look)
    if isinstance(card, ScenarioCard):
        _scenario(pen, card, look)
    elif isinstance(card, BlackCard):
        _black(pen, card, look)
    elif isinstance(card, WhiteCard):
        _white(pen, card, look)
    else:
        _red(pen, card, look)
    if not is_blank(card):
        colour, baseline = small_print(card.TAG, look), footer_baseline(look)
        width = 4.5 * look.small
        pen.label(card.code, look.inner.right, baseline, look.small, colour, "bold", "right", width)


def _largest(card: AnyCard, look: Look) -> float:
    return LARGEST[card.TAG] * min(look.width, look.height) / 180 + 0.01


def _lines_to_write_on(pen: Pen, area: Rect, look: Look, on_colour: bool = False) -> None:
    if on_colour:  # no pen shows on black
        pen.rect(area, p.WHITE, radius=4 * look.scale)
        area = area.inset(5 * look.scale)
    pitch = max(17, 24 * look.scale)
    for line in range(1, int((area.height - 3) / pitch) + 1):
        pen.rule(area.x, area.y + line * pitch, area.width, p.SILVER, 0.4)


def _scenario(pen: Pen, card: ScenarioCard, look: Look) -> None:
    x, y, width, height = look.body
    gap = max(10, 17 * look.scale)
    if is_blank(card):
        half = (height - gap) / 2
        for top in (y, y + half + gap):
            _lines_to_write_on(pen, Rect(x, top, width, half), look)
        _divider(pen, y + height / 2, look)
        return
    terms = [_terms(prompt, look) for prompt in card.prompts]
    lead = 2.5 * look.scale
    extras = [block.height + lead if block else 0 for block in terms]
    room = height - gap * (len(terms) - 1)
    texts = [measured(prompt.text, "bold", leading=1.17) for prompt in card.prompts]
    blocks = fit(texts, width, room - sum(extras), _largest(card, look))
    needs = [block.height + extra for block, extra in zip(blocks, extras, strict=True)]
    # Equal shares, unless one prompt needs more than its share.
    spare = (room - sum(needs)) / len(needs)
    equal = max(needs) <= room / len(needs)
    for index, (block, note, need) in enumerate(zip(blocks, terms, needs, strict=True)):
        share = room / len(needs) if equal else need + spare
        if index:
            _divider(pen, y - gap / 2, look)
        top = y + (share - need) / 2
        pen.block(block, x, top, width, p.BLACK)
        if note:
            side: Align = "right" if block.lines[0].right_to_left else "left"
            pen.block(note, x, top + block.height + lead, width, p.TEAL, side)
        y += share + gap


def _terms(prompt: Prompt, look: Look) -> Block | None:
    if not (words := " · ".join(describe_terms(prompt.terms))):
        return None
    size, width = max(5.5, 8 * look.scale), look.body.width
    line = one_line(words, "bold", size, width)
    return line if line.size >= max(5, 0.85 * size) else paragraph(words, "bold", size, width)


def _divider(pen: Pen, y: float, look: Look) -> None:
    radius = max(4.6, 7 * look.scale)

    def draw() -> None:
        middle, size = look.width / 2, radius * 1.1
        pen.rule(look.frame.x - 0.2, 0, look.frame.width + 0.4, p.YELLOW, 2.4 * look.scale)
        pen.rect(
            Rect(middle - 1.6 * radius, -radius, 3.2 * radius, 2 * radius), p.YELLOW, radius=radius
        )
        pen.label(_("or"), middle, size * 0.27, size, align="centre", width=2.6 * radius)

    with pen.moved(0, y):
        pen.stamp(("divider", look.key), Rect(0, -radius, look.width, 2 * radius), draw)


def _black(pen: Pen, card: BlackCard, look: Look) -> None:
    area, colour = look.body.below(MASTHEAD * look.scale), p.WHITE if look.full else p.BLACK
    if is_blank(card):
        _lines_to_write_on(pen, area._replace(height=area.height - 3), look, look.full)
        return
    size = max(6.5, 10 * look.scale)
    badge = size * 2.3 if card.pick > 1 else 0
    text = measured(card.text, "bold", blanks=True)
    (block,) = fit([text], area.width, area.height - badge, _largest(card, look))
    pen.block(block, area.x, area.y, area.width, colour)
    if not badge:
        inks = (p.WHITE, p.BLACK, p.RED) if look.full else (p.SILVER, p.WHITE, p.SILVER)
        _corner_emblem(pen, "black", look, area.height - block.height, inks)
    else:
        words = one_line(_("Pick {n}").format(n=card.pick), "bold", size, area.width - 2 * size)
        width, height = words.width + 1.6 * size, 1.7 * size
        pill = Rect(area.right - width, area.bottom - height - 0.2 * size, width, height)
        pen.rect(pill, p.RED if look.full else p.BLACK, radius=height / 2)
        pen.block(words, pill.x, pill.y + (height - words.height) / 2, width, p.WHITE, "centre")


def _white(pen: Pen, card: WhiteCard, look: Look) -> None:
    area = look.body
    if is_blank(card):
        _lines_to_write_on(pen, area._replace(height=area.height - 10 * look.scale), look)
        return
    text = measured(capitalised(card.text), "bold")
    (block,) = fit([text], area.width, area.height, _largest(card, look))
    pen.block(block, area.x, area.y, area.width, p.BLACK)
    inks = (p.BLACK, p.WHITE, p.RED) if look.full else (p.SILVER, p.WHITE, p.SILVER)
    _corner_emblem(pen, "white", look, area.height - block.height, inks)


def _corner_emblem(
    pen: Pen, kind: str, look: Look, room: float, inks: tuple[str, str, str]
) -> None:
    """Only where the words leave room for it."""
    size = 36 * look.scale
    if room >= 1.15 * size:
        x, y = look.body.right - size / 2, look.body.bottom - size * 0.56
        pen.stamp(
            ("emblem", kind, look.key), look.card, lambda: draw_emblem(pen, kind, x, y, size, *inks)
        )


def _red(pen: Pen, card: RedCard, look: Look) -> None:
    scale, colour = look.scale, p.WHITE if look.full else p.DEEP_RED
    size, middle = max(5.5, 9 * scale), look.width / 2
    heading = _("ACTION") if card.action else _("THEME")
    area = look.body.below(4 * scale)
    pen.label(heading, middle, area.y + size, size, colour, align="centre", width=area.width)
    pen.rule(middle - 11 * scale, area.y + 1.7 * size, 22 * scale, colour, 1.2 * scale)
    area = area.below(2.2 * size)
    if is_blank(card):
        _lines_to_write_on(pen, area.inset(3 * scale), look, look.full)
        return
    # A theme can do without its reminder on a tiny card.
    words = measured(_explanation(card) if card.action or scale > 0.5 else "", "regular", 1.3)
    (note,) = fit([words], area.width - 6 * scale, area.height * 0.5, 9.5 * scale, smallest=5)
    room = area.height - note.height - 12 * scale
    (block,) = fit([measured(card.text, "bold")], area.width, room, _largest(card, look))
    emblem = 44 * scale if block.height + 60 * scale <= room else 0
    top = area.y + (room - block.height - 1.2 * emblem) / 2
    if emblem:
        fill, accent = (p.RED, p.YELLOW) if look.full else (p.WHITE, p.BLACK)
        draw_emblem(
            pen, card.action or "red", middle, top + emblem / 2, emblem, colour, fill, accent
        )
    pen.block(block, area.x, top + 1.2 * emblem, area.width, colour, "centre")
    small = p.WHITE if look.full else p.BLACK
    pen.block(note, area.x, area.bottom - note.height - 6 * scale, area.width, small, "centre")


def _explanation(card: RedCard) -> str:
    if card.action == "repeat":
        return _("Use last round's theme again. If there was none, draw another.")
    if card.action == "reshuffle":
        return _("Shuffle all the red cards together, then draw another.")
    return _("The Judge favours the answer that suits this best.")
