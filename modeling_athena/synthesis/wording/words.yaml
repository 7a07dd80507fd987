# Words, and the settings in which they fit together.
pools:
  female: Ava, Mia, Zoe, Lily, Emma, Grace, Priya, Aisha, Mei, Sofia, Hannah, Chloe, Nora, Ruby, Ella, Layla, Fatima, Ingrid, Keiko, Rosa, Tara, Wendy, Yara, Bella, Carmen, Daisy, Elena, Freya, Gina, Holly, Isla, Jade, Kate, Lucy, Maya, Nina, Olivia, Paula, Rita, Sara, Tina, Uma, Vera, Amy, Beth, Clara, Diana, Erin, Fiona, Helen, Irene, Julia, Karen, Laura, Molly, Naomi, Rachel, Susan, Anita, Leila, Amara, Mary, Jane, Anna, Linda, Megan, Nadia, Sally, Mrs. Patel, Ms. Kim, Mrs. Green, Miss Lopez, Mrs. Adams, Grandma, Aunt Jo, Mom
  male: Liam, Noah, Omar, Ben, Jack, Leo, Ravi, Chen, Diego, Ethan, Finn, George, Hugo, Ivan, Jamal, Kenji, Luca, Max, Nate, Oscar, Pablo, Ryan, Sam, Theo, Victor, Yusuf, Zach, Adam, Bruno, Carlos, David, Eli, Felix, Greg, Henry, Isaac, Jake, Kofi, Luke, Marco, Neil, Owen, Peter, Raj, Simon, Tom, Andre, Brian, Colin, Dylan, Eric, Frank, Harry, James, Kevin, Martin, Nick, Paul, Robert, Steve, Tariq, Arjun, Mateo, John, Tim, Joe, Hassan, Mr. Singh, Mr. Brown, Mr. Okafor, Mr. Lee, Grandpa, Uncle Ray, Dad
  female_pronouns: she/her/her
  male_pronouns: he/him/his
  # A clause that starts like this cannot follow "if" or "and".
  opener: then, later, after, next, now, but, so, also, finally, that, this, these, of, meanwhile, and, when, by, if, some of
  currency: "$#, $#, $#, $#, $#, $ #, # dollars, # dollars, # dollars, £#, €#"
  N: 12, 15, 20, 20, 30, 50, 60, 90
  time: on Monday/on Tuesday/on Wednesday, on Friday/on Saturday/on Sunday, in the morning/in the afternoon/in the evening, on Tuesday/on Thursday/on Friday, in March/in April/in May, in June/in July/in August, last week/this week/the week before last, yesterday/today/the day before yesterday, in the first week/in the second week/in the third week, on the first day/on the second day/on the third day, in spring/in summer/in autumn, before lunch/after lunch/before breakfast, last month/this month/the month before last
  kin: sister, brother, cousin, friend, neighbor, aunt, uncle, teacher, classmate, mother, father, grandmother, best friend
  folk: friends, cousins, classmates, neighbors, children, students, guests, teammates, nephews, grandchildren, visitors, people
  colour: red, blue, green, yellow, white, black, purple, pink, orange, silver, brown, striped
  shop: store, shop, market, fair, supermarket, corner shop, mall, school sale, kiosk
  ware: pens, notebooks, T-shirts, mugs, tickets, books, caps, puzzles, kites, plants, candles, posters, sandwiches, cakes, pizzas, scarves, toy cars, magazines, lamps, towels, footballs, dolls, calendars, umbrellas, backpacks, board games, comics, bracelets, burgers, melons, paintbrushes, water bottles, hats, pairs of socks, bags of flour, jars of honey, boxes of chocolates
  dear: bikes, jackets, sofas, phones, cameras, watches, tents, guitars, desks, coats, televisions, scooters, dresses, printers, rugs, skateboards, suitcases, tablets
  length: cm, meters, feet, inches, m, yards, centimeters, metres
  far: miles, kilometers, km, kilometres
  vehicle: cars, trains, buses, trucks, vans, ferries, motorbikes, lorries, taxis, boats
  span: days, weeks, months, hours, minutes

