// This follows the text of display/assets/table.js, which defines `draw`.
function mount(el, model) {
  return { show: () => draw(el, model.get("table"), (message) => model.send(message)) };
}
