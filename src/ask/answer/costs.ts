/** Answers "how much does it cost?", "does it cost {1} less?" and "do they have to pay?". */

import { keywordsWith } from "../../compile/keywords.ts";
import { characteristicsOf } from "../../engine/characteristics/view.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { manaText } from "../../engine/costs/total.ts";
import { poolOf } from "../../engine/mana/pool.ts";
import type { Notice } from "../../engine/notices.ts";
import { objectOf } from "../../engine/state/read.ts";
import type { Manner } from "../../ir/casting.ts";
import { type ManaCost, manaValueOfCost } from "../../ir/mana-cost.ts";
import { withoutQuotes } from "../../scenario/force.ts";
import { actorOf, type Clause, entitiesOf, type Mood, type Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denotes } from "../play/denote.ts";
import { entriesIn, type Scene, scenesIn, type Trace } from "../play/trace.ts";
import { faceOf, nodesIn } from "../stage/card-facts.ts";
import { atTimes } from "../stage/clock.ts";
import { type Draft, placementOf } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { ME } from "../story/players.ts";
import { ACTIVATE, CAST } from "../verbs/casting.ts";
import { supposed } from "./can.ts";
import { focusOf } from "./facts.ts";
import { type Conclusion, type Finding, settledBy } from "./finding.ts";
import { first, prepared, whether } from "./playings.ts";

const ASKS_FOR_PAYMENT = new RegExp(`\\b(unless|may pay|${keywordsWith("asksForPayment").join("|")})\\b`, "i");

type Bound = Clause<Referent>;
type Payment = Scene & { readonly notice: Extract<Notice, { kind: "paying" }> };

const isPayment = (scene: Scene): scene is Payment => scene.notice.kind === "paying";

/** The payments for the clause's object, or without one those of the story's last part. */
function paymentsIn(trace: Trace, clause: Bound): Payment[] {
  const { names, draft } = trace;
  return scenesIn(trace, clause.object ? { from: 0 } : draft.episode)
    .filter(isPayment)
    .filter(({ notice: { player, source, purpose }, game }) => {
      const ability = purpose.for === "activate" ? purpose.ability : undefined;
      const isMeant = !clause.object || denotes({ game, names, draft }, clause.object, source, ability);
      return isMeant && (actorOf(clause) ?? nameOf(game, player)) === nameOf(game, player);
    });
}

/** The mana of the cost before increases and reductions, where that is plain. */
function ordinaryMana({ notice: { source, purpose, total }, game }: Payment, isExact: boolean): number {
  const manaOf = (cost: ManaCost | null): number => {
    const { cast } = objectOf(game, source);
    const xs = cost?.filter(({ symbol }) => symbol === "x").length ?? 0;
    if (purpose.for !== "cast" && xs > 0) throw new NotUnderstood("It is not clear what the cost is compared with.");
    return manaValueOfCost(cost ?? []) + xs * (cast?.x ?? 0);
  };
  if (purpose.for === "activate" && purpose.ability.kind === "activated")
    return manaOf(purpose.ability.cost.flatMap((part) => (part.kind === "mana" ? part.mana : [])));
  const paid = purpose.for === "cast" ? objectOf(game, source).cast?.paid : undefined;
  const word = objectOf(game, source).cast?.manner?.word;
  const isWay = (node: object): node is Manner =>
    word !== undefined && "word" in node && node.word === word && "cost" in node;
  const own = nodesIn(characteristicsOf(game, source).abilities, isWay)[0]?.cost;
  // 118.9d: an exact difference is one from the alternative cost, where "less" alone may compare that with the mana cost.
  const isOnlyWay = Object.keys(paid ?? {}).filter((each) => !/main/i.test(each)).length === 1;
  const alternative =
    own && isExact && isOnlyWay ? manaOf(own.flatMap((part) => (part.kind === "mana" ? part.mana : []))) : Infinity;
  if (own?.every(({ kind }) => kind === "mana") && alternative < manaValueOfCost(total.mana)) return alternative;
  const isPlain = paid?.normal && Object.keys(paid).every((word) => word === "normal" || /main/i.test(word));
  if (!isPlain) throw new NotUnderstood("It is not clear what the cost is compared with.");
  return manaOf(characteristicsOf(game, source).manaCost);
}

