// Sending a transcript without leaving its form, and following the work on it. Both work without this.
"use strict";

(() => {
  const POLL_MILLISECONDS = 700;
  const UNSENT = "What you entered is still here.";

  function sendInPlace(form) {
    const { file, pasted } = form.elements;
    const problem = form.querySelector(".problem");
    const button = form.querySelector(".primary");
    const unchoose = document.getElementById("unchoose");
    const showChoice = () => (unchoose.hidden = !file.files.length);
    file.addEventListener("change", showChoice);
    unchoose.addEventListener("click", () => {
      file.value = "";
      showChoice();
    });

    const tooLarge = (what, field, bytes) =>
      bytes > field.dataset.most && `${what} is over the limit of ${field.dataset.most / 1e6} MB. Split it up.`;
    const parse = async (answer) => new DOMParser().parseFromString(await answer.text(), "text/html");

    // Returns what went wrong, or leaves for the next page.
    async function send() {
      // The form's token is stale if the supervisor has since signed in again in another tab.
      const fresh = await fetch("/review");
      if (fresh.status === 401) return `You are signed out. Sign in from another tab, and send it again. ${UNSENT}`;
      form.elements.csrf.value = (await parse(fresh)).querySelector("[name=csrf]").value;
      const answer = await fetch("/review", { method: "POST", body: new FormData(form) });
      if (answer.ok) return void location.assign(answer.url);
      return (await parse(answer)).querySelector("#upload .problem")?.textContent || `The console could not take it. ${UNSENT}`;
    }

    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (button.disabled) return;
      button.disabled = true;
      const cause =
        tooLarge("The file", file, file.files[0]?.size) ||
        tooLarge("The pasted text", pasted, new Blob([pasted.value.replaceAll("\n", "\r\n")]).size) ||
        (await send().catch(() => `The console did not answer. ${UNSENT}`));
      button.disabled = false;
      problem.textContent = cause ?? "";
      problem.hidden = !cause;
      if (cause) problem.scrollIntoView({ block: "nearest" });
    });
  }

  async function follow(card) {
    const status = card.querySelector("[role=status]");
    try {
      const answer = await fetch(card.dataset.progress);
      const state = answer.ok ? await answer.json() : {};
      if (!state.working) return location.reload();
      Object.assign(card.querySelector("progress"), { max: state.total || 1, value: state.done });
      status.textContent = state.text;
    } catch {
      status.textContent = "The console is not answering. Trying again.";
    }
    setTimeout(follow, POLL_MILLISECONDS, card);
  }

  document.querySelectorAll("#upload").forEach(sendInPlace);
  document.querySelectorAll("[data-progress]").forEach(follow);
})();
