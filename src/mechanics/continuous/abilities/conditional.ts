/** Lists in which each member has a condition of its own: "has lifelink if you control a Cleric, deathtouch if …". */

import type { Ability } from "../../../ir/ability.ts";
import { gain, modify, ofColor, ofSubtype, when, withEffects } from "../../../ir/build.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import { BASIC_LAND_TYPES } from "../../../ir/subtypes.ts";
import { COLOR_NAMES, COLORS } from "../../../ir/terms.ts";
import { predicate } from "../../../oracle/categories.ts";
import { located, oneOf } from "../../../oracle/combinators.ts";
import type { Text } from "../../../oracle/index.ts";
import {
  abilities,
  clause,
  condition,
  continuous,
  duration,
  each,
  expansion,
  factsOf,
  its,
  keyword,
  line,
  list,
  objects,
  opt,
  phrase,
  playerPredicate,
  players,
  plural,
  rule,
  t,
  worded,
} from "../../../oracle/index.ts";
import { simpleCondition } from "../../../oracle/nouns/conditions.ts";
import { sourceQuality } from "../../combat/targeting/text.ts";
import { verbPhrase } from "../../flow/text/continuous.ts";

const keywordIf = phrase(t`${keyword} if ${condition}`, (granted, test) => ({ granted, test }));

const protectionIf = phrase(t`from ${worded(sourceQuality)} if ${condition}`, ({ text }, test) => ({
  granted: expansion(`Protection from ${text}`),
  test,
}));

const gaining = (affected: Selector, granted: Ability): Static[] => modify(affected, gain([granted]));

const phraseIf = phrase(t`${verbPhrase} ${opt(t`if ${condition}`)}`, (does, test) => ({ does, test }));

const abilityAsLongAs = phrase(t`${abilities} as long as ${simpleCondition}`, (granted, test) =>
  granted.length === 1 ? { granted, test } : undefined,
);
const ruleIf = phrase(t`${playerPredicate} ${duration} if ${condition}`, (says, lasts, test) => ({
  says,
  lasts,
  test,
}));

/** "Its colors" are those of whatever has the protection, and so are no snapshot. */
const colorsOf = oneOf(
  t`the colors of ${objects}`,
  t`each of ${located(its, (of, span) => (span.first === "that" ? of : undefined))} colors`,
);
const predicateAsLongAs = phrase(t`${predicate} as long as ${simpleCondition}`, (says, test) => {
  const effects = says(SELF);
  return effects && (withEffects(effects, { condition: test }) satisfies Ability);
});

export const conditionalLists: Text = [
  rule(line, t`${objects} has ${list(keywordIf, "and", 2)}`, (subject, all) =>
    factsOf(subject).plural
      ? undefined
      : all.map(({ granted, test }): Ability => withEffects(gaining(subject, granted), { condition: test })),
  ),
  rule(clause, t`${objects} gain(s) protection ${list(protectionIf, "and", 2)}`, (subject, all) =>
    inOrder(...all.map(({ granted, test }) => when(test, continuous(gaining(subject, granted))))),
  ),
  rule(clause, t`${objects} ${list(phraseIf, "and", 2)}`, (subject, all) => {
    if (all.filter(({ test }) => test).length < 2 || factsOf(subject).plural) return undefined;
    const parts = all.map(({ does, test }) => {
      const part = does(subject);
      return part && test ? when(test, part) : part;
    });
    return parts.every((part) => part !== undefined) ? inOrder(...parts) : undefined;
  }),
  // 608.2h: the colours are those that it has as the effect begins.
  rule(clause, t`${objects} gain(s) protection from ${colorsOf} ${duration}`, (subject, model, lasts) =>
    factsOf(model).plural
      ? undefined
      : inOrder(
          ...COLORS.map((each) =>
            when(
              { kind: "fits", subject: model, filter: ofColor(each) },
              continuous(gaining(subject, expansion(`Protection from ${COLOR_NAMES[each]}`)), lasts),
            ),
          ),
        ),
  ),
  rule(line, t`for each basic land type among ${plural}, ~ has landwalk of that type`, (among) =>
    [...BASIC_LAND_TYPES.keys()].map(
      (name): Ability =>
        withEffects(gaining(SELF, expansion(`${name}walk`)), {
          condition: { kind: "exists", of: each(allOf(among, ofSubtype(name))) },
        }),
    ),
  ),
  rule(line, t`~ has ${list(abilityAsLongAs, "and", 2)}`, (all) =>
    all.map(({ granted, test }): Ability => withEffects(modify(SELF, gain(granted)), { condition: test })),
  ),
  rule(clause, t`${players} ${list(ruleIf, "and", 2)}`, (who, all) => {
    const parts = all.map(({ says, lasts, test }) => {
      const effects = says(who);
      return effects && when(test, continuous(effects, lasts));
    });
    return who.kind !== "choose" && parts.every((part) => part !== undefined) ? inOrder(...parts) : undefined;
  }),
  rule(clause, t`${clause} with protection from each of ${its} colors`, (first, model) => {
    const [only, another] = first.kind === "continuous" ? first.effects : [];
    if (first.kind !== "continuous" || only?.kind !== "modify" || another) return undefined;
    const protections = COLORS.map((color) =>
      when(
        { kind: "fits", subject: model, filter: ofColor(color) },
        continuous(gaining(only.affected, expansion(`Protection from ${COLOR_NAMES[color]}`)), first.duration),
      ),
    );
    return inOrder(first, ...protections);
  }),
  rule(line, t`~ ${list(predicateAsLongAs, "and", 2)}`, (all) => (all.length > 2 ? all : undefined)),
];
