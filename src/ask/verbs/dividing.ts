/** Dividing damage: among the targets of a spell (601.2d), and as it is assigned in combat (510.1). */

import { hasKeyword } from "../../engine/characteristics/abilities.ts";
import { listed, nameOf } from "../../engine/characteristics/words/names.ts";
import type { Decision } from "../../engine/decisions/ask.ts";
import { answerWords, otherAnswers } from "../../engine/decisions/other-answers.ts";
import type { Game } from "../../engine/game.ts";
import { permanents } from "../../engine/state/read.ts";
import { oneOf, phrase } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { category, rule, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { contains } from "../../oracle/tree.ts";
import type { Reason } from "../../scenario/result.ts";
import { supposed } from "../answer/can.ts";
import { focusOf } from "../answer/facts.ts";
import { type Conclusion, settledBy } from "../answer/finding.ts";
import { whether } from "../answer/playings.ts";
import { active, bareNoun, noun, predicate, quantity, question } from "../grammar/categories.ts";
import { actorOf, type Clause, type Mood, type Noun, type Referent, SUBJECT } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denotes, type Position } from "../play/denote.ts";
import { scenesIn } from "../play/trace.ts";
import type { Draft } from "../stage/draft.ts";
import { expecting, opponentIn } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { supplied } from "../stage/stock.ts";
import { byItself, inGeneralWays } from "../stage/tell.ts";
import type { EventVerb } from "../verb.ts";
import { targeting } from "./casting.ts";
import { DAMAGE } from "./life.ts";
import { withDetails } from "./manner.ts";

type Bound = Clause<Referent>;

const MOST_LISTED = 8;

/** The legal divisions, or undefined if there are too many to list. */
function divisions({ game }: Position, decision: Decision<"divide">): (readonly number[])[] | undefined {
  const { others, complete } = otherAnswers<"divide">(game, decision);
  return complete ? [decision.assumed, ...others].filter((shares) => decision.viable?.(shares) ?? true) : undefined;
}

/** Whether the division gives what the clause and its details say. "All" has no amount, and "any" is its word. */
function gives(
  position: Position,
  { among, total }: Decision<"divide">,
  shares: readonly number[],
  clause: Bound,
): boolean {
  return [clause, ...(clause.details ?? [])].every(({ other, amount = total, word }) => {
    const own = shares.filter((_, at) => other && denotes(position, other, among[at] ?? -1));
    return own.length > 0 && own.every((share) => (word === "any" ? share > 0 : share === amount));
  });
}

/** 702.2c, 510.1c: what makes a division legal that might be thought not to be. */
function rulesOfDividing(game: Game, { rule, about }: Decision<"divide">): Reason[] {
  const isDeadly = permanents(game).some(
    (id) => about().includes(nameOf(game, id)) && hasKeyword(game, id, "deathtouch"),
  );
  if (rule === "702.19b" && isDeadly)
    return [
      {
        text: "With deathtouch, 1 damage counts as lethal for each blocker, and trample lets the rest go past.",
        rules: ["702.2c", rule],
      },
    ];
  const text = "Without trample, combat damage can be divided among the blockers in any way, lethal or not.";
  return rule === "510.1c" ? [{ text, rules: [rule] }] : [];
}

