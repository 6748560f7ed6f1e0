import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { endsOnPayment: { page: ["116.2c", /\bto end this effect\b/], does: [] } },
} satisfies About;
