import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { amountOf, compare, quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { eventsAtOnceWith } from "../../../engine/characteristics/evaluate/history.ts";
import type { Roles } from "../../../engine/characteristics/evaluate/patterns.ts";
import { inspect, select } from "../../../engine/characteristics/evaluate/select.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { someone } from "../../../engine/characteristics/words/nouns.ts";
import { fact, whole } from "../../../engine/characteristics/words/wording.ts";
import { type Context, DONE, NOT_DONE, outcomeOf, remember } from "../../../engine/context.ts";
import { askDivision } from "../../../engine/decisions/ask.ts";
import { selectFor } from "../../../engine/decisions/choose.ts";
import type { Proposal } from "../../../engine/effects/execute.ts";
import { canBeDealtDamage, type Damage, enoughDamage } from "../../../engine/events/damage.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { flatMap, withFields } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { type Id, isObject, isPlayer, type ObjectId } from "../../../engine/state/ids.ts";
import type { EventRole, Pattern } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import { unbound } from "../../../ir/selector.ts";
import { EXCESS_MOVED } from "./ir.ts";
import "./ir.ts";

const EXCESS = "excess damage";

/** A source that has left deals its damage as it last was (113.7a). */
const sourcesOf = (ctx: Context, source: Selector): ObjectId[] => inspect(ctx, source).filter(isObject);

const recipientsOf = (ctx: Context, to: Selector): readonly Id[] =>
  selectFor(ctx, to, { usable: (id) => canBeDealtDamage(ctx.game, id), about: "what is dealt damage" });

export const damageEvent = (source: ObjectId, to: Id, amount: number): Damage => ({
  kind: "damage",
  source,
  to,
  amount,
  combat: false,
});

/** Keeps the excess of the damage that was just dealt, by recipient. */
function noteExcess(ctx: Context, dealt: readonly GameEvent[]): void {
  const byRecipient: Record<Id, ReturnType<typeof outcomeOf>> = {};
  for (let moment = ctx.game.state.history; moment && dealt[0]; moment = moment.earlier) {
    if (!moment.events.includes(dealt[0])) continue;
    for (const event of moment.events) {
      if (event.kind === "excessDamage") byRecipient[event.to] = outcomeOf([event.to], event.amount);
    }
    break;
  }
  remember(ctx, EXCESS, withFields(NOT_DONE, { byPlayer: byRecipient }));
}

/** Its outcome is what was dealt damage, and how much. */
export function dealing(ctx: Context, events: readonly GameEvent[]): Proposal {
  return {
    events,
    outcome: (happened) => {
      const dealt = happened.filter((event) => event.kind === "damage");
      noteExcess(ctx, dealt);
      const total = dealt.reduce((sum, event) => sum + event.amount, 0);
      return { ...outcomeOf([...new Set(dealt.map((event) => event.to))], total), done: events.length > 0 };
    },
  };
}

/** 120.4a */
function withExcessMoved(ctx: Context, event: Damage, excessTo: Selector): Damage[] {
  const { game } = ctx;
  const [other] = select(ctx, excessTo);
  if (isPlayer(event.to) || other === undefined) return [event];
  const amount = enoughDamage(game, event.to, hasKeyword(game, event.source, "deathtouch"));
  if (event.amount <= amount) return [event];
  remember(ctx, EXCESS_MOVED, DONE);
  game.log?.say(
    `${amount} damage is enough for ${nameOf(game, event.to)}, so the other ${event.amount - amount} goes to ${nameOf(game, other)}.`,
    "120.4a",
  );
  return [
    { ...event, amount },
    { ...event, to: other, amount: event.amount - amount },
  ];
}

function fitDamage(ctx: Context, node: Pattern<"damage">, event: GameEvent): Roles | undefined {
  if (event.kind !== "damage" || (node.combat !== undefined && node.combat !== event.combat)) return undefined;
  const { source, to, amount } = event;
  if ((node.source && !fits(ctx, node.source, source)) || (node.to && !fits(ctx, node.to, to))) return undefined;
  if (node.size && !compare(amount, node.size.comparison, amountOf(ctx, node.size.amount))) return undefined;
  if (node.inAll) {
    const total = eventsAtOnceWith(ctx.game, event).reduce(
      (sum, each) =>
        sum +
        (each.kind === "damage" &&
        (node.passive ? each.to === to : each.source === source) &&
        (node.combat ?? each.combat) === each.combat
          ? each.amount
          : 0),
      0,
    );
    if (!compare(total, node.inAll.comparison, amountOf(ctx, node.inAll.amount))) return undefined;
  }
  const [object, other] = node.passive ? [to, source] : [source, to];
  return { object, other, player: isPlayer(to) ? to : undefined, amount };
}

export const damage = {
  effects: {
    dealDamage: {
      run: (ctx, node) => {
        const sources = sourcesOf(ctx, node.source);
        const recipients = recipientsOf(ctx, node.to);
        const { unpreventable, excessTo } = node;
        const events = flatMap(sources, (source) => {
          const whole = quantity(ctx, node.amount);
          const amount = node.evenly ? Math.floor(whole / Math.max(1, recipients.length)) : whole;
          if (amount === 0) {
            ctx.game.log?.didNot(`${nameOf(ctx.game, source)} deals no damage, since the amount is 0.`, "120.8");
          }
          return recipients.map((to): Damage => withFields(damageEvent(source, to, amount), { unpreventable }));
        });
        return dealing(ctx, excessTo ? flatMap(events, (event) => withExcessMoved(ctx, event, excessTo)) : events);
      },
      phrase: () => "have the damage dealt",
    },
    dealShares: {
      run: (ctx, node) => {
        const slot = unbound(node.to);
        const shares = slot.kind === "target" ? ctx.division[slot.slot] : undefined;
        const events = flatMap(sourcesOf(ctx, node.source), (source) =>
          recipientsOf(ctx, node.to).map((to) => damageEvent(source, to, shares?.[to] ?? 0)),
        );
        return dealing(ctx, events);
      },
      phrase: () => "have the damage dealt",
    },
    divideDamage: {
      run: (ctx, node) => {
        const among = recipientsOf(ctx, node.among);
        const total = quantity(ctx, node.amount);
        const events = flatMap(sourcesOf(ctx, node.source), (source) => {
          if (among.length === 0 || total === 0) return [];
          const shares = askDivision(ctx.game, {
            player: ctx.actor,
            about: () => `how ${nameOf(ctx.game, source)} divides ${total} damage`,
            total,
            among,
            atLeast: 0,
            assumed: among.map((_, index) => (index === 0 ? total : 0)),
            rule: "608.2d",
          });
          return among.map((to, index) => damageEvent(source, to, shares[index] ?? 0));
        });
        return dealing(ctx, events);
      },
      phrase: () => "have the damage dealt",
    },
  },
  amounts: {
    excessDealt: {
      reads: ["anything"],
      value: (ctx, { to }) =>
        Object.values(ctx.memory[EXCESS]?.byPlayer ?? {})
          .filter(({ entities }) => !to || entities.some((id) => fits(ctx, to, id)))
          .reduce((sum, { amount }) => sum + amount, 0),
      words: () => fact("the excess damage", "120.10"),
    },
  },
  patterns: {
    damage: {
      reads: ["anything"],
      on: () => ["damage"],
      fit: fitDamage,
      // "~ deals damage" happens once however many it damages, and "~ deals damage to a creature" once for each.
      toldApartBy: (node, oneOrMore): EventRole[] => [
        ...(oneOrMore ? [] : (["object"] as const)),
        ...((node.passive ? node.source : node.to) && !node.several ? (["other"] as const) : []),
      ],
      words: (ctx, { source, to, combat, size, inAll }) => {
        const what =
          size || inAll ? undefined : `${combat === undefined ? "" : combat ? "combat " : "noncombat "}damage`;
        const whom = to ? whole` to ${someone(ctx, to)}` : "";
        return [source ? someone(ctx, source) : "a source", whole`deal ${what}${whom}`, whole`dealt ${what}${whom}`];
      },
      qualifiers: ({ game }, node, event) => {
        if (event.kind !== "damage") return [];
        const damage = `the damage from ${nameOf(game, event.source)} was`;
        return [
          {
            without: { ...node, combat: undefined },
            fact: fact(`${damage} ${event.combat ? "" : "not "}combat damage`, "120.2a", "120.2b"),
          },
          { without: { ...node, size: undefined }, fact: fact(`${damage} ${event.amount}`) },
        ];
      },
    },
    excessDamage: {
      reads: [],
      on: () => ["excessDamage"],
      fit: (ctx, node, event) =>
        event.kind === "excessDamage" && (node.combat ?? event.combat) === event.combat && fits(ctx, node.to, event.to)
          ? { object: event.to, amount: event.amount }
          : undefined,
      words: (ctx, { to, combat }) => {
        const what = `dealt excess ${combat === undefined ? "" : combat ? "combat " : "noncombat "}damage`;
        return doing(ctx, to, `get ${what}`, `was ${what}`);
      },
    },
  },
} satisfies Mechanic;
