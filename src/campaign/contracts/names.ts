import type { MapKind } from '../../content/maps/generator.js';
import type { ContractKind } from './contract.js';

/** Few enough that each is met again. An employer's name is stored, so it never changes. */
export const EMPLOYERS = [
  'the Duchy of Ostrander',
  'Tessaly Mining Combine',
  'the Free Port of Ambergate',
  'Margrave Idris Vane',
  'the Corrigan Growers’ League',
  'Halcyon Freight',
  'the Synod of Pell',
];

export const WORLDS: { name: string; terrain: MapKind[] }[] = [
  { name: 'Brackwater', terrain: ['river', 'forest', 'plains'] },
  { name: 'Cinderfall', terrain: ['hills', 'plains'] },
  { name: 'Dunmarrow', terrain: ['forest', 'hills'] },
  { name: 'Ember’s Rest', terrain: ['plains', 'town'] },
  { name: 'Gallowglass', terrain: ['hills', 'river'] },
  { name: 'Harrowmere', terrain: ['river', 'town', 'forest'] },
  { name: 'Kettle Deep', terrain: ['hills', 'town'] },
  { name: 'Long Acre', terrain: ['plains', 'river'] },
  { name: 'New Tamarind', terrain: ['forest', 'river'] },
  { name: 'Pellam’s Folly', terrain: ['hills', 'forest', 'plains'] },
  { name: 'Sorrel', terrain: ['plains', 'forest'] },
  { name: 'Vesper Minor', terrain: ['town', 'plains', 'hills'] },
];

// Each is singular, as the briefings' verbs are.
const BANDITS = ['the Red Tithe', 'the Scrap Court', 'the Gallows Crew', 'the Ninefinger Gang', 'the Carrion Fleet'];
const SOLDIERS = [
  'the 4th Ostmark Regiment',
  'the Verrin Household Guard',
  'the Sable Concord',
  'the 11th Marcher Brigade',
  'the Iron Covenant',
  'the Tarn Liberation Front',
];

export const FOES: Record<ContractKind, readonly string[]> = {
  raid: SOLDIERS,
  garrison: [...SOLDIERS, ...BANDITS],
  'pirate hunt': BANDITS,
  escort: [...BANDITS, ...SOLDIERS],
  breakthrough: SOLDIERS,
};

export const BOSS_TITLES = ['Captain', 'Major', 'Colonel', 'Baron', 'Marshal', 'Commodore'];

export const PLACES = [
  'Anvil Gap',
  'Beacon Hill',
  'Cold Harbour',
  'Drover’s Cross',
  'Fallow End',
  'Gannet Point',
  'Hangman’s Mile',
  'Juniper Flats',
  'Lantern Row',
  'Miller’s Rise',
  'Ninth Milestone',
  'Old Quarry',
  'Pump Station Six',
  'Rook’s Hollow',
  'Shepherd’s Gate',
  'Three Wells',
  'Warden’s Field',
  'Yarrow Bend',
];
