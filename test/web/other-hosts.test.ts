/** Scryfall and a second device, as servers and names on this machine. */
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { hostname } from "node:os";
import { expect, it, onTestFinished } from "vitest";
import { expectAccessible, PHONE } from "../support/browser.ts";
import { CHROMIUM, launchChromium } from "../support/chromium.ts";
import { startServer } from "../support/served.ts";
import { describeNeeding } from "../support/shared.ts";

/** As the real one does, its API answers a name with the address of the picture. */
async function scryfall() {
  const args = "req -x509 -newkey rsa:2048 -nodes -subj /CN=stand-in -days 1 -keyout - -out -".split(" ");
  const pem = execFileSync("openssl", args, { stdio: ["ignore", "pipe", "ignore"] });
  const asked = [];
  const server = createServer({ key: pem, cert: pem }, ({ url, headers: { host, referer } }, response) => {
    asked.push({ address: host + url, referer });
    if (host === "api.scryfall.com") response.writeHead(302, { Location: "https://cards.scryfall.io/1.jpg" }).end();
    else response.end(readFileSync("web/icon.png"));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { at: `127.0.0.1:${server.address().port}`, asked };
}

describeNeeding("Chromium", CHROMIUM !== undefined, "a phone on the network", () => {
  it("asks over --host, is told why it can't keep the app, and gets pictures without telling where from", async () => {
    const name = `${hostname()}.local`.toLowerCase();
    const { at, asked } = await scryfall();
    const server = await startServer(process.env.JUDGECALL_HOME, ["--host", "0.0.0.0"]);
    const browser = await launchChromium({ [name]: "127.0.0.1", "api.scryfall.com": at, "cards.scryfall.io": at });
    onTestFinished(() => Promise.all([browser.close(), server.stop()]));
    const page = await browser.newPage({ viewport: PHONE, hasTouch: true, isMobile: true, ignoreHTTPSErrors: true });
    page.setDefaultTimeout(60_000);
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));

    await page.goto(server.url.replace("127.0.0.1", name));
    await page.getByText("only for an https: address").waitFor();
    await page.getByRole("link", { name: "Can I cast Doom Blade" }).tap();
    await page.getByRole("heading", { name: "No." }).waitFor();
    await page.getByRole("button", { name: "Share" }).tap();
    await page.getByRole("button", { name: "Copy" }).tap();
    await page.getByText("copy it yourself").waitFor();
    await page.getByRole("button", { name: "Close" }).tap();
    await page.getByRole("link", { name: "Show me" }).tap();
    await page.getByText("protection from black").first().waitFor();
    await page.goBack();
    await page.getByRole("link", { name: "White Knight", exact: true }).tap();
    await page.getByRole("img", { name: "White Knight, as printed" }).waitFor();
    await expectAccessible(page);
    expect(asked).toEqual([
      { address: "api.scryfall.com/cards/named?exact=White+Knight&format=image&version=normal", referer: undefined },
      { address: "cards.scryfall.io/1.jpg", referer: undefined },
    ]);
    expect(errors).toEqual([]);
  });
});
