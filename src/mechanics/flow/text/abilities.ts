import type { Ability, ActivatedAbility, StaticAbility, TriggeredAbility } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import { andAlso, CANDIDATE, triggered, when, whenever, withEffects, YOU_CONTROL } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import type { Zone } from "../../../ir/terms.ts";
import { sortOf } from "../../../oracle/binding/knowledge.ts";
import {
  abilities,
  ability,
  abilityRider,
  activationLimit,
  amount,
  body,
  type Category,
  category,
  condition,
  contains,
  cost,
  count,
  during,
  each,
  event,
  factsOf,
  instructions,
  isKind,
  joins,
  keyword,
  line,
  list,
  located,
  narrowed,
  not,
  number,
  oneOf,
  phrase,
  rewrite,
  rule,
  said,
  separated,
  staticSentence,
  statics,
  type Text,
  t,
  worded,
  words,
} from "../../../oracle/index.ts";
import { negated, some, thereAre } from "../../../oracle/nouns/conditions.ts";
import { hasKind } from "../../../oracle/tree.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import { staticClauses } from "./continuous.ts";
import { definedKeyword } from "./defined.ts";
import { label } from "./labels.ts";
import { passage, plain } from "./sentences.ts";
import { substituted, whereXIs, withXOfEvent } from "./variables.ts";

type Change = (ability: Ability) => Ability | undefined;

const onActivated =
  (change: (ability: ActivatedAbility) => Partial<ActivatedAbility>): Change =>
  (found) =>
    found.kind === "activated" ? { ...found, ...change(found) } : undefined;

const staticEffects: Category<readonly Static[]> = oneOf(
  staticClauses,
  staticSentence,
  phrase(t`${statics}, and ${staticSentence}`, (first, second) => [...first, ...second]),
);
/** One sentence of a static ability. */
export const staticAbility = category<StaticAbility>("static ability");

function asLongAs(test: Condition, effects: readonly Static[]): StaticAbility {
  // "Each creature gets +0/+2 as long as it's untapped" narrows the subject.
  const [only, another] = effects;
  const state = test.kind === "not" ? test.of : test;
  const isAboutIt = state.kind === "fits" && factsOf(state.subject).pronoun !== undefined;
  if (
    isAboutIt &&
    !another &&
    (only?.kind === "modify" || only?.kind === "spellCostChange") &&
    factsOf(only.affected).distributive
  ) {
    return withEffects([
      { ...only, affected: narrowed(only.affected, state === test ? state.filter : not(state.filter)) },
    ]);
  }
  return forEachPlayer(test, effects) ?? { ...withEffects(effects), condition: test };
}

/** "Lands each player controls have shroud as long as that player …" is asked of each player apart. */
function forEachPlayer(test: Condition, effects: readonly Static[]): StaticAbility | undefined {
  const isThatPlayer = (node: object): boolean => factsOf(node).pronoun?.wants === "player";
  if (!contains(test, isThatPlayer) || hasKind(test, "candidate")) return undefined;
  const condition = rewrite(test, (node) => (isThatPlayer(node) ? CANDIDATE : undefined));
  const narrow = rewrite(effects, (node) =>
    isKind<Selector<"each">>(node, "each") && factsOf(node).distributive && sortOf(node.filter) === "player"
      ? narrowed(node, suchThat(condition))
      : undefined,
  );
  return narrow === effects || effects.length > 1 ? undefined : withEffects(narrow);
}

/** In "each card has encore {X}, where X is its mana value", the ability that is given asks about whatever has it. */
function asItsOwn(x: Amount, { effects }: StaticAbility): Amount {
  const [only, another] = effects;
  const usesX = contains(only, (node) => ("abilities" in node ? "skip" : node.kind === "x"));
  if (only?.kind !== "modify" || another || !factsOf(only.affected).distributive || usesX) return x;
  return rewrite(x, (node) =>
    factsOf(node).pronoun?.wants === "object" && !factsOf(node).pronoun?.done ? SELF : undefined,
  );
}

