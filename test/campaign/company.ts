import type { RawOptions } from '../../src/commands/bot.js';
import { required } from '../../src/rules/result.js';
import { openCampaign } from '../../src/services/campaign/books.js';
import { saveGame } from '../../src/store/games.js';
import { balanceOf, entriesOf } from '../../src/store/ledger.js';
import { type Member, openClub } from '../support/club.js';

/** A campaign in which kai plays Rourke (P1) in a Griffin (U1). */
export async function openCompany(options: RawOptions = {}, dbFile?: string) {
  const club = await openClub(dbFile);
  const [gm, kai] = [club.member('gm'), club.member('kai')];
  await gm.must('campaign new', { name: 'Grey Lancers', seed: 'lancers', ...options });
  await gm.must('company enlist', { player: 'kai', name: 'Rourke', unit: 'Griffin GRF-1N' });
  const campaign = () => openCampaign(club.app, 1);
  return {
    club,
    gm,
    kai,
    campaign,
    balance: () => balanceOf(club.app.db, 1),
    entries: () => entriesOf(club.app.db, 1),
    /** All that a refusal must leave alone. */
    books: () => ({ campaign: campaign(), entries: entriesOf(club.app.db, 1) }),
    asset: (id: string) =>
      required(
        campaign().assets.find((each) => each.id === id),
        id,
      ),
    person: (name: string) =>
      required(
        campaign().people.find(({ pilot }) => pilot.name === name),
        name,
      ),
    lastPost: (beginning: string) =>
      required(
        club.posts().findLast(({ text }) => text.startsWith(beginning)),
        beginning,
      ),

    /** A Hunchback (10 points) and a Locust (4) on the far edge of a map so large that nobody is in range for a while. */
    async setUp(more: RawOptions = {}, by: Member = gm) {
      await by.must('battle new', { campaign: 'Grey Lancers', map: 'plains 8x70', name: 'Dry Gulch', ...more });
      await by.must('battle add', { side: 'enemy', unit: 'Hunchback HBK-4G', order: 'hold', discipline: 11 });
      await by.must('battle add', { side: 'enemy', unit: 'Locust LCT-1V', order: 'hold', discipline: 11 });
    },

    /** Stands in for the fighting: changes the battle as a round would, with no GM's edit on the record. */
    befall(change: (battle: ReturnType<typeof club.game>['battle']) => void) {
      const game = structuredClone(club.game());
      change(game.battle);
      saveGame(club.app.db, game);
    },
  };
}
