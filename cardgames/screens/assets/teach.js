// Keeps the word of the teacher's link, which Teach takes out of the address. Sites that share a host may each have one.

const WORDS = "cardgames teacher's words";

function keptWords() {
  try {
    return JSON.parse(localStorage.getItem(WORDS)) ?? [];
  } catch {
    return [];
  }
}

function keepWord(word) {
  try {
    localStorage.setItem(WORDS, JSON.stringify([...new Set([word, ...keptWords()])]));
  } catch {} // Where the browser keeps nothing, the link is good until the page is reloaded.
}

Page = class extends Page {
  receive(update) {
    if (update.data?.word) keepWord(update.data.word);
    super.receive(update);
    if (update.data?.waiting && !this.outbox.length) this.send("quiz-load"); // A link has named some questions.
  }

  sender() {
    return { words: keptWords() };
  }
};
