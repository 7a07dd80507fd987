# Equal groups, sharing, and times as many.
plots:
  packs:
    kind: groups
    weight: 5
    setting: goods
    numbers: a=2..15 b=2..N c=a*b d=2..N
    facts: |
      {A} t~[have|have|buy|fill|get] {a} {box} [of|with] {x} // {A} t~[have|buy] <some> {box} of {x}
      ?* [{A~} also t~have {d} {box} of {x2}|{B} t~have {d} {x}|{A~} also t~have {d} {x2}]
      * [<holds {box.one} of {x}; {b} {x}>|each {box.one} of {x} t~[have|hold|contain] {b} [{x}|in it]] // each {box.one} of {x} t~[hold|have|contain] the same number
      !* {A~} t~have {c} {x} <all>
    questions: |
      <ask {x}; {A}; have[ <all>|]> => c = a*b
      [<ask {box} of {x}; {A}; have>|<total {box} of {x}>] => a = c/b
      [how many {x} p~be [there |]in [each|one] {box.one}?|<ask {x}; each {box.one}; [hold|contain]>] => b = c/a
  boxed:
    kind: groups
    weight: 5
    setting: goods
    numbers: a=2..15 b=2..20 c=a*b d=2..N
    facts: |
      {A} t~[have|{get}] [{c} {x}|{c} {x}|{c} {x} and {d} {x2}|{d} {x2} and {c} {x}] // {A} t~[have|{get}] some {x}
      {A~} t~[put|pack|sort|divide|arrange|split] the {x} [<equally> into {a} {box}|into {a} {box}, with the same number in each|into {a} equal {box}] // {A~} t~[put|pack|sort] [all |]the {x} into {box}
      [<holds {box.one}; {b} {x}>|{A~} t~[put|place] {b} {x} in each {box.one}]
    questions: |
      [how many {x} p~[be|go] in [each|one] {box.one}?|<ask {x}; {A~}; put in each {box.one}>|<what the number of {x} per {box.one}>] => b = c/a
      <ask {box}; {A~}; [fill|need|use]> => a = c/b
      <ask {x}; {A~}; [have|pack][ <all>|]> => c = a*b
  sharing:
    kind: groups
    weight: 5
    setting: goods
    numbers: a=2..12 b=2..20 c=a*b d=2..N
    facts: |
      {A} t~have [{c} {x}|{c} {x}|{c} {x} and {d} {x2}|{d} {x2} and {c} {x}] // {A} t~have <some> {x}
      {A~} t~[share|divide|split|hand out|distribute|give out] [the|all the|{A.own}] {x} <equally> among {a} {folk} // {A~} t~[share|divide|hand out] all the {x} among some {folk}
      [each {folk.one} t~[get|receive|end up with] {b} {x}|they p~[get|receive] {b} {x} each|{A~} t~give {b} {x} to each {folk.one}]
    questions: |
      [<ask {x}; each {folk.one}; [get|receive]>|<ask {x}; {A~}; give [to |]each {folk.one}>|how many {x} p~do they get each?] => b = c/a
      [<many {folk} p~[get|receive] {x}>|how many {folk} p~be there?|among how many {folk} p~be the {x} shared?] => a = c/b
      [<did {x}; {A~}; [have <first>|give away|hand out <all>]>|how many {x} p~be shared out?] => c = a*b
  each-person:
    kind: groups
    weight: 3
    setting: deeds
    numbers: a=2..15 b=2..20 c=a*b d=2..20
    facts: |
      [there p~be {a} {folk} in a group|{A} t~have {a} {folk}|{a} {folk} p~[take part|join in|help out]] // some {folk} p~[take part|form a group|meet up]
      [each [{folk.one}|of them] t~{act}|they each p~{act}|every {folk.one} t~{act}] [{b} {x}|{b} {x} and {d} {x2}|{d} {x2} and {b} {x}] // each of them t~{act} the same number of {x}
      ! [together|altogether|between them|in all], the {folk} p~{act} {c} {x}
    questions: |
      <they {x}; the {folk}; {act} <all>> => c = a*b
      <ask {x}; each {folk.one}; {act}> => b = c/a
      how many {folk} p~be there? => a = c/b
  two-each:
    kind: groups
    weight: 3
    setting: goods
    numbers: a=2..12 b=2..20 c=2..20
    facts: |
      [{A} t~[make up|pack|prepare|have|buy] {a} {box}|there p~be {a} {box}]
      <holds {box.one}; [{b} {x} and {c} {x2}|{c} {x2} and {b} {x}]>
    questions: |
      how many {x} p~be there <all>? => a*b
      how many {x2} p~be [there|in the {box}] <all>? => a*c
      how many [{cat}|{x} and {x2}] p~be there <all>? => a*(b+c)
      how many [{cat}|{x} and {x2}] p~be in [each|one] {box.one}? => b+c (combine)
      how many more {x} than {x2} p~be in [each|one] {box.one}? => b-c (compare)
      how many more {x2} than {x} p~be there <all>? => a*(c-b)
  two-kinds-of-pack:
    kind: groups
    weight: 4
    setting: goods
    numbers: a=2..12 b=2..12 c=3..24
    facts: |
      {A} t~[have|buy|order|get] [{a} {box} of {x} and {b} {box} of {x2}|{b} {box} of {x2} and {a} {box} of {x}]
      [<each> {box.one} t~[hold|contain|have] {c} {cat}|there p~be {c} {cat} in <each> {box.one}]
    questions: |
      <ask {x}; {A~}; have> => a*c
      <ask {x2}; {A~}; have> => b*c
      <ask {cat}; {A~}; have <all>> => (a+b)*c
      <ask {box}; {A~}; have <all>> => a+b (combine)
      <excess {A~}; have; {x}; {x2}> => (a-b)*c
      <excess {A~}; have; {x2}; {x}> => (b-a)*c
      <excess {A~}; have; {box} of {x}; {box} of {x2}> => a-b (compare)
  two-sizes-of-pack:
    kind: groups
    weight: 3
    setting: goods
    numbers: a=2..12 b=2..12 c=3..24 d=3..24
    facts: |
      [{A} t~[have|buy] {a} {box} of {x} and {b} {box2} of {x2}. each {box.one} t~[hold|have] {c} {x} and each {box2.one} t~[hold|have] {d} {x2}|{A} t~[have|buy] {a} {box} with {c} {x} in each and {b} {box2} with {d} {x2} in each|{x} come in {box} of {c} and {x2} in {box2} of {d}. {A} t~[get|buy] {a} {box} of {x} and {b} {box2} of {x2}|{A} t~have {b} {box2} of {d} {x2} and {a} {box} of {c} {x}]
    questions: |
      <ask {x}; {A~}; have> => a*c
      <ask {x2}; {A~}; have> => b*d
      <ask [{cat}|{x} and {x2}]; {A~}; have <all>> => a*c+b*d
      <excess {A~}; have; {x}; {x2}> => a*c-b*d
      <excess {A~}; have; {x2}; {x}> => b*d-a*c
  arrays:
    kind: groups
    weight: 4
    setting: arrays
    numbers: a=2..25 b=3..40 c=a*b d=2..9
    facts: |
      [[a|the] {whole} t~have {a} {box}|there p~be {a} {box} in [a|the] {whole}] // a {whole} t~have [several|a number of] {box}
      [there p~be {b} {x} {prep} <each> {box.one}|<each> {box.one} t~have {b} {x}] // each {box.one} t~have the same number of {x}
      ! [there p~be {c} {x} <all>|the {whole} t~have [a total of {c} {x}|{c} {x} <all>]]
    questions: |
      [<count {x}; in the {whole}>|<total {x}>|<ask {x}; the {whole}; have[ <all>|]>] => c = a*b
      [<ask {box}; the {whole}; have>|how many {box} p~be there?] => a = c/b
      [how many {x} p~be {prep} [each|one] {box.one}?|<ask {x}; each {box.one}; have>] => b = c/a
      how many {x} p~be {prep} {d} of the {box}? => d*b
      how many {x} would there be with {d} more {box}? => (a+d)*b
      how many {x} p~be {prep} {d} of the {box}? => c/a*d hiding b
  nested:
    kind: groups
    weight: 2
    setting: goods
    pools: {outer: "cartons, chests, trunks, shipments, hampers, containers"}
    numbers: a=2..9 b=2..12 c=2..20 d=a*b*c
    facts: |
      {A} t~[have|order|receive|pack] {a} {outer} // {A} t~[have|receive] some {outer}
      * <holds {outer.one}; {b} {box}>
      * <holds {box.one}; {c} {x}> // all the {box} p~hold the same number of {x}
      ! there p~be {d} {x} <all>
    questions: |
      [<ask {x}; {A~}; have[ <all>|]>|<total {x}>] => d = a*b*c
      [<ask {box}; {A~}; have[ <all>|]>|<total {box}>] => a*b
      how many {x} p~be in [each|one] {outer.one}? => b*c
      how many {x} p~be in each {box.one}? => c = d/(a*b)
      how many {outer} p~be there? => a = d/(b*c)
  remove-then-share:
    kind: groups
    weight: 5
    setting: goods
    numbers: c=2..12 d=2..15 b=2..N a=b+c*d
    facts: |
      {A} t~[have|{get}] {a} {x} // {A} t~[have|{get}] <some> {x}
      {A~} t~[{lose}|{lose}|keep back|set aside] {b} [of them|{x}] // {A~} t~{lose} some of them
      {A~} t~[put|pack|divide|sort] [the rest|the remaining {x}|the others|what t~be left] <equally> into {c} {box} // {A~} t~[put|pack] [the rest|the remaining {x}] into {box}
      ! [<holds {box.one}; {d} {x}>|{A~} t~put {d} in each {box.one}]
    questions: |
      how many {x} p~[be|go] in each {box.one}? => d = (a-b)/c
      <ask {box}; {A~}; [fill|need|use]> => c = (a-b)/d
      <did {x}; {A~}; [have <first>|start with]> => a = c*d+b
      <did {x}; {A~}; {lose}> => b = a-c*d
      <ask {x}; {A~}; put into {box}[ <all>|]> => a-b (change)
  give-each:
    kind: groups
    weight: 3
    setting: goods
    numbers: b=2..12 c=2..12 d=2..N a=b*c+d
    facts: |
      <start {A}; {a} {x}> // <start {A}; <some> {x}>
      [{A~} t~[give|hand|send] {c} [{x} |]to each of {A.own} {b} {folk}|{A~} t~give {b} {folk} {c} {x} each|each of {A.own} {b} {folk} t~[get|take] {c} of them]
      ! <remains {A~}; {d} {x}>
    questions: |
      <now {x}; {A~}; have <left>> => d = a-b*c
      [<did {x}; {A~}; give away>|how many {x} did the {folk} get <all>?] => b*c
      <did {x}; {A~}; have <first>> => a = b*c+d
  pool-then-share:
    kind: groups
    weight: 3
    setting: goods
    numbers: c=2..9 d=4..20 a=2..c*d-2 b=c*d-a
    facts: |
      [{A} t~{get} {a} {x} and {B} t~{get} {b}|{A} t~have {a} {x}. {B} t~have {b} {x}]
      they p~[put|pack|sort|divide] [them all|all the {x}] <equally> into {c} {box} // they p~[put|pack] [them all|all the {x}] into {box} [of {d}|with {d} in each|that hold {d} each]
    questions: |
      how many {x} p~[be|go] in each {box.one}? => d = (a+b)/c
      <they {box}; they; [fill|need]> => c = (a+b)/d
      <they {x}; they; have <both_ways>> => a+b (combine)
      <more {x}; {A}; contribute; {B}> => a-b (compare)
  packs-and-loose:
    kind: groups
    weight: 4
    setting: goods
    numbers: a=2..12 b=4..24 c=2..30 d=a*b+c e=2..a*b-1
    facts: |
      {A} t~[have|buy|get] {a} {box} [of {x} with {b} in each|of {b} {x}|with {b} {x} in each|of {x}, each holding {b}]
      !* {A~} also t~have {c} [loose|extra|single|spare] {x}
      !* <loses {e}; {x}>
    questions: |
      <ask {x}; {A~}; have <all>> => a*b+c
      <now {x}; {A~}; have <left>> => a*b-e
      <now {x}; {A~}; have [left|now]> => a*b+c-e
      [how many {x} p~be in the {box}?|<ask {x}; {A~}; have>] => a*b
      {A~} needs {d} {x}. how many more [must {A~}|does {A~} have to] get? => d-a*b
      if {A~} s~[give away|sell|lose] a whole {box.one}, how many {x} will {A~} have left? => (a-1)*b
  packs-removed:
    kind: groups
    weight: 2
    setting: goods
    numbers: b=2..9 a=b+2..b+12 c=3..24
    facts: |
      {A} t~[have|buy] {a} {box} of {x}
      * {A~} t~[give away|sell|donate] {b} [{box}|of the {box}]
      * <holds {box.one}; {c} {x}>
    questions: |
      <now {x}; {A~}; have <left>> => (a-b)*c
      <now {box}; {A~}; have <left>> => a-b (change)
      <did {x}; {A~}; part with> => b*c
      <did {x}; {A~}; have <first>> => a*c
  with-friends:
    kind: groups
    setting: goods
    numbers: a=2..9 b=2..15 c=(a+1)*b
    facts: |
      {A} and {A.own} {a} [friends|cousins|classmates] p~[share|split|divide] {c} {x} <equally> // {A} and {A.own} {a} [friends|cousins|classmates] p~[have|{get}] {b} {x} each
    questions: |
      <ask {x}; [each person|each of them|{A}]; get> => b = c/(a+1)
      <they {x}; they; have <all>> => c = (a+1)*b
  ingredients:
    kind: groups
    weight: 3
    pools: {make: "necklaces/beads/charms, cakes/eggs/strawberries, birdhouses/nails/boards, bouquets/roses/ferns, pies/apples/plums, shirts/buttons/patches, towers/blocks/flags, kites/sticks/ribbons, salads/tomatoes/olives, robots/screws/wires, pizzas/mushrooms/olives, quilts/squares/tassels"}
    numbers: a=2..15 b=2..15 c=a*b d=2..15
    facts: |
      [{A} t~[need|use] {b} {make.1} [for|to make] each of {A.own} {make.0}|{A} t~make {make.0}, using {b} {make.1} [for each|apiece]|{A} t~make {make.0}. each one t~[take|need|require] {b} {make.1}]
      ? each one also t~[take|need] {d} {make.2}
      ! {A~} t~have {c} {make.1}
    questions: |
      <ask {make.1}; {A~}; need [for|to make] {a} {make.0}> => a*b
      <ask {make.2}; {A~}; need [for|to make] {a} {make.0}> => a*d
      how many {make.0} [can|could] {A~} make[| with the {make.1}]? => c/b
      <ask {make.1} and {make.2}; {A~}; need for {a} {make.0}> => a*(b+d)
  times-as-many:
    kind: times
    weight: 5
    setting: deeds
    numbers: b=2..N k=2..9 a=b*k e=2..N
    facts: |
      * {A} t~{act} {a} {x}
      * {B} t~{act} {b} {x}
      * {A} t~{act} {k} times as many {x} as {B}[|| t~do]
      ?* [{C} t~{act} {e} {x}|{B} t~{act} {e} {x2}|{C} t~{act} {e} more {x} than {B}]
    questions: |
      <ask {x}; {A}; {act}> => a = b*k
      <ask {x}; {B}; {act}> => b = a/k
      how many times [as many {x} t~do {A} {act} as|more {x} t~do {A} {act} than] {B}? => k = a/b
      <they {x}; {A} and {B}; {act} <both_ways>> => b+b*k hiding a
      <they {x}; {A} and {B}; {act} <both_ways>> => a+a/k hiding b
      <more {x}; {A}; {act}; {B}> => b*k-b hiding a
  times-of-one:
    kind: times
    weight: 3
    setting: goods
    numbers: b=2..N k=2..9 a=b*k e=2..N t=a+b
    facts: |
      !* there p~be {t} {x} and {x2} {at} <all>
      * <there {a} {x}; {at}>
      * <there {b} {x2}; {at}>
      * [there p~be {k} times as many {x} as {x2}|the number of {x} t~be {k} times the number of {x2}|for every {x2.one} there p~be {k} {x}]
      ?* <there {e} {x3}; {at}>
    questions: |
      how many {x} p~be there? => a = b*k
      how many {x2} p~be there? => b = a/k
      how many {x} and {x2} p~be there <all>? => b+b*k hiding a
      how many more {x} than {x2} p~be there? => a-a/k hiding b
      how many {x2} p~be there? => b = t/(k+1) hiding a
  twice:
    kind: times
    weight: 4
    setting: goods
    numbers: b=3..N a=2*b e=3..N
    facts: |
      * {A} <has> {a} {x}
      * {B} <has> {b} {x}
      * [{A} t~have [twice as many {x} as {B}|double the number of {x} that {B} t~have]|{B} t~have half as many {x} as {A}]
      ?* [{C} t~have {e} more {x} than {A}|{A} t~have {e} {x2}|{C} t~have {e} {x}]
    questions: |
      <ask {x}; {A}; have> => a = b*2
      <ask {x}; {B}; have> => b = a/2
      <they {x}; {A} and {B}; have <both_ways>> => b+b*2 hiding a
      <they {x}; {A} and {B}; have <both_ways>> => a+a/2 hiding b
  times-and-more:
    kind: times
    weight: 2
    setting: deeds
    numbers: b=6..N k=3..7 d=2..11 a=b*k+d c=b*2-d
    facts: |
      * {B} t~{act} {b} {x}
      ?* {A} t~{act} {d} more than {k} times as many {x} as {B}
      !* {C} t~{act} {d} [fewer|less] than twice as many {x} as {B}
      !* {A} t~{act} {a} {x}
    questions: |
      <ask {x}; {A}; {act}> => a = b*k+d
      <ask {x}; {C}; {act}> => b*2-d hiding k
      <ask {x}; {B}; {act}> => b = (a-d)/k
  times-chain:
    kind: times
    weight: 2
    setting: goods
    numbers: b=2..20 k=2..6 m=2..6 d=2..15
    facts: |
      * {B} <has> {b} {x}
      * {A} t~have {k} times as many {x} as {B}
      ?* {C} t~have {m} times as many {x} as {A}
      ?* {D} t~have {d} fewer {x} than {A}
    questions: |
      <ask {x}; {A}; have> => b*k
      <ask {x}; {C}; have> => b*k*m
      <ask {x}; {D}; have> => b*k-d
      <they {x}; {A} and {B}; have <both_ways>> => b+b*k
  times-measured:
    kind: times
    weight: 2
    setting: measures
    numbers: b=3..15 k=2..7 a=b*k
    facts: |
      * {it.0} t~be {a} {unit} {adj}
      * {it.1} t~be {b} {unit} {adj}
      * [{it.0} t~be {k} times as {adj} as {it.1}|the {quality} of {it.0} t~be {k} times the {quality} of {it.1}]
    questions: |
      [how {adj} t~be {it.0}?|<what the {quality} of {it.0}>] => a = b*k
      [how {adj} t~be {it.1}?|<what the {quality} of {it.1}>] => b = a/k
      how many times as {adj} as {it.1} t~be {it.0}? => k = a/b
      how much {up} t~be {it.0} than {it.1}? => b*k-b hiding a
  halving:
    kind: times
    weight: 1.5
    setting: goods
    numbers: b=3..20 c=3..N a=2*(b+c)
    facts: |
      <start {A}; {a} {x}> // <start {A}; <some> {x}>
      {A~} t~{lose} half of them
      then {A~} t~{lose} {b} more
      ! <remains {A~}; {c} {x}>
    questions: |
      <now {x}; {A~}; have <left>> => c = a/2-b
      <now {x}; {A~}; have <left>> => a/2 hiding b
      <did {x}; {A~}; have <first>> => a = (c+b)*2
      <did {x}; {A~}; have <first>> => c*2 hiding a,b
      <did {x}; {A~}; {lose} <all>> => a/2+b
