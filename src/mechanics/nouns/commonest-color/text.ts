import type { Amount } from "../../../ir/amount.ts";
import { atLeast, ofColor } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { COLORS, type Color } from "../../../ir/terms.ts";
import { anyOf, color, condition, each, inZone, plural, rule, type Text, t } from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { compare, negated, objectState } from "../../../oracle/nouns/conditions.ts";
import { suchThat } from "../../triggers/looking-back.ts";

const PERMANENT = inZone("battlefield");

const isCommonest = (which: Color): Condition =>
  atLeast(
    { kind: "mostAlike", trait: "color", among: each(PERMANENT) },
    countOf(each(allOf(PERMANENT, ofColor(which)))),
  );

const OF_COMMONEST: Filter = anyOf(...COLORS.map((which) => allOf(ofColor(which), suchThat(isCommonest(which)))));

/** No other color is as common among them as the chosen one. */
function leadsAlone(among: Filter): Condition {
  const ofChosen = countOf(each(allOf(among, { kind: "chosen", slot: "color" })));
  const asCommon = COLORS.map(
    (which): Amount => ({
      kind: "depending",
      condition: atLeast(ofChosen, countOf(each(allOf(among, ofColor(which))))),
      ifSo: 1,
      otherwise: 0,
    }),
  );
  return compare({ kind: "sum", of: asCommon }, { comparison: "=", amount: 1 });
}

export const commonestColor: Text = [
  rule(condition, t`${color} is the most common color among all permanents or is tied for most common`, isCommonest),
  rule(
    objectState,
    t`shares a color with the most common color among all permanents or a color tied for most common`,
    () => OF_COMMONEST,
  ),
  rule(
    condition,
    t`the chosen color is the most common color among ${plural} but isn't tied for most common`,
    leadsAlone,
  ),
  rule(condition, t`the chosen color isn't the most common color among ${plural} or is tied for most common`, (among) =>
    negated(leadsAlone(among)),
  ),
];
