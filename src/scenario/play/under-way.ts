/** Sets up what has happened so far this turn: the spells that were cast, and those that are still on the stack. */

import { announceX } from "../../engine/casting/announce-x.ts";
import { proposeSpell } from "../../engine/casting/cast.ts";
import { chooseWay } from "../../engine/casting/choose-way.ts";
import { NORMALLY, permissionsFor } from "../../engine/casting/permissions.ts";
import { waysToCast } from "../../engine/casting/ways.ts";
import { ownIn } from "../../engine/characteristics/own-effects.ts";
import { nameOf, sourceOf } from "../../engine/characteristics/words/names.ts";
import { activatedAbilitiesOf, noteActivation } from "../../engine/costs/activation.ts";
import { replayEntering } from "../../engine/events/already-there.ts";
import { depart } from "../../engine/events/move-commit.ts";
import { commit } from "../../engine/events/perform.ts";
import type { Game } from "../../engine/game.ts";
import { attempt, type Refusal, refusal, refuse } from "../../engine/illegal.ts";
import { isManaAbility } from "../../engine/mana/abilities.ts";
import { announce, announcementText, whyNotAnnounceable } from "../../engine/stack/announce.ts";
import { putAbilityOnStack, recordOnStack } from "../../engine/stack/objects.ts";
import { isObject, type ObjectId, type PlayerId } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import { addCard } from "../../engine/state/setup.ts";
import { functions, sortAbilities } from "../../engine/state/sorted-abilities.ts";
import { placeObject, reserveObject, updateObject, updateState } from "../../engine/state/write.ts";
import type { Action as GameAction } from "../../engine/turn/actions.ts";
import { givePriority } from "../../engine/turn/priority.ts";
import { holderOf } from "../../game/describe.ts";
import { NO_CHARACTERISTICS } from "../../ir/card.ts";
import type { Zone } from "../../ir/terms.ts";
import type { NamedCard } from "../prepare/extras.ts";
import type { Action } from "../read/action.ts";
import { startsAbility } from "./ability-words.ts";
import { act } from "./act.ts";
import type { Table } from "./table.ts";

/** Does the work as if it were long done: nothing triggers, and only the choices that were assumed are told. */
export function inThePast<T>(game: Game, work: () => T): T {
  const { log } = game;
  const [told, listener] = [log?.entries.length ?? 0, log?.listener];
  const { triggered } = game.state;
  if (log) log.listener = undefined;
  try {
    return work();
  } finally {
    if (log) log.listener = listener;
    log?.entries.push(...log.entries.splice(told).filter(({ tone }) => tone === "assumed"));
    updateState(game, { triggered });
  }
}

/** The turn's history has it, and it is in no zone. */
export function castEarlier(game: Game, player: PlayerId, named: NamedCard | null): void {
  const [card, face] = [named?.card ?? null, named?.face ?? 0];
  const base = card?.faces[face] ?? NO_CHARACTERISTICS;
  const spell = reserveObject(game, { zone: "stack", nature: "card", owner: player, card, base });
  updateObject(game, spell, { face, cast: { by: player, from: "hand", x: 0, spell } });
  placeObject(game, spell);
  inThePast(game, () => commit(game, [{ kind: "cast", spell, player, from: "hand" }]));
  depart(game, spell, null);
}

/** These return the start of a sentence that says what is now on the stack, and the words for what was announced. */
function stackSpell(game: Game, player: PlayerId, { object, face }: GameAction<"cast">): [string, string] {
  const from = objectOf(game, object).zone;
  const permissions = permissionsFor(game, player, object, "spells");
  const [way, ...ways] = waysToCast(game, player, object, permissions.length > 0 ? permissions : [NORMALLY]).filter(
    (each) => face === undefined || each.face === face,
  );
  if (!way) refuse(refusal(`${nameOf(game, object)} is a land, which is played and never cast.`, "305.9"));
  const chosen = chooseWay(game, [way, ...ways]);
  const { ctx, parts, withX } = proposeSpell(game, chosen);
  commit(game, [{ kind: "cast", spell: ctx.source, player, from }]);
  return [
    `has cast ${nameOf(game, ctx.source)}${chosen.manner.word ? ` with ${chosen.manner.word}` : ""}`,
    withX + announcementText(game, parts),
  ];
}

