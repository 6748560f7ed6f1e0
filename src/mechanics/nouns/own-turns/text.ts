import { condition, during, list, ordinal, rule, type Text, t } from "../../../oracle/index.ts";
import { nthOwnTurn } from "./ir.ts";

const ordinals = list(ordinal, "or");

export const ownTurns: Text = [
  rule(condition, t`it's your ${ordinals} turn of the game`, nthOwnTurn),
  rule(during, t`during your ${ordinals} turn(s) of the game`, nthOwnTurn),
];
