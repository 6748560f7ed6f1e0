import { modify } from "../../../../ir/build.ts";
import { SELF } from "../../../../ir/selector.ts";
import type { Text } from "../../../../oracle/index.ts";
import { definesCharacteristic, rule, staticSentence, t } from "../../../../oracle/index.ts";
import "./ir.ts";

export const pregameColor: Text = [
  rule(staticSentence, t`if ~ is your commander, choose a color before the game begins. ~ is the chosen color`, () =>
    modify(SELF, { kind: "becomePregameColor" }),
  ),
  definesCharacteristic("becomePregameColor"),
];
