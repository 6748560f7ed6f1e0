import { timesThisTurn } from "../../../ir/build.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { copySelf } from "../../casting/copy/ir.ts";
import { whenCast } from "../../casting/costs/ir.ts";

const DEATHS: Pattern = { kind: "moves", object: allOf(), from: ["battlefield"], to: ["graveyard"] };

export const gravestorm: Text = simpleKeyword("gravestorm", "702.69a", [whenCast(copySelf(timesThisTurn(DEATHS)))]);
