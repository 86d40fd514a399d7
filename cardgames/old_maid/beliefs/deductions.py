"""What a seat can work out in Old Maid, in sentences that a pupil can check by counting."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cardgames.engine.cards import Card
from cardgames.engine.reasons import Chance, Reason
from cardgames.engine.rounding import decimal, half_up, whole_percent
from cardgames.engine.words import count, listing
from cardgames.old_maid.beliefs.evidence import Draw, draws_in
from cardgames.old_maid.groups import groups_of
from cardgames.old_maid.rules import OldMaidView
from cardgames.old_maid.wording import Terms, in_words, maids_in_hand, the_maid

Names = Sequence[str]


def deductions(
    view: OldMaidView, maid: Sequence[float], exact: bool, names: Names, by_habits: bool
) -> tuple[str, ...]:
    """The maid comes first. `maid` is each seat's chance to hold one, also `by_habits` of arranging."""
    if view.over:
        return ()
    draws = list(draws_in(view.history))
    certain: dict[int, str] = {}  # By seat. The simplest reason comes last, so it is the one that stays.
    for reasons in _by_counting(view, names), _by_following(view, draws, names), _by_looking(view, names):
        certain |= dict(reasons)
    suspects = {seat: chance for seat, chance in enumerate(maid) if chance and seat not in certain}
    return (
        *certain.values(),
        *_likeliest(view, suspects, exact, names, by_habits),
        *_faces(view, draws[-1:], names),
        *_passed_on(view, draws, names),
        *_ranks(view),
    )


def _by_looking(view: OldMaidView, names: Names) -> Iterator[tuple[int, str]]:
    """From the seat's own hand."""
    if view.seat is None:
        return
    player, held = names[view.seat], maids_in_hand(view)
    others = [seat for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat]
    say = Terms.of(names)
    one, both = the_maid(view.game, names), f"both {say.maids}"
    if held:
        yield view.seat, f"{player} holds {both if held == 2 else one}."
    if len(others) == 1 and held < view.game.maids:
        every_maid = one if view.game.maids == 1 else both
        rest = f"the other {say.maid}" if held else every_maid
        other = names[others[0]]
        yield others[0], f"Only {other} holds cards that {player} cannot see, so {other} has {rest}."


def _by_following(view: OldMaidView, draws: list[Draw], names: Names) -> Iterator[tuple[int, str]]:
    """From a maid that was taken from this seat."""
    her = Terms.of(names).her
    for maid, taker, since in _given_away(view, draws):
        if maid in view.game.maid_cards and not any(draw.unseen for draw in since):
            why = f"no card drawn from {names[taker]} since then can have been {her}"
            if all(draw.pair for draw in since):
                why = f"each card drawn from {names[taker]} since then made a pair"
            if not since:
                why = f"nobody has drawn from {names[taker]} since"
            took = _took(view, taker, the_maid(view.game, names), names)
            yield taker, f"{took} and still has {her}: {why}."


def _by_counting(view: OldMaidView, names: Names) -> Iterator[tuple[int, str]]:
    """A hand has at most one card of each group, so a longer hand has a maid in it."""
    laid = {card for pair in view.pairs for card in pair}
    groups = sum(not laid.issuperset(group) for group in groups_of(view.game)) - view.game.maids
    can_pair = f"Only {count(groups, 'rank')} can still pair"
    if view.game.color_pairs:
        can_pair = f"Only {count(groups, 'pair')} can still be made"
    for seat, size in enumerate(view.hand_sizes):
        if size > groups:
            holds = f"{names[seat]} holds {size} of the {sum(view.hand_sizes)} cards left"
            some = "one" if view.game.maids == 1 else "at least one"
            maids = (
                f"{some} of the {size} is {the_maid(view.game, names)}"
                if size == groups + 1
                else f"2 of them are {Terms.of(names).maids}"
            )
            yield seat, f"{holds}. {can_pair}, so {maids}."


