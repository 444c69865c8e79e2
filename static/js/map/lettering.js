// Names and hex numbers, written only for the hexes in view and only where there is room.

import { camera, inView } from "./camera.js";
import { HEX, hexes } from "./hexes.js";

const NUMBERS_FROM_PX = 56;
const MOST_NAMES = 80;
const LETTER_PX = 7;
const LINE_PX = 14;
const FLAG_PX = 35;
const FLAG_SCALE = 0.85;
const EDGE_PX = 4;

export function svgElement(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
}

function overlap(a, b) {
  const reach = ((a.name.length + b.name.length) * LETTER_PX) / 2;
  return Math.abs(a.x - b.x) * camera.scale < reach && Math.abs(a.y - b.y) * camera.scale < LINE_PX;
}

function partyNames() {
  return [...document.querySelectorAll(".map-party")].map(({ dataset, textContent }) => (
    { x: Number(dataset.x), y: dataset.y - FLAG_PX / camera.scale, name: textContent.trim() }
  ));
}

// A name slides along to stay in the frame, for as long as its hex is in it.
function insideTheFrame(x, name) {
  const { x: left, width } = inView();
  const half = ((name.length * LETTER_PX) / 2 + EDGE_PX) / camera.scale;
  return x < left || x > left + width ? x : Math.min(Math.max(x, left + half), left + width - half);
}

function namesThatFit(shown) {
  const [parties, kept] = [partyNames(), []];
  for (const { x, y, name } of shown.filter((hex) => hex.name)) {
    const place = { x: insideTheFrame(x, name), y: y + Math.max(20, 9 / camera.scale), name };
    if (![parties, kept].some((names) => names.some((other) => overlap(place, other)))) kept.push(place);
    if (kept.length === MOST_NAMES) break;
  }
  return kept;
}

// A party's name slides along to stay in the frame, for as long as its flag is in it.
function keepPartyNamesInView() {
  const { x: left, width } = inView();
  for (const party of document.querySelectorAll(".map-party")) {
    const name = party.querySelector("text");
    const [fromLeft, across] = [(party.dataset.x - left) * camera.scale, width * camera.scale];
    const half = name.getComputedTextLength() / 2;
    const [overLeft, overRight] = [half - fromLeft / FLAG_SCALE, half - (across - fromLeft) / FLAG_SCALE];
    const slide = (over) => (over > 0 && over <= half ? over + EDGE_PX : 0);
    name.setAttribute("x", slide(overLeft) - slide(overRight));
  }
}

export function letter() {
  keepPartyNamesInView();
  const { width, height } = inView();
  const shown = hexes.filter(
    ({ x, y }) => Math.abs(x - camera.x) < width / 2 + HEX && Math.abs(y - camera.y) < height / 2 + HEX,
  );
  const numbered = camera.scale * HEX >= NUMBERS_FROM_PX ? shown : [];
  document.getElementById("map-lettering").replaceChildren(
    ...numbered.map(({ x, y, label }) => svgElement("text", { class: "map-number", x, y: y - 18 }, label)),
    ...namesThatFit(shown).map(({ x, y, name }) => svgElement("text", { class: "map-name", x, y }, name)),
  );
}
