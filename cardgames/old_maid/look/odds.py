"""What a seat can work out in Old Maid: who has her, which pairs are to come, and the next draw."""

from collections.abc import Sequence

from cardgames.display.cards import tile
from cardgames.display.html import Content, Html, tag, unseen
from cardgames.display.reasoning import head, panel, percent, rank_sign, row, track
from cardgames.engine.game import Record, State
from cardgames.engine.known_rules import UnknownRules
from cardgames.engine.words import LETTERS, count
from cardgames.old_maid.beliefs import beliefs, maid_history
from cardgames.old_maid.rules import OldMaidView
from cardgames.old_maid.wording import in_words, the_maid

LONGEST_HISTORY = 60  # Draws. A long game is then no slower than a short one.


def who_has_her(
    state: State, seat: int | None, names: Sequence[str] = LETTERS, *, face_up: bool = False
) -> Html:
    """For each player, the chance of holding a maid: draw by draw, and now."""
    view = state.view(seat)
    assert isinstance(view, OldMaidView)
    recent = tuple(one for one in state.record.states if not one.was_arranged)[-LONGEST_HISTORY:]
    believed, history = beliefs(view), maid_history(Record(recent), seat)
    maids, rows = view.game.maid_cards, []
    for player, chance in enumerate(believed.maid):
        truth = [any(maid in one.hands[player] for maid in maids) for one in recent if face_up]
        meter = tag("div", track(chance), tag("b", percent(chance)), class_="cg-meter")
        cells: list[Content] = [
            _history([moment[player] for moment in history], truth),
            meter if view.hand_sizes[player] else tag("small", "out"),
        ]
        if face_up:
            cells.append([tile(maid) for maid in maids if maid in state.hands[player]])
        rows.append(row(names[player], cells))
    span = "since the deal" if recent[0].previous is None else f"last {count(len(history) - 1, 'draw')}"
    titles = [span, "now", "truth"] if face_up else [span, "now"]
    key = tag("p", tag("i"), "where she really was", class_="cg-key") if face_up else None
    return panel("Who has her?", [tag("table", head(*titles), rows, class_="cg-her"), key], believed.exact)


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
    assert view.giver is not None
    giver, cards = names[view.giver], view.hand_sizes[view.giver]
    any_card = f"Take any of {giver}'s {cards} cards: in a shuffled fan no choice is better than another."
    advice = any_card if cards > 1 else f"{giver} holds only one card, so you have no choice."
    try:
        believed = beliefs(view)
    except UnknownRules as unknown:
        return advice, f"There are no odds for these rules. {unknown}"
    pair, maid = (in_words(chance, believed.exact) for chance in believed.next_draw())
    return advice, f"Your chance of a pair is {pair}, and of {the_maid(view)} {maid}."


def _history(chances: Sequence[float], truth: Sequence[bool]) -> Html:
    """A step for each draw, from 0% at the foot to 100% at the top. The truth is a strip below."""
    steps = "".join(f"V{100 - 100 * chance:.0f}h1" for chance in chances)
    held = "".join(f"M{step} 108h1v32h-1z" for step, true in enumerate(truth) if true)
    drawn = [tag("path", d=f"M0 100{steps}V100z"), held and tag("path", d=held, class_="cg-truth")]
    words = f"from {percent(chances[0])} to {percent(chances[-1])}, at most {percent(max(chances))}"
    box = f"0 0 {max(len(chances), 12)} {140 if truth else 100}"
    return tag("svg", drawn, viewBox=box, preserveAspectRatio="none", role="img", aria_label=words)
