// The pages in headless Chromium, against the real server.

/** @import { Page } from "playwright-core" */
/** @import { Frame as BohnanzaFrame } from "../generated/bohnanza.js" */
/** @import { Kind } from "../generated/lobby.js" */
/** @import { Visitor } from "./setup.js" */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";

import { play } from "./player.js";
import { DESKTOP, PHONE, Server, launchBrowser, program, visit } from "./setup.js";

const timeout = 180_000;
/** @type {Record<string, Kind>} */
const TWO = { Ann: "human", Bo: "smart" };
/** @type {Record<string, Kind>} */
const FOUR = { ...TWO, Cy: "random", Di: "smart" };

const server = await new Server().start();
const browser = await launchBrowser();

afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(async () => {
  await browser.close();
  await server.remove();
});

/** @param {Page} page */
function headline(page) {
  return page.locator(".bar h2").innerText();
}

/** @param {Visitor} visitor */
async function assertEndsWell({ page, errors }) {
  await page.locator("[data-state=over]").waitFor();
  assert.match(await headline(page), /wins?$/);
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    "the page is too wide",
  );
  assert.deepEqual(errors, []);
}

for (const { game, preset, players } of [
  { game: "dice", preset: "challenge", players: TWO },
  { game: "bohnanza", preset: "duel", players: TWO },
  { game: "hearts", preset: "partners", players: FOUR },
  { game: "pretty", preset: "standard", players: FOUR },
  { game: "jar", preset: "standard", players: TWO },
]) {
  test(
    `${game} (${preset}) is played to its end, and the terminal opens its record`,
    { timeout },
    async () => {
      const [seat, spectators] = await server.openTable(game, preset, players);
      const spectator = await visit(browser, spectators);
      const ann = await visit(browser, seat, PHONE);
      await play(ann.page);
      await assertEndsWell(ann);
      await assertEndsWell(spectator);

      const download = ann.page.waitForEvent("download");
      await ann.page.getByText("Download the record").click();
      const record = join(server.folder, `${game}.json`);
      await (await download).saveAs(record);
      const told = execFileSync(program(game), ["--save", record], { input: "", encoding: "utf8" });
      assert.ok(told.includes(`${await headline(ann.page)}!`), told);
      for (const name of Object.keys(players)) assert.ok(told.includes(name), told);

      await ann.page.getByText("Rematch").click();
      await spectator.page.locator(".bar:not([data-state=over])").waitFor();
    },
  );
}

test("two browsers play Bohnanza to its end, and neither is sent the other's hand", { timeout }, async () => {
  const links = await server.openTable("bohnanza", "standard", { Ann: "human", Bo: "human", Cy: "smart" });
  const ann = await visit(browser, links[0], PHONE);
  const bo = await visit(browser, links[1], DESKTOP);
  const spectator = await visit(browser, links[2]);
  await Promise.all([play(ann.page), play(bo.page)]);

  for (const [seat, visitor] of /** @type {const} */ ([
    [0, ann],
    [1, bo],
    [null, spectator],
  ])) {
    await assertEndsWell(visitor);
    const positions = /** @type {BohnanzaFrame[]} */ (visitor.frames).filter(
      (frame) => frame.type === "position",
    );
    const events = positions.flatMap(({ update }) => update.events);
    assert.ok(
      events.some((event) => "traded" in event),
      "nobody traded",
    );
    for (const position of positions) assertShowsOnlyOwnCards(position, seat);

    const everything = JSON.stringify(visitor.frames);
    for (const link of links) assert.ok(!everything.includes(link.slice(-32)), "a frame has a token");
    assert.doesNotMatch(everything, /[0-9a-f]{64}/, "a frame has the seed");
  }
});

/**
 * @param {Extract<BohnanzaFrame, { type: "position" }>} position
 * @param {number | null} you
 */
