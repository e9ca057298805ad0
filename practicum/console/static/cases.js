// The case editor. Without this script its buttons still work, and each of them saves the draft.
import { Saver, Trouble, get, post, renewToken, sendLeftovers } from "./case-saving.js";

const POLL_MS = 1500;
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const byId = (id) => document.getElementById(id);
const form = byId("case");
const drawn = new Map();

function warn(text) {
  byId("trouble").textContent = text;
  byId("trouble").hidden = !text;
}

function complain(error) {
  if (!(error instanceof Trouble)) throw error;
  warn(error.message);
}

// Whatever appears or goes above the box in hand, that box stays where it is on the screen.
function show({ pieces = {}, faults, usual = {}, lines }) {
  const held = document.activeElement;
  const top = held.getBoundingClientRect().top;
  for (const [name, html] of Object.entries(pieces)) {
    const place = document.querySelector(`[data-piece="${name}"]`);
    if (!place || drawn.get(name) === html) continue;
    const wasOpen = place.querySelector("details")?.open;
    drawn.set(name, html);
    place.innerHTML = html;
    if (wasOpen !== undefined) place.querySelector("details")?.toggleAttribute("open", wasOpen);
  }
  for (const place of faults ? all("[data-fault]") : []) {
    const name = place.dataset.fault, box = byId(`box-${name}`);
    place.textContent = faults[name] ?? "";
    place.hidden = !faults[name];
    if (box) box.ariaInvalid = faults[name] ? "true" : null;
    if (faults[name]) place.closest("details")?.toggleAttribute("open", true);
  }
  for (const [name, text] of Object.entries(usual)) {
    byId(`box-${name}`)?.setAttribute("placeholder", text);
    const place = all("[data-usual]").find((each) => each.dataset.usual === name);
    if (place) place.textContent = place.matches("option") ? `As usual: ${text.replaceAll("_", " ")}` : text;
  }
  if (lines) numberLines(lines);
  const side = held.closest("aside");
  const isPinned = side && getComputedStyle(side).position === "sticky";
  if (held.matches("input, textarea, select") && !isPinned) scrollBy(0, held.getBoundingClientRect().top - top);
}

function numberLines(marked = []) {
  const source = document.querySelector(".yaml textarea");
  if (!source) return;
  const numbers = source.value.split("\n").map((_, at) => (marked.includes(at + 1) ? `<mark>${at + 1}</mark>` : at + 1));
  source.previousElementSibling.innerHTML = `${numbers.join("\n")}\n`;
  source.previousElementSibling.scrollTop = source.scrollTop;
}

function goToLine(line) {
  const source = byId("source");
  const start = source.value.split("\n").slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  source.focus({ preventScroll: true });
  source.setSelectionRange(start, start);
  source.scrollTop = (line - 5) * parseFloat(getComputedStyle(source).lineHeight);
}

function addRow(button) {
  const last = button.previousElementSibling, row = last.cloneNode(true);
  const [kind, number] = last.dataset.row.split(".");
  for (const element of [row, ...all("*", row)]) {
    for (const { name, value } of element.attributes) {
      element.setAttribute(name, value.replaceAll(last.dataset.row, `${kind}.${Number(number) + 1}`));
    }
    if (element.matches("textarea, input")) element.value = "";
    if (element.matches("select")) element.selectedIndex = 0;
    if (element.matches(".fault")) element.hidden = true;
    element.removeAttribute("aria-invalid");
  }
  all(".example", row).forEach((example) => example.remove());
  last.after(row);
  row.querySelector("textarea").focus();
}

