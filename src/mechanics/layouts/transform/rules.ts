import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { fits, fitsIfGiven } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import type { Context } from "../../../engine/context.ts";
import { becauseText } from "../../../engine/events/event.ts";
import { asIfEntering } from "../../../engine/events/lookalikes.ts";
import type { Game } from "../../../engine/game.ts";
import { firstResult, flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { type Id, isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { isIn, objectOf } from "../../../engine/state/read.ts";
import { markObject, nextTimestamp, updateObject } from "../../../engine/state/write.ts";
import type { Characteristics } from "../../../ir/card.ts";
import { hasPermanentType, isDoubleFaced } from "../../../ir/card.ts";
import { type Component, componentsOf, setComponents } from "../mutate/components.ts";
import "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    transform: { object: ObjectId; because?: Because };
  }
}

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** The timestamp of its last transformation. */
    transformedAt: number;
  }
}

const hasDoubleFacedComponent = (game: Game, id: ObjectId): boolean =>
  componentsOf(objectOf(game, id)).some(({ card }) => isDoubleFaced(card));

/** 730.2i: a merged permanent is not double-faced, whatever its components are. */
const hasTwoFaces = (game: Game, id: Id): boolean =>
  isObject(id) && isDoubleFaced(objectOf(game, id).card) && !objectOf(game, id).marks.mergedIn;

/** 701.27c, 701.27d, 712.15a: the face that it would turn up, if it can. */
function otherFaceOf({ card, face, faceDown }: Component): Characteristics | undefined {
  const other = isDoubleFaced(card) && !faceDown ? card?.faces[1 - face] : undefined;
  return other && hasPermanentType(other) ? other : undefined;
}

export function otherFace(game: Game, id: ObjectId): Characteristics | undefined {
  return firstResult(componentsOf(objectOf(game, id)), otherFaceOf);
}

function turned(component: Component): Component {
  const base = otherFaceOf(component);
  return base ? { ...component, base, face: 1 - component.face } : component;
}

function mayTransform(ctx: Context, id: ObjectId): boolean {
  const { game } = ctx;
  const since = ctx.stackObject === null ? Infinity : objectOf(game, ctx.stackObject).timestamp;
  if (!hasDoubleFacedComponent(game, id))
    game.log?.didNot(`${nameOf(game, id)} can't transform, because it is not double-faced.`, "701.27c", "712.9");
  else if (objectOf(game, id).faceDown)
    game.log?.didNot(`${nameOf(game, id)} can't transform, because it is face down.`, "712.15a");
  else if (!otherFace(game, id))
    game.log?.didNot(`${nameOf(game, id)} can't transform, because its other face is not a permanent.`, "701.27d");
  else if (hasKeyword(game, id, "daybound") || hasKeyword(game, id, "nightbound")) {
    game.log?.didNot(`${nameOf(game, id)} transforms only with day and night.`, "702.145b");
  } else if (id === ctx.source && (objectOf(game, id).marks.transformedAt ?? 0) > since) {
    game.log?.didNot(
      `${nameOf(game, id)} has transformed since this ability was put on the stack, so it does not again.`,
      "701.27f",
    );
  } else return true;
  return false;
}

export const transform = {
  effects: {
    transform: {
      causes: "transform",
      run: (ctx, node) => ({
        events: flatMap(selectPermanents(ctx, node.objects), (object) =>
          mayTransform(ctx, object) ? [{ kind: "transform", object } as const] : [],
        ),
      }),
      phrase: () => "transform it",
    },
  },
  events: {
    transform: {
      subject: (event) => event.object,
      occurs: (game, event) => isIn(game, event.object, "battlefield") && otherFace(game, event.object) !== undefined,
      would: () => "transform",
      commit: (game, events) => {
        for (const { object, because } of events) {
          const base = otherFace(game, object);
          if (!base) continue;
          game.log?.say(
            `${nameOf(game, object)} transforms into ${base.name}${becauseText(because)}.`,
            because?.rule,
            "701.27a",
          );
          // 613.7g
          const timestamp = nextTimestamp(game);
          const record = objectOf(game, object);
          updateObject(game, object, { base, face: 1 - record.face, timestamp });
          // 730.2i
          if (record.marks.components) setComponents(game, object, componentsOf(record).map(turned));
          markObject(game, object, { transformedAt: timestamp });
        }
      },
      lookalikes: (game, { object }) => [
        {
          event: asIfEntering(game, object),
          fact: fact(`${nameOf(game, object)} transformed, and is still the same permanent`, "712.18"),
        },
      ],
    },
  },
  patterns: {
    transforms: {
      reads: [],
      on: () => ["transform"],
      fit: (ctx, node, event) =>
        event.kind === "transform" && fits(ctx, node.object, event.object) && fitsIfGiven(ctx, node.into, event.object)
          ? { object: event.object }
          : undefined,
      words: (ctx, { object, into }) =>
        into
          ? doing(ctx, object, "transform into", "transformed into", into)
          : doing(ctx, object, "transform", "transformed"),
    },
  },
  filters: {
    transformed: {
      reads: ["board"],
      test: (ctx, _node, id) => hasTwoFaces(ctx.game, id) && objectOf(ctx.game, id).face === 1,
      words: () => ["adjective", "transformed"],
    },
    doubleFaced: {
      reads: ["board"],
      test: (ctx, _node, id) => hasTwoFaces(ctx.game, id),
      words: () => ["adjective", "double-faced"],
    },
  },
} satisfies Mechanic;
