// The app's side of the table: keys, clocks, the timeline and the address. It follows table.js in one module.

const KEYS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back", Home: "first", End: "last" };

const CHART = /<table class="cg-her".*?<\/table>/s;

export default function ({ parentElement, data, setTriggerValue }) {
  const stage = fillChart(parentElement.querySelector(".cg-stage"), data) ?? show(parentElement, data, setTriggerValue);
  // After a jump, the table comes first and the chart's earlier points follow. A click goes before them.
  const more = () => !busy(stage) && setTriggerValue("more", true);
  clearInterval(stage.asking);
  if (stage.querySelector(".cg-her[aria-busy]")) {
    stage.asking = setInterval(() => (stage.isConnected ? more() : clearInterval(stage.asking)), PATIENCE);
    requestAnimationFrame(() => setTimeout(more));
  }
}

// When only the chart has grown, an open picker, a dragged slider and a pending click are left alone.
function fillChart(stage, table) {
  const chart = stage?.querySelector(".cg-her[aria-busy]");
  if (!chart || stage.table.step !== table.step || stage.table.html.replace(CHART, "") !== table.html.replace(CHART, "")) return;
  stage.table = table;
  chart.outerHTML = table.html.match(CHART)[0];
  return stage;
}

function show(parentElement, data, setTriggerValue) {
  const [scrolled, reviewed] = [parentElement.querySelector(".cg-panels")?.scrollTop, parentElement.querySelector(".cg-review")];
  const stage = draw(parentElement, data, (click) => setTriggerValue("click", click));
  // A game is dealt or opened at the foot of a long page, and its table is at the top.
  if (stage.visit !== data.visit) document.querySelector(".st-key-top")?.scrollIntoView({ block: "end" });
  stage.visit = data.visit;
  const panels = stage.querySelector(".cg-panels");
  if (panels && !panels.querySelector(".cg-asked:not(.cg-review)")) panels.scrollTop = scrolled;
  if (!reviewed) stage.querySelector(".cg-review h2")?.scrollIntoView({ block: "nearest" });
  if (stage.querySelector(".cg-projector")) {
    const [felt, side, tools] = [".cg-felt", ".cg-side", ".cg-tools"].map((part) => stage.querySelector(part));
    shrink(felt, () => box(tools).bottom > box(side).bottom + 1);
    shrink(panels, () => panels.scrollHeight > panels.clientHeight);
  }
  stage.onchange = ({ target }) => {
    const choice = { action: `${target.dataset.key}:${target.value}` };
    if (busy(stage)) stage.chosen = choice; // It is sent once the table has caught up.
    else stage.send(choice);
  };
  if (stage.querySelector(".cg-board")) {
    quietHistory();
    try {
      sessionStorage.setItem(`cardgames ${location.pathname}`, location.search.slice(1));
    } catch {} // Some school browsers keep no storage.
  }
  runClock(stage);
  document.onkeydown = (event) => void (stage.isConnected && press(stage, event)); // False would swallow the key.
  if (stage.chosen && !busy(stage)) {
    stage.send(stage.chosen);
    stage.chosen = null;
  }
  if (stage.queued?.length && !busy(stage)) step(stage, stage.queued.shift());
  return stage;
}

// Nobody scrolls at a projector, so large hands and long reasons get smaller until they fit.
function shrink(element, tooLarge) {
  const size = parseFloat(getComputedStyle(element).fontSize);
  for (let share = 0.95; share > 0.55 && tooLarge(); share -= 0.05) element.style.fontSize = `${size * share}px`;
}

function press(stage, event) {
  const target = event.composedPath()[0];
  const way = KEYS[event.key];
  const ownKeys = "textarea, select, input:not([type=checkbox]), [role=slider], [role=listbox]";
  if (!way || event.altKey || event.ctrlKey || event.metaKey || !stage.querySelector(".cg-board")) return;
  if (target.matches(ownKeys) && !stage.contains(target)) return; // The board's own menus keep only ↑ and ↓.
  event.preventDefault();
  if (target.matches(".cg-fan button") && event.key.startsWith("Arrow")) {
    (way === "next" ? target.nextElementSibling : target.previousElementSibling)?.focus();
  } else if (!busy(stage)) step(stage, way);
  else if (!event.repeat) (stage.queued ??= []).push(way); // A quick presenter loses no press.
}

function step(stage, way) {
  const button = stage.querySelector(way === "next" ? "[data-next]" : `[data-action="${way}"]:enabled`);
  button?.click();
  if (!busy(stage)) stage.queued = []; // Nothing was sent, so the way ends here.
}

// An element with data-after sends its action after that many milliseconds, however often it is redrawn.
function runClock(stage) {
  clearTimeout(stage.timeout);
  const clock = stage.querySelector("[data-after]");
  if (stage.clock !== clock?.dataset.clock) Object.assign(stage, { clock: clock?.dataset.clock, since: performance.now() });
  stage.countdown?.cancel();
  if (!clock) return;
  const [whole, gone] = [Number(clock.dataset.after), performance.now() - stage.since];
  stage.countdown = clock.animate({ scale: ["1 1", "0 1"] }, { duration: whole, delay: -gone, fill: "forwards" });
  const ring = () => {
    if (!stage.isConnected) return;
    stage.send({ action: clock.dataset.then });
    stage.timeout = setTimeout(ring, PATIENCE); // The connection may be down.
  };
  stage.timeout = setTimeout(ring, whole - gone);
}

// Streamlit adds a history entry whenever the address changes. A game should be one entry, not one a move.
function quietHistory() {
  if (history.pushState.quiet) return;
  const push = history.pushState.bind(history);
  const deal = ({ pathname, search }) => [pathname, ...["game", "seed"].map((key) => new URLSearchParams(search).get(key))].join();
  history.pushState = (state, title, url) => {
    try {
      const next = new URL(url, location);
      const filledIn = next.pathname === location.pathname && !location.search.includes("game=");
      filledIn || deal(next) === deal(location) ? history.replaceState(state, title, url) : push(state, title, url);
    } catch {} // Safari refuses very many changes in a row. The next one puts the address right.
  };
  history.pushState.quiet = true;
}
