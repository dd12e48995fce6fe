import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { newBattle } from '../../src/battle/edits/setup.js';
import { planSide } from '../../src/battle/plans/plans.js';
import { MAX_HIRED_BANDS, MAX_KNOWN_BANDS } from '../../src/campaign/bands.js';
import { PREVIEW_WAIT_MS } from '../../src/commands/previews.js';
import { generateMap } from '../../src/content/maps/generator.js';
import { BUNDLED_DESIGNS } from '../../src/content/units/bundled.js';
import { writeMul } from '../../src/formats/megamek/mul/write.js';
import { distance, hexAt } from '../../src/rules/board/hex.js';
import { required } from '../../src/rules/result.js';
import { newMachine } from '../../src/rules/units/machine.js';
import { newUnit, pilotSchema } from '../../src/rules/units/unit.js';
import { openCampaign } from '../../src/services/campaign/books.js';
import { createPlanning, stepperOn } from '../../src/services/workers/planning.js';
import { entriesOf } from '../../src/store/ledger.js';
import { computer } from '../../src/tactics/computer.js';
import { stopsFor } from '../../src/tactics/search/reach.js';
import { type Club, openClub, upload } from '../support/club.js';

async function begun(club: Club) {
  const [gm, kai] = [club.member('gm'), club.member('kai')];
  await gm.must('battle new', { scenario: 'first-contact', seed: 'threads' });
  await kai.must('join', { unit: 'A1' });
  await gm.must('battle start');
  return { gm, kai };
}

function forceList(count: number) {
  const design = required(BUNDLED_DESIGNS[0], 'design');
  const members = Array.from({ length: count }, () => ({ machine: newMachine(design), pilot: pilotSchema.parse({}) }));
  return upload(
    'force.mul',
    writeMul(members, () => design),
  );
}

it('says in workers just what it says without them', async () => {
  async function play(club: Club) {
    const { gm, kai } = await begun(club);
    const panel = await kai.must('move', { path: 'to B1' });
    const replies = [
      panel,
      await kai.click(panel, 'Change move'),
      await kai.must('fire', { target: 'B1' }),
      await kai.must('odds', { target: 'B1', from: '0808' }),
      await kai.must('ghost', { instructions: 'advance to 0101' }),
      await kai.must('map', { show: 'reach' }),
      await kai.must('orders'),
      await kai.must('sheet'),
      await kai.must('ready'),
      await gm.must('gm modifier', { value: 2 }),
      await gm.must('battle generate', { points: 10, seed: 's' }),
      await gm.must('battle save'),
      await gm.must('resolve-turn', { force: true }),
      await gm.must('battle add', { side: 'enemy', file: forceList(110) }),
    ];
    const said = [...replies, ...club.posts()].map(({ text, components }) => ({
      // A record's hash covers the random aliases of its members.
      text: text.replace(/Record \w{12}/g, ''),
      components,
    }));
    const { battle, orders } = club.game();
    return { said, pictures: replies.map(({ picture }) => picture), battle, orders };
  }
  const threaded = await openClub();
  const planning = createPlanning();
  onTestFinished(planning.close);
  Object.assign(threaded.app, { planning, stepper: stepperOn(planning) });
  expect(await play(threaded)).toEqual(await play(await openClub()));
});

describe('an order is confirmed', () => {
  it('when its preview fails, with a button that shows the plan later', async () => {
    const club = await openClub();
    const { kai } = await begun(club);
    club.expectsErrors = true;
    vi.spyOn(club.app.planning, 'run').mockRejectedValueOnce(new Error('a broken preview'));
    const reply = await kai.must('move', { path: 'FF' });
    expect(reply.text).toMatch(/^Saved\..*could not work out its preview/);
    expect(club.game().orders.A1?.move).toEqual({ kind: 'ground', steps: ['F', 'F'] });
    expect(club.errors.join()).toContain('a broken preview');
    expect((await kai.click(reply, 'Show the plan')).text).toContain('round 1 orders');
  });

  it('when its preview is late, and the channel does not wait for it', async () => {
    const club = await openClub();
    const { kai } = await begun(club);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    vi.spyOn(club.app.planning, 'run').mockReturnValueOnce(new Promise(() => {}));
    const pending = kai.must('move', { path: 'FF' });
    await kai.must('status');
    expect(club.game().orders.A1?.move).toBeDefined();
    vi.advanceTimersByTime(PREVIEW_WAIT_MS);
    expect((await pending).text).toMatch(/^Saved\..*could not work out its preview/);
  });
});

