import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { ofItself } from "../../continuous/types/text.ts";

export const devoid: Text = simpleKeyword("devoid", { rules: ["702.114a"], isSearchedByName: true }, [
  ofItself({ kind: "setColors", colors: [] }),
]);
