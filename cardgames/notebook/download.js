function mount(el, model) {
  const link = Object.assign(document.createElement("a"), { href: "#", className: "kit-download" });
  el.append(link);
  let asked = false; // Every view of the widget hears the answer.
  link.addEventListener("click", (event) => {
    event.preventDefault();
    event.stopPropagation(); // Jupyter would follow it.
    if (event.detail > 1) return;
    asked = true;
    model.send("download");
  });
  const save = ({ file, base64 }) => {
    if (asked) Object.assign(document.createElement("a"), { href: `data:text/plain;charset=utf-8;base64,${base64}`, download: file }).click();
    asked = false;
  };
  model.on("msg:custom", save);
  return { show: () => (link.textContent = `Download ${model.get("file")}`), close: () => model.off("msg:custom", save) };
}
