// What the weather map, the painter and the lining up of a picture share: the camera's buttons and keys, and the cursor.

import { camera, fit, isInView, lookAt, plate, show, view, zoom } from "./camera.js";
import { followGestures } from "./gestures.js";
import { beyond, HEX, nearest, readHexes } from "./hexes.js";
import { letter } from "./lettering.js";

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOMS = { in: () => zoom(1.5), out: () => zoom(1 / 1.5), fit };
const ZOOM_KEYS = { "+": "in", "=": "in", "-": "out", 0: "fit" };

export let cursor;

export const outlineOf = ({ x, y }) => ({ d: plate().dataset.hexagon, transform: `translate(${x} ${y})` });

export function putCursor(hex) {
  cursor = hex;
  const ring = document.getElementById("map-cursor");
  for (const [name, value] of Object.entries(outlineOf(hex))) ring.setAttribute(name, value);
}

export function bringIntoView(hex) {
  if (!isInView(hex, -HEX / 2)) lookAt(hex.x, hex.y);
}

// Returns whether it is a key that zooms.
export function zoomByKey(key) {
  ZOOMS[ZOOM_KEYS[key]]?.();
  return key in ZOOM_KEYS;
}

function onKey(event, tool) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (zoomByKey(event.key)) {
    if (cursor) bringIntoView(cursor);
  } else if (event.key in ARROWS) {
    putCursor(cursor ? (beyond(cursor, ARROWS[event.key]) ?? cursor) : nearest(camera));
    bringIntoView(cursor);
    tool.arrive(cursor, event);
  } else if (cursor && ["Enter", " "].includes(event.key)) {
    tool.press(cursor);
  } else {
    return;
  }
  event.preventDefault();
}

export function startCamera(tool) {
  view.parentElement.classList.add("live");
  followGestures(tool);
  for (const button of document.querySelectorAll("[data-zoom]")) {
    button.addEventListener("click", ZOOMS[button.dataset.zoom]);
  }
  fit();
  new ResizeObserver(show).observe(view);
}

export function startStage(tool) {
  readHexes();
  view.addEventListener("keydown", (event) => onKey(event, tool));
  view.addEventListener("map:moved", letter);
  document.addEventListener("htmx:afterRequest", () => {
    readHexes();
    show();
  });
  startCamera(tool);
}
