/** The words by which a scenario, and a person, can tell one object from the others. */
import { fullNameOf, nameOf, plainNameOf } from "../../engine/characteristics/words/names.ts";
import type { Game } from "../../engine/game.ts";
import { type Id, isPlayer } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import { holderOf } from "../../game/describe.ts";
import type { Names, Use } from "../play/names.ts";

function commonName(game: Game, names: Names, id: Id, use: Use): string {
  if (isPlayer(id)) return nameOf(game, id);
  const { nature, stack, card } = objectOf(game, id);
  if (nature === "ability" && stack) return commonName(game, names, stack.frame.source, use);
  const known = [plainNameOf(game, id), card?.name, "face-down"];
  return known.find((name) => name && names.fits(game, name, id, use)) ?? plainNameOf(game, id);
}

/** The plainest name that a step or an answer would take to mean this one of the candidates. */
export function nameAmong(game: Game, names: Names, id: Id, candidates: readonly Id[], use: Use = "any"): string {
  const common = commonName(game, names, id, use);
  const fitting = (name: string): Id[] => names.among(game, name, candidates, use);
  const rivals = fitting(common);
  if (rivals.length <= 1 || isPlayer(id)) return common;
  const isShared = rivals.some((other) => holderOf(game, other) !== holderOf(game, id));
  const held = isShared ? `${nameOf(game, holderOf(game, id))}'s ${common}` : common;
  const place = names.everywhere(game, held, use).indexOf(id) + 1;
  const label = names.labelOf(game, id);
  const options = [...(label === undefined ? [] : [label]), held, `${held} #${place}`];
  return options.find((name) => fitting(name)[0] === id) ?? common;
}

/** A name that none of the other candidates answers to, for where a step would go on to the next that works. */
export function nameAlone(game: Game, names: Names, id: Id, candidates: readonly Id[]): string {
  const name = nameAmong(game, names, id, candidates);
  if (names.among(game, name, candidates).length <= 1) return name;
  return `${name} #${names.everywhere(game, name).indexOf(id) + 1}`;
}

/** "B's Grizzly Bears", with the zone where that is not obvious. */
export function labelOf(game: Game, id: Id): string {
  if (isPlayer(id)) return nameOf(game, id);
  const { zone } = objectOf(game, id);
  return zone === "graveyard" || zone === "exile" ? `${fullNameOf(game, id)} (${zone})` : fullNameOf(game, id);
}
