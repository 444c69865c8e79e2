// Loads the scripts that every page shares. Each listens on the document, so it covers what htmx swaps in.
import "./copy.js";
import "./drafts.js";
import "./failures.js";
import "./redraws.js";
import "./shortcuts.js";
import "./swaps.js";
import "./waiting.js";
