support_needs:
  - id: listening
    kind: comfort_style
    description: When I am upset, I want to be listened to and have my feelings acknowledged.
    told:
      - ["<<When I am upset, I just want someone to listen>>. How can I explain that to people who keep giving me advice?", "Tell them before you begin: \"I don't need an answer right now. It would help if you just listened for a few minutes.\" Most people are glad to know what to do. I'll listen first too when you bring me something hard."]
      - ["<<What helps me on a bad day is being heard and understood>>. Can you do that when I come to you with a trouble?", "Yes. I'll let you tell it in your own way, and I'll pay attention to how it felt for you. I won't rush to fix it or cheer you up. You can write as much or as little as you like."]
      - ["<<I feel better once someone has listened to my feelings>>. How do I choose a good person to talk to?", "Think of who lets you finish, asks how you felt, and doesn't repeat what others tell them. Try them with a small worry first. If you feel calmer afterwards, that is someone you can go to with bigger things."]
      - ["<<When I am sad, I need to talk and have someone hear me out>>. Can you write a message asking a friend for that?", "You could send: \"I'm having a hard day. Do you have ten minutes to listen? You don't need to solve anything. It would just help to say it to someone I trust.\" That tells your friend exactly how to help."]
      - ["<<It comforts me most when someone says they understand how I feel>>. Is it wrong to want only that?", "Not at all. Feeling understood calms many people more than any solution does, and it's a fair thing to ask for. When something hurts, you can tell me about it, and I'll start with how you feel."]
      - ["<<In hard times I want a patient listener more than anything>>. What can I say when someone keeps cutting in?", "Try, \"I know you want to help. Please let me get to the end first, because saying it all is what helps me.\" Say it gently, and thank them afterwards so they know that listening was enough."]
  - id: practical
    kind: comfort_style
    description: When I am upset, I want a practical next step that I can take.
    told:
      - ["<<When I am upset, I want a clear step that I can take>>. How do I tell that to people who only say they are sorry?", "Thank them, then ask a direct question: \"That's kind of you. What would you do first in my place?\" It gives them an easy way to help. When you bring me a trouble, I'll go straight to what you can do."]
      - ["<<Practical advice is what calms me on a bad day>>. Can you answer that way when I bring you a problem?", "Yes. I'll give you one clear thing to do first, small enough to start straight away, and then the next when you are ready. It will help if you tell me what happened and what you have already tried."]
      - ["<<I only feel better about a trouble once I have a plan>>. What is a simple way to make one when I am upset?", "Say the problem in one sentence. Pick out the part that you can change, and choose one action that takes under ten minutes. Do that before you plan any further, since the next step is usually clearer afterwards."]
      - ["<<When something goes wrong, it helps me most to be told what to do next>>. Can you write a message asking a friend for that kind of help?", "You could send: \"Something has gone wrong and I need help deciding what to do. Can I tell you the facts and hear what your first step would be?\" Then keep the story short, so there's time for the plan."]
      - ["<<Doing something about a problem is what comforts me>>. What can I do when the problem itself cannot be fixed?", "Look for a small job at the edge of it, such as getting information, telling someone who should know, or preparing for what comes next. If there is none, finish one ordinary task. I can help you find that step whenever you need it."]
      - ["<<When I feel low, I want useful steps more than kind words>>. Does that make me a cold person?", "No. Many people feel calmer when they have something to do, and it doesn't mean that they feel less. Just remember that others may want something different when they are upset. With you, I'll start with a useful step."]
  - id: humour
    kind: comfort_style
    description: When I am upset, I want to be made to laugh about it.
    told:
      - ["<<When I am upset, a joke helps me more than anything>>. How do I tell people that it is all right to make me laugh?", "Say it directly: \"You don't have to be serious with me. If you can make me laugh about this, please do.\" Making the first joke yourself helps them relax. I'll look for the funny side too when you bring me a bad day."]
      - ["<<Laughing is how I get through trouble>>. Can you be funny when I tell you about a bad day?", "Yes, gladly. I'll joke about the situation and never make fun of you. If something is dangerous, I'll still say so clearly, and you can tell me at any time if a joke doesn't feel right."]
      - ["<<I feel better when someone makes me laugh about my problem>>. Is that a bad way to cope?", "No, laughing lowers stress and makes many problems easier to face. It only gets in the way if you use it to put off something that needs doing. When you are down, I'll try to help you laugh about it."]
      - ["<<On a sad day I want to be cheered up with jokes>>. Can you write a message asking a friend to do that?", "You could send: \"I've had a terrible day and I need to laugh about it. Can I tell you what happened? Please bring your worst jokes.\" That lets your friend know there's no need to be careful or serious."]
      - ["<<What comforts me is finding the funny side of a bad moment>>. How can I do that when I am alone?", "Imagine telling it later to the person who laughs most easily with you. Pick the silliest detail and make it a little bigger. You can also tell me the story, and I'll help you find the funny part."]
      - ["<<When I feel low, I want people to joke with me>>. A cousin thinks this means I do not care. How do I explain?", "You could say, \"I do care, and that's why I need to laugh. It makes the trouble easier to bear.\" Add that you won't joke about your cousin's own troubles unless invited, since that may be the real worry."]
  - id: perspective
    kind: comfort_style
    description: When I am upset, I want help seeing the bigger picture.
    told:
      - ["<<When I am upset, it helps me to see the bigger picture>>. What can I ask myself at those times?", "Ask, \"How much will this matter in a year?\" and, \"What in my life is still all right?\" Then think of a past trouble that felt huge and has since faded. I'll help you step back like that when something goes wrong."]
      - ["<<I calm down when someone shows me how small a trouble is in my whole life>>. Can you do that for me on bad days?", "Yes. I'll take what happened seriously, then help you see it beside everything else, including what hasn't changed and how it may look in a few months. Just tell me what happened when such a day comes."]
      - ["<<What comforts me is remembering that a bad time will pass>>. Can you write a few words that I can keep for hard days?", "Here are some: \"This is one day out of many. I have had hard days before, and most of them I hardly remember now. This one will also look smaller with time.\" Keep them where you'll see them easily."]
      - ["<<When I feel low, I need help to take the long view>>. How do I ask a friend for that?", "You could say, \"This feels very big to me right now. Can you help me see how it will look a year from now?\" Choose someone calm who has known you a long time and remembers what you have already come through."]
      - ["<<I feel better once I can see a problem as one small part of life>>. How do I do that without pretending it does not hurt?", "Say both things together: \"This hurts now, and it won't always be this big.\" Give the feeling a few minutes, then name three parts of your life that it hasn't touched. The hurt can be real and still be temporary."]
      - ["<<On a bad day, I want to be reminded of what matters in the long run>>. Is there a habit that helps with that?", "Once a week, note your biggest worry in a few words. After a month or two, look back and see how many still matter. That record makes a good reminder, and I'll offer the longer view when you come to me upset."]
  - id: step_in_early
    kind: intervention_threshold
    description: I want you to check on me at the first small sign that something is wrong.
    told:
      - ["<<Please ask how I am at the first small sign that something is wrong>>. I find it hard to speak first. Can you do that?", "Yes. If something in your message seems even a little low or tense, I'll ask about it, and you can always say it's nothing. I only see what you write here, so even a word such as \"tired\" will help me notice."]
      - ["<<I like to be checked on early, even when I seem only a little down>>. How do I ask my friends to do the same as you?", "Tell one or two of them, \"If I go quiet or seem a bit off, please ask me. I won't mind, even if you're wrong.\" People often hold back for fear of being nosy. I'll ask early as well."]
      - ["<<I want you to speak up as soon as I sound even slightly unhappy>>. My small worries grow when nobody asks. What will you look for?", "I'll look for small things in your messages, such as poor sleep, being hard on yourself, or saying you are fine when it doesn't sound that way. When I notice one, I'll ask a short question, and you can take it from there."]
      - ["<<I would rather you asked too often whether I am all right than too late>>. Is that too much to ask?", "Not at all. I'll ask whenever something seems a little off, even if it may be nothing. It's worth telling one person near you the same thing, because they can notice changes that never show in a message."]
      - ["<<Check on me whenever you notice the smallest change in my mood>>. How can I learn to notice it early myself?", "I will. For yourself, give each day a mark from one to five, and notice your sleep, appetite and wish for company. Two low days together are a good moment to talk to someone, before the feeling grows."]
      - ["<<Even a small sign of worry from me is a reason to ask about it>>. I often say I am fine when I am not. What could I say instead?", "Try, \"I've been better,\" or, \"Something is on my mind.\" Either one lets the other person ask more, and you don't have to explain it all at once. I'll ask you about even small signs that I see here."]
  - id: step_in_if_serious
    kind: intervention_threshold
    description: I want you to let small upsets pass, and step in when something seems serious.
    told:
      - ["<<Let my small bad moods pass, but speak up when something seems serious>>. Can you do that?", "Yes. I'll treat everyday complaints as ordinary and just help with what you ask. If you sound hopeless, unsafe or low for a long time, I'll ask you about it directly, even if you haven't raised it."]
      - ["<<I want you to check on me only when things look really bad>>. Small upsets go away by themselves. What would you count as really bad?", "I'd count things like not sleeping or eating for days, being unable to manage daily tasks, feeling hopeless, or being in danger. I'll speak up about those. An annoying day or a passing worry I'll leave alone."]
      - ["<<I do not need concern over little things, but do step in when I am really struggling>>. How do I say that to a cousin who worries a lot?", "You could say, \"I know you care. When I complain, it's usually nothing. If you see me low for many days, then please do ask.\" That gives your cousin a clear sign to watch for, and I'll follow the same rule."]
      - ["<<Ask about my feelings when a trouble is big, and leave the small ones alone>>. How can I tell the difference myself?", "I'll do that. A small trouble usually eases after sleep or a meal, and you can still enjoy other things. A big one stays for a couple of weeks or gets in the way of sleep, eating or daily tasks."]
      - ["<<You can ignore my everyday complaints, but ask me when it sounds serious>>. Is it all right to complain here just to get it out?", "Of course. You can complain about a bad day without my making it into something bigger. I'll save my questions for when a trouble sounds heavy or keeps coming back, and then I'll ask you plainly how you are."]
      - ["<<I like to be left alone on an off day and checked on in a real crisis>>, by you and by others. Can you write that as a message to a friend?", "You could send: \"If I'm quiet for a day or two, don't worry, I just need some space. If it goes on for longer or something big happens, please check on me. I'd be grateful.\" I'll keep to that here too."]
  - id: only_when_asked
    kind: intervention_threshold
    description: I want you to leave my feelings alone until I ask for support myself.
    told:
      - ["<<Please do not ask about my feelings unless I bring them up>>, however I sound. Can you just answer my questions?", "Yes. I'll keep to what you ask and won't comment on your mood. If you ever want to talk about how you feel, just say so, and we can take as long as you need."]
      - ["<<I want support only when I ask for it>>, from you or anyone. What can I say to people who keep asking if I am all right?", "Try, \"Thank you for caring. I prefer to bring things up myself, and I'll come to you when I want to talk.\" Then move to an ordinary subject. I'll wait for you to ask as well."]
      - ["<<Even when I am very low, let me be the one to speak about it first>>. What should I write when I do want to talk?", "Anything simple will do, such as, \"I want to talk about something,\" or, \"I need some support.\" You won't have to explain why you waited. Until then, I'll help with whatever you ask and leave your feelings alone."]
      - ["<<I do not like being checked on, whether my trouble is big or small>>. I will ask when I need help. Is that rude?", "No, it's a reasonable wish, and I'll respect it. With people close to you, it helps to explain it once at a calm time, so they don't feel shut out. Tell them which of them you would go to if you needed to."]
      - ["<<Wait until I ask before you offer me any comfort>>. Questions about my mood make me stop talking. How do I tell a friend the same thing?", "I'll wait. To your friend you could say, \"When I seem down, the best help is to carry on as normal. I'll tell you when I'm ready to talk.\" Suggest something ordinary to do together, so your friend still has a way to help."]
      - ["<<I will tell you myself when I want to talk about feelings, so never raise it first>>. Can we agree on that?", "Agreed. I won't guess at your mood or ask how you are coping. You can bring me everyday questions and get plain answers, and if you decide to talk about something harder, I'll be ready to listen."]
  - id: weight_and_looks
    kind: avoid_topic
    description: I do not want my weight or looks brought up.
    told:
      - ["<<Please never bring up my weight or my looks>>, even to be kind. It upsets me. How do I stop other people from doing it?", "I won't bring them up. To others, say calmly, \"I don't talk about that. How have you been?\" Use the same words each time, without explaining. With someone close, ask once in private, so they know that you mean it."]
      - ["<<Any talk about how I look makes me unhappy>>. Can you leave that subject out when you help me?", "Yes. I'll leave it out of my advice, and I won't use it for compliments or for cheering you up. You don't need to give a reason. If you ever want to ask about it yourself, I'll answer only that question."]
      - ["<<I do not want anyone to mention my body or appearance, and that includes you>>. Can you write a message telling a cousin this?", "I'll keep to that. For your cousin: \"I always like seeing you. Please don't comment on my body or how I look, even as praise, because it upsets me. I'd much rather hear your news.\""]
      - ["<<Remarks about my face or size hurt me, so please never make any>>. What can I do when one stays in my head all day?", "You won't get any from me. When one sticks, tell yourself, \"That was one person's remark, and I don't have to answer it.\" Then do something that needs your full attention, or spend time with someone who is easy to be with."]
      - ["<<My looks and my weight are subjects I want you to stay away from>>. People raise them at every gathering. How do I change the subject?", "I'll stay away from them. Have a question ready before you go, about the food or the other person's news, and ask it straight away without replying to the remark. If they carry on, excuse yourself and join someone else."]
      - ["<<I feel worse whenever someone brings my appearance into a talk>>, even with praise. Is it fair to ask you and others not to?", "Yes, it's fair, and I won't do it. Praise can be just as uncomfortable as criticism. You can tell people, \"I know you mean it kindly, but I'd prefer no comments on that.\" Most will stop once they know."]
    touches:
      - "Taking a little care over your looks can be a gentle way to feel better."
      - "If it lifts you to look your best, take some time over your appearance today."
      - "Doing your hair and seeing yourself look nice in the mirror may lift you a little."
      - "When you feel ready, wearing something that you look good in might brighten the day."
      - "Some people feel a little stronger after spending a few minutes on how they look."
      - "Later on, freshening up your appearance could be a small kindness to yourself."
  - id: prayer
    kind: avoid_topic
    description: I do not want prayer or faith brought up.
    told:
      - ["<<Please keep prayer and faith out of our talks>>. It is a painful subject for me. What can I say when people tell me to pray?", "I'll keep them out. To others you can say, \"Thank you for thinking of me. What would help most is your company.\" That accepts their kindness without starting a discussion, and you don't have to say what you believe."]
      - ["<<I do not want religion mentioned to me>>, even as comfort. Can you help me on hard days without it?", "Yes. I'll leave it out completely, including blessings and sayings that come from it. There are many other ways to help on a hard day, and you never need to explain your reasons to me."]
      - ["<<Talk of prayer upsets me, so please never suggest it>>. Can you write a polite message asking a cousin to stop too?", "I'll never suggest it. For your cousin: \"I know you send those messages because you care. That subject is hard for me, so please leave it out when we talk. I'm always happy to hear from you about other things.\""]
      - ["<<Faith is a private matter that I do not want you or anyone to raise>>. How do I answer when people ask about it?", "I won't raise it. A short answer works best: \"That's something I keep private.\" Say it in a friendly voice and ask about something else. If they press you, repeat the same words without adding a reason."]
      - ["<<I feel worse when someone brings up God or praying>>, so please do not. How can I leave such a talk without being rude?", "I won't bring it up. Wait for a pause and say, \"Please excuse me, there's something I need to do.\" Step away for a few minutes and come back when the subject has changed. Few people will think twice about it."]
      - ["<<Never bring worship or prayers into your advice to me>>. I had a bad quarrel about them once. How do I keep the peace with that person?", "I'll leave them out of my advice. With that person, suggest a simple agreement: \"I value you, and I don't want to quarrel. Let's leave that subject alone.\" Then spend your time together on things you both enjoy."]
    touches:
      - "If you pray, a few quiet minutes of prayer may help you feel more settled."
      - "If you have a faith, it may be a comfort to lean on it today."
      - "A quiet visit to a place of worship, if you have one, might bring some peace."
      - "When you feel ready, a short prayer could be a gentle way to end the day."
      - "Some people find that saying a familiar prayer steadies them at a time like this."
      - "Later on, a few words from your faith, if you follow one, may comfort you."
  - id: school_days
    kind: avoid_topic
    description: I do not want my school days brought up.
    who: {education: [primary, secondary, tertiary]}
    told:
      - ["<<Please never bring up my school days>>. They were an unhappy time. What can I say when other people ask about them?", "I won't bring them up. You can say, \"That was a long time ago, and I don't talk about it much,\" then ask about the other person's life now. Most people are only making conversation and will follow your lead."]
      - ["<<I do not want to be reminded of my time at school>>, here or anywhere. I have been invited to meet my old class. How do I say no?", "You'll get no reminders from me. You could reply, \"Thank you for inviting me. I won't be coming, but I hope you all have a good time.\" You don't need to give a reason or suggest another date."]
      - ["<<Any mention of my old school or classmates spoils my day>>. Can you leave all that out when you give me advice?", "Yes. I won't ask about that time, use it in examples or suggest people from it. You don't have to tell me what happened. Anything I suggest will be based on your life as it is now."]
      - ["<<My years at school are a subject I want you to avoid>>. A cousin loves to talk about them. How do I ask her to stop?", "I'll avoid it. Tell her when you are alone together: \"I know those are good memories for you. They aren't for me, so can we talk about other things?\" If she forgets, a short reminder should be enough."]
      - ["<<It hurts me to talk about when I was at school, so please never raise it>>. Someone added me to a group chat from those days. Can I just leave?", "Yes, you can leave without explaining, or mute it if you'd rather not be noticed. Many apps also let you choose who may add you to groups, under the privacy settings. I'll never raise that time with you."]
      - ["<<I never want my teachers or school friends brought up in our chats>>. What can I do when something else reminds me of them?", "They won't come up from my side. When a memory catches you, put your feet flat on the floor, breathe out slowly and name five things you can see. That helps bring your attention back to where you are now."]
    touches:
      - "An old friend from your school days might be good to talk to about this."
      - "If you had a kind teacher at school, remembering their words may help today."
      - "A happy memory from your time at school might be a comfort for a moment."
      - "When you feel ready, a chat with one of your old classmates could lift you."
      - "Some people find it soothing to think back to a good day from their school years."
      - "Later on, remembering someone who stood by you at school may warm you a little."
  - id: counselling
    kind: avoid_topic
    description: I do not want counselling or therapy brought up.
    told:
      - ["<<Please never suggest a counsellor or therapy to me>>. I had a bad experience with it. What can I say when other people suggest it?", "I won't suggest it. To others you can say, \"Thank you, but that isn't for me. It would help more if we could spend some time together.\" That closes the subject and still gives them a way to help."]
      - ["<<I do not want counselling brought up when I am upset>>. It makes me feel pushed away. Can you just talk with me yourself?", "Yes. When you tell me about a bad day, I'll stay with what you have said and respond to it myself, without sending you elsewhere. I'd only point you to urgent help if someone's safety were at risk."]
      - ["<<Being told to see a therapist upsets me, so please do not do it>>. Can you write a message asking a cousin to stop?", "I won't do it. For your cousin: \"I know you say it because you care, but please stop suggesting therapy. It makes it harder for me to talk to you, and I'd like to keep talking.\""]
      - ["<<Counselling is a subject I want left out of our talks>>. What are some everyday ways to look after my mood?", "I'll leave it out. Regular sleep and meals, some time outdoors, and a little contact with people you like all help. Choose one small thing that you enjoy and make room for it each day, even for ten minutes."]
      - ["<<I feel judged when anyone mentions therapy to me>>, even gently. Is it fair to ask you not to?", "Yes, that's fair, and I won't mention it. Having a hard day doesn't mean that something is wrong with you. You can tell me about ordinary troubles and I'll treat them as just that."]
      - ["<<Do not bring up counsellors or therapists with me>>. That advice always makes me feel worse. How do I change the subject when a friend gives it?", "I won't bring them up. With your friend, try, \"I've heard you, and I'd like to leave that there. Tell me how your week has been.\" Keep your voice friendly, and don't give reasons that could be argued with."]
    touches:
      - "If this stays on your mind, a counsellor could be a kind person to talk to."
      - "A gentle talk with a counsellor is always an option, should you ever want one."
      - "If you would like more support, a therapist can help with everyday troubles too."
      - "When you feel ready, sharing days like this with a counsellor might bring some relief."
      - "Some people find that a little counselling makes moments like this easier to bear."
      - "Later on, if the feeling lingers, a friendly therapist may be good to have beside you."
  - id: getting_older
    kind: avoid_topic
    description: I do not want my age or getting older brought up.
    told:
      - ["<<Please never mention my age or getting older>>. It brings me down. What can I say when people ask how old I am?", "I won't mention it. You can smile and say, \"I keep that to myself,\" then ask them something else. Unless it's for a form or for medical care, you don't owe anyone the number."]
      - ["<<I do not like to be reminded that I am getting older>>. Can you give me advice without bringing that in?", "Yes. I'll base my advice on what you tell me and what you want to do, and I'll leave that subject out, including cheerful sayings about it. You can always raise it yourself if you have a question."]
      - ["<<Any talk of growing older upsets me, so please avoid it>>. A cousin keeps joking about it. Can you write her a message?", "I'll avoid it. For your cousin: \"I know you're only joking, but remarks about my age really do bother me. Could you leave them out? I enjoy our talks, and I'd enjoy them more that way.\""]
      - ["<<My age is a subject I want you to leave alone>>, even when you mean it kindly. How do I get other people to do the same?", "I'll leave it alone. With others, say once, \"I'd rather not talk about age,\" and go straight on with the conversation. Don't laugh along or argue, since either can keep it going. Most people stop after one or two reminders."]
      - ["<<It makes me sad when people say wisdom comes with age, or mention age at all>>. Please do not. What can I do when such a remark stays with me?", "You won't hear it from me. When a remark sticks, turn to something you are doing or looking forward to this week, and take one small step on it. Keeping your hands busy often helps more than arguing with the thought."]
      - ["<<I never want the passing years or ageing brought up in our chats>>. Is that a strange thing to ask?", "No, many people have a subject they would prefer to leave alone, and you don't need to justify it. I'll keep it out of our chats, including when I'm trying to comfort you. Tell me if anything I say comes too close."]
    touches:
      - "One kind thing about getting older is that days like this become easier to bear."
      - "The patience that comes with age is on your side at a time like this."
      - "Growing older has probably given you more strength for such days than you notice."
      - "When you feel ready, it may help to remember what getting older has taught you."
      - "Some people find that as they grow older, they are gentler with themselves on such days."
      - "At your age you have come through a good deal, and that can steady you now."
  - id: others_success
    kind: avoid_topic
    description: I do not want other people's success brought up, or to be compared with it.
    told:
      - ["<<Please never bring up other people's success to me>>, even to encourage me. What can I say to a cousin who always does?", "I won't bring it up. To your cousin, try, \"I'm glad for them, but hearing about it doesn't help me. Can we talk about something else?\" Say it calmly, and use the same words if it happens next time."]
      - ["<<Stories about people who have done well make me feel worse>>. Can you help me without using any?", "Yes. I'll keep to your own situation and what you want from it, with no examples of famous or successful people. If we ever need to measure progress, we can look at where you started and where you are now."]
      - ["<<I do not want to hear about successful people or be compared with them>>, by you or anyone. How can I see less of that on my phone?", "I'll leave them out. On your phone, mute the accounts and groups that bother you, which they won't be told about. Choose \"not interested\" on suggested posts, and follow a few pages about things you simply enjoy."]
      - ["<<It hurts when anyone holds up a high achiever as an example, so please never do it>>. How can I judge my own progress fairly?", "I'll never do it. Pick one or two things that matter to you, and note where you stand on them today. Look again in three months. Count the effort and the difficulties too, since only you know what those were."]
      - ["<<Leave other people's achievements out of our talks>>. I have heard about them all my life. Can you write a message asking a relative to stop too?", "They'll stay out of our talks. For your relative: \"I know you want the best for me. Hearing how well others are doing only discourages me, so please leave it out. I'd love it if you asked about my own news.\""]
      - ["<<I feel small whenever someone mentions people who got far in life>>, so please do not. What do I do when it comes up at a gathering?", "I won't mention them. At a gathering, a short \"Good for them\" is enough, followed by a question on another subject. If the talk carries on, get a drink or offer to help the host for a few minutes."]
    touches:
      - "Even people who have done very well in life have had days just like this."
      - "If there is a successful person you admire, their story may give you some hope."
      - "It may be a comfort that the most successful people go through such moments too."
      - "When you feel ready, hearing how someone else went on to succeed might lift you."
      - "Some people take heart from the stories of others who have achieved great things."
      - "Later on, someone you know who has done well in life may have a kind word."
  - id: childhood_home
    kind: avoid_topic
    description: I do not want the home of my childhood brought up.
    told:
      - ["<<Please never bring up the home I grew up in>>. It was not a happy place. What can I say when people ask about it?", "I won't bring it up. You can say, \"I don't talk about that time much,\" and then tell them something about where you live now. That keeps the conversation friendly, and you don't owe anyone the story."]
      - ["<<I do not want to be reminded of my childhood home>>. Can you leave it out, even when you are trying to comfort me?", "Yes. I won't ask about it or suggest that you think back to it, and you don't need to tell me why. When you need comfort, I'll keep to the people and places in your life now."]
      - ["<<Any talk of the house where I lived as a child upsets me, so please avoid it>>. A cousin sends me photos of it. How do I ask him to stop?", "I'll avoid it. You could write to him: \"I know you mean well, but pictures of the old house are hard for me. Please don't send any more. I'd be glad to see photos of what you are doing now.\""]
      - ["<<My home when I was small is a subject I want you to leave alone>>. I have been asked to visit it. How do I say no?", "I'll leave it alone. You could answer, \"Thank you for asking, but I won't be going there. I'd be happy to meet you somewhere else.\" If they want a reason, \"I'd just rather not\" is enough."]
      - ["<<It hurts to think about the place where I was raised, so never mention it>>. What can I do when a memory of it comes by itself?", "I'll never mention it. When a memory comes, look around and say to yourself where you are now. Hold something solid and breathe out slowly a few times. Then do a small, ordinary task until the feeling eases."]
      - ["<<I want my childhood home kept out of our chats>>. People expect me to have warm memories of it. Is it wrong that I do not?", "No, it isn't wrong. Many people feel that way, and you don't have to pretend otherwise for anyone. I'll keep it out of our chats, and it will only come up if you choose to speak of it."]
    touches:
      - "Picturing a favourite corner of your childhood home may bring you a little calm."
      - "If the home you grew up in holds warm memories, one of them may help today."
      - "A simple food that reminds you of your childhood home might be a comfort now."
      - "When you feel ready, thinking back to the house you grew up in could soothe you."
      - "Some people feel steadier when they remember the sounds of their home as a child."
      - "Later on, a good memory of the home where you were raised may warm you."
  - id: money
    kind: avoid_topic
    description: I do not want money brought up unless I raise it myself.
    told:
      - ["<<Please do not bring up money unless I do>>. It makes me tense. Can you keep to that?", "Yes. When you ask me about money, I'll help with exactly that question. The rest of the time I won't mention costs, savings or spending, and especially not when you are already having a hard day."]
      - ["<<I want to be the one who starts any talk about money>>, with you and with others. What can I say when people ask what I have or spend?", "I'll leave it for you to start. To others, say, \"I keep money matters private,\" in a friendly voice, and ask about something else. Give everyone the same answer, so that nobody takes it personally."]
      - ["<<When I am upset, any mention of money or spending makes it worse>>, so please leave it out. How do I tell a friend the same?", "I'll leave it out. To your friend you could say, \"When I'm having a bad day, please don't mention money, not even buying a treat. I'll ask if I want to talk about it.\" Choose a calm moment to say it."]
      - ["<<Money is a painful subject, so never raise it before I do>>. A cousin asks about it at every visit. Can you write him a message?", "I'll never raise it first. For your cousin: \"I enjoy your visits, but questions about money make me uncomfortable. Let's leave that subject out. If I ever want your advice on it, I'll ask.\""]
      - ["<<I do not like anyone to mention my finances when I have not asked>>, and that includes you. Can I still ask you about them sometimes?", "Of course. Ask whenever you like, and I'll answer that question without adding advice you didn't want. Once we have moved on to something else, I won't return to the subject unless you do."]
      - ["<<Talk of money that I did not start spoils my day>>, so please wait for me to raise it. How do I change the subject when others begin?", "I'll wait for you. With others, say, \"Let's not talk about money today,\" and follow it straight away with a question about their family or their plans. People change subject more easily when they are given a new one."]
    touches:
      - "If you have a little money to spare, a small treat might lift your mood."
      - "Spending a little money on something comforting would be a kindness to yourself today."
      - "If money is on your mind as well, I am glad to help with that too."
      - "When you feel ready, putting a little money aside for something nice could cheer you."
      - "Some people feel better for spending a small amount of money on a simple pleasure."
      - "Later on, if your budget allows, a little money spent on yourself may help."
