// Someone at the page, who finds things by their roles and names. Every test fails if the page throws, logs an
// error, or asks for anything that is not in the file.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import type { Command, Request, Result } from "../src/library/messages";

export { expect };

export const root = resolve(import.meta.dirname, "../..");
export const file = resolve(root, "build-wasm/playground.html");
export const address = pathToFileURL(file).href;
export const phone = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Where a cell of the track is on the screen. It runs in the browser. */
export function placeOnScreen(cell: { x: number; y: number }): [number, number] {
  const paper = document.querySelector<SVGGElement>("#app .paper");
  const { x, y } = new DOMPoint(cell.x, cell.y).matrixTransform(paper?.getScreenCTM() ?? undefined);
  return [x, y];
}

export class Player {
  constructor(readonly page: Page) {}

  /** Loads the page afresh, and waits until it has no more to say. */
  async open(link = ""): Promise<void> {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(address + link);
    await this.settled();
  }

  /** Follows a link in the page that is open. */
  async follow(link: string): Promise<void> {
    await this.page.evaluate((hash) => (location.hash = hash), link);
  }

  async settled(): Promise<void> {
    await this.page.locator("main:not([aria-busy=true])").waitFor();
  }

  get link(): string {
    return new URL(this.page.url()).hash;
  }

  async expectLink(link: string): Promise<void> {
    await expect.poll(() => this.link).toBe(link);
  }

  /** What Copy link put on the clipboard, from the # on. */
  async copiedLink(): Promise<string> {
    await expect(this.notice).toContainText("Link copied");
    const link = await this.page.evaluate(() => navigator.clipboard.readText());
    await this.press("Dismiss");
    return link.replace(address, "");
  }

  get coach(): Locator {
    return this.page.getByRole("status").first();
  }

  get notice(): Locator {
    return this.page.getByRole("alert");
  }

  figure(name: string): Locator {
    return this.page.locator(".score div", { hasText: name }).locator("dd");
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** A button once it stays in its place. When par arrives the board grows, and a click just then would miss. */
  async steadyButton(name: string | RegExp): Promise<Locator> {
    await this.button(name).waitFor();
    await this.settled();
    return this.button(name);
  }

  async press(name: string | RegExp): Promise<void> {
    await (await this.steadyButton(name)).click();
  }

  async tap(name: string | RegExp): Promise<void> {
    await (await this.steadyButton(name)).tap();
  }

  async enter(name: string, text: string): Promise<void> {
    const field = this.page.getByRole("textbox", { name, exact: true });
    await field.fill(text);
    await field.press("Enter");
  }

  /** Asks for a hint before each move until the game ends, and lets `obey` make the move that it names. */
  async playByHints(obey: (order: string) => Promise<void>): Promise<void> {
    const made = this.page.locator(".score dd").first();
    while (await this.button("Hint").isEnabled()) {
      const before = Number(await made.textContent());
      await this.press("Hint");
      await expect(this.coach).toContainText("Exact");
      await obey(await this.coach.locator("strong").innerText());
      await expect(made).toHaveText(String(before + 1));
    }
  }

  spot(x: number, y: number): Promise<[number, number]> {
    return this.page.evaluate(placeOnScreen, { x, y });
  }

  /** Presses the buttons of the editor's tools, and then drags the mouse from one cell to another. */
  async stroke(from: [number, number], to: [number, number], ...tools: string[]): Promise<void> {
    for (const tool of tools) await this.press(tool);
    await this.page.mouse.move(...(await this.spot(...from)));
    await this.page.mouse.down();
    await this.page.mouse.move(...(await this.spot(...to)));
    await this.page.mouse.up();
  }

  /** Returns the path of the file. */
  async save(): Promise<string> {
    const download = this.page.waitForEvent("download");
    await this.press("Save");
    return (await download).path();
  }

  /** Chooses a sheet, and waits until the page asks the browser to print it. */
  async print(sheet: "Worksheet" | "With the answer"): Promise<void> {
    await this.page.evaluate(() => {
      document.title = "";
      window.print = () => (document.title = "printed");
    });
    await this.press("Print");
    await this.press(sheet);
    await expect(this.page).toHaveTitle("printed");
  }

  async openFile(name: string, content: string | Buffer): Promise<void> {
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Open");
    await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  /** The results of a verb in the page's WebAssembly. */
  ask<C extends Command>(command: C, request: Request<C>): Promise<Result<C>[]> {
    const question: [Command, Request<Command>] = [command, request];
    return this.page.evaluate<Result<C>[]>(`reckon.all(...${JSON.stringify(question)})`);
  }
}

export const test = base.extend<{ player: Player }>({
  player: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(address) && !/^(data|blob):/.test(url)) faults.push(`a request for ${url}`);
    });
    await use(new Player(page));
    expect(faults).toEqual([]);
  },
});

/** Whole numbers below a bound, the same on every run. */
export function seeded(seed: number): (bound: number) => number {
  return (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
}
