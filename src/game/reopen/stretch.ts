/**
 * A corrected rule may add, drop or reorder the questions that follow an action, but leaves the actions as they were. So
 * recorded answers are played an action at a time, and each question takes the first of that action's answers that fits.
 */
import type { Decision } from "../../engine/decisions/ask.ts";
import { otherAnswers } from "../../engine/decisions/other-answers.ts";
import type { Game } from "../../engine/game.ts";
import { type Id, isPlayer, type PlayerId } from "../../engine/state/ids.ts";
import { legalActions } from "../../engine/turn/actions.ts";
import type { Action, Answer } from "../asked.ts";
import { checkedAnswer, unlessIllegal } from "../check-answer.ts";
import type { Pending } from "../position.ts";
import { type Input, isAction, isAside } from "../record.ts";

/** An action, and the inputs up to the next. The first of a game has no action. */
export interface Stretch {
  readonly action?: Action;
  readonly inputs: Input[];
}

export function stretchesOf(inputs: readonly Input[]): Stretch[] {
  const stretches: Stretch[] = [{ inputs: [] }];
  for (const input of inputs)
    if (isAction(input)) stretches.push({ action: input, inputs: [] });
    else stretches.at(-1)?.inputs.push(input);
  return stretches;
}

const fits = (decision: Decision, input: Input): boolean =>
  unlessIllegal(() => checkedAnswer(decision, input)) !== undefined;

/** An answer, with the place of the recorded one that it uses up. Without an answer, the question is left waiting. */
interface Reply {
  readonly answer?: Input;
  readonly uses?: number;
}

/** Objects that arrive at once may have got their ids in another order, so the nearest ids are the likeliest. */
const MOST_IDS = 8;

export type Ids = ReadonlyMap<Id, Id>;

/** Answers the questions of one stretch. Where it has to guess, `path` says which guess to make, the likeliest being 0. */
export class Matcher {
  /** How often it has guessed. */
  guesses = 0;
  /** The guesses at which the path asked for more than there are. */
  readonly pastEnd = new Set<number>();
  /** Today's id for each recorded one that has been used. */
  ids: Ids;
  #action: Action | undefined;
  readonly #left: Input[];
  readonly #path: readonly number[];
  readonly #isLast: boolean;

  constructor({ action, inputs }: Stretch, ids: Ids, path: readonly number[], isLast: boolean) {
    this.ids = ids;
    this.#action = action;
    this.#left = [...inputs];
    this.#path = path;
    this.#isLast = isLast;
  }

  answer(game: Game, { player, decision }: Pending): Input | undefined {
    const action = this.#action;
    if (action && decision) return decision.assumed;
    this.#action = undefined;
    if (action) return this.#taken(game, player, action);
    const aside = this.#left.findIndex(isAside);
    if (aside === 0 || (aside > 0 && !decision)) return this.#left.splice(0, aside + 1).at(-1);
    if (!decision) return undefined;
    const { answer, uses } = this.#reply(game, decision);
    if (uses !== undefined) this.#left.splice(uses, 1);
    return answer;
  }

  #guess<T>(likeliest: T, others: () => readonly T[]): T {
    const at = this.#path[this.guesses++] ?? 0;
    const other = at > 0 ? others()[at - 1] : likeliest;
    if (other === undefined) this.pastEnd.add(this.guesses - 1);
    return other ?? likeliest;
  }

  #id(recorded: Id, offered: readonly Id[]): Id {
    if (isPlayer(recorded)) return recorded;
    const known = this.ids.get(recorded);
    if (known !== undefined) return known;
    const taken = new Set(this.ids.values());
    const [nearest = recorded, ...others] = offered
      .filter((id) => !isPlayer(id) && !taken.has(id))
      .sort((a, b) => Math.abs(a - recorded) - Math.abs(b - recorded))
      .slice(0, MOST_IDS);
    const id = this.#guess(nearest, () => others);
    this.ids = new Map(this.ids).set(recorded, id);
    return id;
  }

  #taken(game: Game, player: PlayerId, action: Action): Action {
    if (action.object === undefined) return action;
    const offered = legalActions(game, player).flatMap((each) =>
      each.kind === action.kind && "object" in each ? each.object : [],
    );
    return { ...action, object: this.#id(action.object, [...new Set(offered)]) };
  }

  #declared(decision: Decision, input: Input): Answer | undefined {
    if (typeof input !== "object") return undefined;
    if (decision.kind === "attackers" && "attacks" in input) {
      const attacks = input.attacks.map(({ attacker, defender }) => ({
        attacker: this.#id(attacker, decision.candidates),
        defender: this.#id(defender, decision.defenders),
      }));
      return { ...input, attacks };
    }
    if (decision.kind !== "blockers" || !("blocks" in input)) return undefined;
    const blocks = input.blocks.map(({ blocker, attacker }) => ({
      blocker: this.#id(blocker, decision.candidates),
      attacker: this.#id(attacker, decision.attackers),
    }));
    return { ...input, blocks };
  }

  #reply(game: Game, decision: Decision): Reply {
    for (const [uses, input] of this.#left.entries()) {
      const answer = this.#declared(decision, input);
      if (answer) return { answer, uses };
    }
    const recorded = this.#left.flatMap((input, uses): Reply[] => {
      const answer =
        decision.kind === "entities" && Array.isArray(input) ? input.map((id) => this.ids.get(id) ?? id) : input;
      return fits(decision, answer) ? [{ answer, uses }] : [];
    });
    const [first, ...later] = recorded;
    const isWaiting = this.#isLast && this.#left.length === 0;
    return this.#guess<Reply>(first ?? (isWaiting ? {} : { answer: decision.assumed }), () => {
      const legal = [decision.assumed, ...otherAnswers(game, decision).others];
      // The question may be new, or its options may be in another order.
      const anew = legal.flatMap((answer): Reply[] =>
        first ? [{ answer }, { answer, uses: first.uses }] : [{ answer }],
      );
      return [...later, ...anew];
    });
  }
}