const staticInstead = oneOf(
  phrase(t`${staticClauses} instead (as long as|if) ${condition}`, (effects, test) => asLongAs(test, effects)),
  phrase(t`(as long as|if) ${condition}, ${staticClauses} instead`, asLongAs),
);

const quoted = phrase(t`“ ${line} ”`, (granted) =>
  granted.some(({ kind }) => kind === "spell") ? undefined : granted,
);
const oneKeyword = oneOf<readonly Ability[]>(
  phrase(t`${keyword}`, (one) => [one]),
  definedKeyword,
);

const granted = oneOf(oneKeyword, quoted);

/** 603.4: an "if" straight after a trigger event intervenes, and so is no part of the effect. */
export const unconditional = located(body, (does, span) => (span.first === "if" ? undefined : does));
const once = oneOf(
  words({ once: 1, twice: 2 }),
  phrase(t`${count} times`, (n) => n),
);

/** 603.4. After "one or more", "if they …" picks out those of which it is true, which only a fact of the past can do once. */
function withInterveningIf(event: Pattern, test: Condition, body: TriggeredAbility["body"]): Ability | undefined {
  const subject = test.kind === "fits" ? factsOf(test.subject).pronoun : undefined;
  if (event.kind !== "oneOrMore" || test.kind !== "fits" || subject?.wants !== "object" || !subject.plural)
    return { kind: "triggered", text: "", event, interveningIf: test, body };
  const { of } = event;
  if (of.kind !== "enters" || !factsOf(test.filter).past) return undefined;
  return whenever({ ...event, of: { ...of, object: said(allOf(of.object, test.filter), factsOf(of.object)) } }, body);
}

