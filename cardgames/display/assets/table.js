// Clicks, focus and motion for the table that table.py renders. It follows patch.js in one module.
// `send` gets {move, step} for a move, and {action, step} for Next ("next") or any button with data-action.

const PATIENCE = 3000; // After this many milliseconds without an answer, a click may be sent again.
const WAIT = 1000; // For this many milliseconds, a button with data-wait takes no click.

export function draw(root, table, send) {
  const stage = root.querySelector(".cg-stage") ?? setUp(root);
  stage.send = (message) => {
    if (busy(stage)) return;
    stage.busyUntil = performance.now() + PATIENCE;
    send({ ...message, step: table.step });
  };
  if (stage.table?.html === table.html && stage.table.step === table.step) return stage;
  const focused = stage.contains(stage.getRootNode().activeElement) && { ...stage.getRootNode().activeElement.dataset };
  const before = new Map(all(stage, "[data-card]").map((card) => [card.dataset.card, box(card)]));
  const redrawn = Boolean(stage.table);
  const moved = redrawn && stage.table.say !== table.say;
  Object.assign(stage, { table, busyUntil: 0, closed: null });
  for (const motion of stage.motions.splice(0)) motion.cancel();
  patch(stage, table.html);
  if (redrawn) all(stage, "[data-wait]").forEach(wait);
  if (focused) refocus(stage, focused);
  if (moved) stage.nextSibling.textContent = table.say;
  if (moved && !matchMedia("(prefers-reduced-motion: reduce)").matches) animate(stage, before);
  return stage;
}

const busy = (stage) => performance.now() < stage.busyUntil;
const all = (root, selector) => [...root.querySelectorAll(selector)];
const box = (element) => element.getBoundingClientRect();

function setUp(root) {
  const stage = Object.assign(document.createElement("div"), { className: "cg-stage", motions: [] });
  const voice = Object.assign(document.createElement("div"), { className: "cg-unseen" });
  voice.setAttribute("role", "status");
  voice.setAttribute("aria-live", "polite");
  root.append(stage, voice);
  stage.addEventListener("click", (event) => click(stage, event));
  stage.addEventListener("keydown", (event) => event.key === "Escape" && close(stage));
  return stage;
}

// A button that shows a hand, or clears the table, comes up just where a finger or a key is still tapping.
function wait(button) {
  clearTimeout(button.waiting);
  button.setAttribute("aria-disabled", "true");
  button.waiting = setTimeout(() => button.removeAttribute("aria-disabled"), WAIT);
}

function click(stage, event) {
  const button = event.target.closest("button");
  if (!button) return;
  if (button.hasAttribute("aria-disabled")) return wait(button);
  const { move, next, action, open, why } = button.dataset;
  // The second half of a double click may land on a button that the first half brought up.
  if (move) event.detail > 1 || stage.send({ move });
  else if (next !== undefined) event.detail === 2 || stage.send({ action: "next" });
  else if (action) {
    if (event.detail > 1 && "once" in button.dataset) return;
    stage.send({ action });
    if (button.dataset.slow) button.textContent = button.dataset.slow;
  }
  else if (open) openPicker(stage, open, button);
  else if (why) refuse(stage, why);
  else if ("close" in button.dataset) close(stage);
  else if ("place" in button.dataset) rearrange(stage, button);
  else if ("arranged" in button.dataset) {
    stage.send({ move: `fan ${all(stage, "[data-place]").map((card) => card.dataset.card).join(" ")}` });
  }
}

function openPicker(stage, name, opener) {
  const picker = all(stage, "template").find((template) => template.dataset.picker === name);
  stage.closed ??= { ...opener.dataset };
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

function close(stage) {
  const opener = stage.closed;
  if (!opener) return;
  stage.closed = null;
  patch(stage, stage.table.html);
  refocus(stage, opener);
}

function refuse(stage, why) {
  close(stage);
  const prompt = stage.querySelector(".cg-prompt");
  prompt.textContent = stage.nextSibling.textContent = why;
  prompt.classList.add("cg-refusal");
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

// Focus stays on a control that is still there, known by its `old` data. After a move, it goes to whatever plays on.
function refocus(stage, old) {
  const same = ["key", "action", "open"].filter((key) => old[key]).map((key) => `[data-${key}="${CSS.escape(old[key])}"]:not(:disabled)`);
  const choices = [...same, "[data-next]", ".cg-offer .cg-main", ".cg-fan :is([data-move], [data-open])", "[data-move]", "button:enabled"];
  choices.map((selector) => stage.querySelector(selector)).find(Boolean)?.focus({ preventScroll: true });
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
  for (const [card, x, y] of slides.filter(Boolean)) {
    if (Math.hypot(x, y) < 2) continue;
    // Only the picture moves: its button stays in place, ready for the next click.
    const pictures = card.matches("button") ? [...card.children] : [card];
    for (const picture of pictures) {
      const motion = picture.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { duration: 320, easing: "ease-out" });
      picture.toggleAttribute("data-sliding", true);
      motion.onfinish = () => picture.removeAttribute("data-sliding");
      stage.motions.push(motion);
    }
  }
}
