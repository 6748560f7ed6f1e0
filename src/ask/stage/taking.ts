/** Writes the step for one action, with what the question says of how it is taken, and finds where it is legal. */

import type { Cost } from "../../ir/cost.ts";
import { manaCostText } from "../../ir/mana-cost.ts";
import { contains } from "../../oracle/tree.ts";
import type { Written } from "../../scenario/write/written.ts";
import { type Clause, entitiesOf, type Referent } from "../meaning.ts";
import { eventMatches } from "../play/match.ts";
import { isState } from "../verb.ts";
import { aboutIt, MERGE, modesAmong } from "../verbs/announcing.ts";
import { TARGET } from "../verbs/core.ts";
import { announcesTargets, faceOf, hasManaAbility, modalIn, nodesIn, staticsOf } from "./card-facts.ts";
import { assuming, type Draft, type Expectation, expecting, placementOf, withSteps } from "./draft.ts";
import { foiled } from "./foiled.ts";
import { moments, type Timing } from "./moments.ts";
import { namesFor } from "./naming.ts";
import type { Stage } from "./stage.ts";
import { stocked } from "./stock.ts";
import { withVictim } from "./untold-targets.ts";

type Bound = Clause<Referent>;

/** One action, as far as it is known before its moment and its targets are. */
export interface Action extends Timing {
  readonly step: Written;
}

export const flattened = (clauses: readonly Bound[] = []): Bound[] =>
  clauses.flatMap((each) => [each, ...flattened(each.details), ...flattened(each.purposes)]);

function orders<T>(items: readonly T[]): (readonly T[])[] {
  return items.length > 1 && new Set(items).size > 1 ? [items, items.toReversed()] : [items];
}

/** Once it is seen to do what it is meant to, the story may go on to foil that, but not what was done as a cost. */
function aimsOnly(stage: Stage, draft: Draft, aims: readonly Bound[]): Draft {
  const trace = aims.length > 0 ? stage.trace(draft) : undefined;
  const isDone = ({ clause, span }: Expectation): boolean =>
    trace !== undefined &&
    eventMatches(trace, clause, span).some(({ scene }) => scene && scene.step < draft.steps.length);
  const expected = draft.expected.map((each) =>
    aims.includes(each.clause) && !isDone(each) ? { ...each, isOnlyAim: true } : each,
  );
  return aims.length === 0 ? draft : { ...draft, expected };
}

/** What is said to go with the action, but comes about only as it resolves. */
const isOutcome = ({ verb }: Bound): boolean => verb === MERGE || verb.name === "deal damage";

/** The permanents with mana abilities that the deeds are said to be done with: "sacrificing it to Ashnod's Altar". */
export function manaSourcesIn(draft: Draft, deeds: readonly Bound[], payee: Referent | undefined): string[] {
  return deeds.flatMap(({ verb, means, object }) => {
    const isForMana = object?.kind === "ability" && object.which.sort === "mana" && "stacks" in verb;
    const source = means ?? (isForMana || verb.name === "activate" ? object : undefined);
    const uses = means ? entitiesOf(object).reduce((sum, { count = 1 }) => sum + count, 0) : 0;
    const counted = object?.kind === "ability" ? object.of : object;
    const some = counted?.kind === "things" ? counted.some : undefined;
    return entitiesOf(source).flatMap((entity) => {
      const placed = placementOf(draft, entity);
      const isSource = placed && !entitiesOf(payee).includes(entity) && (isForMana || hasManaAbility(faceOf(entity)));
      return isSource ? Array.from({ length: some ?? (uses || (entity.count ?? 1)) }, () => placed.label) : [];
    });
  });
}

/** The lists of targets to try. A target that is said to be for some modes stands in the place of each. */
function targetLists(
  stage: Stage,
  draft: Draft,
  targeting: readonly Bound[],
  modesOf: (clause: Bound) => readonly number[],
): (readonly string[])[] {
  const told = targeting.map((each) => ({ names: namesFor(stage, draft, each.object), modes: modesOf(each) }));
  if (told.some(({ names }) => !names)) return [];
  if (told.every(({ modes }) => modes.length === 0)) return orders(told.flatMap(({ names = [] }) => names));
  const places = told.flatMap(({ names = [], modes }) =>
    (modes.length > 0 ? modes : [0]).map((mode) => ({ names, mode })),
  );
  return [places.sort((a, b) => a.mode - b.mode).flatMap(({ names }) => names)];
}

