/** From the files and flags to who plays whom. */
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, extname, join } from "node:path";
import type { CardSource } from "../../cards/printed.ts";
import { describeNote } from "../../decks/deck.ts";
import type { Seat } from "../../game/setup.ts";
import { readDeckFile } from "../../node/read-deck.ts";
import { explainSystemError } from "../../node/system-error.ts";
import { distinctNames, goldfishFor, seatOf } from "../../simulation/seats.ts";
import { UserError } from "../../text/user-error.ts";
import { printWarning } from "../output.ts";

export interface TableFlags {
  readonly field?: string;
  readonly goldfish?: boolean;
  readonly blanks?: boolean;
}

/** What lies beside decks in a folder, and is none. */
const NOT_A_DECK = /^\.|^readme\b|\.(md|json|png|jpe?g|pdf)$/i;

function filesIn(folder: string): string[] {
  let files: string[];
  try {
    files = readdirSync(folder)
      .sort()
      .filter((name) => !NOT_A_DECK.test(name))
      .map((name) => join(folder, name))
      .filter((path) => statSync(path).isFile());
  } catch (error) {
    throw explainSystemError(error, `read the folder ${folder}`);
  }
  if (files.length === 0) throw new UserError(`The folder ${folder} holds no deck files.`);
  return files;
}

/** A deck, or those in a folder. */
export function decksAt(path: string): string[] {
  return existsSync(path) && statSync(path).isDirectory() ? filesIn(path) : [path];
}

export function readSeats(files: readonly string[], cards: CardSource, blanks: boolean | undefined): Seat[] {
  const names = distinctNames(files.map((file) => (file === "-" ? "standard input" : basename(file, extname(file)))));
  return files.map((file, at) => {
    const deck = readDeckFile(file, cards);
    if (files.indexOf(file) === at) for (const note of deck.notes) printWarning(`${file}: ${describeNote(note)}`);
    return seatOf(names[at] ?? file, deck, cards, blanks);
  });
}

/** One table, or with `field` one for each opponent. */
export function readTables(files: readonly string[], cards: CardSource, flags: TableFlags): Seat[][] {
  const { field, goldfish, blanks } = flags;
  const isAlone = field !== undefined || goldfish;
  if (isAlone && files.length > 1)
    throw new UserError(`${goldfish ? "--goldfish" : "--field"} takes one deck, not ${files.length}.`);
  if (!isAlone && files.length < 2)
    throw new UserError("One deck needs an opponent. Name a second deck, or add --field DIR or --goldfish.");
  const seats = readSeats([...files, ...(field === undefined ? [] : filesIn(field))], cards, blanks);
  if (goldfish) return seats.map((seat) => [seat, goldfishFor(seat)]);
  return field === undefined ? [seats] : seats.slice(1).map((opponent) => [...seats.slice(0, 1), opponent]);
}
