/** What a player could pay mana with, in order of preference. */

import type { ActivatedAbility, StaticAbility } from "../../ir/ability.ts";
import type { Static } from "../../ir/static.ts";
import type { ManaType } from "../../ir/terms.ts";
import { memoized } from "../../text/memoized.ts";
import { abilitiesOf } from "../characteristics/abilities.ts";
import { CREATURE } from "../characteristics/by-trait.ts";
import { everythingThatFits } from "../characteristics/evaluate/fits.ts";
import { staticEffectsOf } from "../characteristics/static-abilities.ts";
import { characteristicsOf, hasType, viewOf } from "../characteristics/view.ts";
import type { Frame } from "../context.ts";
import { type Context, contextFor, copyContext, frameOf } from "../context.ts";
import { activatable, noteActivation, whyNotActivate } from "../costs/activation.ts";
import { canPayParts, payWithoutMana } from "../costs/parts.ts";
import { preferring } from "../costs/preferring.ts";
import type { SearchBound } from "../could-not-tell.ts";
import type { Agent, Decision } from "../decisions/ask.ts";
import { execute } from "../effects/execute.ts";
import { ASSUMING_AGENT, forkGame } from "../game.ts";
import { attempt } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import type { ObjectId } from "../state/ids.ts";
import { MAX_PLAYERS } from "../state/ids.ts";
import { NO_COUNTERS } from "../state/object.ts";
import { EVERYTHING } from "../state/parts.ts";
import { objectOf } from "../state/read.ts";
import { functions } from "../state/sorted-abilities.ts";
import type { Baseline } from "../state/traits.ts";
import { mentions } from "./abilities.ts";
import { COSTS_MANA, factsOf, manaAbilitiesIn } from "./ability-facts.ts";
import { isTappingWatched, manaSources } from "./bound.ts";
import { hasEnoughMana, suppliesFromNowhere } from "./enough.ts";
import { keptFor } from "./kept.ts";
import { typesIn } from "./mana-types.ts";
import type { Mask } from "./mask.ts";
import { ANY_TYPE, maskOf } from "./mask.ts";
import { needOfCost } from "./need.ts";
import { type Demand, demandsOf, type ManaOwed, sizeOf } from "./owed.ts";
import { type Picks, suggesting } from "./picks.ts";
import { owedToActivate, withPlannedAnswers } from "./planned-answers.ts";
import { type ManaUnit, type Provenance, poolOf } from "./pool.ts";
import { type Production, yieldsOf } from "./predict.ts";

/** One mana, of any one type in the mask. Without provenance it is no mana, but a helper that stands in for one. */
export interface Slot {
  readonly mask: Mask;
  readonly provenance: Provenance | null;
}

export interface PlannedActivation {
  readonly frame: Frame;
  readonly ability: ActivatedAbility;
  /** The number to name for an X or an "any number" in its cost. */
  readonly number: number | null;
  readonly production: Production;
  /** What is given up for it, where its mana depends on that. */
  readonly picks?: Picks;
}

export interface Supply {
  /** Of those in one group, only one can be used: they tap the same permanent. */
  readonly group: string;
  /** Those of one sort are interchangeable. */
  readonly sort: string;
  readonly slots: readonly Slot[];
  /** The mana that it costs. */
  readonly demands: readonly Demand[];
  /** Lower is preferred. Below 0 it is there to be used, whether or not something else would do. */
  readonly rank: number;
  readonly unit?: ManaUnit;
  /** One for each type, where the supply is one mana that can be of several types. */
  readonly activations?: readonly PlannedActivation[];
  readonly helper?: { readonly object: ObjectId; readonly by: Static<"helpsPay">["by"]; readonly ctx: Context };
}

const MOST_REPEATS = 200;
const REPEATS: SearchBound = { search: "payment", limit: MOST_REPEATS, unit: "uses of one mana ability" };

function poolSupplies({ game, actor }: Context): Supply[] {
  const supplies = poolOf(game, actor).map((unit, index) => ({
    group: `pool ${index}`,
    sort: `${unit.type} ${unit.snow} ${unit.terms ? unit.source : ""}`,
    slots: [{ mask: maskOf([unit.type]), provenance: unit }],
    demands: [],
    // Mana that comes with terms is the least use later, and coloured mana the most.
    rank: unit.terms && !unit.terms.keptUntil ? -3 : unit.type === "C" ? -2 : -1,
    unit,
  }));
  return supplies;
}

