// Copy buttons: `data-copy="#id"` copies that element's value or text to the clipboard.

const CONFIRMATION_MS = 2000;

function select(source) {
  if (source.select) source.select();
  else getSelection().selectAllChildren(source);
}

async function copy(source) {
  try {
    await navigator.clipboard.writeText(source.value ?? source.textContent.trim());
    return true;
  } catch {
    // There is no clipboard API over plain HTTP, as on a home network.
    select(source);
    return document.execCommand("copy");
  }
}

function confirmOn(button, message) {
  const label = [...button.childNodes];
  button.setAttribute("aria-live", "polite");
  button.dataset.confirming = "";
  button.replaceChildren(message);
  setTimeout(() => {
    button.replaceChildren(...label);
    delete button.dataset.confirming;
  }, CONFIRMATION_MS);
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  const copied = await copy(document.querySelector(button.dataset.copy));
  if (!("confirming" in button.dataset)) confirmOn(button, copied ? "Copied" : "Selected: copy it now");
});