function assertShowsOnlyOwnCards({ update, words }, you) {
  const { view, events } = update;
  assert.ok("hidden" in view.draw_pile);
  view.farms.forEach(({ hand, clues }, seat) => {
    assert.equal("shown" in hand, seat === you);
    if (seat !== you) assert.deepEqual(clues.drawn, {});
  });
  const offers = [...view.offers, ...(view.offer_to_all ? [view.offer_to_all] : [])];
  events.forEach((event, place) => {
    if ("drew" in event && event.drew.seat !== you)
      assert.deepEqual([event.drew.bean, words[place]], [null, null]);
    if ("offered" in event) offers.push(event.offered);
    if ("traded" in event) assert.equal(event.traded.paid.positions !== null, event.traded.offer.to === you);
  });
  for (const offer of offers) assert.equal(offer.give.positions !== null, offer.from === you);
}

test("one click in the lobby starts a game against bots", { timeout }, async () => {
  const { page } = await visit(browser, server.url);
  await page.getByRole("group", { name: "Hearts" }).getByText("Play against bots").click();
  await page.getByText("Your move: choose 3 cards to pass").waitFor();
  assert.equal(await page.locator(".card-hand button").count(), 13);
});

test("a host sets a table up, its links outlast a reload, and names stay text", { timeout }, async () => {
  const name = `<img src=x onerror="alert(1)">`;
  const { page, errors } = await visit(browser, server.url);
  await page.getByRole("group", { name: "Bohnanza" }).getByText("Set up a table").click();
  await page.getByLabel("Rules").selectOption("duel");
  await page.getByLabel("Name of seat 1").fill(name);
  await page.getByLabel("Who plays seat 2").selectOption("Bot: strongest");
  await page.getByLabel("Time for a move").selectOption("5 minutes");
  await page.getByText("Open the table").click();
  await page.getByAltText(`QR code for ${name}`).waitFor();
  await page.reload();

  await page.goto(await page.getByLabel(`Link for ${name}`).inputValue());
  await page.getByRole("timer").waitFor();
  await page.getByText("Plant", { exact: false }).and(page.locator(".primary")).first().click();
  await page.locator("#story").getByText(`${name} plants`).waitFor();
  assert.equal(await page.locator("main img, aside img").count(), 0);
  assert.deepEqual(errors, []);
});

test("a page says why a move is refused, and gives a hint that can be played", { timeout }, async () => {
  const [seat] = await server.openTable("hearts", "standard", FOUR);
  const { page } = await visit(browser, seat);
  await page.locator(".card-hand button").first().click();
  await page.getByText("Pass 1 of 3").click();
  assert.match(await page.locator("[data-kind=refusal]").innerText(), /three cards/);
  await page.getByText("Hint").click();
  await page.getByText("Do that").click();
  await page.getByText("You passed").waitFor();
});

test(
  "after kill -9 a page reconnects by itself, and plays the move that was made meanwhile",
  { timeout },
  async () => {
    const [seat] = await server.openTable("bohnanza", "standard", FOUR);
    const { page } = await visit(browser, seat);
    await play(page, 1);
    await server.kill();
    await page.getByText("Reconnecting").waitFor();
    await page.getByText("Plant no more").click();
    await server.start();
    await page.getByRole("button", { name: "End trading" }).waitFor();
    assert.ok(!(await page.getByText("Reconnecting").isVisible()));
  },
);

test("every game goes on by Enter alone, once the keyboard has reached the board", { timeout }, async () => {
  for (const [game, preset] of Object.entries({
    dice: "farkle",
    pretty: "standard",
    bohnanza: "duel",
    hearts: "standard",
  })) {
    const [seat] = await server.openTable(game, preset, game === "hearts" ? FOUR : TWO);
    const { page, frames } = await visit(browser, seat);
    await play(page, game === "hearts" ? 1 : 0);
    while ((await page.locator("#board :focus").count()) === 0) await page.keyboard.press("Tab");
    const moves = () => frames.filter((frame) => frame.type === "played").length;
    for (let presses = 0; moves() < 5; presses++) {
      assert.ok(presses < 30, `${game} is stuck`);
      await play(page, 0);
      await page.keyboard.press(
        game === "hearts" && (await page.locator("[data-dim]:focus").count()) > 0 ? "Tab" : "Enter",
      );
    }
  }
});

