import { expect, it } from "vitest";
import { describeApp, expectAccessible } from "../support/browser.ts";

describeApp("the app on the starter set", "starter set", (app) => {
  it("completes a name", async () => {
    const page = await app.open();
    await page.getByRole("combobox").fill("scour");
    await page.getByRole("option", { name: "Scourge of the Throne" }).waitFor();
    await expectAccessible(page);
    await page.getByRole("option").first().click();
    expect(page.url()).toContain("#/card/Scourge");
  });
});
