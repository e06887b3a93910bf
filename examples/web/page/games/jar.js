// The jar, and the numbers that are left.

/** @import { Socket } from "../../generated/jar.js" */
/** @typedef {import("../types.js").Scene<Socket>} Scene */

import { counted, html, svg } from "../dom.js";

const MARBLE_COLOURS = ["#f2b632", "#e2654f", "#7cc0f0", "#b58be0", "#fffdf7"];
const MARBLES_IN_A_ROW = 6;
const ROWS_OF_MARBLES = 7;

/** @type {import("../types.js").Draw<Socket>} */
export function draw(scene) {
  const { low, high, is_found, attempts } = scene.view;
  const { item, max } = scene.game.rules;
  const plates = attempts.map((count, seat) =>
    html("div", { class: "panel", key: seat }, scene.nameplate(seat, counted(count, "guess", "guesses"))),
  );
  const range = low === high ? low : `${low} to ${high}`;
  const numbers = Array.from({ length: max }, (_, index) => number(scene, index + 1));
  return {
    board: [
      html("div", { class: "guessers" }, plates),
      html(
        "div",
        { class: "jar-table" },
        html(
          "div",
          { class: "jar-side" },
          jar(),
          html(
            "p",
            { class: "range" },
            is_found ? "The jar held" : "The jar holds",
            html("b", {}, range),
            item,
          ),
          scene.you !== null && !is_found && guessForm(scene),
        ),
        // The form does the same from the keyboard, without a hundred stops.
        html("div", { class: "numbers", "aria-hidden": true }, numbers),
      ),
    ],
    task: "guess the count",
  };
}

/** The picture is always the same, since the page is not told the count. */
function jar() {
  const marbles = [];
  for (let row = 0; row < ROWS_OF_MARBLES; row++) {
    const isShifted = row % 2;
    for (let place = 0; place < MARBLES_IN_A_ROW - isShifted; place++) {
      const fill = MARBLE_COLOURS[(3 * row + place * place + place * row) % MARBLE_COLOURS.length];
      marbles.push(
        svg("circle", { cx: 20 + 12 * place + 6 * isShifted, cy: 107 - 10.5 * row, r: 5.7, fill }),
      );
    }
  }
  return svg(
    "svg",
    { class: "jar", viewBox: "0 0 100 120", "aria-hidden": true },
    svg("path", {
      class: "glass",
      d: "M28 14v6C16 24 11 30 11 40v64q0 12 12 12h54q12 0 12-12V40c0-10-5-16-17-20v-6z",
    }),
    marbles,
    svg("rect", { class: "lid", x: 24, y: 4, width: 52, height: 11, rx: 3 }),
  );
}

/**
 * @param {Scene} scene
 * @param {number} value
 */
function number(scene, value) {
  const isLeft = scene.view.low <= value && value <= scene.view.high;
  const guess = scene.events.findLast((event) => event.guess === value);
  const attributes = { class: "number", key: value, "data-left": isLeft, "data-seat": guess?.seat };
  if (!isLeft || !scene.owesMove) return html("span", attributes, value);
  return html("button", { ...attributes, tabindex: -1, onclick: () => scene.play(value) }, value);
}

/** @param {Scene} scene */
function guessForm(scene) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    scene.playText(String(new FormData(form).get("guess")));
    if (scene.owesMove) form.reset();
  };
  return html(
    "form",
    { class: "guess", onsubmit },
    html("input", {
      name: "guess",
      // A number field would drop the keys of a typo, and play the digits that are left.
      type: "text",
      autocomplete: "off",
      required: true,
      inputmode: "numeric",
      "aria-label": "Your guess",
      "data-first": true,
    }),
    html("button", { class: scene.owesMove ? "primary" : "unlikely", key: "guess" }, "Guess"),
  );
}
