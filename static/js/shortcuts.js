// Keyboard shortcuts: `data-key="n"` makes N click a button, link or summary, or focus a field.

const TYPED_IN = "textarea, select, [contenteditable], input:not([type=checkbox], [type=radio])";

function isUsable(element) {
  return !element.disabled && element.getClientRects().length > 0;
}

document.addEventListener("keydown", (event) => {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (modified || event.repeat || event.defaultPrevented || event.target.closest(TYPED_IN)) return;

  const target = [...document.querySelectorAll("[data-key]")].find(
    (element) => element.dataset.key === event.key && isUsable(element),
  );
  if (!target) return;

  event.preventDefault();
  if (target.matches(TYPED_IN)) target.focus();
  else target.click();
  if (target.matches("input[data-key]")) target.select();

  // Opening a disclosure brings it into view, ready to be typed in.
  if (target.matches("[open] > summary")) {
    const field = target.parentElement.querySelector("input:not([type=hidden])");
    (field ?? target).focus();
    field?.select();
  }
});

// Shortcuts do not work inside a field, so Escape leaves the field. It also closes a popover.
document.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape") return;
  const popover = document.querySelector(".popover[open]");
  if (popover) {
    popover.open = false;
    popover.querySelector("summary").focus();
  } else if (target.matches(TYPED_IN) && target.closest("[data-key], details:has(> [data-key])")) {
    target.blur();
  }
});

// A menu closes on a click anywhere else.
document.addEventListener("click", ({ target }) => {
  const menu = document.getElementById("account");
  if (menu && !menu.contains(target)) menu.open = false;
});

// Sending a field with Enter leaves it too.
document.addEventListener("submit", ({ submitter }) => {
  if (document.activeElement.matches("input[data-key], details:has(> [data-key]) input")) submitter?.focus();
});
