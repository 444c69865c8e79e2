// Shows a notice when an htmx request fails, and swaps in a form that the server refused (409 or 422).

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

export function showFailure(message) {
  // A failing poll would otherwise be read aloud again every few seconds.
  if (failure.textContent === message) return;
  const notice = document.createElement("p");
  notice.className = "notice error";
  notice.textContent = message;
  failure.replaceChildren(notice);
}

for (const name of ["htmx:responseError", "htmx:sendError"]) {
  document.addEventListener(name, ({ detail }) => showFailure(messageFor(detail.xhr)));
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (REFUSALS.includes(detail.xhr.status) && hasType(detail.xhr, "text/html")) {
    detail.shouldSwap = true;
    detail.isError = false;
  }
  if (!detail.isError) failure.replaceChildren();
});
