"""A visitor who speaks Streamlit's WebSocket protocol on loopback, as screen.js does through a browser.

Thirty browsers would need more computer than the server does.
"""

import json
import secrets
import time
from contextlib import contextmanager, suppress

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

RESEND, PATIENCE = 2.5, 120  # seconds


@contextmanager
def visiting(port, path, query):
    with connect(f"ws://127.0.0.1:{port}/_stcore/stream", proxy=None, max_size=None, max_queue=None) as line:
        yield Visitor(line, path, query)


class Visitor:
    def __init__(self, line, path, query):
        self.line, self.request, self.sender = line, BackMsg(), {"device": secrets.token_hex(16)}
        self.update = {}
        self.request.rerun_script.page_name, self.request.rerun_script.query_string = path, query
        line.send(self.request.SerializeToString())
        self.listen()
        while "html" not in self.update:
            self.poll()

    def listen(self, seconds=PATIENCE):
        """Until the next update of the screen."""
        rerun = self.request.rerun_script
        while True:
            message = ForwardMsg.FromString(self.line.recv(seconds))
            rerun.page_script_hash = message.navigation.page_script_hash or rerun.page_script_hash
            rerun.query_string = message.page_info_changed.query_string or rerun.query_string
            if (screen := message.delta.new_element.bidi_component).id:
                self.trigger = f"$$STREAMLIT_INTERNAL_KEY_{screen.id}__events"
                self.update, self.heard = self.update | json.loads(screen.json), time.time()
                rerun.fragment_id = message.delta.fragment_id
                return

    def transmit(self, *messages):
        has = {"styles": self.update.get("stylesName", ""), "drawing": self.update.get("name", "")}
        batch = {"messages": messages, "sender": self.sender} | has
        widgets = self.request.rerun_script.widget_states.widgets
        del widgets[:]
        widgets.add(id=self.trigger, json_trigger_value=json.dumps([{"event": "batch", "value": batch}]))
        self.line.send(self.request.SerializeToString())

    def poll(self):
        self.transmit()
        self.listen()

    def wait(self, until):
        """It polls as often as the screen asks for."""
        while (due := self.heard + self.update["poll"]) < until:
            time.sleep(max(0, due - time.time()))
            self.poll()
        time.sleep(max(0, until - time.time()))

    def send(self, action, times=1, **more):
        message, deadline = {"id": secrets.token_hex(8), "action": action, **more}, time.time() + PATIENCE
        while message["id"] not in self.update["answers"]:
            assert time.time() < deadline, "The app does not answer."
            for _ in range(times):
                self.transmit(message)
            with suppress(TimeoutError):
                while message["id"] not in self.update["answers"]:
                    self.listen(RESEND)
        answer = self.update["answers"][message["id"]]
        assert answer and "refused" not in answer, "The app did not act on a message."