def _likeliest(
    view: OldMaidView, suspects: dict[int, float], exact: bool, names: Names, by_habits: bool
) -> Iterator[str]:
    if not suspects:
        return
    seat, best = max(suspects.items(), key=lambda suspect: round(suspect[1], 9))
    level = [names[other] for other, chance in suspects.items() if abs(chance - best) < 1e-9]
    maid = f"the other {Terms.of(names).maid}" if maids_in_hand(view) else the_maid(view.game, names)
    odds = Chance(in_words(best, exact), topic=str(seat))
    if best == 1:
        viewer = "everyone" if view.seat is None else names[view.seat]
        sure = [names[other] for other, chance in suspects.items() if chance == 1]
        have = "has" if len(sure) == 1 else "each have"
        habits = "the bots' habits and " if by_habits else ""
        yield f"In every layout that fits {habits}what {viewer} has seen, {listing(sure)} {have} {maid}."
    elif len(level) > 1:
        yield Reason(f"{listing(level)} are equally likely to have {maid}: ", odds, " each.")
    else:
        size, unseen = view.hand_sizes[seat], sum(view.hand_sizes) - len(view.hand)
        holds = f"{names[seat]} holds {size} of the {unseen} hidden cards"
        ending = Reason(f"the chance that {names[seat]} has {maid} is ", odds, ".")
        if view.game.maids - maids_in_hand(view) > 1:
            yield Reason(f"{holds}. With the laid pairs and the draws as clues, ", ending)
        elif half_up(size / unseen, 2) == half_up(best, 2):
            yield Reason(f"{holds}, and ", ending)
        else:
            way = "less" if best < size / unseen else "more"
            clues = f"The pairs and draws so far make it {way} likely"
            yield Reason(f"{holds}, which alone would give {whole_percent(size / unseen)}. {clues}: ", ending)


def _faces(view: OldMaidView, last_draw: list[Draw], names: Names) -> Iterator[str]:
    for draw in last_draw:
        at_a_maid, at_another = draw.chances_of_faces(view.game.tells)
        if not draw.unseen or at_a_maid == at_another or maids_in_hand(view) == view.game.maids:
            return
        seen = f"{draw.faces_in_words(names)} at the last card"
        cases = (at_a_maid, Terms.of(names).a_maid), (at_another, "another card")
        (low, unlikely), (high, likely) = sorted(cases)
        if not low:
            yield f"{seen}, which never happens with {unlikely}."
        elif high / low >= 1.05:
            times = decimal(high / low).removesuffix(".0") if high / low < 1e6 else "over a million"
            yield f"{seen}, which is {times} times as likely with {likely} as with {unlikely}."


def _passed_on(view: OldMaidView, draws: list[Draw], names: Names) -> Iterator[str]:
    """Cards that were taken from this seat: a maid that may have moved on, and others that cannot have."""
    kept: dict[int, list[str]] = {}
    for card, taker, since in _given_away(view, draws):
        unseen = sum(draw.unseen for draw in since)
        if card in view.game.maid_cards and unseen:
            lost = f"has since lost {count(unseen, 'card')} that made no pair"
            yield f"{_took(view, taker, the_maid(view.game, names), names)}, and {lost}."
        elif card not in view.game.maid_cards and not unseen:
            kept.setdefault(taker, []).append(card.label)
    for taker, cards in kept.items():
        them = "it" if len(cards) == 1 else "them"
        yield f"{_took(view, taker, listing(cards), names)}, and must still hold {them}."


def _ranks(view: OldMaidView) -> Iterator[str]:
    laid = Counter(card.rank for card, _ in view.pairs)
    ranks = dict.fromkeys(card.rank for card in view.game.deck if card not in view.game.maid_cards)
    left, gone = ([rank.plural for rank in ranks if (laid[rank] == 2) == done] for done in (False, True))
    if not gone:
        yield "Every rank can still pair."
    elif len(gone) < len(left):
        yield f"{len(left)} ranks can still pair: all but the {listing(gone)}."
    else:
        yield f"{count(len(left), 'rank')} can still pair: the {listing(left)}."
    whole = [rank.word for rank in ranks if not laid[rank]]
    if whole and not view.game.color_pairs and view.game.players - len(view.out) == 4:
        each = "one" if len(whole) == 1 else "one of each"
        yield f"No {listing(whole, 'or')} has been laid, so each of the 4 players holds {each}."


def _given_away(view: OldMaidView, draws: list[Draw]) -> Iterator[tuple[Card, int, list[Draw]]]:
    """Each card that was last seen leaving this seat: who took it, and the draws from them since."""
    last_seen = {draw.took.card: number for number, draw in enumerate(draws)}
    laid = {card for pair in view.pairs for card in pair}
    for card, number in last_seen.items():
        took = draws[number].took
        if card and took.giver == view.seat and card not in laid:
            yield card, took.seat, [draw for draw in draws[number:] if draw.took.giver == took.seat]


def _took(view: OldMaidView, taker: int, what: str, names: Names) -> str:
    assert view.seat is not None
    return f"{names[taker]} took {what} from {names[view.seat]}"
