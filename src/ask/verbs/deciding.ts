/** Who makes a choice, and when. */

import { nameOf, plainNameOf } from "../../engine/characteristics/words/names.ts";
import type { Decision } from "../../engine/decisions/ask.ts";
import { deciderFor, MOST_X } from "../../engine/decisions/ask.ts";
import { objectsIn } from "../../engine/state/read.ts";
import { oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { contains } from "../../oracle/tree.ts";
import { STEP_NAMES } from "../../scenario/report/answer.ts";
import type { Reason } from "../../scenario/result.ts";
import { focusOf, isYesOrNo } from "../answer/facts.ts";
import type { Finding } from "../answer/finding.ts";
import { prepared, whether } from "../answer/playings.ts";
import { sentence } from "../answer/say.ts";
import { active, bareNoun, clause, gapped, question, someone } from "../grammar/categories.ts";
import { finite, infinitive, withSubject } from "../grammar/clauses.ts";
import { head } from "../grammar/nouns.ts";
import type { Clause, Noun, Question, Referent } from "../meaning.ts";
import { entitiesOf, playersOf, SUBJECT } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denotes } from "../play/denote.ts";
import type { Scene, Trace } from "../play/trace.ts";
import { scenesIn } from "../play/trace.ts";
import { letsCast, printedNodes } from "../stage/card-facts.ts";
import type { EventVerb } from "../verb.ts";
import { isState } from "../verb.ts";
import { everyObject, RESOLVE, TARGET } from "./core.ts";

type Bound = Clause<Referent>;
type Sort = (decision: Decision) => boolean;

const hasPurpose =
  (...purposes: readonly string[]): Sort =>
  (decision) =>
    "purpose" in decision && purposes.includes(decision.purpose);

const isWord: Sort = (decision) => decision.kind === "cardName" || hasPurpose("word")(decision);
const isMode: Sort = ({ kind }) => kind === "modes";
const isTarget = hasPurpose("target");
const isAny: Sort = (decision) => !hasPurpose("way", "permission", "order")(decision);

function choicesIn(trace: Trace, { object }: Bound, isOfSort: Sort): { scene: Scene; decision: Decision }[] {
  const { names, draft } = trace;
  const all = scenesIn(trace, object ? { from: 0 } : draft.episode).flatMap((scene) => {
    const { notice, game, cause = objectsIn(game, "stack").at(-1) } = scene;
    if (notice.kind !== "chose" || !isOfSort(notice.decision)) return [];
    const isMeant =
      !object ||
      (cause === undefined
        ? draft.steps[scene.step]?.play !== undefined
        : denotes({ game, names, draft }, object, cause));
    return isMeant ? { scene, decision: notice.decision } : [];
  });
  // A target that the story tells of is not what is still open.
  const open = all.filter(({ decision }) => isOfSort === isTarget || !isTarget(decision));
  return open.length > 0 ? open : all;
}

function momentOf({ game, cause }: Scene, decision: Decision): Reason {
  const top = objectsIn(game, "stack").at(-1);
  const rules = (usual: string): string[] => [decision.rule ?? usual];
  if (cause !== undefined && !isTarget(decision))
    return { text: ` as ${nameOf(game, cause)} resolves`, rules: rules("608.2d") };
  if (decision.kind === "divide" && top === undefined)
    return { text: ` in the ${STEP_NAMES[game.state.turn.step]}`, rules: rules("510.1") };
  const isAnnounced = top !== undefined && (isMode(decision) || hasPurpose("target", "x")(decision));
  return isAnnounced
    ? { text: ` as ${nameOf(game, top)} is put on the stack`, rules: rules(isTarget(decision) ? "601.2c" : "601.2b") }
    : { text: "", rules: decision.rule ? [decision.rule] : [] };
}

const MOST_CHOICES = 3;

function decidingIn(trace: Trace, clause: Bound, isOfSort: Sort): Finding {
  const all = choicesIn(trace, clause, isOfSort).map(({ scene, decision }) => {
    const name = nameOf(scene.game, deciderFor(scene.game, decision.player));
    const { text, rules } = momentOf(scene, decision);
    return { scene, name, rules, text: `${name} chooses ${decision.about()}${text}` };
  });
  const distinct = [...new Map(all.map((each) => [each.text, each])).values()];
  const isYesNo = isYesOrNo(clause) && !clause.timing;
  // Any other choice may be missing only because the question names nothing to choose from.
  const isOfWord =
    isOfSort === isAny &&
    entitiesOf(clause.object).some(({ card }) =>
      contains(printedNodes(card, "replace"), ({ kind }) => kind === "chooseWord"),
    );
  const isSureOfNone =
    isYesNo && (isOfWord || isOfSort === isWord || isOfSort === isMode) && trace.draft.steps.length > 0;
  if ((distinct.length === 0 && !isSureOfNone) || distinct.length > MOST_CHOICES)
    throw new NotUnderstood("It is not clear which choice is asked about.");
  const own = distinct.filter(({ name }) => !clause.doer || playersOf(clause.doer).includes(name));
  if (isYesNo && own.length > 0 && own.length < distinct.length)
    throw new NotUnderstood("It is not clear which choice is asked about.");
  const text = sentence(distinct.map((each) => each.text).join(", and then ") || "no such choice is made");
  const verdict = isYesNo ? own.length > 0 : undefined;
  return {
    trace,
    key: `${verdict ?? (clause.timing === "first" ? distinct[0]?.name : [...new Set(distinct.map(({ name }) => name))])}`,
    verdict,
    text,
    focus: focusOf(trace, clause),
    scenes: distinct.map(({ scene }) => scene),
    reasons: distinct.map((each) => ({ text: sentence(each.text), rules: each.rules })),
  };
}

