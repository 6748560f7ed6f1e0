import { amend, condition, joins, rule, type Text, t } from "../../../oracle/index.ts";
import { withCounters } from "../../actions/move/destinations.ts";
import { passage, passageBreak } from "./sentences.ts";

export const asItArrives: Text = [
  joins(
    (line, above) => /^([^—.]+ — )?If [^.]*, that creature enters with /.test(line) && /the battlefield/.test(above),
  ),
  rule(
    passage,
    t`${passageBreak} if ${condition}, (that creature|it) enters ${withCounters}`,
    (before, test, { counters = [] }) => {
      const last = before.at(-1);
      const more = counters.map((lot) => ({
        ...lot,
        amount: { kind: "depending", condition: test, ifSo: lot.amount, otherwise: 0 } as const,
      }));
      const changed =
        (last?.kind === "move" || (last?.kind === "by" && last.players.kind === "you")) &&
        amend(last, "move", (move) =>
          move.to === "battlefield" ? { ...move, counters: [...(move.counters ?? []), ...more] } : undefined,
        );
      return changed ? [...before.slice(0, -1), changed] : undefined;
    },
  ),
];
