// `cardgames lessons` and the site let a script see the notebook. In another Jupyter, this sends nothing.
function mount(el, model) {
  const tell = ({ target }) => {
    if (!el.closest(".kit")?.contains(target)) return;
    const documents = [...(window.jupyterapp?.shell.widgets("main") ?? [])];
    const cells = documents.find(({ node }) => node.contains(el))?.content?.model?.cells;
    if (cells) model.send([...cells].filter(({ type }) => type === "code").map((cell) => cell.sharedModel.getSource()));
  };
  document.addEventListener("click", tell, true);
  return { show() {}, close: () => document.removeEventListener("click", tell, true) };
}
