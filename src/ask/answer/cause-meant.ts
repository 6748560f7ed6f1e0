/** "Does it trigger from the damage?" is answered only where that event is there, and can be told from the others. */

import type { Clause, Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { comesOf } from "../play/causes.ts";
import { eventMatches } from "../play/match.ts";
import type { Trace } from "../play/trace.ts";

export function requireClearCause(trace: Trace, { cause, ...clause }: Clause<Referent>): void {
  if (!cause) return;
  const { episode } = trace.draft;
  const causes = eventMatches(trace, cause, episode);
  const alongside = eventMatches(trace, { verb: cause.verb }, episode).filter(({ scene }) =>
    causes.some((each) => each.scene === scene),
  );
  // What an ability triggers on is plain, where another event may come of the cause in a roundabout way.
  const isTraced =
    clause.verb.name === "trigger" || eventMatches(trace, clause, episode).every((match) => comesOf(match, causes));
  if (causes.length === 0 || alongside.length > causes.length || !isTraced)
    throw new NotUnderstood("It could not be told what comes of the event that is spoken of.");
}
