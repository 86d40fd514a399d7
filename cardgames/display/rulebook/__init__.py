"""Each game on one illustrated page, for the app, for print and for the static site.

Finish with `styled(html, "rulebook")`. Headings start at level 2, under the page's own title.
"""

from collections.abc import Iterable
from html import escape

from cardgames.display.cards import tag
from cardgames.display.rulebook.jacks_twos_eights import JACKS_TWOS_EIGHTS
from cardgames.display.rulebook.old_maid import OLD_MAID
from cardgames.display.rulebook.parts import Rule, Rulebook

RULEBOOKS = {"old-maid": OLD_MAID, "jacks-twos-eights": JACKS_TWOS_EIGHTS}  # by the game's name
ABOUT_RULINGS = "The traditional rules leave some things open. Each ruling says how we settle one."


def rulebook_html(book: Rulebook) -> str:
    parts = [
        tag("p", tag("b", escape(book.aim)) + " " + escape(f"{book.needs} {ABOUT_RULINGS}"), class_="cg-aim"),
        tag("h2", "How to play") + rules_html(book.rules, numbered=True),
        *(tag("h2", escape(heading)) + rules_html(rules) for heading, rules in book.more.items()),
    ]
    return tag("div", "".join(parts), class_="cg-rulebook")


def rules_html(rules: Iterable[Rule], *, numbered: bool = False) -> str:
    return tag("ol" if numbered else "ul", "".join(map(_rule, rules)), class_="cg-rules")


def _rule(rule: Rule) -> str:
    rulings = (tag("p", tag("b", "Ruling") + " " + escape(line), class_="cg-ruling") for line in rule.rulings)
    words = tag("h3", escape(rule.title)) + tag("p", escape(rule.text)) + "".join(rulings)
    picture = rule.picture and tag("div", rule.picture, class_="cg-scene")
    return tag("li", tag("div", words) + picture)
