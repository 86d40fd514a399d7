// Plotly comes from the kernel, so nothing is fetched from outside. All charts on a page share one copy.
function plotly(model) {
  const shared = (globalThis.cardgamesCharts ??= { asked: new Set() });
  shared.ready ??= new Promise((resolve) => (shared.resolve = resolve));
  // Each kernel is asked once, however long it takes. One that was restarted never answers.
  if (!shared.arrived && !shared.asked.has(model.get("kernel"))) {
    shared.asked.add(model.get("kernel"));
    model.once("msg:custom", async (_, [script]) => {
      if (shared.arrived) return;
      shared.arrived = true;
      await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
      shared.resolve(globalThis.Plotly);
    });
    model.send("plotly");
  }
  return shared.ready;
}

function mount(el, model) {
  const plot = el.appendChild(document.createElement("div"));
  plot.setAttribute("role", "img");
  plot.textContent = "Plotting the chart…";
  el.style.overflow = "hidden";
  let Plotly;
  const show = () => {
    const { data, layout } = JSON.parse(model.get("figure"));
    plot.setAttribute("aria-label", model.get("alt"));
    if (el.clientWidth) fit({ data, layout }, el.clientWidth);
    plot.style.height = `${layout.height ?? 360}px`;
    if (Plotly && el.clientWidth) {
      Plotly.react(plot, data, layout, { ...model.get("options"), responsive: false });
    }
  };
  const watcher = new ResizeObserver(() => requestAnimationFrame(show));
  plotly(model).then((library) => {
    Plotly = library;
    plot.textContent = "";
    watcher.observe(el);
  });
  const close = () => {
    watcher.disconnect();
    Plotly?.purge(plot);
  };
  return { show, close };
}
