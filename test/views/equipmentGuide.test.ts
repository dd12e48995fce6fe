import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { withEquipmentTables } from '../../scripts/equipmentTables.js';
import { WEAPON_NAMES, WEAPONS } from '../../src/rules/equipment/catalogue.js';

const guide = withEquipmentTables(readFileSync(new URL('../../docs/equipment.md', import.meta.url), 'utf8'));

it('matches docs/equipment.md, whose tables `npm run docs` rewrites', async () => {
  await expect(guide).toMatchFileSnapshot('../../docs/equipment.md');
});

it('has a row for every weapon that a machine can mount', () => {
  const mounted = WEAPON_NAMES.filter((name) => WEAPONS[name].family !== 'small arms');
  expect(mounted.filter((name) => !guide.includes(`\n| ${name} `))).toEqual([]);
});
