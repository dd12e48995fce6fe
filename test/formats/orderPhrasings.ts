import { bundledDesign } from '../../src/content/units/bundled.js';
import type { OrderContext } from '../../src/language/orders/read.js';
import { required } from '../../src/rules/result.js';
import { newMachine } from '../../src/rules/units/machine.js';
import type { StandingOrder } from '../../src/tactics/standingOrder.js';

export const CONTEXT: OrderContext = {
  foes: [
    { id: 'B4', name: 'Marauder MAD-3R', pilot: 'Red Duke' },
    { id: 'B5', name: 'Jenner JR7-D' },
    { id: 'B6', name: 'Shadow Hawk SHD-2H' },
    { id: 'B7', name: 'Scorpion Light Tank' },
    { id: 'B8', name: 'Hunter', kind: 'tank' },
    { id: 'B9', name: 'Warrior H-7', kind: 'vtol' },
    { id: 'B10', name: 'Stinger STG-3R' },
    { id: 'B11', name: 'Stinger STG-3G' },
  ],
  friends: [{ id: 'A2', name: 'Griffin GRF-1N', pilot: 'Okafor' }],
  machine: newMachine(required(bundledDesign('Atlas AS7-D'), 'a mech')),
};

const [MARAUDER, JENNER] = ['B4', 'B5'];

