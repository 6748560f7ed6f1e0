import { holds } from "../../../engine/characteristics/evaluate/amount.ts";
import { selectPlayers } from "../../../engine/characteristics/evaluate/select.ts";
import { characteristicsOf, inForce, permanentsOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { namesFor } from "../../../engine/characteristics/words/nouns.ts";
import { factIfWorded, whole } from "../../../engine/characteristics/words/wording.ts";
import { DONE } from "../../../engine/context.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { BOARD } from "../../../engine/state/parts.ts";
import { playerOf } from "../../../engine/state/read.ts";
import { markPlayer } from "../../../engine/state/write.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import type { Standing } from "./ir.ts";

declare module "../../../engine/state/state.ts" {
  interface PlayerMarks {
    standings: readonly Standing[];
  }
}

const standingsOf = (game: Game, player: PlayerId): readonly Standing[] => playerOf(game, player).marks.standings ?? [];

function isHistoric(game: Game, id: ObjectId): boolean {
  const { types, subtypes, supertypes } = characteristicsOf(game, id);
  return types.includes("Artifact") || subtypes.includes("Saga") || supertypes.includes("Legendary");
}

function deserves(game: Game, player: PlayerId, standing: Standing): boolean {
  const own = permanentsOf(game, player);
  return standing === "the city's blessing" ? own.length >= 10 : own.filter((id) => isHistoric(game, id)).length >= 3;
}

function award(game: Game, player: PlayerId, standing: Standing, rule: RuleNumber | undefined): void {
  const standings = standingsOf(game, player);
  if (standings.includes(standing) || !deserves(game, player, standing)) return;
  markPlayer(game, player, { standings: [...standings, standing] });
  game.log?.say(`${nameOf(game, player)} gets ${standing} for the rest of the game.`, rule);
}

function awardAll(game: Game): void {
  for (const { ctx, node } of inForce(game, "earns")) award(game, ctx.controller, node.standing, ctx.ability?.rule);
}

export const ascend = {
  statics: { earns: { phrase: null } },
  effects: {
    ascend: {
      run: (ctx) => {
        award(ctx.game, ctx.controller, "the city's blessing", "702.131a");
        return DONE;
      },
      phrase: null,
    },
  },
  conditions: {
    hasStanding: {
      reads: ["marks"],
      holds: (ctx, node) =>
        selectPlayers(ctx, node.player).some((player) => standingsOf(ctx.game, player).includes(node.standing)),
      words: (ctx, node) =>
        factIfWorded(
          whole`${namesFor(ctx, node.player)} ${holds(ctx, node) ? "has" : "does not have"} ${node.standing}`,
        ),
    },
  },
  hooks: {
    afterChanges: onlyWhen({ effect: "earns", changed: BOARD }, awardAll),
    stepOpens: onlyWhen({ effect: "earns" }, (game) => awardAll(game)),
  },
} satisfies Mechanic;
