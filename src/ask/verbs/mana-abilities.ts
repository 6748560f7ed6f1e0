/** Whether an ability is a mana ability (605.1). */

import { abilitiesOf } from "../../engine/characteristics/abilities.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { addsMana, isManaAbility } from "../../engine/mana/abilities.ts";
import { isObject } from "../../engine/state/ids.ts";
import type { ActivatedAbility, TriggeredAbility } from "../../ir/ability.ts";
import { isLoyaltyAbility } from "../../ir/ability.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import type { Reason } from "../../scenario/result.ts";
import type { Finding } from "../answer/finding.ts";
import { prepared, whether } from "../answer/playings.ts";
import { active, complement } from "../grammar/categories.ts";
import { type Clause, entitiesOf, type Referent, SUBJECT, things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denoted, isAbility } from "../play/denote.ts";
import type { Trace } from "../play/trace.ts";
import { targetSlotsIn } from "../stage/card-facts.ts";
import type { StateVerb } from "../verb.ts";
import { everyObject } from "./core.ts";

function whySo(ability: ActivatedAbility | TriggeredAbility): Reason {
  const rules = [ability.kind === "activated" ? "605.1a" : "605.1b"];
  const because = (cause: string): Reason => ({ text: `“${ability.text}” ${cause}.`, rules });
  if (isManaAbility(ability)) return because("could add mana and has no target, so it is a mana ability");
  if (!addsMana(ability.body)) return because("could not add mana");
  if (targetSlotsIn(ability).length > 0) return because("has a target");
  if (ability.kind === "triggered") return because("does not trigger from a mana ability or from mana being added");
  return because(isLoyaltyAbility(ability) ? "is a loyalty ability" : "moves cards to or from a library");
}

function findingIn(trace: Trace, { object, negated }: Clause<Referent>): Finding {
  const game = trace.resolved;
  const [entity, second] = entitiesOf(object);
  const [id] =
    entity && !second ? denoted({ game, names: trace.names, draft: trace.draft }, things(entity)).filter(isObject) : [];
  if (id === undefined) throw new NotUnderstood("Something that is spoken of is not in the game.");
  const { activated, triggered } = abilitiesOf(game, id);
  const meant = [...activated, ...triggered].filter(
    (each) => object?.kind !== "ability" || isAbility(game, id, each, object.which),
  );
  const adding = meant.filter(({ body }) => addsMana(body));
  const isClear =
    object?.kind !== "ability" || new Set((adding.length > 0 ? adding : meant).map(isManaAbility)).size === 1;
  if (!isClear || negated) throw new NotUnderstood(`It is not clear which ability of ${nameOf(game, id)} is meant.`);
  const verdict = meant.some(isManaAbility);
  const telling = verdict ? meant.filter(isManaAbility) : adding.length > 0 ? adding : meant;
  return { trace, key: `${verdict}`, verdict, focus: [id], scenes: [], reasons: telling.map(whySo), rules: ["605.1"] };
}

const IS_MANA_ABILITY: StateVerb = {
  name: "be a mana ability",
  roles: { object: { wants: "permanent" } },
  says: "{object} has a mana ability",
  rule: "605.1",
  holdsIn: (game) =>
    everyObject(game).flatMap((object) => {
      const { activated, triggered } = abilitiesOf(game, object);
      return [...activated, ...triggered].filter(isManaAbility).map((ability) => ({ object, ability }));
    }),
  answers: (stage, draft, clause) =>
    whether(stage, prepared(stage, draft, clause, clause.times), (trace) => findingIn(trace, clause)),
};

export const manaAbilityWords: Text = [
  specific(rule(complement, t`[considered] a mana ability`, () => ({ verb: IS_MANA_ABILITY, object: SUBJECT }))),
  specific(
    rule(active, t`(have a|have any|have one or more|have at least one|count as a) mana ability`, () => ({
      verb: IS_MANA_ABILITY,
      object: SUBJECT,
    })),
  ),
];
