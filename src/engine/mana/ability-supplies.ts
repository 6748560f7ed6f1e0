/** What one mana ability could supply. */

import type { ActivatedAbility } from "../../ir/ability.ts";
import type { ManaType } from "../../ir/terms.ts";
import { characteristicsOf, hasType } from "../characteristics/view.ts";
import type { Context } from "../context.ts";
import { copyContext, frameOf } from "../context.ts";
import type { Activatable } from "../costs/activation.ts";
import { noteActivation, whyNotActivate } from "../costs/activation.ts";
import { payWithoutMana } from "../costs/parts.ts";
import { preferring } from "../costs/preferring.ts";
import type { SearchBound } from "../could-not-tell.ts";
import type { Agent, Decision } from "../decisions/ask.ts";
import { ASSUMING_AGENT, onTrial } from "../game.ts";
import { attempt } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import { objectOf } from "../state/read.ts";
import { COSTS_MANA, factsOf, HAS_SIDE_EFFECTS } from "./ability-facts.ts";
import { maskOf } from "./mask.ts";
import { demandsOf, type ManaOwed, payableWithLife } from "./owed.ts";
import type { Picks } from "./picks.ts";
import { suggesting } from "./picks.ts";
import { addedToCost, owedToActivate, withPlannedAnswers } from "./planned-answers.ts";
import type { Production } from "./predict.ts";
import { productionsOf, yieldsOf } from "./predict.ts";
import type { Slot, Supply } from "./supply.ts";
import { addSupply } from "./supply.ts";

const MOST_REPEATS = 200;

const REPEATS: SearchBound = { search: "payment", limit: MOST_REPEATS, unit: "uses of one mana ability" };

interface Use {
  readonly group: string;
  readonly number: number | null;
  readonly productions: readonly Production[];
  readonly picks?: Picks;
}

function groupOf({ source }: Context, ability: ActivatedAbility, earlierUses: number): string {
  return factsOf(ability).taps ? `tap ${source}` : `${source} ${ability.text} ${earlierUses}`;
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
  const { game } = outer;
  const { rest } = factsOf(ability);
  const uses: Use[] = [];
  onTrial(game, withPlannedAnswers(agent, [], number), () => {
    while (uses.length < most) {
      const ctx = copyContext(outer, { x: number ?? 0 });
      if (objectOf(game, ctx.source).presence !== "present" || whyNotActivate(ctx, ability).length > 0) break;
      if (attempt(game, () => payWithoutMana(ctx, rest))) break;
      noteActivation(ctx, ability);
      uses.push({
        group: groupOf(ctx, ability, uses.length),
        number,
        productions: yieldsOf(ctx, ability.body, wanted),
      });
    }
  });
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

function usesOf(ctx: Context, ability: ActivatedAbility, size: number, wanted: readonly ManaType[]): Use[] {
  const { isSingleUse, isVariable, recallsCost, taps } = factsOf(ability);
  if (isSingleUse)
    return [{ group: groupOf(ctx, ability, 0), number: null, productions: yieldsOf(ctx, ability.body, wanted) }];
  if (!isVariable) {
    const byPick = recallsCost ? usesByPick(ctx, ability, wanted) : undefined;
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

/** A key that two sources share if it makes no difference which of them is used up. */
function sortOf({ game, source }: Context): string {
  const { name, types } = characteristicsOf(game, source);
  const { counters } = objectOf(game, source);
  return types.includes("Creature") || Object.keys(counters).length > 0 ? `${source}` : name;
}

/** 107.4f: with none of its cost's symbols paid with life, and with each number of those that can be. */
function suppliesOf(ctx: Context, ability: ActivatedAbility, use: Use): Supply[] {
  const owed = owedToActivate(ctx, ability);
  const supplies = suppliesPaying(ctx, ability, use, owed, 0);
  if (owed.mana.length === 0) return supplies;
  const takesLife = payableWithLife(ctx);
  const [open, fixed] = [owed.mana.filter(takesLife), owed.mana.filter((symbol) => !takesLife(symbol))];
  for (let life = 1; life <= open.length; life++)
    supplies.push(...suppliesPaying(ctx, ability, use, { ...owed, mana: [...fixed, ...open.slice(life)] }, life));
  return supplies;
}

function suppliesPaying(ctx: Context, ability: ActivatedAbility, use: Use, owed: ManaOwed, life: number): Supply[] {
  const { group, number, productions, picks } = use;
  const demands = demandsOf(copyContext(ctx, { x: number ?? 0 }), owed);
  const own = Math.max(factsOf(ability).rank, demands.length > 0 ? COSTS_MANA : 0);
  const extras = life + addedToCost(ctx, ability).length;
  const rank = own + (hasType(ctx.game, ctx.source, "Land") ? 0 : 1) + extras * HAS_SIDE_EFFECTS;
  return flatMap(productions, (production) => {
    const slots = flatMap(production.events, ({ player, types, provenance }): Slot[] =>
      player === ctx.actor ? types.map((type) => ({ mask: maskOf([type]), provenance })) : [],
    );
    const sort = `${sortOf(ctx)} ${ability.text} ${slots.map((slot) => slot.mask)}${life > 0 ? ` for ${life}` : ""}`;
    return slots.length > 0
      ? [
          {
            group,
            sort,
            slots,
            demands,
            rank,
            activations: [{ frame: frameOf(ctx), ability, number, production, picks, life }],
          },
        ]
      : [];
  });
}

function suppliesOfAll(ctx: Context, ability: ActivatedAbility, uses: readonly Use[]): Supply[] {
  const supplies: Supply[] = [];
  for (const use of uses) for (const supply of suppliesOf(ctx, ability, use)) addSupply(supplies, supply);
  return supplies;
}

/** `size` is the most mana that could be of use, and `wanted` the types that the cost shows. */
export function abilitySupplies({ ctx, ability }: Activatable, size: number, wanted: readonly ManaType[]): Supply[] {
  ctx.x = 0;
  return suppliesOfAll(ctx, ability, usesOf(ctx, ability, size, wanted));
}

/** Of a single-use ability, without the mana that it triggers other abilities to add. */
export function suppliesWithoutTriggers({ ctx, ability }: Activatable): Supply[] {
  const use = { group: groupOf(ctx, ability, 0), number: null, productions: productionsOf(ctx, ability.body) };
  return suppliesOfAll(ctx, ability, [use]);
}
