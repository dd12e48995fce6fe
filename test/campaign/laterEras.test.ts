import { describe, expect, it } from 'vitest';
import { hallOf } from '../../src/campaign/bands.js';
import { DEFAULT_PRICES, MATERIAL_FACTORS } from '../../src/campaign/prices.js';
import { repairItems } from '../../src/campaign/repairs.js';
import { DESIGNS_BY_ERA, ERAS } from '../../src/content/eras.js';
import { bundledDesign } from '../../src/content/units/bundled.js';
import { writeMul } from '../../src/formats/megamek/mul/write.js';
import { numberedBins } from '../../src/language/munitions.js';
import { loseLocation } from '../../src/rules/damage/armour.js';
import { GEAR, GEAR_NAMES } from '../../src/rules/equipment/catalogue.js';
import { unitOf } from '../../src/rules/field.js';
import { required } from '../../src/rules/result.js';
import { salvosIn } from '../../src/rules/units/ammo.js';
import { mountsFor, slotsOf } from '../../src/rules/units/layout.js';
import { type Machine, type Mech, newMachine } from '../../src/rules/units/machine.js';
import { setSlotHit, setState } from '../../src/rules/units/mounts.js';
import { pilotSchema } from '../../src/rules/units/unit.js';
import { upload } from '../support/club.js';
import { openCompany } from './company.js';

function asMech<M extends Machine>(machine: M): M & Mech {
  if (machine.kind !== 'mech') throw new Error('not a mech');
  return machine as M & Mech;
}
const mech = (name: string) => asMech(newMachine(required(bundledDesign(name), name)));
const loadsOf = (machine: Machine) =>
  numberedBins(machine).map(({ bin, holds }) => `${salvosIn(machine, bin)} ${holds}`);

function hit(machine: Mech, item: string, times = 1) {
  const mount = machine.design.mounts.findIndex((each) => each.item === item);
  for (const { location, slot } of slotsOf(machine.design, mount).slice(0, times)) setSlotHit(machine, location, slot);
}

describe('repairs of later machines', () => {
  it('price every kind of armour and structure', () => {
    const materials = GEAR_NAMES.filter((name) => ['armour', 'structure'].includes(GEAR[name].part));
    expect(Object.keys(MATERIAL_FACTORS).sort()).toEqual(materials.sort());
  });

  it('charge more for ferro-fibrous, endo steel, an XL engine and a Clan weapon', () => {
    const cat = mech('Mad Cat Prime');
    cat.armour.CT -= 23;
    cat.structure.CT -= 19;
    hit(cat, 'Clan XL Engine');
    hit(cat, 'Clan ER Large Laser');
    // Of 230 armour and 114 structure, on a price of 27 Mil.
    expect(repairItems(cat, DEFAULT_PRICES)).toEqual([
      { label: '23 Ferro-Fibrous', cost: 405 },
      { label: '19 Endo Steel', cost: 2250 },
      { label: 'Clan ER Large Laser', cost: 2160 },
      { label: 'Clan XL Engine', cost: 4320 },
    ]);
  });

  it("name a quad's legs", () => {
    const quad = mech('Barghest BGS-3T');
    loseLocation(quad, 'LA');
    setSlotHit(quad, 'RL', 0);
    const labels = repairItems(quad, DEFAULT_PRICES).map(({ label }) => label);
    expect(labels).toEqual(
      expect.arrayContaining(['15 structure (new front left leg)', 'hip actuator (rear right leg)']),
    );
    expect(labels.join()).not.toMatch(/\barm\b|shoulder/);
  });
});

