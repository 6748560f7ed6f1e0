import type { Filter } from "../../../../ir/filter.ts";
import type { Pattern } from "../../../../ir/pattern.ts";
import type { Selector } from "../../../../ir/selector.ts";
import {
  asFilter,
  digits,
  factsOf,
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
import { forEvery, simpleAmount } from "../../../../oracle/nouns/amounts.ts";
import { compare } from "../../../../oracle/nouns/conditions.ts";
import { holder } from "../../../../oracle/nouns/players.ts";
import { deed } from "../../../looking-back/past-tense.ts";
import { happened, THIS_ONE, totalOf, whichTurn } from "../../../triggers/looking-back.ts";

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
  rule(deed, t`${oneOf(changed, eitherChange)} ${howMany} life`, (change, size) => (player, within) => {
    const times = within(change(player));
    return times && compare({ ...times, take: "amount" }, size);
  }),
  rule(simpleAmount, t`the greatest amount of life ${holder} [has] ${changed} ${whichTurn}`, (among, change, when) =>
    factsOf(among).indefinite
      ? { kind: "extreme", of: totalOf(change(THIS_ONE), when), among, take: "greatest" }
      : undefined,
  ),
  rule(playerState, t`gained and lost life ${whichTurn}`, (when) => (player) => ({
    kind: "and",
    of: [gains, loses].map((change) => happened(change(asFilter(player)), when)),
  })),
  rule(simpleAmount, t`the [total] [amount of] ${lifeChanged}`, (total) => total),
  rule(perEach, t`${digits} ${lifeChanged}`, forEvery),
];
