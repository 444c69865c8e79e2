// The map's Play button: requests each next day after a pause, and shows the change.

import { dayParts, endTransition, startTransition } from "./transition.js";

const REST_MS = 250;
const SHORTEST_DAY_MS = 800;

const controls = document.getElementById("map-controls");
const button = document.getElementById("map-play");
const panel = document.getElementById("map-hex");
let playing = false;
let timer = 0;

const step = () => controls.requestSubmit(document.getElementById("map-on"));

function setPlaying(wanted) {
  playing = wanted;
  clearTimeout(timer);
  button.textContent = playing ? "Pause" : "Play";
  // A screen reader would otherwise read out every day.
  panel.setAttribute("aria-live", playing ? "off" : "polite");
  if (playing) step();
}

export function startPlayback() {
  let shown = dayParts();
  button.addEventListener("click", () => setPlaying(!playing));
  document.addEventListener("focusin", ({ target }) => {
    if (target.matches("#map-date, #map-find")) setPlaying(false);
  });
  controls.addEventListener("htmx:afterRequest", ({ detail }) => {
    endTransition();
    const isNextDay = detail.requestConfig.parameters.step === "on";
    const duration = playing && detail.successful ? startTransition(shown, isNextDay) : 0;
    shown = dayParts();
    clearTimeout(timer);
    if (detail.failed || "last" in document.getElementById("map-date").dataset) setPlaying(false);
    if (playing) timer = setTimeout(step, Math.max(duration + REST_MS, SHORTEST_DAY_MS));
  });
  controls.addEventListener("htmx:sendError", () => setPlaying(false));
}
