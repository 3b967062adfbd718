locales:
  - id: IND
    money: "{amount} rupees"
    prices: [100, 1500, 25000]
    vegetarian_share: 0.35
    dishes: [khichdi | khichri | kichdi, rajma chawal | rajma, masala dosa | dosa | dosas, chole | chana masala | chhole, aloo paratha | aloo parathas | paratha, palak paneer | saag paneer, curd rice | dahi chawal, dal tadka | dal | daal]
    meat_dishes: [chicken biryani | biryani, mutton curry, fish curry, butter chicken | murgh makhani, keema | kheema | qeema]
    snacks: [samosas | samosa, pakoras | pakora | pakodas, pani puri | golgappa | panipuri, murukku | chakli, roasted chana | roasted gram, dhokla | dhoklas, kachoris | kachori]
    sports: [cricket, badminton, football | soccer, kabaddi, volleyball, hockey | field hockey, kho kho | kho-kho]
    transport: [bus, train, shared auto | auto-rickshaw | autorickshaw, {value: metro, who: {area: [urban]}}]
    festivals: {Diwali: Diwali, Holi: Holi, Dussehra: Dussehra, Eid al-Fitr: Eid}
  - id: CHN
    money: "{amount} yuan"
    prices: [20, 300, 6000]
    vegetarian_share: 0.04
    dishes: [egg fried rice | fried rice, scallion noodles | spring onion noodles, braised tofu, millet congee | congee | millet porridge, chive dumplings | dumplings | jiaozi, garlic aubergine | garlic eggplant, stir-fried cabbage | stir fried cabbage, liangpi | cold skin noodles]
    meat_dishes: [braised pork | hongshao rou, beef noodles | beef noodle soup, steamed fish, wonton soup | wontons, big plate chicken | dapanji]
    snacks: [sunflower seeds | guazi, tea eggs | tea egg, roasted chestnuts | chestnuts, haw flakes | hawthorn flakes, latiao | spicy strips, rice crackers | rice cracker, mahua | dough twists]
    sports: [table tennis | ping pong | ping-pong, badminton, basketball, football | soccer, volleyball, snooker, jianzi | shuttlecock kicking]
    transport: [bus, train, {value: metro, aliases: [subway], who: {area: [urban]}}]
    festivals: {Chinese New Year: Spring Festival, Dragon Boat Festival: the Dragon Boat Festival, Mid-Autumn Festival: the Mid-Autumn Festival}
  - id: IDN
    money: "{amount} rupiah"
    prices: [20000, 350000, 4000000]
    vegetarian_share: 0.02
    dishes: [nasi goreng | fried rice, sayur lodeh | lodeh, tempe orek | orek tempe | tempeh orek, mie goreng | mi goreng | fried noodles, nasi uduk, terong balado, cap cay | capcay | cap cai, tahu bacem]
    meat_dishes: [soto ayam | soto, rendang, bakso | baso, ayam goreng | fried chicken, ikan bakar | grilled fish]
    snacks: [pisang goreng, bakwan | bala-bala, klepon, cassava chips | keripik singkong, cireng, serabi | surabi, tahu isi | stuffed tofu]
    sports: [badminton, football | soccer, volleyball, futsal, sepak takraw | takraw, basketball, table tennis | ping pong | ping-pong]
    transport: [bus, angkot, {value: commuter train, aliases: [train], who: {area: [urban]}}]
    festivals: {Eid al-Fitr: Lebaran, Eid al-Adha: Idul Adha}
  - id: PAK
    money: "{amount} rupees"
    prices: [350, 5000, 55000]
    vegetarian_share: 0.02
    dishes: [daal chawal | dal chawal, chana pulao | chana pilau, aloo palak, bhindi masala | bhindi, kadhi | karhi, sarson ka saag | saag, baingan bharta | bharta, lobia | lobia curry]
    meat_dishes: [chicken karahi | karahi, biryani | biriyani, nihari, haleem, aloo gosht]
    snacks: [samosas | samosa, pakoras | pakora | pakoray, gol gappay | gol gappe | golgappa, nimko | nimco, dahi bhallay | dahi bhalla | dahi baray, jalebi | jalebis, chana chaat | cholay chaat]
    sports: [cricket, hockey | field hockey, football | soccer, volleyball, kabaddi, badminton, snooker]
    transport: [bus, minibus, shared rickshaw | rickshaw | qingqi]
    festivals: {Eid al-Fitr: Eid, Eid al-Adha: Bakra Eid}
  - id: BGD
    money: "{amount} taka"
    prices: [120, 2000, 25000]
    vegetarian_share: 0.02
    dishes: [khichuri | khichdi, aloo bhorta | alu bhorta, dal bhat | daal bhat, begun bhaja, labra, egg curry | dim bhuna, lal shak | lal shaak, panta bhat | panta]
    meat_dishes: [hilsa curry | ilish | hilsa, beef bhuna, morog polao | morog pulao, tehari | tehri, rui curry | rohu curry]
    snacks: [shingara | singara, fuchka | phuchka, piyaju | peyaju, muri | puffed rice, chotpoti | chatpati, pitha | pithas, jilapi | jalebi]
    sports: [cricket, football | soccer, kabaddi | ha-du-du, badminton, volleyball, hockey | field hockey, handball]
    transport: [bus, train, shared auto | auto-rickshaw | autorickshaw]
    festivals: {Eid al-Fitr: Eid, Eid al-Adha: Qurbani Eid, Bengali New Year: Pohela Boishakh}
  - id: JPN
    money: "{amount} yen"
    prices: [900, 10000, 300000]
    vegetarian_share: 0.03
    dishes: [zaru soba | soba, kitsune udon | udon, vegetable curry, agedashi tofu, vegetable tempura | tempura, inari sushi | inarizushi, yudofu, mushroom rice | kinoko gohan]
    meat_dishes: [ramen, gyudon | beef bowl, karaage | kara-age, nikujaga, grilled mackerel | mackerel]
    snacks: [senbei | rice crackers, onigiri | rice balls, dorayaki, edamame, taiyaki, dango, karinto]
    sports: [baseball, football | soccer, volleyball, basketball, table tennis | ping pong | ping-pong, badminton, rugby]
    transport: [train, bus, {value: subway, aliases: [metro], who: {area: [urban]}}]
    festivals: {"New Year's Day": New Year, "Children's Day": "Children's Day", Respect for the Aged Day: Respect for the Aged Day}
  - id: PHL
    money: "{amount} pesos"
    prices: [120, 1800, 22000]
    vegetarian_share: 0.02
    dishes: [tortang talong, ginisang monggo | monggo | munggo, adobong kangkong | kangkong, vegetable pancit | pancit, ginataang kalabasa, champorado | tsampurado, lugaw, ginisang sayote | sayote]
    meat_dishes: [chicken adobo | adobo, sinigang, tinola, fried bangus | bangus | milkfish, sisig]
    snacks: [turon, pandesal | pan de sal, puto, kamote cue | camote cue, taho, kwek-kwek | kwek kwek, bibingka]
    sports: [basketball, volleyball, badminton, billiards | pool, football | soccer, sepak takraw | takraw, table tennis | ping pong | ping-pong]
    transport: [jeepney, bus, shared van]
    festivals: {Christmas Day: Christmas, "New Year's Day": New Year, "All Saints' Day": Undas}
  - id: THA
    money: "{amount} baht"
    prices: [60, 1000, 18000]
    vegetarian_share: 0.03
    dishes: [vegetable fried rice | fried rice | khao pad, khai jiao | Thai omelette, pad pak boong | stir-fried morning glory, mushroom tom yum | tom yum, tofu pad see ew | pad see ew, pumpkin curry, khao tom | rice soup, tofu larb | larb | laab]
    meat_dishes: [pad kra pao | pad krapow | kra pao, khao man gai | chicken rice, boat noodles, gai yang | grilled chicken, khao soi]
    snacks: [khanom krok | kanom krok, patongko | pa thong ko, khao lam, crispy seaweed | seaweed, khanom buang | kanom buang, taro chips, thong muan]
    sports: [football | soccer, volleyball, badminton, sepak takraw | takraw, futsal, snooker, petanque | pétanque]
    transport: [bus, songthaew, minivan]
    other_cities: [Chiang Mai, Khon Kaen, Hat Yai, Udon Thani, Phuket, Nakhon Ratchasima | Korat, Surat Thani]
    festivals: {Songkran: Songkran, "New Year's Day": New Year}
  - id: TUR
    money: "{amount} lira"
    prices: [250, 2500, 35000]
    vegetarian_share: 0.03
    dishes: [lentil soup | mercimek, menemen, kuru fasulye | bean stew, bulgur pilaf | bulgur pilav, imam bayildi | imam bayıldı, gözleme | gozleme, yaprak sarma | sarma | stuffed vine leaves, mücver | mucver]
    meat_dishes: [köfte | kofte, lahmacun, mantı | manti, chicken döner | döner | doner, karnıyarık | karniyarik]
    snacks: [leblebi | roasted chickpeas, börek | borek, sunflower seeds, poğaça | pogaca, roasted chestnuts | chestnuts, lokum | Turkish delight, açma | acma]
    sports: [football | soccer, basketball, volleyball, handball, table tennis | ping pong | ping-pong, badminton, futsal]
    transport: [bus, dolmuş | dolmus, {value: metro, who: {area: [urban]}}]
    festivals: {Eid al-Fitr: Ramazan Bayramı, Eid al-Adha: Kurban Bayramı, "New Year's Day": New Year}