function costFinding(trace: Trace, clause: Bound): Finding {
  const all = paymentsIn(trace, clause);
  // Where a spell is cast and something then asks for a payment, it is that which is asked about.
  const taxes =
    clause.object || !trace.draft.players.includes(ME)
      ? []
      : all.filter(({ notice }) => notice.purpose.for === "other");
  const [payment, second] = taxes.length > 0 ? taxes : all.filter((each) => !clause.object || each === all.at(-1));
  if (!payment || second) throw new NotUnderstood("It is not clear which cost is asked about.");
  const { notice, game } = payment;
  const { mana, rest, atLeast = 0 } = notice.total;
  const size = manaValueOfCost(mana);
  const notes = [
    ...(mana.some(({ symbol }) => symbol === "phyrexian")
      ? [atLeast >= size ? ", even if life is paid" : ", where 2 life can stand in for each Phyrexian symbol"]
      : []),
    ...(rest.length > 0 ? [", besides what is not mana"] : []),
  ];
  const what = `${nameOf(game, notice.source)}${notice.purpose.for === "activate" ? "'s ability" : ""}`;
  const text = `${notice.purpose.for === "other" ? `The payment for ${what} is` : `${what} costs`} ${manaText(mana)}, which is ${size} mana${notes.join("")}.`;
  const told = entriesIn(trace, { from: payment.step }).filter(
    ({ rules, routine }) => !routine && rules.some((rule) => /^(601\.2f|118\.7|903\.8)/.test(rule)),
  );
  const changes = told.filter(({ sort, idle }) => sort === "change of cost" || idle);
  const together = {
    text: `Increases apply first, then reductions, and last a minimum: ${changes.map((each) => withoutQuotes(each.text).slice(0, -1)).join(", and then ")}.`,
    rules: [...new Set(changes.flatMap(({ rules }) => rules))],
  };
  const reasons = changes.length > 1 ? [together, ...told.filter((each) => !changes.includes(each))] : told;
  const base = { trace, text, focus: focusOf(trace, clause), scenes: [payment], reasons, rules: ["601.2f"] };
  if (typeof clause.amount === "string") return { ...base, key: text, value: size };
  const asked = clause.manner?.mana;
  const change = clause.word
    ? (size - ordinaryMana(payment, asked !== undefined && clause.word === "more")) * (clause.word === "less" ? -1 : 1)
    : 0;
  const isSame = asked
    ? manaText(asked) === manaText(mana)
    : clause.amount === undefined
      ? size > 0
      : size === clause.amount;
  // "{3}" may be said for any three mana.
  if (!clause.word && asked && !isSame && manaValueOfCost(asked) === size) return { ...base, key: text };
  const verdict = clause.word ? (asked ? change === manaValueOfCost(asked) : change > 0) : isSame;
  return { ...base, key: `${verdict}`, verdict };
}

/** "Do they have to pay for it?" Nobody has to, but something may come of not paying. */
function optionalPayment(trace: Trace, clause: Bound): Finding {
  const asks = ({ notice, game, cause }: Scene): boolean =>
    notice.kind === "chose" &&
    notice.decision.kind === "yesNo" &&
    notice.decision.purpose === "pay" &&
    (!clause.object ||
      (cause !== undefined && denotes({ game, names: trace.names, draft: trace.draft }, clause.object, cause)));
  const scene = scenesIn(trace, trace.draft.episode).find(asks);
  const base = { trace, focus: focusOf(trace, clause), scenes: scene ? [scene] : [], reasons: [], rules: ["118.12"] };
  if (scene?.notice.kind === "chose") {
    const { player, about } = scene.notice.decision;
    const text = `The payment does come up: ${nameOf(scene.game, player)} chooses ${about()}, and takes the consequences of declining.`;
    return { ...base, key: text, text };
  }
  const [payment, second] = paymentsIn(trace, { ...clause, object: undefined });
  // 118.3c: nobody has to activate mana abilities, even for a payment that is no "may".
  if (payment?.notice.purpose.for === "other" && payment.cause !== undefined) {
    const text = `${nameOf(payment.game, payment.cause)} asks for ${manaText(payment.notice.total.mana)}. Mana in the pool must be spent on it, but no mana ability has to be activated.`;
    return { ...base, key: text, text, reasons: [{ text, rules: ["118.3c"] }] };
  }
  // It is then a cost that was raised to that, or an attack's.
  if (payment && !second && clause.word === manaText(payment.notice.total.mana))
    return costFinding(trace, {
      ...clause,
      object: undefined,
      word: undefined,
      manner: { mana: payment.notice.total.mana },
    });
  const [entity] = entitiesOf(clause.object);
  const asksAsItResolves = ASKS_FOR_PAYMENT.test(entity?.card?.printed.oracle_text ?? "");
  if (
    !asksAsItResolves ||
    trace.draft.steps.length === 0 ||
    /upkeep|Echo|end step/.test(entity?.card?.printed.oracle_text ?? "")
  )
    throw new NotUnderstood("It is not clear which cost is asked about.");
  return { ...base, key: "false", verdict: false };
}

