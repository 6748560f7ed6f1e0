/** The ways to make a state so: as it is already, or by a change to the set-up. */
import { type Clause, entitiesOf, type Referent } from "../meaning.ts";
import type { StateVerb } from "../verb.ts";
import { type Draft, expecting, WHOLE_GAME, withEntry } from "./draft.ts";
import { provide } from "./provide.ts";
import type { Stage } from "./stage.ts";
import { asItStands } from "./tell.ts";

type Bound = Clause<Referent>;
type Ways = NonNullable<StateVerb["ways"]>;

/** Facts that are told together may hold only together, so only the last of them is played. */
export function confirmed(stage: Stage, draft: Draft, clause?: Bound): Iterable<Draft> {
  const expects = clause ? expecting(draft, [clause], WHOLE_GAME) : draft;
  return draft.awaitsFacts ? [expects] : stage.check(expects);
}

/** Whether the set-up may be changed to make it so. Never for a question of whether it can be so. */
export function mayBeSet(stage: Stage, { negated }: Bound): boolean {
  return stage.maySupplyCause && !negated;
}

/** Edits the set-up, unless the story has made it so already. */
export function setting(edit: (stage: Stage, draft: Draft, clause: Bound) => Draft | undefined): Ways {
  return function* (stage, draft, clause): Generator<Draft> {
    for (const ready of provide(stage, draft, clause)) {
      if (ready.steps.length > 0) yield* asItStands(stage, ready, clause);
      const edited = mayBeSet(stage, clause) ? edit(stage, ready, clause) : ready;
      if (edited) yield* confirmed(stage, edited, clause);
    }
  };
}

/** The first of the guesses at the set-up in which it is so. Each is played, and no other fact needs to hold yet. */
export function firstThatHolds(stage: Stage, guesses: Iterable<Draft>, clause: Bound): Draft[] {
  for (const guess of guesses) {
    const { steps, episode, isResponding, expected } = guess;
    const alone = { ...guess, steps: [], episode: WHOLE_GAME, isResponding: false, expected: [] };
    const [found] = stage.check(expecting(alone, [clause], WHOLE_GAME));
    if (found) return [...confirmed(stage, { ...found, steps, episode, isResponding, expected }, clause)];
  }
  return [];
}

export const withEntries = (draft: Draft, { object }: Bound, keys: Parameters<typeof withEntry>[2]): Draft =>
  entitiesOf(object).reduce((sofar, entity) => withEntry(sofar, entity, keys), draft);
