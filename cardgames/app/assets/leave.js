// Streamlit follows the address whenever the history moves.
export default function ({ data }) {
  if (new URL(data, location).href === location.href) return;
  History.prototype.pushState.call(history, null, "", data); // Always a new entry, whatever board.js would do.
  dispatchEvent(new PopStateEvent("popstate"));
}
