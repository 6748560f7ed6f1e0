import { modify, onEntering } from "../../../ir/build.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { SELF, YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import {
  amount,
  anObject,
  anyOf,
  each,
  inPlace,
  its,
  postModifier,
  rule,
  specific,
  staticSentence,
  statics,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { bareNoun } from "../../../oracle/nouns/objects.ts";
import { plain } from "../../flow/text/sentences.ts";
import { set } from "../power/bases.ts";

const beforeItEnters = (effect: Effect): Static[] => [onEntering({ kind: "first", effect })];

/** A power or toughness that "becomes" a number is set to it (613.4b). */
export const becomingSized: Text = [
  rule(statics, t`${its} ${words({ power: "power", toughness: "toughness" })} becomes ${amount}`, (of, stat, value) =>
    modify(of, set([stat], value)),
  ),
  // 707.2: what is set as it enters is among its copiable values.
  specific(
    rule(
      staticSentence,
      t`as ~ enters, ${plain}. ~'s power becomes ${amount} and its toughness becomes ${amount}`,
      (first, power, toughness) =>
        beforeItEnters(
          inOrder(first, { kind: "takeShape", changes: [{ kind: "setPowerToughness", power, toughness }] }),
        ),
    ),
  ),
  rule(postModifier, t`blocking or being blocked by ${anObject}`, (other) =>
    anyOf({ kind: "blocking", attacker: other }, { kind: "blockedBy", blocker: other }),
  ),
  // The subject of a characteristic-defining ability is all that "its" can mean.
  rule(
    statics,
    t`~'s power and toughness are each equal to the number of ${bareNoun} in its controller's graveyard`,
    ({ noun }) =>
      modify(
        SELF,
        set(["power", "toughness"], countOf(each(allOf(noun, inPlace({ zones: ["graveyard"], owner: YOU }))))),
      ),
  ),
];
