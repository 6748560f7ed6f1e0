import { IS_SELF } from "../../ir/filter.ts";
import type { Static } from "../../ir/static.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import type { InForce } from "../characteristics/view.ts";
import { contextFor } from "../context.ts";
import type { Game } from "../game.ts";
import type { PlayerId } from "../state/ids.ts";
import type { Move } from "./move.ts";

/** A replacement effect that a rule applies to this move. It applies again if the move is changed, so its key is the move's own. */
export function replacementByRule(
  game: Game,
  { object, from, arriving }: Move,
  owner: PlayerId,
  change: Static<"replace">["with"],
  rule: RuleNumber,
): InForce<"replace"> {
  return {
    node: { kind: "replace", event: { kind: "moves", object: IS_SELF, from: from ? [from] : [] }, with: change },
    ctx: contextFor(game, object, owner, null),
    condition: undefined,
    timestamp: 0,
    key: `${rule} ${arriving}`,
  };
}
