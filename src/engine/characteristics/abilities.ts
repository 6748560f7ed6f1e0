import type { KeywordName } from "../../ir/ability.ts";
import { NO_CHARACTERISTICS } from "../../ir/card.ts";
import type { Game } from "../game.ts";
import { firstResult } from "../lists.ts";
import type { ObjectId } from "../state/ids.ts";
import { type Id, isPlayer } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { type SortedAbilities, sortAbilities } from "../state/sorted-abilities.ts";
import { characteristicsIn, viewOf } from "./view.ts";
import type { Fact } from "./words/wording.ts";

export function abilitiesOf(game: Game, id: Id): Readonly<SortedAbilities> {
  if (isPlayer(id)) return sortAbilities(NO_CHARACTERISTICS.abilities);
  const object = objectOf(game, id);
  const { abilities } = characteristicsIn(viewOf(game).appearances, object);
  return abilities === object.baseline.characteristics.abilities ? object.baseline.abilities : sortAbilities(abilities);
}

export function hasKeyword(game: Game, id: Id, keyword: KeywordName): boolean {
  return abilitiesOf(game, id).keywords.includes(keyword);
}

/** What keeps a permanent from being destroyed, if anything does, to follow its name: "has …". */
export function whyNotDestroyed(game: Game, id: ObjectId): Fact | undefined {
  return firstResult(game.rules.hooks.cantBeDestroyed, (hook) => hook(game, id));
}
