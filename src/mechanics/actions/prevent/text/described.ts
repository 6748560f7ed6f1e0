/** Damage as the object of a sentence: "combat damage that would be dealt to you by creatures this turn". */

import { IS_YOU } from "../../../../ir/build.ts";
import type { Duration } from "../../../../ir/duration.ts";
import { allOf, type Filter } from "../../../../ir/filter.ts";
import { eitherOf, type Pattern } from "../../../../ir/pattern.ts";
import { type Selector, YOU } from "../../../../ir/selector.ts";
import {
  anyOf,
  anything,
  asFilter,
  type Category,
  category,
  description,
  duration,
  each,
  factsOf,
  many,
  objects,
  oneOf,
  phrase,
  plural,
  postModifier,
  rule,
  said,
  singular,
  type Text,
  t,
} from "../../../../oracle/index.ts";
import { union } from "../../../../oracle/nouns/lists.ts";
import { placed } from "../../../../oracle/said.ts";
import { objectWould, wouldEvent } from "../../../replacement/text.ts";
import { damagePattern, type Fields, sortOfDamage } from "../../damage/text/events.ts";

const sourceOfChoice = category<Filter>("source of your choice", (value, span) => placed(value, "description", span));

/** "A creature" is any that fits, and not one that is chosen. */
function anyThat(some: Selector): Filter | undefined {
  if (some.kind !== "choose")
    return some.kind === "union" && some.of.some(({ kind }) => kind === "choose") ? undefined : asFilter(some);
  return some.chooser || some.atRandom || some.max !== 1 ? undefined : some.filter;
}

const dealer: Category<Filter> = oneOf(sourceOfChoice, phrase(t`${objects}`, anyThat));

interface Part {
  readonly to?: Selector;
  readonly by?: Filter;
  readonly toAndBy?: Selector;
  readonly duration?: Duration;
}

const recipients = oneOf<Selector>(
  phrase(t`${objects} and to ${objects}`, (first, second) => union([first, second])),
  anything,
  phrase(t`you and/or [one or more] ${plural}`, (filter): Selector => ({ kind: "union", of: [YOU, each(filter)] })),
);

const toPart = phrase(t`to ${recipients}`, (to): Part => ({ to }));
const timePart = phrase(t`${duration}`, (lasts): Part => ({ duration: lasts }));
const passiveParts = many(
  oneOf<Part>(
    toPart,
    timePart,
    phrase(t`by ${dealer}`, (by): Part => ({ by })),
    phrase(t`to and [dealt] by ${objects}`, (toAndBy): Part => ({ toAndBy })),
  ),
);
const activeParts = many(oneOf<Part>(toPart, timePart));

export interface Described extends Part {
  readonly sort: Fields;
}

function gathered(sort: Fields, parts: readonly Part[]): Described | undefined {
  const keys = parts.flatMap((part) => Object.keys(part));
  const clashes = keys.includes("toAndBy") && (keys.includes("to") || keys.includes("by"));
  return clashes || new Set(keys).size < keys.length ? undefined : Object.assign({ sort }, ...parts);
}

export const someDamage: Category<Described> = oneOf(
  phrase(t`${sortOfDamage} that would be dealt ${passiveParts}`, gathered),
  phrase(t`${sortOfDamage} [that] ${dealer} would deal ${activeParts}`, (sort, by, parts) =>
    gathered(sort, [{ by }, ...parts]),
  ),
);

/** The pattern for damage that is not described as both to and by something. */
export function simplePattern({ sort, to, by, toAndBy }: Described): Pattern<"damage"> | undefined {
  const filter = to && anyThat(to);
  if (toAndBy || (to && !filter)) return undefined;
  return damagePattern(sort, by ? { source: by } : null, filter ? { to: filter, passive: true } : null);
}

export function patternOf(damage: Described): Pattern | undefined {
  if (!damage.toAndBy) return simplePattern(damage);
  const both = anyThat(damage.toAndBy);
  return both && eitherOf([damagePattern(damage.sort, { to: both }), damagePattern(damage.sort, { source: both })]);
}

const chosen = (of: Filter): Filter => said<Filter>({ kind: "chosenSource", of }, { plural: false });

export const describedDamage: Text = [
  rule(sourceOfChoice, t`a ${singular} of your choice`, chosen),
  rule(wouldEvent, t`${oneOf(sourceOfChoice, t`any ${description}`)} would ${objectWould}`, (source, happens) => {
    const pattern = happens(source);
    return pattern?.kind === "damage" ? pattern : undefined;
  }),
  // A target of any sort, which a trigger's event can't have.
  rule(wouldEvent, t`${wouldEvent} to ${anything}`, (pattern, to) =>
    pattern.kind === "damage" && !pattern.to && factsOf(to).slot?.filter.kind === "or"
      ? damagePattern({ source: pattern.source, combat: pattern.combat, to: anyOf(asFilter(to)) })
      : undefined,
  ),
  rule(sourceOfChoice, t`a ${singular} of your choice ${postModifier}`, (noun, more) => chosen(allOf(noun, more))),
  rule(wouldEvent, t`${sortOfDamage} would be dealt to ${objects} and/or you`, (sort, some) =>
    some.kind === "self" ? damagePattern(sort, { to: anyOf(asFilter(some), IS_YOU), passive: true }) : undefined,
  ),
];
