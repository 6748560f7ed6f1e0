import { expect, test } from "vitest";
import { DUNGEONS, roomAbilityText } from "../mechanics/actions/venture/dungeons.ts";
import { RADIATION_TEXT } from "../mechanics/designations/radiation/rules.ts";
import { RING_TEXTS } from "../mechanics/designations/ring/rules.ts";
import { SPEED_TEXT } from "../mechanics/designations/speed/rules.ts";
import { TITLES } from "../mechanics/designations/titles/rules.ts";
import { abilitiesFrom } from "./inherent-text.ts";

const rooms = DUNGEONS.flatMap((dungeon) => dungeon.rooms.map(roomAbilityText));
const titles = Object.values(TITLES).map((title) => title.text);

test.each([...rooms, ...titles, ...RING_TEXTS, RADIATION_TEXT, SPEED_TEXT])("compiles %s", (text) => {
  expect(abilitiesFrom(text)).toHaveLength(text.split("\n").length);
});