function stackAbility(game: Game, player: PlayerId, action: GameAction): [string, string] {
  const found =
    action.kind === "activate" ? activatedAbilitiesOf(game, action.object, player)[action.index] : undefined;
  if (!found) refuse(refusal("A special action does not use the stack.", "116.1"));
  const { ctx, ability } = found;
  if (isManaAbility(ability)) refuse(refusal("A mana ability does not use the stack.", "605.3b"));
  putAbilityOnStack(ctx, ability);
  const withX = announceX(ctx, ability.cost);
  const obstacle = whyNotAnnounceable(ctx, ability.body);
  if (obstacle) refuse(obstacle);
  const parts = announce(ctx, [ability.body]);
  recordOnStack(ctx, parts);
  noteActivation(ctx, ability);
  return [`has activated ${sourceOf(ctx)}`, withX + announcementText(game, parts)];
}

function placeOnStack(game: Game, player: PlayerId, action: GameAction): Refusal | undefined {
  return attempt(game, () => {
    const [what, how] = inThePast(game, () =>
      action.kind === "cast" ? stackSpell(game, player, action) : stackAbility(game, player, action),
    );
    game.log?.say(`${nameOf(game, player)} ${what}${how}. It is on the stack.`, "405.1");
  });
}

/** The objects of the set-up that the item means. A card in a graveyard is another copy, unless it is cast from there. */
function listedFor({ game, names }: Table, { verb, card, by, using }: Action): ObjectId[] {
  const player = names.player(game, by);
  return names
    .everywhere(game, card, verb === "cast" ? "card" : "source")
    .filter(isObject)
    .filter((id) => {
      const { zone } = objectOf(game, id);
      if (zone === "stack" || (verb === "cast" && zone === "battlefield")) return false;
      if (names.labelOf(game, id) === names.key(card)) return true;
      if (zone === "library" || (player ?? holderOf(game, id)) !== holderOf(game, id)) return false;
      if (verb !== "cast") return true;
      return zone === "hand" || zone === "command" || (using !== undefined && using !== "normal");
    });
}

/** Where a card must be for it to be cast or activated so. */
function zoneFor({ verb, using, ability }: Action, { card, face }: NamedCard): Zone {
  const { abilities, name } = card.faces[face ?? 0] ?? card.whole;
  if (verb === "cast") {
    const way = ownIn(abilities, "ownWay").find(({ node }) => using !== undefined && node.manner.word === using);
    return way?.node.from?.[0] ?? "hand";
  }
  const meant = sortAbilities(abilities).activated.filter(
    (each) => !isManaAbility(each) && (ability === undefined || startsAbility(ability, [each.text], name)),
  );
  return meant.some((each) => functions(each, "battlefield")) ? "battlefield" : (meant[0]?.zones?.[0] ?? "battlefield");
}

function addUnlisted({ game, names }: Table, action: Action, named: NamedCard): ObjectId {
  const zone = zoneFor(action, named);
  const id = addCard(game, named.card, names.player(game, action.by) ?? game.state.turn.active, zone);
  if (zone !== "battlefield") return id;
  const counters = inThePast(game, () => replayEntering(game, id));
  updateObject(game, id, { counters, summoningSick: false, nature: named.isToken ? "token" : "card" });
  return id;
}

/** Puts one item of `stack` there, whatever the time and the cost. Whoever did so has priority (117.3c). */
export function putUnderWay(table: Table, action: Action, named: NamedCard | undefined): Refusal | undefined {
  const { game, clock } = table;
  while (!game.state.over && game.state.priority === null) clock.tick();
  const objects = listedFor(table, action);
  if (objects.length === 0 && named) objects.push(addUnlisted(table, action, named));
  const refused = act(table, { ...action, objects, perform: placeOnStack });
  if (!refused && game.state.priority !== null) givePriority(game, game.state.priority);
  return refused;
}
