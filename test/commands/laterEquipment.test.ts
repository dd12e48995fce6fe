// What a player types and sees of later equipment.

import { describe, expect, it } from 'vitest';
import type { Message } from '../../src/game/message.js';
import { corrected } from '../../src/language/corrections/unit.js';
import { required } from '../../src/rules/result.js';
import { stocksOf } from '../../src/rules/units/ammo.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { newUnit } from '../../src/rules/units/unit.js';
import { DRAGON, openRange, SENTRY } from '../support/battles.js';
import { controlsOf } from '../support/club.js';
import { gmTable } from '../support/gmTable.js';
import { GUNSMITH, PROWLER } from '../support/laterDesigns.js';

/** Kai has the Gunsmith and Mira the Prowler, with a foe that stays where it is put. */
const range = (foeAt = '0807') =>
  gmTable({
    version: 1,
    name: 'Range',
    map: { name: 'Flat', width: 16, height: 17, hexes: {} },
    units: [
      { side: 'players', unit: GUNSMITH, at: '0812', facing: 'N', role: 'pc' },
      { side: 'players', unit: PROWLER, at: '1012', facing: 'N', role: 'pc' },
      { side: 'enemy', unit: 'Laser Turret', at: foeAt },
      { side: 'enemy', unit: 'Laser Turret', at: '0101' },
    ],
  });

const menu = (message: Message, action: string) =>
  required(
    controlsOf(message).flatMap((control) =>
      control.type === 3 && control.custom_id.startsWith(action) ? control : [],
    )[0],
    `${action} menu`,
  );

describe('munitions and rates', () => {
  it('are shown by default, with the risk of a jam', async () => {
    const { kai } = await range();
    const { text } = await kai.must('fire', { target: 'B1' });
    expect(text).toMatch(/Rotary AC\/5 \(RT\) ×3 .*3% risk of a jam\*\*\n/);
    expect(text).toMatch(/LB 10-X AC \(LT\) slug/);
    expect(text).toMatch(/Ultra AC\/2 \(RA\) ×2 .*3% risk of a jam\*\* for the battle/);
  });

  it('can be typed, and are what is fired', async () => {
    const { kai, play, unit } = await range();
    const { text } = await kai.must('fire', { target: 'B1', weapons: 'RAC x6, LB10 cluster' });
    expect(text).toMatch(/×6 .*17% risk of a jam/);
    expect(text).toMatch(/cluster .*cluster ammo −1/);
    expect((await kai.must('orders')).text).toContain('Rotary AC/5 ×6 (17% to jam), LB 10-X AC cluster');
    await play();
    expect(
      stocksOf(unit('A1'))
        .map(({ left }) => left)
        .slice(0, 3),
    ).toEqual([14, 10, 9]);
  });

  it('can each be picked from the menu, and put back', async () => {
    const { kai } = await range();
    const panel = await kai.must('fire', { target: 'B1', weapons: 'all' });
    const { custom_id: id, options } = menu(panel, 'load');
    expect(options).toHaveLength(10);
    let last = panel;
    for (const { label, value } of options) {
      last = await kai.press(id, value);
      expect(last.text).toContain(label.replace(/^✓ |:/g, ''));
    }
    expect(last.text).toMatch(/×6.*\n.*cluster/);
    expect((await kai.press(id, 'best')).text).toMatch(/×3.*\n.*slug/);
  });

  it('are suggested as they are typed, in words that the command takes', async () => {
    const { kai } = await range();
    const offered = async (typed: string) => (await kai.suggest('fire', 'weapons', typed)).slice(1);
    expect((await offered('RAC x6, LB10 cl')).map(({ value }) => value)).toEqual(['RAC x6,#2 cluster']);
    const rotary = await offered('RAC');
    expect(rotary).toHaveLength(7);
    for (const { name, value } of rotary.slice(1))
      for (const weapons of [name, value])
        expect((await kai.must('fire', { target: 'B1', weapons })).text).toContain(`(RT) ×${value.at(-1)}`);
  });

  it('give way to what is left, at the same target, when the GM empties the bin', async () => {
    const { gm, kai, play, channel } = await range();
    await kai.must('fire', { target: 'B1', weapons: 'LB10 cluster, UAC single' });
    await gm.must('gm set', { unit: 'A1', ammo: 'LB 10-X cluster: 0' });
    expect(channel()).toContain('That changes what was confirmed for A1');
    expect((await kai.must('orders')).text).toContain('LB 10-X AC, Ultra AC/2 ×1 at B1');
    await play();
    expect(channel()).toMatch(/LB 10-X AC automatic .*\*\*10\*\*/);
  });

  it('leave the earlier order standing when refused', async () => {
    const { kai } = await range();
    await kai.must('fire', { target: 'B1', weapons: 'UAC single' });
    expect((await kai.run('fire', { target: 'B1', weapons: 'LBX inferno' })).text).toContain(
      'Choose standard or cluster',
    );
    expect((await kai.must('orders')).text).toContain('Ultra AC/2 ×1 at');
  });
});

