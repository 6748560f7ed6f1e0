import type { RuleNumber } from "../rules/numbers.ts";
import type { Game } from "./game.ts";

declare module "./characteristics/words/names.ts" {
  interface Entry {
    /** A judge would not mention it. It is on record, and left out of the short answer. */
    readonly routine?: true;
  }
}

/**
 * Does the work, and marks what it says as routine if all of it cites only these rules. If anything else has a say, such
 * as a trigger or a replacement effect, the whole is worth telling.
 */
export function routinely(game: Game, rules: readonly RuleNumber[], work: () => void): void {
  const from = game.log?.entries.length ?? 0;
  work();
  if (!game.log) return;
  const { entries } = game.log;
  const said = entries.slice(from);
  const isPlain = said.every(
    (entry) => entry.routine || (entry.rules.length > 0 && entry.rules.every((rule) => rules.includes(rule))),
  );
  if (isPlain) entries.splice(from, said.length, ...said.map((entry) => ({ ...entry, routine: true as const })));
}
