// Model-labelled. Each row is a reading, as `gist` writes it, and ways of saying it between bars.

/** For Okafor's Hunchback, which stands under Hold. Rourke, in A1, speaks. */
// biome-ignore format: a table
export const ORDERS: [string, string][] = [
  ['oppose B2>B4', `shoot the Locust, then the Panther|kill B2 then B4|attack the locust first and then the panther
    |Fire on the Locust. If it's dead, fire on the Panther.|shoot B2, otherwise B4|target B2, or B4 if you can't hit it|SHOOT LOCUST THEN PANTHER!!!
    |take out the Locust before the Panther|shoot B2 if you can, else B4|kill teh locust then teh panther|finish B2, then switch to B4
    |please to shoot the Locust, after that the Panther|shoot B2; failing that, B4|attack B2 and when it dies attack B4|focus B2 > B4
    |if B2 is dead, shoot B4|shoot the Locust until it's dead, then move on to the Panther|if you can't hit the Locust, shoot the Panther
    |shoot B2. If no line of sight, B4|once the Locust is down, go after the Panther`],
  ['hold B2>B4', 'the Locust, then the Panther|B2 first, B4 second|primary target B2, secondary B4|priority: Locust, Panther|stay put and shoot B2 then B4|hold position, targets B2 and B4 in that order'],
  ['oppose B3>B2>B1', 'kill the Vedette, then the Locust, then the Atlas|shoot B3, B2, B1'],
  ['assault B2>B4', 'rush the Locust then the Panther|assault B2, then assault B4'],
  ['oppose B2>nearest', 'shoot the Locust, otherwise the nearest|attack B2, then whatever is closest|kill B2 or else the closest enemy'],
  ['hold tank', 'the tanks first|tanks first'],
  ['oppose tank>mech', 'kill the tanks first, then the mechs|shoot tanks before mechs|prioritise tanks over mechs'],
  ["oppose A1's", `shoot my target|attack whatever I'm shooting at|fire on the same target as me|focus fire on my target|shoot what I shoot
    |hit whoever I am attacking|Okafor, concentrate on my target|attack Rourke's target`],
  ["oppose A2's", "shoot Sato's target|attack the Catapult's target|fire at whatever Sato is shooting|shoot satos target|attack the same target as A2"],
  ['oppose weakest', 'shoot the most damaged|finish off the weakest enemy|attack whoever is most hurt|kill the most damaged one|pick off the wounded|go for the weakest'],
  ['oppose boss', 'shoot the boss|kill their leader|take out the enemy commander|KILL THE BOSS'],
  ['oppose jammer', 'kill the jammer|shoot the ECM mech|attack whoever is jamming'],
  ['hold maxNumber:9', `only on 9 or less|only fire on 9s or better|don't shoot on 10+|no shots over 9|fire only if you need 9 or lower|nothing worse than a 9
    |hold fire on 10s and up|only take shots under 10|don't fire unless it's 9 or less|max target number 9|never shoot if you need more than 9|dont bother with 10s or worse`],
  ['oppose B1 maxNumber:8', 'shoot the Atlas on 8 or less|attack B1 but only on 8s or better|shoot B1 if the number is under 9|fire at the Atlas, nothing above 8'],
  ['hold maxAmmoNumber:10', "don't waste ammo on 11s|no ammo on 11 or 12|dont waste ammo on 11+|save ammo unless it's 10 or less|only use ammo on 10 or better|don't fire the AC on 11s|no wasting ammo on elevens"],
  ['hold maxHeat:8', 'max heat 8|heat cap 8|keep heat under 9|do not exceed 8 heat|heat no higher than 8|8 heat max|heat <= 8|stay at or below 8 heat'],
  ['oppose B2 weapons:Medium Laser,Small Laser', 'attack the Locust with lasers|shoot B2, lasers only|fire your lasers at the Locust|hit B2 with everything but the AC|use energy weapons on B2'],
  ['oppose B1 weapons:AC/20', 'shoot the Atlas with the AC/20|AC20 on the Atlas|fire the autocannon at B1'],
  ['hold weapons:Medium Laser,Small Laser', 'lasers only|with lasers|only use your lasers|stick to energy weapons'],
  ['oppose B1 alpha:true', "alpha strike the Atlas|alpha B1|fire everything at the Atlas|hit the Atlas with everything you've got|all weapons on B1|shoot B1, don't worry about heat"],
  ['hold alpha:true', 'alpha strike|ALPHA STRIKE!'],
  ['oppose from:B1 minRange:7', `keep 7 hexes from the Atlas|stay at least 7 hexes away from B1|no closer than 7 to the Atlas|don't get within 6 hexes of the Atlas
    |keep more than six hexes from the atlas|maintain 7 hexes distance from B1|stay 7+ hexes from the Atlas|don't let the Atlas get closer than 7`],
  ['oppose B2 from:B1 minRange:5', 'shoot the Locust but keep 5 hexes from the Atlas|stay 5 away from B1 and kill B2'],
  ['oppose B4 from:B4 outOfRange:true', "shoot the Panther but stay out of its range|attack B4, keep out of the Panther's range|harass B4 from outside its range"],
  ['oppose maxRange:3', 'close to 3|close to three hexes|get within 3 hexes|close the range to 3|close in to range 3'],
  ['oppose B1 from:B1 maxRange:3', 'get within 3 of the Atlas|close to 3 hexes of B1 and shoot it|stay within 3 hexes of the Atlas'],
  ['oppose B1 maxRange:6 minRange:4', 'shoot the Atlas, stay between 4 and 6 hexes|attack B1 from 4-6 hexes'],
  ['hold fireWithin:6', "hold fire until 6 hexes|don't shoot until they're within 6|only fire within 6 hexes|hold your fire until range 6|no shooting beyond 6 hexes|wait until they are within six hexes to fire|open fire at 6 hexes"],
  ['fall back', 'fall back|pull back|FALL BACK!!|back off|give ground|fall bakc|disengage|open the range|Okafor, fall back now please|fall back but keep firing|fighting retreat'],
  ['fall back from:B1', `get away from B1|stay away from the Atlas|run away from the Atlas|run from the Atlas|back away from the atlas|keep clear of the Atlas|move away from B1
    |put some distance between you and the Atlas|don't go near the Atlas|get the hell away from that Atlas|retreat from the Atlas|steer clear of B1`],
  ['fall back B2 from:B1', 'get away from the Atlas and shoot the Locust|shoot B2 but stay away from B1|fall back from B1, firing at B2'],
  ['fall back B1', 'fall back and shoot the Atlas|pull back while firing on B1'],
  ['oppose withdraw:true', 'retreat|withdraw from the field|get off the map|RETREAT RETREAT'],
  ['hold terrain:woods', 'stay in the trees|hold the woods|remain in forest please'],
  ['hold terrain:hill', 'hold the hill|defend the ridge|stay on the high ground'],
  ['spot B1', 'spot the Atlas|spot B1|keep eyes on the Atlas|act as spotter on B1|keep the Atlas in sight'],
  ['spot spotFor:A2', "spot for the Catapult|spot for Sato|be Sato's spotter|spot targets for Sato's LRMs"],
  ['spot B1 spotFor:A2', 'spot the Atlas for Sato|spot B1 for the Catapult'],
  ['advance at:410 via:814', 'go to 0814 then 0410|0814, 0410|move to 0410 via 0814|go through 0814 to 0410|head to 0814, then go to 0410 and hold|proceed to 0814 and then on to 0410|0814 -> 0410'],
  ['advance B1 at:814', 'go to 0814 then shoot the Atlas|move to 0814, firing on B1'],
  ['hold withdrawIf:crippled', "withdraw if crippled|if you get crippled, retreat|bug out when badly damaged|pull out if you're crippled|if crippled withdraw"],
  ['hold withdrawIf:limb', 'retreat if you lose an arm|withdraw if you lose a limb|if a leg gets blown off, get out|retreat if u lose an arm or a leg'],
  ['oppose B1 withdrawIf:crippled,limb', 'attack the Atlas, withdraw if crippled or if you lose an arm'],
  ['hold holdFire:true', "cease fire|CEASE FIRE|hold your fire|don't shoot|weapons tight"],
  ['hold run:false', "walk, don't run|no running|don't run|walk only|never run"],
  ['advance at:814 run:false', "walk to 0814|go to 0814 but don't run|advance slowly to 0814"],
  ['hold noMelee:true', "no melee|stay out of melee|no physical attacks|don't kick or punch"],
  ['hold ignore:B2', "ignore the Locust|don't shoot B2|the Locust is mine|leave the Locust to me|don't worry about the Locust"],
  ['oppose B1', 'Okafor, attack B1|attack B1, Okafor|Hunchback: shoot the Atlas|A3 kill the atlas|attack the Atlas because the Locust is too fast|hey Okafor, would you kindly shoot the Atlas'],
  ['oppose B1 melee:kick', 'shoot the Atlas, kick if adjacent|attack B1 and kick it if it gets close'],
  ['follow follow:A2', 'follow Sato|stay within 2 hexes of the Catapult|guard the Catapult'],
  ['follow', 'cover my retreat|cover me while I advance|stay within 3 hexes of me'],
  ['refused', `don't withdraw if crippled, just hold|fall back if crippled|withdraw if damaged|retreat if needed|retreat if the Atlas gets close|if B2 is dead, withdraw
    |kill the Locust then withdraw|kill B2, then follow me|shoot B1, if B2 is dead shoot B4|if B2 is dead, charge B4|if B2 moves, shoot it|only on 9+|fire on 9 or more
    |don't fire under 9|the Atlas is dangerous, shoot the Locust|I'll take the Atlas, you take the Locust|Sato is attacking the Atlas|hold while Sato attacks the Atlas
    |let Sato kill the Locust|Sato, attack B1|shoot the Atlas's target|don't shoot my target|watch out for the Atlas|avoid the Atlas|hide from the Atlas
    |stay out of sight of the Atlas|stay out of the Atlas's AC/20 range|don't use the AC on the Locust|lasers at B2, AC at B1|shoot the Atlas with the PPC
    |flank left|go right|attack on my signal|charge next turn|move one hex|hold for 2 rounds|go to 0814 or 0410|don't keep 7 hexes from the Atlas|keep 7 hexes from Sato
    |shoot the Locust chasing Sato|the Locust is running away|don't let the Atlas flank you|shoot the Atlas in the legs|shoot the least damaged|shoot the farthest
    |stay away from the water|stay away from me|no alpha strike|fire one laser at B2|lasers on 9 or less, AC on 7 or less|don't spot the Atlas|jump if you have to
    |keep 7 hexes from the Atlas, close to 3|shoot B2 with lasers, otherwise B4 with the AC|cover Sato's retreat from 0814 to 0410|turn around
    |don't fall back to the woods|wait for the Atlas|hold fire until the Atlas fires|lead the Atlas away|draw the Locust away from Sato|don't get too far from me`],
];

