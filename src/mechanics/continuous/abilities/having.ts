/** Words about abilities of some sort: "all activated abilities of", "with a mana ability". */

import type { Modification } from "../../../ir/static.ts";
import {
  anyOf,
  type Category,
  feature,
  keywordName,
  list,
  modification,
  objects,
  rule,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import type { AbilitySort } from "./ir.ts";

const sort: Category<AbilitySort> = words({
  activated: "activated",
  triggered: "triggered",
  loyalty: "loyalty",
  mana: "mana",
});

const LANDWALKS = ["plainswalk", "islandwalk", "swampwalk", "mountainwalk", "forestwalk", "landwalk"] as const;

export const abilitySorts: Text = [
  rule(modification, t`has|have|gain(s) all|the ${list(sort, "and")} abilities of ${objects}`, (sorts, of) =>
    of.kind === "choose" ? undefined : [{ kind: "gainAbilitiesOf", of, sorts }],
  ),
  rule(modification, t`has|have all activated abilities of ${objects} except [for] ${sort} abilities`, (of, except) =>
    of.kind === "choose" ? undefined : [{ kind: "gainAbilitiesOf", of, sorts: ["activated"], except }],
  ),
  rule(modification, t`lose(s) all abilities except ${sort} abilities`, (except) => [
    { kind: "keepOnlyAbilities", sort: except },
  ]),
  rule(modification, t`lose(s) all landwalk abilities`, () =>
    LANDWALKS.map((keyword): Modification => ({ kind: "loseKeyword", keyword })),
  ),
  rule(feature, t`[a] ${sort} ability|abilities`, (which) => ({ kind: "hasAbility", sort: which })),
  rule(feature, t`[a] ${keywordName} ability|abilities`, (keyword) =>
    // 702.37b
    keyword === "morph"
      ? anyOf({ kind: "keyword", keyword }, { kind: "keyword", keyword: "megamorph" })
      : { kind: "keyword", keyword },
  ),
];
