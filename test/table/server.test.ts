import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { type IncomingMessage, request } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MAX_UPLOAD_BYTES } from '../../src/commands/bot.js';
import type { Sent, Update } from '../../src/table/page/protocol.js';
import { emptyFolder, startTable } from '../cli/program.js';

function post(url: string, as: string, line: string, file?: File) {
  const body = new FormData();
  for (const [key, value] of Object.entries({ as, line, file })) if (value) body.set(key, value);
  return fetch(`${url}api/send`, { method: 'POST', body });
}

const send = async (...args: Parameters<typeof post>): Promise<Sent> => (await post(...args)).json();

const channel = async (url: string, as: string, since = ''): Promise<Update> =>
  (await fetch(`${url}api/channel?${new URLSearchParams({ as, since })}`)).json();

/** Unlike fetch, this sends any header. */
async function statusOf(url: string, headers: Record<string, string>, method = 'GET') {
  const [response] = (await once(request(url, { method, headers }).end(), 'response')) as [IncomingMessage];
  response.resume();
  return response.statusCode;
}

describe('the practice table', () => {
  it('answers only its own page', async () => {
    const { url, port } = await startTable();
    const api = `${url}api/channel?as=gm`;
    expect(await statusOf(api, {})).toBe(200);
    expect(await statusOf(api, { host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(200);
    expect(await statusOf(url, { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'navigate' })).toBe(200);
    expect(await statusOf(url, { host: `rebound.example:${port}` })).toBe(403);
    expect(await statusOf(api, { 'sec-fetch-site': 'cross-site' })).toBe(403);
    for (const origin of ['http://other.example', 'null', 'http://127.0.0.1:1'])
      expect(await statusOf(`${url}api/send`, { origin }, 'POST')).toBe(403);
    expect(await statusOf(`${url}page/..%2fserver.js`, {})).toBe(404);
    expect(await statusOf(`${url}api/press`, {}, 'POST')).toBe(400);
    expect((await fetch(url)).headers.get('content-security-policy')).toMatch(
      /^default-src 'none'; script-src 'self';/,
    );
  });

  it('caps uploads, and never reads a typed path', async () => {
    const cwd = emptyFolder();
    writeFileSync(join(cwd, 'flat.board'), 'size 8 8\nend\n');
    const { url } = await startTable({ cwd });
    const huge = await post(url, 'gm', '/battle new', new File([new Uint8Array(MAX_UPLOAD_BYTES + 70_000)], 'a.board'));
    expect([huge.status, await huge.text()]).toEqual([413, expect.stringMatching(/limit of 4 MB/)]);
    await send(url, 'gm', '/battle new file:flat.board');
    expect((await channel(url, 'gm')).changed.at(-1)?.content).toEqual([expect.stringMatching(/No file is attached/)]);
  });

  it('shows a private reply, and its buttons, to its owner alone', async () => {
    const { url } = await startTable();
    await send(url, 'kai', '/join A1');
    const before = await channel(url, 'mira');
    expect(await send(url, 'mira', 'Kai: press Move')).toMatchObject({ as: 'kai', refused: false });
    expect(await channel(url, 'mira', before.version)).toMatchObject({ ids: before.ids, changed: [] });

    const panel = (await channel(url, 'kai')).changed.at(-1);
    const control = panel?.rows.flatMap((row) => row.components).find((each) => each.type === 2 && !each.disabled);
    const press = async (as: string) => {
      const body = JSON.stringify({ as, messageId: panel?.id, customId: control?.custom_id, values: [] });
      return (await fetch(`${url}api/press`, { method: 'POST', body })).json();
    };
    expect(await press('gm')).toMatchObject({ as: 'gm', refused: true });
    expect(await press('kai')).toMatchObject({ as: 'kai', refused: false });
  });

  it('has a database of its own, and shows the same channel after it is killed', async () => {
    const cwd = emptyFolder();
    const first = await startTable({ cwd });
    for (const line of ['/join A1', '/move FFRFFFF', 'gm: /resolve-turn']) await send(first.url, 'kai', line);
    const before = await channel(first.url, 'kai');
    await first.stop('SIGKILL');

    const second = await startTable({ cwd });
    expect(await channel(second.url, 'kai', before.version)).toEqual({ ...before, version: expect.any(String) });
    expect(await send(second.url, 'kai', 'press Ready')).toMatchObject({ refused: false });
    expect(await second.stop()).toMatchObject({ code: 0, stderr: '' });
    expect(readdirSync(cwd).filter((name) => name.endsWith('.db'))).toEqual(['lancepost-practice.db']);
  });
});
