"""Finding what is on a page by its markup, so that rewording a label fails only a test of that label."""

import re

from cardgames.screens.pages import BAR, PAGES

ALERT = 'role="alert"'


def button(page, action):
    """What sends the action, by itself or by its form. "send" also finds "send:4"."""
    sends = f':is([data-action="{action}"], [data-action^="{action}:"])'
    return page.locator(f"button{sends}, form{sends} [type=submit]").filter(visible=True)


def box(page, name):
    return page.locator(f'[name="{name}"]')


def choice(page, name, value):
    """A radio button."""
    return page.locator(f'[name="{name}"][value="{value}"]')


def link(page, path):
    """A screen's own link, by the start of its path."""
    return page.locator(f'a[data-link^="{path}"]')


def page_link(page, path):
    """In the bar of pages, which comes first. Streamlit draws that with no markup of ours."""
    return page.get_by_role("link", name=BAR.get(path, PAGES[path].title), exact=True).first


def number(value):
    """Matches any words that hold this number and no other."""
    return re.compile(rf"^\D*{value:,}\D*$")
