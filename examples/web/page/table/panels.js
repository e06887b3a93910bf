// The parts of the page that are the same in every game.

/** @import { ActionOf, Picture, Table } from "../types.js" */

import { html } from "../dom.js";
import { awaitedSeats, clock, namesOf, owesMove } from "./seats.js";

/**
 * @typedef {object} Controls
 * @property {(action: ActionOf) => void} play
 * @property {() => void} askHint
 * @property {() => void} askRematch
 * @property {() => void} startClocks
 * @property {() => void} dismiss
 */

/**
 * Whose move it is and what has just happened, or the end of the game.
 * @param {Table} table
 * @param {Picture} picture
 * @param {Controls} controls
 */
export function statusBar(table, { task, showsResult }, controls) {
  const verdict = table.position?.verdict;
  const isYourMove = owesMove(table);
  const awaited = awaitedSeats(table);
  const people = awaited.filter((seat) => table.welcome.seats[seat]?.player === "human");
  const headline =
    verdict ??
    (isYourMove
      ? `Your move: ${task}`
      : `Waiting for ${namesOf(table, people.length > 0 ? people : awaited)}`);
  const latest = table.story
    .slice(-2)
    .map(({ number, text }, place) =>
      html("span", { key: number }, text, place === 0 && table.story.length > 1 && " · "),
    );
  const canStartClocks = table.welcome.you !== null && !verdict && table.presence?.can_start_clocks;
  const hint = html(
    "button",
    { key: "hint", onclick: controls.askHint, "aria-disabled": table.hint === "asked" },
    "Hint",
  );
  return html(
    "div",
    { class: "bar", "data-state": verdict ? "over" : isYourMove ? "yours" : "waiting" },
    html(
      "div",
      { class: "words", role: "status" },
      html("h2", {}, headline),
      html("p", {}, verdict ? !showsResult && table.position?.result.join(" · ") : latest),
    ),
    clock(table),
    canStartClocks && html("button", { key: "clocks", onclick: controls.startClocks }, "Start the clocks"),
    isYourMove && hint,
    verdict && endButtons(table, controls),
  );
}

/**
 * @param {Table} table
 * @param {Controls} controls
 */
function endButtons(table, controls) {
  const { you, seats } = table.welcome;
  const asking = table.presence?.wants_rematch ?? [];
  const undecided = table.presence?.present.filter((seat) => !asking.includes(seat)) ?? [];
  const isWaiting = you !== null && asking.includes(you) && undecided.length > 0;
  const mayAsk = you !== null || seats.every(({ player }) => player !== "human");
  let label = "Rematch";
  if (isWaiting) label = `Waiting for ${namesOf(table, undecided)}`;
  else if (you !== null && undecided.includes(you) && asking.length > 0)
    label = `Join ${namesOf(table, asking)} in a rematch`;
  return html(
    "div",
    { class: "buttons" },
    mayAsk &&
      html("button", { class: "primary", "aria-disabled": isWaiting, onclick: controls.askRematch }, label),
    html(
      "a",
      { class: "button", href: `${location.pathname}/record`, download: true },
      "Download the record",
    ),
  );
}

/**
 * Why a move was refused, and the hint.
 * @param {Table} table
 * @param {Controls} controls
 */
export function notes(table, controls) {
  const { refusal, hint } = table;
  const close = html("button", { key: "close", onclick: controls.dismiss, "aria-label": "Close" }, "✕");
  if (refusal) {
    return html(
      "div",
      { class: "note", "data-kind": "refusal" },
      html("p", {}, html("b", {}, "Refused: "), `${refusal}.`),
      close,
    );
  }
  if (hint === null) return null;
  if (hint === "asked") return html("div", { class: "note" }, html("p", {}, "Thinking…"));
  return html(
    "div",
    { class: "note" },
    html("p", {}, html("b", {}, "Hint: "), `${hint.words}.`),
    html("button", { class: "primary", onclick: () => controls.play(hint.action) }, "Do that"),
    close,
  );
}

/**
 * The latest line comes first.
 * @param {Table} table
 */
export function story(table) {
  return table.story.toReversed().map(({ number, text }) => html("li", { key: number }, text));
}
