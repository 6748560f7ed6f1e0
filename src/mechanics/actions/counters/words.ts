import { fact, type Wording } from "../../../engine/characteristics/words/wording.ts";

export const counterWording = {
  qualifiers: {
    countersPut: (_ctx, node, event) =>
      event.kind === "putCounters"
        ? [
            { without: { ...node, counter: undefined }, fact: fact(`those are ${event.counter} counters`) },
            {
              without: { ...node, byEffect: undefined },
              fact: fact("those counters come from a cost or a rule, and not from an effect", "609.1", "614.16"),
            },
          ]
        : [],
  },
} satisfies Partial<Wording>;
