// The lobby: the games, then the form for a table, then its links.

/** @import { Invitation, Listing, Plan } from "../../generated/lobby.js" */

import { byId, html, show } from "../dom.js";
import { emblem } from "../games/emblems.js";
import { planForm, usualPlan } from "./form.js";
import { invitationsPage } from "./invitations.js";

/**
 * Each screen is an entry in the tab's history. So Back works, and a reload loses no link.
 * @typedef {{ plan: Plan, invitations?: Invitation[] } | null} Screen
 */

/** @type {Listing[]} */
let listings = [];
let problem = "";
let isOpening = false;

function draw() {
  const screen = /** @type {Screen} */ (history.state);
  const listing = listings.find((listing) => listing.name === screen?.plan.game);
  const alert = problem !== "" && html("p", { class: "trouble", role: "alert" }, problem);
  if (!screen || !listing) {
    show(
      byId("lobby"),
      html("h1", { tabindex: -1 }, "Pick a game"),
      alert,
      html("ul", { class: "games" }, listings.map(gameCard)),
    );
  } else if (screen.invitations) {
    show(byId("lobby"), invitationsPage(listing, screen.plan, screen.invitations));
  } else {
    show(byId("lobby"), planForm(listing, screen.plan, { change: changePlan, submit: openTable, alert }));
  }
}

/** @param {Listing} listing */
function gameCard(listing) {
  const playNow = () => openTable(usualPlan(listing, "smart"));
  const setUp = () => goTo({ plan: usualPlan(listing, "human") });
  return html(
    "li",
    { class: "game panel", key: listing.name },
    emblem(listing.name),
    html("h2", {}, listing.title),
    html("p", {}, listing.summary),
    html(
      "div",
      { class: "buttons", role: "group", "aria-label": listing.title },
      html("button", { class: "primary", onclick: playNow }, "Play against bots"),
      html("button", { onclick: setUp }, "Set up a table"),
    ),
  );
}

/** @param {Screen} screen */
function goTo(screen) {
  history.pushState(screen, "");
  arrive();
}

function arrive() {
  problem = "";
  draw();
  scrollTo(0, 0);
  document.querySelector("h1")?.focus();
}

/** @param {Plan} plan */
function changePlan(plan) {
  history.replaceState({ plan }, "");
  draw();
}

/** @param {Plan} plan */
async function openTable(plan) {
  if (isOpening) return;
  isOpening = true;
  const body = JSON.stringify(plan);
  /** @type {Invitation[] | null} */
  const invitations = await request("/tables", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  isOpening = false;
  if (!invitations) return draw();

  // Straight from the list of games, the one person needs no page of links.
  const own = history.state === null && invitations[0];
  if (own) location.assign(new URL(own.url).pathname);
  else goTo({ plan, invitations });
}

/**
 * Gives the answer's JSON, or notes the problem and gives `null`.
 * @param {string} path
 * @param {RequestInit} [options]
 */
async function request(path, options) {
  try {
    const response = await fetch(path, options);
    if (response.ok) return await response.json();
    problem = `That did not work: ${await response.text()}.`;
  } catch {
    problem = "The server does not answer.";
  }
  return null;
}

addEventListener("popstate", arrive);
listings = (await request("/games")) ?? [];
draw();
