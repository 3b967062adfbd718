# Names by country. A country has one or more traditions, so that a given name and its family name belong together.
# `faker` names the Faker locale that supplies any list not written here. Lists are written out (model-written) where
# Faker has none, few, archaic or sex-mixed ones, or a script that does not romanise well.
#   share: how common the tradition is (ours)      family: a list, or "father" for the father's given name
#   pattern: the order of the parts                feminine: what a woman's family name adds

# Ordinary English words are no given names here: text could not be searched for them.
words: >-
  abbey abby amber an angel april art august autumn bill blessing bob brandy brook candy carol chance charity chase
  christian cliff crystal daisy dale dawn dean destiny dick dolly don drew duke earl eve faith felicity fern flora
  fortune frank gene ginger glen glory grace grant guy hazel he heather holly hope hunter innocent iris ivy jack
  jade jasmine jay jean jimmy joy june lance lily long major mark mason max may melody mercy miles misty nick norm
  olive page pat patience patty pearl penny peace piper precious prudence purity ray reed rich rob robin rod rose
  rosemary ruby sandy savannah scarlet sherry sierra summer sue terry tony victor violet wade ward will willy
  ada alba alma america aurora austin bonnie bruno carter chad china chip clay cleo con constance cruz dakota dan dolores
  dora duty era fatima fanny fausto franco georgia gay harry india israel jordan just karma kenya king lee lent
  lino love luna marine marina martial maxim mate mile modest noble nova pace pain panda paris patrol pilar prime prince
  queen regal remedial rocky romance rod sage sale salvo santa serene solo sterling sunny sydney texas ultimo
  urban veer venus vera virginia wan warden yoga zen gift given happy lucky moody nice silvery tabby tiara vanity
  abundance adept advent alpha baron basil beryl bishop candida carnation cash cherry coral dahlia dear elder else
  forest genesis gill hardy heaven honest hyacinth junior kin lavender lark logo marshal mercury mitt moon myrtle
  nap oasis opal pansy patina pepper perfect petal pious poppy praise psalm ram reuse rocket saint sally shepherd star
  stormy tanner taro tin trinity trust vital wisdom zeal ester sole domino argentina italia africa asia roman
  among aria aura brad cord curt diamond edit ever fancy forum gala german grit harm hero imam job kit lady lore meta
  oman peer pier said till wage wolf bravin

