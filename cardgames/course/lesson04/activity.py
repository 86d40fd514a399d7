"""Lesson 4 with a class: do the odds of drawing the maid rise as players drop out?"""

from functools import partial
from statistics import median_low

import cardgames as cg
from cardgames.classroom.activity import Values
from cardgames.classroom.games import stages
from cardgames.classroom.whole_games import Games, stage_boxes, who_lost
from cardgames.course.class_games import CLASS_GAME
from cardgames.course.class_games.activity import pretend_games
from cardgames.course.class_games.luck import rise_test
from cardgames.engine.rounding import decimal
from cardgames.notebook.contents import entry


def guess(players: int, votes: list[int]) -> Values:
    chance = entry(4).values[median_low(votes)]
    all_along = chance == 1 / len(cg.OldMaid().deck)
    return [chance if all_along else None] * (players - 2) + [chance]


def conclusion(truth: list[float]) -> str:
    return (
        f"The chance goes from about 1 draw in {decimal(1 / truth[0], 0)} to about 1 draw in "
        f"{decimal(1 / truth[-1], 0)}."
    )


def activity_for(players: int) -> Games:
    return Games(
        about="Each table counts its draws, and how many of them are the maid.",
        task="Count all draws, and those of the maid. Play face up, or note her draws in secret.",
        measure="Share of the draws that are the maid",
        question=entry(4).at_a_table_of(players).question,
        game=CLASS_GAME,
        players=players,
        send=[who_lost(players), *stage_boxes(CLASS_GAME, players)],
        bars=[f"{left} players left" for left in stages(players)],
        count=lambda game, bar: (game.hits[bar], game.tries[bar]),
        vote=partial(guess, players),
        from_votes="The middle vote sets the last bar. Ask the class about the others.",
        luck=partial(rise_test, players=players),
        needs="To find out, we need games with their draws counted, from the first stage to the last.",
        pretend=partial(pretend_games, players),
        exact=lambda: [cg.exact(cg.OldMaid(players)).maid_draw_rate[left] for left in stages(players)],
        conclusion=conclusion,
    )
