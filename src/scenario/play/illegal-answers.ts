/** Says why a player's next answer under `choices` can't be the answer to a question. It stays, for a later one. */

import { nameOf } from "../../engine/characteristics/words/names.ts";
import { sayOnce } from "../../engine/characteristics/words/say.ts";
import type { Decision, DecisionKind } from "../../engine/decisions/ask.ts";
import type { Game } from "../../engine/game.ts";
import { type Refusal, refusal } from "../../engine/illegal.ts";
import type { PlayerId } from "../../engine/state/ids.ts";
import { quoted } from "../problem.ts";
import type { Names } from "./names.ts";

type Judge<K extends DecisionKind> = (
  game: Game,
  names: Names,
  decision: Decision<K>,
  word: string,
) => Refusal | undefined;

/** Each says nothing of a word that is legal, or that is no sort of answer to its question. */
const JUDGES: { readonly [K in DecisionKind]?: Judge<K> } = {
  entities(game, names, { candidates, whyNot }, word) {
    if (!whyNot || names.among(game, word, candidates).length > 0) return undefined;
    for (const id of names.everywhere(game, word)) {
      const why = whyNot(id);
      if (why) return why;
    }
    return undefined;
  },
  number(_game, _names, { min, max }, word) {
    const value = /^-?\d{1,15}$/.test(word) ? Number(word) : min;
    return value < min || value > max
      ? refusal(`It must be ${value < min ? `at least ${min}` : `at most ${max}`}.`)
      : undefined;
  },
  modes(_game, _names, { legal, texts }, word) {
    const mode = Number(/^mode *(\d+)$/i.exec(word)?.[1]) - 1;
    if (Number.isNaN(mode) || legal.includes(mode)) return undefined;
    return mode in texts
      ? refusal("That mode lacks a legal target, or may not be chosen again.", "700.2a")
      : refusal(`There are ${texts.length} modes.`);
  },
  cardName(_game, names, { allows }, word) {
    const name = names.cardName(word);
    return name === undefined || allows(name)
      ? undefined
      : refusal("That card is not of the sort asked for.", "201.4a");
  },
};

const pointOf = (player: PlayerId, index: number): string => `answer ${player} ${index}`;

export function explainIllegalAnswer<K extends DecisionKind>(
  game: Game,
  names: Names,
  decision: Decision<K>,
  player: PlayerId,
  { word, index }: { readonly word: string; readonly index: number },
): void {
  const judge: Judge<K> | undefined = JUDGES[decision.kind];
  const why = word === "" ? undefined : judge?.(game, names, decision, word);
  if (!why) return;
  const text = `${quoted(word)} is not a legal answer when ${nameOf(game, decision.player)} chooses ${decision.about()}. ${why.reason.replace(/\.$/, "")}`;
  sayOnce(game, { text, rules: decision.rule ? [...why.rules, decision.rule] : why.rules }, pointOf(player, index));
}

/** What was said against the answer at that place in a player's list, if anything was. */
export function objectionTo(game: Game, player: PlayerId, index: number): string | undefined {
  return game.log?.entries.find(({ point }) => point === pointOf(player, index))?.text;
}
