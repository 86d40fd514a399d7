"""The Odds lab: ask a question, play many games, and watch the estimate close in on the answer."""

from cardgames.screens.odds_lab.page import OddsLab

__all__ = ["OddsLab"]