interface Use {
  readonly group: string;
  readonly number: number | null;
  readonly productions: readonly Production[];
  readonly picks?: Picks;
}

/** Pays the cost on a copy of the game, again and again, to see how often that can be done and what each time yields. */
function tryOut(
  outer: Context,
  ability: ActivatedAbility,
  number: number | null,
  most: number,
  wanted: readonly ManaType[],
  // The source is given up last, since it can't be used after that.
  agent: Agent = preferring((id) => id !== outer.source),
): Use[] {
  const game = forkGame(outer.game, withPlannedAnswers(agent, [], number));
  const { rest, taps, before, body } = factsOf(ability);
  const uses: Use[] = [];
  while (uses.length < most) {
    const ctx = copyContext(outer, { game, x: number ?? 0 });
    if (objectOf(game, ctx.source).presence !== "present" || whyNotActivate(ctx, ability).length > 0) break;
    if (attempt(game, () => payWithoutMana(ctx, rest))) break;
    noteActivation(ctx, ability);
    const group = taps ? `tap ${ctx.source}` : `${ctx.source} ${ability.text} ${uses.length}`;
    for (const effect of before) execute(ctx, effect);
    uses.push({ group, number, productions: yieldsOf(ctx, body, wanted) });
  }
  return uses;
}

/** One use for each object that could be given up, if the cost asks for just one. */
function usesByPick(ctx: Context, ability: ActivatedAbility, wanted: readonly ManaType[]): Use[] | undefined {
  const asked: Decision<"entities">[] = [];
  tryOut(ctx, ability, null, 1, wanted, suggesting(ASSUMING_AGENT, [], asked));
  const [choice] = asked;
  if (choice?.max !== 1) return undefined;
  return flatMap(choice.candidates, (id) =>
    tryOut(ctx, ability, null, 1, wanted, suggesting(ASSUMING_AGENT, [[id]])).map((use) => ({
      ...use,
      group: factsOf(ability).taps ? use.group : `give up ${id}`,
      picks: [[id]],
    })),
  );
}

/** Marks uses that end only because no more were tried. */
function cutShort(uses: readonly Use[]): Use[] {
  return uses.map((use) => ({ ...use, productions: use.productions.map((each) => ({ ...each, cutShort: REPEATS })) }));
}

/** `size` is the most mana that could be of use. */
function usesOf(ctx: Context, ability: ActivatedAbility, size: number, wanted: readonly ManaType[]): Use[] {
  const { simple, variable, rest, taps } = factsOf(ability);
  if (simple) {
    if (!canPayParts(ctx, rest)) return [];
    return [
      { group: `tap ${ctx.source}`, number: null, productions: yieldsOf(copyContext(ctx), ability.body, wanted) },
    ];
  }
  if (!variable) {
    const isRecalled = mentions(rest, ({ kind }) => kind === "remember" || kind === "bind");
    const byPick = isRecalled ? usesByPick(ctx, ability, wanted) : undefined;
    if (byPick) return byPick;
    const uses = tryOut(ctx, ability, null, taps ? 1 : Math.min(size, MOST_REPEATS), wanted);
    return uses.length === MOST_REPEATS && size > MOST_REPEATS ? cutShort(uses) : uses;
  }
  const uses: Use[] = [];
  for (let number = 0; number <= size; number++) {
    if (number > MOST_REPEATS) return cutShort(uses);
    const more = tryOut(ctx, ability, number, 1, wanted);
    // The number may have to be 1 or more. From there on, a greater one only costs more.
    if (more.length === 0 && number > 0) break;
    uses.push(...more);
  }
  return uses;
}

/** What tells two sources apart, as far as what is left behind goes. */
function sortOf({ game, source }: Context): string {
  const { name, types } = characteristicsOf(game, source);
  const { counters } = objectOf(game, source);
  return types.includes("Creature") || Object.keys(counters).length > 0 ? `${source}` : name;
}

