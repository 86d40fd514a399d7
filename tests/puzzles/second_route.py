"""Each puzzle's answer by another route, from only what the learner is shown."""

import operator
import re
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations, product
from math import prod

from cardgames.engine.cards import DECK, Rank, Suit
from cardgames.engine.events import Dealt
from cardgames.old_maid.events import Paired, Took

NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RELATIONS = {"at least ": operator.ge, "at most ": operator.le, "exactly ": operator.eq, None: operator.eq}
READINGS = {"total": sum, "highest": max, "lowest": min}


# Count it out. The words are read back, so they must say all that matters.


def by_listing(puzzle):
    text = " ".join([*puzzle.facts(), puzzle.question])
    draws, things, put_back = trial_in(text)
    events = re.findall(r"(?:learn only|chance) that (.+?)[.?]", text)
    *clue, event = map(reading_of, events)
    named = set(re.findall(r"\w+(?: card)?", " ".join(events).replace(" cards", " card")))
    stock = Counter((face if draws == 2 else 0, frozenset(names & named)) for face, names in things)
    left = lit = 0
    for outcome in product(stock, repeat=draws):
        gone = [0 if put_back else outcome[:place].count(one) for place, one in enumerate(outcome)]
        ways = prod(max(0, stock[one] - taken) for one, taken in zip(outcome, gone, strict=True))
        if all(holds(outcome) for holds in clue):
            left, lit = left + ways, lit + ways * event(outcome)
    return Fraction(lit, left)


def trial_in(text):
    """The draws, each thing's face and names, and whether it can come again."""
    if found := re.search(r"Roll (\d+) dice(?: with (\d+) sides)?", text):
        words = enumerate(NUMBERS[: int(found[2] or 6)], 1)
        return int(found[1]), [(face, {word, f"{word}s", f"{word}es"}) for face, word in words], True
    if found := re.search(r"Toss (\d+) coins", text):
        return int(found[1]), [(0, {"head", "heads"}), (0, {"tail", "tails"})], True
    if found := re.search(r"usual 52 cards\. Deal (\d+) cards\.", text):
        return int(found[1]), [(0, names_of(card)) for card in DECK], False
    found = re.search(r"Draw (\d+) balls from a bag of (\d+) red and (\d+) blue, and put (\w+) back", text)
    balls = [(0, {"red"})] * int(found[2]) + [(0, {"blue"})] * int(found[3])
    return int(found[1]), balls, found[4] == "each"


def names_of(card):
    color = "red card" if card.suit.red else "black card"
    return {card.rank.word, card.rank.plural, card.suit.word, f"{card.suit.word}s", color}


def reading_of(words):
    words = words.replace(" cards", " card").replace("are no ", "are exactly 0 ")
    words = words.replace("none of the balls is ", "there are exactly 0 ")
    if found := re.fullmatch(r"the first \w+ is (?:an? )?(.+)", words):
        return lambda outcome: found[1] in outcome[0][1]
    if found := re.fullmatch(r"the (\w+) is (at least |at most )?(\d+)", words):
        read, holds = READINGS[found[1]], RELATIONS[found[2]]
        return lambda outcome: holds(read(face for face, _ in outcome), int(found[3]))
    found = re.fullmatch(r"there (?:is|are) (at least |at most |exactly )(one|\d+) (.+)", words)
    holds, number = RELATIONS[found[1]], 1 if found[2] == "one" else int(found[2])
    return lambda outcome: holds(sum(found[3] in names for _, names in outcome), number)


# A hidden hand


def card_by_card(puzzle):
    view = puzzle.state.view(0)
    unseen = [card for card in DECK if card not in view.hand + view.pile]
    if "your two" in puzzle.question:
        wanted = sum(card.rank is Rank.TWO for card in unseen)
    else:
        wanted = sum(card.suit.word in puzzle.question and card.rank is not Rank.JACK for card in unseen)
    return 1 - prod(1 - Fraction(wanted, len(unseen) - dealt) for dealt in range(view.hand_sizes[1]))


# Who has her?


def by_every_deal(puzzle):
    view, history = puzzle.view, list(puzzle.view.history)
    draws = [place for place, event in enumerate(history) if isinstance(event, Took)]
    layouts = deals(view.game, history[: min(draws, default=len(history))])
    for place in draws:
        pairs = [event.pairs[0] for event in history[place + 1 : place + 2] if isinstance(event, Paired)]
        layouts = after_a_draw(layouts, history[place], set(*pairs))
    seat = "ABCD".index(re.search(r"that (\w) has", puzzle.question)[1])
    return sum(weight for hands, weight in layouts.items() if "QC" in hands[seat]) / sum(layouts.values())


