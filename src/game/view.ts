/** Builds a player's view from an allow-list of facts. */

import { characteristicsOf, manaValueOf } from "../engine/characteristics/view.ts";
import { typeLine } from "../engine/characteristics/words/layer-words.ts";
import { plainNameOf } from "../engine/characteristics/words/names.ts";
import { attackOf, blockedBy } from "../engine/combat/state.ts";
import type { Game } from "../engine/game.ts";
import { poolOf } from "../engine/mana/pool.ts";
import { targetsOf } from "../engine/stack/announce.ts";
import type { ObjectId, PlayerId } from "../engine/state/ids.ts";
import { objectOf, objectsIn } from "../engine/state/read.ts";
import { sortAbilities } from "../engine/state/sorted-abilities.ts";
import { manaCostText } from "../ir/mana-cost.ts";
import type { Zone } from "../ir/terms.ts";
import { commanderOf } from "../mechanics/variants/commander/commanders.ts";
import { designations } from "./board.ts";
import { holderOf, isHiddenBearer, sizeOf } from "./describe.ts";
import { canSee } from "./hidden.ts";
import type { ObjectView, View } from "./seen.ts";

const held = (counters: Readonly<Record<string, number>>): Record<string, number> =>
  Object.fromEntries(Object.entries(counters).filter(([, amount]) => amount > 0));

/** A face-down object has only the characteristics that it shows (708.2), so only `card` needs hiding. */
function objectView(game: Game, id: ObjectId, isKnown: boolean): ObjectView {
  const object = objectOf(game, id);
  const now = characteristicsOf(game, id);
  const isPermanent = object.zone === "battlefield";
  const hasSize = sizeOf(game, id) !== undefined;
  const attack = isPermanent ? attackOf(game, id) : undefined;
  const abilities = object.stack?.ability ? [object.stack.ability] : now.abilities;
  return {
    id,
    name: plainNameOf(game, id).replace(/^a /, ""),
    nature: object.nature,
    card: isKnown ? (object.card?.name ?? null) : null,
    owner: object.owner,
    controller: holderOf(game, id),
    manaCost: now.manaCost ? manaCostText(now.manaCost) : "",
    manaValue: manaValueOf(game, id),
    colors: [...now.colors],
    typeLine: typeLine(now),
    types: [...now.types],
    abilities: [...new Set(abilities.map(({ text }) => text))].filter((text) => text !== ""),
    keywords: [...new Set(sortAbilities(now.abilities).keywords)],
    power: hasSize ? now.power : null,
    toughness: hasSize ? now.toughness : null,
    tapped: object.tapped,
    faceDown: object.faceDown !== null,
    phasedOut: object.phasedOut,
    summoningSick: isPermanent && object.summoningSick && now.types.includes("Creature"),
    commander: commanderOf(game, id) !== undefined,
    damage: object.damage,
    counters: held(object.counters),
    attachedTo: object.attachedTo,
    attacking: attack !== undefined,
    defender: attack?.defender ?? null,
    blocking: isPermanent ? blockedBy(game, id) : [],
    targets: object.stack ? targetsOf(object.stack.parts) : [],
  };
}

/** `shown` are the hidden cards that a question is showing to the viewer. Null for a viewer sees every hand. */
export function playerView(game: Game, viewer: PlayerId | null, shown: readonly ObjectId[] = []): View {
  const { turn, players } = game.state;
  const sees = (id: ObjectId): boolean =>
    shown.includes(id) || (viewer === null ? objectOf(game, id).zone !== "library" : canSee(game, viewer, id));
  const open = (zone: Zone, owner?: PlayerId): ObjectView[] =>
    objectsIn(game, zone, owner).map((id) => objectView(game, id, sees(id)));
  const visible = (ids: readonly ObjectId[]): ObjectView[] =>
    ids.filter((id) => sees(id) && !isHiddenBearer(objectOf(game, id))).map((id) => objectView(game, id, true));
  return {
    turn: turn.number,
    step: turn.step,
    active: turn.active,
    players: players.map(({ id, name, team, life, status, counters }) => ({
      id,
      name,
      team,
      life,
      status,
      counters: held(counters),
      mana: poolOf(game, id)
        .map(({ type }) => `{${type}}`)
        .join(""),
      designations: designations(game, id),
      librarySize: objectsIn(game, "library", id).length,
      handSize: objectsIn(game, "hand", id).length,
      hand: visible(objectsIn(game, "hand", id)),
      graveyard: open("graveyard", id),
    })),
    battlefield: open("battlefield"),
    stack: open("stack").reverse(),
    exile: open("exile"),
    command: open("command"),
    // By id, since the order of a library is hidden even where its cards are not.
    shown: visible([...objectsIn(game, "library"), ...objectsIn(game, "outside")].sort((a, b) => a - b)),
  };
}
