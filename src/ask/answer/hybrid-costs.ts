/** 601.2b: a {2/B} symbol may be announced as either half, though a playing always takes the cheaper. */

import { equivalentsOf } from "../../engine/mana/owed.ts";
import { manaValueOfCost } from "../../ir/mana-cost.ts";
import { type Clause, entitiesOf, type Referent } from "../meaning.ts";
import { faceOf } from "../stage/card-facts.ts";
import type { Draft } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { CAST } from "../verbs/casting.ts";
import { includesMana } from "../verbs/mana.ts";
import { SPEND } from "../verbs/paying.ts";
import { can } from "./can.ts";
import { type Conclusion, settledBy } from "./finding.ts";

/** Undefined unless the mana that is asked about pays exactly for some way to announce such symbols. */
export function byAnotherHalf(stage: Stage, draft: Draft, clause: Clause<Referent>): Conclusion | undefined {
  const [spending, more] = clause.details ?? [];
  const mana = clause.verb === CAST && spending?.verb === SPEND && !more ? spending.manner?.mana : undefined;
  const [card] = entitiesOf(clause.object);
  if (!mana || !faceOf(card ?? {})?.manaCost?.some(({ symbol }) => symbol === "monocolored-hybrid")) return undefined;
  const types = mana.flatMap((each) => (each.symbol === "typed" && each.types.length === 1 ? each.types : []));
  const { finding } = can(stage, draft, { ...clause, details: undefined });
  const paying = finding.trace.scenes.findLast(
    ({ notice }) => notice.kind === "paying" && notice.purpose.for === "cast",
  );
  const total = finding.verdict && paying?.notice.kind === "paying" ? paying.notice.total.mana : [];
  const way = equivalentsOf(total).find((each) => manaValueOfCost(each) === mana.length && includesMana(types, each));
  if (!way || types.length < mana.length) return undefined;
  const text =
    "Its caster chooses which half of each hybrid symbol to pay, and generic mana can be paid with mana of any type.";
  return settledBy({ ...finding, reasons: [{ text, rules: ["601.2b", "107.4e"] }] });
}
