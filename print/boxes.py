"""How big a tuck box must be, and how many a pile of cards needs."""

from math import ceil
from typing import NamedTuple

from parlour.print.imposition import STRIP, printable
from parlour.print.options import Options
from parlour.print.sizes import MM

EASE = 1.5 * MM  # so that the cards slide out
TUCK = 14 * MM
GLUE = 9 * MM
SHALLOWEST = 8 * MM  # anything thinner is too fiddly to fold
BASE = 0.65  # of the depth: two flaps overlap to make the base, in less paper than one


class TuckBox(NamedTuple):
    game: str
    number: int
    of: int
    cards: int
    width: float
    height: float
    depth: float

    @property
    def net(self) -> tuple[float, float]:
        """Its size when flat."""
        across = 2 * (self.width + self.depth) + GLUE
        return across, TUCK + self.depth + self.height + BASE * self.depth


def tuck_boxes(game: str, cards: int, options: Options) -> list[TuckBox]:
    """The fewest equal boxes that each fit a sheet; none if even a thin one cannot."""
    width, height = (side + EASE for side in sorted(options.size.points))
    layers = 2 if options.backs == "fold" else 1
    thickness = options.thickness_mm * MM * layers
    room = net_room(options)
    deepest = max(
        min((across - GLUE) / 2 - width, (down - TUCK - height) / (1 + BASE))
        for across, down in (room, room[::-1])
    )
    if deepest < SHALLOWEST:
        return []
    count = ceil(cards / int((deepest - EASE) / thickness))
    boxes = []
    for index in range(count):
        held = cards // count + (index < cards % count)
        depth = max(SHALLOWEST, held * thickness + EASE)
        boxes.append(TuckBox(game, index + 1, count, held, width, height, depth))
    return boxes


def net_room(options: Options) -> tuple[float, float]:
    area = printable(options)
    return area.width, area.height - 2 * STRIP
