"""The working of the chance that the next draw takes a maid."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from cardgames.display.html import Content, Html, tag
from cardgames.display.working import shares
from cardgames.engine.rounding import half_up, whole_percent
from cardgames.engine.words import listing
from cardgames.old_maid.beliefs import OldMaidBeliefs
from cardgames.old_maid.beliefs.players import Players
from cardgames.old_maid.look.sheet import GAMES, Line, aside, equals, picture, points, results, sheet, written
from cardgames.old_maid.rules import OldMaid
from cardgames.old_maid.wording import Terms, the_maid


def next_draw(believed: OldMaidBeliefs, names: Sequence[str], buttons: Content) -> Html:
    view, players, chance = believed.view, believed.players, believed.next_maid
    assert view.giver is not None and view.turn is not None
    cards, giver, drawer = view.hand_sizes[view.giver], names[view.giver], names[view.turn]
    her, say = the_maid(view.game, names), Terms.of(names)
    lead = f"If {giver} has {her}, the draw takes {say.her} 1 time in {cards}."
    if not believed.maid[view.giver]:
        lead = f"{giver} has no {say.maid}, so this draw cannot take one."
    elif not players.next_pick().is_even:
        fewest = 1 if believed.maids_held(view.giver)[1] else 2
        lead = _where_she_is(players, fewest, giver, say) + " "
        lead += _where_the_draw_goes(players.next_places(), drawer)
    for places in range(4):  # Whole games will do, unless they end at another percent than the true one.
        lines = list(_lines(believed, view.giver, giver, places, say))
        taken = sum(line.left for line in lines)
        if points(taken / GAMES) == points(chance):
            break
    in_all = f"{written(taken)} ÷ {GAMES:,} {equals(100 * taken / GAMES, points(chance))} "
    inside = (
        aside(f"Share out {GAMES:,} games like this one by the chances now."),
        picture(lines, f"Big dots: {drawer} takes {her}", "Chance", "Taken"),
        results([tag("span", in_all, tag("b", whole_percent(chance)))], "next"),
    )
    taking = f"one of {giver}'s {cards} cards" if cards > 1 else f"{giver}'s last card"
    title = tag("b", "The next draw: "), f"{drawer} takes {taking}."
    return sheet(title, lead, inside, players.next_in_words(names), believed.exact, buttons)


def _lines(believed: OldMaidBeliefs, seat: int, giver: str, places: int, say: Terms) -> Iterator[Line]:
    pick, scale = believed.players.next_pick(), 10**places
    for maids, parts in enumerate(shares(believed.maids_held(seat), GAMES * scale)):
        if not parts:
            continue
        games, share, factor = Fraction(parts, scale), Fraction(maids, pick.cards), f"{maids}/{pick.cards}"
        if not pick.is_even:
            share = half_up(pick.is_a_maid[maids], places + 3)
            factor = f"{written(100 * share)}%"
        case = f"{giver} has {_holding(maids, believed.view.game, say)}"
        yield Line(case, games, factor if maids else "0", half_up(games * share, places + 1))


def _holding(maids: int, game: OldMaid, say: Terms) -> str:
    one = f"the {say.maid}" if game.maids == 1 else f"one {say.maid}"
    return (f"no {say.maid}", one, f"both {say.maids}")[maids]


def _where_she_is(players: Players, maids: int, giver: str, say: Terms) -> str:
    fan = dict(enumerate(players.next_fan(maids), 1))
    likeliest = [place for place in fan if fan[place] == max(fan.values())]
    if maids == 1:
        where = f"{say.she} is card {listing(likeliest, 'or')}"
    elif len(likeliest) == 1:
        where = f"one is card {likeliest[0]}"
    else:
        where = f"they are among cards {listing(likeliest)}"
    return f"If {giver} has {_holding(maids, players.view.game, say)}, {where}."


def _where_the_draw_goes(picks: Sequence[float], drawer: str) -> str:
    def chance(place: int) -> str:
        exactly = 100 * picks[place - 1]
        shown = half_up(exactly, 1)
        return f"{place_sum(picks, place)} {equals(exactly, shown)} {written(shown)}%"

    liked, other = liked_places(picks), picks.index(min(picks)) + 1
    favorite = f"card {liked[0]}" if len(liked) == 1 else f"each of cards {listing(liked)}"
    takes = f"{drawer} takes {favorite} in {chance(liked[0])} of draws"
    return f"{takes}, and each other card in {chance(other)}."


def liked_places(picks: Sequence[float]) -> list[int]:
    return [place for place, pick in enumerate(picks, 1) if pick > min(picks)]


def place_sum(picks: Sequence[float], place: int) -> str:
    """A habit is a share of the draws that go to the favorite places. The rest go anywhere."""
    anywhere, liked = min(picks) * len(picks), liked_places(picks)
    by_habit = f"{written(100 - 100 * anywhere)}% ÷ {len(liked)} + " if place in liked else ""
    return f"{by_habit}{written(100 * anywhere)}% ÷ {len(picks)}"
