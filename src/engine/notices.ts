import type { Ability } from "../ir/ability.ts";
import type { Total } from "./costs/total.ts";
import type { GameEvent } from "./events/event.ts";
import type { Purpose } from "./mana/owed.ts";
import type { ObjectId, PlayerId } from "./state/ids.ts";
import type { History, Triggered } from "./state/state.ts";

/** Something that has just happened, as data, for whoever listens to a game that is being explained. */
export type Notice =
  | { readonly kind: "events"; readonly moment: History }
  /** The event was proposed, and a replacement effect of that source has changed it. */
  | { readonly kind: "replaced"; readonly event: GameEvent; readonly by: ObjectId; readonly ability: Ability | null }
  | { readonly kind: "triggered"; readonly triggered: Triggered }
  | { readonly kind: "resolving"; readonly object: ObjectId }

  /** A player begins to pay a total cost of `source`, or of an ability of it. */
  | {
      readonly kind: "paying";
      readonly player: PlayerId;
      readonly source: ObjectId;
      readonly total: Total;
      readonly purpose: Purpose;
    }
  /** A spell or ability begins another round of its process. */
  | { readonly kind: "repeating"; readonly player: PlayerId }
  | { readonly kind: "passes"; readonly player: PlayerId };
