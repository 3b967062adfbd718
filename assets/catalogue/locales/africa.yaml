locales:
  - id: NGA
    money: "{amount} naira"
    prices: [2000, 20000, 150000]
    vegetarian_share: 0.01
    dishes: [jollof rice | jollof, moi moi | moin moin | moimoi, yam porridge | asaro, ewa agoyin | ewa aganyin, coconut rice, okpa, adalu, yam and egg | yam and eggs]
    meat_dishes: [pepper soup | peppersoup, egusi soup | egusi, chicken stew, efo riro, ofada stew | ayamase]
    snacks: [puff-puff | puff puff, chin chin | chin-chin | chinchin, plantain chips, akara | bean cakes, roasted corn | roast corn, boli | bole, kokoro]
    sports: [football | soccer, basketball, table tennis | ping pong | ping-pong, volleyball, handball, badminton, snooker]
    transport: [bus, keke | keke napep, shared taxi]
    festivals: {Christmas Day: Christmas, Easter Monday: Easter, Eid al-Fitr: Small Sallah, Eid al-Adha: Big Sallah, "New Year's Day": New Year}
  - id: ETH
    money: "{amount} birr"
    prices: [150, 1500, 12000]
    vegetarian_share: 0.04
    dishes: [shiro | shiro wat | shiro wot, misir wat | misir wot | misir, firfir | fitfit, gomen, kik alicha, atkilt wat | atkilt, beyaynetu | beyainatu, fosolia | fasolia]
    meat_dishes: [doro wat | doro wot, tibs, kitfo, key wat | key wot | sega wat, minchet abish | minchet]
    snacks: [kolo | roasted barley, sambusas | sambusa, popcorn | fendisha, roasted maize | roasted corn, nifro, ambasha | himbasha, pasti]
    sports: [football | soccer, volleyball, basketball, table tennis | ping pong | ping-pong, handball, billiards | pool, badminton]
    transport: [minibus, bus, bajaj]
    festivals: {Ethiopian New Year: Enkutatash, Christmas Day: Genna, Easter Sunday: Fasika, Finding of True Cross: Meskel, Eid al-Fitr: Eid}
  - id: EGY
    money: "{amount} pounds"
    prices: [70, 900, 9000]
    vegetarian_share: 0.02
    dishes: [koshari | koshary | kushari, ful medames | ful | foul medames, mahshi | mahshy, lentil soup, mesaqaa | moussaka, bessara | bissara, shakshuka | shakshouka, taameya | ta'ameya | falafel]
    meat_dishes: [hawawshi | hawawshy, kofta | kufta, chicken molokhia | molokhia | molokheya, fattah | fatta, macarona bechamel | macaroni bechamel]
    snacks: [termis | lupin beans, roasted seeds, grilled corn, roast sweet potato | sweet potato | batata, feteer | fiteer, basbousa | basboosa, zalabia | zalabya]
    sports: [football | soccer, handball, squash, volleyball, basketball, table tennis | ping pong | ping-pong, billiards | pool]
    transport: [microbus, bus, train, {value: metro, who: {area: [urban]}}]
    festivals: {Eid al-Fitr: Eid, Eid al-Adha: Eid al-Adha, Spring Festival: Sham el-Nessim}
  - id: ZAF
    money: "R{amount}"
    prices: [70, 700, 12000]
    vegetarian_share: 0.03
    dishes: [pap and chakalaka | chakalaka, samp and beans | umngqusho | samp, bean bunny chow | bunny chow, morogo | imifino, butternut soup, vegetable breyani | breyani, umphokoqo, cabbage stew]
    meat_dishes: [boerewors | wors, chicken stew, bobotie, mogodu | tripe, mutton curry]
    snacks: [vetkoek | amagwinya, rusks | rusk, koeksisters | koeksister, slap chips, roasted mielies | mielies | mealies, samoosas | samoosa | samosas, popcorn]
    sports: [soccer | football, rugby, cricket, netball, volleyball, hockey | field hockey, tennis]
    transport: [minibus taxi | taxi, bus, {value: train, who: {area: [urban]}}]
    festivals: {Christmas Day: Christmas, Good Friday: Easter, Heritage Day: Heritage Day, "New Year's Day": New Year}
  - id: KEN
    money: "{amount} shillings"
    prices: [250, 2500, 35000]
    vegetarian_share: 0.02
    dishes: [githeri, ugali and sukuma | sukuma wiki | ugali, mukimo | irio, ndengu | green grams, matoke | matooke, maharagwe | bean stew, viazi karai, coconut rice | wali wa nazi]
    meat_dishes: [nyama choma, pilau | pilao, fried tilapia | tilapia, chicken stew | kuku stew, omena]
    snacks: [mandazi | maandazi, roasted maize | mahindi choma, bhajias | bhajia, cassava crisps | cassava chips, mabuyu, kaimati, boiled eggs | boiled egg]
    sports: [football | soccer, volleyball, rugby, netball, basketball, handball, hockey | field hockey]
    transport: [matatu, bus, tuk-tuk | tuk tuk]
    festivals: {Christmas Day: Christmas, Easter Monday: Easter, Eid al-Fitr: Eid, Jamhuri Day: Jamhuri Day}
