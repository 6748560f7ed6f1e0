/** The checks about objects. */

import { abilityContext, grantOf } from "../../engine/characteristics/static-abilities.ts";
import { characteristicsOf } from "../../engine/characteristics/view.ts";
import { nameOf, plainNameOf } from "../../engine/characteristics/words/names.ts";
import { isAttacking, isBlocking } from "../../engine/combat/state.ts";

import type { Game } from "../../engine/game.ts";
import { couldProduce } from "../../engine/mana/could-produce.ts";
import { isPlayer, type ObjectId } from "../../engine/state/ids.ts";
import { counterCount, objectOf, objectsIn } from "../../engine/state/read.ts";
import { countersText, holderOf, isHiddenBearer, sizeOf } from "../../game/describe.ts";
import type { Ability } from "../../ir/ability.ts";
import { COLOR_NAMES, MANA_TYPES, type ManaType, type Zone } from "../../ir/terms.ts";
import { chosenColors } from "../../mechanics/choices/chosen.ts";
import { commanderOf } from "../../mechanics/variants/commander/commanders.ts";
import type { Table } from "../play/table.ts";
import { firstOfEachPlayer } from "../play/whose.ts";
import { qualityKey, type Status } from "../prepare/qualities.ts";
import { listed } from "../problem.ts";
import type { ObjectCheck } from "../read/check.ts";
import { counted } from "../report/style.ts";
import type { CheckResult } from "../result.ts";

export type Verdict = Omit<CheckResult, "line" | "after">;

const STATUS_TESTS: Readonly<Record<Status, (game: Game, id: ObjectId) => boolean>> = {
  commander: (game, id) => commanderOf(game, id) !== undefined,
  token: (game, id) => objectOf(game, id).nature === "token",
  attacking: isAttacking,
  blocking: isBlocking,
  colorless: (game, id) => characteristicsOf(game, id).colors.length === 0,
  monocolored: (game, id) => characteristicsOf(game, id).colors.length === 1,
  multicolored: (game, id) => characteristicsOf(game, id).colors.length > 1,
  "face-down": (game, id) => objectOf(game, id).faceDown !== null,
};

function hasQuality(game: Game, id: ObjectId, word: string): boolean {
  const key = qualityKey(word);
  const status = Object.entries(STATUS_TESTS).find(([name]) => name === key);
  if (status) return status[1](game, id);
  const { types, subtypes, supertypes, colors } = characteristicsOf(game, id);
  return [...types, ...subtypes, ...supertypes, ...colors.map((color) => COLOR_NAMES[color])].some(
    (each) => qualityKey(each) === key,
  );
}

/** By its name alone ("ward", "landwalk"), or as it is written ("ward {2}", "islandwalk"). */
function hasKeyword(table: Table, id: ObjectId, abilities: readonly Ability[], word: string): boolean {
  const { game, names } = table;
  const key = names.key(word);
  const [, keyword, quality] = /^(.+?) from (.+)$/.exec(key) ?? [];
  return abilities.some((ability, index) => {
    if (ability.kind !== "keyword") return false;
    const chosen = (): string =>
      chosenColors(abilityContext(game, id, ability, grantOf(game, id, abilities, index)))
        .map((color) => COLOR_NAMES[color])
        .join(" and from ");
    const text = names
      .key(ability.text)
      .replace(/\.$/, "")
      .replace(/the (last )?chosen colors?/, chosen);
    // 702.14a, 702.29e
    if ((key === "landwalk" && text.endsWith("walk")) || (key === "cycling" && ability.keyword.endsWith(key)))
      return true;
    if (ability.keyword === key || text === key || text.startsWith(`${key} {`)) return true;
    // 702.16g: "from white and from blue" is two abilities.
    // 702.16h: "from each color" is five.
    const written = text.split(/,? (?:and )?from /);
    const each = written.includes("each color") ? Object.values(COLOR_NAMES) : [];
    const isListed = ability.keyword === keyword && [...written, ...each].includes(quality ?? "");
    return isListed || hasKeyword(table, id, ability.abilities, word);
  });
}

function producing(types: readonly ManaType[]): string {
  const symbols = MANA_TYPES.filter((type) => types.includes(type)).map((type) => `{${type}}`);
  return `could produce ${listed(symbols, "or") || "no mana"}`;
}

/** One thing that the check says of an object. It holds if the words that are found are the words that are wanted. */
interface Demand {
  readonly wanted: string;
  found(id: ObjectId): string;
}

