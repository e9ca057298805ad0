// Shortcuts and conveniences. Every page works without them.
"use strict";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const current = () => document.activeElement.closest("[data-step]");

function step(selector, direction) {
  const steps = all("[data-step]");
  const at = steps.indexOf(current());
  const ahead = direction > 0 ? steps.slice(at + 1) : steps.slice(0, Math.max(at, 0)).reverse();
  const next = ahead.find((each) => each.matches(selector));
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: "center" });
}

function openTool(key) {
  const tool = current()?.querySelector(`[data-open="${key}"]`);
  if (tool) {
    tool.open = true;
    tool.querySelector("textarea, [type=checkbox]").focus();
  }
}

const shortcuts = {
  j: () => step("*", 1),
  k: () => step("*", -1),
  f: () => step("[data-flagged]", 1),
  c: () => openTool("c"),
  l: () => openTool("l"),
  r: () => document.querySelector('[data-key="r"]')?.click(),
};

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const isChord = event.ctrlKey || event.metaKey;
  if (key === "Enter" && target.form && (isChord || target.dataset.enter)) {
    event.preventDefault();
    target.form.requestSubmit(target.dataset.enter && document.getElementById(target.dataset.enter));
  } else if (key === "Escape" && target.closest("[data-step] details")) {
    const turn = current();
    target.closest("details").open = false;
    turn.focus();
  } else if (shortcuts[key] && !isChord && !event.altKey && !event.repeat && !target.matches("input, textarea, select")) {
    event.preventDefault();
    shortcuts[key]();
  }
});

// A double click would send the trainee a comment twice.
let sentAt = -Infinity;
document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (performance.now() - sentAt < 1500 || (question && !confirm(question))) event.preventDefault();
  else sentAt = performance.now();
});
addEventListener("pageshow", (event) => event.persisted && (sentAt = -Infinity));

function offer(selector, act) {
  for (const button of all(selector)) {
    button.hidden = false;
    button.addEventListener("click", () => act(button));
  }
}

offer("[data-print]", () => print());
offer("[data-back]", () => history.back());
if (navigator.clipboard) {
  offer("[data-copy]", async (button) => {
    await navigator.clipboard.writeText(button.previousElementSibling.textContent);
    button.textContent = "Copied";
  });
}
