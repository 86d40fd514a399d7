// Keeps the file of classes in IndexedDB. Sites that share a host each have their own.
// This runs in the worker, which cannot call navigator.storage.persist(). The page's call covers it, as long as it uses the default bucket.
const NAME = `cardgames classes ${new URL("..", import.meta.url).pathname}`;
let database;
let forgets = false; // Once the browser has failed to keep it, the file in memory is the only whole one.

const outcome = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));
const same = (one, other) => one?.length === other?.length && (!one || one.every((byte, at) => byte === other[at]));

function open() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore("files");
  return outcome(request);
}

// Reading, working and writing are one transaction, so tabs take turns. The answer waits until the file is on disk.
export async function withClasses(FS, file, work) {
  let done;
  const once = () => (done ??= new Promise((resolve) => resolve(work())));
  try {
    if (!forgets) {
      const transaction = (await (database ??= open())).transaction("files", "readwrite", { durability: "strict" });
      const files = transaction.objectStore("files");
      files.get("rooms").onsuccess = ({ target: { result: before } }) => {
        if (before) FS.writeFile(file, before);
        once();
        const after = FS.analyzePath(file).exists ? FS.readFile(file) : undefined;
        if (!same(before, after)) files.put(after, "rooms");
      };
      await new Promise((oncomplete, onabort) => Object.assign(transaction, { oncomplete, onabort }));
    }
  } catch {
    forgets = true;
  }
  return { ...(await once()), forgets };
}
