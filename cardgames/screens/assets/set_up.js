// Only the browser knows the whole address under which it reached the app.

Page = class extends Page {
  draw(update, answered) {
    super.draw(update, answered);
    for (const box of all(this.root, "[data-path]")) {
      box.value = new URL(`.${box.dataset.path}`, location).href;
      box.onfocus = () => box.select();
    }
  }
};
