"""Peer: protograf 0.5.2. Usage: peer_protograf.py CARDS.txt OUT.pdf

Poker cards, 9 to an A4 page, outline, wrapped 14 pt DejaVu Sans Bold (embedded).
The font must be installed system-wide (Debian: fonts-dejavu-core).
"""

import os
import sys
from pathlib import Path

source, target = (Path(p).resolve() for p in sys.argv[1:3])
del sys.argv[1:]  # protograf parses the command line itself
os.chdir(target.parent)

import protograf as pg  # noqa: E402

FONT = os.environ.get("CARD_FONT", "DejaVu Sans Bold")
with source.open(encoding="utf-8") as stream:
    rows = [[line.strip()] for line in stream if line.strip()]

pg.Create(
    filename=target.name,
    paper="A4",
    margin_left=0.97,
    margin_right=0.9,
    margin_top=1.5,
    margin_bottom=1.4,
)
pg.Data(data_list=[["Words"], *rows])
pg.Deck(cards=len(rows), card_size="poker")
pg.Card(
    "*",
    pg.text(
        text=pg.T("{{ Words }}"),
        x=0.5,
        y=0.5,
        width=5.35,
        height=7.89,
        wrap=True,
        align="left",
        font_name=FONT,
        font_size=14,
    ),
)
pg.Save()
