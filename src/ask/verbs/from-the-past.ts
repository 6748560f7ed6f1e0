/** Setting up a state that something before the story brought about. */

import type { Zone } from "../../ir/terms.ts";
import { type Clause, type Entity, entitiesOf, player, type Referent } from "../meaning.ts";
import { type Draft, holdersFrom, placementOf, replacing } from "../stage/draft.ts";
import { confirmed, firstThatHolds, mayBeSet } from "../stage/facts.ts";
import { byEarlierEffect, recalling, withCause } from "../stage/past.ts";
import { place, provide } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { asItStands } from "../stage/tell.ts";
import type { StateVerb } from "../verb.ts";
import { IS, onlyTold, TARGET } from "./core.ts";

type Bound = Clause<Referent>;

type Guesses = (stage: Stage, draft: Draft, clause: Bound) => Iterable<Draft>;

/** The clause's `means` only says how it came about. */
export function fromThePast(guesses: Guesses): NonNullable<StateVerb["ways"]> {
  return function* (stage, draft, told): Generator<Draft> {
    const clause = { ...told, means: undefined };
    const isSettable = mayBeSet(stage, clause);
    const drafts = isSettable ? (draft.steps.length > 0 ? [draft] : []) : provide(stage, draft, clause);
    const already = [...drafts].flatMap((ready) => [...asItStands(stage, ready, clause)]);
    // What the story has made so was not so before.
    if (already.length > 0) yield* already;
    else if (isSettable) yield* firstThatHolds(stage, guesses(stage, draft, told), clause);
  };
}

export const labelsOf = (draft: Draft, entities: readonly Entity[]): string[] =>
  entities.flatMap((entity) => {
    const { label = "", count = 0 } = placementOf(draft, entity) ?? {};
    return Array.from({ length: count }, () => label);
  });

/** Lists them there, while the story finds them where `now` says. */
export function* listedIn(
  stage: Stage,
  draft: Draft,
  [first, ...rest]: readonly Entity[],
  where: { zone: Zone; player: string },
  now: { zone: Zone; player?: string },
): Generator<Draft> {
  if (!first) return yield draft;
  const listed = { ...where, player: first.whose ?? where.player };
  for (const next of placementOf(draft, first) ? [draft] : place(stage, draft, first, listed)) {
    const moved = replacing(next, first, ({ entry: { owner: _owner, ...entry } }) => ({
      ...listed,
      ...now,
      listed,
      entry,
    }));
    yield* listedIn(stage, moved, rest, where, now);
  }
}

/** An effect did it, of the named card if that has one for a single permanent. */
export const byEffect = (text?: string): Guesses =>
  function* (stage, draft, { object, means }) {
    for (const ready of provide(stage, draft, { verb: IS, object })) {
      const [subject] = entitiesOf(object);
      const own = subject && placementOf(ready, subject);
      if (!own) continue;
      const [cause] = entitiesOf(means);
      for (const [next, source] of cause ? withCause(stage, ready, cause, holdersFrom(ready, own.player)) : [])
        for (const recalled of recalling(next, source, { chose: [own.label] })) yield recalled.draft;
      if (text !== undefined)
        yield* byEarlierEffect(stage, ready, text, own.player, labelsOf(ready, entitiesOf(object)));
    }
  };

/** By an ability of `means` that has resolved. The set-up does not play unless that could target it. */
export const WAS_TARGETED: StateVerb = {
  name: "have been targeted",
  roles: TARGET.roles,
  says: "{object} has been targeted",
  holdsIn: () => [],
  answers: onlyTold(),
  *ways(stage, draft, { object, means }): Generator<Draft> {
    const [source] = entitiesOf(means).flatMap((entity) => placementOf(draft, entity) ?? []);
    if (source?.zone !== "battlefield") return;
    for (const ready of provide(stage, draft, { verb: TARGET, doer: player(source.player), object }))
      for (const recalled of recalling(ready, source, { chose: labelsOf(ready, entitiesOf(object)) }))
        if (stage.trace({ ...recalled.draft, steps: [] })?.isWhole) yield* confirmed(stage, recalled.draft);
  },
};
