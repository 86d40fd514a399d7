"""The script that `cardgames app` hands to Streamlit, which reads the settings beside it."""

from cardgames.app.shell import main

main()