function demandsOf(table: Table, check: ObjectCheck): Demand[] {
  const { game, names } = table;
  const demands: Demand[] = [];
  function demand<T>(wanted: T | undefined, words: (value: T) => string, found: (id: ObjectId) => T): void {
    if (wanted !== undefined) demands.push({ wanted: words(wanted), found: (id) => words(found(id)) });
  }
  // 107.2: a number that an object does not have counts as 0.
  demand(
    check.pt,
    (size) => size,
    (id) => sizeOf(game, id) ?? (check.pt === "0/0" ? "0/0" : "no power or toughness"),
  );
  demand(
    check.tapped,
    (tapped) => (tapped ? "tapped" : "untapped"),
    (id) => objectOf(game, id).tapped,
  );
  demand(
    check.damage,
    (amount) => `${amount || "no"} damage`,
    (id) => objectOf(game, id).damage,
  );
  for (const [kind, amount] of Object.entries(check.counters ?? {})) {
    demand(
      amount,
      (count) => countersText(kind, count),
      (id) => counterCount(game, id, kind),
    );
  }
  demand(
    check.attachedTo,
    (host) => `attached to ${host}`,
    (id) => {
      const host = objectOf(game, id).attachedTo;
      if (host === null || check.attachedTo === undefined) return "nothing";
      return names.fits(game, check.attachedTo, host)
        ? check.attachedTo
        : `${nameOf(game, holderOf(game, host))}'s ${plainNameOf(game, host)}`;
    },
  );
  for (const [words, wanted] of [
    [check.has, true],
    [check.lacks, false],
  ] as const) {
    for (const word of words ?? []) {
      demand(
        wanted,
        (has) => `${has ? "with" : "without"} ${word}`,
        (id) => hasKeyword(table, id, characteristicsOf(game, id).abilities, word),
      );
    }
  }
  for (const [words, wanted] of [
    [check.is, true],
    [check.isNot, false],
  ] as const) {
    for (const word of words ?? [])
      demand(
        wanted,
        (is) => (is ? word : `not ${word}`),
        (id) => hasQuality(game, id, word),
      );
  }
  demand(check.couldProduce, producing, (id) => couldProduce(game, id));
  return demands;
}

function place(zone: Zone, player: string | undefined): string {
  if (zone === "battlefield" || zone === "stack") return `on the ${zone}${player ? ` under ${player}'s control` : ""}`;
  if (zone === "exile") return `in exile${player ? `, owned by ${player}` : ""}`;
  const name = {
    command: "command zone",
    outside: "sideboard",
    hand: "hand",
    library: "library",
    graveyard: "graveyard",
  }[zone];
  return `in ${player ? `${player}'s` : zone === "command" ? "the" : "a"} ${name}`;
}

/** "Forest, 3 × Island", and no more than a line of it. */
function tally(items: readonly string[]): string {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  const parts = [...counts].map(([item, count]) => (count > 1 ? `${count} × ${item}` : item));
  return [...parts.slice(0, 8), ...(parts.length > 8 ? ["and more"] : [])].join("; ");
}

export function checkObjects(table: Table, check: ObjectCheck): Verdict {
  const { game, names } = table;
  const { card, zone, count } = check;
  const player = names.player(game, check.player);
  const considered = objectsIn(game, zone).filter(
    (id) =>
      !objectOf(game, id).phasedOut &&
      !isHiddenBearer(objectOf(game, id)) &&
      (player === undefined || holderOf(game, id) === player) &&
      (card === undefined || names.fits(game, card, id)),
  );
  const demands = demandsOf(table, check);
  const fitting = considered.filter((id) => demands.every(({ wanted, found }) => found(id) === wanted));
  const noun = zone === "battlefield" || zone === "stack" ? "object" : "card";
  const some = card === undefined ? counted(count ?? 1, noun) : `${count} × ${card}`;
  // Where several players have one, and only one player's passes, it says whose.
  const [passing, ...alsoPassing] = firstOfEachPlayer(game, fitting);
  const isOnePlayers =
    passing !== undefined && alsoPassing.length === 0 && firstOfEachPlayer(game, considered).length > 1;
  const named = card !== undefined && isOnePlayers ? `${nameOf(game, holderOf(game, passing))}'s ${card}` : card;
  const subject = count === 0 ? `no ${card ?? noun}` : count === undefined ? (named ?? `at least ${some}`) : some;
  const details = (words: readonly string[]): string => (words.length > 0 ? ` (${words.join(", ")})` : "");
  const expected = `${subject}${details(demands.map(({ wanted }) => wanted))} ${place(zone, check.player)}`;
  if (count === undefined ? fitting.length > 0 : fitting.length === count) return { held: true, expected };
  if (considered.length > 0) {
    const seen = considered.map((id) => `${nameOf(game, id)}${details(demands.map(({ found }) => found(id)))}`);
    const number = demands.length > 0 ? `${fitting.length} like that, among ` : `${fitting.length}: `;
    return { held: false, expected, actual: (count === undefined ? "" : number) + tally(seen) };
  }
  const elsewhere = (card === undefined ? [] : names.everywhere(game, card)).flatMap((id) => {
    if (isPlayer(id)) return [];
    const object = objectOf(game, id);
    return object.phasedOut ? ["phased out"] : [place(object.zone, nameOf(game, holderOf(game, id)))];
  });
  return {
    held: false,
    expected,
    actual: elsewhere.length > 0 ? `none there, but ${listed([...new Set(elsewhere)].slice(0, 4), "and")}` : "none",
  };
}
