// Starts the server and Chromium, and opens pages that report every error.

/** @import { Browser, Page } from "playwright-core" */
/** @import { Invitation, Kind } from "../generated/lobby.js" */
/** @import { AnySocket } from "../page/types.js" */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 375, height: 720 };

/**
 * An example that `cargo build --examples` has built.
 * @param {string} name
 */
export function program(name) {
  const target = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../../target", import.meta.url));
  return join(target, "debug", "examples", name);
}

/** `CHROMIUM` names the browser, unless it is on the path as `chromium`. */
export function launchBrowser() {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export class Server {
  folder = mkdtempSync(join(tmpdir(), "tabletop-"));
  url = "http://127.0.0.1:0";
  /** @type {import("node:child_process").ChildProcess | null} */
  #process = null;

  /** After a `kill`, it comes back at the same address. */
  async start() {
    const options = ["--listen", new URL(this.url).host, "--data", this.folder, "--pace", "0"];
    const started = spawn(program("web"), options, { stdio: ["ignore", "pipe", "inherit"] });
    this.#process = started;
    const [line] = await once(createInterface(started.stdout), "line");
    this.url = line.replace("Open ", "");
    return this;
  }

  async kill() {
    if (!this.#process) return;
    this.#process.kill("SIGKILL");
    await once(this.#process, "exit");
    this.#process = null;
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /**
   * Gives the link of each person, and then that of the spectators.
   * @param {string} game
   * @param {string} preset
   * @param {Record<string, Kind>} players By name.
   * @param {number | null} time_limit
   */
  async openTable(game, preset, players, time_limit = null) {
    const seats = Object.entries(players).map(([name, player]) => ({ name, player }));
    const body = JSON.stringify({ game, preset, seats, time_limit });
    const response = await fetch(`${this.url}/tables`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    const invitations = /** @type {Invitation[]} */ (await response.json());
    return invitations.map(({ url }) => url);
  }
}

/** @typedef {{ page: Page, frames: AnySocket["frame"][], errors: string[] }} Visitor */

/**
 * A browser of its own: it shares nothing with the others.
 * @param {Browser} browser
 * @param {string | undefined} url
 * @returns {Promise<Visitor>}
 */
export async function visit(browser, url, viewport = DESKTOP) {
  const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
  /** @type {Visitor} */
  const visitor = { page, frames: [], errors: [] };
  page.on("pageerror", (error) => visitor.errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && visitor.errors.push(message.text()));
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => visitor.frames.push(JSON.parse(String(payload)))),
  );
  await page.goto(url ?? "");
  return visitor;
}
