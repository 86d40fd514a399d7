// Streamlit follows the address whenever the history moves.
export default function ({ data }) {
  history.pushState(null, "", data);
  dispatchEvent(new PopStateEvent("popstate"));
}
