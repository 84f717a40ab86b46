<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fa">
<context><name>About</name>
<message><source>About</source><translation>درباره</translation></message>
<message><source>Background</source><translation>پیشینه</translation></message>
<message><source>Place</source><translation>محل</translation></message>
<message><source>They know nothing after this day</source><translation>از بعد این روز چیزی نمی‌داند</translation></message>
<message><source>Who they are to you</source><translation>نسبت او با شما</translation></message>
</context>
<context><name>Actions</name>
<message><source>About you and them</source><translation>دربارهٔ شما و او</translation></message>
<message><source>Actions</source><translation>کارها</translation></message>
<message><source>Bring back from the archive</source><translation>برگرداندن از بایگانی</translation></message>
<message><source>Likeness check</source><translation>سنجش شباهت</translation></message>
<message><source>My profile</source><translation>پروفایل من</translation></message>
<message><source>Say a last goodbye</source><translation>آخرین خداحافظی</translation></message>
</context>
<context><name>AllFactsSheet</name>
<message><source>Add a fact</source><translation>افزودن نکته</translation></message>
<message><source>Close</source><translation>بستن</translation></message>
<message><source>Nothing found.</source><translation>چیزی پیدا نشد.</translation></message>
<message><source>Search</source><translation>جستجو</translation></message>
<message><source>Search the facts</source><translation>جستجو در نکته‌ها</translation></message>
<message><source>What they remember</source><translation>آنچه به یاد دارد</translation></message>
</context>
<context><name>AnalysisSection</name>
<message><source>Analysis</source><translation>تحلیل</translation></message>
<message><source>Hide the charts</source><translation>پنهان کردن نمودارها</translation></message>
<message><source>Save as a report…</source><translation>ذخیرهٔ گزارش…</translation></message>
<message><source>Show the charts</source><translation>نمایش نمودارها</translation></message>
</context>
<context><name>AnalysisView</name>
<message><source>Analysis</source><translation>تحلیل</translation></message>
<message><source>Click a chart to go to its messages, and again for the next.</source><translation>روی نمودار کلیک کنید تا به پیامش بروید، و دوباره برای پیام بعدی.</translation></message>
<message><source>Reading the messages…</source><translation>در حال خواندن پیام‌ها…</translation></message>
</context>
<context><name>AppearancePage</name>
<message><source>A passcode locks your chats.</source><translation>گفتگوهای شما با گذرکد قفل می‌شوند.</translation></message>
<message><source>As the system</source><translation>مطابق سیستم</translation></message>
<message><source>Day</source><translation>روز</translation></message>
<message><source>Desktop notifications</source><translation>اعلان‌های دسکتاپ</translation></message>
<message><source>Language</source><translation>زبان</translation></message>
<message><source>Night</source><translation>شب</translation></message>
<message><source>Passcode…</source><translation>گذرکد…</translation></message>
<message><source>Show the name and text in them</source><translation>نمایش نام و متن در اعلان‌ها</translation></message>
<message><source>Text size</source><translation>اندازهٔ متن</translation></message>
<message><source>The translations were made by a language model.</source><translation>ترجمه‌ها را یک مدل زبانی انجام داده است.</translation></message>
<message><source>Theme</source><translation>پوسته</translation></message>
<message><source>There is no passcode.</source><translation>گذرکدی گذاشته نشده است.</translation></message>
</context>
<context><name>Attacher</name>
<message><source>Add more of the real chat</source><translation>افزودن ادامهٔ گفتگوی واقعی</translation></message>
<message><source>Choose files to send</source><translation>فایل‌ها را برای فرستادن انتخاب کنید</translation></message>
<message><source>Choose photos to send</source><translation>عکس‌ها را برای فرستادن انتخاب کنید</translation></message>
<message><source>File…</source><translation>فایل…</translation></message>
<message><source>Photos</source><translation>عکس‌ها</translation></message>
<message><source>Photo…</source><translation>عکس…</translation></message>
<message><source>Record a voice message</source><translation>ضبط پیام صوتی</translation></message>
</context>
<context><name>Avatar</name>
<message><source>Adult</source><translation>میانسال</translation></message>
<message><source>Afro</source><translation>آفرو</translation></message>
<message><source>Age</source><translation>سن</translation></message>
<message><source>Anger</source><translation>خشم</translation></message>
<message><source>Auburn</source><translation>خرمایی</translation></message>
<message><source>Background</source><translation>پس‌زمینه</translation></message>
<message><source>Bald</source><translation>بی‌مو</translation></message>
<message><source>Beanie</source><translation>کلاه بافتنی</translation></message>
<message><source>Beard</source><translation>ریش</translation></message>
<message><source>Black</source><translation>مشکی</translation></message>
<message><source>Blond</source><translation>بور</translation></message>
<message><source>Blue</source><translation>آبی</translation></message>
<message><source>Bob</source><translation>مصری</translation></message>
<message><source>Braids</source><translation>بافته</translation></message>
<message><source>Brown</source><translation>قهوه‌ای</translation></message>
<message><source>Bun</source><translation>گوجه‌ای</translation></message>
<message><source>Clothes</source><translation>رنگ لباس</translation></message>
<message><source>Cropped</source><translation>خیلی کوتاه</translation></message>
<message><source>Curly</source><translation>فر</translation></message>
<message><source>Dark</source><translation>تیره</translation></message>
<message><source>Dark brown</source><translation>قهوه‌ای تیره</translation></message>
<message><source>Deep</source><translation>خیلی تیره</translation></message>
<message><source>Disgust</source><translation>بیزاری</translation></message>
<message><source>Earrings</source><translation>گوشواره</translation></message>
<message><source>Eyes</source><translation>چشم‌ها</translation></message>
<message><source>Face</source><translation>صورت</translation></message>
<message><source>Fair</source><translation>خیلی روشن</translation></message>
<message><source>Fear</source><translation>ترس</translation></message>
<message><source>Freckles</source><translation>کک‌ومک</translation></message>
<message><source>Full</source><translation>کامل</translation></message>
<message><source>Ginger</source><translation>حنایی</translation></message>
<message><source>Glasses</source><translation>عینک</translation></message>
<message><source>Goatee</source><translation>پروفسوری</translation></message>
<message><source>Green</source><translation>سبز</translation></message>
<message><source>Grey</source><translation>خاکستری</translation></message>
<message><source>Hair</source><translation>مدل مو</translation></message>
<message><source>Hair colour</source><translation>رنگ مو</translation></message>
<message><source>Hazel</source><translation>عسلی</translation></message>
<message><source>Headscarf</source><translation>روسری</translation></message>
<message><source>Headwear</source><translation>پوشش سر</translation></message>
<message><source>Hoodie</source><translation>هودی</translation></message>
<message><source>Hoops</source><translation>حلقه‌ای</translation></message>
<message><source>Joy</source><translation>شادی</translation></message>
<message><source>Lashes</source><translation>مژه‌ها</translation></message>
<message><source>Lemon</source><translation>لیمویی</translation></message>
<message><source>Light</source><translation>روشن</translation></message>
<message><source>Lilac</source><translation>یاسی</translation></message>
<message><source>Long</source><translation>بلند</translation></message>
<message><source>Marks</source><translation>نشانه‌ها</translation></message>
<message><source>Mint</source><translation>نعنایی</translation></message>
<message><source>Mole</source><translation>خال</translation></message>
<message><source>Moustache</source><translation>سبیل</translation></message>
<message><source>Navy</source><translation>سرمه‌ای</translation></message>
<message><source>Neutral</source><translation>آرامش</translation></message>
<message><source>None</source><translation>هیچ</translation></message>
<message><source>Old</source><translation>سالمند</translation></message>
<message><source>Olive</source><translation>گندمی</translation></message>
<message><source>Orange</source><translation>نارنجی</translation></message>
<message><source>Outfit</source><translation>لباس</translation></message>
<message><source>Oval</source><translation>بیضی</translation></message>
<message><source>Pale</source><translation>مهتابی</translation></message>
<message><source>Parted</source><translation>فرق‌دار</translation></message>
<message><source>Peach</source><translation>گلبهی</translation></message>
<message><source>Pink</source><translation>صورتی</translation></message>
<message><source>Plain</source><translation>ساده</translation></message>
<message><source>Purple</source><translation>بنفش</translation></message>
<message><source>Receding</source><translation>کم‌پشت</translation></message>
<message><source>Red</source><translation>قرمز</translation></message>
<message><source>Rose</source><translation>صورتی ملایم</translation></message>
<message><source>Round</source><translation>گرد</translation></message>
<message><source>Sadness</source><translation>غم</translation></message>
<message><source>Sand</source><translation>شنی</translation></message>
<message><source>Shaggy</source><translation>پرپشت</translation></message>
<message><source>Shirt</source><translation>پیراهن</translation></message>
<message><source>Short</source><translation>کوتاه</translation></message>
<message><source>Skin</source><translation>پوست</translation></message>
<message><source>Sky</source><translation>آسمانی</translation></message>
<message><source>Slate</source><translation>دودی</translation></message>
<message><source>Square</source><translation>چهارگوش</translation></message>
<message><source>Stubble</source><translation>ته‌ریش</translation></message>
<message><source>Studs</source><translation>میخی</translation></message>
<message><source>Surprise</source><translation>تعجب</translation></message>
<message><source>Sweater</source><translation>پلیور</translation></message>
<message><source>T-shirt</source><translation>تی‌شرت</translation></message>
<message><source>Tan</source><translation>سبزه</translation></message>
<message><source>Teal</source><translation>سبزآبی</translation></message>
<message><source>Tousled</source><translation>ژولیده</translation></message>
<message><source>Turtleneck</source><translation>یقه‌اسکی</translation></message>
<message><source>Wavy</source><translation>موج‌دار</translation></message>
<message><source>White</source><translation>سفید</translation></message>
<message><source>Yellow</source><translation>زرد</translation></message>
<message><source>Young</source><translation>جوان</translation></message>
</context>
<context><name>AvatarWidget</name>
<message><source>Avatar</source><translation>آواتار</translation></message>
</context>
<context><name>BackupSheet</name>
<message><source>All chats</source><translation>همهٔ گفتگوها</translation></message>
<message><source>Another disk is the safest place. Anyone who has the file can read the chats in it.</source><translation>امن‌ترین جا یک دیسک دیگر است. هر کس این فایل را داشته باشد می‌تواند گفتگوهای آن را بخواند.</translation></message>
<message><source>Back up</source><translation>پشتیبان‌گیری</translation></message>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Chats</source><translation>گفتگوها</translation></message>
<message><source>Choose a folder for the backup</source><translation>پوشه‌ای برای نسخهٔ پشتیبان انتخاب کنید</translation></message>
<message><source>Choose…</source><translation>انتخاب…</translation></message>
<message><source>Folder</source><translation>پوشه</translation></message>
<message><source>Give it a password</source><translation>برای آن گذرواژه بگذارید</translation></message>
<message><source>One file with the messages, their media, the self-plays and your profile. It holds no keys.</source><translation>یک فایل شامل پیام‌ها، رسانه‌ها، گفتگوهای خودکار و پروفایل شما. هیچ کلیدی در آن نیست.</translation></message>
<message><source>Open folder</source><translation>باز کردن پوشه</translation></message>
<message><source>Saved as {name} ({size}).</source><translation>با نام &#x2068;{name}&#x2069; ذخیره شد (&#x2068;{size}&#x2069;).</translation></message>
<message><source>Starting…</source><translation>در حال شروع…</translation></message>
<message><source>The file is encrypted. Today's passcode or your recovery key opens it on any computer.</source><translation>این فایل رمزگذاری می‌شود. با گذرکد امروز یا کلید بازیابی شما در هر رایانه‌ای باز می‌شود.</translation></message>
<message><source>There is nothing to back up yet; import a chat first.</source><translation>هنوز چیزی برای پشتیبان‌گیری نیست؛ اول یک گفتگو وارد کنید.</translation></message>
<message><source>Write the password down. Without it nobody can open this backup, not even you.</source><translation>گذرواژه را یادداشت کنید. بدون آن هیچ‌کس، حتی خود شما، نمی‌تواند این نسخهٔ پشتیبان را باز کند.</translation></message>
</context>
<context><name>BookSheet</name>
<message><source>A few words for the title page</source><translation>چند کلمه برای صفحهٔ عنوان</translation></message>
<message><source>A range of dates</source><translation>یک بازهٔ زمانی</translation></message>
<message><source>All the real messages</source><translation>همهٔ پیام‌های واقعی</translation></message>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Choose the days…</source><translation>انتخاب روزها…</translation></message>
<message><source>Dedication</source><translation>تقدیم‌نامه</translation></message>
<message><source>Language of headings and dates</source><translation>زبان عنوان‌ها و تاریخ‌ها</translation></message>
<message><source>Make a book</source><translation>ساختن کتاب</translation></message>
<message><source>Making the book…</source><translation>در حال ساختن کتاب…</translation></message>
<message><source>Messages</source><translation>پیام‌ها</translation></message>
<message><source>Messages in the book: {count}. Days put away, avoided topics and hidden messages are left out.</source><translation>پیام‌های کتاب: &#x2068;{count}&#x2069;. روزهای کنارگذاشته، موضوع‌های پرهیزشده و پیام‌های پنهان در آن نمی‌آیند.</translation></message>
<message><source>Only the favourites</source><translation>فقط برگزیده‌ها</translation></message>
<message><source>Open</source><translation>باز کردن</translation></message>
<message><source>Paper</source><translation>اندازهٔ کاغذ</translation></message>
<message><source>Save as PDF…</source><translation>ذخیره به‌صورت PDF…</translation></message>
<message><source>Saved as {name}.</source><translation>با نام &amp;#x2068;&#x2068;{name}&#x2069;&amp;#x2069; ذخیره شد.</translation></message>
<message><source>The book's first day</source><translation>نخستین روز کتاب</translation></message>
<message><source>The book's last day</source><translation>آخرین روز کتاب</translation></message>
<message><source>Title</source><translation>عنوان</translation></message>
<message><source>Your two names</source><translation>نام شما دو نفر</translation></message>
</context>
<context><name>Canvas</name>
<message><source>Choose a chat</source><translation>یک گفتگو انتخاب کنید</translation></message>
<message><source>Go to the latest message</source><translation>رفتن به آخرین پیام</translation></message>
<message><source>Messages</source><translation>پیام‌ها</translation></message>
<message><source>Place in the chat</source><translation>موقعیت در گفتگو</translation></message>
</context>
<context><name>CareSheet</name>
<message><source>A few questions, so that this can be gentle with you. Answer only what you want to.</source><translation>چند پرسش کوتاه، تا بیشتر مراقب حال شما باشیم. فقط به هر کدام که دوست دارید پاسخ بدهید.</translation></message>
<message><source>About you and them</source><translation>دربارهٔ شما و او</translation></message>
<message><source>Before you begin</source><translation>پیش از شروع</translation></message>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Every reply is something that they really wrote, with its date. Nothing is generated.</source><translation>هر پاسخ چیزی است که او واقعاً نوشته، همراه با تاریخش. هیچ چیزی تولید نمی‌شود.</translation></message>
<message><source>How do things stand?</source><translation>الان اوضاع چطور است؟</translation></message>
<message><source>Is there a time to put away?</source><translation>دوره‌ای هست که بخواهید کنار بگذارید؟</translation></message>
<message><source>Is there anything to leave alone?</source><translation>موضوعی هست که نباید سراغش رفت؟</translation></message>
<message><source>My mother, an old friend…</source><translation>مادرم، یک دوست قدیمی…</translation></message>
<message><source>Not now</source><translation>فعلاً نه</translation></message>
<message><source>Real words only</source><translation>فقط حرف‌های واقعی</translation></message>
<message><source>Save</source><translation>ذخیره</translation></message>
<message><source>The last messages are written quite differently, as if by someone else.</source><translation>پیام‌های آخر خیلی متفاوت نوشته شده‌اند، انگار کس دیگری نوشته باشد.</translation></message>
<message><source>The last messages seem to be written by someone else, about them.</source><translation>به نظر می‌رسد پیام‌های آخر را کس دیگری دربارهٔ او نوشته است.</translation></message>
<message><source>Their voice and photos as replies</source><translation>صدا و عکس‌های او به‌عنوان پاسخ</translation></message>
<message><source>They have died</source><translation>از دنیا رفته است</translation></message>
<message><source>Topics, with commas between them</source><translation>موضوع‌ها را با ویرگول جدا کنید</translation></message>
<message><source>Use the chat only up to {day}</source><translation>استفاده از گفتگو فقط تا &#x2068;{day}&#x2069;</translation></message>
<message><source>We are out of touch</source><translation>دیگر در ارتباط نیستیم</translation></message>
<message><source>We are so sorry. They won't bring it up, or make plans to meet.</source><translation>از صمیم قلب متأسفیم. او حرفش را پیش نمی‌کشد و قرار دیدار نمی‌گذارد.</translation></message>
<message><source>We are still in touch</source><translation>هنوز در ارتباطیم</translation></message>
<message><source>When a real one fits, it comes with its date. Nothing plays by itself.</source><translation>اگر صدا یا عکسی واقعی مناسب باشد، با تاریخش می‌آید. چیزی خودبه‌خود پخش نمی‌شود.</translation></message>
<message><source>Who are they to you?</source><translation>او چه نسبتی با شما دارد؟</translation></message>
</context>
<context><name>ChatList</name>
<message><source>Archived chats</source><translation>گفتگوهای بایگانی‌شده</translation></message>
<message><source>Can't be opened. Click for help.</source><translation>باز نمی‌شود. برای کمک کلیک کنید.</translation></message>
<message><source>Chat {id}</source><translation>گفتگوی &#x2068;{id}&#x2069;</translation></message>
<message><source>Damaged. Click for help.</source><translation>آسیب دیده. برای کمک کلیک کنید.</translation></message>
<message><source>Draft:</source><translation>پیش‌نویس:</translation></message>
<message><source>Marked as unread</source><translation>علامت خوانده‌نشده دارد</translation></message>
<message><source>Needs a newer version of the app</source><translation>نسخهٔ جدیدتر برنامه لازم است</translation></message>
<message><source>Self-play {id}</source><translation>گفتگوی خودکار &#x2068;{id}&#x2069;</translation></message>
<message><source>Self-play:</source><translation>گفتگوی خودکار:</translation></message>
<message><source>Unread: {count}</source><translation>خوانده‌نشده: &#x2068;{count}&#x2069;</translation></message>
<message><source>You:</source><translation>شما:</translation></message>
<message><source>typing</source><translation>در حال نوشتن</translation></message>
</context>
<context><name>ChatMenu</name>
<message><source>Add more messages…</source><translation>افزودن پیام‌های بیشتر…</translation></message>
<message><source>Archive</source><translation>بایگانی کردن</translation></message>
<message><source>Back up…</source><translation>پشتیبان‌گیری…</translation></message>
<message><source>Chat archived.</source><translation>گفتگو بایگانی شد.</translation></message>
<message><source>Clear</source><translation>پاک کردن</translation></message>
<message><source>Clear the simulated chat?</source><translation>گفتگوی شبیه‌سازی‌شده پاک شود؟</translation></message>
<message><source>Clear the simulated chat…</source><translation>پاک کردن گفتگوی شبیه‌سازی‌شده…</translation></message>
<message><source>Delete…</source><translation>حذف…</translation></message>
<message><source>Everything that you and {name} wrote in this app is deleted. They forget it too: what they learned from it, and how it made them feel.</source><translation>هر چه شما و &#x2068;{name}&#x2069; در این برنامه نوشته‌اید حذف می‌شود. او هم آن را فراموش می‌کند: هم آنچه از آن فهمیده و هم حسی که از آن گرفته است.</translation></message>
<message><source>Export…</source><translation>خروجی گرفتن…</translation></message>
<message><source>Imports…</source><translation>سابقهٔ وارد کردن…</translation></message>
<message><source>Join with another persona…</source><translation>ادغام با هم‌صحبتی دیگر…</translation></message>
<message><source>Jump to date</source><translation>رفتن به تاریخ</translation></message>
<message><source>Jump to date…</source><translation>رفتن به تاریخ…</translation></message>
<message><source>Make a book…</source><translation>ساختن کتاب…</translation></message>
<message><source>Mark as read</source><translation>علامت‌گذاری به‌عنوان خوانده‌شده</translation></message>
<message><source>Mark as unread</source><translation>علامت‌گذاری به‌عنوان خوانده‌نشده</translation></message>
<message><source>Memories</source><translation>خاطره‌ها</translation></message>
<message><source>Pin</source><translation>سنجاق کردن</translation></message>
<message><source>Put a time away…</source><translation>کنار گذاشتن یک دوره…</translation></message>
<message><source>Rename</source><translation>تغییر نام</translation></message>
<message><source>Rename…</source><translation>تغییر نام…</translation></message>
<message><source>Show hidden messages again</source><translation>نمایش دوبارهٔ پیام‌های پنهان</translation></message>
<message><source>Swap sides…</source><translation>جابه‌جایی دو طرف…</translation></message>
<message><source>Talk to them as of…</source><translation>گفتگو با او در گذشته…</translation></message>
<message><source>The real messages stay, and so do the facts that you wrote yourself.</source><translation>پیام‌های واقعی می‌مانند؛ نکته‌هایی که خودتان نوشته‌اید هم همین‌طور.</translation></message>
<message><source>The simulated chat was cleared.</source><translation>گفتگوی شبیه‌سازی‌شده پاک شد.</translation></message>
<message><source>They will write as they did then, and know nothing that was said after that day.</source><translation>او مثل همان روزها می‌نویسد و از حرف‌های بعد از آن روز چیزی نمی‌داند.</translation></message>
<message><source>Unarchive</source><translation>خروج از بایگانی</translation></message>
<message><source>Undo</source><translation>واگرد</translation></message>
<message><source>Unpin</source><translation>برداشتن سنجاق</translation></message>
<message><source>Use the whole chat</source><translation>استفاده از کل گفتگو</translation></message>
</context>
<context><name>ChatsPage</name>
<message><source>Got it</source><translation>متوجه شدم</translation></message>
<message><source>Something went wrong</source><translation>مشکلی پیش آمد</translation></message>
<message><source>This is a simulation, not the person. It is for adults, and is made from another person's words: treat them with care.</source><translation>این یک شبیه‌سازی است، نه خود او. برای بزرگسالان است و از حرف‌های یک انسان دیگر ساخته شده: حرمتشان را نگه دارید.</translation></message>
</context>
<context><name>ChatsPane</name>
<message><source>Archived chats</source><translation>گفتگوهای بایگانی‌شده</translation></message>
<message><source>Back</source><translation>بازگشت</translation></message>
<message><source>Jump to date</source><translation>رفتن به تاریخ</translation></message>
<message><source>Lock now</source><translation>قفل کردن</translation></message>
<message><source>Main menu</source><translation>منوی اصلی</translation></message>
<message><source>Search</source><translation>جستجو</translation></message>
<message><source>Search by words or by meaning.</source><translation>با کلمه یا با معنی جستجو کنید.</translation></message>
<message><source>Search by words.</source><translation>با واژه‌ها جستجو کنید.</translation></message>
<message><source>Search in all chats</source><translation>جستجو در همهٔ گفتگوها</translation></message>
<message><source>Search in: {name}</source><translation>جستجو در: &#x2068;{name}&#x2069;</translation></message>
<message><source>Your chats will appear here.</source><translation>گفتگوهای شما اینجا نمایش داده می‌شوند.</translation></message>
</context>
<context><name>Choices</name>
<message><source>A new persona</source><translation>یک هم‌صحبت تازه</translation></message>
<message><source>Add to</source><translation>افزودن به</translation></message>
<message><source>Dates</source><translation>تاریخ‌ها</translation></message>
<message><source>Day, month, year</source><translation>روز، ماه، سال</translation></message>
<message><source>Decide automatically</source><translation>تشخیص خودکار</translation></message>
<message><source>Find a chat or a person</source><translation>جستجوی گفتگو یا شخص</translation></message>
<message><source>Is {name} someone who is already here?</source><translation>آیا &#x2068;{name}&#x2069; کسی است که از قبل اینجاست؟</translation></message>
<message><source>Month, day, year</source><translation>ماه، روز، سال</translation></message>
<message><source>The dates can be read in more than one order. In this one the chat runs from {first} to {last}.</source><translation>تاریخ‌ها را به چند ترتیب می‌شود خواند. با این ترتیب، گفتگو از &#x2068;{first}&#x2069; تا &#x2068;{last}&#x2069; است.</translation></message>
<message><source>Year, month, day</source><translation>سال، ماه، روز</translation></message>
<message><source>Yes, this is {name}</source><translation>بله، این &#x2068;{name}&#x2069; است</translation></message>
</context>
<context><name>Composer</name>
<message><source>Attach</source><translation>پیوست</translation></message>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Edit message</source><translation>ویرایش پیام</translation></message>
<message><source>Emoji and stickers</source><translation>ایموجی و استیکر</translation></message>
<message><source>Record a voice message</source><translation>ضبط پیام صوتی</translation></message>
<message><source>Reply to {name}</source><translation>پاسخ به &#x2068;{name}&#x2069;</translation></message>
<message><source>Save</source><translation>ذخیره</translation></message>
<message><source>Send</source><translation>ارسال</translation></message>
<message><source>Stop the reply</source><translation>توقف پاسخ</translation></message>
<message><source>Write a message…</source><translation>پیامی بنویسید…</translation></message>
</context>
<context><name>Cover</name>
<message><source>AI simulation</source><translation>شبیه‌سازی هوش مصنوعی</translation></message>
</context>
<context><name>DaySheet</name>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Month</source><translation>ماه</translation></message>
<message><source>Next month</source><translation>ماه بعد</translation></message>
<message><source>Previous month</source><translation>ماه قبل</translation></message>
<message><source>Year</source><translation>سال</translation></message>
</context>
<context><name>DownloadBar</name>
<message><source>Download</source><translation>دانلود</translation></message>
<message><source>For now, replies are quotes from the real chat. One download of {size} lets them write new ones, on this computer.</source><translation>فعلاً پاسخ‌ها نقل‌قول از گفتگوی واقعی‌اند. با یک بار دانلود &#x2068;{size}&#x2069;، او می‌تواند روی همین رایانه پاسخ‌های تازه بنویسد.</translation></message>
<message><source>Not now</source><translation>فعلاً نه</translation></message>
<message><source>One download of {size} makes the safety checks and their memory work by meaning.</source><translation>با یک بار دانلود &#x2068;{size}&#x2069;، بررسی‌های ایمنی و حافظه بر پایهٔ معنا کار می‌کنند.</translation></message>
<message><source>Resume</source><translation>ادامه</translation></message>
<message><source>Settings</source><translation>تنظیمات</translation></message>
</context>
<context><name>Drawer</name>
<message><source>Back up…</source><translation>پشتیبان‌گیری…</translation></message>
<message><source>Every reply here is written by AI.</source><translation>همهٔ پاسخ‌ها را هوش مصنوعی می‌نویسد.</translation></message>
<message><source>How do I get my chat?</source><translation>چطور گفتگویم را بگیرم؟</translation></message>
<message><source>Import a folder…</source><translation>وارد کردن پوشه…</translation></message>
<message><source>Import files…</source><translation>وارد کردن فایل…</translation></message>
<message><source>Lock now</source><translation>قفل کردن</translation></message>
<message><source>Main menu</source><translation>منوی اصلی</translation></message>
<message><source>Make a desktop shortcut</source><translation>ساخت میان‌بر روی دسکتاپ</translation></message>
<message><source>My profile</source><translation>پروفایل من</translation></message>
<message><source>New persona…</source><translation>هم‌صحبت تازه…</translation></message>
<message><source>Night mode</source><translation>حالت شب</translation></message>
<message><source>Passcode…</source><translation>گذرکد…</translation></message>
<message><source>Paste a chat or screenshot</source><translation>چسباندن گفتگو یا اسکرین‌شات</translation></message>
<message><source>Recently deleted</source><translation>حذف‌شده‌های اخیر</translation></message>
<message><source>Restore a backup…</source><translation>بازیابی نسخهٔ پشتیبان…</translation></message>
<message><source>Self-play…</source><translation>گفتگوی خودکار…</translation></message>
<message><source>Settings</source><translation>تنظیمات</translation></message>
<message><source>The shortcut is at {path}</source><translation>میان‌بر اینجا ساخته شد: &#x2068;{path}&#x2069;</translation></message>
<message><source>Try the demo</source><translation>دیدن نمونه</translation></message>
</context>
<context><name>DropCard</name>
<message><source>Drop it here</source><translation>اینجا رها کنید</translation></message>
<message><source>an export, its folder or zip, text or screenshots</source><translation>خروجی گفتگو، پوشه یا فایل zip آن، متن یا اسکرین‌شات</translation></message>
<message><source>photos and files to send, or a chat to import</source><translation>عکس و فایل برای فرستادن، یا گفتگویی برای وارد کردن</translation></message>
</context>
<context><name>EmojiPanel</name>
<message><source>Celebrations and games</source><translation>جشن و بازی</translation></message>
<message><source>Emoji</source><translation>ایموجی</translation></message>
<message><source>Emoji and stickers</source><translation>ایموجی و استیکر</translation></message>
<message><source>Faces</source><translation>صورتک‌ها</translation></message>
<message><source>Food</source><translation>خوراکی‌ها</translation></message>
<message><source>Hearts and hands</source><translation>قلب‌ها و دست‌ها</translation></message>
<message><source>Nature</source><translation>طبیعت</translation></message>
<message><source>Sticker {emoji}</source><translation>استیکر &#x2068;{emoji}&#x2069;</translation></message>
<message><source>Stickers</source><translation>استیکرها</translation></message>
<message><source>Things</source><translation>اشیا</translation></message>
<message><source>This chat's export came with no stickers.</source><translation>در خروجی این گفتگو استیکری نبود.</translation></message>
<message><source>Travel</source><translation>سفر</translation></message>
</context>
<context><name>EraseSheet</name>
<message><source>Back up first…</source><translation>اول پشتیبان بگیرم…</translation></message>
<message><source>Backed up as {name}.</source><translation>نسخهٔ پشتیبان با نام &#x2068;{name}&#x2069; ذخیره شد.</translation></message>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Delete</source><translation>حذف</translation></message>
<message><source>Delete these exports too</source><translation>این خروجی‌ها هم حذف شوند</translation></message>
<message><source>Delete {name}?</source><translation>&#x200f;«&#x2068;{name}&#x2069;» حذف شود؟</translation></message>
<message><source>Looking for their exports in the raw folder…</source><translation>در حال جستجوی خروجی‌های این گفتگو در پوشهٔ raw…</translation></message>
<message><source>Some files were not deleted</source><translation>بعضی فایل‌ها حذف نشدند</translation></message>
<message><source>The files that you imported from are not touched.</source><translation>فایل‌هایی که از آن‌ها وارد کرده‌اید دست نمی‌خورند.</translation></message>
<message><source>The imported messages, their media and everything said since are erased from this app. Only a backup can bring them back. To just put the chat out of sight, archive it instead.</source><translation>پیام‌های واردشده، رسانه‌هایشان و هر چه بعد از آن گفته شده از این برنامه پاک می‌شود. فقط نسخهٔ پشتیبان می‌تواند آن‌ها را برگرداند. اگر فقط می‌خواهید گفتگو جلوی چشم نباشد، آن را بایگانی کنید.</translation></message>
<message><source>Their self-plays are erased too.</source><translation>گفتگوهای خودکارِ او هم پاک می‌شوند.</translation></message>
<message><source>These files in the raw folder are not this chat's alone, and stay: {names}.</source><translation>این فایل‌های پوشهٔ raw فقط مال این گفتگو نیستند و می‌مانند: &#x2068;{names}&#x2069;.</translation></message>
<message><source>You put exports of this chat in the raw folder: {names}. They stay unless you say so.</source><translation>خروجی‌هایی از این گفتگو را در پوشهٔ raw گذاشته‌اید: &#x2068;{names}&#x2069;. تا شما نخواهید حذف نمی‌شوند.</translation></message>
</context>
<context><name>ExportSheet</name>
<message><source>A description of them for SillyTavern and similar apps.</source><translation>توصیفی از او برای SillyTavern و برنامه‌های مشابه.</translation></message>
<message><source>A file can't have this name; choose another.</source><translation>فایل نمی‌تواند این نام را داشته باشد؛ نام دیگری انتخاب کنید.</translation></message>
<message><source>Analysis (HTML)</source><translation>تحلیل (HTML)</translation></message>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Character card</source><translation>کارت شخصیت</translation></message>
<message><source>Charts that quote the messages behind them, with secrets masked.</source><translation>نمودارها با نقل‌قول از پیام‌ها؛ رمزها و کدها پوشانده می‌شوند.</translation></message>
<message><source>Choose…</source><translation>انتخاب…</translation></message>
<message><source>Data (JSON)</source><translation>داده (JSON)</translation></message>
<message><source>Export</source><translation>خروجی گرفتن</translation></message>
<message><source>File</source><translation>فایل</translation></message>
<message><source>For programs that read Telegram's exports.</source><translation>برای برنامه‌هایی که خروجی تلگرام را می‌خوانند.</translation></message>
<message><source>Format</source><translation>قالب</translation></message>
<message><source>It can be imported again. Pictures and recordings are not included.</source><translation>می‌شود دوباره واردش کرد. تصویرها و صداها در آن نیست.</translation></message>
<message><source>Looks like the chat, with its pictures. Works offline.</source><translation>شبیه خود گفتگو، همراه با تصویرها. بدون اینترنت هم باز می‌شود.</translation></message>
<message><source>Markdown</source><translation>Markdown</translation></message>
<message><source>Messages</source><translation>پیام‌ها</translation></message>
<message><source>Only the real messages</source><translation>فقط پیام‌های واقعی</translation></message>
<message><source>Only the simulated part</source><translation>فقط بخش شبیه‌سازی‌شده</translation></message>
<message><source>Open folder</source><translation>باز کردن پوشه</translation></message>
<message><source>Plain text</source><translation>متن ساده</translation></message>
<message><source>Real conversations for fine-tuning a model, with secrets masked. The latest go into a second file.</source><translation>گفتگوهای واقعی برای آموزش تکمیلی مدل؛ رمزها و کدها پوشانده می‌شوند. تازه‌ترین‌ها در فایل دومی می‌روند.</translation></message>
<message><source>Replace</source><translation>جایگزینی</translation></message>
<message><source>Replace the file?</source><translation>فایل جایگزین شود؟</translation></message>
<message><source>Saved as {name}.</source><translation>با نام &amp;#x2068;&#x2068;{name}&#x2069;&amp;#x2069; ذخیره شد.</translation></message>
<message><source>Spreadsheet (CSV)</source><translation>جدول (CSV)</translation></message>
<message><source>Telegram's JSON</source><translation>قالب JSON تلگرام</translation></message>
<message><source>The whole chat</source><translation>کل گفتگو</translation></message>
<message><source>Training data (JSON Lines)</source><translation>داده‌های آموزش (JSON Lines)</translation></message>
<message><source>Web page (HTML)</source><translation>صفحهٔ وب (HTML)</translation></message>
<message><source>{name} exists already.</source><translation>فایل &#x2068;{name}&#x2069; از قبل وجود دارد.</translation></message>
</context>
<context><name>FactRow</name>
<message><source>Correct…</source><translation>اصلاح…</translation></message>
<message><source>Delete</source><translation>حذف</translation></message>
<message><source>Options for: {fact}</source><translation>گزینه‌ها برای: &#x2068;{fact}&#x2069;</translation></message>
<message><source>Show in the chat</source><translation>نمایش در گفتگو</translation></message>
<message><source>The fact is deleted, and won't be learned again. The message stays in the chat.</source><translation>این نکته حذف شد و دوباره یاد گرفته نمی‌شود. پیام در گفتگو می‌ماند.</translation></message>
<message><source>You</source><translation>شما</translation></message>
<message><source>noted by the model</source><translation>یادداشت مدل</translation></message>
<message><source>written by you</source><translation>نوشتهٔ شما</translation></message>
<message><source>“{words}”</source><translation>«&#x2068;{words}&#x2069;»</translation></message>
</context>
<context><name>FactSheet</name>
<message><source>About me</source><translation>دربارهٔ من</translation></message>
<message><source>About {name}</source><translation>دربارهٔ &#x2068;{name}&#x2069;</translation></message>
<message><source>Add a fact</source><translation>افزودن نکته</translation></message>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Correct this fact</source><translation>اصلاح این نکته</translation></message>
<message><source>Fact</source><translation>نکته</translation></message>
<message><source>One short sentence</source><translation>یک جملهٔ کوتاه</translation></message>
<message><source>Save</source><translation>ذخیره</translation></message>
<message><source>Whom it is about</source><translation>دربارهٔ چه کسی است</translation></message>
</context>
<context><name>FactorRow</name>
<message><source>Messages behind {factor}</source><translation>پیام‌های مبنای &#x2068;{factor}&#x2069;</translation></message>
<message><source>Return {factor} to the estimate</source><translation>برگرداندن &#x2068;{factor}&#x2069; به برآورد اولیه</translation></message>
<message><source>in between</source><translation>میانه</translation></message>
</context>
<context><name>Factors</name>
<message><source>Agreeableness</source><translation>سازگاری</translation></message>
<message><source>Conscientiousness</source><translation>وظیفه‌شناسی</translation></message>
<message><source>Counted from their writing habits, not judged by a model.</source><translation>از روی عادت‌های نوشتن او حساب شده، نه با قضاوت مدل.</translation></message>
<message><source>Extraversion</source><translation>برون‌گرایی</translation></message>
<message><source>Judged by the language model from their messages.</source><translation>برآورد مدل زبانی از روی پیام‌های او.</translation></message>
<message><source>Judged by the language model from your description.</source><translation>برآورد مدل زبانی از روی توضیح شما.</translation></message>
<message><source>Openness</source><translation>گشودگی</translation></message>
<message><source>Personality, as an impression</source><translation>برداشتی از شخصیت او</translation></message>
<message><source>Sensitivity</source><translation>حساسیت</translation></message>
<message><source>Such estimates agree only loosely with how people see themselves. Drag any that feels wrong.</source><translation>این برآوردها فقط تا حدی با نگاه آدم‌ها به خودشان جور است. هر کدام را که درست نیست جابه‌جا کنید.</translation></message>
<message><source>There is nothing to go by yet. Drag each to where you would put them.</source><translation>هنوز چیزی برای برآورد نیست. هر کدام را به جایی که درست می‌دانید بکشید.</translation></message>
<message><source>blunt</source><translation>رک</translation></message>
<message><source>calm</source><translation>آرام</translation></message>
<message><source>curious</source><translation>کنجکاو</translation></message>
<message><source>down-to-earth</source><translation>واقع‌بین</translation></message>
<message><source>easy-going</source><translation>آسان‌گیر</translation></message>
<message><source>organised</source><translation>منظم</translation></message>
<message><source>outgoing</source><translation>اجتماعی</translation></message>
<message><source>quick to worry</source><translation>دل‌نگران</translation></message>
<message><source>reserved</source><translation>تودار</translation></message>
<message><source>warm</source><translation>مهربان</translation></message>
</context>
<context><name>Facts</name>
<message><source>Add</source><translation>افزودن</translation></message>
<message><source>Add a fact</source><translation>افزودن نکته</translation></message>
<message><source>All facts</source><translation>همهٔ نکته‌ها</translation></message>
<message><source>They can recall the whole chat. Facts about either of you gather here, or add your own.</source><translation>او می‌تواند کل گفتگو را به یاد بیاورد. نکته‌های مربوط به شما دو نفر اینجا جمع می‌شود؛ خودتان هم می‌توانید اضافه کنید.</translation></message>
<message><source>What they remember</source><translation>آنچه به یاد دارد</translation></message>
</context>
<context><name>FailureBar</name>
<message><source>Close</source><translation>بستن</translation></message>
<message><source>Copy details</source><translation>کپی جزئیات</translation></message>
<message><source>Retry</source><translation>تلاش دوباره</translation></message>
<message><source>Settings</source><translation>تنظیمات</translation></message>
<message><source>Your message has no reply yet.</source><translation>پیام شما هنوز پاسخی ندارد.</translation></message>
</context>
<context><name>FoldSheet</name>
<message><source>Bring back</source><translation>برگرداندن</translation></message>
<message><source>Close</source><translation>بستن</translation></message>
<message><source>Fold again</source><translation>جمع کردن دوباره</translation></message>
<message><source>Look inside</source><translation>نگاهی انداختن</translation></message>
<message><source>You put this time away. If you look inside, only you see it. If you bring it back, they remember it again.</source><translation>این دوره را کنار گذاشته‌اید. اگر نگاهی بیندازید، فقط شما آن را می‌بینید. اگر آن را بازگردانید، او دوباره به یادش می‌آورد.</translation></message>
</context>
<context><name>Gallery</name>
<message><source>Photos</source><translation>عکس‌ها</translation></message>
</context>
<context><name>GameSheet</name>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Close</source><translation>بستن</translation></message>
<message><source>Guessing blindly would get half, so this time the two were hard to tell apart.</source><translation>با حدس شانسی هم نیمی درست درمی‌آمد؛ پس این بار تشخیصشان سخت بود.</translation></message>
<message><source>Likeness check</source><translation>سنجش شباهت</translation></message>
<message><source>Next</source><translation>بعدی</translation></message>
<message><source>One reply is theirs. The other is from the simulation, which was not shown this part of the chat. Nothing from this game is kept.</source><translation>یکی از پاسخ‌ها از خود اوست. دیگری از شبیه‌سازی است که این بخش گفتگو را ندیده. چیزی از این بازی ذخیره نمی‌شود.</translation></message>
<message><source>Pick the reply that they really sent</source><translation>پاسخی را که واقعاً فرستاده انتخاب کنید</translation></message>
<message><source>Simulated</source><translation>شبیه‌سازی‌شده</translation></message>
<message><source>Simulated, by quoting an older message</source><translation>شبیه‌سازی، با نقل یک پیام قدیمی‌تر</translation></message>
<message><source>That was the simulation.</source><translation>این شبیه‌سازی بود.</translation></message>
<message><source>Their real reply</source><translation>پاسخ واقعی او</translation></message>
<message><source>Which one is really them?</source><translation>کدام‌یک واقعاً خود اوست؟</translation></message>
<message><source>Writing a reply…</source><translation>در حال نوشتن پاسخ…</translation></message>
<message><source>Yes, that was them.</source><translation>بله، خودش بود.</translation></message>
<message><source>You knew them in {right} of {total}</source><translation>&#x200f;&#x2068;{right}&#x2069; بار از &#x2068;{total}&#x2069; بار او را شناختید</translation></message>
<message><source>You know their voice well. More of the chat, or a larger model, brings it closer.</source><translation>لحن او را خوب می‌شناسید. پیام‌های بیشتر یا مدلی بزرگ‌تر، شباهت را بیشتر می‌کند.</translation></message>
<message><source>You wrote</source><translation>شما نوشتید</translation></message>
</context>
<context><name>GamesPage</name>
<message><source>A game can connect now.</source><translation>اکنون بازی می‌تواند وصل شود.</translation></message>
<message><source>Copied.</source><translation>کپی شد.</translation></message>
<message><source>Copy: {what}</source><translation>کپی: &#x2068;{what}&#x2069;</translation></message>
<message><source>Games that have the old one can't connect until you give them the new one.</source><translation>بازی‌هایی که توکن قبلی را دارند، تا توکن جدید را نگیرند وصل نمی‌شوند.</translation></message>
<message><source>Host</source><translation>میزبان</translation></message>
<message><source>It starts when you save.</source><translation>پس از ذخیره روشن می‌شود.</translation></message>
<message><source>New token</source><translation>توکن جدید</translation></message>
<message><source>Port in use</source><translation>پورت فعلی</translation></message>
<message><source>Replace</source><translation>جایگزینی</translation></message>
<message><source>Replace the token?</source><translation>توکن عوض شود؟</translation></message>
<message><source>Starting…</source><translation>در حال شروع…</translation></message>
<message><source>Token</source><translation>توکن</translation></message>
<message><source>Whoever has the token can talk to your personas and read their profiles.</source><translation>هر کس توکن را داشته باشد می‌تواند با هم‌صحبت‌های شما حرف بزند و پروفایلشان را بخواند.</translation></message>
</context>
<context><name>GoodbyeSheet</name>
<message><source>A last goodbye</source><translation>آخرین خداحافظی</translation></message>
<message><source>Not yet</source><translation>هنوز نه</translation></message>
<message><source>Say goodbye</source><translation>خداحافظی</translation></message>
<message><source>Say whatever you would like to, or nothing at all. The chat then moves to the archive, where they never write first. Nothing is deleted, and you can always come back.</source><translation>هر چه دلتان می‌خواهد بگویید، یا اصلاً چیزی نگویید. بعد گفتگو به بایگانی می‌رود و او دیگر خودش پیام نمی‌دهد. چیزی پاک نمی‌شود و همیشه می‌توانید برگردید.</translation></message>
<message><source>Take your time</source><translation>عجله‌ای نیست</translation></message>
<message><source>The chat is in the archive, whenever you want it.</source><translation>گفتگو در بایگانی می‌ماند، برای هر وقت که بخواهید.</translation></message>
<message><source>Your last words to them</source><translation>آخرین حرف‌های شما به او</translation></message>
</context>
<context><name>GroupSides</name>
<message><source>None of them</source><translation>هیچ‌کدام</translation></message>
<message><source>Tick everyone who should become a persona. You may tick yourself.</source><translation>هر کسی را که می‌خواهید هم‌صحبت شود علامت بزنید. خودتان را هم می‌توانید انتخاب کنید.</translation></message>
<message><source>You are</source><translation>کدام‌یک شمایید</translation></message>
</context>
<context><name>GuideSheet</name>
<message><source>Back up the messages, with media ticked in the advanced options.</source><translation>از پیام‌ها پشتیبان بگیرید و در گزینه‌های پیشرفته رسانه‌ها را تیک بزنید.</translation></message>
<message><source>Bring the file to this computer, and drop it on this window.</source><translation>فایل را به این رایانه بیاورید و روی این پنجره رها کنید.</translation></message>
<message><source>Choose files…</source><translation>انتخاب فایل…</translation></message>
<message><source>Choose “Export chat history”.</source><translation>گزینهٔ «Export chat history» را بزنید.</translation></message>
<message><source>Choose “Export chat”, and include the media.</source><translation>گزینهٔ «Export chat» را بزنید و رسانه‌ها را هم اضافه کنید.</translation></message>
<message><source>Close</source><translation>بستن</translation></message>
<message><source>Create the export as a zip, and download it when the email comes.</source><translation>خروجی را به‌صورت zip بسازید و وقتی ایمیلش رسید دانلودش کنید.</translation></message>
<message><source>Discord's own data package holds only your side of a chat.</source><translation>بستهٔ دادهٔ خود دیسکورد فقط پیام‌های شما را دارد.</translation></message>
<message><source>Download it when VK tells you that it is ready, which can take days.</source><translation>وقتی VK خبر داد که آماده است دانلودش کنید؛ ممکن است چند روز طول بکشد.</translation></message>
<message><source>Drop the .tar file on this window, just as it was downloaded.</source><translation>فایل tar را همان‌طور که دانلود شده روی این پنجره رها کنید.</translation></message>
<message><source>Drop the pictures on this window, or paste the text.</source><translation>تصویرها را روی این پنجره رها کنید یا متن را بچسبانید.</translation></message>
<message><source>Drop the whole folder on this window.</source><translation>کل پوشه را روی این پنجره رها کنید.</translation></message>
<message><source>Drop the zip on this window. If there are several, drop them all together.</source><translation>فایل zip را روی این پنجره رها کنید. اگر چند فایل است، همه را با هم رها کنید.</translation></message>
<message><source>Drop the zip on this window. If there are several, unpack them into one folder and drop that.</source><translation>فایل zip را روی این پنجره رها کنید. اگر چندتاست، همه را در یک پوشه باز کنید و آن پوشه را رها کنید.</translation></message>
<message><source>Encrypted chats are a separate download: on messenger.com, open “Privacy &amp; safety”, “End-to-end encrypted chats” and “Message storage”. Both downloads hold voice and video messages.</source><translation>گفتگوهای رمزگذاری‌شده جدا دانلود می‌شوند: در messenger.com به «Privacy &amp; safety»، سپس «End-to-end encrypted chats» و بعد «Message storage» بروید. هر دو دانلود پیام‌های صوتی و ویدیویی را دارند.</translation></message>
<message><source>Export the chat as JSON, with “Download assets” turned on for voice and video messages.</source><translation>از گفتگو خروجی JSON بگیرید و برای پیام‌های صوتی و ویدیویی «Download assets» را روشن کنید.</translation></message>
<message><source>How do I get my chat?</source><translation>چطور گفتگویم را بگیرم؟</translation></message>
<message><source>If you can still export, tick both conversations and files.</source><translation>اگر هنوز می‌توانید خروجی بگیرید، هم گفتگوها و هم فایل‌ها را تیک بزنید.</translation></message>
<message><source>If you have saved messages with Telethon, keep them as a JSON list, or one on each line.</source><translation>اگر پیام‌ها را با Telethon ذخیره کرده‌اید، آن‌ها را به‌صورت فهرست JSON یا هر کدام در یک خط نگه دارید.</translation></message>
<message><source>In Settings, open Accounts Centre, “Your information and permissions”, and export your information.</source><translation>در تنظیمات، Accounts Centre و سپس «Your information and permissions» را باز کنید و از اطلاعاتتان خروجی بگیرید.</translation></message>
<message><source>In its three-dot menu choose “Export chat history”, and set the format to JSON.</source><translation>از منوی سه‌نقطه، خروجی گرفتن از تاریخچه (Export chat history) را بزنید و قالب را JSON بگذارید.</translation></message>
<message><source>Install the app “SMS Backup &amp; Restore” on the phone.</source><translation>برنامهٔ «SMS Backup &amp; Restore» را روی گوشی نصب کنید.</translation></message>
<message><source>Install the free program imessage-exporter, and run: imessage-exporter -f txt -c clone</source><translation>برنامهٔ رایگان imessage-exporter را نصب کنید و این را اجرا کنید: imessage-exporter -f txt -c clone</translation></message>
<message><source>Install the free program signal-export, and run it with its JSON output and attachments.</source><translation>برنامهٔ رایگان signal-export را نصب کنید و آن را با خروجی JSON و پیوست‌ها اجرا کنید.</translation></message>
<message><source>Menus change, so the names may differ a little.</source><translation>منوها تغییر می‌کنند، پس شاید نام‌ها کمی فرق داشته باشند.</translation></message>
<message><source>Open takeout.google.com, and tick only Google Chat.</source><translation>سایت takeout.google.com را باز کنید و فقط Google Chat را تیک بزنید.</translation></message>
<message><source>Open the chat in Telegram Desktop, on a computer. The phone apps can't export.</source><translation>گفتگو را در تلگرام دسکتاپ، روی رایانه باز کنید. برنامه‌های گوشی خروجی نمی‌گیرند.</translation></message>
<message><source>Open the chat on your phone, then its menu and Settings.</source><translation>گفتگو را روی گوشی باز کنید و بعد به منو و تنظیماتش بروید.</translation></message>
<message><source>Open the chat on your phone. On Android, tap the three dots and More; on an iPhone, the name.</source><translation>گفتگو را روی گوشی باز کنید. در اندروید سه‌نقطه و «بیشتر» را بزنید؛ در آیفون، نام را.</translation></message>
<message><source>Open vk.com/data_protection, and request an archive with your messages.</source><translation>صفحهٔ vk.com/data_protection را باز کنید و بایگانی پیام‌هایتان را درخواست کنید.</translation></message>
<message><source>SMS on Android</source><translation>پیامک در اندروید</translation></message>
<message><source>Search your email for a backup made with “Email message history”. Viber no longer makes them.</source><translation>در ایمیلتان دنبال نسخه‌ای بگردید که با «Email message history» ساخته شده باشد. وایبر دیگر آن‌ها را نمی‌سازد.</translation></message>
<message><source>Skype has closed. Look for an export that you made, or ask Microsoft whether it still has one.</source><translation>اسکایپ تعطیل شده است. دنبال خروجی‌ای بگردید که قبلاً گرفته‌اید، یا از مایکروسافت بپرسید که هنوز آن را دارد یا نه.</translation></message>
<message><source>Somewhere else</source><translation>جای دیگر</translation></message>
<message><source>Take screenshots of the chat that overlap a little, or select the messages and copy them.</source><translation>از گفتگو اسکرین‌شات‌هایی بگیرید که کمی هم‌پوشانی دارند، یا پیام‌ها را انتخاب و کپی کنید.</translation></message>
<message><source>This export holds no voice or video messages. Save those that matter from the app itself.</source><translation>این خروجی پیام صوتی و ویدیویی ندارد. آن‌هایی را که برایتان مهم است از خود پیام‌رسان ذخیره کنید.</translation></message>
<message><source>Tick Messages, and choose “All time”, the format JSON and the highest media quality.</source><translation>گزینهٔ Messages را تیک بزنید و «All time»، قالب JSON و بالاترین کیفیت رسانه را انتخاب کنید.</translation></message>
<message><source>Tick “Voice messages”, “Video messages”, photos and stickers, and raise the size limit.</source><translation>گزینه‌های «Voice messages» و «Video messages»، عکس‌ها و استیکرها را تیک بزنید و سقف حجم را بالا ببرید.</translation></message>
<message><source>Use the free program DiscordChatExporter. Discord forbids such tools, and may close an account.</source><translation>از برنامهٔ رایگان DiscordChatExporter استفاده کنید. دیسکورد چنین ابزارهایی را ممنوع کرده و ممکن است حساب را ببندد.</translation></message>
<message><source>Voice and video messages are left out unless you tick them.</source><translation>پیام‌های صوتی و ویدیویی تا تیکشان را نزنید در خروجی نمی‌آیند.</translation></message>
<message><source>Voice and video messages come only with the media. Such an export may leave out older messages; then import one without media too.</source><translation>پیام‌های صوتی و ویدیویی فقط همراه رسانه‌ها می‌آیند. چنین خروجی‌ای شاید پیام‌های قدیمی‌تر را نداشته باشد؛ در این صورت یک خروجی بدون رسانه هم وارد کنید.</translation></message>
<message><source>Voice and video messages lie beside the text, so keep the whole export together.</source><translation>پیام‌های صوتی و ویدیویی کنار متن هستند، پس کل خروجی را یک‌جا نگه دارید.</translation></message>
<message><source>Where the chat is</source><translation>گفتگو کجاست</translation></message>
<message><source>You need Signal Desktop on a computer, with the chat in it.</source><translation>به سیگنال دسکتاپ روی رایانه نیاز دارید که گفتگو در آن باشد.</translation></message>
<message><source>You need a Mac with the chat in Messages, or a backup of the iPhone.</source><translation>به یک مک که گفتگو در Messages آن باشد، یا به نسخهٔ پشتیبان آیفون نیاز دارید.</translation></message>
</context>
<context><name>Header</name>
<message><source>AI, turn {done} of {all} · {doing}</source><translation>هوش مصنوعی، نوبت &#x2068;{done}&#x2069; از &#x2068;{all}&#x2069; · &#x2068;{doing}&#x2069;</translation></message>
<message><source>Back</source><translation>بازگشت</translation></message>
<message><source>Search in this chat</source><translation>جستجو در این گفتگو</translation></message>
<message><source>Self-play menu</source><translation>منوی گفتگوی خودکار</translation></message>
<message><source>{name} is typing…</source><translation>&#x200f;&#x2068;{name}&#x2069; در حال نوشتن…</translation></message>
</context>
<context><name>HelpCard</name>
<message><source>Another country</source><translation>کشور دیگر</translation></message>
<message><source>Close</source><translation>بستن</translation></message>
<message><source>From the app, not the simulation: it sounds as if things are very hard right now. You deserve a real person beside you. Please tell someone you trust, or call a helpline.</source><translation>این پیام از طرف برنامه است، نه شبیه‌سازی: به نظر می‌رسد الان خیلی به شما سخت می‌گذرد. حق شماست که یک آدم واقعی کنارتان باشد. لطفاً با کسی که به او اعتماد دارید حرف بزنید یا با یک خط مشاوره تماس بگیرید.</translation></message>
<message><source>If you are in danger, call {number}.</source><translation>اگر در خطر هستید، با &#x2068;{number}&#x2069; تماس بگیرید.</translation></message>
<message><source>More helplines</source><translation>خط‌های کمک دیگر</translation></message>
</context>
<context><name>HistorySheet</name>
<message><source>Close</source><translation>بستن</translation></message>
<message><source>Imports</source><translation>سابقهٔ وارد کردن</translation></message>
<message><source>Nothing has been imported into this chat.</source><translation>چیزی به این گفتگو وارد نشده است.</translation></message>
<message><source>Pasted text</source><translation>متن چسبانده‌شده</translation></message>
<message><source>The import was undone. Messages removed: {count}.</source><translation>وارد کردن واگردانی شد و &#x2068;{count}&#x2069; پیام حذف شد.</translation></message>
<message><source>The messages that only this import brought are removed. The simulated chat stays.</source><translation>پیام‌هایی که فقط در این نوبت وارد شده‌اند حذف می‌شوند. گفتگوی شبیه‌سازی‌شده می‌ماند.</translation></message>
<message><source>Undo</source><translation>واگرد</translation></message>
<message><source>Undo import</source><translation>واگردانی</translation></message>
<message><source>Undo this import?</source><translation>این نوبت واگردانی شود؟</translation></message>
<message><source>Undoing the import…</source><translation>در حال واگردانی…</translation></message>
<message><source>{date} · messages added: {count}</source><translation>&#x200f;&#x2068;{date}&#x2069; · &#x2068;{count}&#x2069; پیام اضافه شد</translation></message>
</context>
<context><name>ImportLauncher</name>
<message><source>Choose an export's folder</source><translation>پوشهٔ خروجی را انتخاب کنید</translation></message>
<message><source>Choose an export, a text file or screenshots</source><translation>خروجی گفتگو، فایل متنی یا اسکرین‌شات‌ها را انتخاب کنید</translation></message>
<message><source>Finish or cancel this import first.</source><translation>اول این وارد کردن را تمام یا لغو کنید.</translation></message>
<message><source>There is nothing to paste; copy messages, a screenshot or files first.</source><translation>چیزی برای چسباندن نیست؛ اول پیام‌ها، اسکرین‌شات یا فایل‌ها را کپی کنید.</translation></message>
</context>
<context><name>ImportSheet</name>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Check what was read</source><translation>متن خوانده‌شده را بررسی کنید</translation></message>
<message><source>Copy details</source><translation>کپی جزئیات</translation></message>
<message><source>Import</source><translation>وارد کردن</translation></message>
<message><source>Imported</source><translation>وارد شد</translation></message>
<message><source>Importing</source><translation>در حال وارد کردن</translation></message>
<message><source>Messages added: {count}.</source><translation>&#x200f;&#x2068;{count}&#x2069; پیام اضافه شد.</translation></message>
<message><source>Next</source><translation>بعدی</translation></message>
<message><source>Nothing new: these messages were already here.</source><translation>چیز تازه‌ای نبود: این پیام‌ها از قبل اینجا بودند.</translation></message>
<message><source>OK</source><translation>باشه</translation></message>
<message><source>Reading the chat</source><translation>در حال خواندن گفتگو</translation></message>
<message><source>Starting…</source><translation>در حال شروع…</translation></message>
<message><source>That could not be imported</source><translation>وارد کردن انجام نشد</translation></message>
<message><source>The sides were swapped.</source><translation>دو طرف جابه‌جا شدند.</translation></message>
<message><source>Undo</source><translation>واگرد</translation></message>
<message><source>Who is who?</source><translation>کدام‌یک شما هستید؟</translation></message>
<message><source>Whom do you want to talk to?</source><translation>می‌خواهید با چه کسی حرف بزنید؟</translation></message>
</context>
<context><name>JobRow</name>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Pause</source><translation>مکث</translation></message>
<message><source>Paused</source><translation>متوقف شده</translation></message>
<message><source>Resume</source><translation>ادامه</translation></message>
<message><source>Starting…</source><translation>در حال شروع…</translation></message>
<message><source>{minutes} min left</source><translation>&#x200f;&#x2068;{minutes}&#x2069; دقیقه مانده</translation></message>
<message><source>{seconds} s left</source><translation>&#x200f;&#x2068;{seconds}&#x2069; ثانیه مانده</translation></message>
</context>
<context><name>JoinSheet</name>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Choose a persona</source><translation>یک هم‌صحبت انتخاب کنید</translation></message>
<message><source>Join</source><translation>ادغام</translation></message>
<message><source>Join {name} with another persona</source><translation>یکی کردن &#x2068;{name}&#x2069; با شخصی دیگر</translation></message>
<message><source>Starting…</source><translation>در حال شروع…</translation></message>
<message><source>The same person</source><translation>همان شخص</translation></message>
<message><source>The two chats become one, with all their messages, media and facts. Where their care settings differ, the more careful one holds.</source><translation>دو گفتگو با همهٔ پیام‌ها، رسانه‌ها و دانسته‌هایشان یکی می‌شوند. هر جا تنظیمات مراقبتشان فرق کند، محتاطانه‌تر به کار می‌رود.</translation></message>
<message><source>{name} becomes part of {other}, and the chat keeps the name {other}.</source><translation>&#x200f;&#x2068;{name}&#x2069; بخشی از &#x2068;{other}&#x2069; می‌شود و نام گفتگو &#x2068;{other}&#x2069; می‌ماند.</translation></message>
<message><source>{name} is now part of {other}.</source><translation>&#x200f;&#x2068;{name}&#x2069; حالا بخشی از &#x2068;{other}&#x2069; است.</translation></message>
</context>
<context><name>KnownPlaces</name>
<message><source>Meet in a scene</source><translation>دیدار در یک صحنه</translation></message>
<message><source>Places</source><translation>مکان‌ها</translation></message>
<message><source>Places they know</source><translation>مکان‌هایی که می‌شناسد</translation></message>
</context>
<context><name>Launch</name>
<message><source>The app can't start</source><translation>برنامه اجرا نمی‌شود</translation></message>
</context>
<context><name>LearnedVoice</name>
<message><source>Before and after</source><translation>قبل و بعد</translation></message>
<message><source>Forget</source><translation>فراموش شود</translation></message>
<message><source>Forget what was learned</source><translation>فراموش کردن آموخته‌ها</translation></message>
<message><source>Forget what was learned?</source><translation>آموخته‌ها فراموش شود؟</translation></message>
<message><source>Go back to the earlier voice</source><translation>بازگشت به لحن قبلی</translation></message>
<message><source>Go on learning</source><translation>ادامهٔ یادگیری</translation></message>
<message><source>Learn their voice</source><translation>یادگیری لحن او</translation></message>
<message><source>Learn their voice again</source><translation>یادگیری دوباره‌ی لحن</translation></message>
<message><source>Replies come from {model}, trained on their messages.</source><translation>پاسخ‌ها را &#x2068;{model}&#x2069; می‌نویسد که با پیام‌های او آموزش دیده است.</translation></message>
<message><source>Show the progress</source><translation>نمایش پیشرفت</translation></message>
<message><source>The built-in model can practise on their messages, to sound more like them.</source><translation>مدل داخلی می‌تواند با پیام‌های او تمرین کند تا بیشتر شبیه او بنویسد.</translation></message>
<message><source>The learned voice is forgotten.</source><translation>لحن آموخته‌شده فراموش شد.</translation></message>
<message><source>The learned voice rests while another model is chosen in Settings.</source><translation>تا وقتی مدل دیگری در تنظیمات انتخاب شده، لحن آموخته‌شده به کار نمی‌رود.</translation></message>
<message><source>The learned voice rests, because some of the messages behind it no longer count.</source><translation>لحن آموخته‌شده به کار نمی‌رود، چون بخشی از پیام‌های پشت آن دیگر به حساب نمی‌آیند.</translation></message>
<message><source>Their messages stay, and the voice can be learned again.</source><translation>پیام‌های او می‌مانند و لحن را می‌توان دوباره آموخت.</translation></message>
<message><source>Their voice</source><translation>لحن او</translation></message>
<message><source>This voice was learned for an earlier way of writing replies. Learn it again to use it.</source><translation>این لحن برای شیوه‌ی پیشین نوشتن پاسخ‌ها آموخته شده است. برای استفاده، آن را دوباره بیاموزید.</translation></message>
<message><source>Use the learned voice again</source><translation>استفادهٔ دوباره از لحن آموخته‌شده</translation></message>
</context>
<context><name>LinkPrompt</name>
<message><source>Address</source><translation>نشانی</translation></message>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Open</source><translation>باز کردن</translation></message>
<message><source>Open this link?</source><translation>این لینک باز شود؟</translation></message>
</context>
<context><name>ListedChat</name>
<message><source>Messages: {count}</source><translation>&#x200f;&#x2068;{count}&#x2069; پیام</translation></message>
<message><source>Swap</source><translation>جابه‌جا کن</translation></message>
<message><source>This is {name}, who is already here</source><translation>این &#x2068;{name}&#x2069; است که از قبل اینجاست</translation></message>
<message><source>You are {me}</source><translation>شما &#x2068;{me}&#x2069; هستید</translation></message>
</context>
<context><name>Listing</name>
<message><source>Chats</source><translation>گفتگوها</translation></message>
</context>
<context><name>LockController</name>
<message><source>A voice message has not been sent. If you close the window again, it is lost.</source><translation>یک پیام صوتی فرستاده نشده است. اگر دوباره پنجره را ببندید، از دست می‌رود.</translation></message>
<message><source>Please note</source><translation>توجه</translation></message>
<message><source>The passcode is set. Ctrl+L locks the chats.</source><translation>گذرکد گذاشته شد. با Ctrl+L گفتگوها قفل می‌شوند.</translation></message>
<message><source>The passcode was removed.</source><translation>گذرکد برداشته شد.</translation></message>
<message><source>What you brought here will be opened after unlocking.</source><translation>آنچه آوردید پس از باز شدن قفل باز می‌شود.</translation></message>
<message><source>Work that you began is being finished first. The chats stay hidden meanwhile.</source><translation>نخست کاری که آغاز کرده‌اید تمام می‌شود. در این مدت گفتگوها پنهان می‌مانند.</translation></message>
</context>
<context><name>LockScreen</name>
<message><source>Back</source><translation>بازگشت</translation></message>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Enter your passcode</source><translation>گذرکد خود را وارد کنید</translation></message>
<message><source>Forgot your passcode?</source><translation>گذرکد را فراموش کرده‌اید؟</translation></message>
<message><source>Passcode</source><translation>گذرکد</translation></message>
<message><source>Recovery key</source><translation>کلید بازیابی</translation></message>
<message><source>Starting…</source><translation>در حال شروع…</translation></message>
<message><source>Type the key that you saved or printed when you set the passcode, and choose a new passcode. Without one of the two, nobody can open these chats.</source><translation>کلیدی را که هنگام گذاشتن گذرکد ذخیره یا چاپ کردید بنویسید و گذرکد تازه‌ای انتخاب کنید. بدون یکی از این دو، هیچ‌کس نمی‌تواند این گفتگوها را باز کند.</translation></message>
<message><source>Unlock</source><translation>باز کردن قفل</translation></message>
<message><source>Use your recovery key</source><translation>از کلید بازیابی استفاده کنید</translation></message>
</context>
<context><name>LookEditor</name>
<message><source>A real person has no drawn face unless you pick one.</source><translation>شخص واقعی چهرهٔ نقاشی‌شده ندارد، مگر اینکه خودتان یکی انتخاب کنید.</translation></message>
<message><source>Back to initials</source><translation>بازگشت به حروف اول نام</translation></message>
<message><source>Back to the drawn face</source><translation>بازگشت به چهرهٔ نقاشی‌شده</translation></message>
<message><source>Choose a picture</source><translation>یک تصویر انتخاب کنید</translation></message>
<message><source>Colour</source><translation>رنگ</translation></message>
<message><source>Pick a drawn face</source><translation>انتخاب چهرهٔ نقاشی‌شده</translation></message>
<message><source>Picture for this emotion…</source><translation>عکس برای این احساس…</translation></message>
<message><source>Pictures</source><translation>تصویرها</translation></message>
<message><source>Shuffle</source><translation>تصادفی</translation></message>
<message><source>That file can't be opened as a picture; choose a JPEG or a PNG.</source><translation>این فایل به‌صورت تصویر باز نمی‌شود؛ یک فایل JPEG یا PNG انتخاب کنید.</translation></message>
<message><source>Use a photo…</source><translation>انتخاب عکس…</translation></message>
</context>
<context><name>LossCurve</name>
<message><source>How much their words surprise the model; lower is better</source><translation>غافلگیری مدل از کلمات او؛ کمتر بهتر است</translation></message>
</context>
<context><name>MainWindow</name>
<message><source>Quit</source><translation>خروج</translation></message>
<message><source>Quit without sending?</source><translation>بدون ارسال خارج می‌شوید؟</translation></message>
<message><source>Your voice message to {name} has not been sent, and will be lost.</source><translation>پیام صوتی شما به &#x2068;{name}&#x2069; فرستاده نشده است و از بین می‌رود.</translation></message>
</context>
<context><name>MediaSheet</name>
<message><source>Close</source><translation>بستن</translation></message>
<message><source>Show more</source><translation>نمایش بیشتر</translation></message>
</context>
<context><name>Memories</name>
<message><source>A year ago</source><translation>یک سال پیش</translation></message>
<message><source>Add to favourites</source><translation>افزودن به برگزیده‌ها</translation></message>
<message><source>Added to the favourites in Memories.</source><translation>به برگزیده‌های «خاطره‌ها» افزوده شد.</translation></message>
<message><source>Remove from favourites</source><translation>برداشتن از برگزیده‌ها</translation></message>
<message><source>Removed from the favourites.</source><translation>از برگزیده‌ها برداشته شد.</translation></message>
<message><source>Starred. Memories still leaves out avoided topics and times that are put away.</source><translation>ستاره خورد. «خاطره‌ها» همچنان موضوع‌های پرهیزشده و دوره‌های کنارگذاشته را نشان نمی‌دهد.</translation></message>
<message><source>Undo</source><translation>واگرد</translation></message>
<message><source>Without a date</source><translation>بدون تاریخ</translation></message>
<message><source>{count} years ago</source><translation>&#x200f;&#x2068;{count}&#x2069; سال پیش</translation></message>
</context>
<context><name>MemoriesSheet</name>
<message><source>Choose a day</source><translation>یک روز را انتخاب کنید</translation></message>
<message><source>Close</source><translation>بستن</translation></message>
<message><source>Copy text</source><translation>کپی متن</translation></message>
<message><source>Favourites</source><translation>برگزیده‌ها</translation></message>
<message><source>First</source><translation>آغاز</translation></message>
<message><source>Make a book…</source><translation>ساختن کتاب…</translation></message>
<message><source>Memories</source><translation>خاطره‌ها</translation></message>
<message><source>Month</source><translation>ماه</translation></message>
<message><source>Next day</source><translation>روز بعد</translation></message>
<message><source>No favourites yet. Right-click a real message and choose “Add to favourites”.</source><translation>هنوز برگزیده‌ای نیست. روی یک پیام واقعی راست‌کلیک کنید و «افزودن به برگزیده‌ها» را بزنید.</translation></message>
<message><source>No messages from this day in other years.</source><translation>از این روز در سال‌های دیگر پیامی نیست.</translation></message>
<message><source>No photos to show. They come with a chat that was exported with its media.</source><translation>عکسی برای نمایش نیست. عکس‌ها با گفتگویی می‌آیند که همراه رسانه‌هایش خروجی گرفته شده باشد.</translation></message>
<message><source>No voice messages to show.</source><translation>پیام صوتی‌ای برای نمایش نیست.</translation></message>
<message><source>Photos</source><translation>عکس‌ها</translation></message>
<message><source>Previous day</source><translation>روز قبل</translation></message>
<message><source>Show in the chat</source><translation>نمایش در گفتگو</translation></message>
<message><source>Show the nearest day with messages</source><translation>نمایش نزدیک‌ترین روزی که پیام دارد</translation></message>
<message><source>There are no real messages to show here.</source><translation>پیام واقعی‌ای برای نمایش در اینجا نیست.</translation></message>
<message><source>This day</source><translation>این روز</translation></message>
<message><source>View the photo</source><translation>دیدن عکس</translation></message>
<message><source>Voice</source><translation>صدا</translation></message>
</context>
<context><name>MessageMenu</name>
<message><source>Another reply</source><translation>پاسخی دیگر</translation></message>
<message><source>Changed. Later replies will learn from it.</source><translation>تغییر کرد. پاسخ‌های بعدی از آن یاد می‌گیرند.</translation></message>
<message><source>Copy image</source><translation>کپی تصویر</translation></message>
<message><source>Copy link</source><translation>کپی لینک</translation></message>
<message><source>Copy selected text</source><translation>کپی متن انتخاب‌شده</translation></message>
<message><source>Copy text</source><translation>کپی متن</translation></message>
<message><source>Delete</source><translation>حذف</translation></message>
<message><source>Delete selected</source><translation>حذف انتخاب‌شده‌ها</translation></message>
<message><source>Delete the selected messages ({count})?</source><translation>پیام‌های انتخاب‌شده (&#x2068;{count}&#x2069;) حذف شوند؟</translation></message>
<message><source>Delete this message?</source><translation>این پیام حذف شود؟</translation></message>
<message><source>Deleted.</source><translation>حذف شد.</translation></message>
<message><source>Edit</source><translation>ویرایش</translation></message>
<message><source>Hidden. Replies will keep away from words like these.</source><translation>پنهان شد. پاسخ‌ها از چنین حرف‌هایی دوری می‌کنند.</translation></message>
<message><source>It will also be gone from their memory.</source><translation>از حافظهٔ او هم پاک می‌شود.</translation></message>
<message><source>Reply</source><translation>پاسخ</translation></message>
<message><source>Rewrite the reply in their words.</source><translation>پاسخ را با کلمه‌های خود او بازنویسی کنید.</translation></message>
<message><source>Save as…</source><translation>ذخیره با نام…</translation></message>
<message><source>Show again</source><translation>دوباره نشان بده</translation></message>
<message><source>Show in folder</source><translation>نمایش در پوشه</translation></message>
<message><source>That hurt</source><translation>این آزارم داد</translation></message>
<message><source>They will also be gone from their memory. Messages of the real chat stay.</source><translation>از حافظهٔ او هم پاک می‌شوند. پیام‌های گفتگوی واقعی می‌مانند.</translation></message>
<message><source>They'd say it like this</source><translation>او این‌طور می‌گفت</translation></message>
<message><source>They'd say it like this…</source><translation>او این‌طور می‌گفت…</translation></message>
<message><source>This picture can't be read.</source><translation>این تصویر خوانده نمی‌شود.</translation></message>
<message><source>Undo</source><translation>واگرد</translation></message>
<message><source>Why this reply</source><translation>چرا این پاسخ</translation></message>
</context>
<context><name>Messages</name>
<message><source>A hidden message</source><translation>یک پیام پنهان</translation></message>
<message><source>A quote from a time that is put away</source><translation>نقل‌قولی از دوره‌ای که کنار گذاشته شده</translation></message>
<message><source>Cancelled call</source><translation>تماس لغوشده</translation></message>
<message><source>Contact</source><translation>مخاطب</translation></message>
<message><source>Damaged file</source><translation>فایل آسیب‌دیده</translation></message>
<message><source>Declined call</source><translation>تماس ردشده</translation></message>
<message><source>Export the chat again with media switched on, then import it.</source><translation>دوباره از گفتگو همراه با رسانه‌ها خروجی بگیرید و آن را وارد کنید.</translation></message>
<message><source>Favourite</source><translation>برگزیده</translation></message>
<message><source>File</source><translation>فایل</translation></message>
<message><source>Fold again or bring back</source><translation>جمع کردن دوباره یا بازگرداندن</translation></message>
<message><source>Forwarded from {name}</source><translation>هدایت‌شده از &#x2068;{name}&#x2069;</translation></message>
<message><source>Forwarded message</source><translation>پیام هدایت‌شده</translation></message>
<message><source>GIF</source><translation>گیف</translation></message>
<message><source>History was cleared</source><translation>تاریخچه پاک شد</translation></message>
<message><source>Incoming call</source><translation>تماس ورودی</translation></message>
<message><source>Location</source><translation>موقعیت مکانی</translation></message>
<message><source>Look inside or bring back</source><translation>نگاهی انداختن یا بازگرداندن</translation></message>
<message><source>Missed call</source><translation>تماس بی‌پاسخ</translation></message>
<message><source>Music</source><translation>موسیقی</translation></message>
<message><source>No messages here yet</source><translation>هنوز پیامی اینجا نیست</translation></message>
<message><source>Not in the export</source><translation>در خروجی نیست</translation></message>
<message><source>Notice</source><translation>اطلاعیه</translation></message>
<message><source>Other programs can't read a locked file. The copy that you save is not protected by the passcode.</source><translation>برنامه‌های دیگر نمی‌توانند فایل قفل‌شده را بخوانند. گذرکد از رونوشتی که ذخیره می‌کنید محافظت نمی‌کند.</translation></message>
<message><source>Outgoing call</source><translation>تماس خروجی</translation></message>
<message><source>Photo</source><translation>عکس</translation></message>
<message><source>Poll</source><translation>نظرسنجی</translation></message>
<message><source>Put away: {days}</source><translation>کنار گذاشته‌شده: &#x2068;{days}&#x2069;</translation></message>
<message><source>Quote from the real chat</source><translation>نقل‌قول از گفتگوی واقعی</translation></message>
<message><source>Quote from {date}</source><translation>نقل‌قول از &#x2068;{date}&#x2069;</translation></message>
<message><source>Real photo from {date}</source><translation>عکس واقعی از &#x2068;{date}&#x2069;</translation></message>
<message><source>Real voice from {date}</source><translation>صدای واقعی او از &#x2068;{date}&#x2069;</translation></message>
<message><source>Reply</source><translation>پاسخ</translation></message>
<message><source>Save a copy to open it</source><translation>برای باز کردن، یک رونوشت ذخیره کنید</translation></message>
<message><source>Save as…</source><translation>ذخیره با نام…</translation></message>
<message><source>Say hello to begin. The replies are an AI simulation.</source><translation>برای شروع سلام کنید. پاسخ‌ها شبیه‌سازی هوش مصنوعی‌اند.</translation></message>
<message><source>Show in the chat</source><translation>نمایش در گفتگو</translation></message>
<message><source>Show on a map in the browser</source><translation>نمایش روی نقشه در مرورگر</translation></message>
<message><source>Sticker</source><translation>استیکر</translation></message>
<message><source>The data folder is locked; save the copy somewhere else.</source><translation>پوشهٔ داده‌ها قفل است؛ رونوشت را جای دیگری ذخیره کنید.</translation></message>
<message><source>The message is not in this chat</source><translation>این پیام در این گفتگو نیست</translation></message>
<message><source>The real chat ends here. What follows is an AI simulation.</source><translation>گفتگوی واقعی اینجا تمام می‌شود. ادامهٔ آن شبیه‌سازی هوش مصنوعی است.</translation></message>
<message><source>These words come from the real chat. Click to see where.</source><translation>این حرف‌ها از گفتگوی واقعی است. برای دیدن جای آن کلیک کنید.</translation></message>
<message><source>They really sent this. Click to see where.</source><translation>این را واقعاً خودش فرستاده است. برای دیدن جایش کلیک کنید.</translation></message>
<message><source>This file could be a program, so a click only shows its folder.</source><translation>این فایل ممکن است یک برنامه باشد؛ برای همین با کلیک فقط پوشه‌اش باز می‌شود.</translation></message>
<message><source>This sticker is not in the export, so its emoji stands in.</source><translation>این استیکر در خروجی نیست؛ ایموجی آن به‌جایش آمده است.</translation></message>
<message><source>This whole chat is an AI simulation.</source><translation>همهٔ این گفتگو شبیه‌سازی هوش مصنوعی است.</translation></message>
<message><source>Try again</source><translation>تلاش دوباره</translation></message>
<message><source>Unread messages</source><translation>پیام‌های خوانده‌نشده</translation></message>
<message><source>Video</source><translation>ویدیو</translation></message>
<message><source>Video message</source><translation>پیام ویدیویی</translation></message>
<message><source>Voice message</source><translation>پیام صوتی</translation></message>
<message><source>Votes: {count}</source><translation>&#x200f;&#x2068;{count}&#x2069; رأی</translation></message>
<message><source>edited</source><translation>ویرایش‌شده</translation></message>
<message><source>via {name}</source><translation>از طریق &#x2068;{name}&#x2069;</translation></message>
<message><source>{name} (AI)</source><translation>&#x200f;&#x2068;{name}&#x2069; (هوش مصنوعی)</translation></message>
<message><source>{name} changed the auto-delete timer</source><translation>&#x200f;&#x2068;{name}&#x2069; زمان حذف خودکار را عوض کرد</translation></message>
<message><source>{name} changed the chat's theme</source><translation>&#x200f;&#x2068;{name}&#x2069; پوستهٔ گفتگو را عوض کرد</translation></message>
<message><source>{name} changed the group's photo</source><translation>&#x200f;&#x2068;{name}&#x2069; عکس گروه را عوض کرد</translation></message>
<message><source>{name} changed the wallpaper</source><translation>&#x200f;&#x2068;{name}&#x2069; تصویر زمینه را عوض کرد</translation></message>
<message><source>{name} joined</source><translation>&#x200f;&#x2068;{name}&#x2069; پیوست</translation></message>
<message><source>{name} pinned a message</source><translation>&#x200f;&#x2068;{name}&#x2069; پیامی را سنجاق کرد</translation></message>
<message><source>{name} took a screenshot</source><translation>&#x200f;&#x2068;{name}&#x2069; اسکرین‌شات گرفت</translation></message>
</context>
<context><name>MoodChart</name>
<message><source>Emotions over time</source><translation>احساس‌ها در گذر زمان</translation></message>
<message><source>now</source><translation>اکنون</translation></message>
</context>
<context><name>MoodSection</name>
<message><source>As you talk, the course of their feelings will be drawn here.</source><translation>همین‌طور که حرف می‌زنید، مسیر احساس‌های او اینجا رسم می‌شود.</translation></message>
<message><source>Feelings</source><translation>احساس‌ها</translation></message>
<message><source>Trust</source><translation>اعتماد</translation></message>
<message><source>{level} of 10</source><translation>&#x200f;&#x2068;{level}&#x2069; از ۱۰</translation></message>
</context>
<context><name>NewPasscode</name>
<message><source>A few unrelated words are hard to guess and easy to remember.</source><translation>چند واژهٔ بی‌ربط را سخت می‌شود حدس زد و آسان می‌شود به یاد سپرد.</translation></message>
<message><source>New passcode</source><translation>گذرکد تازه</translation></message>
<message><source>Password</source><translation>گذرواژه</translation></message>
<message><source>The same again</source><translation>تکرار گذرکد</translation></message>
</context>
<context><name>NewPersonaSheet</name>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Character cards</source><translation>کارت‌های شخصیت</translation></message>
<message><source>Choose a SillyTavern card</source><translation>یک کارت SillyTavern انتخاب کنید</translation></message>
<message><source>Create</source><translation>ساختن</translation></message>
<message><source>Description</source><translation>توضیح</translation></message>
<message><source>From a card…</source><translation>از کارت…</translation></message>
<message><source>Name</source><translation>نام</translation></message>
<message><source>New persona</source><translation>هم‌صحبت تازه</translation></message>
<message><source>Who they are, and how they write</source><translation>او کیست و چطور می‌نویسد</translation></message>
<message><source>With no chat to learn from, they need a language model. You can add real messages later.</source><translation>وقتی گفتگویی برای یادگیری نیست، یک مدل زبانی لازم است. پیام‌های واقعی را بعداً هم می‌توانید اضافه کنید.</translation></message>
</context>
<context><name>Notifier</name>
<message><source>New message</source><translation>پیام جدید</translation></message>
<message><source>{name} (AI)</source><translation>&#x200f;&#x2068;{name}&#x2069; (هوش مصنوعی)</translation></message>
</context>
<context><name>PagePreview</name>
<message><source>Making the preview…</source><translation>در حال ساختن پیش‌نمایش…</translation></message>
<message><source>Next page</source><translation>صفحهٔ بعد</translation></message>
<message><source>Preview</source><translation>پیش‌نمایش</translation></message>
<message><source>Preview: page {page} of the first {count}</source><translation>پیش‌نمایش: صفحهٔ &#x2068;{page}&#x2069; از &#x2068;{count}&#x2069; صفحهٔ نخست</translation></message>
<message><source>Previous page</source><translation>صفحهٔ قبل</translation></message>
</context>
<context><name>PagedList</name>
<message><source>Show more</source><translation>نمایش بیشتر</translation></message>
</context>
<context><name>PasscodeField</name>
<message><source>Caps Lock is on.</source><translation>کلید Caps Lock روشن است.</translation></message>
<message><source>Hide the passcode</source><translation>پنهان کردن گذرکد</translation></message>
<message><source>Show the passcode</source><translation>نمایش گذرکد</translation></message>
</context>
<context><name>PasscodeOffer</name>
<message><source>Anyone who uses this computer can read these chats. A passcode locks them.</source><translation>هر کس از این رایانه استفاده کند می‌تواند این گفتگوها را بخواند. گذرکد آن‌ها را قفل می‌کند.</translation></message>
<message><source>Not now</source><translation>فعلاً نه</translation></message>
<message><source>Set a passcode</source><translation>گذاشتن گذرکد</translation></message>
</context>
<context><name>PasscodeSheet</name>
<message><source>Anyone who uses this computer will be able to read your chats again.</source><translation>هر کس از این رایانه استفاده کند دوباره می‌تواند گفتگوهای شما را بخواند.</translation></message>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Change the passcode</source><translation>تغییر گذرکد</translation></message>
<message><source>Change the passcode…</source><translation>تغییر گذرکد…</translation></message>
<message><source>Close</source><translation>بستن</translation></message>
<message><source>Current passcode</source><translation>گذرکد کنونی</translation></message>
<message><source>Decrypting your chats</source><translation>در حال رمزگشایی گفتگوها</translation></message>
<message><source>Lock if unused for</source><translation>قفل خودکار پس از</translation></message>
<message><source>Never</source><translation>هرگز</translation></message>
<message><source>New recovery key</source><translation>کلید بازیابی تازه</translation></message>
<message><source>New recovery key…</source><translation>کلید بازیابی تازه…</translation></message>
<message><source>Next</source><translation>بعدی</translation></message>
<message><source>Passcode</source><translation>گذرکد</translation></message>
<message><source>Remove</source><translation>برداشتن</translation></message>
<message><source>Remove the passcode</source><translation>برداشتن گذرکد</translation></message>
<message><source>Remove the passcode…</source><translation>برداشتن گذرکد…</translation></message>
<message><source>Save</source><translation>ذخیره</translation></message>
<message><source>The old key will no longer open these chats. It still opens earlier backups.</source><translation>کلید پیشین دیگر این گفتگوها را باز نمی‌کند، اما پشتیبان‌های پیشین را همچنان باز می‌کند.</translation></message>
<message><source>The passcode was changed.</source><translation>گذرکد تغییر کرد.</translation></message>
<message><source>The recovery key stays the same. Earlier backups keep the passcode that they were made with.</source><translation>کلید بازیابی همان می‌ماند. پشتیبان‌های پیشین با همان گذرکدی باز می‌شوند که با آن ساخته شده‌اند.</translation></message>
<message><source>The recovery key was replaced.</source><translation>کلید بازیابی عوض شد.</translation></message>
<message><source>Your chats are encrypted. Ctrl+L locks them at once.</source><translation>گفتگوهای شما رمزگذاری شده‌اند. با Ctrl+L بی‌درنگ قفل می‌شوند.</translation></message>
<message><source>{minutes} min</source><translation>&#x200f;&#x2068;{minutes}&#x2069; دقیقه</translation></message>
</context>
<context><name>PlacesSheet</name>
<message><source>Add a place inside</source><translation>افزودن مکانی درون آن</translation></message>
<message><source>Add a world</source><translation>افزودن دنیا</translation></message>
<message><source>Add an object</source><translation>افزودن شیء</translation></message>
<message><source>Close</source><translation>بستن</translation></message>
<message><source>Deleted.</source><translation>حذف شد.</translation></message>
<message><source>Everything in it goes too.</source><translation>هر چه درون آن است هم حذف می‌شود.</translation></message>
<message><source>Forget all</source><translation>فراموش کردن همه</translation></message>
<message><source>None yet. They learn a game's scene when they enter it, or you can add places yourself.</source><translation>هنوز هیچ. او با ورود به صحنهٔ بازی آن را یاد می‌گیرد؛ خودتان هم می‌توانید مکان اضافه کنید.</translation></message>
<message><source>Options for: {place}</source><translation>گزینه‌ها برای: &#x2068;{place}&#x2069;</translation></message>
<message><source>Places they know</source><translation>مکان‌هایی که می‌شناسد</translation></message>
<message><source>Remove</source><translation>برداشتن</translation></message>
<message><source>Remove “{place}”?</source><translation>&#x200f;«&#x2068;{place}&#x2069;» برداشته شود؟</translation></message>
<message><source>Rename</source><translation>تغییر نام</translation></message>
<message><source>What they saw lately</source><translation>آنچه به‌تازگی دیده</translation></message>
</context>
<context><name>Plan</name>
<message><source>Drag yourself, or walk with the arrow keys.</source><translation>خودتان را بکشید یا با کلیدهای جهت‌نما راه بروید.</translation></message>
<message><source>The scene from above</source><translation>صحنه از بالا</translation></message>
<message><source>You</source><translation>شما</translation></message>
</context>
<context><name>ProfilePanel</name>
<message><source>Close profile</source><translation>بستن پروفایل</translation></message>
<message><source>Edit profile</source><translation>ویرایش پروفایل</translation></message>
<message><source>Profile</source><translation>پروفایل</translation></message>
</context>
<context><name>ProfileSheet</name>
<message><source>Background</source><translation>پیشینه</translation></message>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Details</source><translation>مشخصات</translation></message>
<message><source>Edit profile</source><translation>ویرایش پروفایل</translation></message>
<message><source>Every persona knows your background. An imported one calls you by your name in that chat.</source><translation>همهٔ هم‌صحبت‌ها پیشینهٔ شما را می‌دانند. هم‌صحبتِ واردشده شما را با نامتان در همان گفتگو صدا می‌زند.</translation></message>
<message><source>Look</source><translation>ظاهر</translation></message>
<message><source>My profile</source><translation>پروفایل من</translation></message>
<message><source>Name</source><translation>نام</translation></message>
<message><source>Place</source><translation>محل</translation></message>
<message><source>Save</source><translation>ذخیره</translation></message>
<message><source>The background is anything about them that the chat doesn't say. They keep it in mind.</source><translation>پیشینه هر چیزی دربارهٔ اوست که در گفتگو نیامده. او آن را به خاطر می‌سپارد.</translation></message>
</context>
<context><name>ProgressBar</name>
<message><source>Progress</source><translation>پیشرفت</translation></message>
</context>
<context><name>ProviderPage</name>
<message><source>A GGUF file of my own…</source><translation>فایل GGUF خودم…</translation></message>
<message><source>Asking for one word; nothing from your chats is sent…</source><translation>در حال درخواست یک کلمه؛ چیزی از گفتگوهای شما فرستاده نمی‌شود…</translation></message>
<message><source>Asking for the list of models…</source><translation>در حال گرفتن فهرست مدل‌ها…</translation></message>
<message><source>Choose a GGUF model</source><translation>یک مدل GGUF انتخاب کنید</translation></message>
<message><source>Chosen automatically</source><translation>انتخاب خودکار</translation></message>
<message><source>List the models</source><translation>فهرست مدل‌ها</translation></message>
<message><source>Test</source><translation>آزمایش</translation></message>
<message><source>The server lists no models; type the model's name.</source><translation>سرور هیچ مدلی فهرست نکرد؛ نام مدل را بنویسید.</translation></message>
<message><source>{model} ({size})</source><translation>&#x2068;{model}&#x2069; (&#x2068;{size}&#x2069;)</translation></message>
</context>
<context><name>PutAwayList</name>
<message><source>Bring back</source><translation>برگرداندن</translation></message>
<message><source>Choose the days…</source><translation>انتخاب روزها…</translation></message>
<message><source>From {day}. For a single day, pick it again.</source><translation>از &#x2068;{day}&#x2069;. برای یک روز، همان را دوباره انتخاب کنید.</translation></message>
<message><source>The first day to put away</source><translation>اولین روزی که کنار گذاشته شود</translation></message>
<message><source>The last day to put away</source><translation>آخرین روزی که کنار گذاشته شود</translation></message>
<message><source>They will know nothing of those days, and the chat shows them folded. Nothing is deleted.</source><translation>او از آن روزها چیزی نخواهد دانست و آن روزها در گفتگو جمع‌شده نشان داده می‌شوند. چیزی حذف نمی‌شود.</translation></message>
<message><source>To the end</source><translation>تا پایان</translation></message>
</context>
<context><name>PutAwaySheet</name>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Put a time away</source><translation>کنار گذاشتن یک دوره</translation></message>
<message><source>Save</source><translation>ذخیره</translation></message>
</context>
<context><name>RecordingBar</name>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Recorded</source><translation>ضبط شد</translation></message>
<message><source>Recording a voice message</source><translation>در حال ضبط پیام صوتی</translation></message>
<message><source>Send the voice message</source><translation>فرستادن پیام صوتی</translation></message>
<message><source>Stop recording</source><translation>توقف ضبط</translation></message>
</context>
<context><name>RecoveryKeyView</name>
<message><source>If you forget the passcode, choose “Forgot your passcode?” on the lock screen, and type this key.</source><translation>اگر گذرکد را فراموش کردید، در صفحهٔ قفل «گذرکد را فراموش کرده‌اید؟» را بزنید و این کلید را بنویسید.</translation></message>
<message><source>If you forget the passcode, only this key can open your chats. Nobody else has a copy.</source><translation>اگر گذرکد را فراموش کنید، تنها این کلید گفتگوهای شما را باز می‌کند. هیچ‌کس دیگری نسخه‌ای از آن ندارد.</translation></message>
<message><source>Keep it away from this computer: on paper, or on a stick. Whoever has it can read the chats.</source><translation>آن را دور از این رایانه نگه دارید: روی کاغذ یا فلش. هر کس آن را داشته باشد می‌تواند گفتگوها را بخواند.</translation></message>
<message><source>Print…</source><translation>چاپ…</translation></message>
<message><source>Recovery key</source><translation>کلید بازیابی</translation></message>
<message><source>Save to a file…</source><translation>ذخیره در فایل…</translation></message>
<message><source>Saved as {name}.</source><translation>با نام &amp;#x2068;&#x2068;{name}&#x2069;&amp;#x2069; ذخیره شد.</translation></message>
</context>
<context><name>RestoreSheet</name>
<message><source>Backups</source><translation>نسخه‌های پشتیبان</translation></message>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Choose a backup</source><translation>یک نسخهٔ پشتیبان انتخاب کنید</translation></message>
<message><source>Finish or cancel this restore first.</source><translation>اول این بازیابی را تمام یا لغو کنید.</translation></message>
<message><source>Here already. {details}</source><translation>از قبل اینجاست. &#x2068;{details}&#x2069;</translation></message>
<message><source>Here as {name}. {details}</source><translation>اینجا با نام &#x2068;{name}&#x2069;. &#x2068;{details}&#x2069;</translation></message>
<message><source>In the backup. {details}</source><translation>در نسخهٔ پشتیبان. &#x2068;{details}&#x2069;</translation></message>
<message><source>Keep both</source><translation>هر دو بمانند</translation></message>
<message><source>Keep the one that is here</source><translation>همین که اینجاست بماند</translation></message>
<message><source>Made on {date}</source><translation>ساخته‌شده در &#x2068;{date}&#x2069;</translation></message>
<message><source>Messages: {count}</source><translation>&#x200f;&#x2068;{count}&#x2069; پیام</translation></message>
<message><source>Messages: {count}, up to {date}</source><translation>پیام‌ها: &#x2068;{count}&#x2069;، تا &#x2068;{date}&#x2069;</translation></message>
<message><source>Open</source><translation>باز کردن</translation></message>
<message><source>Password, passcode or recovery key</source><translation>گذرواژه، گذرکد یا کلید بازیابی</translation></message>
<message><source>Replace</source><translation>جایگزینی</translation></message>
<message><source>Replace it with the backup</source><translation>با نسخهٔ پشتیبان جایگزین شود</translation></message>
<message><source>Replace with the backup?</source><translation>با نسخهٔ پشتیبان جایگزین شود؟</translation></message>
<message><source>Restore</source><translation>بازیابی</translation></message>
<message><source>Restore a backup</source><translation>بازیابی نسخهٔ پشتیبان</translation></message>
<message><source>Restored: {names}.</source><translation>بازیابی شد: &#x2068;{names}&#x2069;.</translation></message>
<message><source>Starting…</source><translation>در حال شروع…</translation></message>
<message><source>The chat here is damaged. The backup takes its place.</source><translation>این گفتگو در اینجا آسیب دیده است. نسخهٔ پشتیبان جای آن را می‌گیرد.</translation></message>
<message><source>The chats stay as they are.</source><translation>گفتگوها همان‌طور که بودند می‌مانند.</translation></message>
<message><source>This backup is encrypted. Type its password, or the passcode that the chats had when it was made, or their recovery key.</source><translation>این نسخهٔ پشتیبان رمزگذاری شده است. گذرواژهٔ آن، یا گذرکدی را که گفتگوها هنگام ساختنش داشتند، یا کلید بازیابی آن‌ها را بنویسید.</translation></message>
<message><source>This is a safety copy. It brings back what was deleted, and keeps what came since.</source><translation>این یک نسخهٔ احتیاطی است. آنچه حذف شده را برمی‌گرداند و آنچه پس از آن آمده را نگه می‌دارد.</translation></message>
<message><source>Undo</source><translation>واگرد</translation></message>
<message><source>Whatever was imported or said since the backup is removed in: {names}.</source><translation>هر چه پس از پشتیبان‌گیری وارد یا گفته شده، از این گفتگوها حذف می‌شود: &#x2068;{names}&#x2069;.</translation></message>
</context>
<context><name>ResultSheet</name>
<message><source>After</source><translation>بعد</translation></message>
<message><source>Before</source><translation>قبل</translation></message>
<message><source>Before and after</source><translation>قبل و بعد</translation></message>
<message><source>Close</source><translation>بستن</translation></message>
<message><source>Go back</source><translation>بازگشت به قبل</translation></message>
<message><source>Keep it</source><translation>بماند</translation></message>
<message><source>Surprise at their unseen messages: {before} before, {after} after.</source><translation>غافلگیری از پیام‌های دیده‌نشدهٔ او: قبل &#x2068;{before}&#x2069;، بعد &#x2068;{after}&#x2069;.</translation></message>
<message><source>Their real reply</source><translation>پاسخ واقعی او</translation></message>
<message><source>You wrote</source><translation>شما نوشتید</translation></message>
</context>
<context><name>Review</name>
<message><source>Mend any misread words, set who wrote each message, and remove what is no message.</source><translation>کلمه‌های اشتباه را درست کنید، نویسندهٔ هر پیام را مشخص کنید و هر چه پیام نیست بردارید.</translation></message>
</context>
<context><name>ReviewLine</name>
<message><source>Message</source><translation>پیام</translation></message>
<message><source>Remove</source><translation>برداشتن</translation></message>
<message><source>Who wrote it</source><translation>نویسنده</translation></message>
<message><source>You</source><translation>شما</translation></message>
</context>
<context><name>SaveJob</name>
<message><source>Saved as {name}.</source><translation>با نام &amp;#x2068;&#x2068;{name}&#x2069;&amp;#x2069; ذخیره شد.</translation></message>
</context>
<context><name>Search</name>
<message><source>Chats</source><translation>گفتگوها</translation></message>
<message><source>Messages found: {count}</source><translation>&#x200f;&#x2068;{count}&#x2069; پیام پیدا شد</translation></message>
<message><source>No message has these words</source><translation>پیامی با این کلمه‌ها پیدا نشد</translation></message>
<message><source>Related messages</source><translation>پیام‌های مرتبط</translation></message>
<message><source>Searching…</source><translation>در حال جستجو…</translation></message>
<message><source>The latest {count} found</source><translation>&#x200f;&#x2068;{count}&#x2069; نتیجهٔ آخر</translation></message>
</context>
<context><name>SelfPlay</name>
<message><source>A character card could not be read</source><translation>کارت شخصیت خوانده نشد</translation></message>
<message><source>Import a chat or make a persona first.</source><translation>اول یک گفتگو وارد کنید یا یک هم‌صحبت بسازید.</translation></message>
<message><source>The usual model</source><translation>مدل همیشگی</translation></message>
</context>
<context><name>SelfPlayMenu</name>
<message><source>Both personas and their chats stay.</source><translation>هر دو هم‌صحبت و گفتگوهایشان می‌مانند.</translation></message>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Delete</source><translation>حذف</translation></message>
<message><source>Delete this self-play?</source><translation>این گفتگوی خودکار حذف شود؟</translation></message>
<message><source>Deleted.</source><translation>حذف شد.</translation></message>
<message><source>Delete…</source><translation>حذف…</translation></message>
<message><source>Export…</source><translation>خروجی گرفتن…</translation></message>
<message><source>Options</source><translation>گزینه‌ها</translation></message>
<message><source>Options…</source><translation>گزینه‌ها…</translation></message>
<message><source>Pause</source><translation>مکث</translation></message>
<message><source>Pin</source><translation>سنجاق کردن</translation></message>
<message><source>Play</source><translation>اجرا</translation></message>
<message><source>Save</source><translation>ذخیره</translation></message>
<message><source>Stop at a goodbye or a loop</source><translation>توقف هنگام خداحافظی یا تکرار</translation></message>
<message><source>Unpin</source><translation>برداشتن سنجاق</translation></message>
<message><source>Who writes for {name}</source><translation>نویسندهٔ پاسخ‌های &#x2068;{name}&#x2069;</translation></message>
</context>
<context><name>SelfPlayPane</name>
<message><source>Copy</source><translation>کپی</translation></message>
<message><source>Go on</source><translation>ادامه</translation></message>
<message><source>It came to a natural close.</source><translation>گفتگو خودبه‌خود به پایان رسید.</translation></message>
<message><source>Join in…</source><translation>شما هم چیزی بگویید…</translation></message>
<message><source>One more turn</source><translation>یک نوبت دیگر</translation></message>
<message><source>Pause</source><translation>مکث</translation></message>
<message><source>Play</source><translation>اجرا</translation></message>
<message><source>Retry</source><translation>تلاش دوباره</translation></message>
<message><source>Send</source><translation>ارسال</translation></message>
<message><source>Settings</source><translation>تنظیمات</translation></message>
<message><source>That was the last turn.</source><translation>این آخرین نوبت بود.</translation></message>
<message><source>They began to repeat themselves.</source><translation>حرف‌هایشان تکراری شد.</translation></message>
<message><source>They said goodbye.</source><translation>خداحافظی کردند.</translation></message>
</context>
<context><name>SendSheet</name>
<message><source>A saved chat? Import it</source><translation>گفتگوی ذخیره‌شده است؟ واردش کنید</translation></message>
<message><source>Add a caption…</source><translation>توضیحی بنویسید…</translation></message>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>No model is shown the photo, so say in the caption what is in it.</source><translation>عکس به هیچ مدلی نشان داده نمی‌شود؛ در توضیح بنویسید در آن چیست.</translation></message>
<message><source>Screenshots of a chat? Import them</source><translation>اسکرین‌شات گفتگوست؟ واردش کنید</translation></message>
<message><source>Send</source><translation>ارسال</translation></message>
<message><source>Send to {name}</source><translation>فرستادن برای &#x2068;{name}&#x2069;</translation></message>
<message><source>The model is shown the photo, without its place, date or camera.</source><translation>عکس بدون مکان، تاریخ و نام دوربین به مدل نشان داده می‌شود.</translation></message>
</context>
<context><name>SetPasscodeSheet</name>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Encrypting your chats</source><translation>در حال رمزگذاری گفتگوها</translation></message>
<message><source>Exports in the app's raw folder are encrypted too. Those that you keep elsewhere, and earlier backups, stay readable until you delete them.</source><translation>خروجی‌های پوشهٔ raw برنامه هم رمزگذاری می‌شوند. آن‌هایی که جای دیگری نگه می‌دارید و پشتیبان‌های پیشین، تا وقتی پاکشان نکنید خواندنی می‌مانند.</translation></message>
<message><source>It encrypts your chats, with their photos and recordings, and every backup from now on.</source><translation>گفتگوهای شما با عکس‌ها و صداهایشان، و از این پس هر پشتیبان، رمزگذاری می‌شوند.</translation></message>
<message><source>Next</source><translation>بعدی</translation></message>
<message><source>Set a passcode</source><translation>گذاشتن گذرکد</translation></message>
<message><source>Set the passcode</source><translation>گذاشتن گذرکد</translation></message>
</context>
<context><name>SettingRow</name>
<message><source>Choose a folder</source><translation>یک پوشه انتخاب کنید</translation></message>
</context>
<context><name>SettingsSheet</name>
<message><source>Advanced</source><translation>پیشرفته</translation></message>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Chat</source><translation>گفتگو</translation></message>
<message><source>Games</source><translation>بازی‌ها</translation></message>
<message><source>I agree</source><translation>موافقم</translation></message>
<message><source>Parts of your chat will leave this computer</source><translation>بخش‌هایی از گفتگوی شما از این رایانه خارج می‌شود</translation></message>
<message><source>Replies</source><translation>پاسخ‌ها</translation></message>
<message><source>Save</source><translation>ذخیره</translation></message>
<message><source>Settings</source><translation>تنظیمات</translation></message>
<message><source>This provider needs an address; type it and save again.</source><translation>این سرویس نشانی لازم دارد؛ آن را بنویسید و دوباره ذخیره کنید.</translation></message>
<message><source>Window</source><translation>ظاهر</translation></message>
</context>
<context><name>SharedMedia</name>
<message><source>Files</source><translation>فایل‌ها</translation></message>
<message><source>GIFs</source><translation>گیف‌ها</translation></message>
<message><source>Links</source><translation>لینک‌ها</translation></message>
<message><source>Music</source><translation>موسیقی</translation></message>
<message><source>Photos</source><translation>عکس‌ها</translation></message>
<message><source>Shared media</source><translation>رسانه‌های مشترک</translation></message>
<message><source>Videos</source><translation>ویدیوها</translation></message>
<message><source>Voice messages</source><translation>پیام‌های صوتی</translation></message>
</context>
<context><name>Sheet</name>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Copy details</source><translation>کپی جزئیات</translation></message>
<message><source>OK</source><translation>باشه</translation></message>
<message><source>Save</source><translation>ذخیره</translation></message>
</context>
<context><name>SourcesSheet</name>
<message><source>A model wrote this after reading these real messages. Click one to see it in the chat.</source><translation>مدل پس از خواندن این پیام‌های واقعی، این پاسخ را نوشته است. روی هر کدام کلیک کنید تا آن را در گفتگو ببینید.</translation></message>
<message><source>Close</source><translation>بستن</translation></message>
<message><source>Neither they nor a model wrote this: it is a stock line of the app's own.</source><translation>این را نه او نوشته و نه یک مدل: جمله‌ای آماده از خود برنامه است.</translation></message>
<message><source>No model wrote this: it repeats something that they really said. Click to see where.</source><translation>این را مدل ننوشته است: تکرار حرفی است که او واقعاً زده. برای دیدن جای آن کلیک کنید.</translation></message>
<message><source>They really sent this. The app chose it for what you wrote. Click to see where.</source><translation>این را واقعاً خودش فرستاده است. برنامه آن را برای پیام شما انتخاب کرد. برای دیدن جایش کلیک کنید.</translation></message>
<message><source>This reply drew on no particular message of the real chat.</source><translation>این پاسخ بر پایهٔ پیام خاصی از گفتگوی واقعی نیست.</translation></message>
<message><source>Why this reply</source><translation>چرا این پاسخ</translation></message>
</context>
<context><name>SpeechBar</name>
<message><source>Download</source><translation>دانلود</translation></message>
<message><source>Not now</source><translation>فعلاً نه</translation></message>
<message><source>One download of {size} lets your voice messages be understood, on this computer.</source><translation>با یک بار دانلود &#x2068;{size}&#x2069;، پیام‌های صوتی شما روی همین رایانه فهمیده می‌شود.</translation></message>
<message><source>Starting…</source><translation>در حال شروع…</translation></message>
</context>
<context><name>StartSheet</name>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>None: they are themselves</source><translation>بدون نقش: خودشان هستند</translation></message>
<message><source>Roles</source><translation>نقش‌ها</translation></message>
<message><source>Self-play</source><translation>گفتگوی خودکار</translation></message>
<message><source>Start</source><translation>شروع</translation></message>
<message><source>Stop at a goodbye or a loop</source><translation>توقف هنگام خداحافظی یا تکرار</translation></message>
<message><source>Templates…</source><translation>الگوها…</translation></message>
<message><source>Topic</source><translation>موضوع</translation></message>
<message><source>Turns</source><translation>نوبت‌ها</translation></message>
<message><source>Turns: {count}</source><translation>&#x200f;&#x2068;{count}&#x2069; نوبت</translation></message>
<message><source>Two personas talk, or one with itself. Your own chats are not changed.</source><translation>دو هم‌صحبت با هم حرف می‌زنند، یا یکی با خودش. گفتگوهای شما تغییری نمی‌کند.</translation></message>
<message><source>What they talk about</source><translation>دربارهٔ چه حرف بزنند</translation></message>
<message><source>Who answers</source><translation>پاسخ‌دهنده</translation></message>
<message><source>Who begins</source><translation>آغازکننده</translation></message>
<message><source>Who writes for the first</source><translation>نویسندهٔ نفر اول</translation></message>
<message><source>Who writes for the second</source><translation>نویسندهٔ نفر دوم</translation></message>
</context>
<context><name>Swapping</name>
<message><source>Swap</source><translation>جابه‌جا کن</translation></message>
<message><source>Swap sides?</source><translation>دو طرف جابه‌جا شوند؟</translation></message>
<message><source>The real messages shown as yours become theirs, and theirs become yours. Their style, mood and facts are learned again from the other side. No message is deleted.</source><translation>پیام‌های واقعی که به نام شما نشان داده می‌شوند از آنِ او می‌شوند و پیام‌های او از آنِ شما. سبک نوشتن، حال و دانسته‌ها دوباره از طرف دیگر آموخته می‌شود. هیچ پیامی حذف نمی‌شود.</translation></message>
<message><source>The sides were swapped.</source><translation>دو طرف جابه‌جا شدند.</translation></message>
<message><source>Undo</source><translation>واگرد</translation></message>
</context>
<context><name>TemplateEditor</name>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Edit the template</source><translation>ویرایش الگو</translation></message>
<message><source>First role</source><translation>نقش اول</translation></message>
<message><source>How it begins</source><translation>چطور شروع می‌شود</translation></message>
<message><source>New template</source><translation>الگوی جدید</translation></message>
<message><source>Save</source><translation>ذخیره</translation></message>
<message><source>Second role</source><translation>نقش دوم</translation></message>
<message><source>Short description</source><translation>توضیح کوتاه</translation></message>
<message><source>The scene, which both know</source><translation>موقعیتی که هر دو می‌دانند</translation></message>
<message><source>Title</source><translation>عنوان</translation></message>
<message><source>What the first one does</source><translation>نفر اول چه می‌کند</translation></message>
<message><source>What the second one does</source><translation>نفر دوم چه می‌کند</translation></message>
<message><source>Write {topic} for the topic, {name} for the speaker and {other} for the one across.</source><translation>به‌جای موضوع &#x2068;{topic}&#x2069;، به‌جای گوینده &#x2068;{name}&#x2069; و به‌جای طرف مقابل &#x2068;{other}&#x2069; بنویسید.</translation></message>
</context>
<context><name>TemplatesSheet</name>
<message><source>Choose a template</source><translation>یک الگو انتخاب کنید</translation></message>
<message><source>Delete</source><translation>حذف</translation></message>
<message><source>Delete {title}?</source><translation>&#x200f;«&#x2068;{title}&#x2069;» حذف شود؟</translation></message>
<message><source>Deleted.</source><translation>حذف شد.</translation></message>
<message><source>Done</source><translation>تمام</translation></message>
<message><source>Edit…</source><translation>ویرایش…</translation></message>
<message><source>If you made it by editing one of the app's templates, that one comes back.</source><translation>اگر آن را با ویرایش یکی از الگوهای برنامه ساخته‌اید، همان الگو برمی‌گردد.</translation></message>
<message><source>Import…</source><translation>وارد کردن…</translation></message>
<message><source>New…</source><translation>جدید…</translation></message>
<message><source>Role templates</source><translation>الگوهای نقش</translation></message>
<message><source>Save the template</source><translation>ذخیرهٔ الگو</translation></message>
<message><source>Save to a file…</source><translation>ذخیره در فایل…</translation></message>
<message><source>Saved to {path}</source><translation>ذخیره شد در &#x2068;{path}&#x2069;</translation></message>
<message><source>Template</source><translation>الگو</translation></message>
<message><source>{title} (yours)</source><translation>&#x200f;&#x2068;{title}&#x2069; (از شما)</translation></message>
</context>
<context><name>TopBar</name>
<message><source>Back</source><translation>بازگشت</translation></message>
<message><source>Chat menu</source><translation>منوی گفتگو</translation></message>
<message><source>Memories</source><translation>خاطره‌ها</translation></message>
<message><source>Mood: {emotion}</source><translation>حال‌وهوا: &#x2068;{emotion}&#x2069;</translation></message>
<message><source>Profile</source><translation>پروفایل</translation></message>
<message><source>Search in this chat</source><translation>جستجو در این گفتگو</translation></message>
<message><source>simulation</source><translation>شبیه‌سازی</translation></message>
<message><source>simulation, as of {date}</source><translation>شبیه‌سازی، در تاریخ &#x2068;{date}&#x2069;</translation></message>
<message><source>typing</source><translation>در حال نوشتن</translation></message>
</context>
<context><name>TrainingSheet</name>
<message><source>Another voice is being learned; wait for it to finish, or cancel it.</source><translation>یادگیری لحن دیگری در جریان است؛ صبر کنید تمام شود یا آن را لغو کنید.</translation></message>
<message><source>As planned before</source><translation>طبق برنامهٔ قبلی</translation></message>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Close</source><translation>بستن</translation></message>
<message><source>Learn their voice</source><translation>یادگیری لحن او</translation></message>
<message><source>Start</source><translation>شروع</translation></message>
<message><source>The built-in model practises on their real messages, on this computer. The result is kept only if it does better on conversations that it has not seen, and you can always go back.</source><translation>مدل داخلی روی همین رایانه با پیام‌های واقعی او تمرین می‌کند. نتیجه فقط وقتی نگه داشته می‌شود که در گفتگوهای دیده‌نشده بهتر باشد، و همیشه می‌توانید به قبل برگردید.</translation></message>
<message><source>Time to spend</source><translation>زمان یادگیری</translation></message>
<message><source>Up to 15 minutes</source><translation>تا ۱۵ دقیقه</translation></message>
<message><source>Up to a night</source><translation>تا یک شب</translation></message>
<message><source>Up to an hour</source><translation>تا یک ساعت</translation></message>
<message><source>Working out how long it would take…</source><translation>در حال برآورد زمان لازم…</translation></message>
<message><source>You can close this and go on chatting. If you cancel or quit, it can go on later.</source><translation>می‌توانید این را ببندید و به گفتگو ادامه دهید. اگر لغو کنید یا خارج شوید، بعداً می‌توان ادامه داد.</translation></message>
</context>
<context><name>TrashSheet</name>
<message><source>A deleted fact</source><translation>نکتهٔ حذف‌شده</translation></message>
<message><source>A learned voice</source><translation>لحن آموخته‌شده</translation></message>
<message><source>A removed place</source><translation>مکان حذف‌شده</translation></message>
<message><source>A role template</source><translation>الگوی نقش</translation></message>
<message><source>A self-play</source><translation>گفتگوی خودکار</translation></message>
<message><source>An import that was undone</source><translation>نوبت واگردانده‌شده</translation></message>
<message><source>Bring back</source><translation>برگرداندن</translation></message>
<message><source>Bringing it back…</source><translation>در حال برگرداندن…</translation></message>
<message><source>Close</source><translation>بستن</translation></message>
<message><source>Deleted messages</source><translation>پیام‌های حذف‌شده</translation></message>
<message><source>Erase</source><translation>پاک کردن</translation></message>
<message><source>Erase it now?</source><translation>همین حالا پاک شود؟</translation></message>
<message><source>Erase now</source><translation>پاک کردن همین حالا</translation></message>
<message><source>It can't be brought back afterwards.</source><translation>پس از آن دیگر نمی‌توان آن را برگرداند.</translation></message>
<message><source>It is back.</source><translation>برگردانده شد.</translation></message>
<message><source>Nothing was deleted lately.</source><translation>به‌تازگی چیزی حذف نشده است.</translation></message>
<message><source>Recently deleted</source><translation>حذف‌شده‌های اخیر</translation></message>
<message><source>The chat before it was replaced</source><translation>گفتگو پیش از جایگزینی</translation></message>
<message><source>The simulated chat</source><translation>گفتگوی شبیه‌سازی‌شده</translation></message>
<message><source>Two personas before they were joined</source><translation>دو هم‌صحبت پیش از ادغام</translation></message>
<message><source>Undo</source><translation>واگرد</translation></message>
<message><source>What they saw lately</source><translation>آنچه به‌تازگی دیده</translation></message>
<message><source>What you delete stays here for {days} days. Deleting a person erases all of theirs at once.</source><translation>آنچه حذف می‌کنید &#x2068;{days}&#x2069; روز اینجا می‌ماند. با حذف یک هم‌صحبت، همهٔ چیزهای او بی‌درنگ پاک می‌شود.</translation></message>
<message><source>You can undo this for {days} days, under Recently deleted.</source><translation>تا &#x2068;{days}&#x2069; روز می‌توانید این کار را از «حذف‌شده‌های اخیر» واگردانید.</translation></message>
</context>
<context><name>TwoSides</name>
<message><source>Also make a persona of me</source><translation>از من هم یک هم‌صحبت ساخته شود</translation></message>
<message><source>Swap</source><translation>جابه‌جا کن</translation></message>
<message><source>The file does not say who is who; swap the two if this is wrong.</source><translation>در فایل مشخص نیست کدام‌یک شما هستید؛ اگر اشتباه است، جابه‌جا کنید.</translation></message>
<message><source>The one you'll talk to</source><translation>هم‌صحبت شما</translation></message>
<message><source>You</source><translation>شما</translation></message>
</context>
<context><name>UnopenedSheet</name>
<message><source>A copy of the real messages, without media, can be made into a new chat.</source><translation>از رونوشت پیام‌های واقعی می‌توان گفتگوی تازه‌ای ساخت، اما بدون عکس‌ها و صداها.</translation></message>
<message><source>A newer version of the app saved this chat. It is unharmed: update to open it.</source><translation>نسخهٔ جدیدتری از برنامه این گفتگو را ذخیره کرده است. گفتگو سالم است: برای باز کردنش برنامه را به‌روز کنید.</translation></message>
<message><source>All that is left of this chat is erased for good: the damaged file, which an expert might still read, its photos and recordings, its self-plays, and the app's copy of the real messages. Your backups and the files that you imported from are not touched.</source><translation>هر چه از این گفتگو مانده برای همیشه پاک می‌شود: فایل آسیب‌دیده که شاید یک متخصص هنوز بتواند آن را بخواند، عکس‌ها و صداهایش، گفتگوهای خودکارش و رونوشت برنامه از پیام‌های واقعی. نسخه‌های پشتیبان شما و فایل‌هایی که از آن‌ها وارد کرده‌اید دست نمی‌خورند.</translation></message>
<message><source>Both personas and their chats stay.</source><translation>هر دو هم‌صحبت و گفتگوهایشان می‌مانند.</translation></message>
<message><source>Close</source><translation>بستن</translation></message>
<message><source>Delete</source><translation>حذف</translation></message>
<message><source>Delete {name}?</source><translation>&#x200f;«&#x2068;{name}&#x2069;» حذف شود؟</translation></message>
<message><source>Deleted.</source><translation>حذف شد.</translation></message>
<message><source>Delete…</source><translation>حذف…</translation></message>
<message><source>Recover the real messages…</source><translation>بازگرداندن پیام‌های واقعی…</translation></message>
<message><source>Restore a backup…</source><translation>بازیابی نسخهٔ پشتیبان…</translation></message>
<message><source>Show in folder</source><translation>نمایش در پوشه</translation></message>
<message><source>The chat is no longer damaged, so it was not deleted.</source><translation>گفتگو دیگر آسیب‌دیده نیست، پس حذف نشد.</translation></message>
<message><source>The file that holds this chat is damaged or missing. The app has left it alone.</source><translation>فایلی که این گفتگو در آن نگهداری می‌شود آسیب دیده یا گم شده است. برنامه به آن دست نزده است.</translation></message>
<message><source>Try again</source><translation>تلاش دوباره</translation></message>
</context>
<context><name>Viewer</name>
<message><source>Close</source><translation>بستن</translation></message>
<message><source>Copy image</source><translation>کپی تصویر</translation></message>
<message><source>Next</source><translation>بعدی</translation></message>
<message><source>Previous</source><translation>قبلی</translation></message>
<message><source>Save as…</source><translation>ذخیره با نام…</translation></message>
<message><source>Show in folder</source><translation>نمایش در پوشه</translation></message>
<message><source>This file can't be shown here.</source><translation>این فایل را نمی‌شود اینجا نشان داد.</translation></message>
</context>
<context><name>VisitSheet</name>
<message><source>Close</source><translation>بستن</translation></message>
<message><source>Drag yourself towards {name}. What you say here is kept in your chat.</source><translation>خودتان را به سمت &#x2068;{name}&#x2069; بکشید. هر چه اینجا بگویید در گفتگویتان می‌ماند.</translation></message>
<message><source>If {name} is close enough to see it, ask what just happened.</source><translation>اگر &#x2068;{name}&#x2069; آن‌قدر نزدیک است که ببیند، بپرسید الان چه شد.</translation></message>
<message><source>Meet in a scene</source><translation>دیدار در یک صحنه</translation></message>
<message><source>Message</source><translation>پیام</translation></message>
<message><source>Send</source><translation>ارسال</translation></message>
<message><source>Touch what is beside you</source><translation>دست زدن به چیزی که کنارتان است</translation></message>
<message><source>Try “What is near you?” or “Go to the piano”</source><translation>مثلاً «نزدیکت چی هست؟» یا «برو پیش Piano»</translation></message>
<message><source>the user touches: {thing}</source><translation>کاربر دست می‌زند به: &#x2068;{thing}&#x2069;</translation></message>
<message><source>{name} (AI) · {place}</source><translation>&#x200f;&#x2068;{name}&#x2069; (هوش مصنوعی) · &#x2068;{place}&#x2069;</translation></message>
<message><source>{name} has noticed you, and leaves the first word to you.</source><translation>&#x200f;&#x2068;{name}&#x2069; شما را دیده و منتظر است شما شروع کنید.</translation></message>
<message><source>{name} is about to speak…</source><translation>&#x200f;&#x2068;{name}&#x2069; می‌خواهد چیزی بگوید…</translation></message>
</context>
<context><name>Welcome</name>
<message><source>Bring in a chat with someone you miss</source><translation>گفتگو با کسی را بیاورید که دلتنگش هستید</translation></message>
<message><source>Choose a folder…</source><translation>انتخاب پوشه…</translation></message>
<message><source>Choose files…</source><translation>انتخاب فایل…</translation></message>
<message><source>Drop the export's whole folder anywhere on this window.</source><translation>کل پوشهٔ خروجی را هر جای این پنجره رها کنید.</translation></message>
<message><source>How do I get my chat?</source><translation>چطور گفتگویم را بگیرم؟</translation></message>
<message><source>In its three-dot menu choose “Export chat history”. Tick voice and video messages, and choose JSON.</source><translation>در منوی سه‌نقطه «Export chat history» را بزنید. پیام‌های صوتی و ویدیویی را تیک بزنید و JSON را انتخاب کنید.</translation></message>
<message><source>Main menu</source><translation>منوی اصلی</translation></message>
<message><source>Open the chat in Telegram Desktop, on a computer.</source><translation>گفتگو را روی رایانه در تلگرام دسکتاپ باز کنید.</translation></message>
<message><source>Select a chat to start messaging</source><translation>برای شروع، یک گفتگو انتخاب کنید</translation></message>
<message><source>The demo is fiction: two made-up people.</source><translation>نمونه داستانی است: دو آدم خیالی.</translation></message>
<message><source>Try the demo</source><translation>دیدن نمونه</translation></message>
<message><source>WhatsApp, Messenger, Signal, SMS and many others work too, and so do screenshots.</source><translation>واتس‌اپ، مسنجر، سیگنال، پیامک و خیلی‌های دیگر هم کار می‌کنند، و همین‌طور اسکرین‌شات.</translation></message>
</context>
<context><name>Writing</name>
<message><source>Emoji and laughter</source><translation>ایموجی و خنده</translation></message>
<message><source>How they write</source><translation>چطور می‌نویسد</translation></message>
<message><source>Languages</source><translation>زبان‌ها</translation></message>
<message><source>Long messages</source><translation>پیام‌های بلند</translation></message>
<message><source>Manner</source><translation>سبک</translation></message>
<message><source>Messages of a line or two</source><translation>پیام‌های یکی‌دو خطی</translation></message>
<message><source>Short messages</source><translation>پیام‌های کوتاه</translation></message>
<message><source>What they call you</source><translation>شما را چه صدا می‌زند</translation></message>
<message><source>When they used to write first</source><translation>معمولاً کِی خودش پیام می‌داد</translation></message>
<message><source>Words of their own</source><translation>تکیه‌کلام‌ها</translation></message>
<message><source>exclamations</source><translation>با علامت تعجب</translation></message>
<message><source>full stops</source><translation>با نقطه</translation></message>
<message><source>no capitals</source><translation>بدون حروف بزرگ</translation></message>
<message><source>no full stops</source><translation>بدون نقطه</translation></message>
<message><source>quick to answer</source><translation>زود جواب می‌دهد</translation></message>
<message><source>several in a row</source><translation>چند تا پشت سر هم</translation></message>
<message><source>stickers</source><translation>با استیکر</translation></message>
</context>
<context><name>_Person</name>
<message><source>Messages: {count}</source><translation>&#x200f;&#x2068;{count}&#x2069; پیام</translation></message>
<message><source>Not in this file</source><translation>در این فایل نیست</translation></message>
</context>
<context><name>_Steps</name>
<message><source>Back</source><translation>بازگشت</translation></message>
<message><source>Cancel</source><translation>لغو</translation></message>
<message><source>Check your recovery key</source><translation>کلید بازیابی را بررسی کنید</translation></message>
<message><source>I have kept it</source><translation>نگهش داشتم</translation></message>
<message><source>Recovery key</source><translation>کلید بازیابی</translation></message>
<message><source>Type the key from your paper or your file, to be sure that you have it.</source><translation>کلید را از روی کاغذ یا فایل خود بنویسید تا مطمئن شوید آن را دارید.</translation></message>
<message><source>Your recovery key</source><translation>کلید بازیابی شما</translation></message>
</context>
<context><name>_Title</name>
<message><source>AI</source><translation>هوش مصنوعی</translation></message>
<message><source>{name} (AI), {status}</source><translation>&#x200f;&#x2068;{name}&#x2069; (هوش مصنوعی)، &#x2068;{status}&#x2069;</translation></message>
</context>
<context><name>core</name>
<message><source>A book can't be in “{language}”; use one of these: {all}.</source><translation>کتاب نمی‌تواند به زبان «&#x2068;{language}&#x2069;» باشد؛ یکی از این‌ها را به کار ببرید: &#x2068;{all}&#x2069;.</translation></message>
<message><source>A book holds real messages only, and this chat has none to show; import a chat first.</source><translation>کتاب فقط پیام‌های واقعی را دارد و این گفتگو پیامی برای نمایش ندارد؛ نخست یک گفتگو وارد کنید.</translation></message>
<message><source>A chat that does not open may have this name too; use an id, which `doctor` lists.</source><translation>شاید گفتگویی که باز نمی‌شود هم همین نام را داشته باشد؛ از شناسه‌ای استفاده کنید که فرمان doctor نشان می‌دهد.</translation></message>
<message><source>A column that was added after the text was left out ({cells}).</source><translation>ستونی که پس از متن افزوده شده بود کنار گذاشته شد (&#x2068;{cells}&#x2069;).</translation></message>
<message><source>A command is still using {folder}; let it finish, and try again.</source><translation>یک فرمان هنوز از &#x2068;{folder}&#x2069; استفاده می‌کند؛ بگذارید تمام شود و دوباره امتحان کنید.</translation></message>
<message><source>A data set holds real messages only; export a persona's real chat.</source><translation>مجموعهٔ داده فقط پیام‌های واقعی دارد؛ از گفتگوی واقعی یک شخصیت خروجی بگیرید.</translation></message>
<message><source>A dedication has at most {limit} characters; shorten it.</source><translation>تقدیم‌نامه حداکثر &#x2068;{limit}&#x2069; نویسه دارد؛ کوتاهش کنید.</translation></message>
<message><source>A fact needs between 1 and {limit} characters; write one short sentence.</source><translation>هر نکته باید بین ۱ تا &#x2068;{limit}&#x2069; نویسه باشد؛ یک جملهٔ کوتاه بنویسید.</translation></message>
<message><source>A listening ear</source><translation>گوش شنوا</translation></message>
<message><source>A made-up tale, a few lines each.</source><translation>قصه‌ای خیالی، هر کدام چند خط.</translation></message>
<message><source>A model that you run in the LM Studio app, with its server switched on.</source><translation>مدلی که در برنامهٔ LM Studio و با سرورِ روشن اجرا می‌کنید.</translation></message>
<message><source>A model that you run in the Ollama app.</source><translation>مدلی که در برنامهٔ Ollama اجرا می‌کنید.</translation></message>
<message><source>A part of the app is missing or damaged ({cause}); install I Miss You again.</source><translation>بخشی از برنامه موجود نیست یا آسیب دیده است (&#x2068;{cause}&#x2069;)؛ I Miss You را دوباره نصب کنید.</translation></message>
<message><source>A path is a world, then a sector and an arena if you like; give one to three names.</source><translation>مسیر یعنی یک دنیا و، اگر خواستید، یک بخش و یک محوطه؛ یک تا سه نام بدهید.</translation></message>
<message><source>A patient lesson, one step at a time.</source><translation>درسی با حوصله، قدم‌به‌قدم.</translation></message>
<message><source>A persona may send a message without waiting for yours.</source><translation>هم‌صحبت می‌تواند بدون انتظار برای پیام شما، پیام بفرستد.</translation></message>
<message><source>A persona needs a description; write who they are and how they talk.</source><translation>هم‌صحبت به توضیح نیاز دارد؛ بنویسید کیست و چطور حرف می‌زند.</translation></message>
<message><source>A persona needs a name; type one and try again.</source><translation>هم‌صحبت به نام نیاز دارد؛ نامی بنویسید و دوباره تلاش کنید.</translation></message>
<message><source>A persona's character slowly shifts as you talk.</source><translation>خلق‌وخوی هم‌صحبت با گفتگوی شما کم‌کم تغییر می‌کند.</translation></message>
<message><source>A place needs a name; type one and try again.</source><translation>مکان به نام نیاز دارد؛ نامی بنویسید و دوباره تلاش کنید.</translation></message>
<message><source>A program's guess from {count} of their messages: the share with each emotion. The rest are neutral.</source><translation>حدس برنامه از روی &#x2068;{count}&#x2069; پیام او: سهم هر احساس. بقیه خنثی‌اند.</translation></message>
<message><source>A self-play has no character card; export one of its personas, or choose another format.</source><translation>گفتگوی خودکار کارت شخصیت ندارد؛ از یکی از هم‌صحبت‌هایش خروجی بگیرید یا قالب دیگری انتخاب کنید.</translation></message>
<message><source>A self-play has two sides; name one or two personas, and at most two providers.</source><translation>گفتگوی خودکار دو طرف دارد؛ یک یا دو هم‌صحبت و حداکثر دو سرویس مشخص کنید.</translation></message>
<message><source>A self-play needs a topic; write one of up to {limit} characters.</source><translation>گفتگوی خودکار موضوع لازم دارد؛ موضوعی تا &#x2068;{limit}&#x2069; نویسه بنویسید.</translation></message>
<message><source>A self-play needs at least one turn; give a whole number above zero.</source><translation>گفتگوی خودکار دست‌کم یک نوبت لازم دارد؛ عددی صحیح و بزرگ‌تر از صفر بدهید.</translation></message>
<message><source>A site to download models from instead of huggingface.co.</source><translation>سایتی برای دانلود مدل‌ها به‌جای huggingface.co.</translation></message>
<message><source>A title has at most {limit} characters; shorten it.</source><translation>عنوان حداکثر &#x2068;{limit}&#x2069; نویسه دارد؛ کوتاهش کنید.</translation></message>
<message><source>A voice is being learned; wait for that to end or stop it, and try again.</source><translation>یادگیری لحن در جریان است؛ صبر کنید تمام شود یا آن را متوقف کنید و دوباره امتحان کنید.</translation></message>
<message><source>A voice message ends after {limit} minutes; send it and go on.</source><translation>پیام صوتی پس از &#x2068;{limit}&#x2069; دقیقه تمام می‌شود؛ آن را بفرستید و ادامه دهید.</translation></message>
<message><source>AI</source><translation>هوش مصنوعی</translation></message>
<message><source>Address</source><translation>نشانی</translation></message>
<message><source>Afternoon</source><translation>بعدازظهر</translation></message>
<message><source>Already here: {names}; say what to do with --existing keep, replace or both.</source><translation>از قبل اینجاست: &#x2068;{names}&#x2069;؛ با &#x2066;--existing&#x2069; و یکی از keep، replace یا both بگویید چه شود.</translation></message>
<message><source>An export is not encrypted, so {path} would undo the passcode; choose another folder.</source><translation>خروجی رمزگذاری نمی‌شود، پس &#x2068;{path}&#x2069; گذرکد را بی‌اثر می‌کند؛ پوشهٔ دیگری انتخاب کنید.</translation></message>
<message><source>An import, an undo or a restore is still running; let it finish, then delete again.</source><translation>وارد کردن، برگرداندن آن یا بازیابی هنوز در جریان است؛ بگذارید تمام شود و سپس دوباره حذف کنید.</translation></message>
<message><source>Anger</source><translation>خشم</translation></message>
<message><source>Another copy of I Miss You is using this chat; close it and try again.</source><translation>نسخهٔ دیگری از I Miss You از این گفتگو استفاده می‌کند؛ آن را ببندید و دوباره تلاش کنید.</translation></message>
<message><source>Another program is holding {path}; close it and try again.</source><translation>برنامهٔ دیگری &#x2068;{path}&#x2069; را باز نگه داشته است؛ آن را ببندید و دوباره تلاش کنید.</translation></message>
<message><source>Another server</source><translation>سرور دیگر</translation></message>
<message><source>Anthropic</source><translation>Anthropic</translation></message>
<message><source>Any server that speaks OpenAI's chat API, such as llama.cpp or vLLM.</source><translation>هر سرور سازگار با رابط گفتگوی OpenAI، مثل llama.cpp یا vLLM.</translation></message>
<message><source>At most {limit} files can be sent at a time; choose fewer.</source><translation>هر بار حداکثر &#x2068;{limit}&#x2069; فایل می‌توان فرستاد؛ تعداد کمتری انتخاب کنید.</translation></message>
<message><source>Azure OpenAI</source><translation>Azure OpenAI</translation></message>
<message><source>Backing up</source><translation>در حال پشتیبان‌گیری</translation></message>
<message><source>Brainstorm</source><translation>هم‌فکری</translation></message>
<message><source>Building memory</source><translation>در حال ساختن حافظه</translation></message>
<message><source>Built-in model</source><translation>مدل داخلی</translation></message>
<message><source>Characters that no font here has, and that are printed as question marks: {count}.</source><translation>نویسه‌هایی که در هیچ قلمی در این رایانه نیستند و به شکل علامت سؤال چاپ می‌شوند: &#x2068;{count}&#x2069;.</translation></message>
<message><source>Chats that were not imported: {count} ({names}); name a person in them with --partner.</source><translation>&#x200f;&#x2068;{count}&#x2069; گفتگو وارد نشد (&#x2068;{names}&#x2069;)؛ یکی از افراد آن‌ها را با &#x2066;--partner&#x2069; مشخص کنید.</translation></message>
<message><source>Checking the backup</source><translation>در حال بررسی نسخهٔ پشتیبان</translation></message>
<message><source>Chroma does not load on this computer, so memory goes by words alone; `doctor` shows what is missing.</source><translation>&#x200f;Chroma روی این رایانه بارگذاری نمی‌شود و حافظه فقط با کلمه‌ها کار می‌کند؛ فرمان doctor نشان می‌دهد چه چیزی کم است.</translation></message>
<message><source>Chroma server</source><translation>سرور Chroma</translation></message>
<message><source>Comparing the old voice and the new</source><translation>مقایسهٔ لحن قبلی و جدید</translation></message>
<message><source>Comparing with the chats here</source><translation>در حال مقایسه با گفتگوهای اینجا</translation></message>
<message><source>Comparing with {name}</source><translation>در حال مقایسه با &#x2068;{name}&#x2069;</translation></message>
<message><source>Context size</source><translation>اندازهٔ زمینه</translation></message>
<message><source>Conversations started</source><translation>گفتگوهای آغازشده</translation></message>
<message><source>Country for helplines</source><translation>کشور برای خط‌های کمک</translation></message>
<message><source>Damaged voice messages were not transcribed: {count} ({names}); export the chat again and import it.</source><translation>&#x200f;&#x2068;{count}&#x2069; پیام صوتیِ آسیب‌دیده به متن تبدیل نشد (&#x2068;{names}&#x2069;)؛ دوباره از گفتگو خروجی بگیرید و واردش کنید.</translation></message>
<message><source>Day and month could be read either way, and were read as {order}; if that is wrong, use --date-order with dmy, mdy or ymd.</source><translation>روز و ماه را به دو شکل می‌شد خواند و به ترتیب &#x2068;{order}&#x2069; خوانده شد؛ اگر اشتباه است، &#x2066;--date-order&#x2069; را با dmy یا mdy یا ymd به کار ببرید.</translation></message>
<message><source>Debate</source><translation>مناظره</translation></message>
<message><source>Decrypting your chats</source><translation>در حال رمزگشایی گفتگوها</translation></message>
<message><source>Disgust</source><translation>بیزاری</translation></message>
<message><source>Downloading the libraries for learning</source><translation>در حال دانلود کتابخانه‌های یادگیری</translation></message>
<message><source>Downloading {model}</source><translation>در حال دانلود &#x2068;{model}&#x2069;</translation></message>
<message><source>Downloads are switched off by HF_HUB_OFFLINE; remove that variable and try again.</source><translation>دانلود با متغیر HF_HUB_OFFLINE خاموش شده است؛ آن را بردارید و دوباره تلاش کنید.</translation></message>
<message><source>Drafts and messages that were never sent were left out: {count}.</source><translation>پیش‌نویس‌ها و پیام‌های فرستاده‌نشده‌ای که کنار گذاشته شدند: &#x2068;{count}&#x2069;.</translation></message>
<message><source>Each bar is a day.</source><translation>هر ستون یک روز است.</translation></message>
<message><source>Each bar is a month.</source><translation>هر ستون یک ماه است.</translation></message>
<message><source>Each bar is a week.</source><translation>هر ستون یک هفته است.</translation></message>
<message><source>Each bar is a year.</source><translation>هر ستون یک سال است.</translation></message>
<message><source>Emotion over time</source><translation>احساس در گذر زمان</translation></message>
<message><source>Encrypting your chats</source><translation>در حال رمزگذاری گفتگوها</translation></message>
<message><source>Erasing {path} was not finished; close programs that use the data folder, and start the app.</source><translation>پاک کردن &#x2068;{path}&#x2069; تمام نشده است؛ برنامه‌هایی را که از پوشهٔ داده‌ها استفاده می‌کنند ببندید و برنامه را اجرا کنید.</translation></message>
<message><source>Evening</source><translation>سر شب</translation></message>
<message><source>Every chat here is damaged, so there is nothing to back up; restore an earlier backup.</source><translation>همهٔ گفتگوها آسیب دیده‌اند و چیزی برای پشتیبان‌گیری نیست؛ یک نسخهٔ پشتیبان قدیمی‌تر را بازیابی کنید.</translation></message>
<message><source>Favourite emoji</source><translation>ایموجی‌های محبوب</translation></message>
<message><source>Favourite stickers</source><translation>استیکرهای محبوب</translation></message>
<message><source>Favourite words</source><translation>کلمه‌های محبوب</translation></message>
<message><source>Fear</source><translation>ترس</translation></message>
<message><source>Files that are not chats were skipped: {count} ({names}).</source><translation>&#x200f;&#x2068;{count}&#x2069; فایل گفتگو نبود و کنار گذاشته شد (&#x2068;{names}&#x2069;).</translation></message>
<message><source>First messages after three hours of silence.</source><translation>نخستین پیام‌ها پس از سه ساعت سکوت.</translation></message>
<message><source>First, {megabytes} MB are downloaded.</source><translation>ابتدا &#x2068;{megabytes}&#x2069; مگابایت دانلود می‌شود.</translation></message>
<message><source>Folder of models</source><translation>پوشهٔ مدل‌ها</translation></message>
<message><source>For a model that can see: a photo that you send goes to it, without its place, date or camera.</source><translation>برای مدلی که می‌بیند: عکسی که می‌فرستید بدون مکان، تاریخ و نام دوربین به آن می‌رسد.</translation></message>
<message><source>For an Anthropic key that belongs to no workspace.</source><translation>برای کلید Anthropic که به هیچ فضای کاری تعلق ندارد.</translation></message>
<message><source>For and against, with good manners.</source><translation>موافق و مخالف، با رعایت ادب.</translation></message>
<message><source>For downloads and remote providers, like http://host:port or socks5://host:port.</source><translation>برای دانلودها و سرویس‌های اینترنتی، مثل
http://host:port یا socks5://host:port</translation></message>
<message><source>For each reply, in self-plays and games too, and when a conversation ends, {receiver} receives: the conversation and its summary; real messages from your chat, with their dates and senders, including transcribed voice messages and the names of shared places and contacts; your corrections; both names; the descriptions of you both and how you are related; facts about you both; their place, look, mood and personality; and the topic or scene. It also sees your internet address.

{masking} {media}</source><translation>برای هر پاسخ، از جمله در گفتگوی شخصیت‌ها با هم و در بازی‌ها، و در پایان هر گفتگو، &#x2068;{receiver}&#x2069; این‌ها را دریافت می‌کند: گفتگو و خلاصهٔ آن؛ پیام‌های واقعی شما با تاریخ و فرستنده، از جمله متن پیام‌های صوتی و نام مکان‌ها و مخاطبان فرستاده‌شده؛ اصلاح‌های شما؛ هر دو نام؛ توصیف هر دوی شما و نسبتتان؛ دانسته‌ها دربارهٔ هر دوی شما؛ مکان، ظاهر، حال و شخصیت او؛ و موضوع یا صحنه. نشانی اینترنتی شما را هم می‌بیند.

&#x2068;{masking}&#x2069; &#x2068;{media}&#x2069;</translation></message>
<message><source>For trying things out, in English only. It seldom makes sense.</source><translation>برای آزمایش، فقط به انگلیسی. کمتر پاسخ معنادار می‌دهد.</translation></message>
<message><source>For trying things out, in many languages. It often makes no sense.</source><translation>برای آزمایش، به زبان‌های بسیار. اغلب پاسخ بی‌معنا می‌دهد.</translation></message>
<message><source>Fri</source><translation>جمعه</translation></message>
<message><source>From a wish to the first steps.</source><translation>از یک آرزو تا نخستین قدم‌ها.</translation></message>
<message><source>Game link</source><translation>اتصال به بازی</translation></message>
<message><source>Getting acquainted</source><translation>آشنایی</translation></message>
<message><source>Getting to know them</source><translation>در حال شناختن او</translation></message>
<message><source>Going through the exports in raw/</source><translation>در حال پردازش خروجی‌های پوشهٔ raw/</translation></message>
<message><source>Good replies, in English and five other languages of Western Europe. For most computers.</source><translation>پاسخ‌های خوب، به انگلیسی و پنج زبان دیگر اروپای غربی. برای بیشتر رایانه‌ها.</translation></message>
<message><source>Google Gemini</source><translation>Google Gemini</translation></message>
<message><source>Google's models. Needs a key; on a free one, Google may read what is sent and train on it.</source><translation>مدل‌های گوگل. کلید لازم دارد؛ با کلید رایگان، گوگل ممکن است آنچه فرستاده می‌شود را بخواند و برای آموزش به کار ببرد.</translation></message>
<message><source>Hide secrets and private numbers</source><translation>پنهان کردن رمزها و شماره‌های خصوصی</translation></message>
<message><source>How close you must come before a persona may speak first.</source><translation>چقدر باید نزدیک شوید تا هم‌صحبت بتواند سر حرف را باز کند.</translation></message>
<message><source>How many the built-in model uses; 0 chooses automatically.</source><translation>مدل داخلی از چند رشته استفاده کند؛ ۰ یعنی انتخاب خودکار.</translation></message>
<message><source>How many tokens a server's model is given at most. More costs more, and the server must allow it.</source><translation>حداکثر تعداد توکنی که به مدلِ سرور داده می‌شود. بیشتر یعنی گران‌تر، و سرور هم باید اجازه بدهد.</translation></message>
<message><source>I Miss You is already using {folder}; close its window or let its command finish, then try again.</source><translation>برنامهٔ I Miss You همین حالا از &#x2068;{folder}&#x2069; استفاده می‌کند؛ پنجره‌اش را ببندید یا بگذارید کارش تمام شود و دوباره تلاش کنید.</translation></message>
<message><source>In the order of the chat. Messages to a bar: {count}.</source><translation>به ترتیب گفتگو. هر ستون &#x2068;{count}&#x2069; پیام است.</translation></message>
<message><source>In {name}, the field “{field}” is missing or of the wrong kind; mend it, or download the card again.</source><translation>در &#x2068;{name}&#x2069; بخش «&#x2068;{field}&#x2069;» نیست یا نوعش نادرست است؛ درستش کنید یا کارت را دوباره دانلود کنید.</translation></message>
<message><source>In {source}, the field “{field}” holds the unknown {placeholder}; use only {known}.</source><translation>در &#x2068;{source}&#x2069; بخش «&#x2068;{field}&#x2069;» عبارت ناشناختهٔ &#x2068;{placeholder}&#x2069; را دارد؛ فقط این‌ها را به کار ببرید: &#x2068;{known}&#x2069;.</translation></message>
<message><source>In {source}, the field “{field}” is missing; fill it in.</source><translation>در &#x2068;{source}&#x2069; بخش «&#x2068;{field}&#x2069;» خالی است؛ آن را پر کنید.</translation></message>
<message><source>In {source}, the field “{field}” is too long; keep it to {limit} characters.</source><translation>در &#x2068;{source}&#x2069; بخش «&#x2068;{field}&#x2069;» خیلی بلند است؛ آن را به &#x2068;{limit}&#x2069; نویسه برسانید.</translation></message>
<message><source>In {source}, the field “{field}” is unknown; use only {fields}.</source><translation>در &#x2068;{source}&#x2069; بخش «&#x2068;{field}&#x2069;» ناشناخته است؛ فقط این‌ها را به کار ببرید: &#x2068;{fields}&#x2069;.</translation></message>
<message><source>In {source}, the field “{field}” must be text; put it in quotation marks.</source><translation>در &#x2068;{source}&#x2069; بخش «&#x2068;{field}&#x2069;» باید متن باشد؛ آن را درون علامت نقل‌قول بگذارید.</translation></message>
<message><source>Instant replies</source><translation>پاسخ فوری</translation></message>
<message><source>Interview</source><translation>مصاحبه</translation></message>
<message><source>It also receives the photos that you send here, with all that can be seen in them, but without their place, date or camera. The real chat's photos, recordings and files are never sent.</source><translation>عکس‌هایی را هم که اینجا می‌فرستید دریافت می‌کند، با هر چه در آن‌ها دیده می‌شود، اما بدون مکان، تاریخ و نام دوربین. عکس‌ها، صداها و فایل‌های گفتگوی واقعی هرگز فرستاده نمی‌شوند.</translation></message>
<message><source>It does not load ({cause}); install the Visual C++ Redistributable on Windows, or the library named here on Linux, or else delete .venv and start again.</source><translation>بارگذاری نمی‌شود (&#x2068;{cause}&#x2069;)؛ در ویندوز Visual C++ Redistributable و در لینوکس کتابخانه‌ای را که اینجا نام برده شده نصب کنید، یا پوشهٔ .venv را حذف کنید و دوباره شروع کنید.</translation></message>
<message><source>It goes on from where it stopped, at {percent}%.</source><translation>از همان جایی که مانده بود ادامه می‌یابد: &#x2068;{percent}&#x2069;٪.</translation></message>
<message><source>It is sent only to this provider's address.</source><translation>فقط به نشانی همین سرویس فرستاده می‌شود.</translation></message>
<message><source>It takes minutes to load; let your antivirus pass over {path}.</source><translation>بارگذاری آن چند دقیقه طول می‌کشد؛ &#x2068;{path}&#x2069; را به استثناهای آنتی‌ویروس اضافه کنید.</translation></message>
<message><source>Job interview</source><translation>مصاحبهٔ کاری</translation></message>
<message><source>Joining the chats</source><translation>در حال ادغام گفتگوها</translation></message>
<message><source>Joy</source><translation>شادی</translation></message>
<message><source>Keeps the search vectors on a Chroma server. They are made from every message, and can betray its words.</source><translation>بردارهای جستجو را روی سرور Chroma نگه می‌دارد. آن‌ها از تک‌تک پیام‌ها ساخته می‌شوند و می‌توانند واژه‌های پیام را لو بدهند.</translation></message>
<message><source>Key</source><translation>کلید</translation></message>
<message><source>LM Studio</source><translation>LM Studio</translation></message>
<message><source>Learning after an import needs {megabytes} MB of libraries first; start “Learn their voice” once in their profile, which downloads them.</source><translation>یادگیری پس از وارد کردن، ابتدا به &#x2068;{megabytes}&#x2069; مگابایت کتابخانه نیاز دارد؛ یک بار «یادگیری لحن او» را در پروفایل او شروع کنید تا دانلود شوند.</translation></message>
<message><source>Learning stopped, perhaps for lack of memory; close other programs and go on with it.</source><translation>یادگیری متوقف شد، شاید به‌خاطر کمبود حافظه؛ برنامه‌های دیگر را ببندید و ادامه دهید.</translation></message>
<message><source>Learning their voice</source><translation>در حال یادگیری لحن او</translation></message>
<message><source>Learning with {model} needs {needed} GB of free memory, and there are {free} GB; close other programs and try again.</source><translation>یادگیری با &#x2068;{model}&#x2069; به &#x2068;{needed}&#x2069; گیگابایت حافظهٔ آزاد نیاز دارد و &#x2068;{free}&#x2069; گیگابایت آزاد است؛ برنامه‌های دیگر را ببندید و دوباره امتحان کنید.</translation></message>
<message><source>Line {number} of {path} was ignored; write it like NAME=value.</source><translation>خط &#x2068;{number}&#x2069; از &#x2068;{path}&#x2069; نادیده گرفته شد؛ آن را به شکل NAME=value بنویسید.</translation></message>
<message><source>Lines before the first message were skipped, since they name no sender: {count} ({lines}).</source><translation>&#x200f;&#x2068;{count}&#x2069; خطِ پیش از نخستین پیام، چون فرستنده نداشت، کنار گذاشته شد (&#x2068;{lines}&#x2069;).</translation></message>
<message><source>Lines that look like messages in another layout were kept as text: {count} ({lines}); if they are messages, import them on their own.</source><translation>سطرهایی که به پیام‌هایی با قالب دیگر می‌مانند به‌صورت متن نگه داشته شدند: &#x2068;{count}&#x2069; (&#x2068;{lines}&#x2069;)؛ اگر پیام هستند، آن‌ها را جداگانه وارد کنید.</translation></message>
<message><source>Looking at the screenshots</source><translation>در حال بررسی اسکرین‌شات‌ها</translation></message>
<message><source>Looking at this computer</source><translation>بررسی این رایانه</translation></message>
<message><source>Looking through {name}</source><translation>در حال بررسی &#x2068;{name}&#x2069;</translation></message>
<message><source>Making a plan</source><translation>برنامه‌ریزی</translation></message>
<message><source>Making the pages</source><translation>در حال ساختن صفحه‌ها</translation></message>
<message><source>Many companies' models with one key. What is sent is passed on to the company that runs the model.</source><translation>مدل‌های چندین شرکت با یک کلید. آنچه فرستاده می‌شود به شرکت اجراکنندهٔ مدل می‌رسد.</translation></message>
<message><source>Media files of {name} are missing or damaged: {count}, such as {path}; import the export again, or restore a backup.</source><translation>&#x200f;&#x2068;{count}&#x2069; فایل رسانه‌ای از گفتگوی &#x2068;{name}&#x2069; پیدا نشد یا آسیب دیده است، مانند &#x2068;{path}&#x2069;؛ خروجی را دوباره وارد کنید یا نسخهٔ پشتیبان را برگردانید.</translation></message>
<message><source>Media files of {name} are missing or damaged: {count}, such as {path}; keep your earlier backups.</source><translation>&#x200f;&#x2068;{count}&#x2069; فایل رسانه‌ای از گفتگوی &#x2068;{name}&#x2069; پیدا نشد یا آسیب دیده است، مانند &#x2068;{path}&#x2069;؛ نسخه‌های پشتیبان قبلی را نگه دارید.</translation></message>
<message><source>Media files of {name} that were lost are back: {count}.</source><translation>&#x200f;&#x2068;{count}&#x2069; فایل رسانه‌ای ازدست‌رفته به گفتگوی &#x2068;{name}&#x2069; برگشت.</translation></message>
<message><source>Media files that the export names but does not hold: {count} ({names}); import the export's whole folder to add them.</source><translation>&#x200f;&#x2068;{count}&#x2069; فایل رسانه در خروجی نام برده شده ولی در آن نیست (&#x2068;{names}&#x2069;)؛ برای افزودنشان کل پوشهٔ خروجی را وارد کنید.</translation></message>
<message><source>Message lengths</source><translation>طول پیام‌ها</translation></message>
<message><source>Messages</source><translation>پیام‌ها</translation></message>
<message><source>Messages in {names} are too blurred or in an alphabet that can't be read yet ({count} left out): go online and try again, or install Tesseract by running "{command}" in a terminal.</source><translation>پیام‌های &#x2068;{names}&#x2069; خیلی تارند یا به الفبایی‌اند که هنوز خوانده نمی‌شود (&#x2068;{count}&#x2069; مورد کنار گذاشته شد): به اینترنت وصل شوید و دوباره تلاش کنید، یا با اجرای «&#x2068;{command}&#x2069;» در ترمینال، Tesseract را نصب کنید.</translation></message>
<message><source>Messages in {names} are too blurred or in an alphabet that can't be read yet ({count} left out): go online and try again, or install Tesseract from github.com/UB-Mannheim/tesseract/wiki and tick your language under "Additional language data".</source><translation>پیام‌های &#x2068;{names}&#x2069; خیلی تارند یا به الفبایی‌اند که هنوز خوانده نمی‌شود (&#x2068;{count}&#x2069; مورد کنار گذاشته شد): به اینترنت وصل شوید و دوباره تلاش کنید، یا Tesseract را از github.com/UB-Mannheim/tesseract/wiki نصب کنید و زبانتان را در «Additional language data» علامت بزنید.</translation></message>
<message><source>Messages kept without a date, as it could not be read: {count} ({which}).</source><translation>&#x200f;&#x2068;{count}&#x2069; پیام بدون تاریخ ذخیره شد، چون تاریخش خوانده نشد (&#x2068;{which}&#x2069;).</translation></message>
<message><source>Messages kept without a date, as it is incomplete or impossible: {count}.</source><translation>&#x200f;&#x2068;{count}&#x2069; پیام بدون تاریخ ذخیره شد، چون تاریخش ناقص یا ناممکن است.</translation></message>
<message><source>Messages of the real chat.</source><translation>پیام‌های گفتگوی واقعی.</translation></message>
<message><source>Messages of the simulated chat.</source><translation>پیام‌های گفتگوی شبیه‌سازی‌شده.</translation></message>
<message><source>Messages over time</source><translation>پیام‌ها در گذر زمان</translation></message>
<message><source>Messages that could not be read were skipped: {count} ({which}).</source><translation>&#x200f;&#x2068;{count}&#x2069; پیام خوانده نشد و کنار گذاشته شد (&#x2068;{which}&#x2069;).</translation></message>
<message><source>Messages with no date, which the charts of time leave out: {count}.</source><translation>&#x200f;&#x2068;{count}&#x2069; پیامِ بدون تاریخ در نمودارهای زمانی نیامده است.</translation></message>
<message><source>Minutes of learning after an import</source><translation>دقیقه‌های یادگیری پس از وارد کردن</translation></message>
<message><source>Mirror</source><translation>سایت جایگزین</translation></message>
<message><source>Model</source><translation>مدل</translation></message>
<message><source>Models can't be saved in {folder}; check its permissions, or set IMISSYOU_CACHE to another folder.</source><translation>مدل‌ها در &#x2068;{folder}&#x2069; ذخیره نمی‌شوند؛ مجوزهای آن را بررسی کنید یا در IMISSYOU_CACHE پوشهٔ دیگری بدهید.</translation></message>
<message><source>Models copied from another computer, used instead of downloading.</source><translation>مدل‌های کپی‌شده از رایانه‌ای دیگر، به‌جای دانلود.</translation></message>
<message><source>Mon</source><translation>دوشنبه</translation></message>
<message><source>Morning</source><translation>صبح</translation></message>
<message><source>Name one of {factors}, with a number from 0 to 1.</source><translation>یکی از &#x2068;{factors}&#x2069; را همراه با عددی از ۰ تا ۱ بدهید.</translation></message>
<message><source>Near, in metres</source><translation>فاصله، به متر</translation></message>
<message><source>Negotiation</source><translation>مذاکره</translation></message>
<message><source>Neither {wanted} nor another model for this language could be downloaded, so replies are quotes from the real chat; a mirror, a proxy or a copied folder of models in Settings may help.</source><translation>نه &#x2068;{wanted}&#x2069; و نه مدل دیگری برای این زبان دانلود نشد، پس پاسخ‌ها نقل‌قول از گفتگوی واقعی‌اند؛ سایت جایگزین، پروکسی یا پوشهٔ کپی‌شدهٔ مدل‌ها در تنظیمات شاید کمک کند.</translation></message>
<message><source>Night</source><translation>شب</translation></message>
<message><source>No messages were found in {name}, so use a sharp screenshot that shows whole bubbles.</source><translation>در &#x2068;{name}&#x2069; پیامی پیدا نشد؛ اسکرین‌شات واضحی بدهید که پیام‌ها در آن کامل دیده شوند.</translation></message>
<message><source>No microphone was found; connect one and try again.</source><translation>میکروفونی پیدا نشد؛ یکی وصل کنید و دوباره امتحان کنید.</translation></message>
<message><source>No model could be downloaded; name a mirror, a proxy or a folder of models, or choose a file.</source><translation>هیچ مدلی دانلود نشد؛ سایت جایگزین، پروکسی یا پوشهٔ مدل‌ها را مشخص کنید، یا یک فایل انتخاب کنید.</translation></message>
<message><source>No model is chosen for {provider}; choose one in Settings, or set IMISSYOU_MODEL.</source><translation>برای &#x2068;{provider}&#x2069; مدلی انتخاب نشده است؛ در تنظیمات یکی انتخاب کنید یا IMISSYOU_MODEL را تنظیم کنید.</translation></message>
<message><source>No model that makes sense in this chat's language could be downloaded, so replies are their real words; a mirror, a proxy or a copied folder of models in Settings may help.</source><translation>مدلی که به زبان این گفتگو معنادار بنویسد دانلود نشد، پس پاسخ‌ها حرف‌های واقعی خود اوست؛ یک آینه، پراکسی یا پوشه‌ی کپی‌شده‌ی مدل‌ها در تنظیمات شاید کمک کند.</translation></message>
<message><source>No model: answers with things that the person really wrote.</source><translation>بدون مدل: با حرف‌هایی پاسخ می‌دهد که او واقعاً نوشته است.</translation></message>
<message><source>Nobody here is called “{name}”; use one of these: {names}.</source><translation>اینجا کسی «&#x2068;{name}&#x2069;» نام ندارد؛ یکی از این‌ها را به کار ببرید: &#x2068;{names}&#x2069;.</translation></message>
<message><source>Nothing is masked: any passwords, card and phone numbers and addresses are sent too.</source><translation>چیزی پوشانده نمی‌شود: رمزها، شماره‌های کارت و تلفن و نشانی‌ها هم فرستاده می‌شوند.</translation></message>
<message><source>Nothing leaves this computer.</source><translation>چیزی از این رایانه خارج نمی‌شود.</translation></message>
<message><source>Nothing was changed, since no safety copy could be made in {path} ({reason}); mend that and try again.</source><translation>چیزی تغییر نکرد، چون نسخهٔ احتیاطی در &#x2068;{path}&#x2069; ساخته نشد (&#x2068;{reason}&#x2069;)؛ مشکل را برطرف کنید و دوباره تلاش کنید.</translation></message>
<message><source>Ollama</source><translation>Ollama</translation></message>
<message><source>Ollama has only cloud models; download one in Ollama, or choose one in Settings.</source><translation>در Ollama فقط مدل‌های ابری هست؛ یکی در Ollama دانلود کنید یا در تنظیمات یکی انتخاب کنید.</translation></message>
<message><source>One asks, the other tells their story.</source><translation>یکی می‌پرسد و دیگری داستانش را می‌گوید.</translation></message>
<message><source>One dreams up ideas, the other makes them work.</source><translation>یکی ایده می‌دهد و دیگری عملی‌اش می‌کند.</translation></message>
<message><source>One talks it through, the other listens.</source><translation>یکی درد دل می‌کند و دیگری گوش می‌دهد.</translation></message>
<message><source>Only messages of the real chat can be favourites; choose one of those.</source><translation>فقط پیام‌های گفتگوی واقعی را می‌توان برگزید؛ یکی از آن‌ها را انتخاب کنید.</translation></message>
<message><source>Only the built-in model can learn a voice; choose it in Settings first.</source><translation>فقط مدل داخلی می‌تواند لحن بیاموزد؛ ابتدا آن را در تنظیمات انتخاب کنید.</translation></message>
<message><source>OpenAI</source><translation>OpenAI</translation></message>
<message><source>OpenRouter</source><translation>OpenRouter</translation></message>
<message><source>Other users of this computer can read {path}; start the app once, and if that does not mend it, move it to a drive that keeps permissions.</source><translation>کاربران دیگر این رایانه می‌توانند &#x2068;{path}&#x2069; را بخوانند؛ برنامه را یک بار اجرا کنید و اگر درست نشد، پوشه را به دیسکی ببرید که مجوزها را نگه می‌دارد.</translation></message>
<message><source>Others</source><translation>دیگران</translation></message>
<message><source>Pages of this chat are missing ({names}); import VK's whole zip to get their messages.</source><translation>صفحه‌هایی از این گفتگو نیست (&#x2068;{names}&#x2069;)؛ برای داشتن پیام‌هایشان کل فایل فشردهٔ VK را وارد کنید.</translation></message>
<message><source>Passwords, codes, keys, private links, card and phone numbers and email addresses are masked before sending.</source><translation>رمزها، کدها، کلیدها، پیوندهای خصوصی، شماره‌های کارت و تلفن و نشانی‌های ایمیل پیش از ارسال پوشانده می‌شوند.</translation></message>
<message><source>Passwords, codes, keys, private links, card and phone numbers and email addresses are masked where the app recognises them. Names, street addresses, health and all else are sent as written.</source><translation>رمزها، کدها، کلیدها، پیوندهای خصوصی، شماره‌های کارت و تلفن و نشانی‌های ایمیل، اگر برنامه آن‌ها را تشخیص دهد، پوشانده می‌شوند. نام‌ها، نشانی خانه‌ها، وضع سلامت و هر چیز دیگر همان‌طور که نوشته شده فرستاده می‌شود.</translation></message>
<message><source>Personality may change</source><translation>شخصیت بتواند تغییر کند</translation></message>
<message><source>Photos that are damaged or missing, and have a label in their place: {count}.</source><translation>عکس‌های خراب یا گم‌شده که به‌جایشان برچسب آمده است: &#x2068;{count}&#x2069;.</translation></message>
<message><source>Photos, recordings and files are never sent.</source><translation>عکس‌ها، صداهای ضبط‌شده و فایل‌ها هرگز فرستاده نمی‌شوند.</translation></message>
<message><source>Pictures that were left out, since a page holds at most {limit} MB of them: {count}.</source><translation>&#x200f;&#x2068;{count}&#x2069; تصویر کنار گذاشته شد، چون هر صفحه حداکثر &#x2068;{limit}&#x2069; مگابایت تصویر جا می‌دهد.</translation></message>
<message><source>Plainer replies, in many languages. For a computer with 6 GB of memory or more.</source><translation>پاسخ‌های ساده‌تر، به زبان‌های بسیار. برای رایانه‌ای با ۶ گیگابایت حافظه یا بیشتر.</translation></message>
<message><source>Port</source><translation>پورت</translation></message>
<message><source>Practice for the questions that will come.</source><translation>تمرین برای پرسش‌هایی که در راه است.</translation></message>
<message><source>Preparing the lessons</source><translation>آماده‌سازی درس‌ها</translation></message>
<message><source>Preparing the memory model</source><translation>در حال آماده‌سازی مدل حافظه</translation></message>
<message><source>Preparing {model}</source><translation>در حال آماده‌سازی &#x2068;{model}&#x2069;</translation></message>
<message><source>Processor threads</source><translation>رشته‌های پردازنده</translation></message>
<message><source>Proxy</source><translation>پروکسی</translation></message>
<message><source>PyTorch can't use a {device} device here; train on the processor instead.</source><translation>&#x200f;PyTorch اینجا نمی‌تواند از دستگاه &#x2068;{device}&#x2069; استفاده کند؛ با پردازنده آموزش دهید.</translation></message>
<message><source>Quotes need no model, so this works.</source><translation>نقل‌قول به مدل نیاز ندارد، پس کار می‌کند.</translation></message>
<message><source>Quotes only</source><translation>فقط نقل‌قول</translation></message>
<message><source>Reading feelings</source><translation>در حال خواندن احساس‌ها</translation></message>
<message><source>Reading the messages</source><translation>در حال خواندن پیام‌ها</translation></message>
<message><source>Reading what you told each other</source><translation>در حال خواندن حرف‌های شما با هم</translation></message>
<message><source>Reading {name}</source><translation>در حال خواندن &#x2068;{name}&#x2069;</translation></message>
<message><source>Rehearsing a hard conversation</source><translation>تمرین یک گفتگوی سخت</translation></message>
<message><source>Replies appear at once, not at the person's typing pace.</source><translation>پاسخ‌ها بی‌درنگ می‌آیند، نه با سرعت تایپ او.</translation></message>
<message><source>Reply times</source><translation>زمان پاسخ</translation></message>
<message><source>Restoring</source><translation>در حال بازیابی</translation></message>
<message><source>Restoring needs {megabytes} MB of free space; free some and try again.</source><translation>بازیابی به &#x2068;{megabytes}&#x2069; مگابایت فضای خالی نیاز دارد؛ جا باز کنید و دوباره امتحان کنید.</translation></message>
<message><source>Runs on this computer. Free and private, after one download.</source><translation>روی همین رایانه اجرا می‌شود. پس از یک بار دانلود، رایگان و خصوصی است.</translation></message>
<message><source>Sadness</source><translation>غم</translation></message>
<message><source>Sat</source><translation>شنبه</translation></message>
<message><source>Saving the chat with {name}</source><translation>در حال ذخیرهٔ گفتگو با &#x2068;{name}&#x2069;</translation></message>
<message><source>Saying something difficult, and being heard.</source><translation>گفتن حرفی سخت، و شنیده شدن.</translation></message>
<message><source>Set by the environment variable {name}.</source><translation>با متغیر محیطی &#x2068;{name}&#x2069; تعیین شده است.</translation></message>
<message><source>Set by {name} in {path}.</source><translation>با &#x2068;{name}&#x2069; در &#x2068;{path}&#x2069; تعیین شده است.</translation></message>
<message><source>Several personas are called “{name}”; use one of their ids: {ids}.</source><translation>چند هم‌صحبت «&#x2068;{name}&#x2069;» نام دارند؛ یکی از این شناسه‌ها را به کار ببرید: &#x2068;{ids}&#x2069;.</translation></message>
<message><source>Show my photos to the model</source><translation>نشان دادن عکس‌های من به مدل</translation></message>
<message><source>Some of the messages were taken back while the voice was being learned; learn it again.</source><translation>هنگام یادگیری لحن، بخشی از پیام‌ها پس گرفته شد؛ دوباره آموزش دهید.</translation></message>
<message><source>Something went wrong inside the app ({kind}); try again, and if it repeats, report it with the log.</source><translation>در برنامه مشکلی پیش آمد (&#x2068;{kind}&#x2069;)؛ دوباره تلاش کنید و اگر تکرار شد، آن را همراه با فایل گزارش خبر بدهید.</translation></message>
<message><source>Sun</source><translation>یکشنبه</translation></message>
<message><source>Surprise</source><translation>تعجب</translation></message>
<message><source>Teacher and pupil</source><translation>معلم و شاگرد</translation></message>
<message><source>Telling a story together</source><translation>قصه‌گویی دونفره</translation></message>
<message><source>That does not open {name}; check the keyboard's language and Caps Lock.</source><translation>&#x200f;&#x2068;{name}&#x2069; با این باز نمی‌شود؛ زبان صفحه‌کلید و Caps Lock را بررسی کنید.</translation></message>
<message><source>That fact is no longer there; pick another from the list.</source><translation>آن نکته دیگر نیست؛ یکی دیگر از فهرست انتخاب کنید.</translation></message>
<message><source>That is not the recovery key; look at it again, and correct your copy.</source><translation>این کلید بازیابی نیست؛ دوباره آن را ببینید و نسخهٔ خود را درست کنید.</translation></message>
<message><source>That message is no longer in the chat; pick another.</source><translation>آن پیام دیگر در گفتگو نیست؛ پیام دیگری انتخاب کنید.</translation></message>
<message><source>That part of the chat with {name} has no messages; export the whole chat.</source><translation>آن بخش از گفتگو با &#x2068;{name}&#x2069; پیامی ندارد؛ از کل گفتگو خروجی بگیرید.</translation></message>
<message><source>That passcode is wrong; check the keyboard's language and Caps Lock, and try again.</source><translation>گذرکد نادرست است؛ زبان صفحه‌کلید و Caps Lock را بررسی کنید و دوباره بنویسید.</translation></message>
<message><source>That recovery key is wrong; compare it with the one that you saved.</source><translation>کلید بازیابی نادرست است؛ آن را با کلیدی که نگه داشته‌اید مقایسه کنید.</translation></message>
<message><source>The Chroma server at {address} does not work; start it, or remove IMISSYOU_CHROMA_URL.</source><translation>سرور Chroma در &#x2068;{address}&#x2069; کار نمی‌کند؛ آن را اجرا کنید یا IMISSYOU_CHROMA_URL را بردارید.</translation></message>
<message><source>The Chroma server {server} receives search vectors made from every message and every search. They are not masked, and much of the wording can be worked out from them.</source><translation>سرور Chroma به نشانی &#x2068;{server}&#x2069; بردارهای جستجوی هر پیام و هر جستجو را دریافت می‌کند. آن‌ها پوشانده نمی‌شوند و بسیاری از واژه‌ها را می‌توان از رویشان بازسازی کرد.</translation></message>
<message><source>The Claude models. Needs a paid key.</source><translation>مدل‌های Claude. کلید پولی لازم دارد.</translation></message>
<message><source>The address at {host} does not answer like a chat server; check it in Settings.</source><translation>نشانی &#x2068;{host}&#x2069; مثل یک سرور گفتگو پاسخ نمی‌دهد؛ آن را در تنظیمات بررسی کنید.</translation></message>
<message><source>The answer from {provider} broke off; check the connection and try again.</source><translation>پاسخ &#x2068;{provider}&#x2069; نیمه‌کاره قطع شد؛ اتصال را بررسی کنید و دوباره تلاش کنید.</translation></message>
<message><source>The app's background work stopped unexpectedly, perhaps for lack of memory; try again.</source><translation>کار پس‌زمینهٔ برنامه ناگهان متوقف شد، شاید از کمبود حافظه؛ دوباره تلاش کنید.</translation></message>
<message><source>The backup holds no persona “{name}”; see what it holds with --list.</source><translation>در نسخهٔ پشتیبان هم‌صحبتی به نام «&#x2068;{name}&#x2069;» نیست؛ محتوای آن را با &#x2066;--list&#x2069; ببینید.</translation></message>
<message><source>The backup in {path} did not read back right; choose another disk.</source><translation>نسخهٔ پشتیبان در &#x2068;{path}&#x2069; درست خوانده نشد؛ دیسک دیگری انتخاب کنید.</translation></message>
<message><source>The backup lies in the data folder and would be lost with it; move it elsewhere.</source><translation>نسخهٔ پشتیبان در پوشهٔ داده‌هاست و با آن از دست می‌رود؛ آن را به جای دیگری ببرید.</translation></message>
<message><source>The backup {path} can't be made ({reason}), so the chat was not updated; mend that and try again.</source><translation>نسخهٔ پشتیبان &#x2068;{path}&#x2069; ساخته نشد (&#x2068;{reason}&#x2069;)، پس گفتگو به‌روز نشد؛ مشکل را برطرف کنید و دوباره تلاش کنید.</translation></message>
<message><source>The best replies, in many languages. For a computer with 12 GB of memory or more.</source><translation>بهترین پاسخ‌ها، به زبان‌های بسیار. برای رایانه‌ای با ۱۲ گیگابایت حافظه یا بیشتر.</translation></message>
<message><source>The built-in model can't start on this computer (code {code}); close other programs and try again, or choose another model in Settings.</source><translation>مدل داخلی روی این رایانه اجرا نمی‌شود (کد &#x2068;{code}&#x2069;)؛ برنامه‌های دیگر را ببندید و دوباره تلاش کنید، یا در تنظیمات مدل دیگری انتخاب کنید.</translation></message>
<message><source>The built-in model failed ({kind}); try again, or choose another model in Settings.</source><translation>مدل داخلی خطا داد (&#x2068;{kind}&#x2069;)؛ دوباره تلاش کنید یا در تنظیمات مدل دیگری انتخاب کنید.</translation></message>
<message><source>The built-in model lacks a system library; install the Visual C++ Redistributable on Windows, or the libgomp1 package on Linux.</source><translation>مدل داخلی یک کتابخانهٔ سیستمی کم دارد؛ در ویندوز Visual C++ Redistributable و در لینوکس بستهٔ libgomp1 را نصب کنید.</translation></message>
<message><source>The built-in model stopped, perhaps for lack of memory; close other programs and try again.</source><translation>مدل داخلی از کار افتاد، شاید از کمبود حافظه؛ برنامه‌های دیگر را ببندید و دوباره تلاش کنید.</translation></message>
<message><source>The built-in model then learns their voice without asking, which may download up to 8 GB; 0 is off.</source><translation>مدل داخلی بدون پرسش لحن او را می‌آموزد و ممکن است تا ۸ گیگابایت دانلود کند؛ ۰ یعنی خاموش.</translation></message>
<message><source>The built-in model, or a service.</source><translation>مدل داخلی، یا یک سرویس.</translation></message>
<message><source>The chat can't be saved in {path}; check the folder's free space and permissions.</source><translation>گفتگو در &#x2068;{path}&#x2069; ذخیره نمی‌شود؛ فضای خالی و مجوزهای پوشه را بررسی کنید.</translation></message>
<message><source>The chat's media can't be saved in {path}; free some space and try again.</source><translation>رسانه‌های گفتگو در &#x2068;{path}&#x2069; ذخیره نمی‌شوند؛ کمی جا باز کنید و دوباره تلاش کنید.</translation></message>
<message><source>The chats kept changing during the backup; let the import or training finish, and try again.</source><translation>گفتگوها هنگام پشتیبان‌گیری مدام تغییر می‌کردند؛ بگذارید واردکردن یا آموزش تمام شود و دوباره امتحان کنید.</translation></message>
<message><source>The check needs a longer chat, with dates; import more of your messages and try again.</source><translation>این سنجش به گفتگویی طولانی‌تر و تاریخ‌دار نیاز دارد؛ پیام‌های بیشتری وارد کنید و دوباره تلاش کنید.</translation></message>
<message><source>The computer ran out of memory; close other programs and try again.</source><translation>حافظهٔ رایانه کم آمد؛ برنامه‌های دیگر را ببندید و دوباره تلاش کنید.</translation></message>
<message><source>The conversation does not fit the model at {provider}; raise the context size there, or lower it in Settings.</source><translation>گفتگو در مدلِ &#x2068;{provider}&#x2069; جا نمی‌شود؛ اندازهٔ زمینه را در آنجا بیشتر کنید، یا در تنظیمات کمترش کنید.</translation></message>
<message><source>The data folder lies in {name}, which uploads your chats and can damage them while the app runs; move it out, and set IMISSYOU_HOME to its new place.</source><translation>پوشهٔ داده‌ها در &#x2068;{name}&#x2069; است که گفتگوهایتان را بارگذاری می‌کند و ممکن است هنگام اجرای برنامه به آن‌ها آسیب بزند؛ آن را بیرون ببرید و جای تازه را در IMISSYOU_HOME بنویسید.</translation></message>
<message><source>The data folder {folder} can't be written to ({reason}); mend that, or set IMISSYOU_HOME to another.</source><translation>نوشتن در پوشهٔ داده‌ها، &#x2068;{folder}&#x2069;، ممکن نیست (&#x2068;{reason}&#x2069;)؛ آن را درست کنید یا در IMISSYOU_HOME پوشهٔ دیگری بدهید.</translation></message>
<message><source>The data set has only {count} examples, and most trainers want at least ten.</source><translation>مجموعهٔ داده فقط &#x2068;{count}&#x2069; نمونه دارد و بیشتر ابزارها دست‌کم ده نمونه می‌خواهند.</translation></message>
<message><source>The disk failed while using {path}; check the drive and its free space.</source><translation>هنگام کار با &#x2068;{path}&#x2069; دیسک خطا داد؛ دیسک و فضای خالی آن را بررسی کنید.</translation></message>
<message><source>The disk is full; free some space and try again.</source><translation>دیسک پر است؛ کمی جا باز کنید و دوباره تلاش کنید.</translation></message>
<message><source>The disk is too full to read so large an export; free some space and retry.</source><translation>دیسک برای خواندن خروجی‌ای به این بزرگی جا ندارد؛ کمی جا باز کنید و دوباره تلاش کنید.</translation></message>
<message><source>The disk that holds {folder} is full; free some space and try again.</source><translation>دیسکی که &#x2068;{folder}&#x2069; روی آن است پر شده؛ کمی جا باز کنید و دوباره تلاش کنید.</translation></message>
<message><source>The disk that holds {path} is full; free some space and try again.</source><translation>دیسکی که &#x2068;{path}&#x2069; روی آن است پر شده؛ کمی جا باز کنید و دوباره تلاش کنید.</translation></message>
<message><source>The disk that holds {path} is nearly full; free some space.</source><translation>دیسکی که &#x2068;{path}&#x2069; روی آن است تقریباً پر شده؛ کمی جا باز کنید.</translation></message>
<message><source>The engine for this processor is missing; install the app again while connected to the internet, or choose another provider in Settings.</source><translation>موتور مخصوص این پردازنده پیدا نشد؛ برنامه را با اتصال به اینترنت دوباره نصب کنید، یا در تنظیمات ارائه‌دهندهٔ دیگری برگزینید.</translation></message>
<message><source>The exports in {path} can't be unlocked ({reason}); check the free space, and try again.</source><translation>قفل خروجی‌های درون &#x2068;{path}&#x2069; باز نمی‌شود (&#x2068;{reason}&#x2069;)؛ فضای خالی را بررسی کنید و دوباره تلاش کنید.</translation></message>
<message><source>The file does not say who is who, so {name} was taken for the other person; if that is wrong, import it again with --me and your name, and --into {id}.</source><translation>فایل نمی‌گوید چه کسی کیست، پس &#x2068;{name}&#x2069; طرف مقابل در نظر گرفته شد؛ اگر درست نیست، آن را دوباره با --me و نام خودتان و --into &#x2068;{id}&#x2069; وارد کنید.</translation></message>
<message><source>The file quotes the chat. Passwords, codes, keys, private links and contact details masked: {secrets}. Messages on avoided topics left out: {topics}. Names and street addresses are not masked, so read it before you share it.</source><translation>این فایل از گفتگو نقل‌قول دارد. رمزها، کدها، کلیدها، پیوندهای خصوصی و اطلاعات تماسِ پوشانده‌شده: &#x2068;{secrets}&#x2069;. پیام‌های کنارگذاشته دربارهٔ موضوع‌های ناخواسته: &#x2068;{topics}&#x2069;. نام‌ها و نشانی‌ها پوشانده نمی‌شوند؛ پس پیش از فرستادن، آن را بخوانید.</translation></message>
<message><source>The files of {model} have gone; try again to download them.</source><translation>فایل‌های &#x2068;{model}&#x2069; دیگر نیستند؛ دوباره تلاش کنید تا دانلود شوند.</translation></message>
<message><source>The first request must be Hello; send the token.</source><translation>نخستین درخواست باید Hello باشد؛ توکن را بفرستید.</translation></message>
<message><source>The game link can't use port {port}, which another program may hold; choose another, or 0 for any.</source><translation>اتصال به بازی نمی‌تواند از پورت &#x2068;{port}&#x2069; استفاده کند، شاید برنامهٔ دیگری آن را گرفته؛ پورت دیگری بدهید، یا 0 برای هر پورت آزاد.</translation></message>
<message><source>The key can't lie in the folder that it unlocks; choose another place.</source><translation>کلید نمی‌تواند در همان پوشه‌ای باشد که بازش می‌کند؛ جای دیگری انتخاب کنید.</translation></message>
<message><source>The key holds a space or an unusual character; copy it again from the provider's site.</source><translation>در کلید فاصله یا نویسه‌ای نامعمول هست؛ دوباره آن را از سایت سرویس کپی کنید.</translation></message>
<message><source>The learned voice did better on conversations that it had not seen.</source><translation>لحن آموخته‌شده در گفتگوهایی که ندیده بود بهتر عمل کرد.</translation></message>
<message><source>The learned voice did no better than {model}, so nothing has changed; more time or more messages may help.</source><translation>لحن آموخته‌شده بهتر از &#x2068;{model}&#x2069; نبود، پس چیزی تغییر نکرد؛ زمان یا پیام بیشتر شاید کمک کند.</translation></message>
<message><source>The learned voice did not run as it was trained, so nothing has changed; update the app and try again.</source><translation>لحن آموخته‌شده آن‌طور که آموزش دیده بود کار نکرد، پس چیزی تغییر نکرد؛ برنامه را به‌روز کنید و دوباره امتحان کنید.</translation></message>
<message><source>The learned voice had begun to repeat old messages by heart, so nothing has changed; a shorter time may help.</source><translation>مدل شروع کرده بود پیام‌های قدیمی را از حفظ تکرار کند، پس چیزی تغییر نکرد؛ زمان کوتاه‌تر شاید کمک کند.</translation></message>
<message><source>The learned voice sounded more like them but made too little sense, so nothing has changed.</source><translation>لحن آموخته‌شده بیشتر شبیه او بود اما به اندازه‌ی کافی معنادار نبود، پس چیزی تغییر نکرد.</translation></message>
<message><source>The learned voice {path} can't be loaded; in the profile, go back or learn the voice again.</source><translation>لحن آموخته‌شدهٔ &#x2068;{path}&#x2069; بارگذاری نمی‌شود؛ در پروفایل به لحن قبلی برگردید یا دوباره آموزش دهید.</translation></message>
<message><source>The libraries for learning are missing; run start.py, or install I Miss You again.</source><translation>کتابخانه‌های یادگیری موجود نیستند؛ start.py را اجرا کنید یا I Miss You را دوباره نصب کنید.</translation></message>
<message><source>The libraries for learning can't be downloaded; check the connection, or the proxy in Settings, and try again, which keeps what has arrived.</source><translation>کتابخانه‌های یادگیری دانلود نمی‌شوند؛ اتصال یا پراکسی را در تنظیمات بررسی کنید و دوباره تلاش کنید. آنچه دانلود شده می‌ماند.</translation></message>
<message><source>The libraries for learning don't load; delete {folder} and try again.</source><translation>کتابخانه‌های یادگیری بارگذاری نمی‌شوند؛ &#x2068;{folder}&#x2069; را حذف کنید و دوباره تلاش کنید.</translation></message>
<message><source>The line is longer than {limit} bytes; send less at once.</source><translation>خط از &#x2068;{limit}&#x2069; بایت بلندتر است؛ هر بار کمتر بفرستید.</translation></message>
<message><source>The line is not one JSON object in UTF-8; mend it and send it again.</source><translation>این خط یک شیء JSON با کدگذاری UTF-8 نیست؛ درستش کنید و دوباره بفرستید.</translation></message>
<message><source>The link is stopping; connect again when it is back.</source><translation>اتصال در حال بسته شدن است؛ وقتی برگشت دوباره وصل شوید.</translation></message>
<message><source>The memory model could not be prepared; close other programs and try again, or delete {folder} first.</source><translation>مدل حافظه آماده نشد؛ برنامه‌های دیگر را ببندید و دوباره تلاش کنید، یا اول &#x2068;{folder}&#x2069; را حذف کنید.</translation></message>
<message><source>The memory model does not load; delete {path}, and it is made again.</source><translation>مدل حافظه بارگذاری نمی‌شود؛ &#x2068;{path}&#x2069; را حذف کنید تا دوباره ساخته شود.</translation></message>
<message><source>The message is empty; write something first.</source><translation>پیام خالی است؛ اول چیزی بنویسید.</translation></message>
<message><source>The message is longer than {limit} characters; send it in parts.</source><translation>پیام از &#x2068;{limit}&#x2069; نویسه بلندتر است؛ آن را در چند بخش بفرستید.</translation></message>
<message><source>The message is too long for the model; send a shorter one.</source><translation>پیام برای این مدل خیلی بلند است؛ پیام کوتاه‌تری بفرستید.</translation></message>
<message><source>The microphone can't be used; allow this app to use it in your system's settings.</source><translation>میکروفون در دسترس نیست؛ در تنظیمات سیستم به این برنامه اجازه بدهید.</translation></message>
<message><source>The microphone gave only silence; check that it is not muted and that this app may use it.</source><translation>میکروفون فقط سکوت ضبط کرد؛ ببینید بی‌صدا نباشد و برنامه اجازهٔ استفاده از آن را داشته باشد.</translation></message>
<message><source>The microphone was disconnected; you can send what was recorded.</source><translation>میکروفون قطع شد؛ می‌توانید آنچه ضبط شده را بفرستید.</translation></message>
<message><source>The model hub can't be reached to download {model}; check the connection, or in Settings name a proxy, a mirror or a folder of models copied from another computer.</source><translation>برای دانلود &#x2068;{model}&#x2069; به مخزن مدل‌ها دسترسی نیست؛ اتصال را بررسی کنید، یا در تنظیمات پروکسی، سایت جایگزین یا پوشهٔ مدل‌های کپی‌شده از رایانه‌ای دیگر را مشخص کنید.</translation></message>
<message><source>The model hub is having trouble (error {status}); try again later, or name a mirror in Settings.</source><translation>مخزن مدل‌ها دچار مشکل است (خطای &#x2068;{status}&#x2069;)؛ بعداً تلاش کنید یا در تنظیمات یک سایت جایگزین بدهید.</translation></message>
<message><source>The model hub refused {model} (error {status}); in Settings, name a mirror, a proxy or a folder of models copied from another computer.</source><translation>مخزن مدل‌ها &#x2068;{model}&#x2069; را نداد (خطای &#x2068;{status}&#x2069;)؛ در تنظیمات یک سایت جایگزین، پروکسی یا پوشهٔ مدل‌های کپی‌شده از رایانه‌ای دیگر را مشخص کنید.</translation></message>
<message><source>The model in {folder} is damaged or of a kind that can't be converted; delete that folder, or choose a GGUF file in Settings.</source><translation>مدلِ درون &#x2068;{folder}&#x2069; آسیب دیده یا قابل تبدیل نیست؛ آن پوشه را حذف کنید یا در تنظیمات یک فایل GGUF انتخاب کنید.</translation></message>
<message><source>The model in {folder} is damaged; delete that folder, and it will be downloaded again.</source><translation>مدل در &#x2068;{folder}&#x2069; خراب است؛ آن پوشه را حذف کنید تا دوباره دانلود شود.</translation></message>
<message><source>The model {path} can't be loaded, being damaged or too large for the memory; delete it, or choose another model in Settings.</source><translation>مدل &#x2068;{path}&#x2069; بارگذاری نمی‌شود، چون آسیب دیده یا برای حافظه خیلی بزرگ است؛ حذفش کنید یا در تنظیمات مدل دیگری انتخاب کنید.</translation></message>
<message><source>The model's answer held no message; try again, or choose another model in Settings.</source><translation>در پاسخ مدل پیامی نبود؛ دوباره تلاش کنید یا در تنظیمات مدل دیگری انتخاب کنید.</translation></message>
<message><source>The model's name. For the built-in provider: a name, a GGUF file, or empty to choose automatically.</source><translation>نام مدل. برای مدل داخلی: یک نام، یک فایل GGUF، یا خالی برای انتخاب خودکار.</translation></message>
<message><source>The models behind ChatGPT. Needs a paid key, which a ChatGPT subscription does not include.</source><translation>مدل‌های پشت ChatGPT. کلید پولی لازم دارد که جزو اشتراک ChatGPT نیست.</translation></message>
<message><source>The name is longer than {limit} characters; shorten it.</source><translation>نام از &#x2068;{limit}&#x2069; نویسه بلندتر است؛ کوتاهش کنید.</translation></message>
<message><source>The name “{name}” is taken; choose another, or update that persona.</source><translation>نام «&#x2068;{name}&#x2069;» گرفته شده است؛ نام دیگری انتخاب کنید یا همان هم‌صحبت را به‌روز کنید.</translation></message>
<message><source>The page messages{number}.html is missing; add it to fill the gap.</source><translation>صفحهٔ &#x2066;messages&#x2068;{number}&#x2069;.html&#x2069; موجود نیست؛ آن را اضافه کنید تا جای خالی پر شود.</translation></message>
<message><source>The part of the app that reads screenshots is missing, so install the app again.</source><translation>بخشی از برنامه که اسکرین‌شات‌ها را می‌خواند موجود نیست؛ برنامه را دوباره نصب کنید.</translation></message>
<message><source>The passcode is empty; type one.</source><translation>گذرکد خالی است؛ یک گذرکد بنویسید.</translation></message>
<message><source>The passcode is still being set or removed; close the app, and start it again.</source><translation>گذاشتن یا برداشتن گذرکد هنوز تمام نشده است؛ برنامه را ببندید و دوباره باز کنید.</translation></message>
<message><source>The passcode is too short; use at least {count} characters.</source><translation>گذرکد خیلی کوتاه است؛ دست‌کم &#x2068;{count}&#x2069; نویسه بنویسید.</translation></message>
<message><source>The password is too short; use at least {count} characters.</source><translation>گذرواژه خیلی کوتاه است؛ دست‌کم &#x2068;{count}&#x2069; نویسه بنویسید.</translation></message>
<message><source>The pasted text</source><translation>متن چسبانده‌شده</translation></message>
<message><source>The proxy wants a password; write it like http://name:password@host:port in Settings.</source><translation>پروکسی رمز می‌خواهد؛ آن را در تنظیمات به شکل http://name:password@host:port بنویسید.</translation></message>
<message><source>The proxy's address can't be used; write it like http://host:port in Settings.</source><translation>نشانی پروکسی درست نیست؛ آن را در تنظیمات به شکل http://host:port بنویسید.</translation></message>
<message><source>The real history can't be changed; pick a message from the simulated part.</source><translation>گفتگوی واقعی را نمی‌شود تغییر داد؛ پیامی از بخش شبیه‌سازی‌شده انتخاب کنید.</translation></message>
<message><source>The real messages of {name} have changed since, so the earlier chat is back beside it.</source><translation>پیام‌های واقعی گفتگوی &#x2068;{name}&#x2069; از آن زمان تغییر کرده است، برای همین گفتگوی پیشین در کنار آن برگردانده شد.</translation></message>
<message><source>The recording is too short; speak first, and then press Send.</source><translation>صدای ضبط‌شده خیلی کوتاه است؛ اول حرف بزنید و بعد آن را بفرستید.</translation></message>
<message><source>The screenshots seem to show different chats ({names}), so import each person's on their own.</source><translation>به نظر می‌رسد اسکرین‌شات‌ها از گفتگوهای مختلف‌اند (&#x2068;{names}&#x2069;)؛ هر کدام را جداگانه وارد کنید.</translation></message>
<message><source>The search index in {folder} can't be written; check the disk's free space and the folder's permissions.</source><translation>نمایهٔ جستجو در &#x2068;{folder}&#x2069; نوشته نمی‌شود؛ فضای خالی دیسک و مجوزهای پوشه را بررسی کنید.</translation></message>
<message><source>The self-play {name} was left out, since one of its personas is not here.</source><translation>گفتگوی خودکارِ &#x2068;{name}&#x2069; کنار گذاشته شد، چون یکی از هم‌صحبت‌هایش اینجا نیست.</translation></message>
<message><source>The server's address, if it is not the usual one.</source><translation>نشانی سرور، اگر با نشانی معمول فرق دارد.</translation></message>
<message><source>The settings can't be saved in {folder} ({reason}); mend that and try again.</source><translation>تنظیمات در &#x2068;{folder}&#x2069; ذخیره نمی‌شود (&#x2068;{reason}&#x2069;)؛ آن را درست کنید و دوباره تلاش کنید.</translation></message>
<message><source>The share of messages with so many characters.</source><translation>سهم پیام‌هایی با این تعداد نویسه.</translation></message>
<message><source>The share of replies that took up to this long.</source><translation>سهم پاسخ‌هایی که تا این اندازه طول کشیده‌اند.</translation></message>
<message><source>The smallest, in English only. It makes no sense.</source><translation>کوچک‌ترین، فقط به انگلیسی. پاسخ‌هایش معنا ندارد.</translation></message>
<message><source>The speech model in {folder} is damaged; delete that folder and try again.</source><translation>مدل گفتار در &#x2068;{folder}&#x2069; آسیب دیده است؛ آن پوشه را حذف کنید و دوباره تلاش کنید.</translation></message>
<message><source>The speech model is downloaded once: {size} MB.</source><translation>مدل گفتار فقط یک بار دانلود می‌شود: &#x2068;{size}&#x2069; مگابایت.</translation></message>
<message><source>The status must be “in touch”, “out of touch”, “died” or empty; choose one of these.</source><translation>وضعیت باید «in touch»، «out of touch»، «died» یا خالی باشد؛ یکی از این‌ها را انتخاب کنید.</translation></message>
<message><source>The template {name} differs from the one in the backup, and was left as it is.</source><translation>الگوی &#x2068;{name}&#x2069; با الگوی نسخهٔ پشتیبان فرق دارد و دست‌نخورده ماند.</translation></message>
<message><source>The text does not show who wrote what; mark your own messages before importing.</source><translation>در متن معلوم نیست هر پیام از کیست؛ پیش از وارد کردن، پیام‌های خودتان را مشخص کنید.</translation></message>
<message><source>The token is wrong; copy it from Settings, or from what `serve` prints.</source><translation>توکن نادرست است؛ آن را از تنظیمات یا از خروجی فرمان serve کپی کنید.</translation></message>
<message><source>The two passcodes differ; type the same one twice.</source><translation>دو گذرکد یکسان نیستند؛ یک گذرکد را دو بار بنویسید.</translation></message>
<message><source>The two passwords differ; type the same one twice.</source><translation>دو گذرواژه یکی نیستند؛ هر دو بار همان را بنویسید.</translation></message>
<message><source>The voice that was learned for {name} is not kept; train on the joined chat.</source><translation>لحنی که برای &#x2068;{name}&#x2069; یاد گرفته شده بود نگه داشته نمی‌شود؛ آن را روی گفتگوی ادغام‌شده دوباره آموزش دهید.</translation></message>
<message><source>There are more than {limit} pictures here; add screenshots in parts.</source><translation>اینجا بیش از &#x2068;{limit}&#x2069; تصویر هست؛ اسکرین‌شات‌ها را در چند نوبت اضافه کنید.</translation></message>
<message><source>There are no favourites for this book; star some messages, or choose other days.</source><translation>برای این کتاب پیام برگزیده‌ای نیست؛ چند پیام را ستاره‌دار کنید یا روزهای دیگری را انتخاب کنید.</translation></message>
<message><source>There are no messages to analyse yet.</source><translation>هنوز پیامی برای تحلیل نیست.</translation></message>
<message><source>There are no pictures to read, so choose screenshots of a chat.</source><translation>تصویری برای خواندن نیست؛ اسکرین‌شات‌های یک گفتگو را انتخاب کنید.</translation></message>
<message><source>There is already a “{name}” there; choose another name.</source><translation>&#x200f;«&#x2068;{name}&#x2069;» از قبل آنجا هست؛ نام دیگری انتخاب کنید.</translation></message>
<message><source>There is no chat between two people here; name the person you want with --partner: {names}.</source><translation>اینجا گفتگوی دونفره‌ای نیست؛ فرد موردنظر را با &#x2066;--partner&#x2069; مشخص کنید: &#x2068;{names}&#x2069;.</translation></message>
<message><source>There is no persona “{name}”; import a chat first, or see the list with `personas`.</source><translation>هم‌صحبتی به نام «&#x2068;{name}&#x2069;» نیست؛ اول یک گفتگو وارد کنید یا فهرست را با فرمان personas ببینید.</translation></message>
<message><source>There is no place “{path}”; check its names, from the world down.</source><translation>مکان «&#x2068;{path}&#x2069;» وجود ندارد؛ نام‌هایش را از دنیا به پایین بررسی کنید.</translation></message>
<message><source>There is no provider called {name}; set IMISSYOU_PROVIDER to one of {names}.</source><translation>سرویسی به نام &#x2068;{name}&#x2069; نیست؛ IMISSYOU_PROVIDER را یکی از این‌ها بگذارید: &#x2068;{names}&#x2069;.</translation></message>
<message><source>There is no provider called {name}; use one of {names}.</source><translation>سرویسی به نام &#x2068;{name}&#x2069; نیست؛ یکی از این‌ها را به کار ببرید: &#x2068;{names}&#x2069;.</translation></message>
<message><source>There is no room for the model in {folder}; free {megabytes} MB there and try again.</source><translation>در &#x2068;{folder}&#x2069; برای مدل جا نیست؛ &#x2068;{megabytes}&#x2069; مگابایت جا باز کنید و دوباره تلاش کنید.</translation></message>
<message><source>There is no room to learn in {folder}; free {megabytes} MB there and try again.</source><translation>در &#x2068;{folder}&#x2069; جایی برای یادگیری نیست؛ &#x2068;{megabytes}&#x2069; مگابایت آزاد کنید و دوباره امتحان کنید.</translation></message>
<message><source>There is no self-play “{id}”; see the list with `selfplays`.</source><translation>گفتگوی خودکارِ «&#x2068;{id}&#x2069;» وجود ندارد؛ فهرست را با فرمان selfplays ببینید.</translation></message>
<message><source>There is no template “{name}”; use a .toml file or one of {names}.</source><translation>الگوی «&#x2068;{name}&#x2069;» وجود ندارد؛ یک فایل &#x2066;.toml&#x2069; یا یکی از این‌ها را به کار ببرید: &#x2068;{names}&#x2069;.</translation></message>
<message><source>There is no text to import; select messages in Telegram, copy them, and paste again.</source><translation>متنی برای وارد کردن نیست؛ پیام‌ها را در تلگرام انتخاب و کپی کنید و دوباره بچسبانید.</translation></message>
<message><source>There is nothing in {path}; put an export there, or name one.</source><translation>در &#x2068;{path}&#x2069; چیزی نیست؛ یک خروجی آنجا بگذارید یا یکی را مشخص کنید.</translation></message>
<message><source>There is nothing to back up yet; import a chat first.</source><translation>هنوز چیزی برای پشتیبان‌گیری نیست؛ اول یک گفتگو وارد کنید.</translation></message>
<message><source>There is nothing to import; name at least one file or folder.</source><translation>چیزی برای وارد کردن نیست؛ دست‌کم یک فایل یا پوشه مشخص کنید.</translation></message>
<message><source>These chats are with several people; import one at a time, or name one with --partner.</source><translation>این گفتگوها با چند نفرند؛ یکی‌یکی واردشان کنید، یا یک نفر را با &#x2066;--partner&#x2069; مشخص کنید.</translation></message>
<message><source>These packages are missing or of another version: {names}; delete .venv and start the app again.</source><translation>این بسته‌ها نصب نیستند یا نسخهٔ دیگری دارند: &#x2068;{names}&#x2069;؛ پوشهٔ .venv را حذف کنید و برنامه را دوباره اجرا کنید.</translation></message>
<message><source>These were taken for text, not for names; check them: {names}.</source><translation>این‌ها متن در نظر گرفته شدند، نه نام؛ بررسی‌شان کنید: &#x2068;{names}&#x2069;.</translation></message>
<message><source>They may write first</source><translation>بتواند خودش پیام بدهد</translation></message>
<message><source>Thinking back</source><translation>در حال مرور گفتگو</translation></message>
<message><source>This chat has no dates, so hours, beginnings and reply times can't be shown.</source><translation>این گفتگو تاریخ ندارد؛ برای همین ساعت‌ها، شروع‌ها و زمان پاسخ را نمی‌شود نشان داد.</translation></message>
<message><source>This computer has too little memory for a model that makes sense, so replies are their real words; another provider in Settings can write new ones.</source><translation>حافظه‌ی این رایانه برای مدلی که معنادار بنویسد کم است، پس پاسخ‌ها حرف‌های واقعی خود اوست؛ سرویس دیگری در تنظیمات می‌تواند پاسخ تازه بنویسد.</translation></message>
<message><source>This holds only a part of {names}; restore the whole chat first.</source><translation>این فایل فقط بخشی از &#x2068;{names}&#x2069; را دارد؛ نخست کل گفتگو را بازیابی کنید.</translation></message>
<message><source>This installation can't encrypt; install I Miss You again.</source><translation>این نصب نمی‌تواند رمزگذاری کند؛ I Miss You را دوباره نصب کنید.</translation></message>
<message><source>This key needs a workspace; enter its id in Settings, or make a key inside one.</source><translation>این کلید فضای کاری لازم دارد؛ شناسهٔ آن را در تنظیمات بنویسید یا کلیدی درون یک فضای کاری بسازید.</translation></message>
<message><source>This needs room for a second copy of your data; free {size} MB on the disk that holds {path}.</source><translation>این کار برای نسخهٔ دوم داده‌هایتان جا لازم دارد؛ &#x2068;{size}&#x2069; مگابایت از دیسکی که &#x2068;{path}&#x2069; روی آن است آزاد کنید.</translation></message>
<message><source>This type of request is unknown; see docs/reference/game-link.md.</source><translation>این نوع درخواست ناشناخته است؛ docs/reference/game-link.md را ببینید.</translation></message>
<message><source>This was locked by a newer version of I Miss You; update the app.</source><translation>این با نسخهٔ جدیدتری از I Miss You قفل شده است؛ برنامه را به‌روز کنید.</translation></message>
<message><source>Those days have no messages for a book; choose other days.</source><translation>در آن روزها پیامی برای کتاب نیست؛ روزهای دیگری را انتخاب کنید.</translation></message>
<message><source>Thu</source><translation>پنجشنبه</translation></message>
<message><source>Transcribe voice messages</source><translation>تبدیل پیام صوتی به متن</translation></message>
<message><source>Transcribing voice messages</source><translation>در حال تبدیل پیام‌های صوتی به متن</translation></message>
<message><source>Tue</source><translation>سه‌شنبه</translation></message>
<message><source>Turns them into text on this computer, after one download of about 1 GB.</source><translation>پس از یک بار دانلودِ حدود ۱ گیگابایت، آن‌ها را روی همین رایانه به متن تبدیل می‌کند.</translation></message>
<message><source>Two letters, such as GB or IR. Empty follows the computer.</source><translation>دو حرف لاتین، مثل IR یا DE. اگر خالی باشد، کشورِ رایانه به کار می‌رود.</translation></message>
<message><source>Two sides look for a deal.</source><translation>دو طرف دنبال توافق‌اند.</translation></message>
<message><source>Two strangers find what they have in common.</source><translation>دو غریبه نقطه‌های مشترکشان را پیدا می‌کنند.</translation></message>
<message><source>Type the new passcode once more.</source><translation>گذرکد تازه را یک بار دیگر بنویسید.</translation></message>
<message><source>Unpacking the libraries for learning</source><translation>در حال باز کردن کتابخانه‌های یادگیری</translation></message>
<message><source>Usual length, in characters</source><translation>طول معمول، به نویسه</translation></message>
<message><source>Usual time to reply</source><translation>زمان معمول پاسخ</translation></message>
<message><source>Voice and video messages whose recordings are missing: {count}; this app's exports hold no recordings, so import the messenger's own export or restore a backup.</source><translation>پیام‌های صوتی و ویدیویی که فایلشان نیست: &#x2068;{count}&#x2069;؛ خروجی‌های این برنامه صدا و ویدیو ندارند، پس خروجی خود پیام‌رسان را وارد کنید یا یک نسخهٔ پشتیبان را بازیابی کنید.</translation></message>
<message><source>Voice and video messages whose recordings are missing: {count}; this kind of file never holds them, so save them from the messenger itself while you still can.</source><translation>پیام‌های صوتی و ویدیویی که فایلشان نیست: &#x2068;{count}&#x2069;؛ این نوع فایل هیچ‌وقت آن‌ها را ندارد، پس تا هنوز می‌شود آن‌ها را از خود پیام‌رسان ذخیره کنید.</translation></message>
<message><source>Voice and video messages whose recordings are missing: {count}; to keep them, export again with “Download assets” turned on, and import the whole folder.</source><translation>پیام‌های صوتی و ویدیویی که فایلشان نیست: &#x2068;{count}&#x2069;؛ برای نگه داشتنشان با روشن کردن «Download assets» دوباره خروجی بگیرید و کل پوشه را وارد کنید.</translation></message>
<message><source>Voice and video messages whose recordings are missing: {count}; to keep them, export the chat from WhatsApp with its media, and import the whole zip.</source><translation>پیام‌های صوتی و ویدیویی که فایلشان نیست: &#x2068;{count}&#x2069;؛ برای نگه داشتنشان در واتس‌اپ از گفتگو همراه با رسانه‌ها خروجی بگیرید و کل فایل zip را وارد کنید.</translation></message>
<message><source>Voice and video messages whose recordings are missing: {count}; to keep them, export the chat in Telegram Desktop with “Voice messages” and “Video messages” ticked, and import the whole folder.</source><translation>پیام‌های صوتی و ویدیویی که فایلشان نیست: &#x2068;{count}&#x2069;؛ برای نگه داشتنشان در تلگرام دسکتاپ با تیک زدن «Voice messages» و «Video messages» خروجی بگیرید و کل پوشه را وارد کنید.</translation></message>
<message><source>Voice and video messages whose recordings are missing: {count}; to keep them, include media when you export, and import all that the export made, not one file of it.</source><translation>پیام‌های صوتی و ویدیویی که فایلشان نیست: &#x2068;{count}&#x2069;؛ برای نگه داشتنشان همراه با رسانه‌ها خروجی بگیرید و همهٔ خروجی را وارد کنید، نه فقط یک فایلش را.</translation></message>
<message><source>Wed</source><translation>چهارشنبه</translation></message>
<message><source>Weekdays and hours</source><translation>روزهای هفته و ساعت‌ها</translation></message>
<message><source>What was left of the damaged chat {name} is kept in {path}.</source><translation>آنچه از گفتگوی آسیب‌دیدهٔ &#x2068;{name}&#x2069; مانده بود در &#x2068;{path}&#x2069; نگه داشته شده است.</translation></message>
<message><source>Where the game link listens; 0 picks a free one.</source><translation>پورت اتصال به بازی؛ ۰ یعنی یک پورت آزاد.</translation></message>
<message><source>While the app is open, a game on this computer that has the token can talk to every persona.</source><translation>تا وقتی برنامه باز است، بازی‌ای روی این رایانه که توکن را دارد می‌تواند با همهٔ هم‌صحبت‌ها حرف بزند.</translation></message>
<message><source>Who starts</source><translation>چه کسی شروع می‌کند</translation></message>
<message><source>Who writes the replies</source><translation>چه کسی پاسخ‌ها را می‌نویسد</translation></message>
<message><source>Workspace</source><translation>فضای کاری</translation></message>
<message><source>Writing {name}</source><translation>در حال نوشتن &#x2068;{name}&#x2069;</translation></message>
<message><source>Your account at {provider} has no credit left; add some, or choose the built-in model in Settings.</source><translation>اعتبار حساب شما در &#x2068;{provider}&#x2069; تمام شده است؛ آن را شارژ کنید یا در تنظیمات مدل داخلی را انتخاب کنید.</translation></message>
<message><source>Your own Azure resource. Give its address and key, and the deployment's name as the model.</source><translation>منبع Azure خودتان. نشانی و کلیدش را بدهید و نام استقرار را به‌جای مدل بنویسید.</translation></message>
<message><source>Your own profile differs from the one in the backup, and was left as it is.</source><translation>پروفایل شما با پروفایل نسخهٔ پشتیبان فرق دارد و دست‌نخورده ماند.</translation></message>
<message><source>answers</source><translation>پاسخ می‌دهد</translation></message>
<message><source>as required</source><translation>مطابق نیاز</translation></message>
<message><source>builder</source><translation>عمل‌گرا</translation></message>
<message><source>can be read</source><translation>خوانده می‌شود</translation></message>
<message><source>candidate</source><translation>داوطلب</translation></message>
<message><source>dreamer</source><translation>خیال‌پرداز</translation></message>
<message><source>employer</source><translation>کارفرما</translation></message>
<message><source>enthusiast</source><translation>مشتاق</translation></message>
<message><source>guest</source><translation>مهمان</translation></message>
<message><source>interviewer</source><translation>مصاحبه‌گر</translation></message>
<message><source>listener</source><translation>شنونده</translation></message>
<message><source>loads</source><translation>بارگذاری می‌شود</translation></message>
<message><source>narrator</source><translation>راوی</translation></message>
<message><source>newcomer</source><translation>تازه‌وارد</translation></message>
<message><source>none is set, so the files are not encrypted</source><translation>گذاشته نشده است، پس فایل‌ها رمزگذاری نشده‌اند</translation></message>
<message><source>not downloaded yet, so search goes by words; an import fetches it</source><translation>هنوز دانلود نشده و جستجو با کلمه‌هاست؛ هنگام وارد کردن دانلود می‌شود</translation></message>
<message><source>nothing is open to others</source><translation>چیزی در دسترس دیگران نیست</translation></message>
<message><source>one making the offer</source><translation>پیشنهاددهنده</translation></message>
<message><source>one weighing the offer</source><translation>بررسی‌کنندهٔ پیشنهاد</translation></message>
<message><source>one who hears it</source><translation>کسی که می‌شنود</translation></message>
<message><source>one who raises it</source><translation>کسی که مطرح می‌کند</translation></message>
<message><source>one who starts</source><translation>کسی که شروع می‌کند</translation></message>
<message><source>one who talks</source><translation>کسی که حرف می‌زند</translation></message>
<message><source>only for learning a voice, which first downloads {megabytes} MB</source><translation>فقط برای یادگیری لحن، که ابتدا &#x2068;{megabytes}&#x2069; مگابایت دانلود می‌کند</translation></message>
<message><source>organiser</source><translation>برنامه‌ریز</translation></message>
<message><source>plot twister</source><translation>گره‌افکن</translation></message>
<message><source>pupil</source><translation>شاگرد</translation></message>
<message><source>quotes, until the first reply has downloaded a model</source><translation>نقل‌قول، تا وقتی که با نخستین پاسخ مدلی دانلود شود</translation></message>
<message><source>quotes, with no model</source><translation>نقل‌قول، بدون مدل</translation></message>
<message><source>ready</source><translation>آماده</translation></message>
<message><source>speaker against the motion</source><translation>مخالف</translation></message>
<message><source>speaker for the motion</source><translation>موافق</translation></message>
<message><source>teacher</source><translation>معلم</translation></message>
<message><source>the files are encrypted, and unchanged</source><translation>فایل‌ها رمزگذاری شده و دست‌نخورده‌اند</translation></message>
<message><source>the template</source><translation>الگو</translation></message>
<message><source>whole</source><translation>سالم</translation></message>
<message><source>{count} h</source><translation>&#x200f;&#x2068;{count}&#x2069; ساعت</translation></message>
<message><source>{count} min</source><translation>&#x200f;&#x2068;{count}&#x2069; دقیقه</translation></message>
<message><source>{count} s</source><translation>&#x200f;&#x2068;{count}&#x2069; ثانیه</translation></message>
<message><source>{first}

{second}</source><translation>&#x2068;{first}&#x2069;

&#x2068;{second}&#x2069;</translation></message>
<message><source>{first} and {second} are the two sides of one chat; if one is the wrong way round, swap its sides first.</source><translation>&#x200f;&#x2068;{first}&#x2069; و &#x2068;{second}&#x2069; دو طرف یک گفتگو هستند؛ اگر یکی برعکس است، اول جای دو طرفش را عوض کنید.</translation></message>
<message><source>{folder} has a passcode already; change that one instead.</source><translation>&#x200f;&#x2068;{folder}&#x2069; از قبل گذرکد دارد؛ همان را تغییر دهید.</translation></message>
<message><source>{folder} has no passcode; set one first.</source><translation>&#x200f;&#x2068;{folder}&#x2069; گذرکد ندارد؛ اول یک گذرکد بگذارید.</translation></message>
<message><source>{folder} is locked; type its passcode, or set IMISSYOU_PASSCODE.</source><translation>&#x200f;&#x2068;{folder}&#x2069; قفل است؛ گذرکد آن را بنویسید یا IMISSYOU_PASSCODE را تنظیم کنید.</translation></message>
<message><source>{model} ({megabytes} MB) has yet to be downloaded; until then, replies are quotes from the real chat.</source><translation>&#x200f;&#x2068;{model}&#x2069; (&#x2068;{megabytes}&#x2069; مگابایت) هنوز دانلود نشده است؛ تا آن موقع پاسخ‌ها نقل‌قول از گفتگوی واقعی‌اند.</translation></message>
<message><source>{model} answered, so this works.</source><translation>&#x200f;&#x2068;{model}&#x2069; پاسخ داد، پس کار می‌کند.</translation></message>
<message><source>{model} can't write the language of your message, so no model wrote this reply.</source><translation>&#x200f;&#x2068;{model}&#x2069; نمی‌تواند به زبان پیام شما بنویسد، پس این پاسخ را مدلی ننوشته است.</translation></message>
<message><source>{model} can't write this chat's language, so replies are their real words; choose another model in Settings.</source><translation>&#x200f;&#x2068;{model}&#x2069; نمی‌تواند به زبان این گفتگو بنویسد، پس پاسخ‌ها حرف‌های واقعی خود اوست؛ در تنظیمات مدل دیگری برگزینید.</translation></message>
<message><source>{model} can't write this chat's language; choose another base, or name none.</source><translation>&#x200f;&#x2068;{model}&#x2069; نمی‌تواند به زبان این گفتگو بنویسد؛ مدل پایه‌ی دیگری برگزینید یا هیچ‌کدام را نام نبرید.</translation></message>
<message><source>{model} could not read a test picture, so your photo was not sent to it.</source><translation>&#x200f;&#x2068;{model}&#x2069; نتوانست تصویر آزمایشی را بخواند، پس عکس شما برایش فرستاده نشد.</translation></message>
<message><source>{model} is too small to make sense; clear the model's name in Settings to get a better one.</source><translation>&#x200f;&#x2068;{model}&#x2069; کوچک‌تر از آن است که معنادار بنویسد؛ نام مدل را در تنظیمات پاک کنید تا مدل بهتری بگیرید.</translation></message>
<message><source>{model} will learn on the graphics card, for about {n} min.</source><translation>&#x200f;&#x2068;{model}&#x2069; حدود &#x2068;{n}&#x2069; دقیقه با کارت گرافیک یاد می‌گیرد.</translation></message>
<message><source>{model} will learn on the processor, for about {n} min.</source><translation>&#x200f;&#x2068;{model}&#x2069; حدود &#x2068;{n}&#x2069; دقیقه با پردازنده یاد می‌گیرد.</translation></message>
<message><source>{model}, which writes the replies now, can't be trained here in this time, and the smaller model may not do better.</source><translation>&#x200f;&#x2068;{model}&#x2069; که اکنون پاسخ‌ها را می‌نویسد اینجا در این زمان قابل آموزش نیست، و مدل کوچک‌تر شاید بهتر نشود.</translation></message>
<message><source>{name} (AI)</source><translation>&#x200f;&#x2068;{name}&#x2069; (هوش مصنوعی)</translation></message>
<message><source>{name} arrived damaged; try again, or name another mirror in Settings.</source><translation>فایل &#x2068;{name}&#x2069; خراب دانلود شد؛ دوباره تلاش کنید یا در تنظیمات سایت جایگزین دیگری بدهید.</translation></message>
<message><source>{name} can't be copied ({reason}); pick it again, or choose another picture.</source><translation>&#x200f;&#x2068;{name}&#x2069; کپی نمی‌شود (&#x2068;{reason}&#x2069;)؛ دوباره انتخابش کنید یا تصویر دیگری بردارید.</translation></message>
<message><source>{name} can't be joined with themselves; choose two different personas.</source><translation>&#x200f;&#x2068;{name}&#x2069; را نمی‌شود با خودش ادغام کرد؛ دو هم‌صحبت متفاوت انتخاب کنید.</translation></message>
<message><source>{name} can't be trained; use one of {names}.</source><translation>&#x200f;&#x2068;{name}&#x2069; قابل آموزش نیست؛ یکی از این‌ها را به کار ببرید: &#x2068;{names}&#x2069;.</translation></message>
<message><source>{name} does not show who wrote what; put a name before each message.</source><translation>در &#x2068;{name}&#x2069; معلوم نیست هر پیام از کیست؛ پیش از هر پیام یک نام بگذارید.</translation></message>
<message><source>{name} has more than {limit} megapixels, so cut it into smaller pictures.</source><translation>&#x200f;&#x2068;{name}&#x2069; بیش از &#x2068;{limit}&#x2069; مگاپیکسل است؛ آن را به تصویرهای کوچک‌تر برش بدهید.</translation></message>
<message><source>{name} has more than {limit} megapixels; send a smaller copy.</source><translation>&#x200f;&#x2068;{name}&#x2069; بیش از &#x2068;{limit}&#x2069; مگاپیکسل است؛ نسخهٔ کوچک‌تری بفرستید.</translation></message>
<message><source>{name} has no learned voice; run `train` first.</source><translation>&#x200f;&#x2068;{name}&#x2069; لحن آموخته‌شده‌ای ندارد؛ ابتدا `train` را اجرا کنید.</translation></message>
<message><source>{name} has no real answers to learn from; import a chat with them first.</source><translation>&#x200f;&#x2068;{name}&#x2069; پاسخ واقعی برای یادگیری ندارد؛ ابتدا گفتگویی با او وارد کنید.</translation></message>
<message><source>{name} has no real messages to quote; download the built-in model or choose a provider in Settings.</source><translation>&#x200f;&#x2068;{name}&#x2069; پیام واقعی‌ای برای نقل‌قول ندارد؛ مدل داخلی را دانلود کنید یا در تنظیمات یک سرویس انتخاب کنید.</translation></message>
<message><source>{name} has no real words to reply with; import a chat first.</source><translation>&#x200f;&#x2068;{name}&#x2069; حرف واقعی‌ای برای پاسخ دادن ندارد؛ اول یک گفتگو وارد کنید.</translation></message>
<message><source>{name} has no such import to undo; look at the list of their imports.</source><translation>در گفتگوی &#x2068;{name}&#x2069; چنین نوبتی برای واگردانی نیست؛ سابقهٔ وارد کردن را ببینید.</translation></message>
<message><source>{name} has too many messages waiting; wait for a reply.</source><translation>پیام‌های زیادی منتظر &#x2068;{name}&#x2069; است؛ برای پاسخ صبر کنید.</translation></message>
<message><source>{name} has {count} written messages to learn from, and a voice takes at least {least}; import more of the chat.</source><translation>&#x200f;&#x2068;{name}&#x2069; برای یادگیری &#x2068;{count}&#x2069; پیام نوشتاری دارد و دست‌کم &#x2068;{least}&#x2069; پیام لازم است؛ بخش بیشتری از گفتگو را وارد کنید.</translation></message>
<message><source>{name} here was not made from this backup, so both were kept.</source><translation>&#x200f;&#x2068;{name}&#x2069; در اینجا از این نسخهٔ پشتیبان ساخته نشده است، پس هر دو نگه داشته شدند.</translation></message>
<message><source>{name} holds a value far too long for a chat; export it again.</source><translation>در &#x2068;{name}&#x2069; مقداری هست که برای یک گفتگو بیش از حد بلند است؛ دوباره خروجی بگیرید.</translation></message>
<message><source>{name} holds far more than an export; choose the export's own folder.</source><translation>در &#x2068;{name}&#x2069; خیلی بیشتر از یک خروجی فایل هست؛ پوشهٔ خود خروجی را انتخاب کنید.</translation></message>
<message><source>{name} holds no chat that can be read; “How do I get my chat?” has the steps for each messenger.</source><translation>در &#x2068;{name}&#x2069; گفتگوی خواندنی‌ای نیست؛ مراحل هر پیام‌رسان در «چطور گفتگویم را بگیرم؟» آمده است.</translation></message>
<message><source>{name} holds no messages; export again with all dates selected.</source><translation>در &#x2068;{name}&#x2069; پیامی نیست؛ با انتخاب همهٔ تاریخ‌ها دوباره خروجی بگیرید.</translation></message>
<message><source>{name} holds no messages; export again with the chat and all its dates selected.</source><translation>در &#x2068;{name}&#x2069; پیامی نیست؛ با انتخاب گفتگو و همهٔ تاریخ‌هایش دوباره خروجی بگیرید.</translation></message>
<message><source>{name} holds no messages; write it again with the `data` command.</source><translation>در &#x2068;{name}&#x2069; پیامی نیست؛ آن را با فرمان data دوباره بسازید.</translation></message>
<message><source>{name} is JSON but not a chat in any known layout; “How do I get my chat?” has the steps for each messenger.</source><translation>&#x200f;&#x2068;{name}&#x2069; فایل JSON است ولی گفتگویی با قالب شناخته‌شده نیست؛ مراحل هر پیام‌رسان در «چطور گفتگویم را بگیرم؟» آمده است.</translation></message>
<message><source>{name} is Signal's encrypted store of messages; open the chat in Signal Desktop, save it with the program signal-export, and import that folder.</source><translation>&#x200f;&#x2068;{name}&#x2069; مخزن رمزگذاری‌شدهٔ پیام‌های سیگنال است؛ گفتگو را در سیگنال دسکتاپ باز کنید، با برنامهٔ signal-export ذخیره‌اش کنید و آن پوشه را وارد کنید.</translation></message>
<message><source>{name} is Telegram Desktop's own encrypted data; open the chat there and choose Export chat history.</source><translation>&#x200f;&#x2068;{name}&#x2069; دادهٔ رمزگذاری‌شدهٔ خود تلگرام دسکتاپ است؛ گفتگو را همان‌جا باز کنید و خروجی گرفتن از تاریخچه (Export chat history) را بزنید.</translation></message>
<message><source>{name} is WhatsApp's own database, not an export; open the chat in WhatsApp and choose Export chat.</source><translation>&#x200f;&#x2068;{name}&#x2069; پایگاه دادهٔ خود واتس‌اپ است، نه خروجی؛ گفتگو را در واتس‌اپ باز کنید و خروجی گرفتن از گفتگو (Export chat) را بزنید.</translation></message>
<message><source>{name} is a Discord export in HTML; export again with the format set to JSON.</source><translation>&#x200f;&#x2068;{name}&#x2069; خروجی دیسکورد با قالب HTML است؛ با قالب JSON دوباره خروجی بگیرید.</translation></message>
<message><source>{name} is a PDF; copy its text and paste it, or take screenshots of its pages.</source><translation>&#x200f;&#x2068;{name}&#x2069; فایل PDF است؛ متنش را کپی کنید و اینجا بچسبانید، یا از صفحه‌هایش اسکرین‌شات بگیرید.</translation></message>
<message><source>{name} is a backup, not an export; restore it instead.</source><translation>&#x200f;&#x2068;{name}&#x2069; نسخهٔ پشتیبان است، نه خروجی گفتگو؛ آن را بازیابی کنید.</translation></message>
<message><source>{name} is a character card, not a chat; drop it on the window by itself, or use `create --card`.</source><translation>&#x200f;&#x2068;{name}&#x2069; کارت شخصیت است، نه گفتگو؛ آن را به‌تنهایی روی پنجره رها کنید یا از create --card استفاده کنید.</translation></message>
<message><source>{name} is a damaged or unfinished zip; copy or export it again.</source><translation>فایل فشردهٔ &#x2068;{name}&#x2069; آسیب‌دیده یا ناقص است؛ دوباره کپی کنید یا خروجی بگیرید.</translation></message>
<message><source>{name} is a formatted document; copy its text and paste it, or save it as plain text.</source><translation>&#x200f;&#x2068;{name}&#x2069; یک سند قالب‌بندی‌شده است؛ متن آن را کپی و جای‌گذاری کنید، یا آن را به‌صورت متن ساده ذخیره کنید.</translation></message>
<message><source>{name} is a kind of card that this app can't read; export it as V2 or V3.</source><translation>&#x200f;&#x2068;{name}&#x2069; نوعی کارت است که این برنامه نمی‌خواند؛ با قالب V2 یا V3 از آن خروجی بگیرید.</translation></message>
<message><source>{name} is a page of a VK archive with no messages; choose the whole zip.</source><translation>&#x200f;&#x2068;{name}&#x2069; صفحه‌ای بدون پیام از بایگانی VK است؛ کل فایل zip را انتخاب کنید.</translation></message>
<message><source>{name} is a page that this app made for reading; export the chat as JSON and import that.</source><translation>&#x200f;&#x2068;{name}&#x2069; صفحه‌ای است که این برنامه برای خواندن ساخته؛ از گفتگو خروجی JSON بگیرید و همان را وارد کنید.</translation></message>
<message><source>{name} is a picture with no character inside; download the card itself, not a preview.</source><translation>&#x200f;&#x2068;{name}&#x2069; تصویری است که شخصیتی درونش نیست؛ خود کارت را دانلود کنید، نه پیش‌نمایش آن را.</translation></message>
<message><source>{name} is a program's own database, not an export; “How do I get my chat?” has the steps for each messenger.</source><translation>&#x200f;&#x2068;{name}&#x2069; پایگاه دادهٔ یک برنامه است، نه خروجی؛ مراحل هر پیام‌رسان در «چطور گفتگویم را بگیرم؟» آمده است.</translation></message>
<message><source>{name} is a recording or a video, not a chat; import the export that it came with.</source><translation>&#x200f;&#x2068;{name}&#x2069; صدا یا ویدیو است، نه گفتگو؛ خروجی‌ای را وارد کنید که این فایل همراهش بوده است.</translation></message>
<message><source>{name} is a spreadsheet; save it as CSV in UTF-8 and import that.</source><translation>&#x200f;&#x2068;{name}&#x2069; صفحه‌گسترده است؛ آن را با قالب CSV و کدگذاری UTF-8 ذخیره کنید و همان را وارد کنید.</translation></message>
<message><source>{name} is a web page or XML of a kind that can't be read; if it shows a chat, copy the text and paste it.</source><translation>&#x200f;&#x2068;{name}&#x2069; صفحهٔ وب یا XML از نوعی است که خوانده نمی‌شود؛ اگر گفتگویی در آن هست، متنش را کپی کنید و اینجا بچسبانید.</translation></message>
<message><source>{name} is a zip inside a zip; unpack the outer one and use the folder.</source><translation>&#x200f;&#x2068;{name}&#x2069; فایلی فشرده درون فایل فشردهٔ دیگری است؛ بیرونی را باز کنید و پوشه را بدهید.</translation></message>
<message><source>{name} is an archive, but not a zip; unpack it and use the folder.</source><translation>&#x200f;&#x2068;{name}&#x2069; فایل فشرده است ولی zip نیست؛ آن را باز کنید و از پوشه‌اش استفاده کنید.</translation></message>
<message><source>{name} is an empty or damaged archive; download it again.</source><translation>فایل فشردهٔ &#x2068;{name}&#x2069; خالی یا آسیب‌دیده است؛ آن را دوباره دانلود کنید.</translation></message>
<message><source>{name} is an empty zip; export the chat again.</source><translation>فایل فشردهٔ &#x2068;{name}&#x2069; خالی است؛ دوباره از گفتگو خروجی بگیرید.</translation></message>
<message><source>{name} is an encrypted WhatsApp backup, which only WhatsApp can open; restore it on the phone, then choose Export chat there.</source><translation>&#x200f;&#x2068;{name}&#x2069; نسخهٔ پشتیبان رمزگذاری‌شدهٔ واتس‌اپ است که فقط خود واتس‌اپ بازش می‌کند؛ آن را روی گوشی بازیابی کنید و همان‌جا خروجی گرفتن از گفتگو (Export chat) را بزنید.</translation></message>
<message><source>{name} is an iMessage export in HTML; export again with the format set to txt.</source><translation>&#x200f;&#x2068;{name}&#x2069; خروجی iMessage با قالب HTML است؛ با قالب txt دوباره خروجی بگیرید.</translation></message>
<message><source>{name} is cut off or damaged before its first message; export the chat again.</source><translation>&#x200f;&#x2068;{name}&#x2069; پیش از نخستین پیام ناقص یا آسیب‌دیده است؛ دوباره از گفتگو خروجی بگیرید.</translation></message>
<message><source>{name} is cut off or damaged, so only the whole messages before that were kept ({count}); export the chat again and let it finish to get the rest.</source><translation>&#x200f;&#x2068;{name}&#x2069; ناقص یا آسیب‌دیده است و فقط پیام‌های کاملِ پیش از آن نقطه نگه داشته شد (&#x2068;{count}&#x2069;)؛ برای بقیه، دوباره خروجی بگیرید و بگذارید تمام شود.</translation></message>
<message><source>{name} is cut off, so any chats after “{chat}” are missing; export again and let it finish.</source><translation>&#x200f;&#x2068;{name}&#x2069; ناقص است، پس گفتگوهای بعد از «&#x2068;{chat}&#x2069;» در آن نیستند؛ دوباره خروجی بگیرید و بگذارید تمام شود.</translation></message>
<message><source>{name} is cut off, so some chats may be missing; download it again.</source><translation>&#x200f;&#x2068;{name}&#x2069; ناقص است، پس شاید بعضی گفتگوها در آن نباشند؛ آن را دوباره دانلود کنید.</translation></message>
<message><source>{name} is cut off; its whole messages were kept, so export again for the rest.</source><translation>&#x200f;&#x2068;{name}&#x2069; ناقص است؛ پیام‌های کاملش نگه داشته شد، برای بقیه دوباره خروجی بگیرید.</translation></message>
<message><source>{name} is damaged or is not JSON, PNG or CHARX; download the card again.</source><translation>&#x200f;&#x2068;{name}&#x2069; آسیب دیده یا JSON، PNG و CHARX نیست؛ کارت را دوباره دانلود کنید.</translation></message>
<message><source>{name} is damaged or is not a picture, so save it again as PNG or JPEG.</source><translation>&#x200f;&#x2068;{name}&#x2069; آسیب دیده یا تصویر نیست؛ دوباره آن را با قالب PNG یا JPEG ذخیره کنید.</translation></message>
<message><source>{name} is damaged or is not a picture; choose another.</source><translation>&#x200f;&#x2068;{name}&#x2069; خراب است یا تصویر نیست؛ یکی دیگر انتخاب کنید.</translation></message>
<message><source>{name} is damaged or is not a recording; choose another.</source><translation>&#x200f;&#x2068;{name}&#x2069; خراب است یا فایل صوتی نیست؛ یکی دیگر انتخاب کنید.</translation></message>
<message><source>{name} is damaged or its disk can't be read; copy or export it again.</source><translation>&#x200f;&#x2068;{name}&#x2069; آسیب دیده یا دیسکش خوانده نمی‌شود؛ دوباره کپی کنید یا خروجی بگیرید.</translation></message>
<message><source>{name} is damaged or was not copied whole; use another copy of it.</source><translation>&#x200f;&#x2068;{name}&#x2069; آسیب دیده یا کامل کپی نشده است؛ از نسخهٔ دیگری از آن استفاده کنید.</translation></message>
<message><source>{name} is empty or is not a file; choose another.</source><translation>&#x200f;&#x2068;{name}&#x2069; خالی است یا فایل نیست؛ یکی دیگر انتخاب کنید.</translation></message>
<message><source>{name} is empty; export or copy the chat again.</source><translation>&#x200f;&#x2068;{name}&#x2069; خالی است؛ دوباره از گفتگو خروجی بگیرید یا آن را کپی کنید.</translation></message>
<message><source>{name} is encrypted; give its password, or the passcode or recovery key of its chats.</source><translation>&#x200f;&#x2068;{name}&#x2069; رمزگذاری شده است؛ گذرواژهٔ آن، یا گذرکد یا کلید بازیابی گفتگوهایش را وارد کنید.</translation></message>
<message><source>{name} is from Discord's own data package, which holds only the messages that its owner sent; export the chat as JSON with DiscordChatExporter to get both sides.</source><translation>&#x200f;&#x2068;{name}&#x2069; بخشی از بستهٔ دادهٔ خود دیسکورد است که فقط پیام‌های صاحب حساب را دارد؛ برای داشتن هر دو طرف، با DiscordChatExporter از گفتگو خروجی JSON بگیرید.</translation></message>
<message><source>{name} is from a Facebook or Instagram download in HTML; request it again with the format set to JSON.</source><translation>&#x200f;&#x2068;{name}&#x2069; بخشی از دانلود فیس‌بوک یا اینستاگرام با قالب HTML است؛ آن را دوباره با قالب JSON درخواست کنید.</translation></message>
<message><source>{name} is larger than the {limit} MB that such a file may have; export a shorter period.</source><translation>&#x200f;&#x2068;{name}&#x2069; از حد مجازِ &#x2068;{limit}&#x2069; مگابایت بزرگ‌تر است؛ از بازهٔ کوتاه‌تری خروجی بگیرید.</translation></message>
<message><source>{name} is larger than {limit} MB; choose a smaller file.</source><translation>&#x200f;&#x2068;{name}&#x2069; بزرگ‌تر از &#x2068;{limit}&#x2069; مگابایت است؛ فایل کوچک‌تری انتخاب کنید.</translation></message>
<message><source>{name} is locked with a password; unpack it and use the folder.</source><translation>&#x200f;&#x2068;{name}&#x2069; رمز دارد؛ آن را از حالت فشرده خارج کنید و پوشه را بدهید.</translation></message>
<message><source>{name} is neither a readable file nor a built-in model; choose a GGUF file or one of {names}.</source><translation>&#x200f;&#x2068;{name}&#x2069; نه فایلی خواندنی است و نه مدل داخلی؛ یک فایل GGUF یا یکی از این‌ها را انتخاب کنید: &#x2068;{names}&#x2069;.</translation></message>
<message><source>{name} is nested far more deeply than a chat export; export the chat again.</source><translation>ساختار &#x2068;{name}&#x2069; بسیار تودرتوتر از خروجی یک گفتگوست؛ دوباره از گفتگو خروجی بگیرید.</translation></message>
<message><source>{name} is not a GGUF model; choose another file in Settings.</source><translation>&#x200f;&#x2068;{name}&#x2069; مدل GGUF نیست؛ در تنظیمات فایل دیگری انتخاب کنید.</translation></message>
<message><source>{name} is not a backup of I Miss You; choose a file that ends in .imissyou, or import this one.</source><translation>&#x200f;&#x2068;{name}&#x2069; نسخهٔ پشتیبان I Miss You نیست؛ فایلی با پسوند imissyou انتخاب کنید یا همین را وارد کنید.</translation></message>
<message><source>{name} is not a character card; choose a SillyTavern card, JSON or PNG.</source><translation>&#x200f;&#x2068;{name}&#x2069; کارت شخصیت نیست؛ یک کارت SillyTavern با قالب JSON یا PNG انتخاب کنید.</translation></message>
<message><source>{name} is not sound UTF-8, so it was read as {encoding}; if its letters look wrong, undo the import and save the file as UTF-8.</source><translation>&#x200f;&#x2068;{name}&#x2069; کدگذاری UTF-8 سالمی ندارد، پس با &#x2068;{encoding}&#x2069; خوانده شد؛ اگر حروفش درست دیده نمی‌شوند، وارد کردن را برگردانید و فایل را با UTF-8 ذخیره کنید.</translation></message>
<message><source>{name} is only a shortcut; choose the file or folder that it leads to.</source><translation>&#x200f;&#x2068;{name}&#x2069; فقط یک میان‌بر است؛ خود فایل یا پوشهٔ مقصدش را انتخاب کنید.</translation></message>
<message><source>{name} is still in iCloud; download it in Finder and try again.</source><translation>&#x200f;&#x2068;{name}&#x2069; هنوز در iCloud است؛ آن را در Finder دانلود کنید و دوباره امتحان کنید.</translation></message>
<message><source>{name} is the database of Apple's Messages; save it as text with the program imessage-exporter, and import that folder.</source><translation>&#x200f;&#x2068;{name}&#x2069; پایگاه دادهٔ Messages اپل است؛ آن را با برنامهٔ imessage-exporter به‌صورت متن ذخیره کنید و آن پوشه را وارد کنید.</translation></message>
<message><source>{name} is too large for a character card; choose another file.</source><translation>&#x200f;&#x2068;{name}&#x2069; برای کارت شخصیت خیلی بزرگ است؛ فایل دیگری انتخاب کنید.</translation></message>
<message><source>{name} is too small to read, so use the screenshot at its full size.</source><translation>&#x200f;&#x2068;{name}&#x2069; برای خواندن خیلی کوچک است؛ اسکرین‌شات را در اندازهٔ کامل بدهید.</translation></message>
<message><source>{name} looks like Viber's history with its columns moved; put them back as date, time, name, number and text, or import the file as Viber made it.</source><translation>&#x200f;&#x2068;{name}&#x2069; به تاریخچهٔ وایبر می‌ماند که ستون‌هایش جابه‌جا شده؛ آن‌ها را به ترتیب تاریخ، ساعت، نام، شماره و متن برگردانید، یا پرونده را همان‌طور که وایبر ساخته وارد کنید.</translation></message>
<message><source>{name} may not be opened; close other programs that use it, or copy it first.</source><translation>اجازهٔ باز کردن &#x2068;{name}&#x2069; نیست؛ برنامه‌هایی را که از آن استفاده می‌کنند ببندید یا اول از آن کپی بگیرید.</translation></message>
<message><source>{name} opens only in the data folder that made it; undo it there, and then make a backup.</source><translation>&#x200f;&#x2068;{name}&#x2069; فقط در پوشهٔ داده‌ای که آن را ساخته باز می‌شود؛ همان‌جا آن را برگردانید و سپس نسخهٔ پشتیبان بگیرید.</translation></message>
<message><source>{name} unpacks to far more than a chat export would; if you trust it, unpack it and use the folder.</source><translation>&#x200f;&#x2068;{name}&#x2069; پس از باز شدن بسیار بزرگ‌تر از خروجی یک گفتگو می‌شود؛ اگر به آن اعتماد دارید، بازش کنید و پوشه را بدهید.</translation></message>
<message><source>{name} was ignored; give it a value like {default}.</source><translation>&#x200f;&#x2068;{name}&#x2069; نادیده گرفته شد؛ مقداری مثل &#x2068;{default}&#x2069; به آن بدهید.</translation></message>
<message><source>{name} was not found; check where it is and choose it again.</source><translation>&#x200f;&#x2068;{name}&#x2069; پیدا نشد؛ جای آن را بررسی کنید و دوباره انتخابش کنید.</translation></message>
<message><source>{name}, to the AI</source><translation>&#x200f;&#x2068;{name}&#x2069;، به هوش مصنوعی</translation></message>
<message><source>{path} belongs to the app's own data; choose a file in another folder.</source><translation>&#x200f;&#x2068;{path}&#x2069; جزو داده‌های خود برنامه است؛ فایلی در پوشه‌ای دیگر انتخاب کنید.</translation></message>
<message><source>{path} can't be erased ({reason}); close any program that has its files open, and try again.</source><translation>&#x200f;&#x2068;{path}&#x2069; پاک نمی‌شود (&#x2068;{reason}&#x2069;)؛ هر برنامه‌ای را که فایل‌های آن را باز کرده ببندید و دوباره تلاش کنید.</translation></message>
<message><source>{path} can't be opened for writing; check the folder's permissions.</source><translation>&#x200f;&#x2068;{path}&#x2069; برای نوشتن باز نمی‌شود؛ مجوزهای پوشه را بررسی کنید.</translation></message>
<message><source>{path} can't be read and was ignored; check its permissions.</source><translation>&#x200f;&#x2068;{path}&#x2069; خوانده نشد و نادیده گرفته شد؛ مجوزهایش را بررسی کنید.</translation></message>
<message><source>{path} can't be read; open My profile and save it again.</source><translation>&#x200f;&#x2068;{path}&#x2069; خوانده نمی‌شود؛ «پروفایل من» را باز کنید و دوباره ذخیره کنید.</translation></message>
<message><source>{path} can't be read; open Settings and save them again.</source><translation>&#x200f;&#x2068;{path}&#x2069; خوانده نمی‌شود؛ تنظیمات را باز کنید و دوباره ذخیره کنید.</translation></message>
<message><source>{path} can't be used ({reason}); check that it is there and that you may open it.</source><translation>استفاده از &#x2068;{path}&#x2069; ممکن نیست (&#x2068;{reason}&#x2069;)؛ ببینید سر جایش باشد و اجازهٔ باز کردنش را داشته باشید.</translation></message>
<message><source>{path} can't be written ({reason}); close any program that has it open, or choose another place.</source><translation>&#x200f;&#x2068;{path}&#x2069; نوشته نمی‌شود (&#x2068;{reason}&#x2069;)؛ برنامه‌ای را که آن را باز کرده ببندید یا جای دیگری انتخاب کنید.</translation></message>
<message><source>{path} can't be written to; mend that, or set {variable} to another folder.</source><translation>در &#x2068;{path}&#x2069; نمی‌توان نوشت؛ این را درست کنید یا در &#x2068;{variable}&#x2069; پوشهٔ دیگری بدهید.</translation></message>
<message><source>{path} can't be written; close any program that has it open, and check the free space.</source><translation>&#x200f;&#x2068;{path}&#x2069; نوشته نمی‌شود؛ هر برنامه‌ای را که آن را باز کرده ببندید و فضای خالی را بررسی کنید.</translation></message>
<message><source>{path} could not be deleted ({reason}); delete it yourself.</source><translation>&#x200f;&#x2068;{path}&#x2069; حذف نشد (&#x2068;{reason}&#x2069;)؛ خودتان آن را حذف کنید.</translation></message>
<message><source>{path} could not be erased ({reason}); close any program that has it open, then start the app again.</source><translation>&#x200f;&#x2068;{path}&#x2069; پاک نشد (&#x2068;{reason}&#x2069;)؛ هر برنامه‌ای را که آن را باز کرده ببندید و سپس برنامه را دوباره اجرا کنید.</translation></message>
<message><source>{path} exists already; choose another name, or add --replace.</source><translation>&#x200f;&#x2068;{path}&#x2069; از قبل هست؛ نام دیگری انتخاب کنید یا &#x2066;--replace&#x2069; را بیفزایید.</translation></message>
<message><source>{path} has changed meanwhile, and was not deleted.</source><translation>&#x200f;&#x2068;{path}&#x2069; در این فاصله تغییر کرده است و حذف نشد.</translation></message>
<message><source>{path} is a backup, which an export never writes over; choose another name.</source><translation>&#x200f;&#x2068;{path}&#x2069; یک نسخهٔ پشتیبان است و خروجی هرگز جایگزین آن نمی‌شود؛ نام دیگری انتخاب کنید.</translation></message>
<message><source>{path} is a database, which is never written over; choose another name.</source><translation>&#x200f;&#x2068;{path}&#x2069; پایگاه داده است و هرگز رونویسی نمی‌شود؛ نام دیگری انتخاب کنید.</translation></message>
<message><source>{path} is a folder or a device; give the name of a file to write.</source><translation>&#x200f;&#x2068;{path}&#x2069; پوشه یا دستگاه است؛ نام یک فایل را بدهید.</translation></message>
<message><source>{path} is a link to another place; put what it points at here, and try again.</source><translation>&#x200f;&#x2068;{path}&#x2069; پیوندی به جای دیگری است؛ خودِ آن را اینجا بگذارید و دوباره امتحان کنید.</translation></message>
<message><source>{path} is a link, and was left out.</source><translation>&#x200f;&#x2068;{path}&#x2069; یک پیوند است و کنار گذاشته شد.</translation></message>
<message><source>{path} is damaged and was left out; keep your earlier backups.</source><translation>&#x200f;&#x2068;{path}&#x2069; آسیب دیده است و کنار گذاشته شد؛ نسخه‌های پشتیبان قبلی را نگه دارید.</translation></message>
<message><source>{path} is damaged or can't be read, and so is its spare; restore a backup into a new data folder.</source><translation>&#x200f;&#x2068;{path}&#x2069; و نسخهٔ یدکی آن آسیب دیده‌اند یا خوانده نمی‌شوند؛ یک نسخهٔ پشتیبان را در پوشهٔ دادهٔ تازه‌ای برگردانید.</translation></message>
<message><source>{path} is damaged or can't be read, and {name} may hold its last sound copy; restore from it, or choose another name.</source><translation>&#x200f;&#x2068;{path}&#x2069; آسیب دیده یا خوانده نمی‌شود و شاید آخرین نسخهٔ سالم آن در &#x2068;{name}&#x2069; باشد؛ از آن بازیابی کنید یا نام دیگری برگزینید.</translation></message>
<message><source>{path} is damaged, so nothing was changed; restore it from a backup or delete it, and try again.</source><translation>&#x200f;&#x2068;{path}&#x2069; آسیب دیده است، پس چیزی تغییر نکرد؛ آن را از نسخهٔ پشتیبان برگردانید یا حذف کنید و دوباره امتحان کنید.</translation></message>
<message><source>{path} is damaged; change the passcode, which writes it anew.</source><translation>&#x200f;&#x2068;{path}&#x2069; آسیب دیده است؛ گذرکد را تغییر دهید تا از نو نوشته شود.</translation></message>
<message><source>{path} is damaged; restore it from a backup, or import the chat again.</source><translation>&#x200f;&#x2068;{path}&#x2069; آسیب دیده است؛ آن را از نسخهٔ پشتیبان برگردانید یا گفتگو را دوباره وارد کنید.</translation></message>
<message><source>{path} is from a newer version and was left out; update the app to save it.</source><translation>&#x200f;&#x2068;{path}&#x2069; از نسخهٔ تازه‌تری است و کنار گذاشته شد؛ برای ذخیرهٔ آن برنامه را به‌روز کنید.</translation></message>
<message><source>{path} is missing or damaged; download the app again, or in a git checkout restore it with git.</source><translation>&#x200f;&#x2068;{path}&#x2069; وجود ندارد یا آسیب دیده است؛ برنامه را دوباره دانلود کنید، یا اگر از مخزن git اجرا می‌کنید آن را با git برگردانید.</translation></message>
<message><source>{path} is not JSON; compare it with the sample scene.</source><translation>&#x200f;&#x2068;{path}&#x2069; JSON نیست؛ آن را با صحنهٔ نمونه مقایسه کنید.</translation></message>
<message><source>{path} is not locked yet; close any program that uses it, and check the free space.</source><translation>&#x200f;&#x2068;{path}&#x2069; هنوز قفل نشده است؛ برنامه‌هایی را که از آن استفاده می‌کنند ببندید و فضای خالی را بررسی کنید.</translation></message>
<message><source>{path} stays readable; delete it, or move the file itself into {raw}.</source><translation>&#x200f;&#x2068;{path}&#x2069; همچنان خواندنی می‌ماند؛ آن را حذف کنید یا خودِ فایل را به &#x2068;{raw}&#x2069; ببرید.</translation></message>
<message><source>{path} was changed or damaged; move it out of the data folder, and try again.</source><translation>&#x200f;&#x2068;{path}&#x2069; تغییر کرده یا آسیب دیده است؛ آن را از پوشهٔ داده‌ها بیرون ببرید و دوباره تلاش کنید.</translation></message>
<message><source>{path} was changed or damaged; restore it from a backup.</source><translation>&#x200f;&#x2068;{path}&#x2069; تغییر کرده یا آسیب دیده است؛ آن را از نسخهٔ پشتیبان برگردانید.</translation></message>
<message><source>{path} was saved by a newer version of I Miss You; update the app.</source><translation>&#x200f;&#x2068;{path}&#x2069; با نسخهٔ جدیدتری از I Miss You ذخیره شده است؛ برنامه را به‌روز کنید.</translation></message>
<message><source>{port} is not a port; choose one from 1024 to 65535, or 0 for any free one.</source><translation>&#x200f;&#x2068;{port}&#x2069; پورت نیست؛ عددی از 1024 تا 65535 بدهید، یا 0 برای هر پورت آزاد.</translation></message>
<message><source>{provider} can't be reached; check the connection, or the address and proxy in Settings.</source><translation>به &#x2068;{provider}&#x2069; دسترسی نیست؛ اتصال، یا نشانی و پروکسی را در تنظیمات بررسی کنید.</translation></message>
<message><source>{provider} declined to answer, over your message or an old one recalled with it; reword yours, or choose the built-in model in Settings.</source><translation>&#x200f;&#x2068;{provider}&#x2069; به‌خاطر پیام شما یا پیامی قدیمی که همراه آن یادآوری شد، پاسخ نداد؛ طور دیگری بنویسید یا در تنظیمات مدل داخلی را انتخاب کنید.</translation></message>
<message><source>{provider} denied access; check that the key may use this model, and from your country.</source><translation>&#x200f;&#x2068;{provider}&#x2069; دسترسی نداد؛ ببینید این کلید اجازهٔ استفاده از این مدل را، آن هم از کشور شما، دارد یا نه.</translation></message>
<message><source>{provider} did not accept the key; enter a valid one in Settings.</source><translation>&#x200f;&#x2068;{provider}&#x2069; کلید را نپذیرفت؛ در تنظیمات یک کلید معتبر بنویسید.</translation></message>
<message><source>{provider} does not serve your country; choose the built-in model in Settings.</source><translation>&#x200f;&#x2068;{provider}&#x2069; در کشور شما خدمات نمی‌دهد؛ در تنظیمات مدل داخلی را انتخاب کنید.</translation></message>
<message><source>{provider} has no model called {model}; choose one from the list in Settings.</source><translation>&#x200f;&#x2068;{provider}&#x2069; مدلی به نام &#x2068;{model}&#x2069; ندارد؛ از فهرست تنظیمات یکی انتخاب کنید.</translation></message>
<message><source>{provider} is having trouble (error {status}); try again in a while.</source><translation>&#x200f;&#x2068;{provider}&#x2069; دچار مشکل است (خطای &#x2068;{status}&#x2069;)؛ کمی بعد دوباره تلاش کنید.</translation></message>
<message><source>{provider} is limiting requests; wait a minute and try again.</source><translation>&#x200f;&#x2068;{provider}&#x2069; درخواست‌ها را محدود کرده است؛ یک دقیقه صبر کنید و دوباره تلاش کنید.</translation></message>
<message><source>{provider} is not answering on this computer; start its server, or check the address in Settings.</source><translation>&#x200f;&#x2068;{provider}&#x2069; روی این رایانه پاسخ نمی‌دهد؛ سرورش را اجرا کنید یا نشانی را در تنظیمات بررسی کنید.</translation></message>
<message><source>{provider} is still loading its model; try again in a minute.</source><translation>&#x200f;&#x2068;{provider}&#x2069; هنوز در حال بارگذاری مدل است؛ یک دقیقهٔ دیگر دوباره امتحان کنید.</translation></message>
<message><source>{provider} needs a key; enter it in Settings, or set IMISSYOU_API_KEY.</source><translation>&#x200f;&#x2068;{provider}&#x2069; کلید لازم دارد؛ آن را در تنظیمات بنویسید یا IMISSYOU_API_KEY را تنظیم کنید.</translation></message>
<message><source>{provider} needs an address like https://host/v1; enter it in Settings, or set IMISSYOU_BASE_URL.</source><translation>&#x200f;&#x2068;{provider}&#x2069; نشانی‌ای مثل https://host/v1 لازم دارد؛ آن را در تنظیمات بنویسید یا IMISSYOU_BASE_URL را تنظیم کنید.</translation></message>
<message><source>{provider} rejected the request (error {status}); choose another model in Settings.</source><translation>&#x200f;&#x2068;{provider}&#x2069; درخواست را رد کرد (خطای &#x2068;{status}&#x2069;)؛ در تنظیمات مدل دیگری انتخاب کنید.</translation></message>
<message><source>{provider} sent an empty answer; try again, or choose another model in Settings.</source><translation>&#x200f;&#x2068;{provider}&#x2069; پاسخی خالی فرستاد؛ دوباره تلاش کنید یا در تنظیمات مدل دیگری انتخاب کنید.</translation></message>
<message><source>{provider} took too long to answer; try again, or choose a faster model in Settings.</source><translation>پاسخ &#x2068;{provider}&#x2069; خیلی طول کشید؛ دوباره تلاش کنید یا در تنظیمات مدل سریع‌تری انتخاب کنید.</translation></message>
<message><source>{provider} would receive parts of your chat; open Settings and agree to that first.</source><translation>&#x200f;&#x2068;{provider}&#x2069; بخش‌هایی از گفتگوی شما را دریافت خواهد کرد؛ اول تنظیمات را باز کنید و با آن موافقت کنید.</translation></message>
<message><source>{reason} The turns so far are kept; go on with `selfplay --resume {id}`.</source><translation>&#x200f;&#x2068;{reason}&#x2069; نوبت‌های تا اینجا ذخیره شده‌اند؛ با &#x2066;selfplay --resume &#x2068;{id}&#x2069;&#x2069; ادامه بدهید.</translation></message>
<message><source>{source} is not a role template; choose a small .toml file.</source><translation>&#x200f;&#x2068;{source}&#x2069; الگوی نقش نیست؛ یک فایل کوچک &#x2066;.toml&#x2069; انتخاب کنید.</translation></message>
<message><source>{source} is not valid TOML ({reason}); mend that line.</source><translation>&#x200f;&#x2068;{source}&#x2069; فایل TOML معتبری نیست (&#x2068;{reason}&#x2069;)؛ آن خط را درست کنید.</translation></message>
<message><source>{wanted} could not be downloaded, so the smaller {model} writes instead; a mirror, a proxy or a copied folder of models in Settings may help.</source><translation>&#x200f;&#x2068;{wanted}&#x2069; دانلود نشد و به‌جایش مدل کوچک‌ترِ &#x2068;{model}&#x2069; می‌نویسد؛ سایت جایگزین، پروکسی یا پوشهٔ کپی‌شدهٔ مدل‌ها در تنظیمات شاید کمک کند.</translation></message>
<message><source>“position” must be three numbers, [x, y, z] in metres; mend the request.</source><translation>&#x200f;«position» باید سه عدد باشد، &#x2066;[x, y, z]&#x2069; به متر؛ درخواست را درست کنید.</translation></message>
<message><source>“{choice}” is not a choice here; use keep, replace or both.</source><translation>&#x200f;«&#x2068;{choice}&#x2069;» گزینهٔ درستی نیست؛ یکی از keep، replace یا both را بنویسید.</translation></message>
<message><source>“{field}” must be a JSON object; see docs/reference/game-link.md.</source><translation>&#x200f;«&#x2068;{field}&#x2069;» باید یک شیء JSON باشد؛ docs/reference/game-link.md را ببینید.</translation></message>
<message><source>“{field}” must be a list of at most {most} items; mend the request.</source><translation>&#x200f;«&#x2068;{field}&#x2069;» باید فهرستی با حداکثر &#x2068;{most}&#x2069; مورد باشد؛ درخواست را درست کنید.</translation></message>
<message><source>“{field}” must be a text that is not empty; mend the request.</source><translation>&#x200f;«&#x2068;{field}&#x2069;» باید متنی غیرخالی باشد؛ درخواست را درست کنید.</translation></message>
<message><source>“{format}” is not a format; use one of these: {all}.</source><translation>&#x200f;«&#x2068;{format}&#x2069;» قالب شناخته‌شده‌ای نیست؛ یکی از این‌ها را به کار ببرید: &#x2068;{all}&#x2069;.</translation></message>
<message><source>“{name}” comes with the app; only your own can be deleted.</source><translation>&#x200f;«&#x2068;{name}&#x2069;» از الگوهای خود برنامه است؛ فقط الگوهای خودتان حذف می‌شوند.</translation></message>
<message><source>“{name}” fits more than one person; use one of these: {names}.</source><translation>&#x200f;«&#x2068;{name}&#x2069;» به بیش از یک نفر می‌خورد؛ یکی از این‌ها را به کار ببرید: &#x2068;{names}&#x2069;.</translation></message>
<message><source>“{name}” has several members; choose the one who should become a persona.</source><translation>&#x200f;«&#x2068;{name}&#x2069;» چند عضو دارد؛ انتخاب کنید کدام‌یک هم‌صحبت شود.</translation></message>
<message><source>“{order}” is not a date order; use dmy, mdy or ymd.</source><translation>&#x200f;«&#x2068;{order}&#x2069;» ترتیب تاریخ نیست؛ dmy یا mdy یا ymd را به کار ببرید.</translation></message>
<message><source>“{paper}” is not a paper size; use a5 or a4.</source><translation>&#x200f;«&#x2068;{paper}&#x2069;» اندازهٔ کاغذ نیست؛ a5 یا a4 را به کار ببرید.</translation></message>
<message><source>“{part}” is not a part of a chat; use all, real or simulated.</source><translation>&#x200f;«&#x2068;{part}&#x2069;» بخشی از گفتگو نیست؛ all یا real یا simulated را به کار ببرید.</translation></message>
<message><source>“{text}” ends before it begins; put the earlier day first.</source><translation>&#x200f;«&#x2068;{text}&#x2069;» پیش از آغازش تمام می‌شود؛ روز زودتر را اول بنویسید.</translation></message>
<message><source>“{text}” is not a day or a range of days; write it like 2024-03-01..2024-03-31.</source><translation>&#x200f;«&#x2068;{text}&#x2069;» روز یا بازه‌ای از روزها نیست؛ آن را مانند 2024-03-01..2024-03-31 بنویسید.</translation></message>
<message><source>“{text}” is not a day; write it like 2024-03-01.</source><translation>&#x200f;«&#x2068;{text}&#x2069;» یک روز نیست؛ آن را مانند &#x2066;2024-03-01&#x2069; بنویسید.</translation></message>
</context>
</TS>
