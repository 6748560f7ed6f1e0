import { modify, paying } from "../../../ir/build.ts";
import type { Mode } from "../../../ir/instructions.ts";
import {
  continuous,
  declareKeyword,
  duration,
  factsOf,
  joins,
  line,
  manaCost,
  many,
  objects,
  phrase,
  powerToughness,
  rule,
  said,
  type Text,
  t,
  worded,
} from "../../../oracle/index.ts";
import { predicates } from "../../flow/text/continuous.ts";
import { label } from "../../flow/text/labels.ts";
import { modal, priced } from "../shared/priced-modes-text.ts";

const named = phrase(t`${label} ${priced}`, (labelled, mode) => labelled && mode);

const sized = phrase(
  t`¶ • ${label} ${manaCost} — ${worded(powerToughness)}`,
  (labelled, mana, { value: size, text }) => labelled && { mana, size, text },
);

export const tiered: Text = [
  declareKeyword("tiered", "702.183a"),
  rule(line, t`tiered ${many(t`¶ • ${named}`, 1)}`, (modes) => modal("tiered", "702.183a", modes, 1)),
  joins((_next, paragraph) => paragraph === "Tiered"),
  // With exactly one mode, what is said before the modes can be a part of each.
  rule(
    line,
    t`tiered ¶ ${duration}, ${objects} ${predicates} and has the chosen base power and toughness ${many(sized, 1)}`,
    (lasts, affected, says, sizes) => {
      const modes = sizes.map(({ mana, size, text }, at): Mode | undefined => {
        // Each mode has a use of the word "target" of its own, which the binder tells apart by its place.
        const own = said(affected, { end: (factsOf(affected).end ?? 0) + at });
        const anyway = says(own);
        const effect = anyway && continuous([...anyway, ...modify(own, { kind: "setPowerToughness", ...size })], lasts);
        return effect && { text, cost: paying(mana), targets: [], effect };
      });
      return modes.every((mode) => mode !== undefined) ? modal("tiered", "702.183a", modes, 1) : undefined;
    },
  ),
];
