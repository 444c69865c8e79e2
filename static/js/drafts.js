// Keeps what was typed or ticked, and not yet saved, across every swap, reload, Back and switch of units.
//
// Coming to a form afresh from another page shows what is stored, unless it lies inside `data-drafts="name"`.
// Those drafts last as long as the tab, and pages that use the same name share them. Saving a form inside
// `data-passes-drafts="name"` passes that name's drafts to the page that it leads to.

import { converted, currentValue, everythingIn, fieldsOf, initialValue, same, setValue, unitOf } from "./fields.js";

const STORE = "hexcast-drafts";

// `drafts` maps a field's key to its `value`, its `unit`, and the `base` that it was typed over.
// `sent` lists the keys of the plain form that led to this page, and `passed` names the drafts that it passed on.
const { drafts = {}, sent: sentHere = [], passed: passedHere } = JSON.parse(sessionStorage.getItem(STORE) ?? "{}");
let sent = [];
let passed;
let hasLeft = false;

const seen = new WeakSet();
const bases = new WeakMap();
const sending = new WeakMap();

const lastingName = (form) => form.closest("[data-drafts]")?.dataset.drafts;
const pathOf = (address) => new URL(address, location).pathname;

function keyed(form) {
  const place = lastingName(form) ?? pathOf(form.getAttribute("action") ?? "");
  return fieldsOf(form).map((field) => [`${place} ${field[0].id || field[0].name}`, field]);
}

const keysOf = (form) => keyed(form).map(([key]) => key);
// The rows of a form that the server redraws can move, so its fields' names cannot be relied on.
const everyField = () => [...document.querySelectorAll("form:not(:has([data-redraw]))")].flatMap(keyed);

function forget(keys) {
  for (const key of keys) delete drafts[key];
}

function remember() {
  for (const [key, field] of everyField()) {
    const [value, unit, draft] = [currentValue(field), unitOf(field), drafts[key]];
    const base = bases.get(field[0]) ?? initialValue(field);
    if (same(value, base)) delete drafts[key];
    // A figure stays in the unit that it was typed in, so that switching back gives it exactly.
    else if (!draft || !same(value, converted(draft.value, draft.unit, unit))) drafts[key] = { value, base, unit };
  }
}

// A draft is out of date if the server has since put something else in its field.
function putBack(field, draft) {
  const [initial, unit] = [initialValue(field), unitOf(field)];
  const isEcho = same(draft.unit, unit) && (draft.refused || same(initial, draft.value));
  if (isEcho) bases.set(field[0], draft.base);
  else if (same(draft.unit, unit) && !same(initial, draft.base)) return false;
  setValue(field, converted(draft.value, draft.unit, unit));
  return !same(currentValue(field), initial);
}

// Returns one element of each field that it changed.
function restore(wanted = () => true) {
  const fresh = everyField().filter(([, field]) => !seen.has(field[0]));
  for (const [, field] of fresh) seen.add(field[0]);
  const changed = fresh
    .filter(([key, field]) => drafts[key] && wanted(field[0].form) && putBack(field, drafts[key]))
    .map(([, field]) => field.find((one) => one.checked) ?? field[0]);
  for (const draft of Object.values(drafts)) delete draft.refused;
  // The browser would put its own copy back after Back, in whatever unit the page then has.
  for (const form of document.querySelectorAll("form:not(:has([type=password]))")) form.autocomplete = "off";
  for (const element of changed) {
    for (const name of ["input", "change"]) element.dispatchEvent(new Event(name, { bubbles: true }));
  }
  return changed;
}

// All or none, so that one note's text never meets another's tick of Secret.
function takeOver(from) {
  const to = document.querySelector("[data-drafts]")?.dataset.drafts;
  const keysIn = (name) => Object.keys(drafts).filter((key) => key.startsWith(`${name} `));
  if (!from || !to || keysIn(to).length) return;
  for (const key of keysIn(from)) drafts[key.replace(from, to)] = drafts[key];
  forget(keysIn(from));
}

function arrive() {
  const [{ type, redirectCount }] = performance.getEntriesByType("navigation");
  // A redirect means that the form was saved, unless it led to the sign-in page.
  if (type === "navigate" && redirectCount && !document.querySelector("[type=password]:not([autocomplete=one-time-code])")) {
    forget(sentHere);
    takeOver(passedHere);
  }
  const isReturn = type !== "navigate" || (document.referrer && pathOf(document.referrer) === location.pathname);
  for (const element of restore((form) => isReturn || lastingName(form))) {
    element.closest("details:not(.popover)")?.setAttribute("open", "");
  }
}

function save() {
  if (hasLeft) return;
  remember();
  if (sent.isInAddress) forget(sent);
  sessionStorage.setItem(STORE, JSON.stringify({ drafts, sent, passed }));
}

document.addEventListener("DOMContentLoaded", arrive);
document.addEventListener("visibilitychange", save);

window.addEventListener("pagehide", () => {
  save();
  hasLeft = true;
});

window.addEventListener("submit", ({ target: form, defaultPrevented }) => {
  if (defaultPrevented) return;
  // A download leaves the page's address as it was, so Back still needs its drafts.
  sent = Object.assign(keysOf(form), { isInAddress: form.method === "get" && !form.matches("[data-downloads]") });
  passed = form.closest("[data-passes-drafts]")?.dataset.passesDrafts;
  if (form.matches("[data-forgets-drafts]")) {
    sessionStorage.clear();
    hasLeft = true;
  }
});

document.addEventListener("request:abandoned", () => (sent = []));

document.addEventListener("htmx:beforeRequest", ({ detail: { xhr, requestConfig } }) => {
  const { type, target: form } = requestConfig.triggeringEvent ?? {};
  if (type === "submit") sending.set(xhr, { form, values: everythingIn(form) });
});

document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr } }) => {
  remember();
  const { form, values } = sending.get(xhr) ?? {};
  if (!form) return;
  const keys = keysOf(form);
  if (xhr.status >= 400 || xhr.getResponseHeader("HX-Redirect")) {
    for (const key of keys) if (drafts[key]) drafts[key].refused = true;
  } else if (values === everythingIn(form)) {
    // Drafts are dropped only if no field changed during the request. Otherwise all are kept, so that a note
    // cannot come back without its tick of Secret.
    forget(keys);
  }
});

document.addEventListener("htmx:afterSettle", () => restore());
