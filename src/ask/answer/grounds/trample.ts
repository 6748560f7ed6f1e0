/** What counts as lethal damage for a creature with trample, where less or more than that is really dealt. */

import type { Trace } from "../../play/trace.ts";
import { stretchesOf } from "../stretches.ts";
import type { Ground } from "./ground.ts";

/** 702.19b: damage that was assigned with trample is then prevented or changed. */
export function trampleGrounds(trace: Trace): Ground[] {
  return stretchesOf(trace).flatMap(({ from, to }): Ground[] => {
    const told = trace.entries.slice(from, to);
    const trample = told.find(({ rules }) => rules[0] === "702.19b");
    const change = told.find(
      ({ rules, about, text }) =>
        rules.some((rule) => /^(615\.|614\.1|702\.16e)/.test(rule)) &&
        text.includes("damage") &&
        about.some((id) => trample?.about.includes(id)),
    );
    if (!trample || !change) return [];
    const text =
      "The lethal damage that a blocker must be assigned goes by its toughness, and takes no account of effects that prevent or change the damage.";
    return [{ text, rules: ["702.19b"], about: change.about, at: from + told.indexOf(trample), force: "deciding" }];
  });
}
