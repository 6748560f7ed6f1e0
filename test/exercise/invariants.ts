import type { Game } from "../../src/engine/game.ts";
import { objectOf, objectsIn } from "../../src/engine/state/read.ts";
import { characteristicsOf, controllerOf } from "../../src/engine/view/view.ts";
import { ZONES } from "../../src/ir/terms.ts";

function looks(game: Game): string {
  return objectsIn(game, "battlefield")
    .map((id) => {
      const { name, types, subtypes, colors, power, toughness, abilities } = characteristicsOf(game, id);
      return [name, controllerOf(game, id), types, subtypes.length, colors, power, toughness, abilities.length].join(
        " ",
      );
    })
    .join("\n");
}

/** What must hold whenever a player has priority. Returns the first thing that does not. */
export function brokenInvariant(game: Game): string | undefined {
  const { state } = game;
  if (game.batch !== null || game.replacing.length > 0) return "an event is still under way";
  const listed = new Set<number>();
  const origins = new Set<number>();
  for (const zone of ZONES) {
    for (const id of objectsIn(game, zone)) {
      const object = objectOf(game, id);
      if (object.presence !== "present" || object.zone !== zone) return `a zone lists an object that is not in it`;
      if (listed.has(id) || (object.nature === "card" && origins.has(object.origin))) return "a card is in two places";
      if (object.nature === "token" && zone !== "battlefield") return "a token is off the battlefield";
      if (zone === "stack" && !object.stack) return "an object on the stack was never announced";
      const numbers = [object.damage, ...Object.values(object.counters)];
      if (numbers.some((value) => !Number.isSafeInteger(value) || value < 0))
        return "damage or counters are not a count";
      listed.add(id);
      origins.add(object.origin);
    }
  }
  if (state.objects.some((object) => object.presence === "present" && !listed.has(object.id)))
    return "an object is in no zone";
  if (state.players.some((player) => !Number.isSafeInteger(player.life))) return "a life total is not a number";
  const cached = looks(game);
  game.view = null;
  return cached === looks(game) ? undefined : "the cached view differs from a fresh one";
}
