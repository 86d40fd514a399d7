// Clicks, pickers, focus and motion for a card table on a screen's stage. It extends screen.js.

const SLIDE = 320; // milliseconds
const WAIT = 1000; // For this many milliseconds, a button with data-wait takes no click.

const box = (element) => element.getBoundingClientRect();
const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const parsed = (html = "") => Object.assign(document.createElement("template"), { innerHTML: html }).content;

Page = class extends Page {
  motions = [];
  movedAt = -Infinity;
  opener = null; // the data of the button whose picker is open

  get stage() {
    return this.root.querySelector(".cg-stage");
  }

  // Until a click is answered the table on show is out of date, so it takes no other.
  play(action) {
    if (!this.outbox.length) this.send(action, {}, { version: this.stage.dataset.version });
  }

  draw(update, answered) {
    const [old, { html, say }] = [this.stage, this.shown];
    if (!old) return this.drawFirst(update, answered);
    if (update.html === html && !answered.length) return super.draw(update, answered);
    // A redraw that no click caused leaves an unchanged table as it is, with its open picker and its motion.
    const [felt, feltIn] = [old.querySelector(".cg-table"), (text) => parsed(text).querySelector(".cg-table")];
    if (felt && !answered.length && feltIn(update.html)?.isEqualNode(feltIn(html))) {
      felt.frozen = true;
      super.draw(update, answered);
      felt.frozen = false;
      return;
    }
    const { activeElement } = old.getRootNode();
    const focused = old.contains(activeElement) && { ...activeElement.dataset };
    const wasOpen = old.querySelector(".cg-opened");
    const [reading, origin] = [wasOpen?.contains(activeElement), { element: activeElement, data: { ...activeElement?.dataset } }];
    // Moves that come faster than a card slides would only smear, and slow the next click down.
    const moved = !say || update.say !== say;
    const slides = moved && performance.now() - this.movedAt > SLIDE && !wantsStillness();
    const before = slides && new Map(all(old, "[data-card]").map((card) => [card.dataset.card, box(card)]));
    if (moved) this.movedAt = performance.now();
    for (const motion of this.motions.splice(0)) motion.cancel();
    this.opener = null;
    super.draw(update, answered);
    const { stage } = this;
    if (!stage) return;
    all(stage, "[data-wait]").forEach(wait);
    const working = stage.querySelector(".cg-opened");
    if (working && !wasOpen) {
      if (!origin.data.action?.startsWith("close")) this.origin = origin;
      working.focus({ preventScroll: true });
      working.scrollIntoView({ block: "nearest" });
    } else if (working && reading) (sameAs(working, focused) ?? working).focus({ preventScroll: true });
    else if (reading) this.backToOrigin();
    else if (focused) refocus(stage, focused);
    if (slides) this.motions = animate(stage, before);
  }

  // Whoever dealt by keyboard can play on by keyboard.
  drawFirst(update, answered) {
    const byKeyboard = this.root.querySelector(":focus-visible");
    super.draw(update, answered);
    if (byKeyboard && this.stage) refocus(this.stage, {});
  }

  // When a working closes, the focus returns to the chance that opened it. In a notebook, that may be in another widget.
  backToOrigin() {
    const { element, data = {} } = this.origin ?? {};
    if (data.action && element.isConnected && element.dataset.action === data.action) return element.focus();
    const twin = sameAs(this.stage.querySelector(".cg-side") ?? this.stage, data);
    if (twin) return twin.focus();
    refocus(this.stage, {});
    this.stage.querySelector(":focus")?.scrollIntoView({ block: "nearest" });
  }

  click(event) {
    const button = event.target.closest(".cg-stage button");
    if (!button) return super.click(event);
    if (button.hasAttribute("aria-disabled")) return wait(button);
    const { move, next, action, open, why, slow } = button.dataset;
    // The second half of a double click may land on a button that the first half brought up.
    if (move) event.detail > 1 || this.play(`move:${move}`);
    else if (next !== undefined) event.detail === 2 || this.play("next");
    else if ("queued" in button.dataset) this.send(action); // Every tap counts, however quick.
    else if (action) {
      if (event.detail > 1 && button.matches("[data-once], .cg-why")) return;
      if (button.matches(".cg-why")) button.focus({ preventScroll: true }); // Safari does not.
      // While the bots move by themselves, these mean the same on the next table as on this one.
      if (button.matches('[data-anytime], [data-action^="why:"]')) this.send(action);
      else this.play(action);
      if (slow) button.textContent = slow;
    } else if (open) this.openPicker(open, button);
    else if (why) this.refuse(why);
    else if ("close" in button.dataset) this.closePicker();
    else if ("place" in button.dataset) rearrange(this.stage, button);
    else if ("arranged" in button.dataset) this.play(`move:fan ${all(this.stage, "[data-place]").map((card) => card.dataset.card).join(" ")}`);
  }

  keydown(event) {
    super.keydown(event);
    if (event.key === "Escape" && !event.repeat) this.escape();
  }

  escape() {
    if (this.opener) this.closePicker();
    else if (this.stage?.querySelector('[data-action="close"]')) this.send("close");
  }

  openPicker(name, opener) {
    const { stage } = this;
    const picker = all(stage, "template").find((template) => template.dataset.picker === name);
    this.opener ??= { ...opener.dataset };
    for (const card of all(stage, ".cg-fan [aria-pressed]")) card.removeAttribute("aria-pressed");
    if (opener.dataset.card) opener.setAttribute("aria-pressed", "true");
    stage.querySelector(".cg-offer").replaceChildren(picker.content.cloneNode(true));
    if (name === "arrange") {
      for (const place of all(stage, ".cg-near [data-card]")) {
        const button = Object.assign(document.createElement("button"), { innerHTML: place.innerHTML });
        Object.assign(button.dataset, { card: place.dataset.card, place: "" });
        button.style.cssText = place.style.cssText;
        place.replaceWith(button);
      }
    }
    (stage.querySelector("[data-place]") ?? stage.querySelector(".cg-offer button")).focus();
  }

  closePicker() {
    const { opener } = this;
    if (!opener) return;
    this.opener = null;
    patch(this.root, this.shown.html);
    refocus(this.stage, opener);
  }

  refuse(why) {
    this.closePicker();
    const prompt = this.stage.querySelector(".cg-prompt");
    prompt.textContent = this.voice.textContent = why;
    prompt.classList.add("cg-refusal");
  }
};

