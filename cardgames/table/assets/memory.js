// The browser's side of memory.py: the tab keeps the links to its games through a reload on any page.

const MEMORY = "cardgames games";

Page = class extends Page {
  draw(update, answered) {
    const { provisional, keep } = update.data;
    if (provisional && remembered()) return; // The lobby, or another game, would flash by.
    if (keep && !provisional) remember(keep);
    super.draw(update, answered);
  }

  sender() {
    const loaded = new URL(performance.getEntriesByType("navigation")[0].name);
    return { ...super.sender(), ...remembered(), returning: loaded.pathname !== location.pathname };
  }
};

// Some school browsers keep no storage.
function remembered() {
  try {
    return JSON.parse(sessionStorage.getItem(MEMORY));
  } catch {
    return null;
  }
}

function remember(links) {
  try {
    sessionStorage.setItem(MEMORY, JSON.stringify({ ...remembered(), ...links }));
  } catch {}
}
