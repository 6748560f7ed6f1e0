/** What an effect would gain the bot, judged from its IR. A verb that is not listed is taken to do a little good. */
import { type Id, isPlayer } from "../../engine/state/ids.ts";
import type { Sight } from "../../game/sight.ts";
import type { Cost } from "../../ir/cost.ts";
import type { Effect, EffectKinds } from "../../ir/effect.ts";
import { appraiseStatic } from "./appraise-static.ts";
import { fighter, has } from "./fighter.ts";
import { forEach, guess, type Prospect, subjects } from "./subjects.ts";
import { CARD, isCreature, lifeOf, sum, THE_GAME, worth, worthOfLife } from "./worth.ts";

const A_LITTLE = 1;

function harmOfDamage(sight: Sight, id: Id, amount: number): number {
  if (isPlayer(id)) return worthOfLife(lifeOf(sight, id), amount);
  if (!isCreature(sight.characteristics(id)))
    return worth(sight, id) * Math.min(1, amount / (sight.status(id).counters.loyalty ?? Infinity));
  const victim = fighter(sight, id);
  return amount >= victim.toughness && !has(victim, "indestructible") ? victim.worth : amount / 100;
}

function gainOfMove({ sight }: Prospect, id: Id, { to }: Effect<"move">): number {
  if (isPlayer(id)) return 0;
  const { zone, nature } = sight.status(id);
  if (zone === "battlefield" || zone === "stack")
    return to === "hand" && nature === "card" ? Math.min(-A_LITTLE, CARD - worth(sight, id)) : -worth(sight, id);
  if (to === "battlefield") return sight.isHostile(id) ? -worth(sight, id) : worth(sight, id);
  return to === "hand" ? CARD + worth(sight, id) / 10 : -A_LITTLE / 4;
}

function forActor({ sight, actor }: Prospect, gain: number): number {
  return sight.isHostile(actor) ? -gain : gain;
}

const all = (prospect: Prospect, { effects }: { readonly effects: readonly Effect[] }): number =>
  sum(effects, (effect) => appraise(prospect, effect));
const inner = (prospect: Prospect, { effect }: { readonly effect: Effect }): number => appraise(prospect, effect);
const lifeLost = (prospect: Prospect, { amount }: Effect<"loseLife" | "payLife">): number =>
  forActor(prospect, -harmOfDamage(prospect.sight, prospect.actor, amount === "any" ? 0 : guess(prospect, amount)));

