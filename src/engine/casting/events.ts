import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Zone } from "../../ir/terms.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";

declare module "../events/event.ts" {
  /** These change nothing. They are there for triggers, prohibitions and the turn's history to see. */
  interface EventKinds {
    /** 601.2i */
    cast: { spell: ObjectId; player: PlayerId; from: Zone };
    /** 602.2. `object` is the ability on the stack, which a mana ability never is. */
    activate: { source: ObjectId; object: ObjectId | null; ability: ActivatedAbility; player: PlayerId };
    /** 305.1 */
    playLand: { card: ObjectId; land: ObjectId; player: PlayerId; from: Zone };
  }
}
