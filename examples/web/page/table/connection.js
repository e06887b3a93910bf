// The socket to the table. It reconnects by itself, and sends a move again until that is answered.

/** @import { AnySocket } from "../types.js" */

/** The close code for a link that leads nowhere. */
const GONE_FOR_GOOD = 4404;
const PING_MILLISECONDS = 10_000;
const FIRST_RETRY_MILLISECONDS = 250;
const LONGEST_RETRY_MILLISECONDS = 4000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {AnySocket["ask"] | null} */
  #unansweredMove = null;
  #hasHeardSincePing = true;
  #retry = FIRST_RETRY_MILLISECONDS;
  #onFrame;
  #onTrouble;

  /**
   * @param {(frame: AnySocket["frame"]) => void} onFrame
   * @param {(trouble: string, isFinal: boolean) => void} onTrouble
   */
  constructor(onFrame, onTrouble) {
    this.#onFrame = onFrame;
    this.#onTrouble = onTrouble;
    this.#open();
    setInterval(() => this.#ping(), PING_MILLISECONDS);
  }

  get isWaitingForAnswer() {
    return this.#unansweredMove !== null;
  }

  /**
   * A second move is dropped while the first is on its way, since it would have the same ticket.
   * @param {AnySocket["ask"]} ask
   */
  send(ask) {
    if (ask.type === "move" || ask.type === "typed_move") {
      if (this.#unansweredMove) return;
      this.#unansweredMove = ask;
    }
    this.#transmit(ask);
  }

  /** @param {AnySocket["ask"]} ask */
  #transmit(ask) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(ask));
  }

  #open() {
    const url = new URL(`${location.pathname}/socket`, location.origin);
    url.protocol = url.protocol.replace("http", "ws");
    this.#socket = new WebSocket(url);
    this.#hasHeardSincePing = true;
    this.#socket.onopen = () => this.#unansweredMove && this.#transmit(this.#unansweredMove);
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = (event) => this.#lose(event.reason, event.code === GONE_FOR_GOOD);
  }

  /** @param {AnySocket["frame"]} frame */
  #receive(frame) {
    this.#hasHeardSincePing = true;
    this.#retry = FIRST_RETRY_MILLISECONDS;
    if (frame.type === "played" || frame.type === "refused") this.#unansweredMove = null;
    this.#onFrame(frame);
  }

  /** A phone that changes its network is left with a socket that looks open. */
  #ping() {
    if (!this.#socket) return;
    if (!this.#hasHeardSincePing) return this.#lose("", false);
    this.#hasHeardSincePing = false;
    this.#transmit({ type: "ping" });
  }

  /**
   * @param {string} reason
   * @param {boolean} isFinal
   */
  #lose(reason, isFinal) {
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    this.#onTrouble(reason || "the connection is lost", isFinal);
    if (isFinal) return;
    // A class whose server comes back should not all knock at the same moment.
    setTimeout(() => this.#open(), this.#retry * (1 + Math.random()));
    this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY_MILLISECONDS);
  }
}
