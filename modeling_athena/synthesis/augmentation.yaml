# Words that augmentation swaps within their own list, and sentences that it adds. Model-written.
women: >-
  Abby Alice Amanda Amy Ana Angela Anna Ava Barbara Beth Betty Carla Carol Chloe Clara Daisy Diana Elena Ella Ellen
  Emily Emma Eva Fatima Fiona Grace Hannah Helen Holly Irene Isabel Jane Janet Jenny Jessica Jill Joan Julia Karen Kate
  Katie Kelly Laura Leah Lily Linda Lisa Lucy Maria Martha Mary Maya Megan Mei Melanie Mia Molly Nadia Nancy Nina Nora
  Olivia Paula Priya Rachel Rita Rosa Ruth Sally Sandy Sara Sarah Sofia Susan Tara Tina Wendy Yuki Zara Zoe
men: >-
  Aaron Adam Ahmed Alan Andrew Arjun Ben Benny Bob Brian Carl Carlos Charles Chen Dan Daniel Dave David Diego Edward
  Eric Ethan Felix Fred George Greg Harry Henry Hugo Ian Ivan Jack Jake James Jason Jerry Jim Joe John Josh Juan Keith
  Kenji Kevin Kofi Leo Liam Luis Luke Marco Matt Michael Mike Nathan Nick Noah Omar Oscar Paul Peter Ravi Robert Roger
  Ryan Scott Simon Steve Ted Tim Tom Tony Victor Zack
# Each forms its plural with a plain "s" and takes "a", not "an".
objects:
  - >-
    marble sticker stamp bead button shell crayon pencil pen balloon block magnet badge postcard bracelet rock pebble
    feather marker toy doll kite puzzle whistle token poster
  - >-
    pear plum banana melon carrot cookie muffin cupcake cracker pretzel lollipop biscuit pancake waffle bagel
    walnut peanut fig grape dumpling brownie
  - duck frog rabbit kitten turtle hamster parrot lizard pigeon squirrel goat snail sparrow
  - crate basket bag carton jar tray bucket sack tub
# What a counted thing may be renamed to. Each forms its plural with a plain "s".
things: >-
  badge bangle banner barrel beetle bell blanket bolt bonnet bracket brick bucket bulb bun cable
  camel camera candle canoe card carpet chair chestnut chisel clam clip comb comet comic cone cork crab cushion
  daffodil dart diamond dinosaur dolphin doughnut dragon drum falcon fern figurine flag flute folder fossil gadget gecko
  gem ginkgo glove goblet gourd hammer hat helmet hinge hook jacket jewel jug kettle kiwi label ladle lamp lantern lemon
  lime llama lobster locket magazine map medal mitten moth mug mushroom nail napkin necklace needle notebook nugget
  paddle parcel pastel pearl peg pelican penguin pepper pickle pillow pin pinecone plank plate pumpkin raft raisin
  ribbon ring robot rocket rope rose rug sandal sapling saucer scone scooter screw seed shirt shovel skirt sled sock
  spade spider sponge spoon stool straw sweater tadpole tart tent thimble tile tractor trumpet tulip turnip vase
  wagon wallet wand weasel widget worm yam zebra
# Counted things whose own meaning a problem may need, or that name a whole class of others.
measures: >-
  seconds minutes hours days nights weeks months years inches yards miles meters metres centimeters centimetres
  millimeters millimetres kilometers kilometres grams kilograms ounces pounds tons tonnes liters litres milliliters
  millilitres cups pints quarts gallons teaspoons tablespoons dollars cents euros rupees coins quarters dimes nickels
  degrees times pairs dozens legs wheels sides corners eyes ears hands wings shoes socks gloves rows groups teams pieces
  slices animals birds pets fruits vegetables flowers trees plants vehicles items things toys students pupils kids
  friends guests passengers players points
# Phrases that may stand for each other.
synonyms:
  - [in all, in total, altogether, all together]
  - [fewer, less]
  - [bought, purchased]
  - [buys, purchases]
  - [are left, remain, are remaining]
  - [is left, remains]
  - [at first, to begin with, originally, initially, at the start]
  - [equally, evenly]
  - [received, was given]
  - [What is, What's]
  - [Find, Calculate, Work out, Determine]
  - [Then, After that, Next, Later]
  - [students, pupils]
  - [children, kids]
  - [meters, metres]
  - [liters, litres]
  - [kilometers, kilometres, km]
  - [centimeters, centimetres, cm]
  - [kilograms, kg]
  - [average, mean]
  - [miles per hour, miles an hour, mph]
  - [each day, every day]
  - [each week, every week]
currencies: ["${}", "${}", "£{}", "€{}", "{} dollars", "{} dollars", "{} euros", "Rs {}"]
# Each has one number that no question needs. {name} is a person who is not in the story.
asides:
  - "{name} is {number} years old."
  - "{name} turned {number} last spring."
  - "{name} lives at number {number}."
  - "{name} wears the number {number} shirt."
  - "{name} came on bus {number}."
  - "{name} has lived in the town for {number} years."
  - "{name} watched from {number} steps away."
  - "{name} owns {number} goldfish."
  - "{name} can name {number} constellations."
  - "{name} knows {number} jokes."
  - "Nearby, {name} counted {number} seagulls."
  - "Meanwhile {name} folded {number} napkins."
  - "It was {number} degrees outside."
  - "The street has {number} lampposts."
  - "This all happened on Route {number}."
  - "The oak across the road is {number} feet tall."
  - "The radio was tuned to channel {number}."
  - "The notice was pinned up in room {number}."
  - "It was the year {year}."
  - "The town hall was built in {year}."
  - "{name} was born in {year}."
  - "{name} moved to the area in {year}."
# What stands in for a number that is taken out.
vague: [some, some, some, several, a few, a number of, many, lots of]
