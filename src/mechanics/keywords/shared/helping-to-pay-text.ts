import type { Ability } from "../../../ir/ability.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import type { CardType } from "../../../ir/terms.ts";
import { inZone, not } from "../../../oracle/index.ts";

export const onStack = (node: Static): Ability[] => [{ kind: "static", text: "", zones: ["stack"], effects: [node] }];

export const untapped = (type: CardType): Filter =>
  allOf(inZone("battlefield"), { kind: "type", type }, { kind: "controlledBy", player: YOU }, not({ kind: "tapped" }));