function freeAttack(trace: Trace, { amount }: Bound): Finding {
  const text = "Nothing has to be paid for that attack.";
  const reasons = [{ text: "No effect puts a cost on attacking as these creatures do.", rules: ["508.1h"] }];
  const base = { trace, key: text, text, focus: [], scenes: [], reasons };
  return typeof amount === "string" ? { ...base, value: 0 } : { ...base, verdict: false };
}

/** 118.6: the story's last part asks for a mana cost where there is none. */
function unpayableIn(trace: Trace | undefined): Finding | undefined {
  const entry =
    trace &&
    entriesIn(trace, trace.draft.episode).find(
      ({ rules, text }) => rules.includes("118.12a") && text.endsWith("can't pay its mana cost."),
    );
  const card = trace?.draft.placed.find(
    ({ entity }) => faceOf(entity)?.manaCost === null && faceOf(entity)?.types.includes("Creature"),
  );
  const text = "That can't be paid, with any amount of mana.";
  const reasons = [{ text: `${card?.name} has no mana cost, and such a cost can't be paid.`, rules: ["118.6"] }];
  return entry && card && { trace, key: text, text, focus: entry.about, scenes: [], reasons };
}

/** 118.3c: a payment that is no "may" is made in each playing, since every player is given the mana. */
function unforced(stage: Stage, draft: Draft, asked: Bound): Conclusion | undefined {
  const [then] = atTimes(stage, draft, asked.times);
  const trace = then && stage.trace(then);
  const scenes = trace ? scenesIn(trace, then.episode) : [];
  const [payment, second] = scenes
    .filter(isPayment)
    .filter(({ notice, cause }) => notice.purpose.for === "other" && cause !== undefined);
  const isOffered = scenes.some(
    ({ notice }) => notice.kind === "chose" && notice.decision.kind === "yesNo" && notice.decision.purpose === "pay",
  );
  if (!trace || !payment || second || isOffered || poolOf(payment.game, payment.notice.player).length > 0)
    return undefined;
  const text = "Nobody has to activate mana abilities to pay a cost, and with no mana in the pool it can't be paid.";
  return settledBy({
    trace,
    key: "true",
    verdict: true,
    focus: [],
    scenes: [payment],
    reasons: [{ text, rules: ["118.3c"] }],
  });
}

/** "Do they have to pay?" is asked of the attack or the cast that is its purpose, or that the story ends with. */
function paymentForDeed(stage: Stage, draft: Draft, asked: Bound): Conclusion | undefined {
  const { doer, object, word, times, purposes: [deed, more] = [] } = asked;
  if (object || word !== undefined || more || times?.length) return undefined;
  if (deed?.verb === CAST && !deed.details)
    return costAnswer(stage, draft, { ...deed, verb: { ...asked.verb, name: "cost" } }, "whether");
  const [then] = deed?.verb.name === "attack" ? stage.tell(draft, deed) : deed ? [] : [draft];
  const trace = then?.steps.at(-1)?.attack ? stage.trace(then) : undefined;
  const isAsked = ({ notice }: Scene): boolean =>
    notice.kind === "paying" ||
    (notice.kind === "chose" && notice.decision.kind === "yesNo" && notice.decision.purpose === "pay");
  if (!then || !trace || scenesIn(trace, then.episode).some(isAsked)) return undefined;
  return whether(stage, then, (each) => freeAttack(each, { verb: asked.verb, doer }));
}

