"""Lesson 11: does saving the jack work? Was that a bad move, or bad luck?"""

from fractions import Fraction

from cardgames.analysis.estimate import Estimate
from cardgames.course.lesson11 import CHOICES, trials
from cardgames.course.lesson11.pictures import PLAIN, on_points, on_winning
from cardgames.course.lesson11.tasks import simulate_an_evening, write_the_effect
from cardgames.engine.cards import DECK
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import listing
from cardgames.jacks_twos_eights.fast.search import rate
from cardgames.jacks_twos_eights.usual import fits
from cardgames.notebook.practice import Numbers
from cardgames.notebook.questions import Choice, Number, Sentence, Verdict


def plain_last_card(numbers: Numbers) -> Number:
    highest = numbers.pick(6, (6, 8, 9, 10))
    deck = [card for card in DECK if 4 <= card.rank <= highest]
    last = numbers.pick(PLAIN, [card for card in deck if card.rank <= 5])
    tops = [top for top in deck if top != last]
    fitting = [top for top in tops if fits(last, top, top.suit)]
    suited, suit, rank = sum(top.suit is last.suit for top in fitting), last.suit.word, last.rank.word
    setting = (
        f"It fits on the same suit or rank. The top card is any of the {len(tops)} other cards with a rank "
        f"from 4 to {highest}, and each"
        if numbers.seed
        else f"Each of these {len(tops)} top cards"
    )
    return Number(
        ask=f"Your last card is {last.label}. {setting} is as likely as the next. "
        "What is the chance that you can lay it?",
        answer=Fraction(len(fitting), len(tops)),
        hint=f"Go through the top cards. It fits on a {suit}, and it fits on a {rank}.",
        solution=f"It fits on {listing(top.label for top in fitting)}: {len(fitting)}/{len(tops)}. "
        f"A jack fits on all {len(tops)}, so it is the better card to be left with.",
        wrong={
            Fraction(suited, len(tops)): f"Those are the {suit}s. It also fits on another {rank}.",
            Fraction(len(fitting) - suited, len(tops)): f"Those are the {rank}s. It also fits on a {suit}.",
            Fraction(1, 2): "“It fits” and “it does not” are not equally likely. Count the top cards.",
        },
    )


def too_early_to_tell(numbers: Numbers) -> Choice:
    wins = Estimate.share(numbers.pick(52, range(51, 59)), 100)
    return Choice(
        ask=f"Mia saves her jacks for 100 games and wins {decimal(100 * wins, 0)}. Her 95% interval runs "
        f"from {percent(wins.low, 0)} to {percent(wins.high, 0)}. What has she shown?",
        answer="Too little to tell: it may help, hurt or do nothing",
        wrong={
            "Saving helps, since she won more than half": "A player with no edge at all often wins that "
            "many. Is 50% inside her interval?",
            "Saving does nothing, since 50% is in the interval": f"So is {percent(wins.high - 0.02, 0)}, "
            "which would be a big help. Not finding a difference is not the same as finding that there is "
            "none.",
        },
        hint="Every value in the interval is believable. Which values are in it?",
        solution="Her interval holds values below 50%, and values above it. She needs more games.",
    )


def effect_size(numbers: Numbers) -> Number:
    games = numbers.pick(2000, (500, 1000, 3000, 4000))
    wins = games * numbers.pick(56, (52, 54, 55, 57, 58, 62)) // 100
    extra = Fraction(100 * wins, games) - 50
    return Number(
        ask=f"Leo's trick wins {wins:,} of {games:,} games for two. "
        "How many extra wins is that in every 100 games, compared with having no trick?",
        answer=extra,
        chance=False,
        unit="wins",
        out_of=100,
        hint="How many does he win in 100? How many would he win against an equal?",
        solution=f"He wins {extra + 50} in 100, and would win 50 with no trick. The effect size is {extra}.",
        wrong={
            extra + 50: "That is all his wins in 100. How many of them are *extra*?",
            wins - games // 2: f"That is the extra wins in all {games:,} games. Now scale it down to 100.",
            2 * extra: "That is his lead over the other player. Compare with the 50 he would win anyway.",
        },
    )


def half_the_effect(numbers: Numbers) -> Number:
    smaller = numbers.pick(2, (2, 3, 4, 5))
    small = numbers.pick(5, (1, 2))
    needed, more = (trials.games_needed(0.5 + extra / 100) for extra in (small * smaller, small))
    return Number(
        ask=f"A trick worth {small * smaller} extra wins in 100 takes about {needed:,} games to show. "
        f"Another is worth only {small}. About how many *times* as many games does that one take?",
        answer=smaller**2,
        chance=False,
        unit="times",
        within=0.075 * smaller**2,
        hint=f"The margin must be divided by {smaller} too. A margin shrinks like 1 ÷ √n.",
        solution=f"It takes {smaller}² = {smaller**2} times the games to divide the margin by {smaller}.",
        wrong={
            smaller: "That would be nice! But twice the games does not halve the interval.",
            Fraction(1, smaller): "A smaller effect is harder to see, so it takes *more* games.",
            more: f"That is the number of games. How many times {needed:,} is it?",
        },
    )


