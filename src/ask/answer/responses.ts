/** What can be responded to: only what uses the stack (405.1). */
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { objectsIn } from "../../engine/state/read.ts";
import type { Reason } from "../../scenario/result.ts";
import { scenesIn, type Trace } from "../play/trace.ts";
import type { Draft } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";

/** Why the story's last action, or that of another step, did not use the stack, if it is one that does not. */
export function whyNotOnStack(trace: Trace, at = trace.draft.steps.length - 1): Reason | undefined {
  const last = trace.draft.steps[at];
  if (last?.play !== undefined)
    return {
      text: "Playing a land is a special action, which does not use the stack, so nobody can respond to it.",
      rules: ["305.1", "116.2a"],
    };
  if (last?.activate === undefined) return undefined;
  const own = scenesIn(trace, { from: at }).filter(({ step }) => step === at);
  const activations = own.flatMap(({ notice, game }) =>
    (notice.kind === "events" ? notice.moment.events : []).flatMap((event) =>
      event.kind === "activate" ? { event, game } : [],
    ),
  );
  const latest = activations.at(-1);
  if (!latest)
    return {
      text: "That is a special action, which does not use the stack, so nobody can respond to it.",
      rules: ["116.1", "405.6d"],
    };
  if (latest.event.object !== null) return undefined;
  const text = `That ability of ${nameOf(latest.game, latest.event.source)} is a mana ability, which resolves at once without the stack, so it can't be responded to or targeted.`;
  return { text, rules: ["605.3b", "605.1a"] };
}

/** The same, where nothing else is on the stack that could be meant. */
export function whyNoResponse(stage: Stage, draft: Draft): { trace: Trace; reasons: Reason[] } | undefined {
  const trace = stage.trace(draft);
  const reason = trace && objectsIn(trace.paused, "stack").length === 0 ? whyNotOnStack(trace) : undefined;
  return trace && reason && { trace, reasons: [reason] };
}
