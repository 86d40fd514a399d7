// This follows a script that defines `mount`. Its `show` is called at first, and after each change of state.
export default {
  async render({ model: shell, el }) {
    const model = await shell.widget_manager.get_model(shell.get("box_id"));
    // Keys belong to the widget: Enter and the arrows are no shortcuts of Jupyter's here.
    el.dataset.lmSuppressShortcuts = "true";
    el.addEventListener("keydown", (event) => event.stopPropagation());
    const { show, close } = mount(el, model);
    model.on("change", show);
    show();
    return () => {
      model.off("change", show);
      close?.();
    };
  },
};
