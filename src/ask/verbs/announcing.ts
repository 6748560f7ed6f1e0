/** What is announced as a spell or ability goes on the stack (601.2b to 601.2d): modes, optional costs, a division. */

import { characteristicsOf } from "../../engine/characteristics/view.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import type { Decision } from "../../engine/decisions/ask.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { manaCostText } from "../../ir/mana-cost.ts";
import { actorOf, type Clause, type Manner, type Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denotes, type Position } from "../play/denote.ts";
import type { EventVerb } from "../verb.ts";
import { on } from "./core.ts";

type Bound = Clause<Referent>;
type Modes = NonNullable<Manner["modes"]>;

/** The modes that the words mean among those with these texts, counted from 1. */
export function modesAmong(texts: readonly string[], modes: Modes): number[] {
  return modes.flatMap((mode) => {
    if (typeof mode === "number")
      return mode === EVERY_MODE ? texts.map((_, at) => at + 1) : mode < 0 ? texts.length + 1 + mode : mode;
    const words = mode.toLowerCase().match(/[\w{}]+/g) ?? [];
    const fitting = texts.filter((text) => words.every((word) => text.toLowerCase().includes(word)));
    if (fitting.length !== 1) throw new NotUnderstood(`It is not clear which mode is "${mode}".`);
    return texts.indexOf(fitting[0] ?? "") + 1;
  });
}

/** "Both modes", "all three modes". */
export const EVERY_MODE = 0;

/** Whether the spell or ability that is being put on the stack is the clause's object, if that has one. */
export function isUnderWay(position: Position, { object }: Bound): boolean {
  const top = objectsIn(position.game, "stack").at(-1);
  return !object || (top !== undefined && denotes(position, object, top));
}

const indexesOf = ({ texts }: Decision<"modes">, { manner }: Bound): number[] =>
  modesAmong(texts, manner?.modes ?? []).map((mode) => mode - 1);

export const CHOOSE_MODES: EventVerb = {
  name: "choose modes",
  roles: { object: { wants: "spell" } },
  says: "{player} chooses those modes",
  rule: "700.2",
  seenIn: ({ notice, game }) =>
    notice.kind === "chose" && notice.decision.kind === "modes"
      ? [{ player: notice.decision.player, object: objectsIn(game, "stack").at(-1) }]
      : [],
  fits: ({ scene }, clause) => {
    if (scene?.notice.kind !== "chose" || scene.notice.decision.kind !== "modes") return false;
    const left = [scene.notice.answer].flat();
    return indexesOf(scene.notice.decision, clause).every(
      (mode) => left.includes(mode) && left.splice(left.indexOf(mode), 1),
    );
  },
  advice: (clause, position) => ({
    modes: (_game, decision) => {
      const modes = isUnderWay(position, clause) && !clause.negated ? indexesOf(decision, clause) : [];
      return modes.length >= Math.max(1, decision.min) ? modes : undefined;
    },
  }),
};

