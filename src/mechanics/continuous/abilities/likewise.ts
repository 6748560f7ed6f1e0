/** Sentences that repeat or reverse the one before them: "The same is true for …", "Otherwise, it …". */
import type { Ability, KeywordAbility, StaticAbility } from "../../../ir/ability.ts";
import { inOrder } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import {
  condition,
  contains,
  isKind,
  keyword,
  line,
  list,
  objects,
  oneOf,
  phrase,
  rewrite,
  rider,
  rule,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { predicates } from "../../flow/text/continuous.ts";

/** One copy of the tree for each keyword, in place of the only keyword that it speaks of. */
function forEachKeyword<T>(tree: T, others: readonly KeywordAbility[]): T[] | undefined {
  const spoken = new Set<unknown>();
  contains(tree, (node) => node.kind === "keyword" && spoken.add(node.keyword) && "skip");
  if (spoken.size !== 1) return undefined;
  return others.map((other) =>
    rewrite(tree, (node) => {
      if (!isKind<Ability>(node, "keyword")) return undefined;
      return "abilities" in node ? other : { kind: "keyword", keyword: other.keyword };
    }),
  );
}

const likewise = phrase(t`the same is true for ${list(keyword, "and", 2)}`, (others) => others);

function subjectOf({ effects: [first] }: StaticAbility): Selector | undefined {
  return first && "affected" in first ? first.affected : undefined;
}

const alternative = oneOf(
  phrase(t`if ${condition}, it ${predicates} instead`, (test, says) => ({ test, says })),
  phrase(t`it ${predicates} instead as long as ${condition}`, (says, test) => ({ test, says })),
);

export const repetitions: Text = [
  rule(rider, t`${likewise}`, (others) => (before) => {
    const more = forEachKeyword(before, others);
    return more && inOrder(before, ...more);
  }),
  rule(line, t`${staticAbility}. ${likewise}`, (first, others) => {
    const more = forEachKeyword(first, others);
    return more && [first, ...more];
  }),
  rule(staticAbility, t`${staticAbility}. the same is true for ${objects}`, (found, others) => {
    const [only, more] = found.effects;
    if (only?.kind !== "modify" || more) return undefined;
    return { ...found, effects: [{ ...only, affected: { kind: "union", of: [only.affected, others] } }] };
  }),
  rule(line, t`${staticAbility}. otherwise, it ${predicates}`, (first, says) => {
    const subject = subjectOf(first);
    const effects = subject && says(subject);
    return effects && first.condition && [first, { ...first, effects, condition: negated(first.condition) }];
  }),
  rule(line, t`${staticAbility}. ${alternative}`, (first, { test, says }) => {
    const subject = subjectOf(first);
    const effects = subject && subject.kind !== "each" && !first.condition ? says(subject) : undefined;
    return (
      effects && [
        { ...first, condition: negated(test) },
        { ...first, effects, condition: test },
      ]
    );
  }),
];
