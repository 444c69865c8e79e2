// Keeps unsaved work that only the server can draw, such as a calendar's rows or an import's preview. Its
// form has a `data-redraw` button, which draws it again from its fields and saves nothing.

import { everythingIn } from "./fields.js";

const sending = new WeakMap();

// Loading such a page afresh would lose the work, so a switch of units redraws it instead.
document.getElementById("units")?.addEventListener("submit", (event) => {
  const redraw = document.querySelector("[data-redraw]");
  if (!redraw) return;
  event.preventDefault();
  const { target: form, submitter } = event;
  htmx.ajax("POST", form.action, { source: form, swap: "none", values: { units: submitter.value } }).then(() => {
    for (const button of form.querySelectorAll("button")) button.ariaPressed = button === submitter;
    redraw.form.elements.page_units?.remove();
    redraw.click();
  });
});

document.addEventListener("htmx:beforeRequest", ({ detail: { xhr, target } }) => {
  if (target.matches("form:has([data-redraw])")) sending.set(xhr, everythingIn(target));
});

// An answer that lacks what was typed while it was on its way is thrown away, and asked for again.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!sending.has(detail.xhr) || sending.get(detail.xhr) === everythingIn(detail.target)) return;
  detail.shouldSwap = false;
  setTimeout(() => detail.requestConfig.elt.click());
});
