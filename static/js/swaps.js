// Keeps open disclosures, the focus and the caret when htmx swaps part of the page.

const FOCUSABLE = "a[href], button, summary, input:not([type=hidden]), select, textarea";
const INVALID = "[aria-invalid=true]";

let wasOpen = new Map();
let focused = null;
let caret = [];
let targetId = "";
let shownDay = "";

function signature(element) {
  const label = element.matches("a, button, summary") ? element.textContent.trim() : "";
  return [element.tagName, element.getAttribute("name"), label].join();
}

const dayOnTheTable = () => [...document.querySelectorAll("#table :is(h1, .today-lead)")].map((part) => part.textContent).join();

function swappedArea() {
  return document.getElementById(targetId) ?? document.querySelector("main");
}

function restoreDisclosures() {
  for (const details of document.querySelectorAll("details[id]")) {
    const before = wasOpen.get(details.id);
    if (!before || before.details === details) continue;
    details.open = before.open || details.querySelector(`${INVALID}, .notice.error`) !== null;
  }
}

// htmx itself refocuses an element that has an id, unless it sat in a disclosure that came back closed.
function restoreFocus() {
  if (!focused || focused.isConnected || document.activeElement !== document.body) return;
  const area = swappedArea();
  const twin =
    document.getElementById(focused.id) ??
    [...area.querySelectorAll(FOCUSABLE)].find((element) => signature(element) === signature(focused));
  twin?.focus({ preventScroll: true });
  if (document.activeElement !== document.body) return;
  if (!area.hasAttribute("tabindex")) area.tabIndex = -1;
  area.focus({ preventScroll: true });
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const disclosures = [...document.querySelectorAll("details[id]")];
  wasOpen = new Map(disclosures.map((details) => [details.id, { details, open: details.open }]));
  focused = document.activeElement;
  caret = [focused.selectionStart, focused.selectionEnd];
  targetId = detail.target.id;
  shownDay = dayOnTheTable();
});

document.addEventListener("htmx:afterSwap", ({ detail }) => {
  restoreDisclosures();
  if (detail.xhr?.status === 422) swappedArea().querySelector(INVALID)?.focus();
  restoreFocus();
});

// After drafts.js has put the text back.
document.addEventListener("htmx:afterSettle", () => {
  const now = document.activeElement;
  if (now !== focused && now.id && now.id === focused?.id && Number.isInteger(caret[0])) now.setSelectionRange(...caret);
});

// The button that was pressed may be a screen away from the new day, or from what the table has to say.
document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id !== "table") return;
  const isOutOfSight = target.querySelector(".passed, .today-lead").getBoundingClientRect().top < 0;
  if (isOutOfSight && dayOnTheTable() !== shownDay) target.scrollIntoView();
  target.querySelector(":scope > .notice, .notice.error, .errorlist")?.scrollIntoView({ block: "nearest" });
});

// A swap can change the address, as when Undo turns to another party. The switch of units returns to the new one.
document.addEventListener("htmx:replacedInHistory", ({ detail }) => {
  document.getElementById("units").elements.next.value = detail.path;
});

// A plain form that was refused comes back as a new page, whose first mistake may be a screen down.
document.querySelector(`main ${INVALID}`)?.focus();
