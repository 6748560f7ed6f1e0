import type { Characteristics } from "../../ir/card.ts";
import type { Zone } from "../../ir/terms.ts";
import { beginChanges } from "../casting/proposal.ts";
import { copiableValuesOf } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { contextOf } from "../context.ts";
import { askYesNo } from "../decisions/ask.ts";
import { watchDurations } from "../effects/lapsed.ts";
import { commit } from "../events/perform.ts";
import type { Game } from "../game.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { placeObject, reserveObject, updateObject } from "../state/write.ts";
import { becomeTargets, targetsOf } from "./announce.ts";
import { chooseNewTargets, otherTargets, partsOf, setChosenTargets } from "./retarget.ts";

declare module "../events/event.ts" {
  interface EventKinds {
    /** One copy has been put on the stack. It changes nothing. */
    copied: { copy: ObjectId; original: ObjectId; player: PlayerId };
  }
}

/** 707.10: a copy with all the original's choices, on top of the stack. The original may be gone. */
export function putCopyOnStack(game: Game, original: ObjectId, player: PlayerId, base?: Characteristics): ObjectId {
  const { nature, card, face, faceDown } = objectOf(game, original);
  const isAbility = nature === "ability";
  const id = reserveObject(game, {
    zone: "stack",
    nature: isAbility ? "ability" : "copy",
    owner: player,
    card,
    base: base ?? copiableValuesOf(game, original),
  });
  updateObject(game, id, { face, faceDown });
  copyChoices(game, original, id, player);
  placeObject(game, id);
  return id;
}

/** 707.10: gives an object that is about to be on the stack all that was decided for the original. */
export function copyChoices(game: Game, original: ObjectId, id: ObjectId, player: PlayerId): void {
  const { nature, stack, cast } = objectOf(game, original);
  if (!stack) throw new Error("Only a spell or an ability can be copied onto the stack.");
  const frame = {
    ...stack.frame,
    source: nature === "ability" ? stack.frame.source : id,
    controller: player,
    stackObject: id,
  };
  const paid = Object.fromEntries(
    Object.entries(cast?.paid ?? {}).filter(([word]) => !cast?.circumstances?.includes(word)),
  );
  const manner = { onResolution: cast?.manner?.onResolution, changes: cast?.manner?.changes };
  updateObject(game, id, {
    stack: {
      ...stack,
      frame,
      parts: stack.parts.map((part) => (part.printed ? { ...part, instructions: part.printed } : part)),
    },
    cast: cast && { by: null, from: "stack", x: cast.x, spell: id, paid, paidFor: cast.paidFor, manner },
  });
  if (manner.changes) beginChanges(game, id, player, manner.changes);
}

/** 707.10c */
export function offerNewTargets(game: Game, copy: ObjectId, player: PlayerId): void {
  if (targetsOf(partsOf(game, copy)).length === 0) return;
  const wants = askYesNo(game, {
    purpose: "may",
    player,
    about: () => `whether to choose new targets for the copy of ${nameOf(game, copy)}`,
    leadsTo: () => otherTargets(game, copy),
    rule: "707.10c",
  });
  if (wants) setChosenTargets(game, copy, chooseNewTargets(game, copy, player), false);
}

/** The copy's targets become its targets, and it triggers what watches for copies. */
export function announceCopy(game: Game, copy: ObjectId, original: ObjectId, player: PlayerId): void {
  const { stack } = objectOf(game, copy);
  if (stack) becomeTargets(contextOf(game, stack.frame), stack.parts, false);
  if (stack) watchDurations(game, copy, stack.parts);
  commit(game, [{ kind: "copied", copy, original, player }]);
}

/** 707.12: a copy of a card, in the zone where the card is or in another. */
export function copyCard(game: Game, original: ObjectId, player: PlayerId, zone?: Zone): ObjectId {
  const { card, base, zone: own } = objectOf(game, original);
  const id = reserveObject(game, { zone: zone ?? own, nature: "copy", owner: player, card, base: card?.whole ?? base });
  placeObject(game, id, "bottom");
  game.log?.say(`${nameOf(game, player)} makes a copy of the card ${nameOf(game, id)}.`, "707.12");
  return id;
}
