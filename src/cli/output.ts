import type { Style } from "../scenario/report/style.ts";
import { printable } from "../text/printable.ts";

export { printable };

const CODES = {
  bold: [1, 22],
  dim: [2, 22],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  cyan: [36, 39],
} as const;

export type Colour = keyof typeof CODES;

/** Only on a terminal, and not where `NO_COLOR` is set. */
function usesColour(stream: NodeJS.WriteStream = process.stdout): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

/** Colours the text if the stream takes colour. Pass users' text through `printable` first. */
export function paint(colour: Colour, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  const [on, off] = CODES[colour];
  return usesColour(stream) ? `\u001b[${on}m${text}\u001b[${off}m` : text;
}

/** Writes a line of plain text to standard output, without any control characters that it holds. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printWarning(message: string): void {
  process.stderr.write(`${paint("yellow", "warning:", process.stderr)} ${printable(message)}\n`);
}

export function printError(message: string): void {
  process.stderr.write(`${paint("red", "error:", process.stderr)} ${printable(message)}\n`);
}

/** Waits for a slow reader, and lets a closed pipe end the run. */
export function write(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(`${text}\n`, () => resolve()));
}

/** JSON escapes most control characters, but not all that a terminal obeys. */
export function jsonLine(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, escaped);
}

/** Longer lines are hard to read, however wide the terminal. */
const WIDEST = 110;

export function terminalStyle(verbose?: boolean): Style {
  const { isTTY, columns } = process.stdout;
  return { paint, width: isTTY && columns > 40 ? Math.min(columns, WIDEST) : Number.POSITIVE_INFINITY, verbose };
}
