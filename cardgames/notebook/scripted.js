// This follows a script that defines `mount`. Its `show` is called at first, and after each change of state.
export default {
  async render({ model: shell, el }) {
    const model = await shell.widget_manager.get_model(shell.get("box_id"));
    el.dataset.lmSuppressShortcuts = "true"; // Keys belong to the widget: Enter does not run the cell.
    const { show, close } = mount(el, model);
    model.on("change", show);
    show();
    return () => {
      model.off("change", show);
      close?.();
    };
  },
};
