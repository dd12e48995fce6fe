import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, test as base, expect, onTestFinished } from 'vitest';
import { emptyFolder, startTable } from '../cli/program.js';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find(existsSync);

const NO_BROWSER = 'Skipped the practice table in a browser: there is no chromium on PATH.';
if (!executablePath) console.warn(NO_BROWSER);
const it = base.skipIf(!executablePath);

const DESKTOP = { viewport: { width: 1200, height: 800 } };
const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** Fails the test on any script error, blocked load or request to another address. */
async function open(url: string, device: typeof DESKTOP): Promise<Page> {
  browser ??= chromium.launch({ executablePath });
  const page = await (await browser).newPage({ ...device, timezoneId: 'Asia/Tokyo', locale: 'en-GB' });
  page.setDefaultTimeout(60_000);
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (entry) => /Content Security|Trusted/.test(entry.text()) && faults.push(entry.text()));
  page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  await status(page, 1).waitFor();
  return page;
}

const status = (page: Page, round: number) => page.locator('.post', { hasText: `Round ${round} ·` }).last();
const reply = (page: Page) => page.locator('.private').last();
const line = (page: Page) => page.getByRole('combobox', { name: 'Command' });
const idle = (page: Page) => page.locator('body[aria-busy="false"]').waitFor();

async function enter(page: Page, text?: string): Promise<void> {
  if (text) await line(page).fill(text);
  await line(page).press('Enter');
  await idle(page);
}

async function press(page: Page, name: string | RegExp, within = reply(page)): Promise<void> {
  await within.getByRole('button', { name }).first().click();
  await idle(page);
  expect(await page.locator('.refused').allTextContents()).toEqual([]);
}

async function become(page: Page, name: string): Promise<void> {
  await page.locator('.member', { hasText: name }).click();
  await page.locator('.member[aria-pressed="true"]', { hasText: name }).waitFor();
}

