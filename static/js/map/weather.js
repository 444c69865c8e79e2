// The weather map: choosing a hex shows its day.

import { fit, isWhole, plate, view } from "./camera.js";
import { hexAt, labelled, readHexes } from "./hexes.js";
import { startPlayback } from "./playback.js";
import { suitSkyToZoom } from "./sky.js";
import { bringIntoView, cursor, putCursor, startStage } from "./stage.js";

const controls = document.getElementById("map-controls");
const find = document.getElementById("map-find");

function choose(hex) {
  if (!hex) return;
  putCursor(hex);
  find.value = hex.label;
  htmx.trigger(find, "pick");
}

function followPanel() {
  const hex = labelled(document.querySelector("#map-hex [data-label]").dataset.label);
  if (!hex) return;
  find.value ||= hex.label;
  if (hex.label === cursor?.label) return;
  putCursor(hex);
  bringIntoView(hex);
}

// On a phone the card is under the map, and its weather may be off the screen.
find.addEventListener("htmx:afterRequest", () => {
  document.querySelector("#map-hex .map-sky")?.scrollIntoView({ block: "nearest" });
});

view.addEventListener("map:moved", suitSkyToZoom);
startStage({ tap: (point) => choose(hexAt(point)), arrive: choose, press: choose });
startPlayback();
followPanel();

document.addEventListener("change", ({ target }) => {
  if (target.matches("[name=layer], [name=party]")) controls.requestSubmit();
});

controls.addEventListener("htmx:configRequest", ({ detail }) => {
  // The server leaves out land that the page already has.
  detail.parameters.land = plate().dataset.land ?? "";
  // htmx would send the button that was last clicked, which need not be the one that asked for this day.
  detail.parameters.step = detail.triggeringEvent.submitter?.value ?? "";
});

controls.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) return;
  // A party that has moved may have seen new hexes.
  if (readHexes() && isWhole) fit();
  // A hex may have been chosen while the day was on its way.
  if (detail.requestConfig.parameters.hex === find.value) followPanel();
  else htmx.trigger(find, "pick");
});

// The players' map is told when the GM has done something. At today, or on the party's hex, it moves with the party.
document.addEventListener("map:news", ({ target }) => {
  const date = document.getElementById("map-date");
  const isTyping = date.value !== date.defaultValue || (find === document.activeElement && find.value !== cursor?.label);
  if (isTyping || controls.matches("[aria-busy]")) return;
  const isToday = "last" in date.dataset;
  if (isToday && find.value === target.dataset.partyHex) find.value = "";
  controls.requestSubmit(isToday ? document.getElementById("map-today") : null);
});
