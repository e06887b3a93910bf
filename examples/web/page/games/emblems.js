// A small picture for each game.

/** @import { Child } from "../types.js" */

import { svg } from "../dom.js";

/**
 * @param {number} x
 * @param {number} tilt
 * @param {number} height
 * @param {Child[]} face Drawn around the tile's centre.
 */
function tile(x, tilt, height, ...face) {
  const width = 40;
  const outline = svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 6, fill: "#fffdf7" });
  return svg("g", { transform: `translate(${x} 40) rotate(${tilt})` }, outline, face);
}

/**
 * @param {number} cx
 * @param {number} cy
 */
function dot(cx, cy, r = 4, fill = "#22302b") {
  return svg("circle", { cx, cy, r, fill });
}

/** @param {string} fill */
function bean(fill) {
  return svg("path", { fill, d: "M2-15c8 0 11 9 9 17S2 17-5 15s-7-9-3-12S-7-15 2-15z" });
}

/**
 * @param {string} text
 * @param {string} fill
 */
function label(text, fill) {
  return svg("text", { y: 8, fill, "font-size": 22, "font-weight": 700, "text-anchor": "middle" }, text);
}

const MARBLE_COLOURS = ["#f2b632", "#e2654f", "#7cc0f0"];

function jar() {
  const marbles = Array.from({ length: 8 }, (_, index) => {
    const row = Math.floor(index / 3);
    return dot(87 + (index % 3) * 13 + (row % 2) * 2, 63 - row * 12, 6, MARBLE_COLOURS[(index + row) % 3]);
  });
  return [
    svg("rect", {
      x: 76,
      y: 16,
      width: 50,
      height: 56,
      rx: 10,
      fill: "#ffffff30",
      stroke: "#fffdf7",
      "stroke-width": 2,
    }),
    svg("rect", { x: 82, y: 8, width: 38, height: 9, rx: 3, fill: "#fffdf7" }),
    marbles,
  ];
}

/** @type {Record<string, () => Child>} */
const EMBLEMS = {
  dice: () => [
    tile(52, -10, 40, dot(0, 0)),
    tile(100, 6, 40, dot(-10, -10), dot(10, -10), dot(0, 0), dot(-10, 10), dot(10, 10)),
    tile(148, -5, 40, dot(-10, -10), dot(0, 0), dot(10, 10)),
  ],
  bohnanza: () => [
    tile(55, -8, 56, bean("#c62f2f")),
    tile(100, 0, 56, bean("#2f6fd0")),
    tile(145, 8, 56, bean("#3c9a3f")),
  ],
  hearts: () => [
    tile(55, -8, 56, label("A♥", "#c0262d")),
    tile(100, 0, 56, label("Q♠", "#22302b")),
    tile(145, 8, 56, label("7♥", "#c0262d")),
  ],
  pretty: () => [
    svg("path", { d: "M45 40h110", stroke: "#f2b632", "stroke-width": 4 }),
    ["0", "1", "2"].map((index, place) => tile(45 + 55 * place, 0, 34, label(`[${index}]`, "#7a3fb0"))),
  ],
  jar,
};

/** @param {string} game */
export function emblem(game) {
  return svg("svg", { class: "emblem", viewBox: "0 0 200 80", "aria-hidden": true }, EMBLEMS[game]?.());
}
