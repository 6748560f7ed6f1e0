/** Builds the game that a scenario's set-up describes. Nothing triggers. */

import { controllerOf } from "../../engine/characteristics/view.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { replayEntering } from "../../engine/events/already-there.ts";
import { canAttach } from "../../engine/events/attach.ts";
import { addAbilityHolder } from "../../engine/events/inherent.ts";
import { depart } from "../../engine/events/move-commit.ts";
import type { Game } from "../../engine/game.ts";
import { addToPool } from "../../engine/mana/pool.ts";
import { isObject, type ObjectId } from "../../engine/state/ids.ts";
import { NO_COUNTERS } from "../../engine/state/object.ts";
import { teamOf } from "../../engine/state/players.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { reserveCard } from "../../engine/state/setup.ts";
import {
  markGame,
  markObject,
  nextTimestamp,
  placeObject,
  updateObject,
  updatePlayer,
} from "../../engine/state/write.ts";
import { hasPermanentType, isDoubleFaced } from "../../ir/card.ts";
import type { Zone } from "../../ir/terms.ts";
import { setAsideEarlier } from "../../mechanics/casting/set-aside/set-up.ts";
import { giveTitle } from "../../mechanics/designations/titles/rules.ts";
import { setFaceDown } from "../../mechanics/face-down/set-up.ts";
import { setBestowed } from "../../mechanics/keywords/bestow/set-up.ts";
import { merge } from "../../mechanics/layouts/mutate/rules.ts";
import { setAttractionDeck } from "../../mechanics/variants/attractions/decks.ts";
import { isAttractionCard } from "../../mechanics/variants/attractions/ir.ts";
import { setCommander } from "../../mechanics/variants/commander/commanders.ts";
import { giveSheets, stickEarlier } from "../../mechanics/variants/stickers/sheets.ts";
import type { Prepared, SetUpEntry } from "../prepare/prepare.ts";
import { type Path, type Problem, quoted } from "../problem.ts";
import type { CardList } from "../read/player.ts";
import { havingChosen, recall } from "./earlier.ts";
import type { Names } from "./names.ts";
import type { Table } from "./table.ts";
import { castEarlier, inThePast } from "./under-way.ts";
import { whose } from "./whose.ts";

function zoneOf(list: CardList): Zone {
  return list === "sideboard" ? "outside" : list;
}

function positive(counters: Readonly<Record<string, number>>): Readonly<Record<string, number>> {
  const kept = Object.entries(counters).filter(([, amount]) => amount > 0);
  return kept.length > 0 ? Object.fromEntries(kept) : NO_COUNTERS;
}

function setUpPlayers(game: Game, names: Names, { scenario }: Prepared): void {
  for (const [player, { life, counters, mana }] of scenario.players.entries()) {
    if (mana && mana !== "enough") addToPool(game, player, mana);
    // 810.9, 810.10: the life total and the poison counters are the team's.
    const team = teamOf(game, player);
    const poison = Math.max(...team.map((member) => scenario.players[member]?.counters?.poison ?? 0));
    updatePlayer(game, player, { counters: positive({ ...counters, poison }) });
    if (life !== undefined) for (const member of team) updatePlayer(game, member, { life });
  }
  const enoughMana = scenario.players.flatMap(({ mana }, player) =>
    [mana, scenario.mana].includes("enough") ? player : [],
  );
  markGame(game, { enoughMana, flips: scenario.flips, rolls: scenario.rolls, timeOfDay: scenario.timeOfDay });
  for (const title of ["monarch", "initiative"] as const) {
    const holder = names.player(game, scenario[title]);
    if (holder !== undefined) giveTitle(game, title, holder);
  }
}

/** Puts up the face that was named. A Room's name unlocks that door, and its full name both. */
function showFace(game: Game, id: ObjectId, { card, face }: SetUpEntry): void {
  const up = face === undefined ? undefined : card.faces[face];
  if (card.layout === "room") markObject(game, id, { unlocked: face === undefined ? [0, 1] : [face] });
  else if (card.layout === "flip" && face === 1) markObject(game, id, { flipped: true });
  else if (isDoubleFaced(card) && up && hasPermanentType(up)) {
    updateObject(game, id, { face, base: up });
  }
}

function reserve(game: Game, names: Names, listed: SetUpEntry): ObjectId {
  const { card, player, list, entry, isToken } = listed;
  const id = reserveCard(game, card, names.player(game, entry.owner) ?? player, zoneOf(list));
  if (entry.id !== undefined) names.label(entry.id, id);
  if (entry.commander ?? list === "command") {
    const dealt = Object.entries(entry.damageDealt ?? {}).map(([name, amount]) => [names.player(game, name), amount]);
    setCommander(game, id, { casts: entry.timesCast ?? 0, damage: Object.fromEntries(dealt) });
  }
  if (list === "battlefield") {
    updateObject(game, id, { defaultController: player, lastController: player, nature: isToken ? "token" : "card" });
    if (entry.faceDown) setFaceDown(game, id);
    else showFace(game, id, listed);
  } else if (entry.counters) updateObject(game, id, { counters: positive(entry.counters) });
  return id;
}

