/** Paying: for a trigger, with certain mana or sources, and what something costs. */
import { manaText as costText } from "../../engine/costs/total.ts";
import { nameOf } from "../../engine/explain.ts";
import { objectsIn } from "../../engine/state/read.ts";
import { type ManaCost, manaCostText, manaValueOfCost, parseManaCost } from "../../ir/mana-cost.ts";
import { located, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { manaCost } from "../../oracle/terminals.ts";
import { costAnswer } from "../answer/costs.ts";
import { active, adjunct, bareNoun, noun, predicate, question, simple, someone, whose } from "../grammar/categories.ts";
import { actorOf, type Clause, type Noun, type Question, type Referent, SUBJECT } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denotes } from "../play/denote.ts";
import type { Draft } from "../stage/draft.ts";
import { paidWith } from "../stage/payments.ts";
import { byItself, inGeneralWays } from "../stage/tell.ts";
import type { EventVerb } from "../verb.ts";
import { isUnderWay } from "./announcing.ts";
import { ACTIVATE, CAST } from "./casting.ts";
import { on } from "./core.ts";
import { includesMana, someMana } from "./mana.ts";
import { isAction, withDetails } from "./manner.ts";

type Bound = Clause<Referent>;

const isPayer = (clause: Bound, name: string): boolean => (actorOf(clause) ?? name) === name;

/** A cost that a spell or ability asks for as it resolves, or for an attack. The object is what asks. */
export const PAY: EventVerb = {
  name: "pay",
  roles: { object: { wants: "object" } },
  says: "{player} pays {word} for {object}",
  rule: "118.12",
  seenIn: ({ notice, cause }) =>
    notice.kind === "paying" && notice.purpose.for === "other"
      ? [{ player: notice.player, object: cause ?? notice.source, words: [costText(notice.total.mana)] }]
      : [],
  advice: (clause, position) => ({
    yesNo: (game, { purpose, player, rule: number }) => {
      const top = objectsIn(game, "stack").at(-1);
      const isMeant = !clause.object || (top !== undefined && denotes(position, clause.object, top));
      const isAsItResolves = purpose === "pay" && number === undefined;
      return isAsItResolves && isMeant && isPayer(clause, nameOf(game, player)) ? !clause.negated : undefined;
    },
  }),
  // "Casts it. They pay {R}{G}" is said of the spell, if nothing else asks for mana.
  *ways(stage, draft, clause): Generator<Draft> {
    yield* inGeneralWays(stage, draft, clause);
    const { doer, object, word, negated } = clause;
    const mana = word === undefined || negated || !stage.maySupplyCause ? undefined : parseManaCost(word);
    if (mana && draft.steps.at(-1)?.cast !== undefined)
      yield* byItself(stage, draft, { verb: SPEND, doer, object, manner: { mana } });
  },
  answers: costAnswer,
};

/** The object is what the mana is spent on. */
export const SPEND: EventVerb = {
  name: "spend",
  roles: { object: { wants: "spell" } },
  says: "{player} spends {amount} mana on {object}",
  rule: "601.2h",
  seenIn: on("spendMana", ({ player, units, bill: { purpose } }) => ({
    player,
    object: purpose.for === "other" ? undefined : purpose.object,
    amount: units.length,
    words: units.map(({ type }) => type),
  })),
  fits: ({ scene }, { manner }) =>
    scene?.notice.kind === "events" &&
    scene.notice.moment.events.some(
      (event) =>
        event.kind === "spendMana" &&
        includesMana(
          event.units.map(({ type }) => type),
          manner?.mana ?? [],
        ),
    ),
  advice: (clause, position) => ({
    option: (_game, { options }) => {
      const mana = isUnderWay(position, clause) && !clause.negated ? clause.manner?.mana : undefined;
      const fitting = options.filter(({ spends }) => spends && mana && includesMana(spends, mana));
      const colors = ({ spends }: (typeof options)[number]): number =>
        new Set(spends?.filter((type) => type !== "C")).size;
      const [plainest] = fitting.sort((a, b) => colors(a) - colors(b));
      return plainest && options.indexOf(plainest);
    },
  }),
  answers: costAnswer,
};

/** The mana of `means` pays for the object. Or else the one detail makes mana for it, or is part of its cost. */
const PAY_WITH: EventVerb = {
  name: "pay with",
  roles: { object: { wants: "spell" }, means: { wants: "permanent", zones: ["battlefield"] } },
  says: "{player} pays for {object} with mana from {source}",
  rule: "601.2g",
  stacks: "object",
  seenIn: ({ notice, cause }) =>
    (notice.kind === "events" ? notice.moment.events : []).flatMap((event) => {
      if (event.kind !== "spendMana") return [];
      const object = event.bill.purpose.for === "other" ? cause : event.bill.purpose.object;
      return event.units.flatMap(({ source }) => (source === null ? [] : { player: event.player, object, source }));
    }),
  ways: (stage, draft, clause) => paidWith(stage, draft, clause, { CAST, ACTIVATE, PAY }),
};

