// The painter: gathers the hexes of a stroke, and sends strokes one after another.

import { view } from "./camera.js";
import { hexAt, HEX, within } from "./hexes.js";
import { svgElement } from "./lettering.js";
import { outlineOf, putCursor, startStage } from "./stage.js";

const form = document.getElementById("map-palette");
const chosen = (name) => form.elements[name].value;

let stroke = new Map();
let queue = Promise.resolve();

// Sent from the map's element, since from the form htmx would use the address of the last button pressed.
function enqueue(method, address, values) {
  // A failed request has already put up its notice.
  queue = queue.then(() => htmx.ajax(method, address, { source: view, values })).catch(() => {});
  return queue;
}

// Sends the palette as it was at the stroke. The revision is left out, to be read when the request is sent.
function send(address, extra = {}) {
  const { revision, ...palette } = Object.fromEntries(new FormData(form));
  return enqueue("POST", address, { ...palette, ...extra });
}

function dab(hex, rings) {
  putCursor(hex);
  for (const one of within(hex, rings)) {
    if (stroke.has(one.label)) continue;
    stroke.set(one.label, document.getElementById("map-stroke").appendChild(svgElement("path", outlineOf(one))));
  }
}

function draw(from, to) {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / (HEX / 3)) || 1;
  for (let step = 1; step <= steps; step++) {
    const share = step / steps;
    const hex = hexAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    if (hex) dab(hex, Number(chosen("radius")));
  }
}

function lift() {
  const lifted = stroke;
  stroke = new Map();
  return { labels: [...lifted.keys()], wipe: () => lifted.forEach((mark) => mark.remove()) };
}

function finish() {
  const { labels, wipe } = lift();
  if (labels.length) send(form.action, { hexes: labels.join("\n") }).then(wipe);
}

function press(hex) {
  if (!hex) return;
  putCursor(hex);
  if (chosen("tool") === "move") return;
  dab(hex, chosen("tool") === "brush" ? Number(chosen("radius")) : 0);
  finish();
}

function arrive(hex, { shiftKey }) {
  document.getElementById("map-status").textContent = `At ${hex.label} ${hex.name}`;
  if (shiftKey) press(hex);
}

startStage({
  draws: () => chosen("tool") === "brush",
  draw,
  finish,
  abandon: () => lift().wipe(),
  tap: (point) => press(hexAt(point)),
  arrive,
  press,
});

form.addEventListener("change", ({ target }) => {
  if (target.name === "what") enqueue("GET", `${form.action}?what=${target.value}`);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { name, value, formAction } = event.submitter;
  if (name) send(formAction, { [name]: value });
  else if (chosen("hexes")) send(form.action);
});
