"""The app, for `streamlit run app.py`. `cardgames app` starts the same one."""

from cardgames.app.shell import main

main()
