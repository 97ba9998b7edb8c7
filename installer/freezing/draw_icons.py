"""Draw icon.svg in every size and format that a package needs: draw_icons.py FOLDER

It needs Qt and Pillow. The window's own icon, desktop/shell/icon.png, is a copy of 128.png.
"""

import sys
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SOURCE = Path(__file__).with_name("icon.svg")
SIZES = (16, 24, 32, 48, 64, 128, 256)


def draw(size: int, margin: float = 0) -> Image.Image:
    image = QImage(size, size, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        inside = QRectF(margin, margin, size - 2 * margin, size - 2 * margin)
        QSvgRenderer(str(SOURCE)).render(painter, inside)
    return Image.frombytes("RGBA", (size, size), bytes(image.constBits()))


def draw_all(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pictures = [draw(size) for size in SIZES]
    for picture in pictures:
        picture.save(folder / f"{picture.width}.png", optimize=True)
    sizes = [picture.size for picture in pictures]
    pictures[-1].save(folder / "parlour.ico", sizes=sizes, append_images=pictures[:-1])
    draw(1024, margin=72).save(folder / "parlour.icns")  # the Dock's icons have a wider margin
    side = Image.new("RGBA", (328, 628), "#232837")  # beside the Windows installer's last page
    side.alpha_composite(draw(256), (36, 110))
    side.convert("RGB").save(folder / "side.bmp")


if __name__ == "__main__":
    draw_all(Path(sys.argv[1]))