export function costAnswer(stage: Stage, draft: Draft, asked: Bound, mood: Mood): Conclusion | undefined {
  const isOptional = asked.verb.name === "pay";
  const ofDeed = isOptional && mood === "must" && !asked.negated ? paymentForDeed(stage, draft, asked) : undefined;
  if (ofDeed) return ofDeed;
  if (isOptional && asked.negated && mood === "can" && !asked.sequels) return unforced(stage, draft, asked);
  if (asked.negated || asked.sequels || (mood !== "must" && isOptional)) return undefined;
  if (mood === "can" && asked.verb.name === "spend") return undefined;
  const unpayable = asked.object ? undefined : unpayableIn(stage.trace(draft));
  if (unpayable && typeof asked.amount === "string") return settledBy(unpayable);
  if (asked.means && !isOptional && !entitiesOf(asked.means).every((each) => placementOf(draft, each)))
    throw new NotUnderstood("It is not clear what part that card has in the cost.");
  // "If they want to exile it, how much…" gives the purpose, and tells nothing that has happened.
  const aims =
    asked.times?.flatMap((time) =>
      time.kind === "as" && time.clause.intended && !("stacks" in time.clause.verb) ? time : [],
    ) ?? [];
  const aimed = {
    ...asked,
    times: asked.times?.filter((time) => !aims.some((aim) => aim === time)),
    purposes: aims.length > 0 ? aims.map((aim) => aim.clause) : asked.purposes,
  };
  const [then, clause] = supposed(stage, draft, aimed);
  if (isOptional)
    return whether(stage, prepared(stage, then, clause, clause.times), (trace) => optionalPayment(trace, clause));
  const told = stage.trace(then);
  const [entity] = entitiesOf(clause.object);
  const isPaid = told && paymentsIn(told, clause).length > 0;
  const zone = entity && placementOf(then, entity)?.zone;
  const verb = clause.object?.kind === "ability" || zone === "battlefield" ? ACTIVATE : CAST;
  const { doer, object, times, purposes, from, details } = clause;
  // 508.1h: an attack that is told, and for which nothing was asked, costs nothing.
  const isAttack = then.steps.slice(then.episode.from).some(({ attack }) => attack !== undefined);
  if (told && isAttack && !object && !purposes && !times?.length && paymentsIn(told, { verb }).length === 0)
    return whether(stage, then, (trace) => freeAttack(trace, clause));
  if (isPaid && (purposes || details || clause.manner?.using || times?.some(({ kind }) => kind !== "in total")))
    throw new NotUnderstood("It is not clear which cost is asked about.");
  // A card that has been cast and could be cast again, as a commander can, leaves it open which time is meant.
  const isLast = told && paymentsIn(told, clause).some(({ step }) => step >= then.episode.from);
  if (isPaid && !isLast) throw new NotUnderstood("It is not clear which cost is asked about.");
  const manner = { using: clause.manner?.using, x: clause.manner?.x, modes: clause.manner?.modes };
  const paid = isPaid
    ? then
    : first(
        stage.tell(then, { verb, doer, object, times, purposes, from, manner, details }),
        "No way was found to cast or activate it.",
      );
  if (mood !== "must" || isPaid) return whether(stage, paid, (trace) => costFinding(trace, clause));
  const findings = stage
    .variations({
      ...paid,
      departures: new Map(),
      expected: paid.expected.map((each) => ({ ...each, isOnlyAim: false })),
    })
    .traces.map((trace) => costFinding(trace, { ...clause, amount: "asked" }));
  const { trace } = first(
    findings.sort((a, b) => (a.value ?? 0) - (b.value ?? 0)),
    "The story does not play out.",
  );
  return settledBy(costFinding(trace, clause));
}