function suppliesOf(ctx: Context, ability: ActivatedAbility, { group, number, productions, picks }: Use): Supply[] {
  const demands = demandsOf(copyContext(ctx, { x: number ?? 0 }), owedToActivate(ctx, ability));
  const rank = factsOf(ability).rank + (hasType(ctx.game, ctx.source, "Land") ? 0 : 1);
  return flatMap(productions, (production) => {
    const slots = flatMap(production.events, ({ player, types, provenance }): Slot[] =>
      player === ctx.actor ? types.map((type) => ({ mask: maskOf([type]), provenance })) : [],
    );
    const sort = `${sortOf(ctx)} ${ability.text} ${slots.map((slot) => slot.mask)}`;
    return slots.length > 0
      ? [
          {
            group,
            sort,
            slots,
            demands,
            rank,
            activations: [{ frame: frameOf(ctx), ability, number, production, picks }],
          },
        ]
      : [];
  });
}

/** Makes one supply of two ways to get one mana from a source that differ in nothing but its type. */
function joined(first: Supply, second: Supply): Supply | undefined {
  const [[one, more], [other, further]] = [first.slots, second.slots];
  if (!one || !other || more || further || first.group !== second.group || first.rank !== second.rank) return undefined;
  const [mine, theirs] = [first.activations?.[0], second.activations?.[0]];
  const isSame = mine?.ability === theirs?.ability && mine?.number === theirs?.number;
  const arePlain = first.rank < COSTS_MANA && !one.provenance?.terms && !other.provenance?.terms;
  if (!isSame && !arePlain) return undefined;
  const activations = [...(first.activations ?? []), ...(second.activations ?? [])];
  const { group, sort, demands, rank } = first;
  return {
    group,
    sort,
    slots: [{ mask: one.mask | other.mask, provenance: one.provenance }],
    demands,
    rank,
    activations,
  };
}

function addSupply(supplies: Supply[], next: Supply): void {
  const last = supplies.at(-1);
  const both = last?.group === next.group ? joined(last, next) : undefined;
  if (both) supplies.pop();
  supplies.push(both ?? next);
}

/** By the source's id and its controller. What a plain source supplies is the same in every game. */
const constantSupplies = memoized((_baseline: Baseline) => new Map<number, readonly Supply[]>());
const MOST_KEPT = 2000;
const MOST_ABILITIES = 64;

/** The most mana that the player can be made to put in for each that comes out, as with "{2}: Add one mana of any color". */
function worstRate({ game, actor }: Context): number {
  const abilities = flatMap(manaSources(game, actor), (id) => manaAbilitiesIn(abilitiesOf(game, id)));
  return Math.max(1, ...abilities.map(({ ability }) => needOfCost(ability.cost).amount));
}

function workOut(
  payer: Context,
  owed: ManaOwed,
  id: ObjectId,
  ability: ActivatedAbility,
  index: number,
): readonly Supply[] {
  const { ctx } = activatable(payer.game, id, payer.actor, ability, index);
  ctx.x = 0;
  if (whyNotActivate(ctx, ability).length > 0) return [];
  const wanted = flatMap(owed.mana, (symbol) => ("types" in symbol ? symbol.types : []));
  const supplies: Supply[] = [];
  const { simple, rest, variable } = factsOf(ability);
  // What makes mana without taking any may have to feed what turns it into the right colours.
  const feeds = !simple && (variable || rest.length === ability.cost.length);
  const size = sizeOf(owed.mana, payer.x) + (feeds ? wanted.length * (worstRate(payer) - 1) : 0);
  for (const use of usesOf(ctx, ability, size, wanted))
    for (const supply of suppliesOf(ctx, ability, use)) addSupply(supplies, supply);
  return supplies;
}

/** `key` must tell all that it turns on, besides what the source is printed as. */
function plainSupplies(baseline: Baseline, key: number, work: () => readonly Supply[]): readonly Supply[] {
  const known = constantSupplies(baseline);
  let supplies = known.get(key);
  if (supplies) return supplies;
  supplies = work();
  if (known.size < MOST_KEPT) known.set(key, supplies);
  return supplies;
}