const VERBS: { readonly [K in keyof EffectKinds]?: (prospect: Prospect, effect: Effect<K>) => number } = {
  sequence: all,
  simultaneously: all,
  withoutRegeneration: inner,
  may: (prospect, node) => Math.max(0, inner(prospect, node)),
  unless: (prospect, node) => inner(prospect, node) * 0.7,
  remember: inner,
  if: (prospect, { ifSo, otherwise }) => (otherwise ? appraise(prospect, otherwise) : appraise(prospect, ifSo) / 2),
  either: (prospect, { options }) => Math.max(...options.map((option) => inner(prospect, option))),
  by: (prospect, { players, effect }) =>
    sum(subjects(prospect, players).filter(isPlayer), (actor) => appraise({ ...prospect, actor }, effect)),
  select: (prospect, { of }) => {
    // It may name them for a later pronoun.
    subjects(prospect, of);
    return 0;
  },
  define: () => 0,
  // The bot spends no mana that is not made as it pays.
  addMana: () => 0,
  continuous: (prospect, { effects, duration }) =>
    sum(effects, (effect) =>
      appraiseStatic(prospect, effect, duration.lasts !== "this turn" && duration.lasts !== "this combat"),
    ),

  dealDamage: (prospect, { amount, to, source }) => {
    subjects(prospect, source);
    return forEach(prospect, to, (id) => -harmOfDamage(prospect.sight, id, guess(prospect, amount)));
  },
  dealShares: (prospect, { to }) => forEach(prospect, to, (id) => -harmOfDamage(prospect.sight, id, 2)),
  fight: (prospect, { subject, other }) => {
    const { sight } = prospect;
    const pair = [...subjects(prospect, subject), ...(other ? subjects(prospect, other) : [])];
    return sum(pair, (id) => {
      const foe = pair.find((each) => each !== id);
      const harm = foe === undefined ? 0 : harmOfDamage(sight, id, sight.characteristics(foe).power ?? 0);
      return sight.isHostile(id) ? harm : -harm;
    });
  },
  destroy: (prospect, { objects }) =>
    forEach(prospect, objects, (id) =>
      has(fighter(prospect.sight, id), "indestructible") ? 0 : -worth(prospect.sight, id),
    ),
  sacrifice: (prospect, { objects }) => forEach(prospect, objects, (id) => -worth(prospect.sight, id)),
  counter: (prospect, { object }) => forEach(prospect, object, (id) => -worth(prospect.sight, id)),
  move: (prospect, node) => {
    // What a search finds is not known beforehand.
    const isPlain = node.objects.kind === "target" || node.objects.kind === "each";
    const isUnknown = subjects(prospect, node.objects).length === 0 && !isPlain;
    if (isUnknown) return node.to === "hand" || node.to === "battlefield" ? forActor(prospect, CARD) : 0;
    return forEach(prospect, node.objects, (id) => gainOfMove(prospect, id, node));
  },
  tap: (prospect, { what }) => forEach(prospect, what, (id) => -worth(prospect.sight, id) / 20),
  untap: (prospect, { what }) => forEach(prospect, what, (id) => worth(prospect.sight, id) / 100),
  missUntap: (prospect, { what }) => forEach(prospect, what, (id) => -worth(prospect.sight, id) / 4),
  goad: (prospect, { of }) => forEach(prospect, of, (id) => -worth(prospect.sight, id) / 3),
  detain: (prospect, { of }) => forEach(prospect, of, (id) => -worth(prospect.sight, id) / 3),
  regenerate: () => 0,
  raiseShield: () => 0,
  putCounters: (prospect, { on, counter, amount }) => {
    const count = guess(prospect, amount);
    return forEach(prospect, on, (id) => {
      if (counter === "-1/-1") return -Math.max(count, harmOfDamage(prospect.sight, id, count));
      const each = counter === "+1/+1" ? 2.5 : /^(-|stun|poison|rad)/.test(counter) ? -1.5 : A_LITTLE;
      return count * each * (1 + worth(prospect.sight, id) / 100);
    });
  },
  removeCounters: () => -A_LITTLE / 2,
  attach: (prospect, { objects, host }) => {
    const isInUse = subjects(prospect, objects).some(
      (id) => !isPlayer(id) && prospect.sight.status(id).attachedTo !== null,
    );
    return isInUse ? 0 : forEach(prospect, host, (id) => CARD + worth(prospect.sight, id) / 10);
  },
  create: (prospect, { count, tokens }) => {
    const each = sum(tokens, (token) => ("copyOf" in token ? 2 * CARD : 2 + 2 * guess(prospect, token.power ?? 0)));
    return forActor(prospect, guess(prospect, count) * each);
  },

  draw: (prospect, { count }) => {
    const cards = guess(prospect, count);
    return forActor(prospect, cards < prospect.sight.librarySize(prospect.actor) ? CARD * cards : -THE_GAME);
  },
  discard: (prospect) =>
    forActor(prospect, prospect.sight.objectsIn("hand", prospect.actor).length > 0 ? 0.5 - CARD : 0),
  mill: (prospect, { count }) => forActor(prospect, -guess(prospect, count) / 10),
  gainLife: (prospect, { amount }) =>
    forActor(prospect, guess(prospect, amount) * (0.2 + 4 / Math.max(1, lifeOf(prospect.sight, prospect.actor)))),
  loseLife: lifeLost,
  payLife: lifeLost,
  extraTurn: (prospect) => forActor(prospect, 4 * CARD),
  winGame: (prospect) => forActor(prospect, THE_GAME),
  loseGame: (prospect) => forActor(prospect, -THE_GAME),
};

export function appraise<K extends keyof EffectKinds>(prospect: Prospect, effect: Effect<K>): number {
  const verb: ((prospect: Prospect, effect: Effect<K>) => number) | undefined = VERBS[effect.kind];
  return verb ? verb(prospect, effect) : A_LITTLE;
}

/** Mana that is not spent is lost, so only the rest of a cost counts. */
export function appraiseCost(prospect: Prospect, cost: Cost): number {
  return sum(cost, (part) => {
    if (part.kind === "loyalty") return guess(prospect, part.change);
    return part.kind === "action" ? Math.min(-A_LITTLE / 2, appraise(prospect, part.effect)) : 0;
  });
}
