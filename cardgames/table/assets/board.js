// What Play and Step through add to table.js: keys, clocks, the timeline, and a fit to the projector.

const KEYS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back", Home: "first", End: "last" };
const OWN_KEYS = "textarea, select, input:not([type=checkbox], [type=file]), [role=slider], [role=listbox]";

Page = class extends Page {
  presses = []; // A quick presenter loses none.

  draw(update, answered) {
    const find = (selector) => this.root.querySelector(selector);
    const [scrolled, reviewed] = [find(".cg-panels")?.scrollTop, find(".cg-review")];
    const opened = update.data.opened !== this.shown.data?.opened;
    super.draw(update, answered);
    this.runClock();
    if (!find(".cg-board")) return;
    // A game is dealt or opened at the foot of a long page, and its table is at the top.
    if (opened) this.host.scrollToTop();
    quietHistory();
    try {
      sessionStorage.setItem(`cardgames ${location.pathname}`, location.search.slice(1));
    } catch {} // Some school browsers keep no storage.
    const panels = find(".cg-panels");
    if (panels && !panels.querySelector(".cg-asked:not(.cg-review)")) panels.scrollTop = scrolled;
    if (!reviewed) find(".cg-review h2")?.scrollIntoView({ block: "nearest" });
    if (find(".cg-projector")) {
      shrink(find(".cg-felt"), () => box(find(".cg-tools")).bottom > box(find(".cg-side")).bottom + 1);
      shrink(panels, () => panels.scrollHeight > panels.clientHeight);
    }
    if (this.presses.length && !this.outbox.length) this.step(this.presses.shift());
  }

  // A bad link that is pasted over a game starts a new session, which asks for the game before it.
  sender() {
    try {
      return { remembered: sessionStorage.getItem(`cardgames ${location.pathname}`) };
    } catch {
      return {};
    }
  }

  // A step or a seat means the same on any table, so it is sent even while one is on its way.
  change(event) {
    const { target } = event;
    if (target.dataset.key) this.send(`${target.dataset.key}:${target.value}`, {}, { boxes: [[target, target.value]] });
    else super.change(event);
  }

  pageKey(event, target) {
    const way = KEYS[event.key];
    if (!way || event.altKey || event.ctrlKey || event.metaKey || !this.root.querySelector(".cg-board")) return;
    if (target.matches(OWN_KEYS) && !this.stage.contains(target)) return; // The board's own menus keep only ↑ and ↓.
    event.preventDefault();
    if (target.matches(".cg-fan button") && event.key.startsWith("Arrow")) {
      (way === "next" ? target.nextElementSibling : target.previousElementSibling)?.focus();
    } else if (!this.outbox.length) this.step(way);
    else if (!event.repeat) this.presses.push(way);
  }

  step(way) {
    this.stage.querySelector(way === "next" ? "[data-next]" : `[data-action="${way}"]:enabled`)?.click();
    if (!this.outbox.length) this.presses = []; // Nothing was sent, so the way ends here.
  }

  // An element with data-after sends its action after that many milliseconds, however often it is redrawn.
  runClock() {
    clearTimeout(this.alarm);
    this.countdown?.cancel();
    const clock = this.root.querySelector("[data-after]");
    if (this.clock !== clock?.dataset.clock) Object.assign(this, { clock: clock?.dataset.clock, since: performance.now() });
    if (!clock) return;
    const [whole, gone] = [Number(clock.dataset.after), performance.now() - this.since];
    this.countdown = clock.animate({ scale: ["1 1", "0 1"] }, { duration: whole, delay: -gone, fill: "forwards" });
    this.alarm = setTimeout(() => this.play(clock.dataset.then), whole - gone);
  }
};

// Nobody scrolls at a projector, so large hands and long reasons get smaller until they fit.
function shrink(element, tooLarge) {
  const size = parseFloat(getComputedStyle(element).fontSize);
  for (let share = 0.95; share > 0.55 && tooLarge(); share -= 0.05) element.style.fontSize = `${size * share}px`;
}

// A host may add a history entry whenever the address changes. A game should be one entry, not one a move.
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
