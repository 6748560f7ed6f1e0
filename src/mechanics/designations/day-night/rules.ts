import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { keywordTrait, permanentsWith } from "../../../engine/characteristics/by-trait.ts";
import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { type Because, becauseText, type GameEvent } from "../../../engine/events/event.ts";
import { perform } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { PlayerId } from "../../../engine/state/ids.ts";
import { BOARD, MARKS } from "../../../engine/state/parts.ts";
import { teamOf } from "../../../engine/state/players.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markGame, updateObject } from "../../../engine/state/write.ts";
import { otherFace } from "../../layouts/transform/rules.ts";
import type { TimeOfDay } from "./ir.ts";

const BOUND = keywordTrait("daybound", "nightbound");

declare module "../../../engine/state/state.ts" {
  interface GameMarks {
    timeOfDay: TimeOfDay;
    /** Whose turn the last one was, noted only while it is day or night. */
    lastActive: PlayerId;
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    timeOfDay: { player: PlayerId; from: TimeOfDay | undefined; to: TimeOfDay; because?: Because };
  }
}

function change(game: Game, to: TimeOfDay, because?: Because): GameEvent {
  return { kind: "timeOfDay", player: game.state.turn.active, from: game.state.marks.timeOfDay, to, because };
}

/** 731.2 */
function checkLastTurn(game: Game): void {
  const { timeOfDay, lastActive } = game.state.marks;
  if (!timeOfDay || lastActive === undefined) return;
  const casts = eventsThisTurn(game.state.lastTurnHistory, "move").filter((move) => move.verb === "cast");
  const most = Math.max(
    ...teamOf(game, lastActive).map((player) => casts.filter((move) => move.player === player).length),
  );
  const name = nameOf(game, lastActive);
  if (timeOfDay === "day" && most === 0)
    perform(game, [change(game, "night", { reason: `${name} cast no spell in their turn`, rule: "731.2a" })]);
  if (timeOfDay === "night" && most >= 2)
    perform(game, [change(game, "day", { reason: `${name} cast ${most} spells in their turn`, rule: "731.2b" })]);
}

/** 702.145c, 702.145f */
function transformations(game: Game): GameEvent[] {
  const night = game.state.marks.timeOfDay === "night";
  const because = night
    ? ({ reason: "it is night", rule: "702.145c" } as const)
    : ({ reason: "it is day", rule: "702.145f" } as const);
  return permanentsWith(game, BOUND)
    .filter(
      (id) => hasKeyword(game, id, night ? "daybound" : "nightbound") && objectOf(game, id).face === (night ? 0 : 1),
    )
    .map((object) => ({ kind: "transform", object, because }));
}

/** 702.145d, 702.145g */
function firstTimeOfDay(game: Game): GameEvent[] {
  const all = permanentsWith(game, BOUND);
  if (all.some((id) => hasKeyword(game, id, "daybound")))
    return [change(game, "day", { reason: "a permanent has daybound", rule: "702.145d" })];
  if (all.some((id) => hasKeyword(game, id, "nightbound")))
    return [change(game, "night", { reason: "a permanent has nightbound", rule: "702.145g" })];
  return [];
}

export const dayAndNight = {
  effects: { becomeTimeOfDay: { run: (ctx, node) => ({ events: [change(ctx.game, node.time)] }), phrase: null } },
  conditions: {
    timeOfDay: {
      reads: ["marks"],
      holds: (ctx, node) => (ctx.game.state.marks.timeOfDay ?? "neither") === node.time,
      words: ({ game }) => fact(`it is ${game.state.marks.timeOfDay ?? "neither day nor night"}`, "731.1"),
    },
  },
  events: {
    timeOfDay: {
      subject: (event) => event.player,
      occurs: (game, event) => game.state.marks.timeOfDay !== event.to,
      commit: (game, events) => {
        for (const { to, because } of events) {
          game.log?.say(`It becomes ${to}${becauseText(because)}.`, because?.rule, "731.1");
          markGame(game, { timeOfDay: to });
        }
        perform(game, transformations(game));
      },
      would: null,
    },
  },
  patterns: {
    timeOfDayChanges: {
      reads: [],
      on: () => ["timeOfDay"],
      fit: (_ctx, node, event) =>
        event.kind === "timeOfDay" && event.from !== undefined && event.to === node.to ? {} : undefined,
      words: (_ctx, { to }) => [to === "day" ? "night" : "day", `become ${to}`, `became ${to}`],
    },
  },
  replacements: {
    entersTransformed: {
      // 616.1d
      precedence: 4,
      applies: (ctx) => objectOf(ctx.game, ctx.source).face === 0 && otherFace(ctx.game, ctx.source) !== undefined,
      apply: (ctx, _node, event) => {
        const base = otherFace(ctx.game, ctx.source);
        if (base) updateObject(ctx.game, ctx.source, { base, face: 1 });
        return [event];
      },
    },
  },
  hooks: {
    stepOpens: onlyWhen({ steps: ["untap"], marks: ["timeOfDay"] }, checkLastTurn),
    stepEnds: onlyWhen({ steps: ["cleanup"], marks: ["timeOfDay"] }, (game) => {
      if (game.state.marks.timeOfDay) markGame(game, { lastActive: game.state.turn.active });
    }),
    afterChanges: onlyWhen({ changed: BOARD | MARKS, permanents: BOUND }, (game) => {
      const events = game.state.marks.timeOfDay ? transformations(game) : firstTimeOfDay(game);
      if (events.length > 0) perform(game, events);
    }),
  },
} satisfies Mechanic;
