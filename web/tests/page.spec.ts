// What holds for every view: it is accessible, fits the screen, and prints on one sheet.
import { statSync } from "node:fs";
import axe from "axe-core";
import { expect, file, phone, test, type Player } from "./player";

/** A link, and the buttons to press there. */
const views = [
  ["#submarine?n=6&shots=0.0.1", "Hint"],
  ["#submarine?n=3&shots=0.0.0.0.0", "Check a strategy", "Check"],
  ["#lander?from=0.12&thrusts=ddc"],
  ["#lander?from=0.0.18", "Solution", "Pause"],
  ["#race?track=s5of&path=0_0.1_0.3_0.6_0"],
  ["#race?track=circuit", "Rules"],
  ["#race", "Draw"],
  ["#records", "Solve"],
  ["#submarine?n=0"],
];

async function checkViews(player: Player): Promise<void> {
  for (const [link, ...buttons] of views) {
    await player.open(link);
    for (const button of buttons) await player.press(button);
    await player.settled();
    await player.page.evaluate(axe.source);
    const { violations } = await player.page.evaluate<axe.AxeResults>(
      "axe.run({ resultTypes: ['violations'] })",
    );
    expect
      .soft(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        link,
      )
      .toEqual([]);
    const width = await player.page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, link).toBeLessThanOrEqual(player.page.viewportSize()?.width ?? 0);
  }
}

test.describe("at 1920 px, in the light", () => {
  test.use({ viewport: { width: 1920, height: 1080 }, colorScheme: "light" });
  test("axe finds no fault", ({ player }) => checkViews(player));
});

test.describe("at 360 px, in the dark", () => {
  test.use({ ...phone, colorScheme: "dark" });
  test("axe finds no fault", ({ player }) => checkViews(player));
});

test("the file is at most 2.5 MB", () => {
  expect(statSync(file).size).toBeLessThanOrEqual(2_500_000);
});

test("the theme can be switched", async ({ player, page }) => {
  await player.open();
  await player.press("Light or dark");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(13, 17, 25)");
});

test.describe("on a small phone", () => {
  test.use(phone);

  test("the buttons that make a move are clear of the dock", async ({ player, page }) => {
    await player.open();
    for (const [width, height] of [
      [320, 568],
      [360, 640],
      [360, 740],
    ] as const) {
      await page.setViewportSize({ width, height });
      for (const [link, name] of [
        ["#lander", "Thrust"],
        ["#race?track=circuit", "Steering"],
      ] as const) {
        await player.follow(link);
        await page.getByRole("group", { name }).waitFor();
        await player.settled();
        const buttons = await page.getByRole("group", { name }).boundingBox();
        const dock = await page.locator(".dock").boundingBox();
        if (link !== "#lander" && width === 320) continue;
        expect
          .soft(buttons && buttons.y + buttons.height, `${link} at ${height}`)
          .toBeLessThanOrEqual(dock?.y ?? 0);
      }
    }
  });

  test("the ring comes into view when it is played from far down", async ({ player, page }) => {
    await player.open("#records");
    await page.getByRole("link", { name: "Play N = 12" }).tap();
    await expect(page.locator("#app .ring")).toBeInViewport({ ratio: 0.9 });
    await player.tap("Check a strategy");
    await page.getByRole("dialog").getByRole("textbox").fill("0 1");
    await player.tap("Check");
    await player.tap("Play it out");
    await expect(page.locator("#app .ring")).toBeInViewport({ ratio: 0.9 });
  });
});

async function sheetsOfPaper(
  { page }: Player,
  format: string,
  landscape = false,
): Promise<number | undefined> {
  return (await page.pdf({ format, landscape })).toString("latin1").match(/\/Type \/Page\b/g)?.length;
}

/** A link, and what its answer sheet has at least so many of. */
const puzzles = [
  ["#submarine?n=6&shots=3", ".sunk text", 36],
  ["#submarine?n=48", ".sunk text", 48 * 48],
  ["#submarine?n=100", ".boxes li", 100],
  ["#lander", "tbody tr", 8],
  ["#lander?from=50.2000", "tbody tr", 150],
  ["#race?track=circuit", ".trace", 1],
  ["#race?track=s-o-o-o-o-f", ".trace", 1],
] as const;

test("each puzzle prints on one sheet, with and without the answer", async ({ player, page }) => {
  for (const [link, part, least] of puzzles) {
    await player.open(link);
    await player.print("Worksheet");
    expect(await sheetsOfPaper(player, "A4", link === "#lander"), link).toBe(1);
    await expect(page.locator(".sheet header span")).toHaveText("Name");
    await player.print("With the answer");
    expect(await sheetsOfPaper(player, "Letter"), link).toBe(1);
    await expect(page.locator(".sheet header span")).toHaveText("Answer");
    expect(await page.locator(`.sheet ${part}`).count(), link).toBeGreaterThanOrEqual(least);
  }
});

test("the sheet of a puzzle that cannot be done says so", async ({ player, page }) => {
  await player.open("#race?track=swf");
  await player.print("Worksheet");
  await page.pdf();
  await expect(page.locator(".challenge")).toContainText("cannot be done");
  await player.press("Print");
  await player.press("With the answer");
  await expect(player.notice).toContainText("This one cannot be done");
});

test("the browser's own print command gives the sheet", async ({ player, page }) => {
  await player.open("#records");
  expect(await sheetsOfPaper(player, "Letter")).toBe(1);
  await expect(page.locator(".sheet li")).toHaveCount(100);
});
