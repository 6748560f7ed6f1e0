import { permanentsWith, subtypeTrait } from "../../../engine/characteristics/by-trait.ts";
import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { controllerOf, copiableValuesOf } from "../../../engine/characteristics/view.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context, Outcome } from "../../../engine/context.ts";
import { contextFor, DONE, outcomeOf } from "../../../engine/context.ts";
import { askYesNo } from "../../../engine/decisions/ask.ts";
import { execute } from "../../../engine/effects/execute.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { movedBy, moveEvent, redirected } from "../../../engine/events/move.ts";
import { act, commit } from "../../../engine/events/perform.ts";
import { replacementByRule } from "../../../engine/events/rule-replacement.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { flat, flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { activePlayers } from "../../../engine/state/players.ts";
import { exists, objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import { throwDice } from "../../actions/chance/dice.ts";
import { attractionsOf, putBackAttraction, takeTopAttraction } from "./decks.ts";
import type { AttractionDeed } from "./ir.ts";
import { isAttractionCard } from "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    atAttraction: { deed: AttractionDeed; player: PlayerId; object: ObjectId };
  }
}
declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** What its controller has said of its numbers, where nothing else says which are lit. */
    saidToBeLit: Readonly<Record<number, boolean>>;
  }
}

const ATTRACTION = subtypeTrait("Attraction");

const controlledBy = (game: Game, player: PlayerId): ObjectId[] =>
  permanentsWith(game, ATTRACTION).filter((id) => controllerOf(game, id) === player);

/** 717.1: cards of one name have different numbers lit, so without data on this one its controller is asked. */
function isLit(game: Game, id: ObjectId, result: number): boolean {
  const { lights } = copiableValuesOf(game, id);
  if (lights) return lights.includes(result);
  const said = objectOf(game, id).marks.saidToBeLit;
  const about = (): string => `whether ${result} is lit up on ${nameOf(game, id)}`;
  const lit =
    said?.[result] ??
    askYesNo(game, { purpose: "may", player: controllerOf(game, id), about, assumed: result === 6, rule: "717.1" });
  markObject(game, id, { saidToBeLit: { ...said, [result]: lit } });
  return lit;
}

/** 701.52a. The roll and the visits are one event. */
function rollToVisit(ctx: Context): Outcome {
  const { game, actor: player } = ctx;
  game.log?.say(`${nameOf(game, player)} rolls to visit their Attractions.`, "701.52a");
  const rolls = throwDice(ctx, { kind: "rollDice", sides: 6, amount: 1 });
  const visited = controlledBy(game, player).filter((id) => rolls.some(({ result }) => isLit(game, id, result)));
  for (const id of controlledBy(game, player).filter((each) => game.log && !visited.includes(each)))
    game.log?.didNot(`That number is not lit up on ${nameOf(game, id)}.`, "701.52a");
  act(ctx, [
    ...rolls.map((roll): GameEvent => ({ ...roll, toVisit: true })),
    ...visited.map((object): GameEvent => ({ kind: "atAttraction", deed: "visit", player, object })),
  ]);
  return { ...outcomeOf(visited), done: true };
}

/** 701.51b, 701.51c */
function open(ctx: Context): ObjectId[] {
  const { game, actor: player } = ctx;
  const card = takeTopAttraction(game, player);
  if (card === undefined) {
    game.log?.didNot(`${nameOf(game, player)} has no card in an Attraction deck to open.`, "701.51a");
    return [];
  }
  const happened = act(ctx, [moveEvent(game, card, "battlefield", movedBy(ctx))]);
  if (exists(game, card)) putBackAttraction(game, card);
  const opened = flatMap(happened, (event) =>
    event.kind === "move" && event.object === card && event.to === "battlefield" ? [event.arriving] : [],
  );
  commit(
    game,
    opened.map((object) => ({ kind: "atAttraction", deed: "open", player, object })),
  );
  return opened;
}

const SAID = {
  open: ["opens", "701.51b"],
  visit: ["visits", "701.52a"],
  claim: ["claims the prize of", "702.159b"],
} as const;

export const visitingAttractions = {
  effects: {
    openAttractions: {
      run: (ctx, node) => {
        const count = Math.min(quantity(ctx, node.count), Math.max(1, attractionsOf(ctx.game, ctx.actor).length));
        return outcomeOf(flat(Array.from({ length: count }, () => open(ctx))));
      },
      possible: ({ game, actor }) => attractionsOf(game, actor).length > 0,
      phrase: () => "open an Attraction",
    },
    rollToVisit: { run: rollToVisit, phrase: () => "roll to visit their Attractions" },
    claimPrize: {
      run: (ctx, { prize }) => {
        commit(ctx.game, [{ kind: "atAttraction", deed: "claim", player: ctx.actor, object: ctx.source }]);
        return prize ? execute(ctx, prize) : DONE;
      },
      phrase: () => "claim the prize",
    },
  },
  events: {
    atAttraction: {
      subject: (event) => event.object,
      commit: (game, events) => {
        for (const { deed, player, object } of events)
          game.log?.say(`${nameOf(game, player)} ${SAID[deed][0]} ${nameOf(game, object)}.`, SAID[deed][1]);
      },
      would: null,
    },
  },
  patterns: {
    atAttraction: {
      reads: [],
      on: () => ["atAttraction"],
      fit: (ctx, { deed, player, object }, event) =>
        event.kind === "atAttraction" &&
        event.deed === deed &&
        fits(ctx, player, event.player) &&
        fits(ctx, object, event.object)
          ? { player: event.player, object: event.object }
          : undefined,
      words: (ctx, { deed, player, object }) =>
        deed === "visit" || deed === "open"
          ? doing(ctx, player, deed, `${deed}ed`, object)
          : doing(ctx, player, "claim the prize of", "claimed the prize of", object),
    },
  },
  replacements: {
    toJunkyard: {
      explainsItself: true,
      apply: ({ game }, _node, event) =>
        event.kind === "move"
          ? [redirected(game, { ...event, because: { reason: "it is an Attraction", rule: "717.6" } }, "command")]
          : [event],
    },
  },
  hooks: {
    // 717.4. It comes after the lore counters of Sagas (703.4g), as the name of this mechanic does.
    stepBegins: onlyWhen({ steps: ["main1"], permanents: ATTRACTION }, (game) => {
      for (const player of activePlayers(game)) {
        const [source] = controlledBy(game, player);
        if (source !== undefined) rollToVisit(contextFor(game, source, player, null));
      }
    }),
    inherentReplacements: onlyWhen(
      { events: ["move"], marks: ["attractionDecks"], permanents: ATTRACTION },
      (game, event) => {
        if (event.kind !== "move" || event.to === "battlefield" || event.to === "exile" || event.to === "command")
          return [];
        const { card, nature, owner } = objectOf(game, event.object);
        if (nature !== "card" || !isAttractionCard(card)) return [];
        return [replacementByRule(game, event, owner, { kind: "toJunkyard" }, "717.6")];
      },
    ),
  },
} satisfies Mechanic;
