/** When a permanent came onto the battlefield, and how it was cast. */

import { characteristicsOf } from "../../engine/characteristics/view.ts";
import type { ObjectId } from "../../engine/state/ids.ts";
import { objectOf, permanents } from "../../engine/state/read.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { relative } from "../grammar/categories.ts";
import { entitiesOf, SUBJECT } from "../meaning.ts";
import { counterForX } from "../stage/card-facts.ts";
import { type Draft, placementOf, withEntry, withItem } from "../stage/draft.ts";
import { confirmed, setting, withEntries } from "../stage/facts.ts";
import type { StateVerb } from "../verb.ts";
import { everyObject, IS, onlyTold } from "./core.ts";
import { HAS_DAMAGE } from "./marked-damage.ts";
import { LONG, SICK } from "./summoning-sickness.ts";

/** The X that a permanent was cast with shows in the counters that it entered with. */
const WAS_CAST_FOR: StateVerb = {
  ...IS,
  name: "have been cast with X",
  answers: onlyTold(),
  *ways(stage, draft, { amount }): Generator<Draft> {
    const own = draft.describing && placementOf(draft, draft.describing);
    const kind = counterForX(own);
    if (own?.zone === "battlefield" && kind !== undefined && typeof amount === "number")
      yield* confirmed(stage, withEntry(draft, own.entity, { counters: { [kind]: amount } }));
  },
};

/** The set-up gives it no moment of entering, so this holds only where no card looks back for one. */
export const IS_NEW: StateVerb = {
  name: "be new",
  roles: HAS_DAMAGE.roles,
  says: "{object} entered this turn",
  answers: onlyTold(),
  holdsIn(game) {
    const looksBack = (id: ObjectId): boolean =>
      characteristicsOf(game, id).abilities.some(({ text }) =>
        /\b(entered|enter the battlefield under|played a land)\b/.test(text),
      );
    const fresh = permanents(game).filter((id) => objectOf(game, id).summoningSick);
    return everyObject(game).some(looksBack) ? [] : fresh.map((object) => ({ object, words: ["cast"] }));
  },
  ways: setting((_stage, draft, said) => {
    const casts =
      said.word === "cast" ? entitiesOf(said.object).flatMap((entity) => placementOf(draft, entity) ?? []) : [];
    if (casts.some(({ printed }) => printed.type_line?.includes("Land"))) return undefined;
    return casts.reduce(
      (sofar, { player, name }) => withItem(sofar, player, "castThisTurn", name),
      withEntries(draft, said, { new: true }),
    );
  }),
};

export const castForX: Text = [
  rule(relative, t`(with x =|cast with x =|cast for x =|that was cast with x =|on|set to) ${number}`, (amount) => ({
    verb: WAS_CAST_FOR,
    object: SUBJECT,
    amount,
  })),
];

export const arrivalWords: Text = [
  rule(relative, t`(that|which) (entered|entered the battlefield|came in|came into play) [earlier] this turn`, () => ({
    verb: IS_NEW,
    object: SUBJECT,
  })),
  specific(
    rule(relative, t`(that they|which they|they|that i|i|that was|which was) cast|played [earlier] this turn`, () => ({
      verb: IS_NEW,
      object: SUBJECT,
      word: "cast",
    })),
  ),
  rule(
    relative,
    t([`[that|which] have been (under their control|under my control|on the battlefield|in play|out) ${LONG}`]),
    () => ({
      ...SICK,
      negated: true,
    }),
  ),
  rule(relative, t`[that be|which be] cast (face down|face-down|with morph|as a morph|with disguise)`, () => ({
    verb: IS,
    object: SUBJECT,
    qualities: [{ kind: "faceDown" }],
  })),
  specific(
    rule(
      relative,
      t`[that|which] (they|i) [have] cast (face down|face-down|with morph|using morph|as a morph|with disguise)`,
      () => ({
        verb: IS,
        object: SUBJECT,
        qualities: [{ kind: "faceDown" }],
      }),
    ),
  ),
  rule(relative, t([`[that|which] (they|i) have (controlled|had) [continuously] ${LONG}`]), () => ({
    ...SICK,
    negated: true,
  })),
  rule(relative, t`(that|which) came under (their|my) control [earlier] this turn`, () => SICK),
];
