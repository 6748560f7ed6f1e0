/** "How many triggers?", "how much life?" and "how many do I get?", which leave out what is counted or who gets it. */

import { counterKind } from "../../oracle/categories.ts";
import { many, oneOf, opt, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { instructs } from "../answer/producers.ts";
import { bareNoun, question, time } from "../grammar/categories.ts";
import { timed } from "../grammar/clauses.ts";
import { whether } from "../grammar/linking.ts";
import { head, nth, thing } from "../grammar/nouns.ts";
import { abilityName } from "../grammar/references.ts";
import type { Clause, Question, Sentence, Time } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { abilitiesIn, hasKind } from "../pairs/traits.ts";
import type { EventVerb } from "../verb.ts";
import { isState } from "../verb.ts";
import { DRAW, MILL } from "../verbs/card-actions.ts";
import { COUNTERS } from "../verbs/counters.ts";
import { DAMAGE, GAIN_LIFE, PUT_COUNTERS } from "../verbs/life.ts";
import { ADD_MANA } from "../verbs/mana.ts";
import { CREATE } from "../verbs/tokens.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import { cardIn, conditionsOf, I, nounsIn } from "./retell/nouns-in.ts";

/** What the story's named cards can bring about, which is all that such a question can be about. */
type Yield = "create" | "putCounters" | "gainLife" | "draw" | "addMana" | "dealDamage" | "mill";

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
  dealDamage: { verb: DAMAGE, amount: "asked" },
  mill: { verb: MILL, amount: "asked" },
};

/** "How much?" or "how many?", with no question before it. */
export function withBareAmount(sentences: readonly Sentence[]): readonly Sentence[] {
  const [asking, second] = sentences.filter(({ question }) => question);
  if (second || asking?.question?.kind !== "particulars" || asking.question.of !== "how much") return sentences;
  const question = whether({ verb: YIELD, word: [...Object.keys(ASKING), "loseLife", "spellCostChange"].join(" ") });
  return sentences.map((each) => (each === asking ? { ...each, question } : each));
}

/** It stands for one of those, until the story shows which. */
export const YIELD: EventVerb = {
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
  const abilities = nounsIn([...told, ...told.flatMap(conditionsOf)]).map((noun) => abilitiesIn(cardIn(noun)));
  const isSpokenOf = (kind: string): boolean =>
    hasKind(abilities, kind) ||
    told.some(({ verb }) => verb.name.replace(/ (.)/, (_all, letter: string) => letter.toUpperCase()) === kind);
  const kinds = [...Object.keys(ASKING), "loseLife", "spellCostChange"].filter(
    (kind) => said.word?.split(" ").includes(kind) && isSpokenOf(kind),
  );
  const [only, second] = Object.entries(ASKING).filter(([kind]) => kinds.includes(kind));
  return only && !second && kinds.length === 1 ? { ...only[1], times: said.times } : said;
}

/** Where the story has several amounts, a bare "how much?" is answered with all that happens. */
export function orWhatHappens(sentence: Sentence, told: readonly Clause[]): Sentence {
  const { question } = sentence;
  const isOpen = question?.kind === "whether" && question.clause.verb === YIELD;
  const events = told.filter(({ verb }) => !isState(verb));
  const changesCosts = nounsIn(told).some((noun) =>
    hasKind(abilitiesIn(cardIn(noun)), "spellCostChange", "combatCost"),
  );
  return isOpen && events.length === 1 && !changesCosts
    ? { ...sentence, question: { kind: "outcome", times: question.clause.times ?? [] } }
    : sentence;
}

const MOST_UPKEEPS = 6;
const when = many(time);
const source = oneOf(t`(from|off|off of) ${bareNoun}`);
const isCounted = (said: Clause, times: readonly Time[]): Question => whether(timed(said, times));

export const countingUp: Text = [
  // "How many does it make on the third upkeep?"
  specific(
    rule(question, t`${question} (on|in|during|at) (the|my|its) ${nth} upkeep`, (asked, place) => {
      const upkeep: Time = { kind: "step", step: "upkeep", whose: I, next: true };
      const isSoon = asked.kind === "whether" && !asked.clause.times && place <= MOST_UPKEEPS;
      return isSoon ? whether({ ...asked.clause, times: Array.from({ length: place }, () => upkeep) }) : undefined;
    }),
  ),
  rule(question, t`how much energy ${when}`, (times) =>
    isCounted({ ...ASKING.putCounters, object: I, word: "energy" }, times),
  ),
  rule(question, t`how many ${head} ${source} ${when}`, (kind, means, times) => {
    const isMade = !kind.card && kind.qualities.every((each) => each.kind === "subtype" || each.kind === "token");
    const object = thing("a", kind, { wanted: "how many", count: undefined });
    return isMade ? isCounted({ verb: CREATE, object, means }, times) : undefined;
  }),
  rule(
    question,
    t`how much|many ${words({ life: ASKING.gainLife, damage: ASKING.dealDamage, card: ASKING.draw, counter: ASKING.putCounters })} ${source} ${when}`,
    (said, means, times) =>
      instructs(abilitiesIn(cardIn(means.kind === "ability" ? means.of : means)), said.verb)
        ? isCounted({ ...said, means }, times)
        : undefined,
  ),
  specific(
    rule(question, t`how many (do|will|would) i (get|make|end up with) ${when}`, (times) =>
      isCounted({ verb: YIELD, word: "create putCounters draw" }, times),
    ),
  ),
  rule(question, t`how much life ${when}`, (times) => isCounted({ verb: YIELD, word: "gainLife loseLife" }, times)),
  specific(rule(question, t`how many cards ${when}`, (times) => isCounted({ verb: YIELD, word: "draw mill" }, times))),
  rule(question, t`how many (ping|shot) ${when}`, (times) => isCounted({ verb: DAMAGE, repeats: "asked" }, times)),
  rule(question, t`how many ${opt(counterKind)} counter ${when}`, (word, times) =>
    isCounted({ ...ASKING.putCounters, word: word ?? undefined }, times),
  ),
  rule(question, t`(how much mana be that|how much mana be it|extra mana|any extra mana)`, () =>
    whether(ASKING.addMana),
  ),
  rule(
    question,
    t`(total life gained|how much life gained|how much life be that|how much life be that for me) ${when}`,
    (times) => isCounted(ASKING.gainLife, [...times, { kind: "in total" }]),
  ),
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
