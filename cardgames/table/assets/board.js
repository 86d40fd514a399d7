// What Play and Step through add to table.js: keys, clocks, the timeline, and a fit to the projector.

const KEYS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back", Home: "first", End: "last" };
const OWN_KEYS = "textarea, select, input:not([type=checkbox], [type=file]), [role=slider], [role=listbox]";

Page = class extends Page {
  presses = []; // A quick presenter loses none.

  draw(update, answered) {
    const find = (selector) => this.root.querySelector(selector);
    const [scrolled, reviewed] = [find(".cg-panels")?.scrollTop, find(".cg-review")];
    const opened = !find(".cg-board") || answered.some(({ message, refused }) => message.fields.file && refused === undefined);
    super.draw(update, answered);
    this.runClock();
    if (!find(".cg-board")) return;
    // A game is dealt or opened at the foot of a long page, and its table is at the top.
    if (opened) this.host.scrollToTop();
    const panels = find(".cg-panels");
    if (panels && !panels.querySelector(".cg-asked:not(.cg-review)")) panels.scrollTop = scrolled;
    if (!reviewed) find(".cg-review h2")?.scrollIntoView({ block: "nearest" });
    if (find(".cg-projector")) {
      shrink(find(".cg-felt"), () => box(find(".cg-tools")).bottom > box(find(".cg-side")).bottom + 1);
      shrink(panels, () => panels.scrollHeight > panels.clientHeight);
    }
    if (this.presses.length && !this.outbox.length) this.step(this.presses.shift());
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
