import { abilitiesOf } from "../../engine/characteristics/abilities.ts";
import { holds } from "../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../engine/characteristics/evaluate/fits.ts";
import type { Looking } from "../../engine/characteristics/evaluate/patterns.ts";
import { fit } from "../../engine/characteristics/evaluate/patterns.ts";
import type { Watcher } from "../../engine/characteristics/view.ts";
import { characteristicsOf, type InForce, inForce } from "../../engine/characteristics/view.ts";
import { doing } from "../../engine/characteristics/words/events.ts";
import { nameOf, sourceOf } from "../../engine/characteristics/words/names.ts";
import { sayIdle, sayOnce } from "../../engine/characteristics/words/say.ts";
import { fact } from "../../engine/characteristics/words/wording.ts";
import { contextOf, copyContext } from "../../engine/context.ts";
import { execute } from "../../engine/effects/execute.ts";
import type { GameEvent } from "../../engine/events/event.ts";
import type { Batch } from "../../engine/events/perform.ts";
import type { Game } from "../../engine/game.ts";
import { onlyWhen } from "../../engine/hook-conditions.ts";
import type { Mechanic } from "../../engine/rulebook.ts";
import type { ObjectId } from "../../engine/state/ids.ts";
import type { KeywordName } from "../../ir/keyword-names.ts";
import { isTriggeredAs } from "./causes.ts";
import "./ir.ts";

/** The events that no effect keeps from triggering this ability. */
function triggeringEvents(watcher: Watcher, events: readonly GameEvent[], looking: Looking): readonly GameEvent[] {
  const { game, source } = watcher.ctx;
  const isPartOf = (keyword: KeywordName): boolean =>
    characteristicsOf(game, source).abilities.some(
      (each) => each.kind === "keyword" && each.keyword === keyword && each.abilities.includes(watcher.ability),
    );
  const stifler = inForce(game, "keywordDoesNotTrigger").find(
    ({ ctx, node }) => isPartOf(node.keyword) && fits(ctx, node.of, source),
  );
  if (stifler) {
    if (game.log && events.some((event) => fit(watcher.ctx, watcher.ability.event, event, looking)))
      sayIdle(watcher.ctx, fact(`${sourceOf(stifler.ctx)} keeps it from triggering`, "101.2"));
    return [];
  }
  const silencers = inForce(game, "triggersNothing").filter(
    ({ ctx, node }) => !node.of || (!watcher.delayed && fits(ctx, node.of, watcher.ctx.source)),
  );
  if (silencers.length === 0) return events;
  return events.filter((event) => {
    // 603.6c: a card's own "from anywhere" ability sees it arrive in the graveyard, and not a creature die.
    if (event.kind === "move" && event.to === "graveyard" && event.arriving === source) return true;
    const silencer = silencers.find(({ ctx, node }) =>
      isTriggeredAs({ ctx, pattern: node.cause }, { ctx: watcher.ctx, pattern: watcher.ability.event }, event),
    );
    if (silencer && game.log && fit(watcher.ctx, watcher.ability.event, event, looking))
      sayIdle(watcher.ctx, fact(`${sourceOf(silencer.ctx)} keeps it from triggering`, "603.2", "101.2"));
    return !silencer;
  });
}

/** 614.1: nothing can be done, and no state-based action is checked, between the event and the instruction. */
function followAsItHappens(game: Game, batch: Batch | null): void {
  for (const { ctx, node } of inForce(game, "asItHappens")) {
    if (!batch?.events.some((event) => fit(ctx, node.event, event))) continue;
    batch.afterwards.push(() => void execute(copyContext(ctx, { cantChoose: false }), node.effect));
  }
}

/** 603.2d: call with effects that take in the abilities of this source, and yet do not repeat the one that triggers. */
function explainNotRepeated(effects: readonly InForce<"triggersAgain">[], source: ObjectId, why: string): void {
  for (const { ctx, node } of effects) if (fits(ctx, node.of, source)) sayIdle(ctx, fact(why, "603.2d"), why);
}

export const triggering = {
  statics: {
    triggersAgain: { phrase: null },
    triggersNothing: { phrase: null },
    keywordDoesNotTrigger: { phrase: null },
    asItHappens: { phrase: null },
  },
  patterns: {
    putsOntoBattlefield: {
      reads: [],
      on: () => ["move"],
      fit: (ctx, node, event) => {
        if (event.kind !== "move" || event.to !== "battlefield") return undefined;
        const { player, arriving: object } = event;
        return fits(ctx, node.player, player) && fits(ctx, node.object, object) ? { player, object } : undefined;
      },
      words: (ctx, { player, object }) =>
        doing(ctx, player, "put onto the battlefield", "put onto the battlefield", object),
    },
  },
  hooks: {
    afterChanges: onlyWhen({ events: ["attach", "transform"], effect: "asItHappens" }, followAsItHappens),
    triggeringEvents,
    timesTriggered: (game, { ability, frame }, events, times) => {
      const { source } = frame;
      const effects = inForce(game, "triggersAgain");
      // 603.2d: not for delayed and reflexive triggered abilities, which the object does not have.
      if (effects.length === 0) return times;
      if (!abilitiesOf(game, source).triggered.includes(ability)) {
        if (game.log)
          explainNotRepeated(
            effects,
            source,
            "that is a delayed or reflexive triggered ability, which no permanent has",
          );
        return times;
      }
      const watching = { ctx: contextOf(game, frame, true), pattern: ability.event };
      const repeating = effects.filter(
        ({ ctx, node: { of, cause } }) =>
          fits(ctx, of, source) &&
          (!cause || events.some((event) => isTriggeredAs({ ctx, pattern: cause }, watching, event))),
      );
      if (game.log && (!ability.interveningIf || holds(watching.ctx, ability.interveningIf))) {
        const name = nameOf(game, source);
        for (const { ctx } of repeating)
          sayOnce(game, fact(`${sourceOf(ctx)} makes ${name}'s ability trigger an additional time`, "603.2d"));
        const others = effects.filter((each) => !repeating.includes(each));
        explainNotRepeated(others, source, `that is not what causes ${name}'s ability to trigger`);
      }
      return times + repeating.length;
    },
  },
} satisfies Mechanic;
