"""The words of a working: the main cause of a change, and where the fits come from."""

from collections.abc import Sequence

from cardgames.display.reasoning import percent
from cardgames.engine.cards import Card
from cardgames.engine.events import Dealt
from cardgames.old_maid.beliefs import beliefs
from cardgames.old_maid.beliefs.evidence import Draw
from cardgames.old_maid.beliefs.update import Case
from cardgames.old_maid.look.sums import written
from cardgames.old_maid.rules import OldMaidView
from cardgames.old_maid.wording import called

Names = Sequence[str]
SLIGHT = 0.005  # A chance that changes by less has hardly changed.


def of_the_deal(cases: Sequence[Case], view: OldMaidView, maid: Card, names: Names) -> str:
    her, best = called(maid, view), max(cases, key=lambda case: round(case.fit, 9))
    if maid in view.hand:
        return f"{names[best.has]} can see {her} in their own hand."
    if len(cases) == 1:
        return f"Only {names[best.has]} holds hidden cards, so {names[best.has]} has {her}."
    if all(abs(case.after - case.before) < SLIGHT for case in cases):
        return "That fits each hand about as well, so the hand sizes decide."
    worst = min(cases, key=lambda case: case.fit)
    rises = f"so {names[best.has]} {_goes(best.before, best.after)}"
    is_chosen = any(isinstance(event, Dealt) and event.chosen for event in view.history)
    if is_chosen or view.hand_sizes[best.has] > view.hand_sizes[worst.has]:
        return f"A big hand with no pair in it is rare. It is less rare with {her} in it, {rises}."
    return (
        f"Whoever laid a pair is less likely to hold a third card of that rank. "
        f"That leaves most room for {her} with {names[best.has]}, {rises}."
    )


def of_a_draw(cases: Sequence[Case], draw: Draw, earlier: OldMaidView, maid: Card, names: Names) -> str:
    took, her = draw.took, called(maid, earlier)
    giver, drawer = names[took.giver], names[took.seat]
    moved = next((case for case in cases if case.had != case.has), None)
    if took.card == maid:
        return f"The card was {her}, so only the games in which {drawer} took her are left."
    if moved and draw.unseen:
        return _of_an_unseen_card(moved, draw, earlier, maid, names)

    was, now = [0.0] * earlier.game.players, [0.0] * earlier.game.players
    for case in cases:
        was[case.had] += case.before
        now[case.has] += case.after
    if max(was) > 1 - 1e-9:
        return f"{names[was.index(max(was))]} had {her} for certain, and this draw did not take her."
    fell, *_, rose = sorted(range(len(was)), key=lambda seat: now[seat] - was[seat])
    shown = f"The draw shows that {_must_be(draw, earlier, names)}."
    if draw.unseen:
        shown = f"{giver} did not have {her}, so she did not move, but the draw is still a clue."
    if now[rose] - was[rose] < SLIGHT:
        return f"{shown} It fits about as well wherever she is, so the chances hardly change."
    up, down = (f"{names[seat]} {_goes(was[seat], now[seat])}" for seat in (rose, fell))
    if moved and fell == took.giver:
        without_those = (was[fell] - moved.before) / (1 - moved.before)
        if was[fell] - without_those > without_those - now[fell]:
            why = f"The card was {took.card.label}, not" if took.card else "The card paired, so it was not"
            return f"{why} {her}. That rules out the games in which she left {giver}'s hand, so {down}."
    if not draw.unseen and (fell == took.giver or (draw.pair and fell == took.seat)):
        return f"{shown} That leaves less room for {her} in {names[fell]}'s hand, so {down}."
    if took.card and not draw.pair and rose == took.seat:
        return f"{shown} That leaves more room for {her} in {drawer}'s hand, so {up}."
    return f"{shown} That fits better than average if {names[rose]} has her, so {up}."


