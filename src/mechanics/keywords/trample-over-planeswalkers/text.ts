import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const trampleOverPlaneswalkers: Text = simpleKeyword("trample over planeswalkers", "702.19c");
