import type { Ability } from "../../ir/ability.ts";
import { NO_CHARACTERISTICS } from "../../ir/card.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import type { Game } from "../game.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { placeObject, reserveObject } from "../state/write.ts";
import { depart } from "./move-commit.ts";

/** Abilities in Oracle's style that cite a rule when they act. */
export function inherentAbilities(game: Game, text: string, rule: RuleNumber): Ability[] {
  return game.rules.abilitiesFrom(text).map((ability) => ({ ...ability, rule }));
}

/**
 * Gives a player abilities that no card has. Those with no source at all (113.8) are kept outside the game, where
 * nothing can refer to the object that holds them. An emblem or a dungeon is in the command zone.
 */
export function addAbilityHolder(
  game: Game,
  owner: PlayerId,
  name: string,
  abilities: readonly Ability[],
  zone: "outside" | "command" = "outside",
): ObjectId {
  const id = reserveObject(game, {
    zone,
    nature: "emblem",
    owner,
    card: null,
    base: { ...NO_CHARACTERISTICS, name, abilities },
  });
  placeObject(game, id);
  return id;
}

export function abilityHolderNamed(game: Game, name: string, owner?: PlayerId): ObjectId | undefined {
  return game.state.watched.find((id) => {
    const object = objectOf(game, id);
    return object.nature === "emblem" && object.base.name === name && (owner === undefined || object.owner === owner);
  });
}

export function removeAbilityHolder(game: Game, name: string): void {
  const id = abilityHolderNamed(game, name);
  if (id !== undefined) depart(game, id, null);
}
