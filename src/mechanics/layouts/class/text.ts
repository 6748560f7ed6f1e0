import {
  cost,
  digits,
  type EventOf,
  eventKind,
  joins,
  line,
  NOTICE_ONLY,
  objectVerb,
  phrase,
  rule,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { conditionalSection, ownNumberIs } from "../levels/ir.ts";
import { section } from "../levels/text.ts";
import "./ir.ts";

const LEVEL = { kind: "classLevel" } as const;
const LEVEL_BAR = /^[^\n]*: Level \d+(\n|$)/;

export const classLevels: Text = [
  joins((next, paragraph) => LEVEL_BAR.test(paragraph) && !LEVEL_BAR.test(next)),
  rule(line, t`${cost}: level ${digits} ${section}`, (paid, level, granted) => [
    {
      kind: "activated",
      text: "",
      rule: "716.2a",
      cost: paid,
      timing: "sorcery",
      onlyIf: ownNumberIs(LEVEL, "=", level - 1),
      body: { targets: [], effect: { kind: "gainLevel", level } },
    },
    conditionalSection("716.2a", ownNumberIs(LEVEL, ">=", level), granted),
  ]),
  objectVerb("become level", {
    event: phrase(
      t`${digits}`,
      (level): EventOf =>
        (object) => ({ kind: "becomesLevel", object, level }),
    ),
  }),
  eventKind("becomesLevel", NOTICE_ONLY, ({ object }) => ({ object })),
];
