# The same arithmetic in situations, and in sentence forms, other than somebody having things.
settings:
  # Something worked through from start to end, in parts x.
  tasks:
    - {whole: "book, novel, comic, biography", x: "pages, chapters", act: read}
    - {whole: "worksheet, test, quiz, workbook", x: "questions, problems, exercises", act: "answer, do, solve"}
    - {whole: "jigsaw, mosaic, model kit", x: pieces, act: "place, fit in, use"}
    - {whole: "staircase, tower, lighthouse", x: steps, act: climb}
    - {whole: "series, podcast, course", x: "episodes, parts", act: "finish, get through"}
    - {whole: "fence, deck, shed", x: "boards, panels, planks", act: "paint, sand, stain"}
    - {whole: "video game, maze, obstacle course", x: "levels, stages", act: "clear, complete, finish"}
    - {whole: "street, village, delivery round", x: houses, act: visit}
  # A business and two things that it does to its goods.
  firms:
    - {firm: "bakery, cafe, diner, canteen", x: "pies, rolls, sandwiches, salads, waffles, quiches", make: "make, prepare", sell: "sell, serve"}
    - {firm: "factory, workshop, company", x: "chairs, bikes, lamps, clocks, radios, toys", make: "make, build, produce", sell: "sell, ship, deliver"}
    - {firm: "farm, orchard, nursery", x: "melons, pumpkins, lettuces, pineapples, cabbages", make: "grow, harvest", sell: "sell, ship"}
    - {firm: "shop, store, supermarket, warehouse", x: "kettles, batteries, towels, umbrellas, calendars", make: "order, receive, buy", sell: sell}
    - {firm: "charity, school, library, club", x: "books, blankets, coats, games, posters", make: "collect, receive", sell: "give out, donate, hand out"}