countries:
  BRA: [{faker: pt_BR}]
  COL: [{faker: es_CO, pattern: "{given} {family} {second}"}]
  DEU: [{faker: de_DE}]
  ESP: [{faker: es_ES, pattern: "{given} {family} {second}"}]
  FRA: [{faker: fr_FR}]
  GBR: [{faker: en_GB}]
  IDN: [{faker: id_ID}]
  ITA: [{faker: it_IT}]
  KEN: [{faker: en_KE}]
  MEX: [{faker: es_MX, pattern: "{given} {family} {second}"}]
  USA: [{faker: en_US}]
  IND:
    - share: 6
      female: >-
        Aarti Anita Anjali Archana Asha Babita Bhavna Deepa Geeta Jyoti Kajal Kamla Kavita Kiran Komal Lata Madhu Mamta
        Manju Meena Neelam Neha Nisha Pooja Poonam Preeti Priya Pushpa Radha Rekha Ritu Sangeeta Sarita Savita Seema
        Shanti Shweta Sunita Sushma Swati Usha Vandana
      male: >-
        Ajay Amit Anil Arvind Ashok Deepak Dinesh Gaurav Gopal Harish Jitendra Kamal Mahesh Manoj Mohan Mukesh Naresh
        Nitin Pankaj Pawan Pradeep Prakash Rahul Rajesh Rakesh Ramesh Ravi Rohit Sachin Sandeep Sanjay Santosh Satish
        Sunil Suresh Umesh Vijay Vikas Vinod Vivek Yogesh
      family: >-
        Agarwal Chauhan Das Deshmukh Gupta Jadhav Joshi Kumar Mandal Mehta Mishra Pandey Patel Patil Prasad Rathore Sahu
        Shah Sharma Singh Thakur Tiwari Verma Yadav
    - share: 2.5
      female: >-
        Anitha Bhagya Divya Gayathri Geetha Kalpana Kavitha Lakshmi Lalitha Latha Malathi Meenakshi Padma Radhika Ramya
        Revathi Saritha Selvi Shobha Sowmya Sujatha Sumathi Uma Vasantha Vijaya
      male: >-
        Arun Balaji Chandran Ganesh Karthik Krishna Kumaran Manjunath Murali Murugan Nagaraj Naveen Prabhu Raghu Raju
        Ramana Saravanan Selvam Senthil Shankar Srinivas Sridhar Venkat Vignesh
      family: Gowda Iyer Krishnan Menon Murthy Naidu Nair Pillai Raman Rao Reddy Shetty Subramanian Swamy
    - share: 1.5
      female: >-
        Afreen Amina Ayesha Farida Farzana Heena Nasreen Nazia Noorjahan Parveen Rehana Rubina Rukhsana Saira Salma
        Sana Shabana Shabnam Shahnaz Tabassum Yasmin Zainab
      male: >-
        Abdul Aftab Akbar Anwar Arif Asif Aslam Faisal Farhan Imran Irfan Javed Nadeem Naseem Rafiq Rashid Salim Salman
        Shahid Sohail Wasim Zubair
      family: Ahmed Alam Ali Ansari Hussain Khan Pathan Qureshi Sayyed Shaikh Siddiqui
  BGD:
    - female: >-
        Afroza Amena Anika Asma Ayesha Dilruba Fahmida Farhana Farzana Ferdousi Halima Hasina Ishrat Jahanara Jannat
        Khaleda Laboni Mahmuda Maliha Marufa Moushumi Munira Nargis Nasima Nasrin Nazma Nusrat Parvin Rabeya Rehana
        Rokeya Rumana Sabina Sadia Salma Shahana Sharmin Shirin Sumaiya Tahmina Tania Taslima Tasnim Umme
      male: >-
        Abdul Alamgir Aminul Anisur Anwar Arif Ashraf Babul Delwar Fahim Faruk Habib Hasan Humayun Imran Jahangir
        Jamal Kamrul Mahbub Mahfuz Masud Mehedi Mizanur Monir Mostafa Nazmul Nurul Rafiq Rakib Rashed Rubel Sabbir
        Saiful Sajid Shafiq Shahid Shakil Sohel Sumon Tanvir Tareq Touhid Zahid Ziaur
      family: >-
        Ahmed Alam Ali Bhuiyan Biswas Chowdhury Haque Hossain Howlader Islam Kabir Karim Khan Majumder Mollah Mondal
        Munshi Rahman Sarkar Sheikh Siddique Sikder Talukder
  CHN:
    - faker: zh_CN
      pattern: "{family} {given}"
      female: >-
        Aihua Chunmei Cuiping Dongmei Fengying Guifang Guiying Haiyan Hongmei Huifang Huimin Jiayi Jingjing Jingyi
        Lanying Lihua Lijuan Limei Lingling Liping Meiling Mengting Qiuyue Ruolan Shufen Shulan Shuting Siqi Tingting
        Wenjing Xiaohong Xiaoling Xiaomei Xiaoyan Xinyi Xiulan Xiuying Xuemei Yanling Yaqin Yulan Yumei Yuting Zihan
      male: >-
        Bowen Changming Dawei Dehua Guoqiang Guoliang Haibo Haifeng Haoran Hongwei Jiahao Jianguo Jianhua Jianjun
        Jianping Jinlong Junjie Liqiang Mingjie Minghao Qingshan Shaofeng Tianyu Weidong Weiguo Weimin Wenbin Wenhao
        Xiaodong Xiaogang Xiaoming Xuefeng Yifan Yonggang Yongjun Yuhang Zhenyu Zhigang Zhihao Zhiming Zhiqiang Zhiwei
      family: >-
        Cai Cao Chen Cheng Deng Dong Du Feng Gao Guo Han Hu Huang Jiang Li Liang Lin Liu Lu Luo Ma Peng Su Tang Tian
        Wang Wei Wu Xiao Xie Xu Yang Ye Yu Yuan Zeng Zhang Zhao Zheng Zhou Zhu
  EGY:
    - female: >-
        Abeer Aisha Alaa Amal Amany Amira Asmaa Aya Azza Basma Dalia Dina Doaa Eman Esraa Fatma Ghada Habiba Hala Hanan
        Heba Hoda Laila Maha Manal Mariam Marwa Menna Mona Nadia Naglaa Nahla Nesma Noha Rania Rasha Reham Safaa Sahar
        Salma Samar Shaimaa Soad Yasmin Zeinab
      male: >-
        Adel Ahmed Ali Amr Ashraf Ayman Bassem Ehab Emad Essam Fathy Gamal Hamdy Hany Hassan Hazem Hesham Hossam
        Hussein Ibrahim Karim Khaled Magdy Mahmoud Medhat Mohamed Mostafa Nabil Omar Osama Ramy Reda Saeed Salah Sameh
        Samir Sayed Sherif Tamer Tarek Wael Walid Yasser Youssef
      family: father
      pattern: "{given} {family} {second}"
  ETH:
    - female: >-
        Abeba Aberash Alemitu Almaz Askale Aster Azeb Bethlehem Birtukan Bizunesh Chaltu Eleni Emebet Etenesh Eyerusalem
        Fantu Frehiwot Genet Hanna Hirut Hiwot Kalkidan Kidist Konjit Lensa Liya Mahlet Makda Meaza Mekdes Meron Meseret
        Mulunesh Rahel Roza Saba Selam Senait Tigist Tirunesh Tsehay Worknesh Yeshi Zewditu
      male: >-
        Abebe Abiy Addisu Alemayehu Alemu Amanuel Asfaw Ayele Bekele Belay Berhanu Biniam Biruk Dawit Dereje Desta Ephrem
        Ermias Fikru Gemechu Getachew Girma Habtamu Haile Henok Kassa Kebede Lemma Mekonnen Mesfin Mulugeta Nahom Negash
        Sisay Solomon Tadesse Tamrat Tesfaye Teshome Tewodros Tolosa Worku Yohannes Yonas
      family: father
  JPN:
    - faker: ja_JP
      female: >-
        Akemi Akiko Asuka Aya Ayaka Ayumi Chihiro Emi Eriko Hana Haruka Hiroko Hitomi Junko Kana Kaori Kazuko Keiko Kumiko
        Kyoko Mai Mariko Mayumi Megumi Michiko Miho Misaki Nanami Naoko Natsuki Noriko Reiko Rina Sachiko Sakura Saori
        Satomi Sayuri Tomoko Yoko Yoshiko Yui Yuka Yumiko
      male: >-
        Akira Atsushi Daiki Daisuke Haruto Hideki Hiroshi Hiroyuki Isamu Junichi Kazuki Kazuo Kazuya Keisuke Kenichi Kenji
        Kenta Kiyoshi Koji Makoto Manabu Masahiro Masaru Minoru Naoki Osamu Ryota Satoshi Shigeru Shinji Shota Susumu
        Tadashi Takashi Takeshi Takuya Tatsuya Tetsuya Tomoya Toshio Tsubasa Yosuke Yuta Yutaka
  NGA:
    - share: 0.4
      female: >-
        Aisha Amina Asabe Asmau Balkisu Binta Fadila Habiba Hadiza Hafsat Halima Hauwa Jamila Khadija Ladi Maimuna Maryam
        Nafisa Rabi Rukayya Safiya Zainab
      male: >-
        Abdullahi Abubakar Adamu Aliyu Aminu Bashir Bello Danjuma Garba Haruna Ibrahim Idris Kabiru Lawal Musa Nasiru
        Sani Shehu Suleiman Umar Usman Yakubu Yusuf
      family: father
    - share: 0.32
      faker: yo_NG
    - share: 0.28
      female: >-
        Adaeze Adanna Adaobi Amaka Amarachi Chiamaka Chidinma Chinwe Chinyere Chioma Ebere Ifeoma Ijeoma Ngozi Nkechi
        Nkiru Nneka Obiageli Ogechi Oluchi Uju
      male: >-
        Chibuike Chidi Chijioke Chika Chinedu Chukwudi Chukwuma Ebuka Emeka Ifeanyi Ikechukwu Ikenna Kelechi Nnamdi Nonso
        Obinna Okechukwu Onyeka Tochukwu Uchenna Ugochukwu
      family: >-
        Anyanwu Chukwu Eze Ibe Igwe Madu Nnamani Nwachukwu Nwankwo Nwosu Obi Okafor Okeke Okonkwo Okoro Okoye Onuoha Umeh
  PAK:
    - female: >-
        Aiman Alishba Amna Anum Asma Ayesha Bushra Farah Farzana Fouzia Hafsa Hina Hira Humaira Iqra Javeria Khadija
        Kiran Komal Lubna Mahnoor Maryam Mehwish Nadia Naheed Nasreen Nazia Nida Parveen Rabia Rubina Rukhsana Saba Sadia
        Saima Samina Sana Shabana Shazia Sidra Sumaira Tahira Uzma Zainab
      male: >-
        Adeel Adnan Ahsan Akram Ali Amir Arshad Asad Asif Babar Bilal Danyal Fahad Faisal Farhan Ghulam Hamza Haris Hassan
        Imran Irfan Javed Junaid Kamran Kashif Khalid Nadeem Nasir Naveed Noman Omer Rashid Rizwan Saad Sajid Salman
        Shahid Shoaib Tariq Umair Usman Waqar Waseem Zubair
      family: >-
        Abbasi Afridi Ahmed Akhtar Ansari Aslam Awan Baig Baloch Bhatti Bukhari Chaudhry Cheema Farooq Hashmi Hussain
        Iqbal Khan Malik Memon Mirza Qureshi Raza Shah Sheikh Siddiqui Yousafzai
  PHL:
    - female: >-
        Aileen Althea Analyn Angelica Arlene Bea Camille Carmelita Corazon Cristina Divina Edna Elena Erlinda Evangeline
        Gemma Imelda Janice Jennylyn Jocelyn Jonalyn Josefina Kristine Leonora Ligaya Liza Lorna Lourdes Luzviminda Maricel
        Marilou Marites Marivic Michelle Mylene Nenita Norma Rhea Rosalie Rowena Sheila Teresita Trisha Zenaida
      male: >-
        Alfredo Alvin Angelo Antonio Arnel Benjie Carlo Danilo Dennis Edgardo Eduardo Edwin Efren Elmer Ernesto Ferdinand
        Gerardo Jayson Jericho Jerome Joel Jomar Jonathan Joshua Kenneth Manuel Marlon Marvin Miguel Nestor Noel Paolo Ramil
        Ramon Renato Reynaldo Ricardo Rodel Rogelio Rolando Romeo Rommel Ronaldo Wilfredo
      family: >-
        Aquino Bautista Castillo Castro Cruz Dalisay Dimaculangan Dizon Domingo Fernandez Flores Garcia Gonzales
        Macaraeg Magsino Manalo Mendoza Mercado Navarro Ocampo Pangilinan Pascual Ramos Reyes Salazar Santiago Santos
        Soriano Tolentino Villanueva
  RUS:
    - female: >-
        Aleksandra Alina Alla Alyona Anastasia Anna Antonina Arina Daria Diana Ekaterina Elena Elizaveta Evgenia Galina
        Inna Irina Karina Kira Kristina Ksenia Larisa Lidia Lyubov Lyudmila Margarita Maria Nadezhda Natalia Nina Oksana
        Olesya Olga Polina Raisa Sofia Svetlana Tamara Tatiana Valentina Valeria Veronika Viktoria Yulia Zoya
      male: >-
        Aleksandr Aleksei Anatoly Andrei Anton Arkady Artyom Boris Daniil Denis Dmitry Eduard Evgeny Fyodor Gennady Georgy
        Gleb Grigory Igor Ilya Ivan Kirill Konstantin Leonid Maksim Matvei Mikhail Nikita Nikolai Oleg Pavel Pyotr Ruslan
        Semyon Sergei Stanislav Stepan Timur Vadim Valery Vasily Viktor Vitaly Vladimir Yuri
      family: >-
        Alekseev Andreev Belov Bogdanov Borisov Egorov Fyodorov Golubev Gusev Ivanov Kiselyov Komarov Kovalyov Kozlov
        Kuzmin Kuznetsov Lebedev Makarov Mikhailov Morozov Nikitin Nikolaev Novikov Orlov Pavlov Petrov Popov Semyonov
        Smirnov Sokolov Solovyov Sorokin Stepanov Tarasov Vasiliev Vinogradov Volkov Zaitsev Zakharov
      feminine: a
  THA:
    - faker: en_TH
      female: >-
        Anchalee Apinya Araya Benjawan Busaba Chanida Chutima Duangjai Jintana Jiraporn Kamonwan Kanchana Kanokwan Kanya
        Ladda Malee Mayuree Naruemon Natcha Nittaya Orathai Patcharee Pensri Pimchanok Pornthip Pranee Ratana Rattiya
        Rungnapa Saowalak Sasithorn Siriporn Somying Sudarat Sukanya Sumalee Sunisa Supaporn Thanyarat Urai Wanida Waraporn
        Wilai Yupin
      male: >-
        Adisak Anan Anucha Apichat Arthit Boonmee Chaiwat Chakrit Chatchai Ekkachai Kamon Kittisak Kriangsak Krit Manop
        Mongkol Narong Nattapong Niran Nopadon Panya Phichai Pongsak Prasert Prawit Preecha Sakda Sarawut Sombat Somchai
        Somsak Suchart Sunthorn Surachai Suthep Teerapong Thanakorn Thawee Thongchai Udom Weerachai Wichai Winai Wirat
  TUR:
    - female: >-
        Aslı Aylin Aysel Ayşe Banu Berna Burcu Büşra Canan Ceren Derya Dilek Ebru Ece Elif Emine Esra Fatma Filiz Gamze
        Gizem Gülay Hacer Hatice Hülya Kübra Leyla Melek Meryem Merve Nazlı Nur Özge Özlem Pınar Seda Selin Sevgi Sevim
        Sibel Songül Tuğba Yasemin Zehra Zeynep
      male: >-
        Ahmet Ali Alper Aydın Barış Berk Burak Bülent Cem Cengiz Emre Engin Erdem Erkan Fatih Furkan Gökhan Hakan Halil
        Hasan Hüseyin Kaan Kadir Kemal Kerem Levent Mehmet Mert Metin Murat Mustafa Oğuz Okan Onur Orhan Osman Ömer Recep
        Selim Serkan Sinan Tolga Uğur Volkan Yusuf
      family: >-
        Acar Aksoy Aktaş Arslan Aslan Avcı Bozkurt Bulut Çelik Çetin Demir Doğan Güler Güneş Kara Kaya Keskin Kılıç Koç
        Korkmaz Kurt Özcan Özdemir Özkan Öztürk Polat Şahin Şimşek Tekin Turan Yavuz Yıldırım Yıldız Yılmaz
  ZAF:
    - share: 0.55
      female: >-
        Amahle Anele Ayanda Babalwa Bongiwe Busisiwe Gugu Hlengiwe Khanyisile Lindiwe Mbali Nandi Nobuhle Nokuthula
        Nolwazi Nomsa Nomvula Nosipho Ntombi Sibongile Thandeka Thandiwe Zanele Zinhle Zodwa
      male: >-
        Andile Bheki Bongani Dumisani Jabulani Lungelo Luyanda Mandla Mduzi Mthunzi Musa Nkosinathi Sandile Sibusiso Sifiso
        Sipho Siyabonga Sizwe Thabiso Themba Thulani Vusi Xolani Zweli
      family: >-
        Buthelezi Cele Dlamini Gumede Khumalo Mabaso Mahlangu Mkhize Mthembu Ndlovu Ngcobo Nkosi Ntuli Shabalala Sithole Zungu
    - share: 0.3
      female: Boitumelo Dikeledi Dineo Karabo Keneilwe Lerato Mmabatho Mpho Naledi Palesa Puleng Refilwe Tshegofatso
      male: Kabelo Kagiso Katlego Lebohang Lesego Pule Tebogo Thabo Thapelo Tshepo Tumelo Tumisang
      family: Mofokeng Modise Mohlala Mokoena Molefe Moloi Motaung Motsepe Phiri Sebola Tau Tladi
    - share: 0.15
      female: Anel Annelie Chantelle Elmarie Ilse Liezel Marike Marlene Megan Nicole Riana Sunette
      male: Andre Bradley Craig Francois Gerhard Hendrik Jaco Johan Pieter Riaan Ruan Willem
      family: Adams Botha Coetzee Fourie Hendricks Jacobs Kruger Nel Petersen Pretorius Steyn Venter Williams
