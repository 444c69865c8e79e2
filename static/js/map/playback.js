// The map's Play button: requests each next day after a pause, and fades from one to the other.

import { plate } from "./camera.js";

const DAY_MS = 800;
const FADE_MS = 550;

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

function fadeOut(old) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  old.removeAttribute("id");
  plate().after(old);
  old.animate({ opacity: [1, 0] }, { duration: FADE_MS, easing: "ease-in-out" }).onfinish = () => old.remove();
}

export function startPlayback() {
  let shown = plate();
  button.addEventListener("click", () => setPlaying(!playing));
  document.addEventListener("focusin", ({ target }) => {
    if (target.matches("#map-date, #map-find")) setPlaying(false);
  });
  controls.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (playing && shown !== plate()) fadeOut(shown);
    shown = plate();
    clearTimeout(timer);
    if (detail.failed || "last" in document.getElementById("map-date").dataset) setPlaying(false);
    if (playing) timer = setTimeout(step, DAY_MS);
  });
  controls.addEventListener("htmx:sendError", () => setPlaying(false));
}
