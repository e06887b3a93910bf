// Who sits where, and who owes a move.

/** @import { Child, Table } from "../types.js" */

import { html } from "../dom.js";

/** A longer name is cut short on buttons and in captions. The story has it whole. */
const LONGEST_NAME = 16;
const SEGMENTER = new Intl.Segmenter();

/** @param {Table} table */
export function awaitedSeats(table) {
  const progress = table.position?.update.progress;
  return typeof progress === "object" && "waiting" in progress ? progress.waiting : [];
}

/** @param {Table} table */
function outcomeOf(table) {
  const progress = table.position?.update.progress;
  return typeof progress === "object" && "over" in progress ? progress.over : null;
}

/** @param {Table} table */
export function owesMove(table) {
  return awaitedSeats(table).some((seat) => seat === table.welcome.you);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export function nameOf(table, seat) {
  const name = table.welcome.seats[seat]?.name.trim() ?? "";
  const letters = Array.from(SEGMENTER.segment(name), ({ segment }) => segment);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/**
 * @param {Table} table
 * @param {number[]} seats
 */
export function namesOf(table, seats) {
  return new Intl.ListFormat("en").format(seats.map((seat) => nameOf(table, seat)));
}

/**
 * The page's own clock if that runs, and otherwise the next to run out.
 * @param {Table} table
 */
export function clock({ deadlines, welcome }) {
  const own = welcome.you === null ? undefined : deadlines.get(welcome.you);
  const deadline = own ?? Math.min(...deadlines.values());
  if (deadlines.size === 0) return null;
  const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  return html("span", { class: "clock", role: "timer" }, `${seconds} s`);
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Child} details
 */
export function nameplate(table, seat, details) {
  const isAwaited = awaitedSeats(table).includes(seat);
  const hasWon = outcomeOf(table)?.winners.includes(seat) ?? false;
  const role = roleOf(table, seat);
  return html(
    "div",
    { class: "nameplate", "data-marked": isAwaited || hasWon },
    html("span", { class: "token", "data-seat": seat, "aria-hidden": true }, seat + 1),
    html("bdi", { class: "name" }, nameOf(table, seat)),
    role && html("span", { class: "role" }, role),
    isAwaited && html("span", { class: "mark", role: "img", "aria-label": "to move" }, "◀"),
    hasWon && html("span", { class: "mark", role: "img", "aria-label": "has won" }, "★"),
    html("span", { class: "details" }, details),
  );
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function roleOf(table, seat) {
  if (seat === table.welcome.you) return "you";
  if (table.welcome.seats[seat]?.player !== "human")
    return /^bot\b/i.test(nameOf(table, seat)) ? null : "bot";
  return table.presence?.present.includes(seat) === false ? "away" : null;
}
