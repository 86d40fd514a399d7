// Plotly comes from the kernel, so nothing is fetched from outside. All charts on a page share one copy.
function plotly(model) {
  const shared = (globalThis.cardgamesCharts ??= {});
  shared.ready ??= new Promise((resolve) => (shared.resolve = resolve));
  // A kernel that was restarted never answers, so a later chart asks again.
  if (!shared.arrived && !(Date.now() - shared.askedAt < 2000)) {
    shared.askedAt = Date.now();
    model.on("msg:custom", async (_, [script]) => {
      if (shared.arrived) return;
      shared.arrived = true;
      await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
      shared.resolve(globalThis.Plotly);
    });
    model.send("plotly");
  }
  return shared.ready;
}

export default {
  render({ model, el }) {
    const plot = el.appendChild(document.createElement("div"));
    plot.setAttribute("role", "img");
    plot.textContent = "Drawing the chart…";
    let Plotly;
    const draw = () => {
      const { data, layout } = JSON.parse(model.get("figure"));
      plot.setAttribute("aria-label", model.get("alt"));
      plot.style.height = `${layout.height ?? 360}px`;
      if (Plotly && el.clientWidth) {
        Plotly.react(plot, data, { ...layout, width: el.clientWidth }, { ...model.get("options"), responsive: false });
      }
    };
    const watcher = new ResizeObserver(() => requestAnimationFrame(draw));
    Object.assign(el.style, { overflow: "hidden" });
    plotly(model).then((library) => {
      Plotly = library;
      plot.textContent = "";
      watcher.observe(el);
    });
    model.on("change:figure", draw);
    draw();
    return () => {
      watcher.disconnect();
      Plotly?.purge(plot);
    };
  },
};
