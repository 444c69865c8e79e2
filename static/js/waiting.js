// Shows a busy sign during a request, and gives the request up if no answer comes. `data-slow="Days are
// passing…"` gives a form its own words for the sign, and a much longer time-out.

import { showFailure } from "./failures.js";

const SIGN_AFTER_MS = 400;
const POLL_MS = 10_000;
// Longer than the server waits for a busy database, so that its own answer comes first.
const USUAL_MS = 20_000;
const SLOW_MS = 600_000;
const NO_ANSWER =
  "Hexcast has not answered. What you typed is kept. It may yet have been done, so reload the page before you try again.";
const NO_NEWS = "Hexcast is not answering, so this page may be out of date. It will keep trying.";

const sign = document.getElementById("request-busy");
const waits = new Set();

function showSign() {
  const shown = [...waits].find((wait) => wait.isShown);
  sign.hidden = !shown;
  if (shown) sign.querySelector(".busy").textContent = shown.element.closest("[data-slow]")?.dataset.slow ?? "Working…";
}

// Returns the function that ends the wait.
function wait(element, abort) {
  const isPoll = element.matches("[hx-trigger*=every]");
  const patience = isPoll ? POLL_MS : element.closest("[data-slow]") ? SLOW_MS : USUAL_MS;
  const entry = { element, giveUp };
  const timers = [setTimeout(giveUp, patience), isPoll || setTimeout(show, SIGN_AFTER_MS)];
  waits.add(entry);
  if (!isPoll) element.setAttribute("aria-busy", "true");
  return end;

  function show() {
    entry.isShown = true;
    showSign();
  }

  function end() {
    timers.forEach(clearTimeout);
    waits.delete(entry);
    element.removeAttribute("aria-busy");
    showSign();
  }

  function giveUp() {
    end();
    abort();
    showFailure(isPoll ? NO_NEWS : NO_ANSWER);
    document.dispatchEvent(new Event("request:abandoned"));
  }
}

document.addEventListener("htmx:beforeSend", ({ target, detail: { xhr } }) => {
  xhr.addEventListener("loadend", wait(target, () => xhr.abort()));
});

// On the window, so that htmx and the pages' own scripts have already taken the forms that are theirs.
window.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (form.matches("[aria-busy]")) event.preventDefault();
  else wait(form, () => window.stop());
});

sign.querySelector("button").addEventListener("click", () => {
  for (const entry of [...waits].filter(({ isShown }) => isShown)) entry.giveUp();
});

// An answer can arrive between the two clicks of a double click, and bring a fresh button for the second.
document.addEventListener(
  "click",
  (event) => {
    if (event.detail === 2 && event.target.closest("form[method=post] button")) event.preventDefault();
  },
  { capture: true },
);

// Back can bring a page from the browser's memory, as it was before whatever has been played since.
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted) location.reload();
});
