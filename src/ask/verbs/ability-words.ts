/** An ability word (207.2c) as players use it, for the condition that its cards share: "has delirium". */

import { holds } from "../../engine/characteristics/evaluate/amount.ts";
import { contextFor } from "../../engine/context.ts";
import type { Condition } from "../../ir/condition.ts";
import { words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { active, clause, time } from "../grammar/categories.ts";
import { type Clause, SUBJECT } from "../meaning.ts";
import { staticsOf } from "../stage/card-facts.ts";
import { standIn } from "../stage/stand-ins.ts";
import { ME } from "../story/players.ts";
import type { StateVerb } from "../verb.ts";
import { waysToMeet } from "./oracle-predicates.ts";

const CONDITIONS: Readonly<Record<string, string>> = {
  corrupted: "an opponent has three or more poison counters",
  delirium: "there are four or more card types among cards in your graveyard",
  "fateful hour": "you have 5 or less life",
  ferocious: "you control a creature with power 4 or greater",
  formidable: "creatures you control have total power 8 or greater",
  hellbent: "you have no cards in hand",
  metalcraft: "you control three or more artifacts",
  morbid: "a creature died this turn",
  raid: "you attacked this turn",
  revolt: "a permanent left the battlefield under your control this turn",
  "spell mastery": "there are two or more instant and/or sorcery cards in your graveyard",
  threshold: "there are seven or more cards in your graveyard",
};

function having(word: string): Clause {
  const card = standIn(word, "Enchantment", `You have hexproof as long as ${CONDITIONS[word]}.`);
  const conditions = (): Condition[] =>
    staticsOf({ card }).flatMap((each) => (each.kind === "static" && each.condition) || []);
  const verb: StateVerb = {
    name: `have ${word}`,
    roles: { doer: { wants: "player" } },
    says: `{player} has ${word}`,
    rule: "207.2c",
    holdsIn: (game) =>
      game.state.players.flatMap(({ id: player }) => {
        const [{ id } = { id: player }] = game.state.objects;
        return conditions().some((each) => holds(contextFor(game, id, player, null), each)) ? { player } : [];
      }),
    ways: waysToMeet(word, () => conditions()[0]),
  };
  return { verb, doer: SUBJECT };
}

const abilityWord = words(Object.fromEntries(Object.keys(CONDITIONS).map((word) => [`(${word})`, having(word)])));

export const abilityWordVerbs: Text = [
  specific(
    rule(time, t`with ${abilityWord} [on|active|enabled|online|turned on]`, (said) => ({ kind: "as", clause: said })),
  ),
  specific(
    rule(clause, t`${abilityWord} be (on|active|online|turned on)`, (said) => ({
      ...said,
      subject: { kind: "player", name: ME },
    })),
  ),
  specific(rule(active, t`have ${abilityWord} [active|enabled|online|turned on]`, (said) => said)),
];
