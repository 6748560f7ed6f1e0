import type { Text } from "../../oracle/index.ts";
import { adding } from "./text/adding.ts";
import { spending } from "./text/spending.ts";
import { manaSpent } from "./text/spent.ts";
import { tappingForMana } from "./text/tapping.ts";

export const mana: Text = [adding, spending, manaSpent, tappingForMana];
