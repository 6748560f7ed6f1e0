import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { keywordTrait, permanentsWith } from "../../../engine/characteristics/by-trait.ts";
import { everythingThatFits } from "../../../engine/characteristics/evaluate/fits.ts";
import { controllerOf, hasType } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { askWord } from "../../../engine/decisions/ask.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id, ObjectId } from "../../../engine/state/ids.ts";
import { NO_MARKS } from "../../../engine/state/object.ts";
import { apnapOrder } from "../../../engine/state/players.ts";
import { marksOf, objectOf, objectsIn, permanents } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import { SECTORS, type Sector } from "./ir.ts";

const SCULPTOR = keywordTrait("space sculptor");

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    sector: Sector | undefined;
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    assignSector: { object: ObjectId; sector: Sector };
  }
}

const sectorOf = (game: Game, id: Id): Sector | undefined => marksOf(game, id).sector;

/** 702.158b */
function forgetSectors(game: Game, all: readonly ObjectId[]): void {
  const assigned = all.filter((id) => objectOf(game, id).marks !== NO_MARKS && sectorOf(game, id));
  if (assigned.length === 0) return;
  const sources = flatMap(objectsIn(game, "stack"), (id) => objectOf(game, id).stack?.frame.source ?? []);
  if (sources.some((id) => hasKeyword(game, id, "space sculptor"))) return;
  for (const id of assigned) markObject(game, id, { sector: undefined });
}

/** 702.158c: those without a space sculptor choose first. */
function assignSectors(game: Game): GameEvent[] {
  const all = permanents(game);
  const sculptors = permanentsWith(game, SCULPTOR).map((id) => controllerOf(game, id));
  if (sculptors.length === 0) {
    forgetSectors(game, all);
    return [];
  }
  const order = apnapOrder(game).sort((a, b) => Number(sculptors.includes(a)) - Number(sculptors.includes(b)));
  return flatMap(order, (player) =>
    all
      .filter((id) => controllerOf(game, id) === player && hasType(game, id, "Creature") && !sectorOf(game, id))
      .map(
        (object): GameEvent => ({
          kind: "assignSector",
          object,
          sector: askWord(game, player, () => `the sector of ${nameOf(game, object)}`, SECTORS),
        }),
      ),
  );
}

export const spaceSculptor = {
  filters: {
    inSector: {
      reads: ["marks"],
      test: (ctx, node, id) => sectorOf(ctx.game, id) === node.sector,
      words: (_ctx, { sector }) => ["is", `in the ${sector} sector`, "702.158b"],
    },
  },
  selectors: {
    chosenSector: {
      reads: ["anything"],
      select: (ctx, node) => {
        const sector = askWord(ctx.game, ctx.actor, () => "a sector", SECTORS);
        return everythingThatFits(ctx, node.all).filter((id) => sectorOf(ctx.game, id) === sector);
      },
    },
  },
  events: {
    assignSector: {
      subject: (event) => event.object,
      commit: (game, events) => {
        for (const { object, sector } of events) {
          markObject(game, object, { sector });
          game.log?.say(`${nameOf(game, object)} is in the ${sector} sector.`, "702.158c", "704.5u");
        }
      },
      would: null,
    },
  },
  hooks: { stateBasedActions: onlyWhen({ marks: ["sector"], permanents: SCULPTOR }, assignSectors) },
} satisfies Mechanic;
