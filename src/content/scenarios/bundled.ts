import type { ScenarioFile } from '../../formats/scenario/scenario.js';
import { DATA_VERSION } from '../../formats/upgrades/chain.js';

type Entry = NonNullable<ScenarioFile['units']>[number];
type Extras = Partial<Entry>;

const pc = (unit: string, at: string, extras?: Extras): Entry => ({
  side: 'players',
  unit,
  at,
  facing: 'N',
  role: 'pc',
  ...extras,
});
const friend = (unit: string, at: string, extras?: Extras): Entry => ({
  side: 'players',
  unit,
  at,
  facing: 'N',
  ...extras,
});
const foe = (unit: string, at: string, extras?: Extras): Entry => ({ side: 'enemy', unit, at, facing: 'S', ...extras });

/** Ghosting instructions for a battle with objectives, which a mech that only Opposes would never complete. */
const ON_MISSION: Extras = { order: 'advance' };

/** Players' own mechs never disobey or break, so an even fight needs an enemy that seldom does. */
const STEADY: Extras = { order: 'engage', nature: 'unsure', discipline: 11, morale: 10 };

/** The players also move last, which is worth about a step of skill. */
const SEASONED: Extras = { ...STEADY, pilot: { gunnery: 3, piloting: 4 } };

/** For a medium or heavier mech that is an objective, which would fail if it fled. */
const FEARLESS: Extras = { immunities: ['best weapons', 'all modules', 'last structure'] };

/** A Clan warrior is bred for it: the better shot, and slow to break. */
const warrior = (name: string): Extras => ({ ...STEADY, pilot: { name, gunnery: 3, piloting: 4 }, morale: 11 });

interface BundledScenario {
  name: string;
  /** Short enough for a line of autocomplete, after the name. */
  summary: string;
  file: ScenarioFile;
}

