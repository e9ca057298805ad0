// Sending a transcript or a recording without leaving its form, and following the work. All work without this.
"use strict";

(() => {
  const POLL_MILLISECONDS = 700;
  const UNSENT = "What you entered is still here.";
  const SIGNED_OUT = `You are signed out. Sign in from another tab, and send it again. ${UNSENT}`;
  const parse = (html) => new DOMParser().parseFromString(html, "text/html");
  const causeIn = (html, form) =>
    parse(html).querySelector(`#${form.id} .problem`)?.textContent || `The console could not take it. ${UNSENT}`;

  // The form's token is stale if the supervisor has since signed in again in another tab.
  // Returns the form as the console would show it now, or nothing to someone signed out.
  async function refresh(form) {
    const answer = await fetch("/review");
    if (answer.status === 401) return null;
    const fresh = parse(await answer.text()).getElementById(form.id);
    form.elements.csrf.value = fresh.elements.csrf.value;
    return fresh;
  }

  // `send` returns what went wrong, or leaves for the next page.
  function onSubmit(form, send) {
    const problem = form.querySelector(".problem");
    const button = form.querySelector(".primary");
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (button.disabled) return;
      button.disabled = problem.hidden = true;
      const cause = await send().catch(() => `The console did not answer. ${UNSENT}`);
      button.disabled = false;
      problem.textContent = cause ?? "";
      problem.hidden = !cause;
      if (cause) problem.scrollIntoView({ block: "nearest" });
    });
  }

  function sendTranscript(form) {
    const { file, pasted } = form.elements;
    const unchoose = document.getElementById("unchoose");
    const showChoice = () => (unchoose.hidden = !file.files.length);
    file.addEventListener("change", showChoice);
    unchoose.addEventListener("click", () => {
      file.value = "";
      showChoice();
    });

    const tooLarge = (what, field, bytes) =>
      bytes > field.dataset.most && `${what} is over the limit of ${field.dataset.most / 1e6} MB. Split it up.`;

    onSubmit(form, async () => {
      if (/^(audio|video)\//.test(file.files[0]?.type)) return "That is sound or video. Send it under “Code a recording”.";
      const cause =
        tooLarge("The file", file, file.files[0]?.size) ||
        tooLarge("The pasted text", pasted, new Blob([pasted.value.replaceAll("\n", "\r\n")]).size);
      if (cause) return cause;
      if (!(await refresh(form))) return SIGNED_OUT;
      const answer = await fetch("/review", { method: "POST", body: new FormData(form) });
      return answer.ok ? void location.assign(answer.url) : causeIn(await answer.text(), form);
    });
  }

  function sendRecording(form) {
    const { recording } = form.elements;
    const sending = document.getElementById("sending");
    const [bar, status, cancel] = sending.children;
    addEventListener("beforeunload", (event) => sending.hidden || event.preventDefault());

    function show(share) {
      bar.value = share;
      status.textContent = `Sent ${Math.floor(100 * share)}%. Stay on this page until it is all sent.`;
    }

    onSubmit(form, async () => {
      const { most } = recording.dataset;
      if (recording.files[0].size > most) return `The file is over the limit of ${most / 1e9} GB. Save its sound alone, as M4A or MP3.`;
      const fresh = await refresh(form);
      document.getElementById("busy")?.remove();
      if (!fresh) return SIGNED_OUT;
      if (fresh.dataset.busy) return fresh.dataset.busy;
      // fetch() cannot say how much has been sent.
      const request = new XMLHttpRequest();
      let isCancelled = false;
      request.upload.onprogress = ({ loaded, total }) => show(loaded / total);
      request.onabort = () => (isCancelled = true);
      cancel.onclick = () => request.abort();
      show(0);
      sending.hidden = false;
      await new Promise((resolve) => {
        request.onloadend = resolve;
        request.open("POST", form.action);
        request.send(new FormData(form));
      });
      sending.hidden = true;
      if (isCancelled) return "The upload is cancelled, and nothing was kept.";
      if (request.status === 413) return "The server, or a proxy in front of it, takes no file this large.";
      return request.status === 200 ? void location.assign(request.responseURL) : causeIn(request.responseText, form);
    });
  }

  // Once Cancel is pressed the work is gone, and a reload would cut that form's answer off.
  let isLeaving = false;

  async function follow(card) {
    card.onsubmit = () => (isLeaving = true);
    if (isLeaving) return;
    const status = card.querySelector("[role=status]");
    try {
      const answer = await fetch(card.dataset.progress);
      const state = answer.ok ? await answer.json() : {};
      if (!state.working) return isLeaving || location.reload();
      Object.assign(card.querySelector("progress"), { max: state.total || 1, value: state.done });
      status.textContent = state.text;
    } catch {
      status.textContent = "The console is not answering. Trying again.";
    }
    setTimeout(follow, POLL_MILLISECONDS, card);
  }

  document.querySelectorAll("#upload").forEach(sendTranscript);
  document.querySelectorAll("#recording").forEach(sendRecording);
  document.querySelectorAll("[data-progress]").forEach(follow);
})();
