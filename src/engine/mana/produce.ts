/** Producing mana: the one event that resolution, payment and "could produce" all go by. */

import type { Ability } from "../../ir/ability.ts";
import type { Effect } from "../../ir/effect.ts";
import type { ManaTypes } from "../../ir/mana.ts";
import type { ManaType } from "../../ir/terms.ts";
import { quantity } from "../characteristics/evaluate/amount.ts";
import { fits } from "../characteristics/evaluate/fits.ts";
import { characteristicsOf } from "../characteristics/view.ts";
import { nameOf, sourceOf } from "../characteristics/words/names.ts";
import { someone } from "../characteristics/words/nouns.ts";
import { whole } from "../characteristics/words/wording.ts";
import { type Context, DONE } from "../context.ts";
import { askOption } from "../decisions/ask.ts";
import type { Mechanic } from "../rulebook.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { exists } from "../state/read.ts";
import { basicLandAbilities, mentions } from "./abilities.ts";
import { couldProduceIn } from "./could-produce.ts";
import { type Chooser, manaChanged, manaChosen, manaEvent, typesIn } from "./mana-types.ts";
import { afterLosing, emptyPools, manaText, type Provenance, poolOf, setPool, typeName, unitOf } from "./pool.ts";
import { resolveTriggeredManaAbility } from "./resolve.ts";

declare module "../events/event.ts" {
  interface EventKinds {
    /** `tapped`: `controller`, whose spell or ability it is, is tapping its source for mana (106.12). */
    addMana: {
      player: PlayerId;
      controller: PlayerId;
      source: ObjectId;
      types: readonly ManaType[];
      tapped: boolean;
      provenance: Provenance;
      ability: Ability | null;
    };
    /** A mana ability with {T} in its cost has resolved and produced these (106.12a). */
    /** 605.3b, 605.4a. `amount` is the mana that it produced. */
    manaAbilityResolved: { object: ObjectId; amount: number };
    tappedForMana: { player: PlayerId; object: ObjectId; types: readonly ManaType[] };
  }
}

declare module "../decisions/ask.ts" {
  interface Option {
    /** The mana that choosing it makes. */
    readonly mana?: readonly ManaType[];
  }
}

function asking(ctx: Context, player: PlayerId): Chooser {
  return (kinds) => {
    if (kinds.length === 1 && kinds[0]) return kinds[0];
    const options = kinds.map((mana) => ({
      mana,
      label: mana.length === 1 && mana[0] ? typeName(mana[0]) : manaText(mana),
    }));
    const about = (): string => `the mana for ${nameOf(ctx.game, ctx.source)}`;
    return askOption(ctx.game, { purpose: "word", player, about, options }).mana;
  };
}

function explainCouldProduce(ctx: Context, { mana }: Effect<"addMana">): void {
  const { log } = ctx.game;
  if (!log || mana.form === "symbols" || !mentions(mana, (record) => record.from === "could produce")) return;
  const types = typesIn(ctx, mana.manaTypes);
  log.say(
    `${nameOf(ctx.game, ctx.source)} looks at what mana would be produced if the abilities resolved now, whatever their costs: ${types.length > 0 ? manaText(types) : "none"}.`,
    "106.7",
  );
}

function includesOne(ctx: Context, manaTypes: ManaTypes | undefined, types: readonly ManaType[]): boolean {
  return !manaTypes || typesIn(ctx, manaTypes).some((type) => types.includes(type));
}

