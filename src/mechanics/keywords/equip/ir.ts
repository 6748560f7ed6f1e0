import type { ActivatedAbility } from "../../../ir/ability.ts";
import { inZone, YOU_CONTROL } from "../../../ir/build.ts";
import type { Cost } from "../../../ir/cost.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";

/** The ability that attaches its source to a permanent that you control and that fits. */
export function attaching(cost: Cost, host: Filter, asCreature?: true): ActivatedAbility {
  const filter = allOf(inZone("battlefield"), host, YOU_CONTROL);
  return {
    kind: "activated",
    text: "",
    cost,
    timing: "sorcery",
    body: {
      targets: [{ filter, min: 1, max: 1 }],
      effect: { kind: "attach", objects: SELF, host: { kind: "target", slot: 0 }, ...(asCreature && { asCreature }) },
    },
  };
}
