// What every page shares. Each part listens on the document, so it also serves what htmx swaps in.
import "./copy.js";
import "./drafts.js";
import "./failures.js";
import "./redraws.js";
import "./shortcuts.js";
import "./swaps.js";
import "./waiting.js";
