import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    effectContinues: { page: "611.3", does: [] },
    endsOnPayment: { page: "116.2c", does: [] },
  },
} satisfies About;
