// Many files at once, picked or dropped, folders too. They go in pieces: see screens/uploading.py.

// A message that is not answered within RESEND is sent again, so a piece is sized to take half of that.
const [SMALLEST_PIECE, LARGEST_PIECE] = [100_000, 4_000_000]; // bytes
const MAY_BE_LARGE = /\.(zip|eml|docx|odt|html?)$/i;

Page = class extends Page {
  adding = Promise.resolve(); // One drop waits for another.

  constructor(parent, host) {
    super(parent, host);
    // The whole window takes a drop, since the browser would leave the page for a file that misses.
    for (const kind of ["dragover", "dragleave", "drop"]) {
      const listen = (event) => (this.root.isConnected ? this.drag(event) : removeEventListener(kind, listen));
      addEventListener(kind, listen);
    }
  }

  async drag(event) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    this.root.classList.toggle("dragged-over", event.type === "dragover");
    if (event.type !== "drop") return;
    const items = [...event.dataTransfer.items].filter(({ kind }) => kind === "file");
    const found = items.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? filesIn(entry) : [[file.name, file]];
    });
    this.add((await Promise.all(found)).flat());
  }

  async change(event) {
    const { target } = event;
    if (target.type !== "file") return super.change(event);
    const files = [...target.files].map((file) => [file.webkitRelativePath || file.name, file]);
    target.value = "";
    if (files.length) this.add(files);
  }

  add(files) {
    const { largest, largestText, mostFiles } = this.shown.data;
    const fits = ({ name, size }) => size <= (MAY_BE_LARGE.test(name) ? largest : largestText);
    const parts = files.map(([path, file], place) => [`${place}/${path}`, fits(file) ? file : null]);
    if (sizeOf(parts) > largest || parts.length > mostFiles) return this.send("too-much");
    this.adding = this.adding.then(() => this.upload(parts));
  }

  async upload(parts) {
    const total = sizeOf(parts) || 1;
    let [number, size] = [0, 5 * SMALLEST_PIECE];
    while (parts.length) {
      this.warn(`Reading… ${Math.round(100 * (1 - sizeOf(parts) / total))}%`);
      const started = performance.now();
      const fields = await Promise.all(cutOff(parts, size).map(async ([name, blob]) => [name, blob ? await asBase64(blob) : "-"]));
      const isTaken = await new Promise((onAnswer) => this.send(`piece:${number++}`, Object.fromEntries(fields), { onAnswer }));
      if (!isTaken) return;
      const quicker = Math.min(2, RESEND / 2 / (performance.now() - started));
      size = Math.max(SMALLEST_PIECE, Math.min(LARGEST_PIECE, Math.round(size * quicker)));
    }
    this.warn("Marking…");
    this.send(`add:${number}`); // It takes long, and so carries nothing that would be sent again.
  }

  settle(sent) {
    super.settle(sent);
    sent.onAnswer?.(sent.refused === undefined);
  }
};

const sizeOf = (parts) => parts.reduce((sum, [, blob]) => sum + (blob?.size ?? 0), 0);

// Takes so many bytes from the front of the parts.
function cutOff(parts, room) {
  const piece = [];
  while (parts.length && room > 0) {
    const [name, blob] = parts.shift();
    if (blob?.size > room) parts.unshift([name, blob.slice(room)]);
    piece.push([name, blob?.slice(0, room)]);
    room -= blob?.size ?? 0;
  }
  return piece;
}

async function filesIn(entry) {
  const asked = (source, method) => new Promise((resolve) => source[method](resolve, () => resolve()));
  if (entry.isFile) return [[entry.fullPath.slice(1), (await asked(entry, "file")) ?? new File([], entry.name)]];
  const [reader, inside] = [entry.createReader(), []];
  for (let some; (some = await asked(reader, "readEntries"))?.length; ) inside.push(...some); // 100 at a time
  return (await Promise.all(inside.map(filesIn))).flat();
}
