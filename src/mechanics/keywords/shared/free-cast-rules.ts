import type { Effect } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import { FREE } from "../../casting/play/ir.ts";

export const castForFree = (cards: Selector): Effect => ({
  kind: "may",
  effect: { kind: "play", cards, what: "spells", manner: FREE },
});
