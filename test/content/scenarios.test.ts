import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Battle } from '../../src/battle/state/state.js';
import { FORCE_MIXES, generateForce } from '../../src/content/forces.js';
import { BUNDLED_MAPS } from '../../src/content/maps/bundled.js';
import { writeScenario } from '../../src/content/scenarios/write.js';
import { BUNDLED_DESIGNS } from '../../src/content/units/bundled.js';
import { distance } from '../../src/rules/board/hex.js';
import { sum } from '../../src/rules/lists.js';
import { pointsOf } from '../../src/rules/units/battleValue.js';
import { designName, runningMp } from '../../src/rules/units/design.js';
import { isVtol } from '../../src/rules/units/unit.js';
import { openLibrary } from '../../src/services/library/library.js';
import { openScenario, SCENARIOS } from '../../src/services/scenarios.js';
import { runStep } from '../../src/services/workers/stepper.js';
import { upload } from '../support/club.js';
import { fileOf, gmTable, MENAGERIE } from '../support/gmTable.js';

const library = await openLibrary();
const fromBytes = (bytes: Uint8Array) => openScenario(library, { name: 'a.json', bytes });
const fromJson = (json: unknown) => fromBytes(Buffer.from(JSON.stringify(json)));

function opened(result: ReturnType<typeof openScenario>): Battle {
  if (!result.ok) throw new Error(result.error.join('\n'));
  return result.value;
}
const bundled = (name: string) => opened(openScenario(library, name));
const reloaded = (battle: Battle) => opened(fromBytes(Buffer.from(writeScenario(battle))));

describe('the bundled scenarios', () => {
  const battles = SCENARIOS.map(({ name }) => bundled(name));

  it('between them use everything, and each has player mechs', () => {
    const units = battles.flatMap((battle) => battle.units);
    const commanders = battles.flatMap((battle) => Object.values(battle.commanders));
    expect(new Set(units.map((unit) => (isVtol(unit) ? 'vtol' : unit.kind))).size).toBe(5);
    expect(new Set(battles.flatMap(({ objectives }) => objectives.map(({ kind }) => kind))).size).toBe(4);
    expect(commanders.some(({ role }) => role === 'boss') && commanders.some(({ group }) => group)).toBe(true);
    expect(JSON.stringify(bundled('dead-air').units)).toMatch(/"robot":true.*jammer/);
    for (const battle of battles) expect(battle.commanders.A1?.role).toBe('pc');
  });

  it('send a mech that nobody orders after the objectives, where there are any', () => {
    for (const { commanders, objectives } of battles) {
      const orders = Object.values(commanders).flatMap(({ role, order }) => (role === 'pc' ? order.order : []));
      expect(new Set(orders)).toEqual(new Set([objectives.length > 0 ? 'advance' : 'oppose']));
    }
  });

  it.each(['first-contact', 'First Contact', 'frist-contact', 'firstcontat', 'first'])('finds %s', (typed) => {
    expect(bundled(typed).name).toBe('First Contact');
  });

  it('lists them all for a name that is none', () => {
    expect(openScenario(library, 'tukayyid')).toEqual({
      ok: false,
      error: [expect.stringContaining('lance-on-lance')],
    });
  });

  it("keeps the tutorial's example moves out of reach of any opening move", async () => {
    const { kai, mira, unit, play } = await gmTable();
    for (const { design, at } of bundled('first-contact').units.filter(({ side }) => side === 'enemy')) {
      const nearest = Math.min(...[414, 413, 513, 612, 712, 811, 1214].map((hex) => distance(at, hex)));
      expect(nearest).toBeGreaterThan('walk' in design ? runningMp(design.walk) : 0);
    }
    await mira.must('move', { path: 'jump to 1214 facing N' });
    await mira.must('move', { path: 'NE, NE, NE, NE, NE, SE - land facing SE' });
    await kai.must('move', { path: 'FFRFFFF' });
    await play();
    expect([unit('A1').at, unit('A2').at]).toEqual([811, 1214]);
  });
});

