"""The script that `server.serve` hands to Streamlit, which reads the settings beside it."""

import streamlit as st

from cardgames.app import shell

app = st.App(shell.main, lifespan=shell.lifespan, middleware=shell.MIDDLEWARE)
