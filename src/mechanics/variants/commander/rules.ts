import { isKeptOutside } from "../../../engine/casting/permissions.ts";
import { includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { ownOf } from "../../../engine/characteristics/own-effects.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { namesFor } from "../../../engine/characteristics/words/nouns.ts";
import { fact, factIfWorded, whole } from "../../../engine/characteristics/words/wording.ts";
import { copyContext } from "../../../engine/context.ts";
import { askYesNo } from "../../../engine/decisions/ask.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { type Move, moveEvent, redirected } from "../../../engine/events/move.ts";
import { replacementByRule } from "../../../engine/events/rule-replacement.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { refusal } from "../../../engine/illegal.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isPlayer, type ObjectId } from "../../../engine/state/ids.ts";
import { apnapOrder } from "../../../engine/state/players.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import { paying } from "../../../ir/build.ts";
import { kindsIn } from "../../../ir/node.ts";
import { payingLife } from "../../casting/costs/ir.ts";
import {
  type Commander,
  commanderIdentity,
  commanderOf,
  commandersIn,
  currentObject,
  setCommander,
} from "./commanders.ts";
import "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** 903.9a: its owner has had their one chance to put it into the command zone. */
    staysOutOfCommandZone: boolean;
  }
}

const LETHAL_COMMANDER_DAMAGE = 21;

function choosesCommandZone(game: Game, id: ObjectId, rule: "903.9a" | "903.9b", assumed = true): boolean {
  const about = (): string => `whether to put ${nameOf(game, id)} into the command zone`;
  return askYesNo(game, { purpose: "may", player: objectOf(game, id).owner, about, rule, assumed });
}

/** 903.9a */
function returning(game: Game, commander: Commander): GameEvent[] {
  const id = currentObject(game, commander);
  const { zone, presence, marks } = objectOf(game, id);
  if (presence !== "present" || (zone !== "graveyard" && zone !== "exile") || marks.staysOutOfCommandZone) return [];
  markObject(game, id, { staysOutOfCommandZone: true });
  if (!choosesCommandZone(game, id, "903.9a")) return [];
  return [moveEvent(game, id, "command", { because: { reason: "it is a commander", rule: "903.9a" } })];
}

/** 903.9b, 903.9c: of a merged or melded permanent, only the card that is the commander goes there. */
function toCommandZone(game: Game, move: Move): Move {
  const { origin, marks } = objectOf(game, move.object);
  const card = commanderOf(game, move.object)?.origin;
  if (marks.components) {
    const destinations = marks.components.map((each) => [
      each.origin,
      { to: each.origin === card ? "command" : move.to, position: move.position },
    ]);
    markObject(game, move.object, { componentsGo: Object.fromEntries(destinations) });
    game.log?.say(`Of ${nameOf(game, move.object)}, only the commander card goes to the command zone.`, "903.9c");
  }
  if (card !== origin) return move;
  return redirected(game, { ...move, because: { reason: "it is a commander", rule: "903.9b" } }, "command");
}

/** 903.10a */
function losses(game: Game, { origin, damage }: Commander): GameEvent[] {
  if (!game.state.players.some(({ id }) => (damage[id] ?? 0) >= LETHAL_COMMANDER_DAMAGE)) return [];
  return apnapOrder(game)
    .filter((player) => (damage[player] ?? 0) >= LETHAL_COMMANDER_DAMAGE)
    .map((player) => ({
      kind: "loseGame",
      player,
      because: { reason: `${nameOf(game, origin)} has dealt them ${damage[player]} combat damage`, rule: "903.10a" },
    }));
}

function record(game: Game, event: GameEvent): void {
  if (event.kind === "cast" && event.from === "command") {
    const commander = commanderOf(game, event.spell);
    if (commander) setCommander(game, event.spell, { casts: commander.casts + 1 });
  } else if (event.kind === "damage" && event.combat && isPlayer(event.to)) {
    const damage = commanderOf(game, event.source)?.damage;
    if (damage)
      setCommander(game, event.source, { damage: { ...damage, [event.to]: (damage[event.to] ?? 0) + event.amount } });
  }
}

