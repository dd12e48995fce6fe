import { afterEach, expect, it, vi } from 'vitest';
import type { RawOptions } from '../../src/commands/bot.js';
import type { Command } from '../../src/commands/define.js';
import type { Option } from '../../src/commands/options.js';
import { COMMANDS, GROUPS } from '../../src/commands/registry.js';
import { registrationOf } from '../../src/discord/registration.js';
import { required } from '../../src/rules/result.js';
import { designName } from '../../src/rules/units/design.js';
import { saveCampaign } from '../../src/store/campaigns.js';
import { openCompany } from '../campaign/company.js';
import { type Member, upload } from '../support/club.js';

const AUTOCOMPLETED = COMMANDS.flatMap((command) =>
  Object.entries(command.options).flatMap(([key, { suggest }]) => (suggest ? { command, key } : [])),
);

const LONG_NAME = 'Maximiliana *Sparks* Featherstone, Jr';
/** Nothing, beginnings of names, and lists, the last of which leave no room for a whole label. */
const TYPED = ['', 'w', 'for', 'U1, ', 'PPC, m', `${'U1, '.repeat(23)}`, `${'PPC, '.repeat(18)}`];

/** These suggest what suits the unit that is named. */
const UNIT_FOR: Record<string, string> = { 'gm set': 'A1', 'gm rearm': 'A1', 'company rearm': 'U1' };

afterEach(() => void vi.restoreAllMocks());

/** A campaign and a battle that give every option something to suggest. The GM has a mech too. */
async function fullTable() {
  const { club, gm, campaign } = await openCompany({ funds: '500' });
  await gm.must('company enlist', { player: 'gm', name: LONG_NAME, unit: 'Grand Dragon DRG-1G' });
  const tank = designName(
    required(
      club.app.library.designs.find(({ kind }) => kind === 'vehicle'),
      'a vehicle',
    ),
  );
  for (const unit of [tank, tank, 'Wasp WSP-1A', 'Locust LCT-1V']) await gm.must('company buy', { unit });
  await gm.must('company fit', { unit: 'U2', module: 'controller' });
  await gm.must('company group', { units: 'U3, U4', name: 'Hornets' });
  await gm.must('hire retainer', { role: 'pilot', name: 'Ibarra', unit: 'U5' });
  await gm.must('hire retainer', { role: 'pilot', name: 'Nakamura' });
  const company = structuredClone(campaign());
  for (const { machine } of company.assets) if (machine.kind === 'mech') machine.armour.HD = 1;
  required(company.people.at(-1), 'Nakamura').status = 'captured';
  saveCampaign(club.app.db, company);

  await gm.must('battle new', { scenario: 'first-contact', seed: 'labels' });
  await gm.must('join', { unit: 'A1' });
  await gm.must('gm set', { unit: 'A1', critical: 'RA PPC' });
  await gm.must('battle add', { side: 'players', unit: 'Griffin GRF-1N', modules: 'controller' });
  await gm.must('battle add', { side: 'players', unit: 'Locust LCT-1V', robot: true, leader: 'A3' });
  await gm.must('battle objective', { kind: 'hold', at: '0808', rounds: 2 });
  await gm.must('battle start');
  return { club, gm };
}

function anyValue(option: Option<unknown>): RawOptions[string] {
  if (option.type === 'file') return upload('unit.mtf', '');
  return option.choices?.[0] ?? (option.type === 'boolean' ? true : (option.min ?? '1'));
}

/** The options as the command's handler is given them. */
async function received(member: Member, command: Command, given: RawOptions) {
  const run = vi.spyOn(command, 'run').mockReturnValue({ content: 'Heard.' });
  const needed = Object.entries(command.options).filter(([, option]) => option.required);
  const rest = Object.fromEntries(needed.map(([key, option]) => [key, anyValue(option)]));
  const { refused, text } = await member.run(command.name, { ...rest, ...given });
  return refused ? text : run.mock.lastCall?.[1];
}

function longestTaken(command: Command, key: string): number | undefined {
  const [top] = registrationOf([command], GROUPS);
  const options = (top?.options ?? []).flatMap((each): object[] => ('options' in each ? (each.options ?? []) : [each]));
  const option = options.find((each) => 'name' in each && each.name === key);
  return option && 'max_length' in option ? Number(option.max_length) : undefined;
}

it('takes every label of every autocompleted option as its value', { tags: 'long' }, async () => {
  const { gm } = await fullTable();
  const neverOffered: string[] = [];
  let [unlike, clipped] = [0, 0];
  for (const { command, key } of AUTOCOMPLETED) {
    const unit = key === 'unit' ? undefined : UNIT_FOR[command.name];
    const others: Record<string, string> = unit ? { unit } : {};
    const choices = TYPED.flatMap((typed) => gm.suggest(command.name, key, typed, others));
    if (choices.length === 0) neverOffered.push(`/${command.name} ${key}`);
    for (const { name, value } of new Map(choices.map((each) => [JSON.stringify(each), each])).values()) {
      const where = `/${command.name} ${key}:${name}`;
      expect(name.length, where).toBeLessThanOrEqual(longestTaken(command, key) ?? 0);
      const { data: meant } = command.options[key]?.schema.safeParse(value) ?? {};
      // A list that is longer than the option takes is refused in either form.
      const expected = meant === undefined ? /is longer than/ : { [key]: meant };
      const got = await received(gm, command, { ...others, [key]: name });
      if (expected instanceof RegExp) expect(got, where).toMatch(expected);
      else expect(got, where).toMatchObject(expected);
      unlike += Number(name !== value);
      clipped += Number(name.endsWith('…'));
    }
  }
  expect(neverOffered).toEqual([]);
  expect(unlike).toBeGreaterThan(AUTOCOMPLETED.length);
  expect(clipped).toBeGreaterThan(0);
});

it('hires a band, and sets up a battle, by their labels', async () => {
  const { club, gm, campaign } = await openCompany({ funds: '500' });
  const [band] = gm.suggest('hire mercenary', 'name');
  await gm.must('hire mercenary', { name: band?.name ?? '' });
  expect(campaign().bands).toMatchObject([{ name: band?.value, hired: {} }]);

  await gm.must('battle new', { scenario: gm.suggest('battle new', 'scenario', 'warlord')[0]?.name ?? '' });
  expect(club.game().battle.name).toBe('The Warlord');
});

it('suggests for one option when another holds a label, and reads both', async () => {
  const { gm, club } = await fullTable();
  await gm.must('join', { unit: 'A2' });
  const unit = gm.suggest('fire', 'unit', 'A2')[0]?.name ?? '';
  const weapons = gm.suggest('fire', 'weapons', '', { unit });
  expect(weapons).toEqual(gm.suggest('fire', 'weapons', '', { unit: 'A2' }));
  await gm.must('fire', { unit, target: 'B1', weapons: weapons[2]?.name ?? '' });
  expect(club.game().orders.A2?.fire?.volleys).toMatchObject([{ target: 'B1', weapons: [1] }]);
});
