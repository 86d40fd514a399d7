"""The pictures of lesson 9."""

from collections.abc import Callable, Mapping, Sequence

import cardgames as cg
from cardgames.analysis.estimate import Estimate
from cardgames.course.lesson09 import games
from cardgames.course.spreads import MAID, PAPER, side_by_side
from cardgames.display import charts
from cardgames.display.cards import card, styled
from cardgames.display.html import Html, tag
from cardgames.engine.bot import Option
from cardgames.engine.cards import read_cards
from cardgames.engine.game import State, View
from cardgames.engine.moves import Move
from cardgames.engine.rounding import percent, signed, significant
from cardgames.engine.words import count, listing
from cardgames.notebook.markup import Drawing, Grid
from cardgames.notebook.panel import Thing
from cardgames.old_maid.bots import Edge, Hider, Middle, RandomDrawer
from cardgames.old_maid.events import Took

FAN, EVENING = 5, 20  # cards, and draws
OTHER_CARDS = read_cards("2H 6S 9D KC")
PLACES = {f"place {place}": place for place in range(1, FAN + 1)}
SHARES = {f"{tenths}0%" if tenths else "0%": tenths / 10 for tenths in range(11)}
WHOLE_ROW = "grid-column:1/-1;text-align:left"


class Stranger(Edge):
    """Its habit is the learner's to find. The odds do not know a subclass, and its reasons do not tell."""

    def options(self, view: View) -> tuple[Option, ...]:
        return ()

    def why_place(self, view: View, move: Move, player: str) -> str:
        return f"{player} has a habit, but keeps it secret."


STRANGER = Stranger(strength=0.8)


def _with_the_maid(place: int, size: int = FAN) -> list[Html]:
    others = [card(other) for other in OTHER_CARDS[: size - 1]]
    return [*others[: place - 1], card(MAID, maid=True, marked=True), *others[place - 1 :]]


def _fanned(place: int) -> Html:
    held = []
    for slot, face in enumerate(_with_the_maid(place), 1):
        turn = f"rotate({(slot - 3) * 14}deg) translateY({-16 * (slot == place)}px)"
        spot = "position:absolute;left:calc(50% - 29px);top:24px;transform-origin:50% 190%"
        held.append(tag("div", face, style=f"{spot};transform:{turn}"))
    return tag("div", held, style="position:relative;height:135px;--card:58px")


def family_advice() -> Drawing:
    advice = (
        ("Grandpa", _fanned(3), "“In the middle. It has worked for me for fifty years.”"),
        ("Aunt Rosa", _fanned(5), "“At the edge, where it is easy to grab.”"),
        ("Cousin Theo", _fanned(2), "“Somewhere new each time. Keep them guessing.”"),
    )
    alt = " ".join(f"{name} holds a fan and says: {words}" for name, _, words in advice)
    return Drawing(styled(side_by_side(*advice)), alt)


