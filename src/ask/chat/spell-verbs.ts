/** A spell's name as a verb: "I Bolt it", "they Wrath", "it gets Pathed". */

import { opt } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { type Category, rule, specific, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { active, noun, passive } from "../grammar/categories.ts";
import { thing } from "../grammar/nouns.ts";
import { type Clause, type NamedCard, type Noun, SUBJECT } from "../meaning.ts";
import { abilitiesIn, hasKind } from "../pairs/traits.ts";
import { faceOf, targetSlotsIn, zonesIn } from "../stage/card-facts.ts";
import { CAST } from "../verbs/casting.ts";
import { TARGET } from "../verbs/core.ts";
import { rankOf } from "../words/card-names.ts";
import { isUsedAsVerb } from "../words/names/endings.ts";

/** A verb that the grammar has already, such as "sacrifice", is no card unless that is among the most played of all. */
const HOUSEHOLD_NAME = 200;

const spell: Category<NamedCard> = {
  name: "spell as a verb",
  scan(tokens, index): [NamedCard, number][] {
    const { card, isDoubtful, length = 0 } = tokens[index]?.mention ?? {};
    return card && isUsedAsVerb(card) && (!isDoubtful || rankOf(card) <= HOUSEHOLD_NAME) ? [[card, length]] : [];
  },
};

export function castingOf(card: NamedCard, target?: Noun | null): Clause {
  return {
    verb: CAST,
    object: thing("a", { card, qualities: [], number: "one" }),
    details: target ? [{ verb: TARGET, object: target }] : undefined,
  };
}

/** It targets that if it targets at all, or else `holder` if it targets only players. */
export function castingAt(subject: Noun, card: NamedCard, target: Noun, holder: Noun): Clause {
  const slots = targetSlotsIn(faceOf({ card })?.abilities.filter(({ kind }) => kind !== "keyword"));
  const isAtPlayer = zonesIn(slots).length === 0;
  return { ...castingOf(card, slots.length === 0 ? undefined : isAtPlayer ? holder : target), subject, doer: SUBJECT };
}

export const spellVerbs: Text = [
  // "They edict me with Diabolic Edict".
  specific(
    rule(active, t`${spell} ${opt(noun)} with ${spell}`, (said, target, card) =>
      said.name === card.name ? { ...castingOf(card, target), doer: SUBJECT } : undefined,
    ),
  ),
  rule(passive, t`hit by|with [a] ${spell}`, (card) => castingOf(card, SUBJECT)),
  rule(active, t`(throw|point|aim|fire|put|stick) [a] ${spell} (at|on) ${noun}`, (card, target) => ({
    ...castingOf(card, target),
    doer: SUBJECT,
  })),
  rule(active, t`${spell} (face|the face)`, (card) => ({ ...castingOf(card, { kind: "opponent" }), doer: SUBJECT })),
  rule(active, t`${spell} ${opt(noun)}`, (card, target) => ({ ...castingOf(card, target), doer: SUBJECT })),
  rule(active, t`${spell} the board`, (card) => ({ ...castingOf(card), doer: SUBJECT })),
  rule(active, t`${spell} for ${number}`, (card, x) =>
    hasKind(abilitiesIn(card), "x") ? { ...castingOf(card), doer: SUBJECT, manner: { x } } : undefined,
  ),
  rule(passive, t`${spell}`, (card) => castingOf(card, SUBJECT)),
];
