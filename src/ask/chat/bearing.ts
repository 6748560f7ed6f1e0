/** How one card bears on another, in players' words: "does X stop Y?", "double Y?", "save it from Y?", "hit Y?". */

import { keywordWith } from "../../compile/keywords.ts";
import type { KeywordName } from "../../ir/ability.ts";
import type { Filter } from "../../ir/filter.ts";
import { keywordName } from "../../oracle/categories.ts";
import { located, many, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { canonical, contains } from "../../oracle/tree.ts";
import { memoized } from "../../text/memoized.ts";
import { type Conclusion, settledBy } from "../answer/finding.ts";
import { bareNoun, noun, predicate, question, time, whose, zone } from "../grammar/categories.ts";
import { timed, withSubject } from "../grammar/clauses.ts";
import { TRIGGERED } from "../grammar/keyword-names.ts";
import { head, thing } from "../grammar/nouns.ts";
import { abilityName } from "../grammar/references.ts";
import {
  type Clause,
  entitiesOf,
  type NamedCard,
  type Noun,
  type Question,
  type Referent,
  SUBJECT,
  type Thing,
  type Time,
  things,
} from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { countAnswer, countsThings } from "../pairs/counting.ts";
import { reachAnswer, usesOf } from "../pairs/reaching.ts";
import { affectAnswer, forbidAnswer, increaseAnswer, stopAnswer } from "../pairs/stopping.ts";
import { abilitiesIn, hasKind, isHarmful, isOwnArrival, triggersOf } from "../pairs/traits.ts";
import { unfitCostAnswer } from "../pairs/unfit-cost.ts";
import { faceOf } from "../stage/card-facts.ts";
import type { Draft } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { isStandIn } from "../stage/stand-ins.ts";
import { isPermanentCard } from "../story/discourse.ts";
import type { EventVerb } from "../verb.ts";
import { isState } from "../verb.ts";
import { CAST } from "../verbs/casting.ts";
import { CONTROL, IS_IN } from "../verbs/states.ts";
import { TRIGGER, triggeredBy } from "../verbs/triggers.ts";
import { isPresentParticiple } from "../words/inflection.ts";
import { CREATURE } from "./nouns.ts";
import { withAttacker, withBlocker, withSamples } from "./retell/meant.ts";
import { cardIn, definite, I, IT, OPPONENT, otherSide, sideOf, spellIn } from "./retell/nouns-in.ts";
import { guard, PUTTING_COUNTERS, sortOfDeed, sortOfLand } from "./sorts.ts";
import { castingAt } from "./spell-verbs.ts";

type Answer = (stage: Stage, draft: Draft, clause: Clause<Referent>) => Conclusion;

/** "Does it stop Treasures and Sol Ring?" is tried with each, and answered if they agree. */
function forEach(answer: Answer, stage: Stage, draft: Draft, clause: Clause<Referent>): Conclusion {
  const { object, verb } = clause;
  const [first, ...others] =
    object?.kind === "things" && /^(stop|bear on|increase)$/.test(verb.name) ? object.entities : [];
  if (!first || others.length === 0) return answer(stage, draft, clause);
  const one = answer(stage, draft, { ...clause, object: things(first) });
  const rest = others.map((each) => answer(stage, draft, { ...clause, object: things(each) }).finding);
  if (one.finding.verdict === undefined || rest.some(({ verdict }) => verdict !== one.finding.verdict))
    throw new NotUnderstood("The answer is not the same for each of those. Ask about one at a time.");
  return {
    ...one,
    finding: { ...one.finding, reasons: [one.finding, ...rest].flatMap(({ reasons }) => reasons.slice(0, 1)) },
  };
}

/** A verb that is only asked about, of a card as its doer. Negated, it asks the opposite: "does Y get around X?". */
function tried(name: string, says: string, answer: Answer): EventVerb {
  return {
    name,
    roles: { doer: { wants: "object" }, object: { wants: "object" }, other: { wants: "creature" } },
    says: `{source} ${says} {object}`,
    seenIn: () => [],
    ways: () => [],
    answers(stage, draft, clause) {
      const { finding, ...rest } = forEach(answer, stage, draft, clause);
      const verdict = clause.negated && finding.verdict !== undefined ? !finding.verdict : finding.verdict;
      return { ...rest, finding: { ...finding, verdict } };
    },
  };
}

export const STOP = tried("stop", "stops", stopAnswer);
const INCREASE = tried("increase", "gets more out of", increaseAnswer);
const FORBID = { ...tried("forbid", "", forbidAnswer), says: "{source} keeps this from being possible" };
export const PAY_FOR = tried("reach", "can be paid for with", unfitCostAnswer);
const COUNT = tried("count", "counts", countAnswer);
export const BEAR_ON = tried("bear on", "affects", affectAnswer);

/** "How does X work with tokens?" is answered with the difference that it makes, if it makes one. */
const EXPLAIN = tried("bear on", "affects", (stage, draft, clause) => {
  const { finding } = affectAnswer(stage, draft, clause);
  if (!finding.verdict) throw new NotUnderstood("Nothing was found by which they bear on each other.");
  return settledBy({ ...finding, verdict: undefined });
});

export const reaching = memoized(
  (outcome: EventVerb): EventVerb =>
    tried("reach", `can ${outcome.name}`, (stage, draft, clause) => reachAnswer(stage, draft, clause, "done", outcome)),
);
export const HIT = tried("hit", "can be used on", (stage, draft, clause) => reachAnswer(stage, draft, clause, "aimed"));
export const WORK_ON = tried("work on", "works on", (stage, draft, clause) =>
  reachAnswer(stage, draft, clause, "done"),
);

/** What a card "gets" is what it finds in a library or a graveyard, if it looks there, and not what else it is aimed at. */
const BRING = tried("work on", "works on", (stage, draft, clause) => {
  const zones = usesOf(entitiesOf(clause.doer)[0]?.card).map(({ zone }) => zone);
  const hidden = new Set(zones.filter((zone) => zone === "library" || zone === "graveyard"));
  const from = clause.from ?? (hidden.size === 1 && zones.includes("battlefield") ? [...hidden][0] : undefined);
  return reachAnswer(stage, draft, { ...clause, from }, "done");
});
const SPARE = tried("work on", "works on", (stage, draft, clause) =>
  reachAnswer(stage, draft, { ...clause, negated: undefined }, "done"),
);

export const isTrial = ({ verb }: Clause): boolean =>
  /^(stop|increase|forbid|count|bear on|reach|hit|work on)$/.test(verb.name);

/** What is done, and the sorts of result that are asked about, if not all are. */
type Patient = Pick<Clause, "object" | "word">;

const result = words({
  "(damage|dmg|ping)": "damage",
  "(lifegain|life gain|life)": "gainLife",
  "(drain|life loss)": "loseLife",
  "(draw|card draw|card)": "draw",
  "(token|treasure|treasure token)": "create",
  "(counter|+1/+1 counter|loyalty|starting loyalty|loyalty counter)": "putCounters",
  mana: "addMana",
  "(win|win con)": "winGame",
  search: "search",
});
const one = (card: NamedCard, owner: Noun | null): Thing =>
  thing("a", { card, qualities: [], number: "one" }, { whose: owner ?? undefined });
const creature = (owner: Noun | null, ...more: readonly Filter[]): Thing =>
  thing("a", { qualities: [CREATURE, ...more], number: "one" }, { whose: owner ?? undefined });
const owner = oneOf<Noun | null>(opt(whose), words({ "a|the": null }));
const isCard = (said: Noun): boolean =>
  (said.kind === "thing" && !hasKind(said.qualities, "ability")) || said.kind === "pronoun";
const ofCard = (object: Noun, word: string): Patient | undefined =>
  object.kind === "thing" ? { object, word } : undefined;

function withKeyword(side: Noun | null, word: KeywordName): Patient | undefined {
  const of = creature(side, { kind: "keyword", keyword: word });
  if (word === "lifelink") return { object: of, word: "gainLife" };
  return TRIGGERED.includes(word) ? { object: { kind: "ability", of, which: { word } } } : undefined;
}

const patient = oneOf<Patient>(
  phrase(t`${noun}`, (object) =>
    isCard(object) || (object.kind === "ability" && object.of && isCard(object.of) && object.of.kind !== "pronoun")
      ? { object }
      : undefined,
  ),
  phrase(t`${noun}`, (all) => {
    const [first] = all.kind === "list" ? all.of : [];
    if (all.kind !== "list" || first?.kind !== "thing" || !all.of.every(({ kind }) => kind === "thing"))
      return undefined;
    return {
      object: {
        ...all,
        join: "and",
        of: all.of.map((each) => (each.kind === "thing" ? { ...each, whose: each.whose ?? first.whose } : each)),
      },
    };
  }),
  phrase(t`${owner} ${sortOfDeed}`, (side, card) => ({
    object:
      isPermanentCard(card) && abilitiesIn(card).some((each) => "body" in each)
        ? { kind: "ability", of: one(card, side), which: {} }
        : one(card, side),
  })),
  phrase(t`my own ${sortOfDeed}`, (card) => {
    const own = { ...one(card, I), isOwn: true } as const;
    return { object: isPermanentCard(card) ? { kind: "ability", of: own, which: {} } : own };
  }),
  phrase(t`${owner} ${keywordName} [trigger]`, withKeyword),
  phrase(t`${owner} ${sortOfLand}`, (side, card) => ({ object: one(card, side) })),
  phrase(t`${owner} counter`, (side) => ({ object: one(PUTTING_COUNTERS, side), word: "putCounters" })),
  phrase(t`${owner} combat damage`, (side) => ({ object: creature(side), word: "damage" })),
  phrase(t`${oneOf(bareNoun, whose)} ${result}`, ofCard),
  phrase(t`${oneOf(bareNoun, whose)} ${head}`, (object, { card, qualities }) => {
    const isMade =
      !card &&
      qualities.every(
        (each) =>
          each.kind === "token" ||
          (each.kind === "subtype" &&
            contains(
              abilitiesIn(cardIn(object)),
              ({ subtypes }) => Array.isArray(subtypes) && subtypes.includes(each.subtype),
            )),
      );
    return isMade && qualities.some(({ kind }) => kind === "subtype") ? ofCard(object, "create") : undefined;
  }),
  phrase(t`[the] ${result} (from|of|on|off|off of) ${bareNoun}`, (word, object) => ofCard(object, word)),
  phrase(t`[the] ${abilityName} [trigger] (from|of|on) ${bareNoun}`, (word, of) =>
    word === "lifelink" ? ofCard(of, "gainLife") : { object: { kind: "ability", of, which: { word } } },
  ),
  phrase(t`${bareNoun} ${abilityName} [trigger]`, (of, word) =>
    cardIn(of) ? { object: { kind: "ability", of, which: { word } } } : undefined,
  ),
);

/** A card, or the one that was just spoken of. */
const agent = oneOf<Noun>(
  phrase(t`${noun}`, (said) => (cardIn(said) || (said.kind === "pronoun" && said.word !== "they") ? said : undefined)),
  phrase(t`[the] ${keywordWith("protects")} (from|of|on) ${bareNoun}`, (_keyword, said) =>
    cardIn(said) ? said : undefined,
  ),
  phrase(t`${oneOf(bareNoun, whose)} (protection|effect|ability|static ability|passive)`, (said) =>
    cardIn(said) ? said : undefined,
  ),
);

const obstacle = oneOf<Noun>(
  agent,
  phrase(t`${guard}`, (card) => one(card, null)),
);

const stopping =
  "(stop|prevent|shut off|shut down|turn off|switch off|disable|hose|blank|nullify|beat|work against|protect against|do anything against)";
const beating =
  "(get around|go around|get through|go through|get past|bypass|ignore|dodge|work through|work under|work against)";
const increase = words<number | null>({ "double [up]": 2, triple: 3, "(boost|increase|add to|amplify)": null });
const does = "(do|will|would|can|could)";
const ending = "[too|as well|at all|or not]";

function asking(verb: EventVerb, subject: Noun, more: Partial<Clause>, times: readonly Time[]): Question {
  return {
    kind: "whether",
    clause: timed({ verb, subject, doer: SUBJECT, ...more }, times),
  };
}

const possibility = located(predicate, (said) =>
  ("stacks" in said.verb && said.verb !== TRIGGER) || /^(attack|block|target|add mana)$/.test(said.verb.name)
    ? said
    : undefined,
);
const hindered = oneOf<Clause>(
  phrase(
    t`${bareNoun} [from] ${located(possibility, (said, { first }) => (isPresentParticiple(first) ? said : undefined))}`,
    withSubject,
  ),
  phrase(t`${bareNoun} from being cast|played`, (object) => ({ verb: CAST, object })),
);

const reached = oneOf<Noun>(
  noun,

  phrase(t`${owner} ${sortOfLand}`, (side, card) => one(card, side)),
);
const taking = words({
  "(get|grab|snag|pull|go get|tutor|tutor up|search up|dig for|dig up|recur)": BRING,
  "(take|get rid of|deal with|remove|answer|take out|steal|eat|wipe|wipe out|shrink|nab|catch|sweep|snipe|handle|yoink)":
    WORK_ON,
  "(hit|be used on|be cast on)": HIT,
});
const reach = (verb: EventVerb, subject: Noun, object: Noun, times: readonly Time[] = []): Question | undefined =>
  object.kind === "thing" && (subject.kind === "pronoun" || usesOf(cardIn(subject)).length > 0)
    ? asking(verb, subject, { object }, times)
    : undefined;
const when = many(time);

const counting = (counter: Noun, object: Noun, times: readonly Time[]): Question | undefined =>
  counter.kind === "pronoun" || countsThings(cardIn(counter)) ? asking(COUNT, counter, { object }, times) : undefined;
/** A spell or ability that is countered is stopped. */
const ofSpell = phrase(t`${noun} ${words({ "(overloaded|with overload|on overload)": "overload" })}`, (card, using) =>
  spellIn(card) ? { card, using } : undefined,
);
const overloaded = oneOf(
  ofSpell,
  phrase(t`[a] overloaded ${noun}`, (card) => (spellIn(card) ? { card, using: "overload" } : undefined)),
);

/** A card that is named with what it yields. */
const yielded = oneOf<Noun>(
  phrase(t`${oneOf(bareNoun, whose)} ${result}`, (card, word) =>
    cardIn(card) && (word === "draw" || hasKind(abilitiesIn(cardIn(card)), word === "damage" ? "dealDamage" : word))
      ? card
      : undefined,
  ),
  phrase(t`[the] ${head} (from|off|i get from|i get off|made by) ${bareNoun}`, (kind, card) => {
    const speaksOf = (filter: Filter): boolean =>
      contains(
        abilitiesIn(cardIn(card)),
        (node) => canonical(node) === canonical(filter) || (filter.kind === "token" && node.kind === "create"),
      );
    return !kind.card && kind.qualities.every(speaksOf) ? card : undefined;
  }),
);

function triggering(cause: Noun, subject: Noun): Question | undefined {
  const said = triggeredBy({ verb: TRIGGER, object: SUBJECT }, cause);
  return said && { kind: "whether", clause: { ...said, subject } };
}

const isOnStack = ({ object }: Patient): boolean => object?.kind === "ability" || isStandIn(cardIn(object));

export const bearingWords: Text = [
  specific(
    rule(question, t([does, "(pump|buff|boost)", ending], agent, noun), (by, object) =>
      object.kind === "thing" &&
      usesOf(cardIn(by)).some(({ deed }) => hasKind(deed.body, "boost")) &&
      !abilitiesIn(cardIn(by)).some((each) => each.kind === "static" && hasKind(each, "boost"))
        ? asking(WORK_ON, by, { object }, [])
        : undefined,
    ),
  ),
  // A card whose one ability waits for something "works" if that ability resolves.
  rule(
    question,
    t`do|will|would ${agent} (work|pump|buff|do anything|do its thing|kick in) ${many(time, 1)}`,
    (of, times) => {
      const [only, second] = faceOf({ card: cardIn(of) })?.abilities.filter(({ kind }) => kind !== "keyword") ?? [];
      const isWatcher =
        only?.kind === "triggered" &&
        !second &&
        !isOwnArrival(only.event) &&
        times.some((each) => "clause" in each && !isState(each.clause.verb));
      return isWatcher
        ? { kind: "whether", clause: { verb: TRIGGER, subject: of, object: SUBJECT, times } }
        : undefined;
    },
  ),
  rule(
    question,
    t`do|will|would ${agent} ${oneOf(t`leave ${noun} alone`, t`(spare|miss|skip) ${noun}`)}`,
    (by, object) =>
      object.kind === "thing" && usesOf(cardIn(by)).length > 0
        ? asking(SPARE, by, { object, negated: true }, [])
        : undefined,
  ),
  rule(question, t(["[do|will|would]", "(count|include)", ending, ""], agent, noun, when), counting),
  rule(question, t([does, "count (for|toward|towards)", ending, ""], noun, agent, when), (object, counter, times) =>
    counting(counter, object, times),
  ),
  specific(
    rule(question, t([does, "(counter|hit|target|work on)", "", ""], agent, patient, when), (by, what, times) =>
      isOnStack(what) && hasKind(abilitiesIn(cardIn(by)), "counter") ? asking(STOP, by, what, times) : undefined,
    ),
  ),
  specific(
    rule(question, t`can|could (i|you|they|a opponent|my opponent) ${agent} ${patient} ${when}`, (by, what, times) =>
      isOnStack(what) && spellIn(by) && hasKind(abilitiesIn(cardIn(by)), "counter") && times.length === 0
        ? asking(STOP, by, what, times)
        : undefined,
    ),
  ),
  rule(
    question,
    t([does, "(affect|apply to|work on|hit|interact with)", ending, ""], agent, patient, when),
    (by, what, times) =>
      isStandIn(cardIn(what.object)) || what.word !== undefined || what.object?.kind === "ability"
        ? asking(BEAR_ON, by, what, times)
        : undefined,
  ),
  rule(
    question,
    t(
      [does, "(mess up|mess with|interfere with|do anything to|matter for|screw up|hurt)", ending, ""],
      agent,
      patient,
      when,
    ),
    (by, what, times) => asking(BEAR_ON, by, what, times),
  ),
  // "Does Dark Confidant's card trigger it?", "does it trigger on lands from Splendid Reclamation?"
  rule(question, t([does, "(trigger|proc|set off)", ending], yielded, agent), triggering),
  rule(question, t([does, "(trigger|proc) (off|off of|on|from|for)", ending], agent, yielded), (subject, cause) =>
    triggering(cause, subject),
  ),
  specific(
    rule(question, t([does, "(pump|buff|boost)", ending, ""], agent, noun, when), (by, object, times) =>
      abilitiesIn(cardIn(by)).some((each) => each.kind === "static" && hasKind(each, "boost"))
        ? asking(BEAR_ON, by, { object }, times)
        : undefined,
    ),
  ),
  rule(question, t([does, "get [the|a] (bonus|buff|pump|boost) from", ""], noun, agent), (object, by) =>
    asking(BEAR_ON, by, { object }, []),
  ),
  rule(
    question,
    t([does, "(save|protect)", "(from|against)", ""], guard, opt(bareNoun), patient),
    (card, saved, what) =>
      saved && (saved.kind !== "thing" || saved.card)
        ? undefined
        : asking(STOP, one(card, saved?.whose ?? null), what, []),
  ),
  rule(question, t([does, "(trigger|proc|set off)", ending], sortOfDeed, agent), (card, subject) => {
    const said = triggeredBy({ verb: TRIGGER, object: SUBJECT }, one(card, null));
    return said && { kind: "whether", clause: { ...said, subject } };
  }),
  rule(
    question,
    t(
      [does, "(work with|work on)", ending],
      agent,
      oneOf(
        noun,
        phrase(t`${sortOfDeed}`, (card) => one(card, null)),
      ),
    ),
    (subject, kind) => {
      const card = cardIn(subject);
      const isKind = kind.kind === "thing" && (!kind.card || isStandIn(kind.card));
      const waits = triggersOf(card).some(({ event }) => !isOwnArrival(event));
      const said = isKind && waits && triggeredBy({ verb: TRIGGER, object: SUBJECT }, kind);
      if (said) return { kind: "whether", clause: { ...said, subject } };
      const multiplies =
        hasKind(abilitiesIn(card), "replace", "triggersAgain") &&
        !isHarmful(abilitiesIn(card)) &&
        !hasKind(abilitiesIn(card), "instead", "skip");
      if (isKind && multiplies) return asking(INCREASE, subject, { object: kind }, []);
      return isKind && usesOf(card).length > 0 ? asking(WORK_ON, subject, { object: kind }, []) : undefined;
    },
  ),
  rule(
    question,
    t([does, "(hit|get|affect|bounce|kill|destroy|work on)", ending], overloaded, noun),
    ({ card, using }, object) => asking(WORK_ON, card, { object, manner: { using } }, []),
  ),
  rule(
    question,
    t([does, "(save|protect)", "(from|against)", ""], agent, opt(bareNoun), overloaded),
    (by, saved, { card, using }) =>
      asking(STOP, by, { object: card, manner: { using }, other: saved ?? undefined }, []),
  ),
  rule(question, t([does, stopping, ""], obstacle, overloaded), (by, { card, using }) =>
    asking(STOP, by, { object: card, manner: { using } }, []),
  ),
  rule(question, t([does, beating, ""], overloaded, obstacle), ({ card, using }, by) =>
    asking(STOP, by, { object: card, manner: { using }, negated: true }, []),
  ),
  rule(question, t`how do|will|would ${agent} (work|interact) with ${patient}`, (by, what) =>
    cardIn(what.object) && !isStandIn(cardIn(what.object))
      ? undefined
      : asking(EXPLAIN, by, { object: what.object }, []),
  ),
  rule(question, t`what do|will ${agent} do (to|against) ${noun}`, (by, object) => {
    if (object.kind !== "thing") return undefined;
    const card = spellIn(by);
    const holder = sideOf(object.whose) ?? OPPONENT;
    const cast =
      card && castingAt(isHarmful(abilitiesIn(card)) ? otherSide(holder) : holder, card, definite(object), holder);
    return cast
      ? {
          kind: "outcome",
          of: definite(object),
          times: [{ verb: CONTROL, subject: holder, doer: SUBJECT, object }, cast].map((clause) => ({
            kind: "as",
            clause,
          })),
        }
      : asking(EXPLAIN, by, { object }, []);
  }),
  rule(question, t`be ${bareNoun} safe from ${patient}`, (other, what) => {
    const spell = spellIn(what.object);
    const isCreature =
      other.kind === "thing" || (other.kind === "pronoun" && (other.isSingular ?? other.word === "it"));
    if (!isCreature) return asking(STOP, IT, { ...what, other }, []);
    const subject = other.kind === "thing" ? other : IT;
    const cast = spell && castingAt(OPPONENT, spell, subject, I);
    return (
      cast && {
        kind: "whether",
        clause: {
          verb: IS_IN,
          word: "battlefield",
          subject: definite(subject),
          object: SUBJECT,
          times: [{ kind: "as", clause: cast }],
        },
      }
    );
  }),
  rule(question, t`be ${bareNoun} safe from ${patient} with ${agent} [out]`, (other, what, by) =>
    asking(STOP, by, { ...what, other }, []),
  ),
  rule(question, t([does, stopping, ending, ""], obstacle, patient, when), (by, what, times) =>
    asking(STOP, by, what, times),
  ),
  rule(question, t([does, beating, ending, ""], patient, obstacle, when), (what, by, times) =>
    asking(STOP, by, { ...what, negated: true }, times),
  ),
  rule(question, t([does, "work (with|if i have|if they have)", "out", ""], patient, agent, when), (what, by, times) =>
    asking(STOP, by, { ...what, negated: true }, times),
  ),
  rule(
    question,
    t([does, "(save|protect)", "(from|against)", "", ""], agent, opt(bareNoun), patient, when),
    (by, saved, what, times) =>
      asking(
        STOP,
        by,
        { ...what, other: saved?.kind === "pronoun" && saved.word !== "it" ? by : (saved ?? undefined) },
        times,
      ),
  ),
  specific(
    rule(question, t([does, "(stop|prevent|keep)", ending, ""], agent, hindered, when), (by, deed, times) =>
      asking(FORBID, by, { sequels: [withSamples(withBlocker(withAttacker(deed, [])))] }, times),
    ),
  ),
  specific(
    rule(question, t([does, "", "", ending, ""], agent, increase, patient, when), (by, factor, what, times) =>
      asking(INCREASE, by, { ...what, factor: factor ?? undefined }, times),
    ),
  ),
  rule(question, t([does, "", "", ending, ""], agent, taking, reached, when), (by, verb, what, times) =>
    verb === HIT && what.kind === "thing" && !isStandIn(what.card) ? undefined : reach(verb, by, what, times),
  ),
  rule(question, t([does, "", "", "(from|out of|in)", ""], agent, taking, bareNoun, zone), (by, _verb, what, from) =>
    what.kind === "thing" && usesOf(cardIn(by)).length > 0
      ? asking(WORK_ON, by, { object: { ...what, whose: what.whose ?? from.whose }, from: from.zone }, [])
      : undefined,
  ),
  rule(question, t`can|could ${agent} (fetch|find|search for) ${owner} ${sortOfLand}`, (by, side, card) =>
    reach(BRING, by, one(card, side)),
  ),
  rule(
    question,
    t`can|could i|you ${oneOf(taking, words({ "(fetch|find|search for)": BRING }))} ${reached} (with|off|off of|using) ${agent}`,
    (verb, what, by) => reach(verb, by, what),
  ),
  rule(question, t`can|could i|you use ${agent} to ${taking} ${reached}`, (by, verb, what) => reach(verb, by, what)),
  rule(question, t`can|could i|you ${agent} for ${reached}`, (by, what) =>
    hasKind(abilitiesIn(cardIn(by)), "search") ? reach(WORK_ON, by, what) : undefined,
  ),
  rule(question, t`[if] i (cast|play|crack) ${agent} can i|it ${taking} ${reached} [with it]`, (by, verb, what) =>
    hasKind(abilitiesIn(cardIn(by)), "search") ? reach(verb, by, what) : undefined,
  ),
  rule(
    question,
    t([`${does} `, "(trigger|proc|go off) (off|off of|on|from|for)", ending], agent, patient),
    (subject, { object, word }) => {
      const cause = object?.kind === "ability" ? object.of : object;
      const isSort =
        isStandIn(cardIn(cause)) ||
        (cause?.kind === "thing" && !cause.card && (word !== undefined || cause !== object));
      const said = cause && isSort && triggeredBy({ verb: TRIGGER, object: SUBJECT }, cause);
      return said ? { kind: "whether", clause: { ...said, subject } } : undefined;
    },
  ),
];
