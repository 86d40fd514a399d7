"""A game on one illustrated page, for the app, for print and for the static site.

Finish with `styled(html, "rulebook")`. Headings start at level 2, under the page's own title.
"""

from collections.abc import Iterable

from cardgames.display.html import Html, tag
from cardgames.display.rulebook.parts import Rule, Rulebook

ABOUT_RULINGS = "The traditional rules leave some things open. Each ruling says how we settle one."


def rulebook_html(book: Rulebook) -> Html:
    needs = f"{book.needs} {ABOUT_RULINGS}" if any(rule.rulings for rule in book.rules) else book.needs
    sections = {"What is different here": book.changes, "How to play": book.rules, **book.more}
    parts = (
        (tag("h2", heading), rules_html(rules, numbered=rules is book.rules))
        for heading, rules in sections.items()
        if rules
    )
    return tag("div", tag("p", tag("b", book.aim), " ", needs, class_="cg-aim"), parts, class_="cg-rulebook")


def rules_html(rules: Iterable[Rule], *, numbered: bool = False) -> Html:
    return tag("ol" if numbered else "ul", map(_rule, rules), class_="cg-rules")


def _rule(rule: Rule) -> Html:
    lines = filter(None, [*rule.rulings, rule.for_bots])
    rulings = (tag("p", tag("b", "Ruling"), " ", line, class_="cg-ruling") for line in lines)
    words = tag("div", tag("h3", rule.title), tag("p", rule.text), rulings)
    return tag("li", words, rule.picture and tag("div", rule.picture, class_="cg-scene"))
