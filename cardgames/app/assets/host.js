// Streamlit sends this with every update, so it only loads the screen's script, which comes once.
export default function ({ parentElement: parent, data: update, setTriggerValue }) {
  const host = (parent.cardgames ??= { go, scrollToTop });
  host.transmit = (batch) => setTriggerValue("batch", batch);
  if (update.script) host.page ??= load(update.script).then(({ Page }) => new Page(parent, host));
  if (host.page) host.page.then((page) => page.receive(update));
  else host.transmit({}); // This asks for the script.
}

function load(script) {
  return import(((window.cardgamesScripts ??= {})[script] ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }))));
}

const scrollToTop = () => document.querySelector(".st-key-header")?.scrollIntoView({ block: "end" });

// Streamlit follows the address whenever the history moves.
function go(path) {
  const url = new URL(`.${path}`, location);
  if (new URLSearchParams(location.search).has("projector")) url.search += `${url.search && "&"}projector=1`;
  if (url.href !== location.href) History.prototype.pushState.call(history, null, "", url); // Always a new entry.
  dispatchEvent(new PopStateEvent("popstate"));
}
