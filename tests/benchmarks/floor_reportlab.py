"""Floor: bare ReportLab canvas. Usage: floor_reportlab.py CARDS.txt OUT.pdf

Poker cards, 9 to an A4 page, outline, wrapped 14 pt DejaVu Sans Bold (embedded).
No fitting, fallback, backs or checks. CARD_TTF overrides the font file.
"""

import os
import sys
from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

TTF = os.environ.get("CARD_TTF", "/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf")
W, H, PAD, SIZE, LEADING = 180, 252, 14.17, 14, 16.8


def main(source, target):
    with Path(source).open(encoding="utf-8") as stream:
        cards = [line.strip() for line in stream if line.strip()]
    pdfmetrics.registerFont(TTFont("Card", TTF))
    pdf = Canvas(target, pagesize=A4, invariant=1, initialFontName="Card")
    left, top = (A4[0] - 3 * W) / 2, (A4[1] + 3 * H) / 2
    for start in range(0, len(cards), 9):
        pdf.setLineWidth(0.25)
        for slot, card in enumerate(cards[start : start + 9]):
            x, y = left + slot % 3 * W, top - slot // 3 * H
            pdf.rect(x, y - H, W, H)
            text = pdf.beginText(x + PAD, y - PAD - SIZE)
            text.setFont("Card", SIZE, LEADING)
            text.textLines(simpleSplit(card, "Card", SIZE, W - 2 * PAD))
            pdf.drawText(text)
        pdf.showPage()
    pdf.save()


if __name__ == "__main__":
    main(*sys.argv[1:3])
