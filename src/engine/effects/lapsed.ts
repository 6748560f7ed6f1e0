/** 611.2b: a "for as long as" that ended while its spell or ability was on the stack is over, even if it holds again. */

import type { Condition } from "../../ir/condition.ts";
import type { Duration } from "../../ir/duration.ts";
import type { Instructions } from "../../ir/instructions.ts";
import { walk } from "../../ir/node.ts";
import { memoized } from "../../text/memoized.ts";
import { holds } from "../characteristics/evaluate/amount.ts";
import { type Context, contextOf } from "../context.ts";
import type { Game } from "../game.ts";
import { onlyWhen } from "../hook-conditions.ts";
import type { Mechanic } from "../rulebook.ts";
import type { ObjectId } from "../state/ids.ts";
import type { Part } from "../state/object.ts";
import { objectOf, objectsIn } from "../state/read.ts";
import { markObject } from "../state/write.ts";

interface Watched {
  readonly condition: Condition;
  /** Which of the spell's or ability's parts it is in. */
  readonly part: number;
  readonly isTrue: boolean;
  readonly hasEnded: boolean;
}

declare module "../state/object.ts" {
  interface ObjectMarks {
    /** The durations of the effects that it will begin as it resolves. */
    durations: readonly Watched[];
  }
}

const isWhile = (node: object): node is Extract<Duration, { lasts: "while" }> =>
  "lasts" in node && node.lasts === "while";

const conditionsIn = memoized((instructions: Instructions): readonly Condition[] => {
  const found: Condition[] = [];
  walk(instructions.effect, (node) => {
    if (isWhile(node)) found.push(node.condition);
  });
  return found;
});

function lookAgain(game: Game, id: ObjectId, watched: readonly Watched[]): readonly Watched[] {
  const { stack } = objectOf(game, id);
  if (!stack) return watched;
  const isResolving = game.state.priority === null && game.causer?.stackObject === id;
  return watched.map((each) => {
    const frame = { ...stack.frame, targets: stack.parts[each.part]?.targets ?? [] };
    const isTrue = holds(contextOf(game, frame, true), each.condition);
    return isTrue === each.isTrue
      ? each
      : { ...each, isTrue, hasEnded: !(isTrue && isResolving) && (each.hasEnded || !isTrue) };
  });
}

/** Call once a spell or ability has its instructions and targets. */
export function watchDurations(game: Game, id: ObjectId, parts: readonly Part[]): void {
  if (!parts.some(({ instructions }) => conditionsIn(instructions).length > 0)) return;
  const watched = parts.flatMap(({ instructions }, part) =>
    conditionsIn(instructions).map((condition) => ({ condition, part, isTrue: false, hasEnded: false })),
  );
  markObject(game, id, { durations: lookAgain(game, id, watched) });
}

export function hasLapsed({ game, stackObject }: Context, condition: Condition): boolean {
  const watched = stackObject === null ? undefined : objectOf(game, stackObject).marks.durations;
  return watched?.some((each) => each.condition === condition && each.hasEnded) ?? false;
}

export const lapsing = {
  hooks: {
    afterChanges: onlyWhen({ marks: ["durations"] }, (game) => {
      for (const id of objectsIn(game, "stack")) {
        const old = objectOf(game, id).marks.durations;
        const durations = old && lookAgain(game, id, old);
        if (durations?.some((each, at) => each !== old?.[at])) markObject(game, id, { durations });
      }
    }),
  },
} satisfies Mechanic;