/** The one detail is a cost of the one purpose: "exiles a card to cast it", "sacrifices it to draw a card". */
const PAY_BY: EventVerb = {
  ...PAY_WITH,
  name: "pay by",
  stacks: undefined,
  seenIn: () => [],
  *ways(stage, draft, { doer, details: [deed] = [], purposes: [purpose] = [], times }): Generator<Draft> {
    if (!deed || !purpose) return;
    const timing = times?.filter(({ kind }) => kind !== "as" && kind !== "after");
    const action =
      "stacks" in purpose.verb ? purpose : { verb: ACTIVATE, doer, object: deed.object, purposes: [purpose] };
    yield* action.verb.ways?.(stage, draft, {
      ...action,
      times: timing,
      details: [...(purpose.verb === action.verb ? (purpose.details ?? []) : []), deed],
    }) ?? [];
    if ("stacks" in purpose.verb && !purpose.details && !purpose.manner)
      yield* PAY_WITH.ways?.(stage, draft, { verb: PAY_WITH, doer, object: purpose.object, details: [deed] }) ?? [];
  },
  answers: (_stage, _draft, _clause, mood) => {
    if (mood === "can") return undefined;
    throw new NotUnderstood("The question asks for several things in one clause.");
  },
};

const COSTS = /^(sacrifice|discard|exile|reveal|pay life|remove counters|move|tap|spend)$/;

/** The clause's word is "less" or "more", with the difference as its mana. */
const COST: EventVerb = {
  ...SPEND,
  name: "cost",
  roles: { object: { wants: "object" } },
  advice: undefined,
  rule: "601.2f",
};

const forWhat = oneOf<Noun | null>(
  phrase(t`[for] ${bareNoun}`, (object) => (object.kind === "pronoun" ? undefined : object)),
  t`[for] the [mana|total|activation] cost of|for ${bareNoun}`,
  t`[for] ${bareNoun}'s [mana|total|activation] cost`,
  words({ "[for] (it|the cost|its cost|the activation|the mana cost|the activation cost)": null }),
);
const payingWith = (deed: Clause, object: Noun | null): Clause | undefined =>
  deed.details?.some(({ verb }) => verb.name !== "add mana") || deed.verb === CAST
    ? undefined
    : { verb: PAY_WITH, doer: SUBJECT, object: object ?? undefined, details: [deed] };
const payingFrom = (means: Noun, object: Noun | null): Clause => ({
  verb: PAY_WITH,
  doer: SUBJECT,
  object: object ?? undefined,
  means,
});
const manaOf = oneOf(t`[the] mana (from|produced by|of|made by|added by) ${noun}`, t`${whose} mana`);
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
const costOf = (object: Noun | null): Question => ({
  kind: "whether",
  clause: { verb: COST, object: object ?? undefined, amount: "asked" },
});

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
  const amount = isPlain ? manaValueOfCost(mana) : 0;
  return { verb: SPEND, manner: { mana }, amount: amount || undefined };
}

export const payingVerbs: Text = [
  rule(
    active,
    t`pay [for] [the|its] ${words({ ward: "ward", echo: "echo", "cumulative upkeep": "cumulative upkeep" })} [cost]`,
    (word) => ({
      verb: PAY,
      doer: SUBJECT,
      object: { kind: "ability", which: { word } },
    }),
  ),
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
  rule(active, t`use|spend (that|the|this) mana (to cast|to activate|to pay for|on) ${bareNoun}`, (object) => ({
    verb: PAY_WITH,
    doer: SUBJECT,
    object,
  })),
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
  rule(
    question,
    t`what (be|will be|would be) the [total] cost ${opt(t`(of|for|to cast|to activate) ${bareNoun}`)}`,
    costOf,
  ),
  rule(question, t`what be ${whose} total cost`, costOf),
  rule(question, t`what will|would the total cost ${opt(t`(of|for|to cast) ${bareNoun}`)} be`, costOf),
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
    t`${words({ for: true, "with|using": false })} ${manaCost}`,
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

  rule(active, t`${simple} [in order] to [help] pay ${forWhat}`, payingWith),
  rule(active, t`tap|use ${noun} to [help] pay ${forWhat}`, (source, object) => payingFrom(source, object)),
  rule(active, t`tap ${noun} to [help] cast|activate ${bareNoun}`, (source, object) => payingFrom(source, object)),
  rule(active, t`use|spend ${manaOf} (to cast|to activate|to pay for|on|for) ${bareNoun}`, (source, object) =>
    payingFrom(source, object),
  ),
  rule(active, t`pay for ${bareNoun} with|using ${oneOf(manaOf, noun)}`, (object, source) =>
    payingFrom(source, object),
  ),
  rule(
    adjunct,
    t`with|using ${manaOf}`,
    (source) => (said) =>
      isAction(said) && !said.details && !said.manner && said.object ? payingFrom(source, said.object) : undefined,
  ),
];
