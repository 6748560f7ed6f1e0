import { type About, onTrigger } from "../../../about/about.ts";
import { lasting } from "../../../about/kinds/effect.ts";

export const about = {
  kinds: {
    exchangeControl: {
      page(node, at) {
        at.cite(["701.12a", "701.12b", "613.1b"]);
        lasting(node, at);
      },
      does: ["control"],
    },
    losesControl: { page: onTrigger("603.10d"), events: ["control"] },
    entersUnder: { page: "616.1b", does: ["control"] },
    gainsControl: { events: ["control"] },
  },
  terms: {
    does: { control: ["changes who controls something", "gain-control", "steal"] },
    events: { control: "a player gains or loses control of something" },
  },
} satisfies About;