/** Each reading, with ways of saying it between bars. */
// biome-ignore format: a table
export const PHRASINGS: [StandingOrder, string][] = [
  [{ order: 'assault', target: MARAUDER }, `rush the Marauder|Please go and brawl with B4, thanks|get up close and personal with the Marauder
    |close in on the Red Duke|get in the Marauder's face|go toe to toe with b4|melee that damn Marauder|asault the maruader
    |engage B4 in melee|close with the Marauder and beat it up|I want you to assault B4 Marauder|assault MAD-3R
    |don't hang back, rush B4|Okafor, storm the Marauder|attack the Marauder at point blank range|run down B4|assault B4 but never charge
    |beat the crap out of B4|get adjacent to B4`],
  [{ order: 'assault' }, 'assault|get stuck in|rush the nearest enemy|close the distance|stop holding and assault'],
  [{ order: 'assault', target: JENNER, melee: 'kick' }, `kick the Jenner|go stomp on that pesky Jenner|give B5 the boot|kick the Jenner's ass
    |run up to the Jenner and kick it|don't punch the Jenner, kick B5|kick the Jenner in the woods|kick the Jenner, if you can`],
  [{ order: 'assault', target: JENNER, melee: 'punch' }, 'punch the Jenner in the face|punch out the Jenner|walk up and deck B5'],
  [{ order: 'assault', target: JENNER, melee: 'push' }, 'shove the Jenner|push B5 back'],
  [{ order: 'assault', target: JENNER, melee: 'hatchet' }, 'hatchet B5|hit the Jenner with your axe'],
  [{ order: 'assault', target: JENNER, melee: 'death from above' }, 'DFA the Jenner|death from above on B5|jump on the Jenner'],
  [{ order: 'assault', melee: 'charge' }, 'CHARGE!!!|ram them|full speed ahead, charge'],
  [{ order: 'assault', target: 'B7', melee: 'kick', jump: true, terrain: 'heavy woods' }, 'hop into the heavy forest, then kick the nearest tank'],
  [{ order: 'assault', target: JENNER, melee: 'kick', flank: true }, 'get behind the Jenner and kick it'],
  [{ order: 'assault', target: JENNER, melee: 'kick', ignore: [MARAUDER] }, "forget the Marauder and kick the Jenner|kick B5, not B4|kick the Jenner instead of the Marauder"],
  [{ order: 'oppose', target: MARAUDER }, `oppose B4|shoot the Marauder|focus fire on the Marauder|take out B4|light up the Marauder|kill the Red Duke
    |take the Marauder down|go after the Marauder|keep firing at B4
    |harass the Marauder|keep the Marauder busy|hunt down b4
    |don't stop shooting the Marauder|don't charge the Marauder, just shoot it|move up and fire on B4|advance on the Marauder
    |ignore everything but the Marauder|don't shoot anything except B4|shoot the nearest mech
    |shoot B4 until it's dead|Marauder first|shoot the Marauder at 0507|kill B4, ignore the rest
    |stay at medium range and shoot B4|don't let the Marauder get away|don't chase B4, just shoot it|shoot B4 in the face
    |fire on B4 but don't get near it|wear the Marauder down`],
  [{ order: 'oppose', target: JENNER, ignore: [MARAUDER] }, 'not the Marauder, the Jenner|attack B5 rather than B4'],
  [{ order: 'oppose' }, "oppose|skirmish|open fire|attack the closest enemy|stop following me|no retreat|shoot anything that moves|don't hold your fire"],
  [{ order: 'oppose', target: 'B6' }, 'shoot the Shadow Hawk|attack shadowhawk|target the hawk'],
  [{ order: 'oppose', target: 'B7' }, 'shoot that tank|kill the light tank|attack the Scorpion tank'],
  [{ order: 'oppose', target: 'B8' }, 'hunt the Hunter'],
  [{ order: 'oppose', target: 'B9' }, 'shoot down the chopper|kill the VTOL'],
  [{ order: 'oppose', target: 'B10' }, 'shoot the nearest Stinger|attack Stinger STG-3R|shoot B-10'],
  [{ order: 'oppose', target: JENNER, flank: true }, `flank the Jenner|circle around behind B5|shoot the Jenner in the back|hit B5 from behind
    |work your way around the Jenner's flank|stay behind the Jenner|go for the Jenner's rear armor|outflank B5
    |attack the Jenner's left side`],
  [{ order: 'oppose', target: MARAUDER, keepAway: true }, `snipe the Marauder|kite B4|hang back and shoot the Marauder
    |engage B4 at long range|pepper the Marauder from a distance|keep B4 at arm's length`],
  [{ order: 'oppose', keepAway: true }, 'keep back|stay at range|hit and run'],
  [{ order: 'oppose', ignore: [MARAUDER] }, "don't shoot the Marauder|leave B4 alone|leave the Marauder to me|shoot anything but the Marauder|hold fire on B4"],
  [{ order: 'oppose', ignore: ['B7', 'B8'] }, "ignore the tanks|ignore B7 and B8|don't attack B7 or B8"],
  [{ order: 'oppose', target: MARAUDER, noMelee: true }, `attack B4 but stay out of melee|fight the Marauder, no melee|engage B4 without getting close
    |shoot B4 and don't kick or punch|attack the Marauder, don't engage in melee|shoot B4 but keep out of kicking range|don't engage B4 in melee, shoot it`],
  [{ order: 'oppose', noMelee: true }, 'avoid melee'],
  [{ order: 'oppose', target: MARAUDER, alpha: true }, "hit B4 with everything you've got"],
  [{ order: 'oppose', targets: [{ rule: 'kind', kind: 'tank' }] }, 'focus on the tanks'],
  [{ order: 'fall back', from: MARAUDER }, "stay away from the Marauder|don't let the Marauder get close"],
  [{ order: 'fall back', target: MARAUDER }, 'back off and keep shooting B4'],
  [{ order: 'advance', at: 912, jump: false, run: false }, 'walk to 0912 without jumping'],
  [{ order: 'engage' }, 'fire at will|weapons free|use your own judgement|engage targets of opportunity'],
  [{ order: 'engage', target: JENNER }, 'engage the Jenner'],
  [{ order: 'hold' }, `hold position|stay where you are|sit tight|do not move|halt!|stop|dig in here|hold the line at all costs|don't budge
    |stay there and give covering fire|wait here until I say otherwise|hold and fire at will|stop moving|don't advance|Okafor hold
    |hold and shoot anything that comes close|don't follow me, stay here|defend this position|hodl|stand and fight|hold, don't chase`],
  [{ order: 'hold', target: JENNER }, `stand still and shoot B5|shoot the Jenner without moving|don't move shoot the Jenner|hold and target the Jenner
    |overwatch on B5|fire at the Jenner but stay put|don't move or chase, just fire on B5`],
  [{ order: 'hold', terrain: 'woods' }, "remain in the forest|don't leave the woods|hunker down in the treeline"],
  [{ order: 'hold', terrain: 'hill', target: MARAUDER }, 'stay on the ridge and shoot B4|hold the hill, focus the Marauder'],
  [{ order: 'advance' }, 'advance|take the objective|push forward|move up|capture the flag|go go go'],
  [{ order: 'advance', at: 912 }, `go to 0912|move to hex 912 and hold|get your ass to 0912|retreat to 0912|secure 0912|hold at 0912|push to 0912
    |could you head over to 0912 please|rush to 0912 and wait there|make for 0912, then stay put|regroup at 0912|advnace to 0912
    |get to 0912 and cover me|defend 0912|pull back to 0912 and dig in|move from 0507 to 0912|go around the lake to 0912|meet me at 0912`],
  [{ order: 'advance', at: 912, target: JENNER }, 'move to 0912 and shoot the Jenner|fire on B5 from 0912|shoot B5 while advancing to 0912'],
  [{ order: 'advance', at: 912, jump: true }, 'jump to 0912'],
  [{ order: 'advance', at: 912, jump: false }, "go to 0912 but don't jump"],
  [{ order: 'advance', terrain: 'hill' }, 'take the high ground|climb the hill and cover me|get up on that ridge and provide fire support|storm the hill|get on top of the hill'],
  [{ order: 'advance', terrain: 'woods' }, 'get into the trees|hide in the woods|fall back to the forest and hold|take cover in the woods|into the woods!'],
  [{ order: 'advance', terrain: 'cover' }, 'take cover|find some cover|hide|get behind cover'],
  [{ order: 'follow' }, `follow|on me!|stay close|cover me|watch my back|form up on me|come with me|stay by my side|protect me|back me up
    |don't leave my side|fall back to me|get close to me|stick close to me and fire at will|folow me|escort me|stay behind me|follow my lead
    |come here|go where I go|come along|stay within 2 hexes of me`],
  [{ order: 'follow', terrain: 'road' }, 'stay on the road and follow me|come with me down the road'],
  [{ order: 'follow', target: JENNER }, 'stay with me and shoot the Jenner|cover me, focus on B5'],
  [{ order: 'follow', follow: 'A2' }, 'follow Okafor|escort the Griffin|stick with A2|cover Okafor'],
  [{ order: 'oppose', maxHeat: 4 }, "keep heat under 5|heat < 5|don't overheat|stay cool|watch your heat|stay below five heat|keep your heat low"],
  [{ order: 'oppose', maxHeat: 8 }, "don't go over 8 heat|max heat 8|no more than 8 heat|keep heat at 8 or less|never exceed 8 heat|don't let your heat go above 8"],
  [{ order: 'oppose', spare: ['AC/20'] }, "save the AC ammo|don't fire the autocannon|conserve autocannon ammo|go easy on the AC|don't waste AC ammo|save the AC/20|don't use the ac20|hold the AC-20"],
  [{ order: 'oppose', spare: ['AC/20', 'LRM 20'] }, "save the AC and the LRMs|don't use LRMs or ACs"],
  [{ order: 'oppose', holdFire: true }, "hold fire|hold your fire|cease firing|don't shoot|stop shooting"],
  [{ order: 'hold', holdFire: true }, "don't move or shoot|stay put and hold fire"],
  [{ order: 'oppose', jump: false }, "never jump|no jumping|don't use your jump jets"],
  [{ order: 'oppose', eject: true }, "eject if crippled|if you're about to die, punch out|bail out when things go bad"],
  [{ order: 'oppose', eject: false }, 'never eject'],
  [{ order: 'oppose', withdraw: true }, 'withdraw|retreat!|get out of there|bug out|run away|leave the map'],
  [{ order: 'assault', target: JENNER, maxHeat: 9, jump: false, eject: true }, 'Assault B5. Keep heat under 10, never jump; eject if crippled.'],
];

