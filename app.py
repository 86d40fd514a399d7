"""The app, for `streamlit run app.py`. `python start.py` starts the same one."""

import streamlit as st

from cardgames.app import shell

app = st.App(shell.main, lifespan=shell.lifespan, middleware=shell.MIDDLEWARE)
