import type { Effect } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { IN_OWN_HAND } from "../../actions/discard/text.ts";

export const DISCARD: Effect = {
  kind: "discard",
  objects: { kind: "choose", filter: allOf(CARD, IN_OWN_HAND), min: 1, max: 1 },
};
