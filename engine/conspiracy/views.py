"""What one viewer may see of Conspiracy Theory. Each view is built up; nothing is taken away."""

from dataclasses import dataclass

from parlour.engine.cards import BlackCard, RedCard
from parlour.engine.conspiracy import state as full
from parlour.engine.conspiracy.dealer import Hand, Play
from parlour.engine.conspiracy.moves import MarkDiscards
from parlour.engine.conspiracy.rules import permissions
from parlour.engine.table.ledger import turns_played
from parlour.engine.table.moves import Actor
from parlour.engine.table.permissions import allowed
from parlour.engine.table.players import PlayerId
from parlour.engine.table.view import View, seats


@dataclass(frozen=True)
class Playing:
    TAG = "playing"

    own_pick: full.Pick | None


@dataclass(frozen=True)
class Presenting:
    TAG = "presenting"

    plays: tuple[Play, ...]  # those shown so far
    total: int


@dataclass(frozen=True)
class Judging:
    TAG = "judging"

    plays: tuple[Play, ...]


@dataclass(frozen=True)
class Awarded:
    TAG = "awarded"

    result: full.Result


Phase = Playing | Presenting | Judging | Awarded | None


@dataclass(frozen=True, kw_only=True)
class ConspiracyView(View):
    phase: Phase  # None while waiting for players, and once the game is over
    black: BlackCard | None
    theme: RedCard | None
    red: tuple[RedCard, ...]  # every red card turned this round
    holders: tuple[PlayerId, ...]  # who may look at their hand now
    hand: Hand | None


def view(state: full.State, viewer: Actor) -> ConspiracyView:
    phase, ring = state.phase, state.ring
    now = phase.round if isinstance(phase, full.InRound) else None
    turn = turns_played(state.ledger) + isinstance(phase, full.Undecided)
    turns = turn if isinstance(phase, full.Finished) else state.options.rounds
    picks = phase.picks if isinstance(phase, full.Playing) else {}
    permitted = permissions(state)
    return ConspiracyView(
        viewer=viewer,
        may=allowed(permitted, viewer),
        seats=seats(ring, state.ledger if state.options.keep_score else None),
        leader=ring.leader,
        next_leader=ring.passed().leader if turn < turns and ring.playing else None,
        awaited=state.awaited,
        locked=tuple(player for player in ring.playing if player in picks),
        turn=turn,
        turns=turns,
        timer=state.options.timer if isinstance(phase, full.Playing) else 0,
        paused=state.paused,
        winners=phase.winners if isinstance(phase, full.Finished) else None,
        phase=_phase(state, viewer),
        black=now.black if now else None,
        theme=now.theme if now else None,
        red=now.red if now else (),
        holders=permitted.get(MarkDiscards, ()),
        hand=state.dealer.hands.get(viewer),
    )


def _phase(state: full.State, viewer: Actor) -> Phase:
    match state.phase:
        case full.Playing(_, picks):
            return Playing(picks.get(viewer))
        case full.Presenting(_, plays, shown):
            return Presenting(plays[:shown], len(plays))
        case full.Judging(_, plays):
            return Judging(plays)
        case full.Awarded(_, result):
            return Awarded(result)
    return None
