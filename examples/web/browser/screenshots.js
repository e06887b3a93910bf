// Takes a picture of every screen, on a desktop and on a phone, into generated/screenshots.

/** @import { Page } from "playwright-core" */
/** @import { Kind } from "../generated/lobby.js" */

import { fileURLToPath } from "node:url";

import { play } from "./player.js";
import { DESKTOP, PHONE, Server, launchBrowser, visit } from "./setup.js";

const FOLDER = fileURLToPath(new URL("../generated/screenshots", import.meta.url));
/** @type {Record<string, Kind>} */
const TWO = { Ann: "human", Bo: "smart" };
/** @type {Record<string, Kind>} */
const FOUR = { ...TWO, Cy: "smart", Di: "smart" };
/** @type {Record<string, Kind>} */
const SEVEN = { ...FOUR, Ed: "smart", Flo: "smart", Gus: "smart" };
const TABLES = [
  { game: "dice", preset: "farkle", players: FOUR, moves: 13 },
  { game: "bohnanza", preset: "standard", players: FOUR, moves: 45 },
  { game: "bohnanza", preset: "duel", players: TWO, moves: 30 },
  { game: "hearts", preset: "standard", players: FOUR, moves: 4 },
  { game: "pretty", preset: "standard", players: FOUR, moves: 6 },
  { game: "jar", preset: "standard", players: TWO, moves: 1 },
];

/**
 * @param {Page} page
 * @param {string} name
 */
async function shoot(page, name) {
  for (const [size, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    await page.setViewportSize(viewport);
    await page.screenshot({ path: `${FOLDER}/${name}-${size}.png`, fullPage: true });
  }
}

/**
 * Plays on until the page shows `selector`, or the game is over.
 * @param {Page} page
 * @param {string} selector
 */
async function playUntil(page, selector) {
  while ((await page.locator(`${selector}, [data-state=over]`).count()) === 0) await play(page, 1);
}

const server = await new Server().start();
const browser = await launchBrowser();
try {
  const { page: lobby } = await visit(browser, server.url);
  await lobby.getByText("Bohnanza").waitFor();
  await shoot(lobby, "lobby");
  await lobby.getByRole("group", { name: "Bohnanza" }).getByText("Set up a table").click();
  await shoot(lobby, "form");
  await lobby.getByText("Open the table").click();
  await lobby.getByText("Spectators").waitFor();
  await shoot(lobby, "links");

  const [seatOfSeven, watchingSeven] = await server.openTable("bohnanza", "rio-grande", SEVEN);
  await play((await visit(browser, seatOfSeven)).page, 40);
  await shoot((await visit(browser, watchingSeven)).page, "bohnanza-seven");

  for (const { game, preset, players, moves } of TABLES) {
    const name = preset === "duel" ? preset : game;
    const [seat, spectators] = await server.openTable(game, preset, players, 300);
    const { page } = await visit(browser, seat);
    await play(page, 0);
    await shoot(page, `${name}-start`);
    await play(page, moves);
    if (game === "dice") await playUntil(page, "button.die");
    if (name === "bohnanza") {
      await playUntil(page, ".offer[data-yours]");
      await page.locator(".in-hand .choice").last().click();
      await page.getByLabel("Ask for Soy").click();
    }
    await shoot(page, name);
    await shoot((await visit(browser, spectators)).page, `${name}-spectator`);
    if (game === "pretty") await playUntil(page, ".pieces button");
    if (await page.getByText("Hint").isVisible()) {
      await page.getByText("Hint").click();
      await page.getByText("Do that").waitFor();
      await shoot(page, `${name}-hint`);
    }
    await play(page);
    await shoot(page, `${name}-end`);
  }
} finally {
  await browser.close();
  await server.remove();
}
