// The journey planner: choosing a hex sets the destination, or adds or removes a waypoint.

import { hexAt } from "./hexes.js";
import { putCursor, startStage } from "./stage.js";

const form = document.getElementById("planner-stops");
const tool = document.getElementById("planner-tool");
const { to, via } = form.elements;

function toggleWaypoint(label) {
  const before = via.value.split(">").map((stop) => stop.trim()).filter(Boolean);
  const after = before.includes(label) ? before.filter((stop) => stop !== label) : [...before, label];
  via.value = after.join(" > ");
}

function choose(hex) {
  if (!hex) return;
  putCursor(hex);
  if (tool.querySelector(":checked").value === "via") toggleWaypoint(hex.label);
  else to.value = hex.label;
  form.requestSubmit();
}

function arrive(hex) {
  document.getElementById("map-status").textContent = `At ${hex.label} ${hex.name}`;
}

tool.hidden = false;
startStage({ tap: (point) => choose(hexAt(point)), arrive, press: choose });

document.addEventListener("htmx:afterRequest", ({ target }) => {
  if (target === form) document.querySelector("#plan :is(h2, .notice)")?.scrollIntoView({ block: "nearest" });
});
