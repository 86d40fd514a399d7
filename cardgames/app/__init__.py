"""The Streamlit app. Not for import."""
