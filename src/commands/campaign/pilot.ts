import { LESSONS, train, weaponsAtHand } from '../../campaign/careers/training.js';
import { type Campaign, characterOf, type Person } from '../../campaign/company.js';
import { playersSpend } from '../../campaign/proposals.js';
import { LIMITS } from '../../game/message.js';
import { findByName, suggestByName } from '../../language/names.js';
import type { WeaponName } from '../../rules/equipment/catalogue.js';
import { deny, orDeny } from '../../services/refusal.js';
import { personLines, personName } from '../../views/campaign/lines.js';
import { pilotMessage } from '../../views/campaign/pilot.js';
import { mention, userText } from '../../views/text.js';
import { ANYONE } from '../access.js';
import { type Context, command } from '../define.js';
import { theOne } from '../lookup.js';
import { choice, optional, type Suggest, text } from '../options.js';
import { campaignOf, campaignOption, isCampaignGm } from './access.js';
import { strike } from './announce.js';
import { personNamed, suggestRecords } from './lookup.js';

const pilotOption = optional(
  text('Who; by default your own character', { suggest: suggestRecords(({ people }) => people) }),
);

function personMeant({ caller }: Context, campaign: Campaign, typed: string | undefined): Person {
  if (typed) return personNamed(campaign, typed);
  const latest = campaign.people.findLast(({ role, player }) => role === 'pc' && player === caller.userId);
  return (
    characterOf(campaign, caller.userId) ??
    latest ??
    deny(`You have no character in ${userText(campaign.name)}. Name a \`pilot\`.`)
  );
}

export const showPilot = command({
  name: 'pilot show',
  description: "A character's page: skills, experience, kills and abilities, and what they could learn",
  access: ANYONE,
  options: { pilot: pilotOption, campaign: campaignOption },
  run(context, { pilot, campaign: which }) {
    const campaign = campaignOf(context, which);
    return pilotMessage(campaign, personMeant(context, campaign, pilot));
  },
});

/** A character's career is its player's alone. A retainer's is the GM's and, where players spend, their lance leader's. */
function checkTrainer(context: Context, campaign: Campaign, person: Person): void {
  const { role, player } = person;
  const { userId } = context.caller;
  if (role === 'pc' && player !== null) {
    if (player !== userId)
      deny(`${personName(person)} is ${mention(player)}'s character, and only they can spend that experience.`);
    return;
  }
  const leader = playersSpend(campaign) ? (player ?? (characterOf(campaign, userId) && userId)) : undefined;
  if (leader !== userId && !isCampaignGm(context, campaign))
    deny(`Only the GM${leader ? ` or ${mention(leader)}` : ''} can train ${personName(person)}.`);
}

const suggestWeapons: Suggest = (context, typed, others) => {
  const campaign = campaignOf(context, others.campaign);
  const weapons = weaponsAtHand(campaign, personMeant(context, campaign, others.pilot));
  return suggestByName(typed, weapons, (name) => [name], LIMITS.choices).map((name) => ({ name, value: name }));
};

function weaponNamed(campaign: Campaign, person: Person, typed: string): WeaponName {
  const weapons = weaponsAtHand(campaign, person);
  if (weapons.length === 0) deny(`${personName(person)} has no machine to choose a weapon from.`);
  return theOne(
    findByName(typed, weapons, (name) => [name]),
    typed,
    'weapon on their machine called',
    userText,
    weapons,
  );
}

export const trainPilot = command({
  name: 'pilot train',
  description: 'Spend experience on a skill or an ability, between battles. Alone, it shows the prices',
  access: { who: "character's player, or the campaign's GM", check() {} },
  example: '/pilot train skill:Gunnery',
  options: {
    skill: optional(choice('A skill to improve by one, or an ability to learn', LESSONS)),
    weapon: optional(text('The favourite, for Old Faithful', { suggest: suggestWeapons })),
    pilot: pilotOption,
    campaign: campaignOption,
  },
  run(context, { skill, weapon, pilot, campaign: which }) {
    const campaign = campaignOf(context, which);
    const person = personMeant(context, campaign, pilot);
    const lesson = skill ?? (weapon ? 'Old Faithful' : undefined);
    if (!lesson) return pilotMessage(campaign, person);
    checkTrainer(context, campaign, person);
    const deal = orDeny(train(campaign, person, lesson, weapon ? weaponNamed(campaign, person, weapon) : undefined));
    return strike(context, campaign, deal, {
      details: personLines(deal.person),
      advice: [`${deal.person.experience} experience is left.`],
    });
  },
});
