import type { About } from "../../../about/about.ts";

export const about = { kinds: { fateseal: { page: "701.29a", does: ["look"] } } } satisfies About;
