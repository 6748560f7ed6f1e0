/** The answers next to one, which a search tries. Where several are picked, each changes one of them. */

import type { Attack, Block } from "../../engine/combat/events.ts";
import type { Answer, Decision, DecisionKind } from "../../engine/decisions/ask.ts";
import { type Id, isPlayer } from "../../engine/state/ids.ts";
import { sortAbilities } from "../../engine/state/sorted-abilities.ts";
import { greatest, OPEN_RANGE } from "../../game/sample.ts";
import type { Sight } from "../../game/sight.ts";
import { colorsIn, manaTypesMade } from "../card-facts.ts";
import { PUTS_AWAY } from "../quick/bot.ts";
import { bestFirst, worth } from "../quick/worth.ts";
import { isSearching, rankChoices } from "./choices.ts";
import { isFirstTime } from "./first-time.ts";
import { rankWords } from "./habitual-answers.ts";
import { labelOf } from "./moves.ts";

const MOST_OPTIONS = 5;
const MOST_ON_A_SIDE = 3;
const MOST_CARDS = 14;
const MOST_FIGHTERS = 5;
/** A target that is expected to cost this much is not tried. */
const PLAINLY_BAD = -2.5;

function distinct(sight: Sight, ids: readonly Id[]): Id[] {
  const seen = new Set<string>();
  return ids.filter((id) => isFirstTime(seen, labelOf(sight, id)));
}

/** Each card with an ability that takes one colour, together with the first that makes it. No single swap would show their gain. */
function pairsAmong(sight: Sight, ranked: readonly Id[]): Id[][] {
  return distinct(sight, ranked).flatMap((id) =>
    sortAbilities(sight.characteristics(id).abilities).activated.flatMap(({ cost, zones }) => {
      const [color, ...others] = colorsIn(cost.flatMap((part) => (part.kind === "mana" ? part.mana : [])));
      if (zones || color === undefined || others.length > 0) return [];
      const source = ranked.find((each) => each !== id && manaTypesMade(sight.characteristics(each)).includes(color));
      return source === undefined ? [] : [[id, source]];
    }),
  );
}

function otherEntities(sight: Sight, decision: Decision<"entities">, chosen: readonly Id[]): (readonly Id[])[] {
  const { purpose, min, max, aim, rule = "" } = decision;
  // What scrying and surveilling gain lies beyond the turns that are played out.
  if (purpose === "order" || PUTS_AWAY.test(rule)) return [];
  const { ranked, gainOf } = rankChoices(sight, decision);
  const rest = distinct(
    sight,
    ranked.filter((id) => !chosen.includes(id) && (!aim || gainOf(id) > (isPlayer(id) ? 2 : 1) * PLAINLY_BAD)),
  );
  const zoneOf = (id: Id): string => (isPlayer(id) ? "players" : sight.status(id).zone);
  const inPlay = (isHostile: boolean): Id[] =>
    rest
      .filter((id) => ["battlefield", "stack", "hand"].includes(zoneOf(id)) && sight.isHostile(id) === isHostile)
      .slice(0, aim ? MOST_ON_A_SIDE : MOST_ON_A_SIDE - 1);
  const elsewhere = rest
    .filter((id) => !["battlefield", "stack", "hand"].includes(zoneOf(id)))
    .slice(0, isSearching(sight) ? MOST_CARDS : MOST_ON_A_SIDE + 1);
  const others = [...inPlay(true), ...elsewhere, ...inPlay(false)];
  // The pick that is changed goes to the front, so that the next round changes another.
  const swaps = chosen.length > 0 ? others.map((id) => [id, ...chosen.slice(0, -1)]) : [];
  const more =
    chosen.length < max ? others.slice(0, chosen.length > 0 ? 1 : MOST_CARDS).map((id) => [id, ...chosen]) : [];
  const extremes = [
    chosen.slice(0, min),
    ...(max > chosen.length + 1 ? [ranked.slice(0, max)] : []),
    ...(chosen.length > min + 1 ? [chosen.slice(0, -1)] : []),
  ];
  const pairs = chosen.length > 1 && isSearching(sight) ? pairsAmong(sight, ranked) : [];
  const withPairs = pairs.map((pair) =>
    [...pair, ...chosen.filter((id) => !pair.includes(id))].slice(0, chosen.length),
  );
  return [...withPairs, ...swaps, ...more, ...extremes];
}

