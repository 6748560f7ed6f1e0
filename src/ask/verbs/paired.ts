/** Creatures that are paired by soulbond. */
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { bareNoun, relative } from "../grammar/categories.ts";
import { entitiesOf, type Referent, SUBJECT } from "../meaning.ts";
import { placementOf } from "../stage/draft.ts";
import { recalling } from "../stage/past.ts";
import { provide } from "../stage/provide.ts";
import { IS_PAIRED } from "./becoming.ts";
import { fromThePast } from "./from-the-past.ts";

IS_PAIRED.ways = fromThePast(function* (stage, draft, clause) {
  const both = [...entitiesOf(clause.object), ...entitiesOf(clause.other)];
  const holder = both[0] && placementOf(draft, both[0])?.player;
  const doer: Referent | undefined =
    holder === undefined ? undefined : { kind: "players", names: [holder], join: "and" };
  for (const ready of provide(stage, draft, { ...clause, doer }))
    for (const [source, partner] of [both, both.toReversed()].map((pair) =>
      pair.map((each) => placementOf(ready, each)),
    ))
      if (source && partner)
        for (const recalled of recalling(ready, source, { chose: [partner.label] })) yield recalled.draft;
});

export const pairedWords: Text = [
  rule(relative, t`[that be|which be] (paired|soulbonded) with|to ${bareNoun}`, (other) => ({
    verb: IS_PAIRED,
    object: SUBJECT,
    other,
  })),
];
