import { withScratchRecords } from "../../../engine/casting/proposal.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { named, selectIn } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf, sourceOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, outcomeOf } from "../../../engine/context.ts";
import { askWord } from "../../../engine/decisions/ask.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { movedBy, moveEvent } from "../../../engine/events/move.ts";
import { prohibition } from "../../../engine/events/prohibitions.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import type { Effect } from "../../../ir/effect.ts";
import { arriving } from "../../actions/move/arrival.ts";
import "./ir.ts";

function spellEvent(
  ctx: Context,
  { to, taken }: Pick<Effect<"counter">, "to" | "taken">,
  id: ObjectId,
): GameEvent<"move"> {
  const { game } = ctx;
  const options = { verb: "counter", ...movedBy(ctx) } as const;
  if (taken && fits(ctx, taken, id)) return moveEvent(game, id, "battlefield", options);
  if (to === undefined || to === "exile" || to === "hand") return moveEvent(game, id, to ?? "graveyard", options);
  const about = (): string => `where ${nameOf(game, id)} goes`;
  const end = to === "top or bottom" ? askWord(game, ctx.actor, about, ["top", "bottom"]) : to;
  return moveEvent(game, id, "library", { ...options, position: end === "top" ? 0 : "bottom" });
}

/** An ability goes to no zone (701.6a), so "can't be countered" is asked of the move that a spell would make. */
function isUncounterableAbility(ctx: Context, id: ObjectId): boolean {
  const { game } = ctx;
  if (objectOf(game, id).nature !== "ability") return false;
  const forbidder = withScratchRecords(game, () => prohibition(game, spellEvent(ctx, {}, id)));
  if (forbidder)
    game.log?.didNot(`${sourceOf(forbidder.ctx)} keeps ${nameOf(game, id)} from being countered.`, "101.2");
  return forbidder !== undefined;
}

export const counter = {
  selectors: {
    sourceOfAbility: {
      reads: ["anything"],
      select: (ctx, { of }) =>
        flatMap(named(ctx, of).filter(isObject), (id) => {
          const { stack } = objectOf(ctx.game, id);
          return stack?.ability ? [stack.frame.source] : [];
        }),
    },
  },
  effects: {
    counter: {
      run: (ctx, node) => {
        const { game } = ctx;
        const ids = selectIn(ctx, node.object, "stack").filter((id) => !isUncounterableAbility(ctx, id));
        const arrive = arriving(ctx, node.counters ? { counters: node.counters } : {});
        const withArrival = (move: GameEvent<"move">): GameEvent => arrive(move) ?? move;
        const because = { reason: `${nameOf(game, ctx.source)} counters it`, rule: "701.6a" } as const;
        return {
          events: ids.map((object) =>
            objectOf(game, object).nature === "ability"
              ? { kind: "ceaseToExist", object, because }
              : withArrival(spellEvent(ctx, node, object)),
          ),
          outcome: (happened) =>
            outcomeOf(
              ids.filter((id) =>
                happened.some(
                  (event) =>
                    "object" in event && event.object === id && (event.kind !== "move" || event.verb === "counter"),
                ),
              ),
            ),
        };
      },
      phrase: () => "counter it",
    },
  },
} satisfies Mechanic;
