export const TOPICS: Record<string, { title: string; lines: string[] }> = {
  start: {
    title: 'How to play',
    lines: [
      '1. `/join` takes a mech. Before the battle begins, `/deploy` picks where it starts.',
      '2. `/turn FFRF, shoot B1` is a whole turn: **F**orward, **B**ack, turn **L**eft or **R**ight, or name a hex, as in `to 0507`. Your best weapons are chosen for you.',
      '3. Or give the parts one at a time, with `/move FFRF` and `/fire B1`.',
      '4. `/ready` when you are done. The GM runs `/resolve-turn`, and the channel gets the round’s story and the new map. **My rolls** under it shows your dice.',
      'The buttons under the status post do all of this too. Only you see your orders, each answer shows the odds, and you can change anything until the round is resolved.',
      'To run a game: `/battle new scenario:first-contact`, then `/battle start`. `/privacy about` says what the bot stores.',
    ],
  },
  turns: {
    title: 'A turn in one line',
    lines: [
      '`/turn FFRF, fire AC/5 and ML at the Locust, otherwise the Panther, kick if adjacent`',
      '`/turn run to 0816 facing B4. Everything that needs 9 or less, max heat 8`',
      '`/turn 0819, 0818, 0918 then shoot the nearest`, or `/turn fall back and shoot the most damaged`',
      'A turn is saved whole or not at all. If part of it is not understood, you are shown the rest and may accept that.',
      'To write a post instead, put your orders after `Orders:`, in spoilers or on quoted lines. Then pick **Apps → Use as my orders** on the post. Everyone in the channel can read a post.',
    ],
  },
  moving: {
    title: 'Moving',
    lines: [
      'Each step or turn of one hex face costs 1 MP. Light woods, rough and rubble add 1, heavy woods 2, and each level up or down 1 (at most 2 in a step).',
      'Up to your walking MP is a **walk** (+1 to your shots); up to your running MP, a **run** (+2). Backing up or entering water cannot be a run. A **jump** (+3) ignores the ground and lands with any facing.',
      'The further you go, the harder you are to hit: 3 hexes +1, 5 hexes +2, 7 hexes +3, 10 hexes +4, and +1 for a jump.',
      'Paths: `FFRFFFF`, `F2 R F4`, `forward 2, turn right`, `to 0507 facing NE`, `jump to 0507 facing SE`, `NE NE SE facing S`, `stand`, `drop prone`, `stay`.',
      '`/map show:reach` marks where you can go. MASC or a supercharger is used only for a path that needs it, and the answer gives the risk. A quad can `sidestep left`.',
    ],
  },
  firing: {
    title: 'Firing',
    lines: [
      "A shot hits if 2d6 reaches its number: your Gunnery, plus both units' movement, range, woods, cover and heat. `/fire` shows each number with its reasons, measured from your planned move.",
      'With no `weapons`, you fire the best set that stays cool. Otherwise: `all`, `1,3`, `PPC, 2 ML`, `all but the PPC`.',
      'Munitions and rates of fire are chosen for you. To choose your own, use the menu under the answer, or type `LB10 cluster`, `SRM inferno` or `RAC x6`. Stealth armour is off until you use `/stealth`.',
      'Your torso twists by itself if that helps. A weapon that cannot hit is held at no cost; if none can, you turn to your `backup`, your `intent`, or the most sensible target.',
      '`also:true` adds a second target, at +1 or +2. LRMs can fire over a hill at a foe that a friend will `/spot`.',
      '`/odds` tries a hex without ordering anything.',
    ],
  },
  heat: {
    title: 'Heat',
    lines: [
      'Moving and firing make heat, and heat sinks take it away each round. What is left carries over.',
      'Every 5 heat costs 1 walking MP. From 8 your shots get harder. From **14** you may shut down, and from **19** your ammo may explode.',
      'Every preview shows the heat to come, and warns of any risk with its chance.',
    ],
  },
  melee: {
    title: 'Melee',
    lines: [
      'End your move next to a foe, then `/melee`. It comes after the shooting, and a limb that fired cannot strike.',
      'A **kick** does tons/5 to the legs and may topple the foe; a miss may topple you. A **punch** does tons/10 with each arm, and may hit the head. A **push** moves the foe back one hex.',
      'A **charge** or **death from above** takes the place of your move and your shots, and hurts you too.',
    ],
  },
  'lance mates': {
    title: 'Lance mates',
    lines: [
      'Choose once for each battle, with `/lance`. **Specific Orders:** move and fire them yourself, naming the `unit`. **General Orders:** tell them with `/order`.',
      '**Assault** closes in and brawls. **Oppose** fights, but stays out of melee. **Hold** stays put. **Advance** goes for an objective. Plain words work too: "stay in the trees and shoot my target", "fall back", "withdraw if crippled". `unit:all` tells them all.',
      'Each round they roll 1d12 against **Discipline**, and above it follow their nature instead. Badly hurt, they roll against **Morale**, and may flee. The enemy does the same.',
      '`/ghost` says what your own mech does when you do not post, and `/away` lets rounds go on without you.',
    ],
  },
  gm: {
    title: 'Running a battle',
    lines: [
      '`/battle new` with a `scenario`, a `map` or a `file`; `/battle add` for each unit; `/battle forecast` to see whether it is fair; `/battle start`.',
      '`map:heron-ford, forest; town, hills` joins mapsheets, `file` reads a MegaMek `.mms` scenario, and `/battle reinforce arrives:4` holds a unit back until round 4.',
      'Each round, `/resolve-turn`. Or let it run itself: `/gm deadline` with `auto`.',
      'The enemy fights by itself, as well as `/battle settings enemy-skill:` lets it. To steer it, `/order`, `/move` or `/fire` with its `unit`.',
      '`/gm undo` takes a round back, and `/gm set` corrects a unit. Everything that you change is posted.',
    ],
  },
  campaign: {
    title: 'Campaigns',
    lines: [
      '`/campaign new` starts a company. `/company enlist` makes each player a character, and `/company buy` gets them machines.',
      '`/hire retainer` adds to the payroll; `/hire mercenary` brings a band for one battle.',
      '`/battle new campaign:`, then `/battle deploy`. Damage, wounds, salvage and pay carry over when the battle ends. A pilot heals by sitting out a battle.',
      'Anyone may read `/company roster` and `/company ledger`. For battles that set themselves up, see `/help contracts`.',
    ],
  },
  contracts: {
    title: 'Contracts and careers',
    lines: [
      '`/contract offers` shows three jobs, and `/contract accept` signs one. `/contract next` sets up each mission, and `/contract status` says where you stand.',
      'The enemy keeps its damage from one mission to the next, and brings no less when you are short-handed: repair first, or `/hire mercenary`.',
      'Every battle earns experience. `/pilot show` lists what it can buy, and `/pilot train` spends it. `/campaign history` tells the story so far.',
      'With `/campaign play autopilot:true` no GM is needed. You vote on offers, repair your own mech, and press **Ready**; `/company buy` and `/hire` put a proposal to the others.',
    ],
  },
};
