import { holds } from "../../../engine/characteristics/evaluate/amount.ts";
import { everythingThatFits } from "../../../engine/characteristics/evaluate/fits.ts";
import { follow } from "../../../engine/characteristics/evaluate/select.ts";
import { controllerOf } from "../../../engine/characteristics/view.ts";
import { nameOf, namesOf, plainNameOf } from "../../../engine/characteristics/words/names.ts";
import { someone } from "../../../engine/characteristics/words/nouns.ts";
import { factIfWorded, whole } from "../../../engine/characteristics/words/wording.ts";
import { type Context, NOT_DONE, outcomeOf } from "../../../engine/context.ts";
import { askOne } from "../../../engine/decisions/ask.ts";
import { movedBy, moveEvent } from "../../../engine/events/move.ts";
import { depart } from "../../../engine/events/move-commit.ts";
import { act } from "../../../engine/events/perform.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { isIn, objectOf } from "../../../engine/state/read.ts";
import { markObject, updateObject } from "../../../engine/state/write.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Filter } from "../../../ir/filter.ts";
import { isKind, walk } from "../../../ir/node.ts";
import { arriving } from "../../actions/move/arrival.ts";
import { componentOf } from "../mutate/components.ts";
import "./ir.ts";

function isYours({ game, controller }: Context, id: ObjectId): boolean {
  return (
    isIn(game, id, "battlefield") && objectOf(game, id).owner === controller && controllerOf(game, id) === controller
  );
}

function counterparts(ctx: Context, filter: Filter): ObjectId[] {
  return isYours(ctx, ctx.source) ? everythingThatFits(ctx, filter).filter((id) => isYours(ctx, id)) : [];
}

function chooseCounterpart(ctx: Context): ObjectId | undefined {
  const candidates: ObjectId[] = [];
  walk(ctx.ability, (node) => {
    if (isKind<Condition<"hasMeldPair">>(node, "hasMeldPair")) candidates.push(...counterparts(ctx, node.counterpart));
  });
  return askOne(ctx.game, ctx.controller, () => `what melds with ${nameOf(ctx.game, ctx.source)}`, candidates);
}

export const meld = {
  conditions: {
    hasMeldPair: {
      reads: ["anything"],
      holds: (ctx, node) => counterparts(ctx, node.counterpart).length > 0,
      words: (ctx, node) =>
        factIfWorded(
          whole`${nameOf(ctx.game, ctx.controller)} ${holds(ctx, node) ? "owns and controls" : "does not own and control"} both ${nameOf(ctx.game, ctx.source)} and ${someone(ctx, node.counterpart)}`,
          "712.4a",
        ),
    },
  },
  effects: {
    meld: {
      run: (ctx, { into, arrival = {} }) => {
        const { game } = ctx;
        const counterpart = chooseCounterpart(ctx);
        if (counterpart === undefined) return NOT_DONE;
        const name = plainNameOf(game, counterpart);
        act(
          ctx,
          [ctx.source, counterpart].map((id) => moveEvent(game, id, "exile", { verb: "exile", ...movedBy(ctx) })),
        );
        const [own, other] = [objectOf(game, follow(ctx, ctx.source)), objectOf(game, follow(ctx, counterpart))];
        const back = own.card?.layout === "meld" ? own.card.faces[1] : undefined;
        const areCards = [own, other].every((each) => each.nature === "card" && isIn(game, each.id, "exile"));
        if (back?.name !== into || !areCards || other.card?.name !== name) {
          game.log?.didNot(
            `${namesOf(game, [own.id, other.id])} are not a meld pair, so they stay where they are.`,
            "701.42c",
          );
          return NOT_DONE;
        }
        game.log?.say(`${namesOf(game, [own.id, other.id])} meld into ${into}.`, "701.42a");
        const move = moveEvent(game, own.id, "battlefield", movedBy(ctx));
        // 712.8g
        updateObject(game, move.arriving, {
          face: 1,
          base: { ...back, manaValue: own.base.manaValue + other.base.manaValue },
        });
        markObject(game, move.arriving, { components: [componentOf(own), componentOf(other)] });
        depart(game, other.id, move.arriving);
        act(ctx, [arriving(ctx, arrival)(move) ?? move]);
        return outcomeOf([move.arriving]);
      },
      phrase: null,
    },
  },
} satisfies Mechanic;
