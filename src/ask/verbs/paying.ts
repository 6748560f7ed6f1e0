/** What it is to pay a cost, to spend mana, and to cost something. */

import { nameOf } from "../../engine/characteristics/words/names.ts";
import { manaText as costText } from "../../engine/costs/total.ts";
import { objectsIn } from "../../engine/state/read.ts";
import { parseManaCost } from "../../ir/mana-cost.ts";
import { costAnswer } from "../answer/costs.ts";
import { actorOf, type Clause, entitiesOf, type Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denotes } from "../play/denote.ts";
import type { Draft } from "../stage/draft.ts";
import { paidWith } from "../stage/payments.ts";
import type { Stage } from "../stage/stage.ts";
import { byItself, inGeneralWays } from "../stage/tell.ts";
import type { EventVerb } from "../verb.ts";
import { isUnderWay } from "./announcing.ts";
import { ACTIVATE, CAST, onlyPermits } from "./casting.ts";
import { on } from "./core.ts";
import { includesMana } from "./mana.ts";

type Bound = Clause<Referent>;

const isPayer = (clause: Bound, name: string): boolean => (actorOf(clause) ?? name) === name;

function isAskedToPay(stage: Stage, draft: Draft, payer: string): boolean {
  return (stage.trace(draft)?.scenes ?? []).some(
    ({ notice, game, step }) =>
      step >= draft.steps.length &&
      notice.kind === "chose" &&
      notice.decision.kind === "yesNo" &&
      notice.decision.purpose === "pay" &&
      nameOf(game, notice.decision.player) === payer,
  );
}

/** A cost that a spell or ability asks for as it resolves, or for an attack. The object is what asks. */
export const PAY: EventVerb = {
  name: "pay",
  roles: { object: { wants: "object" } },
  says: "{player} pays {word} for {object}",
  rule: "118.12",
  seenIn: ({ notice, cause }) =>
    notice.kind === "paying" &&
    (notice.purpose.for === "other" || (notice.purpose.for === "special" && cause !== undefined))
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
    const [deed, more] = clause.purposes ?? [];
    // 508.1h, 509.1d: it is paid as the declaration is made.
    if (deed && !more && !clause.negated && /^(attack|block)$/.test(deed.verb.name))
      return yield* stage.tell(draft, { ...deed, details: [{ ...clause, purposes: undefined, times: undefined }] });
    yield* inGeneralWays(stage, draft, clause);
    if (clause.details && clause.word === undefined)
      yield* stage.tell(draft, { ...clause, verb: PAY_WITH, times: undefined });
    const { doer, object, word, negated } = clause;
    const mana = word === undefined || negated || !stage.maySupplyCause ? undefined : parseManaCost(word);
    const last = draft.steps.at(-1);
    if (mana && last?.cast !== undefined && isPayer(clause, `${last.by}`) && !isAskedToPay(stage, draft, `${last.by}`))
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
  seenIn: on("spendMana", ({ player, units, owed: { purpose } }) => ({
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
export const PAY_WITH: EventVerb = {
  name: "pay with",
  roles: { object: { wants: "spell" }, means: { wants: "permanent", zones: ["battlefield"] } },
  says: "{player} pays for {object} with mana from {source}",
  rule: "601.2g",
  stacks: "object",
  seenIn: ({ notice, cause }) =>
    (notice.kind === "events" ? notice.moment.events : []).flatMap((event) => {
      if (event.kind !== "spendMana") return [];
      const object = event.owed.purpose.for === "other" ? cause : event.owed.purpose.object;
      return event.units.flatMap(({ source }) => (source === null ? [] : { player: event.player, object, source }));
    }),
  // "Uses Omniscience to cast it" names the permission, and no source of mana.
  ways: (stage, draft, clause) =>
    entitiesOf(clause.means).some((each) => onlyPermits(each, clause.from))
      ? stage.tell(draft, { ...clause, verb: CAST, times: undefined })
      : paidWith(stage, draft, clause, { CAST, ACTIVATE, PAY }),
};

/** The one detail is a cost of the one purpose: "exiles a card to cast it", "sacrifices it to draw a card". */
export const PAY_BY: EventVerb = {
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

/** The clause's word is "less" or "more", with the difference as its mana. */
export const COST: EventVerb = {
  ...SPEND,
  name: "cost",
  roles: { object: { wants: "object" } },
  advice: undefined,
  rule: "601.2f",
};
