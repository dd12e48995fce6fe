// Model-labelled, in the form of voices.ts: words that look like filler and are not, and their harmless neighbours.

// biome-ignore format: a table
export const ORDERS: [string, string][] = [
  ['oppose B1', `watch the Atlas|put some rounds into the Atlas|Okafor, my friend, bring down that Atlas!|I want that Atlas dead|switch from the Locust to the Atlas
    |shoot B1, good job|get ready and shoot B1|what I want is to shoot B1|turn and shoot B1|turn on the Atlas|shoot B1 so it can't run|no, shoot B1|the main target is the Atlas`],
  ['oppose B3', 'train your guns on the tank|draw a bead on B3|keep pounding away at the tank|shoot the little tank'],
  ['oppose B2>B4', `shoot B4 after B2|before you shoot the Panther, kill the Locust|shoot B4 only if you can't hit B2|kill B2; next, B4|attack locust, later panther|shoot B2 before B4`],
  ['hold B2>B4', 'locust 1st panther 2nd|B2 primary, B4 secondary'],
  ["oppose A1's", 'focus fire with me|pile onto my target'],
  ["oppose A2's", 'help Sato with her target'],
  ['oppose weakest', 'shoot whoever is closest to dying|kill the cripples|focus the lowest armor|go for the weakest link'],
  ['oppose flank:true', 'flank wide'],
  ['oppose flank:true terrain:woods', 'flank through the woods'],
  ['oppose keepAway:true', 'stay further back'],
  ['oppose B1 from:B1 maxRange:3', 'get closer than 4 hexes to the Atlas|keep the Atlas within 3|stay under 4 hexes from B1'],
  ['oppose from:B1 minRange:10', 'stay ten hexes off the Atlas|min 10 hexes from B1'],
  ['assault B4', 'run at B4|get next to the Panther'],
  ['assault B4 melee:kick', "run up and kick the panther|give the Panther a kick|kick the Panther's legs"],
  ['fall back', 'disengage but stay on the field|move backwards|ease back'],
  ['fall back from:B1', 'go far from Atlas'],
  ['fall back B1 from:B1', 'get away from B1 and shoot it'],
  ['follow', 'your job is to guard me|keep me safe'],
  ['follow B2', 'keep the Locust off me|get the Locust off me'],
  ['follow follow:A2', "back up Sato|keep Sato safe|follow Sato instead of me|don't follow me, follow Sato"],
  ['advance at:410 via:814', 'head to 0814 and on to 0410|get to 0410 passing through 0814'],
  ['advance at:814 run:false', 'move slow to 0814'],
  ['hold', 'stay where u are|hold and stay safe|hold, be ready'],
  ['hold terrain:woods', 'stay under the trees|hold the center of the woods'],
  ['hold ignore:B2', 'forget about the Locust|never mind the Locust'],
  ['hold ignore:B2,B4', 'shoot neither B2 nor B4'],
  ['hold fireWithin:6', "only fire at 6 hexes or less|don't shoot at anything more than 6 hexes away"],
  ['hold maxHeat:10', 'go up to 10 heat|watch your heat, max 10'],
  ['hold maxNumber:7', 'TN 7 max'],
  ['hold spare:AC/20', 'use the AC sparingly|lay off the autocannon'],
  ['hold withdrawIf:crippled', "don't retreat unless crippled|hold until crippled, then retreat"],
  ['refused', `stay behind the hill away from the Atlas|hide behind the Atlas|keep off the hill|stay off the road|stay clear of the woods|go through the woods
    |come down the hill|wait by the lake|stay in front of the hill|go to 0814 off the road|get out in the open|stay in the Atlas's range
    |withdraw via 0814|withdraw along the road|leave the map at 0101
    |don't shoot too much|don't attack the Atlas alone|don't only shoot B1|don't go too fast|don't fire the AC too much|don't be the first to fire
    |don't, whatever happens, shoot the Atlas|shoot at will except at long range
    |shoot B1 or not|shoot B1, no, B2|shoot B1, actually B2|shoot B1, sorry, B2|shoot B1. actually no|hold fire no more
    |shoot the fast one|shoot the slow mech|kill the little guy|shoot both|shoot one weapon at B1|fire the AC too|also use lasers|drop the AC
    |withdraw if I am crippled|retreat if I lose a leg|hold fire until I am within 6 hexes|I need to fall back|shoot B1 until crippled, then withdraw
    |let them come|let it go|thanks for shooting the Atlas|good kick|sorry for the charge|nice work on the Locust|back up my shots
    |you don't have to shoot the Atlas|no need to hold|shoot the Atlas's AC|take out B1's lasers|aim low at B1`],
];

// biome-ignore format: a table
export const TURNS: [string, string][] = [
  ['B2 AC/5; B4 SRM 6', 'B2: AC5; B4: SRM6|Locust - AC; Panther - SRM|AC, Locust; SRM, Panther|AC -> B2, SRM -> B4|AC vs Locust, SRM vs Panther'],
  ['0818 N; B2 AC/5; B4 Medium Laser,SRM 6', 'FF, AC at B2, everything else at B4|FF, B2 with the AC, B4 with the rest|FF, AC5 -> B2, ML+SRM -> B4'],
  ['0818 N; B4 AC/5,Medium Laser,SRM 6', 'FF, full salvo at B4'],
  ['0818 N; hold fire', 'FF and hold my fire'],
  ['0818 N', 'FF and hold position|FF, then stay there|FF and stop'],
  ['0820 N; B2', 'face the Locust and shoot it'],
  ['0816 N; B4', 'walk toward the Panther and shoot it'],
  ['0816 N; B4; kick B4', 'F4, kick B4 and shoot it'],
  ['under fall back; B4', 'walk away from the Panther and shoot it'],
  ['B3 twist:right', 'shoot B3, torso right'],
  ['refused', `FFF, stay|FFF, stand still|F4 but stop before the Panther|B2: shoot B4|AC at B2 on 9 or less, SRM at B4|AC at B2, rest at B2|all at B2, rest at B4`],
];
