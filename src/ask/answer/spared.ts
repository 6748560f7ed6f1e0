/** Answers "which of them survive?" with the permanents that something does not happen to. */

import { namesOf } from "../../engine/characteristics/words/names.ts";
import type { Id } from "../../engine/state/ids.ts";
import { objectOf, permanents } from "../../engine/state/read.ts";
import type { Clause, Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denotes } from "../play/denote.ts";
import type { Match } from "../play/match.ts";
import type { Trace } from "../play/trace.ts";
import type { Finding } from "./finding.ts";
import { sentence } from "./say.ts";

export function sparedFinding(trace: Trace, { verb, object }: Clause<Referent>, matches: readonly Match[]): Finding {
  const { draft, names, final } = trace;
  const game = trace.before.get(Math.max(0, draft.episode.from)) ?? final;
  const all = permanents(game).filter((id) => object && denotes({ game, names, draft }, object, id));
  if (all.length === 0) throw new NotUnderstood("The question names nothing that this could happen to.");
  const struck = matches.flatMap(({ object: id }) => (id === undefined ? [] : objectOf(final, id).origin));
  const spared = all.filter((id) => !struck.includes(objectOf(game, id).origin));
  const who = spared.length === 0 ? "none of them" : namesOf(game, spared);
  const others = all.filter((id) => !spared.includes(id));
  const does = (ids: readonly Id[]): string => (ids.length > 1 ? "do" : "does");
  const rest = others.length > 0 ? `, but ${namesOf(game, others)} ${does(others)}` : "";
  const text = sentence(spared.length === 0 ? who : `${who} ${does(spared)} not ${verb.name}${rest}`);
  const scenes = matches.flatMap(({ scene }) => scene ?? []);
  return { trace, key: text, text, focus: all, scenes, reasons: [], rules: verb.rule && [verb.rule] };
}