it('says what infernos do in place of damage', async () => {
  const tank = { ...SENTRY, unit: 'Vedette Medium Tank', at: '0909' };
  const units = [{ ...DRAGON, unit: 'Commando COM-2D' }, { ...SENTRY, at: '0809' }, tank];
  const { gm, kai } = await openRange({ units });
  await gm.must('gm rearm', { unit: 'A1', munition: 'all inferno' });
  // A hit on 4+ is 33 in 36, and lands 4 of 6 missiles on average, for 2 heat each.
  expect((await kai.must('fire', { target: 'B1', weapons: 'SRM 6' })).text).toContain('about **7.3** to its heat');
  expect((await kai.must('fire', { target: 'B2', weapons: 'SRM 6' })).text).toContain('rolls for a critical hit');
  expect((await kai.must('fire', { target: 'B1', weapons: 'ML' })).text).not.toContain('🔥');
});

it("counts a boat's like weapons in the plans, and does not list each", async () => {
  const { kai } = await openRange({ units: [{ ...DRAGON, unit: 'Black Hawk Prime' }, SENTRY] });
  await kai.must('fire', { target: 'B1', weapons: 'all' });
  expect((await kai.must('orders')).text).toContain('; 12 × Clan ER Medium Laser at B1');
});

it('explains how a Rotary is cleared, and lets the GM clear it', async () => {
  const { gm, kai } = await range();
  await gm.must('gm set', { unit: 'A1', critical: 'RAC jam' });
  expect((await kai.must('sheet')).text).toContain('~~Rotary AC/5 (RT)~~ jammed');
  expect((await kai.must('fire', { target: 'B1' })).text).toMatch(/no run, jump or shot.*\*\*7\+\*\* \(58%\)/);
  expect((await kai.must('fire', { target: 'none' })).text).toContain('It tries to clear its jammed Rotary AC/5');
  expect((await gm.must('gm set', { unit: 'A1', repair: 'jam' })).text).toContain('Rotary AC/5 jammed → **none**');
});

it('uses MASC only for a path that needs it, with the risk', async () => {
  const { kai, play } = await range('0301');
  expect((await kai.must('move', { path: 'to 0806' })).text).not.toContain('needs its MASC');
  expect((await kai.must('move', { path: 'to 0804 with MASC' })).text).toContain('MASC: **3% risk that it fails**');
  expect((await kai.must('orders')).text).toContain('(MASC: 3% to fail)');
  expect((await kai.must('odds', { target: 'B1', from: '0804' })).text).toContain('needs its MASC');
  expect((await kai.run('move', { path: 'to 0803' })).text).toContain('within 8 MP');
  await play();
  expect((await kai.must('sheet')).text).toContain('MASC (works on 5+)');
});

