// What Play and Step through add to table.js: keys, clocks, the timeline, the menu, and a fit to the screen.

const KEYS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back", Home: "first", End: "last" };
const OPEN_MENU = ".cg-more[open]";
const YES = '[data-action="agree"]';
const OWN_KEYS = "textarea, select, input:not([type=checkbox], [type=file]), [role=slider], [role=listbox]";

Page = class extends Page {
  presses = []; // A quick presenter loses none.

  constructor(...given) {
    super(...given);
    const refit = () => (this.root.isConnected ? this.fit() : removeEventListener("resize", refit));
    addEventListener("resize", refit);
    this.root.addEventListener("toggle", ({ target }) => target.edited && this.fit(), true);
    this.root.addEventListener("toggle", ({ target }) => target.matches(OPEN_MENU) && target.lastChild.scrollIntoView({ block: "nearest" }), true);
  }

  draw(update, answered) {
    const find = (selector) => this.root.querySelector(selector);
    const [scrolled, reviewed, imagined] = [find(".cg-panels")?.scrollTop, find(".cg-review"), find(".cg-imagined")];
    const [asked, introduced] = [find(YES), find(".cg-opponents.cg-asked")];
    const opened = update.data.opened !== this.shown.data?.opened;
    super.draw(update, answered);
    this.runClock();
    quietHistory();
    if (!find(".cg-board")) return;
    // A game is dealt or opened at the foot of a long page, and its table is at the top.
    if (opened) this.host.scrollToTop();
    this.fit();
    const panels = find(".cg-panels");
    if (!panels.querySelector(".cg-asked:not(.cg-review), .cg-opened")) panels.scrollTop = scrolled;
    if (!reviewed) find(".cg-review")?.scrollIntoView({ block: "nearest" });
    if (!introduced && answered.length) find(".cg-opponents.cg-asked")?.scrollIntoView({ block: "nearest" });
    if (!imagined && find(".cg-imagined")) find(".cg-table").scrollIntoView({ block: "nearest" });
    const yes = find(YES);
    if (yes && (answered.length || !asked)) this.showConsent(yes);
    if (this.presses.length && !this.outbox.length) this.step(this.presses.shift());
  }

  // Where the board is one screen high, large hands and long reasons get smaller until they fit.
  fit() {
    const [board, table, panels] = [".cg-board", ".cg-table", ".cg-panels"].map((kind) => this.root.querySelector(kind));
    if (!board) return;
    // Sizes last from move to move: nothing jumps, and the browser need not set all the type again.
    panels.style.setProperty("--panels", this.panelSize ?? 1);
    const room = [this.shown.data.opened, board.className, table.offsetWidth, table.offsetHeight].join();
    const spare = box(board).bottom - box(panels).bottom;
    if (room !== this.room) this.root.style.removeProperty("--felt");
    if (room !== this.room || spare > table.offsetHeight / 6) panels.style.setProperty("--panels", 1);
    this.room = room;
    shrink(table, this.root.style, "--felt", 0.55);
    if (panels.querySelector(".cg-review")) return panels.style.setProperty("--panels", 1); // A long one scrolls.
    // A fold stays open unless that makes the type much smaller.
    if (fitting(panels, panels.style, "--panels") < 0.87) for (const fold of all(panels, ".cg-fold[open]")) fold.open = Boolean(fold.edited);
    this.panelSize = shrink(panels, panels.style, "--panels", board.matches(".cg-projector") ? 0.55 : 0.7);
  }

  // On a phone, the control that raised the question may be far below the felt.
  showConsent(yes) {
    yes.closest(".cg-tray").scrollIntoView({ block: "nearest" });
    yes.previousElementSibling.focus({ preventScroll: true });
  }

  // On a phone the question is below the screen, and the table should be seen first.
  click(event) {
    if (!event.target.closest(".cg-more :is(summary, label)")) this.closeMenu(event.target.closest(".cg-more button"));
    if (!event.target.closest(".cg-to-question")) return super.click(event);
    this.root.querySelector(".cg-question").scrollIntoView({ block: "nearest" });
    this.root.querySelector("[data-queued]").focus({ preventScroll: true });
  }

  // The focus must not stay on what is hidden, and More tells of a choice that takes a while.
  closeMenu(chosen) {
    const menu = this.root.querySelector(OPEN_MENU);
    if (!menu) return;
    if (chosen || menu.matches(":focus-within")) menu.firstChild.focus({ preventScroll: true });
    if (chosen?.dataset.slow) menu.firstChild.textContent = chosen.dataset.slow;
    menu.open = false;
  }

  escape() {
    if (this.root.querySelector(OPEN_MENU)) this.closeMenu();
    else super.escape();
  }

  // A step or a seat means the same on any table, so it is sent even while one is on its way.
  change(event) {
    const { target } = event;
    if (target.type === "file") this.closeMenu();
    if (target.dataset.key) this.send(`${target.dataset.key}:${target.value}`, {}, { boxes: [[target, target.value]] });
    else super.change(event);
  }

  pageKey(event, target) {
    if (event.altKey || event.ctrlKey || event.metaKey || !this.root.querySelector(".cg-board")) return;
    if (target.matches(OWN_KEYS) && !this.stage.contains(target)) return; // The board's own menus keep only ↑ and ↓.
    if (event.key === "Escape" && !event.repeat && !this.root.contains(target)) this.escape();
    const [way, shortcut] = [KEYS[event.key], all(this.stage, "[data-shortcut]").find(({ dataset }) => dataset.shortcut === event.key)];
    if (way || shortcut) event.preventDefault();
    if (!way) return shortcut?.click();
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
    this.alarm = setTimeout(() => this.ring(clock), whole - gone);
    if (!clock.matches(".cg-timer")) return;
    const easing = wantsStillness() ? `steps(${whole / 1000})` : "linear";
    this.countdown = clock.animate({ scale: ["1 1", "0 1"] }, { duration: whole, delay: -gone, easing, fill: "forwards" });
  }

  // The bots wait for somebody who is choosing from a picker or the menu, or is in another tab. A timer waits for nobody.
  ring(clock) {
    if (!this.root.isConnected) return;
    const busy = this.opener || this.root.querySelector(OPEN_MENU) || document.hidden;
    if (busy && !clock.matches(".cg-timer")) this.alarm = setTimeout(() => this.ring(clock), WAIT);
    else this.play(clock.dataset.then);
  }
};

// A CSS variable scales an element's type. This is about the value at which the element holds its content.
function fitting(element, style, name) {
  return Number(style.getPropertyValue(name) || 1) * (element.clientHeight / element.scrollHeight) ** 0.75;
}

// Lowers that variable until it does, and gives its value.
function shrink(element, style, name, least) {
  let share = Number(style.getPropertyValue(name) || 1);
  while (element.scrollHeight > element.clientHeight && share > least) {
    share = Math.max(least, Math.min(0.97 * share, fitting(element, style, name)));
    style.setProperty(name, share);
  }
  return share;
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
