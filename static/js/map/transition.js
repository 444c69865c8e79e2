// How Play passes from one day to the next: drifting weather glides east, and everything else fades.

import { camera, plate } from "./camera.js";

const FADE = { duration: 550, easing: "ease-in-out" };
const GLIDE = { duration: 1500, easing: "cubic-bezier(0.35, 0.1, 0.65, 0.9)" };
// A day's drift can be wider than the map, and would slide both days out of sight.
const MOST_OF_THE_MAP = 0.4;

let running = [];

export const dayParts = () => ({
  land: plate(),
  weather: document.getElementById("map-weather"),
  marks: document.getElementById("map-marks"),
});

function leave(old, successor, timing, distance = 0) {
  old.removeAttribute("id");
  successor.after(old);
  const animation = old.animate({ opacity: [1, 0], translate: ["0px", `${distance}px`] }, timing);
  animation.onfinish = () => old.remove();
  running.push(animation);
}

function crossFade(old, successor, timing, distance = 0) {
  leave(old, successor, timing, distance);
  running.push(successor.animate({ opacity: [0, 1], translate: [`${-distance}px`, "0px"] }, timing));
}

function driftPx({ land, weather }) {
  const width = land.dataset.extent.split(" ")[2];
  return Math.min(weather.dataset.drift, width * MOST_OF_THE_MAP) * camera.scale;
}

export function endTransition() {
  for (const animation of running) animation.finish();
  running = [];
}

// `old` holds the parts that have just been replaced. Returns how many milliseconds it will take.
export function startTransition(old, isNextDay) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return 0;
  const now = dayParts();
  const distance = isNextDay && now.land.dataset.land ? driftPx(now) : 0;
  const timing = distance ? GLIDE : FADE;
  if (old.land !== now.land) leave(old.land, now.land, FADE);
  if (old.weather !== now.weather) crossFade(old.weather, now.weather, timing, distance);
  if (old.marks !== now.marks) crossFade(old.marks, now.marks, timing);
  return timing.duration;
}
