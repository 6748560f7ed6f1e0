import { YOU_CONTROL } from "../../../ir/build.ts";
import { allOf } from "../../../ir/filter.ts";
import { defineKeyword, plural, type Text, t } from "../../../oracle/index.ts";
import { lessFor } from "../shared/additional-costs-text.ts";

export const affinity: Text = defineKeyword("affinity", "702.41a", t`affinity for ${plural}`, (filter) => [
  lessFor(allOf(filter, YOU_CONTROL)),
]);
