import type { KeywordAbility } from "../../ir/ability.ts";
import type { Manner } from "../../ir/casting.ts";
import type { Zone } from "../../ir/terms.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import type { ObjectId, PlayerId } from "./ids.ts";

/** How a spell was cast. A copy keeps its choices (707.10), and so does the permanent that it becomes (400.7d). */
export interface CastFacts {
  /** Null for a copy, which was not cast. */
  readonly by: PlayerId | null;
  readonly from: Zone;
  readonly x: number;
  /** The card as it was before it moved to the stack. */
  readonly card?: ObjectId;
  /** The spell, whose record has what its costs moved and chose. */
  readonly spell?: ObjectId;
  /** How often each alternative or additional cost was chosen, by its word: "flashback", "kicker". */
  readonly paid?: Readonly<Record<string, number>>;
  /** The instance of a keyword whose additional cost was chosen, once for each time. */
  readonly paidFor?: readonly KeywordAbility[];
  /** The parts of its way of casting that matter afterwards, such as flashback's exile. */
  readonly manner?: Pick<Manner, "exile" | "onResolution" | "word" | "changes"> & { readonly rule?: RuleNumber };
  /** It was cast when a sorcery could have been (307.5). */
  readonly atSorcerySpeed?: boolean;
}
