"""Advice for a deck's author: cards that are allowed, but will not play well."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from parlour.decks.problems import Problem
from parlour.decks.reading import DeckFile
from parlour.engine.cards import BLANKS, BlackCard, natural_pick, normalised
from parlour.engine.words import _

COMFORTABLE_LENGTH = {"scenarios": 120, "black": 140, "white": 80, "red": 40}
_ARTICLE = re.compile(r"(?<![\w'’-])(a|an|the)\s+[\"'“‘]?_+(?![_\w-])", re.IGNORECASE)
_LABEL = re.compile(r"\b(plan|exhibit|option|vitamin|type|grade|class) A\b", re.IGNORECASE)
_HOME_MADE_BLANK = re.compile(r"[\[<({]\s*blank\s*[\]>)}]|\bBLANK\b|\.{4,}|…{2,}|-{3,}|\*{3,}|%s")
_FILLERS = frozenset(["a", "an", "the", "my", "your", "some"])
_NEAR = 0.88
_NEIGHBOURS = 8  # compared for each word of a card, which keeps a huge deck quick

_Note = tuple[int, str]


def advise(file: DeckFile) -> list[Problem]:
    deck = file.deck
    sections = {"scenarios": deck.scenarios, "black": deck.black, "white": deck.white}
    notes: list[_Note] = []
    for section, cards in {**sections, "red": deck.red}.items():
        texts = [text for card in cards for text in card.texts]
        written = list(zip(file.lines[section], texts, strict=True))
        notes += _too_long(written, COMFORTABLE_LENGTH[section])
        notes += _repeats(written)
    english = re.match(r"(en\b|en_|english|$)", deck.language.lower()) is not None
    for line, black in zip(file.lines["black"], deck.black, strict=True):
        notes += ((line, message) for message in _about_black(black, english))
    for line, white in zip(file.lines["white"], deck.white, strict=True):
        if "___" in white.text:
            notes.append((line, _("a white card with a blank. Should it be under “black:”?")))
    for line, red in zip(file.lines["red"], deck.red, strict=True):
        if red.action is None and (word := normalised(red.text)) in ("repeat", "reshuffle"):
            message = _("this is played as a theme. To make it act, add “action: {action}”.")
            notes.append((line, message.format(action=word)))
    return [Problem(str(file.path), line, text, warning=True) for line, text in sorted(notes)]


def _too_long(written: Sequence[_Note], limit: int) -> Iterator[_Note]:
    for line, text in written:
        if len(text) > limit:
            message = _("{n} characters is long to read aloud. Aim for {limit} or fewer.")
            yield line, message.format(n=len(text), limit=limit)


def _about_black(card: BlackCard, english: bool) -> Iterator[str]:
    if english and (article := _ARTICLE.search(_LABEL.sub("", card.text))):
        message = _("“{word}” before a blank clashes with answers such as “a goose”. Remove it.")
        yield message.format(word=article[1])
    blanks = natural_pick(card.text) if BLANKS.search(card.text) else 0
    if not blanks and (stand_in := _HOME_MADE_BLANK.search(card.text)):
        yield _("“{text}” is not a blank. If one is meant, write ____.").format(text=stand_in[0])
    if blanks and card.pick > blanks:
        message = _("pick is {pick}, with blanks for {blanks}: the other answers will trail after.")
        yield message.format(pick=card.pick, blanks=blanks)
    elif card.pick > 1 and blanks % card.pick:
        # One answer in every blank, or a set repeated whole, is a joke; anything else is a slip.
        message = _("pick is {pick}, with {blanks} blanks: only some answers will repeat.")
        yield message.format(pick=card.pick, blanks=blanks)


def _repeats(written: Sequence[_Note]) -> Iterator[_Note]:
    wordings = [
        [word for word in re.findall(r"\w+", normalised(text)) if word not in _FILLERS]
        for _line, text in written
    ]
    uses = Counter(word[:4] for words in wordings for word in set(words))
    first: dict[str, int] = {}
    earlier: dict[str, list[int]] = defaultdict(list)
    for at, ((line, text), words) in enumerate(zip(written, wordings, strict=True)):
        if (key := normalised(text)) in first:
            yield line, _("the same as the card on line {n}. Remove one.").format(n=first[key])
            continue
        first[key] = line
        # Near-duplicates share how their rarer words begin, so only such cards are compared.
        stems = sorted({word[:4] for word in words}, key=lambda stem: (uses[stem], stem))
        rarest = [stem for stem in stems if uses[stem] > 1][:3]
        others = sorted({other for stem in rarest for other in earlier[stem][-_NEIGHBOURS:]})
        near = next((other for other in others if _alike(words, wordings[other])), None)
        if near is not None:
            message = _("nearly the same as the card on line {n}. Change or remove one.")
            yield line, message.format(n=written[near][0])
        for stem in stems:
            earlier[stem].append(at)


def _alike(one: list[str], other: list[str]) -> bool:
    differing = set(one) ^ set(other)
    if len(differing) > max(4, len(one) // 3):
        return False
    if not differing:
        return True
    if any(word.isdigit() for word in differing) and len(one) < 4:
        return False  # Area 51 is not Area 52
    matcher = SequenceMatcher(None, " ".join(one), " ".join(other), autojunk=False)
    return matcher.quick_ratio() >= _NEAR and matcher.ratio() >= _NEAR
