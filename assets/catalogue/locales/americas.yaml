locales:
  - id: USA
    money: "${amount}"
    prices: [15, 130, 4500]
    vegetarian_share: 0.05
    dishes: [mac and cheese | macaroni and cheese | macaroni cheese, grilled cheese, bean burritos | bean burrito | burritos, tomato soup, cheese pizza | pizza, baked ziti | ziti, baked potatoes | baked potato, veggie stir-fry | stir-fry | stir fry]
    meat_dishes: [meatloaf | meat loaf, fried chicken, cheeseburgers | cheeseburger | burgers, pot roast, pulled pork]
    snacks: [pretzels | pretzel, popcorn, tortilla chips | corn chips, granola bars | granola bar, string cheese, cookies | cookie, saltines | saltine crackers]
    sports: [basketball, baseball, football | American football, soccer, tennis, volleyball, pickleball]
    transport: [bus, train, {value: subway, aliases: [metro], who: {area: [urban]}}]
    festivals: {Thanksgiving: Thanksgiving, Christmas Day: Christmas, Memorial Day: Memorial Day, "New Year's Day": New Year}
  - id: BRA
    money: "{amount} reais"
    prices: [25, 250, 3200]
    vegetarian_share: 0.06
    dishes: [rice and beans | arroz e feijão | beans and rice, cuscuz | couscous, polenta | angu, pumpkin soup, garlic spaghetti | alho e óleo, banana moqueca | moqueca, nhoque | gnocchi, palm heart pie | torta de palmito]
    meat_dishes: [feijoada, chicken stroganoff | stroganoff | strogonoff, galinhada, escondidinho, picadinho]
    snacks: [pão de queijo | pao de queijo | cheese bread, brigadeiros | brigadeiro, popcorn | pipoca, pamonha, biscoito de polvilho | polvilho, cocada, cheese pastel | pastel]
    sports: [football | soccer, volleyball, futsal, basketball, handball, footvolley | futevôlei, tennis]
    transport: [bus, shared van, {value: metro, who: {area: [urban]}}]
    festivals: {Christmas Day: Christmas, Good Friday: Easter, Universal Fraternization Day: New Year}
  - id: MEX
    money: "{amount} pesos"
    prices: [100, 1000, 12000]
    vegetarian_share: 0.05
    dishes: [chilaquiles, quesadillas | quesadilla, enfrijoladas, chiles rellenos | chile relleno, sopa de fideo | fideo, calabacitas, molletes | mollete, huevos rancheros]
    meat_dishes: [pozole | posole, tacos al pastor | tacos, chicken tinga | tinga, birria, albóndigas | albondigas | meatballs]
    snacks: [elote | elotes, churros | churro, totopos | tortilla chips, pepitas | pumpkin seeds, conchas | concha, jicama | jícama, alegrías | alegrias]
    sports: [football | soccer, baseball, basketball, volleyball, frontón | fronton, softball, tennis]
    transport: [bus, colectivo | combi, {value: metro, who: {area: [urban]}}]
    festivals: {Christmas Day: Christmas, Independence Day: Independence Day, "New Year's Day": New Year}
  - id: COL
    money: "{amount} pesos"
    prices: [16000, 160000, 2200000]
    vegetarian_share: 0.03
    dishes: [cheese arepas | arepas | arepa, changua, lentil stew | lentejas, coconut rice | arroz con coco, huevos pericos, mote de queso, rice and beans | beans and rice, pumpkin soup | crema de ahuyama]
    meat_dishes: [ajiaco, sancocho, bandeja paisa, arroz con pollo, sudado de pollo | sudado]
    snacks: [buñuelos | bunuelos | buñuelo, pandebono | pan de bono, obleas | oblea, patacones | patacón, almojábanas | almojabanas, achiras, bocadillo]
    sports: [football | soccer, tejo, basketball, volleyball, futsal | microfútbol, baseball, tennis]
    transport: [bus, buseta, colectivo]
    festivals: {Christmas Day: Christmas, Maundy Thursday: Easter, "New Year's Day": New Year, Immaculate Conception: Día de las Velitas}
