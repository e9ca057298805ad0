// Keeps what was typed in a `data-keep` form until the server has taken it.
// It is held by this tab alone, so nothing about a trainee stays on a shared computer.
"use strict";

(() => {
  const { me, done } = document.body.dataset;
  if (!me) return;
  const PREFIX = `typed:${me}:`;
  const SENT = "typed-sent";
  const keyOf = (form) => PREFIX + new URL(form.getAttribute("action"), location).pathname;
  const kept = () => Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX));

  // Hidden fields are kept too: they say what the page showed when the typing began.
  function fields(form) {
    const counts = {};
    const named = [...form.querySelectorAll("input, textarea, select")].filter((field) => field.name !== "csrf");
    return named.map((field) => {
      const isTick = field.type === "checkbox";
      const row = field.closest("fieldset")?.querySelector("[name=criterion]")?.value;
      const place = isTick ? field.value : row || (counts[field.name] = (counts[field.name] ?? 0) + 1);
      return { field, name: `${field.name}:${place}`, property: isTick ? "checked" : "value" };
    });
  }
  const read = (form) => Object.fromEntries(fields(form).map((each) => [each.name, each.field[each.property]]));

  function write(form, values) {
    for (const { field, name, property } of fields(form)) if (name in values) field[property] = values[name];
  }

  function notice(text, button, act) {
    const line = Object.assign(document.createElement("p"), { className: "unsaved" });
    const control = Object.assign(document.createElement("button"), { type: "button", className: "link", textContent: button });
    control.addEventListener("click", () => (act(), line.remove()));
    line.append(...text, " ", control);
    return line;
  }

  function watch(form) {
    const key = keyOf(form);
    const isReturned = "returned" in form.dataset;
    const clean = isReturned ? null : read(form);
    const earlier = JSON.parse(sessionStorage.getItem(key));
    // A refused form comes back at the address that it was sent to, where a reload would resend it.
    if (isReturned) history.replaceState(null, "", form.dataset.returned);
    const page = location.pathname;

    function keep() {
      const values = read(form);
      if (JSON.stringify(values) === JSON.stringify(clean)) return sessionStorage.removeItem(key);
      sessionStorage.setItem(key, JSON.stringify({ values, page, what: form.dataset.keep }));
    }

    form.addEventListener("input", keep);
    if (isReturned) return keep();
    if (!earlier) return;
    write(form, earlier.values);
    form.closest("details")?.setAttribute("open", "");
    form.append(notice(["This is what you typed earlier. It is not saved yet."], "Discard it", () => (write(form, clean), keep())));
  }

  if (done !== undefined) sessionStorage.removeItem(sessionStorage.getItem(SENT));
  sessionStorage.removeItem(SENT);
  const forms = [...document.querySelectorAll("form[data-keep]")];
  forms.forEach(watch);

  for (const key of kept().filter((each) => !forms.map(keyOf).includes(each))) {
    const { page, what } = JSON.parse(sessionStorage.getItem(key));
    const link = Object.assign(document.createElement("a"), { href: page, textContent: what });
    document.querySelector("main").prepend(notice(["You have not saved ", link, "."], "Discard it", () => sessionStorage.removeItem(key)));
  }

  // Moving about the console loses nothing. Closing the tab would, so the browser asks first.
  let staysUntil = 0;
  const stay = () => (staysUntil = performance.now() + 1000);
  document.addEventListener("click", (event) => event.target.closest("a[href]") && stay());
  document.addEventListener("submit", (event) => {
    if (event.defaultPrevented) return;
    stay();
    if (event.target.matches("[data-keep]")) sessionStorage.setItem(SENT, keyOf(event.target));
  });
  addEventListener("beforeunload", (event) => kept().length && performance.now() > staysUntil && event.preventDefault());
})();
