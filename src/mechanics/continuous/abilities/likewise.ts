/** Sentences that repeat or reverse the one before them: "The same is true for …", "Otherwise, it …". */
import type { Ability, KeywordAbility } from "../../../ir/ability.ts";
import { inOrder } from "../../../ir/effect.ts";
import {
  contains,
  isKind,
  keyword,
  line,
  list,
  objects,
  phrase,
  rewrite,
  rider,
  rule,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { staticAbility } from "../../flow/text/abilities.ts";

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
];
