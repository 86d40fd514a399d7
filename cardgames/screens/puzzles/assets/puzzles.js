// The browser's side of page.py. Each guess is kept under a key of its own, so no tab can overwrite another's.

const KEPT = "cardgames puzzle ";
const FORMAT = 1; // as in guesses.py
const FORGETS = "This browser is not keeping your guesses, so the streak ends with this tab.";

Page = class extends Page {
  constructor(parent, host) {
    super(parent, host);
    // A tap on the slider's knob changes nothing, and yet it is a guess of 50%.
    this.root.addEventListener("pointerdown", (event) => event.target.type === "range" && this.input(event));
  }

  sender() {
    return { ...super.sender(), today: today(), guesses: kept() };
  }

  draw(update, answered) {
    const before = this.root.querySelector("[data-focus]");
    const wasShown = this.root.querySelector("article")?.id;
    super.draw(update, answered);
    for (const [name, guess] of Object.entries(update.data.keep ?? {})) this.keep(name, guess);
    this.showGuess();
    const now = this.root.querySelector("[data-focus]");
    if (!before || now === before) return;
    now.focus({ preventScroll: true });
    if (this.root.querySelector("article").id === wasShown) now.nextElementSibling?.scrollIntoView({ block: "nearest" });
    else this.host.scrollToTop?.();
  }

  // The first guess stands. Only its truth is added later.
  keep(name, guess) {
    try {
      const first = read(KEPT + name);
      if (!first || (first.guess === guess.guess && first.truth === null)) localStorage.setItem(KEPT + name, JSON.stringify(guess));
    } catch {
      this.warn(FORGETS);
    }
  }

  input(event) {
    super.input(event);
    this.showGuess();
  }

  showGuess() {
    const slider = this.root.querySelector("[type=range]");
    if (slider?.edited) slider.previousElementSibling.textContent = `${slider.value}%`;
  }

  // It is kept before it is sent, so that a reload cannot lose it. A stray tap with no guess costs nothing.
  submitted(form) {
    const box = form.querySelector("[type=range], :checked");
    if (box?.type === "range" && !box.edited) return this.nudge(box);
    const guess = box?.type === "range" ? box.valueAsNumber : box?.value;
    if (box) this.keep(form.closest("[data-puzzle]").dataset.puzzle, { format: FORMAT, guess, on: today(), truth: null });
    super.submitted(form);
  }

  nudge(slider) {
    slider.focus();
    slider.previousElementSibling.animate({ color: ["#d92d3a", "currentColor"] }, 1500);
  }

  keydown(event) {
    if (event.key !== "Enter" || event.target.type !== "range") return;
    event.preventDefault();
    this.input(event);
    event.target.form.requestSubmit();
  }
};

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

// Some school browsers keep no storage.
function kept() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEPT));
    return Object.fromEntries(keys.map((key) => [key.slice(KEPT.length), read(key)]));
  } catch {
    return {};
  }
}