describe('/company rearm', () => {
  async function withOrion() {
    const company = await openCompany({ funds: '200' });
    // Its bins: two of AC/10, two of LRM 15 and one of SRM 4.
    await company.gm.must('company buy', { unit: 'Orion ON1-K' });
    return company;
  }

  it.each([
    ['inferno', '10 standard,10 standard,8 standard,8 standard,25 inferno'],
    ['Infernos in the SRM-4', '10 standard,10 standard,8 standard,8 standard,25 inferno'],
    ['bin 2 precision', '10 standard,5 precision,8 standard,8 standard,25 standard'],
    ['AC/10 armor piercing', '5 armour-piercing,5 armour-piercing,8 standard,8 standard,25 standard'],
    ['bins 3, 4 semi-guided; 1: AP', '5 armour-piercing,10 standard,8 semi-guided,8 semi-guided,25 standard'],
    ['all precison and lrm15 sg', '5 precision,5 precision,8 semi-guided,8 semi-guided,25 standard'],
  ])('reads %s', async (munition, loads) => {
    const { gm, asset } = await withOrion();
    await gm.must('company rearm', { unit: 'Orion', munition });
    expect(loadsOf(asset('U2').machine).join()).toBe(loads);
  });

  it.each([
    ['bin 1 inferno', 'standard, precision or armour-piercing'],
    ['cluster', 'takes standard or inferno'],
    ['LRM 15 swarm', 'takes standard or semi-guided'],
    ['bin 9 inferno', 'no bin'],
    ['precision', '"bin 1 precision", "bin 2 precision" or "all precision"'],
    ['1 precision, 1 ap', 'one kind'],
    ['all precision, 1 standard', 'one kind'],
    [',', 'names no munition'],
    ['inferno, 3 cluster', 'cannot hold cluster'],
  ])('refuses %s with the choices, and changes nothing', async (munition, words) => {
    const { gm, books } = await withOrion();
    const before = books();
    const reply = await gm.run('company rearm', { unit: 'U2', munition });
    expect([reply.refused, reply.text.replaceAll('\\', '')]).toEqual([true, expect.stringContaining(words)]);
    expect(books()).toEqual(before);
  });

  it("is for the GM and the machine's own player, free, and reversible", async () => {
    const { club, gm, kai, asset, entries, balance } = await withOrion();
    const [before, funds] = [asset('U1'), balance()];
    expect((await kai.run('company rearm', { unit: 'U2', munition: 'inferno' })).text).toContain('Only the GM can');
    const load = { unit: 'U1', munition: 'bin 1 semi-guided' };
    expect((await club.member('sam').run('company rearm', load)).refused).toBe(true);
    expect(kai.suggest('company rearm', 'munition', 'semi', { unit: 'U1' })[0]?.value).toBe(load.munition);
    await kai.must('company rearm', load);
    expect(entries().at(-1)).toMatchObject({ kind: 'rearming', by: 'kai', balance: funds });
    const count = entries().length;
    expect((await kai.must('company rearm', load)).text).toContain('nothing was changed');
    expect(entries()).toHaveLength(count);
    await gm.must('company reverse', { entry: count });
    expect(asset('U1')).toEqual(before);
  });

  it("waits for the battle's end, where the GM changes a bin without filling it", async () => {
    const { club, gm, kai, setUp } = await openCompany();
    await setUp();
    await gm.must('battle deploy');
    expect((await kai.run('company rearm', { unit: 'U1', munition: 'all sg' })).text).toContain('is in a battle');
    await gm.must('gm set', { unit: 'B1', ammo: 'AC/20: 5' });
    await gm.must('gm rearm', { unit: 'B1', munition: 'all precision' });
    expect(loadsOf(unitOf(club.game().battle, 'B1'))).toEqual(['2 precision', '0 precision']);
  });
});

