// The map's hexes, read from the page, and ways to find one by label, point or direction.

export const HEX = 52;

export let hexes = [];
let source = null;

// Returns whether they have changed.
export function readHexes() {
  const index = document.getElementById("map-index").textContent;
  if (index === source) return false;
  source = index;
  hexes = JSON.parse(index).map(([x, y, column, row, label, name]) => (
    { x, y, column, row, label, name }
  ));
  return true;
}

function least(candidates, cost) {
  let [best, lowest] = [undefined, Infinity];
  for (const hex of candidates) {
    const price = cost(hex);
    if (price < lowest) [best, lowest] = [hex, price];
  }
  return best;
}

const apart = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const labelled = (label) => hexes.find((hex) => hex.label === label);

export const nearest = (point) => least(hexes, (hex) => apart(hex, point));

export function hexAt(point) {
  const hex = nearest(point);
  return apart(hex, point) <= 0.58 * HEX ? hex : undefined;
}

export const within = (centre, rings) => hexes.filter((hex) => apart(hex, centre) <= (rings + 0.1) * HEX);

// The next hex in a direction: in the same row or column where there is one, and across any gap.
export function beyond(from, [right, down]) {
  const along = (hex) => (hex.column - from.column) * right + (hex.row - from.row) * down;
  const aside = (hex) => Math.abs((hex.column - from.column) * down + (hex.row - from.row) * right);
  return least(hexes, (hex) => (along(hex) > 0 ? along(hex) + 3 * aside(hex) : Infinity));
}
