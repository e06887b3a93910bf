// Dice: the totals, and a throw whose dice are tapped to keep them.

/** @import { Socket, Throw } from "../../generated/dice.js" */
/** @typedef {import("../types.js").Scene<Socket>} Scene */

import { counted, html, svg } from "../dom.js";

/** The pips of each face, as places in a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** The places of the dice that are tapped, and the number of the event that threw them. */
let chosen = { throwNumber: -1, places: new Set(/** @type {number[]} */ ([])) };

/** @type {import("../types.js").Draw<Socket>} */
export function draw(scene) {
  const thrown = scene.view.throw;
  return {
    board: [
      html(
        "div",
        { class: "standings" },
        scene.view.standings.map((_, seat) => standing(scene, seat)),
      ),
      tray(scene),
      html(
        "div",
        { class: "buttons centred" },
        scene.owesMove && (thrown ? decisions(scene, thrown) : openings(scene)),
      ),
    ],
    task: thrown ? "tap dice to keep, or bank" : "throw the dice",
  };
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function standing(scene, seat) {
  const total = scene.view.standings[seat]?.total ?? 0;
  const target = scene.game.rules.target;
  return html(
    "div",
    { class: "standing panel", key: seat },
    scene.nameplate(seat),
    html("p", {}, html("b", {}, total), ` of ${target}`),
    html("progress", { max: target, value: total, "data-seat": seat, "aria-hidden": true }),
  );
}

/**
 * The latest throw stays on the table after its turn has ended, so that a bust can be seen.
 * @param {Scene} scene
 */
function tray(scene) {
  const place = scene.events.findLastIndex((event) => "threw" in event);
  const lastThrow = scene.events[place];
  const throwNumber = scene.firstEvent + place;
  if (chosen.throwNumber !== throwNumber) chosen = { throwNumber, places: new Set() };

  const open = scene.view.throw;
  const faces = open?.dice ?? (lastThrow && "threw" in lastThrow ? lastThrow.threw.dice : []);
  const dice = faces.map((face, place) => die(scene, face, place, open !== null && scene.owesMove));
  return html(
    "div",
    { class: "tray" },
    html("p", { class: "caption" }, caption(scene)),
    html("div", { class: "dice", key: throwNumber, "data-spent": open === null }, dice),
    scene.view.finisher !== null &&
      !scene.isOver &&
      html(
        "p",
        { class: "remark" },
        `Final round: ${scene.name(scene.view.finisher)} has reached the target.`,
      ),
  );
}

/** @param {Scene} scene */
function caption(scene) {
  const open = scene.view.throw;
  if (open) return [`${scene.name(scene.view.active)} has set aside `, html("b", {}, open.set_aside)];
  const ended = scene.events.findLast((event) => "turn_ended" in event)?.turn_ended;
  if (!ended) return "The dice are ready";
  const words = {
    bank: `banked ${ended.points}`,
    bust: "busted",
    lost_challenge: "lost the challenge",
    overshoot: "missed the exact target",
    winning_throw: "threw a winning group",
  };
  return [`${scene.name(ended.seat)} `, html("b", {}, words[ended.ending])];
}

/**
 * @param {Scene} scene
 * @param {number} face
 * @param {number} place
 * @param {boolean} canBeKept
 */
function die(scene, face, place, canBeKept) {
  const pips = PIPS[face]?.map((pip) =>
    svg("circle", { cx: 5 + 5 * (pip % 3), cy: 5 + 5 * Math.floor(pip / 3), r: 1.9 }),
  );
  const picture = svg("svg", { viewBox: "0 0 20 20", "aria-hidden": true }, pips);
  if (!canBeKept) return html("span", { class: "die", key: place, role: "img", "aria-label": face }, picture);
  const onclick = () => {
    if (!chosen.places.delete(place)) chosen.places.add(place);
    scene.redraw();
  };
  return html(
    "button",
    {
      class: "die choice",
      key: place,
      "aria-label": face,
      "aria-pressed": chosen.places.has(place),
      onclick,
    },
    picture,
  );
}

/** @param {Scene} scene */
function openings(scene) {
  const handedOn = scene.actions.includes("take_over") && scene.view.handed_on;
  return [
    scene.button("Throw", "throw", "primary"),
    handedOn &&
      scene.button(
        `Take over ${handedOn.points} and throw ${counted(handedOn.dice, "die", "dice")}`,
        "take_over",
      ),
  ];
}

/**
 * A move that is not listed still has its button, so that the server can say why not.
 * @param {Scene} scene
 * @param {Throw} thrown
 */
function decisions(scene, thrown) {
  const { keeps, bank, least_bank, challenge_chance } = scene.aids;
  const tapped = thrown.dice.filter((_, place) => chosen.places.has(place));
  const keep = tapped.length === 0 ? keeps[0] : keeps.find(({ dice }) => dice.join() === tapped.join());
  const keepButton = keep
    ? scene.button(
        twoLines(
          `Keep ${keep.dice.join(" ")} for ${keep.points}`,
          `and throw ${counted(keep.then_throw, "die", "dice")}`,
        ),
        { keep: keep.dice },
        "primary",
      )
    : scene.button(
        twoLines(`Keep ${tapped.join(" ")}`, "not all of these score"),
        { keep: tapped },
        "unlikely",
      );
  const bankButton = scene.actions.includes("bank")
    ? scene.button(twoLines(`Bank ${bank}`, "and end the turn"), "bank")
    : scene.button(
        twoLines("Bank", bank < least_bank ? `not before ${least_bank}` : "not with this throw"),
        "bank",
        "unlikely",
      );
  const odds = `${Math.round(100 * challenge_chance)}% chance, or pay ${scene.game.rules.challenge_penalty}`;
  const challenges = scene.actions
    .filter((action) => typeof action === "object" && "challenge" in action)
    .map((action) => scene.button(twoLines(`Challenge for a fourth ${action.challenge}`, odds), action));
  return [keepButton, bankButton, challenges];
}

/**
 * @param {string} first
 * @param {string} second
 */
function twoLines(first, second) {
  return [first, " ", html("small", {}, second)];
}
