import type { Frame } from "../../context.ts";
import type { Game } from "../../game.ts";
import type { ObjectId } from "../../state/ids.ts";
import { objectOf } from "../../state/read.ts";
import { markObject } from "../../state/write.ts";

declare module "../../../ir/ability.ts" {
  interface ActivatedAbility {
    /** For a limited ability that one object has from another: that object, and the spell or ability that lent it. */
    readonly loan?: { readonly lender: ObjectId; readonly by: ObjectId | null };
  }
}

type User = Pick<Frame, "source" | "ability" | "grantor">;

/** 602.5c: an ability that was granted or borrowed is counted apart from any other with the same words. */
function keyOf({ grantor, ability }: User, use: string): string {
  const loan = ability?.kind === "activated" ? ability.loan : undefined;
  return `${use}.${grantor}.${loan?.lender}.${loan?.by}.${ability?.text}`;
}

/** How often an object's ability has been used in some way ("triggered", "activated", "mode 2"). */
export function timesUsed(game: Game, user: User, use: string, per: "turn" | "object"): number {
  const uses = objectOf(game, user.source).marks.uses?.[keyOf(user, use)];
  if (!uses) return 0;
  if (per === "object") return uses.ever;
  return uses.turn === game.state.turn.number ? uses.thisTurn : 0;
}

export function countUse(game: Game, user: User, use: string): void {
  const thisTurn = timesUsed(game, user, use, "turn") + 1;
  const ever = timesUsed(game, user, use, "object") + 1;
  const { uses } = objectOf(game, user.source).marks;
  markObject(game, user.source, {
    uses: { ...uses, [keyOf(user, use)]: { turn: game.state.turn.number, thisTurn, ever } },
  });
}
