/** How paying and costs are said. */

import { keywordWith } from "../../compile/keywords.ts";
import { type ManaCost, manaCostText, manaValueOfCost } from "../../ir/mana-cost.ts";
import { located, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { manaCost, number } from "../../oracle/terminals.ts";
import { active, adjunct, bareNoun, predicate, question, simple, someone, whose } from "../grammar/categories.ts";
import { participle, timed } from "../grammar/clauses.ts";
import { type Clause, type Noun, type Question, SUBJECT } from "../meaning.ts";
import { isState } from "../verb.ts";
import { ACTIVATE, CAST } from "./casting.ts";
import { PAY_LIFE } from "./life.ts";
import { someMana } from "./mana.ts";
import { spentOn } from "./mana-sources.ts";
import { isAction, withDetails } from "./manner.ts";
import { COST, PAY, PAY_BY, PAY_WITH, SPEND } from "./paying.ts";

const COSTS = /^(sacrifice|discard|exile|reveal|pay life|remove counters|move|tap|spend)$/;

const difference = oneOf<Pick<Clause, "word" | "manner">>(
  phrase(t`${manaCost} ${words({ "less|fewer": "less", "more|extra": "more" })}`, (mana, word) => ({
    word,
    manner: { mana },
  })),
  phrase(t`(a|the) (extra|additional) ${manaCost}`, (mana) => ({ word: "more", manner: { mana } })),
  words({ "[any] less [mana]": { word: "less" }, "[any] (more|extra) [mana]": { word: "more" } }),
);
const price = oneOf<Pick<Clause, "word" | "manner" | "amount">>(
  someMana,
  difference,
  words({ "(how much|what)": { amount: "asked" } }),
);
/** "Pays {3}" with no more said is for what asks for it as it resolves, and "paying {3}" is for what is being cast. */
const isForAction = ({ manner, word, object }: Clause, first: string): boolean =>
  object !== undefined || word !== undefined || !manner || /^(paying|spen)/.test(first);
const paidFor = oneOf(t`(for|on|to cast|to play|to activate) ${bareNoun}`);

const spending = located(
  phrase(
    t`pay|spend ${price} ${opt(paidFor)} [as the colored mana in its cost|as the colored mana in its total cost]`,
    (said, object): Clause => ({
      verb: said.word ? COST : SPEND,
      doer: SUBJECT,
      object: object ?? undefined,
      ...said,
    }),
  ),
  (said, { first }) => (isForAction(said, first) ? said : undefined),
);

const aim = located(predicate, (said, { first }) =>
  /(ing|[^s]s|[^e]ed)$/.test(first) || said.times ? undefined : said,
);
/** "The two remaining {U}". */
const manaLeft = oneOf(
  phrase(t`(the|that|those) ${opt(number)} (other|remaining|leftover|floating) ${manaCost}`, (_count, mana) => mana),
  phrase(t`(the|that|those) (other|remaining|leftover|floating) ${number} ${manaCost}`, (_count, mana) => mana),
);

const costOf = (object: Noun | null): Question => ({
  kind: "whether",
  clause: { verb: COST, object: object ?? undefined, amount: "asked" },
});

const theCost = oneOf<Noun | null>(
  t`the [total|final] cost ${opt(t`(of|for|to cast|to activate) ${bareNoun}`)}`,
  t`${whose} [total|final] cost`,
);

/** The cost of doing that: it keeps the action's object, and the way in which that is done. */
function priceOf(action: Clause, said: Pick<Clause, "word" | "manner" | "amount">): Clause | undefined {
  return isAction(action) && !action.negated && !action.repeats && !action.means
    ? { ...action, ...said, verb: COST, manner: { ...action.manner, ...said.manner } }
    : undefined;
}

/** "Casts it for {W}" gives the whole cost. Life may pay for a Phyrexian symbol, and X is not known. */
function spendingJust(mana: ManaCost): Clause {
  const isPlain = mana.every(
    (each) => each.symbol === "generic" || (each.symbol === "typed" && each.types.length === 1),
  );
  return { verb: SPEND, manner: { mana }, amount: isPlain ? manaValueOfCost(mana) : undefined };
}

/** 601.2g: a mana ability is activated in the course of an action, and anything else that is done then is a part of it. */
function inCourseOf(action: Clause, said: Clause): Clause | undefined {
  if (!isAction(action) || isState(said.verb) || said.times) return undefined;
  if (said.verb === ACTIVATE) return { verb: PAY_WITH, doer: SUBJECT, object: action.object, details: [said] };
  return isAction(said) ? undefined : timed(said, [{ kind: "as", clause: action }]);
}

export const payingWords: Text = [
  rule(predicate, t`${predicate} while ${participle}`, (said, action) => inCourseOf(action, said)),
  rule(question, t`while ${participle} ${question}`, (action, asked) => {
    const clause = "clause" in asked ? inCourseOf(action, asked.clause) : undefined;
    return clause && "clause" in asked ? { ...asked, clause: { ...clause, subject: asked.clause.subject } } : undefined;
  }),
  rule(active, t`pay [for] [the|its] ${keywordWith("asksForPayment")} [cost]`, (word) => ({
    verb: PAY,
    doer: SUBJECT,
    object: { kind: "ability", which: { word } },
  })),
  rule(predicate, t`(can not|cannot|be unable to) pay [the cost|for it|it]`, () => ({
    verb: PAY,
    doer: SUBJECT,
    negated: true,
  })),
  rule(predicate, t`(can not|cannot|be unable to) pay [the] ${manaCost}`, (_mana) => ({
    verb: PAY,
    doer: SUBJECT,
    negated: true,
  })),
  specific(
    rule(active, t`pay ${manaCost} [in order] to ${aim}`, (mana, action) =>
      isAction(action) && !action.negated && mana.every(({ symbol }) => symbol !== "x")
        ? withDetails({ verb: SPEND, manner: { mana }, amount: manaValueOfCost(mana) })(action)
        : undefined,
    ),
  ),
  rule(
    adjunct,
    t`for (the|its|each|both) phyrexian [mana] [symbol|cost]`,
    () => (said) => (said.verb.name === "pay life" ? said : undefined),
  ),
  rule(active, t`use|spend [that|the|this] ${manaCost} [mana] (to cast|on|to pay for) ${bareNoun}`, (mana, object) => ({
    verb: CAST,
    doer: SUBJECT,
    object,
    details: [{ verb: SPEND, manner: { mana } }],
  })),
  specific(
    rule(active, t`use|spend ${manaLeft} ${spentOn}`, (_mana, object) => ({
      verb: PAY_WITH,
      doer: SUBJECT,
      object,
    })),
  ),
  rule(
    active,
    t`use|spend [one of|some of|the rest of] (that|the|this) [other|remaining|floating] mana ${spentOn}`,
    (object) => ({
      verb: PAY_WITH,
      doer: SUBJECT,
      object,
    }),
  ),
  rule(active, t`pay|spend ${price} [in order] to ${aim}`, (said, action) =>
    said.word !== undefined || said.amount === "asked" ? priceOf(action, said) : undefined,
  ),
  rule(
    question,
    t`(how much|how much mana|what) (do|will|would) it cost ${opt(t`[for] ${someone}`)} to ${aim}`,
    (payer, action) => {
      const clause = priceOf(action, { amount: "asked" });
      return (
        clause && { kind: "whether", clause: payer ? { ...clause, subject: payer } : { ...clause, doer: undefined } }
      );
    },
  ),
  rule(active, t`${simple} [in order] to ${aim}`, (deed, purpose) => {
    const isOwnAbility =
      /^(sacrifice|discard|exile)$/.test(deed.verb.name) && !deed.means && !purpose.verb.name.startsWith("pay");
    return COSTS.test(deed.verb.name) && !deed.negated && deed.doer === SUBJECT && (isAction(purpose) || isOwnAbility)
      ? { verb: PAY_BY, doer: SUBJECT, details: [deed], purposes: [purpose] }
      : undefined;
  }),
  rule(active, t`tap ${bareNoun} to ${aim}`, (object, purpose) =>
    purpose.verb.name.startsWith("pay") || isAction(purpose)
      ? undefined
      : { verb: ACTIVATE, doer: SUBJECT, object, purposes: [purpose] },
  ),
  rule(active, t`pay ${opt(oneOf(t`[the] ${manaCost}`))} ${opt(t`for|to ${bareNoun}`)}`, (mana, object) => ({
    verb: PAY,
    doer: SUBJECT,
    // "For it" may be for the spell that is at stake as well as for what asks.
    object: object?.kind === "pronoun" ? undefined : (object ?? undefined),
    word: mana ? manaCostText(mana) : undefined,
  })),
  rule(active, t`pay (any mana|the mana|the cost|anything|the tax)`, () => ({ verb: PAY, doer: SUBJECT })),
  rule(active, t`(decline|refuse) to pay ${opt(t`for ${bareNoun}`)}`, (object) => ({
    verb: PAY,
    doer: SUBJECT,
    object: object ?? undefined,
    negated: true,
  })),
  rule(active, t`${spending}`, (said) => said),
  rule(
    adjunct,
    t`${words({ for: true, "with|using [only|nothing but]": false })} ${manaCost}`,
    (isWhole, mana) => (said) =>
      said.verb === CAST
        ? withDetails(isWhole ? spendingJust(mana) : { verb: SPEND, manner: { mana } })(said)
        : undefined,
  ),
  rule(active, t`cost ${price} [to cast|to play|to activate]`, (said) => ({ verb: COST, object: SUBJECT, ...said })),
  rule(active, t`cost ${bareNoun} ${price} [to cast|to play|to activate]`, (doer, said) => ({
    verb: COST,
    doer,
    object: SUBJECT,
    ...said,
  })),
  rule(
    question,
    t`what be the (minimum|least|lowest|smallest) [amount of] [mana] [that] ${someone} (can|could|must|have to|need to) (pay|spend) to ${aim}`,
    (subject, action) => {
      const clause = priceOf(action, { amount: "asked" });
      return clause && { kind: "must", clause: { ...clause, subject } };
    },
  ),
  rule(active, t`pay [the] (upkeep|cumulative upkeep|echo) cost of|for ${bareNoun}`, (object) => ({
    verb: PAY,
    doer: SUBJECT,
    object,
  })),
  rule(active, t`pay (the|its) upkeep cost`, () => ({ verb: PAY, doer: SUBJECT })),
  rule(predicate, t`${predicate} [by] paying ${number} life and ${manaCost}`, (said, amount, mana) =>
    withDetails({ verb: PAY_LIFE, doer: SUBJECT, amount }, { verb: SPEND, manner: { mana } })(said),
  ),
  rule(predicate, t`${predicate} [by] paying ${manaCost} and ${number} life`, (said, mana, amount) =>
    withDetails({ verb: PAY_LIFE, doer: SUBJECT, amount }, { verb: SPEND, manner: { mana } })(said),
  ),
  rule(active, t`pay ${number} life [in order] to ${aim}`, (amount, action) =>
    withDetails({ verb: PAY_LIFE, doer: SUBJECT, amount })(action),
  ),
  rule(
    adjunct,
    t`for ${manaCost}`,
    (mana) => (said) =>
      said.verb === ACTIVATE && said.object?.kind === "ability" && said.object.which.word
        ? withDetails({ verb: SPEND, manner: { mana } })(said)
        : undefined,
  ),
  rule(
    adjunct,
    t`for (both|each|it|them|both of them|each of them|all of them)`,
    () => (said) => (said.verb === PAY_LIFE ? said : undefined),
  ),
  rule(active, t`pay (no mana|nothing) ${opt(t`for ${bareNoun}`)}`, (object) => ({
    verb: PAY,
    doer: SUBJECT,
    object: object ?? undefined,
    negated: true,
  })),
  rule(
    question,
    t`(can|could|may) ${oneOf(t`${whose} mana`, t`[the] mana (from|of|produced by) ${bareNoun}`)} be (used|spent) ${oneOf(
      t`(on|for|toward|towards) ${bareNoun}`,
      phrase(t`${oneOf(t`to ${aim}`, t`(for|on|toward|towards) ${participle}`)}`, (action) =>
        isAction(action) && !action.manner && !action.details ? action.object : undefined,
      ),
    )}`,
    (means, object) =>
      means.kind === "player" ? undefined : { kind: "can", clause: { verb: PAY_WITH, object, means } },
  ),
  rule(
    adjunct,
    t`(instead of|rather than) [the] ${manaCost}`,
    (_mana) => (said) => (said.verb === PAY_LIFE ? said : undefined),
  ),
  rule(
    adjunct,
    t`(with|using) (that|the|this) [floating|remaining] mana`,
    () => (said) =>
      isAction(said) && !said.details && !said.manner
        ? { verb: PAY_WITH, doer: said.doer, object: said.object }
        : undefined,
  ),
  rule(question, t`(do|will|would) ${someone} [have to|need to] pay [the|any] commander tax`, (_who) => costOf(null)),
  rule(question, t`what (be|will be|would be) ${theCost}`, costOf),
  rule(question, t`what will|would ${theCost} be`, costOf),
  rule(
    question,
    t`be|will ${theCost} [be] ${words({ "reduced|lowered": "less", "increased|raised": "more" })}`,
    (object, word) => ({ kind: "whether", clause: { verb: COST, object: object ?? undefined, word } }),
  ),
  rule(active, t`pay (for it|the cost|its cost) (with|using) ${opt(number)} life`, (amount) => ({
    verb: PAY_LIFE,
    doer: SUBJECT,
    amount: amount ?? undefined,
  })),
];
