import type { Campaign } from '../../campaign/company.js';
import type { Contract, MissionResult } from '../../campaign/contracts/contract.js';
import { button, COLOURS, customId, type Message, row } from '../../game/message.js';
import { fieldsOf } from '../pages.js';
import { joined, plural, userText } from '../text.js';
import { BOSS_FATES, battleLink, resultLines, WINNER_WORDS } from './contract.js';
import { personName } from './lines.js';
import { contractTitle } from './offers.js';

export const HISTORY_ACTION = 'history';
const CHAPTERS_A_PAGE = 4;
const MOST_NAMED = 10;

const STATUS_WORDS: Record<Contract['status'], string> = {
  open: 'under way',
  won: 'won',
  lost: 'lost',
  abandoned: 'abandoned',
};

export type Fought = Pick<MissionResult, 'name' | 'winner' | 'channelId' | 'messageId'>;

/** A contract, or the ids of a run of battles that were no contract's. */
type Chapter = Contract | number[];
const BATTLES_A_CHAPTER = 5;

function chaptersOf({ battles, contracts }: Campaign): Chapter[] {
  const chapters: Chapter[] = [];
  let told = 0;
  for (const id of battles) {
    const reached = contracts.findIndex(({ results }) => results.some(({ gameId }) => gameId === id)) + 1;
    const last = chapters.at(-1);
    if (reached > 0) {
      chapters.push(...contracts.slice(told, reached));
      told = Math.max(told, reached);
    } else if (Array.isArray(last) && last.length < BATTLES_A_CHAPTER) last.push(id);
    else chapters.push([id]);
  }
  return [...chapters, ...contracts.slice(told)];
}

function chapterFields(campaign: Campaign, chapter: Chapter, battleOf: (id: number) => Fought) {
  if (Array.isArray(chapter)) {
    const lineFor = (fought: Fought) =>
      `${userText(fought.name)}: ${WINNER_WORDS[fought.winner ?? 'draw']} · ${battleLink(campaign.guildId, fought)}`;
    return fieldsOf('Other battles', chapter.map(battleOf).map(lineFor));
  }
  const { employer, foe, boss, status } = chapter;
  return fieldsOf(`${contractTitle(chapter)}: ${STATUS_WORDS[status]}`, [
    `For ${employer}, against ${foe}.`,
    ...resultLines(campaign, chapter),
    ...(boss.fate === 'unmet' || status === 'open' ? [] : [`👑 ${boss.pilot.name} ${BOSS_FATES[boss.fate]}.`]),
  ]);
}

/** Page 1 holds the latest chapters. `battleOf` is asked only about the battles on the page. */
export function historyMessage(campaign: Campaign, wanted: number, battleOf: (id: number) => Fought): Message {
  const { people, contracts, battles } = campaign;
  const chapters = chaptersOf(campaign);
  const pages = Math.max(1, Math.ceil(chapters.length / CHAPTERS_A_PAGE));
  const page = Math.max(1, Math.min(wanted, pages));
  const end = chapters.length - (page - 1) * CHAPTERS_A_PAGE;
  const dead = people.filter(({ status }) => status === 'dead');
  const placeOfDeath = (name: string) =>
    contracts.flatMap(({ results }) => results).findLast(({ fallen }) => fallen.includes(name))?.name;
  const aces = people.filter(({ kills }) => kills > 0).toSorted((a, b) => b.kills - a.kills);
  const won = contracts.filter(({ status }) => status === 'won').length;
  const fields = [
    ...chapters
      .slice(Math.max(0, end - CHAPTERS_A_PAGE), end)
      .flatMap((chapter) => chapterFields(campaign, chapter, battleOf)),
    ...fieldsOf(
      dead.length > MOST_NAMED ? `The last ${MOST_NAMED} of ${dead.length} fallen` : 'The fallen',
      dead.slice(-MOST_NAMED).map((person) => {
        const place = placeOfDeath(person.pilot.name);
        return joined(
          ', ',
          `† ${personName(person)}`,
          place && `in ${userText(place)}`,
          person.kills > 0 && `with ${plural(person.kills, 'kill')}`,
        );
      }),
    ),
    ...fieldsOf(
      'Kill board',
      aces
        .slice(0, MOST_NAMED)
        .map(
          (person, place) =>
            `${place + 1}. ${personName(person)}${person.status === 'dead' ? ' †' : ''}: ${person.kills}`,
        ),
    ),
  ];
  const turnTo = (label: string, to: number) =>
    button(label, customId(HISTORY_ACTION, campaign.id, to), 'plain', to < 1 || to > pages);
  const description =
    chapters.length > 0
      ? `${plural(battles.length, 'battle')} fought, and ${won} of ${plural(contracts.length, 'contract')} won.`
      : 'Nothing has happened yet. `/contract offers` has work.';
  return {
    embeds: [
      {
        title: `The story of ${userText(campaign.name)}`,
        description,
        color: COLOURS.players,
        fields,
        ...(pages > 1 && { footer: { text: `Page ${page} of ${pages}` } }),
      },
    ],
    ...(pages > 1 && { components: [row(turnTo('Earlier', page + 1), turnTo('Later', page - 1))] }),
  };
}
