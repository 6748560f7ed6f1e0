/** What a player with priority might be able to cast, play and activate. `isLegal` in `actions.ts` judges each. */

import type { Zone } from "../../ir/terms.ts";
import { abilitiesOf } from "../characteristics/abilities.ts";
import { ACTIVATED_ELSEWHERE, anyPermanentWith, cardsWith, permanentsWith } from "../characteristics/by-trait.ts";
import { isSorceryTime } from "../characteristics/sorcery-timing.ts";
import { controllerOf, possiblyInForce } from "../characteristics/view.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import { isManaAbility, tapsForMana } from "../mana/abilities.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { candidatesDependOn } from "../state/kept-by-player.ts";
import { SICKNESS, TAPPED } from "../state/parts.ts";
import { objectOf, objectsIn } from "../state/read.ts";
import { functions } from "../state/sorted-abilities.ts";
import { trait } from "../state/traits.ts";
import type { Action } from "../turn/actions.ts";
import { hasLandPlay, landFaces } from "./lands.ts";
import { cardsWithinReach } from "./permissions.ts";
import { mightBeActivated, mightBeCast } from "./ruled-out.ts";

const ELSEWHERE: readonly Zone[] = ["stack", "hand", "graveyard", "exile"];
const HAS_ANY_ABILITY = trait((_characteristics, { activated }) => activated.length > 0);
const OPEN_TO_OTHERS = trait((_characteristics, { activated }) => activated.some(({ activators }) => activators));
const HAS_OTHER_ABILITY = trait((_characteristics, { activated }) => !activated.every(isManaAbility));

export function candidateCasts(game: Game, player: PlayerId): readonly Action<"cast">[] {
  return mightBeCast(game, player, cardsWithinReach(game, player)).map((object) => ({ kind: "cast", object }));
}

export function candidateLandPlays(game: Game, player: PlayerId): readonly Action<"play">[] {
  if (!isSorceryTime(game, player) || !hasLandPlay(game, player)) return [];
  return flatMap(cardsWithinReach(game, player), (object) =>
    landFaces(game, object).map((face): Action<"play"> => ({ kind: "play", object, face })),
  );
}

export function candidateActivations(
  game: Game,
  player: PlayerId,
  withManaAbilities: boolean,
): readonly Action<"activate">[] {
  const actions: Action<"activate">[] = [];
  const mayTapOthers = withManaAbilities && possiblyInForce(game, "tapsOthersForMana").length > 0;
  const isAnyOpen = mayTapOthers || anyPermanentWith(game, OPEN_TO_OTHERS);
  if (isAnyOpen) candidatesDependOn(game, TAPPED | SICKNESS);
  const consider = (object: ObjectId): void => {
    const isOwn = controllerOf(game, object) === player;
    const { zone, nature } = objectOf(game, object);
    if (!isOwn && !isAnyOpen && zone !== "stack") return;
    abilitiesOf(game, object).activated.forEach((ability, index) => {
      if (
        !(isOwn || ability.activators || (mayTapOthers && tapsForMana(ability))) ||
        !(nature === "emblem" || functions(ability, zone))
      )
        return;
      if ((withManaAbilities || !isManaAbility(ability)) && mightBeActivated(game, player, object, ability))
        actions.push({ kind: "activate", object, index });
    });
  };
  for (const id of permanentsWith(game, withManaAbilities ? HAS_ANY_ABILITY : HAS_OTHER_ABILITY)) consider(id);
  for (const zone of ELSEWHERE) for (const id of cardsWith(game, zone, player, ACTIVATED_ELSEWHERE)) consider(id);
  for (const id of objectsIn(game, "command")) if (objectOf(game, id).owner === player) consider(id);
  return actions;
}
