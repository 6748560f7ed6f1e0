import { inspect, selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { characteristicsOf, hasType } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { DONE, NOT_DONE, outcomeOf } from "../../../engine/context.ts";
import { askOne } from "../../../engine/decisions/ask.ts";
import { selectFor } from "../../../engine/decisions/choose.ts";
import { together } from "../../../engine/effects/rounds.ts";
import type { Progress } from "../../../engine/effects/stages.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { canHappen } from "../../../engine/events/prohibitions.ts";
import { replacedTogether } from "../../../engine/events/replace.ts";
import type { Game } from "../../../engine/game.ts";
import { flat, flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { type Id, isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { isIn } from "../../../engine/state/read.ts";
import { recalling } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { isChoice } from "../../../ir/selector.ts";
import { objectPattern } from "../../triggers/simple-events.ts";
import { damageEvent, dealing } from "../damage/rules.ts";
import "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    fight: { object: ObjectId };
  }
}

const powerOf = (game: Game, id: ObjectId): number => Math.max(0, characteristicsOf(game, id).power ?? 0);

function fightDamage(game: Game, one: ObjectId, other: ObjectId): GameEvent[] {
  // 701.14c
  if (one === other) return [damageEvent(one, one, 2 * powerOf(game, one))];
  return [damageEvent(one, other, powerOf(game, one)), damageEvent(other, one, powerOf(game, other))];
}

const ONE_PAIR: Effect = {
  kind: "fight",
  subject: recalling("fighter"),
  other: recalling("its foe"),
};

function fightInPairs(ctx: Context, node: Effect<"fightInPairs">): Progress {
  const { game } = ctx;
  const [subjects, others] = [selectPermanents(ctx, node.subjects), selectPermanents(ctx, node.others)];
  const [fewer, more] = subjects.length < others.length ? [subjects, others] : [others, subjects];
  const pairs = flatMap(fewer, (one) => {
    const foe = askOne(game, ctx.actor, () => `what fights ${nameOf(game, one)}`, [...more]);
    if (foe === undefined) return [];
    more.splice(more.indexOf(foe), 1);
    return [{ fighter: outcomeOf([foe]), "its foe": outcomeOf([one]) }];
  });
  return together(ctx, ONE_PAIR, pairs);
}

export const fight = {
  effects: {
    fightInPairs: { run: fightInPairs, phrase: () => "have them fight" },
    fight: {
      causes: "fight",
      run: (ctx, node) => {
        const { game } = ctx;
        const usable = (id: Id): boolean => isIn(game, id, "battlefield") && hasType(game, id, "Creature");
        const purpose = { usable, about: "a creature to fight" };
        const [one, second] = selectFor(ctx, node.subject, purpose);
        const other = node.other ? selectFor(ctx, node.other, purpose)[0] : second;
        if (one === undefined || other === undefined) {
          game.log?.didNot("There is no fight, because it takes two creatures on the battlefield.", "701.14b");
          return NOT_DONE;
        }
        const fights = [...new Set([one, other])].map((object): GameEvent => ({ kind: "fight", object }));
        const settled = flat(replacedTogether(game, fights));
        // 614.6, 701.14b: if one of them does not fight, neither does.
        if (!fights.every((each) => settled.includes(each)))
          return { events: [], settled: settled.filter((each) => !fights.includes(each)), outcome: () => DONE };
        game.log?.say(`${nameOf(game, one)} fights ${one === other ? "itself" : nameOf(game, other)}.`, "701.14a");
        return { ...dealing(ctx, fightDamage(game, one, other)), settled };
      },
      possible: (ctx, { subject, other }) =>
        flatMap(other ? [subject, other] : [subject], (some) => (isChoice(some) ? [] : inspect(ctx, some))).every(
          (object) => !isObject(object) || canHappen(ctx.game, { kind: "fight", object }),
        ),
      phrase: () => "have it fight",
    },
  },
  events: { fight: { subject: (event) => event.object, would: () => "fight", commit: () => undefined } },
  patterns: {
    fights: objectPattern("fight", "fight", "fought"),
  },
} satisfies Mechanic;
