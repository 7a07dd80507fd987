# Irregular forms, and the numbers that may be written as words.
verbs: {
  babysit: babysat babysat,
  be: was been, begin: began begun, blow: blew blown, break: broke broken, bring: brought brought, build: built built,
  burst: burst burst, buy: bought bought, catch: caught caught, choose: chose chosen, come: came come,
  cost: cost cost, cut: cut cut, deal: dealt dealt, dig: dug dug, do: did done, draw: drew drawn, drink: drank drunk,
  drive: drove driven, eat: ate eaten, fall: fell fallen, feed: fed fed, find: found found, fly: flew flown,
  get: got got, give: gave given, go: went gone, grow: grew grown, hang: hung hung, have: had had, hide: hid hidden,
  hit: hit hit, hold: held held, keep: kept kept, lay: laid laid, leave: left left, lend: lent lent, lose: lost lost,
  make: made made, pay: paid paid, prefer: preferred preferred, put: put put, quit: quit quit, read: read read,
  ride: rode ridden, rise: rose risen, run: ran run, see: saw seen, sell: sold sold, send: sent sent, set: set set,
  sew: sewed sewn, shoot: shot shot, shut: shut shut, sing: sang sung, sink: sank sunk, sit: sat sat,
  sleep: slept slept, spend: spent spent, split: split split, spread: spread spread, stand: stood stood,
  stick: stuck stuck, sweep: swept swept, swim: swam swum, take: took taken, teach: taught taught, tear: tore torn,
  throw: threw thrown, transfer: transferred transferred, travel: travelled travelled, wear: wore worn,
  weave: wove woven, win: won won, withdraw: withdrew withdrawn, write: wrote written,
}
singulars: {
  atlases: atlas, grandchildren: grandchild,
  brownies: brownie, buses: bus, calves: calf, children: child, cookies: cookie, dominoes: domino, feet: foot,
  geese: goose, knives: knife, leaves: leaf, loaves: loaf, mangoes: mango, men: man, mice: mouse, minibuses: minibus,
  movies: movie, people: person, pies: pie, potatoes: potato, quiches: quiche, quizzes: quiz, scarves: scarf,
  shelves: shelf, smoothies: smoothie, ties: tie, tomatoes: tomato, women: woman,
}
numerals: {
  1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven, 12: twelve,
  13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen, 18: eighteen, 19: nineteen, 20: twenty,
  21: twenty-one, 22: twenty-two, 23: twenty-three, 24: twenty-four, 25: twenty-five, 26: twenty-six,
  27: twenty-seven, 28: twenty-eight, 29: twenty-nine, 30: thirty, 31: thirty-one, 32: thirty-two, 33: thirty-three,
  34: thirty-four, 35: thirty-five, 36: thirty-six, 37: thirty-seven, 38: thirty-eight, 39: thirty-nine, 40: forty,
  41: forty-one, 42: forty-two, 43: forty-three, 44: forty-four, 45: forty-five, 46: forty-six, 47: forty-seven,
  48: forty-eight, 49: forty-nine, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety, 100: one hundred,
  1/3: one-third, 2/3: two thirds, 1/4: one-quarter, 3/4: three-quarters, 1/5: one-fifth, 2/5: two fifths,
  3/5: three-fifths, 4/5: four fifths, 1/6: one-sixth, 5/6: five-sixths, 1/8: one-eighth, 3/8: three-eighths,
  5/8: five-eighths, 7/8: seven-eighths, 1/10: one-tenth, 3/10: three-tenths, 7/10: seven-tenths, 9/10: nine-tenths,
}
