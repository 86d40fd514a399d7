"""The Teach page: each lesson's printables to download, and its links for the projector."""

import streamlit as st

from cardgames.app import room
from cardgames.classroom.printables import built_files
from cardgames.classroom.printables.projector import projector_links
from cardgames.display.cards import tag
from cardgames.display.rulebook import RULEBOOKS
from cardgames.notebook.contents import LESSONS, Entry


def page() -> None:
    with st.container(key="lobby"):
        st.html(tag("h1", "Teach with the course", style="margin:.3em 0 0;font-size:2rem"))
        st.write(
            "Each lesson has a 45-minute plan, a worksheet that needs only real cards, and a key. "
            "Download a sheet, open it, and print it: each is one page of A4 or Letter."
        )
        if not (built_files.folder() / built_files.INDEX).is_file():
            room.alert(f"There are no printables in {built_files.folder()}. Install cardgames again.")
            return
        with st.container(horizontal=True):
            st.download_button(
                "Everything, as a zip",
                built_files.zipped,
                "cardgames-teacher.zip",
                "application/zip",
                on_click="ignore",
                type="primary",
            )
            _offer("Which lessons to pick", built_files.GUIDE)
            for game, book in RULEBOOKS.items():
                _offer(f"Rule card: {book.title}", built_files.rules_file(game))
        for lesson in LESSONS:
            _lesson(lesson)


def _lesson(lesson: Entry) -> None:
    with st.container(border=True, gap="xsmall", key=f"lesson-{lesson.number}"):
        st.markdown(f"**{lesson.number}\\. {lesson.title}**  \n{lesson.idea}")
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            for kind in built_files.KINDS:
                _offer(kind.title(), built_files.lesson_file(lesson.number, kind))
            st.space("stretch")
            st.caption("On the projector:", width="content")
            for name, path in projector_links(lesson).items():
                st.link_button(name, f".{path}")  # Relative, so that any port or address will do.


def _offer(label: str, file: str) -> None:
    data = (built_files.folder() / file).read_bytes()
    st.download_button(f"↓ {label}", data, file, "text/html", key=file, on_click="ignore")
