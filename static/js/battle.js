// Taps on the battle board fill in the forms beneath it, which also work without them.

const AIM_RADIUS = 22;

function pointIn(svg, event) {
  const point = Object.assign(svg.createSVGPoint(), { x: event.clientX, y: event.clientY });
  return point.matrixTransform(svg.getScreenCTM().inverse());
}

function toQuarter(inches) {
  return Math.round(inches * 4) / 4;
}

// Gives a place from the nearer of two opposite edges.
function measure(distanceField, edgeField, inches, length) {
  const onBoard = Math.min(Math.max(inches, 0), length);
  const nearerFirst = onBoard <= length / 2;
  distanceField.value = toQuarter(nearerFirst ? onBoard : length - onBoard);
  edgeField.selectedIndex = nearerFirst ? 0 : 1;
}

function aim(board, form, event) {
  const { x, y } = pointIn(board, event);
  const [scale, width, depth] = ["scale", "width", "depth"].map((name) => Number(board.dataset[name]));
  measure(form.elements.across, form.elements.side, x / scale, width);
  measure(form.elements.inward, form.elements.end, depth - y / scale, depth);
  const ring = board.querySelector(".board-aim");
  for (const [name, value] of Object.entries({ cx: x, cy: y, r: AIM_RADIUS })) ring.setAttribute(name, value);
}

function tapBoard(board, event) {
  const form = document.querySelector("[open] > .battle-place");
  if (form) return aim(board, form, event);
  const number = event.target.closest("[data-marker]")?.dataset.marker;
  document.querySelector(`details[data-marker="${number}"]`)?.setAttribute("open", "");
}

function addLeg(closeUp, event) {
  const { points } = closeUp.querySelector(".board-sketch");
  const from = points[points.length - 1];
  const to = pointIn(closeUp, event);
  const inches = toQuarter(Math.hypot(to.x - from.x, to.y - from.y) / closeUp.dataset.scale);
  if (!inches) return;
  const bearing = Math.round((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI + 360) % 360;
  const { legs } = closeUp.closest("form").elements;
  legs.value = `${points.length > 1 ? `${legs.value}, ` : ""}${inches} ${bearing}°`;
  points.appendItem(to);
}

document.addEventListener("click", (event) => {
  const board = event.target.closest(".board");
  const arrow = event.target.closest("[data-bearing]");
  if (board?.matches(".close-up")) addLeg(board, event);
  else if (board) tapBoard(board, event);
  else if (arrow) arrow.parentElement.querySelector("input").value = arrow.dataset.bearing;
});

document.addEventListener("reset", ({ target }) => {
  const points = target.querySelector(".board-sketch")?.points;
  while (points?.length > 1) points.removeItem(1);
});

// A toggle does not bubble.
document.addEventListener("toggle", () => document.querySelector(".board-aim").setAttribute("r", 0), true);