/** The object is the spell or ability that it is chosen for. */
function deciding(isOfSort: Sort, object?: Noun | null): Clause {
  const verb: EventVerb = {
    name: "make a choice",
    roles: { doer: { wants: "player" }, object: { wants: "object" } },
    says: "{player} makes that choice",
    seenIn: () => {
      throw new NotUnderstood("That a choice is made is understood only as a question by itself.");
    },
    answers(stage, draft, clause) {
      if (clause.negated || clause.details || clause.purposes || clause.sequels)
        throw new NotUnderstood("The question asks for several things in one clause.");
      const [resolving] = (clause.times ?? []).flatMap((time) =>
        time.kind === "as" && time.clause.verb === RESOLVE ? (time.clause.object ?? []) : [],
      );
      const meant = { ...clause, object: clause.object ?? resolving };
      return whether(stage, prepared(stage, draft, clause, clause.times), (trace) =>
        decidingIn(trace, meant, isOfSort),
      );
    },
  };
  return { verb, doer: SUBJECT, object: object ?? undefined };
}

const sort = oneOf<Sort>(
  words<Sort>({
    "(a|the|its|any) [new] target": isTarget,
    "new targets": isTarget,
    "(a|the|its) mode": isMode,
    "(the|its) (color|name|card name|creature type|type)": isWord,
    "[the value of|a value for] (x|{x})": hasPurpose("x", "number"),
    "how [the] [combat] damage be (assign|divide|deal)": ({ kind }) => kind === "divide",
    "how to (assign|divide) [the] [combat] damage": ({ kind }) => kind === "divide",
  }),
  phrase(t`whether [or not] ${oneOf(t`to ${infinitive}`, clause)} [or not]`, (_deed) => hasPurpose("may", "pay")),
  phrase(
    t`(which|what) [one|ones|of them] ${opt(head)} ${oneOf(t`to ${gapped}`, finite, t`${phrase(t`${bareNoun} ${gapped}`, withSubject)}`)}`,
    (_kind, deed) => (deed.verb === TARGET ? isTarget : isState(deed.verb) ? undefined : hasPurpose("choose", "word")),
  ),
);

const forWhat = opt(t`for|of ${bareNoun}`);

const CHOOSE_WORD: EventVerb = {
  name: "choose a word",
  roles: { doer: { wants: "player" } },
  says: "{player} chooses {word}",
  seenIn: ({ notice }) =>
    notice.kind === "chose" && notice.decision.kind === "option"
      ? [{ player: notice.decision.player, words: [notice.decision.options[Number(notice.answer)]?.label ?? ""] }]
      : [],
};

/** The clause's amount is the number. */
const CHOOSE_NUMBER: EventVerb = {
  name: "choose a number",
  roles: { doer: { wants: "player" } },
  says: "{player} chooses {amount}",
  seenIn: ({ notice }) =>
    notice.kind === "chose" && notice.decision.kind === "number"
      ? [{ player: notice.decision.player, amount: Number(notice.answer) }]
      : [],
  advice: ({ amount, negated }) => ({
    number: (_game, { min, max }) =>
      typeof amount === "number" && !negated && min <= amount && amount <= max ? amount : undefined,
  }),
};

const MOST_X_TRIED = 12;

/** What X could have been for the spell that the story has cast (107.3a). */
const CHOOSE_ANY_X: EventVerb = {
  ...CHOOSE_NUMBER,
  advice: undefined,
  answers: (stage, draft, clause) =>
    whether(stage, prepared(stage, draft, clause, clause.times), (trace) => {
      const [choice, second] = choicesIn(trace, clause, hasPurpose("x"));
      const isManaTold = draft.placed.some(
        ({ printed, zone }) => zone === "battlefield" && printed.type_line?.includes("Land"),
      );
      if (choice?.decision.kind !== "number" || second || isManaTold)
        throw new NotUnderstood("It is not clear which X is meant.");
      const { min, most } = choice.decision;
      const offered = Math.min(choice.decision.max, most?.() ?? Infinity);
      // 601.2e: a value may be announced that makes the casting illegal.
      const isLegal = (x: number): boolean =>
        stage.trace({
          ...trace.draft,
          steps: trace.draft.steps.map((step, at) => (at === choice.scene.step ? { ...step, x } : step)),
        })?.isWhole === true;
      const isOfStep = trace.draft.steps[choice.scene.step]?.cast !== undefined && trace.draft.placed.some(letsCast);
      const refused = Array.from(
        { length: isOfStep ? Math.min(offered, MOST_X_TRIED) - min : 0 },
        (_, at) => min + at + 1,
      ).find((x) => !isLegal(x));
      const max = refused === undefined ? offered : refused - 1;
      const text =
        min === max
          ? `X can only be ${min}.`
          : max < MOST_X
            ? `X can be from ${min} to ${max}.`
            : `X can be ${min} or more, as far as its costs can be paid.`;
      return { trace, key: text, text, focus: [], scenes: [choice.scene], reasons: [], rules: ["107.3a"] };
    }),
};

