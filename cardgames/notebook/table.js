// A notebook as the host of screen.js and the table's script. A kernel loses no message, so none is sent again.
Page = class extends Page {
  wait() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => (this.outbox = []), RESEND); // The kernel drops a second click on the same table.
  }
};

function mount(el, model) {
  const transmit = ({ messages }) => messages.forEach(({ action, version }) => model.send(asClick(action, Number(version))));
  const page = new Page(el, { transmit });
  const show = () => {
    const { html, say, step } = model.get("table");
    const answers = Object.fromEntries(page.outbox.map(({ message }) => [message.id, {}]));
    page.receive({ html: `<div class="cg-stage" data-version="${step}">${html}</div>`, say, answers, trouble: "" });
  };
  return { show };
}

const asClick = (action, step) => (action.startsWith("move:") ? { move: action.slice("move:".length), step } : { action, step });