export const manaProduction = {
  effects: {
    addMana: {
      causes: "addMana",
      run: (ctx, node) => {
        if (ctx.game.agent.predictMana) return ctx.game.agent.predictMana(ctx, node);
        explainCouldProduce(ctx, node);
        const types = manaChosen(ctx, node.mana, quantity(ctx, node.amount), asking(ctx, ctx.actor));
        if (!types)
          ctx.game.log?.didNot(`${sourceOf(ctx)} produces no mana, because no type is defined for it.`, "106.5");
        else if (types.length === 0)
          ctx.game.log?.didNot(`${sourceOf(ctx)} produces no mana, because the amount is 0.`, "106.3");
        const events = types?.length ? [manaEvent(ctx, node, types)] : [];
        return { events, outcome: () => ({ ...DONE, amount: types?.length ?? 0 }) };
      },
      phrase: () => "add mana",
    },
    loseMana: {
      run: ({ game, actor }, { types }) => {
        const pool = poolOf(game, actor);
        const lost = pool.filter((unit) => types.includes(unit.type));
        const left = afterLosing(game, actor, lost);
        setPool(game, actor, [...pool.filter((unit) => !types.includes(unit.type)), ...left]);
        return { ...DONE, amount: lost.length - left.length };
      },
      phrase: () => "lose unspent mana",
    },
  },
  events: {
    addMana: {
      isRoutine: true,
      subject: (event) => event.player,
      occurs: (game, event) => event.types.length > 0 && exists(game, event.player),
      would: (game, event) => `add ${manaText(event.types)} from ${nameOf(game, event.source)}`,
      commit: (game, events) => {
        for (const { player, source, types, tapped, provenance } of events) {
          game.log?.say(
            `${nameOf(game, player)} adds ${manaText(types)} ${tapped ? "by tapping" : "from"} ${nameOf(game, source)}.`,
            "106.4",
            tapped ? "106.12" : undefined,
            provenance.terms ? "106.6" : undefined,
          );
          setPool(game, player, [...poolOf(game, player), ...types.map((type) => unitOf(provenance, type))]);
        }
      },
    },
    manaAbilityResolved: { isRoutine: true, subject: (event) => event.object, commit: () => undefined, would: null },
    tappedForMana: { isRoutine: true, subject: (event) => event.object, commit: () => undefined, would: null },
  },
  patterns: {
    manaAbilityResolves: {
      reads: [],
      on: () => ["manaAbilityResolved"],
      fit: (ctx, node, event) =>
        event.kind === "manaAbilityResolved" && fits(ctx, node.object, event.object)
          ? { object: event.object, amount: event.amount }
          : undefined,
      words: (ctx, { object }) => [whole`a mana ability of ${someone(ctx, object)}`, "resolve", "resolved"],
    },
    tappedForMana: {
      reads: ["anything"],
      on: () => ["tappedForMana"],
      fit: (ctx, node, event) => {
        if (event.kind !== "tappedForMana" || !includesOne(ctx, node.manaTypes, event.types)) return undefined;
        const { object, player } = event;
        return fits(ctx, node.object, object) && fits(ctx, node.player, player) ? { object, player } : undefined;
      },
      words: (ctx, { object, player, manaTypes }) => {
        const what = manaTypes ? undefined : someone(ctx, object);
        return [someone(ctx, player), whole`tap ${what} for mana`, whole`tapped ${what} for mana`];
      },
    },
    producesMana: {
      reads: ["anything"],
      on: () => ["addMana"],
      fit: (ctx, node, event) => {
        if (event.kind !== "addMana" || (node.tapped && !event.tapped)) return undefined;
        if (event.types.length < (node.atLeast ?? 1) || !includesOne(ctx, node.manaTypes, event.types))
          return undefined;
        const [object, player] = [event.source, node.tapped ? event.controller : event.player];
        return fits(ctx, node.object, object) && fits(ctx, node.player, player) ? { object, player } : undefined;
      },
      words: null,
    },
  },
  replacements: {
    changeMana: {
      explainsItself: true,
      applies: (_ctx, { how }, event) =>
        event.kind === "addMana" &&
        (how.change !== "type" || event.types.some((type) => how.of?.includes(type) ?? true)),
      apply: (ctx, node, event) => {
        if (event.kind !== "addMana") return [event];
        const types = manaChanged(ctx, node.how, event.types, asking(ctx, ctx.controller));
        ctx.game.log?.say(
          `${sourceOf(ctx)} makes ${nameOf(ctx.game, event.source)} produce ${manaText(types)} in place of ${manaText(event.types)}.`,
          event.tapped ? "106.12b" : "614.1a",
        );
        return [{ ...event, types }];
      },
    },
  },
  filters: {
    hasColorIn: {
      reads: ["anything"],
      test: (ctx, node, id) => includesOne(ctx, node.manaTypes, characteristicsOf(ctx.game, id).colors),
      words: () => ["is", "of one of those colours"],
    },
    couldProduce: {
      reads: ["anything"],
      test: (ctx, node, id) => includesOne(ctx, node.manaTypes, couldProduceIn(ctx, id)),
      words: () => ["is", "able to produce such mana", "106.7"],
    },
  },
  statics: { keepsMana: { phrase: null } },
  hooks: {
    stepEnds: emptyPools,
    intrinsicAbilities: basicLandAbilities,
    interceptsTrigger: resolveTriggeredManaAbility,
  },
} satisfies Mechanic;