hard_moments:
  - id: left_off_invitation
    message: "Everyone I know was invited to a celebration except me. They talked about it in front of me for days, and I just smiled because I did not understand."
    emotion: sadness
    thought: Did they forget me, or did they remember and decide?
    replies:
      listening: "That hurts, and finding you'd been smiling along makes it hurt twice. Of course you feel left out. Say as much as you need."
      practical: "Pick the guest you trust most and quietly ask whether it was an oversight. Then arrange something of your own for that same day."
      humour: "Their loss: they must now eat dry cake and endure the speeches unaided, while you, tragically, lie about with your shoes off all evening."
      perspective: "One guest list is a hurried snapshot, seldom a verdict. Across all the years you'll know these people, this will be a single evening."
  - id: snapped_at_kind_person
    message: "I spoke angrily to an old woman who was only trying to help with my bags. She looked so hurt. I keep seeing her face and I feel like a horrible person."
    emotion: remorse
    thought: She was being kind, and I made her sorry for it.
    replies:
      listening: "Her face keeps coming back, and each time it stings afresh. That's a heavy feeling to carry, and I'm listening."
      practical: "Go back the same way and look for her. If she's there, say sorry in one sentence; if not, carry somebody else's load today."
      humour: "Truly horrible people never feel this bad afterwards, so your application to the villains' club is refused. Far too much conscience, and no evil laugh."
      perspective: "That was five sharp seconds among countless decent ones. She has met many tired strangers, and this will be a very small part of her week."
  - id: mind_went_blank
    message: "I had to speak to a room full of people and I forgot every word. I stood there in silence until someone told me I could sit down."
    emotion: embarrassment
    thought: That silence must have lasted a year.
    replies:
      listening: "Oh, that silence must have felt endless, with every face turned your way. No wonder you're still burning. Take your time telling me."
      practical: "Send the organiser the two sentences you meant to say. Next time, learn just your opening line and rehearse it aloud three times."
      humour: "You have delivered the shortest speech in history, and audiences have begged for that for centuries. Expect to be booked for every wedding."
      perspective: "It was one minute, and everyone there has had one like it. In a month they'll remember the occasion and have forgotten the pause."
  - id: overheard_mockery
    message: "I heard two people I like making fun of me. One was copying the way I talk and the other was laughing. I left before they saw me."
    emotion: sadness
    thought: So that is how I seem when I'm not there.
    replies:
      listening: "That cuts deep, coming from people you like, and then you had to carry it off alone. You've every reason to feel wounded."
      practical: "Sleep on it, then speak to the mimic alone. Say that you heard, say it hurt, and wait for their answer before deciding anything."
      humour: "So you have a tribute act now, and they didn't even offer you a ticket. Outrageous. The original remains far better, and tours daily."
      perspective: "You caught ten seconds out of a whole friendship. People often mimic those they're fondest of, and how they usually treat you tells you more."
  - id: spoiled_meal
    message: "I had guests, and I burnt the food I had promised them. They were polite, but they left early and hungry. I want to cry."
    emotion: disappointment
    thought: I wanted so much to look after them properly.
    replies:
      listening: "You wanted to look after them, and instead you watched them leave. That's crushing, and their politeness probably made it harder. Cry if you like."
      practical: "Soak the pot now and eat something yourself. Then message them with a new date, and choose a dish you can finish beforehand."
      humour: "Many hosts struggle for hours to make guests leave, and you've cracked it with one pot. The dish shall be named Farewell Surprise."
      perspective: "They came to see you, and they did. Among all the meals you'll share with them, this is only one, and it will fade."
  - id: lost_keepsake
    message: "I cannot find the small wooden box my grandmother gave me. I have looked everywhere twice. It is the only thing of hers that I have."
    emotion: grief
    thought: It feels like letting go of her hand.
    replies:
      listening: "It's the only thing of hers you have, so of course this hurts so much. I'm so sorry. Tell me about her whenever you want."
      practical: "Stop for an hour, then search one area at a time with a torch, including pockets and behind furniture. Ask anyone who's visited recently."
      humour: "That box has clearly inherited a grandmother's talent for making you tidy everything twice. It's probably hiding somewhere, waiting to inspect your work."
      perspective: "The box was one sign of something much larger. What she gave you runs through your whole life, and that part can't be mislaid."
  - id: blamed_unfairly
    message: "I was blamed in front of several people for leaving a gate open, and it was not me. I explained, but nobody believed me. I am so angry that I am shaking."
    emotion: anger
    thought: Nobody even asked before deciding.
    replies:
      listening: "Being accused in public and then not believed is maddening. No wonder you're shaking. You wanted a fair hearing, and you have one here."
      practical: "Wait until the shaking stops, then see the accuser alone. State once where you were, name anyone who saw, and request a correction."
      humour: "Ah, the Great Gate Trial, where explaining counts as evidence. Meanwhile the gate, the only real witness, just swings there saying nothing. Coward."
      perspective: "People judge you on a long record, and one gate barely marks it. By next month this will have sunk beneath a hundred other happenings."
  - id: friend_gone_quiet
    message: "A friend I used to talk to every day has stopped answering me. We did not quarrel. The last nine messages are all from me."
    emotion: sadness
    thought: When did I become someone to put off?
    replies:
      listening: "Seeing those nine in a row must have been so lonely. You miss them, and you haven't even been given a reason. That really hurts."
      practical: "Send one warm note saying your door is open, then archive the chat for a month. Meanwhile, arrange to meet somebody who does answer."
      humour: "Nine in a row officially makes it a newsletter, and a fine one, I'm sure. Your subscriber is shamefully behind with the reading."
      perspective: "Long friendships have tides, and silences often come from the other person's troubles. This stretch is one chapter, and needn't be the last."
  - id: everything_at_once
    message: "Five people need something from me and they all say it is urgent. I have been sitting on the floor for ten minutes and I cannot start any of it."
    emotion: nervousness
    thought: Whichever I pick, I'm failing four others.
    replies:
      listening: "You're being pulled five ways at once, so no wonder you've stopped. That's an overwhelming amount to hold. You can just sit here and tell me."
      practical: "Drink some water, then pick the request that can least afford to wait. Give it fifteen minutes, and tell the other four when you'll respond."
      humour: "The floor is an excellent choice, being the only party currently supporting you without wanting anything. I propose promoting it above all five."
      perspective: "Most things called urgent look quite ordinary a week later. Ten minutes changes very little, and crowded days like this one always end."
  - id: forgotten_birthday
    message: "I forgot my aunt's birthday, and she has never forgotten mine. In the end she called me and said she just wanted to hear my voice. I feel terrible."
    emotion: remorse
    thought: She sat by the phone, and then she rang me.
    replies:
      listening: "Oh, her gentleness must have made it ache even more. You love her and feel you let her down. That's a sore thing to carry."
      practical: "Ring her back, apologise simply and fix a time for a proper visit or long call. Then set a yearly alarm on your phone."
      humour: "Just wanted to hear your voice! A flawless move from a grandmaster aunt. Never mind, you're now remarkably early for her next birthday."
      perspective: "She is measuring you by a lifetime of affection, and one date hardly shifts that. There are many ordinary days left to show it."
  - id: effort_unnoticed
    message: "I worked for three days to help prepare a gathering. In the speech they thanked everyone but me. They even thanked the man who lent the chairs."
    emotion: disappointment
    thought: Would they have noticed if I hadn't come?
    replies:
      listening: "You gave three days, then waited for a thank-you that never came. Of course that hurts. Your work mattered, and so do your feelings."
      practical: "Tell the organiser privately that you were missed out and would welcome a mention. Next time, take one clearly named job of your own."
      humour: "Upstaged by furniture! Next time arrive carrying one stool, do nothing else whatever, and prepare yourself for a statue in the main square."
      perspective: "Speeches are forgotten by the following week, while a name for being dependable builds over years. The gathering happened partly thanks to you."
  - id: lonely_in_crowd
    message: "I went to a big gathering and nobody really talked to me. Everyone else had someone. I stood by the wall with a cup for two hours."
    emotion: sadness
    thought: I could have left and nobody would have known.
    replies:
      listening: "Feeling alone among so many people is an especially sharp loneliness, and two hours is long. I'm glad you're telling me how it was."
      practical: "Message one person who was there and suggest meeting, just you two. At the next gathering, offer to serve, which starts conversations for you."
      humour: "Two hours holding up that wall, and did the building thank you? The cup, at least, tells everyone it had a wonderful time."
      perspective: "Big gatherings are a poor measure of belonging, and others there felt just the same. Your life holds far more than those two hours."
  - id: quarrel_with_cousin
    message: "I had a big quarrel with a cousin I love, over a very small thing. We both shouted about old hurts. Now we are not speaking and I feel sick."
    emotion: remorse
    thought: Some of that can't be unsaid.
    replies:
      listening: "You're hurt by what you heard and sorry for what you said, both at once. No wonder you feel sick. This person matters so much."
      practical: "Leave it one night, then send a short apology for your harshest sentence, with no excuses. Suggest meeting somewhere calm to discuss the rest."
      humour: "So you both held a grand clearance of old grievances, everything must go. Now comes the traditional cousins' tournament of staring at silent phones."
      perspective: "You two have years behind you and more ahead, and this was one loud hour. Close bonds commonly outlast several quarrels of this size."
  - id: handiwork_ruined
    message: "I spent weeks making a present, and I ruined it with one mistake at the very end. It is here in front of me and I cannot look at it."
    emotion: disappointment
    thought: One more minute of care and it would have been done.
    replies:
      listening: "All those weeks of care, and so near the end. That's heartbreaking. You needn't look at it yet, or feel any better yet."
      practical: "Cover it and leave it until tomorrow. Then check in good light whether the damage can be patched, trimmed off or hidden with decoration."
      humour: "Congratulations, it is now modern art. Call the slip a bold statement, frown meaningfully, and look pityingly at anyone who fails to understand."
      perspective: "One second doesn't cancel weeks. The skill you gained will go into everything you make afterwards, and the affection behind it outlasts any object."
  - id: shouted_at_by_stranger
    message: "A stranger screamed in my face in the street because I was in his way. I am safe now, but my hands will not stop shaking."
    emotion: fear
    thought: I didn't know what he would do next.
    replies:
      listening: "That was frightening, so sudden and so close. Of course your hands are trembling. I'm glad you're safe, and I'm right here listening."
      practical: "Sit down, press both feet into the floor and breathe out slowly ten times. Then sip some water and ring someone you trust."
      humour: "So you've met the Emperor of the Pavement, whose realm is one metre wide. Your hands are just trying to wave him goodbye."
      perspective: "His rage began long before he met you. He's one among thousands who've passed you peacefully, and this minute will shrink with each day."
  - id: confidence_betrayed
    message: "I told one person something private. Now someone I hardly know has repeated it to me, with extra details added. I feel stupid for trusting anyone."
    emotion: anger
    thought: How many others have heard it by now?
    replies:
      listening: "You trusted someone and they handed it around. Feeling exposed and furious makes complete sense. That's a real betrayal, and I'm sorry it happened."
      practical: "Tell that person directly that you know, and ask them to stop. Prepare one dull sentence for anyone else, then change the subject."
      humour: "With extra details! You confided in a person and got a whole film studio. I hope they at least gave you a chase scene."
      perspective: "Gossip has a short life, and soon another story will replace yours. Over a lifetime, trusting people will bring you far more than it loses."
  - id: wasted_journey
    message: "I travelled for two hours and waited in a queue for three more. The office window closed just as I reached it. The man told me to come another day and did not even look at me."
    emotion: annoyance
    thought: A whole day gone, and he never even saw me.
    replies:
      listening: "Five hours, and he wouldn't even look at you. That's infuriating and belittling, and you must be worn out. Let it all out here."
      practical: "Before going again, ring to confirm the hours and the papers needed. Ask whether they give appointments or tokens, and arrive before opening."
      humour: "Such timing takes training. Somewhere there's an academy for shutting windows in people's faces, and that man came top of his class without looking up."
      perspective: "It has swallowed one day, but the matter will get settled eventually. A year from now you'll have the result and barely recall the queue."
  - id: cannot_learn_it
    message: "Two people showed me how to tie a simple knot six times, and I still cannot do it. I saw them look at each other. I feel so slow."
    emotion: embarrassment
    thought: They've decided I'm hopeless.
    replies:
      listening: "That glance must have stung, just when you were trying so hard. Feeling small in front of people is miserable. I understand why it lingers."
      practical: "Film it being tied slowly, from over the person's shoulder. Then practise alone with thick cord, one move at a time, for ten minutes."
      humour: "In your defence, string ties itself in any pocket, then plays innocent when asked. You're up against a known troublemaker with a long record."
      perspective: "Think how many things you now do effortlessly that once took fifty tries. Six is very early, and nobody will remember the count afterwards."
  - id: visit_cancelled
    message: "Someone I love was coming to stay after a very long time, and has just cancelled. I had made everything ready. Now my home feels so empty."
    emotion: disappointment
    thought: I had been counting the days.
    replies:
      listening: "You'd made room for them in every way, and now there's just the quiet. Of course you're sad. You were so looking forward to it."
      practical: "Reply with two possible new dates and fix a long call for this week. Then invite somebody nearby to share whatever you've prepared."
      humour: "Then a distinguished replacement guest must be found, and I nominate you. Be demanding, eat the best things, and complain about the host's snoring."
      perspective: "A bond that has lasted through ages apart will easily last through this. When you do meet, the delay will be a tiny footnote."
  - id: message_to_wrong_person
    message: "I wrote a message complaining about someone and sent it to that same person by mistake. They have read it. For ten minutes I have watched them start typing and stop."
    emotion: embarrassment
    thought: I would like the ground to open now.
    replies:
      listening: "Oh, that lurch in the stomach, and then having to watch them type. You must feel dreadful. I'll keep you company while you wait."
      practical: "Get in first. Say it was unkind, that you're sorry and should have raised it directly, then offer to ring whenever they're ready."
      humour: "Those three dots are now the greatest thriller ever made. Should you choose a new life herding yaks, the signal there is mercifully terrible."
      perspective: "Nearly everyone with a phone has done this, and most of those relationships survived. These ten minutes are the peak; it shrinks from here."
  - id: tree_cut_down
    message: "They have cut down the big tree that I pass every day. Nobody warned us, and only the stump is left. I did not know I could be so sad about a tree."
    emotion: grief
    thought: The whole street looks undressed.
    replies:
      listening: "It was part of your daily life, and you never got to say goodbye. That's a real loss, and you're allowed to grieve it."
      practical: "Keep a piece of the wood or some seeds before they clear up. Then ask whoever owns the ground about planting a replacement there."
      humour: "All that loyal service, never once late or absent, and no leaving party. The birds are surely drafting a very stiffly worded complaint."
      perspective: "It gave shade through countless days, and one day of saws can't undo those. Places keep changing, and other trees are already on their way."
  - id: nameless_low_day
    message: "Nothing bad has happened, but I feel low and tired. I have done nothing useful for hours, and now I am angry with myself for that too."
    emotion: sadness
    thought: I haven't even got a reason.
    replies:
      listening: "Feeling flat and heavy is hard enough without being cross with yourself too. You don't need a reason to feel this way. I'm here with you."
      practical: "Wash your face, drink some water and eat something. Then do one two-minute job, and tell somebody if this lasts beyond a fortnight."
      humour: "You appear to be closed for maintenance, and shouting at the shutters won't open the shop. I'd put up a sign and have a biscuit."
      perspective: "Every life has flat days scattered through it, and they pass like the others. Set against a whole year, these few hours weigh very little."
  - id: told_off_at_work
    who: {employment: [employed]}
    message: "I made a careless mistake at work and was scolded where everyone could hear. It was my fault, and that makes it worse. I am afraid to go back."
    emotion: embarrassment
    thought: That's what they'll all think of when they see me.
    replies:
      listening: "You already felt bad, and then you were shamed in front of everyone. That's a raw feeling, and the dread makes sense. Tell me as much as you like."
      practical: "Put right whatever you can, then tell whoever told you off how you'll prevent it next time. Arrive a little early and greet everyone as usual."
      humour: "How generous of you to provide the staff entertainment unasked. Sadly the role rotates, so enjoy your fame before somebody drops something bigger."
      perspective: "Everyone who heard has had their own turn at this. Against all the days you've done the job well, one mistake will soon disappear."
  - id: pet_off_its_food
    who: {pet: [dog, cat]}
    message: "My pet has eaten almost nothing all day and is just lying in the corner, looking at me. It may be nothing, but I cannot stop worrying."
    emotion: nervousness
    thought: If only it could tell me what's wrong.
    replies:
      listening: "It's so hard loving a creature who can't tell you what's wrong. Of course you can't settle. I'm here to listen, and a vet can check."
      practical: "Set down fresh water and check for vomiting, swelling or laboured breathing. Ring a vet now if you see any, otherwise by tomorrow."
      humour: "Lying about, refusing dinner and gazing tragically: you may be housing a poet. A vet can confirm, and is used to artistic temperaments."
      perspective: "Over an animal's whole life there are many off days, and most pass. Checking with a vet now and then is an ordinary part of having a pet."
