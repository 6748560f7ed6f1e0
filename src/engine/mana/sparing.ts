/** In a whole game, an automatic payment leaves untapped what the rest of the hand needs. */
import type { ManaCost } from "../../ir/mana-cost.ts";
import type { Context } from "../context.ts";
import { CouldNotTell, orCouldNotTell } from "../could-not-tell.ts";
import { flatMap } from "../lists.ts";
import { objectOf, objectsIn } from "../state/read.ts";
import { takesMoreThanTapping } from "./describe-plan.ts";
import { type Mask, typesOf } from "./mask.ts";
import type { Plan } from "./matching.ts";
import { covers, type ManaNeed, needOf } from "./need.ts";
import type { Supply } from "./supply.ts";

declare module "../state/state.ts" {
  interface GameMarks {
    /** Without it, the oldest sources are tapped first. */
    sparesMana: boolean;
  }
}

/** What can be tapped for mana, with each mana that it makes as the types that it can be. */
interface Source {
  readonly group: string;
  readonly mana: Mask[];
}

/** Of a larger hand, only so many costs are looked at. */
const MOST_COSTS = 10;

function sourcesAmong(supplies: readonly Supply[]): Source[] {
  const sources = new Map<string, Source>();
  for (const { group, slots, demands, unit } of supplies) {
    if (unit || demands.length > 0) continue;
    const source = sources.get(group) ?? { group, mana: [] };
    for (const [at, { mask }] of slots.entries()) source.mana[at] = (source.mana[at] ?? 0) | mask;
    sources.set(group, source);
  }
  return [...sources.values()];
}

const manaOf = (sources: readonly Source[]): Mask[] => flatMap(sources, ({ mana }) => mana);

/** Each card that so much mana could cast, the dearest first, and then each two of them together. */
function needsOfHand({ game, actor }: Context, most: number): ManaNeed[] {
  const cards = [...objectsIn(game, "hand", actor), ...objectsIn(game, "command", actor)];
  const singles = flatMap(cards, (id): { cost: ManaCost; need: ManaNeed }[] => {
    const cost = objectOf(game, id).base.manaCost;
    const need = cost && needOf(cost);
    return cost && need && need.amount <= most && need.pools.length > 0 ? [{ cost, need }] : [];
  })
    .sort((a, b) => b.need.amount - a.need.amount)
    .slice(-MOST_COSTS);
  const needs = singles.map(({ need }) => need);
  for (const [at, one] of singles.entries())
    for (const other of singles.slice(at + 1))
      if (one.need.amount + other.need.amount <= most) needs.push(needOf([...one.cost, ...other.cost]));
  return needs;
}

const isMet = (mana: readonly Mask[], need: ManaNeed): boolean => mana.length >= need.amount && covers(mana, need);

/**
 * `first` is the plan that the order of preference gives. For each need in turn, sources of its colours are set aside
 * for as long as the others can pay with no more than tapping. Floating mana is still spent first.
 */
export function sparingPlan<P extends Plan>(
  ctx: Context,
  supplies: readonly Supply[],
  first: P,
  planWith: (supplies: readonly Supply[]) => P | undefined,
): P {
  const mask = supplies[0]?.slots[0]?.mask;
  if (!ctx.game.state.marks.sparesMana || supplies.every(({ slots }) => slots[0]?.mask === mask)) return first;
  const sources = sourcesAmong(supplies);
  const leftBy = ({ used }: Plan): Mask[] =>
    manaOf(sources.filter(({ group }) => used.every((each) => each.group !== group)));
  const [all, left] = [manaOf(sources), leftBy(first)];
  const needs = left.length > 0 ? needsOfHand(ctx, left.length).filter((need) => covers(all, need)) : [];
  const metBy = (mana: readonly Mask[]): number => needs.filter((need) => isMet(mana, need)).length;
  if (metBy(left) === needs.length || takesMoreThanTapping(first)) return first;

  const planWithout = (aside: readonly Source[]): P | undefined => {
    const plan = orCouldNotTell(() =>
      planWith(supplies.filter(({ group }) => aside.every((each) => each.group !== group))),
    );
    return !plan || plan instanceof CouldNotTell || takesMoreThanTapping(plan) ? undefined : plan;
  };
  // A source of several colours can serve more of the needs.
  const widest = sources.toSorted((a, b) => typesOf(b.mana[0] ?? 0).length - typesOf(a.mana[0] ?? 0).length);
  let kept: { readonly aside: readonly Source[]; readonly plan: P } = { aside: [], plan: first };
  for (const need of needs) {
    let tried = kept;
    for (const source of widest) {
      const mana = manaOf(tried.aside);
      const isLacking = need.pools.some(
        (pool) => pool.types & (source.mana[0] ?? 0) && !covers(mana, { ...need, pools: [pool] }),
      );
      const aside = [...tried.aside, source];
      const plan = isLacking && !tried.aside.includes(source) ? planWithout(aside) : undefined;
      if (plan) tried = { aside, plan };
    }
    if (covers(manaOf(tried.aside), need)) kept = tried;
  }
  return metBy(leftBy(kept.plan)) > metBy(left) ? kept.plan : first;
}
