import { effect, objects, rule, type Text, t } from "../../../oracle/index.ts";
import "./ir.ts";

export const restarting: Text = [
  rule(effect, t`restart the game, leaving in exile ${objects}`, (leaving) => ({ kind: "restartGame", leaving })),
];