function otherAttacks(
  sight: Sight,
  decision: Decision<"attackers">,
  { attacks }: Answer<"attackers">,
): Answer<"attackers">[] {
  const able = bestFirst(
    decision.candidates.filter((id) => (sight.characteristics(id).power ?? 0) > 0),
    (id) => worth(sight, id),
  );
  const against = (attackers: readonly Id[], defender: Id): Attack[] =>
    attackers.filter((id) => decision.canAttack(id, defender)).map((attacker) => ({ attacker, defender }));
  const players = decision.defenders.filter(isPlayer);
  const usual = attacks.find(({ defender }) => isPlayer(defender))?.defender ?? players[0] ?? 0;
  const attacking = attacks.map(({ attacker }) => attacker);
  const home = able.filter((id) => !attacking.includes(id));
  return [
    ...players.map((player) => against(able, player)),
    [],
    ...decision.defenders.slice(0, MOST_OPTIONS).map((defender) => against(attacking, defender)),
    ...distinct(sight, home)
      .slice(0, MOST_FIGHTERS)
      .map((id) => [...attacks, ...against([id], usual)]),
    ...distinct(sight, attacking)
      .slice(0, MOST_FIGHTERS)
      .map((id) => attacks.filter(({ attacker }) => attacker !== id)),
  ].map((each) => ({ attacks: each.toSorted((one, other) => one.attacker - other.attacker), orLegalPart: true }));
}

function otherBlocks(
  sight: Sight,
  decision: Decision<"blockers">,
  { blocks }: Answer<"blockers">,
): Answer<"blockers">[] {
  const free = distinct(
    sight,
    decision.candidates.filter((id) => !blocks.some(({ blocker }) => blocker === id)),
  );
  const attackers = bestFirst(decision.attackers, (id) => sight.characteristics(id).power ?? 0).slice(
    0,
    MOST_ON_A_SIDE,
  );
  const added = attackers.flatMap((attacker) =>
    free
      .filter((id) => decision.canBlock(id, attacker))
      .slice(0, MOST_ON_A_SIDE)
      .map((blocker): Block[] => [...blocks, { blocker, attacker }]),
  );
  const dropped = blocks.slice(0, MOST_FIGHTERS).map((block) => blocks.filter((each) => each !== block));
  return [[], ...dropped, ...added].map((each) => ({
    blocks: each.toSorted((one, other) => one.blocker - other.blocker),
    orLegalPart: true,
  }));
}

type Neighbors = {
  readonly [K in DecisionKind]?: (sight: Sight, decision: Decision<K>, answer: Answer<K>) => readonly Answer<K>[];
};

const NEIGHBORS: Neighbors = {
  yesNo: (_sight, _decision, yes) => [!yes],
  number: (_sight, decision, number) => {
    const [least, most] = [decision.min, Math.min(greatest(decision), decision.min + OPEN_RANGE)];
    return [most, number - 1, number + 1, least].filter((each) => each >= least && each <= most);
  },
  option: (sight, decision) => {
    const { purpose, options } = decision;
    if (purpose === "trigger") return [];
    return (
      (purpose === "word" && rankWords(sight, decision)?.slice(0, 2)) || [...options.keys()].slice(0, MOST_OPTIONS)
    );
  },
  modes: (sight, decision) => [decision.assumed, ...sight.otherAnswers(decision).slice(0, MOST_OPTIONS)],
  entities: otherEntities,
  attackers: otherAttacks,
  blockers: otherBlocks,
};

/** The answer itself may be among them. */
export function answersNextTo<K extends DecisionKind>(
  sight: Sight,
  decision: Decision<K>,
  answer: Answer<K>,
): readonly Answer<K>[] {
  const neighbors: Neighbors[K] = NEIGHBORS[decision.kind];
  return neighbors?.(sight, decision, answer) ?? [];
}
