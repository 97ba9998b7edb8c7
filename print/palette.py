"""The colours that cards have, on paper and on screen."""

INK = "#0B0B0E"
PAPER = "#F6F1E7"
WHITE = "#FFFFFF"
GREY = "#5C5A57"  # small print on PAPER or WHITE
YELLOW = "#FFC53D"  # Hypothetically
RED = "#D2223B"  # Conspiracy Theory
DEEP_RED = "#B3162D"  # red text on PAPER
TEAL = "#0B6E85"  # a whiteboard marker
NIGHT = "#171A23"
