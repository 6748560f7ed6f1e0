import type { Filter } from "../../../../ir/filter.ts";
import type { Pattern } from "../../../../ir/pattern.ts";
import type { Selector } from "../../../../ir/selector.ts";
import {
  asFilter,
  howMany,
  oneOf,
  perEach,
  phrase,
  playerState,
  players,
  rule,
  type Text,
  t,
  words,
} from "../../../../oracle/index.ts";
import { simpleAmount } from "../../../../oracle/nouns/amounts.ts";
import { happened, totalOf, whichTurn } from "../../../triggers/looking-back.ts";

type Change = (player: Filter) => Pattern;

export const gains: Change = (player) => ({ kind: "gainsLife", player });
export const loses: Change = (player) => ({ kind: "losesLife", player });
const changed = words<Change>({ gained: gains, lost: loses });
const eitherChange = words<Change>({
  "gained or lost": (player) => ({ kind: "anyOf", of: [gains(player), loses(player)] }),
});

const whoever = oneOf<Selector>(
  phrase(t`${players} [has|have]`, (who) => (who.kind === "choose" ? undefined : who)),
  words<Selector>({ "you've": { kind: "you" } }),
);
const lifeChanged = oneOf(
  phrase(t`life ${whoever} ${changed} ${whichTurn}`, (who, change, when) => totalOf(change(asFilter(who)), when)),
  phrase(t`life ${changed} by ${whoever} ${whichTurn}`, (change, who, when) => totalOf(change(asFilter(who)), when)),
);

export const lifeHistory: Text = [
  rule(
    playerState,
    t`${oneOf(changed, eitherChange)} ${howMany} life ${whichTurn}`,
    (change, size, when) => (player) => happened(change(asFilter(player)), when, size),
  ),
  rule(playerState, t`gained and lost life ${whichTurn}`, (when) => (player) => ({
    kind: "and",
    of: [gains, loses].map((change) => happened(change(asFilter(player)), when)),
  })),
  rule(simpleAmount, t`the [total] [amount of] ${lifeChanged}`, (total) => total),
  rule(perEach, t`1 ${lifeChanged}`, (total) => total),
];
