// Hearts: four seats around a trick, and a hand.

/** @import { Card, Play, Socket } from "../../generated/hearts.js" */
/** @typedef {import("../types.js").Scene<Socket>} Scene */

import { html } from "../dom.js";

/** @type {Record<string, { sign: string, name: string }>} */
const SUITS = {
  c: { sign: "♣", name: "clubs" },
  d: { sign: "♦", name: "diamonds" },
  h: { sign: "♥", name: "hearts" },
  s: { sign: "♠", name: "spades" },
};
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", K: "king", Q: "queen", J: "jack" };
/** Clockwise from the page's own seat. */
const SIDES = ["south", "west", "north", "east"];

/** The cards that are tapped for the pass. */
const chosen = new Set(/** @type {Card[]} */ ([]));

/** @type {import("../types.js").Draw<Socket>} */
export function draw(scene) {
  const pass = scene.actions.find((action) => "pass" in action)?.pass;
  for (const card of chosen) {
    if (!pass || !scene.aids.hand.includes(card)) chosen.delete(card);
  }
  const receiver = scene.aids.passes_to === null ? "" : scene.name(scene.aids.passes_to);
  const passButton =
    pass &&
    scene.button(
      `Pass ${chosen.size} of ${pass.length} cards to ${receiver}`,
      { pass: [...chosen] },
      chosen.size === pass.length ? "primary" : "unlikely",
    );
  return {
    board: [
      html(
        "div",
        { class: "round-table" },
        SIDES.map((_, seat) => player(scene, seat)),
        trick(scene),
      ),
      scene.you !== null &&
        !scene.isOver &&
        html(
          "div",
          { class: "card-hand", role: "group", "aria-label": "Your hand" },
          scene.aids.hand.map((card) => ownCard(scene, card, Boolean(pass))),
        ),
      html("div", { class: "buttons centred" }, passButton || passed(scene)),
    ],
    task: pass ? `choose ${pass.length} cards to pass` : "play a card",
  };
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function sideOf(scene, seat) {
  return SIDES[(seat + SIDES.length - (scene.you ?? 0)) % SIDES.length];
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function player(scene, seat) {
  const { scores, taken, partner } = scene.aids;
  return html(
    "div",
    { class: "player panel", key: seat, "data-side": sideOf(scene, seat) },
    scene.nameplate(seat),
    html(
      "p",
      {},
      html("b", {}, scores[seat]),
      !scene.isOver && [` +${taken[seat]}`, html("span", { class: "wide-only" }, " this deal")],
      seat === partner && ", partner",
    ),
  );
}

/**
 * A full trick stays on the table until the next card is led.
 * @param {Scene} scene
 */
function trick(scene) {
  const { trick } = scene.aids;
  const plays = scene.events.filter((event) => "played" in event).map(({ played }) => played);
  const isTaken = trick.length === 0;
  const taker = scene.events.findLast((event) => "took_trick" in event)?.took_trick.seat;
  /** @param {Play} play */
  const played = ({ seat, card }) =>
    html(
      "span",
      {
        ...cardLook(card),
        role: "img",
        "aria-label": `${scene.name(seat)}: ${cardName(card)}`,
        "data-side": sideOf(scene, seat),
        "data-takes": isTaken && seat === taker,
      },
      cardFace(card),
    );
  return html(
    "div",
    {
      class: "trick",
      role: "group",
      "aria-label": isTaken ? "The last trick" : "The trick",
      "data-taken": isTaken,
    },
    (isTaken ? plays.slice(-SIDES.length) : trick).map(played),
    plays.length === 0 && html("p", {}, `Deal ${scene.view.deals_played + 1}`),
  );
}

/**
 * A card that cannot be played can still be tapped, so that the server can say why not.
 * @param {Scene} scene
 * @param {Card} card
 * @param {boolean} isPassing
 */
function ownCard(scene, card, isPassing) {
  const look = { ...cardLook(card), "aria-label": cardName(card) };
  if (isPassing) {
    const onclick = () => {
      if (!chosen.delete(card)) chosen.add(card);
      scene.redraw();
    };
    return html(
      "button",
      { ...look, class: "playing-card choice", "aria-pressed": chosen.has(card), onclick },
      cardFace(card),
    );
  }
  const isPlayable = scene.actions.some((action) => "play" in action && action.play === card);
  const state = {
    "data-first": isPlayable,
    "aria-disabled": !isPlayable,
    "data-dim": scene.owesMove && !isPlayable,
  };
  return html("button", { ...look, ...state, onclick: () => scene.play({ play: card }) }, cardFace(card));
}

/** @param {Scene} scene */
function passed(scene) {
  const pass = scene.you === null ? "none" : scene.view.passes[scene.you];
  if (typeof pass !== "object" || scene.aids.passes_to === null) return null;
  const cards = pass.cards.map((card) => rankOf(card) + suitOf(card)?.sign);
  return html(
    "p",
    { class: "caption" },
    `You passed ${cards.join(" ")} to ${scene.name(scene.aids.passes_to)}`,
  );
}

/** @param {Card} card */
function rankOf(card) {
  return card.slice(0, -1).replace("T", "10");
}

/** @param {Card} card */
function suitOf(card) {
  return SUITS[card.slice(-1)];
}

/** @param {Card} card */
function cardName(card) {
  return `${RANK_NAMES[rankOf(card)] ?? rankOf(card)} of ${suitOf(card)?.name}`;
}

/** @param {Card} card */
function cardLook(card) {
  return { class: "playing-card", key: card, "data-suit": suitOf(card)?.name };
}

/** @param {Card} card */
function cardFace(card) {
  return [html("span", { class: "rank" }, rankOf(card)), html("span", { class: "suit" }, suitOf(card)?.sign)];
}
