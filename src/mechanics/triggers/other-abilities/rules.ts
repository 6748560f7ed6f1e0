import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { fit, idsIn, withRoles } from "../../../engine/characteristics/evaluate/patterns.ts";
import { characteristicsOf, indexOf } from "../../../engine/characteristics/view.ts";
import { someone } from "../../../engine/characteristics/words/nouns.ts";
import { whole } from "../../../engine/characteristics/words/wording.ts";
import type { Context } from "../../../engine/context.ts";
import { contextOf } from "../../../engine/context.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { perform } from "../../../engine/events/perform.ts";
import { trigger } from "../../../engine/events/triggers/detect.ts";
import type { Game } from "../../../engine/game.ts";
import { flat } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id, ObjectId } from "../../../engine/state/ids.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import type { Triggered } from "../../../engine/state/state.ts";
import type { Ability } from "../../../ir/ability.ts";
import { isOfKeyword } from "../../../ir/ability.ts";
import { finalChapter } from "../../layouts/saga/rules.ts";
import { isTriggeredAs } from "../causes.ts";
import "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    /** It is shown only to the abilities that wait for it, and is not on record. */
    abilityTriggered: { triggered: Triggered; causes: readonly GameEvent[] };
    /** It is on record only while some ability waits for it. */
    abilityResolved: { source: ObjectId; ability: Ability; targets: readonly Id[] };
  }
}

const isFinalChapter = (game: Game, source: ObjectId, ability: Ability): boolean =>
  ability.kind === "triggered" &&
  ability.event.kind === "chapter" &&
  ability.event.number === finalChapter(game, source);

function abilityTriggered(game: Game, triggered: Triggered, causes: readonly GameEvent[]): void {
  const event: GameEvent = { kind: "abilityTriggered", triggered, causes };
  for (const { ctx, ability, timestamp } of indexOf(game).watchers.get("abilityTriggered") ?? []) {
    const roles = fit(ctx, ability.event, event);
    if (!roles) continue;
    const before = game.state.triggered.length;
    trigger(withRoles(ctx, roles), ability, timestamp, [event]);
    game.state.triggered = game.state.triggered.map((each, at) => (at < before ? each : { ...each, about: triggered }));
  }
}

function abilityResolved({ game, source, ability, targets }: Context): void {
  if (ability && indexOf(game).watchers.has("abilityResolved"))
    perform(game, [{ kind: "abilityResolved", source, ability, targets: flat(targets) }]);
}

export const otherAbilities = {
  events: {
    abilityTriggered: { subject: ({ triggered }) => triggered.frame.source, commit: () => undefined, would: null },
    abilityResolved: { subject: ({ source }) => source, commit: () => undefined, would: null },
  },
  patterns: {
    abilityTriggers: {
      reads: ["anything"],
      on: () => ["abilityTriggered"],
      fit: (ctx, { cause, ofItsObject }, event) => {
        if (event.kind !== "abilityTriggered") return undefined;
        const { frame, ability } = event.triggered;
        const theirs = { ctx: contextOf(ctx.game, frame, true), pattern: ability.event };
        const isCause = (each: GameEvent): boolean =>
          isTriggeredAs({ ctx, pattern: cause }, theirs, each) &&
          (!ofItsObject || idsIn(fit(ctx, cause, each)?.object).includes(frame.source));
        return event.causes.some(isCause) ? {} : undefined;
      },
      words: null,
    },
    finalChapter: {
      reads: ["anything"],
      on: ({ does }) => [does === "triggers" ? "abilityTriggered" : "abilityResolved"],
      fit: (ctx, { saga, does }, event) => {
        const [object, ability] =
          event.kind === "abilityTriggered" && does === "triggers"
            ? [event.triggered.frame.source, event.triggered.ability]
            : event.kind === "abilityResolved" && does === "resolves"
              ? [event.source, event.ability]
              : [];
        return object !== undefined && ability && isFinalChapter(ctx.game, object, ability) && fits(ctx, saga, object)
          ? { object }
          : undefined;
      },
      words: (ctx, { saga, does }) => [
        whole`the final chapter ability of ${someone(ctx, saga)}`,
        does.slice(0, -1),
        does === "triggers" ? "triggered" : "resolved",
      ],
    },
  },
  filters: {
    abilityOfKeyword: {
      reads: ["anything"],
      test: ({ game }, { keyword }, id) => {
        const stack = isObject(id) ? objectOf(game, id).stack : null;
        return (
          !!stack?.ability && isOfKeyword(characteristicsOf(game, stack.frame.source).abilities, stack.ability, keyword)
        );
      },
      words: (_ctx, { keyword }) => ["is", `a ${keyword} ability`],
    },
  },
  hooks: { abilityTriggered, abilityResolved },
} satisfies Mechanic;
