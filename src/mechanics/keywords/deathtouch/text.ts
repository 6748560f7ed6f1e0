import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const deathtouch: Text = simpleKeyword("deathtouch", {
  rules: ["702.2a", "702.2b", "702.2c", "704.5h"],
  bearer: "deathtoucher",
  changesDamage: true,
});