settings:
  # x: things; cat: what they all are; get, lose: verbs; box: what holds several; at: where they are kept; sort: kinds.
  goods:
    - {x: "apples, pears, peaches, plums, oranges, mangoes, lemons, bananas, cherries, apricots, figs, kiwis", cat: pieces of fruit, get: "pick, buy, gather, harvest, get, collect", lose: "eat, sell, give away, use, throw away, slice up", box: "baskets, bags, crates, boxes, bowls, trays", at: "in the basket, in the bowl, in the fridge, on the table, in the crate, on the counter", sort: "ripe, large, small, green, bruised"}
    - {x: "cookies, muffins, cupcakes, brownies, pies, buns, scones, tarts, doughnuts, biscuits, pancakes, cakes", cat: treats, get: "bake, make, buy, order, prepare", lose: "eat, sell, give away, serve, hand out, drop", box: "trays, boxes, tins, plates, packs, bags", at: "on the tray, in the tin, on the plate, in the kitchen, in the pantry, on the counter", sort: "chocolate, plain, lemon, cinnamon, blueberry, vanilla"}
    - {x: "marbles, stickers, stamps, badges, buttons, beads, trading cards, bottle caps, postcards, magnets, coins, key rings", cat: items, get: "collect, find, win, buy, get, receive", lose: "lose, give away, sell, trade away, misplace, donate", box: "bags, jars, boxes, packets, tins, pouches, sets", at: "in the jar, in the drawer, in the box, on the desk, in the bag, in the tin", sort: "red, blue, green, gold, shiny, silver"}
    - {x: "pencils, crayons, pens, erasers, markers, rulers, notebooks, paper clips, folders, glue sticks", cat: school supplies, get: "buy, find, get, order, receive, pick up", lose: "lose, give away, hand out, use up, lend out, throw away", box: "boxes, packs, cases, pots, bundles, cartons", at: "in the drawer, on the desk, in the cupboard, in the backpack, on the shelf", sort: "red, blue, black, green, yellow, purple"}
    - {x: "novels, comics, cookbooks, storybooks, atlases, dictionaries, picture books, textbooks", cat: books, get: "buy, borrow, receive, get, order", lose: "sell, donate, give away, lend out, return", box: "boxes, piles, stacks, crates, bags", at: "on the shelf, in the bookcase, on the table, in the attic, on the cart", sort: "new, used, hardback, paperback, French"}
    - {x: "toy cars, dolls, robots, teddy bears, yo-yos, kites, action figures, puzzles, balls, blocks", cat: toys, get: "buy, get, win, receive, find", lose: "give away, sell, lose, donate, break", box: "boxes, bins, bags, crates, chests", at: "in the toy box, on the shelf, in the closet, on the floor, under the bed", sort: "red, blue, green, yellow, white"}
    - {x: "roses, tulips, daisies, lilies, sunflowers, orchids, carnations, daffodils", cat: flowers, get: "pick, cut, buy, grow, gather", lose: "sell, give away, throw out, deliver, use", box: "vases, bunches, bouquets, buckets, baskets", at: "in the vase, in the bucket, in the greenhouse, on the stall, in the window", sort: "red, white, yellow, pink, purple"}
    - {x: "carrots, potatoes, onions, tomatoes, pumpkins, cabbages, turnips, peppers, cucumbers, radishes", cat: vegetables, get: "grow, harvest, pick, buy, bring in", lose: "sell, cook, use, give away, chop up, throw out", box: "sacks, crates, baskets, bags, boxes", at: "in the shed, in the sack, in the cellar, in the kitchen, on the cart", sort: "large, small, medium, giant", N: "20, 50, 90, 300"}
    - {x: "lollipops, gumdrops, toffees, mints, chocolates, jelly beans, candy bars, caramels, pieces of gum", cat: sweets, get: "buy, get, win, receive, collect", lose: "eat, give away, hand out, sell, share out", box: "bags, jars, packets, boxes, tubs", at: "in the jar, in the bag, in the dish, in the cupboard, in the tin", sort: "orange, cherry, lemon, strawberry, lime"}
    - {x: "shells, pebbles, acorns, pinecones, feathers, leaves, fossils, rocks, chestnuts", cat: objects, get: "find, collect, gather, pick up", lose: "lose, give away, drop, throw away, leave behind", box: "buckets, bags, jars, piles, boxes", at: "in the bucket, on the windowsill, in the wagon, on the porch, in the box", sort: "white, brown, gray, speckled, black"}
    - {x: "nails, screws, bolts, bricks, tiles, planks, hooks, hinges, washers", cat: items, get: "buy, order, get, find, fetch", lose: "use, sell, lose, use up, return", box: "boxes, crates, packs, bundles, cartons", at: "in the shed, in the van, in the workshop, in the garage, in the yard", sort: "long, short, new, old", N: "40, 90, 400, 900, 3000"}
    - {x: "shirts, hats, scarves, sweaters, dresses, jackets, ties, skirts, belts", cat: items of clothing, get: "buy, make, get, order, receive", lose: "sell, donate, give away, return, throw out", box: "boxes, drawers, bags, piles, suitcases", at: "in the wardrobe, on the rack, in the suitcase, in the closet, in the drawer", sort: "black, white, blue, striped, red", N: "12, 20, 30"}
    - {x: "balloons, candles, ribbons, party hats, napkins, paper cups, streamers, invitations, flags", cat: party supplies, get: "buy, get, order, bring home, find", lose: "use, hand out, give away, lose, throw away", box: "packs, bags, boxes, packets, bundles", at: "in the hall, on the table, in the box, in the car, in the cupboard", sort: "gold, pink, blue, white, green"}
    - {x: "bottles of water, cans of soup, jars of jam, cartons of milk, loaves of bread, eggs, bags of rice, boxes of cereal", cat: groceries, get: "buy, order, receive, get, bring in", lose: "sell, use, donate, deliver, give away", box: "crates, cases, carts, trays", at: "on the shelf, in the storeroom, in the pantry, in the truck, in the kitchen", sort: "large, small, medium, organic", N: "20, 60, 200, 800"}
    - {x: "bracelets, necklaces, cards, paper cranes, bookmarks, baskets, bowls, mugs, birdhouses, puppets", cat: crafts, get: "make, finish, create, buy", lose: "sell, give away, donate, mail off", box: "boxes, sets, bags, crates", at: "on the stall, in the studio, on the bench, in the cabinet", sort: "red, blue, plain, painted, green"}
    - {x: "raffle tickets, tokens, coupons, vouchers, ribbons, prizes, game cards", cat: items, get: "win, earn, buy, get, receive", lose: "use, lose, give away, trade in, sell", box: "envelopes, bundles, packs, bags", at: "in the envelope, in the drawer, in the box, on the counter", sort: "red, blue, yellow, green", N: "20, 50, 90, 400"}
    - {x: "photos, songs, videos, apps, files, games, messages", cat: items, get: "download, add, save, receive, get", lose: "delete, remove, erase, lose", box: "folders, collections, groups, batches", at: "on the phone, on the laptop, on the tablet, on the computer", sort: "new, old, shared, private", N: "30, 90, 500"}
  # x: who or what moves about; cat: all of them; at: where; come, go: verbs with no object.
  crowd:
    - {x: "passengers, children, adults, students, tourists, commuters", pair: "men/women, adults/children, boys/girls", cat: people, at: "on the bus, on the train, on the ferry, on the tram, on the plane", come: "get on, board, climb aboard", go: "get off, leave, step off"}
    - {x: "people, visitors, guests, children, customers, students, fans", pair: "men/women, adults/children, boys/girls, teachers/pupils", cat: people, at: "in the hall, at the museum, in the library, at the party, in the cafe, at the pool, in the park, in the gym, at the fair, in the theater", come: "arrive, come in, walk in, turn up, show up, enter", go: "leave, go home, walk out, go away, head home", N: "20, 50, 90, 400"}
    - {x: "birds, sparrows, crows, pigeons, robins, parrots, starlings", pair: "sparrows/crows, pigeons/doves, robins/finches", cat: birds, at: "in the tree, on the fence, on the roof, on the wire, at the feeder", come: "land, arrive, fly in, join them", go: "fly away, fly off, leave, take off"}
    - {x: "ducks, frogs, swans, geese, turtles, fish", pair: "ducks/swans, frogs/turtles, geese/herons", cat: animals, at: "in the pond, by the lake, near the bridge, in the reeds", come: "arrive, swim over, join them, come along", go: "swim away, leave, move away"}
    - {x: "cars, vans, trucks, bikes, buses, taxis", pair: "cars/vans, trucks/buses, motorbikes/cars", cat: vehicles, at: "in the parking lot, in the garage, at the depot, in the car park", come: "arrive, pull in, come in, enter", go: "leave, pull out, go out, depart", N: "20, 50, 90, 300"}
    - {x: "sheep, cows, goats, horses, pigs, hens, rabbits", pair: "sheep/goats, cows/horses, pigs/hens", cat: animals, at: "in the field, in the barn, in the pen, in the meadow, in the farmyard", come: "wander in, come in, arrive, join them", go: "escape, wander off, run away, leave"}
    - {x: "members, players, singers, students, volunteers, dancers", pair: "boys/girls, juniors/seniors, men/women", cat: people, at: "in the club, in the group, at the academy, at the camp, in the school", come: "join, sign up, register", go: "leave, quit, drop out, move away", N: "30, 90, 600, 2500"}
    - {x: "bees, butterflies, ants, beetles, ladybugs, moths", pair: "bees/wasps, ants/beetles, butterflies/moths", cat: insects, at: "in the garden, on the bush, on the log, in the flower bed", come: "arrive, appear, join them", go: "leave, disappear, move off"}
  # Things done, which are counted but not owned. x, x2: two objects of the verb act.
  deeds:
    - {act: "read, finish", x: "books, comics, articles, poems, stories, magazines"}
    - {act: "read, write, print, copy, type", x: "pages, letters, reports, emails, essays"}
    - {act: "solve, finish, complete, check", x: "problems, puzzles, sums, riddles, worksheets, crosswords"}
    - {act: "do, complete", x: "push-ups, sit-ups, squats, star jumps, cartwheels"}
    - {act: "sell, bake, deliver, make", x: "pizzas, cakes, pies, loaves, tarts, rolls, bagels"}
    - {act: "plant, water, trim", x: "trees, bushes, seedlings, hedges, vines"}
    - {act: "catch, see, count", x: "fish, crabs, shrimps, eels, frogs"}
    - {act: "spot, see, photograph, count", x: "birds, deer, butterflies, squirrels, foxes, whales, monkeys"}
    - {act: "wash, repair, paint, clean, sell", x: "cars, bikes, windows, doors, chairs, tables, boats"}
    - {act: "deliver, send, sort, wrap, pack", x: "parcels, gifts, letters, hampers"}
    - {act: "recycle, collect, pick up", x: "cans, bottles, newspapers, cartons, jars", N: "30, 90, 400"}
    - {act: "watch, record, download", x: "movies, cartoons, episodes, shows, documentaries"}
    - {act: "pick, eat, buy, peel, sell", x: "apples, oranges, peaches, bananas, pears, plums"}
    - {act: "draw, paint, sketch", x: "pictures, portraits, posters, maps, landscapes"}
    - {act: "win, earn, get", x: "points, stars, medals, badges, tokens"}
    - {act: "fold, iron, wash, sew", x: "shirts, towels, sheets, napkins, pillowcases"}
  # Things done by measure. unit: what is counted; how: a question that names no unit.
  efforts:
    - {act: "run, walk, cycle, hike, jog, drive, row, ride, travel", unit: "miles, kilometers, km", how: how far, more: "farther, further, more"}
    - {act: "swim, sprint, crawl, skate, climb", unit: "meters, yards, feet", how: how far, more: "farther, further, more", N: "50, 90, 400"}
    - {act: "practice, study, read, exercise, play, wait, dance", unit: minutes, how: how long, more: "longer, more"}
    - {act: "work, volunteer, train, babysit", unit: hours, how: how long, more: "longer, more", N: "9, 12"}
    - {act: "score, earn, win", unit: points, how: how many points, more: more}
    - {act: "earn, save, spend, raise, donate", unit: "dollars, cents, euros", how: "how much money, how much", more: more, N: "20, 90, 500"}
    - {act: "run, swim, complete", unit: laps, how: how many laps, more: more}
  # Things measured out. unit of stuff, held in vessel.
  stuff:
    - {stuff: "flour, sugar, rice, butter, oats, cheese, coffee", unit: "grams, ounces, cups, pounds, kilograms, kg", get: "buy, get", lose: "use, spill, give away, sell", box: "bags, jars, tubs, packets"}
    - {stuff: "water, milk, juice, lemonade, soup, oil, paint", unit: "liters, gallons, litres, pints, cups, quarts", get: "buy, get, fetch", lose: "use, spill, pour out, sell", box: "jugs, buckets, cans, containers, barrels"}
    - {stuff: "ribbon, rope, wire, fabric, string, tape, yarn", unit: "meters, feet, yards, inches, cm", get: "buy, get, find", lose: "use, cut off, give away, sell", box: "rolls, reels, bundles"}
    - {stuff: "sand, soil, gravel, cement, hay, grain, coal, compost", unit: "kilograms, pounds, kg", get: "buy, order, collect", lose: "use, sell, deliver", box: "sacks, bags, bins, carts"}
  # Comparable things: it, their adjective adj with its comparatives up and down, and the quality measured in unit.
  measures:
    - {it: "{A}/{B}/{C}", adj: old, up: older, down: younger, unit: years, quality: age, N: "12, 30"}
    - {it: "the oak/the pine/the birch, the tower/the church/the school, the flagpole/the lamp post/the statue, the crane/the mast/the chimney", adj: "tall, high", up: "taller, higher", down: "shorter, lower", unit: "feet, meters", quality: height}
    - {it: "{A}'s plant/{B}'s plant/{C}'s plant, the sunflower/the bean plant/the fern, {A}'s sandcastle/{B}'s sandcastle/{C}'s sandcastle", adj: tall, up: taller, down: shorter, unit: "cm, inches, centimeters", quality: height}
    - {it: "the red ribbon/the blue ribbon/the green ribbon, the rope/the chain/the cable, {A}'s scarf/{B}'s scarf/{C}'s scarf, the table/the bench/the shelf, the snake/the lizard/the eel", adj: long, up: longer, down: shorter, unit: "cm, inches, centimetres", quality: length}
    - {it: "the river/the canal/the stream, the coast path/the forest trail/the hill track, the old road/the highway/the railway", adj: long, up: longer, down: shorter, unit: "miles, km", quality: length, N: "30, 90, 400"}
    - {it: "the lake/the quarry/the reservoir, the well/the cave/the mine", adj: deep, up: deeper, down: shallower, unit: "feet, meters", quality: depth}
    - {it: "the film/the play/the concert, the math lesson/the art lesson/the music lesson, the bus ride/the train ride/the boat trip", adj: long, up: longer, down: shorter, unit: minutes, quality: length, N: "60, 90"}
  # Places that hold things without an owner.
  arrays:
    - {whole: "hall, theater, cinema, stadium, classroom", box: "rows, sections", x: "seats, chairs", prep: in}
    - {whole: "orchard, park, plantation", box: rows, x: "trees, apple trees, saplings", prep: in}
    - {whole: "garden, greenhouse, farm", box: "rows, beds, plots", x: "plants, cabbages, seedlings, tulips", prep: in}
    - {whole: "library, bookshop, bookcase", box: shelves, x: "books, novels, magazines", prep: "on"}
    - {whole: "school, camp, college", box: "classes, groups, teams", x: "students, pupils, children", prep: in}
    - {whole: "hotel, tower, hospital", box: floors, x: "rooms, windows, beds", prep: "on"}
    - {whole: "train, roller coaster", box: "carriages, cars", x: "seats, passengers", prep: in}
    - {whole: "album, scrapbook, binder", box: pages, x: "photos, stamps, stickers, cards", prep: "on"}
    - {whole: "restaurant, cafeteria, banquet hall", box: tables, x: "guests, diners, chairs", prep: at}
    - {whole: "pet shop, aquarium", box: tanks, x: "fish, goldfish, snails, turtles", prep: in}
    - {whole: "warehouse, factory, truck", box: "crates, boxes, cartons", x: "bottles, cans, light bulbs, batteries", prep: in}
    - {whole: "book, novel, manual", box: chapters, x: "pages, pictures", prep: in}
    - {whole: "league, tournament, club", box: "teams, squads", x: players, prep: "on"}
    - {whole: "farm, zoo, shelter", box: "pens, cages, enclosures", x: "rabbits, hens, goats, animals", prep: in}
