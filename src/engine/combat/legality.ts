import type { Game } from "../game.ts";
import { attempt, type Refusal, refusal, refuse } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import { breaches, FEW_PAIRS, obeyed, type Pair, type Puzzle } from "./puzzle.ts";
import { bestDeclaration } from "./solve.ts";

/** How many reasons one refusal spells out. It cites the rules of all. */
const MOST_REASONS = 8;

/** The least that the requirements demand. */
export function leastDeclaration(puzzle: Puzzle): readonly Pair[] {
  return puzzle.hasDuties ? bestDeclaration(puzzle, []) : [];
}

function asOne(all: readonly Refusal[]): Refusal {
  const reasons = [...new Set(all.map((each) => each.reason))];
  const more = reasons.length > MOST_REASONS ? [`There are ${reasons.length - MOST_REASONS} more reasons.`] : [];
  return refusal(
    [...reasons.slice(0, MOST_REASONS), ...more].join(" "),
    ...new Set(flatMap(all, (each) => each.rules)),
  );
}

/** The legal declaration that is nearest to the wanted one, and every reason why they differ. */
function nearestLegal(puzzle: Puzzle, wanted: readonly Pair[]): { pairs: readonly Pair[]; faults: Refusal[] } {
  const faults: Refusal[] = [];
  let pairs = wanted.filter((pair) => {
    const obstacles = puzzle.obstacles(pair);
    for (const why of obstacles) faults.push(why());
    return obstacles.length === 0;
  });
  const possible = pairs;
  for (let broken = breaches(puzzle, pairs); broken.length > 0; broken = breaches(puzzle, pairs)) {
    for (const { why } of broken) faults.push(why());
    const dropped = new Set(flatMap(broken, (breach) => breach.pairs));
    pairs = pairs.filter((pair) => !dropped.has(pair));
  }
  if (!puzzle.hasDuties) return { pairs, faults };
  const best = bestDeclaration(puzzle, possible);
  const [met, most] = [obeyed(puzzle, pairs), obeyed(puzzle, best)];
  if (met.length >= most.length) return { pairs, faults };
  const told = new Set(met.map((why) => why().reason));
  const all = most.map((why) => why());
  const unmet = all.filter((each) => !told.has(each.reason));
  return { pairs: best, faults: [...faults, ...(unmet.length > 0 ? unmet : all)] };
}

function distinctPairs(pairs: readonly Pair[]): readonly Pair[] {
  if (pairs.length > FEW_PAIRS)
    return [...new Map(pairs.map((pair) => [`${pair.actor} ${pair.target}`, pair])).values()];
  return pairs.filter(
    (pair, at) => pairs.findIndex(({ actor, target }) => actor === pair.actor && target === pair.target) === at,
  );
}

/**
 * Checks a declaration and pays for it, or refuses it. With `orLegalPart`, what is illegal is reported and left out,
 * and so are the last of those whose costs can't be paid. Returns what was declared.
 */
export function makeDeclaration(
  game: Game,
  how: {
    /** The puzzle as it was put, if the answer has no bearing on it. */
    readonly asked: Puzzle | undefined;
    readonly puzzle: (wanted: readonly Pair[]) => Puzzle;
    readonly pay: (pairs: readonly Pair[]) => void;
  },
  answer: { readonly pairs: readonly Pair[]; readonly orLegalPart: boolean },
): readonly Pair[] {
  let wanted = distinctPairs(answer.pairs);
  for (let puzzle = how.asked ?? how.puzzle(wanted); ; puzzle = how.puzzle(wanted)) {
    const { pairs, faults } = nearestLegal(puzzle, wanted);
    if (faults.length > 0) {
      const why = asOne(faults);
      if (!answer.orLegalPart) refuse(why);
      game.log?.didNot(why.reason, ...why.rules);
    }
    const costly = pairs.findLast((pair) => puzzle.hasCost(pair));
    if (!answer.orLegalPart || !costly) {
      how.pay(pairs);
      return pairs;
    }
    const unpaid = attempt(game, () => how.pay(pairs));
    if (!unpaid) return pairs;
    game.log?.didNot(unpaid.reason, ...unpaid.rules);
    wanted = pairs.filter((pair) => pair !== costly);
  }
}