describe('a mission with later mechs', () => {
  it('brings damage, munitions and salvage home, leaves jams and pods behind, and goes through a .mul', async () => {
    const { gm, club, asset, campaign, befall, balance } = await openCompany({ funds: '200' });
    await gm.must('company enlist', { player: 'mia', name: 'Vale', unit: 'Shadow Hawk SHD-5D' });
    await gm.must('company enlist', { player: 'ola', name: 'Kerr', unit: 'Centurion CN9-D' });
    await gm.must('company rearm', { unit: 'U3', munition: 'LB 10-X cluster' });
    await gm.must('battle new', { campaign: 'Grey Lancers', map: 'plains 8x70' });
    for (const unit of ['Timber Wolf', 'Fire Scorpion']) await gm.must('battle add', { side: 'enemy', unit });
    await gm.must('battle deploy');
    await gm.must('battle start');
    befall((battle) => {
      const [hawk, cat, quad] = ['A2', 'B1', 'B2'].map((id) => asMech(unitOf(battle, id)));
      if (!hawk || !cat || !quad) throw new Error('missing');
      setState(hawk, 0, { misfed: true });
      setState(hawk, required(mountsFor(hawk.design, 'ammo')[0], 'bin'), { salvos: 1 });
      hawk.pods = [{ kind: 'narc', location: 'CT' }];
      for (const side of ['LT', 'RT'] as const) loseLocation(cat, side);
      loseLocation(quad, 'RA');
      hit(quad, 'gyro', 2);
      [cat.fate, quad.fate] = ['destroyed', 'surrendered'];
    });
    await gm.must('battle end', { winner: 'players' });
    expect(asset('U2').machine).toEqual(mech('Shadow Hawk SHD-5D'));
    expect(loadsOf(asset('U3').machine).slice(0, 2)).toEqual(['10 cluster', '10 cluster']);
    expect(
      club
        .posts()
        .map(({ text }) => text)
        .join(),
    ).toContain('new front right leg');

    const machines = campaign().assets.map(({ machine }) => machine);
    expect(machines.map(({ design }) => design.chassis).slice(3)).toEqual(['Mad Cat', 'Fire Scorpion']);
    const mul = required((await gm.must('company export')).files?.[0], 'roster').data;
    const funds = balance();
    await gm.must('company buy', { file: upload('roster.mul', mul), price: '0' });
    expect(campaign().assets.map(({ machine }) => machine)).toEqual([...machines, ...machines]);
    expect(balance()).toBe(funds);

    await gm.must('company repair', { unit: 'U4' });
    expect(asset('U4').machine).toEqual(mech('Mad Cat Prime'));
  });
});

describe('a force list that is bought', () => {
  const listOf = (machine: Machine) =>
    upload('lot.mul', writeMul([{ machine, pilot: pilotSchema.parse({}) }], bundledDesign));

  it('costs its price less its repairs', async () => {
    const { gm, entries } = await openCompany();
    const cat = mech('Mad Cat Prime');
    cat.armour.CT -= 23;
    await gm.must('company buy', { file: listOf(cat) });
    expect(entries().at(-1)?.amount).toBe(-(27_000 - 405));
  });

  it('is refused if it holds a write-off', async () => {
    const { gm } = await openCompany();
    const tank = newMachine(required(bundledDesign('Epona Pursuit Tank Prime'), 'a tank'));
    if (tank.kind === 'vehicle') tank.structure.front = 0;
    expect((await gm.run('company buy', { file: listOf(tank) })).text).toContain('is a write-off');
  });
});

describe('the hiring hall', () => {
  it.each(ERAS)('of era %s offers only its machines, by button or by name', async (era) => {
    const { gm, campaign } = await openCompany({ funds: '500' });
    const [first, second] = hallOf(campaign(), [era]);
    const hall = await gm.must('hire mercenary', { era });
    await gm.click(hall, `Hire ${first?.name}`);
    await gm.must('hire mercenary', { name: required(second, 'band').name });
    const hired = campaign().bands.flatMap(({ force }) => force.map(({ design }) => design));
    expect(hired).toEqual([first, second].flatMap((band) => band?.force.map(({ design }) => design)));
    for (const design of hired) expect(DESIGNS_BY_ERA[era]).toContainEqual(design);
  });
});
