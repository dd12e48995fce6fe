// Version 2 gave each fitted item a mount with a state of its own, and gave reasons codes in place of words.
import { z } from 'zod';

type Json = Record<string, unknown>;
const isJson = (value: unknown): value is Json => typeof value === 'object' && value !== null && !Array.isArray(value);

const LOCATIONS = ['HD', 'CT', 'RT', 'LT', 'RA', 'LA', 'RL', 'LL'];
const ONE_TO_A_MECH = ['engine', 'gyro', 'cockpit', 'sensors', 'life support'];
const ACTUATORS = ['shoulder', 'upper arm', 'lower arm', 'hand', 'hip', 'upper leg', 'lower leg', 'foot'];
const MODULES = ['Controller', 'jammer'];

const oldDesign = z.looseObject({
  weapons: z.array(z.object({ weapon: z.string(), location: z.string(), rear: z.boolean() })),
  bins: z.array(z.object({ weapon: z.string(), location: z.string(), salvos: z.number() })),
  slots: z
    .record(z.string(), z.array(z.object({ part: z.string(), index: z.number().optional() }).nullable()))
    .optional(),
});
type OldDesign = z.infer<typeof oldDesign>;

const itemFor = (part: string) =>
  ACTUATORS.includes(part) ? `${part} actuator` : part === 'controller' ? 'Controller' : part;

/** The items that were only slots, each with the slots that it fills, as `LT 3`. */
function gearIn({ slots = {} }: OldDesign) {
  const gear = new Map<string, { item: string; location: string; fills: string[] }>();
  for (const location of LOCATIONS) {
    for (const [slot, held] of (slots[location] ?? []).entries()) {
      if (!held || held.part === 'weapon' || held.part === 'ammo') continue;
      const here = `${location} ${slot}`;
      const key = ONE_TO_A_MECH.includes(held.part) ? held.part : held.part === 'hatchet' ? location : here;
      const fitted = gear.get(key) ?? { item: itemFor(held.part), location, fills: [] };
      fitted.fills.push(here);
      gear.set(key, fitted);
    }
  }
  const rank = ({ item, location }: { item: string; location: string }) =>
    `${Number(MODULES.includes(item))} ${LOCATIONS.indexOf(location)} ${MODULES.includes(item) ? '' : item}`;
  const ranked = [...gear.values()].map((each) => ({ ...each, rank: rank(each) }));
  return ranked.sort((a, b) => (a.rank < b.rank ? -1 : Number(a.rank > b.rank)));
}

function design(old: OldDesign) {
  const { weapons, bins, slots: oldSlots, ...rest } = old;
  const gear = gearIn(old);
  const mounts = [
    ...weapons.map(({ weapon, location, rear }) => ({ item: weapon, location, ...(rear && { rear }) })),
    ...bins.map(({ weapon, location, salvos }) => ({
      item: 'ammo',
      location,
      feeds: weapon,
      munition: 'standard',
      salvos,
    })),
    ...gear.map(({ item, location }) => ({ item, location })),
  ];
  const places = new Map(gear.flatMap(({ fills }, place) => fills.map((slot) => [slot, place] as const)));
  const mountIn = (here: string, { part, index = -1 }: { part: string; index?: number | undefined }) => {
    // An index that led nowhere still does.
    if (part === 'weapon') return weapons[index] ? index : mounts.length;
    if (part === 'ammo') return bins[index] ? weapons.length + index : mounts.length;
    return weapons.length + bins.length + (places.get(here) ?? gear.length);
  };
  const slots =
    oldSlots &&
    Object.fromEntries(
      Object.entries(oldSlots).map(([location, held]) => [
        location,
        held.map((each, slot) => each && mountIn(`${location} ${slot}`, each)),
      ]),
    );
  return { ...rest, mounts, ...(slots && { slots }) };
}

const numbers = z.array(z.number()).default([]);
const oldMachine = z.looseObject({
  design: oldDesign,
  ammo: z.array(z.number()),
  criticals: z.array(z.object({ location: z.string(), slot: z.number() })).default([]),
  faults: z.looseObject({ lostWeapons: numbers, jammedWeapons: numbers }).optional(),
});

