"""Old Maid: its rules, wired up with its bots and solvers."""

from cardgames.old_maid.rules import OldMaid

OldMaid.bots = {
    "random": f"{__name__}.bots:RandomDrawer",
    "middle": f"{__name__}.bots:Middle",
    "edge": f"{__name__}.bots:Edge",
    "hider": f"{__name__}.bots:Hider",
    "learner": f"{__name__}.bots:Learner",
}
OldMaid.parts = {
    "batch": f"{__name__}.fast.batch:play_batch",
    "beliefs": f"{__name__}.beliefs:beliefs",
    "measure": f"{__name__}.measure:measure",
    "measure_move": f"{__name__}.measure:measure_move",
    "stages": f"{__name__}.measure:STAGES",
    "prospects": f"{__name__}.fast.prospects:prospects",
    "exact": f"{__name__}.fast.exact:solve",
    "look": f"{__name__}.look:OldMaidLook",
    "table": f"{__name__}.look.table:CUSTOMS",
    "questions": f"{__name__}.look.questions:QUESTIONS",
    "columns": f"{__name__}.look.questions:COLUMNS",
}

__all__ = ["OldMaid"]
