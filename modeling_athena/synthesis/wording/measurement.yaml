# Geometry, units, negative numbers and rounding.
settings:
  # x: a flat rectangle; disc: a round thing; solid: a cuboid; unit suits them all.
  shapes:
    - {x: "garden, field, playground, yard, room, patio, pool, lawn, stage, paddock", disc: "pond, flower bed, fountain, rink, trampoline", solid: "tank, shed, container, pit, storeroom", unit: "meters, feet, yards, metres"}
    - {x: "poster, photo, tile, tray, mirror, card, tabletop, window, mat, picture", disc: "plate, clock face, pizza, wheel, lid, mirror", solid: "box, brick, drawer, fish tank, carton", unit: "cm, inches, centimeters"}
plots:
  rectangle:
    kind: geometry
    weight: 4
    setting: shapes
    numbers: b=3..20 a=b+1..b+20 p=3..15
    facts: |
      [a rectangular {x}|a rectangle|{A}'s rectangular {x}] [t~be {a} {unit} long and {b} {unit} wide|t~measure {a} {unit} by {b} {unit}|t~have a length of {a} {unit} and a width of {b} {unit}|t~be {b} {unit} wide and {a} {unit} long]
    questions: |
      [<what its area>|how many square {unit} t~do it cover?] => a*b
      [<what its perimeter>|<what the distance around it>|how many {unit} of [edging|border|trim] would go all the way around it?] => 2*(a+b)
      how much longer t~be it than it t~be wide? => a-b (compare)
      what would its area be if it were {p} {unit} longer? => (a+p)*b
  rectangle-backwards:
    kind: geometry
    weight: 2.5
    setting: shapes
    numbers: b=3..20 a=b+1..b+20 s=a*b p=2*(a+b)
    facts: |
      [a rectangular {x}|a rectangle] [t~be {a} {unit} long|t~have a length of {a} {unit}] // [a rectangular {x}|a rectangle] [t~be {b} {unit} wide|t~have a width of {b} {unit}]
      ! [its area t~be|it t~cover|it t~have an area of] {s} square {unit}
      ! [its perimeter|the distance around it] t~be {p} {unit}
    questions: |
      [how wide t~be it?|<what its width>] => b = s/a
      [how wide t~be it?|<what its width>] => b = p/2-a
      [how long t~be it?|<what its length>] => a = s/b
      [how long t~be it?|<what its length>] => a = p/2-b
      <what its perimeter> => 2*(a+s/a)
  square:
    kind: geometry
    weight: 2.5
    setting: shapes
    numbers: a=3..30 s=a*a p=4*a
    facts: |
      [each side of a square[ {x}|] t~[be|measure] {a} {unit}|a square[ {x}|] t~have sides of {a} {unit}]
      ! [a square[ {x}|] t~have an area of|the area of a square[ {x}|] t~be] {s} square {unit}
      ! [a square[ {x}|] t~have a perimeter of|the distance around a square[ {x}|] t~be] {p} {unit}
    questions: |
      <what its area> => s = a*a
      [<what its perimeter>|how far t~be it all the way around?] => p = a*4
      [how long t~be each side?|<what the length of a side>] => a = sqrt(s)
      [how long t~be each side?|<what the length of a side>] => a = p/4
      <what its perimeter> => sqrt(s)*4 hiding a
  triangle:
    kind: geometry
    weight: 1.5
    setting: shapes
    answers: decimal
    numbers: a=3..30 h=3..20 s=a*h/2
    facts: |
      a [triangle|triangular {x}] t~have a base of {a} {unit}
      its height t~be {h} {unit}
      ! its area t~be {s} square {unit}
    questions: |
      <what its area> => s = a*h/2
      <what its height> => h = s*2/a
  triangle-sides:
    kind: geometry
    setting: shapes
    numbers: a=8..20 b=8..20 c=13..15 p=a+b+c
    facts: |
      [the sides of a triangle p~[be|measure]|a triangular {x} t~have sides of] {a}, {b} and {c} {unit} // a [triangle|triangular {x}] t~have a perimeter of {p} {unit}. one side t~be {a} {unit} and another t~be {b} {unit}
    questions: |
      <what the [perimeter|distance around it]> => p = a+b+c
      how long t~be the [remaining|last|other] side? => c = p-a-b
  angles:
    kind: geometry
    tense: present
    numbers: a=20..85 b=20..85
    facts: |
      [an angle|one angle] [is|measures] {a} degrees
    questions: |
      it is in a triangle with an angle of {b} degrees. <what the [remaining|last] angle> => 180-a-b
      [<what its complement>|how many more degrees would make a right angle?] => 90-a
      [<what its supplement>|what angle must be added to make a straight line?] => 180-a
  circle:
    kind: geometry
    weight: 2
    setting: shapes
    answers: decimal
    numbers: r=3..20 d=2*r
    facts: |
      [a [circle|round {disc}|circular {disc}] t~have a radius of|the radius of a [circle|round {disc}] t~be] {r} {unit} // a [circle|round {disc}|circular {disc}] [t~have a diameter of {d} {unit}|t~be {d} {unit} across]
    questions: |
      <what its area> => 3.14*r*r
      <what [its circumference|the distance around it]> => 2*3.14*r
      <what [its circumference|the distance around it]> => 3.14*d hiding r
      <what its diameter> => d = r*2
      <what its radius> => r = d/2
      <what its area> => 3.14*(d/2)*(d/2) hiding r
  cuboid:
    kind: geometry
    weight: 2
    setting: shapes
    numbers: b=2..12 a=b+1..b+12 h=2..12 v=a*b*h
    facts: |
      a [{solid}|rectangular {solid}|cuboid|rectangular prism] [t~be {a} {unit} long, {b} {unit} wide and {h} {unit} [high|tall|deep]|t~have a length of {a} {unit}, a width of {b} {unit} and a height of {h} {unit}] // a {solid} t~be {a} {unit} long and {b} {unit} wide
      ! [its volume t~be|it t~hold] {v} cubic {unit}
    questions: |
      [<what its volume>|how many cubic {unit} [can|t~do] it hold?] => v = a*b*h
      <what the area of its base> => a*b
      [how [high|tall|deep] t~be it?|<what its height>] => h = v/(a*b)
  hours-and-minutes:
    kind: units
    weight: 2
    pools: {act: "practice, study, read, walk, paint, travel, work, play"}
    numbers: a=2..9 b=5..55:5 m=a*60 k=2..7
    facts: |
      {A} t~{act} for {a} hours // {A} t~{act} for {m} minutes
      ! [then|later] {A~} t~{act} for [another {b}|{b} more] minutes
    questions: |
      [how many minutes is that?|for how many minutes t~do {A~} {act}?] => m = a*60
      [how many hours is that?|for how many hours t~do {A~} {act}?] => a = m/60
      how many minutes t~do {A~} {act} <all>? => a*60+b
      {B} t~{act} for {b} minutes. how many minutes longer t~do {A} {act}? => a*60-b
  calendar:
    kind: units
    weight: 1.5
    pools: {event: "trip, festival, course, voyage, building project, holiday, tour, exhibition"}
    numbers: a=2..11 b=2..6 d=a*7
    facts: |
      [a|the|{A}'s] {event} t~[last|take|go on for] {a} weeks // [a|the|{A}'s] {event} t~[last|take] {d} days
    questions: |
      [how many days is that?|how many days t~do it last?] => d = a*7
      [how many weeks is that?|how long is that in weeks?] => a = d/7
      it t~be extended by {b} days. how many days t~do it last <all>? => a*7+b
      how many days are left after the first {b} days? => a*7-b
  thousands:
    kind: units
    weight: 2
    answers: decimal
    pools: {pack: "a bag/hold/kilograms/grams/ of rice, a sack/hold/kg/g/ of flour, a jug/hold/liters/milliliters/ of water, a pot/contain/litres/ml/ of soup, a trail/measure/kilometers/meters/, a race/cover/km/m/, a can/hold/liters/mL/ of paint"}
    numbers: s=1,1,0.5 k=3..9 a=k*s m=a*1000 b=50..950:50
    facts: |
      {pack.0} t~{pack.1} {a} {pack.2}{pack.4} // {pack.0} t~{pack.1} {m} {pack.3}{pack.4}
    questions: |
      [how many {pack.3} is that?|what is this in {pack.3}?|[express|give|write] this in {pack.3}.] => m = a*1000
      [how many {pack.2} is that?|convert this to {pack.2}.] => a = m/1000
      another one t~{pack.1} {b} {pack.3} less. how many {pack.3} is that? => a*1000-b
      another one t~{pack.1} {b} {pack.3}. how many {pack.3} is that <all>? => a*1000+b
  metres:
    kind: units
    weight: 1.5
    pools: {strip: "rope, ribbon, plank, wire, pipe, chain, hose"}
    numbers: a=2..9 m=a*100 b=10..95:5
    facts: |
      a {strip} t~be {a} [meters|metres|m] long // a {strip} t~be {m} [cm|centimeters] long
    questions: |
      [how many centimeters long t~be it?|<what its length in [cm|centimetres]>] => m = a*100
      [how many meters long t~be it?|<what its length in [meters|metres]>] => a = m/100
      {A} t~cut off {b} cm. how many centimeters p~be left? => a*100-b
      how many pieces of {b} cm can be cut from it? => a*100/b
  feet:
    kind: units
    weight: 1.5
    pools: {strip: "rope, ribbon, board, wire, fence, shelf, banner"}
    numbers: a=4..30 m=a*12 b=2..11
    facts: |
      a {strip} t~be {a} feet long // a {strip} t~be {m} inches long
    questions: |
      [how many inches long t~be it?|<what its length in inches>] => m = a*12
      [how many feet long t~be it?|<what its length in feet>] => a = m/12
      [how many yards is that?|<what its length in yards>] => a/3
      {A} t~cut off {b} inches. how many inches p~be left? => a*12-b
  dozens:
    kind: units
    weight: 1.5
    pools: {x: "eggs, roses, bagels, cookies, doughnuts, pencils, rolls, muffins, oranges"}
    numbers: a=2..9 m=a*12 b=3..22
    facts: |
      {A} t~[buy|order|have|bring] {a} dozen {x} // {A} t~[buy|order|have] {m} {x}
    questions: |
      [how many {x} is that?|<ask {x}; {A~}; have>] => m = a*12
      how many dozen is that? => a = m/12
      {A~} t~[use|give away|sell] {b} of them. how many p~be left? => a*12-b
      how many does each person get if {b} people share them <equally>? => a*12/b
      they cost ${b} a dozen. <what the total cost> => a*b (money)
  legs:
    kind: units
    pools: {biped: "hens, ducks, geese, turkeys, ostriches", quad: "cows, goats, dogs, horses, pigs, cats"}
    numbers: a=3..25 b=3..25
    facts: |
      [{A} t~[see|count|keep]|a farm t~have|in a field there p~be] [{a} {biped} and {b} {quad}|{b} {quad} and {a} {biped}]
    questions: |
      <they legs; the {biped}; have> => a*2
      <they legs; the {quad}; have> => b*4
      <they legs; the animals; have <all>> => a*2+b*4
      how many animals is that? => a+b (combine)
  cooling:
    kind: negative
    weight: 2
    answers: signed
    tense: past
    pools: {deg: "°C, °F, [ degrees], [ degrees Celsius]"}
    numbers: a=2..15 b=a+1..a+20 c=2..20
    facts: |
      [at noon|in the afternoon|at sunset], [the temperature was|it was|the thermometer showed] {a}{deg}
      [by midnight|overnight|in the evening] it [fell|dropped|went down|cooled] [by |]{b}{deg}
      ! the next morning it [rose|went up|warmed up] [by |]{c}{deg}
    questions: |
      what was the temperature [then|after the drop]? => a-b
      what was the [final temperature|temperature after that]? => a-b+c
  below-zero:
    kind: negative
    weight: 2
    answers: signed
    tense: past
    pools: {deg: "°C, °F, [ degrees]"}
    numbers: a=2..25 b=2..30 c=2..20
    facts: |
      [at dawn|early in the morning|at midnight], [the temperature was|it was] -{a}{deg}
    questions: |
      it then [rose|went up|climbed] [by |]{b}{deg}. what was the [new temperature|temperature then]? => (-a)+b
      it then [fell|dropped|went down] [by |another ]{b}{deg}. what was the [new temperature|temperature then]? => (-a)-b
      by noon it was {c}{deg}. [by how many degrees did it rise|how much warmer was it at noon]? => c-(-a)
  overdraft:
    kind: negative
    weight: 1.5
    answers: signed
    numbers: a=10..90 b=a+3..a+90 c=5..60
    facts: |
      [{A} t~have ${a} in {A.own} [bank |]account|{A}'s [bank|account] balance t~be ${a}]
      {A~} t~[withdraw|spend|pay a bill of|write a check for] ${b}
      ! then {A~} t~[deposit|pay in] ${c}
    questions: |
      <what {A.his} [new |final |]balance> => a-b
      <what {A.his} [new |final |]balance> => a-b+c
      by how much t~be the account overdrawn? => b-a
  leftovers:
    kind: rounding
    weight: 5.5
    setting: goods
    numbers: b=3..12 k=2..15 r=1..b-1 a=b*k+r
    facts: |
      * {A} t~[have|{get}|need to pack] {a} {x}
      * [<holds {box.one}; {b} {x}>|a {box.one} can hold [up to|at most|only] {b} {x}]
    questions: |
      [how many {box} t~do {A~} need [to hold|for|to pack] all [of them|the {x}]?|what is the [smallest|least] number of {box} that will hold them all?] => ceil(a/b)
      how many [{box} can {A~} fill completely|full {box} can {A~} make|complete {box} can be filled]? => floor(a/b)
      [after {A~} fills as many {box} as possible, how many {x} are left over|how many {x} will be left over after filling the {box}]? => mod(a,b)
  transport:
    kind: rounding
    weight: 3
    pools: {ride: "vans, boats, minibuses, cabins, tables, tents, canoes", x: "students, campers, guests, tourists, scouts, players"}
    numbers: b=4..14 k=2..12 r=1..b-1 a=b*k+r c=2..9
    facts: |
      [there p~be {a} {x} on a trip|{a} {x} p~go on an outing|a group t~have {a} {x}]
      ! {c} [guides|adults|helpers] p~go with them
      [each|a|one] {ride.one} [t~[hold|take|have room for]|can take] {b} people
    questions: |
      how many {ride} p~[be needed|do they need][| for everyone]? => ceil(a/b)
      how many {ride} p~be needed for everyone? => ceil((a+c)/b)
      how many {ride} can be completely filled? => floor(a/b)
      the {ride} are filled in turn. how many {x} are in the last one? => mod(a,b)
  affording:
    kind: rounding
    weight: 2
    numbers: p=3..15 k=2..12 r=1..p-1 m=p*k+r
    facts: |
      * {A} t~have ${m}
      * <priced {ware.one}; {ware}; ${p}>
    questions: |
      [how many {ware} can {A~} [buy|afford]?|what is the [greatest|largest] number of {ware} {A~} can buy?] => floor(m/p)
      {A~} t~buy as many as possible. how much money t~be left? => mod(m,p)
  covering:
    kind: geometry
    weight: 1.5
    pools: {x: "room, patio, hall, kitchen, deck, terrace", unit: "meters/meter, feet/foot, yards/yard", cover: "carpet, tiling, flooring, paving"}
    numbers: b=3..12 a=b+1..b+12 p=3..30
    facts: |
      * a {x} [t~measure {a} {unit.0} by {b} {unit.0}|t~be {a} {unit.0} long and {b} {unit.0} wide]
      ?* {cover} t~cost ${p} [a|per] square {unit.1}
    questions: |
      how much [will|would] {cover} for the whole {x} cost? => a*b*p
      how many square {unit.0} of {cover} are needed to cover it? => a*b
      how many {unit.0} of [edging|railing|trim] are needed to go around it? => 2*(a+b)
  fencing:
    kind: geometry
    weight: 1.5
    pools: {x: "garden, field, pen, paddock, playground, vegetable patch", unit: "meters/meter, feet/foot, yards/yard"}
    numbers: b=5..40 a=b+1..b+40 p=3..20 g=3..4
    facts: |
      {A} t~want to [fence|put a fence around] a [rectangular |]{x} [that t~be {a} {unit.0} long and {b} {unit.0} wide|measuring {a} by {b} {unit.0}]
    questions: |
      how [many {unit.0} of|much] [fence|fencing] t~do {A~} need? => 2*(a+b)
      fencing t~cost ${p} per {unit.1}. <what the total cost> => 2*(a+b)*p
      {A~} t~leave a gap of {g} {unit.0} for a gate. how long t~be the fence? => 2*(a+b)-g
      <what the area of the {x}> => a*b
  cube:
    kind: geometry
    setting: shapes
    numbers: a=2..20
    facts: |
      [each edge of a cube t~[be|measure] {a} {unit}|a cube t~have [edges|sides] of {a} {unit}]
    questions: |
      <what its volume> => a*a*a
      <what its surface area> => 6*a*a
      <what the area of each face> => a*a
  pounds-and-ounces:
    kind: units
    weight: 1.5
    pools: {x: "puppy, parcel, melon, baby, cake, fish"}
    numbers: a=2..12 m=a*16 b=2..15
    facts: |
      a {x} t~weigh {a} pounds // a {x} t~weigh {m} ounces
    questions: |
      [how many ounces is that?|<what its weight in ounces>] => m = a*16
      [how many pounds is that?|<what its weight in pounds>] => a = m/16
      another one t~weigh {b} ounces more. how many ounces t~do it weigh? => a*16+b
  days-and-hours:
    kind: units
    pools: {event: "storm, voyage, power cut, race, train journey, festival"}
    numbers: a=2..9 m=a*24 b=2..20
    facts: |
      a {event} t~last {a} days // a {event} t~last {m} hours
    questions: |
      how many hours [is that|t~do it last]? => m = a*24
      how many days [is that|t~do it last]? => a = m/24
      another one t~last {b} hours longer. how many hours is that? => a*24+b
  seconds:
    kind: units
    pools: {event: "song, video, speech, ride, race, advert"}
    numbers: a=2..9 m=a*60 b=5..55
    facts: |
      a {event} t~[last|take] {a} minutes // a {event} t~[last|take] {m} seconds
    questions: |
      [how many seconds is that?|how long is that in seconds?] => m = a*60
      [how many minutes is that?|how long is that in minutes?] => a = m/60
      how many seconds are left after the first {b} seconds? => a*60-b
  diving:
    kind: negative
    weight: 1.5
    answers: signed
    pools: {diver: "diver, submarine, whale, seal, probe", unit: "meters, feet"}
    numbers: a=20..200 b=5..a-1 c=5..90
    facts: |
      a {diver} t~be at [an elevation of|a position of|a height of] -{a} {unit}[, relative to sea level|]
    questions: |
      it t~[rise|go up|come up] {b} {unit}. <what its new [elevation|position]> => (-a)+b
      it t~[sink|go down|descend] [another |]{c} {unit}. <what its new [elevation|position]> => (-a)-c
      it t~go down {c} {unit} and then up {b} {unit}. <what its final [elevation|position]> => (-a)-c+b
      a gull t~be {c} {unit} above the sea, straight overhead. how far apart p~be they? => c-(-a)
  penalties:
    kind: negative
    answers: signed
    numbers: a=2..40 b=a+1..a+40 c=2..30
    facts: |
      in a [quiz|card game|board game], {A} t~have {a} points
      {A~} t~[lose|get a penalty of] {b} points
      ! then {A~} t~[win|gain|score] {c} points
    questions: |
      <what {A.his} [score now|new score]> => a-b
      <what {A.his} [score now|final score]> => a-b+c
  uneven-sharing:
    kind: rounding
    weight: 2
    setting: goods
    numbers: b=3..9 k=2..15 r=1..b-1 a=b*k+r
    facts: |
      {A} t~[share|divide|hand out] {a} {x} among {b} {folk}, giving each the same number and as many as possible
    questions: |
      how many {x} t~do each {folk.one} get? => floor(a/b)
      how many {x} p~be [left over|left|not shared out]? => mod(a,b)
  enough-packs:
    kind: rounding
    weight: 2
    setting: goods
    numbers: b=4..24 k=2..9 r=1..b-1 a=b*k+r p=2..15
    facts: |
      * {A} t~need {a} {x}
      * {x} [are sold|come|are only sold] in {box} of {b}
      ? each {box.one} t~cost ${p}
    questions: |
      how many {box} [must {A~}|should {A~}|does {A~} have to] buy? => ceil(a/b)
      how much must {A~} spend to get enough? => ceil(a/b)*p
