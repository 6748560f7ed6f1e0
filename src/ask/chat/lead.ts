/** A player's answer opens with one reason. Where no rule makes a difference to what happens, that is what the card says. */

import { plainNameOf } from "../../engine/characteristics/words/names.ts";
import { objectOf } from "../../engine/state/read.ts";
import type { Reason } from "../../scenario/result.ts";
import { groundsPicked } from "../answer/because.ts";
import type { Conclusion, Finding } from "../answer/finding.ts";
import { saysText } from "../answer/grounds/card-text.ts";
import type { Ground } from "../answer/grounds/ground.ts";
import { castOf, eventsIn } from "../answer/stretches.ts";
import { entitiesIn, entitiesOf, type Question, type Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { wordsOf } from "../pairs/stopping.ts";
import { abilitiesIn, hasKind } from "../pairs/traits.ts";
import { abilityBehind, sourceBehind } from "../play/denote.ts";
import { eventMatches, totalOf } from "../play/match.ts";
import { type Scene, scenesIn, type Trace } from "../play/trace.ts";
import type { Stage } from "../stage/stage.ts";
import { ME } from "../story/players.ts";
import { DAMAGE } from "../verbs/life.ts";

/** Rules that only tidy up or keep order: falling Auras, the stack, costs that are paid. They are seldom why. */
const ROUTINE = /^(704\.3|704\.5[demnp]|603\.3|405\.5|608\.1|601\.2[bfh]|602\.|122\.1$|701\.21a|106\.5|604\.1|119\.4)/;

function isRoutine({ rules: [rule = ""], text }: Ground): boolean {
  return (
    ROUTINE.test(rule) ||
    text.endsWith(" triggers.") ||
    text.startsWith("The instructions of") ||
    text.includes("makes no difference")
  );
}

/** The words of the named card's spell or ability that is at work in the scene. */
function wordsAt(trace: Trace, { notice, game, cause }: Scene): Reason[] {
  const activation =
    notice.kind === "events" ? notice.moment.events.find((event) => event.kind === "activate") : undefined;
  const [source, ability] =
    notice.kind === "triggered"
      ? [notice.triggered.frame.source, notice.triggered.ability]
      : activation
        ? [activation.source, activation.ability]
        : cause === undefined
          ? []
          : [
              sourceBehind(game, cause),
              abilityBehind(game, cause) ?? objectOf(game, cause).base.abilities.find(({ kind }) => kind === "spell"),
            ];
  if (
    source === undefined ||
    !ability?.text.includes(".") ||
    !castOf(trace).named.has(objectOf(game, source).origin) ||
    objectOf(game, source).base.name.startsWith("Plain ")
  )
    return [];
  const rule = ability.kind === "triggered" ? "603.2" : ability.kind === "activated" ? "602.1" : "608.2c";
  return [{ text: saysText(plainNameOf(game, source), ability), rules: [rule] }];
}

/** What the named cards say of casting in other ways, none of which applies. */
function whyNotFree({ draft }: Trace): Reason[] {
  return draft.placed.flatMap(({ entity: { card } }) =>
    abilitiesIn(card).flatMap((each) =>
      card && each.kind === "static" && each.text.includes("without paying")
        ? { text: `Nothing lets it be cast for free like that. ${saysText(card.name, each)}`, rules: ["118.9"] }
        : [],
    ),
  );
}

/** Whoever names a card that forbids things asks whether it forbids this. */
function whatDoesNotForbid({ draft }: Trace): Reason[] {
  return draft.placed.flatMap(({ entity: { card } }) =>
    abilitiesIn(card).flatMap((each) =>
      card &&
      each.kind !== "activated" &&
      hasKind(each, "cant") &&
      !each.text.includes("be countered") &&
      each.text.includes(".")
        ? { text: `${card.name} does not forbid that. It says “${each.text}”`, rules: ["101.2"] }
        : [],
    ),
  );
}

const OWNERS_CHOICE: Reason = {
  text: "That is its owner's choice, who may instead leave the commander where it was to go.",
  rules: ["903.9"],
};
const TO_ITS_OWNER: Reason = {
  text: "A card goes to its owner's graveyard, hand or library, whoever controlled it.",
  rules: ["400.3"],
};
const NO_COMBAT: Reason = {
  text: "A fight's damage is not combat damage, so both deal it at once.",
  rules: ["701.14d"],
};
const AFTER_BLOCKS: Reason = {
  text: "Players get priority after blockers are declared, before combat damage.",
  rules: ["509.2"],
};

function leadOf(stage: Stage, finding: Finding, question: Question<Referent>): Reason[] {
  const { trace, scenes, verdict, value, clause } = finding;
  const isOutcome = question.kind === "outcome";
  const isOfFirstStrike = trace.draft.placed.some(({ printed }) =>
    /^(first|double) strike$/im.test(printed.oracle_text ?? ""),
  );
  if (
    clause?.verb.name === "die" &&
    scenes.length > 0 &&
    isOfFirstStrike &&
    trace.scenes.some((each) => eventsIn(each, "fight").length > 0)
  )
    return [NO_COMBAT];
  if (finding.reasons.length > 0 || verdict === false || value === 0 || clause?.negated) return [];
  const isOfType = clause?.verb.name === "be" && hasKind(clause.qualities, "type", "subtype");
  const typing = isOfType ? groundsPicked(stage, finding).find(({ rules }) => rules[0] === "613.1d") : undefined;
  if (typing) return [{ text: typing.text, rules: typing.rules }];
  const isAfterBlocks =
    question.kind === "can" && question.clause.times?.some((time) => time.kind === "step" && time.step === "blockers");
  if (isAfterBlocks && verdict) return [AFTER_BLOCKS];
  if ((scenes.length === 0 && (question.kind !== "can" || !verdict)) || question.kind === "aspects" || clause?.timing)
    return [];
  const grounds = groundsPicked(stage, finding);
  const top = grounds.find(({ force }) => force !== "story");
  const isOfPlace =
    /\{word:in|dies|leaves|costs|attached/.test(clause?.verb.says ?? "") && clause?.verb.name !== "return";
  const isTelling = (ground: Ground): boolean => {
    const [rule = ""] = ground.rules;
    if (rule.startsWith("702.15") && rule.length < 8) return /life/.test(clause?.verb.name ?? "life");
    if (
      (/^613\.4/.test(rule) &&
        /^(put counters|create|get|trigger)$/.test(clause?.verb.name ?? "") &&
        value === undefined) ||
      (rule === "613.4c" && clause?.verb.name === "put counters")
    )
      return false;
    if (rule === "609.3" && ground.text.includes(" controls no ") && verdict) return false;

    if (rule === "614.1d" && clause?.verb.name === "trigger") return false;
    if (question.kind === "can" && ground.isNegative && !ground.isIdle && !/^(702|400\.7|101)/.test(rule)) return false;
    if (rule === "702.34a" && question.kind === "can") return false;
    return !isRoutine(ground) || (isOfPlace && rule.startsWith("704")) || (isOutcome && rule === "405.5");
  };
  if (top?.rules[0]?.startsWith("903.9") && clause) return [OWNERS_CHOICE];
  if (clause?.verb.rule === "400.3") return [TO_ITS_OWNER];
  if (top ? isTelling(top) : grounds.some(({ isText, rules }) => isText && rules[0] === "604.1")) return [];
  const next = /^(die|kill)$/.test(clause?.verb.name ?? "")
    ? grounds.find((each) => each.force !== "story" && !each.isIdle && isTelling(each))
    : undefined;
  if (next) return [{ text: next.text, rules: next.rules }];
  const unhindered = question.kind === "can" ? whatDoesNotForbid(trace) : [];
  if (unhindered.length > 0) return unhindered;
  const resolutions = scenesIn(trace, trace.draft.episode).filter(({ notice }) => notice.kind === "events");
  const own = isOutcome ? [] : scenes.flatMap((scene) => wordsAt(trace, scene));
  return (
    own.length > 0 || question.kind === "whether" ? own : resolutions.flatMap((scene) => wordsAt(trace, scene))
  ).slice(-1);
}

/** "How much damage does it deal?" is not answered by the sum over several creatures. */
function eachDealt(finding: Finding): Finding | undefined {
  const { clause, trace, value } = finding;
  if (
    clause?.verb !== DAMAGE ||
    !value ||
    clause.amount !== "asked" ||
    clause.times?.some(({ kind }) => kind === "in total")
  )
    return undefined;
  const matches = eventMatches(trace, clause, trace.draft.episode);
  const dealt = [...new Set(matches.map(({ other }) => other))].map((id) =>
    totalOf(matches.filter(({ other }) => other === id)),
  );
  const [amount] = dealt;
  if (dealt.length < 2 || matches.some(({ words }) => words?.includes("combat"))) return undefined;
  if (dealt.some((each) => each !== amount))
    throw new NotUnderstood("It is not said to whom or what that damage is dealt.");
  return { ...finding, value: amount, text: `${amount} damage is dealt to each.`, grounds: [] };
}

export function withLead(stage: Stage, conclusion: Conclusion, question: Question<Referent>): Conclusion {
  const { finding, outcomes } = conclusion;
  const { players, steps } = finding.trace.draft;
  if (outcomes.length > 0 || !players.includes(ME)) return conclusion;
  if (question.kind === "outcome" && steps.length === 0 && finding.text?.startsWith("Nothing happens"))
    throw new NotUnderstood("The question does not say what is done.");
  if (finding.text?.startsWith("Nobody chooses"))
    throw new NotUnderstood("The question names nothing that could be chosen.");
  // Who owns "a stolen creature" was our guess.
  const isOfAnyOwner =
    finding.clause?.verb.rule === "400.3" &&
    entitiesOf(finding.clause.object).some(
      ({ whose, relatives }) =>
        !whose && relatives.some(({ verb, doer, quote }) => verb.name === "be stolen" && !doer && !quote),
    );
  if (isOfAnyOwner)
    return {
      ...conclusion,
      finding: { ...finding, text: `It goes to its owner's ${finding.clause?.word}.`, reasons: [TO_ITS_OWNER] },
    };
  const each = eachDealt(finding);
  if (each) return { ...conclusion, finding: each };
  const isNotFree =
    question.kind === "can" &&
    question.clause.manner?.using === "free" &&
    finding.reasons[0]?.text.includes(" now, only ");
  const reasons = isNotFree ? whyNotFree(finding.trace) : leadOf(stage, finding, question);
  const [named] = "clause" in question ? entitiesIn(question.clause).filter(({ card }) => card) : [];
  const isBare =
    finding.verdict === false &&
    finding.reasons.length === 0 &&
    !finding.denial &&
    !finding.text &&
    groundsPicked(stage, finding).length === 0;
  if (isBare && named) return { ...conclusion, finding: { ...finding, reasons: wordsOf(stage, named) } };
  return reasons.length > 0 ? { ...conclusion, finding: { ...finding, reasons } } : conclusion;
}
