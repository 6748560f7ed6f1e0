import { inZone, opt, plural, rule, statics, type Text, t } from "../../../oracle/index.ts";
import "./ir.ts";

export const legendRule: Text = [
  rule(statics, t`the “ legend rule ” doesn't apply ${opt(t`to ${plural}`)}`, (permanents) => [
    { kind: "outsideLegendRule", permanents: permanents ?? inZone("battlefield") },
  ]),
];
