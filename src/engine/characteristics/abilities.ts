import type { KeywordName } from "../../ir/ability.ts";
import { NO_CHARACTERISTICS } from "../../ir/card.ts";
import type { Game } from "../game.ts";
import { type Id, isPlayer } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { type SortedAbilities, sortAbilities } from "../state/sorted-abilities.ts";
import { characteristicsIn, viewOf } from "./view.ts";

export function abilitiesOf(game: Game, id: Id): Readonly<SortedAbilities> {
  if (isPlayer(id)) return sortAbilities(NO_CHARACTERISTICS.abilities);
  const object = objectOf(game, id);
  const { abilities } = characteristicsIn(viewOf(game).appearances, object);
  return abilities === object.baseline.characteristics.abilities ? object.baseline.abilities : sortAbilities(abilities);
}

export function hasKeyword(game: Game, id: Id, keyword: KeywordName): boolean {
  return abilitiesOf(game, id).keywords.includes(keyword);
}
