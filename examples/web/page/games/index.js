// The games that the page can draw.

import { draw as bohnanza } from "./bohnanza.js";
import { draw as dice } from "./dice.js";
import { draw as hearts } from "./hearts.js";
import { draw as jar } from "./jar.js";
import { draw as pretty } from "./pretty.js";

/**
 * The welcome's name says which of these the frames are for, which the type checker cannot follow.
 * @type {Record<string, unknown>}
 */
export const GAMES = { bohnanza, dice, hearts, jar, pretty };
