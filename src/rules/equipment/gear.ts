import {
  ANTI_MISSILE,
  ARTEMIS_IV,
  ARTEMIS_V,
  COMPOSITE,
  CRAMPED,
  FERRO_LAMELLOR,
  REFLECTIVE,
  STEALTH,
  TARGETING_COMPUTER,
  TRIPLE_STRENGTH,
} from './hooks.js';
import type { Gear, Worth } from './rows.js';
import { ammo } from './weaponRow.js';

const engine = (worth: number, more: Partial<Gear> = {}): Gear => ({
  part: 'engine',
  slots: 'unit',
  endures: 3,
  worth,
  ...more,
});
const gyro = (worth: number, more: Partial<Gear> = {}): Gear => ({
  part: 'gyro',
  slots: 'unit',
  endures: 2,
  wobble: [3, 6],
  worth,
  ...more,
});
const actuator = (part: Gear['part']): Gear => ({ part, slots: 1 });
const solid = (part: Gear['part'], more: Partial<Gear> = {}): Gear => ({ part, slots: 'unit', solid: true, ...more });
const idle = (slots: Gear['slots'], more: Partial<Gear> = {}): Gear => ({ part: 'idle', slots, ...more });
const probe = (slots: number, defence: number) => idle(slots, { bv: { defence } });
const ecm = (slots: number, defence: number, kind: Gear['ecm'] = 'plain'): Gear => ({
  part: 'jammer',
  slots,
  ecm: kind,
  bv: { defence },
  active: 'as one',
  worth: 2,
});
const network = (part: Gear['part'], slots: number): Gear => ({ part, slots, active: 'as one', worth: slots });
const booster = (strains: Gear['strains']): Gear => ({
  part: 'booster',
  slots: 'unit',
  strains,
  active: 'each',
  worth: 3,
});
const blade = (
  size: (tons: number) => number,
  toHit: number,
  damage: (tons: number) => number,
  offence: (tons: number) => number,
  needsHand = true,
): Gear => ({
  part: 'hatchet',
  slots: size,
  blade: { toHit, damage, needsHand },
  bv: { offence },
});

const antiMissile = (slots: number, heat: number, defence: number, more: Partial<Gear> = {}): Gear => ({
  part: 'defence',
  slots,
  heat,
  active: 'each',
  bv: { defence },
  hooks: ANTI_MISSILE,
  ...more,
});
const bullets = (salvos: number, bv: number) => ({ ammo: { ...ammo(salvos, bv).ammo, blast: 2 } });

const times = (factors: Worth['times'] = {}) => ({ bv: { times: factors } });
const array = (links: string) => idle(1, { bv: { links } });

const RUNS_HOT = { runsHot: { idle: 2, walk: 2, run: 4, jump: 2 } };
const per =
  (share: number, more = 0) =>
  (tons: number) =>
    Math.ceil(tons / share) + more;

