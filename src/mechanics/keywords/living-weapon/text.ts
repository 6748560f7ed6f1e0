import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { withToken } from "../shared/equipment-text.ts";

export const livingWeapon: Text = simpleKeyword("living weapon", "702.92a", withToken("0/0 black Phyrexian Germ"));
