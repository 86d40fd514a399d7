"""Lesson 6 with a class: does each seat lose as often as the others?"""

from functools import partial

import cardgames as cg
from cardgames.classroom.whole_games import Games, who_lost
from cardgames.course.class_games import CLASS_GAME
from cardgames.course.class_games.activity import pretend_games
from cardgames.course.class_games.luck import seats_test
from cardgames.engine.rounding import decimal, percent
from cardgames.engine.words import LETTERS
from cardgames.notebook.contents import entry


def conclusion(truth: list[float]) -> str:
    most, least = max(truth), min(truth)
    if most < 1.2 * least:
        return (
            f"The seats are close to fair: they lose {percent(least, 0)} to {percent(most, 0)} of the games."
        )
    worst, best = LETTERS[truth.index(most)], LETTERS[truth.index(least)]
    return f"{worst} loses {decimal(most / least)} times as often as {best}."


def activity_for(players: int) -> Games:
    seats, opening = LETTERS[:players], entry(6).at_a_table_of(players)
    return Games(
        about="Each table notes only who lost each game.",
        task="Keep your seats and the dealer, and note who loses each game.",
        measure="Share of the games that each seat loses",
        question=opening.question,
        choices=(opening.choices[0], *seats),
        game=CLASS_GAME,
        players=players,
        send=[who_lost(players)],
        bars=[f"Seat {seat}" for seat in seats],
        count=lambda game, seat: (game.loser == seat, 1),
        vote=lambda votes: [
            (votes.count(seat + 1) + votes.count(0) / players) / len(votes) for seat in range(players)
        ],
        from_votes="Each vote is a bet on the loser. A vote for nobody is shared among all seats.",
        luck=partial(seats_test, players=players),
        needs="To find out, we need some games.",
        pretend=partial(pretend_games, players),
        exact=lambda: cg.exact(cg.OldMaid(players)).loses,
        conclusion=conclusion,
    )
