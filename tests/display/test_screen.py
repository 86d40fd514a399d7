"""What every screen does with messages, whoever hosts it."""

from base64 import b64decode, b64encode
from dataclasses import dataclass, field

from cardgames.display.html import joined
from cardgames.display.screen import BadField, Download, Drawing, NotNow, Screen


@dataclass
class Notes(Screen):
    notes: list = field(default_factory=list)
    away: bool = False

    def draw(self):
        return Drawing(joined(self.alert(), self.stage(self.notes)), styles="p { margin: 0; }")

    def act(self, message):
        if self.away:
            raise NotNow("The file is away.")
        if message.action == "save":
            self.download = Download("notes.txt", message.file)
        elif message.detail:
            self.notes.append(message.detail)
        else:
            raise BadField("note", "Write <something>.")

    def follow(self, link):
        self.notes = link.get("note", [])

    def address(self):
        return {"note": self.notes} if self.notes else {}


def send(screen, *messages, **more):
    screen.receive({"messages": list(messages), **more})
    return screen.update()


def test_a_message_that_comes_again_is_acted_on_once():
    screen, first = Notes(), {"id": "1", "action": "add:a"}
    send(screen, first)
    assert list(send(screen, first, {"id": "2", "action": "add:b"})["answers"]) == ["1", "2"]
    assert screen.notes == ["a", "b"]


def test_a_click_on_an_older_stage_is_dropped():
    screen = Notes()
    clicks = [{"id": note, "action": f"add:{note}", "version": str(screen.version)} for note in "ab"]
    assert list(send(screen, *clicks)["answers"]) == ["a", "b"]
    assert screen.notes == ["a"]


def test_a_refusal_is_an_alert_and_names_its_box():
    update = send(Notes(), {"id": "1", "action": "add"})
    assert update["answers"] == {"1": {"refused": "note"}}
    assert 'role="alert"' in update["html"]
    assert "Write &lt;something&gt;." in update["html"]


def test_a_message_that_is_held_up_counts_when_it_comes_again():
    screen = Notes(away=True)
    message = {"id": "1", "action": "add:a", "version": screen.version}
    update = send(screen, message)
    assert (update["answers"], update["trouble"]) == ({}, "The file is away.")
    screen.away = False
    assert not send(screen, message)["trouble"]
    assert screen.notes == ["a"]


def test_a_file_comes_in_and_a_download_goes_out():
    update = send(Notes(), {"id": "1", "action": "save", "fields": {"file": b64encode(b"\xff7H").decode()}})
    assert b64decode(update["answers"]["1"]["download"]["base64"]) == b"\xff7H"


def test_styles_and_scripts_are_sent_only_to_a_browser_without_them():
    screen = Notes()
    first = screen.update()
    assert {"script", "styles"} <= first.keys()
    assert not {"script", "styles"} & send(screen, styles=first["stylesName"]).keys()
    assert {"script", "styles"} <= send(screen).keys()


def test_the_address_has_the_last_word_unless_one_returns_by_a_bare_link():
    screen = Notes()
    for link, returning, notes in ({"note": ["a"]}, True, ["a"]), ({}, True, ["a"]), ({}, False, []):
        screen.open(link, returning)
        screen.update()
        assert screen.notes == notes
