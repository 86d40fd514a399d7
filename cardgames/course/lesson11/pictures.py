"""The pictures of lesson 11, with their captions."""

import cardgames as cg
from cardgames.analysis.estimate import Estimate, Z
from cardgames.analysis.findings import spoken
from cardgames.analysis.simulation import Simulation
from cardgames.course.lesson11 import trials
from cardgames.display import charts
from cardgames.display.cards import card, styled
from cardgames.display.html import Content, Html, tag
from cardgames.engine.cards import DECK, Card, Rank
from cardgames.engine.game import State
from cardgames.engine.rounding import decimal, signed
from cardgames.engine.words import count
from cardgames.jacks_twos_eights.fast.search import rate
from cardgames.jacks_twos_eights.usual import fits
from cardgames.notebook.markup import Drawing, Grid
from cardgames.notebook.panel import Thing

PLAIN, JACK = Card("5H"), Card("JS")
TOPS = [top for top in DECK if Rank.FOUR <= top.rank <= Rank.SIX and top != PLAIN]
GAMES_AXIS = "Games played (each step is 10 times the last)"
PLAYERS = {"Ana": trials.SAVE, "Ben": trials.SPEND}


def spare_key() -> Drawing:
    """Two last cards against every top card of a tiny deck. The plain card's row is left to the learner."""

    def column(top: Card) -> Html:
        tick = "✔" if fits(JACK, top, top.suit) else "✘"
        return tag("div", card(top), tag("div", f"{JACK.label} {tick}"), tag("div", f"{PLAIN.label} ?"))

    grid = [column(top) for top in TOPS]
    look = "display:flex;flex-wrap:wrap;gap:12px;--card:52px;text-align:center;font-size:17px;padding:4px"
    alt = f"The top cards {', '.join(top.label for top in TOPS)}. {JACK.label} fits on every one."
    return Drawing(styled(tag("div", grid, style=look)), f"{alt} On which does {PLAIN.label} fit?")


def what_it_shows(wins: Estimate) -> str:
    if wins.low > 0.5:
        return "The whole interval is above 50%, so this is **good evidence that saving helps**."
    if wins.high < 0.5:
        return "The whole interval is below 50%, so saving seems to **hurt**. Would more games agree?"
    return "The interval still holds 50%, so **luck alone could explain this**."


def running_score(result: Simulation) -> tuple[Thing, ...]:
    so_far = result.running("wins", 0)
    chart = charts.figure(
        f"The share that {result.bots[0]} has won so far", x=GAMES_AXIS, y="Games won", percent=True
    )
    charts.add_line(chart, so_far, so_far.values(), f"{result.bots[0]}, with its 95% interval")
    charts.add_level(chart, 0.5, "50%: no difference")
    reach = 0.5 if result.games <= 100 else 0.25
    chart.update_yaxes(range=[0.5 - reach, 0.5 + reach]).update_xaxes(type="log", dtick=1, tickformat=",")
    wins = result.wins[0]
    assert isinstance(wins, Estimate)
    return chart, f"After {count(result.games, 'game')}: **{wins}**. {what_it_shows(wins)}"


def on_winning(fork: trials.Fork) -> str:
    change = fork.more_wins
    if change.low <= 0 <= change.high:
        return "makes no clear difference to who wins"
    return f"{'wins' if change > 0 else 'costs'} about {decimal(abs(100 * change), 0)} games in 100"


def on_points(fork: trials.Fork) -> str:
    change = fork.fewer_points
    if change.low <= 0 <= change.high:
        return "makes no clear difference to your points"
    return f"leaves you about {decimal(abs(change), 0)} points {'fewer' if change > 0 else 'more'}"


def _in_100(change: Estimate) -> str:
    """A difference of two shares, which a percent sign would pass off as a relative change."""
    return f"{signed(100 * change)} ± {decimal(100 * (change.high - change))}"


def both_ways(cards_they_hold: int = 1, players: int = 2) -> tuple[Thing, ...]:
    """Two futures of the same moments, side by side."""
    fork = trials.fork(players, cards_they_hold)
    ways = {"Keep the jack": fork.kept, "Lay it now": fork.laid}
    wins = {name: trials.share(ending.won) for name, ending in ways.items()}
    points = {name: trials.mean(ending.points) for name, ending in ways.items()}
    html = [
        _bars("Games you win (more is better)", wins, 1),
        _bars("Points left in your hand (fewer is better)", points, 45),
    ]
    alt = " ".join(f"{name}: you win {wins[name]}, and are left with {points[name]} points." for name in ways)
    return (
        Drawing(_columns(html), alt),
        f"We found {len(fork.kept.won):,} moments with an opponent down to {count(cards_they_hold, 'card')}. "
        "Compared with keeping the jack, laying it:\n\n"
        f"- **{on_winning(fork)}.** The change is {_in_100(fork.more_wins)} wins in 100 games.\n"
        f"- **{on_points(fork)}.** The points saved are {str(fork.fewer_points).replace('-', '−')}.\n\n"
        "This tests one plain rule. A player who has worked out which suit they lack might do better.",
    )


