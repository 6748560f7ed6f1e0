import { happenedThisTurn } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import {
  ability,
  declareKeyword,
  keywordAbility,
  keywordName,
  line,
  predicate,
  rule,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { ATTACKS } from "../../casting/costs/ir.ts";
import "./ir.ts";

const ATTACKED: Condition = happenedThisTurn(ATTACKS);

export const boast: Text = [
  declareKeyword("boast", "702.142a"),
  rule(line, t`boast — ${ability}`, (found) => {
    if (found.kind !== "activated" || found.limit) return undefined;
    const onlyIf: Condition = found.onlyIf ? { kind: "and", of: [ATTACKED, found.onlyIf] } : ATTACKED;
    return [
      keywordAbility("boast", "702.142a", [
        { ...found, onlyIf, limit: { times: { kind: "boastsAllowed" }, per: "turn" } },
      ]),
    ];
  }),
  rule(keywordName, t`(boast|a boast ability)`, () => "boast"),
  rule(predicate, t`can boast twice during each of your turns rather than once`, () => (affected) => [
    { kind: "boastsTwice", affected },
  ]),
];
