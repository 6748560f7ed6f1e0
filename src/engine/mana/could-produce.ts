import type { ActivatedAbility, TriggeredAbility } from "../../ir/ability.ts";
import { walk } from "../../ir/node.ts";
import { MANA_TYPES, type ManaType } from "../../ir/terms.ts";
import { memoized } from "../../text/memoized.ts";
import { abilitiesOf } from "../characteristics/abilities.ts";
import { controllerOf, viewOf } from "../characteristics/view.ts";
import { type Context, contextFor, copyContext, DONE, remember } from "../context.ts";
import type { Game } from "../game.ts";
import { flat, flatMap } from "../lists.ts";
import { type Id, isPlayer, type ObjectId } from "../state/ids.ts";
import type { StateParts } from "../state/parts.ts";
import { EVERYTHING } from "../state/parts.ts";
import { isIn } from "../state/read.ts";
import type { SortedAbilities } from "../state/sorted-abilities.ts";
import { functions } from "../state/sorted-abilities.ts";
import { addsMana } from "./abilities.ts";
import { readsOfEffect } from "./ability-facts.ts";
import { isTappingWatched } from "./bound.ts";
import { keptFor } from "./kept.ts";
import { productionsOf } from "./predict.ts";

/** What each permanent that has come into the question is so far known to be able to produce. */
type Known = Map<ObjectId, readonly ManaType[]>;

declare module "../context.ts" {
  interface Frame {
    /** Present while "could produce" is being worked out. */
    readonly knownMana?: Known;
  }
}

function ofAbility(game: Game, id: ObjectId, ability: ActivatedAbility | TriggeredAbility, known: Known): ManaType[] {
  if (!functions(ability, "battlefield") || !addsMana(ability.body)) return [];
  const effect = "effect" in ability.body ? ability.body.effect : undefined;
  if (effect?.kind === "addMana" && effect.mana.form === "symbols" && effect.amount === 1 && !isTappingWatched(game))
    return flat(effect.mana.options);
  const ctx: Context = copyContext(contextFor(game, id, controllerOf(game, id), ability), {
    knownMana: known,
    produced: [],
  });
  // Costs are ignored, so an amount that a cost sets is taken not to be 0.
  if (ability.kind === "activated") {
    ctx.x = 1;
    walk(ability.cost, (record) => {
      if ("name" in record && "effect" in record) remember(ctx, String(record.name), { ...DONE, amount: 1 });
    });
  }
  return flatMap(productionsOf(ctx, ability.body), ({ events }) => flatMap(events, (event) => event.types));
}

const readsOfProducing = memoized(
  ({ activated, triggered }: Readonly<SortedAbilities>): StateParts =>
    [...activated, ...triggered].reduce(
      (reads, { body }) =>
        reads | (!addsMana(body) ? 0 : "effect" in body ? readsOfEffect(body.effect, 0) : EVERYTHING),
      0,
    ),
);

/** 106.7, as a least fixed point: permanents that only ask each other produce nothing. */
export function couldProduce(game: Game, id: Id): readonly ManaType[] {
  if (isPlayer(id)) return [];
  const view = viewOf(game);
  const kept = keptFor(view).producible.get(id);
  if (kept) return kept.value;
  const known: Known = new Map([[id, []]]);
  for (let grew = true; grew; ) {
    grew = false;
    // A map's iteration takes in the entries that are added meanwhile.
    for (const [each, before] of known) {
      const { activated, triggered } = abilitiesOf(game, each);
      const types = flatMap([...activated, ...triggered], (ability) => ofAbility(game, each, ability, known));
      const after = MANA_TYPES.filter((type) => before.includes(type) || types.includes(type));
      if (after.length === before.length) continue;
      known.set(each, after);
      grew = true;
    }
  }
  let reads = isTappingWatched(game) ? EVERYTHING : 0;
  for (const each of known.keys()) reads |= readsOfProducing(abilitiesOf(game, each));
  const value = known.get(id) ?? [];
  if (view.isPresent && isIn(game, id, "battlefield")) keptFor(view).producible.set(id, { value, reads });
  return value;
}

/** For the words of an ability, which may itself be under the question. */
export function couldProduceIn(ctx: Context, id: Id): readonly ManaType[] {
  const known = ctx.knownMana;
  if (!known) return couldProduce(ctx.game, id);
  if (!known.has(id)) known.set(id, []);
  return known.get(id) ?? [];
}
