// A link or form inside `data-keeps-drafts` loads the same page another way, so typed text goes along.
// Numbers do not: after a change of units they would mean something else.

const STORE = "hexcast-drafts";
const TEXT_FIELDS = "main :is(textarea, input[type=text])[id]:not([readonly])";

function keep({ target }) {
  if (!target.closest("[data-keeps-drafts]")) return;
  const typed = [...document.querySelectorAll(TEXT_FIELDS)].filter((field) => field.value !== field.defaultValue);
  const drafts = typed.map((field) => [field.id, field.value]);
  sessionStorage.setItem(STORE, JSON.stringify({ path: location.pathname, drafts }));
}

function restore() {
  const { path, drafts } = JSON.parse(sessionStorage.getItem(STORE) ?? "{}");
  sessionStorage.removeItem(STORE);
  if (path !== location.pathname) return;
  for (const [id, text] of drafts) {
    const field = document.getElementById(id);
    if (field) field.value = text;
  }
}

document.addEventListener("click", keep);
restore();
