import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const doctorsCompanion: Text = simpleKeyword("doctor's companion", "702.124m");
