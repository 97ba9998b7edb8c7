"""What one viewer may see of Hypothetically. Each view is built up; nothing is taken away."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal

from parlour.engine.cards import Prompt
from parlour.engine.hypothetically import state as full
from parlour.engine.hypothetically.rules import permissions
from parlour.engine.hypothetically.turns import leaders, tie_break_subjects
from parlour.engine.table.ledger import turns_played
from parlour.engine.table.moves import Actor
from parlour.engine.table.permissions import allowed
from parlour.engine.table.players import PlayerId
from parlour.engine.table.view import View, seats


@dataclass(frozen=True)
class Choosing:
    TAG = "choosing"

    prompts: tuple[Prompt, ...]  # empty for all but the Subject


@dataclass(frozen=True)
class Answering:
    TAG = "answering"

    prompt: Prompt
    own_number: Decimal | None


@dataclass(frozen=True)
class Revealing:
    TAG = "revealing"

    prompt: Prompt
    guesses: Mapping[PlayerId, Decimal]  # those shown so far
    to_come: int


@dataclass(frozen=True)
class Scored:
    TAG = "scored"

    result: full.Result


@dataclass(frozen=True)
class Tied:
    TAG = "tied"

    leaders: tuple[PlayerId, ...]
    subjects: tuple[PlayerId, ...]


Phase = Choosing | Answering | Revealing | Scored | Tied | None


@dataclass(frozen=True, kw_only=True)
class HypotheticallyView(View):
    phase: Phase  # None while waiting for players, and once the game is over
    tie_break: bool


def view(state: full.State, viewer: Actor) -> HypotheticallyView:
    phase, ring = state.phase, state.ring
    under_way = isinstance(phase, full.Choosing | full.Answering | full.Revealing)
    turn = turns_played(state.ledger) + (under_way and not state.tie_break)
    ending = state.tie_break or isinstance(phase, full.Tied | full.Finished)
    to_come = 0 if ending else state.turns_to_come
    answered = phase.numbers if isinstance(phase, full.Answering) else {}
    return HypotheticallyView(
        viewer=viewer,
        may=allowed(permissions(state), viewer),
        seats=seats(ring, state.ledger),
        leader=phase.turn.subject if isinstance(phase, full.InTurn) else ring.leader,
        next_leader=ring.passed().leader if to_come else None,
        awaited=state.awaited,
        locked=tuple(player for player in ring.playing if player in answered),
        turn=turn,
        turns=turn + to_come,
        timer=state.options.timer if isinstance(phase, full.Answering) else 0,
        paused=state.paused,
        winners=phase.winners if isinstance(phase, full.Finished) else None,
        phase=_phase(state, viewer),
        tie_break=state.tie_break,
    )


def _phase(state: full.State, viewer: Actor) -> Phase:
    match state.phase:
        case full.Choosing(turn):
            return Choosing(turn.card.prompts if viewer == turn.subject else ())
        case full.Answering(_, prompt, numbers):
            return Answering(prompt, numbers.get(viewer))
        case full.Revealing(_, prompt, _, guesses, shown):
            return Revealing(prompt, dict(list(guesses.items())[:shown]), len(guesses) - shown)
        case full.Scored(_, result):
            return Scored(result)
        case full.Tied():
            return Tied(leaders(state), tie_break_subjects(state))
    return None
