/** Plain JavaScript has no compiler to catch these slips. */
import type { CardSource } from "../cards/printed.ts";
import { UserError } from "../text/user-error.ts";

export function checkedSource(cards: CardSource): CardSource {
  if (typeof cards?.find === "function" && typeof cards.all === "function") return cards;
  throw new UserError("The cards are missing. Give what openCards, readCards or starterCards returns.");
}

export function checkedText(text: string, what: string): string {
  if (typeof text === "string") return text;
  throw new UserError(`${what} must be given as text.`);
}

export function checkedCount(count: number | undefined, name: string): number | undefined {
  if (count === undefined || (Number.isSafeInteger(count) && count >= 0)) return count;
  throw new UserError(`"${name}" must be a whole number, 0 or more.`);
}
