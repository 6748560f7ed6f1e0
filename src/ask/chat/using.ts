/** "I tap Krenko" and "I sac Mogg Fanatic" name the cost of an ability, and mean that it is activated. */
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { active, bareNoun } from "../grammar/categories.ts";
import { cardName, thing } from "../grammar/nouns.ts";
import { type Clause, entitiesOf, type NamedCard, type Noun, SUBJECT } from "../meaning.ts";
import { activating } from "../stage/actions.ts";
import { faceOf } from "../stage/card-facts.ts";
import type { Draft } from "../stage/draft.ts";
import { byItself, inGeneralWays } from "../stage/tell.ts";
import { typeLineOf } from "../story/discourse.ts";
import { ACTIVATE, targeting } from "../verbs/casting.ts";
import { SACRIFICE } from "../verbs/dying.ts";
import { cardIn } from "./retell/nouns-in.ts";

const hasCost = (card: NamedCard | undefined, words: string): boolean =>
  faceOf({ card })?.abilities.some(
    ({ kind, text }) => kind === "activated" && text.split(":")[0]?.toLowerCase().includes(words),
  ) ?? false;

SACRIFICE.ways = function* (stage, draft, clause): Generator<Draft> {
  const { object, means, negated, details, purposes } = clause;
  const [entity, second] = entitiesOf(object);
  const word = ["sacrifice this", `sacrifice ${entity?.card?.name.split(",")[0]?.toLowerCase()}`].find((each) =>
    hasCost(entity?.card, each),
  );
  if (word && !second && !(means ?? negated ?? details ?? purposes)) {
    yield* byItself(stage, draft, clause);
    yield* activating(stage, draft, {
      ...clause,
      verb: ACTIVATE,
      object: { kind: "ability", of: object, which: { word } },
    });
  }
  yield* inGeneralWays(stage, draft, clause);
};

const tapping = (of: Noun): Clause => ({
  verb: ACTIVATE,
  doer: SUBJECT,
  object: { kind: "ability", of, which: { word: "{t}" } },
});

export const usingWords: Text = [
  specific(
    rule(active, t`tap ${bareNoun}`, (of) =>
      of.kind === "thing" && of.whose?.kind !== "opponent" && of.whose?.kind !== "pronoun" && hasCost(cardIn(of), "{t}")
        ? tapping(of)
        : undefined,
    ),
  ),
  // "They Strip Mine my Forest".
  rule(active, t`${cardName} ${bareNoun}`, (card, target) => {
    const [aimed, second] = faceOf({ card })?.abilities.filter(({ text }) => /\btarget\b/i.test(text)) ?? [];
    if (!typeLineOf(card).includes("Land") || aimed?.kind !== "activated" || second) return undefined;
    const of = thing("a", { card, qualities: [], number: "one" });
    const object: Noun = { kind: "ability", of, which: { word: "target" } };
    return { verb: ACTIVATE, doer: SUBJECT, object, details: [targeting(target)] };
  }),
  rule(active, t`tap (it|him|her)`, () => tapping({ kind: "pronoun", word: "it" })),
];
