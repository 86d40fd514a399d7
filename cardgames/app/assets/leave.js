// Streamlit follows the address whenever the history moves.
export default function ({ data }) {
  if (new URL(data, location).href === location.href) return;
  history.pushState(null, "", data);
  dispatchEvent(new PopStateEvent("popstate"));
}
