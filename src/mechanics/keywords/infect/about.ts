import type { About } from "../../../about/about.ts";

export const about = { kinds: { damageAsThough: { page: "609.4", does: [] } } } satisfies About;
