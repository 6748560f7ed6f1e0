import type { Text } from "../../../oracle/index.ts";
import { actionOn } from "../keyword-action/text.ts";
import "./ir.ts";

export const detain: Text = [actionOn("detain", (of) => ({ kind: "detain", of }), true)];
