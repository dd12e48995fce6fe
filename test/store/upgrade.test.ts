// damaged-0.1.0 was written by 0.1.0 itself, and `said.json` is what that version said of the same machines.
// Channel `field` holds two rounds of the scenario in `written.json`, and `saved.json` is its set-up from /battle save.
// The company has fought once, then repaired U1 and U2 (entries 10 and 11), fitted a jammer (12) and sold U3 (13).
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { DATA_VERSION, upgraded } from '../../src/formats/upgrades/chain.js';
import { verifyExport } from '../../src/services/record/verify.js';
import { withDesigns } from '../../src/store/designs.js';
import { stepRows } from '../../src/store/steps.js';
import { emptyFolder } from '../cli/program.js';
import { type Club, type Member, openClub, upload } from '../support/club.js';
import { fileOf } from '../support/gmTable.js';

const stored = (name: string) => gunzipSync(readFileSync(`test/store/damaged-0.1.0/${name}.gz`));
const texts = z.record(z.string(), z.string());
const said = z
  .object({ setUp: texts, started: texts, now: texts, damaged: texts })
  .parse(JSON.parse(String(stored('said.json'))));

async function reopened() {
  const file = join(emptyFolder(), 'lancepost.db');
  writeFileSync(file, stored('lancepost.db'));
  const club = await openClub(file);
  return { club, gm: club.member('gm'), field: club.member('gm', { channelId: 'field' }) };
}

/** A sheet's lines about the machine, in any order. 0.1.0 did not mark a broken hatchet as lost. */
const linesOf = (sheets: Record<string, string>) =>
  Object.entries(sheets).map(([id, text]) => [
    id,
    ...text
      .replace(/\nCommand\n.*/s, '')
      .split('\n')
      .filter((line) => !['Equipment', 'Hatchet', '~~Hatchet~~ lost'].includes(line))
      .sort(),
  ]);

async function expectSheets(club: Club, gm: Member, wanted: Record<string, string>): Promise<void> {
  const sheets: Record<string, string> = {};
  for (const { id } of club.game('field').battle.units) sheets[id] = (await gm.must('sheet', { unit: id })).text;
  expect(linesOf(sheets)).toEqual(linesOf(wanted));
}

describe("0.1.0's damaged machines", () => {
  it('have the same sheets in a battle, and after an undo into its first round', async () => {
    const { club, field } = await reopened();
    await expectSheets(club, field, said.now);
    await field.must('resolve-turn', { force: true });
    await field.must('gm undo', { rounds: 3 });
    await expectSheets(club, field, said.started);
  });

  it.each([
    ['as it was written', String(stored('written.json'))],
    ['with other punctuation', String(stored('written.json')).replaceAll('Griffin GRF-1N', '_griffin_GRF_1N_')],
    ['as it was saved', String(stored('saved.json'))],
  ])('have the same sheets from a scenario %s', async (_, text) => {
    const club = await openClub();
    const gm = club.member('gm', { channelId: 'field' });
    await gm.must('battle new', { file: upload('scenario.json', text) });
    await expectSheets(club, gm, said.setUp);
  });

  it('come back from /company reverse with the same damage, and then from /gm undo', async () => {
    const { club, gm } = await reopened();
    // Saves the company as today's, so that it is compared with changes that are still 0.1.0's.
    await gm.must('company pay', { amount: '1' });
    for (const entry of [14, 13, 12, 11, 10]) await gm.must('company reverse', { entry });
    // An engine costs more to mend than it did, and so the sums differ.
    const bill = (text = '') =>
      text
        .toLowerCase()
        .replace(/[\d.]+ mil|(?<=engine) [\d.]+/g, '')
        .split(/\n| · /)
        .sort();
    expect(bill((await gm.must('company repair')).text)).toEqual(bill(said.damaged.repair));
    await gm.must('gm undo', { rounds: 2 });
    expect(club.game().battle.round).toBe(2);
    await gm.must('resolve-turn', { force: true });
    await gm.must('battle end', { winner: 'players' });
    expect(verifyExport(fileOf(await gm.must('battle export')).data, club.game().hash)).toMatchObject({
      value: { replayed: 1, notReplayed: 3 },
    });
  });
});

it('exports a battle that spans the upgrade as it was stored, and replays the rounds since', async () => {
  const { club, field } = await reopened();
  const { id, hash: posted } = club.game('field');
  const old = stepRows(club.app.db, id).map(({ data }) => data);
  expect(String(fileOf(await field.must('battle export')).data)).not.toMatch(/"yard"|"orders":|commanders|decisions/);
  await field.must('gm narrate', { text: 'Dusk.' });
  await field.must('resolve-turn', { force: true });
  await field.must('gm undo', { rounds: 2 });
  await field.must('resolve-turn', { force: true });
  await field.must('battle end');
  const { data } = fileOf(await field.must('battle export'));
  expect(old.filter((text) => String(data).includes(text))).toHaveLength(4);
  expect(verifyExport(data, posted)).toMatchObject({ value: { steps: 9, replayed: 2, notReplayed: 3 } });
});

it('upgrades data together with the designs that it names by hash', () => {
  const { units } = JSON.parse(String(stored('written.json')));
  const design = units[4].unit;
  const machine = { ammo: [0, 3], criticals: [{ location: 'RT', slot: 2 }] };
  const apart = withDesigns(JSON.stringify({ version: 1, machine: { ...machine, design: 'hash' } }), () =>
    JSON.stringify(design),
  );
  expect(upgraded(apart)).toMatchObject({
    version: DATA_VERSION,
    machine: { mounts: expect.arrayContaining([{ hits: [2] }, { salvos: 3 }]) },
  });
});
