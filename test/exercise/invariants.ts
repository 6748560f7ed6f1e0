import { characteristicsOf, controllerOf, indexOf, viewOf } from "../../src/engine/characteristics/view.ts";
import type { Game } from "../../src/engine/game.ts";
import { ASSUMING_AGENT, forkGame } from "../../src/engine/game.ts";
import { objectOf, objectsIn } from "../../src/engine/state/read.ts";
import { stateBasedActions } from "../../src/engine/turn/state-based-actions.ts";
import { ZONES } from "../../src/ir/terms.ts";

function looks(game: Game): string {
  const changed = [...viewOf(game).appearances.changed.keys()].filter(
    (id) => objectOf(game, id).presence === "present",
  );
  return [...objectsIn(game, "battlefield"), ...changed.sort((a, b) => a - b)]
    .map((id) => {
      const { name, types, subtypes, colors, power, toughness, abilities } = characteristicsOf(game, id);
      return [name, controllerOf(game, id), types, subtypes.length, colors, power, toughness, abilities.length].join(
        " ",
      );
    })
    .join("\n");
}

/** The order within a kind matters, and that of the kinds does not. */
function atWork(game: Game): string {
  const { watchers, replacements, prohibitions, statics } = indexOf(game);
  const lists = [...watchers, ...replacements, ...prohibitions, ...Object.entries(statics ?? {})];
  return lists
    .map(
      ([kind, all]) =>
        `${kind} ${all.map(({ ctx, timestamp }) => [ctx.source, ctx.controller, ctx.grantor, timestamp])}`,
    )
    .sort()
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
  const fresh = { ...forkGame(game, ASSUMING_AGENT), view: null, lastIndex: null };
  if (looks(game) !== looks(fresh)) return "the cached view differs from a fresh one";
  if (atWork(game) !== atWork(fresh)) return "the kept index differs from a fresh one";
  return state.priority !== null && stateBasedActions(fresh) ? "a state-based action was passed over" : undefined;
}
