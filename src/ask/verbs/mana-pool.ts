/** The mana in a player's mana pool. */

import type { Game } from "../../engine/game.ts";
import { manaText, poolOf } from "../../engine/mana/pool.ts";
import type { PlayerId } from "../../engine/state/ids.ts";
import type { ManaType } from "../../ir/terms.ts";
import { oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { manaCost, number } from "../../oracle/terminals.ts";
import { active, question, someone, whose } from "../grammar/categories.ts";
import { type Clause, type Noun, playersOf, type Question, SUBJECT } from "../meaning.ts";
import { withSetUp } from "../stage/draft.ts";
import { confirmed, setting } from "../stage/facts.ts";
import type { Aspect, StateVerb } from "../verb.ts";
import { ofPlayers } from "./aspects.ts";
import { onlyTold } from "./core.ts";
import { manaType } from "./mana.ts";
import { MOST_SYMBOLS, OF_PLAYER, seatsIn, when } from "./player-states.ts";

const typesIn = (game: Game, player: PlayerId): ManaType[] => poolOf(game, player).map(({ type }) => type);
const POOL = ofPlayers(
  "mana",
  (game, id) => `has ${manaText(typesIn(game, id)) || "no mana"} in their mana pool`,
  "106.4",
);

/** With no types it is any mana. */
function floating(types: readonly ManaType[]): Clause {
  const count = (all: readonly ManaType[], type: ManaType): number => all.filter((one) => one === type).length;
  const holds = (pool: readonly ManaType[]): boolean =>
    pool.length > 0 && types.every((type) => count(pool, type) >= count(types, type));
  const verb: StateVerb = {
    name: `have ${manaText(types)} in the pool`,
    roles: OF_PLAYER,
    says: "{player} has {word} in their mana pool",
    rule: "106.4",
    holdsIn: (game) =>
      seatsIn(game).flatMap((player) =>
        holds(typesIn(game, player)) ? { player, words: [manaText(typesIn(game, player))] } : [],
      ),
    // Mana that is put there at the start would be gone by a later step.
    ways: setting((_stage, draft, { doer }) =>
      types.length === 0 || draft.steps.some(({ at, attack }) => at ?? attack)
        ? undefined
        : playersOf(doer).reduce((sofar, name) => withSetUp(sofar, name, { mana: manaText(types) }), draft),
    ),
  };
  return { verb, doer: SUBJECT };
}

const someMana = oneOf<readonly ManaType[]>(
  phrase(t`${manaCost}`, (cost) => {
    const types = cost.flatMap((symbol) => ("types" in symbol && symbol.types.length === 1 ? symbol.types : []));
    return types.length === cost.length ? types : undefined;
  }),
  phrase(t`${oneOf(number, words({ a: 1 }))} ${manaType} [mana]`, (count, type) =>
    count > 0 && count <= MOST_SYMBOLS ? Array.from({ length: count }, () => type) : undefined,
  ),
  phrase(t`${number} ${manaCost} [mana]`, (count, [only, second]) => {
    const types = only && !second && "types" in only && only.types.length === 1 ? only.types : [];
    return types.length > 0 && count <= MOST_SYMBOLS ? Array.from({ length: count }, () => types).flat() : undefined;
  }),
  phrase(t`[any|the] mana`, () => []),
);
const inPool = "(in their mana pool|in their pool|in my mana pool|in my pool|floating|left in their mana pool)";

const asking = (of: Noun, asked: Aspect, times: Extract<Question, { kind: "aspects" }>["times"]): Question => ({
  kind: "aspects",
  of,
  aspects: [asked],
  times,
});

/** Every player is given all the mana that they need, so this changes nothing. */
const HAS_ENOUGH: StateVerb = {
  name: "have enough mana",
  roles: OF_PLAYER,
  says: "{player} has enough mana",
  holdsIn: () => [],
  answers: onlyTold(),
  ways: (stage, draft, { negated }) => (negated ? [] : confirmed(stage, draft)),
};

export const manaPoolVerbs: Text = [
  rule(active, t(["have", `${inPool}`], someMana), floating),
  rule(question, t(["(what|how much) mana do|will", `have ${inPool}`, ""], someone, when), (who, times) =>
    asking(who, POOL, times),
  ),
  rule(question, t`(what|what mana|how much mana) (be|will be) in ${whose} [mana] pool ${when}`, (who, times) =>
    asking(who, POOL, times),
  ),
  rule(
    active,
    t`have (enough|plenty of|unlimited|infinite|lots of|sufficient) (mana|untapped lands) [available]`,
    () => ({ verb: HAS_ENOUGH, doer: SUBJECT }),
  ),
  rule(question, t`do|will|would ${someone} (have|keep) (the|that) ${someMana} ${when}`, (subject, types, times) => ({
    kind: "whether",
    clause: { ...floating(types), subject, times },
  })),
  rule(
    question,
    t`do|will|would (the|that) ${someMana} (stay|remain) [in their mana pool|in their pool] ${when}`,
    (types, times) => ({ kind: "whether", clause: { ...floating(types), doer: undefined, times } }),
  ),
];
