/** What stood in the way of a deed earlier in the story, found by trying it then. */

import type { Draft } from "../../stage/draft.ts";
import { refusalIn, type Stage } from "../../stage/stage.ts";
import type { Finding } from "../finding.ts";
import { isDecisive } from "../obstacles/refusals.ts";
import { bearingOf } from "../relevance/bearing.ts";
import type { Ground } from "./ground.ts";

const MOST_TRIED = 3;
/** That a card is not there yet, or that it is not the time, is no point that a question turns on. */
const TOO_SOON = /^(113\.6|117\.|30[1-7]\.1|307\.5|602\.5d|107\.5|115\.|508\.1a|509\.1a)/;

export function earlierGrounds(stage: Stage, finding: Finding): Ground[] {
  const { trace, focus } = finding;
  const { steps, episode } = trace.draft;
  const deed = bearingOf(finding).isPermitted ? steps.slice(Math.max(0, episode.from)) : [];
  const actions = steps.slice(0, episode.from).flatMap(({ by }, at) => (by === undefined || at === 0 ? [] : at));
  for (const at of deed.length > 0 ? actions.toReversed().slice(0, MOST_TRIED) : []) {
    const draft: Draft = {
      ...trace.draft,
      steps: [...steps.slice(0, at), ...deed],
      expected: [],
      departures: new Map(),
    };
    const played = stage.trace(draft);
    const refusal = played && refusalIn(played);
    if (!refusal || !isDecisive(refusal) || TOO_SOON.test(refusal.rules[0] ?? "")) continue;
    const isNew =
      focus.filter((id) => trace.final.state.objects.some((each) => each.id === id && each.zone === "battlefield"))
        .length > 1;
    const text = isNew
      ? `It is a new object, so what stood in the way before does not: ${refusal.text}`
      : `What stood in the way before is gone: ${refusal.text}`;
    return [
      {
        text,
        rules: [...(isNew ? ["400.7"] : []), ...refusal.rules],
        about: focus.slice(-1),
        force: isNew ? "deciding" : "usual",
      },
    ];
  }
  return [];
}
