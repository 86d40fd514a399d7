// Many files at once, picked or dropped, folders too. They go as one message: see MarksPage._add.

Page = class extends Page {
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

  async add(files) {
    const { largest, largestText } = this.shown.data;
    const fits = ({ name, size }) => size <= (/\.(zip|eml|docx)$/i.test(name) ? largest : largestText);
    if (files.reduce((sum, [, file]) => sum + (fits(file) ? file.size : 0), 0) > largest) return this.send("too-much");
    this.warn("Reading…");
    const fields = files.map(async ([path, file], place) => [`${place}/${path}`, fits(file) ? await asBase64(file) : "-"]);
    this.send("add", Object.fromEntries(await Promise.all(fields)));
  }
};

async function filesIn(entry) {
  const asked = (source, method) => new Promise((resolve) => source[method](resolve, () => resolve()));
  if (entry.isFile) return [[entry.fullPath.slice(1), (await asked(entry, "file")) ?? new File([], entry.name)]];
  const [reader, inside] = [entry.createReader(), []];
  for (let some; (some = await asked(reader, "readEntries"))?.length; ) inside.push(...some); // 100 at a time
  return (await Promise.all(inside.map(filesIn))).flat();
}
