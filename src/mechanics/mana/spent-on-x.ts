/** Which of the mana that paid for a spell was spent on its X. */

import { characteristicsOf } from "../../engine/characteristics/view.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { contextFor } from "../../engine/context.ts";
import { askNumber } from "../../engine/decisions/ask.ts";
import type { GameEvent } from "../../engine/events/event.ts";
import type { Game } from "../../engine/game.ts";
import { typesIn } from "../../engine/mana/mana-types.ts";
import { onlyManaFor } from "../../engine/mana/owed.ts";
import { objectOf } from "../../engine/state/read.ts";
import { updateObject } from "../../engine/state/write.ts";
import type { AmountNode } from "../../ir/amount.ts";
import { isKind, walk } from "../../ir/node.ts";
import { MANA_TYPES, type ManaType } from "../../ir/terms.ts";

declare module "../../engine/state/cast.ts" {
  interface CastFacts {
    readonly spentOnX?: Readonly<Partial<Record<ManaType, number>>>;
  }
}

/** 601.2h: of the mana that paid the generic part of the cost, the caster says which went to X. */
export function settleManaOnX(game: Game, { spell, player }: GameEvent<"cast">): void {
  const { cast } = objectOf(game, spell);
  let type: ManaType | undefined;
  walk(characteristicsOf(game, spell).abilities, (node) => {
    if (isKind<AmountNode<"spentOnX">>(node, "spentOnX")) type = node.type;
  });
  if (!cast || !type) return;
  const only = onlyManaFor(game, { for: "cast", object: spell });
  const allowed =
    only && "manaTypes" in only ? typesIn(contextFor(game, spell, player, null), only.manaTypes) : MANA_TYPES;
  const generic = cast.spentOnGeneric ?? [];
  const total = Math.min(cast.x, generic.length);
  const max = Math.min(total, generic.filter((each) => each === type).length);
  const others = generic.filter((each) => each !== type && allowed.includes(each)).length;
  const min = Math.min(max, Math.max(0, total - others));
  const about = (): string => `how much {${type}} was spent on X for ${nameOf(game, spell)}`;
  const amount = askNumber(game, {
    purpose: "number",
    player,
    about,
    min,
    max,
    assumed: max,
    bearing: "none",
    rule: "601.2h",
  });
  updateObject(game, spell, { cast: { ...cast, spentOnX: { [type]: amount } } });
}
