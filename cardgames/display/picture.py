"""A still picture of the table, which needs no JavaScript."""

from collections.abc import Mapping

from cardgames.display.cards import styled
from cardgames.display.choices import Choices
from cardgames.display.html import Html, tag
from cardgames.display.scene import Bar, Scene
from cardgames.display.table import felt
from cardgames.engine.game import State, View


def picture(moment: State | View, *, bars: Mapping[int, Bar] | None = None) -> Html:
    """A state has all cards face up. A view shows what its seat can see."""
    view, state = (moment.view(None), moment) if isinstance(moment, State) else (moment, None)
    scene = Scene(view, state, bars={seat: bar._replace(topic="") for seat, bar in (bars or {}).items()})
    return styled(tag("div", felt(scene, Choices()), style="max-width:680px"), "table", css=scene.look.css)
