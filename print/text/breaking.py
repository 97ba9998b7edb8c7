"""Breaking simple text into lines that read well. Widths are in ems."""

import re
from collections.abc import Iterator
from math import inf

from parlour.print.text.block import ASCENT, DESCENT, Block, Line
from parlour.print.text.typefaces import SOFT_HYPHEN, THIN_BREAK, Style, width_of

# Text that is never split, its width, and what joins it to the next: a space, a soft hyphen, "".
Piece = tuple[str, float, str]

_MAY_SPLIT = re.compile(f"[-/–—{SOFT_HYPHEN}{THIN_BREAK}]")
_SPLITS = re.compile(rf"(?<=\w\w[-/–—])(?=\w\w)|(?<=[{SOFT_HYPHEN}{THIN_BREAK}])")
_LEANING = {"a", "an", "the", "A", "An", "The", "I", "my", "your", "Your", "Mr", "Mrs", "Dr"}
_LINE_COST = 1000  # no nicety is worth an extra line
_OVERFLOW_COST = 1e9


class SimpleText:
    """Measured once, so that trying it at many sizes is cheap."""

    def __init__(self, text: str, style: Style, leading: float) -> None:
        self._style, self._leading = style, leading
        self._space, self._hyphen = width_of(" ", style), width_of("-", style)
        self._paragraphs = [list(self._pieces(line)) for line in text.split("\n")]
        self._length = sum(piece[1] for pieces in self._paragraphs for piece in pieces)
        self._widest = max(
            (self._ending(piece) for pieces in self._paragraphs for piece in pieces), default=0
        )

    def block(
        self, size: float, width: float, height: float, *, chop: bool, even: bool
    ) -> Block | None:
        limit = width / size
        if self._length / limit * size > height:
            return None
        paragraphs = self._paragraphs
        if self._widest > limit:
            if not chop:
                return None
            paragraphs = [list(self._chopped(pieces, limit)) for pieces in paragraphs]
        lines: list[Line] = []
        for pieces in paragraphs:
            for text, length in self._wrap(pieces, limit, even):
                if length > limit + 1e-9:
                    return None
                lines.append(Line(length, ASCENT + len(lines) * self._leading, text))
        return Block(lines, self._style, size, size * (lines[-1].baseline + DESCENT))

    def _pieces(self, paragraph: str) -> Iterator[Piece]:
        for word in filter(None, paragraph.split(" ")):
            if _MAY_SPLIT.search(word):
                *parts, word = _SPLITS.split(word.rstrip(SOFT_HYPHEN + THIN_BREAK))
                for part in parts:
                    text = part.rstrip(SOFT_HYPHEN + THIN_BREAK)
                    joint = SOFT_HYPHEN if part.endswith(SOFT_HYPHEN) else ""
                    yield text, width_of(text, self._style), joint
            yield word, width_of(word, self._style), " "

    def _ending(self, piece: Piece) -> float:
        """Its width at the end of a line, where a soft hyphen shows."""
        return piece[1] + self._hyphen if piece[2] == SOFT_HYPHEN else piece[1]

    def _chopped(self, pieces: list[Piece], limit: float) -> Iterator[Piece]:
        for piece in pieces:
            if self._ending(piece) <= limit:
                yield piece
                continue
            text, _width, joint = piece
            room = limit - self._hyphen * (joint == SOFT_HYPHEN)
            start, used = 0, 0.0
            for at, letter in enumerate(text):
                step = width_of(letter, self._style)
                if used + step > room and at > start:
                    yield text[start:at], used, ""
                    start, used = at, 0.0
                used += step
            yield text[start:], used, joint

    def _wrap(self, pieces: list[Piece], limit: float, even: bool) -> list[tuple[str, float]]:
        """The fewest lines, and of those the least ragged, found from the last word back."""
        count = len(pieces)
        costs = [0.0] * (count + 1)
        ends = [(0, 0.0)] * count
        breaks = [_awkwardness(piece, even) for piece in pieces]
        for start in range(count - 1, -1, -1):
            best, used = inf, 0.0
            for end in range(start, count):
                _text, length, joint = pieces[end]
                used += length
                if used > limit and end > start:
                    break
                shown = used + self._hyphen if joint == SOFT_HYPHEN else used
                spare = 1 - shown / limit
                if spare < 0:
                    cost = _OVERFLOW_COST
                elif end < count - 1:
                    cost = spare * spare + breaks[end] + costs[end + 1] + _LINE_COST
                else:
                    stranded = end == start and spare > 0.6  # one short word
                    cost = 0.4 * spare * spare * even + 0.2 * stranded
                if cost < best:
                    best, ends[start] = cost, (end + 1, shown)
                if joint == " ":
                    used += self._space
            costs[start] = best
        lines, start = [], 0
        while start < count:
            end, length = ends[start]
            text = "".join([text + joint for text, _width, joint in pieces[start:end]])
            if text.endswith(SOFT_HYPHEN):
                text += "-"
            lines.append((text.replace(SOFT_HYPHEN, "").rstrip(" "), length))
            start = end
        return lines or [("", 0.0)]


def _awkwardness(piece: Piece, even: bool) -> float:
    """Of ending a line with this piece."""
    text, _width, joint = piece
    if joint != " ":
        return 0.3
    if even and text in _LEANING:  # it belongs with the word after it
        return 0.15
    return -0.05 if even and text.endswith((".", ",", ":", "?", "!")) else 0  # a natural pause