describe('saving', () => {
  it.each(SCENARIOS)('$name loads the same', ({ name }) => expect(reloaded(bundled(name))).toEqual(bundled(name)));

  it('embeds any design or map that is not bundled', { tags: 'long' }, () => {
    const units = BUNDLED_DESIGNS.map((design) => ({ side: 'enemy', unit: { ...design, model: 'Custom' } }));
    for (const board of Object.values(BUNDLED_MAPS)) {
      const battle = opened(fromJson({ version: 1, name: 'All', map: board.name, units }));
      const renamed = { ...battle, board: { ...board, name: 'Mine' } };
      expect(reloaded(renamed)).toEqual(renamed);
    }
  });

  it('keeps all that a GM can set, and no player, before or after the start', async () => {
    const { gm, club, play } = await gmTable(MENAGERIE, { start: false });
    await gm.must('gm set', {
      unit: 'A1',
      structure: 'LA 0, CT 9',
      armour: 'CTR 1',
      critical: 'PPC, gyro',
      ammo: '5',
      heat: 7,
      state: 'prone',
      pilot: 'Zoë "Z"',
      hits: 2,
    });
    await gm.must('gm set', {
      unit: 'B2',
      critical: 'AC/5, motive',
      immune: 'all',
      triggers: 'objective lost',
      discipline: 4,
    });
    await gm.must('gm set', { unit: 'B5', strength: 11, hex: '0303', terrain: 'water 2' });
    await gm.must('gm set', { unit: 'B4', elevation: 7 });
    await gm.must('gm remove', { unit: 'B1' });
    await gm.must('battle objective', { kind: 'destroy', at: '1030' });
    await gm.must('battle settings', { modifier: 1, 'round-limit': 9, 'enemy-edge': 'east', briefing: 'One\\nTwo' });
    const { B1: _, ...commanders } = club.game().battle.commanders;
    const expected = { ...club.game().battle, commanders };
    const { data } = fileOf(await gm.must('battle save'));
    expect(data.toString()).not.toContain('kai');
    await club.member('gm', { channelId: 'other' }).must('battle new', { file: upload('saved.json', data) });
    expect(club.game('other').battle).toEqual(expected);
    await gm.must('battle start');
    await play();
    expect(fileOf(await gm.must('battle save')).data.toString()).toBe(data.toString());
  });
});

