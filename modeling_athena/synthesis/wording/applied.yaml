# Rates, money, fractions, percentages and averages.
plots:
  daily:
    kind: rate
    weight: 4.5
    setting: deeds
    pools: {span: "days, days, weeks, months, hours"}
    numbers: a=2..N b=2..15 c=a*b d=2..20
    facts: |
      {A} t~{act} {a} {x} [a|each|every|per] {span.one}
      ? [{A~} also|{B}] t~{act} {d} {x2} [a|each|per] {span.one}
    questions: |
      <now {x}; {A}; {act} in {b} {span}> => a*b
      [how many {span} [will|does|would] it take {A.him} to {act} {c} {x}?|how many {span} does {A} need to {act} {c} {x}?] => c/a
      how many {x2} is that in {b} {span}? => d*b
  effort-rate:
    kind: rate
    weight: 3
    setting: efforts
    numbers: a=2..N b=2..15 c=a*b d=2..15
    facts: |
      {A} t~{act} {a} {unit} [a|each|every|per] day // {A} t~{act} the same number of {unit} every day
      ! [in {b} days {A~} t~{act} {c} {unit}|{A~} t~{act} a total of {c} {unit} over {b} days]
    questions: |
      [{how}|how many {unit}] t~do {A~} {act} in {d} days? => a*d
      [{how}|how many {unit}] t~do {A~} {act} in a [|full ]week? => a*7
      [{how}|how many {unit}] t~do {A~} {act} in {d} weeks? => a*7*d
      [{how}|how many {unit}] t~do {A~} {act} [each|per|in one] day? => a = c/b
      [{how}|how many {unit}] t~do {A~} {act} in {d} days? => c/b*d hiding a
      after how many days will {A~} have en~{act} {c} {unit}? => c/a
  machines:
    kind: rate
    weight: 3
    pools: {maker: "printer/print/pages, machine/fill/bottles, factory/make/toys, bakery/bake/loaves, pump/move/liters of water, robot/pack/boxes, tap/leak/drops, mill/grind/sacks of corn, copier/make/copies, team/lay/bricks, wheel/make/turns", span: "minutes, hours, days"}
    numbers: a=2..40 b=2..12 c=a*b d=2..20 e=a*d
    facts: |
      [a {maker.0} t~{maker.1} {c} {maker.2} [in|every] {b} {span}|it t~take a {maker.0} {b} {span} to {maker.1} {c} {maker.2}]
    questions: |
      <ask {maker.2}; it; {maker.1} [per|each|in one] {span.one}> => c/b
      [at this rate, |at the same rate, |]how many {maker.2} [will|can|would] it {maker.1} in {d} {span}? => c/b*d
      [how many {span}|how long] [will|would] it take to {maker.1} {e} {maker.2}? => e/(c/b)
  journey:
    kind: rate
    weight: 3
    numbers: a=20..90 b=2..9 c=a*b d=2..9 e=c+5..c+200
    facts: |
      a {vehicle.one} t~[travel|go|move] at [a steady |an average speed of |a speed of |]{a} {far} [per|an] hour // a {vehicle.one} t~[travel|move] at a [steady|constant] speed
      [it t~[travel|keep going] for {b} hours|the [trip|journey] t~[take|last] {b} hours]
      ! it t~[cover|travel|go] {c} {far}
    questions: |
      [how far t~do it [go|travel]?|<what the distance it t~cover>|<ask {far}; it; cover>] => c = a*b
      [how long|how many hours] t~do the [trip|journey] take? => b = c/a
      [<what its [average |]speed>|how fast t~do it go?|<ask {far}; it; cover each hour>] => a = c/b
      how far would it go in {d} hours[ at that speed|]? => c/b*d hiding a
      how many more {far} must it go to reach a town {e} {far} from the start? => e-a*b
  wages:
    kind: rate
    weight: 3
    pools: {job: "babysitting, at a cafe, mowing lawns, walking dogs, tutoring, at the library, washing cars, painting fences"}
    numbers: a=6..30 b=2..20 c=a*b d=2..12 e=3..c-1
    facts: |
      {A} t~[earn|make|get|be paid] ${a} [an|per] hour {job} // {A} t~be paid by the hour
      {A~} t~work [for |]{b} hours
      ! {A~} t~[earn|make|receive] ${c}[ <all>|]
    questions: |
      how much [money |]t~do {A~} [earn|make]? => c = a*b
      <ask hours; {A~}; work> => b = c/a
      [how much t~do {A~} earn [per|each|in one] hour?|<what {A.his} hourly [pay|rate|wage]>] => a = c/b
      how much of {A.his} pay is left after {A~} spends ${e}? => a*b-e
      {A~} also t~get ${e} in tips. how much t~do {A~} make <all>? => a*b+e
      if {A~} works {d} more hours, how much will {A~} have earned <all>? => a*(b+d)
  unit-price:
    kind: rate
    weight: 4
    answers: decimal
    numbers: s=1,1,1,0.25,0.05 k=2..30 p=k*s a=2..12 c=p*a b=2..15 e=p*b
    facts: |
      [{a} {ware} p~cost ${c}|{A} t~[pay|spend] ${c} [for|on] {a} {ware}|{A} t~buy {a} {ware} for [a total of |]${c}|a [pack|set] of {a} {ware} t~[cost|sell for] ${c}]
    questions: |
      [how much t~do [each|one] {ware.one} cost?|<what the [price|cost] [of one|per|of each] {ware.one}>] => c/a
      [how much [would|do|will] {b} {ware} cost[ at the same price|]?|<what the cost of {b} {ware}>] => c/a*b
      how many {ware} [can be bought|could you buy] [for|with] ${e}? => e/(c/a)
  fee:
    kind: rate
    weight: 1.5
    pools: {hire: "bike, canoe, tent, ladder, van, camera, hall, kayak", span: "hours, days"}
    numbers: a=5..40 p=2..25 b=2..9 c=a+p*b
    facts: |
      [renting|hiring] a {hire} t~cost [${a} plus ${p} [per|for each] {span.one}|${p} per {span.one}, plus a [fixed|booking] fee of ${a}]
      {A} t~[rent|hire|keep] it for {b} {span}
      ! {A~} t~pay ${c} <all>
    questions: |
      [how much t~do {A~} pay?|<what the total [cost|charge|bill]>] => c = a+p*b
      for how many {span} t~do {A~} [have|rent] it? => b = (c-a)/p
  shopping:
    kind: money
    weight: 4.5
    answers: decimal
    numbers: s=1,1,1,0.25,0.05 k=3..25 p=k*s a=2..9 c=p*a m=c+1..c+30:5 d=m-c q=2..20
    facts: |
      ? {A} t~[have|take|bring] ${m}[| to spend] // {A} t~have some money
      * {A~} t~buy {a} {ware} // {A~} t~buy some {ware}
      * <priced {ware.one}; {ware}; ${p}> // the {ware} p~be all the same price
      ?* <priced {ware2.one}; {ware2}; ${q}>
      ! {A~} t~have ${d} left
    questions: |
      [how much [money |]t~do {A~} [spend|pay][| <all>]?|<what the total cost of {A.his} {ware}>] => a*p
      how much [money |][t~do {A~} have left|t~be left]? => d = m-a*p
      how much [money |]did {A~} have <first>? => m = a*p+d
      <ask {ware}; {A~}; buy> => a = (m-d)/p
      how much t~do each {ware.one} cost? => p = (m-d)/a
      how much would {A~} pay for {A.own} {ware} and a {ware2.one}? => a*p+q
  price-list:
    kind: money
    weight: 4.5
    answers: decimal
    numbers: s=1,1,1,0.5,0.05 k=3..30 n=3..30 p=k*s q=n*s a=2..9 b=2..9 m=p+q+1..p+q+25:5
    facts: |
      [at the {shop}, |]a {ware.one} t~cost ${p} and a {ware2.one} [t~cost |]${q}
    questions: |
      [how much [do|would] {a} {ware} cost?|{A} t~buy {a} {ware}. how much t~do {A~} [pay|spend]?] => a*p
      [<what the cost of {b} {ware2}>|{A} t~buy {b} {ware2}. how much t~do {A~} [pay|spend]?] => b*q
      [<what the total cost of {a} {ware} and {b} {ware2}>|{A} t~[buy|order] {b} {ware2} and {a} {ware}. how much t~do {A~} [pay|spend][ <all>|]?] => a*p+b*q
      {A} t~buy one of each. how much t~do {A~} [pay|spend]? => p+q
      {A} t~buy a {ware.one} and a {ware2.one} and t~[pay with|hand over] ${m}. how much change t~do {A~} [get|receive]? => m-(p+q)
      {A} t~[pay for a {ware2.one} with|buy a {ware2.one} and t~give the cashier] ${m}. how much [change t~do {A~} get|t~do {A~} get back]? => m-q
      how much more t~do a {ware.one} cost than a {ware2.one}? => p-q (compare)
      how much would {a} of each cost? => a*(p+q)
  spending:
    kind: money
    weight: 4.5
    answers: decimal
    numbers: s=1,1,1,0.25 k=3..60 n=3..60 j=3..60 b=k*s c=n*s d=j*s a=b+c+d e=2..50
    facts: |
      {A} t~[have|save|get|start with] ${a} // {A} t~have some money
      * {A~} t~[spend ${b} on|pay ${b} for] a {ware.one} // {A~} t~buy a {ware.one}
      * {A~} t~buy a {ware2.one} for ${c}
      ! [{A~} t~have ${d} left|{A~} t~be left with ${d}|now {A~} has ${d}]
    questions: |
      how much [money |][does {A~} have <left>|is left]? => d = a-b-c
      how much [money |][does {A~} have <left>|is left]? => a-b hiding c
      how much [money |]did {A~} spend[ <all>|]? => b+c
      how much [money |]did {A~} [have <first>|start with]? => a = b+c+d
      how much did the {ware.one} cost? => b = a-c-d
      how much more did {A~} spend on the {ware.one} than on the {ware2.one}? => b-c (compare)
      then {A~} t~[earn|find|be given] ${e}. how much does {A~} have now? => a-b-c+e
  saving:
    kind: money
    weight: 2.5
    numbers: b=5..90 c=3..25 k=2..12 a=b+c*k d=2..k
    facts: |
      * {A~} t~[want|be saving for|plan to buy] a {dear.one} that t~cost ${a}
      * {A~} [already t~have|t~have savings of|t~have] ${b}
      ? {A~} t~[save|put aside|earn] ${c} [a|each|every] week
    questions: |
      how much more [money |]t~do {A~} need? => a-b
      how many weeks [will it take {A.him} to have enough|must {A~} wait to afford it]? => (a-b)/c
      how much will {A~} have after {d} weeks? => b+c*d
      how much will {A~} still need after {d} weeks? => a-b-c*d
  profit:
    kind: money
    weight: 1.5
    numbers: p=2..20 q=p+1..p+12 a=3..40
    facts: |
      {A} t~buy {a} {ware} [for|at] ${p} each
      {A~} t~sell [them all|all of them] [for|at] ${q} [each|apiece]
    questions: |
      [how much profit t~do {A~} make <all>?|<what {A.his} total profit>] => a*(q-p)
      how much profit t~do {A~} make on [each|one] {ware.one}? => q-p
      how much t~do {A~} pay for the {ware}? => a*p
      how much [money |]t~do {A~} [take in|get|collect] from selling them? => a*q
  coins:
    kind: money
    numbers: a=2..9 b=2..14 c=2..19
    facts: |
      [{A} t~[have|find|save]|{A}'s [piggy bank|purse|jar] t~hold] [{a} quarters, {b} dimes and {c} nickels|{c} nickels, {a} quarters and {b} dimes]
    questions: |
      how many cents are the quarters worth? => a*25
      <what the value of the dimes and nickels in cents> => b*10+c*5
      how many cents is that <all>? => a*25+b*10+c*5
      how many coins is that? => a+b+c (combine)
  fraction-of:
    kind: fraction
    weight: 5.5
    setting: goods
    numbers: f=1/3,2/3,1/4,3/4,1/5,2/5,3/5,1/6,5/6,3/8,5/8,3/10 k=1..4 a=k*120 b=a*f d=2..15
    facts: |
      {A} t~[have|{get}] {a} {x} // {A} t~[have|{get}] <some> {x}
      {A~} t~{lose} {f} of [them|the {x}]
      ! [that|this] t~[be|come to] {b} {x}
    questions: |
      <ask {x}; {A~}; {lose}> => a*f
      <now {x}; {A~}; have <left>> => a-a*f
      <did {x}; {A~}; have <first>> => a = b/f
      then {A~} t~{lose} {d} more. how many are left? => a-a*f-d
  fraction-of-crowd:
    kind: fraction
    weight: 4.5
    setting: crowd
    numbers: f=1/2,1/3,2/3,1/4,3/4,1/6,5/6 k=1..8 a=k*12 b=a*f
    facts: |
      <there {a} {pair.0} and {pair.1}; {at}> // <there {pair.0} and {pair.1}; {at}>
      {f} of [them|the {cat}] p~be {pair.0}
      ! there p~be {b} {pair.0}
    questions: |
      how many [{pair.0} p~be there|of them p~be {pair.0}]? => a*f
      how many [{pair.1} p~be there|of them p~be {pair.1}]? => a-a*f
      how many {cat} p~be there <all>? => a = b/f
  fraction-amounts:
    kind: fraction
    weight: 2.5
    answers: positive
    pools: {part: "cup of sugar, cup of milk, pound of cheese, gallon of paint, yard of ribbon, liter of juice, bag of soil, kilogram of flour"}
    numbers: f=1/2,2/3,3/4,5/6,7/8,4/5,3/5 g=1/3,1/4,1/6,1/8,3/8,2/5,3/10 k=2..12
    facts: |
      {A} t~use {f} of a {part} {time.0}
      ? {A~} t~use {g} of a {part} {time.1}
    tense: past
    questions: |
      how much did {A~} use <all>? => f+g
      how much [more did {A~} use {time.0} than {time.1}|less did {A~} use {time.1} than {time.0}]? => f-g
      {B} used {k} times as much as {A} did {time.0}. how much did {B} use? => k*f
  percent-of:
    kind: percent
    weight: 3
    setting: goods
    numbers: p=5..90:5 a=20..400:20 b=a*p/100
    facts: |
      [{A} t~have {a} {x}|<there {a} {x}; {at}>] // {A} t~have <some> {x}
      {p}[%|%|%| percent] of [them|the {x}] p~be {sort}
      ! {b} of the {x} p~be {sort}
    questions: |
      [<many [of the |]{x} p~be {sort}>|how many {sort} {x} p~be there?] => a*p%
      <many [of the |]{x} p~be not {sort}> => a*(1-p%)
      what [percent|percentage] of the {x} p~be {sort}? => p = b/a*100
      what [percent|percentage] of the {x} p~be not {sort}? => (a-b)/a*100 hiding p
      how many {x} p~be there <all>? => a = b/p%
  discount:
    kind: percent
    weight: 3
    answers: decimal
    numbers: p=5..60:5 a=20..500:10 b=a*p/100 c=a-b
    facts: |
      [a {dear.one} [usually |normally |]t~cost ${a}|the [regular|original|list] price of a {dear.one} t~be ${a}] // a {dear.one} t~be on sale
      [it t~be {p}% off|the {shop} t~[take {p}% off the price|cut the price by {p}%|give a {p}% discount]|in a sale, the price t~be reduced by {p}[%| percent]]
      ! [the sale price t~be|{A} t~buy it on sale for|it now costs] ${c}
    questions: |
      [<what the [sale|new|reduced|discounted] price>|how much does it cost [now|after the discount]?] => c = a*(1-p%)
      [how much [money |][is saved|does a buyer save|is taken off]?|how much is the discount?] => a*p%
      what was the [original price|price before the sale]? => a = c/(1-p%)
      [what [percent|percentage] was taken off?|by what percent was the price reduced?] => p = (a-c)/a*100
  surcharge:
    kind: percent
    weight: 2
    answers: decimal
    pools: {extra: "tax, sales tax, service charge, tip, delivery fee", bill: "meal, order, dinner, bill, lunch"}
    numbers: p=5,6,8,10,12,15,18,20 a=10..200:5
    facts: |
      {A}'s {bill} t~[come to|cost|total] ${a}
      [a {p}% {extra} t~be added|{A~} also t~pay a {extra} of {p}[%| percent]]
    questions: |
      [how much t~be the {extra}?|<what the amount of the {extra}>] => a*p%
      [how much t~do {A~} pay <all>?|<what the total, including the {extra}>] => a*(1+p%)
  growth:
    kind: percent
    weight: 2
    pools: {body: "club/members, school/students, village/residents, zoo/animals, library/books, company/workers, farm/cows"}
    numbers: p=5..75:5 a=40..900:20 c=a+a*p/100
    facts: |
      last year a {body.0} had {a} {body.1} // a {body.0} counts its {body.1} every year
      this year the number [rose|grew|went up|increased] by {p}[%| percent]
      ! [now it has|it now has] {c} {body.1}
    questions: |
      how many {body.1} does it have [now|this year]? => c = a*(1+p%)
      how many more {body.1} does it have than last year? => a*p%
      [by what percent did the number [grow|increase]?|<what the percentage increase>] => p = (c-a)/a*100
      how many {body.1} did it have last year? => a = c/(1+p%)
  mean-of-three:
    kind: average
    weight: 3
    setting: deeds
    numbers: m=12..60 a=m-9..m+9 b=m-9..m+9 c=3*m-a-b
    facts: |
      [{A} t~{act} {a} {x}, {B} t~{act} {b} and {C} t~{act} {c}|{A}, {B} and {C} p~{act} {a}, {b} and {c} {x}] // {A}, {B} and {C} p~{act} an average of {m} {x} each. {A} t~{act} {a} and {B} t~{act} {b}
    questions: |
      [<what the [average|mean] number of {x}[ per person|]>|on average, how many {x} t~do each of them {act}?] => m = (a+b+c)/3
      <they {x}; they; {act} <all>> => a+b+c (combine)
      <ask {x}; {C}; {act}> => c = m*3-a-b
  mean-of-scores:
    kind: average
    weight: 2.5
    answers: decimal
    pools: {round: "tests, quizzes, games, rounds, matches"}
    numbers: a=40..99 b=40..99 c=40..99 d=40..99
    facts: |
      [{A} t~score {a}, {b}, {c} and {d} [points |]in {A.own} {round}|{A}'s scores in {A.own} {round} p~be {a}, {b}, {c} and {d}]
    questions: |
      <what {A.his} [average|mean] score> => (a+b+c+d)/4
      <what {A.his} total score> => a+b+c+d (combine)
  mean-and-total:
    kind: average
    weight: 2
    setting: efforts
    numbers: m=3..N n=3..14 t=m*n
    facts: |
      {A} t~{act} [a total of |]{t} {unit} [in|over] {n} days // over {n} days, {A} t~{act} an average of {m} {unit} [a|per] day
    questions: |
      [on average, how many {unit} t~do {A~} {act} [a|per|each] day?|<what the [mean|average] number of {unit} per day>] => m = t/n
      [{how}|how many {unit}] t~do {A~} {act} <all>? => t = m*n
  test-marks:
    kind: percent
    weight: 1.5
    pools: {trial: "questions/answered/answer/correctly/wrongly, words/spelled/spell/correctly/wrongly, notes/played/play/correctly/wrongly, letters/delivered/deliver/on time/late, sums/did/do/right/wrong"}
    tense: past
    numbers: a=20,40,60,80,120,200 p=10..95:5 b=a*p/100
    facts: |
      [{A} {trial.1} {b} [out of|of] {a} {trial.0} {trial.3}|[out of|of] {a} {trial.0}, {A} {trial.1} {b} {trial.3}] // {A} {trial.1} {p}[%| percent] of {a} {trial.0} {trial.3}
    questions: |
      [what [percent|percentage] did {A~} {trial.2} {trial.3}?|what is that as a percentage?|[write|express] this as a percent.] => p = b/a*100
      what [percent|percentage] did {A~} {trial.2} {trial.4}? => (a-b)/a*100
      how many {trial.0} did {A~} {trial.2} {trial.3}? => b = a*p%
      how many {trial.0} did {A~} {trial.2} {trial.4}? => a*(1-p%) hiding b
  budget:
    kind: percent
    weight: 1.5
    pools: {cost: "rent, food, travel, clothes, books, hobbies, presents"}
    numbers: a=200..4000:100 p=5..45:5 q=5..45:5 b=a*p/100
    facts: |
      {A} t~[earn|get|receive|be paid] ${a} [a month|a week|for a job] // {A} t~[be paid|get some money]
      {A~} t~spend {p}[%| percent] of [it|the money] on {cost}
      ? {A~} t~spend {q}% of the money on {cost2}
      ! the spending on {cost} t~[come to|be] ${b}
    questions: |
      how much t~do {A~} spend on {cost}? => a*p%
      how much t~do {A~} spend on {cost2}? => a*q%
      how much t~be left after paying for {cost} and {cost2}? => a*(1-p%-q%)
      how much t~do {A~} [earn|get]? => a = b/p% hiding q
  interest:
    kind: percent
    answers: decimal
    numbers: a=200..9000:100 p=2..9 n=2..8
    facts: |
      {A} t~[invest|deposit|put away|borrow] ${a} at {p}[%| percent] simple interest [a|per] year
    questions: |
      [how much interest is that after {n} years?|<what the interest for {n} years>] => a*p%*n
      [how much interest is that each year?|<what the yearly interest>] => a*p%
      <what the total amount after {n} years> => a+a*p%*n
  crowd-percent:
    kind: percent
    weight: 1.5
    setting: crowd
    numbers: t=20,40,60,80,200,300 p=10..90:5 a=t*p/100 b=t-a
    facts: |
      <there {a} {pair.0} and {b} {pair.1}; {at}> // [{p}% of the {t} {cat} {at} p~be {pair.0}|of the {t} {cat} {at}, {p} percent p~be {pair.0}]. the rest p~be {pair.1}
    questions: |
      what [percent|percentage] of [them|the {cat}] p~be {pair.0}? => p = a/(a+b)*100
      what [percent|percentage] of [them|the {cat}] p~be {pair.1}? => b/(a+b)*100
      how many {pair.0} p~be there? => a = t*p%
      how many {pair.1} p~be there? => b = t*(1-p%)
  fraction-of-money:
    kind: fraction
    weight: 2
    numbers: f=1/3,2/3,1/4,3/4,1/6,1/2 g=1/5,2/5,1/10,3/10 k=1..6 a=k*60 b=a*f c=a-b
    facts: |
      {A} t~[have|save|win|get] ${a} // {A} t~have some money
      {A~} t~spend {f} of [it|the money] on a {dear.one}
      ! {A~} t~spend {g} of the rest on {ware}
      ! {A~} t~have ${c} left
    questions: |
      how much t~do the {dear.one} cost? => a*f
      how much [money |]t~do {A~} have left? => a*(1-f)
      how much t~do {A~} spend on {ware}? => a*(1-f)*g
      how much did {A~} have <first>? => a = c/(1-f)
  fraction-done:
    kind: fraction
    weight: 2
    setting: tasks
    answers: positive
    numbers: f=1/3,2/3,1/4,3/4,1/6,1/2,5/6 k=2..15 a=k*12 b=a*f
    facts: |
      [{A}'s {whole} has {a} {x}|there are {a} {x} in {A}'s {whole}]
      {A~} has en~{act} {f} of them // {A~} has en~{act} {b} of them
    questions: |
      how many {x} has {A~} en~{act}? => a*f
      how many {x} [are left|does {A~} still have] to {act}? => a-a*f
      what fraction of the {x} has {A~} en~{act}? => f = b/a
      what fraction of the {x} is left? => (a-b)/a hiding f
  portions:
    kind: fraction
    weight: 2
    pools: {portion: "batch/cup/cups/sugar, bow/yard/yards/ribbon, glass/liter/liters/juice, burger/pound/pounds/meat, loaf/kilogram/kilograms/flour, shelf/can/cans/paint"}
    answers: positive
    numbers: f=1/2,1/3,2/3,1/4,3/4 k=2..12 a=k*6
    facts: |
      [each|every|a] {portion.0} [takes|needs|uses] {f} of a {portion.1} of {portion.3}
    questions: |
      how many {portion.2} of {portion.3} are needed for {k} of them? => k*f
      how many of them will {a} {portion.2} of {portion.3} be enough for? => a/f
  ratio:
    kind: rate
    weight: 1.5
    setting: crowd
    numbers: a=2..7 b=2..9 k=2..12 c=a*k d=b*k t=c+d
    facts: |
      [there p~be {a} {pair.0} for every {b} {pair.1} {at}|the ratio of {pair.0} to {pair.1} {at} t~be {a} to {b}]
      ! there p~be {c} {pair.0}
      ! there p~be {d} {pair.1}
      ! there p~be {t} {cat} <all>
    questions: |
      how many {pair.1} p~be there? => d = c/a*b
      how many {pair.0} p~be there? => c = d/b*a
      how many {pair.0} p~be there? => c = t/(a+b)*a
  map-scale:
    kind: rate
    pools: {small: "cm/centimeter, inches/inch", spot: "towns, lakes, villages, airports, peaks"}
    numbers: a=2..50 b=2..15 c=a*b
    facts: |
      on a map, each {small.1} [stands for|represents] {a} {far}
      the {spot} are {b} {small.0} apart on the map // the {spot} are really {c} {far} apart
    questions: |
      [how far apart are they really?|<what the [real|actual] distance>] => c = a*b
      how many {small.0} apart are they on the map? => b = c/a
  fuel:
    kind: rate
    weight: 1.5
    pools: {fuel: "gallon/gallons, liter/liters, litre/litres", ride: "car, van, truck, scooter, tractor, camper"}
    numbers: a=8..45 b=2..20 c=a*b p=2..6 d=2..20
    facts: |
      {A}'s {ride} t~[go|travel|get|run] {a} {far} [per|on each|on one] {fuel.0} of [fuel|gas|petrol] // {A}'s {ride} t~[go|travel] {c} {far} on {b} {fuel.1} of fuel
      ? fuel t~cost ${p} a {fuel.0}
    questions: |
      how [far|many {far}] can it go on {b} {fuel.1}? => a*b
      how many {fuel.1} does it need for {c} {far}? => c/a
      how many {far} per {fuel.0} is that? => a = c/b
      how far can it go on {d} {fuel.1}? => c/b*d hiding a
      how much does the fuel for a trip of {c} {far} cost? => c/a*p
  by-weight:
    kind: money
    weight: 1.5
    answers: decimal
    pools: {food: "cheese, grapes, nuts, beef, coffee, cherries, fish, rice, fudge", mass: "pound/pounds, kilogram/kilograms, kilo/kilos"}
    numbers: p=1..12:0.25 a=2..9 c=p*a m=c+1..c+20:10
    facts: |
      * the price of {food} t~be ${p} [a|per] {mass.0}
      * {A} t~buy {a} {mass.1} of {food} // {A} t~buy some {food}
      ! {A~} t~[pay|spend] ${c}
    questions: |
      how much t~do {A~} [pay|spend]? => c = a*p
      <ask {mass.1}; {A~}; buy> => a = c/p
      <what the price [per|of one] {mass.0}> => p = c/a
      how much change t~do {A~} get from ${m}? => m-a*p
  receipt:
    kind: money
    weight: 1.5
    answers: decimal
    tense: past
    numbers: s=1,1,0.05,0.01 j=20..400 k=20..400 n=20..400 a=j*s b=k*s c=n*s t=a+b+c m=t+1..t+25:10
    facts: |
      [{A} bought a {dear.one} for ${a}, a {dear2.one} for ${b} and a {dear3.one} for ${c}|{A} spent ${c} on a {dear3.one}, ${a} on a {dear.one} and ${b} on a {dear2.one}] // {A} paid ${t} for a {dear.one}, a {dear2.one} and a {dear3.one}. the {dear.one} was ${a} and the {dear2.one} was ${b}
    questions: |
      [how much did {A~} spend[| <all>]?|what did {A.his} bill come to?] => t = a+b+c
      how much did {A~} spend on the {dear.one} and the {dear3.one}? => a+c
      how much did the {dear3.one} cost? => c = t-a-b
      {A~} paid with ${m}. how much change did {A~} get? => m-(a+b+c)
  instalments:
    kind: money
    weight: 1.5
    numbers: b=10..90:5 n=3..12 c=10..150:10 a=c+b*n
    facts: |
      {A} t~buy a {dear.one} for ${a} // {A} t~buy a {dear.one}
      {A~} t~pay ${c} [up front|as a deposit|straight away]
      {A~} t~pay the rest in {n} equal [payments|installments|monthly payments] // {A~} t~pay the rest month by month
      ! each payment t~be ${b}
    questions: |
      how much t~be each payment? => b = (a-c)/n
      how many payments t~do the rest take? => n = (a-c)/b
      <what the full price> => a = c+n*b
      how much t~do {A~} owe before making the payments? => a-c
  readings:
    kind: average
    weight: 2
    answers: decimal
    tense: past
    pools: {data: "parcels/weighed/kg/weight, plants/measured/cm/height, songs/lasted/minutes/length, puppies/weighed/pounds/weight, fish/measured/inches/length, lunches/cost/dollars/price, calls/lasted/minutes/length"}
    numbers: a=2..30 b=2..30 c=2..30 d=2..30 e=2..30
    facts: |
      [some|{A}'s] {data.0} {data.1} {a}, {b}, {c}, {d} and {e} {data.2}
    questions: |
      <what [their|the] [average|mean] {data.3}> => (a+b+c+d+e)/5
      <what their total {data.3}> => a+b+c+d+e (combine)
  mean-of-two:
    kind: average
    weight: 2
    setting: efforts
    answers: decimal
    tense: past
    numbers: a=3..N b=3..N m=(a+b)/2
    facts: |
      {A} t~{act} {a} {unit} and {B} t~{act} {b} {unit} // {A} and {B} p~{act} {m} {unit} each on average. {A} t~{act} {a} {unit}
    questions: |
      [<what the [average|mean] of these amounts>|on average, how many {unit} did each of them {act}?] => m = (a+b)/2
      how many {unit} did {B} {act}? => b = m*2-a
      how many {unit} did they {act} <both_ways>? => a+b (combine)