/** What each refusal must say, with texts that earn it. */
// biome-ignore format: a table
export const REFUSALS: [RegExp, string][] = [
  [/cannot read/, 'bake a cake|qwerty|sing a song|attack Firefly|lorem ipsum|constructor|do a barrel roll'],
  [/no unit or ground called/, 'shoot B1|kick the Awesome|attack the Charger|shoot the Striker|kill the biggest one|shoot the assault mech'],
  [/does not say what to do/, '|please|the Jenner|yes|???|me|good time|the woods'],
  [/cannot both/, `hold and assault B4|advance and hold|charge but don't move|follow me and hold position|kick B5 but stay out of melee
    |hold fire and shoot B4|jump, never jump|assault B4 from long range|hold and withdraw|stay put and flank B5|DFA B5 without jumping
    |hold and go to 0912|kick B5 but don't kick|go to 0912 and go to 0101|assault and oppose|attack and retreat`],
  [/one foe/, 'shoot B4 and B5|kick the Jenner, shoot the Marauder'],
  [/both the target/, 'ignore B4 and shoot the Marauder'],
  [/any of B10 Stinger STG-3R, B11/, 'shoot the Stinger'],
  [/not an enemy/, 'shoot Okafor|kick A2|shoot the infantry'],
  [/names no enemy/, 'shoot me'],
  [/cannot wait/, 'hold until the Jenner moves|if B4 turns, charge|hold fire until in range'],
  [/rule out a place/, "stay out of the water|don't go to 0912"],
  [/not where to end/, 'get out of the woods|cross the river|jump over the lake'],
  [/pick a foe out/, 'shoot the mech at 0507|attack the enemy on the hill'],
  [/towards or away/, 'run!'],
  [/upper limit/, 'keep heat over 5'],
  [/counts/, 'go to 12|advance 999999'],
  [/needs a friend/, 'protect the Marauder'],
];
