import { keywordTrait, permanentsWith } from "../../../engine/characteristics/by-trait.ts";
import { fits, includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { asOf, controllerOf, viewOf } from "../../../engine/characteristics/view.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { NOT_DONE } from "../../../engine/context.ts";
import { available } from "../../../engine/decisions/choose.ts";
import { lasting } from "../../../engine/events/durations.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { asIfEntering } from "../../../engine/events/lookalikes.ts";
import { commit, perform } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { type Id, isObject, type ObjectId, type PlayerId } from "../../../engine/state/ids.ts";
import { isActive } from "../../../engine/state/players.ts";
import { exists, isIn, marksOf, objectOf, objectsIn, permanents, playerOf } from "../../../engine/state/read.ts";
import { markGame, markObject, updateObject, updateState } from "../../../engine/state/write.ts";
import { attachmentsOf } from "../../actions/attach/rules.ts";

const PHASING = keywordTrait("phasing");

/** What brings a phased-out permanent back: a player's untap step, its host, or the end of an effect. */
type Return =
  | { readonly player: PlayerId }
  | { readonly host: ObjectId }
  | { readonly effect: number; readonly tapped?: true | undefined };

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    phasesInWith: Return;
    /** The sources that have had it phase out until something happens. */
    heldOutBy: readonly ObjectId[];
  }
}

declare module "../../../engine/state/state.ts" {
  interface GameMarks {
    /** Something has been phased out until an event, so that is worth looking for. */
    phasedOutUntil: boolean;
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    phaseOut: { object: ObjectId; back: Return };
    phaseIn: { object: ObjectId };
  }
}

/** 702.26g, 702.26h */
function phaseOuts(game: Game, ids: readonly ObjectId[], until?: Return): GameEvent[] {
  const hostGoes = (id: ObjectId): boolean => {
    const hosts: Id[] = [];
    for (let host = objectOf(game, id).attachedTo; host !== null && isObject(host) && !hosts.includes(host); ) {
      hosts.push(host);
      host = objectOf(game, host).attachedTo;
    }
    // Of Auras that enchant each other in a ring, each is the first to go.
    return !hosts.includes(id) && hosts.some((host) => ids.includes(host));
  };
  return ids
    .filter((id) => !hostGoes(id))
    .map((object) => ({
      kind: "phaseOut",
      object,
      back: until ?? { player: controllerOf(game, object) },
    }));
}

function phasedOutWhere(game: Game, test: (back: Return) => boolean): GameEvent[] {
  if (permanents(game).length === objectsIn(game, "battlefield").length) return [];
  return flatMap(objectsIn(game, "battlefield"), (object): GameEvent[] => {
    const { phasedOut, marks } = objectOf(game, object);
    return phasedOut && marks.phasesInWith && test(marks.phasesInWith) ? [{ kind: "phaseIn", object }] : [];
  });
}