def who_chose_better() -> Choice:
    ratings = rate(trials.position().view(0))
    return Choice(
        ask="Ana lost and Ben won. Who made the better first move?",
        on_paper=False,
        answer="Ana",
        wrong={
            "Ben": "He won this one deal. But neither could see B's cards or the stock. "
            "Which move would win more often, over all the deals that it might have been?",
            "Nobody can ever know": "One game cannot tell us. But we can deal the hidden cards many times.",
        },
        hint="Judge a move by what the player knew, and not by what happened next.",
        solution=f"From what they could see, her move wins {ratings.wins(trials.SAVE)} of the time, "
        f"and his wins {ratings.wins(trials.SPEND)}. She had bad luck, and he got away with a bad move.",
    )


def never_again() -> Sentence:
    return Sentence(
        ask="Ana says: “I saved my jack and I lost, so I'll never save it again.” What do you tell her?",
        hint="Think of both moves, played on 100 deals.",
        solution="“A good move can still lose. You could not see the hidden cards, and over many deals, "
        "saving wins more often. Judge it by many games, and not by how one of them ended.”",
    )


def half_the_colds(numbers: Numbers) -> Number:
    people, fewer = numbers.pick(1000, (500, 1000, 2000)), numbers.pick(2, (1, 2, 3, 4))
    treated = fewer * people // 100
    return Number(
        ask=f"An ad shouts: “Our spray halves your risk of a cold!” In its trial, {2 * treated} of "
        f"{people:,} people caught a cold without the spray, and {treated} of {people:,} with it. "
        "How many colds does it prevent in every 100 people?",
        answer=fewer,
        chance=False,
        unit="colds",
        out_of=100,
        hint="How many in 100 catch a cold without the spray? How many with it?",
        solution=f"{2 * fewer} in 100 falls to {fewer} in 100, so the effect size is {fewer} in 100. "
        "“Halves” is true, but half of a small risk is a small effect.",
        wrong={
            50: "That is 50 of every 100 *colds*. But most people catch none anyway.",
            treated: f"That is in all {people:,} people. Scale it down to 100.",
            2 * fewer: "That is how many in 100 catch one without the spray.",
        },
    )


def new_shoes(numbers: Numbers) -> Number:
    old = [numbers.pick(usual, range(usual - 4, usual + 5)) for usual in (62, 75, 88, 99)]
    gaps = [numbers.pick(usual, range(2, 7)) for usual in (3, 2, 4)] + [-numbers.pick(1, (1, 2))]
    times = "; ".join(f"{before} and {before - gap}" for before, gap in zip(old, gaps, strict=True))
    return Number(
        ask="Four runners each run a lap in old shoes and a lap in new ones, in an order set by a coin. "
        f"Their seconds, old and new, are: {times}. How many seconds do the new shoes save, on average?",
        answer=Fraction(sum(gaps), len(gaps)),
        chance=False,
        unit="seconds",
        hint="Take old minus new for each runner. One difference is negative.",
        solution=f"The differences are {listing(gaps).replace('-', '−')}, with mean {sum(gaps) / 4:g}. The "
        f"runners differ by up to {max(old) - min(old)} seconds, which would hide so small an effect. "
        "Pairing takes that away. (Four runners are still too few to be sure.)",
        wrong={
            Fraction(sum(map(abs, gaps)), len(gaps)): "The last runner got slower, so that one is negative.",
            Fraction(-sum(gaps), len(gaps)): "That is the change in time. A fall in time is a saving.",
            sum(gaps): "That is all four runners together. What is the mean?",
        },
    )


def a_fair_sunscreen_test() -> Choice:
    return Choice(
        ask="Twenty volunteers will compare two sunscreens. Some people burn far more easily than others. "
        "Which plan shows a small difference best?",
        answer="Everyone wears one on each arm, and a coin picks the arms",
        wrong={
            "A lottery gives ten people one, and ten the other": "That is fair. But the differences between "
            "people stay in the result, and can drown a small effect.",
            "Everyone wears one in May, and the other in July": "Those are pairs, but the sun changes too. "
            "You could not tell what made the difference.",
        },
        hint="The two tries should differ in one thing only.",
        solution="Two arms share the same skin and the same sun, so both cancel out. The coin keeps either "
        "sunscreen from always getting the sunnier arm.",
    )


EXERCISES = {
    1: plain_last_card,
    3: effect_size,
    5: who_chose_better,
    6: never_again,
    7: half_the_colds,
    8: new_shoes,
    9: a_fair_sunscreen_test,
    10: write_the_effect,
    11: simulate_an_evening,
    2: too_early_to_tell,
    4: half_the_effect,
}


def verdict() -> Verdict:
    wins = trials.hoarder_wins()
    return Verdict(
        right=min(CHOICES, key=lambda choice: abs(int(choice.split()[-1]) - 100 * wins)),
        words=f"In {len(trials.hoarder_won()):,} games, the player who saves jacks won **{wins}**. That is "
        f"{decimal(100 * wins - 50)} ± {decimal(100 * (wins.high - wins))} extra wins in 100: real, but far "
        "too small to notice in an evening of cards.",
    )


def findings() -> list[str]:
    wins, two, four = trials.hoarder_wins(), trials.fork(2, 1), trials.fork(4, 1)
    return [
        f"**Saving the jack works, a little.** It wins {wins} of games for two against a random "
        "player. An effect can be real, and still small.",
        "**“Unless an opponent is about to win” saves points, not games.** With two players, laying the jack "
        f"when the other has one card {on_winning(two)}, but it {on_points(two)}. "
        f"With four players it {on_winning(four)}.",
        "**A good move can lose, and a bad move can win.** Judge a move by what the player knew, "
        "and compare moves over many deals.",
    ]
