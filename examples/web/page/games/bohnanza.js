// Bohnanza: the farms, the cards in the middle, and a hand.

/** @import { Socket, Step } from "../../generated/bohnanza.js" */
/** @import { Scene } from "./bohnanza/selection.js" */

import { counted, html } from "../dom.js";
import { beanCard, cardsOf, sizeOf } from "./bohnanza/cards.js";
import { ownFarm, rivalFarm } from "./bohnanza/farms.js";
import { choosableCard, selection, updateSelection } from "./bohnanza/selection.js";
import { offerForm, openOffers } from "./bohnanza/trading.js";

/** @type {Record<Step, string>} */
const TASKS = {
  first_planting: "plant your front card",
  second_planting: "plant the next card, or stop",
  trading: "trade, or end trading",
  planting_trades: "plant what you have received",
  leftovers: "plant or discard what was left to you",
  discarding: "you may discard a card of your hand",
  market: "plant face-up cards, or leave them",
  over: "",
};

/** @type {Partial<Record<Step, string>>} */
const STOPS = {
  second_planting: "Plant no more",
  discarding: "Discard nothing",
  market: "Leave the rest, and end the turn",
};

/** @type {import("../types.js").Draw<Socket>} */
export function draw(scene) {
  updateSelection(scene);
  const { view, you } = scene;
  const seats = view.farms.map((_, seat) => (seat + (you ?? 0)) % view.farms.length);
  const rivals = seats.filter((seat) => seat !== you).map((seat) => rivalFarm(scene, seat));
  return {
    board: [
      html("div", { class: "rivals" }, rivals),
      html("div", { class: "middle" }, piles(scene), faceUp(scene), openOffers(scene)),
      you !== null &&
        html(
          "div",
          { class: "own" },
          ownFarm(scene, you),
          html("section", { class: "in-hand panel" }, hand(scene, you), stepButtons(scene), offerForm(scene)),
        ),
    ],
    task: task(scene),
  };
}

/** @param {Scene} scene */
function task(scene) {
  const { step, active } = scene.view;
  if (step === "trading" && scene.aids.offers_to_you.length > 0) return "answer the offer";
  if (step === "trading" && scene.you !== active) return `make ${scene.name(active)} an offer, or pass`;
  const hasRoom = scene.actions.some((action) => typeof action === "object" && "plant" in action);
  const mustPlant = step === "first_planting" || step === "planting_trades";
  return mustPlant && !hasRoom ? `harvest a field, to ${TASKS[step]}` : TASKS[step];
}

/** @param {Scene} scene */
function piles({ view, game, aids }) {
  const round = Math.min(view.run_outs + 1, game.rules.run_outs);
  return html(
    "div",
    { class: "piles" },
    html(
      "figure",
      {},
      html("span", { class: "bean-card back" }, sizeOf(view.draw_pile)),
      html("figcaption", {}, `Deck ${round} of ${game.rules.run_outs}`),
    ),
    html(
      "figure",
      {},
      view.top_discard ? beanCard(aids, view.top_discard) : html("span", { class: "bean-card gap" }),
      html("figcaption", {}, "Discards"),
    ),
  );
}

/** @param {Scene} scene */
function faceUp(scene) {
  const { view, aids, you } = scene;
  const traded = view.face_up.map((bean, place) => {
    if (bean === "empty") return null;
    return you === view.active
      ? choosableCard(scene, { bean, place: { face_up: place } })
      : beanCard(aids, bean);
  });
  const cards = [...traded.filter(Boolean), ...cardsOf(view.market).map((bean) => beanCard(aids, bean))];
  return html(
    "figure",
    { class: "face-up" },
    html("div", { class: "bean-cards" }, cards.length > 0 ? cards : html("span", { class: "bean-card gap" })),
    html("figcaption", {}, `Face up for ${you === view.active ? "you" : scene.name(view.active)}`),
  );
}

/**
 * @param {Scene} scene
 * @param {number} you
 */
function hand(scene, you) {
  const pile = scene.view.farms[you]?.hand;
  const beans = pile && "shown" in pile ? pile.shown : [];
  const canChoose = scene.view.step === "trading" || (scene.view.step === "discarding" && scene.owesMove);
  const cards = beans.map((bean, position) =>
    html(
      "li",
      { key: position },
      canChoose ? choosableCard(scene, { bean, place: { hand: position } }) : beanCard(scene.aids, bean),
      html("small", {}, position === 0 ? "front" : position + 1),
    ),
  );
  return [
    html("h3", {}, `Your hand: ${counted(beans.length, "card")}`),
    html("ol", { class: "bean-cards" }, cards),
  ];
}

/** @param {Scene} scene */
function stepButtons(scene) {
  const tapped = selection.give.at(-1)?.place;
  const buttons = scene.actions.map((action) => {
    if (action === "stop_planting") return scene.button(STOPS[scene.view.step], action);
    if (action === "invite") return scene.button(scene.getLabel(action), action);
    if (action === "pass" || action === "end_trading")
      return scene.button(scene.getLabel(action), action, "primary");
    if (typeof action === "string") return null;
    if ("discard" in action) return scene.button(scene.getLabel(action), action);
    if (
      "discard_from_hand" in action &&
      tapped &&
      "hand" in tapped &&
      tapped.hand === action.discard_from_hand.position
    ) {
      return scene.button(scene.getLabel(action), action, "primary");
    }
    return null;
  });
  return html("div", { class: "buttons" }, buttons);
}
