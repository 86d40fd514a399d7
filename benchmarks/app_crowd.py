"""30 visitors, each clicking every 3 seconds. Run `python -m benchmarks.app_crowd`.

Each visitor speaks Streamlit's WebSocket protocol on loopback, since 30 browsers would need more computer
than the server does. A click is answered when the next table has arrived.
"""

import asyncio
import json
import re
from html import unescape
from random import Random
from statistics import median, quantiles
from time import perf_counter

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

from tests.browsing import serving

VISITORS, PAUSE, CLICKS = 30, 3.0, 20


class Visitor:
    def __init__(self, line, query):
        self.line, self.query, self.page = line, query, ""

    async def rerun(self, click=None):
        request = BackMsg()
        rerun = request.rerun_script
        rerun.query_string, rerun.page_script_hash = self.query, self.page
        if click:
            rerun.fragment_id = self.fragment
            trigger = rerun.widget_states.widgets.add(id=f"$$STREAMLIT_INTERNAL_KEY_{self.board}__events")
            trigger.json_trigger_value = json.dumps([{"event": "click", "value": click}])
        await self.line.send(request.SerializeToString())
        async for frame in self.line:
            message = ForwardMsg.FromString(frame)
            self.page = message.navigation.page_script_hash or self.page
            self.query = message.page_info_changed.query_string or self.query
            if (board := message.delta.new_element.bidi_component).json:
                self.board, self.fragment, self.table = (
                    board.id,
                    message.delta.fragment_id,
                    json.loads(board.json),
                )
                return

    async def click(self):
        html, ticket = re.sub("<template.*?</template>", "", self.table["html"]), self.table["step"]
        move = re.search('data-move="(.*?)"', html)
        click = (
            {"move": unescape(move[1])} if move else {"action": "again" if "data-over" in html else "next"}
        )
        await self.rerun(click | {"step": ticket})
        assert self.table["step"] == ticket + 1, "The click was not played."


async def visit(port, number, clicks):
    """Half play each game, each with a deal of their own, and they click out of step with each other."""
    async with connect(f"ws://127.0.0.1:{port}/_stcore/stream", max_size=None, proxy=None) as line:
        visitor = Visitor(
            line, f"game={['old-maid', 'jacks-twos-eights'][number % 2]}&players=4&seed={number}"
        )
        await visitor.rerun()
        dice, waits = Random(number), []
        await asyncio.sleep(PAUSE * dice.random())
        for _ in range(clicks):
            await asyncio.sleep(max(0, PAUSE * dice.uniform(0.8, 1.2) - sum(waits[-1:])))
            started = perf_counter()
            await visitor.click()
            waits.append(perf_counter() - started)
        return waits


async def crowd(server):
    await asyncio.gather(
        visit(server.port, 100, 1), visit(server.port, 101, 1)
    )  # The first visit loads the code.
    everyone = asyncio.gather(*(visit(server.port, number, CLICKS) for number in range(VISITORS)))
    memory, cpu = 0, sum(server.cpu_times()[:2])
    while not everyone.done():
        memory = max(memory, server.memory_info().rss)
        await asyncio.wait([everyone], timeout=1)
    waits = [1000 * wait for visitor in everyone.result() for wait in visitor]
    cpu = 1000 * (sum(server.cpu_times()[:2]) - cpu) / len(waits)
    print(
        f"{len(waits)} clicks: median {median(waits):.0f} ms, 95% within {quantiles(waits, n=20)[-1]:.0f} ms"
    )
    print(f"Server: {cpu:.0f} ms of CPU a click, at most {memory / 2**20:.0f} MB")


if __name__ == "__main__":
    with serving("-m", "cardgames", "app", "--port", "{port}", "--no-browser") as running:
        asyncio.run(crowd(running))
