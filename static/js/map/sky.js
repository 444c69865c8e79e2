// Keeps the Sky layer readable at any zoom: its textures stay about one size, and its arrows well apart.

import { camera, view } from "./camera.js";

const ARROWS_APART_PX = 54;
const TEXTURE_SCALES = [0.75, 1.1];

export function suitSkyToZoom() {
  const [least, most] = TEXTURE_SCALES;
  const transform = `scale(${Math.min(Math.max(camera.scale, least), most) / camera.scale})`;
  for (const pattern of view.querySelectorAll(".sky-texture")) pattern.setAttribute("patternTransform", transform);

  const lattices = [...document.querySelectorAll("#map-marks [data-spacing]")];
  const shown = lattices.find(({ dataset }) => dataset.spacing * camera.scale >= ARROWS_APART_PX) ?? lattices.at(-1);
  for (const lattice of lattices) lattice.setAttribute("display", lattice === shown ? "inline" : "none");
}
