import { gain, modify } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Modification, Static } from "../../../ir/static.ts";
import { COLOR_NAMES, ZONES } from "../../../ir/terms.ts";
import {
  abilities,
  action,
  type Category,
  continuous,
  cost,
  digits,
  duration,
  each,
  expansion,
  functionsIn,
  keyword,
  keywordName,
  list,
  modification,
  not,
  oneOf,
  opt,
  phrase,
  plural,
  predicate,
  quality,
  rule,
  signed,
  signedPowerToughness,
  type Text,
  t,
  token,
  UNSTATED,
  type Worded,
  worded,
} from "../../../oracle/index.ts";
import { sourceQuality } from "../../combat/targeting/text.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { predicates } from "../../flow/text/continuous.ts";
import { asGranted } from "../../keywords/protection/granted.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import { conditionalLists } from "./conditional.ts";
import { abilitySorts } from "./having.ts";
import { repetitions } from "./likewise.ts";

const gainable = worded(phrase(t`${keyword}`, (one) => gain([one])));
const losable = worded(phrase(t`${keywordName}`, (name): Modification => ({ kind: "loseKeyword", keyword: name })));
const boost = worded(phrase(t`${signedPowerToughness}`, (size): Modification => ({ kind: "boost", ...size })));

/** Changes of which the player picks one as the effect begins (608.2d). */
const alternatives = oneOf<readonly Worded<Modification>[]>(
  t`gain(s) [your choice of] ${list(gainable, "or", 2)}`,
  phrase(t`gain(s) protection from ${worded(sourceQuality)} or from the color of your choice`, (first) =>
    [first.text, ...Object.values(COLOR_NAMES)].map((text) => ({
      text,
      value: gain([expansion(`Protection from ${text}`)]),
    })),
  ),
  t`lose(s) [your choice of] ${list(losable, "or", 2)}`,
  t`get(s) [your choice of|either] ${list(boost, "or", 2)}`,
);

export const bracket = (mark: string): Category<true> => token(mark, ({ word }) => word === mark || undefined);

const givesItselfFlash = (node: Static): boolean =>
  node.kind === "modify" &&
  node.affected.kind === "self" &&
  node.changes.every(
    (change) =>
      change.kind === "gainAbilities" &&
      change.abilities.every((each) => each.kind === "keyword" && each.keyword === "flash"),
  );

const conditional = phrase(t`${keyword} if it's ${quality}`, (granted, filter) => ({ granted, filter }));

export const abilityChanges: Text = [
  repetitions,
  abilitySorts,
  conditionalLists,
  rule(modification, t`has|have|gain(s) ${abilities}`, (gained) => [gain(gained)]),
  rule(modification, t`lose(s) ${list(keywordName, "and")}`, (lost) =>
    // 702.22b
    [...lost, ...(lost.includes("banding") ? (["bands with other"] as const) : [])].map(
      (name): Modification => ({ kind: "loseKeyword", keyword: name }),
    ),
  ),
  rule(modification, t`lose(s) all abilities`, () => [{ kind: "loseAllAbilities" }]),
  rule(modification, t`lose(s) all other abilities`, () => [{ kind: "loseAllAbilities", others: true }]),
  rule(modification, t`can't have [or gain] ${list(keywordName, "or")}`, (barred) =>
    barred.map((name): Modification => ({ kind: "cantHaveKeyword", keyword: name })),
  ),
  // An Aura has one enchant ability, which is the one that it quotes.
  rule(modification, t`loses “ ${keyword} ”`, (lost) =>
    lost.keyword === "enchant" ? [{ kind: "loseKeyword", keyword: "enchant" }] : undefined,
  ),
  rule(
    action,
    t`${opt(t`${predicates} and`)} ${alternatives} ${opt(duration)}`,
    (first, options, lasts) =>
      (subject): Effect | undefined => {
        // Without a duration of its own, what comes first is read as another verb phrase.
        const anyway = first ? (lasts ? first(subject) : undefined) : [];
        return (
          anyway && {
            kind: "either",
            options: options.map(({ text, value }) => ({
              text,
              effect: continuous([...anyway, ...modify(subject, value)], lasts ?? UNSTATED),
            })),
          }
        );
      },
  ),
  // 113.6e
  functionsIn((ability) =>
    ability.kind === "static" && ability.effects.length > 0 && ability.effects.every(givesItselfFlash)
      ? ZONES
      : undefined,
  ),
  rule(modification, t`loses “ ${staticAbility} ”`, (lost) =>
    lost.condition ? undefined : [{ kind: "loseStaticAbility", abilities: [lost] }],
  ),
  rule(sourceQuality, t`[each of] its colors`, () => ({ kind: "shares", trait: "color", with: SELF })),
  // A loyalty cost, as it is written inside a quoted ability.
  rule(cost, t`${bracket("[")} ${oneOf(signed, digits)} ${bracket("]")}`, (_open, change, _close) => [
    { kind: "loyalty", change },
  ]),
  rule(
    predicate,
    t`has|have ${list(conditional, "and", 2)}`,
    (all) => (subject) =>
      subject.kind === "each"
        ? all.flatMap(({ granted, filter }) =>
            modify({ kind: "each", filter: allOf(subject.filter, filter) }, gain([granted])),
          )
        : undefined,
  ),
  rule(sourceQuality, t`each color that's not in your commander's color identity`, () => ({ kind: "outsideIdentity" })),
  rule(sourceQuality, t`each mana value other than the chosen number`, () =>
    allOf(
      suchThat({ kind: "choseNumber" }),
      not({ kind: "measures", measure: { kind: "manaValue" }, comparison: "=", amount: { kind: "chosenNumber" } }),
    ),
  ),
  rule(sourceQuality, t`the colors of ${plural}`, (filter) => ({
    kind: "shares",
    trait: "color",
    with: each(asGranted(filter)),
  })),
  rule(sourceQuality, t`each mana value among ${plural}`, (filter) => ({
    kind: "shares",
    trait: "mana value",
    with: each(asGranted(filter)),
  })),
  rule(sourceQuality, t`each mana value of the chosen quality`, () => ({ kind: "chosenParity" })),
];
