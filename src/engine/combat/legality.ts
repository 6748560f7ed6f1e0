import type { Game } from "../game.ts";
import { attempt, type Refusal, refusal, refuse } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import { type Constraints, FEW_PAIRS, obeyed, type Pair, violations } from "./constraints.ts";
import { bestWithQuotas } from "./quotas.ts";

/** How many reasons one refusal spells out. It cites the rules of all. */
const MOST_REASONS = 8;

/** The least that the requirements demand. */
export function requiredDeclaration(constraints: Constraints): readonly Pair[] {
  return constraints.hasRequirements ? bestWithQuotas(constraints, []) : [];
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
function nearestLegal(
  constraints: Constraints,
  wanted: readonly Pair[],
): { pairs: readonly Pair[]; faults: Refusal[] } {
  const faults: Refusal[] = [];
  let pairs = wanted.filter((pair) => {
    const obstacles = constraints.obstacles(pair);
    for (const why of obstacles) faults.push(why());
    return obstacles.length === 0;
  });
  const possible = pairs;
  for (let broken = violations(constraints, pairs); broken.length > 0; broken = violations(constraints, pairs)) {
    for (const { why } of broken) faults.push(why());
    const dropped = new Set(flatMap(broken, (violation) => violation.pairs));
    pairs = pairs.filter((pair) => !dropped.has(pair));
  }
  if (!constraints.hasRequirements) return { pairs, faults };
  const best = bestWithQuotas(constraints, possible);
  const [met, most] = [obeyed(constraints, pairs), obeyed(constraints, best)];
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
    /** The constraints as it was put, if the answer has no bearing on it. */
    readonly asked: Constraints | undefined;
    readonly constraints: (wanted: readonly Pair[]) => Constraints;
    readonly pay: (pairs: readonly Pair[]) => void;
  },
  answer: { readonly pairs: readonly Pair[]; readonly orLegalPart: boolean },
): readonly Pair[] {
  let wanted = distinctPairs(answer.pairs);
  for (let constraints = how.asked ?? how.constraints(wanted); ; constraints = how.constraints(wanted)) {
    const { pairs, faults } = nearestLegal(constraints, wanted);
    if (faults.length > 0) {
      const why = asOne(faults);
      if (!answer.orLegalPart) refuse(why);
      game.log?.didNot(why.reason, ...why.rules);
    }
    const costly = pairs.findLast((pair) => constraints.hasCost(pair));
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
