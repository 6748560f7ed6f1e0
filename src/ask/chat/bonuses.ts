/** "Do the new tokens get the pump?", "what's the bonus?" */

import { traceLayers } from "../../engine/characteristics/layers/foresee.ts";
import { many, opt } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, bareNoun, passive, question, time } from "../grammar/categories.ts";
import { cardName, thing } from "../grammar/nouns.ts";
import { type Clause, SUBJECT } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { abilitiesIn, hasKind } from "../pairs/traits.ts";
import type { StateVerb } from "../verb.ts";
import { IS } from "../verbs/core.ts";

/** 613.4c: an effect changes its power or toughness. */
const HAS_BONUS: StateVerb = {
  name: "have a bonus",
  roles: IS.roles,
  says: "{object} gets the bonus",
  rule: "611.2c",
  holdsIn: (game) =>
    traceLayers(game).steps.flatMap(({ layer, object, effect }) =>
      layer === "7c" ? { object, source: effect.ctx.source } : [],
    ),
  answers(_stage, { placed }, { means }) {
    if (means ?? placed.some(({ entity }) => hasKind(abilitiesIn(entity.card), "boost"))) return undefined;
    throw new NotUnderstood("It is not clear which bonus is meant.");
  },
};
const BONUS = "(pump|buff|bonus|boost|anthem)";
const PUMPED: Clause = { verb: HAS_BONUS, object: SUBJECT };

export const bonusWords: Text = [
  rule(active, t(["(get|keep|have) the", BONUS], opt(cardName)), (card) => ({
    ...PUMPED,
    means: card ? thing("the", { card, qualities: [], number: "one" }) : undefined,
  })),
  rule(passive, t`(pumped|buffed|boosted)`, () => PUMPED),
  rule(question, t([`(what|how big) be the ${BONUS}`, ""], many(time)), (times) => ({ kind: "outcome", times })),
  rule(bareNoun, t`the new ones`, () => thing("the", { qualities: [{ kind: "token" }], number: "many" })),
];
