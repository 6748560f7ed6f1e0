import { playerVerb, type Text } from "../../../oracle/index.ts";
import { takes } from "../keyword-action/text.ts";
import "./ir.ts";

export const timeTravel: Text = [
  playerVerb("time *travel", { instruction: { kind: "timeTravel" }, event: takes("time travel") }),
];
