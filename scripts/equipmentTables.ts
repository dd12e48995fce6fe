import {
  GEAR,
  GEAR_NAMES,
  ITEMS,
  kindOfWeapon,
  munitionsOf,
  salvosInATon,
  WEAPON_NAMES,
  WEAPONS,
  type WeaponName,
} from '../src/rules/equipment/catalogue.js';
import { profileOf } from '../src/rules/equipment/profile.js';
import type { Part, Profile } from '../src/rules/equipment/rows.js';
import { groupBy } from '../src/rules/lists.js';
import { required } from '../src/rules/result.js';
import { byBand } from '../src/views/sheet/facts.js';
import { capitalised, joined, signed } from '../src/views/text.js';

/** Padded as the formatter would. */
function table(headings: string[], rows: (string | number)[][]): string {
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => `${row[column]}`.length)),
  );
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((cells) => `| ${cells.map((cell, column) => `${cell}`.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}

const FLIGHT = ['Damage', 'Min', 'Ranges', 'To hit'];
const flightOf = ({ damage, cluster, minimum, ranges, toHit }: Profile) => [
  `${cluster ? `${cluster} × ` : ''}${byBand(damage, String)}`,
  minimum || '',
  ranges.join('/'),
  toHit.some(Boolean) ? byBand(toHit, signed) : '',
];

function weaponRow(name: WeaponName) {
  const { heat, slots, bv, rates, oneShot, explodes, burst, recoils, plasma } = WEAPONS[name];
  const [usual] = munitionsOf(name);
  const notes = joined(
    ', ',
    rates && `up to ${rates.length + 1} shots`,
    oneShot && 'fires once',
    plasma !== undefined && `+${plasma}d6 heat`,
    recoils && 'recoil',
    explodes !== undefined && `explodes for ${explodes}`,
    burst !== undefined && `${burst}d6 troopers`,
  );
  return [name, heat, ...flightOf(profileOf(name)), usual ? salvosInATon(name, usual) : '', slots, bv, notes];
}

const weaponTable = (...kinds: string[]) =>
  table(
    ['Weapon', 'Heat', ...FLIGHT, 'Salvos a ton', 'Slots', 'BV', 'Notes'],
    WEAPON_NAMES.filter((name) => kinds.includes(kindOfWeapon(WEAPONS[name]))).map(weaponRow),
  );

const munitionTable = () =>
  table(
    ['Weapon', 'Munition', ...FLIGHT, 'Salvos a ton'],
    WEAPON_NAMES.flatMap((name) =>
      munitionsOf(name)
        .slice(1)
        .map((munition) => {
          const profile = profileOf(name, munition);
          const [damage = '', ...rest] = flightOf(profile);
          return [name, munition, profile.inferno ? 'heat' : damage, ...rest, salvosInATon(name, munition)];
        }),
    ),
  );

const HEADINGS: Partial<Record<Part, string>> = {
  engine: 'Engines',
  gyro: 'Gyros',
  cockpit: 'Cockpits',
  'heat sink': 'Heat sinks',
  'jump jet': 'Jump jets',
  booster: 'Speed',
  myomer: 'Speed',
  hatchet: 'Melee weapons',
  structure: 'Structure',
  armour: 'Armour',
  case: 'Against explosions',
  jammer: 'Jamming',
  'c3 master': 'Networks',
  'c3 slave': 'Networks',
  c3i: 'Networks',
  'fire control': 'Fire control',
  defence: 'Against missiles',
  idle: 'No effect',
};

const gearTable = () =>
  table(
    ['Kind', 'Items'],
    [...groupBy(GEAR_NAMES, (name) => HEADINGS[GEAR[name].part])].flatMap(([heading, names]) =>
      heading ? [[heading, names.map(capitalised).join(', ')]] : [],
    ),
  );

const defenceTable = () =>
  table(
    ['System', 'Heat', 'Salvos a ton'],
    GEAR_NAMES.filter((name) => GEAR[name].part === 'defence').map((name) => [
      name,
      GEAR[name].heat ?? 0,
      ITEMS[name].ammo ? salvosInATon(name, 'standard') : 'needs none',
    ]),
  );

const TABLES: Record<string, () => string> = {
  energy: () => weaponTable('energy', 'marker'),
  ballistic: () => weaponTable('ballistic'),
  missiles: () => weaponTable('missile'),
  munitions: munitionTable,
  defences: defenceTable,
  gear: gearTable,
};

/** docs/equipment.md, with what lies between each `<!-- table name -->` and `<!-- end -->` made from the catalogue. */
export const withEquipmentTables = (guide: string) =>
  guide.replace(
    /<!-- table (\w+) -->.*?<!-- end -->/gs,
    (_block, name: string) => `<!-- table ${name} -->\n\n${required(TABLES[name], `table ${name}`)()}\n\n<!-- end -->`,
  );
