import { holds, quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { characteristicsOf, copiableValuesOf } from "../../../engine/characteristics/view.ts";
import { counted, nameOf, namesOf, shownTo } from "../../../engine/characteristics/words/names.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { type Context, copyContext, DONE, NOT_DONE, type Outcome } from "../../../engine/context.ts";
import { askEntities, askOne, askYesNo } from "../../../engine/decisions/ask.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import { execute } from "../../../engine/effects/execute.ts";
import { type Move, withCounters } from "../../../engine/events/move.ts";
import { act, perform } from "../../../engine/events/perform.ts";
import { canHappen } from "../../../engine/events/prohibitions.ts";
import { flat, flatMap } from "../../../engine/lists.ts";
import type { Mechanic, ReplacementHandler } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { opponentsOf } from "../../../engine/state/players.ts";
import { objectOf, objectsIn } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { Ability } from "../../../ir/ability.ts";
import { type Duration, INDEFINITELY, THIS_TURN } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";
import type { Replacement, ReplacementKinds } from "../../../ir/static.ts";
import { familyOf } from "../../../ir/subtypes.ts";
import { putEvent } from "../../actions/counters/verbs.ts";
import "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** 702.82b, as they were on the battlefield. */
    devoured: readonly ObjectId[];
    /** 702.104b */
    tributePaid: boolean;
  }
}

const HASTE: Ability = { kind: "keyword", keyword: "haste", text: "haste", rule: "702.10a", abilities: [] };

function grant(ctx: Context, affected: Selector, abilities: readonly Ability[], duration: Duration): Outcome {
  return beginEffects(ctx, [{ kind: "modify", affected, changes: [{ kind: "gainAbilities", abilities }] }], duration);
}

/** A replacement that works out how many counters its permanent enters with. */
function enteringWith<K extends keyof ReplacementKinds>(
  count: (ctx: Context, node: Replacement<K>, move: Move) => number,
  kindFor: (ctx: Context) => string = () => "+1/+1",
): ReplacementHandler<K> {
  return {
    changesCounters: true,
    explainsItself: true,
    apply: (ctx, node, event) => {
      if (event.kind !== "move") return [event];
      const [amount, counter] = [count(ctx, node, event), kindFor(ctx)];
      const counters = counted(amount, `${counter} counter`);
      ctx.game.log?.say(
        `Because of ${ctx.ability?.text.toLowerCase().replace(/\.$/, "")}, ${nameOf(ctx.game, event.arriving)} is to enter with ${counters}.`,
        ctx.ability?.rule,
        "614.1c",
      );
      return [withCounters(event, counter, amount)];
    },
  };
}

function devour(ctx: Context, { each, food }: Replacement<"devour">): number {
  const { game, source } = ctx;
  const eaten = execute(ctx, {
    kind: "sacrifice",
    objects: { kind: "choose", filter: food, min: 0, max: "any" },
  }).entities;
  markObject(game, source, { devoured: [...(objectOf(game, source).marks.devoured ?? []), ...eaten] });
  return eaten.length * (each === "as many" ? eaten.length : each);
}

function amplify({ game, source, controller: player }: Context, { each }: Replacement<"amplify">, move: Move): number {
  const types = characteristicsOf(game, source).subtypes.filter((type) =>
    familyOf(type, game.newSubtypes).includes("Creature"),
  );
  const candidates = objectsIn(game, "hand", player).filter(
    (id) => id !== move.object && characteristicsOf(game, id).subtypes.some((type) => types.includes(type)),
  );
  const about = (): string => `what to reveal for ${nameOf(game, source)}`;
  const shown = askEntities(game, { purpose: "choose", player, about, candidates, min: 0, max: candidates.length });
  if (shown.length > 0)
    game.log?.say(`${nameOf(game, player)} reveals ${shownTo(game, "all", () => namesOf(game, shown))}.`, "701.20a");
  game.log?.listener?.({ kind: "revealed", player, objects: shown });
  return shown.length * each;
}

/** 614.17b: what can't happen can't be chosen. */
const canGetCounters = (ctx: Context): boolean => canHappen(ctx.game, putEvent(ctx, ctx.source, "+1/+1", 1));

function riot(ctx: Context): number {
  const about = (): string => `whether ${nameOf(ctx.game, ctx.source)} enters with a +1/+1 counter, and not with haste`;
  if (canGetCounters(ctx) && askYesNo(ctx.game, { purpose: "may", player: ctx.controller, about })) return 1;
  grant(ctx, SELF, [HASTE], INDEFINITELY);
  return 0;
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

/** 702.165c, 702.165d: the face on which this backup ability is printed, whatever the source has gained or become. */
function printedWith({ game, source, ability }: Context): readonly Ability[] {
  const isThis = (each: Ability): boolean => each.kind === "keyword" && each.abilities.some((part) => part === ability);
  const faces = flatMap([source, ...flat(game.state.zones)], (id) => objectOf(game, id).card?.faces ?? []);
  const copiable = copiableValuesOf(game, source);
  const printing = faces.filter(({ abilities }) => abilities.some(isThis));
  return (printing.find(({ name }) => name === copiable.name) ?? printing[0] ?? copiable).abilities;
}

/** 702.165a */
function backUp(ctx: Context, { creature }: Effect<"backUp">): Outcome {
  const { source } = ctx;
  const abilities = printedWith(ctx);
  const isBackup = (ability: Ability): boolean => ability.kind === "keyword" && ability.keyword === "backup";
  const at = abilities.findIndex(isBackup);
  const below = at < 0 ? [] : abilities.slice(at).filter((ability) => !isBackup(ability));
  const isAnother = selectPermanents(ctx, creature).some((id) => id !== source);
  return isAnother && below.length > 0 ? grant(ctx, creature, below, THIS_TURN) : NOT_DONE;
}

export const growthKeywords = {
  replacements: {
    amplify: enteringWith<"amplify">(amplify),
    devour: enteringWith<"devour">(devour),
    riot: enteringWith<"riot">(riot),
    tribute: {
      changesCounters: true,
      explainsItself: true,
      apply: (ctx, node, event) => [event.kind === "move" ? tribute(ctx, node, event) : event],
    },
    sunburst: enteringWith<"sunburst">(
      (ctx, node) => quantity(ctx, node.amount),
      ({ game, source }) => (objectOf(game, source).base.types.includes("Creature") ? "+1/+1" : "charge"),
    ),
  },
  effects: {
    backUp: { run: backUp, phrase: null },
    evolve: {
      run: (ctx) => {
        const { game, source: object, actor: player } = ctx;
        // 702.100b
        if (act(ctx, [putEvent(ctx, object, "+1/+1", 1)]).some((event) => event.kind === "putCounters")) {
          perform(game, [{ kind: "counterAction", action: "evolve", object, player, amount: 1 }]);
        }
        return DONE;
      },
      phrase: null,
    },
  },
  amounts: {
    devoured: {
      reads: ["anything"],
      value: (ctx, { filter }) =>
        (objectOf(ctx.game, ctx.source).marks.devoured ?? []).filter((id) => fits(ctx, filter, id)).length,
      words: null,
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
