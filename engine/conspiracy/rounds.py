"""How rounds begin and end, with people coming and going (C1, C2, C6, C7, C11)."""

from collections.abc import Sequence
from dataclasses import replace

from parlour.engine.cards import Deck
from parlour.engine.conspiracy.dealer import Dealer
from parlour.engine.conspiracy.state import (
    Finished,
    InRound,
    Judging,
    Options,
    Playing,
    Presenting,
    RedCards,
    Round,
    State,
    Undecided,
    Waiting,
)
from parlour.engine.conspiracy.supply import check_room_for_hands, check_supply, check_themes
from parlour.engine.table.errors import BadChoice
from parlour.engine.table.ledger import top_scorers
from parlour.engine.table.moves import (
    Event,
    GameEnded,
    Leave,
    Seating,
    TurnStarted,
    TurnVoided,
    Went,
)
from parlour.engine.table.pile import Pile
from parlour.engine.table.ring import Ring
from parlour.engine.words import _

Outcome = tuple[State, tuple[Event, ...]]


def suggested_rounds(players: int) -> int:
    """About ten, with everyone judging equally often."""
    return players * max(1, round(10 / players))


def start(names: Sequence[str], first: int, deck: Deck, options: Options, seed: int) -> State:
    ring = Ring.seat(names, first, options.fewest_players)
    if options.rounds < 1 or options.timer < 0:
        raise BadChoice(_("Play at least one round."))
    check_supply(len(deck.white), deck.black, len(names), options)
    red = deck.red if options.red_cards is not RedCards.NONE else ()
    if options.red_cards is not RedCards.NONE:
        check_themes(red)
    plays = options.rounds * len(names)
    red_pile = Pile.shuffled(red, 3 * seed + 2, 200 + options.rounds)
    if red and all(card.action for card in red_pile.cards):  # a share that missed every theme
        red_pile = replace(red_pile, cards=(*red_pile.cards, next(c for c in red if not c.action)))
    dealer = Dealer(
        white=Pile.shuffled(deck.white, 3 * seed, min(5000, 1000 + 4 * plays)),
        black=Pile.shuffled(deck.black, 3 * seed + 1, min(2000, 200 + 2 * plays)),
        red=red_pile,
    )
    return _begin(State(options, ring, dealer, Waiting()))[0]


def _begin(state: State) -> Outcome:
    ring, options = state.ring, state.options
    players = ring.present(ring.left_of(ring.leader))
    dealer = state.dealer.refill((*players, ring.leader), black=options.own_black)
    black, dealer = dealer.draw_black(0 if options.own_black else 1)
    begun = Round(ring.leader, players, black[0] if black else None)
    if options.red_cards is not RedCards.NONE:
        theme, turned, dealer = dealer.draw_theme(state.last_theme)
        begun = replace(begun, red=turned, theme=theme)
    state = replace(state, dealer=dealer, phase=Playing(begun, {}), last_theme=begun.theme)
    return state, (TurnStarted(ring.leader),)


def _cleared(state: State) -> State:
    """Put the round's cards away. In an undecided round, plays go back to their hands."""
    phase, dealer = state.phase, state.dealer
    if not isinstance(phase, InRound):
        return state
    if isinstance(phase, Undecided) and phase.round.black:
        dealer = dealer.discard(black=[phase.round.black])
    if isinstance(phase, Presenting | Judging):
        for play in phase.plays:
            own = [] if phase.round.black else [play.black]
            dealer = dealer.give(play.player, play.white, own, new=False)
    dealer = replace(dealer, red=dealer.red.discard(phase.round.red))
    return replace(state, dealer=dealer, phase=Waiting())


def next_round(state: State) -> Outcome:
    if state.rounds_left <= 0:
        return finish(state)
    state = _cleared(state)
    if state.paused:
        return state, ()
    return _begin(replace(state, ring=state.ring.passed()))


def finish(state: State) -> Outcome:
    players = state.ring.players
    winners = top_scorers(state.ledger if state.options.keep_score else (), players)
    return replace(_cleared(state), phase=Finished(winners)), (GameEnded(winners),)


def reseat(state: State, action: Seating) -> Outcome:
    ring, event = state.ring.after(action)
    dealer = state.dealer.fold(action.player) if isinstance(action, Leave) else state.dealer
    state = replace(state, ring=ring, dealer=dealer)
    if not isinstance(event, Went):
        check_room_for_hands(state)
    state, events = _settle(state, event)
    return state, (event, *events)


def _settle(state: State, event: Event) -> Outcome:
    """Carry on as well as the table now allows."""
    phase = state.phase
    if isinstance(phase, Waiting):
        return next_round(state)
    gone = event.player if isinstance(event, Went) else None
    if isinstance(phase, Undecided) and gone == phase.round.judge:
        state, events = next_round(state)
        return state, (TurnVoided(), *events)
    if isinstance(phase, Playing):
        picks = {player: pick for player, pick in phase.picks.items() if player != gone}
        state = replace(state, phase=replace(phase, picks=picks))
        if not state.paused and not state.holding(phase.round.players):
            state, events = _begin(_cleared(state))  # only newcomers are left to play
            return state, (TurnVoided(), *events)
    return state, ()
