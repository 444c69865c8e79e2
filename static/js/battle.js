// Taps on the battle board fill in the forms beneath it, which also work without them.

import { isChanged } from "./battle-unsent.js";

const AIM_RADIUS = 22;
const OPEN_EDIT = "[open] > .battle-edit";
const REFUSAL = ":is(.notice.error, .errorlist)";
const COMPASS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
// Only for the sketch. The server reads the legs itself, and says what is wrong with them.
const LEG = /([\d.]+)[″"]?\s*(?:AT)?\s*([NS][EW]?|[EW]|\d+)/g;

function pointIn(svg, event) {
  const point = Object.assign(svg.createSVGPoint(), { x: event.clientX, y: event.clientY });
  return point.matrixTransform(svg.getScreenCTM().inverse());
}

function toQuarter(inches) {
  return Math.round(inches * 4) / 4;
}

function mainBoard() {
  const board = document.querySelector(".board");
  const [scale, width, depth] = ["scale", "width", "depth"].map((name) => Number(board.dataset[name]));
  return { board, scale, width, depth };
}

// Gives a place from the nearer of two opposite edges.
function measure(distanceField, edgeField, inches, length) {
  const onBoard = Math.min(Math.max(inches, 0), length);
  const nearerFirst = onBoard <= length / 2;
  distanceField.value = toQuarter(nearerFirst ? onBoard : length - onBoard);
  edgeField.selectedIndex = nearerFirst ? 0 : 1;
}

function measured(distanceField, edgeField, length) {
  return edgeField.selectedIndex ? length - distanceField.value : Number(distanceField.value);
}

function aim({ elements }, event) {
  const { board, scale, width, depth } = mainBoard();
  const { x, y } = pointIn(board, event);
  measure(elements.across, elements.side, x / scale, width);
  measure(elements.inward, elements.end, depth - y / scale, depth);
}

function drawAim(ring, { elements }) {
  const { scale, width, depth } = mainBoard();
  ring.setAttribute("cx", measured(elements.across, elements.side, width) * scale);
  ring.setAttribute("cy", (depth - measured(elements.inward, elements.end, depth)) * scale);
}

function addLeg(closeUp, event) {
  const { points } = closeUp.querySelector(".board-sketch");
  const from = points[points.length - 1];
  const to = pointIn(closeUp, event);
  const inches = toQuarter(Math.hypot(to.x - from.x, to.y - from.y) / mainBoard().scale);
  if (!inches) return;
  const bearing = Math.round((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI + 360) % 360;
  const { legs } = closeUp.closest("form").elements;
  legs.value = [legs.value.replace(/[\s,]+$/, ""), `${inches}″ at ${bearing}°`].filter(Boolean).join(", ");
}

function drawLegs(form) {
  const sketch = form.querySelector(".board-sketch");
  let { x, y } = sketch.points[0];
  const points = [[x, y]];
  for (const [, inches, way] of form.elements.legs.value.toUpperCase().matchAll(LEG)) {
    const angle = ((COMPASS.includes(way) ? COMPASS.indexOf(way) * 45 : way) * Math.PI) / 180;
    const length = (Number(inches) || 0) * mainBoard().scale;
    x += length * Math.sin(angle);
    y -= length * Math.cos(angle);
    points.push([x, y]);
  }
  sketch.setAttribute("points", points.join(" "));
}

// The ring and the sketch show what the open form holds, whether that was tapped, typed or refused.
function draw() {
  const form = document.querySelector(OPEN_EDIT);
  const ring = document.querySelector(".board-aim");
  ring.setAttribute("r", form?.elements.across ? AIM_RADIUS : 0);
  if (form?.elements.across) drawAim(ring, form);
  if (form?.elements.legs) drawLegs(form);
}

function cancel(form) {
  form.reset();
  for (const refusal of form.querySelectorAll(REFUSAL)) refusal.remove();
  for (const field of form.elements) field.removeAttribute("aria-invalid");
  form.parentElement.open = false;
}

function tapBoard(event) {
  const form = document.querySelector(OPEN_EDIT);
  const number = event.target.closest("[data-marker]")?.dataset.marker;
  if (form?.elements.across) aim(form, event);
  else document.getElementById(`open-marker-${number}`)?.click();
}

document.addEventListener("click", (event) => {
  const { target, defaultPrevented } = event;
  if (defaultPrevented) return;
  const form = document.querySelector(OPEN_EDIT);
  const arrow = target.closest("[data-bearing]");
  if (target.closest(".close-up")) addLeg(target.closest(".close-up"), event);
  else if (target.closest(".board")) tapBoard(event);
  else if (arrow) arrow.parentElement.querySelector("input").value = arrow.dataset.bearing;
  else if (form && target.closest("[data-cancel], summary:has(+ .battle-edit)")) {
    // One form is open at a time. The `name` of <details> would do that, but it also shuts a swapped-in one.
    if (target.closest("details") === form.parentElement) event.preventDefault();
    cancel(form);
  } else if (form && target.closest("#undo") && isChanged(form)) {
    // With an unsent change, Undo discards that change and nothing else.
    event.preventDefault();
    cancel(form);
  } else if (target.matches("[data-clear]")) form.elements.legs.value = "";
  draw();
});

document.addEventListener("input", draw);

// A toggle does not bubble.
document.addEventListener(
  "toggle",
  ({ target }) => {
    draw();
    if (target.open && target.matches(":has(.close-up)")) target.scrollIntoView({ block: "nearest" });
  },
  { capture: true },
);

// Closes a form that was accepted. This runs before swaps.js notes which disclosures are open.
document.addEventListener("htmx:beforeOnLoad", ({ target, detail }) => {
  const form = document.querySelector(OPEN_EDIT);
  if (form && detail.xhr.status === 200 && target.matches(".battle-edit, .battle-dock")) cancel(form);
});

// A refusal is brought into view, and so is the board once it has changed.
document.addEventListener("htmx:afterSettle", ({ detail }) => {
  draw();
  if (!detail.requestConfig?.elt.matches(".battle-edit")) return;
  const refusal = document.querySelector(`${OPEN_EDIT} ${REFUSAL}`);
  if (refusal) refusal.scrollIntoView({ block: "center" });
  else document.querySelector(".battle-hero").scrollIntoView();
});
