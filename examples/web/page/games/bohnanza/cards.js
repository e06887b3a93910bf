// How beans look.

/** @import { Aids, Bean, Beans, Pile } from "../../../generated/bohnanza.js" */

import { counted, html, svg } from "../../dom.js";

/** @param {Pile} pile */
export function sizeOf(pile) {
  return "shown" in pile ? pile.shown.length : pile.hidden;
}

/**
 * One item for each card.
 * @param {Beans} beans
 */
export function cardsOf(beans) {
  const counts = /** @type {[Bean, number][]} */ (Object.entries(beans));
  return counts.flatMap(([bean, count]) => Array.from({ length: count }, () => bean));
}

/** @param {Bean} bean */
export function beanPicture(bean) {
  return svg(
    "svg",
    { class: "bean", "data-bean": bean, viewBox: "-16 -17 32 34", "aria-hidden": true },
    svg("path", { class: "skin", d: "M2-15c8 0 11 9 9 17S2 17-5 15s-7-9-3-12S-7-15 2-15z" }),
    svg("path", { class: "shine", d: "M3-10c3 1 4 4 4 7" }),
    svg("ellipse", { class: "eye", cx: -3.5, cy: 1, rx: 1.6, ry: 3 }),
  );
}

/**
 * The cards that a field needs, each above the coins that it then pays.
 * @param {Aids} aids
 * @param {Bean} bean
 * @param {number} [coinsNow] The payout to mark.
 */
export function payouts(aids, bean, coinsNow) {
  const steps = aids.beans.find((aid) => aid.bean === bean)?.payouts ?? [];
  const label = steps.map(({ cards, coins }) => `${cards} cards pay ${counted(coins, "coin")}`).join(", ");
  const columns = steps.map(({ cards, coins }) =>
    html("span", { "data-reached": coins === coinsNow }, cards, html("span", { class: "coin" }, coins)),
  );
  return html("span", { class: "payouts", role: "img", "aria-label": label, title: label }, columns);
}

/**
 * @param {Aids} aids
 * @param {Bean} bean
 */
export function cardFace(aids, bean) {
  return [html("span", { class: "bean-name" }, bean), beanPicture(bean), payouts(aids, bean)];
}

/**
 * @param {Aids} aids
 * @param {Bean} bean
 */
export function beanCard(aids, bean) {
  return html("span", { class: "bean-card", "data-bean": bean }, cardFace(aids, bean));
}

/**
 * A bean's name with its picture, for running text.
 * @param {Bean} bean
 */
export function chip(bean) {
  return html("span", { class: "chip" }, beanPicture(bean), bean);
}
