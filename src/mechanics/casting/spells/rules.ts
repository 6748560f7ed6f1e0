import { amountOf, exact } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import { occurrences } from "../../../engine/characteristics/evaluate/patterns.ts";
import { inspect, named, selectIn } from "../../../engine/characteristics/evaluate/select.ts";
import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import { doing, NO_WORDS } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { description, someone } from "../../../engine/characteristics/words/nouns.ts";
import { fact, factIfWorded, whole } from "../../../engine/characteristics/words/wording.ts";
import type { Context } from "../../../engine/context.ts";
import { copyContext, outcomeOf } from "../../../engine/context.ts";
import { isDescribed } from "../../../engine/costs/described-abilities.ts";
import type { Game } from "../../../engine/game.ts";
import { flatMap } from "../../../engine/lists.ts";
import { isPhyrexian } from "../../../engine/mana/owed.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { targetsOf } from "../../../engine/stack/announce.ts";
import type { CastFacts } from "../../../engine/state/cast.ts";
import { type Id, isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { exists, objectOf, objectsIn } from "../../../engine/state/read.ts";
import { updateObject } from "../../../engine/state/write.ts";
import type { Ability } from "../../../ir/ability.ts";
import { isLoyaltyAbility } from "../../../ir/ability.ts";
import type { Amount, AmountNode } from "../../../ir/amount.ts";
import { MAIN_PHASE } from "../../../ir/casting.ts";
import type { Filter } from "../../../ir/filter.ts";
import { nodesOfKind } from "../../../ir/node.ts";
import { ACTOR } from "../../../ir/selector.ts";
import { memoized } from "../../../text/memoized.ts";
import { targetedIn } from "./ir.ts";
import "./ir.ts";

const factsOf = (game: Game, id: Id): CastFacts | null => (isObject(id) ? objectOf(game, id).cast : null);

function timesPaid(game: Game, id: Id, word: string): number {
  const paid = factsOf(game, id)?.paid;
  return paid && Object.hasOwn(paid, word) ? (paid[word] ?? 0) : 0;
}

function currentTargets(game: Game, id: Id): Id[] {
  return isObject(id) ? targetsOf(objectOf(game, id).stack?.parts ?? []) : [];
}

/** To a permanent, "another spell" sets aside the spell that it was. */
function asSpell(ctx: Context, spell: ObjectId): Context {
  return ctx.source !== spell && objectOf(ctx.game, ctx.source).cast?.spell === spell
    ? copyContext(ctx, { source: spell })
    : ctx;
}

/** This turn's spells that fit and were cast before this one. */
function countBefore(ctx: Context, id: ObjectId, player: Filter, spell: Filter): number {
  const own = objectOf(ctx.game, id).cast?.spell ?? id;
  let { history } = ctx.game.state;
  for (let moment = history; moment; moment = moment.earlier) {
    if (moment.events.some((event) => event.kind === "cast" && event.spell === own)) history = moment.earlier;
  }
  return occurrences(ctx, { kind: "casts", player, spell }, history).length;
}

declare module "../../../engine/state/cast.ts" {
  interface CastFacts {
    /** What each `asCast` amount of its text came to. */
    readonly amounts?: Readonly<Record<string, number>>;
  }
}

const askedAsCast = memoized((abilities: readonly Ability[]): readonly Amount[] =>
  nodesOfKind<AmountNode<"asCast">>(abilities, "asCast").map(({ of }) => of),
);

/** Its own triggered abilities that are waiting use the new value too (107.3e). */
function doubleX(game: Game, spell: ObjectId): void {
  const { cast } = objectOf(game, spell);
  if (!cast) return;
  const x = exact(cast.x * 2);
  updateObject(game, spell, { cast: { ...cast, x } });
  for (const id of objectsIn(game, "stack")) {
    const { stack } = objectOf(game, id);
    if (stack?.frame.source === spell) updateObject(game, id, { stack: { ...stack, frame: { ...stack.frame, x } } });
  }
  game.log?.say(`X is now ${x} for ${nameOf(game, spell)}.`, "107.3a");
}

export const spells = {
  effects: {
    doubleX: {
      run: (ctx, { spell }) => {
        const ids = selectIn(ctx, spell, "stack");
        for (const id of ids) doubleX(ctx.game, id);
        return outcomeOf(ids);
      },
      phrase: () => "double X",
    },
  },
  filters: {
    castThisTurn: {
      reads: ["anything"],
      test: ({ game }, _node, id) =>
        eventsThisTurn(game.state.history, "cast").some(({ spell }) => spell === factsOf(game, id)?.spell),
      words: () => ["was", "cast this turn"],
    },
    phyrexianInManaCost: {
      reads: ["mana cost"],
      test: ({ game }, _node, id) => characteristicsOf(game, id).manaCost?.some(isPhyrexian) ?? false,
      words: () => ["has", "a Phyrexian symbol in its mana cost"],
    },
    paid: {
      reads: ["board"],
      test: ({ game }, { word }, id) => timesPaid(game, id, word) > 0,
      words: (_ctx, { word }) => [
        "was",
        word === "kicker"
          ? "kicked"
          : word === MAIN_PHASE
            ? "cast in its controller's main phase"
            : word.endsWith(" cost")
              ? `cast with its ${word} paid`
              : `cast with ${word}`,
      ],
    },
    wasCast: {
      reads: ["board"],
      test: (ctx, { by, card }, id) => {
        const cast = factsOf(ctx.game, id);
        if (!cast || cast.by === null || (by && !fits(ctx, by, cast.by))) return false;
        return !card || (cast.card !== undefined && fits(ctx, card, cast.card));
      },
      words: (ctx, { by, card }) => [
        "was",
        whole`cast${by ? whole` by ${someone(ctx, by)}` : ""}${card ? whole` as ${someone(ctx, card)}` : ""}`,
      ],
    },
    castAtSorcerySpeed: {
      reads: ["anything"],
      test: ({ game }, _node, id) => factsOf(game, id)?.atSorcerySpeed === true,
      words: () => ["was", "cast when a sorcery could have been"],
    },
    nthCast: {
      reads: ["anything"],
      test: (ctx, { of, nth }, id) => {
        const by = factsOf(ctx.game, id)?.by ?? null;
        if (by === null || !fits(ctx, of, id)) return false;
        const caster: Filter = { kind: "is", of: ACTOR };
        return countBefore(copyContext(ctx, { actor: by }), id, caster, of) === nth - 1;
      },
      words: (ctx, { of, nth }) => [
        "is",
        whole`the ${["first", "second", "third"][nth - 1] ?? `${nth}th`} ${description(ctx, of)} this turn`,
      ],
    },
    targets: {
      reads: ["anything"],
      test: (ctx, { target, only }, id) => {
        const all = new Set(currentTargets(ctx.game, id));
        return (!only || all.size === 1) && [...all].some((each) => exists(ctx.game, each) && fits(ctx, target, each));
      },
      words: (ctx, { target, only }) => ["is", whole`targeting ${only ? "only " : ""}${someone(ctx, target)}`],
    },
    loyaltyAbility: {
      reads: ["stack"],
      test: (ctx, _node, id) => {
        const ability = isObject(id) ? objectOf(ctx.game, id).stack?.ability : null;
        return !!ability && isLoyaltyAbility(ability);
      },
      words: () => ["is", "a loyalty ability", "606.2"],
    },
    fromSource: {
      reads: ["anything"],
      test: (ctx, { source }, id) => {
        const stack = isObject(id) ? objectOf(ctx.game, id).stack : null;
        return !!stack?.ability && fits(ctx, source, stack.frame.source);
      },
      words: (ctx, { source }) => ["is", whole`from ${someone(ctx, source)}`],
    },
  },
  selectors: {
    targetsOf: {
      reads: ["anything"],
      select: (ctx, { of }) => [...new Set(flatMap(named(ctx, of), (id) => currentTargets(ctx.game, id)))],
    },
    casterOf: {
      reads: ["board"],
      select: (ctx, { of }) => flatMap(inspect(ctx, of), (id) => factsOf(ctx.game, id)?.by ?? []),
    },
    spellsThisTurn: {
      reads: ["anything"],
      select: (ctx, { spell }) =>
        eventsThisTurn(ctx.game.state.history, "cast")
          .map((event) => event.spell)
          .filter((id) => fits(ctx, spell, id)),
    },
    chosenAsCast: {
      reads: ["anything"],
      select: ({ game, source }, { name }) => {
        const spell = objectOf(game, source).cast?.spell;
        return (spell === undefined ? undefined : objectOf(game, spell).stack?.frame.memory[name]?.entities) ?? [];
      },
    },
  },
  measures: {
    timesPaid: {
      reads: ["anything"],
      value: ({ game }, { word }, id) => timesPaid(game, id, word),
      words: ({ word }, value) => `its ${word} paid ${value} time${value === "1" ? "" : "s"}`,
    },
    targetCount: {
      reads: ["anything"],
      value: ({ game }, _node, id) => currentTargets(game, id).length,
      words: (_node, value) => `${value} target${value === "1" ? "" : "s"}`,
    },
  },
  hooks: {
    spellProposed: (ctx) => {
      const { game, source } = ctx;
      const { cast } = objectOf(game, source);
      const asked = askedAsCast(characteristicsOf(game, source).abilities);
      if (!cast || asked.length === 0) return;
      const amounts = Object.fromEntries(asked.map((of) => [JSON.stringify(of), amountOf(ctx, of)]));
      updateObject(game, source, { cast: { ...cast, amounts } });
    },
  },
  amounts: {
    asCast: {
      reads: ["anything"],
      value: ({ game, source }, { of }) => factsOf(game, source)?.amounts?.[JSON.stringify(of)] ?? 0,
      words: () => fact("the number as the spell was cast"),
    },
    castBefore: {
      reads: ["anything"],
      value: (ctx, { spell, of }) => {
        const [id] = named(ctx, spell);
        return id === undefined ? 0 : countBefore(ctx, id, { kind: "player" }, of);
      },
      words: (ctx, { of }) => factIfWorded(whole`the number of ${description(ctx, of, true)} cast before it this turn`),
    },
  },
  patterns: {
    casts: {
      reads: [],
      on: () => ["cast"],
      fit: (ctx, node, event) => {
        if (event.kind !== "cast" || !fits(ctx, node.player, event.player)) return undefined;
        const memory = { ...ctx.memory, caster: outcomeOf([event.player]) };
        if (!fits({ ...asSpell(ctx, event.spell), memory }, node.spell, event.spell)) return undefined;
        const wanted = targetedIn(node.spell);
        const other =
          wanted && [...new Set(currentTargets(ctx.game, event.spell))].filter((id) => fits(ctx, wanted, id));
        return { player: event.player, object: event.spell, other };
      },
      words: (ctx, { player, spell }) => {
        const what = someone(ctx, spell);
        return [someone(ctx, player), whole`cast ${what}`, whole`cast ${what}`];
      },
    },
    activates: {
      reads: ["anything"],
      on: () => ["activate"],
      fit: (ctx, node, event) => {
        if (event.kind !== "activate" || !fits(ctx, node.player, event.player)) return undefined;
        const targets = event.object === null ? [] : currentTargets(ctx.game, event.object);
        if (!isDescribed(ctx, node.ability, event.source, event.ability, targets)) return undefined;
        return {
          player: event.player,
          object: node.aboutSource ? event.source : (event.object ?? []),
          other: event.source,
        };
      },
      words: (ctx, { player, ability: { source, ...more } }) =>
        Object.keys(more).length > 0
          ? NO_WORDS
          : doing(
              ctx,
              player,
              `activate an ability${source ? " of" : ""}`,
              `activated an ability${source ? " of" : ""}`,
              source,
            ),
      qualifiers: (_ctx, node, event) => {
        if (event.kind !== "activate" || node.ability.mana === undefined) return [];
        const why = fact(`that is ${node.ability.mana ? "not " : ""}a mana ability`, "605.1a");
        return [{ without: { ...node, ability: { ...node.ability, mana: undefined } }, fact: why }];
      },
    },
    playsLand: {
      reads: [],
      on: () => ["playLand"],
      fit: (ctx, node, event) => {
        if (event.kind !== "playLand") return undefined;
        const memory = { ...ctx.memory, caster: outcomeOf([event.player]) };
        if (node.card && !fits(copyContext(ctx, { memory }), node.card, event.card)) return undefined;
        const isMet = fits(ctx, node.player, event.player) && fits(ctx, node.land, event.land);
        return isMet ? { player: event.player, object: event.land } : undefined;
      },
      words: (ctx, { player, land, card }) => (card ? NO_WORDS : doing(ctx, player, "play", "played", land)),
    },
  },
} satisfies Mechanic;
