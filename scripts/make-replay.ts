// Draws the README's replay: npx tsx scripts/make-replay.ts

import { writeFileSync } from 'node:fs';
import { required } from '../src/rules/result.js';
import { render } from '../src/services/pictures/render.js';
import { loadStep } from '../src/store/steps.js';
import { reportScene } from '../src/views/scenes.js';
import { openClub } from '../test/support/club.js';

const FILE = 'docs/images/replay.gif';

const club = await openClub();
const gm = club.member('gm');
await gm.must('battle new', { scenario: 'lance-on-lance', seed: 'replay' });
await club.member('kai').must('join');
await gm.must('battle start');

// Everyone is left to the ghost, up to the round of the first kill.
let before = club.game().battle;
while (club.game().battle.units.every(({ fate }) => fate !== 'destroyed')) {
  before = club.game().battle;
  await gm.must('resolve-turn', { force: true });
}
const step = required(loadStep(club.app.db, club.game().id, before.revision + 1), 'step');
const replay = { before: before.units, events: step.events, scene: reportScene(step) };
const { data, description } = await render({ kind: 'replay', replay });
writeFileSync(FILE, data);
console.log(`Wrote ${FILE}, ${Math.round(data.length / 1000)} kB. ${description}`);