/** A named card that the rules shield is what the question is about, so no other target is supplied in its place. */
const isShielded = (stage: Stage): boolean =>
  !stage.maySupplyCause && (stage.failures.at(-1)?.refusal?.rules.includes("101.2") ?? false);

/** "To draw two cards" settles X, even if the story goes on to foil that. */
function withXSettled(stage: Stage, draft: Draft, purposes: readonly Bound[]): Draft {
  const isCounted = purposes.some(
    ({ amount, object }) => typeof amount === "number" || entitiesOf(object).some(({ count = 1 }) => count > 1),
  );
  const fork = isCounted ? stage.trace(draft)?.forks.findLast(({ about }) => about.startsWith("X for")) : undefined;
  const steps = draft.steps.map((step, at) =>
    at === draft.steps.length - 1 ? { ...step, x: Number(fork?.answer) } : step,
  );
  return fork?.key.startsWith(`${steps.length - 1} `) ? { ...draft, steps } : draft;
}

/** The mana that is said to be spent is added first, since mana in the pool is spent before any other. */
function withManaAdded(draft: Draft, details: readonly Bound[], by: string): Draft[] {
  const mana = details.flatMap(({ verb, manner, negated }) =>
    verb.name === "spend" && !negated ? (manner?.mana ?? []) : [],
  );
  const typed = mana.filter((each) => each.symbol === "typed" && each.types.length === 1);
  const step = { effect: `Add ${manaCostText(typed)}.`, by, ...(draft.isResponding ? { respond: true } : {}) };
  const hasOwn =
    draft.steps.some(({ ability }) => /\bAdd\b/.test(String(ability))) || typeof draft.setUps[by]?.mana === "string";
  return typed.length > 0 && !hasOwn ? [withSteps(draft, step)] : [];
}

/** "To pay the cost" and "paying the additional {1} for Thalia" say nothing that the action does not. */
function isOfCourse({ verb, object, word, manner, negated }: Bound): boolean {
  if (negated || (verb.name !== "pay" && verb.name !== "cost") || word === "less") return false;
  const [tax] = entitiesOf(object);
  const mana = manner?.mana ? manaCostText(manner.mana) : verb.name === "pay" ? word : undefined;
  const isIncrease = (node: object): node is { cost: Cost } =>
    "change" in node && node.change === "more" && "cost" in node;
  const increases = nodesIn(tax && staticsOf(tax), isIncrease).flatMap(({ cost }) =>
    cost.flatMap((part) => (part.kind === "mana" ? manaCostText(part.mana) : [])),
  );
  return tax ? increases.some((each) => each === (mana ?? each)) : verb.name === "pay" && !object && !word;
}

/** "Choosing to destroy it and to deal 2 damage to Nia" names modes by their verbs, and the target of each. */
function withModesNamed(clause: Bound, texts: readonly string[]): Bound {
  const purposes = clause.manner?.modes ? [] : flattened(clause.purposes);
  const aims = purposes.flatMap(({ verb, amount, object, other }): Bound[] => {
    const words = [...verb.name.split(" "), String(amount ?? "")];
    const [text, second] = texts.filter((each) => words.every((word) => each.toLowerCase().includes(word)));
    const aim = object ?? other;
    return text?.includes("arget") && !second && aim
      ? [{ verb: TARGET, object: aim, manner: { modes: [texts.indexOf(text) + 1] } }]
      : [];
  });
  return aims.length > 1 && aims.length === purposes.length
    ? { ...clause, purposes: undefined, details: [...(clause.details ?? []), ...aims] }
    : clause;
}