def _of_an_unseen_card(moved: Case, draw: Draw, earlier: OldMaidView, maid: Card, names: Names) -> str:
    """The missing pair and the faces each change the chance that she moved. The greater change is named."""
    her, giver, drawer = called(maid, earlier), names[draw.took.giver], names[draw.took.seat]
    if moved.before > 1 - 1e-9:
        return f"{giver}'s only card was {her}, so {drawer} has her now."
    no_pair_alone = min(1, moved.before / (beliefs(earlier).chance_of(draw, None) or 1))
    by_no_pair, by_faces = no_pair_alone - moved.before, moved.after - no_pair_alone
    change = f"{percent(moved.before)} before, {percent(moved.after)} now"
    if earlier.game.tells and abs(by_faces) > max(by_no_pair, 1e-9):
        more = "more" if by_faces > 0 else "less"
        faces = f"{draw.faces_in_words(names)}. That happens {more} often with a maid"
        return f"{faces}, so the card is now {more} likely to have been {her}: {change}."
    if by_no_pair < 1e-9:
        takes = f"{drawer} took 1 of {giver}'s {draw.took.fan_size} cards"
        return f"No card could have paired, so that is no clue. But {takes}, and it may have been {her}."
    never = f"{her[0].upper()}{her[1:]} never pairs"
    return f"No pair was laid. {never}, so that card is now more likely to have been her: {change}."


def of_the_fits(
    cases: Sequence[Case], draw: Draw | None, view: OldMaidView, maid: Card, names: Names
) -> list[str]:
    if not draw:
        return [
            "For each case, the computer finds the chance of these laid pairs with no pair left in any hand. "
            "It calls the best 100%. A big hand fits better with her in it, as she pairs with nothing. "
            "So does a hand that laid many pairs, as it is less likely to hold a third card of those ranks."
        ]
    took, tells, her = draw.took, view.game.tells, called(maid, view)
    told, was_her = [], took.card == maid
    could_move = any(case.had != case.has for case in cases)
    if was_her:
        told.append(f"The card was {her}, so no case fits in which she stayed.")
    else:
        told.append(
            f"If she stayed, we need the chance that {_must_be(draw, view, names)}. "
            "The computer counts it over the ways in which the hidden cards can lie."
        )
    if not (was_her or draw.unseen) and (cards := took.fan_size) > 1:
        kept = f", or 1 of {cards - 1} if {names[took.giver]} kept her" * (cards > 2 and could_move)
        told.append(f"Then that very card is picked: 1 of {cards}{kept}.")
    if could_move and not was_her:
        seen = "we would have seen her" if took.card else "no pair could have been laid"
        told.append(f"If she moved, {'no pair was certain: 100%' if draw.unseen else f'{seen}: 0%'}.")
    if tells and not draw.pair:
        each = [[p if seat in draw.flinched else 1 - p for seat in (took.giver, took.seat)] for p in tells]
        at_a_maid, at_another = (
            f"{written(100 * one)}% × {written(100 * other)}% = {written(100 * one * other)}%"
            for one, other in each
        )
        told.append(f"{draw.faces_in_words(names)}: {at_a_maid} with a maid, {at_another} with another card.")
    return told


def _must_be(draw: Draw, view: OldMaidView, names: Names) -> str:
    """What the hidden hands were like, for the draw to go as it did."""
    card, giver, drawer = draw.took.card, names[draw.took.giver], names[draw.took.seat]
    if card and view.seat == draw.took.seat:
        return f"{giver} held {card.label}"
    if card and draw.pair:
        return f"{drawer} held {next(other for other in draw.pair if other != card).label}"
    if draw.pair:
        return f"{giver} held one of {draw.pair[0].label} and {draw.pair[1].label}, and {drawer} the other"
    return f"{drawer} had no partner for {card.label if card else 'the card'}"


def _goes(was: float, now: float) -> str:
    if percent(was) == percent(now):
        return f"{'rises' if now > was else 'falls'} a little"
    return f"{'rises' if now > was else 'falls'} from {percent(was)} to {percent(now)}"
