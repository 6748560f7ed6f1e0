import type { Amount } from "../../../ir/amount.ts";
import { CANDIDATE, chooseOne, controlledBy, recalling, triggered, when } from "../../../ir/build.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { TargetSlot } from "../../../ir/instructions.ts";
import { ability, condition, event } from "../../../oracle/categories.ts";
import {
  amend,
  aPlayer,
  aThing,
  cardName,
  clause,
  contains,
  each,
  effect,
  eventKind,
  factsOf,
  inZone,
  NOTICE_ONLY,
  oneOf,
  opt,
  perEach,
  phrase,
  placedAs,
  postModifier,
  pronoun,
  rider,
  rule,
  said,
  sentence,
  singular,
  staticSentence,
  type Text,
  t,
  target,
  words,
} from "../../../oracle/index.ts";
import { measures } from "../../../oracle/nouns/modifiers.ts";
import { ANY_TARGET, object } from "../../../oracle/nouns/objects.ts";
import { OPPONENT } from "../../../oracle/nouns/players.ts";
import { canonical, hasKind, isBranch } from "../../../oracle/tree.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import { own } from "../costs/ir.ts";
import { stackObjects } from "../counter/text.ts";
import "./ir.ts";

/** 601.2c: the opponent who chooses must be one who has something to choose. */
function chosenByItsController(filter: Filter): TargetSlot {
  const hasOne = suchThat({ kind: "exists", of: each(allOf(filter, controlledBy(CANDIDATE))) });
  return {
    filter: allOf(filter, controlledBy(each(OPPONENT))),
    min: 1,
    max: 1,
    forEach: "controller",
    chooser: chooseOne(allOf(OPPONENT, hasOne)),
  };
}

export const retarget: Text = [
  rule(effect, t`choose(s) (new targets|a new target) for ${stackObjects}`, (object) =>
    factsOf(object).pronoun?.done === "copied" ? undefined : { kind: "chooseNewTargets", object },
  ),

  // The targets must all differ, so they are one use of the word (115.3).
  rule(
    clause,
    t`choose ${placedAs(
      "noun",
      phrase(
        t`${oneOf(t`target ${singular}`, words({ "any target": ANY_TARGET }))}, then choose another ${oneOf(t`target ${singular}`, words({ target: ANY_TARGET }))} for each ${perEach}`,
        (filter, same, more) => {
          const size: Amount = { kind: "sum", of: [1, more] };
          return canonical(filter) === canonical(same) ? target({ filter, min: size, max: size }) : undefined;
        },
      ),
    )}`,
    (of) => ({ kind: "select", of }),
  ),
  rule(effect, t`change(s) the target of ${stackObjects} ${opt(t`to ${aThing}`)}`, (object, to) =>
    // A spell may have the same one several times over, and then "the target" is all of them.

    contains(object, ({ kind, only }) => kind === "targetCount" || (kind === "targets" && only === true))
      ? {
          kind: "changeTarget",
          object,
          ...(contains(object, ({ only }) => only === true) ? { everywhere: true } : {}),
          ...(to ? { to } : {}),
        }
      : undefined,
  ),
  rule(effect, t`change(s) a target of ${stackObjects} ${opt(t`to ${aThing}`)}`, (object, to) => ({
    kind: "changeTarget",
    object,
    ...(to ? { to } : {}),
  })),

  rule(effect, t`change(s) any targets of ${stackObjects}`, (object) => ({ kind: "chooseNewTargets", object })),
  rule(effect, t`change(s) the targets of ${stackObjects}`, (object) => ({ kind: "changeAllTargets", object })),
  rule(
    rider,
    t`the new target must be ${aThing}`,
    (to) => (before) => amend(before, "changeTarget", (found) => (found.to ? undefined : { ...found, to })),
  ),
  rule(
    sentence,
    t`if ${stackObjects} has only one target and that target is ${aThing}, change that spell's target to another ${singular}`,
    (object, target, to) => {
      const filter = allOf(measures({ kind: "targetCount" }, { comparison: "=", amount: 1 }), {
        kind: "targets",
        target,
      });
      return when({ kind: "fits", subject: object, filter }, { kind: "changeTarget", object, to });
    },
  ),
  rule(postModifier, t`that spell could target`, () => ({
    kind: "couldBeTargetOf",
    spell: pronoun({ wants: "object", plural: false, noun: { kind: "spell" } }),
  })),
  rule(staticAbility, t`you can't choose a ${singular} as ~'s target as you cast it`, (target) =>
    own({ kind: "ownTargetBan", target }),
  ),
  rule(
    staticSentence,
    t`while ${aPlayer} is choosing targets as part of casting a spell they control or activating a ability they control, that player must choose at least one ${singular} if able`,
    (player, target) => [{ kind: "mustTarget", player, target }],
  ),
  rule(object, t`target ${singular} of a opponent's choice they control`, (filter) =>
    target(chosenByItsController(filter)),
  ),
  rule(
    ability,
    t`whenever ${event}, if ${condition}, change the target to ${aThing} if able`,
    (cast, interveningIf, to) =>
      cast.kind === "casts" &&
      contains(
        interveningIf,
        (node) =>
          isBranch(node.measure) && node.measure.kind === "targetCount" && node.comparison === "=" && node.amount === 1,
      )
        ? triggered(cast, { kind: "changeTarget", object: recalling("object"), to }, { interveningIf })
        : undefined,
  ),
  rule(clause, t`a opponent chooses target ${singular} they control`, (filter) => ({
    kind: "select",
    of: said(target(chosenByItsController(filter)), {
      as: "noun",
      at: factsOf(filter).at ?? 0,
      end: factsOf(filter).end ?? 0,
    }),
  })),
  rule(effect, t`change the target of ${stackObjects} if that target is ${aThing}`, (object, target) =>
    hasKind(object, "targetCount")
      ? when({ kind: "fits", subject: object, filter: { kind: "targets", target } }, { kind: "changeTarget", object })
      : undefined,
  ),
  rule(
    effect,
    t`reselect(s) the targets at random for ${stackObjects} ${opt(t`and ${stackObjects}`)}`,
    (first, second) =>
      first.kind === "union"
        ? undefined
        : { kind: "randomTargets", object: second ? { kind: "union", of: [first, second] } : first },
  ),
  rule(
    rider,
    t`the new targets can't be ${aThing}`,
    (barred) => (before) => amend(before, "randomTargets", (found) => ({ ...found, barred })),
  ),
  rule(event, t`a player chooses one or more targets`, () => ({ kind: "choosesTargets" })),
  eventKind("choosesTargets", NOTICE_ONLY, () => ({ object: inZone("stack") })),
  rule(effect, t`change(s) the target or targets`, () => ({
    kind: "chooseNewTargets",
    object: recalling("object"),
  })),
  rule(
    rider,
    t`changing targets this way doesn't trigger abilities of permanents named ${cardName}`,
    (name) => (before) =>
      amend(before, "chooseNewTargets", (found) => ({ ...found, unseenBy: { kind: "named", name } })),
  ),
];
