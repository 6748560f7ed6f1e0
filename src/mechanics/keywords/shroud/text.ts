import { IS_SELF } from "../../../ir/filter.ts";
import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { always, shroud } from "../../combat/targeting/text.ts";

export const shroudText: Text = simpleKeyword("shroud", { rules: ["702.18a"], protects: true }, [
  always(shroud(IS_SELF)),
]);
