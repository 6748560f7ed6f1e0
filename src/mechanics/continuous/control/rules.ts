import { abilitiesOf } from "../../../engine/characteristics/abilities.ts";
import { fits, fitsIfGiven } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectObjects, selectPlayers } from "../../../engine/characteristics/evaluate/select.ts";
import { controllerOf } from "../../../engine/characteristics/view.ts";
import { doing, NO_WORDS } from "../../../engine/characteristics/words/events.ts";
import { nameOf, sourceOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { contextOf, copyContext, NOT_DONE, outcomeOf, remember } from "../../../engine/context.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { trigger } from "../../../engine/events/triggers/detect.ts";
import type { Game } from "../../../engine/game.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { isIn } from "../../../engine/state/read.ts";
import type { Triggered } from "../../../engine/state/state.ts";
import { updateObject } from "../../../engine/state/write.ts";
import { recalling } from "../../../ir/build.ts";
import { kindsIn } from "../../../ir/node.ts";
import type { Static } from "../../../ir/static.ts";

/** 616.1b */
export const CONTROL_PRECEDENCE = 2;

/** 603.10d: the ability of a permanent that changes control looks back, and so is its former controller's. */
const isOwnLoss = ({ game, source, ability }: Context, event: GameEvent): boolean =>
  event.kind === "controlChange" &&
  event.object === source &&
  abilitiesOf(game, source).triggered.some((own) => own === ability);

function triggerForFormerController(
  game: Game,
  { ability, frame, timestamp }: Triggered,
  [event]: readonly GameEvent[],
): boolean {
  if (event?.kind !== "controlChange" || frame.controller === event.from || !kindsIn(ability.event).has("losesControl"))
    return false;
  if (!isOwnLoss(contextOf(game, frame), event)) return false;
  trigger(contextOf(game, { ...frame, controller: event.from }), ability, timestamp, [event], 1);
  return true;
}

export const controlChanging = {
  effects: {
    exchangeControl: {
      run: (ctx, { objects, duration }) => {
        const { game } = ctx;
        const [one, other, third] = selectObjects(ctx, objects).filter(
          (id) => isIn(game, id, "battlefield") || isIn(game, id, "stack"),
        );
        if (one === undefined || other === undefined || third !== undefined) {
          game.log?.didNot("The exchange can't be made in full, so no part of it is.", "701.12a");
          return NOT_DONE;
        }
        if (controllerOf(game, one) === controllerOf(game, other)) {
          game.log?.didNot("One player controls both, so exchanging them does nothing.", "701.12b");
          return NOT_DONE;
        }
        const give = (id: ObjectId, partner: ObjectId): Static => {
          remember(ctx, `exchanged ${id}`, outcomeOf([id]));
          remember(ctx, `receives ${id}`, outcomeOf([controllerOf(game, partner)]));
          const player = recalling(`receives ${id}`);
          return {
            kind: "modify",
            affected: recalling(`exchanged ${id}`),
            changes: [{ kind: "control", player }],
          };
        };
        return beginEffects(ctx, [give(one, other), give(other, one)], duration);
      },
      phrase: () => "exchange control",
    },
  },
  hooks: {
    interceptsTrigger: triggerForFormerController,
    resolvesWithoutTargets: ({ ability }) => ability?.kind === "triggered" && ability.resolvesWithoutTargets === true,
  },
  replacements: {
    entersUnder: {
      precedence: CONTROL_PRECEDENCE,
      explainsItself: true,
      apply: (ctx, node, event) => {
        const { game } = ctx;
        const [player] = selectPlayers(ctx, node.player);
        if (event.kind !== "move" || player === undefined) return [event];
        game.log?.say(
          `${sourceOf(ctx)} makes ${nameOf(game, event.arriving)} enter under ${nameOf(game, player)}'s control.`,
          "614.1d",
          "616.1b",
        );
        updateObject(game, event.arriving, { defaultController: player, lastController: player });
        return [event];
      },
    },
  },
  patterns: {
    losesControl: {
      reads: ["controller"],
      on: () => ["controlChange", "move"],
      // 603.10d
      looksBack: () => true,
      fit: (ctx, node, event) => {
        if (event.kind !== "controlChange" && (event.kind !== "move" || event.from !== "battlefield")) return undefined;
        const { object } = event;
        const player = event.kind === "move" ? controllerOf(ctx.game, object) : event.from;
        const asItWas = isOwnLoss(ctx, event) ? copyContext(ctx, { controller: player }) : ctx;
        return fits(asItWas, node.player, player) && fits(asItWas, node.object, object)
          ? { object, player }
          : undefined;
      },
      words: (ctx, { player, object }) => doing(ctx, player, "lose control of", "lost control of", object),
    },
    gainsControl: {
      reads: [],
      on: () => ["controlChange"],
      fit: (ctx, node, event) =>
        event.kind === "controlChange" &&
        fits(ctx, node.player, event.to) &&
        fitsIfGiven(ctx, node.from, event.from) &&
        fits(ctx, node.object, event.object)
          ? { object: event.object, player: event.to }
          : undefined,
      words: (ctx, { player, object, from }) =>
        from ? NO_WORDS : doing(ctx, player, "gain control of", "gained control of", object),
    },
  },
} satisfies Mechanic;
