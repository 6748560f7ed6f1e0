import { asCost } from "../../../ir/build.ts";
import {
  anObject,
  defineKeyword,
  digits,
  event,
  eventKind,
  NOTICE_ONLY,
  rule,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { mayPayMore } from "../../casting/costs/ir.ts";

export const teamwork: Text = [
  defineKeyword("teamwork", { rules: ["702.194a"], isOptionalCost: true }, t`teamwork ${digits}`, (least) => [
    mayPayMore("teamwork", asCost({ kind: "tapForTeamwork", least })),
  ]),
  rule(event, t`${anObject} becomes tapped to pay a teamwork cost`, (object) => ({
    kind: "tappedForTeamwork",
    object,
  })),
  eventKind("tappedForTeamwork", NOTICE_ONLY, ({ object }) => ({ object })),
];
