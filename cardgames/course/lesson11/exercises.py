"""Lesson 11: does saving the jack work? Was that a bad move, or bad luck?"""

from fractions import Fraction

from cardgames.analysis.estimate import Estimate
from cardgames.course.lesson11 import CHOICES, trials
from cardgames.course.lesson11.pictures import PLAIN, TOPS, on_points, on_winning, tops_for
from cardgames.engine.words import listing
from cardgames.jacks_twos_eights.fast.search import rate
from cardgames.notebook.questions import Choice, Number, Sentence, Verdict


def plain_last_card() -> Number:
    fitting = tops_for(PLAIN)
    hearts = sum(top.suit is PLAIN.suit for top in fitting)
    return Number(
        ask=f"Your last card is {PLAIN.label}. Each of these {len(TOPS)} top cards is as likely as the next. "
        "What is the chance that you can lay it?",
        answer=Fraction(len(fitting), len(TOPS)),
        hint="Fill in the row of question marks. It fits on a heart, and it fits on a five.",
        solution=f"It fits on {listing(top.label for top in fitting)}: {len(fitting)}/{len(TOPS)}. "
        f"The jack fits on all {len(TOPS)}, so it is the better card to be left with.",
        wrong={
            Fraction(hearts, len(TOPS)): "Those are the hearts. It also fits on another five.",
            Fraction(len(fitting) - hearts, len(TOPS)): "Those are the fives. It also fits on a heart.",
            Fraction(1, 2): "“It fits” and “it does not” are not equally likely. Count the top cards.",
        },
    )


def too_early_to_tell() -> Choice:
    wins = Estimate.share(52, 100)
    return Choice(
        ask=f"Mia saves her jacks for 100 games and wins {100 * wins:.0f}. Her 95% interval runs from "
        f"{wins.low:.0%} to {wins.high:.0%}. What has she shown?",
        answer="Too little to tell: it may help, hurt or do nothing",
        wrong={
            "Saving helps, since she won more than half": "A player with no edge at all often wins that "
            "many. Is 50% inside her interval?",
            "Saving does nothing, since 50% is in the interval": f"So is {wins.high - 0.02:.0%}, which "
            "would be a big help. Not finding a difference is not the same as finding that there is none.",
        },
        hint="Every value in the interval is believable. Which values are in it?",
        solution="Her interval holds values below 50%, and values above it. She needs more games.",
    )


def effect_size() -> Number:
    wins, games = 1120, 2000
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


def half_the_effect() -> Number:
    needed = trials.games_needed(0.6)
    return Number(
        ask=f"A trick worth 10 extra wins in 100 takes about {needed} games to show. One worth 5 is half as "
        "big. About how many *times* as many games does it take?",
        answer=round(trials.games_needed(0.55) / needed),
        chance=False,
        unit="times",
        within=0.3,
        hint="Put the slider above on 10, then on 5, and divide one number of games by the other.",
        solution=f"It takes about {trials.games_needed(0.55)} games. Half the effect needs four times the "
        "games, because four times the games only makes the interval half as wide.",
        wrong={
            2: "That would be nice! But twice the games does not halve the interval. Try the slider.",
            Fraction(1, 2): "A smaller effect is harder to see, so it takes *more* games.",
            trials.games_needed(0.55): f"That is the number of games. How many times {needed} is it?",
        },
    )


def who_chose_better() -> Choice:
    ratings = rate(trials.position().view(0))
    return Choice(
        ask="Ana lost and Ben won. Who made the better first move?",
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
        hint="Think of the two walls of 100 games.",
        solution="“A good move can still lose. You could not see the hidden cards, and on most deals your "
        "move wins more often than Ben's. Judge it by many games, and not by how one of them ended.”",
    )


EXERCISES = (plain_last_card, too_early_to_tell, effect_size, half_the_effect, who_chose_better, never_again)


def verdict() -> Verdict:
    wins = trials.hoarder_wins()
    return Verdict(
        right=min(CHOICES, key=lambda choice: abs(int(choice.split()[-1]) - 100 * wins)),
        words=f"In {len(trials.hoarder_won()):,} games, the player who saves jacks won **{wins}**. That is "
        f"{100 * wins - 50:.1f} extra wins in 100: real, but far too small to notice in an evening of cards.",
    )


def findings() -> list[str]:
    wins, two, four = trials.hoarder_wins(), trials.fork(2, 1), trials.fork(4, 1)
    return [
        f"**Saving the jack works, a little.** It wins {wins} of games for two against a random player, and "
        f"it takes about {trials.games_needed(wins):,} games to show that.",
        "**“Unless an opponent is about to win” saves points, not games.** With two players, laying the jack "
        f"when the other has one card {on_winning(two)}, but it {on_points(two)}. "
        f"With four players it {on_winning(four)}.",
        "**A good move can lose, and a bad move can win.** Judge a move by what the player knew.",
    ]
