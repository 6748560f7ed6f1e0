/** Conditions about what an earlier instruction came to. */

import type { Condition } from "../../ir/condition.ts";
import type { Filter } from "../../ir/filter.ts";
import { allOf } from "../../ir/filter.ts";
import { YOU } from "../../ir/selector.ts";
import { not } from "../build.ts";
import { objects, participle, playerModifier } from "../categories.ts";
import { words } from "../combinators.ts";
import type { Text } from "../declarations.ts";
import { rule, t } from "../rule.ts";
import { didSo, pronoun, said } from "../said.ts";
import { negated, type Some, simpleCondition, some, thereAre } from "./conditions.ts";

const anyoneDid = <T extends Condition | Filter = Condition>(node: T): T =>
  said(node, { pronoun: { wants: "deed", ofSeveral: true } });

const pastVerb = words({
  "discard(ed)": "discarded",
  "exile(d)": "exiled",
  "sacrifice(d)": "sacrificed",
  "mill(ed)": "milled",
  "reveal(ed)": "revealed",
  "draw|drew": "drawn",
  "return(ed)": "returned",
});

function doneThisWay({ size, filter }: Some, done: string, byYou = false): Condition {
  const parts = (filter.kind === "and" ? filter.of : [filter]).filter(({ kind }) => kind !== "in" && kind !== "spell");
  return thereAre(size, {
    kind: "among",
    of: pronoun({ wants: "object", done, ...(byYou ? { byYou } : {}) }),
    filter: allOf(...parts),
  });
}

export const deeds: Text = [
  rule(simpleCondition, t`${some} is|are|was|were ${participle} this way`, (what, done) => doneThisWay(what, done)),
  rule(simpleCondition, t`(you|they|that player|the player) do|does`, () => didSo()),
  rule(simpleCondition, t`(you|they|that player|the player) don't|doesn't|can't`, () => negated(didSo())),
  rule(simpleCondition, t`(a player|an opponent|any player) does`, () => anyoneDid({ kind: "did", name: "" })),
  rule(simpleCondition, t`(no one|no player|no opponent) does`, () => negated(anyoneDid({ kind: "did", name: "" }))),
  rule(playerModifier, t`who does|do`, () => anyoneDid<Filter>({ kind: "doer", name: "" })),
  rule(playerModifier, t`who doesn't|don't|can't|didn't`, () => not(anyoneDid<Filter>({ kind: "doer", name: "" }))),
  rule(simpleCondition, t`you ${pastVerb} ${some} this way`, (done, what) => {
    // Where several players did it, yours are the ones that you controlled or own.
    const kind =
      done === "sacrificed" ? "controlledBy" : done === "discarded" || done === "milled" ? "ownedBy" : undefined;
    return kind
      ? doneThisWay({ ...what, filter: allOf(what.filter, { kind, player: YOU }) }, done)
      : doneThisWay(what, done, true);
  }),
  rule(simpleCondition, t`${objects} is|was|are|were ${participle} this way`, (subject, done) =>
    subject.kind === "choose" || subject.kind === "each"
      ? undefined
      : { kind: "fits", subject, filter: { kind: "is", of: pronoun({ wants: "object", done }) } },
  ),
];
