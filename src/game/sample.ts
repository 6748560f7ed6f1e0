/** A random legal answer to any question, without listing the answers. */

import type { Attack, Block } from "../engine/combat/events.ts";
import { type CouldNotTell, orCouldNotTell } from "../engine/could-not-tell.ts";
import type { Answer, Decision, DecisionKind } from "../engine/decisions/ask.ts";
import { NO_SUCH_CARD } from "../mechanics/choices/names.ts";
import type { Dice } from "./dice.ts";

const ATTACK_CHANCE = 0.5;
const BLOCK_CHANCE = 0.35;
/** How far above the least a number may be where the rules set no greatest. */
export const OPEN_RANGE = 20;
const MOST_PAYMENTS = 8;
/** How many answers are drawn before the assumed one, which is always legal, is taken. */
const DRAWS = 12;

export interface Chance {
  readonly dice: Dice;
  /** The card names that the player knows of. */
  knownNames(): readonly string[];
}

/** A size from `min` to `max`, as likely as it has answers. `ratio` is how many more the next size has. */
function sizeAmong(dice: Dice, min: number, max: number, ratio: (size: number) => number): number {
  let chosen = min;
  // The weight of the latest size, as a share of all so far, which keeps the numbers small.
  let share = 1;
  for (let size = min; size < max; size++) {
    const next = share * ratio(size);
    share = next / (1 + next);
    if (dice.fraction() < share) chosen = size + 1;
  }
  return chosen;
}

/** Each way to write `total` as `parts` whole numbers is as likely: the places of the bars among the stars. */
function composition(dice: Dice, total: number, parts: number): number[] {
  const places = total + parts - 1;
  const bars = new Set<number>();
  for (let top = places - parts + 1; top < places; top++) {
    const at = dice.below(top + 1);
    bars.add(bars.has(at) ? top : at);
  }
  const ends = [...[...bars].sort((a, b) => a - b), places];
  return ends.map((end, at) => end - (ends[at - 1] ?? -1) - 1);
}

function subset(dice: Dice, items: readonly number[], min: number, max: number): number[] {
  const count = items.length;
  const size = min === max ? min : sizeAmong(dice, min, Math.min(max, count), (each) => (count - each) / (each + 1));
  return dice.some(items, size);
}

const DRAW: { readonly [K in DecisionKind]: (decision: Decision<K>, chance: Chance) => Answer<K> } = {
  yesNo: (_decision, { dice }) => dice.fraction() < 0.5,
  number: (decision, { dice }) => decision.min + dice.below(greatest(decision) - decision.min + 1),
  option: ({ options }, { dice }) => dice.below(options.length),
  modes: ({ legal, min, max, mayRepeat }, { dice }) => {
    if (!mayRepeat) return subset(dice, legal, min, max).sort((a, b) => a - b);
    const size = sizeAmong(dice, min, Math.min(max, min + OPEN_RANGE), (each) => (legal.length + each) / (each + 1));
    const times = composition(dice, size, legal.length);
    return legal.flatMap((mode, at) => Array.from({ length: times[at] ?? 0 }, () => mode));
  },
  entities: ({ candidates, min, max }, { dice }) => subset(dice, candidates, min, max),
  divide: ({ total, among, atLeast }, { dice }) =>
    composition(dice, total - atLeast * among.length, among.length).map((share) => share + atLeast),
  payment: ({ has }, { dice }) => {
    let count = 1;
    while (count < MOST_PAYMENTS && has(count)) count++;
    return dice.below(count);
  },
  attackers: ({ candidates, defenders }, { dice }) => {
    const attacks: Attack[] = [];
    for (const attacker of candidates) {
      const defender = dice.fraction() < ATTACK_CHANCE ? dice.pick(defenders) : undefined;
      if (defender !== undefined) attacks.push({ attacker, defender });
    }
    return { attacks, orLegalPart: true };
  },
  blockers: (decision, { dice }) => {
    const blocks: Block[] = [];
    let free = decision.candidates;
    for (const attacker of decision.attackers) {
      if (dice.fraction() >= BLOCK_CHANCE) continue;
      const blocker = dice.pick(free.filter((each) => decision.canBlock(each, attacker)));
      if (blocker === undefined) continue;
      blocks.push({ blocker, attacker });
      free = free.filter((each) => each !== blocker);
    }
    return { blocks, orLegalPart: true };
  },
  cardName: ({ allows, assumed }, chance) =>
    chance.dice.pick(chance.knownNames().filter(allows)) ?? (allows(NO_SUCH_CARD) ? NO_SUCH_CARD : assumed),
};

/** The greatest number that is offered. */
export function greatest(decision: Decision<"number"> & { most?: () => number }): number {
  const most = decision.most?.() ?? decision.max;
  return most === Infinity ? decision.min + OPEN_RANGE : most;
}

/** Whether an answer of the right shape can be followed through. */
export function verdictOn<K extends DecisionKind>(
  decision: Decision<K> & { viable?: (answer: Answer<K>) => boolean },
  answer: Answer<K>,
): boolean | CouldNotTell {
  const together: ((decision: Decision<K>, answer: Answer<K>) => boolean) | undefined = TOGETHER[decision.kind];
  return together?.(decision, answer) !== false && orCouldNotTell(() => decision.viable?.(answer) !== false);
}

/** Only answers that are shown to go through are offered or drawn. */
export function goesThrough<K extends DecisionKind>(decision: Decision<K>, answer: Answer<K>): boolean {
  return verdictOn(decision, answer) === true;
}

const TOGETHER: { readonly [K in DecisionKind]?: (decision: Decision<K>, answer: Answer<K>) => boolean } = {
  entities: ({ allows }, ids) => ids.length === 0 || allows === undefined || allows(ids),
  modes: ({ allows }, modes) => allows === undefined || allows(modes),
};

/** Uniform over the legal answers. Each creature attacks half the time, and each attacker is blocked 35% of the time. */
export function sampleAnswer<K extends DecisionKind>(decision: Decision<K>, chance: Chance): Answer<K> {
  const draw: (decision: Decision<K>, chance: Chance) => Answer<K> = DRAW[decision.kind];
  for (let drawn = 0; drawn < DRAWS; drawn++) {
    const answer = draw(decision, chance);
    if (goesThrough(decision, answer)) return answer;
  }
  return decision.assumed;
}