function assignmentAnswer(stage: Stage, draft: Draft, asked: Bound, mood: Mood): Conclusion | undefined {
  const [then, clause] = supposed(stage, draft, asked);
  const trace = stage.trace(then);
  const choices = (trace ? scenesIn(trace, then.episode) : []).flatMap(({ notice, game }) =>
    notice.kind === "chose" && notice.decision.kind === "divide" ? { decision: notice.decision, game } : [],
  );
  const [choice, second] = choices;
  if (!trace || !choice || second || clause.negated || clause.times?.length || clause.sequels)
    throw new NotUnderstood("It is not clear which division of damage is asked about.");
  const { decision, game } = choice;
  const position = { game, names: trace.names, draft: then };
  const all = divisions(position, decision);
  if (!all) throw new NotUnderstood("There are too many ways in which this could go to try them all.");
  const least = decision.among.map((_, at) => Math.min(...all.map((shares) => shares[at] ?? 0)));
  const floors = decision.among.flatMap((id, at) => (least[at] ? `at least ${least[at]} to ${nameOf(game, id)}` : []));
  const ways =
    all.length <= MOST_LISTED
      ? all.map((shares) => answerWords<"divide">(game, decision, shares)).join("; or ")
      : floors.length > 0
        ? listed(floors)
        : `there are ${all.length} legal ways`;
  const text = `${nameOf(game, decision.player)} chooses ${decision.about()}: ${ways}.`;
  const base = {
    trace,
    text,
    focus: focusOf(trace, clause),
    scenes: [],
    reasons: [...rulesOfDividing(game, decision), { text, rules: decision.rule ? [decision.rule] : [] }],
  };
  const party = decision.among.findIndex((id) => clause.other && denotes(position, clause.other, id));
  if (typeof clause.amount === "string" && party >= 0) {
    const [fewest, most] = [least[party] ?? 0, Math.max(...all.map((shares) => shares[party] ?? 0))];
    const range = `At least ${fewest} and at most ${most} can be assigned to ${nameOf(game, decision.among[party] ?? 0)}.`;
    return settledBy({
      ...base,
      key: range,
      text: range,
      value: { most, least: fewest, asked: undefined }[clause.amount],
    });
  }
  if (clause.wordIsAsked || typeof clause.amount === "string") return settledBy({ ...base, key: text });
  const isParty = ({ other }: Bound): boolean => decision.among.some((id) => other && denotes(position, other, id));
  if (mood === "whether" || ![clause, ...(clause.details ?? [])].every(isParty))
    throw new NotUnderstood("It is not clear which division of damage is asked about.");
  const holds = (shares: readonly number[]): boolean => gives(position, decision, shares, clause);
  const verdict = mood === "can" ? all.some(holds) : all.every(holds);
  const shown = all.find((shares) => holds(shares) === (mood === "can"));
  if (shown)
    base.reasons.splice(-1, 0, {
      text: `This is legal: ${answerWords<"divide">(game, decision, shown)}.`,
      rules: decision.rule ? [decision.rule] : [],
    });
  // "Must they assign 2 to it?" may mean at least 2.
  return settledBy({ ...base, key: `${verdict}`, verdict: mood === "must" && !verdict ? undefined : verdict });
}

const ASSIGN: EventVerb = {
  name: "assign",
  roles: { other: { zones: ["battlefield"], holder: "opponent" } },
  says: "{amount} damage is assigned to {other}",
  rule: "510.1",
  seenIn: ({ notice }) => {
    if (notice.kind !== "chose" || notice.decision.kind !== "divide" || !Array.isArray(notice.answer)) return [];
    const { among, player } = notice.decision;
    return notice.answer.map((amount, at) => ({ player, other: among[at], amount, words: amount > 0 ? ["any"] : [] }));
  },
  fits: ({ amount, scene }, clause) =>
    (clause.amount ?? clause.word) !== undefined ||
    (scene?.notice.kind === "chose" && "total" in scene.notice.decision && amount === scene.notice.decision.total),
  advice: (clause, position) => ({
    divide: (_game, decision) =>
      divisions(position, decision)?.find((shares) => gives(position, decision, shares, clause)),
  }),
  answers: assignmentAnswer,
  // With one party to assign it to, there is no choice to be seen.
  *ways(stage, draft, clause): Generator<Draft> {
    yield* inGeneralWays(stage, draft, clause);
    if (stage.maySupplyCause && !clause.details && !clause.negated && clause.word === undefined)
      yield* byItself(stage, draft, { ...clause, verb: DAMAGE, word: "combat" });
  },
};

/** Only its advice matters: with two targets or more there is a division to see. */
const AIM_WIDELY: EventVerb = {
  name: "choose several targets",
  roles: {},
  says: "several targets are chosen",
  seenIn: () => [],
  advice: () => ({
    entities: (_game, { purpose, aim, candidates, max }) =>
      purpose === "target" &&
      max > 1 &&
      candidates.length > 1 &&
      contains(aim?.instructions, ({ divide }) => divide !== undefined)
        ? candidates.slice(0, 2)
        : undefined,
  }),
};

/** How much there is to divide. */
const DIVIDE: EventVerb = {
  ...ASSIGN,
  name: "divide",
  says: "{player} divides {amount}",
  rule: "601.2d",
  ways: () => [],
  answers(stage, draft, clause) {
    if (clause.negated || clause.times?.length || clause.means)
      throw new NotUnderstood("It is not clear which division of damage is asked about.");
    const other = opponentIn(draft, actorOf(clause) ?? "");
    const stocked = supplied(stage, draft, { kind: "type", type: "Creature" }, 2, "battlefield", other);
    return whether(stage, expecting(stocked, [{ verb: AIM_WIDELY, isHoped: true }], { from: 0 }), (trace) => {
      const [choice, second] = scenesIn(trace, draft.episode).flatMap((scene) =>
        scene.notice.kind === "chose" && scene.notice.decision.kind === "divide"
          ? { scene, decision: scene.notice.decision }
          : [],
      );
      if (!choice || second) throw new NotUnderstood("It is not clear which division of damage is asked about.");
      const { total, player: seat, rule: number = "601.2d" } = choice.decision;
      const text = `${nameOf(trace.final, seat)} has ${total} to divide.`;
      return { trace, key: text, text, value: total, focus: [], scenes: [choice.scene], reasons: [], rules: [number] };
    });
  },
};

