"""Words too common to say what a sentence is about, in the spelling that `words` gives them."""

_ENGLISH = """
a about above after again against all also am an and any anything are arent as at be because been before being below
between both but by can cannot cant could couldnt did didnt do does doesnt doing dont down during each else even ever
few for from had hadnt has hasnt have havent having he her here hers herself hes him himself his how i if im in into is
isnt it its itself ive just me might more most much must my myself no nor not now of off oh ok okay on once only or
other our ours ourselves out over own really same shall she shes should shouldnt so some something such than that thats
the their theirs them themselves then there theres these they theyre theyve this those though through to too u under
until up ur us very was wasnt we were werent weve what whats when where wheres whether which while who whom whos whose
why will with wont would wouldnt yeah yes yet you youd youll your youre yours yourself youve
"""

_RUSSIAN = """
а без более будет будто буду будешь бы был была были было быть в вам вас ваш ваша ваше ваши ведь весь во вон вообще
вот все всего всех всю вы где да даже для до его ее ей ему если есть еще ж же за зачем здесь и из или им их к как какая
какие каким каких какого какое какой каком какую кем ко когда кого ком кому которая которое которые который кто куда
ли либо меня мне мной мое моего моей моем мои мой мою моя мы на над нам нами нас наш наша наше нашего нашей наши нашу
не него нее ней нем нет ни нибудь ним них но ну о об он она они оно от откуда очень перед по под после потом потому
почему при про с сам сама свое своей свои свой свою своя себе себя сколько со та так такая такие такое такой там твое
твоего твоей твои твой твою твоя те тебе тебя тем то тобой тогда того тоже той только том тот тут ты у уж уже чего чей
чем чему через что чтоб чтобы че эта эти этим это этого этой этом этот эту я
"""

_PERSIAN = """
و در به از که را رو با این ان اون برای برا واسه تا هم یا اما ولی اگر اگه پس چون چه چی چیه چیست چرا کجا کجاست کی چند چقدر
چطور چگونه چجوری کدام کدوم ایا من تو او وی ما شما انها اونا ایشان خود خودم خودت خودش است هست هستم هستی هستیم هستند نیست
بود بودم بودی بودیم بودند بودن بوده باشد باشه شد شده شدم شدی میشه میشود کرد کردم کردی کردیم کردند کرده کردن کنم کنی کنه
کند میکنم میکنی میکنه میکند دارم داری داره دارد می نمی ها های هایی ای ام ات اش ی تر ترین یک یه همه هر خیلی دیگه دیگر
بعد بعدش بله اره نه خب حالا الان اینجا اونجا انجا همین همون فقط باید بر روی توی چیزی بهم بهت بهش برام برات براش منو
"""

_CHINESE = """
的 了 是 在 我 你 您 他 她 它 们 这 那 哪 什 么 吗 呢 吧 啊 呀 哦 嗯 嘛 啦 和 与 也 都 就 还
又 很 不 没 有 个 谁 怎 啥 着 过 得 把 被 给 从 为 而 但 或 之 些 儿 几 然 后
"""

_JAPANESE = "の は が を に へ と で も か ね よ な だ た て す ま し る い"

STOP_WORDS = frozenset(f"{_ENGLISH} {_RUSSIAN} {_PERSIAN} {_CHINESE} {_JAPANESE}".split())
