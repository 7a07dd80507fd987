# Change, combine and compare.
plots:
  gain:
    kind: change
    weight: 3
    setting: goods
    numbers: a=2..N b=2..N c=a+b d=2..N e=2..N
    facts: |
      <start {A}; {a} {x}> // <start {A}; <some> {x}>
      ? [{B} t~have {d} {x}|{A~} also t~have {d} {x2}|{B} t~{get2} {d} {x2}]
      <gains {b}; {x}> // <then> [{A~} t~{get} [some|a few|several] more {x}|{A.his} {kin} t~give {A.him} some more {x}]
      ! <ends {A~}; {c} {x}[| <all>]>
    questions: |
      <now {x}; {A~}; have [<end>|<all>|<end>]> => c = a+b
      <did {x}; {A~}; [have <first>|have <first>|start with|have before]> => a = c-b
      [<did [|more |new ]{x}; {A~}; [get|gain|add]>|how many {x} were added?] => b = c-a
      {A~} [wants|needs|would like] to have {e} {x}. how many more does {A~} [still |]need? => e-(a+b)
      if {A~} then s~{lose} {e} {x}, how many will {A~} have [left|then]? => a+b-e
  loss:
    kind: change
    weight: 4
    setting: goods
    numbers: b=2..N c=2..N a=b+c d=2..N e=2..N
    facts: |
      <start {A}; {a} {x}> // <start {A}; <some> {x}>
      <then> {A~} t~{lose} {b} [of them|{x}|of the {x}|{x}] // <then> {A~} t~{lose} [some|a few|several] [of them|{x}|of the {x}]
      ? [{B} t~[have|{lose}] {d} {x}|{A~} also t~[have|{get}|{lose}] {d} {x2}|{B} t~{get} {d} {x} at the same time]
      ! <remains {A~}; {c} {x}>
    questions: |
      [<now {x}; {A~}; have <left>>|how many {x} does {A~} still have?|how many of {A.his} {x} [are left|remain]?] => c = a-b
      <did {x}; {A~}; [have <first>|have <first>|start with|have before]> => a = b+c
      <did {x}; {A~}; {lose}> => b = a-c
      how many more {x} did {A~} {lose} than [keep|{A~} kept]? => a-c-c hiding b
      if {A~} [then |now |]s~{get} {e} more {x}, how many will {A~} have? => a-b+e
  up-and-down:
    kind: change
    weight: 5
    setting: goods
    numbers: b=2..N c=2..N a=b+2..b+N d=a-b+c e=2..N
    facts: |
      <start {A}; {a} {x}> // <start {A}; <some> {x}>
      * [{A~} t~{lose} {b} [{x}|of the {x}]|<loses {b}; {x}>] // {A~} t~{lose} some [|of the ]{x}
      * [{A~} t~{get} {c} [more|new] {x}|<gains {c}; {x}>] // {A~} t~{get} some more {x}
      ? [{B} t~[have|{get}|{lose}] {e} {x}|{A~} also t~[{get}|{lose}] {e} {x2}]
      ! <ends {A~}; {d} {x}>
    questions: |
      <now {x}; {A~}; have [<end>|<left>]> => d = a-b+c
      <did {x}; {A~}; [have <first>|start with]> => a = d+b-c
      <did {x}; {A~}; {lose}> => b = a+c-d
      <did [|new |more ]{x}; {A~}; {get}> => c = d-(a-b)
      how many more {x} does {A~} have now than [<first>|before]? => c-b (compare)
      [how many fewer {x} does {A~} have now than [<first>|before]|how many more {x} did {A~} have <first> than {A~} has now]? => b-c (compare)
  two-changes-compared:
    kind: compare
    weight: 5
    setting: goods
    numbers: b=2..N c=2..N a=b+2..b+N e=2..N
    facts: |
      ? <start {A}; {a} {x}>
      * {A~} t~{lose} {b} {x}[|| {time.0}]
      * {A~} t~{get} {c} [|new ]{x}
      ? [{A~} also t~[{get}|{lose}] {e} {x2}|{B} t~[{get}|{lose}] {e} {x}]
    questions: |
      [how many more {x} t~do {A~} {lose} than [{A~} t~|]{get}|how many fewer {x} t~do {A~} {get} than {A~} t~{lose}]? => b-c
      [how many more {x} t~do {A~} {get} than [{A~} t~|]{lose}|how many fewer {x} t~do {A~} {lose} than {A~} t~{get}]? => c-b
      <now {x}; {A~}; have <end>> => a-b+c (change)
      how many more {x} did {A~} have <first> than {A~} ed~[{get}]? => a-c
      how many {x} would {A~} have if {A~} had not en~{lose} any? => a+c (change)
  two-losses:
    kind: change
    weight: 4
    setting: goods
    numbers: b=2..N c=2..N d=2..N a=b+c+d e=2..N
    tense: past
    facts: |
      <start {A}; {a} {x}> // <start {A}; <some> {x}>
      [{A~} t~{lose} {b} [{x}|of them] {time.0}|{time.0}, {A~} t~{lose} {b} {x}] // {A~} t~{lose} some of them {time.0}
      [{A~} t~{lose} [{c}|{c} more|another {c}] {x} {time.1}|{time.1}, {A~} t~{lose} {c} more] // {time.1}, {A~} t~{lose} some more
      ? [{B} t~{lose} {e} {x} {time.1}|{A~} also t~[have|{lose}] {e} {x2}]
      ! <remains {A~}; {d} {x}>
    questions: |
      <now {x}; {A~}; have <left>> => d = a-b-c
      <did {x}; {A~}; {lose}[ <all>| <all>|]> => b+c (combine)
      <did {x}; {A~}; {lose} <all>> => a-d hiding b,c
      <did {x}; {A~}; [have <first>|start with]> => a = b+c+d
      <did {x}; {A~}; {lose} {time.1}> => c = a-b-d
      <did {x}; {A~}; {lose} {time.0}> => b = a-c-d
      [<more {x}; {A~}; {lose} {time.0}; {time.1}>|<fewer {x}; {A~}; {lose} {time.1}; {time.0}>] => b-c (compare)
      [<more {x}; {A~}; {lose} {time.1}; {time.0}>|<fewer {x}; {A~}; {lose} {time.0}; {time.1}>] => c-b (compare)
  two-gains:
    kind: change
    weight: 3
    setting: goods
    numbers: a=2..N b=2..N c=2..N d=a+b+c
    facts: |
      <start {A}; {a} {x}> // <start {A}; <some> {x}>
      * [{B} t~give {A} {b} [more |]{x}|{A~} t~[get|receive] {b} {x} from {B}] // {B} t~give {A} some more {x}
      * {A~} t~{get} {c} [more |]{x} [on {A.own} own|without any help|later on]
      ! <ends {A}; {d} {x}>
    questions: |
      <now {x}; {A}; have [<end>|<all>]> => d = a+b+c
      [<did [new|extra] {x}; {A}; get <all>>|by how many did {A}'s number of {x} [go up|increase|grow]?] => b+c
      <did {x}; {A}; have <first>> => a = d-b-c
      [<did {x}; {B}; give {A}>|<did {x}; {A}; get from {B}>] => b = d-a-c
      how many more {x} did {A} have <first> than {B} gave {A.him}? => a-b (compare)
  two-objects:
    kind: change
    weight: 6
    setting: goods
    numbers: c=2..N d=2..N a=c+2..c+N b=d+2..d+N
    facts: |
      [<start {A}; {a} {x} and {b} {x2}>|<start {A}; {b} {x2} and {a} {x}>|{A} t~have {a} {x}. {A~} also t~have {b} {x2}]
      ?* {A~} t~{lose} {c} [|of the ]{x}
      ?* {A~} t~[{lose}|{lose2}] {d} [|of the ]{x2}
    questions: |
      <now {x}; {A~}; have <left>> => a-c
      <now {x2}; {A~}; have <left>> => b-d
      <now [{cat}|{x} and {x2}]; {A~}; have left[| <all>]> => a+b-c-d
      <did [{cat}|{x} and {x2}]; {A~}; have <first>> => a+b (combine)
      how many more {x} than {x2} did {A~} have <first>? => a-b (compare)
      how many more {x2} than {x} did {A~} have <first>? => b-a (compare)
      how many more {x} than {x2} does {A~} have [left|now]? => a-c-(b-d) (compare)
      how many more {x2} than {x} does {A~} have [left|now]? => b-d-(a-c) (compare)
  two-objects-opposed:
    kind: change
    weight: 3
    setting: goods
    numbers: c=2..N d=2..N a=c+2..c+N b=2..N
    facts: |
      <start {A}; [{a} {x} and {b} {x2}|{b} {x2} and {a} {x}]>
      [{A~} t~{lose} {c} {x} [and|but] t~{get} {d} [more |]{x2}|{A~} t~{get} {d} [more |]{x2} and t~{lose} {c} {x}|<loses {c}; {x}>. <gains {d}; {x2}>]
    questions: |
      <now {x}; {A~}; have [<left>|<end>]> => a-c
      <now {x2}; {A~}; have <end>> => b+d
      <now [{cat}|{x} and {x2}]; {A~}; have <end>> => a+b-c+d
      how many more {x2} than {x} does {A~} have now? => b+d-(a-c) (compare)
      how many more {x} than {x2} does {A~} have now? => a-c-(b+d) (compare)
      how many more {x} than {x2} did {A~} have <first>? => a-b (compare)
  before-and-after:
    kind: change
    weight: 4
    setting: goods
    numbers: c=2..N d=2..N a=c+2..c+N b=d+2..d+N
    facts: |
      <start {A}; [{a} {x} and {b} {x2}|{b} {x2} and {a} {x}]>
      [after ing~{lose} some of [each|them], {A~} t~have|{A~} t~{lose} some of [each|them]. now {A~} has|{A~} t~{lose} a few of each kind and t~have] [{c} {x} and {d} {x2}|{d} {x2} and {c} {x}] left
    questions: |
      <did {x}; {A~}; {lose}> => a-c
      <did {x2}; {A~}; {lose}> => b-d
      <did [{cat}|{x} and {x2}]; {A~}; {lose} <all>> => a+b-c-d
      <now [{cat}|{x} and {x2}]; {A~}; have <left>> => c+d (combine)
      how many more {x} than {x2} does {A~} have [left|now]? => c-d (compare)
      how many more {x2} than {x} does {A~} have [left|now]? => d-c (compare)
      how many more {x} than {x2} did {A~} have <first>? => a-b (compare)
      how many more {x2} than {x} did {A~} {lose}? => b-d-(a-c) (compare)
  transfer:
    kind: change
    weight: 4
    setting: goods
    numbers: c=2..N a=c+2..c+N b=2..N d=a-c e=b+c
    facts: |
      ?* {A} <has> {a} {x}
      ?* {B} <has> {b} {x}
      <then> [{A} t~[give|hand|pass|lend|sell] {c} [|of {A.own} ]{x} to {B}|{A} t~[give|hand|send] {B} {c} {x}|{B} t~[get|take|borrow|receive|buy] {c} {x} from {A}] // [{A} t~give some {x} to {B}|{B} t~[get|take] some {x} from {A}]
      ! <remains {A}; {d} {x}>
      ! <ends {B}; {e} {x}>
    questions: |
      <now {x}; {A}; have [<left>|<end>]> => d = a-c
      <now {x}; {B}; have <end>> => e = b+c
      <did {x}; {A}; have <first>> => a = d+c
      <did {x}; {B}; have <first>> => b = e-c
      [<did {x}; {A}; give [to |]{B}>|<did {x}; {B}; get from {A}>] => c = a-d
      [<did {x}; {A}; give [to |]{B}>|<did {x}; {B}; get from {A}>] => c = e-b
      <they {x}; {A} and {B}; have <both_ways>> => a+b (combine)
      how many more {x} does {B} have than {A} now? => b+c-(a-c) (compare)
  gifts:
    kind: change
    weight: 3
    setting: goods
    numbers: b=2..N c=2..N d=2..N a=b+c+d e=2..N
    facts: |
      ? <start {A}; {a} {x}> // <start {A}; <some> {x}>
      [{A~} t~give {b} {x} to {B} and {c} [|{x} ]to {C}|{A~} t~give {C} {c} {x} and {B} {b}|{B} t~[get|take] {b} {x} from {A}. {C} t~[get|take] {c} {x} from {A}]
      ? [{A} also t~give {e} {x2} to {B}|{D} t~have {e} {x}]
      ! <remains {A}; {d} {x}>
    questions: |
      <now {x}; {A}; have <left>> => d = a-b-c
      [<did {x}; {A}; give away[| <all>]>|how many {x} did {B} and {C} [get|receive] <both_ways>?] => b+c (combine)
      <did {x}; {A}; have <first>> => a = b+c+d
      [<more {x}; {A}; give to {B}; to {C}>|<fewer {x}; {C}; get; {B}>|<more {x}; {B}; get; {C}>] => b-c (compare)
      [<more {x}; {A}; give to {C}; to {B}>|<fewer {x}; {B}; get; {C}>|<more {x}; {C}; get; {B}>] => c-b (compare)
  comings-and-goings:
    kind: change
    weight: 5
    setting: crowd
    numbers: b=2..N c=2..N a=b+2..b+N d=a-b+c
    facts: |
      <there {a} {x}; {at}> // <there <some> {x}; {at}>
      * <then> {b} [{x}|of the {x}] p~{go} // <then> some [|of the ]{x} p~{go}
      * <then> {c} [more|new|other] {x} p~{come} // <then> some more {x} p~{come}
      ! [now there are {d} {x} {at}|there p~be {d} {x} {at} <end>|that t~[make|leave] {d} {x} {at}]
    questions: |
      [how many {x} are [there |]{at} now?|<count {x}; {at} [in the end|after that|afterwards]>] => d = a-b+c
      how many {x} were [there |]{at} <first>? => a = d+b-c
      <many {x} ed~{go}> => b = a+c-d
      <many [|new ]{x} ed~{come}> => c = d-(a-b)
      [how many more {x} ed~{go} than ed~{come}|how many fewer {x} are {at} now than <first>]? => b-c (compare)
      [how many more {x} ed~{come} than ed~{go}|how many more {x} are {at} now than [<first>|before]]? => c-b (compare)
  arrivals:
    kind: change
    weight: 3
    setting: crowd
    numbers: a=2..N b=2..N c=a+b d=2..N
    facts: |
      <there {a} {x}; {at}> // <there <some> {x}; {at}>
      <then> [{b} more|another {b}] {x} p~{come} // <then> [some|a few|several] more {x} p~{come}
      ? <there {d} [{x}|{x2}]; {at2}>
      ! [now there are {c} {x} {at}|there p~be {c} {x} {at} <end>|that t~make {c} {x} {at} <all>]
    questions: |
      how many {x} are [there |]{at} [now|<all>]? => c = a+b
      how many {x} were [there |]{at} [<first>|before that]? => a = c-b
      <many [|more ]{x} ed~{come}> => b = c-a
      how many more {x} were {at} <first> than ed~{come} later? => a-b (compare)
  departures:
    kind: change
    weight: 3
    setting: crowd
    numbers: b=2..N c=2..N a=b+c d=2..N
    facts: |
      <there {a} {x}; {at}> // <there <some> {x}; {at}>
      <then> {b} [{x}|of them|of the {x}] p~{go} // <then> [some|a few|several] [of them|{x}] p~{go}
      ? [<there {d} [{x}|{x2}]; {at2}>|that t~take {d} minutes]
      ! [now there are {c} {x} {at}|{c} {x} p~[be still|remain|stay|be left] {at}|that t~leave {c} {x} {at}]
    questions: |
      <many {x} [are left|are still|remain|stayed|p~be left|are now] {at}> => c = a-b
      how many {x} were [there |]{at} [<first>|before that]? => a = b+c
      <many {x} ed~{go}> => b = a-c
      how many more {x} stayed {at} than ed~{go}? => a-b-b (compare)
  two-crowds:
    kind: combine
    weight: 4
    setting: crowd
    numbers: c=2..N a=c+2..c+N b=2..N d=2..N
    facts: |
      <there [{a} {pair.0} and {b} {pair.1}|{b} {pair.1} and {a} {pair.0}]; {at}>
      !* <then> {c} [|of the ]{pair.0} p~{go}
      ?* <then> {d} more {pair.1} p~{come}
    questions: |
      how many {cat} were {at} <first>? => a+b
      how many {pair.0} are [left |still |]{at} [now|in the end]? => a-c (change)
      how many {pair.1} are [there |]{at} now? => b+d (change)
      how many {cat} are {at} now? => a+b-c+d (change)
      how many more {pair.0} than {pair.1} were {at} <first>? => a-b (compare)
      how many more {pair.1} than {pair.0} are {at} now? => b+d-a hiding c (compare)
      how many more {pair.0} than {pair.1} are {at} now? => a-(b+d) hiding c (compare)
  measured-out:
    kind: change
    weight: 3
    setting: stuff
    answers: decimal
    numbers: s=1,1,0.5,0.1,0.25 k=5..30 m=5..30 n=5..30 b=k*s c=m*s d=n*s a=b+c+d
    facts: |
      {A} t~[have|{get}] {a} {unit} of {stuff} // {A} t~[have|{get}] some {stuff}
      {A~} t~{lose} {b} {unit} [of it |of the {stuff} |]{time.0} // {A~} t~{lose} some of it {time.0}
      {A~} t~{lose} [another |]{c} {unit} {time.1}
      ! [{d} {unit} p~[be left|remain]|<remains {A~}; {d} {unit}>]
    questions: |
      [how much {stuff} [is left|remains|does {A~} have left]?|<now {unit} of {stuff}; {A~}; have <left>>] => d = a-b-c
      [how much {stuff} [is left|remains|does {A~} still have]?|<now {unit} of {stuff}; {A~}; have <left>>] => a-b hiding c
      how [much|many {unit} of] {stuff} did {A~} {lose}[ <all>|]? => b+c (combine)
      how [much|many {unit} of] {stuff} did {A~} [have <first>|start with]? => a = b+c+d
      how [much|many {unit} of] {stuff} did {A~} {lose} {time.0}? => b = a-c-d
      how [much more|many more {unit} of] {stuff} did {A~} {lose} {time.0} than {time.1}? => b-c (compare)
      how much less {stuff} did {A~} {lose} {time.0} than {time.1}? => c-b (compare)
  recipe-progress:
    kind: change
    weight: 3
    pools: {stuff: "flour, sugar, milk, oats, rice, cocoa, water, raisins, cream", unit: "cups, ounces, spoonfuls, scoops, grams"}
    tense: present
    numbers: c=2..9 a=c+2..c+12 b=2..16 d=2..20
    facts: |
      [a recipe [needs|calls for|uses|asks for]|to make a [cake|pudding|batch of muffins], {A} needs|{A}'s recipe takes] [{a} {unit} of {stuff} and {b} {unit} of {stuff2}|{b} {unit} of {stuff2} and {a} {unit} of {stuff}]
      ? it also [needs|takes] {d} {unit} of {stuff3}
      ? {A~} has [already |]en~[add|put in|measure out|mix in] {c} {unit} of {stuff}
    questions: |
      how many more {unit} of {stuff} [does {A~} [still |]need[ to add|]|must {A~} add|are still needed]? => a-c
      how many more {unit} of {stuff} than {stuff2} does the recipe [need|use|call for]? => a-b (compare)
      how many more {unit} of {stuff2} than {stuff} does the recipe [need|use|call for]? => b-a (compare)
      how many {unit} of {stuff} and {stuff2} does the recipe [need|use] <all>? => a+b (combine)
      how many {unit} of {stuff2} and {stuff3} does the recipe [need|use] <all>? => b+d (combine)
      how many {unit} of {stuff} and {stuff2} are still to be added? => a-c+b
  target:
    kind: change
    weight: 3
    setting: deeds
    tense: past
    numbers: b=2..N c=2..N d=2..N a=b+c+d e=2..N
    facts: |
      {A} [has to|wants to|needs to|plans to|must|hopes to|promised to] {act} {a} {x}[| <all>] // {A} has <some> {x} to {act}
      [{A~} ed~{act} {b} [|{x} |of them ]{time.0}|{time.0}, {A~} ed~{act} {b} {x}]
      {A~} ed~{act} {c} [|more |{x} ]{time.1}
      ? [{B} ed~{act} {e} {x}|{A~} also ed~{act} {e} {x2}]
      ! {A~} still has {d} {x} [to go|left to {act}|to {act}]
    questions: |
      [how many more {x} [does {A~} [have|need] to|must {A~}] {act}|how many {x} does {A~} [still have|have left] to {act}]? => d = a-b-c
      [how many more {x} [does {A~} [have|need] to|must {A~}] {act}|how many {x} does {A~} [still have|have left] to {act}]? => a-b hiding c
      how many {x} has {A~} en~{act} [so far|already|up to now]? => b+c (combine)
      how many {x} did {A~} have to {act} [<first>|<all>]? => a = b+c+d
      <more {x}; {A~}; {act} {time.0}; {time.1}> => b-c (compare)
      <more {x}; {A~}; {act} {time.1}; {time.0}> => c-b (compare)
  categories:
    kind: combine
    weight: 4
    setting: goods
    numbers: a=2..N b=2..N c=2..N d=2..N
    pools: {own: "have, have, buy, count, get, pack, order"}
    facts: |
      {A} t~{own} [{a} {x}, {b} {x2} and {c} {x3}|{c} {x3}, {a} {x} and {b} {x2}|{b} {x2}, {c} {x3}, and {a} {x}|{b} {x2} and {a} {x}. {A~} also t~{own} {c} {x3}]
      ? {B} t~{own} {d} {x}
    questions: |
      <ask {cat}; {A}; {own}[ <all>|]> => a+b+c
      <ask {x} and {x2}; {A}; {own}[ <all>|]> => a+b
      <ask {x3} and {x2}; {A}; {own}[ <all>|]> => c+b
      <excess {A}; {own}; {x}; {x2}> => a-b (compare)
      <excess {A}; {own}; {x2}; {x3}> => b-c (compare)
      <excess {A}; {own}; {x3}; {x}> => c-a (compare)
      how many of {A}'s {cat} p~be not {x2}? => a+c
      <they {x}; {A} and {B}; {own} <both_ways>> => a+d
      how many more {x} t~do {A} {own} than {x2} and {x3} [together|combined]? => a-(b+c) (compare)
  missing-part:
    kind: combine
    weight: 3
    setting: goods
    numbers: b=2..N c=2..N a=b+c d=2..N
    facts: |
      [{A} <has> {a} {x}[| <all>]|<there {a} {x}; {at}>] // [{A} t~have some {x}|there p~be some {x} {at}]
      [{b} [of them|of the {x}] p~be {sort} and [the rest|the others|all the others] p~be {sort2}|they p~be all either {sort} or {sort2}. {b} [of them |]p~be {sort}]
      ! [{c} [of the |]{x} p~be {sort2}|the {sort2} ones p~number {c}]
      ? {B} t~have {d} [{x2}|{sort2} {x2}]
    questions: |
      <many [of the |]{x} p~be [{sort2}|{sort2}|not {sort}]> => c = a-b
      how many {x} p~be there <all>? => a = b+c
      how many more {sort2} {x} than {sort} {x} p~be there? => a-b-b (compare)
      how many more {sort} {x} than {sort2} ones p~be there? => b-(a-b) (compare)
  three-parts:
    kind: combine
    weight: 2
    setting: goods
    numbers: b=2..N c=2..N d=2..N a=b+c+d
    facts: |
      [{A} <has> {a} {x}[| <all>]|<there {a} {x}; {at}>]
      [{b} [of them |]p~be {sort}, {c} p~be {sort2} and the [rest|others] p~be {sort3}|of these, {c} p~be {sort2} and {b} p~be {sort}. the remaining {x} p~be {sort3}]
    questions: |
      [<many [of the |]{x} p~be {sort3}>|how many {sort3} {x} p~be there?] => d = a-b-c
      <many [of the |]{x} p~be [{sort} or {sort2}|not {sort3}]> => b+c
      <many [of the |]{x} p~be not {sort}> => a-b
      <many [of the |]{x} p~be not {sort2}> => a-c
      how many more {x} p~be {sort} than {sort2}? => b-c (compare)
      how many fewer {sort} {x} than {sort2} {x} p~be there? => c-b (compare)
  crowd-parts:
    kind: combine
    weight: 3
    setting: crowd
    numbers: a=2..N b=2..N c=a+b d=2..N
    facts: |
      !* <there a total of {c} {pair.0} and {pair.1}; {at}>
      * <there {a} {pair.0}; {at}>
      * <there {b} {pair.1}; {at}>
      ? <there {d} {pair.0}; {at2}>
    questions: |
      <count [{cat}|{pair.0} and {pair.1}]; {at}[| <all>]> => c = a+b
      <count {pair.0}; {at}> => a = c-b
      <count {pair.1}; {at}> => b = c-a
      how many [more {pair.0} than {pair.1}|fewer {pair.1} than {pair.0}] p~be {at}? => a-b (compare)
      how many [more {pair.1} than {pair.0}|fewer {pair.0} than {pair.1}] p~be {at}? => b-a (compare)
      how many {pair.0} p~be there <all>? => a+d
      how many more {pair.0} p~be {at} than {at2}? => a-d (compare)
  shared-total:
    kind: combine
    weight: 3
    setting: deeds
    numbers: a=2..N b=2..N c=a+b d=2..N
    facts: |
      !* [{A} and {B} p~{act} {c} {x} <both_ways>|together, {B} and {A} p~{act} {c} {x}|{A} and {B} p~{act} a total of {c} {x}]
      * {A} t~{act} {a} {x}
      * {B} t~{act} {b} {x}
      ?* [{C} t~{act} {d} {x}|{A} t~{act} {d} {x2}|{B} t~{act} {d} {x2}]
    questions: |
      <they {x}; {A} and {B}; {act} <both_ways>> => c = a+b
      <ask {x}; {A}; {act}> => a = c-b
      <ask {x}; {B}; {act}> => b = c-a
      [<more {x}; {A}; {act}; {B}>|<fewer {x}; {B}; {act}; {A}>] => a-b (compare)
      [<more {x}; {B}; {act}; {A}>|<fewer {x}; {A}; {act}; {B}>] => b-a (compare)
      <more {x}; {B}; {act}; {A}> => c-a-a hiding b (compare)
  people-by-objects:
    kind: combine
    weight: 5
    setting: deeds
    numbers: a=2..N b=2..N c=2..N d=2..N
    facts: |
      * {A} t~{act} [{a} {x} and {b} {x2}|{b} {x2} and {a} {x}]
      * {B} t~{act} [{c} {x} and {d} {x2}|{d} {x2} and {c} {x}]
    questions: |
      <they {x}; [they|{A} and {B}]; {act} <both_ways>> => a+c
      <they {x2}; [they|{A} and {B}]; {act} <both_ways>> => b+d
      <ask {x} and {x2}; {A}; {act}[ <all>|]> => a+b
      <ask {x} and {x2}; {B}; {act}[ <all>|]> => c+d
      [<more {x}; {A}; {act}; {B}>|<fewer {x}; {B}; {act}; {A}>] => a-c (compare)
      [<more {x}; {B}; {act}; {A}>|<fewer {x}; {A}; {act}; {B}>] => c-a (compare)
      [<more {x2}; {B}; {act}; {A}>|<fewer {x2}; {A}; {act}; {B}>] => d-b (compare)
      <excess {A}; {act}; {x}; {x2}> => a-b (compare)
      <excess {B}; {act}; {x2}; {x}> => d-c (compare)
      how many more {x} than {x2} p~do they {act} <all>? => a+c-(b+d) (compare)
  days-by-objects:
    kind: combine
    weight: 5
    setting: deeds
    tense: past
    numbers: a=2..N b=2..N c=2..N d=2..N
    facts: |
      [{A} t~{act} {a} {x} and {b} {x2} {time.0}. {time.1}, {A~} t~{act} [{c} {x} and {d} {x2}|{d} {x2} and {c} {x}]|{A} t~{act} {a} {x} {time.0} and {c} [{x} |]{time.1}. {A~} [also |]t~{act} {b} {x2} {time.0} and {d} [{x2} |]{time.1}]
    questions: |
      <did {x}; {A~}; {act}[ <all>|]> => a+c
      <did {x2}; {A~}; {act}[ <all>|]> => b+d
      <did {x} and {x2}; {A~}; {act} {time.0}> => a+b
      <did {x} and {x2}; {A~}; {act} {time.1}> => c+d
      <did {x} and {x2}; {A~}; {act} <all>> => a+b+c+d
      [<more {x}; {A~}; {act} {time.0}; {time.1}>|<fewer {x}; {A~}; {act} {time.1}; {time.0}>] => a-c (compare)
      [<more {x2}; {A~}; {act} {time.1}; {time.0}>|<fewer {x2}; {A~}; {act} {time.0}; {time.1}>] => d-b (compare)
      <excess {A~}; {act} {time.0}; {x}; {x2}> => a-b (compare)
      <excess {A~}; {act} {time.1}; {x2}; {x}> => d-c (compare)
      <excess {A~}; {act} <all>; {x}; {x2}> => a+c-(b+d) (compare)
  three-days:
    kind: combine
    weight: 4
    setting: efforts
    tense: past
    numbers: a=2..N b=2..N c=2..N d=a+b+c
    facts: |
      [{A} t~{act} {a} {unit} {time.0}|{time.0}, {A} t~{act} {a} {unit}]
      [{A~} t~{act} {b} {unit} {time.1}|{time.1}, {A~} t~{act} {b} {unit}] // {A~} t~{act} some more {time.1}
      {A~} t~{act} {c} {unit} {time.2}
      ! [altogether|in all|in total], {A~} t~{act} {d} {unit}
    questions: |
      [{how}|how many {unit}] did {A~} {act} <all>? => d = a+b+c
      [{how}|how many {unit}] did {A~} {act} <all>? => a+b hiding c
      [{how}|how many {unit}] did {A~} {act} {time.0} and {time.2}[| combined]? => a+c
      [{how}|how many {unit}] did {A~} {act} {time.1} and {time.2}[| together]? => b+c
      [{how}|how many {unit}] did {A~} {act} {time.1}? => b = d-a-c
      [how many more {unit}|how much {more}] did {A~} {act} {time.0} than {time.1}? => a-b (compare)
      [how many more {unit}|how much {more}] did {A~} {act} {time.1} than {time.2}? => b-c (compare)
      <fewer {unit}; {A~}; {act} {time.0}; {time.2}> => c-a (compare)
  places:
    kind: combine
    weight: 2
    setting: goods
    numbers: a=2..N b=2..N c=2..N d=a+b
    facts: |
      * [<there {a} {x}; {at}>|{A} t~[have|keep|put] {a} {x} {at}]
      * [<there {b} {x}; {at2}>|{A} t~[have|keep|put] {b} {x} {at2}] // there p~be some {x} {at2}
      ?* <there {c} {x2}; [{at}|{at2}]>
      ! [altogether|in all|in total], there p~be {d} {x}
    questions: |
      [how many {x} p~be there <all>?|<what the total number of {x}>] => d = a+b
      <count {x}; {at2}> => b = d-a
      how many [more {x} p~be {at} than {at2}|fewer {x} p~be {at2} than {at}]? => a-b (compare)
      how many [more {x} p~be {at2} than {at}|fewer {x} p~be {at} than {at2}]? => b-a (compare)
      how many {x} and {x2} p~be there <all>? => a+b+c
  difference:
    kind: compare
    weight: 3
    setting: goods
    numbers: b=2..N a=b+1..b+N c=2..N
    facts: |
      * {A} <has> {a} {x}
      * {B} <has> {b} {x}
      ?* {C} <has> {c} {x}
    questions: |
      [<more {x}; {A}; have; {B}>|<fewer {x}; {B}; have; {A}>|what is the difference between {A}'s and {B}'s numbers of {x}?] => a-b
      how many [more |]{x} [must {B}|does {B} need to] {get} to [have as many as|catch up with|have the same number as|match] {A}? => a-b
      how many {x} [must {A}|would {A} have to] {lose} to have [as many as|the same number as] {C}? => a-c
      [<more {x}; {C}; have; {B}>|<fewer {x}; {B}; have; {C}>] => c-b
      <they {x}; {A} and {B}; have <both_ways>> => a+b (combine)
      <they {x}; {B} and {C}; have <both_ways>> => b+c (combine)
      <they {x}; {A}, {B} and {C}; have <all>> => a+b+c (combine)
      how many {x} should {A} give {B} so that they have the same number? => (a-b)/2
  more-than:
    kind: compare
    weight: 7
    setting: deeds
    numbers: b=2..N d=2..N a=b+d e=2..N
    facts: |
      * {A} t~{act} {a} {x}
      * {B} t~{act} {b} {x}
      * [{A} t~{act} {d} [more {x}|{x} more] than {B}[|| t~do]|{B} t~{act} {d} [fewer {x}|fewer {x}|{x} less|less {x}] than {A}[|| t~do]]
      ?* [{C} t~{act} {e} {x}|{A} t~{act} {e} {x2}|{C} t~{act} {e} [more|fewer] {x2} than {B}]
    questions: |
      <ask {x}; {A}; {act}> => a = b+d
      <ask {x}; {B}; {act}> => b = a-d
      <they {x}; {A} and {B}; {act} <both_ways>> => b+d+b hiding a
      <they {x}; {A} and {B}; {act} <both_ways>> => a+a-d hiding b
  more-of-one:
    kind: compare
    weight: 5
    setting: goods
    pools: {own: "have, have, have, buy, sell, count, pack"}
    numbers: b=2..N d=2..N a=b+d e=2..N
    facts: |
      * {A~} t~{own} {a} {x}
      * {A~} t~{own} {b} {x2}
      * [{A~} t~{own} {d} more {x} than {x2}|{A~} t~{own} {d} [fewer|fewer|less] {x2} than {x}]
      ?* [{A~} t~{own} {e} {x3}|{B} t~{own} {e} [{x}|{x2}]|{A~} t~{own} {e} more {x3} than {x}]
    questions: |
      <ask {x}; {A}; {own}> => a = b+d
      <ask {x2}; {A}; {own}> => b = a-d
      <ask {x} and {x2}; {A}; {own}[ <all>|]> => b+d+b hiding a
      <ask {x} and {x2}; {A}; {own}[ <all>|]> => a+a-d hiding b
  which-is-more:
    kind: compare
    weight: 3
    setting: efforts
    tense: past
    numbers: b=2..N d=2..N a=b+d e=2..N
    facts: |
      {A} t~{act} {a} {unit} {time.0}[, which t~be|. that t~be|. this t~be] {d} {unit} {more} than [{A~} t~{act} |]{time.1} // {time.0}, {A} t~{act} {d} {unit} {more} than {time.1}
      ! {A~} t~{act} {b} {unit} {time.1}
      ? [{B} t~{act} {e} {unit} {time.1}|{B} t~{act} {e} {unit} {time.0}]
    questions: |
      [{how}|how many {unit}] did {A} {act} {time.1}? => b = a-d
      [{how}|how many {unit}] did {A} {act} {time.0}? => a = b+d
      [{how}|how many {unit}] did {A} {act} [<all>|{time.0} and {time.1} together]? => a+a-d hiding b
      [{how}|how many {unit}] did {A} {act} [<all>|{time.0} and {time.1} together]? => b+b+d hiding a
  crowd-compared:
    kind: compare
    weight: 3
    setting: crowd
    numbers: b=2..N d=2..N a=b+d e=2..N
    facts: |
      * <there {a} {pair.0}; {at}>
      * <there {b} {pair.1}; {at}>
      * [there p~be {d} [more {pair.0} than {pair.1}|fewer {pair.1} than {pair.0}] {at}|the {pair.0} {at} p~outnumber the {pair.1} by {d}|the number of {pair.1} {at} t~be {d} less than the number of {pair.0}]
      ? <there {e} [{pair.0}|{pair.1}]; {at2}>
    questions: |
      <count {pair.0}; {at}> => a = b+d
      <count {pair.1}; {at}> => b = a-d
      <count [{cat}|{pair.0} and {pair.1}]; {at}[ <all>|]> => b+d+b hiding a
      <count [{cat}|{pair.0} and {pair.1}]; {at}[ <all>|]> => a+a-d hiding b
  chain:
    kind: compare
    weight: 4
    setting: goods
    numbers: b=4..N d=2..N a=b+d e=2..a-2 c=a-e
    facts: |
      * {B} <has> {b} {x}
      * [{A} t~have {d} more {x} than {B}|{B} t~have {d} fewer {x} than {A}]
      * [{C} t~have {e} fewer {x} than {A}|{A} t~have {e} more {x} than {C}]
      !* {C} <has> {c} {x}
      !* {A} <has> {a} {x}
    questions: |
      <ask {x}; {A}; have> => a = b+d
      <ask {x}; {C}; have> => c = b+d-e
      <ask {x}; {B}; have> => b = c+e-d
      <ask {x}; {A}; have> => a = c+e hiding b
      <ask {x}; {C}; have> => c = a-e hiding b
      <ask {x}; {B}; have> => b = a-d
      <they {x}; {A} and {B}; have <both_ways>> => b+b+d
  measures-compared:
    kind: compare
    weight: 4
    setting: measures
    numbers: b=5..N d=2..N a=b+d e=2..N
    facts: |
      * [{it.0} t~be {a} {unit} {adj}|the {quality} of {it.0} t~be {a} {unit}]
      * [{it.1} t~be {b} {unit} {adj}|the {quality} of {it.1} t~be {b} {unit}]
      * [{it.0} t~be {d} {unit} {up} than {it.1}|{it.1} t~be {d} {unit} {down} than {it.0}]
      ?* {it.2} t~be {e} {unit} {up} than {it.0}
    questions: |
      [how {adj} t~be {it.0}?|<what the {quality} of {it.0}>] => a = b+d
      [how {adj} t~be {it.1}?|<what the {quality} of {it.1}>] => b = a-d
      how [much|many {unit}] [{up} t~be {it.0} than {it.1}|{down} t~be {it.1} than {it.0}]? => d = a-b
      [how {adj} t~be {it.2}?|<what the {quality} of {it.2}>] => b+d+e hiding a
      [how {adj} t~be {it.2}?|<what the {quality} of {it.2}>] => a+e hiding b
      <what the [combined|total] {quality} of {it.0} and {it.1}> => a+b hiding d (combine)
      how [much|many {unit}] {up} t~be {it.2} than {it.1}? => d+e hiding a
  weights-compared:
    kind: compare
    weight: 1.5
    pools: {it: "the dog/the cat, the crate/the sack, {A}'s suitcase/{B}'s suitcase, the pumpkin/the melon, the calf/the lamb, the parcel/the box, the sofa/the armchair", unit: "kg, pounds, kilograms"}
    numbers: b=3..30 d=2..20 a=b+d
    facts: |
      * {it.0} t~weigh {a} {unit}
      * {it.1} t~[weigh|have a mass of] {b} {unit}
      * [{it.0} [t~be {d} {unit} heavier|t~weigh {d} {unit} more] than {it.1}|{it.1} [t~be {d} {unit} lighter|t~weigh {d} {unit} less] than {it.0}]
    questions: |
      [how much t~do {it.0} weigh?|how heavy t~be {it.0}?|<what the [weight|mass] of {it.0}>] => a = b+d
      [how much t~do {it.1} weigh?|how heavy t~be {it.1}?|<what the [weight|mass] of {it.1}>] => b = a-d
      how much [heavier t~be {it.0} than {it.1}|lighter t~be {it.1} than {it.0}|more t~do {it.0} weigh than {it.1}]? => d = a-b
      [how much p~do they weigh together?|<what their [total|combined] weight>] => a+a-d hiding b
      [how much p~do they weigh together?|<what their [total|combined] weight>] => a+b hiding d (combine)
  prices-compared:
    kind: compare
    weight: 2
    numbers: b=10..150 d=2..60 a=b+d e=10..200
    facts: |
      * a {dear.one} t~cost ${a}
      * a {dear2.one} t~[cost|sell for] ${b}
      * a [{dear.one} [t~cost ${d} more|t~be ${d} [more expensive|dearer]] than a {dear2.one}|{dear2.one} [t~cost ${d} less|t~be ${d} cheaper] than a {dear.one}]
      ?* a {dear3.one} t~cost ${e}
    questions: |
      [how much t~do the {dear.one} cost?|<what the price of the {dear.one}>] => a = b+d
      [how much t~do the {dear2.one} cost?|<what the price of the {dear2.one}>] => b = a-d
      how much [more t~do the {dear.one} cost than the {dear2.one}|cheaper t~be the {dear2.one} than the {dear.one}]? => d = a-b
      how much p~do a {dear.one} and a {dear2.one} cost [together|<all>]? => b+b+d hiding a
      <what the total cost of a {dear.one} and a {dear3.one}> => a+e hiding b (combine)
