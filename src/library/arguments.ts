/** Plain JavaScript has no compiler to catch these slips. */
import { closest } from "../cards/closest.ts";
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

export function checkedFlag(flag: boolean | undefined, name: string): boolean | undefined {
  if (flag === undefined || typeof flag === "boolean") return flag;
  throw new UserError(`"${name}" must be true or false.`);
}

/** `known` has every key of the type, so that one which is added there can't be left out here. */
export function checkedOptions<T extends object>(options: T, what: string, known: Record<keyof T, true>): T {
  const keys = Object.keys(known);
  if (typeof options !== "object" || options === null || Array.isArray(options))
    throw new UserError(`The options of ${what} must be an object. They are: ${keys.join(", ")}.`);
  const unknown = Object.keys(options).find((key) => !keys.includes(key));
  if (unknown === undefined) return options;
  const [likeliest] = closest(unknown, keys);
  const guess = likeliest === undefined ? "" : ` Did you mean "${likeliest}"?`;
  throw new UserError(`"${unknown}" is not an option of ${what}.${guess} The options are: ${keys.join(", ")}.`);
}

export function checkedSeed(seed: number): number {
  if (Number.isSafeInteger(seed)) return seed;
  throw new UserError(`The seed is ${seed}. It must be a whole number.`);
}
