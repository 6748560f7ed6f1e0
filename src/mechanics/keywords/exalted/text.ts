import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { EXALTED } from "./ir.ts";

export const exalted: Text = simpleKeyword("exalted", { rules: ["702.83a", "702.83b"], isTriggered: true }, EXALTED);
