import { each, withEffects } from "../../../ir/build.ts";
import { howMany } from "../../../oracle/categories.ts";
import { inZone, opt, plural, rule, statics, type Text, t } from "../../../oracle/index.ts";
import { thereAre } from "../../../oracle/nouns/conditions.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import "./ir.ts";

export const legendRule: Text = [
  rule(statics, t`the “ legend rule ” doesn't apply ${opt(t`to ${plural}`)}`, (permanents) => [
    { kind: "outsideLegendRule", permanents: permanents ?? inZone("battlefield") },
  ]),
  rule(
    staticAbility,
    t`if there are ${howMany} ${plural} on the battlefield, the “ legend rule ” doesn't apply to them`,
    (size, permanents) =>
      withEffects([{ kind: "outsideLegendRule", permanents }], { condition: thereAre(size, each(permanents)) }),
  ),
];
