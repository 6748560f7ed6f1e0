/** "Agent of Treachery dies. Do I keep the thing I stole?" */

import { opt } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { active, bareNoun } from "../grammar/categories.ts";
import { thing } from "../grammar/nouns.ts";
import type { Clause, Noun, Sentence, Thing } from "../meaning.ts";
import { SUBJECT } from "../meaning.ts";
import { abilitiesIn, hasKind, isAttachment } from "../pairs/traits.ts";
import { standIn } from "../stage/stand-ins.ts";
import { CONTROL } from "../verbs/states.ts";
import { IS_STOLEN } from "../verbs/stolen.ts";
import { CREATURE } from "./nouns.ts";
import { cardIn, deed, everyNounIn, I, OPPONENT, spellIn, withEveryNoun, withNouns } from "./retell/nouns-in.ts";

const stolen = (means: Noun | null): Clause => ({
  verb: IS_STOLEN,
  object: SUBJECT,
  doer: OPPONENT,
  means: means ?? undefined,
});
const isStolen = (noun: Noun | undefined): noun is Thing =>
  noun?.kind === "thing" &&
  noun.determiner === "the" &&
  !noun.card &&
  noun.relatives.some(({ verb }) => verb === IS_STOLEN);

/** It was taken before all that is told, by the one named card that can take it. */
export function withTheftTold(sentences: readonly Sentence[]): readonly Sentence[] {
  const nouns = sentences.flatMap(everyNounIn);
  const taken = nouns.find(isStolen);
  const [thief, second] = new Set(
    nouns
      .map(cardIn)
      .filter((card) => hasKind(abilitiesIn(card), "control"))
      .map((card) => card?.printed),
  );
  const named = nouns.find((noun) => thief && cardIn(noun)?.printed === thief);
  const means = taken?.relatives[0]?.means ?? (second ? undefined : named);
  if (!taken || means?.kind !== "thing" || !means.card || spellIn(means) || isAttachment(means.card)) return sentences;
  const source = thing("the", { card: means.card, qualities: [], number: "one" }, { whose: I });
  const before = [
    deed(CONTROL, I, source),
    deed(CONTROL, I, { ...taken, determiner: "a", relatives: [stolen(source)] }),
  ];
  // The stand-in tells it apart from the thief, which is a creature too.
  const plain = (noun: Noun): Noun =>
    noun === taken ? { ...taken, card: STOLEN, qualities: [], relatives: [] } : noun;
  const told = before.map((said) =>
    withNouns(said, (noun) => (noun.kind === "thing" && !noun.card ? { ...noun, card: STOLEN, qualities: [] } : noun)),
  );
  return sentences.map((each, at) => withEveryNoun(each, plain, at === 0 ? told : []));
}

const STOLEN = standIn("Stolen Creature", "Artifact Creature", "");

export const stealingWords: Text = [
  specific(
    rule(
      bareNoun,
      t`the [first] (thing|stuff|creature|permanent|one) [that] i (stole|took) ${opt(t`with ${bareNoun}`)}`,
      (means) => thing("the", { qualities: [CREATURE], number: "one" }, { relatives: [stolen(means)] }),
    ),
  ),
  specific(
    rule(active, t`keep ${bareNoun}`, (object) =>
      isStolen(object) ? { verb: CONTROL, doer: SUBJECT, object } : undefined,
    ),
  ),
];
