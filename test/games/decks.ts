import { readdirSync } from "node:fs";
import { basename } from "node:path";
import type { PrintedCard } from "../../src/cards/printed.ts";
import { compileCard } from "../../src/compile/compile.ts";
import type { Dice } from "../../src/game/dice.ts";
import type { Seat } from "../../src/game/setup.ts";
import { COLORS } from "../../src/ir/terms.ts";
import { readDeckFile } from "../../src/node/read-deck.ts";
import { seatOf } from "../../src/simulation/seats.ts";
import { pool, sharedCards, sharedPath } from "../support/shared-data.ts";

export function sharedSeat(...path: string[]): Seat {
  const file = sharedPath(...path);
  return seatOf(basename(file, ".txt"), readDeckFile(file, sharedCards()), sharedCards(), true);
}

export function sharedSeats(folder: "starter" | "constructed" | "commander"): Seat[] {
  return readdirSync(sharedPath("decks", folder))
    .filter((name) => name.endsWith(".txt"))
    .sort()
    .map((name) => sharedSeat("decks", folder, name));
}

export function mirror(seat: Seat): Seat[] {
  return ["Ann", "Bob"].map((name) => ({ ...seat, name }));
}

const BASICS = { W: "Plains", U: "Island", B: "Swamp", R: "Mountain", G: "Forest" } as const;

/** Twelve supported cards that two colours can cast, three of each, and 24 basic lands. */
export function drawnSeat(name: string, dice: Dice): Seat {
  const colors = dice.some(COLORS, 2);
  const chosen = new Set<PrintedCard>();
  while (chosen.size < 12) {
    const card = dice.pick(pool());
    const fits = card?.color_identity?.every((color) => colors.some((each) => each === color));
    if (card && fits && compileCard(card).ok) chosen.add(card);
  }
  const lands = colors.flatMap((color) => sharedCards().find(BASICS[color]) ?? []);
  return {
    name,
    main: [...[...chosen].map((card) => ({ card, count: 3 })), ...lands.map((card) => ({ card, count: 12 }))],
  };
}
