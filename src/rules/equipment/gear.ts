import { FAMILIES, type Gear, type Hooks } from './rows.js';

const actuator = (part: Gear['part']): Gear => ({ part, slots: 1 });

const shootsDownMissiles: Hooks = {
  intercept: ({ profile }) => (FAMILIES[profile.family].kind === 'missile' ? -4 : 0),
};

// biome-ignore format: a table
export const GEAR_ROWS = {
  engine:         { part: 'engine', slots: 'unit', endures: 3, worth: 5, files: ['Fusion Engine'] },
  gyro:           { part: 'gyro', slots: 'unit', endures: 2, worth: 5, files: ['Standard Gyro'] },
  cockpit:        { part: 'cockpit', slots: 'unit', worth: 5, files: ['Standard Cockpit'] },
  sensors:        { part: 'sensors', slots: 'unit', endures: 2 },
  'life support': { part: 'life support', slots: 'unit' },
  'shoulder actuator':  actuator('shoulder'),
  'upper arm actuator': actuator('upper arm'),
  'lower arm actuator': actuator('lower arm'),
  'hand actuator':      actuator('hand'),
  'hip actuator':       actuator('hip'),
  'upper leg actuator': actuator('upper leg'),
  'lower leg actuator': actuator('lower leg'),
  'foot actuator':      actuator('foot'),
  'heat sink': { part: 'heat sink', slots: 1, cooling: 1, files: ['Single Heat Sink'] },
  'jump jet':  { part: 'jump jet', slots: 1, active: 'as one', files: ['Vehicle Jump Jet'] },
  hatchet:     { part: 'hatchet', slots: (tons) => Math.ceil(tons / 15), bv: { offence: (tons) => 1.5 * Math.ceil(tons / 5) } },
  Controller:  { part: 'controller', slots: 1, active: 'as one' },
  jammer:      { part: 'jammer', slots: 1, active: 'as one' },
  'Anti-Missile System': {
    part: 'defence', slots: 1, heat: 1, active: 'each', bv: { defence: 32 }, files: ['AMS'],
    ammo: { bv: 11, munitions: { standard: { salvos: 12, damage: 2 } } },
    hooks: shootsDownMissiles,
  },
} satisfies Record<string, Gear>;
