locales:
  - id: RUS
    money: "{amount} roubles"
    prices: [500, 4500, 65000]
    vegetarian_share: 0.02
    dishes: [potato vareniki | vareniki, draniki | potato pancakes, mushroom soup, syrniki, buckwheat with onions | buckwheat | grechka, blini | bliny, vinegret | beetroot salad, braised cabbage | stewed cabbage]
    meat_dishes: [pelmeni, borscht | borsch | borshch, kotlety | cutlets, plov | pilaf, golubtsy | cabbage rolls]
    snacks: [sunflower seeds | semechki, sushki, pryaniki | gingerbread, cabbage pirozhki | pirozhki | piroshki, sukhariki, zefir | zephyr, pastila]
    sports: [football | soccer, ice hockey | hockey, volleyball, basketball, table tennis | ping pong | ping-pong, badminton, handball]
    transport: [bus, marshrutka, train, {value: tram, who: {area: [urban]}}]
    festivals: {New Year Holidays: New Year, "International Women's Day": "Women's Day", Holiday of Spring and Labor: the May Day holiday}
  - id: DEU
    money: "€{amount}"
    prices: [12, 80, 2800]
    vegetarian_share: 0.09
    dishes: [Käsespätzle | Kaesespaetzle | spätzle | spaetzle, potato soup | Kartoffelsuppe, potato pancakes | Kartoffelpuffer | Reibekuchen, lentil stew | Linseneintopf, bread dumplings | Semmelknödel, rice pudding | Milchreis, pasta bake | Nudelauflauf, pumpkin soup]
    meat_dishes: [schnitzel, currywurst, goulash | Gulasch, Frikadellen | meatballs, Rouladen]
    snacks: [pretzels | pretzel | Brezel, liquorice | licorice, crispbread, paprika crisps | paprika chips | crisps, butter biscuits | butter cookies, gherkins | pickles, marzipan]
    sports: [football | soccer, handball, tennis, basketball, volleyball, ice hockey | hockey, badminton]
    transport: [bus, train, {value: tram, who: {area: [urban]}}, {value: U-Bahn, aliases: [underground, metro], who: {area: [urban]}}]
    festivals: {Christmas Day: Christmas, Easter Monday: Easter, "New Year's Day": New Year}
  - id: GBR
    money: "£{amount}"
    prices: [10, 60, 2400]
    vegetarian_share: 0.07
    dishes: [beans on toast, jacket potatoes | jacket potato | baked potato, macaroni cheese | mac and cheese, vegetable curry | veg curry, cauliflower cheese, leek soup, tomato pasta, bubble and squeak]
    meat_dishes: [fish and chips, "shepherd's pie | shepherds pie", roast chicken, sausage and mash | bangers and mash, spaghetti bolognese | bolognese | spag bol]
    snacks: [crisps | potato chips, flapjacks | flapjack, crumpets | crumpet, shortbread, oatcakes | oatcake, malt loaf, scones | scone]
    sports: [football | soccer, cricket, rugby, tennis, netball, snooker, badminton]
    transport: [bus, train, {value: tram, who: {area: [urban]}}]
    festivals: {Christmas Day: Christmas, Good Friday: Easter, "New Year's Day": New Year}
  - id: FRA
    money: "€{amount}"
    prices: [14, 85, 2200]
    vegetarian_share: 0.03
    dishes: [ratatouille, gratin dauphinois | potato gratin, mushroom omelette | omelette | omelet, leek tart | leek quiche, lentil salad, onion soup, cheese galettes | galettes | galette, soupe au pistou | pistou]
    meat_dishes: [roast chicken | poulet rôti, hachis parmentier, croque monsieur | croque-monsieur, pot-au-feu | pot au feu, cassoulet]
    snacks: [madeleines | madeleine, chouquettes | chouquette, pain au chocolat | chocolatine, olives, palmiers | palmier, crêpes | crepes | crêpe, brioche]
    sports: [football | soccer, rugby, tennis, handball, pétanque | petanque | boules, basketball, volleyball]
    transport: [bus, train, {value: tram, who: {area: [urban]}}, {value: metro, aliases: [métro], who: {area: [urban]}}]
    festivals: {Christmas Day: Christmas, Easter Monday: Easter, National Day: the Fourteenth of July, "New Year's Day": New Year}
  - id: ITA
    money: "€{amount}"
    prices: [13, 75, 1700]
    vegetarian_share: 0.06
    dishes: [pasta al pomodoro | tomato pasta, minestrone, mushroom risotto | risotto, parmigiana, pasta e fagioli, gnocchi, pizza margherita | pizza | margherita, frittata]
    meat_dishes: [lasagne | lasagna, carbonara, polpette | meatballs, chicken cacciatore | cacciatore | cacciatora, cotoletta]
    snacks: [taralli, focaccia, grissini | breadsticks, olives, gelato | ice cream, bruschetta, biscotti | cantucci]
    sports: [football | soccer, volleyball, basketball, tennis, padel, bocce, rugby]
    transport: [bus, train, {value: tram, who: {area: [urban]}}]
    festivals: {Christmas Day: Christmas, Easter Sunday: Easter, Assumption: Ferragosto, "New Year's Day": New Year}
  - id: ESP
    money: "€{amount}"
    prices: [13, 70, 1700]
    vegetarian_share: 0.03
    dishes: [tortilla de patatas | tortilla | Spanish omelette, gazpacho, pisto, lentil stew | lentejas, vegetable paella | paella, patatas bravas | bravas, chickpeas with spinach | espinacas con garbanzos, garlic soup | sopa de ajo]
    meat_dishes: [cocido, albóndigas | albondigas | meatballs, ham croquetas | croquetas | croquettes, fabada, pollo al ajillo | garlic chicken]
    snacks: [olives | aceitunas, churros | churro, sunflower seeds | pipas, magdalenas | magdalena, pan con tomate, rosquillas | rosquilla, kikos | toasted corn]
    sports: [football | soccer, basketball, padel | pádel, tennis, handball, futsal, volleyball]
    transport: [bus, train, {value: metro, who: {area: [urban]}}]
    festivals: {Christmas Day: Christmas, Epiphany: "Three Kings' Day", Good Friday: Easter}
