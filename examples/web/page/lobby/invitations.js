// The links of a table that has just been opened.

/** @import { Invitation, Listing, Plan } from "../../generated/lobby.js" */

import { html } from "../dom.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/**
 * @param {Listing} listing
 * @param {Plan} plan
 * @param {Invitation[]} invitations
 */
export function invitationsPage(listing, plan, invitations) {
  const isLocal = invitations.some(({ url }) => LOOPBACK.test(new URL(url).hostname));
  return [
    html("h1", { tabindex: -1 }, `${listing.title}: your table is open`),
    html(
      "p",
      {},
      "Give each person their own link. Whoever has it plays that seat and sees its cards. The links are shown only on this page.",
    ),
    isLocal &&
      html(
        "p",
        { class: "remark" },
        "These links work on this computer only. For phones, start the server with ",
        html("code", {}, "--listen 0.0.0.0:8080"),
        ".",
      ),
    html(
      "ul",
      { class: "invitations" },
      invitations.map((invitation, place) => card(plan, invitation, place === 0)),
    ),
  ];
}

/**
 * @param {Plan} plan
 * @param {Invitation} invitation
 * @param {boolean} isFirst
 */
function card(plan, { seat, url, qr_code }, isFirst) {
  const name = seat === null ? "Spectators" : (plan.seats[seat]?.name ?? "");
  const address = { readonly: true, value: url, "aria-label": `Link for ${name}` };
  return html(
    "li",
    { class: "invitation panel", key: url },
    html("h2", {}, seat !== null && html("span", { class: "token", "data-seat": seat }, seat + 1), name),
    html("input", address),
    html(
      "div",
      { class: "buttons" },
      html(
        "a",
        { class: "button primary", href: url, target: "_blank", rel: "noreferrer" },
        seat === null ? "Watch" : "Play",
      ),
      html("button", { onclick: copyLink }, "Copy link"),
    ),
    // One code shows at a time, so that no camera takes a neighbour's seat.
    html(
      "details",
      { name: "qr-code", open: isFirst },
      html("summary", {}, "QR code"),
      html("img", { src: `data:image/svg+xml,${encodeURIComponent(qr_code)}`, alt: `QR code for ${name}` }),
    ),
  );
}

/** @param {Event} event */
function copyLink(event) {
  const button = /** @type {HTMLElement} */ (event.currentTarget);
  button.closest("li")?.querySelector("input")?.select();
  // `navigator.clipboard` needs HTTPS, which a classroom's network does not have.
  if (document.execCommand("copy")) button.textContent = "Copied";
  button.focus();
}
