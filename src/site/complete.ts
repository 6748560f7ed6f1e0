import { withoutRebalanced } from "../cards/rebalanced.ts";
import { namesPiece, nameWords } from "./pieces.ts";

/** The piece that holds every completion of `typed`. Nothing if it is too short to complete. */
export function pieceToComplete(typed: string): string | undefined {
  const words = nameWords(typed);
  const telling = words.find((word) => word.length >= 2 && word !== "the" && word !== "of");
  const word = telling ?? words.find((each) => each.length >= 2);
  return word && namesPiece(word);
}

/** The exact name, then those that start with `typed`, then those with a word that starts with each of its words. */
export function complete(typed: string, names: readonly string[], most = 8): string[] {
  const wanted = nameWords(typed);
  const start = wanted.join(" ");
  const ranks: [string[], string[], string[]] = [[], [], []];
  for (const name of wanted.length > 0 ? withoutRebalanced(names, typed) : []) {
    const words = nameWords(name);
    const whole = words.join(" ");
    if (whole.startsWith(start)) ranks[whole === start ? 0 : 1].push(name);
    else if (wanted.every((each) => words.some((word) => word.startsWith(each)))) ranks[2].push(name);
  }
  return ranks.flat().slice(0, most);
}
