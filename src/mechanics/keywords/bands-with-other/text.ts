import { withEffects } from "../../../ir/build.ts";
import type { Modification } from "../../../ir/static.ts";
import type { Text } from "../../../oracle/index.ts";
import { defineKeyword, flag, modification, plural, rule, t } from "../../../oracle/index.ts";
import "../banding/ir.ts";

const LOSS: Modification = { kind: "loseKeyword", keyword: "bands with other" };

export const bandsWithOther: Text = [
  defineKeyword(
    "bands with other",
    ["702.22b", "702.22c", "702.22h", "702.22j", "702.22k"],
    t`bands with other ${plural}`,
    (quality) => [withEffects([{ kind: "bandsWithOther", quality }])],
  ),
  rule(modification, t`lose(s) ${flag("banding and")} all “ bands with other ” abilities`, (both): Modification[] =>
    both ? [{ kind: "loseKeyword", keyword: "banding" }, LOSS] : [LOSS],
  ),
];
