import { SELF } from "../../../ir/selector.ts";
import { inZone, simpleKeyword, type Text } from "../../../oracle/index.ts";
import { wayToCast } from "../../casting/costs/ir.ts";
import "./ir.ts";

export const splitCards: Text = [
  simpleKeyword("fuse", "702.102a", [
    wayToCast({ word: "fuse", face: "whole" }, undefined, { kind: "fits", subject: SELF, filter: inZone("hand") }),
  ]),
  // That the half can't be cast from elsewhere is settled where a card's faces are offered.
  simpleKeyword("aftermath", "702.127a", [wayToCast({ word: "aftermath", exile: "always" }, "graveyard")]),
];
