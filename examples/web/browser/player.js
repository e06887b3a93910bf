// Plays a seat by clicking what its page shows. It knows nothing that a person would not see.

/** @import { Page } from "playwright-core" */

/**
 * Plays until the game is over, or `moves` have been made and another is owed.
 * @param {Page} page
 */
export async function play(page, moves = Infinity) {
  await page.locator(".bar").waitFor();
  await page.evaluate(playInPage, moves);
}

/**
 * This runs inside the page, since a game has hundreds of clicks.
 * @param {number} moves
 */
async function playInPage(moves) {
  /** The server takes 50 messages a second. */
  const PAUSE_MILLISECONDS = 25;

  /** @param {string} selector */
  const all = (selector) =>
    /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`#board ${selector}`)]);
  /** @param {string} start */
  const move = (start) => all(".move:not(.unlikely)").find((button) => button.textContent?.startsWith(start));

  /** Each gives the button to press, after tapping whatever belongs to it. */
  const games = {
    /** @param {number} count */
    dice(count) {
      if (count % 3 === 0) all("button.die").at(0)?.click();
      if (all(".unlikely").some((button) => button.textContent?.startsWith("Keep")))
        all("[aria-pressed=true]").at(0)?.click();
      return (count % 4 === 0 ? undefined : move("Bank")) ?? move("Keep") ?? move("Throw");
    },
    /** @param {number} count */
    bohnanza(count) {
      if (count % 5 === 0 && move("End trading") && all(".offer").length === 0) {
        all(".in-hand .choice").at(-1)?.click();
        all(".palette button")
          .at(count % 7)
          ?.click();
        return move("Offer to") ?? move("End trading");
      }
      if (count % 2 === 0 && move("Discard nothing")) all(".in-hand .choice").at(0)?.click();
      return (
        all(".primary").at(0) ?? move("Plant no more") ?? move("Discard") ?? move("Leave") ?? move("Harvest")
      );
    },
    hearts() {
      while (all(".move.unlikely").length > 0) all("[aria-pressed=false]").at(0)?.click();
      return move("Pass") ?? all("[data-first]").at(0);
    },
    pretty: () => all("button").at(0),
    jar() {
      const left = all("button.number");
      return left.at(left.length / 2);
    },
  };

  let count = 0;
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    const board = /** @type {HTMLElement} */ (document.getElementById("board"));
    const state = document.querySelector(".bar")?.getAttribute("data-state");
    if (state === "over") return;
    if (state !== "yours" || board.ariaBusy === "true") continue;
    if (count >= moves) return;

    const refusal = document.querySelector("[data-kind=refusal]")?.textContent;
    if (refusal && !refusal.includes("moved on")) throw new Error(refusal);
    count += 1;
    const button = games[/** @type {keyof typeof games} */ (board.dataset.game)](count);
    if (!button) throw new Error(`the page has no way to move: ${document.querySelector("main")?.innerText}`);
    button.click();
  }
}
