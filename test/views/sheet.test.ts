import { describe, expect, it } from 'vitest';
import { BUNDLED_DESIGNS } from '../../src/content/units/bundled.js';
import { munitionsOf, WEAPON_NAMES } from '../../src/rules/equipment/catalogue.js';
import { indicesOf, sum } from '../../src/rules/lists.js';
import type { Bin, Design } from '../../src/rules/units/design.js';
import { setSlotHit, setState } from '../../src/rules/units/mounts.js';
import type { Unit } from '../../src/rules/units/unit.js';
import { DANGER } from '../../src/views/sheet/panel.js';
import { renderSheet, sheetLayout } from '../../src/views/sheet/picture.js';
import { GAUGE } from '../../src/views/sheet/plates.js';
import { sheetFacts } from '../../src/views/sheet/text.js';
import { unfenced } from '../../src/views/text.js';
import { CROWDED, PROWLER } from '../support/laterDesigns.js';
import { loadAmmo } from '../support/machines.js';
import { DESIGNS, opened, posted } from './pictures.js';

const fresh = (design: Design) => posted('A1', 505, {}, design);
const factsOf = (unit: Unit) => Object.fromEntries(sheetFacts(unit).map(({ name, value }) => [name, value]));
const looked = async (unit: Unit) => opened(await renderSheet(unit));

function battered(unit: Unit): Unit {
  if (unit.kind === 'mech') {
    Object.assign(unit.armour, { LA: 0, CT: 14, CTR: 2 });
    unit.structure.LA = 0;
    setSlotHit(unit, 'RT', 0);
    loadAmmo(unit, [7]);
  } else if (unit.kind === 'vehicle') unit.armour.left = 1;
  else if (unit.kind === 'infantry') unit.troopers = 17;
  else unit.cf = 12;
  return unit;
}

function arsenal(): Unit {
  const weapons = WEAPON_NAMES.slice(0, 24).flatMap((item) =>
    (['front', 'left', 'right', 'rear', 'turret'] as const).map((location) => ({ item, location })),
  );
  const bins = WEAPON_NAMES.flatMap((feeds) =>
    munitionsOf(feeds).map((munition): Bin => ({ item: 'ammo', feeds, munition, location: 'body', salvos: 100 })),
  );
  const unit = fresh({ ...DESIGNS.tank, mounts: [...weapons, ...bins] });
  for (const weapon of indicesOf(weapons)) setState(unit, weapon, { hits: [0] });
  return unit;
}

describe('the picture', () => {
  it.each(Object.entries(DESIGNS))('drains the colour from a damaged %s', async (_, design) => {
    const [whole, hurt] = await Promise.all([looked(fresh(design)), looked(battered(fresh(design)))]);
    expect(whole.width).toBe(1272);
    expect(whole.count(DANGER) + whole.count(GAUGE.failing)).toBe(0);
    expect(hurt.count(GAUGE.whole)).toBeLessThan(0.95 * whole.count(GAUGE.whole));
    expect(hurt.count(DANGER) + hurt.count(GAUGE.failing)).toBeGreaterThan(100);
  });

  it('puts the left arm on the left', async () => {
    const { colourAt } = await looked(battered(fresh(DESIGNS.mech)));
    expect(colourAt([720, 670])).toBe(GAUGE.whole);
    expect(colourAt([108, 670])).not.toBe(GAUGE.whole);
  });

  it('strikes out a slot that is hit', async () => {
    const unit = fresh(DESIGNS.mech);
    if (unit.kind === 'mech') setSlotHit(unit, 'CT', 4);
    expect((await looked(unit)).count(DANGER)).toBeGreaterThan(100);
  });

  it('fills the heat scale into the red where shutdown begins', async () => {
    const red = async (heat: number) => (await looked(posted('A1', 505, { heat }))).count(GAUGE.failing);
    expect(await red(13)).toBe(0);
    expect(await red(14)).toBeGreaterThan(500);
    expect(await red(45)).toBe(await red(30));
  });

  it("is the same whatever the pilot's name", async () => {
    const named = await renderSheet(posted('A1', 505, { pilot: { name: 'Kestrel' } }));
    expect(named.equals(await renderSheet(posted('A1', 505)))).toBe(true);
  });

  it('stays a sensible height for a unit with over a hundred weapons', async () => {
    expect((await looked(arsenal())).height).toBeLessThan(3000);
  });
});

