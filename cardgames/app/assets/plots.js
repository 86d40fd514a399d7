const FRAME = 110; // milliseconds that each frame of a run stays

function load(address) {
  return (window.cardgamesPlotly ??= new Promise((resolve, reject) => {
    const onerror = (fault) => { delete window.cardgamesPlotly; reject(fault); };
    const onload = () => resolve(window.Plotly);
    document.head.append(Object.assign(document.createElement("script"), { src: address, onload, onerror }));
  }));
}

function add(parent, className) {
  return parent.appendChild(Object.assign(document.createElement("div"), { className }));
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

export default function ({ parentElement, data, setTriggerValue }) {
  const row = parentElement.querySelector(".cg-plots") ?? add(parentElement, "cg-plots");
  row.send = (event) => setTriggerValue("event", event);
  row.latest = data;
  const status = parentElement.querySelector(".cg-said") ?? Object.assign(add(parentElement, "cg-said"), { role: "status" });
  if (status.textContent !== data.say) status.textContent = data.say;
  load(data.library).then(async (Plotly) => {
    if (row.latest !== data || !row.isConnected) return;
    // All boxes come first, or the first chart would be drawn across the whole row and then jump.
    const drawnBefore = row.children.length;
    while (row.children.length < data.figures.length) add(row, "cg-plot");
    await Promise.all(data.figures.map(async (figure, place) => {
      const [plot, isNew] = [row.children[place], place >= drawnBefore];
      Object.assign(plot, { role: "img", ariaLabel: figure.layout.meta });
      plot.classList.toggle("cg-clickable", figure.data[0]?.type === "bar");
      await Plotly.react(plot, figure.data, sized(figure.layout, plot), data.config);
      if (isNew) {
        plot.on("plotly_click", ({ points }) => {
          const bar = points.find((point) => point.data.type === "bar");
          if (bar) row.send({ bar: bar.pointIndex });
        });
      }
    }));
    if (data.tick === null || data.tick === row.tick) return;
    row.tick = data.tick;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    clearTimeout(row.timer);
    row.timer = setTimeout(() => row.isConnected && row.send({ still }), FRAME);
  });
}
