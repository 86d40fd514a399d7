"""The page of an experiment on whole games: its charts, and the controls around them."""

from cardgames.display.forms import button, row, select
from cardgames.display.html import Html, joined, tag
from cardgames.engine.words import count
from cardgames.screens.odds_lab import choosing, pictures
from cardgames.screens.odds_lab.frame import Frame
from cardgames.screens.odds_lab.lab import Lab
from cardgames.screens.odds_lab.run import MOST_GAMES

SIZES = (1, 10, 1_000, 100_000)
CSVS = {"games": "Download CSV of games", "moves": "Download CSV of moves"}


def page(lab: Lab, frame: Frame, projector: bool) -> Html:
    return joined(
        choosing.choices(lab),
        tag("div", tag("h1", lab.question.asks), tag("p", choosing.in_words(lab)), class_="cg-question"),
        _play_buttons(lab),
        tag("div", frame.figures, class_="cg-plots"),
        tag("p", frame.answer, class_="cg-answer"),
        _below(lab, frame, projector),
        None if projector else _small_print(lab, frame),
    )


def _play_buttons(lab: Lab) -> Html:
    room = lab.limit - lab.wanted
    labels = {size: f"Play {size:,}" if size > 1 else "Play 1 game" for size in SIZES}
    so_far = f"{lab.shown:,} of {count(lab.wanted, 'game')}" if lab.running else count(lab.shown, "game")
    limit = tag("small", f" (with these bots, at most {lab.limit:,})") if room < max(SIZES) else None
    return row(
        (button(labels[size], f"play:{size}", "cg-main", disabled=size > room) for size in SIZES),
        button("Start again", "again", disabled=not lab.wanted),
        tag("p", so_far, " each" if lab.usual else "", limit, class_="cg-count"),
        button("Stop", "stop", "cg-stop") if lab.running else None,
        kind="cg-lab-buttons",
    )


def _below(lab: Lab, frame: Frame, projector: bool) -> Html:
    """The menu is the keyboard's way to a bar."""
    looked_at = frame.looked_at and frame.looked_at.label
    names = {bar.label: bar.name[:1].upper() + bar.name[1:] for bar in frame.bars[-1]} or {"": "No bars yet"}
    reveal = button("Hide the answer" if lab.revealed else "Reveal the answer", "reveal")
    extras = [
        (button(label, f"download:{rows}", disabled=not lab.shown) for rows, label in CSVS.items()),
        tag("small", "Or click a bar to see one of its games."),
    ]
    return tag(
        "form",
        reveal,
        select(
            "bar",
            names,
            looked_at,
            aria_label="Bar to look at",
            data_changes="look",
            disabled=not looked_at,
        ),
        button("Step through an example", "example", disabled=not lab.shown),
        None if projector else extras,
        class_="cg-controls cg-lab-below",
    )


def _small_print(lab: Lab, frame: Frame) -> Html:
    pairs = zip(frame.bars, frame.followed, strict=True)
    rows = [[*bars, followed] if lab.question.is_histogram else bars for bars, followed in pairs]
    paragraphs = [
        "An interval shows how far off an estimate may be: it holds the true value in about 19 runs "
        "of 20. A hundred times as many games make it about ten times as narrow.",
        f"“{choosing.COMPARE}” plays as many games by the usual rules, and tests the bar that you look at. "
        "Where the rules make no difference, luck fools it in at most about 1 run of 20.",
        "One CSV has a row for each game played. The other has a row for each move of further games "
        f"like them. This run has seed {lab.setup.seed}, and its address brings it back.",
        f"A run holds up to {MOST_GAMES['at once']:,} games, or {MOST_GAMES['one by one']:,} if they "
        f"must be played one at a time, or {MOST_GAMES['thinking']:,} if a bot looks ahead.",
    ]
    table = pictures.numbers(lab, rows)
    summary = tag("summary", "The numbers, and how to read them")
    return tag(
        "details", summary, tag("div", table, (tag("p", one) for one in paragraphs), class_="cg-stack")
    )
