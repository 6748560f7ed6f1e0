import type { Filter } from "../../../ir/filter.ts";
import {
  action,
  adjective,
  eventKind,
  feature,
  NOTICE_ONLY,
  objectVerb,
  postModifier,
  rule,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import "./ir.ts";

const inset = words<Filter>({
  "a adventure": { kind: "hasInset", subtype: "Adventure" },
  "a omen": { kind: "hasInset", subtype: "Omen" },
  "a prepare spell": { kind: "hasPrepareSpell" },
});

export const insets: Text = [
  rule(feature, t`${inset}`, (filter) => filter),
  rule(postModifier, t`that has|have ${inset}`, (filter) => filter),
  rule(adjective, t`prepared|prepare`, () => ({ kind: "prepared" })),
  objectVerb("become prepared", { event: (object) => ({ kind: "becomesPrepared", object }) }),
  eventKind("becomesPrepared", NOTICE_ONLY, ({ object }) => ({ object })),
  rule(action, t`become(s) ${words({ prepared: true, unprepared: false })}`, (prepared) => (objects) => ({
    kind: "prepare",
    objects,
    prepared,
  })),
];
