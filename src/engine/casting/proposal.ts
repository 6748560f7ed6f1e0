import type { Characteristics } from "../../ir/card.ts";
import type { Manner } from "../../ir/casting.ts";
import { INDEFINITELY } from "../../ir/duration.ts";
import { kindsIn } from "../../ir/node.ts";
import { SELF } from "../../ir/selector.ts";
import type { Modification, Static } from "../../ir/static.ts";
import { anyPermanentWith, hasTrait } from "../characteristics/by-trait.ts";
import { foresee } from "../characteristics/layers/foresee.ts";
import { isSorceryTime } from "../characteristics/sorcery-timing.ts";
import { viewOf } from "../characteristics/view.ts";
import { contextFor } from "../context.ts";
import { lasting } from "../events/durations.ts";
import { type Move, moveEvent } from "../events/move.ts";
import type { Game } from "../game.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { functions, sortAbilities } from "../state/sorted-abilities.ts";
import type { Trait } from "../state/traits.ts";
import { trait } from "../state/traits.ts";
import { updateObject } from "../state/write.ts";
import type { Offer } from "./permissions.ts";

/** A card, who would cast it, and as what. */
export interface Proposed {
  readonly card: ObjectId;
  readonly player: PlayerId;
  readonly face: number | "whole";
  readonly manner: Manner;
  readonly permission?: Offer;
}

export function faceOf(game: Game, id: ObjectId, face: number | "whole"): Characteristics {
  const { card, base } = objectOf(game, id);
  if (!card) return base;
  return face === "whole" ? card.whole : (card.faces[face] ?? card.whole);
}

/** 611.2f. The spell is still arriving, so nothing that is present changes and the view stays good. */
export function beginChanges(game: Game, spell: ObjectId, player: PlayerId, changes: readonly Modification[]): void {
  const node: Static = { kind: "modify", affected: SELF, changes };
  const effect = { ...lasting(contextFor(game, spell, player, null), INDEFINITELY), node, affected: [spell] };
  game.state.effects = [...game.state.effects, effect];
}

declare module "../state/object.ts" {
  interface ObjectMarks {
    /** The object whose effect let it be played, and the spell or ability that made that effect, if one did. */
    permittedBy: { readonly source: ObjectId; readonly maker: ObjectId | null };
  }
}

/** Records on an arriving spell or land by whose permission it is played. */
export function notePermission(game: Game, id: ObjectId, permission: Offer | undefined): void {
  if (!permission?.ctx || permission.printedOn !== undefined) return;
  const { source, stackObject: maker } = permission.ctx;
  updateObject(game, id, { marks: { ...objectOf(game, id).marks, permittedBy: { source, maker } } });
}

/** 601.2a: the move to the stack, whose arriving record is the spell. */
export function proposalMove(game: Game, { card, player, face, manner, permission }: Proposed): Move {
  const move = moveEvent(game, card, "stack", { verb: "cast", player });
  const printed = faceOf(game, card, face);
  const spell = move.arriving;
  updateObject(game, spell, {
    face: face === "whole" ? 0 : face,
    base: manner.as ? { ...printed, ...manner.as } : printed,
    faceDown: manner.faceDown ?? null,
    cast: {
      by: player,
      from: objectOf(game, card).zone,
      x: 0,
      atSorcerySpeed: isSorceryTime(game, player),
      card,
      spell,
      paid: manner.word ? { [manner.word]: 1 } : {},
    },
  });
  notePermission(game, spell, permission);
  if (manner.changes) beginChanges(game, spell, player, manner.changes);
  return move;
}

const reachesSpells = (node: Static): boolean => node.kind === "modify" && kindsIn(node.affected).has("spell");
const CHANGES_SPELLS = trait((_characteristics, abilities) =>
  abilities.static.some(({ effects }) => effects.some(reachesSpells)),
);

/** Whether it could give a spell another type, flash, or anything else that bears on when or for what it is cast. */
function bearsOnCasting(node: Static): boolean {
  if (node.kind !== "modify" || !reachesSpells(node)) return false;
  return node.changes.some((change) => {
    if (change.kind !== "gainAbilities")
      return (
        !["addColors", "setColors", "boost", "setSubtypes", "everySubtype"].includes(change.kind) &&
        !(change.kind === "addTypes" && !change.types?.length)
      );
    const { keywords, static: statics } = sortAbilities(change.abilities);
    return keywords.includes("flash") || statics.some((each) => functions(each, "stack"));
  });
}

const CHANGES_TIMING_OR_COST = trait((_characteristics, abilities) =>
  abilities.static.some(({ effects }) => effects.some(bearsOnCasting)),
);

function anyAbilitySourceWith(game: Game, wanted: Trait): boolean {
  for (const id of game.state.watched) if (hasTrait(game, id, wanted)) return true;
  return anyPermanentWith(game, wanted);
}

/** Whether a static ability could change when, or for what, a spell can be cast. */
export function spellTimingOrCostMayChange(game: Game): boolean {
  return anyAbilitySourceWith(game, CHANGES_TIMING_OR_COST);
}

/** Whether another object's static ability could make a spell differ from its face. Most often none can. */
function spellsMayBeChanged(game: Game): boolean {
  return anyAbilitySourceWith(game, CHANGES_SPELLS);
}

/** Whether a spell may differ from this face of its card, so that the layers must be applied to it. */
export function mayBeChanged(game: Game, face: Characteristics): boolean {
  const own = sortAbilities(face.abilities).static;
  return (
    !game.usesCaches ||
    own.some((each) => functions(each, "stack") && each.effects.some((node) => node.kind === "modify")) ||
    spellsMayBeChanged(game)
  );
}

/** Does work that reserves records, and takes them back. The work must change nothing that is present. */
export function withScratchRecords<T>(game: Game, work: () => T): T {
  const { objects, effects, clock } = game.state;
  const { length } = objects;
  try {
    return work();
  } finally {
    game.state.objects.length = length;
    game.state.effects = effects;
    game.state.clock = clock;
  }
}

/** 601.3e: runs `work` on the spell that a card would be, and leaves the game as it was. */
export function withTemporarySpell<T>(game: Game, proposed: Proposed, work: (spell: ObjectId) => T): T {
  return withScratchRecords(game, () => {
    viewOf(game);
    const spell = proposalMove(game, proposed).arriving;
    if (proposed.manner.changes || mayBeChanged(game, objectOf(game, spell).base)) foresee(game, spell);
    return work(spell);
  });
}
