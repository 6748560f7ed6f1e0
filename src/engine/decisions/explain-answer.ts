/** An answer that was given cites the rule under which it is that player's to give. */

import { routinely } from "../explanation.ts";
import type { Game } from "../game.ts";
import type { Decision, Option } from "./ask.ts";

type Asked = Pick<Decision, "rule" | "forced"> & { readonly purpose?: string; readonly options?: readonly Option[] };

function isAboutOrder({ purpose, options = [] }: Asked): boolean {
  return (
    (purpose === "replacement" || purpose === "trigger") &&
    new Set(options.map(({ label, ability }) => `${label} ${ability?.text}`)).size > 1
  );
}

/** Most answers show in the next sentence anyway, as targets do. And a reader may not know another player's. */
export function explainAnswer(game: Game, decision: Asked, sentence: () => string): void {
  const { log } = game;
  const { rule, forced } = decision;
  if (!log || forced || !rule) return;
  const say = (): void => log.say(sentence(), rule);
  if (isAboutOrder(decision)) say();
  else if (log.reader === null) routinely(game, [rule], say);
}
