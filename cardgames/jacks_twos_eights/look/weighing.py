"""A bot's choice, opened: the imagined deals that each move won, and whether the gap could be luck."""

from collections.abc import Iterator, Sequence

import numpy as np

from cardgames.display.html import Content, Html, grid, tag
from cardgames.display.reasoning import panel
from cardgames.display.working import imagined_link, weighing_link
from cardgames.engine.bot import Decision
from cardgames.engine.game import Record
from cardgames.engine.moves import Move
from cardgames.engine.rounding import decimal, percent, whole_percent
from cardgames.engine.words import count, quoted
from cardgames.jacks_twos_eights.beliefs import beliefs
from cardgames.jacks_twos_eights.beliefs.kinds import name_of, needed_by
from cardgames.jacks_twos_eights.beliefs.wording import Wording, assumptions
from cardgames.jacks_twos_eights.expert import phrase, table_after
from cardgames.jacks_twos_eights.fast.replay import played_out
from cardgames.jacks_twos_eights.fast.search import Ratings, rate
from cardgames.jacks_twos_eights.look.working import working
from cardgames.jacks_twos_eights.rules import JacksTwosEightsView

MOST_ROWS = 4


def weighing(view: JacksTwosEightsView, decision: Decision, names: Sequence[str], topic: str) -> Html:
    """A topic is one of the options, or a chance as the chooser saw it."""
    if "," in topic:
        return working(view, names, topic, opens=weighing_link)
    move = _option(decision, topic)
    if all(option.wins is None for option in decision.options):
        return _picked(view, decision, move)
    ratings = rate(view)
    rival = ratings.rival(move)
    how = (
        f"The expert imagined {ratings.deals:,} deals that fit what it had seen. It tried "
        f"{'each move' if rival else 'its move'} in them, and let simple bots play on to the end."
    )
    parts = [
        tag("p", how),
        _counts(ratings, move),
        rival and _luck(ratings, move, rival),
        _deals(ratings, move),
        _belief(view, move, names),
        tag("p", assumptions(beliefs(view), names), class_="cg-key"),
    ]
    title = f"{phrase(view, move, start=True)}: how often does it win?"
    return panel(title, tag("div", parts, class_="cg-sums"), exact=False)


def imagined(view: JacksTwosEightsView, decision: Decision, topic: str) -> Record:
    """A topic is the number of a deal, from 1, and an option: '17,7H'."""
    number, _, text = topic.partition(",")
    move = _option(decision, text)
    if not number.isdecimal() or not 0 < int(number) <= len(rate(view).results(move)):
        raise ValueError(f"The expert imagined no deal {quoted(number)}.")
    return played_out(view, move, int(number) - 1)


def _option(decision: Decision, text: str) -> Move:
    for option in decision.options:
        if option.move == text:
            return option.move
    raise ValueError(f"{quoted(text)} is not one of the moves that were weighed.")


def _picked(view: JacksTwosEightsView, decision: Decision, move: Move) -> Html:
    """A bot that does not look ahead picks a card, and then a suit."""
    cards = len({option.move.cards for option in decision.options})
    suits = sum(option.move.cards == move.cards for option in decision.options)
    words = f"The bot picks 1 of {count(cards, 'card')} at random"
    words += f", and then 1 of {suits} suits: 1/{cards} × 1/{suits}" if suits > 1 else f": 1/{cards}"
    return panel(
        phrase(view, move, start=True), tag("p", f"{words} = {whole_percent(1 / cards / suits)}."), exact=True
    )


def _counts(ratings: Ratings, opened: Move) -> Content:
    rows, moves = [], ratings.moves[:MOST_ROWS]
    for move in moves if opened in moves else (*moves[:-1], opened):
        won, name = ratings.results(move), phrase(ratings.view, move, start=True)
        label = tag("b", name) if move == opened else weighing_link(name, move)
        rows.append([label, f"won {won.sum():,} ÷ {len(won):,} = {percent(won.mean())}"])
    more = len(ratings.moves) - len(rows)
    rest = tag("p", f"{count(more, 'more move')} not shown.", class_="cg-key") if more else None
    return grid((), rows, class_="cg-counts"), rest


def _luck(ratings: Ratings, move: Move, rival: Move) -> Iterator[Html]:
    duel, ours, theirs = ratings.duel(move, rival), phrase(ratings.view, move), phrase(ratings.view, rival)
    yield tag("p", tag("b", "Could the gap be luck? "), f"Compare two moves in the same {sum(duel):,} deals.")
    labels = "both won", f"only {ours} won", f"only {theirs} won", "neither won"
    yield tag(
        "div",
        (tag("span", tag("b", f"{deals:,}"), " ", label) for deals, label in zip(duel, labels, strict=True)),
        class_="cg-duel",
    )
    more, fewer = sorted((duel.ours, duel.theirs), reverse=True)
    if not more:
        yield tag("p", tag("b", "No deal tells them apart."))
        return
    apart, verdict = more + fewer, "could be luck" if duel.close else "is very unlikely to be luck"
    yield tag(
        "p",
        f"{more:,} + {fewer:,} = {apart:,} deals tell them apart. Equally good moves would share those like "
        f"coin flips, and 19 times in 20 the gap would be at most 2 × √{apart:,} = {decimal(duel.luck)}.",
    )
    yield tag("p", tag("b", f"The gap is {more:,} − {fewer:,} = {duel.gap:,}, so it {verdict}."))


def _deals(ratings: Ratings, move: Move) -> Html:
    """The first deal that the move won, and the first that it did not."""
    won = ratings.results(move)
    links = [
        imagined_link(
            f"Watch deal {deals[0] + 1:,}, which it {result}", f"{deals[0] + 1},{move}", class_="cg-watch"
        )
        for result, deals in (("won", np.flatnonzero(won)), ("lost", np.flatnonzero(~won)))
        if deals.size
    ]
    return tag("p", links, class_="cg-deals")


def _belief(view: JacksTwosEightsView, move: Move, names: Sequence[str]) -> Html | None:
    """The chance that matters most after a lay: can the next player answer it, or follow it?"""
    after = table_after(view, move)
    if after is None or after.turn is None or after.turn == view.seat:
        return None
    believed, cards = beliefs(view), needed_by(after)
    say = Wording(believed, after.turn, cards, names)
    shown = weighing_link(
        whole_percent(believed.holds_any(after.turn, cards)), f"{after.turn},{name_of(cards)}"
    )
    return tag("p", f"The deals heed the clues: {say.name} holds {say.a_card} in about ", shown, " of them.")
