import { onEntering } from "../../../ir/build.ts";
import {
  action,
  adjective,
  feature,
  postModifier,
  rule,
  staticSentence,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import "./ir.ts";

const inset = words({ "a adventure": "Adventure", "a omen": "Omen" });

export const insets: Text = [
  rule(feature, t`${inset}`, (subtype) => ({ kind: "hasInset", subtype })),
  rule(postModifier, t`that has|have ${inset}`, (subtype) => ({ kind: "hasInset", subtype })),
  rule(adjective, t`prepared`, () => ({ kind: "prepared" })),
  rule(action, t`become(s) ${words({ prepared: true, unprepared: false })}`, (prepared) => (objects) => ({
    kind: "prepare",
    objects,
    prepared,
  })),
  rule(staticSentence, t`~ enters prepared`, () => [onEntering({ kind: "entersPrepared" })]),
];
