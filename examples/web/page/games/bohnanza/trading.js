// The open offers, and the form for a new one.

/** @import { Bean, Beans, Offer, OfferToAll, Pick } from "../../../generated/bohnanza.js" */
/** @import { Scene } from "./selection.js" */

import { html } from "../../dom.js";
import { beanPicture, cardsOf, chip } from "./cards.js";
import { inWords, selection } from "./selection.js";

/** @param {Scene} scene */
export function openOffers(scene) {
  const { offers, offer_to_all } = scene.view;
  const open = offer_to_all ? [offer_to_all, ...offers] : offers;
  return html(
    "ul",
    { class: "offers", "aria-label": "Open offers" },
    open.map((offer) => openOffer(scene, offer)),
  );
}

/**
 * @param {Scene} scene
 * @param {Offer | OfferToAll} offer
 */
function openOffer(scene, offer) {
  /** @param {number} seat */
  const name = (seat) => (seat === scene.you ? "you" : scene.name(seat));
  const given = [...offer.give.face_up.filter((bean) => bean !== "empty"), ...cardsOf(offer.give.from_hand)];
  const isForYou = scene.aids.offers_to_you.some(({ number }) => number === offer.number);
  return html(
    "li",
    { class: "offer panel", key: offer.number, "data-yours": isForYou },
    html(
      "small",
      {},
      `Offer ${offer.number}, from ${name(offer.from)} to ${"to" in offer ? name(offer.to) : "everyone"}`,
    ),
    html(
      "p",
      {},
      isForYou ? "You get " : "Gives ",
      chips(given),
      isForYou ? " and give " : " and asks ",
      chips(cardsOf(offer.ask)),
    ),
    html("div", { class: "buttons" }, answers(scene, offer, isForYou)),
  );
}

/** @param {Bean[]} beans */
function chips(beans) {
  return beans.length === 0 ? html("b", {}, "nothing") : beans.map(chip);
}

/**
 * @param {Scene} scene
 * @param {Offer | OfferToAll} offer
 * @param {boolean} isForYou
 */
function answers(scene, { number, from }, isForYou) {
  if (from === scene.you) return scene.button("Withdraw", { withdraw: { offer: number } });
  if (!isForYou) return null;
  const acceptances = scene.actions.filter((action) => typeof action === "object" && "accept" in action);
  const listed = acceptances.find(({ accept }) => accept.offer === number)?.accept.give;
  const decline = scene.button("Decline", { decline: { offer: number } }, listed ? "plain" : "primary");
  if (!listed) return [decline, html("small", {}, "You do not have those cards.")];

  // Tapped cards take the place of the listed ones, if they are the same beans.
  const give = beansOf(selection.give) === beansOf(listed) ? selection.give : listed;
  const cost = give.length > 0 && html("small", {}, `with ${give.map(inWords).join(", ")}`);
  return [scene.button(["Accept ", cost], { accept: { offer: number, give } }, "primary"), decline];
}

/** @param {Pick[]} picks */
function beansOf(picks) {
  return picks
    .map(({ bean }) => bean)
    .sort()
    .join();
}

/** @param {Scene} scene */
export function offerForm(scene) {
  const proposals = scene.actions.filter((action) => typeof action === "object");
  const partners = new Set(proposals.flatMap((action) => ("offer" in action ? [action.offer.to] : [])));
  if (partners.size === 0) return null;

  const { give } = selection;
  /** @type {Beans} */
  const ask = {};
  for (const bean of selection.ask) ask[bean] = (ask[bean] ?? 0) + 1;
  const look = give.length + selection.ask.length > 0 ? "plain" : "unlikely";
  const toAll = proposals.some((action) => "offer_to_all" in action);
  return html(
    "div",
    { class: "offer-form", role: "group", "aria-label": "Make an offer" },
    html(
      "p",
      {},
      html("b", {}, "You give "),
      give.length > 0 ? give.map(({ bean }) => chip(bean)) : "nothing. Tap cards to add them.",
    ),
    html(
      "p",
      {},
      html("b", {}, "You ask "),
      selection.ask.length > 0
        ? selection.ask.map((bean, place) => askedBean(scene, bean, place))
        : "nothing. Tap beans to add them.",
    ),
    html(
      "div",
      { class: "palette" },
      scene.aids.beans.map(({ bean }) => beanToAsk(scene, bean)),
    ),
    html(
      "div",
      { class: "buttons" },
      [...partners].map((to) =>
        scene.button(`Offer to ${scene.name(to)}`, { offer: { to, give, ask } }, look),
      ),
      toAll && scene.button("Offer to everyone", { offer_to_all: { give, ask } }, look),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {Bean} bean
 */
function beanToAsk(scene, bean) {
  const onclick = () => {
    selection.ask.push(bean);
    scene.redraw();
  };
  return html(
    "button",
    { class: "chip", key: bean, "aria-label": `Ask for ${bean}`, onclick },
    beanPicture(bean),
    bean,
  );
}

/**
 * @param {Scene} scene
 * @param {Bean} bean
 * @param {number} place
 */
function askedBean(scene, bean, place) {
  const onclick = () => {
    selection.ask.splice(place, 1);
    scene.redraw();
  };
  return html(
    "button",
    { class: "chip", key: place, "aria-label": `Do not ask for ${bean}`, onclick },
    beanPicture(bean),
    bean,
    " ✕",
  );
}