def deals(game, events):
    dealt = [event for event in events if isinstance(event, Dealt)]
    laid = defaultdict(list, {one.seat: sum(one.pairs, ()) for one in events if isinstance(one, Paired)})
    hidden = set(game.deck).difference(dealt[0].cards, *laid.values())
    layouts = {(frozenset(dealt[0].cards).difference(laid[0]),): Fraction(1)}
    for seat, size, _, _ in (vars(event).values() for event in dealt[1:]):
        ranks, grown = {card.rank for card in laid[seat]}, {}
        for hands, weight in layouts.items():
            for hand in combinations(hidden.difference(*hands), size - len(laid[seat])):
                if len({card.rank for card in hand}) == len(hand):
                    threes = sum(card.rank in ranks for card in hand)  # Any of the three might have stayed.
                    grown[*hands, frozenset(hand)] = weight / 3**threes
        layouts = grown
    return layouts


def after_a_draw(layouts, took, pair):
    after = Counter()
    for hands, weight in layouts.items():
        for card in hands[took.giver]:
            partner = {one for one in hands[took.seat] if one.rank is card.rank}
            made = partner and partner | {card}
            if took.card in (None, card) and made == pair:
                moved = list(hands)
                moved[took.giver] -= {card}
                moved[took.seat] = (moved[took.seat] | {card}) - pair
                after[tuple(moved)] += weight / took.fan_size
    return after


# An ending, with the rules for two written out again. `worlds` has the chance of each hand of B's and stock.


def by_own_rules(puzzle):
    view = puzzle.state.view(0)
    unseen = frozenset(card for card in DECK if card.label in puzzle.facts()[0])
    hands = [frozenset(hand) for hand in combinations(unseen, view.hand_sizes[1])]
    worlds = {(hand, unseen - hand): 1 / len(hands) for hand in hands}
    return my_options(frozenset(view.hand), (view.top.rank, view.suit), False, worlds)


def fitting(hand, top, is_attack):
    if is_attack:
        return [card for card in hand if card.rank is Rank.TWO]
    return [card for card in hand if card.rank in (Rank.JACK, top[0]) or card.suit is top[1]]


def my_options(hand, top, is_attack, worlds):
    options = {}
    for card in fitting(hand, top, is_attack):
        rest = hand - {card}
        for suit in Suit if card.rank is Rank.JACK else [card.suit]:
            if card.rank is Rank.EIGHT and rest:
                options[card, suit] = my_turn(rest, (card.rank, suit), False, worlds)
            elif rest or card.rank is Rank.TWO:
                options[card, suit] = their_turn(rest, (card.rank, suit), card.rank is Rank.TWO, worlds)
            else:
                options[card, suit] = sum(worlds.values())
    return options


def my_turn(*position):
    return max(my_options(*position).values(), default=0)


def their_turn(mine, top, is_attack, worlds):
    seen = defaultdict(Counter)  # by whether B took cards, and what B laid
    for (hand, stock), chance in worlds.items():
        if cards := fitting(hand, top, is_attack):
            for card in cards:
                seen[False, card][hand - {card}, stock] += chance / len(cards)
        elif not mine:
            seen[True, None][hand, stock] += chance
        else:
            takes = [frozenset(taken) for taken in combinations(stock, 2 if is_attack else 1)]
            assert takes, "The stock ran out."
            for taken in takes:
                laid = [] if is_attack else fitting(taken, top, False)
                after = (hand | taken).difference(laid), stock - taken
                seen[True, next(iter(laid), None)][after] += chance / len(takes)
    return sum(after_their_move(mine, top, card, alike) for (_, card), alike in seen.items())


def after_their_move(mine, top, card, worlds):
    if card is None:
        return my_turn(mine, top, False, worlds) if mine else sum(worlds.values())
    top, is_out = (card.rank, card.suit), not next(iter(worlds))[0]
    if card.rank is Rank.TWO:
        return my_turn(mine, top, True, worlds)
    if is_out:
        return 0
    return (their_turn if card.rank is Rank.EIGHT else my_turn)(mine, top, False, worlds)
