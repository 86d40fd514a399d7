const PAUSE = 500; // Each sending is saved, which is slow on the site. So typing goes in batches, this many ms apart.

const element = (name, properties, ...children) => {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
};

function choicesOf({ label, choices }) {
  const name = `kit-${Math.random()}`;
  const radios = choices.map((value) => element("label", {}, element("input", { type: "radio", name, value }), value));
  const group = element("div", { className: "kit-choices" }, ...radios);
  group.setAttribute("role", "radiogroup");
  group.setAttribute("aria-label", label);
  return group;
}

function textBoxOf({ label, placeholder, rows }) {
  const box = rows > 1 ? element("textarea", { placeholder, rows }) : element("input", { type: "text", placeholder });
  return element("label", { className: "kit-text" }, element("b", {}, label), box);
}

function filePickerOf({ label, fileLimit }, model) {
  const box = element("input", { type: "file" });
  box.addEventListener("change", () => {
    if (!box.files.length) return;
    const reader = new FileReader();
    reader.onloadend = () => model.send({ file: reader.result?.split(",")[1] ?? "" });
    reader.readAsDataURL(box.files[0].slice(0, fileLimit + 1));
    box.value = ""; // Else the same file could not be picked twice.
  });
  return element("label", { className: "kit-file" }, label, box);
}

function mount(el, model) {
  const look = model.get("look");
  if (look.fileLimit) {
    el.append(filePickerOf(look, model));
    return { show() {}, close() {} };
  }
  el.append(look.choices.length ? choicesOf(look) : textBoxOf(look));
  let timer;
  const send = () => {
    if (!timer) return;
    timer = void clearTimeout(timer);
    model.send({ value: model.get("value") });
  };
  el.addEventListener("input", ({ target }) => {
    model.set("value", target.value);
    timer ??= setTimeout(send, PAUSE);
  });
  el.addEventListener("change", send);
  el.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.target.type !== "text" || event.isComposing) return;
    send();
    model.send("enter");
  });
  // On a touch screen, a tap on a button need not end the typing, and nor does leaving the page.
  const listening = new AbortController();
  for (const name of ["click", "visibilitychange"]) {
    document.addEventListener(name, send, { capture: true, signal: listening.signal });
  }
  const show = () => {
    const value = model.get("value");
    for (const input of el.querySelectorAll("input, textarea")) {
      input.disabled = model.get("disabled");
      if (input.type === "radio") input.checked = input.value === value;
      else if (input.value !== value) input.value = value;
    }
  };
  return { show, close: () => listening.abort() };
}
