/** Which of the engine's refusals are the rules' own answer, and not for want of something that was left out. */

import { KEYWORDS } from "../../../compile/keywords.ts";
import { filterFact } from "../../../engine/characteristics/words/facts.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { contextFor } from "../../../engine/context.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { isIn, objectOf, objectsIn } from "../../../engine/state/read.ts";
import { contains } from "../../../oracle/tree.ts";
import type { Reason } from "../../../scenario/result.ts";
import { type Clause, type Entity, entitiesIn, entitiesOf, type Referent, things } from "../../meaning.ts";
import { denoted } from "../../play/denote.ts";
import type { Trace } from "../../play/trace.ts";
import { choicesIn, faceOf, targetSlotsIn, zonesIn } from "../../stage/card-facts.ts";
import { type Draft, placementOf } from "../../stage/draft.ts";
import { isSetAside } from "../../stage/moments.ts";
import { partsOf } from "../../stage/plain-cards.ts";
import type { Failure } from "../../stage/stage.ts";
import { isKnownAs } from "../../story/discourse.ts";
import { isState } from "../../verb.ts";
import { TARGET } from "../../verbs/core.ts";
import { whyNotOnStack } from "../responses.ts";
import { type Explanation, isTold, wasTaken } from "./attempt.ts";

/** A refusal that cites only these says that something is missing, and the asker may just have left that out. */
const FOR_WANT_OF_SOMETHING =
  /^(601\.2[a-h]?|601\.3|602\.1|602\.2b?|118\.3|115\.1\w?|506\.1|508\.1[ab]|508\.8|509\.1a|104\.1|700\.2[a-c]?|608\.2d|305\.1|733\.1|732\.1)$/;
/** What a card is not by itself, but may well be in the game that the asker has in mind. */
const STATUS =
  /\b(tapped|untapped|attack|block|counters?|damage|token|this turn|enchanted|equipped|attached|commander|face)/;
const PLACE = /\b(control|owne?[dr]|graveyard|exile|hand|library|battlefield|a spell|a permanent|no longer)/;

export function isDecisive({ rules }: Reason): boolean {
  return rules.some((rule) => !FOR_WANT_OF_SOMETHING.test(rule));
}

const refusalIf = (isSo: boolean | undefined, { refusal }: Failure): Reason[] => (isSo && refusal ? [refusal] : []);
const cites = ({ refusal }: Failure, rule: string): boolean => refusal?.rules.includes(rule) ?? false;

function aimsOf(clause: Clause<Referent>): Entity[] {
  const aims = [clause, ...(clause.details ?? []), ...(clause.purposes ?? [])].filter(
    ({ verb }) => !("stacks" in verb) && !/^(sacrifice|discard)$/.test(verb.name),
  );
  return aims.flatMap(({ object, other }) => entitiesOf(object ?? other));
}

/** 101.2 */
export const prohibited: Explanation = (failure) => refusalIf(cites(failure, "101.2"), failure);

/** If it was legal at some other moment or from some other place, this refusal is not what stops it. */
export const forbidden: Explanation = (failure, { failures, draft, clause }) => {
  if (/takes .* of its modes/.test(failure.refusal?.text ?? ""))
    return refusalIf(clause.verb.name === "choose modes", failure);
  // The permission's terms are checked again once X is known.
  if (cites(failure, "601.2e") && clause.manner?.x !== undefined)
    return refusalIf(!failures.some((each) => wasTaken(each, draft)), failure);
  if (cites(failure, "601.2c")) return refusalIf(cites(failure, "101.2") || cites(failure, "115.3"), failure);
  return refusalIf(
    failure.refusal && isDecisive(failure.refusal) && !failures.some((each) => wasTaken(each, draft)),
    failure,
  );
};

