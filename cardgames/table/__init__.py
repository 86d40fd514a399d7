"""Play and Step through: what a click does, whose eyes see, and links. No Streamlit, and no widgets."""
