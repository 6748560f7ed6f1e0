import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { fit, recalls } from "../../../engine/characteristics/evaluate/patterns.ts";
import { select } from "../../../engine/characteristics/evaluate/select.ts";
import { type InForce, inForce } from "../../../engine/characteristics/view.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { effectOf, nameOf, sourceOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, copyContext, DONE, outcomeOf, remember } from "../../../engine/context.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import { followUp } from "../../../engine/effects/instead.ts";
import { canBeDealtDamage, type Damage } from "../../../engine/events/damage.ts";
import { endEffect, reviseEffect } from "../../../engine/events/durations.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { commit } from "../../../engine/events/perform.ts";
import { routinely } from "../../../engine/explanation.ts";
import type { Game } from "../../../engine/game.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id } from "../../../engine/state/ids.ts";
import { recalling } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import { unbound } from "../../../ir/selector.ts";
import type { Replacement } from "../../../ir/static.ts";
import { isChosenSource } from "./chosen-source.ts";
import { PREVENTED, PREVENTED_SOURCE } from "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    /** A prevention effect was applied. Those with the same `application` are one use of it on simultaneous damage. */
    prevented: { to: Id; amount: number; application: string; ctx: Context; effect: string; afterwards?: Effect };
  }
}

const SHIELDED = "shielded";

const damageText = (game: Game, { source, to, amount }: Damage): string =>
  `the ${amount} damage that ${nameOf(game, source)} would deal to ${nameOf(game, to)}`;

function cantBePrevented(game: Game, event: Damage): boolean {
  return event.unpreventable ?? inForce(game, "unpreventable").some(({ ctx, node }) => fit(ctx, node.event, event));
}

function cantBeRedirected(game: Game, event: Damage): boolean {
  return inForce(game, "unpreventable").some(({ ctx, node }) => node.norRedirected && fit(ctx, node.event, event));
}

/** 615.12: it is applied even to damage that can't be prevented, for the sake of the rest of its effect. */
function preventing(
  ctx: Context,
  event: Damage,
  most: number,
  effect: InForce<"replace">,
  afterwards: Effect | undefined,
): { readonly amount: number; readonly events: GameEvent[] } {
  const { game } = ctx;
  const barred = cantBePrevented(game, event);
  const amount = barred ? 0 : Math.min(most, event.amount);
  if (barred)
    game.log?.didNot(`${sourceOf(ctx)} applies, but ${damageText(game, event)} can't be prevented.`, "615.12", "101.2");
  else {
    const part = amount === event.amount ? "" : `${amount} of `;
    const rule = effect.node.with.kind === "shield" ? "615.7" : undefined;
    game.log?.say(`${sourceOf(ctx)} prevents ${part}${damageText(game, event)}.`, ctx.ability?.rule, "615.1", rule);
  }
  // "If damage would be dealt to …" is met once by all the sources together, and "if a source would …" by each.
  const pattern = effect.node.event.kind === "while" ? effect.node.event.of : effect.node.event;
  const asksWhich = recalls(afterwards, PREVENTED_SOURCE);
  const bySource = asksWhich || (pattern.kind === "damage" && pattern.source !== undefined);
  remember(ctx, PREVENTED_SOURCE, outcomeOf([event.source]));
  const application = `${effect.key} ${event.to} ${bySource ? event.source : ""}`;
  return {
    amount,
    events: [
      { ...event, amount: event.amount - amount },
      { kind: "prevented", to: event.to, amount, application, ctx, effect: effect.key, afterwards },
    ],
  };
}

/** 614.9 */
function newRecipient(ctx: Context, to: Selector, event: GameEvent): Id | undefined {
  if (event.kind !== "damage" || cantBeRedirected(ctx.game, event)) return undefined;
  return select(ctx, to).find((id) => canBeDealtDamage(ctx.game, id));
}

function redirecting(ctx: Context, event: Damage, amount: number, to: Id): GameEvent[] {
  const { game } = ctx;
  const part = amount === event.amount ? "" : `${amount} of `;
  game.log?.say(`${sourceOf(ctx)} sends ${part}${damageText(game, event)} to ${nameOf(game, to)} instead.`, "614.9");
  return [
    { ...event, amount: event.amount - amount },
    { ...event, amount, to },
  ];
}

function applyShield(
  ctx: Context,
  node: Replacement<"shield">,
  event: GameEvent,
  effect: InForce<"replace">,
): GameEvent[] {
  if (event.kind !== "damage") return [event];
  const to = node.to && newRecipient(ctx, node.to, event);
  const most = Math.min(node.left, event.amount);
  const { amount, events } =
    to === undefined
      ? preventing(ctx, event, most, effect, node.afterwards)
      : { amount: most, events: redirecting(ctx, event, most, to) };
  if (amount === node.left) endEffect(ctx.game, effect.timestamp);
  else reviseEffect(ctx.game, effect.timestamp, { ...effect.node, with: { ...node, left: node.left - amount } });
  return events;
}

