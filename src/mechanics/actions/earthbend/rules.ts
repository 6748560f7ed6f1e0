import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { NOT_DONE, outcomeOf, remember } from "../../../engine/context.ts";
import { execute } from "../../../engine/effects/execute.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { gain, recalling } from "../../../ir/build.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import { canTake, takeKeywordAction } from "../keyword-action/rules.ts";

const LAND: Selector = recalling("earthbent");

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
        gain([{ kind: "keyword", keyword: "haste", text: "haste", rule: "702.10a", abilities: [] }]),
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
      effect: { kind: "move", objects: recalling("object"), to: "battlefield", tapped: true },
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
        return takeKeywordAction(ctx, { action: "earthbend" }, () => {
          const amount = quantity(ctx, node.counters);
          game.log?.say(`${nameOf(game, player)} earthbends ${amount}.`, "701.66a");
          remember(ctx, "earthbent", outcomeOf(lands));
          execute(ctx, inOrder(ANIMATE, { kind: "putCounters", on: LAND, counter: "+1/+1", amount }, COME_BACK));

          return outcomeOf(lands);
        });
      },
      possible: (ctx) => canTake(ctx, { action: "earthbend" }),
      phrase: () => "earthbend",
    },
  },
} satisfies Mechanic;