it('shows what its anti-missile system and its myomer make of its heat', async () => {
  const { gm, kai } = await range();
  await gm.must('gm set', { unit: 'A1', heat: 29 });
  const { text } = await kai.must('fire', { target: 'none' });
  expect(text).toMatch(/anti-missile fire takes that to \*\*16\*\*.*8% risk of shutdown/);
  expect(text).toContain('myomer **works** next round');
});

describe('stealth', () => {
  it('lasts until it is changed, and costs heat in the preview', async () => {
    const { mira, play, unit } = await range();
    expect((await mira.must('stealth', { state: 'on' })).text).toContain('Stealth is **on**');
    expect((await mira.must('fire', { target: 'none' })).text).toContain('Stealth Armour 10');
    await play();
    await mira.must('move', { path: 'stay' });
    await play();
    expect(unit('A2').stealth).toBe(true);
    await mira.click(await mira.must('move', { path: 'stay' }), 'Turn stealth off');
    await play();
    expect(unit('A2').stealth).toBe(false);
  });

  it('is refused without the armour or its ECM', async () => {
    const { gm, kai, mira } = await range();
    expect((await kai.run('stealth', { state: 'on' })).text).toContain('has no stealth armour');
    await gm.must('gm set', { unit: 'A2', critical: 'ECM' });
    expect((await mira.run('stealth', { state: 'on' })).text).toContain('needs an ECM that works');
  });
});

describe('a quad', () => {
  it('sidesteps by words and by buttons, and a biped does not', async () => {
    const { kai, mira } = await range();
    expect((await mira.must('move', { path: 'forward, sidestep left' })).text).toMatch(/`F SL`.*0911 facing N/);
    const steps = await mira.click(
      await mira.click(await mira.must('move', { path: 'stay' }), 'Change move'),
      'Step by step…',
    );
    expect((await mira.click(steps, '↘ Back right')).text).toMatch(/`SBR`.*1113 facing N/);
    expect((await kai.run('move', { path: 'strafe right' })).text).toContain('only for a quad');
  });

  it('is offered only a kick, with legs by their own names', async () => {
    const { gm, mira } = await range('1011');
    const panel = await mira.must('fire', { target: 'B1', weapons: 'front left leg laser' });
    expect(panel.text).toContain('ER Medium Laser (FLL)');
    expect(menu(panel, 'melee').options.map(({ value }) => value)).toEqual(['kick B1', 'none']);
    expect((await mira.run('melee', { attack: 'punch', target: 'B1' })).text).toContain('no arms');
    expect((await mira.run('fire', { target: 'B1', twist: 'left' })).text).toContain('cannot twist');
    const { text } = await gm.must('gm set', {
      unit: 'A2',
      armour: 'RRL 3, left front leg 4',
      critical: 'rear left leg foot',
    });
    expect(text).toMatch(
      /Front left leg armour: 18 → \*\*4.*Rear right leg armour: 24 → \*\*3.*foot actuator hit \(RLL\)/s,
    );
  });
});

it('gives the risk of recoil, and the network', async () => {
  const { mira } = await range();
  await mira.must('move', { path: 'F' });
  const { text } = await mira.must('fire', { target: 'B1', weapons: 'HGR' });
  expect(text).toContain('**3% risk of a fall** (recoil, 3+)');
  expect(text).toContain('C3: linked to A1');
  expect((await mira.must('sheet')).text).toContain('C3: linked to A1');
});

it('lets the GM take off one pod', () => {
  const pods = [
    { kind: 'narc', location: 'RA' },
    { kind: 'inarc', location: 'CT' },
  ] as const;
  const unit = newUnit(newMachine(PROWLER), { id: 'A1', side: 'players', at: 101, facing: 0, pods });
  expect(corrected(unit, { repair: 'FRL pod' })).toMatchObject({ value: { pods: [pods[1]] } });
  expect(corrected(unit, { repair: 'all' })).toMatchObject({ value: { pods: [] } });
});