def the_rule_at_work(paired: tuple[float, float], mixed_up: tuple[float, float]) -> tuple[Thing, ...]:
    """Each is an effect on A's points, with its margin."""
    ways = {"In their pairs": paired, "Mixed up": mixed_up}
    rows = [[name, signed(size), decimal(margin, 2)] for name, (size, margin) in ways.items()]
    return Grid(["Laying the jack when B has one card", "Effect on your points", "Margin"], rows), (
        "The effect is the same, but the pairs pin it down better. Without them, we would need about "
        f"**{decimal((mixed_up[1] / paired[1]) ** 2)} times** as many games for the same margin. "
        f"(Our other margins use {decimal(Z, 2)} in place of 2, so they are a little smaller.)"
    )


def _bars(title: str, values: dict[str, Estimate], longest: float) -> Html:
    shapes = [tag("text", title, y=16, font_weight=700)]
    for style, (name, value) in enumerate(values.items()):
        y, (length, low, high) = 46 + 58 * style, (360 * v / longest for v in (value, value.low, value.high))
        shapes.append(tag("text", f"{name}: {value}", y=y))
        shapes.append(tag("rect", y=y + 6, width=360, height=24, rx=4, fill="#f0f3f6"))
        shapes.append(tag("rect", y=y + 6, width=f"{length:.1f}", height=24, rx=4, fill=charts.COLORS[style]))
        shapes.append(tag("path", d=f"M{low:.1f} {y + 18}H{high:.1f}", stroke=charts.INK, stroke_width=2))
    return tag("svg", shapes, viewBox="0 0 360 140", width="100%", font_size=15, fill=charts.INK)


def _columns(html: Content) -> Html:
    look = "display:grid;grid-template-columns:repeat(auto-fit,minmax(min(300px,100%),1fr));gap:8px 32px"
    return tag("div", html, style=f"{look};margin:8px 0")


def two_stories(seed: int) -> Grid:
    rows = []
    for name, move in PLAYERS.items():
        record = trials.played_out(move, seed)
        ending = "**won**" if trials.won(record) else "**lost**"
        rows.append([name, spoken(cg.Move(move)), f"{ending} after {len(record.moves)} moves"])
    return Grid(["", "First move", "How it ended"], rows)


def hundred_deals(story: int) -> tuple[Thing, ...]:
    """Both moves on the same hundred deals. The deal of the story is ringed."""
    walls, words, ratings = [], [], rate(trials.position().view(0))
    ana, ben = ([trials.won(trials.played_out(move, n)) for n in range(100)] for move in PLAYERS.values())
    pairs = list(zip(ana, ben, strict=True))
    for style, (name, wins) in enumerate(zip(PLAYERS, (ana, ben), strict=True)):
        words.append(f"{name}'s move wins {sum(wins)} of 100")
        shapes = [tag("text", words[-1], y=16, font_weight=700)]
        for seed, won in enumerate(wins):
            x, y = 4 + seed % 10 * 35, 30 + seed // 10 * 25
            ring = {"stroke": charts.INK, "stroke_width": 4} if seed == story else {}
            paper = charts.faded(charts.COLORS[style], 0.45) if won else "#f0f3f6"
            shapes.append(tag("rect", x=x, y=y, width=31, height=21, rx=4, fill=paper, **ring))
            shapes.append(tag("text", "✓" if won else "×", x=x + 15.5, y=y + 16, text_anchor="middle"))
        walls.append(tag("svg", shapes, viewBox="0 0 360 282", width="100%", font_size=15, fill=charts.INK))
    return (
        Drawing(_columns(walls), f"Two walls of 100 games. {'. '.join(words)}."),
        "✓ is a win and × is a loss. Boxes in the same place are the same deal. "
        f"On **{pairs.count((True, False))}** deals only Ana's move wins, and on "
        f"**{pairs.count((False, True))}** only Ben's does. The ringed one is the deal that you just read "
        "about, which we picked on purpose.\n\n"
        f"Over {ratings.deals:,} deals, Ana's move wins {ratings.wins(trials.SAVE)} "
        f"and Ben's {ratings.wins(trials.SPEND)}. Why is that gap so much bigger than in whole games? "
        "Here the choice comes near the end, where it counts. In many games it never comes up.",
    )


def coach(state: State) -> Thing:
    if not state.over:
        return "When the game is over, your review appears here."
    return cg.review(state.record, seat=0)
