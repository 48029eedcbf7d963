import { expect, phone, test } from "./player";

const port = (position: number | string) => new RegExp(`^Fire at ${position}:`);

test("opens ready to play, and is won at par with the mouse", async ({ player }) => {
  await player.open();
  await expect(player.figure("Par")).toHaveText("9");
  await expect(player.figure("Afloat")).toHaveText("25");
  for (const shot of [0, 0, 0, 0, 0, 1, 2, 3, 4]) await player.press(port(shot));
  await expect(player.coach).toContainText("Par! You sank them all in 9 shots. Nobody can do better.");
  await player.press("Next ring");
  await expect(player.figure("Par")).toHaveText("10");
});

test("is played with the keyboard, by digits and round the ring", async ({ player, page }) => {
  await player.open("#submarine?n=3");
  await page.keyboard.type("000");
  await player.button(port(0)).focus();
  for (const key of ["ArrowRight", "Enter", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect(player.coach).toContainText("Par!");
  expect(player.link).toBe("#submarine?n=3&shots=0.0.0.1.2");
});

test.describe("on a phone", () => {
  test.use(phone);
  test("hints lead to par by touch, from an opening of the player's own", async ({ player }) => {
    await player.open("#submarine?n=6&shots=4.1");
    await player.playByHints((order) => player.tap(port(order.replace("Fire at ", ""))));
    await expect(player.coach).toContainText("Par! You sank them all in 10 shots");
  });
});

test("pointing at a position previews its line", async ({ player, page }) => {
  await player.open("#submarine?n=5&shots=0");
  await player.button(port(2)).hover();
  await expect(page.locator(".grid .target")).toHaveCount(4);
  await expect(page.locator(".boat.target")).toHaveCount(4);
});

test("says when par is lost, and undo and redo work across a reload", async ({ player, page }) => {
  await player.open("#submarine?n=6&shots=0.0.0.0.0.0.0");
  await expect(player.coach).toContainText("Par is out of reach");
  await page.reload();
  await player.settled();
  for (let undone = 0; undone < 5; ++undone) await player.press("Undo");
  await expect(player.coach).toContainText("You can still make par 8 more shots");
  await player.press("Redo");
  await expect(player.figure("Shots")).toHaveText("3");
  await player.press("Restart");
  await expect(player.figure("Shots")).toHaveText("0");
  await player.press("Undo");
  await expect(player.figure("Shots")).toHaveText("3");
});

test("a hint that is not exact says so", async ({ player }) => {
  await player.open("#submarine?n=90&shots=5.7.1.1.1.1.1.1");
  await player.press("Hint");
  await expect(player.coach).toContainText("A good move, and no more");
});

test("plays out the record for N = 100, and keeps the player's game", async ({ player, page }) => {
  await player.open("#submarine?n=100&shots=7");
  await player.press("Solution");
  await page.getByRole("slider").press("End");
  await expect(player.figure("Afloat")).toHaveText("0");
  await expect(player.figure("Shots")).toHaveText(await player.figure("Par").innerText());
  await player.press("Back to my game");
  await expect(player.figure("Afloat")).toHaveText("9,900");
});

test("shows the voyage of a submarine that got away", async ({ player, page }) => {
  await player.open("#submarine?n=3&shots=0.0.0.0.0");
  await player.press("Who got away?");
  await page.getByRole("slider").press("End");
  await expect(page.locator(".log p")).toContainText("starts at 1 with speed 0");
  await expect(page.locator(".log small")).toHaveText(["1", "1", "1", "1", "1"]);
});

test("checks and explains a pasted strategy", async ({ player, page }) => {
  await player.open("#submarine?n=6");
  await player.press("Check a strategy");
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox").fill("0 0 0");
  await player.press("Check");
  await expect(dialog).toContainText("still afloat after 3 shots");
  await dialog.getByRole("textbox").fill("[0, 0, 0, 1, 0, 2, 3, 4, 3, 5, 1]");
  await player.press("Check");
  await expect(dialog).toContainText("It sinks them all in 11 shots");
  await expect(dialog).toContainText(/could be held back: number .*11/);
  await player.press("Make it my game");
  await expect(player.coach).toContainText("1 over par");
});

test("hints are exact after any first two shots, and lead to par", async ({ player, page }) => {
  await player.open();
  for (const n of [12, 14, 15, 18, 24]) {
    for (const shots of ["0", `0.${n - 5}`]) {
      await player.follow(`#submarine?n=${n}&shots=${shots}`);
      await expect(player.figure("Afloat")).toHaveText(String(shots === "0" ? n * n - n : (n - 1) ** 2));
      await page.keyboard.press("h");
      await expect(player.coach).toContainText("Exact");
      await expect(player.coach).toContainText(`a win in ${await player.figure("Par").innerText()}.`);
    }
  }
  await player.follow("#submarine?n=12&shots=0");
  await expect(player.figure("Par")).toHaveText("19");
  await player.playByHints((order) => player.press(port(order.replace("Fire at ", ""))));
  await expect(player.coach).toContainText("Par! You sank them all in 19 shots");
});

test("the end of a hunt is plain, however large the ring", async ({ player }) => {
  const sweep = Array.from({ length: 65 }, (_, time) => 1 + ((7 * time) % 66));
  await player.open(`#submarine?n=67&shots=${[...new Array<number>(67).fill(0), ...sweep].join(".")}`);
  await expect(player.figure("Afloat")).toHaveText("1");
  await expect(player.coach).toContainText("You can still make par 1 more shot will do it");
});

test("reads shots that have no spaces, and numbers every shot from 1", async ({ player, page }) => {
  await player.open("#submarine?n=6");
  await player.press("Check a strategy");
  const dialog = page.getByRole("dialog");
  for (const [text, finding] of [
    ["0001023435", "It sinks them all in 10 shots"],
    ["0 0 7", "(number 3)"],
  ] as const) {
    await dialog.getByRole("textbox").fill(text);
    await player.press("Check");
    await expect(dialog).toContainText(finding);
  }
});

test("the keyboard keeps its place", async ({ player, page }) => {
  await player.open();
  await player.enter("Positions", "4");
  await expect(player.figure("Par")).toHaveText("7");
  await page.keyboard.type("2");
  await player.expectLink("#submarine?n=4&shots=2");
  await player.button("Solution").press("Enter");
  await expect(player.button("Pause")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("group", { name: "Actions" })).toBeFocused();
});
