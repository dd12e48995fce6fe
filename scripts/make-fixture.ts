// Stores what users of this version would have, for every later version to open: npx tsx scripts/make-fixture.ts
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { z } from 'zod';
import type { Reply } from '../src/game/message.js';
import { required } from '../src/rules/result.js';
import { saveGame } from '../src/store/games.js';
import { openClub } from '../test/support/club.js';

const { version } = z.object({ version: z.string() }).parse(JSON.parse(readFileSync('package.json', 'utf8')));
const folder = join('test/fixtures', version);
if (existsSync(folder)) {
  console.error(`${folder} exists, and a released fixture never changes. Raise the version in package.json first.`);
  process.exit(1);
}

const club = await openClub();
const [gm, kai, mo] = [club.member('gm'), club.member('kai'), club.member('mo')];
const kept = new Map<string, Uint8Array>();
const keep = (name: string, { files = [] }: Reply, place = 0) =>
  kept.set(`${name}.gz`, gzipSync(required(files[place], name).data));

async function begin(name: string, enemies: string[]): Promise<void> {
  await gm.must('battle new', { campaign: 'Grey Lancers', map: 'heron-ford', name });
  for (const unit of enemies) await gm.must('battle add', { side: 'enemy', unit, order: 'assault' });
  await gm.must('battle deploy');
  saveGame(club.app.db, { ...club.game(), seed: name });
  await gm.must('battle start');
}
const resolve = () => gm.must('resolve-turn', { force: true });

await gm.must('campaign new', { name: 'Grey Lancers', seed: 'lancers', funds: '90' });
await gm.must('company enlist', { player: 'kai', name: 'Rourke', unit: 'Grand Dragon DRG-1G' });
await gm.must('company enlist', { player: 'mo', name: 'Takeda', unit: 'Griffin GRF-1N' });
for (const unit of ['Hunchback HBK-4G', 'Locust LCT-1V', 'Scorpion Light Tank', 'Foot Platoon (SRM)'])
  await gm.must('company buy', { unit });
await gm.must('hire retainer', { role: 'pilot', name: 'Okafor', unit: 'U3', player: 'kai' });
await gm.must('company convert', { unit: 'U4', player: 'kai' });
await gm.must('company fit', { unit: 'U1', module: 'controller' });
await gm.must('company group', { units: 'U5, U6', name: 'Pickets' });
await gm.must('hire retainer', { role: 'commander', name: 'Varga', unit: 'Pickets', player: 'mo' });
await gm.must('hire mercenary', { name: 'Red Kites', units: 'Wasp WSP-1A' });

await begin('Dry Gulch', ['Panther PNT-9R', 'Commando COM-2D']);
await resolve();
await gm.must('gm undo');
await gm.must('gm set', { unit: 'B1', heat: 5 });
while (club.game().battle.phase !== 'over') await resolve();
keep('record.json', await gm.must('battle export'));
const books = await gm.must('company export');
keep('roster.mul', books);

// A second company, on autopilot in the middle of a contract, with an ability learnt and a proposal open.
const away = { guildId: 'abroad', channelId: 'front' };
const [founder, ann, bo] = [club.member('founder', away), club.member('ann', away), club.member('bo', away)];
await founder.must('campaign new', { name: 'Night Herons', seed: 'herons', era: '3025', funds: '90' });
await founder.must('company enlist', { player: 'ann', name: 'Sorrel', unit: 'Thunderbolt TDR-5S' });
await founder.must('company enlist', { player: 'bo', name: 'Achebe', unit: 'Wolverine WVR-6R' });
await founder.must('company edit', { pilot: 'Sorrel', experience: 15 });
await ann.must('pilot train', { skill: 'Long Eye' });
await founder.must('campaign play', { autopilot: true, 'enemy-skill': 'veteran' });
const bothDo = async (name: string, options = {}) => [await ann.must(name, options), await bo.must(name, options)];
await bothDo('contract accept', { offer: 2 });
await bothDo('contract next');
saveGame(club.app.db, { ...club.game('front'), seed: 'herons' });
await bothDo('ready');
await bothDo('ready');
await founder.must('battle end', { winner: 'players' });
await bothDo('contract next');
saveGame(club.app.db, { ...club.game('front'), seed: 'herons again' });
await bothDo('ready');
await ann.must('company buy', { unit: 'Locust LCT-1V' });

await gm.must('hire mercenary', { name: 'Iron Saints', units: 'Jenner JR7-D' });
await begin('Salt Pan', ['Thunderbolt TDR-5S', 'Vedette Medium Tank', 'Warrior Attack Helicopter H-7', 'Laser Turret']);
keep('scenario.json', await gm.must('battle save'));
await gm.must('gm deadline', { time: '2 days' });
await mo.must('ghost', { instructions: 'keep heat under 5' });
await resolve();
await resolve();
// The last post is left in the outbox, as a crash would leave it.
club.delivering = false;
await kai.must('move', { path: 'R', say: 'Sealed in the fixture' });
await gm.must('gm narrate', { text: 'Owed in the fixture' });

club.app.db.$client.exec('vacuum');
kept.set('lancepost.db.gz', gzipSync(club.app.db.$client.serialize()));
mkdirSync(folder, { recursive: true });
for (const [name, bytes] of kept) writeFileSync(join(folder, name), bytes);
await club.app.forecaster.close();
console.log(`Wrote ${[...kept.keys()].join(', ')} to ${folder}.`);
