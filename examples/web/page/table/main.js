// The page of a table: it keeps what the server has said, and draws it.

/** @import { ActionOf, AnySocket, Draw, FrameOf, Scene, Table } from "../types.js" */

import { byId, html, show } from "../dom.js";
import { GAMES } from "../games/index.js";
import { Connection } from "./connection.js";
import { notes, statusBar, story } from "./panels.js";
import { nameOf, nameplate, owesMove } from "./seats.js";

const LINES_KEPT = 200;
const CLOCK_MILLISECONDS = 250;
const DOUBLE_CLICK_MILLISECONDS = 400;

/** @type {Table | null} */
let table = null;
let usesKeyboard = false;
let lastMoveClick = -Infinity;

const connection = new Connection(receive, (trouble, isFinal) => {
  show(byId("trouble"), html("span", {}, trouble), isFinal ? "." : ". Reconnecting…");
  if (isFinal) byId("table").hidden = true;
});

/** @param {AnySocket["frame"]} frame */
function receive(frame) {
  if (frame.type === "welcome") return begin(frame);
  if (!table) return;
  switch (frame.type) {
    case "position":
      advance(table, frame);
      break;
    case "presence":
      table.presence = frame;
      break;
    case "clocks":
      table.deadlines = new Map(
        frame.clocks.map((clock) => [clock.seat, performance.now() + clock.milliseconds_left]),
      );
      break;
    case "refused":
      table.refusal = frame.reason;
      table.hint = null;
      break;
    case "hint":
      table.hint = frame.ticket.position === table.position?.update.ticket?.position ? frame : null;
      break;
  }
  redraw();
}

/** @param {FrameOf<"welcome">} welcome */
function begin(welcome) {
  const draw = /** @type {Draw} */ (GAMES[welcome.name]);
  table = {
    welcome,
    draw,
    position: null,
    presence: null,
    events: [],
    words: [],
    story: [],
    deadlines: new Map(),
    hint: null,
    refusal: null,
  };
  show(byId("trouble"));
  show(byId("title"), welcome.title, welcome.preset !== "standard" && html("small", {}, welcome.preset));
  show(
    byId("you"),
    welcome.you === null ? "You are watching" : ["You are ", html("bdi", {}, nameOf(table, welcome.you))],
  );
  show(
    byId("how-to-play"),
    welcome.how_to_play.map((line) => html("p", {}, line)),
  );
  byId("board").dataset.game = welcome.name;
  document.body.classList.toggle("watching", welcome.you === null);
}

/**
 * @param {Table} table
 * @param {FrameOf<"position">} position
 */
function advance(table, position) {
  const isNewDecision = position.update.ticket?.position !== table.position?.update.ticket?.position;
  if (isNewDecision) table.hint = null;
  table.position = position;
  table.events = [...table.events, ...position.update.events].slice(-LINES_KEPT);
  table.words = [...table.words, ...position.words].slice(-LINES_KEPT);
  const timeout =
    position.timed_out === null ? null : `${nameOf(table, position.timed_out)} has run out of time`;
  for (const text of [timeout, ...position.words].filter((text) => text !== null)) {
    table.story.push({ number: (table.story.at(-1)?.number ?? 0) + 1, text });
  }
  table.story = table.story.slice(-LINES_KEPT);
  // A refusal that has been read should not stand into the seat's next move.
  if (isNewDecision && owesMove(table)) table.refusal = null;
}

const controls = {
  /** @param {ActionOf} action */
  play(action) {
    const ticket = table?.position?.update.ticket;
    if (ticket) connection.send(/** @type {AnySocket["ask"]} */ ({ type: "move", ticket, action }));
    controls.dismiss();
  },
  /** @param {string} text */
  playText(text) {
    const ticket = table?.position?.update.ticket;
    if (ticket) connection.send({ type: "typed_move", ticket, text });
    controls.dismiss();
  },
  startClocks() {
    connection.send({ type: "start_clocks" });
  },
  askHint() {
    if (!table) return;
    connection.send({ type: "hint" });
    table.hint = "asked";
    table.refusal = null;
    redraw();
  },
  askRematch() {
    connection.send({ type: "rematch" });
  },
  dismiss() {
    if (!table) return;
    table.hint = null;
    table.refusal = null;
    redraw();
  },
};

/**
 * @param {Table} table
 * @param {FrameOf<"position">} position
 */
function sceneOf(table, { update, aids, labels, verdict }) {
  return /** @type {Scene} */ ({
    game: table.welcome.game,
    view: update.view,
    aids,
    actions: update.actions,
    events: table.events,
    words: table.words,
    firstEvent: update.first_event + update.events.length - table.events.length,
    you: table.welcome.you,
    owesMove: owesMove(table),
    isOver: verdict !== null,
    name: (seat) => nameOf(table, seat),
    nameplate: (seat, ...details) => nameplate(table, seat, details),
    play: controls.play,
    playText: controls.playText,
    getLabel(action) {
      const label = labels[update.actions.findIndex((listed) => listed === action)] ?? "";
      return label.charAt(0).toUpperCase() + label.slice(1);
    },
    button: (label, action, look = "plain") =>
      html(
        "button",
        { class: `move ${look}`, key: JSON.stringify(action), onclick: () => controls.play(action) },
        label,
      ),
    redraw,
  });
}

function redraw() {
  if (!table?.position) return;
  const picture = table.draw(sceneOf(table, table.position));
  byId("table").hidden = false;
  byId("board").ariaBusy = String(connection.isWaitingForAnswer);
  show(byId("board"), picture.board);
  show(byId("status"), statusBar(table, picture, controls));
  show(byId("notes"), notes(table, controls));
  show(byId("story"), story(table));
  document.title = `${owesMove(table) ? "Your move · " : ""}${table.welcome.title}`;
  if (usesKeyboard && owesMove(table) && document.activeElement === document.body) focusFirstChoice();
}

/** The button that was pressed is often gone after the move, and the focus with it. */
function focusFirstChoice() {
  const board = byId("board");
  // Among plain moves, the one that gives nothing up stands last.
  const lastMove = [...board.querySelectorAll(".plain")].at(-1);
  const choice =
    board.querySelector("[data-first]") ??
    board.querySelector(".primary") ??
    lastMove ??
    board.querySelector("button");
  if (choice instanceof HTMLElement) choice.focus();
}

/**
 * After a move, another button can take the place of the one that was clicked, and Harvest that of Plant.
 * @param {MouseEvent} click
 */
function dropSecondClick(click) {
  const isByPointer = click.detail > 0;
  const isOnMove = click.target instanceof Element && click.target.closest("button:not(.choice, .chip)");
  if (!isByPointer || !isOnMove) return;
  if (click.timeStamp - lastMoveClick < DOUBLE_CLICK_MILLISECONDS) click.stopPropagation();
  else lastMoveClick = click.timeStamp;
}

byId("board").addEventListener("click", dropSecondClick, { capture: true });
addEventListener("keydown", () => (usesKeyboard = true));
addEventListener("pointerdown", () => (usesKeyboard = false));
setInterval(() => table?.deadlines.size && redraw(), CLOCK_MILLISECONDS);
