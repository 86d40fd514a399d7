// The bar above a notebook: the way out, a menu, and a line of news. Its host and lesson view add their parts.
const PARTS = `
  <details class="lesson-menu"><summary data-action="menu">Menu</summary><div></div></details>
  <p class="lesson-note" role="status"></p>`;

export function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

export const button = (words, onclick) => element("button", { onclick }, words);

export class Bar {
  // `home` is the link or button that leads out of the notebook.
  constructor(home) {
    this.node = element("nav", { className: "lesson-bar", innerHTML: PARTS });
    this.node.setAttribute("aria-label", "Lesson");
    this.node.prepend(home);
    this.menu = this.node.querySelector(".lesson-menu");
    this.note = this.node.querySelector(".lesson-note");
    const close = ({ target }) => target.closest(".lesson-menu summary") || (this.menu.open = false);
    addEventListener("click", close, true);
    this.menu.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      this.menu.open = false;
      this.menu.firstChild.focus();
    });
  }

  // Gives a new group of entries, at the top of the menu.
  addGroup(...entries) {
    const group = element("div", {}, ...entries);
    this.menu.lastChild.prepend(group);
    return group;
  }

  say(state, ...content) {
    this.node.dataset.state = state;
    this.note.replaceChildren(...content);
  }
}
