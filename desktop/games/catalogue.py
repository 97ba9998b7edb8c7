"""The games on the Home screen, by the key that saves know them by."""

from parlour.desktop.games.conspiracy.lid import LID as CONSPIRACY
from parlour.desktop.games.hypothetically.lid import LID as HYPOTHETICALLY

LIDS = {"hypothetically": HYPOTHETICALLY, "conspiracy": CONSPIRACY}
