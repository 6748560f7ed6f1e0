/** Finds the continuous effects that bear on each creature in a combat. */

import type { Selector } from "../../ir/selector.ts";
import type { StaticKinds } from "../../ir/static.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { holds } from "../characteristics/evaluate/amount.ts";
import { select } from "../characteristics/evaluate/select.ts";
import { type InForce, indexOf } from "../characteristics/view.ts";
import { nameOf, sourceOf } from "../characteristics/words/names.ts";
import { type Context, copyContext, outcomeOf } from "../context.ts";
import type { Game } from "../game.ts";
import { refusal } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import type { Id, ObjectId, PlayerId } from "../state/ids.ts";
import type { LazyRefusal } from "./constraints.ts";

/** The name under which a context knows the defending player of the attack or block under consideration. */
export const DEFENDING = "defending player";

type AffectingKind = {
  [K in keyof StaticKinds]: StaticKinds[K] extends { affected: Selector } ? K : never;
}[keyof StaticKinds];

/** The effects that apply to a creature, when `defending` is the defending player. Each context has it as `candidate`. */
export type Affecting<K extends keyof StaticKinds> = ((id: ObjectId, defending?: PlayerId) => readonly InForce<K>[]) & {
  readonly isEmpty: boolean;
};

const NONE: readonly never[] = [];
const NOTHING_AFFECTING = Object.assign(() => NONE, { isEmpty: true });

/** Looks up the effects of one kind by creature. The result is valid until the game is next written to. */
export function affecting<K extends AffectingKind>(game: Game, kind: K): Affecting<K> {
  const effects: readonly InForce<K>[] | undefined = indexOf(game).statics?.[kind];
  if (!effects) return NOTHING_AFFECTING;
  const byObject = new Map<ObjectId, InForce<K>[]>();
  for (const effect of effects) {
    const { affected }: { affected: Selector } = effect.node;
    for (const id of select(copyContext(effect.ctx), affected))
      (byObject.get(id) ?? byObject.set(id, []).get(id))?.push(effect);
  }
  const known = new Map<string, readonly InForce<K>[]>();
  const find = (id: ObjectId, defending?: PlayerId): readonly InForce<K>[] => {
    const own = byObject.get(id);
    if (!own) return NONE;
    const key = `${id} ${defending}`;
    const found =
      known.get(key) ??
      flatMap(own, (effect) => {
        const memory =
          defending === undefined ? effect.ctx.memory : { ...effect.ctx.memory, [DEFENDING]: outcomeOf([defending]) };
        const ctx: Context = copyContext(effect.ctx, { candidate: id, memory });
        return !effect.condition || holds(ctx, effect.condition) ? [{ ...effect, ctx }] : [];
      });
    known.set(key, found);
    return found;
  };
  return Object.assign(find, { isEmpty: byObject.size === 0 });
}

/** "Grizzly Bears can't attack, because of Pacifism (…)." */
export function because(ctx: Context, rule: RuleNumber, what: () => string): LazyRefusal {
  return () => refusal(`${what()}, because of ${sourceOf(ctx)}.`, rule, ctx.ability?.rule);
}

/** "Grizzly Bears is not attacking", where `what` is all but the name. */
export function refusalAbout(game: Game, id: Id, what: string, ...rules: readonly RuleNumber[]): LazyRefusal {
  return () => refusal(`${nameOf(game, id)} ${what}.`, ...rules);
}
