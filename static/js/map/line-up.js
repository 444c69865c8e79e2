// Lining a picture up: clicks and nudges move two marks, which are the form's fields, and the server draws the grid.

import { camera, view } from "./camera.js";
import { ARROWS, bringIntoView, startCamera, zoomByKey } from "./stage.js";

const MARKS = ["first", "second"];
const CHOOSING_KEYS = { 1: "first", 2: "second", 3: "both" };
const TYPING_REST_MS = 250;
const FINEST_NUDGE_PX = 0.5;

const form = document.getElementById("line-up");
const tools = document.getElementById("line-up-tools");
const { lay, columns } = form.elements;
let timer = 0;

const fieldsOf = (mark) => ["x", "y"].map((axis) => form.elements[`${mark}_${axis}`]);
const moving = () => tools.querySelector(":checked").value;
const choose = (what) => (tools.querySelector(`[value=${what}]`).checked = true);
const chooseNext = () => choose(MARKS.find((mark) => !placeOf(mark)) ?? "both");

function placeOf(mark) {
  const [x, y] = fieldsOf(mark).map((field) => field.valueAsNumber);
  return Number.isNaN(x + y) ? null : { x, y };
}

function drawMarks() {
  for (const mark of MARKS) {
    const [drawn, place] = [view.querySelector(`[data-mark=${mark}]`), placeOf(mark)];
    drawn.setAttribute("display", place ? "inline" : "none");
    if (place) drawn.setAttribute("transform", `translate(${place.x} ${place.y})`);
  }
}

// Save sends what was last previewed, so it waits for the preview to catch up.
const holdSave = () => (document.getElementById("line-up-save").disabled = true);

function redraw(afterMs = 0) {
  delete form.dataset.laid;
  drawMarks();
  holdSave();
  clearTimeout(timer);
  timer = setTimeout(() => htmx.trigger(form, "redraw"), afterMs);
}

function put(mark, { x, y }) {
  fieldsOf(mark).forEach((field, axis) => (field.value = Math.round([x, y][axis] * 10) / 10));
}

function place(point) {
  if (moving() === "both") return;
  const isNew = !placeOf(moving());
  put(moving(), point);
  if (isNew) chooseNext();
  redraw();
}

// With a mouse, the hex's label is typed next, and the picture would take its digits for keys.
function click(point) {
  const label = form.elements[moving()];
  place(point);
  if (label && !label.value && matchMedia("(hover: hover)").matches) label.focus({ preventScroll: true });
}

// By about a pixel of the screen, so that zooming in makes it finer.
function nudge([right, down], times = 1) {
  const step = Math.max(FINEST_NUDGE_PX, Math.round(1 / camera.scale)) * times;
  for (const mark of MARKS.filter((one) => [one, "both"].includes(moving()) && placeOf(one))) {
    const { x, y } = placeOf(mark);
    put(mark, { x: x + right * step, y: y + down * step });
    if (moving() === mark) bringIntoView(placeOf(mark));
  }
  redraw();
}

view.addEventListener("keydown", (event) => {
  const { key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (key in ARROWS) nudge(ARROWS[key], event.shiftKey ? 10 : 1);
  else if (key in CHOOSING_KEYS) choose(CHOOSING_KEYS[key]);
  else if (key === "Enter") place(camera);
  else if (!zoomByKey(key)) return;
  event.preventDefault();
});

for (const button of tools.querySelectorAll("[data-nudge]")) {
  button.addEventListener("click", () => nudge(ARROWS[button.dataset.nudge]));
}

form.addEventListener("input", ({ target }) => {
  if (target === columns) return;
  // A grid that was laid, and not yet moved, is laid again in its new layout.
  if (target.name === "layout" && "laid" in form.dataset) form.requestSubmit(lay);
  else redraw(target.matches("[type=radio], [type=checkbox]") ? 0 : TYPING_REST_MS);
});

form.addEventListener("submit", (event) => {
  if (event.submitter === lay) return;
  event.preventDefault();
  if (document.activeElement === columns) setTimeout(() => form.requestSubmit(lay));
  else redraw();
});

form.addEventListener("htmx:beforeRequest", holdSave);
form.addEventListener("htmx:afterRequest", ({ detail }) => {
  const sent = detail.requestConfig.parameters;
  const isBehind = [...new FormData(form)].some(([name, value]) => name !== columns.name && sent[name] !== value);
  if (isBehind) holdSave();
});

tools.hidden = false;
chooseNext();
drawMarks();
startCamera({ tap: click });
