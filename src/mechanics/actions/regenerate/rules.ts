import { everythingThatFits, includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { controllerOf, inForce } from "../../../engine/characteristics/view.ts";
import { nameOf, namesOf, sourceOf } from "../../../engine/characteristics/words/names.ts";
import { selectorText } from "../../../engine/characteristics/words/nouns.ts";
import { removeFromCombat } from "../../../engine/combat/remove.ts";
import { copyContext, outcomeOf, remember } from "../../../engine/context.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import { begin } from "../../../engine/effects/execute.ts";
import { isPossible, phraseOf } from "../../../engine/effects/possible.ts";
import { andThen } from "../../../engine/effects/stages.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import type { Move } from "../../../engine/events/move.ts";
import { perform } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id, ObjectId } from "../../../engine/state/ids.ts";
import { exists } from "../../../engine/state/read.ts";
import { markGame, updateObject } from "../../../engine/state/write.ts";
import { recalling } from "../../../ir/build.ts";
import { THIS_TURN } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Static } from "../../../ir/static.ts";
import { objectPattern } from "../../triggers/simple-events.ts";
import "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    regenerate: { object: ObjectId };
  }
}

declare module "../../../engine/state/state.ts" {
  interface GameMarks {
    /** An instruction is being followed whose destruction no regeneration can replace. */
    barsRegeneration: boolean | readonly Id[];
  }
}

const SHIELDED = "regenerating";
const SHIELD: Static<"replace"> = {
  kind: "replace",
  event: { kind: "moves", verb: "destroy", object: { kind: "is", of: recalling(SHIELDED) } },
  with: { kind: "once", of: { kind: "regenerate" } },
};

function isBarred(game: Game, { object }: Move): boolean {
  const { barsRegeneration: barred = false } = game.state.marks;
  return (
    (typeof barred === "boolean" ? barred : barred.includes(object)) ||
    inForce(game, "cantBeRegenerated").some(({ ctx, node }) => includes(ctx, node.affected, object))
  );
}

const shieldWith = (afterwards: Effect): Static => ({
  ...SHIELD,
  with: { kind: "once", of: { kind: "regenerate", afterwards } },
});

export const regeneration = {
  effects: {
    regenerate: {
      run: (ctx, node) => {
        const ids = selectPermanents(ctx, node.object);
        for (const id of ids) {
          // The shield is for this permanent only, whatever else the ability has moved or will move.
          const own = copyContext(ctx, { moved: {} });
          remember(own, SHIELDED, outcomeOf([id]));
          ctx.game.log?.say(`${nameOf(ctx.game, id)} gets a regeneration shield.`, "701.19a");
          beginEffects(own, [node.afterwards ? shieldWith(node.afterwards) : SHIELD], THIS_TURN);
        }
        return outcomeOf(ids);
      },
      phrase: () => "regenerate it",
    },
    withoutRegeneration: {
      run: (ctx, node) => {
        markGame(ctx.game, { barsRegeneration: node.only ? everythingThatFits(ctx, node.only) : true });
        return andThen(begin(ctx, node.effect), (outcome) => {
          markGame(ctx.game, { barsRegeneration: false });
          return outcome;
        });
      },
      possible: (ctx, node) => isPossible(ctx, node.effect),
      phrase: (ctx, node) => phraseOf(ctx, node.effect),
    },
    heal: {
      run: (ctx, node) => {
        const ids = selectPermanents(ctx, node.object);
        for (const id of ids) updateObject(ctx.game, id, { damage: 0 });
        if (ids.length > 0) ctx.game.log?.say(`The damage marked on ${namesOf(ctx.game, ids)} is removed.`, "701.69a");
        return outcomeOf(ids);
      },
      phrase: () => "remove the damage from it",
    },
  },
  replacements: {
    regenerate: {
      explainsItself: true,
      applies: ({ game }, _node, event) => {
        if (event.kind !== "move") return false;
        if (!isBarred(game, event)) return true;
        game.log?.didNot(`${nameOf(game, event.object)} can't be regenerated.`, "701.19c");
        return false;
      },
      apply: (ctx, { afterwards }, event) => {
        if (event.kind !== "move") return [event];
        const name = nameOf(ctx.game, event.object);
        ctx.game.log?.say(
          `${name} would be destroyed, and ${sourceOf(ctx)} regenerates it instead.`,
          "614.8",
          event.because?.rule,
        );
        const regenerated: GameEvent = { kind: "regenerate", object: event.object };
        if (!afterwards) return [regenerated];
        return [regenerated, { kind: "followUp", ctx, begin: () => begin(ctx, afterwards), replacing: [] }];
      },
    },
  },
  patterns: {
    regenerates: objectPattern("regenerate", "regenerate", "regenerated"),
  },
  statics: {
    cantBeRegenerated: {
      phrase: (ctx, { affected }) =>
        `${selectorText(ctx, affected)?.replace(/^each/, "Each") ?? "It"} can't be regenerated`,
    },
  },
  events: {
    regenerate: {
      subject: (event) => event.object,
      commit: (game, events) => {
        for (const { object } of events.filter((event) => exists(game, event.object))) {
          game.log?.say(`${nameOf(game, object)} loses its damage, is tapped and is out of any combat.`, "701.19a");
          updateObject(game, object, { damage: 0 });
          perform(game, [{ kind: "tap", object, player: controllerOf(game, object) }]);
          removeFromCombat(game, object, "701.19a");
        }
      },
      would: null,
    },
  },
} satisfies Mechanic;
