import { readFileSync } from "node:fs";
import { expect, phone, root, test } from "./player";

for (const track of ["bend", "circuit"]) {
  test(`hints lead round ${track} at par, by clicks on the paper`, async ({ player, page }) => {
    await player.open(`#race?track=${track}`);
    await player.playByHints(async () => {
      const box = await page.locator(".point .halo").boundingBox();
      if (box) await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    });
    await expect(player.coach).toContainText("Par! You finished");
    expect(Number(await player.figure("Moves").innerText())).toBeGreaterThan(track === "circuit" ? 15 : 7);
  });
}

test.describe("on a phone", () => {
  test.use(phone);
  test("is finished by touch", async ({ player }) => {
    await player.open("#race");
    await player.playByHints((order) => player.tap(new RegExp(`^${order}(:|$)`)));
    await expect(player.coach).toContainText("Par!");
  });
});

test("marks the fatal points, crashes, and is finished with the keyboard", async ({ player, page }) => {
  await player.open("#race?track=s5of");
  await expect(player.button(/crashes$/)).toHaveCount(7);
  await page.keyboard.type("dw");
  await expect(player.coach).toContainText("Crashed");
  await page.keyboard.type("udd");
  await expect(player.coach).toContainText("Par! You finished in 3 moves");
});

test("the rules are options, and the ghost is the best drive", async ({ player, page }) => {
  await player.open("#race?track=s5of");
  await player.press("Rules");
  await player.press("Stop on it");
  await expect(player.figure("Par")).toHaveText("5");
  await player.press("Five points");
  await player.press("Close");
  await expect(page.locator(".point")).toHaveCount(5);
  await page.getByRole("switch", { name: /ghost/ }).click();
  await expect(page.locator(".trace.ghost .stops")).toHaveAttribute("d", /^(M\d 0h0){3}M6 0h0M6 0h0$/);
  expect(player.link).toBe("#race?track=s5of&finish=stop&accel=5&path=0_0");
});

test("a track is drawn, saved, opened again and raced", async ({ player, page }) => {
  await player.open("#race");
  await player.press("Draw");
  await player.press("Clear");
  await expect(player.coach).toContainText("Place a start");
  await player.stroke([2, 5], [14, 5], "Road");
  await player.stroke([2, 5], [2, 5], "Start");
  await player.stroke([12, 4], [12, 6], "Finish");
  await expect(player.coach).toContainText("Par is 4");
  await page.reload();
  await expect(player.coach).toContainText("Par is 4");

  const saved = readFileSync(await player.save(), "utf8");
  expect(saved.split("\n")[5]).toBe("#.S.........F...##########");

  await player.open("#race");
  await player.openFile("mine.txt", saved);
  await expect(player.figure("Par")).toHaveText("4");
  await page.keyboard.type("dddd");
  await expect(player.coach).toContainText("Par!");
});

test("a track is drawn with the keyboard", async ({ player, page }) => {
  await player.open("#race?track=bend&draft=5w-5o-5w");
  const easel = page.getByRole("application");
  await player.press("Start");
  await easel.press("Space");
  await player.press("Finish");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Space"]) await easel.press(key);
  await expect(player.coach).toContainText("Par is 2");
  await player.press("Race it");
  await expect(player.figure("Par")).toHaveText("2");
  expect(player.link).toBe("#race?track=5w-os2of-5w&path=1_1");
});

test("opens a track in each format, and as Notepad saves it", async ({ player }) => {
  const example = (name: string) => readFileSync(`${root}/examples/tracks/${name}`, "utf8");
  const names = ["bend.txt", "bend-barto.track", "bend-course.txt", "bend-mdp-lib.track", "bend.racetrack"];
  const files = new Map<string, string | Buffer>(names.map((name) => [name, example(name)]));
  files.set("notepad.txt", Buffer.from(`\ufeff${example("bend.txt").replaceAll("\n", "\r\n")}`, "utf16le"));
  await player.open("#race");
  for (const [name, content] of files) {
    await player.openFile(name, content);
    await expect(player.notice).toContainText(`Opened ${name}`);
    const walled = name === "bend.racetrack"; // That format draws a wall round the track.
    expect(player.link).toContain(
      walled ? "track=10w-7w2fw-7w2ow-2w7ow-ws7ow-ws6o2w-10w" : "track=6w2f-6w2o-w7o-s7o-s6ow",
    );
  }
});

test("the rules are in sight, and the editor has the par of the race", async ({ player, page }) => {
  await player.open("#race?track=bend&finish=stop&limit=3");
  const rules = page.getByRole("list", { name: "Rules" }).getByRole("listitem");
  await expect(rules).toHaveText(["Stop on the line", "Keep off the grass", "Speed limit 3"]);
  const par = await player.figure("Par").innerText();
  await player.press("Draw");
  await expect(player.coach).toContainText(`Par is ${par} `);
  await expect(rules.first()).toHaveText("Stop on the line");
});

test("the car begins on a best start, and a click chooses another", async ({ player, page }) => {
  await player.open("#race");
  await player.openFile("circuit.txt", readFileSync(`${root}/examples/tracks/circuit.txt`));
  await expect(player.notice).toContainText("Opened circuit.txt");
  await expect(player.coach).toContainText("Can you do it in");
  const verdicts = new Set<string>();
  for (const x of [1, 2, 3, 4, 5, 6]) {
    if (player.link.endsWith(`path=${x}_16`)) continue;
    await page.mouse.click(...(await player.spot(x, 16)));
    await expect.poll(() => player.link).toMatch(new RegExp(`path=${x}_16$`));
    await player.settled();
    verdicts.add(await player.coach.locator("strong").innerText());
  }
  expect(verdicts).toContain("Par needs another start");
  await player.press("Change start");
  await expect.poll(() => player.link).toMatch(/path=1_16$/);
});

test("a lap may mark only its line, and the page says to drive a lap", async ({ player }) => {
  await player.open("#race");
  const circuit = readFileSync(`${root}/web/src/race/tracks/circuit.txt`, "utf8");
  await player.openFile("lap.txt", circuit.replace("S", "."));
  await expect(player.figure("Par")).toHaveText("26");
  await expect(player.coach).toContainText("Drive a lap");
});

test("a circuit whose line has no direction opens in the editor, which says so", async ({ player }) => {
  await player.open("#race");
  const circuit = readFileSync(`${root}/web/src/race/tracks/circuit.txt`, "utf8");
  await player.openFile("lap.txt", circuit.replaceAll(">", "F"));
  await expect(player.notice).toContainText("its finish has no direction.");
  await player.press("Finish");
  await player.press("Right");
  await expect(player.coach).toContainText("Par is 25");
});
