/** Verbs that are made from what Oracle text says of a player or an object: seen by its patterns, and done by its words. */

import { holds } from "../../engine/characteristics/evaluate/amount.ts";
import { eventKindsOf, fit, idsIn } from "../../engine/characteristics/evaluate/patterns.ts";
import { type Context, contextFor } from "../../engine/context.ts";
import type { Game } from "../../engine/game.ts";
import type { PlayerId } from "../../engine/state/ids.ts";
import type { Condition } from "../../ir/condition.ts";
import { allOf, type Filter } from "../../ir/filter.ts";
import { token } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { formsOf } from "../../oracle/inflection.ts";
import { rule, t } from "../../oracle/rule.ts";
import { contains } from "../../oracle/tree.ts";
import type { VerbPhrase } from "../../oracle/verbs.ts";
import { active } from "../grammar/categories.ts";
import { actorOf, type Clause, SUBJECT } from "../meaning.ts";
import { meeting } from "../stage/conditions.ts";
import { unnamed } from "../stage/draft.ts";
import { setting } from "../stage/facts.ts";
import type { EventVerb, StateVerb } from "../verb.ts";
import { IS } from "./core.ts";
import { OF_PLAYER, seatsIn } from "./player-states.ts";

declare module "../../oracle/tokens.ts" {
  interface Token {
    /** In a question, it stands for words that were read as Oracle text. */
    readonly predicate?: Clause;
  }
}

/** What only a card's text can give a meaning to. */
const isBound = (tree: unknown): boolean =>
  contains(tree, ({ kind }) => /^(recall|recalled|target|self|x|did|attached|grantor)$/.test(`${kind}`));

/** With that player as "you". No ability is meant, so any object will do as its source. */
const contextOf = (game: Game, player: PlayerId): Context =>
  contextFor(game, game.state.objects[0]?.id ?? 0, player, null);

export function eventClause({ verb, event }: VerbPhrase, written: string): Clause | undefined {
  const isOfPlayer = verb.sort === "player";
  const pattern = event(isOfPlayer ? { kind: "player" } : allOf());
  if (!pattern || isBound(pattern) || contains(pattern, ({ kind }) => kind === "you")) return undefined;
  const [first = ""] = verb.words.split(" ");
  const plain = written.replace(/^\S+/, first);
  const present = written.replace(/^\S+/, first === "be" ? "is" : (formsOf(first).present[1] ?? first));
  const made: EventVerb = {
    name: plain,
    roles: isOfPlayer ? { doer: { wants: "player" } } : { object: { wants: "permanent", zones: ["battlefield"] } },
    says: `{${isOfPlayer ? "player" : "object"}} ${present}`,
    seenIn: ({ notice, game }) =>
      (notice.kind === "events" ? notice.moment.events : []).flatMap((each) => {
        const kinds: readonly string[] = eventKindsOf(game, pattern);
        const roles = kinds.includes(each.kind)
          ? fit(contextOf(game, game.state.turn.active), pattern, each)
          : undefined;
        return idsIn(isOfPlayer ? roles?.player : roles?.object).map((id) =>
          isOfPlayer ? { player: id } : { object: id },
        );
      }),
    effect: () => (isOfPlayer ? `You ${plain}.` : `Target creature ${present}.`),
  };
  return isOfPlayer ? { verb: made, doer: SUBJECT } : { verb: made, object: SUBJECT };
}

/** The set-up is made to meet a condition of which the clause's doer is "you". */
export function waysToMeet(name: string, conditionOf: () => Condition | undefined): NonNullable<StateVerb["ways"]> {
  return setting((stage, draft, clause) => {
    const [player, condition] = [actorOf(clause), conditionOf()];
    if (player === undefined || !condition) return undefined;
    const source = { entity: unnamed(draft), entry: {}, label: "", name, player, zone: "outside" } as const;
    return meeting(draft, { stage, source }, condition);
  });
}

export function playerStateClause(condition: Condition | undefined, written: string): Clause | undefined {
  if (!condition || isBound(condition)) return undefined;
  const verb: StateVerb = {
    name: written,
    roles: OF_PLAYER,
    says: `{player} ${written.replace(/^have\b/, "has")}`,
    holdsIn: (game) => seatsIn(game).flatMap((player) => (holds(contextOf(game, player), condition) ? { player } : [])),
    // "At least 3 life" is true of the usual set-up, and tells too little to make another.
    ways: contains(condition, ({ comparison }) => comparison !== undefined && comparison !== "=")
      ? () => []
      : waysToMeet(written, () => condition),
  };
  return { verb, doer: SUBJECT };
}

export function objectStateClause(filter: Filter): Clause | undefined {
  const isUnclear = isBound(filter) || contains(filter, ({ kind }) => kind === "you");
  return isUnclear ? undefined : { verb: IS, object: SUBJECT, qualities: [filter] };
}

export const oraclePredicates: Text = [
  rule(active, t`${token("Oracle words", ({ predicate }) => predicate)}`, (said) => said),
];
