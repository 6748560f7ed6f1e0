import type { Ability } from "../../../ir/ability.ts";
import { CREATURE, whenever } from "../../../ir/build.ts";
import { inOrder } from "../../../ir/effect.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { defineKeyword, digits, type Text, t } from "../../../oracle/index.ts";
import "./ir.ts";

function backup(amount: number): Ability {
  const creature: Selector = { kind: "target", slot: 0 };
  const effect = inOrder({ kind: "putCounters", on: creature, counter: "+1/+1", amount }, { kind: "backUp", creature });
  return whenever({ kind: "enters", object: IS_SELF }, { targets: [{ filter: CREATURE, min: 1, max: 1 }], effect });
}

export const backupText: Text = defineKeyword("backup", ["702.165a", "702.165c"], t`backup ${digits}`, (amount) => [
  backup(amount),
]);
