// The cards that are tapped, and the beans that are asked for, before they become a move.

/** @import { Bean, Pick, Socket } from "../../../generated/bohnanza.js" */
/** @typedef {import("../../types.js").Scene<Socket>} Scene */

import { html } from "../../dom.js";
import { cardFace } from "./cards.js";

export const selection = {
  give: /** @type {Pick[]} */ ([]),
  ask: /** @type {Bean[]} */ ([]),
};

let basis = "";

/**
 * A selection lasts while others make offers. It goes when the cards shift, or its offer has been made.
 * @param {Scene} scene
 */
export function updateSelection({ view, you }) {
  const farm = you === null ? null : view.farms[you];
  const now = JSON.stringify([view.turns, view.step, view.face_up, farm?.hand, farm?.offers_this_turn]);
  if (now === basis) return;
  basis = now;
  selection.give = [];
  selection.ask = [];
}

/**
 * @param {Scene} scene
 * @param {Pick} pick
 */
export function choosableCard(scene, pick) {
  const key = JSON.stringify(pick.place);
  const others = selection.give.filter(({ place }) => JSON.stringify(place) !== key);
  const isChosen = others.length < selection.give.length;
  const onclick = () => {
    const kept = scene.view.step === "discarding" ? [] : others;
    selection.give = isChosen ? kept : [...kept, pick];
    scene.redraw();
  };
  const attributes = {
    class: "bean-card choice",
    key,
    "data-bean": pick.bean,
    "aria-label": inWords(pick),
    "aria-pressed": isChosen,
    onclick,
  };
  return html("button", attributes, cardFace(scene.aids, pick.bean));
}

/** @param {Pick} pick */
export function inWords({ bean, place }) {
  return "hand" in place ? `${bean} (card ${place.hand + 1})` : `face-up ${bean}`;
}