it('plays a round by typing, with hints and suggestions', async () => {
  const page = await open((await startTable()).url, DESKTOP);
  for (const hinted of ['/join A1', '/move FFRFFFF']) {
    await page.locator('#hint').getByRole('button', { name: hinted }).click();
    await page.locator('.prompt', { hasText: hinted }).waitFor();
    await idle(page);
  }
  expect(await reply(page).textContent()).toMatch(/facing NE.*Only you can see this/s);

  await line(page).pressSequentially('/fir');
  await page.getByRole('option', { name: '/move' }).waitFor({ state: 'detached' });
  await page.getByRole('option', { name: '/fire' }).click();
  await page.getByRole('option', { name: /B1/ }).waitFor();
  await line(page).press('Tab');
  expect(await line(page).inputValue()).toMatch(/^\/fire target:B\d $/);
  await enter(page);
  expect(await status(page, 1).textContent()).toMatch(/\(edited\).*Has ordered: kai/s);

  await become(page, 'mira');
  expect(await page.locator('.private').count()).toBe(0);
  await enter(page, 'gm: /resolve-turn');
  await status(page, 2).getByTitle('Enlarge').click();
  const map = page.getByRole('dialog').getByRole('img');
  await expect.poll(() => map.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(400);
  expect(await page.locator('.post', { hasText: 'Round 1 report' }).textContent()).toMatch(/A1 Grand Dragon ran to/);
  const replay = page.getByAltText(/^Replay: .*Round 1\./);
  await replay.waitFor();
  await expect.poll(() => replay.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(400);
});

it('plays a round on a phone by buttons alone', async () => {
  const page = await open((await startTable()).url, PHONE);
  await press(page, 'Join', status(page, 1));
  await reply(page).getByText('Choose a mech').click();
  await press(page, /^A1/);
  await press(page, 'Move', status(page, 1));
  await press(page, /^Best shot/);
  await reply(page).getByText('Choose a target').click();
  await press(page, /^B\d/);
  await reply(page).locator('summary').last().click();
  await reply(page).getByRole('checkbox', { name: /LRM/ }).uncheck();
  await reply(page).getByRole('checkbox', { name: /PPC/ }).check();
  await press(page, 'Done');
  expect(await reply(page).locator('.prompt').textContent()).toMatch(/^kai picked #1 PPC(?!.*LRM)/);
  await press(page, 'Ready');
  await become(page, 'gm');
  await press(page, 'Resolve (GM)', status(page, 1));

  await status(page, 2).waitFor();
  expect(await page.locator('.post', { hasText: 'Round 1 report' }).textContent()).toMatch(/Dragon.* (hit|missed) B/);
  const overflows = (element: Element) => element.scrollWidth > element.clientWidth;
  for (const part of ['html', 'main']) expect(await page.locator(part).evaluate(overflows)).toBe(false);
});

/** Whether all of it is inside the channel's part of the screen. */
async function isInView(page: Page, part: Locator): Promise<boolean> {
  const [box, view] = [await part.boundingBox(), await page.locator('main').boundingBox()];
  return !!box && !!view && box.y >= view.y - 1 && box.y + box.height <= view.y + view.height + 1;
}

const hints = (page: Page) => page.locator('#hint').getByRole('button');

/** Each hint is pressed in turn. With `byPanel`, each move is picked on the Move panel. */
async function followHints(page: Page, byPanel: boolean): Promise<number> {
  const numbersAreSeen = async () => {
    expect(await isInView(page, reply(page).locator('.title'))).toBe(true);
    expect(await isInView(page, reply(page).locator('.words > div').nth(1))).toBe(true);
  };
  let round = 1;
  for (let presses = 0; presses < 200; presses++) {
    const hinted = (await hints(page).first().textContent()) ?? '';
    if (hinted.includes('/battle new')) return round - 1;
    if (byPanel && hinted.startsWith('/move')) {
      await press(page, 'press Move', page.locator('#hint'));
      await numbersAreSeen();
      await press(page, /: (walk|run|jump|stay)/);
    } else await press(page, hinted, page.locator('#hint'));
    expect(await page.locator('.member[aria-pressed="true"] .name').textContent()).toBe('kai');
    if (/^\/(move|fire)/.test(hinted)) await numbersAreSeen();
    if (!hinted.includes('/resolve-turn')) continue;
    const over = await page.getByText('The battle is over').count();
    const opening = page.locator('.title', { hasText: over ? '🏁' : `Round ${round} report` });
    expect(await isInView(page, opening), `after round ${round}`).toBe(true);
    round++;
  }
  throw new Error('The hints lead nowhere');
}

it.for([
  ['a phone, by hints', PHONE, false],
  ['a phone, by hints and panels', PHONE, true],
  ['a desktop, by hints', DESKTOP, false],
] as const)('leads a newcomer to the end of the tutorial on %s', { timeout: 600_000 }, async ([, device, byPanel]) => {
  const page = await open((await startTable()).url, device);
  expect(await followHints(page, byPanel)).toBeGreaterThan(1);
  const words = await page.locator('#messages').innerText();
  expect(words).toMatch(/Dragon.* (hit|missed) B/);
  expect(words).not.toMatch(/<[@#t]|\*\*|`/);
});

it("keeps a panel's buttons under the finger, and its picture, from press to press", async () => {
  const page = await open((await startTable()).url, PHONE);
  await press(page, '/join A1', page.locator('#hint'));
  await press(page, 'Move');
  await press(page, 'Step by step');
  await press(page, '↑ Forward');
  const panel = await reply(page).getAttribute('id');
  const place = () => reply(page).getByRole('button', { name: '↑ Forward' }).boundingBox();
  const before = await place();
  const bare = await page.evaluateHandle((id) => {
    const seen = { times: 0 };
    const look = () => document.querySelector(`#${id} .picture`) || seen.times++;
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    return seen;
  }, panel);
  await press(page, '↑ Forward');
  expect(await reply(page).getAttribute('id')).toBe(panel);
  expect(await reply(page).textContent()).toContain('FF');
  expect(await bare.jsonValue()).toEqual({ times: 0 });
  expect((await place())?.y).toBeCloseTo(before?.y ?? 0, -1);
});

it('lets go of an upload that was refused', async () => {
  const page = await open((await startTable()).url, PHONE);
  await enter(page, 'gm: /battle end');
  await page.locator('#file').setInputFiles({ name: 'notes.board', mimeType: 'text/plain', buffer: Buffer.from('?') });
  await enter(page, '/battle new');
  expect(await page.locator('#attached').isVisible()).toBe(false);
  await enter(page, '/battle new scenario:first-contact');
  expect(await page.locator('.refused').count()).toBe(1);
  expect(await reply(page).textContent()).toContain('is set up');
});

it("keeps a player's text as text, and gives times in the reader's zone", async () => {
  const page = await open((await startTable()).url, DESKTOP);
  const words = '<img src=x onerror=alert(1)> **bold** [x](http://y)';
  for (const text of ['<u>zed: /join A1', `/move F say:${words}`, 'gm: /gm deadline 2 days', '/resolve-turn'])
    await enter(page, text);
  const report = await page.locator('.post', { hasText: 'Round 1 report' }).textContent();
  // A zero-width space keeps an address from becoming a link.
  expect(report?.replaceAll('\u200B', '')).toContain(words);
  expect(await page.locator('.mention', { hasText: '@<u>zed' }).count()).toBeGreaterThan(0);
  expect(await page.locator('img[src="x"], u, a').count()).toBe(0);

  const due = status(page, 2).locator('time.F');
  const inTokyo = { timeZone: 'Asia/Tokyo', timeStyle: 'short' } as const;
  const at = new Date((await due.getAttribute('datetime')) ?? '');
  expect(await due.textContent()).toContain(at.toLocaleString('en-GB', inTokyo));
  expect(await status(page, 2).locator('time.R').textContent()).toBe('in 2 days');
});

it('downloads and uploads files, and carries on after a restart', async () => {
  const cwd = emptyFolder();
  const table = await startTable({ cwd });
  const page = await open(table.url, DESKTOP);
  await enter(page, 'gm: /battle export');
  const [download] = await Promise.all([page.waitForEvent('download'), reply(page).getByRole('link').first().click()]);
  expect(readFileSync(await download.path()).length).toBeGreaterThan(1000);

  await table.stop();
  await page.getByRole('alert').getByText('not answering').waitFor();
  await startTable({ cwd, env: { PORT: table.port } });
  await page.getByRole('alert').waitFor({ state: 'hidden' });
  await enter(page, '/battle end');

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByTitle('Attach a file').click()]);
  await chooser.setFiles({ name: 'salt flats.board', mimeType: 'text/plain', buffer: Buffer.from('size 8 8\nend\n') });
  await enter(page, '/battle new');
  expect(await page.locator('.refused').allTextContents()).toEqual([]);
  expect(await page.locator('.post').last().textContent()).toMatch(/salt flats/i);
});

it('takes narration from a form, and shows a round its rolls, on a phone', async () => {
  const page = await open((await startTable()).url, PHONE);
  await enter(page, '/join A1');
  await enter(page, 'gm: /gm narrate');
  await page.getByRole('textbox', { name: 'What happens' }).fill('Dawn.\nThe ford is quiet.');
  await press(page, 'Submit');
  expect(await page.locator('.post', { hasText: 'Dawn.' }).innerText()).toMatch(/Dawn\.\n+The ford is quiet\./);
  await enter(page, '/resolve-turn force:true');
  await press(page, 'All rolls', page.locator('.post', { hasText: 'Round 1 report' }));
  expect(await reply(page).textContent()).toMatch(/All rolls · round 1.*Enemies move/s);
});
