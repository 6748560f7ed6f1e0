/** Descriptions with a determiner, as the subjects and objects of events. */

import { anyOf, asFilter } from "../../ir/build.ts";
import { allOf, conjunctsOf, type Filter } from "../../ir/filter.ts";
import { anObject, aPlayer, aThing, objects, plural, singular, someObjects } from "../categories.ts";
import { list, oneOf } from "../combinators.ts";
import type { Text } from "../declarations.ts";
import { category, rule, specific, t } from "../rule.ts";
import { factsOf, placed, said } from "../said.ts";
import { other } from "./descriptions.ts";
import { mixedNoun } from "./objects.ts";

const one = category<Filter>("one object", (value, span) => placed(value, "description", span));

/** A bare noun with the controller that the last noun of its list names. */
function withControlOf(last: Filter, noun: Filter): Filter | undefined {
  const control = conjunctsOf(last).filter(({ kind }) => kind === "controlledBy");
  return control.length > 0 && !factsOf(noun).modified ? allOf(noun, ...control) : undefined;
}

export const subjects: Text = [
  rule(one, t`a ${singular}`, (filter) => filter),
  rule(one, t`another ${singular}`, other),
  rule(one, t`${objects}`, (selector) =>
    selector.kind === "choose" || selector.kind === "each" || selector.kind === "union"
      ? undefined
      : asFilter(selector),
  ),
  rule(one, t`either|one of ${objects}`, (two) =>
    factsOf(two).pronoun && factsOf(two).plural ? asFilter(two) : undefined,
  ),
  rule(anObject, t`${list(one, "or")}`, (options) => anyOf(...options)),
  // In "a Shaman or another Wizard you control", you control either.
  specific(
    rule(anObject, t`a ${singular} or another ${singular}`, (first, second) => {
      const shared = withControlOf(second, first);
      return shared && anyOf(shared, other(second));
    }),
  ),
  specific(
    rule(anObject, t`another ${singular} or a ${singular}`, (first, second) => {
      const shared = withControlOf(second, first);
      return shared && anyOf(other(shared), second);
    }),
  ),
  rule(someObjects, t`${anObject}`, (filter) => ({ filter, oneOrMore: false })),
  rule(someObjects, t`one or more ${plural}`, (filter) => ({ filter, oneOrMore: true })),
  rule(someObjects, t`${one} and/or|or one or more ${plural}`, (first, more) => ({
    filter: said(anyOf(first, more), { plural: true }),
    oneOrMore: true,
  })),
  rule(aThing, t`${list(oneOf(one, aPlayer), "or")}`, (options) => anyOf(...options)),
  rule(aThing, t`a ${mixedNoun}`, (filter) => filter),
];
