import { gain, modify, whenever, withEffects } from "../../../ir/build.ts";
import { allOf, IS_SELF } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { SELF } from "../../../ir/selector.ts";
import {
  abilities,
  body,
  defineKeyword,
  line,
  not,
  phrase,
  rule,
  staticSentence,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { allCounters } from "../../actions/entering/text.ts";
import { wayToCast } from "../../casting/costs/ir.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import { paid, wasPaid } from "../../casting/spells/ir.ts";
import { staticAbility } from "../../flow/text/abilities.ts";

const counters = phrase(t`${allCounters}`, ([only, another]) => (another ? undefined : only));

const ESCAPING: Pattern = { kind: "enters", object: allOf(IS_SELF, paid("escape")) };

export const escapeText: Text = [
  defineKeyword(
    "escape",
    { rules: ["702.138a"], isVerbForCasting: true, castsFromGraveyard: true },
    t`escape ${grantableCost}`,
    (cost) => [wayToCast({ word: "escape", cost }, "graveyard")],
  ),
  // 702.138c, 702.138d
  rule(staticSentence, t`~ escapes with ${counters}`, (change) => [{ kind: "replace", event: ESCAPING, with: change }]),
  rule(staticAbility, t`~ escapes with ${abilities}`, (granted) =>
    withEffects(modify(SELF, gain(granted)), { condition: wasPaid("escape") }),
  ),
  rule(staticSentence, t`~ enters with ${counters}. it escapes with ${counters} instead`, (usual, change) => [
    { kind: "replace", event: { kind: "enters", object: allOf(IS_SELF, not(paid("escape"))) }, with: usual },
    { kind: "replace", event: ESCAPING, with: change },
  ]),
  rule(line, t`~ escapes with ${counters}. when it enters this way, ${body}`, (change, does) => [
    withEffects([{ kind: "replace", event: ESCAPING, with: change }]),
    whenever(ESCAPING, does),
  ]),
];
