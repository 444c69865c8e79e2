// Pans and zooms the map. The view is kept when a new day or layer replaces the map's SVG, the "plate".

import { HEX, hexes } from "./hexes.js";

const CLOSEST = 2.4;
const CLOSEST_FIT = 1.5;
const MOST_HEXES_INKED_LIVE = 1500;
const REST_MS = 120;
const BORDER_PX = 20;
// A party in the top row has its flag and its name above the map.
const HEADROOM_PX = 42;
const DETAIL_FROM_PX = 16;

export const view = document.getElementById("map-view");
export const plate = () => document.getElementById("map-plate");

// The point in the middle, and pixels to a unit of the map.
export const camera = { x: 0, y: 0, scale: 1 };
// Whether the view has stayed as `fit` left it.
export let isWhole = false;
let inked = null;
let frame = 0;
let rest = 0;

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

function extent() {
  const [x, y, width, height] = plate().dataset.extent.split(" ").map(Number);
  const [across, down] = [view.clientWidth - BORDER_PX, view.clientHeight - BORDER_PX - HEADROOM_PX];
  const scale = Math.min(across / width, down / height, CLOSEST_FIT);
  return { x, y, width, height, scale };
}

export function inView() {
  const [width, height] = [view.clientWidth / camera.scale, view.clientHeight / camera.scale];
  return { x: camera.x - width / 2, y: camera.y - height / 2, width, height };
}

export function isInView({ x, y }, margin) {
  const box = inView();
  return Math.abs(x - camera.x) < box.width / 2 + margin && Math.abs(y - camera.y) < box.height / 2 + margin;
}

export function show() {
  const { x, y, width, height } = inView();
  inked = { ...camera };
  for (const svg of view.children) {
    svg.style.transform = "";
    svg.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    svg.classList.toggle("far", camera.scale * HEX < DETAIL_FROM_PX);
  }
  view.style.setProperty("--pixel", 1 / camera.scale);
  view.dispatchEvent(new Event("map:moved"));
}

// A big map is too slow to redraw on every frame, so it is moved by a CSS transform until the camera stops.
function glide() {
  const [right, down] = [(inked.x - camera.x) * camera.scale, (inked.y - camera.y) * camera.scale];
  for (const svg of view.children) {
    svg.style.transform = `translate(${right}px, ${down}px) scale(${camera.scale / inked.scale})`;
  }
  clearTimeout(rest);
  rest = setTimeout(show, REST_MS);
}

export function lookAt(x, y) {
  isWhole = false;
  const map = extent();
  camera.x = clamp(x, map.x, map.x + map.width);
  camera.y = clamp(y, map.y, map.y + map.height);
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(inked && hexes.length > MOST_HEXES_INKED_LIVE ? glide : show);
}

export function fit() {
  const map = extent();
  camera.scale = map.scale;
  lookAt(map.x + map.width / 2, map.y + (map.height - HEADROOM_PX / map.scale) / 2);
  isWhole = true;
}

export function pan(right, down) {
  lookAt(camera.x - right / camera.scale, camera.y - down / camera.scale);
}

export function zoom(factor, about = camera) {
  const scale = clamp(camera.scale * factor, extent().scale * 0.8, CLOSEST);
  const kept = camera.scale / scale;
  camera.scale = scale;
  lookAt(about.x + (camera.x - about.x) * kept, about.y + (camera.y - about.y) * kept);
}

export function pointOf({ clientX, clientY }) {
  const { left, top } = view.getBoundingClientRect();
  const { x, y } = inView();
  return { x: x + (clientX - left) / camera.scale, y: y + (clientY - top) / camera.scale };
}
