import type { StaticAbility } from "../../../ir/ability.ts";
import { onEntering, when, withEffects } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Modification, Static } from "../../../ir/static.ts";
import {
  abilityRider,
  action,
  amend,
  condition,
  contains,
  continuous,
  definesCharacteristic,
  duration,
  each,
  flag,
  list,
  modification,
  opt,
  outcome,
  phrase,
  predicate,
  pronoun,
  rider,
  rule,
  said,
  separated,
  singular,
  staticSentence,
  statics,
  subtype,
  type Text,
  t,
  UNSTATED,
  worded,
  words,
} from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { fitting, object } from "../../../oracle/nouns/objects.ts";
import { hasKind, isAbility } from "../../../oracle/tree.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { predicates } from "../../flow/text/continuous.ts";
import { plain } from "../../flow/text/sentences.ts";
import { keeping, landTypes, losesOthers, lostType, newCharacteristics, stillItself } from "./characteristics.ts";
import "./ir.ts";

type Changes = readonly Modification[];
type Revision = (changes: Changes) => Changes | undefined;

/** Revises the changes of the last effect that has any. */
function revised(effects: readonly Static[] | undefined, revise: Revision): readonly Static[] | undefined {
  const at = effects?.findLastIndex(({ kind }) => kind === "modify") ?? -1;
  const last = effects?.[at];
  const changes = last?.kind === "modify" ? revise(last.changes) : undefined;
  return last?.kind === "modify" && changes ? effects?.with(at, { ...last, changes }) : undefined;
}

const keepsTypes: Revision = (changes) =>
  changes.some(({ kind }) => kind === "setCardTypes" || kind === "setSubtypes" || kind === "addTypes")
    ? keeping(changes, { types: true })
    : undefined;

const stillIs = phrase(t`(it's|he's|she's|they're|they are) ${stillItself}`, (still) => still && keepsTypes);
const itLosesOthers = phrase(t`it|they ${losesOthers}`, (revise) => revise);

/** Notes that the words say what something "is", rather than what it "becomes" (611.2e). */
const asState = (changes: Changes): Changes => changes.map((change) => said(change, { lasting: true }));

export const ofItself = (...changes: Modification[]): StaticAbility =>
  withEffects([{ kind: "modify", affected: SELF, changes }]);

const they = phrase(t`${words({ "they're": true })}`, (plural) => pronoun({ wants: "object", plural }));

const choiceOfCharacteristics = list(worded(newCharacteristics), "or", 2);
const withoutArticle = (text: string): string => text.replace(/^an? /, "");

const entersAs = phrase(t`if ${condition}, ~ enters as ${newCharacteristics}`, (test, changes) =>
  // The words name what it is anyway, and take no other type away.
  when(test, { kind: "takeShape", changes: changes.filter(({ kind }) => kind !== "setCardTypes") }),
);

export const typeChanges: Text = [
  // 208.2b, 707.2
  rule(staticSentence, t`as ~ enters, ${plain}. ${separated(entersAs, ".")}`, (first, shapes) => [
    onEntering({ kind: "first", effect: inOrder(first, ...shapes) }),
  ]),
  rule(modification, t`become(s) ${newCharacteristics}`, (changes) => changes),
  rule(modification, t`is|are|'s ${newCharacteristics}`, asState),
  rule(modification, t`is also a ${list(subtype, "and")}`, (subtypes) => [{ kind: "addTypes", subtypes }]),
  rule(modification, t`(isn't|aren't|is not|'s not|is no longer|are no longer|'s no longer) ${lostType}`, (change) =>
    asState([change]),
  ),
  rule(modification, t`gain(s) all ${landTypes} land types`, (change) => [change]),
  rule(
    action,
    t`${opt(t`${modification} and`)} become(s) [your choice of] ${choiceOfCharacteristics} ${opt(duration)}`,
    (first, options, lasts) => (affected) =>
      first || lasts
        ? {
            kind: "either",
            options: options.map(({ text, value }) => ({
              text: withoutArticle(text),
              effect: continuous(
                [{ kind: "modify", affected, changes: [...(first ?? []), ...value] }],
                lasts ?? UNSTATED,
              ),
            })),
          }
        : undefined,
  ),
  rule(
    staticSentence,
    t`as ~ enters ${flag("or is turned face up")}, it|he|she becomes your choice of ${choiceOfCharacteristics}`,
    (orTurns, all) => {
      const options = all.map(({ text, value }) => ({
        text: withoutArticle(text),
        effect: { kind: "takeShape", changes: value } as const,
      }));
      const effect: Effect = { kind: "either", options };
      const entering: Static = onEntering({ kind: "first", effect });
      return orTurns ? [entering, { kind: "asTurnedFaceUp", effect }] : [entering];
    },
  ),
  rule(modification, t`gain(s) all creature types`, () => [{ kind: "everySubtype", of: "Creature" }]),
  rule(modification, t`lose(s) all ${words({ creature: "Creature", land: "Land" })} types`, (of) => [
    { kind: "everySubtype", of, lose: true },
  ]),
  rule(modification, t`lose(s) all land types and abilities`, () => [
    { kind: "everySubtype", of: "Land", lose: true },
    { kind: "loseAllAbilities" },
  ]),
  // 903.4: the engine takes a colour identity from printed symbols and indicators alone.
  rule(
    abilityRider,
    t`this ability doesn't affect its color identity`,
    () => (found) => (hasKind(found, "setColors") ? found : undefined),
  ),
  rule(modification, t`has|have no abilities`, () => asState([{ kind: "loseAllAbilities" }])),
  rule(statics, t`${they} ${newCharacteristics}`, (affected, changes) => [
    { kind: "modify", affected, changes: asState(changes) },
  ]),
  ["setColors", "everySubtype", "addTypes"].map(definesCharacteristic),
  rule(
    predicate,
    t`${predicates} [,] and [it] ${losesOthers}`,
    (says, revise) => (subject) => revised(says(subject), revise),
  ),
  [stillIs, itLosesOthers].flatMap((revision) => [
    rule(
      rider,
      t`${revision}`,
      (revise) => (before) =>
        amend(before, "continuous", (found) => {
          const effects = revised(found.effects, revise);
          return effects && { ...found, effects };
        }),
    ),
    rule(staticAbility, t`${staticAbility}. ${revision}`, (found, revise) => {
      const effects = revised(found.effects, revise);
      return effects && { ...found, effects };
    }),
  ]),
  rule(
    modification,
    t`has the power, toughness, and creature types of the last ${singular} ${opt(t`. it's still a ${subtype}`)}`,
    (filter, still) => {
      const of: Selector = { kind: "latest", of: each(filter) };
      const size: Modification = {
        kind: "setPowerToughness",
        power: measured({ kind: "power" }, of),
        toughness: measured({ kind: "toughness" }, of),
      };
      return [
        { kind: "takeCreatureTypes", of },
        ...(still ? [{ kind: "addTypes", subtypes: [still] } as const] : []),
        size,
      ];
    },
  ),
  outcome("continuous", ({ effects }) =>
    contains(effects, (node) =>
      isAbility(node) ? "skip" : Array.isArray(node.types) && node.types.includes("Creature"),
    )
      ? { done: "animated" }
      : {},
  ),
  rule(object, t`each ${singular} that became a creature this way`, (noun) => fitting("animated", noun, true, true)),
];
