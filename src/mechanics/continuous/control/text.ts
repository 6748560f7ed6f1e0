import { ACTOR, type Selector, YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  anObject,
  type Category,
  contains,
  continuous,
  effect,
  factsOf,
  fills,
  objects,
  phrase,
  playerHappening,
  rule,
  staticSentence,
  type Text,
  t,
  UNSTATED,
} from "../../../oracle/index.ts";

/** Control of a spell is another matter (112.4), which these rules do not read. */
const permanents: Category<Selector> = phrase(t`${objects}`, (some) => {
  const isSpell = (tree: unknown): boolean => contains(tree, ({ kind }) => kind === "spell");
  return isSpell(some) || isSpell(factsOf(some).pronoun) ? undefined : some;
});

const control = (affected: Selector, player: Selector): Static[] => [
  { kind: "modify", affected, changes: [{ kind: "control", player }] },
];

export const controlChanging: Text = [
  rule(effect, t`gain(s) control of ${permanents}`, (some) => continuous(control(some, ACTOR))),
  rule(staticSentence, t`you control ${permanents}`, (some) => (some.kind === "choose" ? undefined : control(some, YOU))),
  rule(effect, t`exchange(s) control of ${permanents}`, (two) =>
    factsOf(two).plural ? { kind: "exchangeControl", objects: two, duration: UNSTATED } : undefined,
  ),
  rule(playerHappening, t`gain(s) control of ${anObject} [from another player]`, (object) => (player) => ({
    kind: "gainsControl",
    player,
    object,
  })),
  fills("gainsControl", ({ player, object }) => ({ player, object })),
];
