// Says when a request failed, which htmx does not, and keeps a slow plain form from being sent twice.

const REFUSALS = [409, 422];
const LONGEST_MESSAGE = 300;
const MESSAGES = {
  0: "Hexcast cannot be reached. Check your connection, then try again.",
  403: "That was refused. Reload the page, then try again.",
  404: "That is no longer here. Reload the page.",
  413: "That file is too large.",
  503: "The database is not answering. Nothing already saved is lost. Try again in a moment.",
};
const OTHERWISE = "Something went wrong. Reload the page, then try again.";

const failure = document.getElementById("request-failure");

function hasType(xhr, type) {
  return (xhr.getResponseHeader("Content-Type") ?? "").startsWith(type);
}

function messageFor(xhr) {
  const text = hasType(xhr, "text/plain") ? xhr.responseText.trim() : "";
  return text && text.length <= LONGEST_MESSAGE ? text : (MESSAGES[xhr.status] ?? OTHERWISE);
}

function showFailure({ detail }) {
  const message = messageFor(detail.xhr);
  // A failing poll would otherwise be read aloud again every few seconds.
  if (failure.textContent === message) return;
  const notice = document.createElement("p");
  notice.className = "notice error";
  notice.textContent = message;
  failure.replaceChildren(notice);
}

for (const name of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(name, showFailure);
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (REFUSALS.includes(detail.xhr.status) && hasType(detail.xhr, "text/html")) {
    detail.shouldSwap = true;
    detail.isError = false;
  }
  if (!detail.isError) failure.replaceChildren();
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-busy]") || event.defaultPrevented) return;
  if (form.matches("[aria-busy]")) event.preventDefault();
  form.setAttribute("aria-busy", "true");
});

// An answer can arrive between the two clicks of a double click, and bring a fresh button for the second.
document.addEventListener(
  "click",
  (event) => {
    if (event.detail === 2 && event.target.closest("form[method=post] button")) event.preventDefault();
  },
  { capture: true },
);

// The Back button can bring a page back just as it was left.
window.addEventListener("pageshow", () => {
  for (const form of document.querySelectorAll("form[data-busy]")) form.removeAttribute("aria-busy");
});
