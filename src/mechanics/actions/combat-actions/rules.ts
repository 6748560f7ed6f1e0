import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { affecting } from "../../../engine/combat/effects.ts";
import { type Context, copyContext, type Outcome, outcomeOf, remember } from "../../../engine/context.ts";
import { available } from "../../../engine/decisions/choose.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import { execute } from "../../../engine/effects/execute.ts";
import { act, noticeChanges } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { type Id, isObject, type ObjectId, type PlayerId } from "../../../engine/state/ids.ts";
import { isIn, objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { Ability } from "../../../ir/ability.ts";
import type { Duration } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import { ACTOR, SELF, type Selector, YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import type { Reputation } from "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    suspected: boolean;
    renowned: boolean;
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    exert: { object: ObjectId; player: PlayerId };
    gainReputation: { object: ObjectId; reputation: Reputation };
  }
}

const THOSE: Selector = { kind: "recall", name: "those acted on" };
const UNTIL_NEXT_TURN: Duration = { lasts: "until next turn", of: YOU };
const RULES = { suspected: "701.60a", renowned: "702.112b" } as const;

const DETAINED: readonly Static[] = [
  { kind: "cantAttack", affected: THOSE },
  { kind: "cantBlock", affected: THOSE },
  {
    kind: "cant",
    event: { kind: "activates", player: { kind: "player" }, ability: { source: { kind: "is", of: THOSE } } },
  },
];

/** 701.60c */
const SUSPICIOUS: readonly Ability[] = [
  { kind: "keyword", keyword: "menace", text: "menace", rule: "701.60c", abilities: [] },
  {
    kind: "static",
    text: "This creature can't block.",
    rule: "701.60c",
    effects: [{ kind: "cantBlock", affected: SELF }],
  },
];

/** A context in which `THOSE` stands for them, so that an effect on the rules keeps to them. */
function about(ctx: Context, ids: readonly Id[]): Context {
  const own = copyContext(ctx);
  remember(own, "those acted on", outcomeOf(ids));
  return own;
}

function restrain(ctx: Context, of: Selector, verb: "goads" | "detains", effects: readonly Static[]): Outcome {
  const ids = selectPermanents(ctx, of);
  if (ids.length === 0) return outcomeOf(ids);
  ctx.game.log?.say(
    `${nameOf(ctx.game, ctx.controller)} ${verb} ${namesOf(ctx.game, ids)}.`,
    verb === "goads" ? "701.15a" : "701.35a",
  );
  beginEffects(about(ctx, ids), effects, UNTIL_NEXT_TURN);
  return outcomeOf(ids);
}

const isReputed = (game: Game, id: Id, reputation: Reputation): boolean =>
  isObject(id) && objectOf(game, id).marks[reputation] === true;

function gainReputation(ctx: Context, { of, reputation }: Effect<"gainReputation">): Outcome {
  const events = act(
    ctx,
    selectPermanents(ctx, of).map((object) => ({ kind: "gainReputation", object, reputation })),
  );
  const ids = flatMap(events, (event) => (event.kind === "gainReputation" ? [event.object] : []));
  for (const id of reputation === "suspected" ? ids : []) {
    beginEffects(
      about(ctx, [id]),
      [{ kind: "modify", affected: THOSE, changes: [{ kind: "gainAbilities", abilities: SUSPICIOUS }] }],
      {
        lasts: "while",
        condition: { kind: "still", subject: THOSE, filter: { kind: "reputed", reputation } },
      },
    );
  }
  return outcomeOf(ids);
}

export const combatActions = {
  effects: {
    goad: {
      phrase: () => "goad",
      run: (ctx, node) => restrain(ctx, node.of, "goads", [{ kind: "goaded", affected: THOSE }]),
    },
    detain: { phrase: () => "detain", run: (ctx, node) => restrain(ctx, node.of, "detains", DETAINED) },
    exert: {
      phrase: () => "exert it",
      possible: (ctx, node) => available(ctx, node.of, (id) => isIn(ctx.game, id, "battlefield")),
      run: (ctx, node) => {
        const ids = selectPermanents(ctx, node.of);
        act(
          ctx,
          ids.map((object) => ({ kind: "exert", object, player: ctx.actor })),
        );
        execute(about(ctx, ids), { kind: "missUntap", what: THOSE, of: ACTOR });
        return outcomeOf(ids);
      },
    },
    gainReputation: { phrase: (_ctx, node) => `make it ${node.reputation}`, run: gainReputation },
    loseReputation: {
      phrase: (_ctx, node) => `have it be no longer ${node.reputation}`,
      run: (ctx, { of, reputation }) => {
        const { game } = ctx;
        const ids = selectPermanents(ctx, of).filter((id) => isReputed(game, id, reputation));
        for (const id of ids) {
          game.log?.say(`${nameOf(game, id)} is no longer ${reputation}.`, RULES[reputation]);
          markObject(game, id, { [reputation]: false });
        }
        noticeChanges(game);
        return outcomeOf(ids);
      },
    },
  },
  events: {
    exert: {
      subject: (event) => event.object,
      commit: (game, events) => {
        for (const { object, player } of events)
          game.log?.say(`${nameOf(game, player)} exerts ${nameOf(game, object)}.`, "701.43a");
      },
    },
    gainReputation: {
      subject: (event) => event.object,
      // 701.60d
      occurs: (game, event) => !isReputed(game, event.object, event.reputation),
      would: (_game, event) => `become ${event.reputation}`,
      commit: (game, events) => {
        for (const { object, reputation } of events) {
          game.log?.say(`${nameOf(game, object)} becomes ${reputation}.`, RULES[reputation]);
          markObject(game, object, { [reputation]: true });
        }
      },
    },
  },
  filters: {
    goaded: (ctx, _node, id) => affecting(ctx.game, "goaded")(id).length > 0,
    reputed: (ctx, node, id) => isReputed(ctx.game, id, node.reputation),
    settledIn: (ctx, _node, id) => isObject(id) && !objectOf(ctx.game, id).summoningSick,
  },
  patterns: {
    exerts: {
      on: () => ["exert"],
      fit: (ctx, node, event) =>
        event.kind === "exert" && fits(ctx, node.player, event.player) && fits(ctx, node.object, event.object)
          ? { object: event.object, player: event.player }
          : undefined,
    },
    gainsReputation: {
      on: () => ["gainReputation"],
      fit: (ctx, node, event) =>
        event.kind === "gainReputation" && event.reputation === node.reputation && fits(ctx, node.object, event.object)
          ? { object: event.object }
          : undefined,
    },
  },
} satisfies Mechanic;
