import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Static } from "../../../ir/static.ts";
import { restraining, THOSE } from "../keyword-action/restraining.ts";
import "./ir.ts";

const DETAINED: readonly Static[] = [
  { kind: "cantAttack", affected: THOSE },
  { kind: "cantBlock", affected: THOSE },
  {
    kind: "cant",
    event: { kind: "activates", player: { kind: "player" }, ability: { source: { kind: "is", of: THOSE } } },
  },
];

export const detain = { effects: { detain: restraining("detain", "701.35a", DETAINED) } } satisfies Mechanic;
