import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { NOT_DONE, outcomeOf, remember } from "../../../engine/context.ts";
import { execute } from "../../../engine/effects/execute.ts";
import { perform } from "../../../engine/events/perform.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { PlayerId } from "../../../engine/state/ids.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    earthbent: { player: PlayerId };
  }
}

const LAND: Selector = { kind: "recall", name: "earthbent" };

const ANIMATE: Effect = {
  kind: "continuous",
  duration: INDEFINITELY,
  effects: [
    {
      kind: "modify",
      affected: LAND,
      changes: [
        { kind: "addTypes", types: ["Land", "Creature"] },
        { kind: "setPowerToughness", power: 0, toughness: 0 },
        {
          kind: "gainAbilities",
          abilities: [{ kind: "keyword", keyword: "haste", text: "haste", rule: "702.10a", abilities: [] }],
        },
      ],
    },
  ],
};

const COME_BACK: Effect = {
  kind: "delayed",
  duration: INDEFINITELY,
  once: true,
  ability: {
    kind: "triggered",
    text: "the return of an earthbent land",
    rule: "701.66a",
    event: { kind: "moves", object: { kind: "is", of: LAND }, from: ["battlefield"], to: ["graveyard", "exile"] },
    body: {
      targets: [],
      effect: { kind: "move", objects: { kind: "recall", name: "object" }, to: "battlefield", tapped: true },
    },
  },
};

export const earthbend = {
  effects: {
    earthbend: {
      run: (ctx, node) => {
        const { game, actor: player } = ctx;
        const lands = selectPermanents(ctx, node.land);
        if (lands.length === 0) return NOT_DONE;
        const amount = quantity(ctx, node.counters);
        game.log?.say(`${nameOf(game, player)} earthbends ${amount}.`, "701.66a");
        remember(ctx, "earthbent", outcomeOf(lands));
        execute(ctx, inOrder(ANIMATE, { kind: "putCounters", on: LAND, counter: "+1/+1", amount }, COME_BACK));
        perform(game, [{ kind: "earthbent", player }]);
        return outcomeOf(lands);
      },
      phrase: () => "earthbend",
    },
  },
  events: { earthbent: { subject: (event) => event.player, commit: () => undefined } },
  patterns: {
    earthbends: {
      on: () => ["earthbent"],
      fit: (ctx, node, event) =>
        event.kind === "earthbent" && fits(ctx, node.player, event.player) ? { player: event.player } : undefined,
    },
  },
} satisfies Mechanic;
