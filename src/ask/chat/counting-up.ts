/** "How many triggers?", "how much life?" and "how many do I get?", which leave out what is counted or who gets it. */

import { counterKind } from "../../oracle/categories.ts";
import { many, opt } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { bareNoun, question, time } from "../grammar/categories.ts";
import { timed } from "../grammar/clauses.ts";
import { whether } from "../grammar/linking.ts";
import { thing } from "../grammar/nouns.ts";
import { abilityName } from "../grammar/references.ts";
import type { Clause, Question, Time } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { abilitiesIn, hasKind } from "../pairs/traits.ts";
import type { EventVerb } from "../verb.ts";
import { DRAW } from "../verbs/card-actions.ts";
import { COUNTERS } from "../verbs/counters.ts";
import { GAIN_LIFE, PUT_COUNTERS } from "../verbs/life.ts";
import { ADD_MANA } from "../verbs/mana.ts";
import { CREATE } from "../verbs/tokens.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import { cardIn, I, nounsIn } from "./retell/nouns-in.ts";

/** What the story's named cards can bring about, which is all that such a question can be about. */
type Yield = "create" | "putCounters" | "gainLife" | "draw" | "addMana";

const ASKING: Readonly<Record<Yield, Clause>> = {
  create: {
    verb: CREATE,
    doer: I,
    object: thing("a", { qualities: [{ kind: "token" }], number: "many" }, { wanted: "how many" }),
  },
  putCounters: { verb: PUT_COUNTERS, amount: "asked" },
  gainLife: { verb: GAIN_LIFE, doer: I, amount: "asked" },
  draw: {
    verb: DRAW,
    doer: I,
    object: thing("a", { qualities: [{ kind: "card" }], number: "many" }, { wanted: "how many" }),
  },
  addMana: { verb: ADD_MANA, doer: I, amount: "asked" },
};

/** It stands for one of those, until the story shows which. */
const YIELD: EventVerb = {
  name: "yield",
  roles: {},
  says: "something is got",
  seenIn: () => [],
  answers() {
    throw new NotUnderstood("It is not clear what is to be counted.");
  },
};

/** The clause's word lists what it may be about. It is the one of those that the story speaks of. */
export function withYield(said: Clause, told: readonly Clause[]): Clause {
  if (said.verb !== YIELD) return said;
  const abilities = nounsIn(told).map((noun) => abilitiesIn(cardIn(noun)));
  const isSpokenOf = (kind: string): boolean =>
    hasKind(abilities, kind) ||
    told.some(({ verb }) => verb.name.replace(/ (.)/, (_all, letter: string) => letter.toUpperCase()) === kind);
  const kinds = [...Object.keys(ASKING), "loseLife"].filter(
    (kind) => said.word?.split(" ").includes(kind) && isSpokenOf(kind),
  );
  const [only, second] = Object.entries(ASKING).filter(([kind]) => kinds.includes(kind));
  return only && !second && kinds.length === 1 ? { ...only[1], times: said.times } : said;
}

const when = many(time);
const isCounted = (said: Clause, times: readonly Time[]): Question => whether(timed(said, times));

export const countingUp: Text = [
  specific(
    rule(question, t`how many (do|will|would) i (get|make|end up with) ${when}`, (times) =>
      isCounted({ verb: YIELD, word: "create putCounters draw" }, times),
    ),
  ),
  rule(question, t`how much life ${when}`, (times) => isCounted({ verb: YIELD, word: "gainLife loseLife" }, times)),
  specific(rule(question, t`how many cards ${when}`, (times) => isCounted({ verb: YIELD, word: "draw" }, times))),
  specific(
    rule(question, t`how many ${opt(abilityName)} trigger [be that|be there] ${when}`, (word, times) =>
      isCounted(
        { verb: TRIGGER, object: word ? { kind: "ability", which: { word } } : undefined, repeats: "asked" },
        times,
      ),
    ),
  ),
  rule(question, t`how much mana ${opt(t`(from|off|off of) ${bareNoun}`)} ${when}`, (means, times) =>
    isCounted({ ...ASKING.addMana, means: means ?? undefined }, times),
  ),
  rule(question, t`how many ${opt(counterKind)} counter on ${bareNoun} ${when}`, (word, object, times) =>
    isCounted({ verb: COUNTERS, object, word: word ?? undefined, amount: "asked" }, times),
  ),
];
