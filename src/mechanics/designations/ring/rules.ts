import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { hasType, permanentsOf } from "../../../engine/characteristics/view.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { askOne } from "../../../engine/decisions/ask.ts";
import { abilityHolderNamed, addAbilityHolder, inherentAbilities } from "../../../engine/events/inherent.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { objectOf, playerOf } from "../../../engine/state/read.ts";
import { markPlayer, updateObject } from "../../../engine/state/write.ts";
import "./ir.ts";

declare module "../../../engine/state/state.ts" {
  interface PlayerMarks {
    temptations: number;
    ringBearer: ObjectId | undefined;
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    tempt: { player: PlayerId; bearer: ObjectId | undefined };
  }
}

/** 701.54c: what the emblem gains at each temptation. */
export const RING_TEXTS = [
  "Each Ring-bearer you control is legendary.\nEach Ring-bearer you control can't be blocked by creatures with greater power.",
  "Whenever a Ring-bearer you control attacks, draw a card, then discard a card.",
  "Whenever a Ring-bearer you control becomes blocked by a creature, that creature's controller sacrifices it at end of combat.",
  "Whenever a Ring-bearer you control deals combat damage to a player, each opponent loses 3 life.",
];

function tempt(game: Game, player: PlayerId, bearer: ObjectId | undefined): void {
  const temptations = (playerOf(game, player).marks.temptations ?? 0) + 1;
  const emblem =
    abilityHolderNamed(game, "The Ring", player) ?? addAbilityHolder(game, player, "The Ring", [], "command");
  const { base } = objectOf(game, emblem);
  const text = RING_TEXTS[temptations - 1];
  if (text)
    updateObject(game, emblem, {
      base: { ...base, abilities: [...base.abilities, ...inherentAbilities(game, text, "701.54c")] },
    });
  markPlayer(game, player, bearer === undefined ? { temptations } : { temptations, ringBearer: bearer });
  const chosen =
    bearer === undefined ? "who has no creature to bear it" : `whose Ring-bearer is ${nameOf(game, bearer)}`;
  game.log?.say(
    `The Ring tempts ${nameOf(game, player)}, ${chosen}. That is temptation number ${temptations}.`,
    "701.54a",
  );
}

export const ring = {
  effects: {
    ringTempts: {
      run: ({ game, controller: player }) => {
        const creatures = permanentsOf(game, player).filter((id) => hasType(game, id, "Creature"));
        return {
          events: [{ kind: "tempt", player, bearer: askOne(game, player, () => "their Ring-bearer", creatures) }],
        };
      },
      phrase: null,
    },
  },
  events: {
    tempt: {
      subject: (event) => event.player,
      commit: (game, events) => {
        for (const { player, bearer } of events) tempt(game, player, bearer);
      },
      would: null,
    },
  },
  filters: {
    ringBearer: {
      reads: ["marks"],
      test: (ctx, _node, id) => ctx.game.state.players.some((player) => player.marks.ringBearer === id),
      words: () => ["is", "a Ring-bearer", "701.54b"],
    },
  },
  amounts: {
    temptations: {
      reads: ["controller", "marks"],
      value: (ctx) => playerOf(ctx.game, ctx.controller).marks.temptations ?? 0,
      words: ({ game, controller }) =>
        fact(`the number of times that the Ring has tempted ${nameOf(game, controller)}`, "701.54a"),
    },
  },
  patterns: {
    tempted: {
      reads: [],
      on: () => ["tempt"],
      fit: (ctx, node, event) => {
        if (event.kind !== "tempt" || !fits(ctx, node.player, event.player)) return undefined;
        if (!node.bearer) return { object: event.bearer };
        return event.bearer !== undefined && fits(ctx, node.bearer, event.bearer)
          ? { object: event.bearer }
          : undefined;
      },
      words: (ctx, { player, bearer }) =>
        bearer
          ? doing(ctx, player, "choose as their Ring-bearer", "chose as their Ring-bearer", bearer)
          : doing(ctx, player, "be tempted by the Ring", "was tempted by the Ring"),
    },
  },
  hooks: {
    // 701.54a: it stops being the Ring-bearer when another player gains control of it.
    afterChanges: onlyWhen({ events: ["controlChange"] }, (game, batch) => {
      for (const event of batch?.events ?? []) {
        if (event.kind !== "controlChange" || playerOf(game, event.from).marks.ringBearer !== event.object) continue;
        markPlayer(game, event.from, { ringBearer: undefined });
      }
    }),
  },
} satisfies Mechanic;
