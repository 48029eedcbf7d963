import { expect, phone, test } from "./player";

const throttle = (order: string) => new RegExp(`^${order.replace("Thrust ", "")}`, "i");

test("is landed at par with the keyboard", async ({ player, page }) => {
  await player.open("#lander");
  await expect(player.figure("Par")).toHaveText("7");
  for (const key of ["Down", "Down", "Down", "Right", "Up", "Up", "Up"])
    await page.keyboard.press(`Arrow${key}`);
  await expect(player.coach).toContainText("Par! You landed in 7 moves");
  await expect(page.locator(".map .stop")).toHaveCount(8);
});

test("hints land a triple with the mouse, with and without crashes", async ({ player }) => {
  for (const [ground, par] of [
    ["solid", 8],
    ["none", 7],
  ] as const) {
    await player.open(`#lander?from=1.-2.0&ground=${ground}`);
    await player.playByHints((order) => player.press(throttle(order)));
    await expect(player.coach).toContainText(`Par! You landed in ${par} moves`);
  }
});

test.describe("on a phone", () => {
  test.use(phone);
  test("is landed by touch", async ({ player }) => {
    await player.open("#lander?from=2.3");
    await player.playByHints((order) => player.tap(throttle(order)));
    await expect(player.coach).toContainText("Par! You landed in 6 moves");
  });
});

test("names the move at which par was lost, and goes back to it", async ({ player }) => {
  await player.open("#lander?from=0.12&thrusts=ddcc");
  await expect(player.coach).toContainText("Par was lost at move 3");
  await player.press("Replay move 3");
  await expect(player.coach).toContainText("You can still make par");
  expect(player.link).toBe("#lander?from=0.12&thrusts=dd");
});

test("warns of a crash, crashes, and takes it back", async ({ player }) => {
  await player.open("#lander?from=0.12&thrusts=dddd");
  await expect(player.coach).toContainText("No move can save you");
  await player.press(/^Up/);
  await expect(player.coach).toContainText("Crashed");
  await player.press("Undo");
  await expect(player.figure("Height")).toHaveText("2");
});

test("a start from which every flight crashes has no par", async ({ player }) => {
  await player.open("#lander?from=-5.1");
  await expect(player.coach).toContainText("cannot be done");
  await expect(player.button("Solution")).toBeDisabled();
});

test("plays the solution out by itself", async ({ player, page }) => {
  await player.open("#lander?from=0.2");
  await player.press("Solution");
  await expect(page.getByRole("group", { name: "Playback" })).toContainText("3 of 3");
  await expect(player.figure("Height")).toHaveText("0");
});

test("the map has numbers and a key on a small screen", async ({ player, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await player.open("#lander?from=50.2000");
  await expect(page.locator(".map .key")).toContainText("moves");
  expect(await page.locator(".map .cells text").count()).toBeGreaterThan(20);
});
