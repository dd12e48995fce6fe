// Records battles that the present engine must always replay: npx tsx scripts/make-golden.ts

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ENGINE_VERSION } from '../src/battle/advance.js';
import { required } from '../src/rules/result.js';
import { openClub } from '../test/support/club.js';

const MOST_ROUNDS = 12;

const folder = `test/golden/engine-${ENGINE_VERSION}`;
if (existsSync(folder)) {
  console.error(`${folder} exists. If the rules have changed, raise ENGINE_VERSION first.`);
  process.exit(1);
}
mkdirSync(folder, { recursive: true });

for (const { value: scenario } of (await openClub()).member('gm').suggest('battle new', 'scenario')) {
  const club = await openClub();
  const [gm, kai] = [club.member('gm'), club.member('kai')];
  await gm.must('battle new', { scenario, seed: 'golden' });
  await kai.must('join');
  await gm.must('battle start');
  for (let round = 1; round <= MOST_ROUNDS && club.game().battle.phase !== 'over'; round++) {
    // Any of these may be refused, as the battle goes. Each third round is left to the ghost.
    const foe = kai.suggest('fire', 'target')[0]?.value ?? 'none';
    if (round % 3 > 0) await kai.run('move', { path: `to ${foe}` });
    if (round % 3 === 1) await kai.run('fire', { target: foe, weapons: 'all' });
    if (round % 3 === 2) await kai.run('melee', { attack: 'kick', target: foe });
    await gm.must('resolve-turn', { force: true });
  }
  if (club.game().battle.phase !== 'over') await gm.must('battle end', { winner: 'draw' });
  const { files = [] } = await gm.must('battle export');
  writeFileSync(join(folder, `${scenario}.json.gz`), gzipSync(required(files[0], 'record').data));
}
console.log(`Wrote ${folder}. The folders of earlier engines can go, unless they were released.`);
