// Keeps the editor's lists of months and weekdays in step with their names as they are typed,
// empties a moon's "days old" when its cycle or date is retyped, and keeps unsaved work through a reload or Back.

import { everythingIn } from "./fields.js";

const STORE = `hexcast-calendar ${location.pathname}`;
const editor = () => document.getElementById("calendar-editor");
const fieldsNow = () => everythingIn(editor());
const asLoaded = fieldsNow();

function monthNames(form) {
  const inputs = form.querySelectorAll(".calendar-months .calendar-name input");
  return [...inputs].map((input, index) => input.value.trim() || `Month ${index + 1}`);
}

function weekdayNames(form) {
  const text = form.elements.weekdays.value;
  const names = text.split(text.includes("\n") ? "\n" : ",");
  return names.map((name) => name.trim()).filter(Boolean);
}

function offer(form, lists, names) {
  for (const select of form.querySelectorAll(`select[data-lists=${lists}]`)) {
    const chosen = Math.min(select.selectedIndex, names.length);
    select.replaceChildren(select.options[0], ...names.map((name, index) => new Option(name, index + 1)));
    select.selectedIndex = chosen;
  }
}

// The server drops such an age too. Emptying it here shows that, and lets the same age be typed again.
function forgetAge(form, row) {
  const [age, wasFor] = ["age", "age_was_for"].map((name) => form.elements[`${row}-${name}`]);
  if (wasFor.value.startsWith(`${age.value}|`)) age.value = "";
  wasFor.value = "";
}

document.addEventListener("input", ({ target }) => {
  if (target.matches(".calendar-months .calendar-name input")) offer(target.form, "months", monthNames(target.form));
  if (target.name === "weekdays") offer(target.form, "weekdays", weekdayNames(target.form));
  const moon = /^(satellites-\d+)-(cycle|day|month|year)$/.exec(target.name);
  if (moon) forgetAge(target.form, moon[1]);
});

window.addEventListener("pagehide", () => {
  if (fieldsNow() !== asLoaded) sessionStorage.setItem(STORE, fieldsNow());
});

// Rows may have been added or moved, so the server draws the editor again. A fresh visit shows what is saved.
document.addEventListener("DOMContentLoaded", () => {
  const unsaved = sessionStorage.getItem(STORE);
  sessionStorage.removeItem(STORE);
  if (!unsaved || performance.getEntriesByType("navigation")[0].type === "navigate") return;
  const values = Object.fromEntries(new URLSearchParams(unsaved));
  values.csrfmiddlewaretoken = editor().elements.csrfmiddlewaretoken.value;
  htmx.ajax("POST", editor().action, { target: editor(), swap: "outerHTML", values });
});
