"""Jacks, Twos and Eights: its rules, wired up with its bots and solvers."""

from cardgames.jacks_twos_eights.match import Match
from cardgames.jacks_twos_eights.rules import JacksTwosEights

JacksTwosEights.bots = {
    "random": f"{__name__}.bots:RandomLayer",
    "hoarder": f"{__name__}.bots:Hoarder",
    "saver": f"{__name__}.bots:Saver",
    "expert": f"{__name__}.expert:Expert",
}
JacksTwosEights.parts = {
    "batch": f"{__name__}.fast.batch:play_batch",
    "beliefs": f"{__name__}.beliefs:beliefs",
    "rate": f"{__name__}.fast.search:rate_all",
    "measure": f"{__name__}.measure:measure",
    "measure_move": f"{__name__}.measure:measure_move",
    "prospects": f"{__name__}.fast.prospects:prospects",
    "match": f"{__name__}.match:Match",
    "ordinary": f"{__name__}.bots:Saver",
    "look": f"{__name__}.look:JacksTwosEightsLook",
    "table": f"{__name__}.look.table:CUSTOMS",
    "questions": f"{__name__}.look.questions:QUESTIONS",
    "columns": f"{__name__}.look.questions:COLUMNS",
}

__all__ = ["JacksTwosEights", "Match"]
