// What the site (live.js) and JupyterLab (lab.js) both need to know of the course's notebooks.
const NAME = /^(\d\d-[a-z\d-]+?)(-(new|fresh)-\d+)?\.ipynb$/;

export async function until(found) {
  while (!found()) await new Promise((resolve) => setTimeout(resolve, 100));
  return found();
}

// "04-rising-odds.ipynb" for that file and for the copies that we put beside it.
export const originalName = (path) => NAME.test(path) && path.replace(NAME, "$1.ipynb");

// What the course has under this name. It comes from our own folder, so no file can pass for it.
export async function originalOf(path, folder) {
  const reply = originalName(path) && (await fetch(`${folder}/${originalName(path)}`, { cache: "no-cache" }));
  return reply.ok ? reply.json() : null;
}

export const sourceOf = (cell) => [cell.source].flat().join("").trim();
const textOf = (notebook) => notebook.cells.map(sourceOf).filter(Boolean).join("\0");
export const saysTheSame = (original, copy) => textOf(copy) === textOf(original);

// Only notebook/editions.py knows how a stamp is made.
export const stampOf = (notebook) => notebook.metadata.cardgames?.edition;
export const comesFrom = (original, copy) => stampOf(copy) === stampOf(original) || saysTheSame(original, copy);

// As in notebook/glossary.py.
export const anchor = (words) => words.toLowerCase().replace(/['’]/g, "").match(/[\p{L}\d]+/gu)?.join("-") ?? "";

// `instead(id, args, asUsual)` takes the place of each of Jupyter's commands.
export function intercept(commands, instead) {
  const execute = commands.execute.bind(commands);
  commands.execute = async (id, args) => instead(id, args, () => execute(id, args));
}

// `follow(path, id)` takes the place of a click on a link to a notebook.
export function onLinks(commands, follow) {
  intercept(commands, (id, args, asUsual) => {
    if (!id.endsWith(":handle-local-link") || !args.path.endsWith(".ipynb")) return asUsual();
    return follow(args.path, anchor(decodeURIComponent(args.id ?? "")));
  });
}

// A browser that keeps nothing gets the lesson all the same.
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`cardgames:${key}`)) ?? [];
  } catch {
    return [];
  }
}
export function keep(key, list) {
  try {
    localStorage.setItem(`cardgames:${key}`, JSON.stringify(list.slice(-100)));
  } catch {}
}