export function* taken(stage: Stage, draft: Draft, action: Action, said: Bound): Generator<Draft> {
  const { source, actor } = action;
  const texts = modalIn(source)?.modes.map(({ text }) => text) ?? [];
  const clause = withModesNamed(said, texts);
  const { manner = {} } = clause;
  const details = flattened(aboutIt(clause.details, clause.object)).filter((each) => !isOfCourse(each));
  const purposes = flattened(clause.purposes).filter((each) => !isOfCourse(each));
  if ([...details, ...purposes].some(({ verb, times }) => isState(verb) || times?.length)) return;
  // To activate it "to pay" is to do so in the course of another action.
  if (action.step.activate !== undefined && clause.purposes?.some(({ verb, object }) => verb.name === "pay" && !object))
    return;
  const hasSlots = announcesTargets(source);
  const targeting = hasSlots ? details.filter(({ verb, means, negated }) => verb === TARGET && !means && !negated) : [];

  const own = modesAmong(texts, manner.modes ?? []);
  // "With both" has no modes of its own.
  const modesOf = ({ manner: its }: Bound): number[] =>
    its?.modes?.length === 0 ? own : modesAmong(texts, its?.modes ?? []);
  const modes = [...own, ...targeting.flatMap(modesOf).filter((mode) => !own.includes(mode))].sort((a, b) => a - b);
  if (targeting.length === 0 && details.some((each) => each.verb === TARGET && each.manner?.modes)) return;
  const aimed =
    hasSlots && targeting.length === 0
      ? [...purposes.slice(0, 1), ...details.filter(isOutcome)].filter(({ verb }) => verb.name !== "sacrifice")
      : [];
  for (const ready of moments(stage, draft, action, clause)) {
    const namesIn = (role: "object" | "other"): string[] =>
      aimed.flatMap((each) => (each[role] && namesFor(stage, ready, each[role])) ?? []);
    const aims = [namesIn("object"), namesIn("other")].filter((names) => names.length > 0);
    const told = targetLists(stage, ready, targeting, modesOf);
    const lists =
      targeting.length === 0
        ? [...aims, undefined]
        : [...told, ...(texts.length > 0 && told.length > 0 ? [undefined] : [])];
    const manaFrom = manaSourcesIn(ready, details, clause.object);
    const attempt = (base: Draft, targets: readonly string[] | undefined): Draft => {
      const keys = {
        by: actor,
        targets: targets && [...targets],
        x: manner.x,
        modes: modes.length > 0 ? modes : undefined,
        using: manner.using,
        manaFrom: manaFrom.length > 0 ? manaFrom : undefined,
        respond: base.isResponding || undefined,
      };
      const step = {
        ...action.step,
        ...Object.fromEntries(Object.entries(keys).filter(([, value]) => value !== undefined)),
      };
      return expecting({ ...withSteps(base, step), isResponding: false }, [...details, ...purposes], {
        from: base.steps.length,
      });
    };
    const staged = (base: Draft): Draft | undefined => {
      for (const targets of lists) for (const found of stage.check(attempt(base, targets))) return found;
      return undefined;
    };
    let found = staged(ready);
    // A refused step shows no choices to search, so an X that the targets call for is tried outright.
    const [aimedAt = []] = lists;
    const isXOpen = !found && manner.x === undefined && contains(source, ({ kind }) => kind === "x");
    const values = targeting.flatMap(({ object }) =>
      entitiesOf(object).flatMap((each) => faceOf(each)?.manaValue ?? []),
    );
    for (const x of isXOpen ? new Set([aimedAt.length, ...values]) : []) {
      const tried = attempt(ready, aimedAt);
      const steps = tried.steps.with(-1, { ...tried.steps.at(-1), x });
      if (!found && aimedAt.length > 0) [found] = stage.check(assuming({ ...tried, steps }, `X is ${x}.`));
    }
    for (const base of found || isShielded(stage)
      ? []
      : [...withManaAdded(ready, details, actor), ...stocked(stage, ready, action)]) {
      found = staged(base);
      if (found) break;
    }
    const isUnaimed = action.step.cast !== undefined && details.length + purposes.length === 0;
    const victim = found && isUnaimed ? withVictim(stage, ready, found, action) : undefined;
    if (victim) [found = found] = stage.check(attempt(victim[0], [victim[1]]));
    // If the targets or the turn are our guess, that may be all that foils it.
    const isGuessed =
      (hasSlots && targeting.length + aims.length === 0) ||
      ready.steps.slice(draft.steps.length).some(({ at }) => at !== undefined);
    for (const targets of found || isGuessed ? [] : lists.slice(0, 1))
      found = foiled(stage, attempt(ready, targets), purposes);
    if (found) yield aimsOnly(stage, withXSettled(stage, found, purposes), [...purposes, ...details.filter(isOutcome)]);
  }
}
