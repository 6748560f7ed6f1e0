import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const lifelink: Text = simpleKeyword("lifelink", {
  rules: ["702.15a", "702.15b"],
  bearer: "lifelinker",
  changesDamage: true,
});