function edit() {
  const fields = form.elements;
  const stayAt = (draft) => history.replaceState(null, "", `${form.getAttribute("action")}?draft=${draft}`);
  let notice = "", talks = 0;

  const saver = new Saver(form, {
    waiting() {
      if (saver.edits === 1) stayAt(fields.draft.value);
      if (byId("trouble").hidden || notice) byId("saving").textContent = "Saving…";
    },
    saved(answer) {
      if (answer.draft !== fields.draft.value) {
        notice = "This draft was changed in another tab, so what you type here is kept as a second draft. The Cases page lists both.";
        stayAt((fields.draft.value = answer.draft));
      }
      warn(notice);
      show(answer);
      if (!saver.isBehind) byId("saving").textContent = "Saved";
    },
    trouble(text) {
      byId("saving").textContent = "Not saved yet";
      warn(text);
    },
  });

  async function talk() {
    const turn = ++talks, log = document.querySelector(".talk");
    byId("talking").textContent = "The patient is thinking…";
    const answer = await post("/talk", saver.fields()).catch(complain);
    if (turn !== talks) return;
    byId("talking").textContent = "";
    if (answer) show(answer);
    log.scrollTop = log.scrollHeight;
  }

  function say() {
    const box = fields["box.saying"], most = Number(byId("try").dataset.most);
    if (byId("said").children.length >= most && box.value.trim()) {
      byId("talking").textContent = `A try has at most ${most} lines. Start again.`;
      return;
    }
    fields.step.value = "say";
    if (box.value.trim()) {
      byId("said").append(Object.assign(document.createElement("input"), { type: "hidden", name: "said", value: box.value }));
      box.value = "";
      saver.changed();
    }
    talk();
  }

  function restart() {
    if (!byId("said").children.length) return;
    byId("said").replaceChildren();
    saver.changed();
    talk();
  }

  // A page is left only once the store has its text, and the sign-in is known to hold.
  async function submit(button) {
    const { name, value } = button ?? { name: "action", value: "check" };
    form.inert = true;
    const isReady = (await saver.flush()) && (await renewToken().then(() => saver.flush(), complain));
    if (!isReady) return void (form.inert = false);
    const sent = name === "confirmed" ? { action: "publish", confirmed: value } : { action: value };
    const extras = Object.entries(sent).map(([name, value]) => Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    form.append(...extras);
    form.submit();
    extras.forEach((extra) => extra.remove());
    form.inert = value !== "download";
  }

  async function watchRequest() {
    const answer = await get(`/request?draft=${fields.draft.value}`).catch(() => ({ state: "waiting" }));
    show(answer);
    if (answer.state === "ready" && !saver.edits) submit({ name: "action", value: "adopt" });
    if (["waiting", "writing", "no_worker"].includes(answer.state)) setTimeout(watchRequest, POLL_MS);
  }

  form.addEventListener("input", ({ target }) => {
    if (target.form !== form) return;
    if (target.name === "box.pack") {
      for (const part of all("[data-packs]")) part.hidden = !part.dataset.packs.split(" ").includes(target.value);
    }
    saver.changed();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    event.stopPropagation();
    ({ say, restart }[event.submitter?.value] ?? submit)(event.submitter);
  });
  form.addEventListener("click", ({ target }) => {
    if (target.matches("[data-goto]")) goToLine(Number(target.dataset.goto));
    if (target.matches("[data-add]")) addRow(target);
  });
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  byId("source").addEventListener("scroll", ({ target }) => (target.previousElementSibling.scrollTop = target.scrollTop));
  all("[data-add]").forEach((button) => (button.hidden = false));

  if (fields.step.value && !byId("confirm")) {
    document.querySelector("[aria-invalid]")?.focus();
    document.querySelector("[data-goto]")?.click();
  }
  if (document.querySelector("[data-state]")) watchRequest();
  if (byId("said").children.length && !document.querySelector(".tried")) talk();

  sendLeftovers().then((saved) => {
    const own = saved.findLast(({ sent }) => sent.get("draft") === fields.draft.value);
    if (own && own.stamp !== fields.seen.value && !saver.edits) location.replace(own.url);
  });
}

if (form) edit();
else {
  const stamps = all('[name="stamp"]').map((input) => input.value);
  sendLeftovers().then((saved) => saved.some(({ stamp }) => !stamps.includes(stamp)) && location.reload());
}