function finishPermanent(table: Table, id: ObjectId, { entry }: SetUpEntry): string | undefined {
  const { game } = table;
  return havingChosen(table, entry.chose ?? [], () => {
    const entering = replayEntering(game, id);
    const { tapped = false, damage = 0, counters = entering } = entry;
    updateObject(game, id, { tapped, damage, counters: positive(counters) });
  });
}

function mergeUnder({ game, names }: Table, id: ObjectId, name: string): string | undefined {
  const named = names.among(game, name, objectsIn(game, "battlefield")).filter(isObject);
  const others = named.filter((each) => each !== id);
  const top =
    others.find((each) => objectOf(game, each).owner === objectOf(game, id).owner) ?? whose(game, name, others);
  if (top === undefined) return `${nameOf(game, id)} is under ${quoted(name)}, which is not on the battlefield.`;
  inThePast(game, () => merge(game, id, top, false));
  return undefined;
}

function attach(game: Game, names: Names, id: ObjectId, name: string): string | undefined {
  const named = names.everywhere(game, name).filter((host) => host !== id);
  const host =
    whose(
      game,
      name,
      named.filter((each) => canAttach(game, id, each)),
    ) ?? named[0];
  if (host === undefined) return `${nameOf(game, id)} is attached to ${quoted(name)}, which is not in the set-up.`;
  updateObject(game, id, { attachedTo: host });
  return undefined;
}

/** Returns what is wrong with the set-up, where only the game could show it. */
export function setUp(table: Table, prepared: Prepared): Problem[] {
  const { game, names } = table;
  const problems: Problem[] = [];
  const note = (path: Path, message: string | undefined): void => {
    if (message !== undefined) problems.push({ line: prepared.scenario.lineOf(path), message });
  };
  setUpPlayers(game, names, prepared);
  const objects = prepared.entries.flatMap((entry) =>
    Array.from({ length: entry.count }, () => ({ entry, id: reserve(game, names, entry) })),
  );
  const permanents = objects.filter(({ entry }) => entry.list === "battlefield");
  for (const { entry, id } of objects) placeObject(game, id, entry.list === "library" ? "bottom" : 0);
  for (const { entry: listed, id } of objects) {
    const [{ setAside }, name] = [listed.entry, listed.card.name];
    if (setAside && !setAsideEarlier(game, id, setAside))
      note([...listed.path, "setAside"], `${name} has no foretell.`);
  }
  const stamped = objects.filter(({ entry }) => entry.entry.timestamp !== undefined);
  for (const { id } of stamped.sort((a, b) => (a.entry.entry.timestamp ?? 0) - (b.entry.entry.timestamp ?? 0)))
    updateObject(game, id, { timestamp: nextTimestamp(game) });
  for (const [player, deck] of prepared.attractions.entries())
    if (deck.length > 0 || prepared.entries.some(({ card }) => isAttractionCard(card)))
      setAttractionDeck(game, player, deck, false);
  for (const [player, sheets] of prepared.stickerSheets.entries())
    if (sheets.length > 0) giveSheets(game, player, sheets);
  for (const [player, emblems] of prepared.emblems.entries())
    for (const { name, abilities } of emblems) addAbilityHolder(game, player, name, abilities, "command");
  const { players } = game.state;
  for (const { entry, id } of permanents) note([...entry.path, "chose"], finishPermanent(table, id, entry));
  for (const { entry: listed, id } of permanents) {
    const { bestowed, attachedTo, under } = listed.entry;
    if (bestowed && !setBestowed(game, id)) note([...listed.path, "bestowed"], `${nameOf(game, id)} has no bestow.`);
    else if (attachedTo !== undefined) note([...listed.path, "attachedTo"], attach(game, names, id, attachedTo));
    if (under !== undefined) note([...listed.path, "under"], mergeUnder(table, id, under));
  }
  for (const { entry: listed, id } of objects)
    for (const label of listed.entry.stickers ?? [])
      if (!stickEarlier(game, id, label))
        note(
          [...listed.path, "stickers"],
          `The owner of ${listed.card.name} has no unused sticker ${quoted(label)}. List its sheet under "stickerSheets".`,
        );
  for (const [index, item] of prepared.scenario.earlier?.entries() ?? []) note(["earlier", index], recall(table, item));
  for (const { entry, id } of objects)
    if (entry.entry.gone && objectOf(game, id).presence === "present") depart(game, id, null);
  // The totals that the file gives are those after any life was paid or gained in the past.
  for (const { id, life } of players) updatePlayer(game, id, { life });
  // What an Aura of the set-up has stolen was stolen long ago.
  const held = permanents
    .filter(({ id }) => objectOf(game, id).presence === "present")
    .map(({ entry, id }) => ({ id, lastController: controllerOf(game, id), summoningSick: entry.entry.new ?? false }));
  // All are read before any is written, since each write would have the layers worked out again.
  for (const { id, ...patch } of held) updateObject(game, id, patch);
  Object.assign(game.state, { triggered: [], history: null });
  for (const [player, spells] of prepared.earlierSpells.entries())
    for (const spell of spells) castEarlier(game, player, spell);
  return problems;
}
