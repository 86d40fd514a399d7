// The Odds lab's charts, which change in place, follow the theme, and tell which bar was clicked.

function loadPlotly(address) {
  return (window.cardgamesPlotly ??= new Promise((resolve, reject) => {
    const onerror = (fault) => { delete window.cardgamesPlotly; reject(fault); };
    const onload = () => resolve(window.Plotly);
    document.head.append(Object.assign(document.createElement("script"), { src: address, onload, onerror }));
  }));
}

// A chart takes the page's type, which grows in projector mode.
function sized(layout, plot) {
  const { fontSize, fontFamily: family } = getComputedStyle(plot);
  const size = parseFloat(fontSize);
  const isNarrow = plot.clientWidth < size * 28; // The legend may then take two lines.
  return {
    ...layout, height: undefined, autosize: true, paper_bgcolor: "rgba(0,0,0,0)", plot_bgcolor: "rgba(0,0,0,0)",
    font: { ...layout.font, size, family }, title: { ...layout.title, font: { size: size * 1.15, weight: 600, family }, x: 0, pad: { t: size * .8, l: size } },
    xaxis: { ...layout.xaxis, title: { ...layout.xaxis.title, font: { size } } },
    margin: { ...layout.margin, t: size * (isNarrow ? 5.4 : 4), b: size * 2 },
  };
}

Page = class extends Page {
  sender() {
    return { still: matchMedia("(prefers-reduced-motion: reduce)").matches };
  }

  draw(update, answered) {
    super.draw(update, answered);
    loadPlotly(update.library).then((Plotly) => {
      if (this.shown !== update || !this.root.isConnected) return;
      this.root.querySelectorAll(".cg-plot").forEach((plot, place) => this.plot(Plotly, plot, update.data.figures[place], update.data.config));
    });
  }

  async plot(Plotly, plot, { data, layout }, config) {
    const isNew = !plot.hasAttribute("role");
    plot.setAttribute("role", "img");
    plot.setAttribute("aria-label", layout.meta);
    plot.classList.toggle("cg-clickable", data[0]?.type === "bar");
    await Plotly.react(plot, data, sized(layout, plot), config);
    if (!isNew) return;
    plot.on("plotly_click", ({ points }) => {
      const bar = points.find((point) => "meta" in point.data); // A bar, or its diamond, knows its run.
      if (bar) this.send(`example:${bar.data.meta}`, { bar: String(bar.x) });
    });
  }
};
