/** An answer does not tell of what was so only in our game, such as the step in which we had it happen. */

import type { Finding } from "../answer/finding.ts";
import { saysText } from "../answer/grounds/card-text.ts";
import { stretchWith } from "../answer/stretches.ts";
import { stepText } from "../answer/timing.ts";
import type { Clause, Referent, Story } from "../meaning.ts";
import { triggersOf } from "../pairs/traits.ts";
import { abilityBehind, sourceBehind } from "../play/denote.ts";
import type { Played } from "../play-story.ts";
import { AT_ONCE } from "./retell/nouns-in.ts";

/** The finding without the step, unless a delayed ability or the rules of the turn are what put it there. */
function withoutOurTiming(finding: Finding, { timing }: Clause<Referent>): Finding {
  const {
    trace,
    text,
    scenes: [scene],
  } = finding;
  if (timing !== "when" || !scene || !text) return finding;
  const { notice, game, cause } = scene;
  const source =
    notice.kind === "triggered"
      ? notice.triggered.frame.source
      : cause === undefined
        ? undefined
        : sourceBehind(game, cause);
  const ability =
    notice.kind === "triggered"
      ? notice.triggered.ability
      : cause === undefined
        ? undefined
        : abilityBehind(game, cause);
  const card = trace.draft.placed.find(
    ({ label }) => source !== undefined && label === trace.names.labelOf(game, source),
  )?.entity.card;
  const own = triggersOf(card).find((each) => each.text === ability?.text);
  const [deed = text, after = ""] = text.replace(/\.$/, "").split(` ${stepText(scene, trace)}`);
  const said = (words: string, reasons = finding.reasons): Finding => ({
    ...finding,
    text: `${deed} ${words}.`,
    reasons,
  });
  if (notice.kind === "chose" && "purpose" in notice.decision && notice.decision.purpose === "target")
    return { ...finding, text: `${deed.split(" as ")[0]} as it is put on the stack.` };
  if (card && own) {
    const reasons = [{ text: saysText(card.name, own), rules: ["603.2"] }];
    return said(after ? after.replace(/^, /, "") : "at the time that its text gives", reasons);
  }
  if (stretchWith(trace, scene)?.scenes.some((each) => each.notice.kind === "paying") && cause === undefined)
    return said("as the cost is paid", [{ text: "Costs are paid before anyone can respond.", rules: ["601.2h"] }]);
  const { number, step } = trace.paused.state.turn;
  const isAtOnce = game.state.turn.number === number && game.state.turn.step === step;
  return isAtOnce && after && step === "main1" ? said(after.replace(/^, /, "")) : finding;
}

/** 701.24a: a card that is shuffled into a library is on top of it only until the engine has shuffled. */
function withoutOurOrder(finding: Finding): Finding {
  const events = finding.trace.scenes.flatMap(({ notice }) => (notice.kind === "events" ? notice.moment.events : []));
  const moved = events.findLastIndex((event) => event.kind === "move" && event.to === "library");
  const isShuffled = moved >= 0 && events.slice(moved).some(({ kind }) => kind === "shuffle");
  return isShuffled ? { ...finding, text: finding.text?.replace(/put on top of/g, "shuffled into") } : finding;
}

/** What is asked to happen "right away" does not if it waits for a later step. */
function notAtOnce(finding: Finding, { times = [], negated }: Clause<Referent>): Finding {
  const {
    trace,
    verdict,
    scenes: [scene],
  } = finding;
  const isAtOnce = times.includes(AT_ONCE);
  if (!isAtOnce || !verdict || negated || !scene || scene.game.state.turn.step === trace.paused.state.turn.step)
    return finding;
  const text = `Not at once, but ${stepText(scene, trace)}.`;
  return { ...finding, verdict: undefined, text };
}

export function inAnyGame(played: Played, { asked }: Story): Played {
  const [only, second] = "conclusions" in played ? played.conclusions : [];
  const question = asked[0]?.question;
  if (!only || second || only.outcomes.length > 0) return played;
  if (question?.kind === "outcome") return { conclusions: [{ ...only, finding: withoutOurOrder(only.finding) }] };
  if (question?.kind !== "whether") return played;
  const finding = [withoutOurTiming, notAtOnce].reduce((sofar, change) => change(sofar, question.clause), only.finding);
  return { conclusions: [{ ...only, finding }] };
}
