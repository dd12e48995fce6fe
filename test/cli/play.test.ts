import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { messageSchema } from '../../src/game/message.js';
import { openSqlite } from '../../src/store/sqlite.js';
import { wordsOf } from '../../src/views/pages.js';
import { emptyFolder, lancepost } from './program.js';

const printedSchema = messageSchema.extend({
  type: z.enum(['reply', 'post', 'edit']),
  to: z.string().optional(),
  refused: z.boolean().optional(),
  attachments: z.array(z.object({ filename: z.string(), path: z.string() })),
});

async function play(lines: string[], options: { cwd?: string; env?: Record<string, string> } = {}) {
  const { code, stdout, stderr } = await lancepost(['play', '--json'], { ...options, input: lines.join('\n') });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const all = stdout
    .trim()
    .split('\n')
    .map((line) => printedSchema.parse(JSON.parse(line)));
  const replies = all.filter(({ type }) => type === 'reply');
  return { all, replies, refusals: replies.filter(({ refused }) => refused).map(wordsOf) };
}

const ROUND = ['kai: /join A1', '/move FFRFFFF', 'press Ready', 'GM: /resolve-turn'];

describe('lancepost play', () => {
  it('sets up the tutorial for a script that needs a battle, and plays a round', async () => {
    const cwd = emptyFolder();
    const { all, replies, refusals } = await play(['# A comment', '', ...ROUND], { cwd });
    expect(refusals).toEqual([]);
    expect(replies.map(({ to }) => to)).toEqual(['kai', 'kai', 'kai', 'gm']);
    expect(all.some(({ type }) => type === 'edit')).toBe(true);
    const status = all.findLast(({ type }) => type === 'post');
    expect(status?.content).toMatch(/<@kai> Round 2/);
    const map = readFileSync(join(cwd, status?.attachments[0]?.path ?? 'no map'));
    expect(map.subarray(1, 4).toString()).toBe('PNG');
  });

  it('leaves the channel empty for a script that makes its own battle', async () => {
    const { all, refusals } = await play(['/help', 'gm: /battle new scenario:first-contact', 'gm: /battle start']);
    expect(refusals).toEqual([]);
    expect(all.slice(0, 2).map(({ type }) => type)).toEqual(['reply', 'reply']);
  });

  it('gives only gm Manage Server, and goes on after a refusal', async () => {
    const { replies } = await play(['kai: /resolve-turn', 'kai: /mvoe F', 'hello', 'kai: /join']);
    expect(replies.map(({ refused }) => refused)).toEqual([true, true, true, false]);
    expect(replies[0]?.content).toMatch(/Only .* GM/);
  });

  it('uploads a file by its path, and names a member with @', async () => {
    const cwd = emptyFolder();
    writeFileSync(join(cwd, 'my map.board'), 'size 8 8\nend\n');
    const { all, refusals } = await play(
      [
        'gm: /battle new file:missing.board',
        'gm: /battle new file:my map.board',
        'gm: /battle add players unit:Wasp WSP-1A player:@Mary Jane',
        'gm: /battle add enemy unit:Wasp WSP-1A',
        'gm: /battle start',
        'MARY JANE: /move stay',
      ],
      { cwd },
    );
    expect(refusals).toEqual([expect.stringMatching(/missing.board: There is no such file/)]);
    expect(all.findLast(({ type }) => type === 'reply')?.to).toBe('mary jane');
  });

  it('prints a script as plain text, with nothing that a terminal would obey', async () => {
    const cwd = emptyFolder();
    writeFileSync(join(cwd, 'round.txt'), ROUND.with(1, '/move FFRFFFF say:*\u001b[2Jfor Kurita*').join('\r\n'));
    const { code, stdout } = await lancepost(['play', '--script', 'round.txt'], { cwd });
    expect(code).toBe(0);
    expect(stdout).toContain('@kai Round 2');
    expect(stdout.split('> GM: /resolve-turn')[1]).toContain('[2Jfor Kurita*');
    expect(stdout).not.toMatch(/<@|\*\*|\\\*|(?!\n)[\p{Cc}\p{Co}]/u);
  });

  it('goes on from an earlier run, buttons and all, only with LANCEPOST_DB', async () => {
    const [cwd, env] = [emptyFolder(), { LANCEPOST_DB: 'kept.db' }];
    await play(ROUND, { cwd, env });
    const later = await play(['kai: press Ready', 'kai: /status'], { cwd, env });
    expect(later.refusals).toEqual([]);
    expect(wordsOf(later.replies[1] ?? {})).toContain('Round 2');
    expect(wordsOf((await play(['kai: /status'], { cwd })).replies[0] ?? {})).toContain('Round 1');
  });

  it("will not touch a database that holds a server's battles", async () => {
    const [cwd, env] = [emptyFolder(), { LANCEPOST_DB: 'live.db' }];
    await play(['kai: /join'], { cwd, env });
    openSqlite(join(cwd, 'live.db')).exec("update games set guild_id = '81384788765712384'").close();
    const { code, stderr } = await lancepost(['play'], { cwd, env, input: '/status' });
    expect(code).toBe(1);
    expect(stderr).toMatch(/live.db holds battles from Discord/);
  });
});
