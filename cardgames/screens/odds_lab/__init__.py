"""The Odds lab: ask a question, try it many times, and watch the estimate close in on the answer."""

from cardgames.screens.odds_lab.page import OddsLab

__all__ = ["OddsLab"]