// A button that shows a hand, or clears the table, comes up just where a finger or a key is still tapping.
function wait(button) {
  clearTimeout(button.waiting);
  button.setAttribute("aria-disabled", "true");
  button.waiting = setTimeout(() => button.removeAttribute("aria-disabled"), WAIT);
}

function rearrange(stage, target) {
  const held = stage.querySelector('[data-place][aria-pressed="true"]');
  if (!held) return target.setAttribute("aria-pressed", "true");
  const places = all(stage, "[data-place]");
  const leans = places.map((place) => place.style.cssText);
  held.removeAttribute("aria-pressed");
  if (held !== target) target[places.indexOf(held) < places.indexOf(target) ? "after" : "before"](held);
  all(stage, "[data-place]").forEach((place, index) => (place.style.cssText = leans[index]));
  held.focus();
}

// The control that is known by its `old` data, if it is still there.
function sameAs(within, old) {
  const keys = ["key", "action", "open"].filter((key) => old[key]);
  return keys.map((key) => within.querySelector(`[data-${key}="${CSS.escape(old[key])}"]:not(:disabled)`)).find(Boolean);
}

// Focus stays where it was. After a move, it goes to whatever plays on, or waits at the clock.
function refocus(stage, old) {
  const choices = ["[data-next]", "[data-queued]", ".cg-offer .cg-main", ".cg-fan :is([data-move], [data-open])", "[data-move]", ".cg-clock", "button:enabled"];
  (sameAs(stage, old) ?? choices.map((selector) => stage.querySelector(selector)).find(Boolean))?.focus({ preventScroll: true });
}

// A card slides from where it was, or from the seat or stock that it came from.
function animate(stage, before) {
  const slides = all(stage, "[data-card], [data-from]").map((card) => {
    const source = stage.querySelector(`[data-at="${card.dataset.from}"]`);
    const was = before.get(card.dataset.card);
    const [from, to] = [was ?? (source && box(source)), box(card)];
    const middle = was ? 0 : 0.5;
    return from && [card, from.x - to.x + middle * (from.width - to.width), from.y - to.y + middle * (from.height - to.height)];
  });
  const motions = [];
  for (const [card, x, y] of slides.filter(Boolean)) {
    if (Math.hypot(x, y) < 2) continue;
    // Only the picture moves: its button stays in place, ready for the next click.
    const pictures = card.matches("button") ? [...card.children] : [card];
    for (const picture of pictures) {
      const motion = picture.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { duration: SLIDE, easing: "ease-out" });
      picture.toggleAttribute("data-sliding", true);
      motion.onfinish = () => picture.removeAttribute("data-sliding");
      motions.push(motion);
    }
  }
  return motions;
}
