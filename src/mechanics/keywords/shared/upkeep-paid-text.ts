import { IS_YOU } from "../../../ir/build.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { event, rule, type Text, t } from "../../../oracle/index.ts";
/** The words for an upkeep cost having been paid. `keyword` is how the cost is called after "~'s". */
export function whenPaid(keyword: Pattern<"upkeepPaid">["keyword"], called: string): Text {
  return [
    rule(event, t([`~'s ${called} is paid`]), () => ({ kind: "upkeepPaid", keyword })),
    rule(event, t([`you pay ~'s ${called}`]), () => ({ kind: "upkeepPaid", keyword, player: IS_YOU })),
  ];
}
