/** Making a player tap for mana, and taking it from them. */

import { activate, canActivate } from "../../engine/casting/activate.ts";
import { selectPermanents, selectPlayers } from "../../engine/characteristics/evaluate/select.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { type Context, copyContext, DONE, type Outcome } from "../../engine/context.ts";
import { type Activatable, activatedAbilitiesOf } from "../../engine/costs/activation.ts";
import { askOne, askOption } from "../../engine/decisions/ask.ts";
import { guided } from "../../engine/decisions/guide.ts";
import type { GameEvent } from "../../engine/events/event.ts";
import { act } from "../../engine/events/perform.ts";
import { attempt } from "../../engine/illegal.ts";
import { flatMap } from "../../engine/lists.ts";
import { isManaAbility } from "../../engine/mana/abilities.ts";
import { factsOf } from "../../engine/mana/ability-facts.ts";
import { afterLosing, type ManaUnit, poolOf, setPool } from "../../engine/mana/pool.ts";
import { manaAbilitiesOf } from "../../engine/mana/sources.ts";
import type { ObjectId } from "../../engine/state/ids.ts";
import { exists } from "../../engine/state/read.ts";
import type { Effect } from "../../ir/effect.ts";

const usableOf = ({ game, actor }: Context, id: ObjectId): Activatable[] =>
  activatedAbilitiesOf(game, id, actor).filter(
    (each) => isManaAbility(each.ability) && !each.ability.timing && canActivate(each),
  );

function activateOne(ctx: Context, id: ObjectId): void {
  const { game, actor: player } = ctx;
  const options = usableOf(ctx, id).map((each) => ({ ...each, label: each.ability.text, source: id }));
  const about = (): string => `which mana ability of ${nameOf(game, id)} to activate`;
  const chosen = askOption(game, { purpose: "word", player, about, options });
  const work = (): void => activate({ ...chosen, ctx: copyContext(chosen.ctx) });
  attempt(game, () => guided(game, work, { rehearsal: work, isOnlyTry: true }));
}

/** The order can matter only where an ability does more than tap for mana. */
export function activateManaAbilities(ctx: Context, { of }: Effect<"activateManaAbilities">): Outcome {
  const { game, actor } = ctx;
  const left = new Set(selectPermanents(ctx, of));
  for (;;) {
    const ready = [...left].filter((id) => exists(game, id) && usableOf(ctx, id).length > 0);
    const isPlain = (id: ObjectId): boolean =>
      manaAbilitiesOf(game, id).every(({ ability }) => factsOf(ability).rank === 0);
    const about = (): string => "whose mana ability to activate next";
    const next = ready.every(isPlain) ? ready[0] : askOne(game, actor, about, ready);
    if (next === undefined) return DONE;
    left.delete(next);
    activateOne(ctx, next);
  }
}

/** 106.13: the mana keeps its source, and all that came with it. */
export function takeMana(ctx: Context, { from }: Effect<"takeMana">): Outcome {
  const { game, actor: player, controller, source, ability } = ctx;
  const taken = flatMap(selectPlayers(ctx, from), (loser) => {
    const pool = poolOf(game, loser);
    const left = afterLosing(game, loser, pool);
    setPool(game, loser, left);
    return left.length > 0 ? [] : pool;
  });
  const adding = (provenance: ManaUnit): GameEvent => ({
    kind: "addMana",
    player,
    controller,
    source,
    ability,
    tapped: false,
    types: [provenance.type],
    provenance,
  });
  act(ctx, taken.map(adding));
  return { ...DONE, amount: taken.length };
}
