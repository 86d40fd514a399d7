"""What each page shows, and what a click on it does. No Streamlit."""
