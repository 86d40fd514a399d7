// Plotly neither wraps words nor thins out fixed ticks, so on a phone they would be cut off or overlap.
const NARROW = 520;
const [FONT, LETTER, LINE] = [11, 6.4, 19]; // in pixels, there

function linesOf(text, room) {
  const line = new RegExp(`\\S.{0,${Math.max(0, Math.floor(room / LETTER) - 1)}}(?=\\s|$)|\\S+`, "g");
  return String(text ?? "").split("<br>").flatMap((part) => (part.includes("<") ? part : (part.match(line) ?? [])));
}
const wrapped = (text, room) => linesOf(text, room).join("<br>");
const widthOf = (texts) => LETTER * Math.max(0, ...texts.map((text) => String(text ?? "").replace(/<.*?>/g, "").length));

function fitTicks(axis, places, room) {
  const values = axis.tickvals ?? places;
  if (axis.ticktext || axis.type === "category" || places.some((place) => typeof place === "string")) {
    const [texts, each] = [axis.ticktext ?? values, room / values.length];
    const fits = widthOf(texts.flatMap((text) => linesOf(text, each))) <= each;
    const ticktext = texts.map((text) => (fits ? wrapped(text, each) : String(text).replaceAll("<br>", ", ")));
    Object.assign(axis, { tickvals: values, ticktext, tickangle: fits ? 0 : -90 });
  } else if (axis.type !== "log" && (axis.tickvals || axis.dtick)) {
    const [low, high] = axis.range ?? [Math.min(...places), Math.max(...places)];
    const ticks = axis.tickvals?.length ?? (high - low) / axis.dtick + 1;
    const every = Math.ceil((ticks * (widthOf(values) + 4)) / room);
    if (axis.tickvals) axis.tickvals = values.filter((_, place) => place % every === 0);
    else axis.dtick *= every;
  }
}

// Changes the figure to suit this width.
function fit({ data, layout }, width) {
  layout.width = width;
  const narrow = width < NARROW;
  const title = linesOf(layout.title?.text, width * (narrow ? 0.8 : 0.7));
  if (!narrow && title.length < 2) return;
  layout.title = { ...layout.title, text: title.join("<br>"), font: { size: narrow ? 14 : 15 }, pad: { t: title.length > 1 ? 18 : 8 } };
  layout.margin = { ...layout.margin, t: 50 + LINE * title.length };
  if (!narrow) return;

  const room = width - 56;
  const keys = [...data, ...(layout.shapes ?? [])].filter((part) => part.name && part.showlegend !== false);
  for (const key of keys) key.name = wrapped(key.name, width - 44);
  const keyLines = keys.flatMap((key) => key.name.split("<br>")).length;
  const top = 32 + LINE * (title.length + keyLines);
  layout.height = (layout.height ?? 360) + top - 70;
  layout.font = { ...layout.font, size: FONT };
  layout.margin = { l: 44, r: 12, t: top, b: 36 };
  layout.legend = { orientation: "v", x: -40 / room, y: 1.04, yanchor: "bottom", traceorder: "normal", bgcolor: "#0000" };
  for (const [axis, length] of [[layout.xaxis, room], [layout.yaxis, 220]]) {
    if (axis?.title) axis.title = { text: wrapped(axis.title.text, length), standoff: 6, font: { size: FONT } };
  }

  const places = [...new Set(data.flatMap((trace) => (Array.isArray(trace.x) ? trace.x : [])))];
  if (places.length) fitTicks((layout.xaxis ??= {}), places, room);
  const written = data.filter((trace) => trace.type === "bar" && Array.isArray(trace.text));
  const each = room / places.length / new Set(written.map((bars) => bars.offsetgroup)).size;
  if (written.some((bars) => widthOf(bars.text) * 1.15 > each)) {
    for (const bars of written) bars.textangle = -90;
    layout.margin.t += LINE; // Upright, the highest value stands out above the plot.
    layout.legend.y += 0.1;
  }
}

