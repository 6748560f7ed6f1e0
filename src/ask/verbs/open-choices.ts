/** What a choice allows: a player's options, and whether several choices of a kind may differ. */

import { listed, nameOf, namesOf } from "../../engine/characteristics/words/names.ts";
import { deciderFor } from "../../engine/decisions/ask.ts";
import { answerWords, otherAnswers } from "../../engine/decisions/other-answers.ts";
import { isObject } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import { many, oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { conclude } from "../answer/conclude.ts";
import { settledBy } from "../answer/finding.ts";
import { prepared, whether } from "../answer/playings.ts";
import { castOf } from "../answer/stretches.ts";
import { withOtherPermanents } from "../answer/unknowns.ts";
import { cardIn } from "../chat/retell/nouns-in.ts";
import { active, bareNoun, question, someone, time, whose } from "../grammar/categories.ts";
import { participle } from "../grammar/clauses.ts";
import {
  actorOf,
  type Clause,
  entitiesOf,
  type Noun,
  playersOf,
  type Question,
  type Referent,
  SUBJECT,
  type Time,
} from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { eventMatches } from "../play/match.ts";
import { type Chosen, type Scene, scenesIn, type Trace } from "../play/trace.ts";
import { activeIn, atTimes } from "../stage/clock.ts";
import { type EventVerb, isState } from "../verb.ts";
import { ATTACK, BLOCK } from "./combat.ts";

type Bound = Clause<Referent>;
type Choice = Scene & { readonly notice: Chosen };

const UNCLEAR = "It is not clear which choice is asked about.";
const MOST_SAID = 8;

function choicesBy(trace: Trace, { doer }: Bound): Choice[] {
  return scenesIn(trace, trace.draft.episode)
    .filter((scene): scene is Choice => scene.notice.kind === "chose")
    .filter(({ notice: { decision }, game }) =>
      playersOf(doer).includes(nameOf(game, deciderFor(game, decision.player))),
    )
    .filter(({ notice: { decision } }) => !("purpose" in decision && /^(way|permission)$/.test(decision.purpose)));
}

function optionsText(trace: Trace, { notice: { decision }, game }: Choice): string {
  if (decision.kind === "entities" && decision.purpose !== "order" && !decision.allows) {
    const { candidates, min } = decision;
    const max = Math.min(decision.max, candidates.length);
    if (candidates.some((id) => isObject(id) && castOf(trace).filler.has(objectOf(game, id).origin)))
      throw new NotUnderstood("That rests on cards that the question does not name.");
    const how =
      min >= candidates.length
        ? "all"
        : min === max
          ? `any ${min}`
          : min === 0
            ? `none, or up to any ${max}`
            : `from ${min} to ${max}`;
    return `${how} of ${namesOf(game, candidates)}`;
  }
  const { others, complete } = otherAnswers(game, decision);
  if (!complete || others.length >= MOST_SAID) throw new NotUnderstood("There are too many options to list them all.");
  return listed(
    [decision.assumed, ...others].map((answer) => answerWords(game, decision, answer)),
    "or",
  );
}

/** The object is the spell or ability that it is for. The one purpose is what the choice leads to. */
const HAVE_OPTIONS: EventVerb = {
  name: "have options",
  roles: { doer: { wants: "player" }, object: { wants: "object" } },
  says: "{player} has what options",
  seenIn: () => {
    throw new NotUnderstood("A player's options are understood only as a question by itself.");
  },
  answers(stage, draft, clause) {
    const ready = prepared(stage, draft, { ...clause, purposes: undefined }, clause.times);
    const { traces } = stage.variations(ready, { all: true });
    const [deed] = clause.purposes ?? [];
    if (deed && !traces.some((trace) => eventMatches(trace, deed, trace.draft.episode).length > 0))
      throw new NotUnderstood(UNCLEAR);
    return whether(stage, ready, (trace) => {
      const sources = entitiesOf(clause.object).flatMap(({ card }) => card?.name ?? []);
      const own = choicesBy(trace, clause).filter(({ notice }) =>
        sources.every((name) => notice.decision.about().includes(name)),
      );
      const open = own.filter(({ notice }) => !notice.decision.forced);
      const [choice, second] = open.length > 0 ? open : own;
      if (!choice || second) throw new NotUnderstood(UNCLEAR);
      const { player, about, rule: number = "608.2d" } = choice.notice.decision;
      const text = `${nameOf(choice.game, player)} chooses ${about()}: ${optionsText(trace, choice)}.`;
      return { trace, key: text, text, focus: [], scenes: [choice], reasons: [{ text, rules: [number] }] };
    });
  },
};

/** The choices that the player is put more than once, with different answers if they can be. */
function differingIn(trace: Trace, clause: Bound): Choice[] | undefined {
  const all = choicesBy(trace, clause).filter(({ notice }) => notice.decision.kind !== "yesNo");
  const kinds = all.map((one) => all.filter(({ notice }) => notice.decision.about() === one.notice.decision.about()));
  return kinds.find((own) => new Set(own.map(({ notice }) => JSON.stringify(notice.answer))).size > 1);
}

/** The word is a stem of what the choice is for, or of what is chosen. */
const CHOOSE_APART: EventVerb = {
  ...HAVE_OPTIONS,
  name: "choose differently",
  says: "{player} chooses differently for each",
  answers(stage, draft, clause, mood) {
    if (mood !== "can" || clause.negated || clause.details || clause.purposes || clause.sequels)
      throw new NotUnderstood(UNCLEAR);
    const ready = prepared(stage, draft, clause, clause.times);
    for (const each of [ready, withOtherPermanents(stage, ready).draft])
      for (const trace of stage.variations(each, { all: true }).traces) {
        const scenes = differingIn(trace, clause);
        const about = scenes?.[0]?.notice.decision.about();
        if (!scenes || !about?.includes(clause.word ?? "")) continue;
        const text = `${actorOf(clause)} chooses ${about} for each one separately.`;
        const reasons = [{ text, rules: [scenes[0]?.notice.decision.rule ?? "608.2d"] }];
        return settledBy({ trace, key: "true", verdict: true, focus: [], scenes, reasons });
      }
    throw new NotUnderstood("No way to do that was found, but no rule was found to forbid it either.");
  },
};

/** It is an attack or a block, by whose turn it is. */
const DECLARE_EITHER: EventVerb = {
  ...HAVE_OPTIONS,
  name: "attack or block",
  answers(stage, draft, clause) {
    const [then] = atTimes(stage, draft, clause.times);
    const game = then && stage.trace(then)?.paused;
    if (!game) throw new NotUnderstood(UNCLEAR);
    return conclude(stage, draft, {
      kind: "can",
      clause: { ...clause, verb: activeIn(game) === actorOf(clause) ? ATTACK : BLOCK },
    });
  },
};

const topic = oneOf<Partial<Clause>>(
  words({ "": {} }),
  phrase(t`(for|with|regarding) ${bareNoun}`, (object) =>
    object.kind === "ability" || cardIn(object) ? { object } : undefined,
  ),
  phrase(t`(for|regarding|when|when it comes to|in terms of|as to|as for) ${participle}`, (deed) =>
    isState(deed.verb) || deed.verb.answers || "stacks" in deed.verb ? undefined : { purposes: [deed] },
  ),
);
const optionsOf = (subject: Noun, about: Partial<Clause>, times: readonly Time[]): Question | undefined =>
  subject.kind === "thing"
    ? undefined
    : { kind: "whether", clause: { verb: HAVE_OPTIONS, subject, doer: SUBJECT, ...about, times } };

const chosenApart = oneOf(
  words({
    "target|targets": "target",
    "mode|modes": "mode",
    "color|colors": "color",
    "name|names": "name",
    "type|types": "type",
  }),
);
const EACH =
  "(each|each one|each of them|each token|each copy|each trigger|the two|the tokens|the copies|the triggers)";
const apart = (word: string): Clause => ({ verb: CHOOSE_APART, doer: SUBJECT, word });

export const openChoices: Text = [
  rule(question, t`what be ${whose} [legal|possible|available] (options|choices) ${topic} ${many(time)}`, optionsOf),
  rule(question, t`what [legal] (options|choices) do|will ${someone} have ${topic} ${many(time)}`, optionsOf),
  rule(
    question,
    t`what be ${whose} [legal|possible|available] (combat choices|combat options|options in combat|choices in combat)`,
    (doer) => ({
      kind: "can",
      clause: { verb: DECLARE_EITHER, doer, wordIsAsked: true },
    }),
  ),
  specific(rule(active, t(["(choose|pick) [a] (different|separate)", `for ${EACH}`], chosenApart), apart)),
  specific(
    rule(
      active,
      t(
        [`(choose|pick) [a] (different|separate) (creature|permanent|card|thing) for ${EACH} to`, ""],
        words({ copy: "copy", target: "target" }),
      ),
      apart,
    ),
  ),
  specific(
    rule(
      active,
      t(
        [`have ${EACH}`, "[a] (different|separate) (creature|permanent|card|thing|player)"],
        words({ copy: "copy", target: "target" }),
      ),
      apart,
    ),
  ),
];
