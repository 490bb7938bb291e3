// The browser keeps each text until Python says that it is in a file. If the kernel is gone by
// then, the next workbench sends it again.
const DRAFT = "acclab-workbench-draft-1 "; // the number is the format's version
const ANSWER_WITHIN = 3000; // milliseconds
const KEPT_HERE = "The kernel is busy or gone. This browser keeps the text until a workbench has saved it.";
const NOT_KEPT = "Not saved yet: the kernel is busy or gone. If it is gone, copy this text before you run the cell.";

// Storage may be full, or switched off.
function inStorage(action) {
  try {
    action(localStorage);
    return true;
  } catch {
    return false;
  }
}

class Drafts {
  author = String(Math.random());
  waiting = new Map(); // by a draft's key, the number of the last message with its text
  sent = 0;
  overdue = null;

  constructor(model, warning) {
    this.model = model;
    this.warning = warning;
  }

  send(serial, text, key = `${DRAFT}${this.author} ${serial}`) {
    this.isKept = inStorage((storage) => storage.setItem(key, text));
    this.waiting.set(key, ++this.sent);
    this.overdue ??= setTimeout(() => {
      this.warning.textContent = this.isKept ? KEPT_HERE : NOT_KEPT;
    }, ANSWER_WITHIN);
    const { buffer } = new TextEncoder().encode(text);
    sendInPieces(this.model, { serial, author: this.author, number: this.sent }, buffer);
  }

  sendLeftovers() {
    inStorage((storage) => {
      const keys = Object.keys(storage).filter((key) => key.startsWith(DRAFT));
      for (const key of keys) this.send(null, storage.getItem(key), key);
    });
  }

  answered({ received, author, saved }) {
    if (author !== this.author) return;
    clearTimeout(this.overdue);
    this.overdue = null;
    if (received === this.sent) this.warning.textContent = "";
    for (const [key, number] of this.waiting) {
      if (saved && number === received) inStorage((storage) => storage.removeItem(key));
    }
  }
}

