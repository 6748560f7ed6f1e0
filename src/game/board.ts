/** How a game stands, in words. */

import { abilitiesOf } from "../engine/characteristics/abilities.ts";
import { baseOf, characteristicsOf } from "../engine/characteristics/view.ts";
import { typeLine } from "../engine/characteristics/words/layer-words.ts";
import { counted, nameOf, plainNameOf } from "../engine/characteristics/words/names.ts";
import { isAttacking, isBlocking } from "../engine/combat/state.ts";
import type { Sentence, Topic } from "../engine/explanation.ts";
import type { Game } from "../engine/game.ts";
import { poolOf } from "../engine/mana/pool.ts";
import type { ObjectId, PlayerId } from "../engine/state/ids.ts";
import { objectOf, objectsIn, playerOf } from "../engine/state/read.ts";
import { sortAbilities } from "../engine/state/sorted-abilities.ts";
import type { Player } from "../engine/state/state.ts";
import { commanderOf, commandersIn } from "../mechanics/variants/commander/commanders.ts";
import { countersText, holderOf, isHiddenBearer, sizeOf } from "./describe.ts";
import type { Board, ExplainedEvent, Pile, PlayerSummary } from "./told.ts";

/** The ids that a scenario gives its cards. */
interface Names {
  labelOf(game: Game, id: ObjectId): string | undefined;
}

const NO_LABELS: Names = { labelOf: () => undefined };

function countersOf(counters: Readonly<Record<string, number>>): string[] {
  return Object.entries(counters).flatMap(([kind, amount]) => (amount > 0 ? [countersText(kind, amount)] : []));
}

/** What effects have made of a permanent, where that is not what is printed on it. */
function changes(game: Game, id: ObjectId): string[] {
  const base = baseOf(objectOf(game, id));
  const now = characteristicsOf(game, id);
  const [had, has] = [sortAbilities(base.abilities).keywords, abilitiesOf(game, id).keywords];
  const lost =
    now.abilities.length === 0 && base.abilities.length > 0 ? ["abilities"] : had.filter((each) => !has.includes(each));
  return [
    ...(typeLine(now) === typeLine(base) ? [] : [typeLine(now)]),
    ...new Set(has.filter((keyword) => !had.includes(keyword))),
    ...new Set(lost.map((what) => `no ${what}`)),
  ];
}

function detailsOf(game: Game, names: Names, id: ObjectId): string[] {
  const { zone, nature, card, owner, faceDown, tapped, phasedOut, damage, counters, attachedTo } = objectOf(game, id);
  const label = names.labelOf(game, id);
  const name = characteristicsOf(game, id).name;
  const isCard = !card || name === card.name || card.faces.some((face) => face.name === name);
  const isPermanent = zone === "battlefield";
  const details = [
    label && `id ${label}`,
    isPermanent && sizeOf(game, id),
    !isCard && (faceDown ? card.name : `really ${card.name}`),
    nature === "token" && !/ Token$/.test(name) && "token",
    nature === "copy" && "a copy",
    ...(isPermanent ? changes(game, id) : []),
    commanderOf(game, id) && "commander",
    tapped && "tapped",
    phasedOut && "phased out",
    isPermanent && isAttacking(game, id) && "attacking",
    isPermanent && isBlocking(game, id) && "blocking",
    damage > 0 && `${damage} damage`,
    ...countersOf(counters),
    attachedTo !== null && `attached to ${(names === NO_LABELS ? plainNameOf : nameOf)(game, attachedTo)}`,
    holderOf(game, id) !== owner && `owned by ${nameOf(game, owner)}`,
  ];
  return details.filter((detail) => typeof detail === "string");
}

function piles(game: Game, names: Names, ids: readonly ObjectId[]): Pile[] {
  const alike = new Map<string, Pile>();
  for (const id of ids) {
    const pile = { name: plainNameOf(game, id).replace(/^a /, ""), details: detailsOf(game, names, id) };
    const key = JSON.stringify(pile);
    alike.set(key, { ...pile, count: (alike.get(key)?.count ?? 0) + 1 });
  }
  return [...alike.values()];
}

export function designations(game: Game, player: PlayerId): string[] {
  const { titles } = game.state.marks;
  const { speed, temptations } = playerOf(game, player).marks;
  const dealt = commandersIn(game).flatMap(({ origin, damage }) =>
    damage[player] ? [`${damage[player]} commander damage from ${objectOf(game, origin).card?.name}`] : [],
  );
  const held = [
    titles?.monarch === player && "the monarch",
    titles?.initiative === player && "has the initiative",
    speed && `speed ${speed}`,
    temptations && `tempted by the Ring ${counted(temptations, "time")}`,
  ];
  return [...held.filter((each) => typeof each === "string"), ...dealt];
}

const SHOWN = ["battlefield", "hand", "graveyard", "exile", "command", "outside"] as const;

function summary(game: Game, names: Names, { id, name, life, counters, status }: Player): PlayerSummary {
  const mana = poolOf(game, id)
    .map(({ type }) => `{${type}}`)
    .join("");
  const details = [
    ...(status === "playing" ? [] : [`has ${status}`]),
    ...countersOf(counters),
    ...designations(game, id),
    ...(mana ? [`${mana} in pool`] : []),
  ];
  const zones = SHOWN.map((zone) => {
    const held = objectsIn(game, zone).filter(
      (object) => holderOf(game, object) === id && !isHiddenBearer(objectOf(game, object)),
    );
    return [zone === "outside" ? "sideboard" : zone, piles(game, names, held)] as const;
  });
  const library = objectsIn(game, "library", id).length;
  return { name, life, details, zones: Object.fromEntries(zones.filter(([, held]) => held.length > 0)), library };
}

export function boardOf(game: Game, names: Names = NO_LABELS): Board {
  const { turn, players } = game.state;
  const stack = objectsIn(game, "stack")
    .toReversed()
    .flatMap((id) => piles(game, names, [id]));
  return {
    turn: turn.number,
    step: turn.step,
    timeOfDay: game.state.marks.timeOfDay,
    players: players.map((player) => summary(game, names, player)),
    stack,
  };
}

const KINDS: Readonly<Partial<Record<Topic | Sentence["tone"], ExplainedEvent["kind"]>>> = {
  cast: "cast",
  activate: "activate",
  triggered: "trigger",
  resolving: "resolve",
  attack: "attack",
  block: "block",
  move: "move",
  damage: "damage",
  gainLife: "gain-life",
  loseLife: "lose-life",
  putCounters: "put-counters",
  removeCounters: "remove-counters",
  tap: "tap",
  untap: "untap",
  attach: "attach",
  addMana: "add-mana",
  winGame: "win",
  loseGame: "lose",
  "did-not": "did-not",
  because: "reason",
  assumed: "assumed",
};

export function explained(game: Game, entries: readonly Sentence[]): ExplainedEvent[] {
  return entries.map(({ tone, topic, about: objects, text, rules, turn, step, active, routine }) => {
    const kind = KINDS[tone === "happened" ? (topic ?? tone) : tone] ?? "other";
    const event = { text, kind, objects, rules, turn, step, active: game.state.players[active]?.name ?? "", routine };
    return tone === "assumed" ? { ...event, text: `Assumed: ${text}`, assumed: true } : event;
  });
}