function machine({ design: old, ammo, criticals, faults: oldFaults, ...rest }: z.infer<typeof oldMachine>) {
  const built = design(old);
  const { lostWeapons = [], jammedWeapons = [], ...faults } = oldFaults ?? {};
  const struck = built.mounts.map(() => ({ slots: 0, hits: [] as number[] }));
  for (const location of LOCATIONS) {
    for (const [slot, mount] of (built.slots?.[location] ?? []).entries()) {
      const state = mount === null ? undefined : struck[mount];
      if (!state) continue;
      if (criticals.some((hit) => hit.location === location && hit.slot === slot)) state.hits.push(state.slots);
      state.slots++;
    }
  }
  const mounts = struck.map((state, mount) => {
    const hits = lostWeapons.includes(mount) ? [0] : state.hits;
    const bin = mount - old.weapons.length;
    return {
      ...(hits.length > 0 && { hits }),
      ...(ammo[bin] !== old.bins[bin]?.salvos && { salvos: ammo[bin] }),
      ...(jammedWeapons.includes(mount) && { jammed: true }),
    };
  });
  return { ...rest, design: built, mounts, ...(oldFaults && { faults }) };
}

/** The two that a report treats apart from the rest. All others keep their words. */
const CODES = new Map([
  ['standing up', 'standing-up'],
  ['blown off', 'blown-off'],
]);
const reason = (words: unknown) => (typeof words === 'string' ? (CODES.get(words) ?? `worded:${words}`) : words);

const modifiers = (list: unknown) =>
  Array.isArray(list)
    ? list.map((each) => (isJson(each) ? { reason: reason(each.label), value: each.value } : each))
    : list;

function event(old: Json): Json {
  const fields = Object.entries(old).flatMap(([key, value]): [string, unknown][] => {
    if (key === 'modifiers' || key === 'rollModifiers') return [[key, modifiers(value)]];
    if (key === 'why' && old.type === 'switched') return [['whys', [reason(value)]]];
    if (key === 'reason' && value === '') return [];
    const isWords = ['effect', 'cause', 'what', 'reason'].includes(key) || (key === 'why' && old.type === 'held');
    return [[key, isWords ? reason(value) : value]];
  });
  return Object.fromEntries(fields);
}

/** Two bundled mechs had a pair of slots the wrong way round, and a scenario names a critical by its slot. */
const SWAPPED_SLOTS = [
  { unit: /^stingerstg3r(standard)?$/, location: 'RA', slots: [5, 6] },
  { unit: /^griffingrf1n(standard)?$/, location: 'CT', slots: [11, 12] },
];
const scenarioUnit = z.looseObject({
  unit: z.string(),
  condition: z.looseObject({ criticals: z.array(z.looseObject({ location: z.string(), slot: z.number() })) }),
});

function withSlotsSwapped(entry: z.infer<typeof scenarioUnit>) {
  // Names matched in any case, with or without their punctuation.
  const name = entry.unit
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
  const swap = SWAPPED_SLOTS.find(({ unit }) => unit.test(name));
  const criticals = entry.condition.criticals.map((hit) =>
    hit.location === swap?.location && swap.slots.includes(hit.slot)
      ? { ...hit, slot: swap.slots.find((slot) => slot !== hit.slot) }
      : hit,
  );
  return { ...entry, condition: { ...entry.condition, criticals } };
}

/** Designs and machines are known by their shape, wherever they are kept. */
export function toVersion2(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(toVersion2);
  if (!isJson(data)) return data;
  const asMachine = 'design' in data ? oldMachine.safeParse(data).data : undefined;
  if (asMachine) return machine(asMachine);
  const asDesign = 'bins' in data ? oldDesign.safeParse(data).data : undefined;
  if (asDesign) return design(asDesign);
  const named = 'condition' in data ? scenarioUnit.safeParse(data).data : undefined;
  if (named) return withSlotsSwapped(named);
  // Only some of the computer's answers were kept, which is no use to a replay.
  const { decisions: _, ...fields } = data;
  for (const [key, value] of Object.entries(fields)) {
    if (key === 'events' && Array.isArray(value))
      fields[key] = value.map((each) => (isJson(each) ? event(each) : each));
    // A map's hexes are many, and have not changed.
    else if (key !== 'hexes') fields[key] = toVersion2(value);
  }
  return fields;
}