// biome-ignore format: a table
export const BUNDLED_SCENARIOS: readonly BundledScenario[] = [
  {
    name: 'first-contact',
    summary: 'The tutorial: two mechs a side at a ford. 1 or 2 players',
    file: {
      version: DATA_VERSION,
      name: 'First Contact',
      map: 'heron-ford',
      briefing: [
        'Two raiders are coming down to Heron Ford. Destroy them or drive them off. Take a mech with /join.',
        'Move: /move path:FFRFFFF is Forward twice, turn Right, Forward four times. The Wasp can jump: /move path:jump to 1214 facing N.',
        'Shoot: /fire target:B1 picks the weapons and shows your odds. Speed and woods make you hard to hit; heat slows you down.',
        'Then /ready. The GM plays the round with /resolve-turn, and everyone fires at once.',
      ].join('\n'),
      // Neither can reach the two example moves with its opening one.
      units: [
        pc('Grand Dragon DRG-1G', '0415'),
        pc('Wasp WSP-1A', '0616'),
        foe('Panther PNT-9R', '1002', { pilot: { name: 'Varga' }, nature: 'unsure', morale: 7 }),
        foe('Commando COM-2D', '1301', { pilot: { name: 'Okafor' }, nature: 'brash', discipline: 7, morale: 6 }),
      ],
    },
  },
  {
    name: 'lance-on-lance',
    summary: 'A stand-up fight, four mechs a side. 1 to 4 players',
    file: {
      version: DATA_VERSION,
      name: 'Lance on Lance',
      map: 'heron-ford',
      briefing: 'Two lances, one river, and no help coming for either. Whoever is left holds the crossing.',
      units: [
        pc('Grand Dragon DRG-1G', '0716'),
        pc('Wasp WSP-1A', '0516'),
        pc('Griffin GRF-1N', '1116'),
        pc('Hunchback HBK-4G', '0916'),
        foe('Thunderbolt TDR-5S', '0902', SEASONED),
        foe('Locust LCT-1V', '0502', STEADY),
        foe('Wolverine WVR-6R', '1102', SEASONED),
        foe('Centurion CN9-A', '0702', SEASONED),
      ],
    },
  },
  {
    name: 'the-warlord',
    summary: 'Bring down a BOSS in an Atlas, guarded by tanks. 1 to 4 players',
    file: {
      version: DATA_VERSION,
      name: 'The Warlord',
      map: 'charcoal-wood',
      briefing: [
        'Warlord Brandt has come to Charcoal Wood to collect his tithe in person. Destroy his Atlas (B1), and the rest will scatter.',
        'He is a BOSS: when he wins initiative he moves after you, and sees where you went. Keep out of reach of his autocannon.',
      ].join('\n'),
      units: [
        pc('Warhammer WHM-6R', '0816', { pilot: { tactics: 1 }, ...ON_MISSION }),
        pc('Wolverine WVR-6R', '0416', ON_MISSION),
        pc('Jenner JR7-D', '1116', ON_MISSION),
        pc('Panther PNT-9R', '1316', ON_MISSION),
        foe('Atlas AS7-D', '0803', { role: 'boss', pilot: { name: 'Brandt', gunnery: 3, piloting: 4, tactics: 2 }, ...FEARLESS }),
        foe('Hunchback HBK-4G', '1103', { pilot: { name: 'Sable' }, nature: 'brash', customTriggers: ['boss falls'] }),
        foe('Bulldog Medium Tank', '1302', { group: 'Household Guard', customTriggers: ['boss falls'] }),
        foe('Vedette Medium Tank', '1304', { group: 'Household Guard' }),
      ],
      objectives: [{ kind: 'destroy', target: 'B1' }],
    },
  },
  {
    name: 'hold-the-bridge',
    summary: 'Take a town square from infantry, tanks and turrets. 1 to 3 players',
    file: {
      version: DATA_VERSION,
      name: 'Hold the Bridge',
      map: 'tollgate-bridge',
      briefing: [
        'The militia has shut Tollgate. Cross the river and hold the market square (0806) for three rounds in a row, by the end of round 14.',
        'Turrets cover both bridges, and there is infantry among the houses. Machine guns are made for them.',
      ].join('\n'),
      rules: { roundLimit: 14 },
      units: [
        pc('Thunderbolt TDR-5S', '0516', ON_MISSION),
        pc('Vindicator VND-1R', '0915', ON_MISSION),
        pc('Stinger STG-3R', '1216', ON_MISSION),
        foe('Laser Turret', '0607'),
        foe('Picket Turret', '1107'),
        foe('Manticore Heavy Tank', '0804', { group: 'Town Armour', order: { order: 'advance', at: '0806' } }),
        foe('Scorpion Light Tank', '1204', { group: 'Town Armour' }),
        foe('Panther PNT-9R', '0502', { pilot: { name: 'Reeve' }, nature: 'cautious' }),
        foe('Foot Platoon (SRM)', '0905', { group: 'Militia', order: 'hold', nature: 'cautious' }),
        foe('Foot Platoon (Rifle)', '0907', { group: 'Militia' }),
      ],
      objectives: [{ kind: 'hold', at: '0806', rounds: 3 }],
    },
  },
  {
    name: 'convoy',
    summary: 'Escort a tank through a pass, under VTOL attack. 1 to 3 players',
    file: {
      version: DATA_VERSION,
      name: 'Convoy',
      map: 'kestrel-pass',
      briefing: [
        "The Manticore (A4) carries the garrison's payroll. Get it through Kestrel Pass and off the north edge by the end of round 16. If it is lost, so is the battle.",
        'It drives on by itself, unless A1 tells it otherwise: /order unit:A4 order:Hold, and later order:Advance. Helicopters are waiting beyond the ridge.',
      ].join('\n'),
      rules: { roundLimit: 16 },
      units: [
        pc('Rifleman RFL-3N', '0715', ON_MISSION),
        pc('Griffin GRF-1N', '0915', ON_MISSION),
        pc('Centurion CN9-A', '0814', ON_MISSION),
        friend('Manticore Heavy Tank', '0817', { pilot: { name: 'Quartermaster Ito' }, order: 'advance', discipline: 10, nature: 'cautious', morale: 10 }),
        foe('Warrior Attack Helicopter H-7', '0402', { group: 'Kite Flight' }),
        foe('Warrior Attack Helicopter H-7', '1202', { group: 'Kite Flight' }),
        foe('Striker Light Tank', '0802', { group: 'Roadblock' }),
        foe('Scorpion Light Tank', '0803', { group: 'Roadblock' }),
        foe('Panther PNT-9R', '1003', { pilot: { name: 'Marsh' } }),
      ],
      objectives: [{ kind: 'escort', unit: 'A4', edge: 'north' }],
    },
  },
  {
    name: 'dead-air',
    summary: 'Robots on both sides, and an enemy jammer. 1 or 2 players',
    file: {
      version: DATA_VERSION,
      name: 'Dead Air',
      map: { generate: 'hills', seed: 'dead air' },
      briefing: [
        "A Cicada (B1) with a jammer is screening Halloran's Marauder (B2), which runs the enemy's robots. Destroy them both before they destroy your Catapult (A1).",
        "A3 and A4 are robots, run through the Controller in A1. If A1 ends a move within 6 hexes of the jammer, they follow their back-up orders for the rest of the battle: set those with /order's backup.",
      ].join('\n'),
      units: [
        { side: 'players', unit: 'Catapult CPLT-C1', role: 'pc', modules: ['controller'], ...ON_MISSION },
        { side: 'players', unit: 'Wolverine WVR-6R', role: 'pc', ...ON_MISSION },
        { side: 'players', unit: 'Panther PNT-9R', robot: true, leader: 'A1' },
        { side: 'players', unit: 'Commando COM-2D', robot: true, leader: 'A1' },
        { side: 'enemy', unit: 'Cicada CDA-2A', modules: ['jammer'], pilot: { name: 'Static' }, nature: 'unsure', ...FEARLESS },
        { side: 'enemy', unit: 'Marauder MAD-3R', modules: ['controller'], pilot: { name: 'Halloran' }, ...STEADY, ...FEARLESS },
        { side: 'enemy', unit: 'Centurion CN9-A', robot: true, leader: 'B2', backup: 'oppose' },
        { side: 'enemy', unit: 'Vindicator VND-1R', robot: true, leader: 'B2', backup: 'oppose' },
      ],
      objectives: [{ kind: 'destroy', target: 'B1' }, { kind: 'destroy', target: 'B2' }, { kind: 'destroy', side: 'enemy', target: 'A1' }],
    },
  },
  {
    name: 'depot-raid',
    summary: 'A large raid: reach the depot and level its fuel stores. 1 to 6 players',
    file: {
      version: DATA_VERSION,
      name: 'Depot Raid',
      map: 'saltmarsh-depot',
      briefing: [
        'Saltmarsh Depot fuels the whole offensive. Get a unit to the loading yard (1509) to copy its manifests, and destroy both fuel stores (1208 and 1508), by the end of round 12.',
        'Shoot a building by its hex: /fire target:1508. The garrison is dug in, so do the job and do not stay to fight.',
      ].join('\n'),
      rules: { roundLimit: 12 },
      units: [
        pc('Grand Dragon DRG-1G', '1420', ON_MISSION),
        pc('Griffin GRF-1N', '1620', ON_MISSION),
        pc('Wolverine WVR-6R', '1220', ON_MISSION),
        pc('Hunchback HBK-4G', '1419', ON_MISSION),
        pc('Centurion CN9-A', '1820', ON_MISSION),
        pc('Vindicator VND-1R', '1020', ON_MISSION),
        foe('Bastion Turret', '1312'),
        foe('Missile Turret', '1610'),
        foe('Awesome AWS-8Q', '1407', { pilot: { name: 'Major Quill' }, order: { order: 'advance', at: '1509' }, nature: 'cautious' }),
        foe('Centurion CN9-A', '1203'),
        foe('Panther PNT-9R', '1705'),
        foe('Demolisher Heavy Tank (Mk. I)', '1411', { group: 'Depot Guard' }),
        foe('Bulldog Medium Tank', '1811', { group: 'Depot Guard' }),
        foe('Saladin Assault Hover Tank', '0607', { group: 'Marsh Patrol' }),
        foe('Harasser Missile Platform', '0505', { group: 'Marsh Patrol' }),
        foe('Jump Platoon (Laser)', '1310', { order: 'hold' }),
      ],
      objectives: [{ kind: 'reach', at: '1509' }, { kind: 'destroy', target: '1508' }, { kind: 'destroy', target: '1208' }],
    },
  },
  {
    name: 'trial-of-possession',
    summary: '3052: two lances stand against a Clan star. 1 to 8 players',
    file: {
      version: DATA_VERSION,
      name: 'Trial of Possession',
      map: { generate: 'hills', seed: 'batchall', width: 24, height: 21 },
      briefing: [
        'Star Commander Radick has asked what forces defend this world, and bid five OmniMechs against your eight. Destroy them or drive them off.',
        'Their guns reach further and hit harder than yours, and their pilots shoot better. Keep hills between you until you can close, then put your fire on one at a time.',
        'A Clan mech outlives the loss of a side torso. The Atlas (A1), Axman (A2) and Centurion (A6) have Inner Sphere XL engines, and do not.',
      ].join('\n'),
      units: [
        { side: 'players', unit: 'Atlas AS7-K', role: 'pc' },
        { side: 'players', unit: 'Axman AXM-2N', role: 'pc' },
        { side: 'players', unit: 'Marauder MAD-3R', role: 'pc' },
        { side: 'players', unit: 'Jenner JR7-D', role: 'pc' },
        { side: 'players', unit: 'Wolfhound WLF-2', role: 'pc' },
        { side: 'players', unit: 'Centurion CN9-D', role: 'pc' },
        { side: 'players', unit: 'Thunderbolt TDR-5S', role: 'pc' },
        { side: 'players', unit: 'Hunchback HBK-4G', role: 'pc' },
        { side: 'enemy', unit: 'Mad Cat Prime', ...warrior('Radick') },
        { side: 'enemy', unit: 'Thor Prime', ...warrior('Ysolde') },
        { side: 'enemy', unit: 'Vulture B', ...warrior('Carew') },
        { side: 'enemy', unit: 'Puma D', ...warrior('Tamsin') },
        { side: 'enemy', unit: 'Ryoken A', ...warrior('Joss') },
      ],
    },
  },
  {
    name: 'ghosts-in-the-wood',
    summary: '3067: a C3 lance against ECM, stealth, TAG and Narc. 1 to 5 players',
    file: {
      version: DATA_VERSION,
      name: 'Ghosts in the Wood',
      map: 'charcoal-wood',
      briefing: [
        'Something in Charcoal Wood is calling down missiles on the supply road, and it does not show on sensors. Clear it out.',
        "The Naginata (A1) is the C3 master of A2, A3 and A4: each shoots at the range of whichever is nearest the target. The Raven (A5) carries ECM, a Narc beacon that guides the Kintaro's missiles, and TAG for the Naginata's semi-guided LRMs.",
        'B1 and B2 have stealth armour, which makes them harder to hit beyond short range. ECM cuts any C3 link that passes within 6 hexes, so hunt the Pegasus (B4) first: its TAG also spots for the LRM Carrier.',
      ].join('\n'),
      units: [
        pc('Naginata NG-C3A', '0816', { condition: { munitions: ['standard', 'standard', 'standard', 'standard', 'semi-guided', 'semi-guided'] } }),
        pc('Grand Dragon DRG-7K', '1116'),
        pc('Kintaro KTO-C', '0616'),
        pc('Crab CRB-C', '1316'),
        pc('Raven RVN-3L', '0416'),
        foe('Sha Yu SYU-4B', '0502', { pilot: { name: 'Lin', gunnery: 3 }, ...STEADY }),
        foe('Anubis ABS-3T', '1202', { pilot: { name: 'Sokolov', gunnery: 3 }, ...STEADY }),
        foe('Men Shen MS1-OA', '0802', { pilot: { name: 'Sang-wei Zhou', gunnery: 3 }, ...STEADY }),
        foe('Pegasus Scout Hover Tank (3058 Upgrade)', '1302', { group: 'Beaters', ...STEADY }),
        foe('Striker Light Tank (Narc)', '1304', { group: 'Beaters' }),
        foe('LRM Carrier', '1103', { ...STEADY, condition: { munitions: ['standard', 'standard', 'semi-guided', 'semi-guided'] } }),
        foe('Barghest BGS-3T', '0902', { ...STEADY, pilot: { name: 'Dacosta', gunnery: 3 } }),
      ],
    },
  },
];
