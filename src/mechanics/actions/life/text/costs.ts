/** Costs that are paid by having other players gain life. */

import { asCost } from "../../../../ir/build.ts";
import type { Cost } from "../../../../ir/cost.ts";
import type { Selector } from "../../../../ir/selector.ts";
import type { Text } from "../../../../oracle/index.ts";
import { costPhrase, keywordCost, number, players, rule, t } from "../../../../oracle/index.ts";

const gaining = (who: Selector, amount: number): Cost | undefined =>
  who.kind === "each" || who.kind === "choose" ? asCost({ kind: "haveGainLife", players: who, amount }) : undefined;

export const gainingAsCost: Text = [
  rule(costPhrase, t`have ${players} gain ${number} life`, gaining),
  rule(keywordCost, t`— ${players} gains ${number} life`, gaining),
];
