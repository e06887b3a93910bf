// The form in which a host sets a table up.

/** @import { Listing, Plan, Kind, SeatPlan } from "../../generated/lobby.js" */
/** @import { Child } from "../types.js" */

import { html } from "../dom.js";

/** @type {[Kind, string][]} */
const PLAYERS = [
  ["human", "Person"],
  ["random", "Bot: random"],
  ["smart", "Bot: smart"],
  ["search", "Bot: strongest"],
];

/** @type {[number | null, string][]} */
const TIME_LIMITS = [
  [null, "None"],
  [15, "15 seconds"],
  [30, "30 seconds"],
  [60, "1 minute"],
  [120, "2 minutes"],
  [300, "5 minutes"],
];

/**
 * A person in the first seat, and `others` in the rest.
 * @param {Listing} listing
 * @param {Kind} others
 * @returns {Plan}
 */
export function usualPlan(listing, others) {
  const seats = [usualSeat(0, "human")];
  while (seats.length < listing.default_seat_count) seats.push(usualSeat(seats.length, others));
  return { game: listing.name, preset: listing.default_preset, seats, time_limit: null };
}

/**
 * @param {number} index
 * @param {Kind} player
 * @returns {SeatPlan}
 */
function usualSeat(index, player) {
  return { name: `${player === "human" ? "Player" : "Bot"} ${index + 1}`, player };
}

/**
 * @param {Listing} listing
 * @param {Plan} plan
 * @param {{ change(plan: Plan): void, submit(plan: Plan): void, alert: Child }} host
 */
export function planForm(listing, plan, { change, submit, alert }) {
  /** @param {string} preset */
  const seatCounts = (preset) => listing.presets.find(({ name }) => name === preset)?.seat_counts ?? [];
  /** @param {string} preset */
  const changePreset = (preset) => {
    const counts = seatCounts(preset);
    const nearest = counts.find((count) => count >= plan.seats.length) ?? Math.max(...counts);
    change(withSeatCount({ ...plan, preset }, nearest));
  };
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(plan);
  };

  const presets = listing.presets.map(({ name }) => option(name));
  const counts = seatCounts(plan.preset).map(option);
  const rows = plan.seats.map((seat, index) =>
    seatRow(seat, index, (changed) => change({ ...plan, seats: plan.seats.with(index, changed) })),
  );
  return html(
    "form",
    { class: "plan panel", onsubmit },
    html("h1", { tabindex: -1 }, listing.title),
    html(
      "div",
      { class: "settings" },
      html("label", {}, "Rules", select(presets, plan.preset, changePreset)),
      html(
        "label",
        {},
        "Seats",
        select(counts, plan.seats.length, (count) => change(withSeatCount(plan, count))),
      ),
      html(
        "label",
        {},
        "Time for a move",
        select(TIME_LIMITS, plan.time_limit, (time_limit) => change({ ...plan, time_limit })),
      ),
    ),
    html("p", {}, listing.presets.find(({ name }) => name === plan.preset)?.description),
    html("fieldset", {}, html("legend", {}, "Who plays, in order"), rows),
    alert,
    html(
      "div",
      { class: "buttons" },
      html("button", { class: "primary" }, "Open the table"),
      html("button", { type: "button", onclick: () => history.back() }, "Back"),
    ),
  );
}

/**
 * @param {Plan} plan
 * @param {number} count
 */
function withSeatCount(plan, count) {
  const seats = Array.from({ length: count }, (_, index) => plan.seats[index] ?? usualSeat(index, "human"));
  return { ...plan, seats };
}

/**
 * @param {SeatPlan} seat
 * @param {number} index
 * @param {(seat: SeatPlan) => void} change
 */
function seatRow(seat, index, change) {
  const usualName = usualSeat(index, seat.player).name;
  const isNamed = seat.name !== usualName;
  const name = html("input", {
    "aria-label": `Name of seat ${index + 1}`,
    placeholder: usualName,
    value: isNamed ? seat.name : "",
    autocomplete: "off",
    oninput: (event) => {
      const typed = /** @type {HTMLInputElement} */ (event.target).value;
      change({ ...seat, name: typed.trim() === "" ? usualName : typed });
    },
  });
  const player = select(PLAYERS, seat.player, (player) =>
    change(isNamed ? { ...seat, player } : usualSeat(index, player)),
  );
  player.setAttribute("aria-label", `Who plays seat ${index + 1}`);
  return html(
    "div",
    { class: "seat-row", key: index },
    html("span", { class: "token", "data-seat": index }, index + 1),
    name,
    player,
  );
}

/**
 * @template T
 * @param {T} value
 * @returns {[T, string]}
 */
function option(value) {
  return [value, String(value)];
}

/**
 * @template T
 * @param {[T, string][]} options Each value with its label.
 * @param {T} chosen
 * @param {(value: T) => void} choose
 */
function select(options, chosen, choose) {
  /** @param {Event} event */
  const onchange = (event) => {
    const picked = options[/** @type {HTMLSelectElement} */ (event.target).selectedIndex];
    if (picked) choose(picked[0]);
  };
  // With other options it is a new element, since one that has been used ignores `selected`.
  const key = options.map(([, label]) => label).join();
  return html(
    "select",
    { key, onchange },
    options.map(([value, label]) => html("option", { selected: value === chosen }, label)),
  );
}
