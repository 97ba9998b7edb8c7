"""Under the list: what can be done to several cards at once."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from parlour.decks.editing.finding import replaced
from parlour.decks.editing.pasting import sort_paste
from parlour.decks.problems import LONGEST_CARD
from parlour.desktop.editor.forms import Form, Question
from parlour.desktop.editor.kinds import kinds
from parlour.desktop.editor.looks import SmallButton, put_line
from parlour.desktop.widgets.box import Box
from parlour.desktop.widgets.button import ESCAPE, digit_key
from parlour.desktop.widgets.panel import Panel
from parlour.desktop.widgets.screen import Dialog
from parlour.engine.words import _, ngettext

if TYPE_CHECKING:
    from parlour.desktop.editor.workbench import Workbench


class Tools(Panel):
    def __init__(self, bench: "Workbench") -> None:
        super().__init__(bench)
        self._bench, self._document = bench, bench.session.document
        self._buttons = [
            SmallButton(self, _("Paste lines"), self.paste),
            SmallButton(self, _("Select all"), self.select_all),
            SmallButton(self, _("Replace…"), self.ask_replace),
            SmallButton(self, _("Move to…"), self._ask_where),
            SmallButton(self, _("Delete"), self.delete),
        ]

    def follow(self, selected: int) -> None:
        for button in self._buttons[1:3]:
            button.setEnabled(bool(self._bench.list.entries))
        for button in self._buttons[3:]:
            if not selected and button.hasFocus():
                self._bench.field.setFocus()
            button.setEnabled(bool(selected))

    @property
    def _keys(self) -> set[int]:
        return {entry.key for entry in self._bench.list.selected}

    def _say(self, message: str) -> None:
        self._bench.said.emit(message, False)

    def select_all(self) -> None:
        self._bench.list.select(())  # or Qt compares it with every piece of the old selection
        self._bench.list.selectAll()
        self._bench.list.setFocus()

    def copy(self) -> None:
        lines = [entry.text.replace("\n", " ") for entry in self._bench.list.selected]
        if lines:
            QGuiApplication.clipboard().setText("\n".join(lines))

    def paste(self) -> None:
        self.add_lines(QGuiApplication.clipboard().text())

    def add_lines(self, text: str) -> None:
        bench = self._bench
        if not text.strip():
            bench.complain(_("Copy some lines first. Each one becomes a card."))
            return
        pasted = sort_paste(bench.kind, text, self._document.entries)
        counts = {kind: len(one.texts) for kind, one in pasted.items() if one.texts}
        elsewhere = set(counts) - {bench.kind}
        bench.filters.clear()
        if not bench.apply(partial(self._document.add_pasted, pasted)):
            return
        bench.next_card()
        bench.list.scrollToBottom()
        added, repeats = sum(counts.values()), sum(one.repeats for one in pasted.values())
        long = sum(one.too_long for one in pasted.values())
        parts = [ngettext("Added {n:,} card.", "Added {n:,} cards.", added).format(n=added)]
        if repeats:
            words = ngettext("{n:,} was here already.", "{n:,} were here already.", repeats)
            parts.append(words.format(n=repeats))
        if long:
            words = ngettext(
                "{n:,} line is over {most:,} characters, and was left out.",
                "{n:,} lines are over {most:,} characters, and were left out.",
                long,
            )
            parts.append(words.format(n=long, most=LONGEST_CARD))
        if elsewhere:
            each = (f"{kinds()[kind].title} {count:,}" for kind, count in counts.items())
            parts.append(_("By their headings: {counts}.").format(counts=", ".join(each)))
        bench.said.emit(" ".join(parts), bool(long))

    def delete(self) -> None:
        bench, keys = self._bench, self._keys
        if not keys:
            return
        rows = [entry.key for entry in bench.list.entries]
        last = max(at for at, key in enumerate(rows) if key in keys)
        # From the keyboard, the next one is ready to be deleted too.
        following = rows[last + 1 : last + 2] if bench.list.hasFocus() else []

        def remove() -> list[int]:
            self._document.remove(bench.kind, keys)
            return following

        bench.apply(remove)
        words = ngettext(
            "Deleted {n:,} card. Undo brings it back.",
            "Deleted {n:,} cards. Undo brings them back.",
            len(keys),
        )
        self._say(words.format(n=len(keys)))

    def _ask_where(self) -> None:
        count = len(self._keys)
        title = ngettext("Move {n:,} card to", "Move {n:,} cards to", count).format(n=count)
        dialog = Dialog(self, title).add(_("Cancel"), key=ESCAPE)
        others = [(kind, words) for kind, words in kinds().items() if kind != self._bench.kind]
        for at, (kind, words) in enumerate(others):
            dialog.add(words.title, partial(self._move, kind), key=digit_key(at))
        dialog.open()

    def _move(self, to: str) -> None:
        kind, keys = self._bench.kind, self._keys

        def move() -> set[int]:
            self._document.move(kind, keys, to)
            return keys

        self._bench.apply(move)

    def ask_replace(self) -> None:
        keys = self._keys
        if len(keys) > 1:
            where = _("In the {n:,} selected cards, whatever the case.")
        else:
            keys = {entry.key for entry in self._bench.list.entries}
            where = _("In every card in the list, whatever the case.")
        old = Question(_("Find"), self._bench.filters.search.text())
        questions = [old, Question(_("Put instead"), "", _("Nothing, to remove it"))]
        then = partial(self._replace, keys)
        Form(self, _("Replace"), questions, _("Replace"), then, where.format(n=len(keys))).open()

    def _replace(self, keys: set[int], old: str, new: str) -> None:
        kind, touched = self._bench.kind, set[int]()

        def change() -> set[int]:
            touched.update(
                self._document.change(
                    kind, keys, lambda entry: replace(entry, text=replaced(entry.text, old, new))
                )
            )
            return touched

        if self._bench.apply(change):
            words = ngettext("Changed {n:,} card.", "Changed {n:,} cards.", len(touched))
            self._say(words.format(n=len(touched)))

    def arrange(self, box: Box) -> None:
        put_line(self._buttons, box, 6, stretch=True)
