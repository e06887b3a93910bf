// A seat's fields, coins and cards to plant.

/** @import { Action } from "../../../generated/bohnanza.js" */
/** @import { Child } from "../../types.js" */
/** @import { Scene } from "./selection.js" */

import { counted, html } from "../../dom.js";
import { beanPicture, cardsOf, chip, payouts, sizeOf } from "./cards.js";

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function rivalFarm(scene, seat) {
  return html(
    "section",
    { class: "farm panel", key: seat },
    farmContent(scene, seat, () => null),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
export function ownFarm(scene, seat) {
  /** @param {number} index */
  const buttons = (index) =>
    html(
      "div",
      { class: "buttons" },
      scene.actions.map((action) => fieldButton(scene, seat, index, action)),
    );
  const price = counted(scene.game.rules.third_field_price, "coin");
  const purchase =
    scene.actions.includes("buy_field") &&
    scene.button(`${scene.getLabel("buy_field")} for ${price}`, "buy_field");
  return html("section", { class: "farm panel" }, farmContent(scene, seat, buttons), purchase);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {(field: number) => Child} buttons
 */
function farmContent(scene, seat, buttons) {
  const farm = scene.view.farms[seat];
  if (!farm) return null;
  const coins = sizeOf(farm.treasury);
  const purse = html(
    "span",
    { class: "coin purse", role: "img", "aria-label": counted(coins, "coin") },
    coins,
  );
  const fields = farm.fields.map((crop, index) => {
    const content =
      crop === "empty"
        ? html("span", { class: "crop fallow" }, `Field ${index + 1}`)
        : [
            html(
              "span",
              { class: "crop" },
              beanPicture(crop.bean),
              html("span", {}, html("b", {}, crop.cards), " ", crop.bean),
            ),
            payouts(scene.aids, crop.bean, scene.aids.field_coins[seat]?.[index]),
          ];
    return html(
      "div",
      { class: "plot", key: index, role: "group", "aria-label": `Field ${index + 1}` },
      html("div", { class: "field" }, content),
      buttons(index),
    );
  });
  const due = cardsOf(farm.trading_area);
  return [
    scene.nameplate(seat, seat !== scene.you && counted(sizeOf(farm.hand), "card"), purse),
    html("div", { class: "fields" }, fields),
    due.length > 0 && html("p", { class: "due" }, "To plant: ", due.map(chip)),
  ];
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {number} index
 * @param {Action} action
 */
function fieldButton(scene, seat, index, action) {
  if (typeof action === "string") return null;
  if ("plant" in action && action.plant.field === index)
    return scene.button(`Plant ${action.plant.bean}`, action, "primary");
  if ("harvest" in action && action.harvest.field === index) {
    return scene.button(`Harvest: ${counted(scene.aids.field_coins[seat]?.[index] ?? 0, "coin")}`, action);
  }
  return null;
}
