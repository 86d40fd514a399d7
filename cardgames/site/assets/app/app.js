// The page's side of the site's host: the bar, the address, and one screen at a time. Python is in worker.js.
const ROOT = new URL("..", import.meta.url);
const FORGETS = "This browser is not keeping your classes. Before you leave, open “Kept in this browser” and save to a file.";
const find = (selector) => document.querySelector(selector);
const links = [...document.querySelectorAll("[data-page]")];
const projector = find("#projector input");
const dark = matchMedia("(prefers-color-scheme: dark)");
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const scripts = {};
let visit; // { path, page }, until the address or the projector's switch changes
const waiting = []; // Python gets one request at a time.
let underWay;
let keeping; // for use offline, from the first screen on

// The bar's links say where each page is. A path is such as "/step?seed=7".
function urlOf(path) {
  const { pathname, search } = new URL(path, ROOT);
  return new URL(search, links.find((link) => `/${link.dataset.page}` === pathname).href);
}

const withSwitch = (query) => [query, projector.checked && "projector=1"].filter(Boolean).join("&");
const withoutSwitch = ({ search }) => search.slice(1).split("&").filter((part) => !part.startsWith("projector=")).join("&");
const say = (text) => Object.assign(find("#problem"), { textContent: text, hidden: !text });

function go(path) {
  const url = urlOf(path);
  url.search = withSwitch(withoutSwitch(url));
  if (url.href !== location.href) History.prototype.pushState.call(history, null, "", url); // Always a new entry.
  show();
}

function show() {
  const path = location.pathname.slice(ROOT.pathname.length).split("/")[0].replace("index.html", "");
  projector.checked ||= ["1", "true"].includes(new URLSearchParams(location.search).get("projector"));
  markInTheBar(path);
  find("#classes").hidden = path !== "class";
  if (path !== visit?.path) find("#screen").replaceChildren();
  visit = { path, page: path === visit?.path ? visit.page : null, opening: true };
  ask(visit, { query: withoutSwitch(location) });
}

// The bar marks the entry that a page belongs under, and offers that entry's other pages.
function markInTheBar(path) {
  const linkTo = (page) => links.find((link) => link.dataset.page === page);
  const entry = linkTo(path).parentElement.dataset.under ?? path;
  for (const link of links) link.removeAttribute("aria-current");
  linkTo(entry).setAttribute("aria-current", "true");
  linkTo(path).setAttribute("aria-current", "page");
  for (const row of document.querySelectorAll("[data-under]")) row.hidden = row.dataset.under !== entry;
  document.title = `${linkTo(path).dataset.title} · cardgames`;
}

function ask(from, request) {
  if (waiting.at(-1)?.from === from) waiting.pop(); // A batch repeats whatever has not been answered.
  waiting.push({ from, request: { path: from.path, projector: projector.checked, ...request } });
  next();
}

function next() {
  if (underWay || !waiting.length) return;
  underWay = waiting.shift();
  worker.postMessage(underWay.request);
}

async function mount(script) {
  const { Page } = await import((scripts[script] ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }))));
  const element = document.createElement("div");
  const transmit = (batch) => visit.page === page && !visit.opening && ask(visit, { batch });
  const page = new Page(element.attachShadow({ mode: "open" }), { go, transmit, scrollToTop: () => scrollTo(0, 0) });
  return Object.assign(page, { element });
}

async function receive(from, { update, query, error, forgets }) {
  if (from !== visit) return;
  from.opening = false;
  say(error ? `Something went wrong. Reload the page to carry on. (${error})` : forgets ? FORGETS : "");
  if (error) return void (document.body.dataset.state = "ready");
  const page = from.page ?? (await mount(update.script));
  if (from !== visit) return;
  if (!from.page) find("#screen").replaceChildren((from.page = page).element), scrollTo(0, 0);
  if ("html" in update) {
    document.body.dataset.state = "ready";
    keeping ??= keepForOffline();
  }
  if (query !== null) writeAddress(query);
  page.receive({ ...update, dark: dark.matches });
  // Screens link as if every page stood in one folder.
  for (const link of page.root.querySelectorAll('a[href^="./"]')) link.href = urlOf(link.getAttribute("href").slice(1));
  for (const box of page.root.querySelectorAll("input[data-path]")) box.value = urlOf(box.dataset.path);
}

// The table's script keeps a whole game to one entry of the history.
function writeAddress(query) {
  const url = Object.assign(new URL(location), { search: withSwitch(query) });
  if (url.href === location.href) return;
  try {
    history[history.pushState.quiet && ["", "step"].includes(visit.path) ? "pushState" : "replaceState"](null, "", url);
  } catch {} // Safari refuses very many changes in a row. The next one puts the address right.
}

async function keepForOffline() {
  navigator.storage?.persist?.(); // Asks the browser to keep the app and the classes when it runs short of room.
  for (const script of ["../offline-front.js", "offline.js"]) {
    await navigator.serviceWorker?.register(new URL(script, ROOT), { updateViaCache: "none" }).catch(console.warn);
  }
}

// This page may be from the stored release. When a newer one is whole, it starts again, unless it is in use by then.
function followReleases() {
  const cameBy = location.href;
  let inUse = false;
  for (const kind of ["pointerdown", "keydown", "drop"]) addEventListener(kind, () => (inUse = true), true);
  navigator.serviceWorker.onmessage = ({ data: { release } }) => {
    if (inUse || import.meta.url.includes(release)) return;
    history.replaceState(null, "", cameBy);
    location.reload();
  };
}

worker.onmessage = async ({ data }) => {
  if ("progress" in data) return void (find("progress").value = data.progress);
  if (data.failed) return worker.onerror();
  try {
    await receive(underWay.from, data);
  } finally {
    underWay = null;
    next();
  }
};
worker.onerror = () => (document.body.dataset.state = "failed");

for (const link of document.querySelectorAll("a[href]")) link.href = link.href; // The address is going to change.
for (const link of links) {
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(`/${link.dataset.page}`);
  };
}
projector.onchange = () => {
  history.replaceState(null, "", Object.assign(new URL(location), { search: withSwitch(withoutSwitch(location)) }));
  show();
};
dark.onchange = () => visit.page?.root.classList.toggle("dark", dark.matches);
find("#classes button").onclick = () => ((find("#classes").open = false), visit.page?.send("save-classes"));
find("#classes input").onchange = (event) => ((find("#classes").open = false), visit.page?.change(event));
addEventListener("popstate", show);
if (navigator.serviceWorker) followReleases();
show();
