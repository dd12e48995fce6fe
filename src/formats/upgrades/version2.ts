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
      gear.set(key, {
        item: itemFor(held.part),
        location,
        ...gear.get(key),
        fills: [...(gear.get(key)?.fills ?? []), here],
      });
    }
  }
  const rank = ({ item, location }: { item: string; location: string }) =>
    `${Number(MODULES.includes(item))} ${LOCATIONS.indexOf(location)} ${MODULES.includes(item) ? '' : item}`;
  return [...gear.values()].sort((a, b) => (rank(a) < rank(b) ? -1 : Number(rank(a) > rank(b))));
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
  const mountIn = (here: string, { part, index = -1 }: { part: string; index?: number | undefined }) => {
    // An index that led nowhere still does.
    if (part === 'weapon') return weapons[index] ? index : mounts.length;
    if (part === 'ammo') return bins[index] ? weapons.length + index : mounts.length;
    return weapons.length + bins.length + gear.findIndex(({ fills }) => fills.includes(here));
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
  const mounts = built.mounts.map((_, mount) => {
    const filled = LOCATIONS.flatMap((location) =>
      (built.slots?.[location] ?? []).flatMap((held, slot) => (held === mount ? { location, slot } : [])),
    );
    const hits = lostWeapons.includes(mount)
      ? [0]
      : filled.flatMap(({ location, slot }, place) =>
          criticals.some((hit) => hit.location === location && hit.slot === slot) ? place : [],
        );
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
  { unit: /^stinger\W*(stg\W*3r)?$/i, location: 'RA', slots: [5, 6] },
  { unit: /^griffin\W*(grf\W*1n)?$/i, location: 'CT', slots: [11, 12] },
];
const scenarioUnit = z.looseObject({
  unit: z.string(),
  condition: z.looseObject({ criticals: z.array(z.looseObject({ location: z.string(), slot: z.number() })) }),
});

function withSlotsSwapped(entry: z.infer<typeof scenarioUnit>) {
  const swap = SWAPPED_SLOTS.find(({ unit }) => unit.test(entry.unit));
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
  const fields = Object.entries(data).flatMap(([key, value]): [string, unknown][] => {
    // Only some of the computer's answers were kept, which is no use to a replay.
    if (key === 'decisions') return [];
    if (key === 'events' && Array.isArray(value))
      return [[key, value.map((each) => (isJson(each) ? event(each) : each))]];
    return [[key, toVersion2(value)]];
  });
  return Object.fromEntries(fields);
}
