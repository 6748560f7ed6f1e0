/** The counters on an object or a player. */

import { countersOn } from "../../engine/state/read.ts";
import { many, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { contains } from "../../oracle/tree.ts";
import { active, bareNoun, clause, complement, noun, question, relative, time } from "../grammar/categories.ts";
import { cardName, inQuestion, thing } from "../grammar/nouns.ts";
import { type Clause, entitiesOf, type Noun, playersOf, SUBJECT } from "../meaning.ts";
import { faceOf, printedNodes } from "../stage/card-facts.ts";
import { placementOf, withEntry, withSetUp } from "../stage/draft.ts";
import { setting } from "../stage/facts.ts";
import type { StateVerb } from "../verb.ts";
import { everyObject } from "./core.ts";
import { counters } from "./life.ts";
import { IS_IN } from "./states.ts";

export const COUNTERS: StateVerb = {
  name: "have counters",
  roles: { object: { zones: ["battlefield"] } },
  says: "{object} has {amount:counter}",
  rule: "122.1",
  isSettledByCombat: true,
  holdsIn: (game) =>
    [...game.state.players.map(({ id }) => id), ...everyObject(game)].flatMap((object) =>
      Object.entries(countersOn(game, object))
        .filter(([, amount]) => amount > 0)
        .map(([kind, amount]) => ({ object, amount, words: [kind] })),
    ),
  ways: setting((_stage, draft, { object, word, amount = 1 }) => {
    const entities = entitiesOf(object);
    // "With two counters" means the one kind that the card speaks of.
    const spoken = new Set(
      entities
        .flatMap((entity) => faceOf(entity)?.abilities ?? [])
        .flatMap(({ text }) => text.match(/\S*[^\s,.:](?= counters?\b)/g) ?? [])
        .filter((kind) => !/^(a|no|the|those|more|of)$/i.test(kind)),
    );
    const kind = word ?? (spoken.size === 1 ? [...spoken][0] : undefined);
    if (typeof amount !== "number" || (kind === undefined && amount > 0)) return undefined;
    const given = (old: unknown): Record<string, number> => ({
      ...(typeof old === "object" ? old : {}),
      ...(kind === undefined ? {} : { [kind]: amount }),
    });
    const onPlayers = playersOf(object).reduce(
      (sofar, name) => withSetUp(sofar, name, { counters: given(sofar.setUps[name]?.counters) }),
      draft,
    );
    return entities.reduce(
      (sofar, entity) => withEntry(sofar, entity, { counters: given(placementOf(sofar, entity)?.entry.counters) }),
      onPlayers,
    );
  }),
};

const countedAlone = words({ loyalty: "loyalty", defense: "defense", poison: "poison", energy: "energy" });
const held = phrase(
  t`${oneOf(
    counters,
    phrase(
      t`${oneOf<Clause["amount"]>(number, words({ "how much": "asked", no: 0 }))} ${countedAlone}`,
      (amount, word) => ({
        amount,
        word,
      }),
    ),
  )} [left|remaining] [on it|on them|on each|each] [left|remaining]`,
  (said): Clause => ({ verb: COUNTERS, object: SUBJECT, ...said }),
);

/** 702.62b */
function suspended(card: Noun, { amount, word = "time" }: Pick<Clause, "amount" | "word">): Clause | undefined {
  if (card.kind !== "thing" || (word !== "time" && word !== "suspend")) return undefined;
  const object = { ...card, relatives: [{ verb: COUNTERS, object: SUBJECT, amount, word: "time" }] };
  return { verb: IS_IN, doer: SUBJECT, object, word: "exile", qualities: [{ kind: "keyword", keyword: "suspend" }] };
}

export const havingCounters: Text = [
  rule(active, t`have ${held}`, (said) => said),
  rule(relative, t`with ${held}`, (said) => said),
  rule(active, t`have ${many(words({ "{e}": true }), 1)}`, ({ length }) => ({
    verb: COUNTERS,
    object: SUBJECT,
    amount: length,
    word: "energy",
  })),
  rule(relative, t`and ${held}`, (said) => said),
  rule(complement, t`at ${number} ${countedAlone}`, (amount, word) => ({
    verb: COUNTERS,
    object: SUBJECT,
    amount,
    word,
  })),
  rule(relative, t`at ${number} ${countedAlone} [counter]`, (amount, word) => ({
    verb: COUNTERS,
    object: SUBJECT,
    amount,
    word,
  })),
  rule(clause, t`there be ${counters} on ${noun}`, (said, object) => ({ verb: COUNTERS, object, ...said })),
  rule(question, t`${counters} (be|will be|be there|remain) on ${noun} ${many(time)}`, (said, object, times) =>
    said.amount === "asked" ? { kind: "whether", clause: { verb: COUNTERS, object, ...said, times } } : undefined,
  ),
  rule(active, t`have ${bareNoun} (suspended|on suspend) with ${counters} [on it] [left|remaining]`, suspended),
  rule(active, t`have a suspended ${bareNoun} with ${counters} [on it] [left|remaining]`, suspended),
  rule(active, t`(end up with|be left with) ${held}`, (said) => (said.amount === "asked" ? said : undefined)),
  rule(active, t`(keep|retain) (its|the|their|any|all its|all of its) ${held}`, (said) => said),
  rule(active, t`have what|which [kind of] counter [on it]`, () => ({
    verb: COUNTERS,
    object: SUBJECT,
    amount: "asked",
  })),
  specific(
    rule(active, t`have ${oneOf(t`[a] ${cardName} (suspended|on suspend)`, t`a suspended ${cardName}`)}`, (card) => {
      const isOne = contains(
        printedNodes(card, "specialAction"),
        ({ counter, amount }) => counter === "time" && amount === 1,
      );
      return isOne ? suspended(thing("a", { card, qualities: [], number: "one" }), { amount: 1 }) : undefined;
    }),
  ),
  rule(clause, t`${counters} (stay|remain) ${opt(t`on ${bareNoun}`)}`, (said, object) => ({
    verb: COUNTERS,
    object: object ?? { kind: "pronoun", word: "it" },
    ...said,
  })),
  specific(
    rule(active, t`${inQuestion} lose (its|all its|all of its) ${held}`, (_asked, said) => ({
      ...said,
      negated: true,
    })),
  ),
];
