"""Filling in a screen's forms as a browser would, without one."""

from html.parser import HTMLParser


class Form(HTMLParser):
    """What the screen draws: the `fields` that would be sent, and what each menu or radio group `offers`."""

    def __init__(self, screen):
        super().__init__()
        self.fields, self.offers, self.disabled, self.update = {}, {}, set(), screen.update()
        self.html = self.update["html"]
        self.feed(self.html)

    def handle_starttag(self, tag, attrs):
        given = dict(attrs)
        self.name = given.get("name") or getattr(self, "name", None)
        if "disabled" in given:
            self.disabled.add(given.get("name") or given["data-action"])
        if tag == "option" or given.get("type") == "radio":
            self.offers.setdefault(self.name, []).append(given["value"])
            if "selected" in given or "checked" in given:
                self.fields[self.name] = given["value"]
        elif tag == "input" and "name" in given:
            self.fields[self.name] = given.get("value", "1" if "checked" in given else "")


def send(screen, action, changes=()):
    """With the boxes on show, of which some are changed. Gives what is drawn next."""
    fields = Form(screen).fields
    assert set(changes) <= set(fields), f"There is no such box. These are on show: {list(fields)}"
    message = {"id": str(screen.version), "action": action, "fields": fields | dict(changes)}
    screen.receive({"messages": [message]})
    return Form(screen)
