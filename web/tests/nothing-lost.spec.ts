// The page loses nothing that was drawn or typed, and what it copies and prints is what is on screen.
import { readFileSync } from "node:fs";
import { expect, phone, test } from "./player";

const drawing = "#race?draft=7w-ws4ow-7w";

test("a half-drawn track is saved, and opens in the editor", async ({ player }) => {
  await player.open(drawing);
  const saved = readFileSync(await player.save(), "utf8");
  for (const content of [saved, `\ufeff${saved.replaceAll("\n", "\r\n")}`]) {
    await player.follow("#race?track=bend");
    await expect(player.button("Draw")).toBeVisible();
    await player.openFile("half.txt", content);
    await expect(player.coach).toContainText("Draw a finish line");
    expect(player.link).toBe(drawing);
  }
});

test("Undo brings back a drawing that was discarded", async ({ player }) => {
  await player.open("#race?track=s5of&path=0_0.1_0");
  await player.press("Draw");
  await player.stroke([3, 0], [3, 0], "Grass", "Fine");
  await player.press("Discard");
  await player.expectLink("#race?track=s5of&path=0_0.1_0");
  await player.press("Undo");
  await player.expectLink("#race?draft=s2ow2of");
});

test("Undo brings back a drawing that was raced, undone and played over", async ({ player, page }) => {
  await player.open("#race?track=s5of");
  await player.press("Draw");
  await player.stroke([3, 0], [3, 0], "Finish");
  await player.press("Race it");
  await expect(player.figure("Par")).toHaveText("2");
  await page.keyboard.type("duuuu");
  await player.expectLink("#race?track=s5of&path=0_0");
  await page.keyboard.type("d");
  await player.expectLink("#race?track=s5of&path=0_0.1_0");
  await page.keyboard.type("uu");
  await player.expectLink("#race?track=s2of2of&path=0_0.1_0");
});

test("the first Undo after the browser's Back takes a move back", async ({ player, page }) => {
  await player.open("#submarine?n=6&shots=0.1");
  await page.getByRole("link", { name: "Lander" }).click();
  await expect(player.figure("Par")).toHaveText("7");
  await page.goBack();
  await expect(player.figure("Par")).toHaveText("10");
  await player.press("Undo");
  await expect(player.figure("Shots")).toHaveText("1");
});

test("news from the game on screen does not overwrite a link that is about to open", async ({
  player,
  page,
}) => {
  await player.open("#lander");
  await expect(player.figure("Par")).toHaveText("7");
  // The browser changes the address at once, and tells the page later. The hint comes in between.
  await player.button("Hint").evaluate((hint: HTMLElement) => {
    location.hash = "#submarine?n=6&shots=0.1";
    hint.click();
  });
  await expect(player.figure("Shots")).toHaveText("2");
  await page.goBack();
  await expect(player.figure("Par")).toHaveText("7");
});

test.describe("by touch", () => {
  test.use(phone);

  test("a pinch zooms the editor and paints nothing", async ({ player, page }) => {
    const link = "#race?draft=" + new Array<string>(12).fill("40w").join("-");
    await player.open(link);
    const touch = await page.context().newCDPSession(page);
    const [x, y] = await player.spot(20, 6);
    const [nextX] = await player.spot(21, 6);
    const fingers = (type: "touchStart" | "touchMove" | "touchEnd", ...offsets: number[]) =>
      touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: offsets.map((offset, id) => ({ x: x + offset, y, id })),
      });
    await fingers("touchStart", -20);
    await fingers("touchStart", -20, 20);
    for (const apart of [40, 60, 80]) await fingers("touchMove", -apart, apart);
    await fingers("touchEnd");
    await expect.poll(async () => (await player.spot(21, 6))[0] - x).toBeGreaterThan(3 * (nextX - x));
    expect(Math.abs((await player.spot(20, 6))[0] - x)).toBeLessThan(6);
    expect(player.link).toBe(link);

    await player.tap("Start");
    await page.touchscreen.tap(...(await player.spot(21, 6)));
    await expect.poll(() => player.link).toContain("-21ws18w-");
  });

  test("a number that was just typed counts for the next tap", async ({ player, page }) => {
    await player.open("#lander");
    await page.getByText("Your own mission").tap();
    const height = page.getByLabel("Starting height");

    await height.fill("30");
    await player.tap("Copy link");
    expect(await player.copiedLink()).toBe("#lander?from=0.30");

    await height.fill("1,000");
    await player.settled();
    await page.getByRole("switch", { name: /below ground/ }).tap();
    await player.expectLink("#lander?from=0.1000&ground=none");

    await height.fill("+2");
    await player.tap("Solution");
    await expect(page.getByRole("group", { name: "Playback" })).toContainText("of 3");

    await height.fill("9999");
    await player.tap("Copy link");
    await expect(player.notice).toContainText("may be from −2,000 to 2,000");
  });
});

test("+ counts from the typed number, and every click of it counts", async ({ player, page }) => {
  await player.open("#submarine");
  await page.getByLabel("Positions", { exact: true }).fill("10");
  await player.press("More positions");
  await player.expectLink("#submarine?n=11");
  await player.button("More positions").evaluate((button: HTMLElement) => {
    for (let clicks = 0; clicks < 5; ++clicks) button.click();
  });
  await player.expectLink("#submarine?n=16");
});

test("Copy link during a playback copies the position on screen", async ({ player, page }) => {
  await player.open("#submarine?n=3&shots=2");
  await player.press("Solution");
  await page.getByRole("slider").press("End");
  await expect(player.figure("Afloat")).toHaveText("0");
  await player.press("Copy link");
  expect(await player.copiedLink()).toBe("#submarine?n=3&shots=0.0.0.1.2");

  await player.press("Back to my game");
  await player.press("Check a strategy");
  await page.getByRole("dialog").getByRole("textbox").fill("1 1 2");
  await player.press("Check");
  await player.press("Play it out");
  await page.getByRole("slider").press("End");
  await expect(player.figure("Shots")).toHaveText("3");
  await player.press("Copy link");
  expect(await player.copiedLink()).toBe("#submarine?n=3&shots=1.1.2");
  expect(player.link).toBe("#submarine?n=3&shots=2");
});

test("the browser's print command never gives an earlier answer sheet", async ({ player, page }) => {
  await player.open("#submarine?n=6");
  await player.print("With the answer");
  await player.follow("#submarine?n=4");
  await expect(player.figure("Par")).toHaveText("7");
  await page.pdf();
  await expect(page.locator(".sheet header")).toHaveText("Submarine, with 4 positionsName");
});
