import type { Reason } from "../../../scenario/result.ts";
import { type Clause, entitiesOf, type Referent } from "../../meaning.ts";
import type { Trace } from "../../play/trace.ts";
import { type Draft, placementOf } from "../../stage/draft.ts";
import type { Failure, Stage } from "../../stage/stage.ts";

/** A clause that could not be made true in a draft, with all the ways that were tried. */
export interface Attempt {
  readonly draft: Draft;
  readonly clause: Clause<Referent>;
  readonly failures: readonly Failure[];
}

export interface Obstacle {
  readonly trace: Trace;
  readonly reasons: readonly Reason[];
}

/** The reasons, if this failure shows that the rules are against the attempt. */
export type Explanation = (failure: Failure, attempt: Attempt, stage: Stage) => readonly Reason[];

/** The story has said where it is, so it was not put somewhere for the attempt. */
export function isTold(draft: Draft, referent: Referent | undefined): boolean {
  const entities = entitiesOf(referent);
  return entities.length > 0 && entities.every((entity) => placementOf(draft, entity) ?? entity.isGiven);
}

/** An action was added for the attempt, and was legal. */
export function wasTaken({ trace, unmet }: Failure, draft: Draft): boolean {
  const added = trace.draft.steps.slice(draft.steps.length);
  return (
    unmet !== undefined &&
    !draft.expected.includes(unmet) &&
    added.some((step) => (step.by ?? step.effect ?? step.attack) !== undefined)
  );
}
