// Getting what is typed into the store. Until the store has it, this browser keeps a copy.

const PAUSE_MS = 400;
const LONGEST_PAUSE_MS = 3000;
const RETRY_MS = 2000;
const KEEPALIVE_BYTES = 60000;

const site = document.querySelector("[data-editor]").dataset;
const shelf = `practicum-case:${site.author}:${site.editor}:`;

export class Trouble extends Error {}

const SIGNED_OUT = "You are signed out. Sign in again, in this tab or another, and what you typed will be saved. Until then this browser keeps it.";
const UNREACHABLE = "The console is not answering. This browser keeps what you type, and saves it as soon as it can.";

export async function get(path) {
  return answerOf(await fetch(site.editor + path).catch(() => null));
}

export async function post(path, fields, keepalive = false) {
  const send = () => {
    const body = new URLSearchParams(fields);
    body.set("csrf", site.csrf);
    keepalive &&= String(body).length < KEEPALIVE_BYTES;
    return fetch(site.editor + path, { method: "POST", body, keepalive }).catch(() => null);
  };
  let response = await send();
  if (response?.status === 403) {
    await renewToken();
    response = await send();
  }
  return answerOf(response);
}

// Each sign-in has a token of its own, and this page may be older than the present one.
export async function renewToken() {
  const { csrf, author } = await get("/token");
  if (author !== site.author) throw new Trouble(SIGNED_OUT);
  site.csrf = csrf;
  for (const input of document.getElementsByName("csrf")) input.value = csrf;
}

async function answerOf(response) {
  if (response?.ok) return response.json();
  if ([401, 403, 404].includes(response?.status)) throw new Trouble(SIGNED_OUT);
  if (response?.status === 409) throw new Trouble((await response.json()).refusal);
  if ([400, 413].includes(response?.status)) throw new Trouble("This is too much text to save. Take some of it out.");
  throw new Trouble(UNREACHABLE);
}

function storage(use) {
  try {
    return use(localStorage) ?? true;
  } catch {
    return false; // it is switched off, or full
  }
}

const forget = (key, sent) => storage((kept) => kept.getItem(key) === sent && kept.removeItem(key));

// Send what earlier pages could not. The store ignores an edit that it already has.
export async function sendLeftovers() {
  const saved = [];
  for (const [key, sent] of storage(Object.entries) || []) {
    if (!key.startsWith(shelf)) continue;
    const answer = await post("/save", sent).catch(() => null);
    if (!answer) continue;
    forget(key, sent);
    saved.push({ ...answer, sent: new URLSearchParams(sent) });
  }
  return saved;
}

export class Saver {
  #form; #report; #timer; #since = null; #sending = null; #saved = 0; #isKept = true;

  constructor(form, report) {
    this.#form = form;
    this.#report = report;
    addEventListener("pagehide", () => this.#leave());
    document.addEventListener("visibilitychange", () => document.hidden && this.#leave());
    addEventListener("beforeunload", (event) => this.isBehind && !this.#isKept && event.preventDefault());
  }

  get edits() { return Number(this.#form.elements.edits.value); }
  get isBehind() { return this.#saved < this.edits; }
  get #key() { return shelf + this.#form.elements.page.value; }

  fields() {
    const fields = new URLSearchParams(new FormData(this.#form));
    fields.delete("csrf");
    return String(fields);
  }

  changed() {
    this.#form.elements.edits.value = this.edits + 1;
    this.#isKept = storage((kept) => kept.setItem(this.#key, this.fields()));
    this.#since ??= performance.now();
    this.#report.waiting();
    this.#later(Math.min(PAUSE_MS, this.#since + LONGEST_PAUSE_MS - performance.now()));
  }

  // Say whether the store now has everything.
  async flush() {
    while (this.isBehind) {
      this.#sending ??= this.#send().finally(() => (this.#sending = null));
      if (!(await this.#sending)) return false;
    }
    return true;
  }

  #later(wait) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#sending ? this.#later(PAUSE_MS) : this.flush(), wait);
  }

  async #send() {
    const edits = this.edits;
    this.#since = null;
    try {
      const answer = await post("/save", this.fields());
      this.#saved = edits;
      if (!this.isBehind) storage((kept) => kept.removeItem(this.#key));
      this.#report.saved(answer);
      return true;
    } catch (error) {
      if (!(error instanceof Trouble)) throw error;
      this.#report.trouble(this.#isKept ? error.message : "What you typed is not saved, and this browser cannot keep it. Stay on this page, and sign in again in another tab if you are signed out.");
      this.#later(RETRY_MS);
      return false;
    }
  }

  #leave() {
    if (this.isBehind) post("/save", this.fields(), true).catch(() => {});
  }
}
