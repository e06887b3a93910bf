// How the table's page and each game's script fit together. The messages themselves come from the schema.

import type * as Bohnanza from "../generated/bohnanza.js";
import type * as Dice from "../generated/dice.js";
import type * as Hearts from "../generated/hearts.js";
import type * as Jar from "../generated/jar.js";
import type * as Pretty from "../generated/pretty.js";

export type AnySocket = Dice.Socket | Bohnanza.Socket | Hearts.Socket | Pretty.Socket | Jar.Socket;
export type FrameOf<Type, S extends AnySocket = AnySocket> = Extract<S["frame"], { type: Type }>;
export type MoveOf<S extends AnySocket = AnySocket> = Extract<S["ask"], { type: "move" }>;
export type ActionOf<S extends AnySocket = AnySocket> = MoveOf<S>["action"];

/** What can stand inside an element. `false` and `null` stand for nothing. */
export type Child = Node | string | number | false | null | undefined | Child[];

/** All that a game's script draws from. */
export interface Scene<S extends AnySocket = AnySocket> {
  game: FrameOf<"welcome", S>["game"];
  view: FrameOf<"position", S>["update"]["view"];
  aids: FrameOf<"position", S>["aids"];
  /** The listed actions of this page's seat. */
  actions: ActionOf<S>[];
  /** The latest events, oldest first. */
  events: FrameOf<"position", S>["update"]["events"];
  /** Each of `events` in words, where it has some. */
  words: (string | null)[];
  /** The index in the whole game of the first of `events`. */
  firstEvent: number;
  /** `null` for a spectator. */
  you: number | null;
  owesMove: boolean;
  isOver: boolean;
  name(seat: number): string;
  /** A seat's name, with whether it owes a move. */
  nameplate(seat: number, ...details: Child[]): HTMLElement;
  play(action: ActionOf<S>): void;
  /** Sends a typed action to the game's parser. */
  playText(text: string): void;
  /** The game's own label of `action`, which is an element of `actions`. */
  getLabel(action: ActionOf<S>): string;
  /** A button that plays `action`. */
  button(label: Child, action: ActionOf<S>, look?: "primary" | "plain" | "unlikely"): HTMLElement;
  /** Draws again, after a change to what is selected. */
  redraw(): void;
}

export interface Picture {
  board: Child;
  /** What this page's seat should do, if it owes a move. */
  task: string;
  /** Whether the board shows the details of the result, so that the status bar omits them. */
  showsResult?: boolean;
}

export type Draw<S extends AnySocket = AnySocket> = (scene: Scene<S>) => Picture;

/** All that the table's page knows. */
export interface Table {
  welcome: FrameOf<"welcome">;
  draw: Draw;
  position: FrameOf<"position"> | null;
  presence: FrameOf<"presence"> | null;
  events: Scene["events"][number][];
  words: Scene["words"];
  story: { number: number; text: string }[];
  /** When each running clock runs out, by seat, on the scale of `performance.now`. */
  deadlines: Map<number, number>;
  hint: FrameOf<"hint"> | "asked" | null;
  refusal: string | null;
}