export const abilityFrames: Text = [
  rule(line, t`${ability}`, (only) => [only]),
  rule(line, t`${separated(oneKeyword, ",|;")}`, (all) => all.flat()),
  rule(line, t`${staticAbility}. ${separated(staticAbility, ".")}`, (first, more) => [first, ...more]),
  // It has no rules meaning (207.2c), but players name an ability by it.
  rule(line, t`${worded(label)} ${line}`, ({ text }, rest) =>
    rest.map((each) =>
      each.kind === "activated" || each.kind === "triggered" ? { ...each, text: `${text} ${each.text}` } : each,
    ),
  ),
  rule(abilities, t`${list(granted, "and")}`, (all) => all.flat()),
  rule(abilities, t`${granted}, and ${granted}`, (first, second) => [...first, ...second]),
  // An ability word may stand before a spell's "instead", which belongs to the paragraph above.
  joins((next) =>
    /^([^—.]+ — )?If (?!(?!(?:(?! would )[^.,])*, instead prevent)[^.]* (would|causes|for mana|for two or more mana)\b)[^.]*, [^.]*\binstead\b/.test(
      next,
    ),
  ),

  rule(ability, t`${body}`, (does) => ({ kind: "spell", text: "", body: does })),
  rule(ability, t`${cost}: ${body}`, (paid, does) => ({ kind: "activated", text: "", cost: paid, body: does })),
  rule(ability, t`when|whenever|at ${event}, ${unconditional}`, (pattern, does) =>
    whenever(pattern, withXOfEvent(does, pattern)),
  ),
  rule(ability, t`when|whenever|at ${event}, if ${condition}, ${body}`, withInterveningIf),
  rule(ability, t`${staticAbility}`, (only) => only),
  rule(ability, t`${ability}. ${abilityRider}`, (found, change) => {
    const changed = change(found);
    return changed && { ...changed, text: "" };
  }),

  rule(staticAbility, t`${staticEffects}`, (effects) => withEffects(effects)),
  rule(staticAbility, t`as long as ${condition}, ${staticAbility}`, (test, rest) =>
    rest.condition
      ? { ...rest, condition: andAlso(test, rest.condition) }
      : { ...rest, ...asLongAs(test, rest.effects) },
  ),
  rule(staticAbility, t`${staticEffects} as long as ${condition}`, (effects, test) => asLongAs(test, effects)),
  rule(staticAbility, t`${staticClauses} unless ${condition}`, (effects, test) => asLongAs(negated(test), effects)),
  rule(staticAbility, t`${during}, ${staticAbility}`, (test, rest) => ({
    ...rest,
    condition: andAlso(rest.condition, test),
  })),
  rule(staticAbility, t`${staticEffects} ${during}`, (effects, test) => asLongAs(test, effects)),
  rule(staticAbility, t`${staticAbility}, where x is ${amount}`, (found, x) =>
    substituted(whereXIs(found, asItsOwn(x, found))),
  ),

  rule(
    abilityRider,
    t`activate [this ability] only ${separated(activationLimit, "(and only|, only|, and only|,|and)")}`,
    (limits) => (found) => limits.reduce<Ability | undefined>((current, limit) => current && limit(current), found),
  ),
  rule(activationLimit, t`(as a sorcery|any time you could cast a sorcery)`, () =>
    onActivated(() => ({ timing: "sorcery" })),
  ),
  rule(activationLimit, t`(as an instant|any time you could cast an instant)`, () =>
    onActivated(() => ({ timing: "instant" })),
  ),
  rule(activationLimit, t`${once} each turn`, (times) => onActivated(() => ({ limit: { times, per: "turn" } }))),
  rule(activationLimit, t`once`, () => onActivated(() => ({ limit: { times: 1, per: "object" } }))),
  rule(abilityRider, t`this ability triggers only if ${condition} or if ${condition}`, (first, second) => (found) => {
    const zones = new Set<Zone>();
    contains([first, second], (node) => {
      for (const zone of factsOf(node).zones ?? []) zones.add(zone);
      return false;
    });
    if (found.kind !== "triggered" || zones.size !== 2) return undefined;
    return {
      ...found,
      zones: [...zones],
      event: { kind: "while", of: found.event, condition: { kind: "or", of: [first, second] } },
    };
  }),
  rule(activationLimit, t`${oneOf(during, t`if ${condition}`)}`, (test) =>
    onActivated(({ onlyIf }) => ({ onlyIf: andAlso(onlyIf, test) })),
  ),
  rule(abilityRider, t`activate no more than ${once} each turn`, (times) =>
    onActivated(() => ({ limit: { times, per: "turn" } })),
  ),
  rule(
    abilityRider,
    t`this ability triggers only ${once} each turn`,
    (times) => (found) =>
      found.kind === "triggered" && typeof times === "number" ? { ...found, limit: { times, per: "turn" } } : undefined,
  ),
  rule(
    abilityRider,
    t`this ability triggers only once`,
    () => (found) => (found.kind === "triggered" ? { ...found, limit: { times: 1, per: "object" } } : undefined),
  ),
  rule(
    line,
    t`${staticAbility}. otherwise, ${staticEffects}`,
    (first, effects) => first.condition && [first, asLongAs(negated(first.condition), effects)],
  ),
  rule(staticAbility, t`${staticClauses} if ${condition}`, (effects, test) => asLongAs(test, effects)),
  rule(line, t`${staticAbility}. ${staticInstead}`, (first, second) => {
    const kinds = ({ effects }: StaticAbility): string =>
      effects.flatMap((each) => (each.kind === "modify" ? each.changes : [each]).map(({ kind }) => kind)).join();
    if (!second.condition || kinds(first) !== kinds(second)) return undefined;
    return [{ ...first, condition: andAlso(first.condition, negated(second.condition)) }, second];
  }),
  rule(ability, t`then ${instructions}`, (does) => ({ kind: "spell", text: "", body: does })),
  rule(staticAbility, t`if ${condition}, ${staticClauses}`, (test, effects) =>
    effects.some((each) => each.kind === "cant" && hasKind(each, "self")) ? asLongAs(test, effects) : undefined,
  ),
  rule(
    ability,
    t`when|whenever|at ${event}, if you control ${list(some, "or", 2)}, ${passage}. if you control all ${number}, ${plain}`,
    (pattern, kinds, before, size, more) => {
      const of = kinds.map((kind) => thereAre(kind.size, each(allOf(kind.filter, YOU_CONTROL))));
      const effect = inOrder(...before, when({ kind: "and", of }, more));
      return size === of.length ? triggered(pattern, effect, { interveningIf: { kind: "or", of } }) : undefined;
    },
  ),
];
