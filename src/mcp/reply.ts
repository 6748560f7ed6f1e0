/** Replies are text, and short: a model pays for each word. */

import { counted } from "../scenario/report/style.ts";
import type { KeptGame } from "./games.ts";

export interface Reply {
  readonly text: string;
  /** What the tool's output schema describes, but for `text`. */
  readonly data?: object;
  /** For the server alone. */
  readonly kept?: KeptGame;
  /** The caller has something to mend. */
  readonly isError?: boolean;
}

/** In characters. */
export const LONGEST_REPLY = 12_000;
const LONGEST_LINE = 3000;
/** Kept free for the note on what was left out. */
const NOTE = 200;

function fitting(lines: readonly string[], room: number): string[] {
  let used = 0;
  const end = lines.findIndex((line) => {
    used += line.length + 1;
    return used > room;
  });
  return lines.slice(0, end < 0 ? undefined : end);
}

/** Leaves out lines of a text that is too long, and says so. `tail` is how many characters of its end must stay. */
export function shortened(text: string, advice = "", tail = 0, room: number = LONGEST_REPLY): string {
  if (text.length <= room) return text;
  const lines = text
    .split("\n")
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)} …` : line));
  const last = fitting(lines.toReversed(), tail).reverse();
  const first = fitting(lines.slice(0, lines.length - last.length), room - NOTE - last.join("\n").length);
  const missing = lines.length - first.length - last.length;
  const note = `[Left out: ${counted(missing, "line")}.${advice && ` ${advice}`}]`;
  return [...first, ...(missing > 0 ? [note] : []), ...last].join("\n");
}
