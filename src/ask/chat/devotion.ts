/** "Their devotion is 3": to the colors that the one card in the question counts. */

import type { Color } from "../../ir/terms.ts";
import { oneOf } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { active, clause, time, whose } from "../grammar/categories.ts";
import { type Clause, type Sentence, SUBJECT } from "../meaning.ts";
import { faceOf, nodesIn } from "../stage/card-facts.ts";
import type { StateVerb } from "../verb.ts";
import { CAST } from "../verbs/casting.ts";
import { onlyTold } from "../verbs/core.ts";
import { devoted } from "../verbs/devotion.ts";
import { CONTROL } from "../verbs/states.ts";
import { ENTER } from "../verbs/zones.ts";
import { cardIn, I, nounsIn, sideOf, spellIn, withClauses } from "./retell/nouns-in.ts";

/** Until its colors are known it holds in no game, so the question is not answered. */
const SOME_DEVOTION: StateVerb = {
  name: "have devotion",
  roles: {},
  says: "{player}'s devotion is {amount}",
  holdsIn: () => [],
  answers: onlyTold(),
};
const having = (amount: number): Clause => ({ verb: SOME_DEVOTION, doer: SUBJECT, amount });

const isDevotion = (node: object): node is { colors: readonly Color[] } =>
  "kind" in node && node.kind === "manaSymbols" && "colors" in node && Array.isArray(node.colors);

export function withDevotionColors(sentences: readonly Sentence[]): Sentence[] {
  const all: Clause[] = [];
  for (const sentence of sentences)
    withClauses(sentence, (said) => {
      all.push(said);
      return said;
    });
  if (!all.some(({ verb }) => verb === SOME_DEVOTION)) return [...sentences];
  // Of a permanent that arrives, it is not clear whether the number counts it.
  const casts = all.filter(({ verb }) => verb === CAST);
  if (all.some(({ verb }) => verb === ENTER) || casts.some(({ object }) => !spellIn(object))) return [...sentences];
  const [only, second] = all.flatMap((said) =>
    nounsIn([said]).flatMap((noun) => {
      const [counted] = nodesIn(faceOf({ card: cardIn(noun) })?.abilities, isDevotion);
      if (!counted || noun.kind !== "thing" || spellIn(noun)) return [];
      const holder = noun.whose ?? (said.verb === CONTROL ? said.subject : casts.length === 0 ? I : undefined);
      return { colors: counted.colors, side: sideOf(holder) };
    }),
  );
  const colored = (said: Clause): Clause =>
    said.verb === SOME_DEVOTION && !said.negated && only?.side && only.side === sideOf(said.subject) && !second
      ? { ...said, ...devoted(only.colors, said.amount, SUBJECT) }
      : said;
  return sentences.map((sentence) => withClauses(sentence, colored));
}

export const devotionWords: Text = [
  rule(time, t`(at|with) ${oneOf(t`${number} devotion`, t`devotion [of|at] ${number}`)}`, (amount) => ({
    kind: "as",
    clause: { ...having(amount), subject: I },
  })),
  rule(clause, t`${whose} devotion be [only|at] ${number}`, (subject, amount) => ({ ...having(amount), subject })),
  rule(active, t`have [only] ${number} devotion`, having),
];
