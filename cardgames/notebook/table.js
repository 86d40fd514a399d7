// This follows the text of display/assets/table.js, which defines `draw`.
export default {
  render({ model, el }) {
    el.dataset.lmSuppressShortcuts = "true"; // Enter and Space play a card, and do not run the cell.
    const show = () => draw(el, model.get("table"), (message) => model.send(message));
    model.on("change:table", show);
    show();
  },
};
