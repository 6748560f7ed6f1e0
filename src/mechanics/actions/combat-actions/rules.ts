import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { affecting } from "../../../engine/combat/effects.ts";
import { type Context, copyContext, type Outcome, outcomeOf, remember } from "../../../engine/context.ts";
import { available } from "../../../engine/decisions/choose.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import { execute } from "../../../engine/effects/execute.ts";
import { act, noticeChanges } from "../../../engine/events/perform.ts";
import { canHappen } from "../../../engine/events/prohibitions.ts";
import type { Game } from "../../../engine/game.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { EffectHandler, Mechanic } from "../../../engine/rulebook.ts";
import { type Id, isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { isIn, objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { Ability } from "../../../ir/ability.ts";
import type { Duration } from "../../../ir/duration.ts";
import { ACTOR, SELF, type Selector, YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { isAllowedFor, takeKeywordActionOn } from "../keyword-action/rules.ts";
import type { Reputation } from "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    suspected: boolean;
    renowned: boolean;
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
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

/** Goading and detaining, which last until the next turn of the ability's controller. */
function restraining<K extends "goad" | "detain">(
  action: K,
  rule: RuleNumber,
  effects: readonly Static[],
): EffectHandler<K> {
  return {
    run: (ctx, node) =>
      takeKeywordActionOn(ctx, action, selectPermanents(ctx, node.of), (ids) => {
        if (ids.length === 0) return outcomeOf(ids);
        ctx.game.log?.say(`${nameOf(ctx.game, ctx.controller)} ${action}s ${namesOf(ctx.game, ids)}.`, rule);
        beginEffects(about(ctx, ids), effects, UNTIL_NEXT_TURN);
        return outcomeOf(ids);
      }),
    possible: (ctx, node) => isAllowedFor(ctx, action, node.of),
    phrase: () => action,
  };
}

const isReputed = (game: Game, id: Id, reputation: Reputation): boolean =>
  isObject(id) && objectOf(game, id).marks[reputation] === true;

function gainReputation(ctx: Context, permanents: readonly ObjectId[], reputation: Reputation): Outcome {
  const events = act(
    ctx,
    permanents.map((object) => ({ kind: "gainReputation", object, reputation })),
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
    goad: restraining("goad", "701.15a", [{ kind: "goaded", affected: THOSE }]),
    detain: restraining("detain", "701.35a", DETAINED),
    exert: {
      phrase: () => "exert it",
      possible: (ctx, node) =>
        available(ctx, node.of, (id) => isIn(ctx.game, id, "battlefield")) && isAllowedFor(ctx, "exert", node.of),
      run: (ctx, node) =>
        takeKeywordActionOn(ctx, "exert", selectPermanents(ctx, node.of), (ids) => {
          for (const id of ids)
            ctx.game.log?.say(`${nameOf(ctx.game, ctx.actor)} exerts ${nameOf(ctx.game, id)}.`, "701.43a");
          execute(about(ctx, ids), { kind: "missUntap", what: THOSE, of: ACTOR });
          return outcomeOf(ids);
        }),
    },
    gainReputation: {
      phrase: (_ctx, node) => `make it ${node.reputation}`,
      run: (ctx, { of, reputation }) => {
        const permanents = selectPermanents(ctx, of);
        const able = permanents.filter((object) => canHappen(ctx.game, { kind: "gainReputation", object, reputation }));
        // What can't become suspected is not suspected by anyone.
        if (reputation !== "suspected" || able.length === 0) return gainReputation(ctx, permanents, reputation);
        return takeKeywordActionOn(ctx, "suspect", able, (ids) => gainReputation(ctx, ids, reputation));
      },
      possible: (ctx, { of, reputation }) => reputation !== "suspected" || isAllowedFor(ctx, "suspect", of),
    },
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
    goaded: {
      reads: ["anything"],
      test: (ctx, _node, id) => affecting(ctx.game, "goaded")(id).length > 0,
      words: () => ["adjective", "goaded"],
    },
    reputed: {
      reads: ["anything"],
      test: (ctx, node, id) => isReputed(ctx.game, id, node.reputation),
      words: (_ctx, { reputation }) => ["adjective", reputation],
    },
    settledIn: {
      reads: ["summoning sickness"],
      test: (ctx, _node, id) => isObject(id) && !objectOf(ctx.game, id).summoningSick,
      words: null,
    },
  },
  patterns: {
    gainsReputation: {
      reads: [],
      on: () => ["gainReputation"],
      fit: (ctx, node, event) =>
        event.kind === "gainReputation" && event.reputation === node.reputation && fits(ctx, node.object, event.object)
          ? { object: event.object }
          : undefined,
      words: null,
    },
  },
} satisfies Mechanic;
