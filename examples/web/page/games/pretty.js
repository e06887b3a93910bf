// Pretty Pretty Program: the board, and each team's list with the calls that built it.

/** @import { Action, Piece, Socket, Space } from "../../generated/pretty.js" */
/** @typedef {import("../types.js").Scene<Socket>} Scene */

import { html } from "../dom.js";

const CALLS_SHOWN = 2;

/** @type {Record<Space, string>} */
const SIGNS = {
  "GUI Elements": "▣",
  "Crash Without Saving!": "✕",
  "Instance Variables": "x=",
  "Steal Code!": "⇠",
  "Getters/Setters": "get",
  "Null Pointer Exception": "∅",
  "JUnit Test": "✓",
  Compiler: "{ }",
};

const TASKS = {
  place: "tap a space to start on",
  spin: "spin",
  steal: "choose a piece to steal",
  drop: "choose a piece to give up",
  over: "",
};

/** @type {import("../types.js").Draw<Socket>} */
export function draw(scene) {
  const spaces = scene.game.rules.board;
  const side = Math.ceil(spaces.length / 4);
  const pile = scene.aids.pile.map(({ piece, count }) =>
    html("span", { key: piece, "data-kind": piece }, `${count} × ${piece}`),
  );
  const choices = scene.actions.map((action) => choice(scene, action));
  return {
    board: [
      html("div", { class: "buttons pieces" }, choices),
      html(
        "div",
        { class: "classroom" },
        html(
          "div",
          { class: "loop", "--side": side + 1 },
          spaces.map((name, index) => space(scene, name, index, side)),
          html(
            "div",
            { class: "hub" },
            spinner(scene),
            html(
              "div",
              { class: "buttons centred" },
              scene.actions.includes("spin") && scene.button(scene.getLabel("spin"), "spin", "primary"),
            ),
          ),
        ),
        html(
          "div",
          { class: "teams" },
          scene.view.teams.map((_, seat) => team(scene, seat)),
        ),
        html("p", { class: "pile" }, "In the pile: ", pile.length > 0 ? pile : "nothing"),
      ),
    ],
    task: TASKS[scene.view.step],
    showsResult: true,
  };
}

/**
 * Clockwise round a square, from its top left corner.
 * @param {number} index
 * @param {number} side The steps from one corner to the next.
 */
function cellOf(index, side) {
  const along = index % side;
  const cells = [
    { row: 0, column: along },
    { row: along, column: side },
    { row: side, column: side - along },
    { row: side - along, column: 0 },
  ];
  const { row, column } = cells[Math.floor(index / side)] ?? { row: 0, column: 0 };
  return { "--row": row + 1, "--column": column + 1 };
}

/**
 * @param {Scene} scene
 * @param {Space} name
 * @param {number} index
 * @param {number} side
 */
function space(scene, name, index, side) {
  const markers = scene.view.teams.map(
    ({ marker }, seat) =>
      marker === index &&
      html(
        "span",
        { class: "token", key: seat, "data-seat": seat, role: "img", "aria-label": scene.name(seat) },
        seat + 1,
      ),
  );
  const attributes = { class: "space", key: index, "data-kind": name, ...cellOf(index, side) };
  const content = [
    html("span", { class: "sign", "aria-hidden": true }, html("small", {}, index + 1), SIGNS[name]),
    html("span", { class: "label" }, breakable(name)),
    html("span", { class: "markers" }, markers),
  ];
  const place = scene.actions.find(
    (action) => typeof action === "object" && "place" in action && action.place === index,
  );
  return place
    ? html("button", { ...attributes, onclick: () => scene.play(place) }, content)
    : html("div", attributes, content);
}

/** @param {string} name */
function breakable(name) {
  return name.split(/(?<=\/)/).map((part) => [part, html("wbr")]);
}

/** @param {Scene} scene */
function spinner(scene) {
  const place = scene.events.findLastIndex((event) => "moved" in event);
  const last = scene.events[place];
  if (!last || !("moved" in last)) return html("p", { class: "caption" }, "Markers move clockwise ↻");
  const { seat, spin, space } = last.moved;
  return [
    html("p", { class: "spin", key: scene.firstEvent + place, "data-seat": seat }, spin),
    html("p", { class: "caption" }, `${scene.name(seat)} lands on ${space}`),
  ];
}

/**
 * @param {Scene} scene
 * @param {Action} action
 */
function choice(scene, action) {
  if (action === "spin" || "place" in action) return null;
  return scene.button(scene.getLabel(action), action);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function team(scene, seat) {
  const list = scene.view.teams[seat]?.list ?? [];
  const needs = scene.aids.needs[seat] ?? [];
  const calls = scene.events
    .flatMap((event, place) =>
      "changed" in event && event.changed.seat === seat ? [scene.words[place] ?? ""] : [],
    )
    .slice(-CALLS_SHOWN);
  return html(
    "section",
    { class: "team panel", key: seat },
    scene.nameplate(seat, `size() is ${list.length}`),
    html(
      "ol",
      { class: "list" },
      html("li", { class: "end" }, "head"),
      list.map(node),
      html("li", { class: "end" }, "null"),
    ),
    html("p", { class: "needs" }, needs.length > 0 && `Needs ${needs.join(", ")}`),
    calls.length > 0 && html("pre", {}, calls.join("\n")),
  );
}

/**
 * @param {Piece} piece
 * @param {number} index
 */
function node(piece, index) {
  return html(
    "li",
    { class: "node", key: `${index} ${piece}` },
    html("span", { "data-kind": piece }, html("small", {}, `[${index}]`), piece),
  );
}
