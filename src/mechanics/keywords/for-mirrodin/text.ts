import { defineKeyword, type Text, t } from "../../../oracle/index.ts";
import { withToken } from "../shared/equipment-text.ts";

export const forMirrodin: Text = defineKeyword("for mirrodin", "702.163a", t`for mirrodin!`, () =>
  withToken("2/2 red Rebel"),
);
