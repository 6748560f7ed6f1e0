import type { Condition } from "../../../ir/condition.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { COLORS, type Color } from "../../../ir/terms.ts";
import { anyOf, color, condition, each, inZone, rule, type Text, t } from "../../../oracle/index.ts";
import { objectState } from "../../../oracle/nouns/conditions.ts";

const PERMANENT = inZone("battlefield");

const isCommonest = (which: Color): Condition => ({
  kind: "compare",
  left: { kind: "count", of: each(allOf(PERMANENT, { kind: "color", color: which })) },
  comparison: ">=",
  right: { kind: "mostAlike", trait: "color", among: each(PERMANENT) },
});

const OF_COMMONEST: Filter = anyOf(
  ...COLORS.map((which) => allOf({ kind: "color", color: which }, { kind: "suchThat", condition: isCommonest(which) })),
);

export const commonestColor: Text = [
  rule(condition, t`${color} is the most common color among all permanents or is tied for most common`, isCommonest),
  rule(
    objectState,
    t`shares a color with the most common color among all permanents or a color tied for most common`,
    () => OF_COMMONEST,
  ),
];
