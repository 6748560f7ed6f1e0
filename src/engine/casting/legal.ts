/** What a player with priority is shown to be able to cast, play and activate. */

import type { Zone } from "../../ir/terms.ts";
import { abilitiesOf } from "../characteristics/abilities.ts";
import { ACTIVATED_ELSEWHERE, cardsWith, mayHold, permanentsWith } from "../characteristics/by-trait.ts";
import { isSorceryTime } from "../characteristics/sorcery-timing.ts";
import { characteristicsOf, controllerOf, indexOf } from "../characteristics/view.ts";
import { activatable } from "../costs/activation.ts";
import { type CouldNotTell, orCouldNotTell } from "../could-not-tell.ts";
import type { Game } from "../game.ts";
import { isManaAbility } from "../mana/abilities.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { objectOf, objectsIn } from "../state/read.ts";
import { functions } from "../state/sorted-abilities.ts";
import { trait } from "../state/traits.ts";
import type { Action } from "../turn/actions.ts";
import { STILL_NONE } from "../turn/actions.ts";
import { canActivate } from "./activate.ts";
import { canComplete } from "./can-cast.ts";
import { hasLandPlay, landFaces, landPlays, whyLandProhibited } from "./lands.ts";
import { leewayOf } from "./leeway.ts";
import { cardsWithinReach, permissionsFor } from "./permissions.ts";
import { mightActivate, quickVerdict } from "./quick-proofs.ts";
import { waysToCast } from "./ways.ts";

const ELSEWHERE: readonly Zone[] = ["stack", "hand", "graveyard", "exile"];
const LAND = trait(({ types }) => types.includes("Land"));
const HAS_ANY_ABILITY = trait((_characteristics, { activated }) => activated.length > 0);
const HAS_OTHER_ABILITY = trait((_characteristics, { activated }) => !activated.every(isManaAbility));

function canCast(game: Game, player: PlayerId, card: ObjectId): boolean | CouldNotTell {
  let verdict: false | CouldNotTell = false;
  for (const way of waysToCast(game, player, card, permissionsFor(game, player, card, "spells"))) {
    const own = orCouldNotTell(() => canComplete(game, way));
    if (own === true) return true;
    verdict ||= own;
  }
  return verdict;
}

/** Whether some answers would complete a cast or an activation. Undefined for any other action. */
export function canBeTaken(game: Game, player: PlayerId, action: Action): boolean | CouldNotTell | undefined {
  if (action.kind === "cast") return canCast(game, player, action.object);
  if (action.kind !== "activate") return undefined;
  const { object, index } = action;
  const ability = abilitiesOf(game, object).activated[index];
  return ability && orCouldNotTell(() => canActivate(activatable(game, object, player, ability, index)));
}

export function legalCasts(game: Game, player: PlayerId): readonly Action<"cast">[] {
  const leeway = leewayOf(game, player);
  const actions: Action<"cast">[] = [];
  const isTime = isSorceryTime(game, player);
  let isOpen = leeway.ofZone;
  for (const object of cardsWithinReach(game, player)) {
    const verdict = quickVerdict(game, player, object, leeway, isTime);
    if (verdict === false) continue;
    isOpen = true;
    if (verdict ?? canCast(game, player, object) === true) actions.push({ kind: "cast", object });
  }
  return isOpen ? actions : STILL_NONE;
}

export function legalLandPlays(game: Game, player: PlayerId): readonly Action<"play">[] {
  if (!isSorceryTime(game, player)) return STILL_NONE;
  const isOutOfLands =
    !mayHold(game, "hand", player, LAND) && !leewayOf(game, player).ofZone && objectsIn(game, "exile").length === 0;
  if (isOutOfLands || !hasLandPlay(game, player)) return STILL_NONE;
  const actions: Action<"play">[] = [];
  const mayBeProhibited = indexOf(game).prohibitions.has("playLand");
  for (const object of cardsWithinReach(game, player)) {
    const { card, zone, owner, baseline, nature } = objectOf(game, object);
    if (card?.faces.length === 1 && baseline.characteristics === characteristicsOf(game, object) && zone === "hand") {
      if (!baseline.traits.includes(LAND)) continue;
      if (owner === player && nature === "card" && !mayBeProhibited) {
        actions.push({ kind: "play", object, face: 0 });
        continue;
      }
    }
    if (landFaces(game, object).length === 0) continue;
    const plays = landPlays(game, player, object, permissionsFor(game, player, object, "lands"));
    const faces = new Set(plays.filter((each) => whyLandProhibited(game, each).length === 0).map(({ face }) => face));
    for (const face of faces) actions.push({ kind: "play", object, face });
  }
  return actions;
}

export function legalActivations(
  game: Game,
  player: PlayerId,
  withManaAbilities: boolean,
): readonly Action<"activate">[] {
  const actions: Action<"activate">[] = [];
  let isOpen = false;
  const consider = (object: ObjectId): void => {
    const { zone, nature } = objectOf(game, object);
    const { activated } = abilitiesOf(game, object);
    for (let index = 0; index < activated.length; index++) {
      const ability = activated[index];
      if (!ability || !(ability.activators || controllerOf(game, object) === player)) continue;
      if (!(nature === "emblem" || functions(ability, zone)) || (!withManaAbilities && isManaAbility(ability)))
        continue;
      if (!mightActivate(game, player, object, ability)) continue;
      isOpen = true;
      if (orCouldNotTell(() => canActivate(activatable(game, object, player, ability, index))) === true)
        actions.push({ kind: "activate", object, index });
    }
  };

  for (const id of permanentsWith(game, withManaAbilities ? HAS_ANY_ABILITY : HAS_OTHER_ABILITY)) consider(id);
  for (const zone of ELSEWHERE) for (const id of cardsWith(game, zone, player, ACTIVATED_ELSEWHERE)) consider(id);
  for (const id of objectsIn(game, "command")) if (objectOf(game, id).owner === player) consider(id);
  return isOpen ? actions : STILL_NONE;
}