/** 115.1: a card that the question names is not what the spell or ability can target. */
export const unfitTarget: Explanation = (failure, { draft, clause, failures }) => {
  const causeIn = ({ refusal }: Failure): string | undefined =>
    refusal?.text
      .match(/can't target .*?, because (.*)| is (no longer there)/)
      ?.slice(1)
      .join("");
  const cause = causeIn(failure);
  const targets = aimsOf(clause);
  // That is a sign that the words were not of its target at all.
  if (/not a player/.test(cause ?? "") && !clause.details && clause.verb !== TARGET) return [];
  if (cause === undefined || !failure.isCertain || targets.length === 0) return [];
  // Whatever else a token is, it is no card.
  if (/\bis a token\b/.test(cause) && targets.every((entity) => isKnownAs(entity, { kind: "token" })))
    return refusalIf(true, failure);
  const isIntrinsic =
    targets.every(({ card }) => card) &&
    !PLACE.test(cause) &&
    !failures.some((each) => STATUS.test(causeIn(each) ?? ""));
  return refusalIf(
    isIntrinsic || targets.every((entity) => placementOf(draft, entity)?.entity.card ?? entity.isGiven),
    failure,
  );
};

/** The same, where the words name the card outright and the cause is no matter of where the story has left it. */
export const plainlyUnfitTarget: Explanation = (failure, attempt, stage) => {
  const { details = [] } = attempt.clause;
  const isNamed = details.some(({ verb, object }) => verb === TARGET && object?.kind === "things" && !object.isPronoun);
  const cause = failure.refusal?.text.match(/, because (.*)/)?.[1] ?? "";
  const isOnlyAbility = attempt.failures.every(
    ({ trace }) => trace.draft.steps.at(-1)?.ability === failure.trace.draft.steps.at(-1)?.ability,
  );
  return isNamed && isOnlyAbility && !PLACE.test(cause) && (!STATUS.test(cause) || /token/.test(cause))
    ? unfitTarget(failure, attempt, stage)
    : [];
};

/** What the named spell or permanent is, that the card which was to be cast can't target it. */
function whyNoTarget({ trace: { draft, before, names } }: Failure, clause: Clause<Referent>): Reason | undefined {
  const game = before.get(draft.steps.length - 1);
  const source = draft.placed.find(({ label }) => label === draft.steps.at(-1)?.cast);
  if (!game || !source) return undefined;
  const position = { game, names, draft };
  const [card] = denoted(position, things(source.entity)).filter(isObject);
  const [slot, second] = targetSlotsIn(faceOf(source.entity)?.abilities);
  const all = denoted(position, things(...aimsOf(clause))).filter(isObject);
  const target = all.find((id) => isIn(game, id, "stack")) ?? all[0];
  if (card === undefined || !slot || second || target === undefined) return undefined;
  const why = filterFact(contextFor(game, card, objectOf(game, card).owner, null), slot.filter, target);
  return why && { text: `${source.name} can't target ${nameOf(game, target)}, because ${why.text}.`, rules: why.rules };
}

/** Nothing at all can be targeted, and what the story names is among what can't. */
export const noTarget: Explanation = (failure, { draft, clause, failures }) => {
  const targets = aimsOf(clause);
  const isItself = targets.some((entity) => entitiesOf(clause.object).includes(entity) && "stacks" in clause.verb);
  const isAbility = [...(clause.purposes ?? []), ...(clause.details ?? []), clause].some(
    ({ verb, object }) => !("stacks" in verb) && object?.kind === "ability",
  );
  const isNamed = targets.length > 0 && targets.every((entity) => placementOf(draft, entity)?.entity.card);
  const unstacked = isAbility ? whyNotOnStack(failure.trace, failure.trace.draft.steps.length - 2) : undefined;
  if (unstacked && cites(failure, "601.2c")) return [unstacked];
  const { refusal } = failure;
  if (!refusal?.text.includes("does not have the legal targets") || !failure.isCertain) return [];
  const game = failure.trace.before.get(failure.trace.draft.steps.length - 1);
  const stack = game ? objectsIn(game, "stack").map((id) => objectOf(game, id)) : [];
  const slots = targetSlotsIn(entitiesOf(clause.object).map((entity) => faceOf(entity)?.abilities));
  const wantsSpell =
    slots.length > 0 && slots.every(({ filter }) => partsOf([filter]).some(({ kind }) => kind === "spell"));
  if (
    wantsSpell &&
    stack.length > 0 &&
    stack.every(({ nature }) => nature === "ability") &&
    !failures.some((each) => wasTaken(each, draft)) &&
    !draft.steps.some(({ cast }) => cast)
  )
    return [
      {
        text: "It needs a spell to target, and only abilities are on the stack, which are not spells.",
        rules: ["113.9", "601.2c"],
      },
    ];
  if (isItself) return refusalIf(cites(failure, "115.5"), failure);
  if (!isNamed || failures.some((each) => wasTaken(each, draft))) return [];
  const names = targets.flatMap(({ card }) => card?.name ?? []).join(" and ");
  const text = refusal.text.replace(/\. [^.]* can't target itself\./, ".");
  const rules = refusal.rules.filter((rule) => rule !== "115.5");
  const why = text.includes(names) ? undefined : whyNoTarget(failure, clause);
  if (why) return [{ text: why.text, rules: [...why.rules, "115.1", ...rules] }];
  return [
    {
      text: text.includes(names) ? text : `${text} ${names} is not something that it can target then.`,
      rules: [...rules, "115.1"],
    },
  ];
};

/** Whether a permanent of the story could let a card be cast, by an ability that has not been used. */
function hasUnusedPermission(draft: Draft, trace: Trace): boolean {
  const used = trace.scenes.flatMap(({ notice, game }) =>
    notice.kind === "resolving" ? (objectOf(game, notice.object).stack?.ability?.text ?? []) : [],
  );
  return draft.placed
    .flatMap(({ entity }) => faceOf(entity)?.abilities ?? [])
    .some(
      ({ kind, text }) =>
        kind !== "static" &&
        kind !== "keyword" &&
        /\b(may|to) (cast|play)\b|gains? flashback/.test(text) &&
        !used.includes(text) &&
        (kind !== "spell" || draft.steps.length === 0),
    );
}

/** 601.3: the story says where the card is, and nothing lets it be cast from there or in that way. */
export const notPermitted: Explanation = (failure, { draft, clause }) => {
  const { refusal, trace, isCertain } = failure;
  if (!refusal || !isCertain || clause.means || clause.purposes || hasUnusedPermission(draft, trace)) return [];
  const [entity] = entitiesOf(clause.object);
  if (isSetAside(draft) && !clause.times?.length && !trace.draft.steps.at(-1)?.respond) return [];
  // With nothing else told, a permission of its own only lacks what the asker has left out.
  const deniesSomething = draft.expected.some((each) => entitiesIn(each.clause).some(({ count }) => count === 0));
  if (
    draft.placed.length <= 1 &&
    !deniesSomething &&
    /may (cast|play) this card/.test(entity?.card?.printed.oracle_text ?? "")
  )
    return [];
  const way = clause.manner?.using;
  if (way !== undefined && /can't be cast using|can't cast .* now, only /.test(refusal.text))
    return refusalIf(
      draft.placed.length > 0 &&
        !KEYWORDS.get(way)?.castsAfterEarlierEvent &&
        (isTold(draft, clause.object) || /^(alternative|free)$/.test(way)),
      failure,
    );
  // A card that was cast from the hand and is named once more may be another copy.
  const zone = entity && placementOf(draft, entity)?.zone;
  const isSpent =
    zone === "hand"
      ? /graveyard|battlefield|stack/.test(refusal.text)
      : zone !== "battlefield" && refusal.text.includes("battlefield");
  return refusalIf(
    refusal.text.startsWith("Nothing lets") &&
      (isTold(draft, clause.object) || clause.from !== undefined) &&
      (!isSpent || clause.from !== undefined || way !== undefined),
    failure,
  );
};

/** 508.1a, 509.1a: the story has it tapped, or no creature. */
export const unfitForCombat: Explanation = (failure, { draft, clause }) => {
  const isAboutIt = (cites(failure, "508.1a") || cites(failure, "509.1a")) && isTold(draft, clause.object);
  return refusalIf(
    isAboutIt && failure.isCertain && /tapped|not a creature/.test(failure.refusal?.text ?? ""),
    failure,
  );
};

/** The story says how things stand with what the last action is paid with: its counters, its host, or the player's hand. */
function isCostTold({ placed, setUps, expected }: Draft, tried: Draft): boolean {
  const { cast, activate, by } = tried.steps.at(-1) ?? {};
  const source = tried.placed.find(({ label }) => label === (cast ?? activate));
  const abilities = faceOf({ card: source })?.abilities;
  const pays = (kind: string): boolean =>
    contains(abilities, (node) => node.kind === "action" && contains(node, (part) => part.kind === kind));
  const isFromHand = choicesIn(abilities).some(
    ({ verb, filter }) => verb === "discard" || zonesIn(filter).includes("hand"),
  );
  const isLoose = expected.some(
    ({ clause }) =>
      clause.verb.name === "be attached" &&
      clause.negated &&
      entitiesOf(clause.object).some(({ key }) => key === source?.entity.key),
  );
  return (
    (pays("removeCounters") &&
      placed.some(({ label, entry }) => label === source?.label && entry.counters !== undefined)) ||
    (pays("unattach") && isLoose) ||
    (isFromHand && setUps[`${by}`]?.hand !== undefined)
  );
}

/** 118.3: what the cost or the targets need is not there, and the story says so. */
export const lacking: Explanation = (failure, { failures, draft }) => {
  const { refusal, isCertain } = failure;
  if (!refusal || !isCertain || !refusal.rules.some((rule) => rule === "118.3" || rule === "601.2c")) return [];
  const isDenied = failures.some(
    ({ unmet }) =>
      unmet &&
      isState(unmet.clause.verb) &&
      draft.expected.includes(unmet) &&
      entitiesIn(unmet.clause).some(({ count }) => count === 0),
  );
  return refusalIf(
    isDenied ||
      (cites(failure, "118.3") && isCostTold(draft, failure.trace.draft)) ||
      /\b(already tapped|is tapped|tapped already)\b/.test(refusal.text),
    failure,
  );
};