test("the jar is played from the keyboard", { timeout }, async () => {
  const [seat] = await server.openTable("jar", "standard", TWO);
  const { page } = await visit(browser, seat);
  await page.getByLabel("Your guess").pressSequentially("50\n");
  await page.locator("#story").getByText("Ann guesses 50").waitFor();
});

test("a typo in the jar is rejected, and costs no attempt", { timeout }, async () => {
  const [seat] = await server.openTable("jar", "standard", { Ann: "human" });
  const { page, frames } = await visit(browser, seat);
  for (const [keys, reason] of Object.entries({
    "5o": "must be a whole number",
    "1,5": "must be a whole number",
    "1e1": "must be a whole number",
    "4 2": "must be a whole number",
    101: "less than maximum fill amount",
  })) {
    await page.getByLabel("Your guess").pressSequentially(`${keys}\n`);
    await page.locator("[data-kind=refusal]").getByText(reason).waitFor();
    await page.getByLabel("Close").click();
  }
  assert.equal(frames.filter((frame) => frame.type === "played").length, 0);
  await page.getByLabel("Your guess").pressSequentially(" +42 \n");
  await page.locator("#story").getByText("Ann guesses 42").waitFor();
  await page.getByText("1 guess").waitFor();
});

test("a player starts the clocks at a table whose first seat never arrives", { timeout }, async () => {
  const links = await server.openTable("dice", "farkle", { Ann: "human", Bo: "human" }, 1);
  const { page } = await visit(browser, links[1], PHONE);
  await page.getByText("Start the clocks").click();
  await page.locator("#story").getByText("Ann has run out of time").first().waitFor();
  assert.ok(!(await page.getByText("Start the clocks").isVisible()));
});

test("a double click plays one move", { timeout }, async () => {
  const [seat] = await server.openTable("bohnanza", "standard", FOUR);
  const { page, frames } = await visit(browser, seat);
  await play(page, 0);
  // Both clicks are made at once, so that they lie close together however slow the machine is.
  await page.evaluate(async () => {
    const clicks = [1, 2].map((detail) => new MouseEvent("click", { bubbles: true, detail }));
    for (const click of clicks) {
      document.querySelector(".plot button")?.dispatchEvent(click);
      while (document.getElementById("board")?.ariaBusy === "true") await new Promise(requestAnimationFrame);
    }
  });
  assert.equal(frames.filter((frame) => frame.type === "played").length, 1);
});

test("the longest names fit a phone in every game", { timeout }, async () => {
  /** @type {Record<string, Kind>} */
  const players = Object.fromEntries(
    [..."WMQO"].map((letter, seat) => [letter.repeat(64), seat === 0 ? "human" : "smart"]),
  );
  for (const game of ["dice", "bohnanza", "hearts", "pretty", "jar"]) {
    const [seat] = await server.openTable(game, game === "dice" ? "farkle" : "standard", players);
    const { page } = await visit(browser, seat, PHONE);
    for (let move = 0; move < 8; move++) {
      await play(page, 1);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), game);
    }
  }
});

test("a browser is told why a message that is too long closes its socket", { timeout }, async () => {
  const [seat] = await server.openTable("jar", "standard", TWO);
  const { page } = await visit(browser, seat);
  const reason = await page.evaluate(() => {
    const socket = new WebSocket(`${location.href.replace("http", "ws")}/socket`);
    socket.onopen = () => socket.send("x".repeat(17_000));
    return new Promise((resolve) => (socket.onclose = (event) => resolve(event.reason)));
  });
  assert.match(reason, /at most 16384 bytes/);
});

test("a link that leads nowhere says so", { timeout }, async () => {
  const { page } = await visit(browser, `${server.url}/play/0123`);
  await page.getByText("leads to no table").waitFor();
});
