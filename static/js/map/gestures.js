// Dragging, pinching and the wheel on the map. A press is a tap, a pan or, while `tool.draws()`, a stroke.

import { pan, pointOf, view, zoom } from "./camera.js";

const TAP_SLOP_PX = 6;
const WHEEL_PX_TO_DOUBLE = 350;
const PX_A_LINE = 30;

const pressed = new Map();
let start = null;
let gesture = null;

const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

function pinch(before, now, other) {
  pan((now.clientX - before.clientX) / 2, (now.clientY - before.clientY) / 2);
  const middle = { clientX: (now.clientX + other.clientX) / 2, clientY: (now.clientY + other.clientY) / 2 };
  zoom(apart(now, other) / (apart(before, other) || 1), pointOf(middle));
}

function press(event, tool) {
  view.setPointerCapture(event.pointerId);
  pressed.set(event.pointerId, event);
  start = event;
  if (gesture === "stroke") tool.abandon();
  if (pressed.size > 1 || event.button !== 0) gesture = "pan";
  else gesture = tool.draws?.() ? "stroke" : "tap";
  if (gesture === "stroke") tool.draw(pointOf(event), pointOf(event));
}

function move(event, tool) {
  const before = pressed.get(event.pointerId);
  if (!before) return;
  if (gesture === "tap" && apart(event, start) < TAP_SLOP_PX) return;
  if (gesture === "tap") gesture = "pan";
  pressed.set(event.pointerId, event);
  const other = [...pressed.values()].find((one) => one !== event);
  if (other) pinch(before, event, other);
  else if (gesture === "stroke") tool.draw(pointOf(before), pointOf(event));
  else pan(event.clientX - before.clientX, event.clientY - before.clientY);
}

function release(event, tool) {
  if (!pressed.delete(event.pointerId) || pressed.size) return;
  const lifted = event.type === "pointerup";
  if (gesture === "tap" && lifted) tool.tap(pointOf(event));
  if (gesture === "stroke") (lifted ? tool.finish : tool.abandon)();
  gesture = null;
}

function wheel(event) {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode ? PX_A_LINE : 1);
  zoom(2 ** (-pixels / WHEEL_PX_TO_DOUBLE), pointOf(event));
}

export function followGestures(tool) {
  view.addEventListener("pointerdown", (event) => press(event, tool));
  view.addEventListener("pointermove", (event) => move(event, tool));
  view.addEventListener("pointerup", (event) => release(event, tool));
  view.addEventListener("pointercancel", (event) => release(event, tool));
  // Chromium would otherwise take a quick stroke for a fling, and the next tap anywhere for stopping it.
  view.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  view.addEventListener("wheel", wheel, { passive: false });
  view.addEventListener("contextmenu", (event) => event.preventDefault());
}
