"""What a seat can work out in Old Maid: who has her, which pairs are to come, and the next draw."""

from collections.abc import Sequence

from cardgames.display.cards import tile
from cardgames.display.html import Content, Html, tag, unseen
from cardgames.display.plot import track
from cardgames.display.reasoning import by_player, panel, rank_sign
from cardgames.display.working import chance
from cardgames.engine.game import State
from cardgames.engine.known_rules import UnknownRules
from cardgames.engine.reasons import Reason
from cardgames.engine.rounding import whole_percent
from cardgames.engine.words import LETTERS, count, listing
from cardgames.old_maid.beliefs import beliefs
from cardgames.old_maid.rules import OldMaidView
from cardgames.old_maid.wording import NEXT_DRAW, Terms, prospects, the_maid


def who_has_her(
    state: State, seat: int | None, names: Sequence[str] = LETTERS, *, face_up: bool = False
) -> Html:
    """For each player, the chance of holding a maid. Then the chance that the next draw takes one."""
    believed, rows = beliefs(state.view(seat)), []
    view = believed.view
    for player, share in enumerate(believed.maid):
        meter = chance(
            [track(share), tag("b", whole_percent(share))],
            player,
            class_="cg-meter",
            title="Show the working",
        )
        cells: list[Content] = [meter if view.hand_sizes[player] else tag("small", "out")]
        if face_up:
            cells.append([tile(maid) for maid in view.game.maid_cards if maid in state.hands[player]])
        rows.append((names[player], cells))
    titles = ["Choose a chance to see its working", *["truth"] * face_up]
    her = the_maid(view.game, names)
    takes = [f"The next draw takes {her}: ", tag("b", whole_percent(believed.next_maid))]
    next_draw = None if view.over else tag("p", chance(takes, NEXT_DRAW))
    title = f"Who has {Terms.of(names).her}?"
    return panel(title, [by_player(titles, rows, "cg-her"), next_draw], believed.exact)


def ranks_left(view: OldMaidView) -> Html | None:
    """Each rank, with a dot for each pair that is still to be made."""
    ranks = []
    for rank, left in beliefs(view).pairs_left.items():
        words, dots = f"{rank.plural}: {count(left, 'pair')} to come", tag("span", [tag("i")] * left)
        ranks.append(
            tag("li", rank_sign(rank), dots, unseen(words), class_=None if left else "cg-gone", title=words)
        )
    return None if view.over else panel("Pairs still to come", tag("ul", ranks, class_="cg-ranks"))


def about_the_fan(view: OldMaidView, names: Sequence[str]) -> tuple[str, str]:
    """The advice, which gives no odds away, and then the odds."""
    assert view.giver is not None
    giver, cards = names[view.giver], view.hand_sizes[view.giver]
    any_card = f"Take any of {giver}'s {cards} cards: in a shuffled fan no choice is better than another."
    advice = any_card if cards > 1 else f"{giver} holds only one card, so you have no choice."
    try:
        believed = beliefs(view)
    except UnknownRules as unknown:
        return advice, f"There are no odds for these rules. {unknown}"
    odds = prospects(*believed.next_draw(), believed.exact, view.game, names)
    if not believed.players.faces_an_arranged_fan():
        return advice, Reason("Your ", odds)
    if set(view.game.maid_cards) <= set(view.hand):
        return f"Take any card, since {giver} has no {Terms.of(names).maid} to hide.", Reason("Your ", odds)
    habit = believed.players.bots[view.giver].hiding_in_words(view.game, names)
    fan = believed.players.next_fan(maids=1)
    best = max(fan) if view.game.reverse else min(fan)
    places = [place for place, there in enumerate(fan, 1) if there == best]
    advice = f"Take card {listing(places, 'or')}, since {giver} {habit}."
    return advice, Reason("If you pick at random, your ", odds)