it('refuses a list that does not fit for its length, before it looks for hexes', async () => {
  const gm = (await openClub()).member('gm');
  await gm.must('battle new', { map: 'plains 8x8' });
  expect((await gm.run('battle add', { side: 'enemy', file: forceList(121) })).text).toContain('at most 120 units');
});

it('searches a bounded spread of moves for a very fast unit, out to its full speed', () => {
  const vtol = BUNDLED_DESIGNS.find((design) => design.kind === 'vehicle' && design.motive === 'vtol');
  if (vtol?.kind !== 'vehicle') throw new Error('No VTOL is bundled');
  const place = { side: 'players', facing: 0, elevation: 9 } as const;
  const units = Array.from({ length: 16 }, (_, index) =>
    newUnit(newMachine({ ...vtol, walk: 50 }), { ...place, id: `A${index + 1}`, at: hexAt(40 + index, 90) }),
  );
  const unit = required(units[0], 'unit');
  const stops = stopsFor({ ...newBattle({ name: 'Sky', board: generateMap('plains', 's', 99, 99) }), units }, unit);
  expect(stops.flatMap(({ options }) => options).length).toBeLessThan(60_000);
  expect(Math.max(...stops.map(({ at }) => distance(at, unit.at)))).toBe(75);
});

it('limits the bands under contract, and forgets the oldest idle one, which a reversal brings back', async () => {
  const club = await openClub();
  const gm = club.member('gm');
  await gm.must('campaign new', { name: 'Grey Lancers' });
  const hire = (number: number) =>
    gm.run('hire mercenary', { units: 'Atlas AS7-D', name: `Band ${number}`, price: '0' });
  const names = () => openCampaign(club.app, 1).bands.map(({ name }) => name);
  const idle = MAX_KNOWN_BANDS - MAX_HIRED_BANDS;
  for (let number = 0; number < MAX_KNOWN_BANDS; number++) {
    await hire(number);
    if (number < idle) await gm.must('company dismiss', { name: `Band ${number}` });
  }
  expect((await hire(99)).text).toContain(`at most ${MAX_HIRED_BANDS} bands under contract`);
  await gm.must('company dismiss', { name: `Band ${idle}` });
  expect((await hire(99)).text).toContain('loses touch with Band 0');
  expect([names().length, names().includes('Band 0')]).toEqual([MAX_KNOWN_BANDS, false]);
  await gm.must('company reverse', { entry: entriesOf(club.app.db, 1).length });
  expect([names().includes('Band 0'), names().includes('Band 99')]).toEqual([true, false]);
});

it("recalls the side's rehearsed moves after a fire order, and works them out again after a move", async () => {
  const club = await openClub();
  const { kai } = await begun(club);
  const move = vi.fn(computer.move);
  const planner = { ...computer, move };
  async function plannedAfter(command: string, options: Record<string, string>) {
    await kai.must(command, options);
    const { battle, orders } = club.game();
    move.mockClear();
    const plan = planSide(battle, orders, 'players', planner);
    expect(plan).toEqual(planSide(battle, orders, 'players', { ...computer }));
    return move.mock.calls.length;
  }
  expect(await plannedAfter('move', { path: 'FF' })).toBeGreaterThan(0);
  expect(await plannedAfter('fire', { target: 'B1' })).toBe(0);
  expect(await plannedAfter('move', { path: 'F' })).toBeGreaterThan(0);
});