describe('the text', () => {
  it("gives a damaged mech's state", () => {
    const facts = factsOf(battered(posted('A1', 505, { heat: 15, prone: true, pilot: { hits: 2, gunnery: 3 } })));
    expect(facts.Unit).toMatch(/^60-ton mech · BV \d+ · prone\nWalk 2 · Run 3 · Jump 2$/);
    expect(facts.Pilot).toBe('Gunnery 3 · Piloting 5 · Tactics 0\nHits 2 of 6');
    expect(facts.Heat).toBe('15 · Sinks **11/12**\n−3 MP, +2 to hit, avoid shutdown on 4+');
    expect(facts['Armour (structure)']).toContain('CT **14/27**, rear **2/9** (20/20)');
    expect(facts['Armour (structure)']).toContain('LA **lost**');
    expect(facts.Weapons?.split('\n')).toEqual([
      '`1` PPC (RA): damage 10, heat 10, range 6/12/18, min 3',
      '`2` LRM 10 (LT): damage 10×1, heat 4, range 7/14/21, min 6',
      '`3` Medium Laser (CT rear): damage 5, heat 3, range 3/6/9',
      '`4` ~~Medium Laser (LA)~~ destroyed',
    ]);
    expect(facts.Ammo).toBe('LRM 10 **7/12** (LT)');
    expect(facts.Damage).toBe('Heat sink hit (RT)\nLeft arm lost');
  });

  it('gives the other kinds their own facts', () => {
    expect(factsOf(battered(fresh(DESIGNS.tank)))['Armour (structure)']).toContain('Left **1/22** (5/5)');
    expect(factsOf(posted('A1', 505, { elevation: 3 }, DESIGNS.vtol)).Unit).toContain(
      'elevation 3\nCruise 9 · Flank 14',
    );
    expect(factsOf(battered(fresh(DESIGNS.platoon))).Troopers).toBe('**17/28**');
    expect(factsOf(battered(fresh(DESIGNS.turret)))['Construction factor']).toBe('**12/40**');
  });

  it('gives a Clan mech its sinks, engine, and munitions by bin', () => {
    const facts = factsOf(fresh(CROWDED));
    expect(facts.Unit).toContain('100-ton Clan mech');
    expect(facts.Heat).toBe('0 · Double sinks 14/14, cooling 28');
    expect(facts.Weapons).toMatch(/LRM 15 \(LT\).*Artemis V/);
    expect(facts.Ammo).toContain('ATM 6 high explosive 10/10 (RT): damage 6×3, range 3/6/9');
    expect(facts.Equipment?.split('\n')).toEqual(
      expect.arrayContaining(['XL Engine', 'Endo Steel', 'A-Pod (no effect)']),
    );
  });

  it("names a quad's legs, and keeps listing gear that is lost", () => {
    const unit = posted('A1', 505, { pods: [{ kind: 'narc', location: 'RA' }] }, PROWLER);
    if (unit.kind === 'mech') setSlotHit(unit, 'HD', 5);
    const facts = factsOf(unit);
    expect(facts['Armour (structure)']).toMatch(/FRL 18.*\nFLL 18.*\nRRL 24.*\nRLL 24/);
    expect(facts.Equipment).toContain('~~C3 Slave~~ lost\nStealth Armour (off)');
    expect(facts.Damage).toContain('Narc pod (FRL)');
  });

  it('says what an approximated design is not playing, as plain text', async () => {
    const unit = fresh({ ...DESIGNS.mech, notPlayed: ['Partial *Wing* (dead weight)'] });
    expect(unfenced(factsOf(unit))['⚠️ Not played']).toBe('Partial \\*Wing\\* (dead weight)');
    expect(sheetLayout(unit).height).toBeGreaterThan(sheetLayout(fresh(DESIGNS.mech)).height);
  });

  it("holds no users' text", () => {
    const design = { ...DESIGNS.mech, chassis: '@everyone', model: '@here' };
    expect(JSON.stringify(sheetFacts(posted('A1', 505, { pilot: { name: '@Kestrel' } }, design)))).not.toContain('@');
  });

  it("keeps to Discord's limits, and says when it leaves lines out", () => {
    for (const unit of [...BUNDLED_DESIGNS.map(fresh), arsenal()]) {
      const facts = sheetFacts(unit);
      expect(facts.filter(({ value }) => value.length === 0 || value.length > 1024)).toEqual([]);
      expect(sum(facts.map(({ name, value }) => name.length + value.length))).toBeLessThan(4500);
    }
    expect(factsOf(arsenal()).Weapons).toMatch(/\n…and \d+ more$/);
  });
});