function raiseShields(ctx: Context, node: Effect<"raiseShield">): readonly Id[] {
  const { event, around, to, afterwards, duration } = node;
  const raise = (own: Context, left: number, pattern: typeof event): void => {
    if (left === 0) return;
    beginEffects(own, [{ kind: "replace", event: pattern, with: { kind: "shield", left, to, afterwards } }], duration);
  };
  const amount = node.amount === undefined ? undefined : quantity(ctx, node.amount);
  if (!around) {
    raise(ctx, amount ?? 0, event);
    return [];
  }
  const slot = unbound(around);
  const shares = slot.kind === "target" ? ctx.division[slot.slot] : undefined;
  const shielded = select(ctx, around);
  for (const id of shielded) {
    const own = copyContext(ctx);
    remember(own, SHIELDED, outcomeOf([id]));
    raise(own, amount ?? shares?.[id] ?? 0, { ...event, to: { kind: "is", of: recalling(SHIELDED) } });
  }
  return shielded;
}

/** 615.5 */
function followPreventions(game: Game, events: readonly GameEvent<"prevented">[]): void {
  const followed = events.filter((event) => event.afterwards);
  for (const application of new Set(followed.map((event) => event.application))) {
    const same = followed.filter((event) => event.application === application);
    const [first] = same;
    if (!first?.afterwards) continue;
    const ctx = copyContext(first.ctx);
    const total = (part: (event: GameEvent<"prevented">) => number): number =>
      same.reduce((sum, event) => sum + part(event), 0);
    remember(ctx, PREVENTED, { ...DONE, amount: total((event) => event.amount) });
    remember(ctx, "amount", { ...DONE, amount: total((event) => event.ctx.memory.amount?.amount ?? 0) });
    routinely(game, ["615.5"], () =>
      game.log?.say(`The rest of ${effectOf(nameOf(game, ctx.source))} follows at once.`, "615.5"),
    );
    commit(game, [followUp(ctx, first.afterwards, [...game.replacing, first.effect])]);
  }
}

export const prevention = {
  effects: {
    raiseShield: {
      run: (ctx, node) => ({ ...outcomeOf(raiseShields(ctx, node)), done: true }),
      phrase: (_ctx, node) => (node.to ? "redirect the damage" : "prevent the damage"),
    },
  },
  replacements: {
    prevent: {
      explainsItself: true,
      apply: (ctx, { amount, afterwards }, event, effect) =>
        event.kind === "damage"
          ? preventing(ctx, event, amount === undefined ? event.amount : quantity(ctx, amount), effect, afterwards)
              .events
          : [event],
    },
    redirect: {
      explainsItself: true,
      applies: (ctx, node, event) => newRecipient(ctx, node.to, event) !== undefined,
      apply: (ctx, node, event) => {
        const to = newRecipient(ctx, node.to, event);
        return event.kind === "damage" && to !== undefined ? redirecting(ctx, event, event.amount, to) : [event];
      },
    },
    shield: {
      isShield: true,
      explainsItself: true,
      applies: (ctx, node, event) => !node.to || newRecipient(ctx, node.to, event) !== undefined,
      apply: applyShield,
    },
    changeDamage: {
      explainsItself: true,
      apply: (ctx, node, event) => {
        if (event.kind !== "damage") return [event];
        const amount = quantity(ctx, node.amount);
        ctx.game.log?.say(`${sourceOf(ctx)} changes ${damageText(ctx.game, event)} to ${amount}.`, "614.1a");
        return [{ ...event, amount }];
      },
    },
  },
  statics: { unpreventable: { phrase: () => "The damage can't be prevented" } },
  filters: {
    chosenSource: {
      reads: ["anything"],
      test: (ctx, node, id) => isChosenSource(ctx, id) && fits(ctx, node.of, id),
      words: () => ["is", "the chosen source", "609.7a"],
    },
  },
  events: { prevented: { subject: (event) => event.to, commit: followPreventions, would: null } },
  patterns: {
    damagePrevented: {
      reads: [],
      on: () => ["prevented"],
      fit: (ctx, node, event) =>
        event.kind === "prevented" && event.amount > 0 && fits(ctx, node.to, event.to)
          ? { object: event.to, other: event.ctx.source, amount: event.amount }
          : undefined,
      toldApartBy: () => ["other"],
      words: (ctx, { to }) => doing(ctx, to, "have damage prevented", "had damage prevented"),
    },
  },
} satisfies Mechanic;
