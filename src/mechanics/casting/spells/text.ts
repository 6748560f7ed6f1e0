import type { Text } from "../../../oracle/index.ts";
import { asItWasCast } from "./text/as-cast.ts";
import { spellEvents } from "./text/events.ts";
import { spellHistory } from "./text/history.ts";
import { spellNouns } from "./text/nouns.ts";

export const spells: Text = [spellNouns, spellEvents, spellHistory, asItWasCast];
