// Checks a folder of real files that have no expected values: what the rules cover must play, and the rest must say why not.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { advance } from '../../src/battle/advance.js';
import { addUnit, newBattle } from '../../src/battle/edits/setup.js';
import { type Battle, stepKey } from '../../src/battle/state/state.js';
import { BUNDLED_MAPS } from '../../src/content/maps/bundled.js';
import { bundledDesign } from '../../src/content/units/bundled.js';
import { type GameFile, readFile } from '../../src/formats/files.js';
import { diceCup } from '../../src/rules/dice.js';
import { required } from '../../src/rules/result.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { SIDES } from '../../src/rules/units/unit.js';

const MUST_PLAY = /\.board$|^(foot|jump|motorized)-platoon|-turret-2300/;
const ROUNDS = 3;
const folder = required(process.argv[2], 'a folder');

function play(file: GameFile): void {
  const board = file.kind === 'board' ? file.board : required(Object.values(BUNDLED_MAPS)[0], 'a map');
  const design = file.kind === 'unit' ? file.design : required(bundledDesign('Griffin GRF-1N'), 'a mech');
  let battle: Battle = newBattle({ name: 'sample', board });
  for (const side of SIDES) {
    const added = addUnit(battle, {
      side,
      ...((file.kind === 'force' && file.members[0]) || { machine: newMachine(design) }),
    });
    if (!added.ok) throw new Error(added.error);
    battle = added.value.battle;
  }
  while (battle.round <= ROUNDS && battle.phase !== 'over')
    battle = advance(battle, {}, diceCup('sample', stepKey(battle)).dice).battle;
}

const results = readdirSync(folder).map((name) => {
  const read = readFile(name, readFileSync(join(folder, name)), bundledDesign);
  if (read.ok) play(read.value);
  const wrong = !read.ok && (MUST_PLAY.test(name) || read.error.length === 0);
  if (wrong) console.log(`${name}: ${read.error.join(' ') || 'refused without a reason'}`);
  return { played: read.ok, wrong };
});
const count = (key: 'played' | 'wrong') => results.filter((result) => result[key]).length;
console.log(`${count('played')} of ${results.length} samples play; ${count('wrong')} refused wrongly`);
process.exitCode = count('wrong') > 0 || count('played') === 0 ? 1 : 0;