def every_roll() -> Drawing:
    """A row for each hiding place in a fan of three, and a column for each roll of the die."""
    cells = [tag("b", "The die shows", style=WHOLE_ROW), *(tag("b", str(roll)) for roll in range(1, 7))]
    for place, name in enumerate(("She is first", "She is in the middle", "She is last"), 1):
        fan = _with_the_maid(place, 3)
        cells += [tag("b", name, style=WHOLE_ROW), *(tag("div", fan[roll // 2]) for roll in range(6))]
    grid = "display:grid;grid-template-columns:repeat(6,minmax(0,1fr));gap:4px 8px;text-align:center"
    alt = "The card that each roll takes, for each of three hiding places. Every row has the maid twice."
    return Drawing(styled(tag("div", cells, style=f"{grid};max-width:330px;--card:100%;{PAPER}")), alt)


def picks_on_the_fan(picks: Sequence[int], place: int) -> tuple[Thing, ...]:
    """The fan, with a column over each card for how often it was taken."""
    times, columns = [picks.count(slot) for slot in range(1, FAN + 1)], []
    for slot, (face, taken) in enumerate(zip(_with_the_maid(place), times, strict=True), 1):
        color, height = charts.COLORS[slot == place], 190 * taken / len(picks)
        bar = tag("div", style=f"height:{height:.0f}px;background:{color};margin:0 8px 8px;border-radius:3px")
        column = tag("b", f"{taken:,}"), bar, face, tag("br"), f"place {slot}"
        columns.append(tag("div", *column, style="width:min(64px,11.5vw)"))
    row = (  # It shrinks on a phone, so that all five places stay in sight.
        "display:flex;gap:min(14px,1.2vw);align-items:flex-end;min-height:270px;text-align:center;"
        "--card:min(60px,11vw)"
    )
    hits = times[place - 1]
    share = Estimate.share(hits, len(picks))
    return Drawing(
        styled(tag("div", columns, style=row)), f"The five places were taken {listing(times)} times."
    ), (
        f"Your neighbor took the maid in {hits:,} of {count(len(picks), 'draw')}: **{percent(share)}**. So "
        f"the true chance is very likely between {percent(share.low)} and {percent(share.high)}. A shuffled "
        f"fan gives {percent(1 / FAN, 0)}."
    )


def your_fan(seed: int) -> State:
    return games.GAME.setup([[*OTHER_CARDS[:3], MAID, OTHER_CARDS[3]], "2S 6H 9C KD"], turn=1, seed=seed)


def notes_on_b(state: State) -> str:
    draws = [event for event in state.history if isinstance(event, Took) and event.seat == 1]
    taken = ", then ".join(f"card {draw.place} of {draw.fan_size}" for draw in draws if draw.fan_size > 1)
    return f"B has taken {taken}." if taken else "B's picks will be noted here."


def plans_against(
    plans: Mapping[str, Sequence[float]],
    habits: Mapping[str, Sequence[float]],
    chance_taken: Callable[[Sequence[float], Sequence[float]], float],
) -> Grid:
    rows = [
        [name, *(percent(chance_taken(plan, habit), 0) for habit in habits.values())]
        for name, plan in plans.items()
    ]
    return Grid(["Chance that she is taken", *habits], rows)


def the_rule_at_work() -> str:
    """Half in the middle and half at the first place, against Max and against the die."""
    liked, other, die = games.chance_taken(FAN, Hider(), Middle()), (1 - Middle().strength) / FAN, 1 / FAN
    return (
        "Say a coin decides where you put her: B₁ is “in the middle”, and B₂ is “first”. "
        "A is “she is taken”.\n\n"
        f"- Against Max, P(A) = 0.5 × {liked:g} + 0.5 × {other:g} = **{(liked + other) / 2:g}**.\n"
        f"- Against the die, P(A) = 0.5 × {die:g} + 0.5 × {die:g} = **{die:g}**. "
        "When every case gives the same chance, no mix can change it."
    )


def being_watched(chances: Sequence[float]) -> tuple[Thing, ...]:
    """`chances` says how often the maid is in each place. A sharp neighbor takes the emptiest."""
    worst, labels = min(chances), [str(place) for place in PLACES.values()]
    chart = charts.figure("Where you put her", x="Place", y="Share of fans", percent=True, top=1.12)
    for style, name in enumerate(("your neighbor stays away", "your neighbor draws here")):
        if places := [n for n, chance in enumerate(chances) if (chance - worst < 1e-9) == style]:
            shares = [chances[n] for n in places]
            names, text = [labels[n] for n in places], [f"{significant(100 * share, 3)}%" for share in shares]
            charts.add_bars(chart, names, shares, name, style, offsetgroup="all", text=text)
    chart.update_xaxes(type="category", categoryorder="array", categoryarray=labels)
    safe = [label for label, chance in zip(labels, chances, strict=True) if chance - worst < 1e-9]
    where = f"places {listing(safe)}" if len(safe) > 1 else f"place {safe[0]}"
    why = (
        "No place is safer than another, so watching you is useless."
        if safe == labels
        else f"She is least often in {where}, so your neighbor draws there."
    )
    return chart, f"Your neighbor takes the maid **{percent(worst)}** of the time. {why}"


def whole_games(trials: Mapping[str, tuple[Hider, RandomDrawer]], games_each: int) -> tuple[Thing, ...]:
    played = [
        cg.simulate(games.GAME, games=games_each, seed=seed, bots=bots, progress=False).loses[0]
        for seed, bots in enumerate(trials.values())
    ]
    exact, shuffling = [games.a_loses(*bots) for bots in trials.values()], games.a_loses_by_shuffling()
    title = f"How often you lose, in {count(games_each, 'game')} each"
    chart = charts.figure(title, y="Share of games lost", percent=True, top=0.85, height=440)
    labels = [name.replace(", ", ",<br>") for name in trials]
    charts.add_marks(charts.add_bars(chart, labels, played, "experiment"), labels, exact)
    charts.add_level(chart, shuffling, f"if you just shuffle: {percent(shuffling)}")
    rows = [
        [
            name,
            percent(share),
            f"{signed(100 * (share - shuffling))} percentage points"
            if abs(share - shuffling) > 1e-9
            else "none",
        ]
        for name, share in zip(trials, exact, strict=True)
    ]
    return (
        chart,
        Grid(["", "Exact chance to lose", "Change from shuffling"], rows),
        (
            "The last draws decide the game, and by then your fan is often down to two cards. That fan has a "
            "first card, but no middle. So one habit is worth far more to you than the other."
        ),
    )
