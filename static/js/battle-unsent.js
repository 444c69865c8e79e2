// A change in an open `data-send-first` form is sent before a `data-after-unsent` button or summary acts.
// So Play turn goes on from where a marker was tapped to, and a battle starts in the hex that was typed.

import { currentValue, fieldsOf, initialValue, same } from "./fields.js";

export function isChanged(form) {
  return fieldsOf(form).some((field) => !same(currentValue(field), initialValue(field)));
}

let next = null;

document.addEventListener(
  "click",
  (event) => {
    const pressed = event.target.closest("[data-after-unsent]");
    const form = document.querySelector("[open] > [data-send-first]");
    if (!pressed || !form || form.parentElement.contains(pressed) || !isChanged(form)) return;
    event.preventDefault();
    if (!form.reportValidity()) return;
    next = pressed.id;
    form.requestSubmit();
  },
  { capture: true },
);

// After a refusal or a lost request the press is dropped, and the form is still there to be put right.
document.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  const id = next;
  next = null;
  // htmx lets the next request go only once it has finished with this one.
  if (id && xhr.status === 200) setTimeout(() => document.getElementById(id)?.click());
});