/** The clause's word is the cost's keyword, and its amount how often that is paid. */
export const PAY_OPTIONAL_COST: EventVerb = {
  name: "pay an optional cost",
  roles: { object: { wants: "spell" } },
  says: "{player} pays for {object}'s {word}",
  rule: "601.2b",
  seenIn: (scene) =>
    on("cast", ({ spell, player }) => ({ object: spell, player }))(scene).flatMap((seen) =>
      Object.entries(objectOf(scene.game, seen.object ?? 0).cast?.paid ?? {}).map(([word, amount]) => ({
        ...seen,
        amount,
        words: [word],
      })),
    ),
  advice: (clause, position) => ({
    yesNo: (game, { purpose, about }) => {
      const [keyword = "", cost = ""] = (clause.word ?? "").split(/ (?=\{)/);
      const spell = objectsIn(game, "stack").at(-1);
      if (purpose !== "pay" || spell === undefined || !isUnderWay(position, clause)) return undefined;
      if (!about().endsWith(`'s ${keyword}`) || !about().includes(cost)) return undefined;
      const times = clause.negated ? 0 : typeof clause.amount === "number" ? clause.amount : 1;
      return (objectOf(game, spell).cast?.paid?.[clause.word ?? ""] ?? 0) < times;
    },
  }),
};

export const kickerWord = (cost: Parameters<typeof manaCostText>[0]): string => `kicker ${manaCostText(cost)}`;

/** The clause's amount is the value. */
export const CHOOSE_X: EventVerb = {
  name: "choose X",
  roles: { object: { wants: "spell" } },
  says: "X is {amount} for {object}",
  rule: "107.3a",
  seenIn: on("cast", ({ spell, player }, game) => {
    const hasX = characteristicsOf(game, spell).manaCost?.some(({ symbol }) => symbol === "x");
    const amount = objectOf(game, spell).cast?.x ?? 0;
    return (hasX || amount > 0) && { object: spell, player, amount };
  }),
  advice: (clause, position) => ({
    number: (_game, { purpose, min, max }) => {
      const { amount, negated } = clause;
      const isMeant = purpose === "x" && typeof amount === "number" && !negated && isUnderWay(position, clause);
      return isMeant && min <= amount && amount <= max ? amount : undefined;
    },
  }),
};

/** The object is the spell or ability that says "may", and the word is "yes" or "no". */
export const ANSWER_MAY: EventVerb = {
  name: "answer a may",
  roles: { doer: { wants: "player" }, object: { wants: "object" } },
  says: "{player} says {word} to what {object} offers",
  rule: "608.2d",
  isPresumed: true,
  seenIn: ({ notice, cause }) =>
    notice.kind === "chose" && notice.decision.kind === "yesNo" && cause !== undefined
      ? [{ player: notice.decision.player, object: cause, words: [notice.answer ? "yes" : "no"] }]
      : [],
  advice: (clause, position) => ({
    yesNo: (game, { purpose, player }) => {
      const top = objectsIn(game, "stack").at(-1);
      const isMeant = top !== undefined && (!clause.object || denotes(position, clause.object, top));
      const isTheirs = [undefined, nameOf(game, player)].includes(actorOf(clause));
      return purpose === "may" && isMeant && isTheirs ? clause.word === "yes" : undefined;
    },
  }),
};

/** 702.47a: the object is the card that is spliced, and `other` the spell. */
export const SPLICE: EventVerb = {
  name: "splice",
  roles: { object: { zones: ["hand"] } },
  says: "{player} splices {object}",
  rule: "702.47a",
  seenIn: ({ notice }) =>
    notice.kind === "chose" && notice.decision.kind === "yesNo" && notice.decision.rule === "702.47a" && notice.answer
      ? (notice.decision.leadsTo?.() ?? []).map((object) => ({ object, player: notice.decision.player }))
      : [],
};

/** Convoke, delve and improvise: the object is what is tapped or exiled in the place of mana. */
export const HELP_PAY: EventVerb = {
  name: "help to pay",
  roles: { object: { zones: ["battlefield", "graveyard"] } },
  says: "{object} helps to pay",
  rule: "601.2h",
  seenIn: ({ notice }) =>
    notice.kind === "chose" && Array.isArray(notice.answer) && notice.decision.about().startsWith("what helps to pay")
      ? notice.answer.map((object) => ({ object, player: notice.decision.player }))
      : [],
};

/** 730.2: the object is the mutating spell, `other` its target, and the word "over" or "under". */
export const MERGE: EventVerb = {
  name: "merge",
  roles: { object: { wants: "object" }, other: { zones: ["battlefield"] } },
  says: "{object} merges with {other}",
  rule: "702.140c",
  seenIn: on("merge", ({ spell, host, over }) => ({ object: spell, other: host, words: [over ? "over" : "under"] })),
  // Afterwards the permanent is both cards, so it would also pass for the one that has just merged with it.
  fits: ({ object, position }, { other }) => !other || object === undefined || !denotes(position, other, object),
};

/** The details that speak of the spell or ability itself without naming it, with that as their object. */
export function aboutIt(details: readonly Bound[] | undefined, object: Referent | undefined): Bound[] | undefined {
  return details?.map((each) =>
    each.verb.roles.object?.wants === "spell" && each.verb.advice && !each.object ? { ...each, object } : each,
  );
}