function suppliesFrom(
  payer: Context,
  owed: ManaOwed,
  id: ObjectId,
  ability: ActivatedAbility,
  index: number,
  isWatched: boolean,
): readonly Supply[] {
  const { game, actor } = payer;
  const { simple, isConstant, palette, reads, dependsOnCost } = factsOf(ability);
  const work = (): readonly Supply[] => workOut(payer, owed, id, ability, index);
  if (!simple || dependsOnCost || index >= MOST_ABILITIES) return work();
  const { baseline, counters, summoningSick } = objectOf(game, id);
  const key = (id * MAX_PLAYERS + actor) * MOST_ABILITIES + index;
  const isAsPrinted = counters === NO_COUNTERS && characteristicsOf(game, id) === baseline.characteristics;
  const isPlain = !isWatched && isAsPrinted && !(summoningSick && baseline.traits.includes(CREATURE));
  if (isPlain && isConstant) return plainSupplies(baseline, key * (ANY_TYPE + 1), work);
  const known = keptFor(viewOf(game)).supplies;
  const kept = known.get(key);
  if (kept) return kept.value;
  const types = isPlain && palette ? maskOf(typesIn(contextFor(game, id, actor, ability), palette)) : undefined;
  const supplies = types === undefined ? work() : plainSupplies(baseline, key * (ANY_TYPE + 1) + types, work);
  // What the abilities that it triggers add may depend on what is wanted.
  if (!isWatched || supplies.every(({ slots }) => slots.length === 1))
    known.set(key, { value: supplies, reads: isWatched ? EVERYTHING : reads });
  return supplies;
}

function addActivationSupplies(supplies: Supply[], payer: Context, owed: ManaOwed): void {
  const { game, actor } = payer;
  const { purpose } = owed;
  const reserved = owed.rest.some((part) => part.kind === "tapSymbol") ? payer.source : null;
  // While a cast is only supposed, the card is still where it was.
  const card = purpose.for === "cast" ? objectOf(game, purpose.object).cast?.card : undefined;
  const isWatched = isTappingWatched(game);
  for (const id of manaSources(game, actor)) {
    if (id === card || (purpose.for === "cast" && purpose.object === id)) continue;
    const { zone, tapped } = objectOf(game, id);
    for (const { ability, index, taps } of manaAbilitiesIn(abilitiesOf(game, id))) {
      if (((id === reserved || tapped) && taps) || !functions(ability, zone)) continue;
      // 605.3c
      if (purpose.for === "activate" && purpose.object === id && purpose.ability === ability) continue;
      for (const supply of suppliesFrom(payer, owed, id, ability, index, isWatched)) addSupply(supplies, supply);
    }
  }
}

/** 702.51a, 702.66a, 702.126a */
export function helperSupplies({ game, source }: Context, { purpose, rest }: ManaOwed): Supply[] {
  if (purpose.for !== "cast" || abilitiesOf(game, purpose.object).static.length === 0) return [];
  const supplies: Supply[] = [];
  const reserved = rest.some((part) => part.kind === "tapSymbol") ? source : null;
  const helps = ({ effects }: StaticAbility): boolean => effects.some((node) => node.kind === "helpsPay");
  for (const { node, ctx } of staticEffectsOf(game, purpose.object, helps)) {
    if (node.kind !== "helpsPay") continue;
    for (const object of everythingThatFits(ctx, node.helpers)) {
      if (object === reserved || object === purpose.object) continue;
      const mask = node.colored ? maskOf(characteristicsOf(game, object).colors) : 0;
      const group = `${node.by === "tapping" ? "tap" : "exile"} ${object}`;
      supplies.push({
        group,
        sort: group,
        slots: [{ mask, provenance: null }],
        demands: [],
        rank: 20,
        helper: { object, by: node.by, ctx },
      });
    }
  }
  return supplies;
}

/** The pool, and then the mana abilities: lands before other sources, plain abilities before others, the oldest first. */
export function manaSupplies(ctx: Context, owed: ManaOwed): Supply[] {
  const all = poolSupplies(ctx);
  if (hasEnoughMana(ctx.game, ctx.actor)) all.push(...suppliesFromNowhere(ctx, owed));
  else addActivationSupplies(all, ctx, owed);
  return all.every(({ rank }) => rank === all[0]?.rank) ? all : all.sort((a, b) => a.rank - b.rank);
}