// biome-ignore format: a table
export const GEAR_ROWS = {
  engine:            engine(5),
  'Compact Engine':  engine(6),
  'Light Engine':    engine(7, times({ structure: 0.75 })),
  'XL Engine':       engine(8, times({ structure: 0.5 })),
  'Clan XL Engine':  engine(8, times({ structure: 0.75 })),
  'XXL Engine':      engine(10, { ...RUNS_HOT, ...times({ structure: 0.25 }) }),
  'Clan XXL Engine': engine(10, { ...RUNS_HOT, ...times({ structure: 0.5 }) }),
  gyro:              gyro(5),
  'Compact Gyro':    gyro(6),
  'XL Gyro':         gyro(7),
  'Heavy-Duty Gyro': gyro(5, { endures: 3, wobble: [1, 3, 6], ...times({ gyro: 2 }) }),
  cockpit:           { part: 'cockpit', slots: 'unit', worth: 5 },
  'Small Cockpit':   { part: 'cockpit', slots: 'unit', worth: 5, hooks: CRAMPED, ...times({ whole: 0.95 }) },
  sensors:           { part: 'sensors', slots: 'unit', endures: 2 },
  'life support':    { part: 'life support', slots: 'unit' },

  'shoulder actuator':  actuator('shoulder'),
  'upper arm actuator': actuator('upper arm'),
  'lower arm actuator': actuator('lower arm'),
  'hand actuator':      actuator('hand'),
  'hip actuator':       actuator('hip'),
  'upper leg actuator': actuator('upper leg'),
  'lower leg actuator': actuator('lower leg'),
  'foot actuator':      actuator('foot'),

  'heat sink':             { part: 'heat sink', slots: 1, cooling: 1 },
  'Double Heat Sink':      { part: 'heat sink', slots: 3, cooling: 2 },
  'Clan Double Heat Sink': { part: 'heat sink', slots: 2, cooling: 2 },
  'Laser Heat Sink':       { part: 'heat sink', slots: 2, cooling: 2 },
  'jump jet':              { part: 'jump jet', slots: 1, active: 'as one' },
  'Improved Jump Jet':     { part: 'jump jet', slots: 2, active: 'as one', jumpHeat: 0.5 },
  MASC:                    booster('legs'),
  Supercharger:            booster('engine'),
  'Triple-Strength Myomer': solid('myomer', { hooks: TRIPLE_STRENGTH, ...times({ tons: 1.5, blade: 2 }) }),

  //                  slots, to hit, damage, BV
  hatchet:             blade(per(15),    -1, (tons) => Math.floor(tons / 5), (tons) => 1.5 * Math.ceil(tons / 5)),
  Sword:               blade(per(15),    -2, per(10, 1), (tons) => 1.725 * per(10, 1)(tons)),
  'Retractable Blade': blade(per(20, 1), -2, per(10),    (tons) => 1.725 * per(10)(tons), false),

  'Endo Steel':                 solid('structure'),
  'Endo-Composite':             solid('structure'),
  'Composite Structure':        solid('structure', { hooks: COMPOSITE, ...times({ structure: 0.5 }) }),
  'Ferro-Fibrous':              solid('armour'),
  'Light Ferro-Fibrous':        solid('armour'),
  'Heavy Ferro-Fibrous':        solid('armour'),
  'Ferro-Lamellor':             solid('armour', { hooks: FERRO_LAMELLOR, ...times({ armour: 1.2 }) }),
  'Reflective Armour':          solid('armour', { hooks: REFLECTIVE, ...times({ armour: 1.5 }) }),
  'Stealth Armour':             solid('armour', { hooks: STEALTH, stealth: true, bv: { evasion: 2 } }),
  CASE:                         solid('case', { slots: 'location' }),
  'CASE II':                    solid('case', { slots: 'location', vents: true }),

  Controller:                 { part: 'controller', slots: 1, active: 'as one' },
  jammer:                     { part: 'jammer', slots: 1, active: 'as one' },
  'Guardian ECM':             ecm(2, 61),
  'Clan ECM':                 ecm(1, 61),
  'Angel ECM':                ecm(2, 100, 'angel'),
  'C3 Master':                network('c3 master', 5),
  'C3 Slave':                 network('c3 slave', 1),
  C3i:                        network('c3i', 2),
  'Targeting Computer':       { part: 'fire control', slots: 'unit', worth: 4, active: 'each', hooks: TARGETING_COMPUTER, ...times({ aimed: 1.25 }) },
  'Artemis IV':               { part: 'fire control', slots: 1, servesOne: true, hooks: ARTEMIS_IV, ...times({ launcher: 1.2 }) },
  'Artemis V':                { part: 'fire control', slots: 2, servesOne: true, hooks: ARTEMIS_V, ...times({ launcher: 1.3 }) },
  //                          slots, heat, BV
  'Anti-Missile System':      antiMissile(1, 1, 32, bullets(12, 11)),
  'Clan Anti-Missile System': antiMissile(1, 1, 32, bullets(24, 22)),
  'Laser AMS':                antiMissile(2, 7, 45),
  'Clan Laser AMS':           antiMissile(1, 5, 45),

  // These take up slots and count in Battle Value, and have no other effect.
  'Beagle Active Probe':      probe(2, 10),
  'Bloodhound Active Probe':  probe(3, 25),
  'Clan Active Probe':        probe(1, 12),
  'Light Active Probe':       probe(1, 7),
  'A-Pod':                    idle(1, { bv: { defence: 1 } }),
  'B-Pod':                    idle(1, { bv: { defence: 2 }, explodes: 2 }),
  'Machine Gun Array':        array('Machine Gun'),
  'Light Machine Gun Array':  array('Light Machine Gun'),
  'Heavy Machine Gun Array':  array('Heavy Machine Gun'),
  Searchlight:                idle(1),
  Cargo:                      idle('location'),
  'Lift Hoist':               idle('location'),
  'Communications Equipment': idle('location'),
  'Environmental Sealing':    idle('location', { bv: { motive: 0.1 } }),
  'MASH Equipment':           idle('location'),
  'Paramedic Equipment':      idle(1),
  'Remote Sensor Dispenser':  idle(1),
  'Trailer Hitch':            idle(1),
  // What an approximated design has in place of equipment that is not in the catalogue.
  'dead weight':              idle('location'),
} satisfies Record<string, Gear>;