export const phasing = {
  effects: {
    phaseIn: {
      run: (ctx, { objects }) => ({
        // 702.26g: what phased out indirectly does not phase in by itself.
        events: phasedOutWhere(ctx.game, (back) => !("host" in back)).filter(
          (event) => event.kind === "phaseIn" && includes(ctx, objects, event.object),
        ),
        mustHappen: true,
      }),
      phrase: () => "have it phase in",
    },
    phaseOut: {
      run: (ctx, { objects, until, returnsTapped }) => {
        const { game } = ctx;
        const ids = selectPermanents(ctx, objects);
        if (!until) return { events: phaseOuts(game, ids), mustHappen: true };
        if (until.lasts === "until" && until.event.kind === "moves" && !exists(game, ctx.source)) {
          game.log?.didNot(`${nameOf(game, ctx.source)} has left already, so nothing phases out.`, "610.4b");
          return NOT_DONE;
        }
        // The effect does nothing but last.
        const held = {
          ...lasting(ctx, until),
          node: { kind: "modify", affected: objects, changes: [] },
          affected: [],
        } as const;
        updateState(game, { effects: [...game.state.effects, held] });
        markGame(game, { phasedOutUntil: true });
        for (const id of ids)
          markObject(game, id, { heldOutBy: [...(objectOf(game, id).marks.heldOutBy ?? []), ctx.source] });
        return { events: phaseOuts(game, ids, { effect: held.timestamp, tapped: returnsTapped }) };
      },
      possible: (ctx, node) => available(ctx, node.objects),
      phrase: () => "have it phase out",
    },
  },
  filters: {
    phasedOutBySource: {
      reads: ["source", "marks"],
      test: (ctx, _node, id) => marksOf(ctx.game, id).heldOutBy?.includes(ctx.source) ?? false,
      words: ({ game, source }) => ["was", `phased out with ${nameOf(game, source)}`],
    },
  },
  events: {
    phaseOut: {
      subject: (event) => event.object,
      would: () => "phase out",
      occurs: (game, event) => isIn(game, event.object, "battlefield"),
      commit: (game, events) => {
        const before = game.batch?.before ?? viewOf(game).appearances;
        const along = flatMap(events, ({ object: host }) =>
          attachmentsOf(game, host).map((object): GameEvent => ({ kind: "phaseOut", object, back: { host } })),
        );
        for (const { object, back } of events) {
          const name = (): string => asOf(game, before, () => nameOf(game, object));
          if ("host" in back) game.log?.say(`${name()} phases out with what it is attached to.`, "702.26g");
          else if ("effect" in back)
            game.log?.say(
              `${name()} phases out until an event, so it does not phase in during an untap step.`,
              "610.4a",
              "702.26b",
            );
          else game.log?.say(`${name()} phases out, and is treated as though it did not exist.`, "702.26b");
          updateObject(game, object, { phasedOut: true });
          markObject(game, object, { phasesInWith: back });
        }
        commit(game, along);
      },
    },
    phaseIn: {
      subject: (event) => event.object,
      would: () => "phase in",
      commit: (game, events) => {
        for (const { object } of events) {
          const host = objectOf(game, object).attachedTo;
          const isGone =
            host !== null && (isObject(host) ? objectOf(game, host).presence === "gone" : !exists(game, host));
          // 702.26i, 702.26j: it phases in unattached, and does not become so.
          updateObject(game, object, { phasedOut: false, attachedTo: isGone ? null : host });
          const back = objectOf(game, object).marks.phasesInWith;
          const isTapped = back !== undefined && "effect" in back && back.tapped;
          if (isTapped) updateObject(game, object, { tapped: true });
          game.log?.say(`${nameOf(game, object)} phases in${isTapped ? " tapped" : ""}.`, "702.26c");
        }
        commit(
          game,
          phasedOutWhere(game, (back) => "host" in back && events.some(({ object }) => object === back.host)),
        );
      },
      lookalikes: (game, { object }) => [
        {
          event: asIfEntering(game, object),
          fact: fact(`${nameOf(game, object)} phased in, which is not entering the battlefield`, "702.26d"),
        },
      ],
    },
  },
  patterns: {
    phases: {
      reads: [],
      on: ({ way }) => [way === "in" ? "phaseIn" : "phaseOut"],
      // 603.10b
      looksBack: ({ way }) => way === "out",
      fit: (ctx, node, event) =>
        (event.kind === "phaseIn" || event.kind === "phaseOut") &&
        (event.kind === "phaseIn") === (node.way === "in") &&
        fits(ctx, node.object, event.object)
          ? { object: event.object }
          : undefined,
      words: (ctx, { way, object }) => doing(ctx, object, `phase ${way}`, `phased ${way}`),
    },
  },
  hooks: {
    // 502.1, 702.26n
    stepOpens: onlyWhen({ steps: ["untap"], marks: ["phasesInWith"], permanents: PHASING }, (game) => {
      const leaving = permanentsWith(game, PHASING).filter((id) => isActive(game, controllerOf(game, id)));
      const isDue = (back: Return): boolean =>
        "player" in back && (isActive(game, back.player) || playerOf(game, back.player).marks.missedTurn === true);
      perform(game, [...phaseOuts(game, leaving), ...phasedOutWhere(game, isDue)]);
    }),
    // 610.4
    afterChanges: onlyWhen({ marks: ["phasedOutUntil"] }, (game, batch) => {
      if (!game.state.marks.phasedOutUntil) return;
      const isOver = (back: Return): boolean =>
        "effect" in back && !game.state.effects.some(({ timestamp }) => timestamp === back.effect);
      batch?.afterwards.push(() => perform(game, phasedOutWhere(game, isOver)));
    }),
  },
} satisfies Mechanic;
