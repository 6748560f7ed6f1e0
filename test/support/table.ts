/// <reference lib="dom" />
/** What a person does and sees at the web app's table. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

export const SMALL_PHONE = { width: 360, height: 720 } as const;

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).first();
export const click = (page: Page, name: string | RegExp) => button(page, name).click();
export const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
export const explanation = (page: Page) => page.getByRole("region", { name: "Explanation" }).innerText();

/** A file as a release wrote it. */
export const released = (...path: string[]) =>
  readFileSync(join(import.meta.dirname, "..", "formats", ...path), "utf8");

export async function add(page: Page, player: string, name: string) {
  await click(page, `Add cards for ${player}`);
  await page.getByRole("combobox", { name: `A card for ${player}` }).fill(name);
  await page.keyboard.press("Enter");
}

/** It is on the screen, and nothing lies over it. */
export async function expectInSight(locator: Locator) {
  const isOnTop = (element: Element) => {
    const { x, y, width, height } = element.getClientRects()[0] ?? element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  expect(await locator.evaluate(isOnTop)).toBe(true);
}

/** Each control is 44 px each way, but for a rule's number in a sentence. */
export async function expectThumbSized(page: Page) {
  const small = await page
    .locator("main :is(button, .button, select, summary, input):not(.rule-number, [type=checkbox])")
    .evaluateAll((all: HTMLElement[]) =>
      all
        .filter(({ offsetWidth, offsetHeight }) => offsetWidth > 0 && Math.min(offsetWidth, offsetHeight) < 44)
        .map(({ outerHTML }) => outerHTML),
    );
  expect(small).toEqual([]);
}
