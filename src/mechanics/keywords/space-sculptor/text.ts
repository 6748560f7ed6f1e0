import { THIS_TURN } from "../../../ir/duration.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import {
  anything,
  clause,
  continuous,
  description,
  each,
  not,
  objects,
  plural,
  rule,
  said,
  simpleKeyword,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { SECTORS, type Sector } from "./ir.ts";

const inSector = (sector: Sector): Filter => ({ kind: "inSector", sector });

export const spaceSculptor: Text = [
  simpleKeyword("space sculptor", ["702.158a", "702.158b", "702.158c"]),
  [objects, anything].map((noun) =>
    rule(noun, t`each|all ${description} in the sector of your choice`, (all) =>
      said<Selector>({ kind: "chosenSector", all }, { plural: true }),
    ),
  ),
  rule(
    clause,
    t`${plural} in each sector can be blocked this turn only by ${plural} in the same sector`,
    (attackers, blockers) =>
      continuous(
        SECTORS.map((sector) => ({
          kind: "cantBlock",
          affected: each(not(allOf(blockers, inSector(sector)))),
          attacker: allOf(attackers, inSector(sector)),
        })),
        THIS_TURN,
      ),
  ),
];
