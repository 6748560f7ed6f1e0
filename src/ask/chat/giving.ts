/** What a card "gives" its controller, or what a player "gets from" it. */

import { opt, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, bareNoun, question, someone } from "../grammar/categories.ts";
import type { Clause } from "../meaning.ts";
import { SUBJECT } from "../meaning.ts";
import { isConditional } from "../pairs/traits.ts";
import { waitsForOthers } from "../pairs/uses.ts";
import { DRAW } from "../verbs/card-actions.ts";
import { GAIN_LIFE, PUT_COUNTERS } from "../verbs/life.ts";
import { ADD_MANA } from "../verbs/mana.ts";
import { atWork, deedMeant } from "./retell/at-work.ts";
import { I } from "./retell/nouns-in.ts";

const given = words<Clause>({ mana: { verb: ADD_MANA }, "life|lifegain": { verb: GAIN_LIFE }, draw: { verb: DRAW } });

export const givingWords: Text = [
  rule(active, t`(give|make) ${opt(someone)} [a|any] energy`, (object) => ({
    verb: PUT_COUNTERS,
    object: object ?? undefined,
    word: "energy",
    means: SUBJECT,
  })),
  rule(active, t`(give|get) ${someone} the ${given}`, (doer, said) => ({ ...said, doer, means: SUBJECT })),
  rule(question, t`what do|will i get (from|off|off of|out of) ${bareNoun}`, (card) => {
    const deed = card.kind === "thing" && card.card && deedMeant(card.card, undefined);
    return deed && !waitsForOthers(deed) && !isConditional(deed.ability)
      ? { kind: "outcome", times: [{ kind: "as", clause: atWork(I, card, deed) }] }
      : undefined;
  }),
];