plots:
  progress:
    kind: change
    weight: 3
    setting: tasks
    numbers: b=2..N c=2..N a=b+c d=2..N
    facts: |
      * [{A}'s {whole} has {a} {x}|there are {a} {x} in {A}'s {whole}]
      * [so far {A~} has en~{act} {b} {x}|{A~} has [already |]en~{act} {b} {x} of {A.own} {whole}] // {A~} has en~{act} some {x} of {A.own} {whole}
      ? [{B}'s {whole} has {d} {x}|{B} has en~{act} {d} {x}|it took {A.him} {d} minutes]
      ! [{c} {x} [are left|remain|are still to be done]|{A} has {c} {x} [to go|left]]
    questions: |
      how many [more {x} does {A} [have|need] to {act}|{x} are left [for {A} |]to {act}|{x} has {A} not en~{act} yet]? => c = a-b
      how many {x} has {A} en~{act}[| so far]? => b = a-c
      how many {x} [does {A}'s {whole} have|are there in {A}'s {whole}][| <all>]? => a = b+c
  pace:
    kind: groups
    weight: 2
    setting: tasks
    numbers: b=2..15 c=2..12 d=2..N a=b*c+d
    facts: |
      [{A}'s {whole} has {a} {x}|there are {a} {x} in {A}'s {whole}]
      {A~} has [already |]en~{act} {d} [of them|{x}]
    questions: |
      if {A~} s~{act} {b} {x} a day, how many [more |]days will [{A~} need|it take] to finish? => (a-d)/b
      how many {x} must {A~} {act} each day to finish in {c} [more |]days? => (a-d)/c
      each of the {x} takes {b} minutes. how long will the rest take? => (a-d)*b
      each of the {x} takes {b} minutes. how many minutes has {A~} spent so far? => d*b
      how many {x} are left to {act}? => a-d (change)
  made-and-sold:
    kind: change
    weight: 4
    setting: firms
    tense: past
    numbers: b=2..N d=2..N a=b+d c=2..N e=2..N
    facts: |
      [a {firm} t~{make} {a} {x}|{a} {x} were en~{make} by a {firm}|{time.0}, a {firm} t~{make} {a} {x}]
      [it t~{sell} {b} of them|{b} of them were en~{sell}|the {firm} t~{sell} {b} [of the |]{x}]
      ! [then|later|after that,] it t~{make} [{c} more|another {c}] {x}
      ? [it also t~[{make}|{sell}] {e} {x2}|{e} people work at the {firm}|another {firm} t~{sell} {e} {x}]
    questions: |
      how many {x} [were not en~{sell}|did the {firm} have left|are left|remained]? => a-b
      how many more {x} did the {firm} {make} than [it ed~|]{sell}? => a-b (compare)
      how many {x} does the {firm} have <end>? => a-b+c
      how many {x} did the {firm} {make} <all>? => a+c (combine)
      how many more {x} did the {firm} {make} than {sell} <all>? => a+c-b (compare)
  firm-table:
    kind: compare
    weight: 3
    setting: firms
    tense: past
    numbers: c=2..N d=2..N a=c+1..c+N b=d+1..d+N
    facts: |
      a {firm} t~{make} [{a} {x} and {b} {x2}|{b} {x2} and {a} {x}]
      [it t~{sell} {c} {x} and {d} {x2}|{d} of the {x2} and {c} of the {x} were en~{sell}|it t~{sell} {d} {x2} but only {c} {x}]
    questions: |
      how many {x} [were left|were not en~{sell}|does it still have]? => a-c (change)
      how many {x2} [were left|were not en~{sell}|does it still have]? => b-d (change)
      [<excess it; {make}; {x}; {x2}>|how many more {x} than {x2} were en~{make}?] => a-b
      [<excess it; {make}; {x2}; {x}>|how many more {x2} than {x} were en~{make}?] => b-a
      [<excess it; {sell}; {x}; {x2}>|how many more {x} than {x2} were en~{sell}?] => c-d
      [<excess it; {sell}; {x2}; {x}>|how many more {x2} than {x} were en~{sell}?] => d-c
      <did {x} and {x2}; it; {sell}[ <all>|]> => c+d (combine)
      <did {x} and {x2}; it; {make}[ <all>|]> => a+b (combine)
  after-doing:
    kind: change
    weight: 3
    setting: goods
    tense: past
    numbers: b=2..N c=2..N d=b+2..b+N
    facts: |
      [after ing~{lose} {b} {x}, {A} had {c} left|{A} has {c} {x} left after ing~{lose} {b}|{A} ed~{lose} {b} {x}, which left {A.him} with {c}|when {A} had en~{lose} {b} {x}, there were still {c} left|{c} {x} remained after {A} ed~{lose} {b} of them]
      ? [{B} has {d} {x}|{A~} also has {d} {x2}]
    questions: |
      [<did {x}; {A}; [have <first>|start with|have before]>|how many {x} did {A} have before ing~{lose} any?] => b+c
      how many more {x} did {A} {lose} than keep? => b-c (compare)
      how many more {x} did {A} keep than {lose}? => c-b (compare)
  after-getting:
    kind: change
    weight: 2
    setting: goods
    tense: past
    numbers: a=2..N b=2..N c=a+b d=2..N e=2..N
    facts: |
      [after ing~{get} {b} more {x}, {A} had {c}[| <all>]|{A} has {c} {x} after ing~{get} {b} more|{A} ed~{get} {b} more {x}, [bringing {A.own} total to|which made] {c}|{A} has {c} {x}, including the {b} that {A~} just ed~{get}] // [{A}'s number of {x} [went up|rose|grew] from {a} to {c}|{A} used to have {a} {x} but now has {c}|{A} has {c} {x} now. last week {A~} had only {a}]
      ? [{B} has {d} {x}|{A~} also has {d} {x2}]
    questions: |
      <did {x}; {A}; [have <first>|start with|have before|already have]> => a = c-b
      <did {x}; {A}; [gain|add|get]> => b = c-a
      how many {x} will {A} have after ing~{get2} another {e}? => c+e
  first-person:
    kind: change
    weight: 2.5
    setting: goods
    pools: {we: "I/my/me, you/your/you, we/our/us"}
    numbers: b=2..N d=2..N a=b+d c=2..N
    facts: |
      {we.0} p~[have|have|{get}] {a} {x} // {we.0} p~have some {x}
      [{we.0} p~{lose} {b} [of them|{x}]|{we.1} {kin} t~take {b} of them|{we.0} p~give {b} to {we.1} {kin}] // {we.0} p~{lose} some of them
      ! [then {we.0} p~{get} {c} more|then {we.1} {kin2} t~give {we.2} {c} more]
      ! {we.0} p~have {d} left
    questions: |
      how many [{x} |]do {we.0} have <left>? => d = a-b
      how many [{x} |]do {we.0} have <end>? => a-b+c
      how many [{x} |]did {we.0} [have <first>|start with]? => a = b+d
      how many {x} did {we.0} {lose}? => b = a-d
  put-and-take:
    kind: change
    weight: 3
    setting: goods
    numbers: b=2..N c=2..N a=b+1..b+N d=a-b+c
    facts: |
      <there {a} {x}; {at}> // <there <some> {x}; {at}>
      * [{A} t~[take out|remove|take|take away] {b} {x}|{b} {x} p~be [taken away|removed]] // {A} t~[remove|take away] some {x}
      * [{B} t~[add|put|place] {c} more {x} there|{c} more {x} p~be [added|put there]] // {B} t~add some more {x}
      ! now there are {d} {x} {at}
    questions: |
      how many {x} are [there |]{at} now? => d = a-b+c
      how many {x} were {at} <first>? => a = d+b-c
      how many {x} [did {B} add|were added]? => c = d-(a-b)
      how many more {x} were removed than [were |]added? => b-c (compare)
      how many more {x} were added than [were |]removed? => c-b (compare)
  game-score:
    kind: change
    weight: 2
    pools: {x: "points, lives, coins, gems, stars, chips", round: "round, level, game, half"}
    numbers: a=5..60 b=2..40 c=2..a+b-1 d=a+b-c
    facts: |
      [in a game, |playing a video game, |in a quiz, ]{A} t~[have|start with] {a} {x} // {A} t~start a game with some {x}
      {A~} t~[win|gain|earn|pick up] {b} [more |]in the first {round}
      [in the next {round} {A~} t~[lose|drop] {c}|{A~} t~lose {c} {x} in the second {round}] // {A~} t~lose some in the second {round}
      ! {A~} t~[finish|end up] with {d} {x}
    questions: |
      <now {x}; {A~}; have <end>> => d = a+b-c
      <did {x}; {A~}; have after the first {round}> => a+b
      <did {x}; {A~}; lose> => c = a+b-d
      <did {x}; {A~}; start with> => a = d+c-b
      how many more {x} did {A~} gain than lose? => b-c (compare)
  season:
    kind: combine
    weight: 1.5
    tense: past
    pools: {team: "hockey team, soccer team, chess club, netball team, baseball team, school team", x: "games, matches"}
    numbers: b=2..25 c=2..25 a=b+c p=2..5
    facts: |
      [a|the|{A}'s] {team} played {a} {x}[| this season| last year], with no ties // [a|the|{A}'s] {team} had a season with no ties
      * they won {b} {x}
      * they lost {c} {x}
    questions: |
      <they {x}; they; lose> => c = a-b
      <they {x}; they; win> => b = a-c
      <they {x}; they; play> => a = b+c
      how many more {x} did they win than lose? => b-c (compare)
      each win was worth {p} points. how many points did they earn? => (a-c)*p hiding b (groups)
  level:
    kind: change
    weight: 2
    pools: {gauge: "the river/feet/deep/rose/fell, the snow/inches/deep/built up/melted down, the hedge/cm/tall/grew/was cut back, the lawn/mm/high/grew/was trimmed, the kite/meters/high/climbed/dropped, the water in a tank/cm/deep/went up/went down, the pile of sand/inches/high/grew/shrank"}
    numbers: a=5..60 b=2..30 c=2..a-1 d=a+b
    facts: |
      {gauge.0} was {a} {gauge.1} {gauge.2}[| <first>] // {gauge.0} was measured last week
      [then|later|since then] it {gauge.3} by {b} {gauge.1} // then it {gauge.3}
      ! after that it {gauge.4} by {c} {gauge.1}
      ! now it is {d} {gauge.1} {gauge.2}
    questions: |
      how {gauge.2} is it now? => d = a+b
      how {gauge.2} is it now? => a+b-c
      how {gauge.2} was it [<first>|before]? => a = d-b
      by how [much|many {gauge.1}] did it change? => b = d-a
  # About B, since an aside may give A another age.
  ages:
    kind: compare
    weight: 1.5
    tense: present
    numbers: a=6..45 b=2..20 c=2..a-1 d=a+b e=2..30
    facts: |
      {B} is {a} years old[| now| today] // in {b} years, {B} will be {d}[| years old]
      ? {B.his} {kin} is {e} years older than {B}
    questions: |
      how old will {B} be in {b} years? => a+b (change)
      how old was {B} {c} years ago? => a-c (change)
      how old is {B} now? => a = d-b (change)
      in how many years will {B} be {d}? => d-a (change)
      how old is {B}'s {kin}? => a+e
      how old will {B}'s {kin} be in {b} years? => a+e+b
  route:
    kind: combine
    weight: 2
    pools: {spot: "the lake, the village, the bridge, the coast, the castle, the farm, the airport, the campsite", act: "drive, cycle, ride, travel, hike"}
    numbers: b=2..N c=2..N a=b+c d=2..N
    facts: |
      [it t~be {a} {far} from {A}'s home to {spot}|{A} t~set off for {spot}, {a} {far} away|{A}'s trip to {spot} t~be {a} {far} long] // {A} t~set off for {spot}
      [{A~} t~{act} {b} {far} and t~stop for [lunch|a rest]|after {b} {far}, {A~} t~take a break] // on the way {A~} t~stop for a break
      ? the break t~last {d} minutes
      ! {A~} [still t~have {c} {far} to go|then t~{act} the last {c} {far}]
    questions: |
      [how much [farther|further] t~do {A~} have to {act}|how many {far} p~be left|how far t~be {A~} from {spot} then]? => c = a-b
      how [far|many {far}] did {A~} {act} before stopping? => b = a-c
      how long t~be the whole trip[| in {far}]? => a = b+c
      how [far|many {far}] is the trip there and back? => a*2 (times)
  list-of-counts:
    kind: compare
    weight: 3
    tense: past
    pools: {poll: "children/chose/choose/as their favorite color/red/blue/green, students/picked/pick/as their favorite sport/tennis/soccer/swimming, people/voted for/vote for/in a survey/pizza/pasta/curry, pupils/came by/come by/this morning/bus/car/bike, customers/ordered/order/at a cafe/tea/coffee/juice, campers/signed up for/sign up for/at camp/rowing/hiking/archery, guests/asked for/ask for/at a party/cake/fruit/ice cream"}
    numbers: a=2..N b=2..N c=2..N
    facts: |
      [{a} {poll.0} {poll.1} {poll.4} {poll.3}, {b} {poll.1} {poll.5} and {c} {poll.1} {poll.6}|{c} {poll.0} {poll.1} {poll.6} {poll.3}. {a} {poll.1} {poll.4}, while {b} {poll.1} {poll.5}|{b} {poll.0} {poll.1} {poll.5} and {c} {poll.1} {poll.6} {poll.3}. the other {a} {poll.1} {poll.4}]
    questions: |
      how many more {poll.0} {poll.1} {poll.4} than {poll.5}? => a-b
      how many more {poll.0} {poll.1} {poll.6} than {poll.4}? => c-a
      how many fewer {poll.0} {poll.1} {poll.6} than {poll.5}? => b-c
      how many fewer {poll.0} {poll.1} {poll.4} than {poll.5}? => b-a
      how many {poll.0} {poll.1} {poll.4} or {poll.6}? => a+c (combine)
      how many {poll.0} did not {poll.2} {poll.4}? => b+c (combine)
      <total {poll.0}> => a+b+c (combine)
  two-activities:
    kind: compare
    weight: 3
    tense: past
    pools: {job: "reading, drawing, cooking, gardening, cleaning, swimming, doing homework, playing chess, watching TV, jogging, shopping", span: "minutes, minutes, hours"}
    numbers: a=2..20 b=2..20 c=2..20 t=a+b
    facts: |
      [{A} spent {a} {span} {job} and {b} {span} {job2}|{job2} took {A} {b} {span}, and {job} took {a}] // {A} spent {t} {span} {job} and {job2}. {a} of those {span} went on {job}
      ? [{A~} also spent {c} {span} {job3}|{B} spent {c} {span} {job}]
    questions: |
      how [much longer|much more time|many more {span}] did {A} spend {job} than {job2}? => a-b
      how [much longer|much more time|many more {span}] did {A} spend {job2} than {job}? => b-a
      how [much less time|many fewer {span}] did {A} spend {job} than {job2}? => b-a
      how [long|much time|many {span}] did {A} spend {job} and {job2}? => a+b (combine)
      how [long|many {span}] did {A} spend {job2}? => b = t-a (combine)
  enough-for-all:
    kind: compare
    weight: 1.5
    pools: {match: "children/chairs, guests/plates, dogs/bones, players/shirts, letters/stamps, students/desks, jars/lids, riders/helmets, plants/pots, kittens/baskets"}
    numbers: a=3..N b=3..N c=2..N
    facts: |
      there p~be [{a} {match.0} and {b} {match.1}|{b} {match.1} and {a} {match.0}]
    questions: |
      how many [of the {match.0} will not get a {match.1.one}|more {match.1} are needed so that each gets one]? => a-b
      if each gets one, how many {match.1} will be [spare|left over|extra]? => b-a
      how many more {match.0} than {match.1} p~be there? => a-b
      how many more {match.1} than {match.0} p~be there? => b-a
      [someone brings|{A} finds] {c} more {match.1}. how many {match.1} are there now? => b+c (change)
      [someone brings|{A} finds] {c} more {match.1}. how many more {match.0} than {match.1} are there now? => a-(b+c)
  spoiled:
    kind: combine
    weight: 2
    tense: past
    pools: {flaw: "eggs/cracked/good, apples/rotten/fresh, light bulbs/faulty/working, plates/chipped/perfect, answers/wrong/correct, seats/empty/taken, pupils/absent/present, tomatoes/unripe/ripe, pens/dry/usable, tickets/unsold/sold"}
    numbers: b=2..N c=2..N a=b+c
    facts: |
      [[out of|of] {a} {flaw.0}, {b} were {flaw.1}|{b} of the {a} {flaw.0} were {flaw.1}|{A} counted {a} {flaw.0} and found that {b} were {flaw.1}|there were {a} {flaw.0}. all but {b} were {flaw.2}] // [{b} {flaw.0} were {flaw.1} and {c} were {flaw.2}|there were {c} {flaw.2} {flaw.0} and {b} {flaw.1} ones]
    questions: |
      <many [{flaw.0} |]were {flaw.2}> => c = a-b
      <total {flaw.0}> => a = b+c
      how many more {flaw.0} were {flaw.2} than {flaw.1}? => c-b hiding a (compare)
      how many more {flaw.0} were {flaw.2} than {flaw.1}? => a-b-b (compare)
  cut-up:
    kind: groups
    weight: 2
    pools: {strip: "rope, ribbon, plank, wire, pipe, string, log, roll of tape"}
    numbers: a=2..15 b=2..25 c=a*b d=2..a
    facts: |
      [{A} t~have a {strip} {c} {length} long|a {strip} t~[measure|have a length of] {c} {length}] // {A} t~have a long {strip}
      [{A~} t~cut it|it t~be cut] into {a} [equal pieces|pieces of the same length] // {A~} t~cut it into equal pieces
      each piece t~[be {b} {length} long|measure {b} {length}]
    questions: |
      [how long t~be each piece?|<what the length of [each|one] piece>] => b = c/a
      how many pieces p~be there? => a = c/b
      how long was the {strip} [<first>|before it was cut]? => c = a*b
      <what the total length of {d} of the pieces> => c/a*d hiding b
  poured:
    kind: groups
    weight: 2
    setting: stuff
    answers: decimal
    numbers: s=1,1,1,0.5,0.25 a=2..15 k=3..25 b=k*s c=a*b d=2..20
    facts: |
      {A} t~have {c} {unit} of {stuff} // {A} t~have some {stuff}
      {A~} t~[divide|split|share] it <equally> [into|among|between] {a} {box} // {A~} t~divide it into {box}
      each {box.one} t~[get|hold|have] {b} {unit}
      ? {A~} also t~have {d} {unit} of {stuff2}
    questions: |
      how [much|many {unit} of] {stuff} t~do each {box.one} [get|hold]? => b = c/a
      <ask {box} of {stuff}; {A~}; make> => a = c/b
      how [much|many {unit} of] {stuff} t~do {A~} have <all>? => c = a*b
  teams:
    kind: groups
    weight: 3
    setting: crowd
    pools: {band: "groups, groups, rows, lines, sets"}
    numbers: c=2..9 d=3..15 a=2..c*d-2 b=c*d-a t=c*d
    facts: |
      <there {a} {pair.0} and {b} {pair.1}; {at}> // <there {t} {cat}; {at}>
      they p~[be split|be divided|be arranged|be sorted] into {c} equal {band} // they p~[be split|be divided|be put] into {band} of {d}
    questions: |
      how many {cat} p~be in each {band.one}? => d = (a+b)/c
      how many {band} p~be there? => c = (a+b)/d
      how many {cat} p~be in each {band.one}? => d = t/c hiding a
      how many {band} p~be [there|formed]? => c = t/d hiding a
      <total {cat}> => a+b (combine)
  trips:
    kind: groups
    weight: 2
    pools: {x: "boxes, bricks, chairs, logs, plates, parcels, crates, sacks, books"}
    numbers: a=2..12 b=2..15 c=a*b d=2..20
    facts: |
      [{A} t~have to [move|carry|deliver] {c} {x}|there p~be {c} {x} for {A} to [move|carry]] // {A} t~be moving some {x}
      {A~} t~[carry|take] {b} [{x} |][at a time|on each trip|per trip|each time] // {A~} t~carry the same number each time
      {A~} t~make {a} trips
      ? each trip t~take {d} minutes
    questions: |
      <ask trips; {A~}; [make|need]> => a = c/b
      <ask {x}; {A~}; carry [on each trip|at a time]> => b = c/a
      <ask {x}; {A~}; [move|carry] <all>> => c = a*b
      how many minutes p~do all the trips take? => a*d
      how many minutes t~do the whole job take? => c/b*d hiding a
  per-thing:
    kind: groups
    weight: 3
    pools: {per: "trucks/wheels/have, boats/oars/have, flowers/petals/have, nests/eggs/hold, pizzas/slices/have, guitars/strings/have, coats/buttons/have, houses/windows/have, songs/minutes/last, bricks/pounds/weigh, tickets/dollars/cost, goals/points/earn, cows/liters of milk/give, trees/branches/have, lessons/minutes/take, buses/passengers/carry, ladders/rungs/have, hens/eggs/lay, rides/tokens/cost, cakes/candles/have"}
    numbers: a=2..20 b=3..12 c=a*b d=2..15
    facts: |
      [each|every|a|one] {per.0.one} t~{per.2} {b} {per.1} // [{a} identical {per.0}|together, {a} {per.0}] p~{per.2} {c} {per.1}[| <all>]
    questions: |
      <they {per.1}; {a} {per.0}; {per.2}> => a*b
      how many {per.0} would {per.2} {c} {per.1}[| <all>]? => c/b
      <ask {per.1}; [each|one] {per.0.one}; {per.2}> => b = c/a
      <they {per.1}; {d} {per.0}; {per.2}> => c/a*d hiding b (rate)
      there are {a} {per.0}, and then {d} more. how many {per.1} is that <all>? => (a+d)*b
  admissions:
    kind: money
    weight: 3
    pools: {venue: "zoo, museum, circus, cinema, water park, concert, aquarium"}
    numbers: q=2..12 p=q+1..q+12 a=2..8 b=2..15 m=a*p+b*q+1..a*p+b*q+40:10
    facts: |
      * [tickets for the {venue} p~[cost|be] ${p} for adults and ${q} for children|the {venue} t~charge ${q} per child and ${p} per adult]
      * [a group t~have|a family t~buy tickets for|{A} t~pay for] [{a} adults and {b} children|{b} children and {a} adults]
    questions: |
      [<what the total cost>|how much p~do the tickets cost <all>?] => a*p+b*q
      how much p~do the [children's|child] tickets cost[ <all>|]? => b*q
      how much p~do the adult tickets cost[ <all>|]? => a*p
      how much more t~be an adult ticket than a child ticket? => p-q (compare)
      how many tickets p~be needed? => a+b (combine)
      <what the change from ${m}> => m-(a*p+b*q)
  takings:
    kind: money
    weight: 3
    numbers: b=2..20 c=2..20 a=b+c p=2..15
    facts: |
      {A} t~have {a} {ware} to sell
      * [{A~} t~charge ${p} for each {ware.one}|<priced {ware.one}; {ware}; ${p}>]
      * [{A~} t~sell all but {b} of the {ware}|{b} of the {ware} p~[go|be left] unsold] // {A~} t~sell {c} {ware}
    questions: |
      how much [money |]t~do {A~} [make|earn|take in]? => (a-b)*p
      how much [money |]t~do {A~} [make|earn|take in]? => c*p hiding b
      <ask {ware}; {A~}; sell> => a-b (change)
      how much would {A~} make by selling them all? => a*p
      how much are the unsold {ware} worth? => (a-c)*p hiding b
  split-bill:
    kind: money
    weight: 2
    answers: decimal
    pools: {bill: "meal, taxi ride, present, cabin, boat trip, picnic"}
    numbers: a=2..9 s=1,1,0.5 k=4..40 b=k*s c=a*b d=2..c/2
    facts: |
      a {bill} t~cost ${c} // a {bill} t~be paid for by a group
      {a} friends p~[share|split] the cost <equally> // some friends p~split the cost <equally>
      each of them t~[pay|put in|chip in] ${b}
    questions: |
      how much t~do each [friend|person|of them] pay? => b = c/a
      how many friends p~be there? => a = c/b
      how much t~do the {bill} cost? => c = a*b
      they p~have a coupon for ${d} off the total. how much t~do each of them pay? => (c-d)/a hiding b
  scaling:
    kind: rate
    weight: 2.5
    pools: {ratio: "eggs/pancakes, cups of flour/muffins, lemons/glasses of lemonade, balls of wool/hats, liters of paint/doors, sheets of paper/cards, scoops of soil/pots, yards of cloth/flags"}
    numbers: a=2..7 k=2..6 b=a*k n=2..9 c=b*n d=a*n
    facts: |
      [{a} {ratio.0} p~be enough for {b} {ratio.1}|{A} t~[use|need] {a} {ratio.0} for [every |]{b} {ratio.1}|for every {b} {ratio.1}, you need {a} {ratio.0}]
    questions: |
      how many {ratio.0} are needed for {c} {ratio.1}? => c/b*a
      how many {ratio.1} would {d} {ratio.0} be enough for? => d/a*b
      how many {ratio.1} is that for each {ratio.0.one}? => b/a
  pairs:
    kind: units
    weight: 2
    pools: {x: "socks, gloves, shoes, earrings, mittens, boots"}
    numbers: a=3..30 m=a*2 b=3..15
    facts: |
      {A} t~[have|buy|pack|own] {a} pairs of {x} // {A} t~[have|find|wash] {m} matching {x}
    questions: |
      how many [single |individual |]{x} is that? => m = a*2
      how many pairs [is that|can {A~} make]? => a = m/2
      each pair t~cost ${b}. <what the total cost> => a*b (money)
  subscription:
    kind: units
    weight: 1.5
    pools: {bill: "a gym pass, a phone plan, music lessons, a magazine, pet food, a bus pass"}
    numbers: a=5..60 t=a*12 b=2..9
    facts: |
      {A} t~pay ${a} [a|each|per] month for {bill} // {A} t~pay ${t} a year for {bill}
    questions: |
      how much is that [in a|per|for a whole] year? => t = a*12
      how much is that [a|per|each] month? => a = t/12
      how much t~do {A~} pay in {b} years? => a*12*b
      how much t~do {A~} pay in {b} months? => a*b (rate)
