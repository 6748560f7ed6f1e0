import { SELF } from "../../../ir/selector.ts";
import { inZone, simpleKeyword, type Text } from "../../../oracle/index.ts";
import { wayToCast } from "../../casting/costs/ir.ts";

export const fuse: Text = simpleKeyword(
  "fuse",
  { rules: ["702.102a", "702.102b", "702.102c", "702.102d"], isVerbForCasting: true, participle: "fused" },
  [wayToCast({ word: "fuse", face: "whole" }, undefined, { kind: "fits", subject: SELF, filter: inZone("hand") })],
);
