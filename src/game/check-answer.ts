/** Answers come from programs and files, so each is checked before rules code sees it. */

import * as z from "zod";
import { CouldNotTell } from "../engine/could-not-tell.ts";
import type { Answer, Decision, DecisionKind } from "../engine/decisions/ask.ts";
import type { Game } from "../engine/game.ts";
import type { PlayerId } from "../engine/state/ids.ts";
import { type Action, legalActions } from "../engine/turn/actions.ts";
import { UserError } from "../text/user-error.ts";
import { PASS } from "./questions.ts";
import { verdictOn } from "./sample.ts";
import { obstaclesTo } from "./why-not.ts";

/** An answer that the question does not allow. The game is as it was. */
export class IllegalAnswer extends UserError {
  override readonly name: string = "IllegalAnswer";
  /** The rules that forbid it, if it got as far as the rules. */
  readonly rules: readonly string[];

  constructor(message: string, rules: readonly string[] = []) {
    super(message);
    this.rules = rules;
  }
}

/** Undefined if the work meets an illegal answer. */
export function unlessIllegal<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof IllegalAnswer) return undefined;
    throw error;
  }
}

const among = (ids: readonly number[]): z.ZodType<number> => z.int().refine((id) => ids.includes(id));
const range = (min: number, max: number): string =>
  min === max ? `${min}` : max === Infinity ? `${min} or more` : `${min} to ${max}`;

function listOf(ids: readonly number[], min: number, max: number, mayRepeat: boolean): z.ZodType<readonly number[]> {
  const fits = (list: number[]): boolean =>
    list.length >= min && list.length <= max && (mayRepeat || new Set(list).size === list.length);
  return z.array(among(ids)).refine(fits);
}

type Shape<K extends DecisionKind> = readonly [schema: z.ZodType<Answer<K>>, wanted: string];

const SHAPES: { readonly [K in DecisionKind]: (decision: Decision<K>) => Shape<K> } = {
  yesNo: () => [z.boolean(), "true or false"],
  number: ({ min, max }) => [z.int().min(min).max(max), `a whole number, ${range(min, max)}`],
  option: ({ options }) => [among([...options.keys()]), `an index, ${range(0, options.length - 1)}`],
  payment: ({ has }) => [z.int().min(0).refine(has), "the index of a payment"],
  modes: ({ legal, min, max, mayRepeat }) => [
    listOf(legal, min, max, mayRepeat),
    `a list of ${range(min, max)} of the modes ${legal.join(", ")}`,
  ],
  entities: ({ candidates, min, max }) => [
    listOf(candidates, min, max, false),
    `a list of ${range(min, max)} of the ids ${candidates.join(", ")}`,
  ],
  divide: ({ among: ids, total, atLeast }) => [
    z
      .array(z.int().min(atLeast))
      .length(ids.length)
      .refine((shares) => shares.reduce((sum, share) => sum + share, 0) === total),
    `a list of ${ids.length} shares of at least ${atLeast} that add up to ${total}`,
  ],
  attackers: ({ candidates, defenders }) => [
    z.strictObject({
      attacks: z.array(z.strictObject({ attacker: among(candidates), defender: among(defenders) })),
      orLegalPart: z.boolean().optional(),
    }),
    `{attacks: [{attacker, defender}]}, with attackers among ${candidates.join(", ")} and defenders among ${defenders.join(", ")}`,
  ],
  blockers: ({ candidates, attackers }) => [
    z.strictObject({
      blocks: z.array(z.strictObject({ blocker: among(candidates), attacker: among(attackers) })),
      orLegalPart: z.boolean().optional(),
    }),
    `{blocks: [{blocker, attacker}]}, with blockers among ${candidates.join(", ")} and attackers among ${attackers.join(", ")}`,
  ],
  cardName: () => [z.string().min(1).max(200), "the name of a card"],
};

function shown(given: unknown): string {
  const text = typeof given === "bigint" ? `${given}` : (JSON.stringify(given) ?? String(given));
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}

export function checkedAnswer<K extends DecisionKind>(decision: Decision<K>, given: unknown): Answer<K> {
  const shape: (decision: Decision<K>) => Shape<K> = SHAPES[decision.kind];
  const [schema, wanted] = shape(decision);
  const parsed = schema.safeParse(given);
  const about = (): string => `${shown(given)} does not answer the choice of ${decision.about()}`;
  if (!parsed.success) throw new IllegalAnswer(`${about()}. The answer is ${wanted}.`);
  return parsed.data;
}

/** For an answer of the right shape with which the action could not be completed. */
export function deadEndOf<K extends DecisionKind>(decision: Decision<K>, answer: Answer<K>): IllegalAnswer | undefined {
  const verdict = verdictOn(decision, answer);
  if (verdict instanceof CouldNotTell) throw new IllegalAnswer(`That answer is not taken. ${verdict.message}`);
  if (verdict) return undefined;
  const message = `With that choice of ${decision.about()}, the rest could not be completed.`;
  return new IllegalAnswer(message, decision.rule && [decision.rule]);
}

function isSame(action: Action, given: unknown): boolean {
  if (typeof given !== "object" || given === null) return false;
  const fields = (record: object): string =>
    Object.entries(record)
      .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${typeof value}${value}`))
      .sort()
      .join();
  return fields(action) === fields(given);
}

function notAnAction(given: unknown): IllegalAnswer {
  return new IllegalAnswer(`${shown(given)} is not a legal action now. Give one of the question's actions.`, ["117.1"]);
}

export function actionAmong(actions: readonly Action[], given: unknown): Action {
  const action = actions.find((each) => isSame(each, given));
  if (action) return action;
  throw notAnAction(given);
}

export function checkedAction(game: Game, player: PlayerId, given: unknown): Action {
  const action = isSame(PASS, given) ? PASS : legalActions(game, player).find((each) => isSame(each, given));
  if (action) return action;
  const unlisted = z.object({ object: z.int() }).safeParse(given).data;
  const open = unlisted && obstaclesTo(game, player, unlisted.object).find(({ undecided }) => undecided);
  if (open) throw new IllegalAnswer(`${shown(given)} is not taken. ${open.text}`);
  throw notAnAction(given);
}
