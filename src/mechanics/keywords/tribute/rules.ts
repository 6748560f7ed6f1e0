import { holds } from "../../../engine/characteristics/evaluate/amount.ts";
import { counted, nameOf } from "../../../engine/characteristics/words/names.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { type Context, copyContext } from "../../../engine/context.ts";
import { askOne, askYesNo } from "../../../engine/decisions/ask.ts";
import { type Move, withCounters } from "../../../engine/events/move.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { opponentsOf } from "../../../engine/state/players.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { Replacement } from "../../../ir/static.ts";
import { canGetCounters } from "../shared/entering-rules.ts";
import "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** 702.104b */
    tributePaid: boolean;
  }
}

function tribute(ctx: Context, { amount }: Replacement<"tribute">, move: Move): Move {
  const { game, source, controller } = ctx;
  const player = askOne(
    game,
    controller,
    () => `an opponent for the tribute of ${nameOf(game, source)}`,
    opponentsOf(game, controller),
  );
  const about = (): string => `whether to pay tribute to ${nameOf(game, source)}`;
  if (player === undefined) return move;
  if (!canGetCounters(copyContext(ctx, { actor: player })) || !askYesNo(game, { purpose: "may", player, about })) {
    game.log?.didNot(`${nameOf(game, player)} pays no tribute to ${nameOf(game, source)}.`, "702.104a");
    return move;
  }
  markObject(game, source, { tributePaid: true });
  game.log?.say(
    `As tribute, ${nameOf(game, player)} has ${nameOf(game, source)} enter with ${counted(amount, "+1/+1 counter")}.`,
    "702.104a",
    "614.1c",
    "122.6a",
  );
  return {
    ...withCounters(move, "+1/+1", amount),
    putByOthers: [...(move.putByOthers ?? []), { player, counter: "+1/+1", amount }],
  };
}

export const tributeRules = {
  replacements: {
    tribute: {
      changesCounters: true,
      explainsItself: true,
      apply: (ctx, node, event) => [event.kind === "move" ? tribute(ctx, node, event) : event],
    },
  },
  conditions: {
    tributePaid: {
      reads: ["source", "marks"],
      holds: ({ game, source }) => objectOf(game, source).marks.tributePaid ?? false,
      words: (ctx, node) => fact(`tribute was ${holds(ctx, node) ? "" : "not "}paid`, "702.104b"),
    },
  },
} satisfies Mechanic;