const share = phrase(
  t`[all] ${number} [of the|of its] [combat] [damage] to ${bareNoun}`,
  (amount, other): Clause => ({ verb: ASSIGN, amount, other }),
);
const evenly = (amount: number, other: Noun): Clause => ({ verb: ASSIGN, amount, other });
const shares = category<readonly Clause[]>("shares");
const together = ([first, ...rest]: readonly Clause[]): Clause | undefined =>
  first && { ...first, details: rest.length > 0 ? rest : undefined };

export const dividingVerbs: Text = [
  rule(shares, t`${share}`, (only) => [only]),
  rule(shares, t`${shares} [and] [the other|the remaining] ${share}`, (before, next) => [...before, next]),
  rule(active, t`assign ${shares}`, together),
  // What is left has nowhere else to go, .
  rule(active, t`assign ${shares} and the (rest|remainder|excess) [of the damage] to ${bareNoun}`, (all, other) =>
    together([...all, { verb: ASSIGN, other, word: "any" }]),
  ),
  rule(active, t`(divide|distribute) (how much damage|how many counters)`, () => ({
    verb: DIVIDE,
    doer: SUBJECT,
    amount: "asked",
  })),
  rule(active, t`assign all [of] [its|the] [combat] damage to ${bareNoun}`, (other) => ({ verb: ASSIGN, other })),
  rule(active, t`assign how much [combat] damage to ${bareNoun}`, (other) => ({
    verb: ASSIGN,
    other,
    amount: "asked",
  })),
  rule(
    predicate,
    t`${predicate} (dealing|assigning|dividing it|dividing the damage|choosing to deal|to deal|with) ${shares}`,
    (said, all) => {
      const whole = together(all);
      const targets = said.details ? [] : all.flatMap(({ other }) => (other ? targeting(other) : []));
      return whole && all.length > 1 ? withDetails(...targets, whole)(said) : undefined;
    },
  ),
  rule(
    question,
    t`how (can|could|may|must) ${bareNoun} (assign|divide|distribute) [its|the|their] [combat] damage`,
    (subject) => ({
      kind: "can",
      clause: { verb: ASSIGN, subject, doer: SUBJECT, wordIsAsked: true },
    }),
  ),
  rule(question, t`how (can|could|may|must) [the] [combat] damage be assign|divide`, () => ({
    kind: "can",
    clause: { verb: ASSIGN, wordIsAsked: true },
  })),
  rule(
    predicate,
    t`${predicate} ${oneOf(
      phrase(
        t`(dealing|assigning|choosing to deal|to deal|with) ${number} [damage] (each to|to each of) ${noun}`,
        evenly,
      ),
      phrase(t`(dealing|assigning|choosing to deal|to deal|with) ${number} [damage] to ${noun} each`, evenly),
    )}`,
    (said, all) => withDetails(...(said.details || !all.other ? [] : [targeting(all.other)]), all)(said),
  ),
  rule(
    predicate,
    t`${predicate} targeting ${noun} (with|for|dealing) ${number} [damage] (each|to each|apiece)`,
    (said, other, amount) => withDetails(targeting(other), evenly(amount, other))(said),
  ),
  rule(active, t`assign [any|any of the|some] [combat] damage to ${bareNoun}`, (other) => ({
    verb: ASSIGN,
    other,
    word: "any",
  })),
  rule(active, t`assign ${quantity} [combat] damage to ${bareNoun}`, (amount, other) =>
    amount === "most" || amount === "least" ? { verb: ASSIGN, other, amount } : undefined,
  ),
  rule(question, t`can [any|any of the|some] [combat] damage be assigned to ${bareNoun}`, (other) => ({
    kind: "can",
    clause: { verb: ASSIGN, other, word: "any" },
  })),
  rule(question, t`how much [combat] damage (can|must|have to|need to) be assigned to ${bareNoun}`, (other) => ({
    kind: "can",
    clause: { verb: ASSIGN, other, amount: "asked" },
  })),
  rule(
    predicate,
    t`${predicate} targeting ${bareNoun} (for|with) ${number} [damage] and ${bareNoun} (for|with) ${number} [damage]`,
    (said, first, amount, second, more) =>
      withDetails(targeting(first), targeting(second), { ...evenly(amount, first), details: [evenly(more, second)] })(
        said,
      ),
  ),
];
