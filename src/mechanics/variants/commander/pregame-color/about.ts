import type { About } from "../../../../about/about.ts";

export const about = {
  kinds: { becomePregameColor: { page: ["903.4b", "607.2p"], does: ["change-color"] } },
} satisfies About;
