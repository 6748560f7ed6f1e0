/** Some of the things that were named before: "those creatures you control", "each of them that has flying". */

import { allOf, type Filter } from "../../ir/filter.ts";
import type { Selector } from "../../ir/selector.ts";
import { participle, postModifier } from "../categories.ts";
import { located, oneOf, phrase, words } from "../combinators.ts";
import type { Text } from "../declarations.ts";
import { rule, t } from "../rule.ts";
import { pronoun, said } from "../said.ts";
import { hasKind } from "../tree.ts";
import { bareNoun, doneThisWay, object, range } from "./objects.ts";

const those = (noun?: Filter, done?: string): Selector =>
  pronoun({ wants: "object", plural: true, ...(noun && { noun }), ...(done && { done }) });

const knownGroup = oneOf<Selector>(
  phrase(t`those ${bareNoun}`, ({ noun, plural }) => (plural === false ? undefined : those(noun))),
  phrase(t`the ${participle} ${bareNoun}`, (done, { noun, plural }) => (plural ? those(noun, done) : undefined)),
);

const anyKnownGroup = oneOf(knownGroup, words({ them: those() }));

/** "With a counter on it" would say how they are exiled or returned, and a place where they are taken from. */
const narrowing = located(postModifier, (filter, { first }) => {
  const isManner = first === "with" && hasKind(filter, "counters");
  const isWhose = /^(controlledBy|ownedBy)$/.test((filter.kind === "not" ? filter.of : filter).kind);
  const isOfThisWay = filter.kind === "not" && filter.of.kind === "is";
  return !isManner && !isOfThisWay && (isWhose || ["that", "with", "without"].includes(first)) ? filter : undefined;
});

const among = (of: Selector, filter: Filter): Selector =>
  said<Selector>({ kind: "among", of, filter }, { plural: true });

const oneByOne = (of: Selector, filter: Filter): Selector => said(among(of, filter), { distributive: true });

export const subgroups: Text = [
  rule(object, t`${knownGroup} ${narrowing}`, among),
  rule(object, t`all|any of ${anyKnownGroup} ${narrowing}`, among),
  rule(object, t`each of ${anyKnownGroup} ${narrowing}`, oneByOne),
  rule(object, t`all ${doneThisWay} ${narrowing}`, among),
  rule(object, t`each ${doneThisWay} ${narrowing}`, oneByOne),
  rule(object, t`${range} of them ${narrowing}`, (size, filter) =>
    said<Selector>(
      { kind: "choose", filter: allOf({ kind: "is", of: those() }, filter), ...size },
      { plural: size.max !== 1 },
    ),
  ),
];
