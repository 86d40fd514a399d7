"""A tree of chances for a lesson to show."""

from cardgames.display import diagrams
from cardgames.display.cards import styled
from cardgames.display.diagrams import Branch
from cardgames.notebook.markup import Drawing

__all__ = ["Branch", "tree"]


def tree(root: Branch, alt: str) -> Drawing:
    return Drawing(styled(diagrams.tree(root), css=diagrams.CSS), alt)