export const commander = {
  filters: {
    commander: {
      reads: ["marks"],
      test: (ctx, _node, id) => commanderOf(ctx.game, id) !== undefined,
      words: () => ["is", "serving as a commander", "903.3"],
    },
  },
  amounts: {
    commanderColors: {
      reads: ["controller", "marks"],
      value: (ctx) => commanderIdentity(ctx.game, ctx.controller).length,
      words: () => fact("the number of colors in the commander's color identity", "903.4"),
    },
    commanderCasts: {
      reads: ["marks"],
      value: (ctx, node) =>
        commandersIn(ctx.game).reduce(
          (sum, { owner, casts }) => sum + (includes(ctx, node.player, owner) ? casts : 0),
          0,
        ),
      words: (ctx, { player }) =>
        factIfWorded(
          whole`the number of times that ${namesFor(ctx, player)} cast a commander from the command zone`,
          "903.8",
        ),
    },
  },
  statics: {
    ownTaxInLife: { phrase: null },
    canBeCommander: { phrase: null },
  },
  replacements: {
    toCommandZone: {
      explainsItself: true,
      apply: ({ game }, _node, event) => {
        if (event.kind !== "move" || !choosesCommandZone(game, event.object, "903.9b", event.verb !== "draw"))
          return [event];
        return [toCommandZone(game, event)];
      },
    },
    staysOutside: {
      explainsItself: true,
      apply: ({ game, source }) => {
        game.log?.didNot(`${nameOf(game, source)} can't be brought into a Commander game from outside it.`, "903.11");
        return [];
      },
    },
  },
  hooks: {
    unpayable: ({ game, controller }, effect) => {
      if (commandersIn(game).some(({ owner }) => owner === controller) || !kindsIn(effect).has("commanderColors"))
        return [];
      const reason = `${nameOf(game, controller)} has no commander, so a cost that counts its colors can't be paid.`;
      return [refusal(reason, "903.4f")];
    },
    permissions: (game, player, card, what) => {
      const mayCast =
        what === "spells" && objectOf(game, card).zone === "command" && commanderOf(game, card)?.owner === player;
      return mayCast ? [{ manner: {}, rule: "903.8" }] : [];
    },
    costChanges: (ctx) => {
      const casts =
        objectOf(ctx.game, ctx.source).cast?.from === "command" ? (commanderOf(ctx.game, ctx.source)?.casts ?? 0) : 0;
      if (casts === 0) return [];
      const tax = copyContext(ctx, {
        ability: { kind: "static", text: "Commander tax", rule: "903.8", effects: [] },
      });
      const [inLife] = ownOf(ctx.game, ctx.source, "ownTaxInLife");
      if (inLife) return [{ ctx: tax, change: { change: "more", cost: payingLife(inLife.node.life * casts) } }];
      return [
        {
          ctx: tax,
          change: { change: "more", cost: paying([{ symbol: "generic", amount: 2 * casts }]) },
        },
      ];
    },
    inherentReplacements: onlyWhen({ events: ["move"] }, (game, event) => {
      // A companion comes in by a special action of its own.
      if (event.kind === "move" && isKeptOutside(game, event.object) && event.because?.rule !== "702.139a")
        return [replacementByRule(game, event, event.player, { kind: "staysOutside" }, "903.11")];
      if (event.kind !== "move" || (event.to !== "hand" && event.to !== "library")) return [];
      const owner = commanderOf(game, event.object)?.owner;
      if (owner === undefined) return [];
      return [replacementByRule(game, event, owner, { kind: "toCommandZone" }, "903.9b")];
    }),
    stateBasedActions: onlyWhen({ marks: ["commanders"] }, (game) =>
      flatMap(commandersIn(game), (each) => [...returning(game, each), ...losses(game, each)]),
    ),
    afterChanges: onlyWhen({ events: ["cast", "damage"], marks: ["commanders"] }, (game, batch) => {
      for (const event of batch?.events ?? []) record(game, event);
    }),
  },
} satisfies Mechanic;
