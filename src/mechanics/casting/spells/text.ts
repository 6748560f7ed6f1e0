import type { Text } from "../../../oracle/index.ts";
import { spellEvents } from "./text/events.ts";
import { spellHistory } from "./text/history.ts";
import { spellNouns } from "./text/nouns.ts";

export const spells: Text = [spellNouns, spellEvents, spellHistory];
