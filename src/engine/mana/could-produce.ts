import type { ActivatedAbility, TriggeredAbility } from "../../ir/ability.ts";
import { walk } from "../../ir/node.ts";
import { MANA_TYPES, type ManaType } from "../../ir/terms.ts";
import { memoized } from "../../text/memoized.ts";
import { abilitiesOf } from "../characteristics/abilities.ts";
import { controllerOf } from "../characteristics/view.ts";
import { type Context, contextFor, copyContext, DONE, remember } from "../context.ts";
import type { Game } from "../game.ts";
import { perNode } from "../game.ts";
import { flatMap } from "../lists.ts";
import { type Id, isPlayer, type ObjectId } from "../state/ids.ts";
import type { StateParts } from "../state/parts.ts";
import { EVERYTHING } from "../state/parts.ts";
import { isIn } from "../state/read.ts";
import type { SortedAbilities } from "../state/sorted-abilities.ts";
import { functions } from "../state/sorted-abilities.ts";
import { addsMana } from "./abilities.ts";
import { isPrintedMana, readsOfMana, untilLastMana } from "./ability-facts.ts";
import { manaCache } from "./cache.ts";
import { mayChangeMana, productionsOf } from "./predict.ts";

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

const readsOfProducing = perNode(
  (game, { activated, triggered }: Readonly<SortedAbilities>): StateParts =>
    [...activated, ...triggered].reduce(
      (reads, { body }) => reads | (addsMana(body) ? readsOfMana(game, body, 0) : 0),
      0,
    ),
);

/** Whether all the mana that they add is printed in them, so that it is the same for every permanent in every game. */
const addOnlyPrintedMana = memoized(({ activated, triggered }: Readonly<SortedAbilities>): boolean =>
  [...activated, ...triggered].every(
    ({ body }) => !addsMana(body) || ("effect" in body && isPrintedMana(untilLastMana(body.effect))),
  ),
);

const printedTypes = new WeakMap<Readonly<SortedAbilities>, readonly ManaType[]>();

/** What one permanent could produce, given what the others are so far known to. */
function typesSoFar(game: Game, id: ObjectId, known: Known): readonly ManaType[] {
  const abilities = abilitiesOf(game, id);
  const isPrinted = game.usesCaches && addOnlyPrintedMana(abilities) && !mayChangeMana(game);
  const cached = isPrinted ? printedTypes.get(abilities) : undefined;
  if (cached) return cached;
  const all = flatMap([...abilities.activated, ...abilities.triggered], (ability) =>
    ofAbility(game, id, ability, known),
  );
  const types = MANA_TYPES.filter((type) => all.includes(type));
  if (isPrinted) printedTypes.set(abilities, types);
  return types;
}

/** 106.7, as a least fixed point: permanents that only ask each other produce nothing. */
export function couldProduce(game: Game, id: Id): readonly ManaType[] {
  if (isPlayer(id)) return [];
  const known: Known = new Map([[id, []]]);
  if (addOnlyPrintedMana(abilitiesOf(game, id)) && !mayChangeMana(game)) return typesSoFar(game, id, known);
  const cache = manaCache(game).couldProduce;
  const cached = cache.get(id);
  if (cached) return cached.value;
  for (let grew = true; grew; ) {
    grew = false;
    // A map's iteration takes in the entries that are added meanwhile.
    for (const [each, before] of known) {
      const types = typesSoFar(game, each, known);
      const after = MANA_TYPES.filter((type) => before.includes(type) || types.includes(type));
      if (after.length === before.length) continue;
      known.set(each, after);
      grew = true;
    }
  }
  let reads = mayChangeMana(game) ? EVERYTHING : 0;
  for (const each of known.keys()) reads |= readsOfProducing(game, abilitiesOf(game, each));
  const value = known.get(id) ?? [];
  if (isIn(game, id, "battlefield")) cache.set(id, { value, reads });
  return value;
}

/** For the words of an ability, which may itself be under the question. */
export function couldProduceIn(ctx: Context, id: Id): readonly ManaType[] {
  const known = ctx.knownMana;
  if (!known) return couldProduce(ctx.game, id);
  if (!known.has(id)) known.set(id, []);
  return known.get(id) ?? [];
}
