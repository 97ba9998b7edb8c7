"""Finding a translation for the user's language."""

import gettext
import struct
from collections.abc import Sequence
from contextlib import suppress

from parlour.desktop.storage.folders import Folders
from parlour.engine.words import use_catalogue


def use_system_language(folders: Folders, languages: Sequence[str] | None = None) -> None:
    """Use locale/LANGUAGE/LC_MESSAGES/parlour.mo. Without a sound one, Parlour is in English."""
    with suppress(OSError, ValueError, LookupError, struct.error):
        use_catalogue(gettext.translation("parlour", folders.locale, languages))
