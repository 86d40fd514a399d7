"""Questions to start from. Each is the query of a link to the lab."""

from cardgames.display.forms import bare_button
from cardgames.display.html import Html, tag
from cardgames.screens.odds_lab.lab import all_questions

SENTENCES = {
    "Three jacks in seven cards?": "trial=cards&n=7&what=jack&how=at-least&number=3",
    "Seven with two dice?": "trial=dice&n=2&what=total&how=exactly&number=7",
    "A six in four rolls?": "trial=dice&n=4&what=6&how=at-least&number=1",
    "Five heads in ten tosses?": "trial=coins&n=10&what=heads&how=exactly&number=5",
    "Two balls of one color?": "trial=bag&n=2&red=3&blue=2&what=alike&how=exactly&number=2",
    "A heart or a face card?": "trial=cards&n=1&what=heart&then=or&what2=face",
    "I have no aces. Have you?": (
        "trial=cards&deal=both&n=7&who=you&what=ace&how=at-least&number=1"
        "&then=given&who2=me&what2=ace&how2=exactly&number2=0"
    ),
    "Is starting with 7 cards bad luck?": (
        "trial=games&game=old-maid&players=4&who=A&what=loser"
        "&then=given&who2=A&what2=start_hand&how2=exactly&number2=7"
    ),
}


def listed() -> Html:
    experiments = {one.asks: f"question={topic}" for topic, one in all_questions().items()}
    groups = {"Or start from one of these": SENTENCES, "Experiments on whole games": experiments}
    inside = ([tag("h2", title), tag("ul", map(_item, group.items()))] for title, group in groups.items())
    return tag("aside", inside, class_="cg-examples")


def _item(example: tuple[str, str]) -> Html:
    title, query = example
    return tag("li", bare_button(title, f"start:{query}"))
