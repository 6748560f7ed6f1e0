import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { ownCardIn } from "../../casting/costs/ir.ts";
import { reachingTotal } from "../../casting/costs/reach-total.ts";
import { asAction } from "../keyword-action/rules.ts";
import "./ir.ts";

const exileEnough = reachingTotal({
  among: ownCardIn("graveyard"),
  measure: { kind: "manaValue" },
  effect: (objects) => ({ kind: "move", objects, to: "exile" }),
  words: "collect evidence",
  rule: "701.59a",
  afterPaying: ({ game, actor }) => game.log?.say(`${nameOf(game, actor)} has collected evidence.`, "701.59a"),
});

export const collectEvidence = {
  effects: { collectEvidence: asAction<"collectEvidence">("collect evidence", exileEnough, { needsSuccess: true }) },
} satisfies Mechanic;