describe('a scenario file', () => {
  const wasp = { side: 'players', unit: 'Wasp WSP-1A' };
  const base = { version: 1, name: 'Café', map: 'heron-ford', units: [wasp] };
  const withUnit = (fields: object) => ({ units: [wasp, { ...wasp, ...fields }] });

  it.each<[object, string]>([
    [{ version: 99 }, 'version: this is a version 99'],
    [{ name: undefined }, 'name: is missing'],
    [{ map: undefined }, 'map: is missing'],
    [{ map: 'heron-fort' }, 'Did you mean heron-ford?'],
    [{ map: { generate: 'moon' } }, 'map.generate: must be one of'],
    [{ map: { generate: 'hills', width: 100 } }, 'map.width: must be at most 99'],
    [{ map: { name: 'x', width: 2, height: 2, hexes: { '0303': {} } } }, 'map.hexes: "0303"'],
    [
      { map: { name: 'x', width: 2, height: 2, hexes: { '0101': { woods: 3 } } } },
      'map.hexes.0101.woods: must be one of',
    ],
    [{ rules: { roundlimit: 3 } }, 'rules: has no field called "roundlimit"'],
    [{ objectives: [{ kind: 'win' }] }, 'objectives[0].kind: must be one of'],
    [{ objectives: [{ kind: 'destroy', target: 'B9' }] }, 'objectives[0]: There is no B9'],
    [{ forces: [{ points: 2 }] }, 'forces[0]: That force needs at least 4 points'],
    [withUnit({ facing: 'up' }), 'units[1].facing: must be one of: N, NE'],
    [withUnit({ at: '5,7' }), 'units[1].at: must be a hex'],
    [withUnit({ at: '4040' }), 'units[1]: 4040 is off the map'],
    [withUnit({ unit: 'Hunchbak' }), 'Did you mean Hunchback HBK-4G?'],
    [withUnit({ pilot: { gunnery: '3' } }), 'units[1].pilot.gunnery: must be a number'],
    [withUnit({ order: 'dance' }), 'units[1].order: must be one of'],
    [withUnit({ order: { order: 'assault', target: 'B4' } }), 'units[1].order.target'],
    [withUnit({ label: 'A1' }), 'units[1].label'],
    [withUnit({ leader: 'A7' }), 'units[1].leader'],
    [withUnit({ condition: { armour: { CT: 7 } } }), 'units[1].condition.armour.CT: must be at most 6'],
    [withUnit({ condition: { troopers: 7 } }), 'does not apply to a mech'],
    [withUnit({ unit: { ...BUNDLED_DESIGNS[0], tons: 23 } }), 'units[1].unit.tons: must be a multiple of 5'],
    [withUnit({ unit: { ...BUNDLED_DESIGNS[0], mounts: [] } }), 'must point into mounts'],
  ])('names the field at fault (%#)', (change, words) => {
    const result = fromJson({ ...base, ...change });
    expect(!result.ok && result.error.join('\n')).toContain(words);
  });

  it('names the line of a slip in the JSON', () => {
    expect(fromBytes(Buffer.from('{\n"version": 1,\n}'))).toMatchObject({
      error: [expect.anything(), expect.stringMatching(/^Line 3:/)],
    });
  });

  it('reads the same however it was saved', () => {
    const text = JSON.stringify(base, null, '\t').replaceAll('\n', '\r\n');
    for (const bytes of [
      Buffer.from(`\ufeff${text}`),
      Buffer.from(`\ufeff${text}`, 'utf16le'),
      Buffer.from(text, 'latin1'),
      Buffer.from(['```json', text, '```\n'].join('\n')),
    ]) {
      expect(fromBytes(bytes)).toEqual({ ok: true, value: opened(fromJson(base)) });
    }
  });

  it("never deploys a unit into a later one's hex", () => {
    const usual = opened(fromJson(base)).units[0]?.at;
    const { units } = opened(fromJson({ ...base, ...withUnit({ at: usual }) }));
    expect(units.map(({ id, at }) => [id, at === usual])).toEqual([
      ['A1', false],
      ['A2', true],
    ]);
  });

  it("loads the manual's example", () => {
    const manual = readFileSync(new URL('../../docs/scenarios.md', import.meta.url), 'utf8');
    const battle = opened(fromBytes(Buffer.from(/```json\n(.*?)```/s.exec(manual)?.[1] ?? '')));
    expect(battle.units.length).toBeGreaterThan(4);
  });

  it('is refused, or else plays and saves the same, whatever is changed in it', { tags: 'long' }, () => {
    const battle = bundled('hold-the-bridge');
    const units = battle.units.map((unit) => Object.assign({ ...unit }, { design: { ...unit.design, model: 'X' } }));
    const samples = [
      JSON.stringify(JSON.parse(writeScenario({ ...battle, units }))),
      JSON.stringify({ ...MENAGERIE, forces: [{ points: 9, mix: 'combined' }] }),
    ];
    const value = fc.oneof(
      fc.integer({ min: -1, max: 12 }),
      fc.constantFrom(
        0,
        50,
        1e9,
        2.5,
        null,
        true,
        [],
        {},
        '',
        '__proto__',
        'A1',
        'B2',
        '0101',
        'body',
        'rotor',
        'HD',
        'ammo',
        'weapon',
        'PPC',
        'vtol',
        'enemy',
        'boss',
      ),
      fc.jsonValue({ maxDepth: 1 }),
    );
    let loaded = 0;
    fc.assert(
      fc.property(fc.constantFrom(...samples), fc.nat(), value, (sample, pick, replacement) => {
        const leaves = [...sample.matchAll(/(?<=[:,[])(?:"[^"]*"|\d+|null|true|false)(?=[,}\]])/g)];
        const { 0: old = '', index = 0 } = leaves[pick % leaves.length] ?? {};
        const result = fromBytes(
          Buffer.from(sample.slice(0, index) + JSON.stringify(replacement) + sample.slice(index + old.length)),
        );
        if (!result.ok) return;
        loaded++;
        expect(reloaded(result.value)).toEqual(result.value);
        let played = result.value;
        for (let step = 0; step < 3 && played.phase !== 'over'; step++)
          played = runStep({ battle: played, orders: {}, seed: 's', retakes: {} }).battle;
      }),
      { numRuns: Number(process.env.FUZZ_RUNS ?? 400), seed: 1 },
    );
    expect(loaded).toBeGreaterThan(20);
    fc.assert(
      fc.property(
        fc.oneof(
          fc.uint8Array(),
          fc.json().map((text) => Buffer.from(text)),
        ),
        (bytes) => !fromBytes(bytes).ok,
      ),
    );
  });
});

describe('a generated force', () => {
  it.each(FORCE_MIXES)('of %s spends its budget to within a point, and no more', (mix) => {
    for (const points of [4, 7, 13, 17, 30, 45, 100, 250]) {
      const force = generateForce({ points, mix, seed: String(points) });
      expect([points - 1, points]).toContain(force.ok && sum(force.value.map((design) => pointsOf(design))));
    }
  });

  it('depends on its seed alone', () => {
    const names = (seed: string) => {
      const force = generateForce({ points: 40, mix: 'mechs', count: 4, seed });
      return force.ok ? force.value.map(designName) : [];
    };
    expect(names('a')).toHaveLength(4);
    expect(names('a')).toEqual(names('a'));
    expect(names('a')).not.toEqual(names('b'));
  });
});
