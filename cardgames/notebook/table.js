// This follows the text of display/assets/table.js, which defines `draw`.
export default {
  render({ model, el }) {
    el.dataset.lmSuppressShortcuts = "true"; // Enter and Space play a card, and do not run the cell.
    // The first drawing can arrive after the widget itself.
    const show = () => model.get("table").html && draw(el, model.get("table"), (message) => model.send(message));
    model.on("change:table", show);
    show();
  },
};
