# Paraphrases shared by all plots.
phrases:
  # The generator joins sentences with these three, and opens some stories with an aside.
  both: |
    @1[,|] and @2
  condition_first: |
    [if|if|if|if|if|if|given that] @1, @2@3
  question_first: |
    @2[,||] if @1@3
  aside: |
    {A} is {z} years old
    {A} has a {z}-year-old [cousin|neighbor|friend]
    {A} is in room {z} at [school|work]
    {A} [sleeps|is out] for {z} hours on Sundays
    {A} lives at number {z} [Mill Lane|Oak Street|Park Road|High Street]
    {A} [takes|catches|rides] the number {z} bus [to town|to school|every day]
    {A} has lived in [the same house|the village|the city] for {z} years
    {A} has a {z}-year-old [dog|cat|pony|parrot]
    {A} [lives|works] {z} [miles|blocks|minutes] from the [station|park|beach]
    {A} wears number {z} on the [soccer|hockey|netball] team
    {A} [lives|works] on floor {z} of a tall building

  find: |
    [find|find|find out|work out|work out|calculate|determine|figure out|tell me]
  # what is counted; a singular subject; the verb and what follows. In the story's tense, the present, the past.
  ask: |
    how many @1 t~do @2 @3?
    how many @1 t~do @2 @3?
    how many @1 t~do @2 @3?
    how many @1 t~do @2 @3?
    how many @1 t~do @2 @3?
    [<find> how many @1 @2 t~@3.|how many @1 t~do @2 @3?]
    [<find> the number of @1 [that |]@2 t~@3.|what t~be the number of @1 @2 t~@3?]
  now: |
    how many @1 does @2 @3?
    how many @1 does @2 @3?
    how many @1 [does|will] @2 @3?
    how many @1 [does|will|would] @2 @3?
    <ask @1; @2; @3>
    [<find> how many @1 @2 s~@3.|<find> the number of @1 @2 s~@3.|how many @1 does @2 @3?]
  did: |
    how many @1 did @2 @3?
    how many @1 did @2 @3?
    how many @1 did @2 @3?
    how many @1 did @2 @3?
    how many @1 did @2 @3?
    [<find> how many @1 @2 ed~@3.|<find> the number of @1 [that |]@2 ed~@3.]
  # The same with a plural subject.
  they: |
    how many @1 p~do @2 @3?
    how many @1 p~do @2 @3?
    how many @1 p~do @2 @3?
    how many @1 p~do @2 @3?
    [<find> how many @1 @2 p~@3.|<find> the [total |]number of @1 @2 p~@3.|what is the total number of @1 [that |]@2 p~@3?]
  # What follows "how many".
  many: |
    how many @1?
    how many @1?
    how many @1?
    how many @1?
    how many @1?
    <find> how many @1.
  # what is counted; a singular subject; the verb; what it is compared with
  more: |
    how many more @1 t~do @2 @3 than @4?
    how many more @1 t~do @2 @3 than @4?
    how many more @1 t~do @2 @3 [than|than|compared to] @4?
    [<find> how many more @1 @2 t~@3 than @4.|how many @1 more t~do @2 @3 than @4?]
  fewer: |
    how many [fewer|fewer|less] @1 t~do @2 @3 than @4?
    how many [fewer|fewer|less] @1 t~do @2 @3 [than|compared to] @4?
    [<find> how many fewer @1 @2 t~@3 than @4.|how many fewer @1 t~do @2 @3 than @4?]
  # a subject; the verb; the larger kind of thing; the smaller
  excess: |
    how many more @3 than @4 t~do @1 @2?
    how many more @3 than @4 t~do @1 @2?
    how many more @3 t~do @1 @2 than @4?
    how many [fewer|fewer|less] @4 than @3 t~do @1 @2?
    [<find> how many more @3 than @4 @1 t~@2.|what is the difference between the number of @3 and the number of @4 @1 t~@2?]
  what: |
    what [is|t~be] @1?
    what [is|t~be] @1?
    [find|work out|calculate|find|determine|give] @1.
  all: |
    [in all|altogether|in total|in all|altogether|in total|all together|all told]
  both_ways: |
    [<all>|<all>|together|combined|between them]
  first: |
    [at first|to begin with|at the start|in the beginning|originally|initially|to start with|at the beginning]
  left: |
    [left|left|left|now|remaining|left over|in the end|left now]
  end: |
    [now|now|now|in the end|after that|at the end|afterwards]
  then: |
    [|||then|then|later|after that,|next,|later on,|a little later,]
  some: |
    [some|some|some|a few|several|a number of]
  each: |
    [each|each|each|every]
  equally: |
    [equally|equally|evenly]
  has: |
    [t~have|t~have|t~have|t~have|t~have|t~own|t~keep]
  # a person; what is held
  start: |
    @1 t~have @2
    @1 t~have @2
    @1 t~have @2 [<first>|at home|]
    @1 t~[start|begin|start out|start the day] with @2
    [at first|to begin with|at the start|initially|originally], @1 t~have @2
    @1 t~[have|own] @2
  ends: |
    now @1 has @2
    @1 now has @2
    @1 [t~end up|t~finish|t~end the day] with @2
    [in the end|afterwards|after that|at the end of the day], @1 t~have @2
    @1 t~have @2 [in the end|at the end|afterwards]
  remains: |
    <ends @1; @2>
    @1 [t~have|has|still has|now has] @2 left
    @1 t~be left with @2
    @1 [still t~have @2|t~have @2 [left over|remaining]]
  # a number; the things. About A, with the story's verbs.
  gains: |
    <then> {A~} t~{get} @1 more [@2|@2|]
    <then> {A~} t~{get} [another @1|@1 new|@1 extra|@1|an additional @1|@1] @2
    <then> {A.his} {kin} t~[give|give|bring|send|hand] {A.him} @1 [more |]@2
    <then> {A~} t~[get|receive] @1 [more |]@2 [from {A.own} {kin}|as a gift|for {A.own} birthday|from a friend]
    <then> {A~} [t~be given|t~{get}|t~{get}] @1 more @2
  loses: |
    <then> {A~} t~{lose} @1 [@2|@2|of the @2|of {A.own} @2]
    <then> {A~} t~{lose} @1 @2
    <then> {A~} t~[give|give|hand|lend|sell] @1 [@2|of the @2] to {A.own} {kin2}
    <then> [{A~} t~give {A.own} {kin2} @1 @2|{A.his} {kin2} t~[take|borrow] @1 of {A.his} @2|@1 of {A.his} @2 [p~go missing|p~be taken]]
  # a number and its things; where
  there: |
    there p~be @1 @2
    there p~be @1 @2
    @1 p~be @2
    @2[,|] there p~be @1
  count: |
    <many @1 p~be @2>
    how many @1 p~be [there |]@2?
    how many @1 p~be there @2?
    [<what the number of @1 @2>|how many @1 p~be @2?]
  total: |
    how many @1 p~be there <all>?
    [how many @1 p~be there?|<what the total number of @1>|<all>, how many @1 p~be there?]
  # a container; its contents
  holds: |
    <each> @1 t~[hold|contain|have] @2
    there p~be @2 in <each> @1
    <each> @1 t~have @2 [in it|inside|]
    [a|one|a single|each] @1 t~[hold|contain] @2
    [@2 p~[fit|go] in each @1|there p~be @2 per @1]
  # the thing; the things; an amount
  priced: |
    [each|a|one|every] @1 t~cost @3
    @2 p~[cost|be|sell for] @3 [each|each|apiece]
    [the price of [a|one|each] @1 t~be @3|the {shop} t~sell @2 [for|at] @3 each|the {shop} t~charge @3 per @1]
