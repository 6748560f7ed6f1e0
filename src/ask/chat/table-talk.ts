/** Players' short ways with words: "a fetchland", "discards 6", "get drained", "does it see tokens?". */

import { opt } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { active, bareNoun, passive, question, someone } from "../grammar/categories.ts";
import { thing } from "../grammar/nouns.ts";
import { type Clause, type Noun, type Question, SUBJECT } from "../meaning.ts";
import { faceOf } from "../stage/card-facts.ts";
import { DISCARD } from "../verbs/card-actions.ts";
import { TRIGGER, triggeredBy } from "../verbs/triggers.ts";
import { devotionWords } from "./devotion.ts";
import { cardIn } from "./retell/nouns-in.ts";
import { DRAIN } from "./verbs.ts";

/** To see something is to trigger on it only for a card that has no other way to take notice. */
function seeing(watcher: Noun, seen: Noun): Question | undefined {
  const [only, second] = faceOf({ card: cardIn(watcher) })?.abilities.filter(({ kind }) => kind !== "keyword") ?? [];
  const said = only?.kind === "triggered" && !second && triggeredBy({ verb: TRIGGER, object: SUBJECT }, seen);
  return said ? { kind: "whether", clause: { ...said, subject: watcher } } : undefined;
}

const drained = (amount: Clause["amount"]): Clause => ({ verb: DRAIN, doer: SUBJECT, amount });

export const tableTalk: Text = [
  devotionWords,
  rule(active, t`discard ${number}`, (count) => ({
    verb: DISCARD,
    doer: SUBJECT,
    object: thing("a", { qualities: [{ kind: "card" }], number: "many" }, { count }),
  })),
  rule(passive, t`drained ${opt(t`for ${number}`)}`, (amount) => drained(amount ?? undefined)),
  rule(question, t`how much do|will ${someone} get drained [for]`, (subject) => ({
    kind: "whether",
    clause: { ...drained("asked"), subject },
  })),
  rule(question, t`do|will|would ${bareNoun} see ${bareNoun}`, seeing),
];