const VALUES =
  "(what|which|what be the highest|what be the largest|what be the maximum|what be the greatest|what be the lowest|what be the minimum) [legal|possible]";

const valuesOfX = (subject: Noun): Question => ({
  kind: "whether",
  clause: { verb: CHOOSE_ANY_X, subject, doer: SUBJECT },
});

const namesIn = ({ object }: Bound): string[] => entitiesOf(object).flatMap(({ card }) => card?.name ?? []);

/** 616.1: the object is the source of the replacement effect that is chosen. */
const APPLY_FIRST: EventVerb = {
  name: "apply first",
  roles: { doer: { wants: "player" }, object: { wants: "object" } },
  says: "{player} applies the effect of {object} first",
  rule: "616.1",
  seenIn: ({ notice, game }) => {
    if (notice.kind !== "chose" || notice.decision.kind !== "option" || notice.decision.purpose !== "replacement")
      return [];
    const { player, options } = notice.decision;
    const label = options[Number(notice.answer)]?.label ?? "";
    return everyObject(game).flatMap((object) => (label.includes(plainNameOf(game, object)) ? { player, object } : []));
  },
  advice: (clause) => ({
    option: (_game, { purpose, options }) => {
      const index = options.findIndex(({ label }) => namesIn(clause).some((name) => label.includes(name)));
      return purpose === "replacement" && index >= 0 && !clause.negated ? index : undefined;
    },
  }),
  isPresumed: true,
};

const applying = (source: Noun): Clause => ({
  verb: APPLY_FIRST,
  doer: SUBJECT,
  object: source.kind === "ability" ? source.of : source,
});

export const decidingVerbs: Text = [
  rule(active, t`choose|decide|determine|pick ${sort} ${forWhat}`, deciding),
  rule(
    active,
    t`(choose|decide|make a choice|make the choice|make that choice|make their choice|make any choice|get a choice|have a choice) ${forWhat}`,
    (object) => deciding(isAny, object),
  ),
  rule(question, t`who [will|get to] (assign|divide|distribute) (the|that) [combat] damage`, () => ({
    kind: "whether",
    clause: { ...deciding(({ kind }) => kind === "divide"), subject: { kind: "who" } },
  })),
  rule(question, t`whose (choice|decision) be (it|this|that)`, () => ({
    kind: "whether",
    clause: { ...deciding(isAny), subject: { kind: "who" } },
  })),
  rule(question, t`when be (the|this|that) (choice|decision) made`, () => ({
    kind: "whether",
    clause: { ...deciding(isAny), doer: undefined, timing: "when" },
  })),
  rule(question, t`when be ${sort} ${forWhat} chosen|decided|determined`, (isOfSort, object) => ({
    kind: "whether",
    clause: { ...deciding(isOfSort, object), doer: undefined, timing: "when" },
  })),
  rule(active, t`choose|pick|name [the number] ${number}`, (amount) => ({
    verb: CHOOSE_NUMBER,
    doer: SUBJECT,
    amount,
  })),
  rule(active, t`apply ${bareNoun} first`, applying),
  rule(active, t`have ${bareNoun} apply first`, applying),
  rule(active, t`apply ${bareNoun} (and then|then|before|followed by) ${bareNoun}`, (first, _last) => applying(first)),
  rule(
    question,
    t([`${VALUES} (value|number) [that] [can|could]`, "[can|could] (choose|pick|announce) for (x|{x})"], someone),
    valuesOfX,
  ),
  rule(
    question,
    t([`${VALUES} (x|value of x|value for x) [that] [can|could]`, "[can|could] (choose|pick|announce|pay)"], someone),
    valuesOfX,
  ),
  rule(
    active,
    t`choose|pick ${words({ odd: "odd", even: "even", haste: "haste", artifact: "artifact", creature: "creature", enchantment: "enchantment", instant: "instant", sorcery: "sorcery", land: "land", planeswalker: "planeswalker" })}`,
    (word) => ({ verb: CHOOSE_WORD, doer: SUBJECT, word }),
  ),
  // Its answer tells both.
  rule(question, t`${question} and when [do they make it|do they choose|be it made]`, (asked) =>
    asked.kind === "whether" && asked.clause.verb.name === "make a choice" ? asked : undefined,
  ),
  rule(
    question,
    t`if there be a (choice|decision) [to make|to be made] who [will] (make|get to make|get) (it|the choice|that choice) [and when]`,
    () => ({
      kind: "whether",
      clause: { ...deciding(isAny), subject: { kind: "who" } },
    }),
  ),
];
