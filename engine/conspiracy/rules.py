"""Who may act, and what each action does (C3 to C6, C10, C13)."""

from collections.abc import Sequence
from dataclasses import replace

from parlour.engine.conspiracy import moves, rounds
from parlour.engine.conspiracy.dealer import Hand, Play, cards_in
from parlour.engine.conspiracy.rounds import Outcome
from parlour.engine.conspiracy.state import (
    TOOL,
    Awarded,
    Finished,
    Judging,
    Pick,
    Playing,
    Presenting,
    Result,
    Round,
    State,
)
from parlour.engine.table.errors import BadChoice
from parlour.engine.table.ledger import Correction
from parlour.engine.table.moves import (
    TABLE,
    Action,
    Actor,
    CorrectScore,
    EndGame,
    Event,
    LockedIn,
    NextTurn,
    ScoreCorrected,
    Seating,
)
from parlour.engine.table.permissions import ANY_MOMENT, Permissions, check
from parlour.engine.table.players import PlayerId
from parlour.engine.words import _, ngettext


def permissions(state: State) -> Permissions:
    phase = state.phase
    if isinstance(phase, Finished):
        return {}
    now = dict(ANY_MOMENT)
    if state.paused:
        return now
    lead = (*state.ring.present([state.ring.leader]), TABLE)
    if state.rounds_left:
        now[moves.MarkDiscards] = state.holding(state.ring.playing)
    match phase:
        case Playing():
            now[moves.PlayCards] = state.holding(phase.round.players)
            if not state.awaited:
                now[moves.StartPresenting] = lead
        case Presenting():
            now[moves.PresentNext] = lead
        case Judging():
            now[moves.Award] = lead
        case Awarded():
            now[NextTurn] = lead
    return now


def act(state: State, actor: Actor, action: Action) -> Outcome:
    check(permissions(state), actor, action, paused=state.paused)
    if isinstance(action, Seating):
        return rounds.reseat(state, action)
    match action, state.phase:
        case CorrectScore(player, points), _:
            ledger = (*state.ledger, Correction({state.ring.player(player).id: points}))
            return replace(state, ledger=ledger), (ScoreCorrected(player, points),)
        case EndGame(), _:
            return rounds.finish(state)
        case moves.MarkDiscards() as marks, _:
            return _mark(state, actor, marks), ()
        case moves.PlayCards() as play, Playing() as playing:
            pick = _checked_pick(state.dealer.hands[actor], playing.round, play)
            phase = replace(playing, picks={**playing.picks, actor: pick})
            return _mark(replace(state, phase=phase), actor, play.discards), (LockedIn(actor),)
        case moves.StartPresenting(), Playing() as playing:
            return _lay_down(state, playing)
        case moves.PresentNext(), Presenting(now, plays, shown):
            if shown == len(plays):
                return replace(state, phase=Judging(now, plays)), (moves.JudgingStarted(),)
            presented = moves.Presented(plays[shown].player)
            return replace(state, phase=Presenting(now, plays, shown + 1)), (presented,)
        case moves.Award(winners), Judging() as judging:
            return _award(state, judging, winners)
    return rounds.next_round(state)


def _check_places(places: Sequence[int], hand: Sequence[object]) -> None:
    if not all(0 <= place < len(hand) and hand[place] for place in places):
        raise BadChoice(_("That card is not in your hand."))
    if len(set(places)) < len(places):
        raise BadChoice(_("Each card can be used only once."))


def _mark(state: State, player: PlayerId, marks: moves.MarkDiscards) -> State:
    hand = state.dealer.hands[player]
    _check_places(marks.white, hand.white)
    _check_places(marks.black, hand.black)
    return replace(state, dealer=state.dealer.mark(player, marks.white, marks.black))


def _checked_pick(hand: Hand, now: Round, play: moves.PlayCards) -> Pick:
    own = [] if play.black is None else [play.black]
    _check_places(play.white, hand.white)
    _check_places(own, hand.black)
    if not own and not now.black:
        raise BadChoice(_("Pick one of your black cards first."))
    pick = (now.black or cards_in(hand.black[place] for place in own)[0]).pick
    if len(play.white) != pick:
        message = ngettext("Pick {n} white card.", "Pick {n} white cards.", pick)
        raise BadChoice(message.format(n=pick))
    return Pick(play.white, play.black)


def _lay_down(state: State, phase: Playing) -> Outcome:
    dealer, now, plays = state.dealer, phase.round, []
    for player in now.players:
        if pick := phase.picks.get(player):
            hand, own = dealer.hands[player], [] if pick.black is None else [pick.black]
            black = now.black or cards_in(hand.black[place] for place in own)[0]
            plays.append(Play(player, black, tuple(cards_in(hand.white[at] for at in pick.white))))
            dealer = dealer.take(player, pick.white, own)
    if state.options.tool:
        drawn, dealer = dealer.draw_black(0 if now.black else 1)
        black = now.black or drawn[0]
        white, dealer = dealer.draw_white(black.pick)
        plays.append(Play(TOOL, black, white))
    presenting = Presenting(now, tuple(plays))
    return replace(state, dealer=dealer, phase=presenting), (moves.Presented(plays[0].player),)


def _award(state: State, phase: Judging, winners: tuple[PlayerId, ...]) -> Outcome:
    now, dealer = phase.round, state.dealer
    best = tuple(play for play in phase.plays if play.player in winners)
    if len(winners) != 1 or not best:
        raise BadChoice(_("Pick one of the headlines on the table."))
    kept = [play.black for play in best if play.player != TOOL]
    out = [now.black] if now.black else [play.black for play in phase.plays]
    for card in kept:
        out.remove(card)
    dealer = dealer.discard([card for play in phase.plays for card in play.white], out)
    dealer = replace(dealer, won=(*dealer.won, *kept))
    events: list[Event] = [moves.RoundWon(winners)]
    swapped = 0
    if TOOL in winners:
        swapped, dealer = dealer.swap(state.holding(state.ring.playing))
        events.append(moves.CardsSwapped(swapped))
    points = {winner: 1 for winner in winners if winner != TOOL}
    result = Result(points, now.judge, best, now.theme, swapped)
    ledger = (*state.ledger, result)
    return replace(state, dealer=dealer, phase=Awarded(now, result), ledger=ledger), tuple(events)