/** For Rourke's Wolverine, at 0820 facing N. */
// biome-ignore format: a table
export const TURNS: [string, string][] = [
  ['0818 N; B2 AC/5,Medium Laser', `FF, fire AC/5 and ML at the Locust|ff then shoot b2 with the ac5 and the medium laser|forward 2. AC/5, ML on B2|FF fire autocannon + laser at locust
    |I walk forward two hexes and fire my AC/5 and medium laser at the Locust.|fire AC and ML at B2, then move to 0818 facing N|FF; everything but the SRM at B2`],
  ['0918 NE; B2>B4; kick', "FFRF, shoot the Locust, otherwise the Panther, kick if adjacent|FFRF. Fire at B2, or B4 if I can't hit it. Kick anything adjacent|F2 R F, B2 then B4, kick if I can"],
  ['0918 NE; nearest', '0819, 0818, 0918 then shoot the nearest|0819 > 0818 > 0918, fire at the closest enemy|go to 0918 via 0818 and shoot whoever is nearest'],
  ['0816 N; best maxHeat:8 maxNumber:9', 'run to 0816 facing B4. Everything that needs 9 or less, max heat 8|to 0816 facing the Panther, fire on 9s or better, heat under 9'],
  ['0817 S; B4', 'jump to 0817 facing S, shoot the Panther|JUMP 0817 FACE S FIRE AT B4|jump to 0817 facing south and attack B4'],
  ['0820 N; B4 AC/5,Medium Laser,SRM 6', "stand still and alpha strike the Panther|stay, fire everything at B4|don't move, all weapons on B4|hold position. Alpha B4"],
  ['0820 N; hold fire', "stay put and hold fire|stand still, don't shoot|stay, no shots"],
  ['0819 N; B4 AC/5; B2 SRM 6', 'F, AC/5 at the Panther, SRM at the Locust|forward 1, fire the AC at B4 and the SRMs at B2|F. shoot B4 with the AC/5 and B2 with the SRM 6'],
  ['0816 N; B2; kick B4', 'FFFF, shoot B2, kick the Panther|run to 0816 facing N, fire at the Locust and kick B4'],
  ['0816 N; B4; punch B4', 'FFFF, shoot the Panther and punch it|FFFF then fire at B4 then punch B4'],
  ['0816 N; kick B4', 'FFFF and kick the Panther'],
  ['0821 N; B4', 'back 1, shoot B4|back up and fire at the Panther|shoot B4, then reverse 1'],
  ['0819 N; B2 twist:left', 'F, twist left, shoot the Locust|F, torso twist left and fire at B2'],
  ['0819 N; B3 maxAmmoNumber:10', "F, shoot the tank, don't waste ammo on 11s"],
  ['0818 N', 'FF|forward 2|walk to 0818 facing N|move 2 hexes forward'],
  ['B1', 'shoot the Atlas|fire at B1|open fire on the atlas'],
  ["A2's", "shoot Sato's target"],
  ['0818 N; spot B1', 'FF, spot the Atlas|FF and spot B1 for Sato'],
  ['under fall back; B4', 'fall back and shoot the Panther|pull back, firing at B4'],
  ['under hold; B1', 'stay in the trees and shoot the Atlas'],
  ['0818 N; B1; withdrawIf crippled', 'FF, shoot B1, withdraw if crippled'],
  ['refused', `FF, shoot the Warhammer|FF, fire the PPC at B1|FF, fall back|B2, fire at B4|FF, shoot B2 and B4|FF, shoot B2 if it moves|FFXF, shoot B2|FF, then LL, shoot B2, then FF
    |don't go to 0818|FF, shoot Sato|FF, hold fire, shoot B2|FF, kick and punch B4|if B4 is dead, FF|FF or FFR|FF, shoot B2, otherwise kick B4|FF, max heat|FF, I taunt the Atlas
    |FF, AC at B4, AC at B2|hello everyone`],
];
