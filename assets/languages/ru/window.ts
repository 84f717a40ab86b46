<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context><name>About</name>
<message><source>About</source><translation>Информация</translation></message>
<message><source>Background</source><translation>Биография</translation></message>
<message><source>Place</source><translation>Место</translation></message>
<message><source>They know nothing after this day</source><translation>После этого дня собеседник ничего не знает</translation></message>
<message><source>Who they are to you</source><translation>Кто это для вас</translation></message>
</context>
<context><name>Actions</name>
<message><source>About you and them</source><translation>О вас двоих</translation></message>
<message><source>Actions</source><translation>Действия</translation></message>
<message><source>Bring back from the archive</source><translation>Вернуть из архива</translation></message>
<message><source>Likeness check</source><translation>Проверка сходства</translation></message>
<message><source>My profile</source><translation>Мой профиль</translation></message>
<message><source>Say a last goodbye</source><translation>Попрощаться</translation></message>
</context>
<context><name>AllFactsSheet</name>
<message><source>Add a fact</source><translation>Добавить факт</translation></message>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Nothing found.</source><translation>Ничего не найдено.</translation></message>
<message><source>Search</source><translation>Поиск</translation></message>
<message><source>Search the facts</source><translation>Поиск по фактам</translation></message>
<message><source>What they remember</source><translation>Что помнит собеседник</translation></message>
</context>
<context><name>AnalysisSection</name>
<message><source>Analysis</source><translation>Анализ</translation></message>
<message><source>Hide the charts</source><translation>Скрыть графики</translation></message>
<message><source>Save as a report…</source><translation>Сохранить отчёт…</translation></message>
<message><source>Show the charts</source><translation>Показать графики</translation></message>
</context>
<context><name>AnalysisView</name>
<message><source>Analysis</source><translation>Анализ</translation></message>
<message><source>Click a chart to go to its messages, and again for the next.</source><translation>Нажмите на график, чтобы перейти к сообщению, и ещё раз — к следующему.</translation></message>
<message><source>Reading the messages…</source><translation>Читаем сообщения…</translation></message>
</context>
<context><name>AppearancePage</name>
<message><source>A passcode locks your chats.</source><translation>Чаты защищены код-паролем.</translation></message>
<message><source>As the system</source><translation>Как в системе</translation></message>
<message><source>Day</source><translation>Дневная</translation></message>
<message><source>Desktop notifications</source><translation>Уведомления на рабочем столе</translation></message>
<message><source>Language</source><translation>Язык</translation></message>
<message><source>Night</source><translation>Ночная</translation></message>
<message><source>Passcode…</source><translation>Код-пароль…</translation></message>
<message><source>Show the name and text in them</source><translation>Показывать в них имя и текст</translation></message>
<message><source>Text size</source><translation>Размер текста</translation></message>
<message><source>The translations were made by a language model.</source><translation>Переводы сделаны языковой моделью.</translation></message>
<message><source>Theme</source><translation>Тема</translation></message>
<message><source>There is no passcode.</source><translation>Код-пароль не задан.</translation></message>
</context>
<context><name>Attacher</name>
<message><source>Add more of the real chat</source><translation>Дополнить настоящую переписку</translation></message>
<message><source>Choose files to send</source><translation>Выберите файлы для отправки</translation></message>
<message><source>Choose photos to send</source><translation>Выберите фото для отправки</translation></message>
<message><source>File…</source><translation>Файл…</translation></message>
<message><source>Photos</source><translation>Фотографии</translation></message>
<message><source>Photo…</source><translation>Фото…</translation></message>
<message><source>Record a voice message</source><translation>Записать голосовое сообщение</translation></message>
</context>
<context><name>Avatar</name>
<message><source>Adult</source><translation>Средний</translation></message>
<message><source>Afro</source><translation>Афро</translation></message>
<message><source>Age</source><translation>Возраст</translation></message>
<message><source>Anger</source><translation>Злость</translation></message>
<message><source>Auburn</source><translation>Каштановый</translation></message>
<message><source>Background</source><translation>Фон</translation></message>
<message><source>Bald</source><translation>Без волос</translation></message>
<message><source>Beanie</source><translation>Шапка</translation></message>
<message><source>Beard</source><translation>Борода</translation></message>
<message><source>Black</source><translation>Чёрный</translation></message>
<message><source>Blond</source><translation>Блонд</translation></message>
<message><source>Blue</source><translation>Синий</translation></message>
<message><source>Bob</source><translation>Каре</translation></message>
<message><source>Braids</source><translation>Косы</translation></message>
<message><source>Brown</source><translation>Коричневый</translation></message>
<message><source>Bun</source><translation>Пучок</translation></message>
<message><source>Clothes</source><translation>Цвет одежды</translation></message>
<message><source>Cropped</source><translation>Ёжик</translation></message>
<message><source>Curly</source><translation>Кудри</translation></message>
<message><source>Dark</source><translation>Тёмный</translation></message>
<message><source>Dark brown</source><translation>Тёмно-коричневый</translation></message>
<message><source>Deep</source><translation>Очень тёмная</translation></message>
<message><source>Disgust</source><translation>Отвращение</translation></message>
<message><source>Earrings</source><translation>Серьги</translation></message>
<message><source>Eyes</source><translation>Глаза</translation></message>
<message><source>Face</source><translation>Лицо</translation></message>
<message><source>Fair</source><translation>Очень светлая</translation></message>
<message><source>Fear</source><translation>Страх</translation></message>
<message><source>Freckles</source><translation>Веснушки</translation></message>
<message><source>Full</source><translation>Густая</translation></message>
<message><source>Ginger</source><translation>Рыжий</translation></message>
<message><source>Glasses</source><translation>Очки</translation></message>
<message><source>Goatee</source><translation>Эспаньолка</translation></message>
<message><source>Green</source><translation>Зелёный</translation></message>
<message><source>Grey</source><translation>Серый</translation></message>
<message><source>Hair</source><translation>Причёска</translation></message>
<message><source>Hair colour</source><translation>Цвет волос</translation></message>
<message><source>Hazel</source><translation>Ореховый</translation></message>
<message><source>Headscarf</source><translation>Платок</translation></message>
<message><source>Headwear</source><translation>На голове</translation></message>
<message><source>Hoodie</source><translation>Худи</translation></message>
<message><source>Hoops</source><translation>Кольца</translation></message>
<message><source>Joy</source><translation>Радость</translation></message>
<message><source>Lashes</source><translation>Ресницы</translation></message>
<message><source>Lemon</source><translation>Лимонный</translation></message>
<message><source>Light</source><translation>Светлая</translation></message>
<message><source>Lilac</source><translation>Сиреневый</translation></message>
<message><source>Long</source><translation>Длинные</translation></message>
<message><source>Marks</source><translation>Приметы</translation></message>
<message><source>Mint</source><translation>Мятный</translation></message>
<message><source>Mole</source><translation>Родинка</translation></message>
<message><source>Moustache</source><translation>Усы</translation></message>
<message><source>Navy</source><translation>Тёмно-синий</translation></message>
<message><source>Neutral</source><translation>Спокойствие</translation></message>
<message><source>None</source><translation>Нет</translation></message>
<message><source>Old</source><translation>Пожилой</translation></message>
<message><source>Olive</source><translation>Оливковая</translation></message>
<message><source>Orange</source><translation>Оранжевый</translation></message>
<message><source>Outfit</source><translation>Одежда</translation></message>
<message><source>Oval</source><translation>Овал</translation></message>
<message><source>Pale</source><translation>Бледная</translation></message>
<message><source>Parted</source><translation>С пробором</translation></message>
<message><source>Peach</source><translation>Персиковый</translation></message>
<message><source>Pink</source><translation>Розовый</translation></message>
<message><source>Plain</source><translation>Обычные</translation></message>
<message><source>Purple</source><translation>Фиолетовый</translation></message>
<message><source>Receding</source><translation>Залысины</translation></message>
<message><source>Red</source><translation>Красный</translation></message>
<message><source>Rose</source><translation>Нежно-розовый</translation></message>
<message><source>Round</source><translation>Круг</translation></message>
<message><source>Sadness</source><translation>Грусть</translation></message>
<message><source>Sand</source><translation>Песочный</translation></message>
<message><source>Shaggy</source><translation>Лохматые</translation></message>
<message><source>Shirt</source><translation>Рубашка</translation></message>
<message><source>Short</source><translation>Короткие</translation></message>
<message><source>Skin</source><translation>Кожа</translation></message>
<message><source>Sky</source><translation>Небесный</translation></message>
<message><source>Slate</source><translation>Графитовый</translation></message>
<message><source>Square</source><translation>Квадрат</translation></message>
<message><source>Stubble</source><translation>Щетина</translation></message>
<message><source>Studs</source><translation>Гвоздики</translation></message>
<message><source>Surprise</source><translation>Удивление</translation></message>
<message><source>Sweater</source><translation>Свитер</translation></message>
<message><source>T-shirt</source><translation>Футболка</translation></message>
<message><source>Tan</source><translation>Смуглая</translation></message>
<message><source>Teal</source><translation>Бирюзовый</translation></message>
<message><source>Tousled</source><translation>Вихры</translation></message>
<message><source>Turtleneck</source><translation>Водолазка</translation></message>
<message><source>Wavy</source><translation>Волнистые</translation></message>
<message><source>White</source><translation>Белый</translation></message>
<message><source>Yellow</source><translation>Жёлтый</translation></message>
<message><source>Young</source><translation>Молодой</translation></message>
</context>
<context><name>AvatarWidget</name>
<message><source>Avatar</source><translation>Аватар</translation></message>
</context>
<context><name>BackupSheet</name>
<message><source>All chats</source><translation>Все чаты</translation></message>
<message><source>Another disk is the safest place. Anyone who has the file can read the chats in it.</source><translation>Надёжнее всего хранить копию на другом диске. Любой, у кого есть этот файл, сможет прочитать чаты.</translation></message>
<message><source>Back up</source><translation>Сохранить копию</translation></message>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Chats</source><translation>Чаты</translation></message>
<message><source>Choose a folder for the backup</source><translation>Выберите папку для резервной копии</translation></message>
<message><source>Choose…</source><translation>Выбрать…</translation></message>
<message><source>Folder</source><translation>Папка</translation></message>
<message><source>Give it a password</source><translation>Защитить паролем</translation></message>
<message><source>One file with the messages, their media, the self-plays and your profile. It holds no keys.</source><translation>Один файл с сообщениями, медиа, автодиалогами и вашим профилем. Ключей в нём нет.</translation></message>
<message><source>Open folder</source><translation>Открыть папку</translation></message>
<message><source>Saved as {name} ({size}).</source><translation>Сохранено как {name} ({size}).</translation></message>
<message><source>Starting…</source><translation>Начинаем…</translation></message>
<message><source>The file is encrypted. Today's passcode or your recovery key opens it on any computer.</source><translation>Файл будет зашифрован. На любом компьютере его откроет нынешний код-пароль или ваш ключ восстановления.</translation></message>
<message><source>There is nothing to back up yet; import a chat first.</source><translation>Пока нечего сохранять; сначала импортируйте чат.</translation></message>
<message><source>Write the password down. Without it nobody can open this backup, not even you.</source><translation>Запишите пароль. Без него эту копию не откроет никто, даже вы.</translation></message>
</context>
<context><name>BookSheet</name>
<message><source>A few words for the title page</source><translation>Несколько слов для титульного листа</translation></message>
<message><source>A range of dates</source><translation>За период</translation></message>
<message><source>All the real messages</source><translation>Все настоящие сообщения</translation></message>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Choose the days…</source><translation>Выбрать дни…</translation></message>
<message><source>Dedication</source><translation>Посвящение</translation></message>
<message><source>Language of headings and dates</source><translation>Язык заголовков и дат</translation></message>
<message><source>Make a book</source><translation>Создать книгу</translation></message>
<message><source>Making the book…</source><translation>Создаём книгу…</translation></message>
<message><source>Messages</source><translation>Сообщения</translation></message>
<message><source>Messages in the book: {count}. Days put away, avoided topics and hidden messages are left out.</source><translation>Сообщений в книге: {count}. Убранные дни, нежелательные темы и скрытые сообщения в неё не входят.</translation></message>
<message><source>Only the favourites</source><translation>Только избранное</translation></message>
<message><source>Open</source><translation>Открыть</translation></message>
<message><source>Paper</source><translation>Формат бумаги</translation></message>
<message><source>Save as PDF…</source><translation>Сохранить в PDF…</translation></message>
<message><source>Saved as {name}.</source><translation>Сохранено как {name}.</translation></message>
<message><source>The book's first day</source><translation>Первый день книги</translation></message>
<message><source>The book's last day</source><translation>Последний день книги</translation></message>
<message><source>Title</source><translation>Название</translation></message>
<message><source>Your two names</source><translation>Ваши имена</translation></message>
</context>
<context><name>Canvas</name>
<message><source>Choose a chat</source><translation>Выберите чат</translation></message>
<message><source>Go to the latest message</source><translation>К последнему сообщению</translation></message>
<message><source>Messages</source><translation>Сообщения</translation></message>
<message><source>Place in the chat</source><translation>Положение в чате</translation></message>
</context>
<context><name>CareSheet</name>
<message><source>A few questions, so that this can be gentle with you. Answer only what you want to.</source><translation>Несколько вопросов, чтобы разговор был бережным к вам. Отвечайте только на те, на которые хочется.</translation></message>
<message><source>About you and them</source><translation>О вас двоих</translation></message>
<message><source>Before you begin</source><translation>Прежде чем начать</translation></message>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Every reply is something that they really wrote, with its date. Nothing is generated.</source><translation>Каждый ответ — это слова, которые человек действительно написал, с датой. Ничего не генерируется.</translation></message>
<message><source>How do things stand?</source><translation>Как всё обстоит сейчас?</translation></message>
<message><source>Is there a time to put away?</source><translation>Есть ли период, который лучше убрать?</translation></message>
<message><source>Is there anything to leave alone?</source><translation>Есть ли темы, которых лучше не касаться?</translation></message>
<message><source>My mother, an old friend…</source><translation>Мама, старый друг…</translation></message>
<message><source>Not now</source><translation>Не сейчас</translation></message>
<message><source>Real words only</source><translation>Только настоящие слова</translation></message>
<message><source>Save</source><translation>Сохранить</translation></message>
<message><source>The last messages are written quite differently, as if by someone else.</source><translation>Последние сообщения написаны совсем иначе, будто кем-то другим.</translation></message>
<message><source>The last messages seem to be written by someone else, about them.</source><translation>Похоже, последние сообщения написал об этом человеке кто-то другой.</translation></message>
<message><source>Their voice and photos as replies</source><translation>Голосовые и фото в ответах</translation></message>
<message><source>They have died</source><translation>Этого человека не стало</translation></message>
<message><source>Topics, with commas between them</source><translation>Темы, через запятую</translation></message>
<message><source>Use the chat only up to {day}</source><translation>Учитывать переписку только по {day}</translation></message>
<message><source>We are out of touch</source><translation>Мы больше не общаемся</translation></message>
<message><source>We are so sorry. They won't bring it up, or make plans to meet.</source><translation>Нам очень жаль. Собеседник не станет заговаривать об этом или предлагать встретиться.</translation></message>
<message><source>We are still in touch</source><translation>Мы по-прежнему общаемся</translation></message>
<message><source>When a real one fits, it comes with its date. Nothing plays by itself.</source><translation>Если подходит настоящая запись или фото, они приходят со своей датой. Ничего не включается само.</translation></message>
<message><source>Who are they to you?</source><translation>Кто для вас этот человек?</translation></message>
</context>
<context><name>ChatList</name>
<message><source>Archived chats</source><translation>Архив</translation></message>
<message><source>Can't be opened. Click for help.</source><translation>Не открывается. Нажмите для помощи.</translation></message>
<message><source>Chat {id}</source><translation>Чат {id}</translation></message>
<message><source>Damaged. Click for help.</source><translation>Повреждён. Нажмите для помощи.</translation></message>
<message><source>Draft:</source><translation>Черновик:</translation></message>
<message><source>Marked as unread</source><translation>Отмечен как непрочитанный</translation></message>
<message><source>Needs a newer version of the app</source><translation>Нужна новая версия приложения</translation></message>
<message><source>Self-play {id}</source><translation>Автодиалог {id}</translation></message>
<message><source>Self-play:</source><translation>Автодиалог:</translation></message>
<message><source>Unread: {count}</source><translation>Не прочитано: {count}</translation></message>
<message><source>You:</source><translation>Вы:</translation></message>
<message><source>typing</source><translation>печатает</translation></message>
</context>
<context><name>ChatMenu</name>
<message><source>Add more messages…</source><translation>Добавить сообщения…</translation></message>
<message><source>Archive</source><translation>В архив</translation></message>
<message><source>Back up…</source><translation>Резервная копия…</translation></message>
<message><source>Chat archived.</source><translation>Чат перенесён в архив.</translation></message>
<message><source>Clear</source><translation>Очистить</translation></message>
<message><source>Clear the simulated chat?</source><translation>Очистить симуляцию?</translation></message>
<message><source>Clear the simulated chat…</source><translation>Очистить симуляцию…</translation></message>
<message><source>Delete…</source><translation>Удалить…</translation></message>
<message><source>Everything that you and {name} wrote in this app is deleted. They forget it too: what they learned from it, and how it made them feel.</source><translation>Всё, что вы и {name} написали в этом приложении, будет удалено. Собеседник тоже это забудет: и то, что узнал, и то, что почувствовал.</translation></message>
<message><source>Export…</source><translation>Экспорт…</translation></message>
<message><source>Imports…</source><translation>История импорта…</translation></message>
<message><source>Join with another persona…</source><translation>Объединить с другим собеседником…</translation></message>
<message><source>Jump to date</source><translation>Перейти к дате</translation></message>
<message><source>Jump to date…</source><translation>Перейти к дате…</translation></message>
<message><source>Make a book…</source><translation>Создать книгу…</translation></message>
<message><source>Mark as read</source><translation>Отметить как прочитанный</translation></message>
<message><source>Mark as unread</source><translation>Отметить как непрочитанный</translation></message>
<message><source>Memories</source><translation>Воспоминания</translation></message>
<message><source>Pin</source><translation>Закрепить</translation></message>
<message><source>Put a time away…</source><translation>Убрать период…</translation></message>
<message><source>Rename</source><translation>Переименовать</translation></message>
<message><source>Rename…</source><translation>Переименовать…</translation></message>
<message><source>Show hidden messages again</source><translation>Показать скрытые сообщения</translation></message>
<message><source>Swap sides…</source><translation>Поменять стороны…</translation></message>
<message><source>Talk to them as of…</source><translation>Поговорить, как тогда…</translation></message>
<message><source>The real messages stay, and so do the facts that you wrote yourself.</source><translation>Настоящие сообщения останутся, как и факты, которые вы внесли сами.</translation></message>
<message><source>The simulated chat was cleared.</source><translation>Симуляция очищена.</translation></message>
<message><source>They will write as they did then, and know nothing that was said after that day.</source><translation>Собеседник будет писать, как в то время, и не будет знать ничего, что сказано после этого дня.</translation></message>
<message><source>Unarchive</source><translation>Вернуть из архива</translation></message>
<message><source>Undo</source><translation>Отменить</translation></message>
<message><source>Unpin</source><translation>Открепить</translation></message>
<message><source>Use the whole chat</source><translation>Вся переписка</translation></message>
</context>
<context><name>ChatsPage</name>
<message><source>Got it</source><translation>Понятно</translation></message>
<message><source>Something went wrong</source><translation>Что-то пошло не так</translation></message>
<message><source>This is a simulation, not the person. It is for adults, and is made from another person's words: treat them with care.</source><translation>Это симуляция, а не сам человек. Она предназначена для взрослых и создана из слов другого человека: отнеситесь к ним бережно.</translation></message>
</context>
<context><name>ChatsPane</name>
<message><source>Archived chats</source><translation>Архив</translation></message>
<message><source>Back</source><translation>Назад</translation></message>
<message><source>Jump to date</source><translation>Перейти к дате</translation></message>
<message><source>Lock now</source><translation>Заблокировать</translation></message>
<message><source>Main menu</source><translation>Главное меню</translation></message>
<message><source>Search</source><translation>Поиск</translation></message>
<message><source>Search by words or by meaning.</source><translation>Ищите по словам или по смыслу.</translation></message>
<message><source>Search by words.</source><translation>Ищите по словам.</translation></message>
<message><source>Search in all chats</source><translation>Поиск по всем чатам</translation></message>
<message><source>Search in: {name}</source><translation>Поиск в чате: {name}</translation></message>
<message><source>Your chats will appear here.</source><translation>Здесь появятся ваши чаты.</translation></message>
</context>
<context><name>Choices</name>
<message><source>A new persona</source><translation>Новый собеседник</translation></message>
<message><source>Add to</source><translation>Куда добавить</translation></message>
<message><source>Dates</source><translation>Даты</translation></message>
<message><source>Day, month, year</source><translation>День, месяц, год</translation></message>
<message><source>Decide automatically</source><translation>Решить автоматически</translation></message>
<message><source>Find a chat or a person</source><translation>Найти чат или человека</translation></message>
<message><source>Is {name} someone who is already here?</source><translation>{name} — это кто-то, кто здесь уже есть?</translation></message>
<message><source>Month, day, year</source><translation>Месяц, день, год</translation></message>
<message><source>The dates can be read in more than one order. In this one the chat runs from {first} to {last}.</source><translation>Даты можно прочитать по-разному. При таком порядке переписка идёт с {first} по {last} включительно.</translation></message>
<message><source>Year, month, day</source><translation>Год, месяц, день</translation></message>
<message><source>Yes, this is {name}</source><translation>Да, это {name}</translation></message>
</context>
<context><name>Composer</name>
<message><source>Attach</source><translation>Прикрепить</translation></message>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Edit message</source><translation>Редактирование</translation></message>
<message><source>Emoji and stickers</source><translation>Эмодзи и стикеры</translation></message>
<message><source>Record a voice message</source><translation>Записать голосовое сообщение</translation></message>
<message><source>Reply to {name}</source><translation>В ответ: {name}</translation></message>
<message><source>Save</source><translation>Сохранить</translation></message>
<message><source>Send</source><translation>Отправить</translation></message>
<message><source>Stop the reply</source><translation>Остановить ответ</translation></message>
<message><source>Write a message…</source><translation>Написать сообщение…</translation></message>
</context>
<context><name>Cover</name>
<message><source>AI simulation</source><translation>ИИ-симуляция</translation></message>
</context>
<context><name>DaySheet</name>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Month</source><translation>Месяц</translation></message>
<message><source>Next month</source><translation>Следующий месяц</translation></message>
<message><source>Previous month</source><translation>Предыдущий месяц</translation></message>
<message><source>Year</source><translation>Год</translation></message>
</context>
<context><name>DownloadBar</name>
<message><source>Download</source><translation>Скачать</translation></message>
<message><source>For now, replies are quotes from the real chat. One download of {size} lets them write new ones, on this computer.</source><translation>Пока ответы — это цитаты из настоящей переписки. Скачайте один раз {size}, и собеседник сможет писать новые, прямо на этом компьютере.</translation></message>
<message><source>Not now</source><translation>Не сейчас</translation></message>
<message><source>One download of {size} makes the safety checks and their memory work by meaning.</source><translation>Одна загрузка ({size}) — и проверки безопасности и память будут работать по смыслу.</translation></message>
<message><source>Resume</source><translation>Продолжить</translation></message>
<message><source>Settings</source><translation>Настройки</translation></message>
</context>
<context><name>Drawer</name>
<message><source>Back up…</source><translation>Резервная копия…</translation></message>
<message><source>Every reply here is written by AI.</source><translation>Все ответы здесь пишет ИИ.</translation></message>
<message><source>How do I get my chat?</source><translation>Как получить переписку?</translation></message>
<message><source>Import a folder…</source><translation>Импорт папки…</translation></message>
<message><source>Import files…</source><translation>Импорт файлов…</translation></message>
<message><source>Lock now</source><translation>Заблокировать</translation></message>
<message><source>Main menu</source><translation>Главное меню</translation></message>
<message><source>Make a desktop shortcut</source><translation>Ярлык на рабочий стол</translation></message>
<message><source>My profile</source><translation>Мой профиль</translation></message>
<message><source>New persona…</source><translation>Новый собеседник…</translation></message>
<message><source>Night mode</source><translation>Ночной режим</translation></message>
<message><source>Passcode…</source><translation>Код-пароль…</translation></message>
<message><source>Paste a chat or screenshot</source><translation>Вставить чат или скриншот</translation></message>
<message><source>Recently deleted</source><translation>Недавно удалённое</translation></message>
<message><source>Restore a backup…</source><translation>Восстановить из копии…</translation></message>
<message><source>Self-play…</source><translation>Автодиалог…</translation></message>
<message><source>Settings</source><translation>Настройки</translation></message>
<message><source>The shortcut is at {path}</source><translation>Ярлык создан: {path}</translation></message>
<message><source>Try the demo</source><translation>Посмотреть пример</translation></message>
</context>
<context><name>DropCard</name>
<message><source>Drop it here</source><translation>Отпустите здесь</translation></message>
<message><source>an export, its folder or zip, text or screenshots</source><translation>экспорт, его папку или zip, текст или скриншоты</translation></message>
<message><source>photos and files to send, or a chat to import</source><translation>фото и файлы для отправки или переписку для импорта</translation></message>
</context>
<context><name>EmojiPanel</name>
<message><source>Celebrations and games</source><translation>Праздники и игры</translation></message>
<message><source>Emoji</source><translation>Эмодзи</translation></message>
<message><source>Emoji and stickers</source><translation>Эмодзи и стикеры</translation></message>
<message><source>Faces</source><translation>Смайлы</translation></message>
<message><source>Food</source><translation>Еда</translation></message>
<message><source>Hearts and hands</source><translation>Сердца и жесты</translation></message>
<message><source>Nature</source><translation>Природа</translation></message>
<message><source>Sticker {emoji}</source><translation>Стикер {emoji}</translation></message>
<message><source>Stickers</source><translation>Стикеры</translation></message>
<message><source>Things</source><translation>Предметы</translation></message>
<message><source>This chat's export came with no stickers.</source><translation>В экспорте этого чата не было стикеров.</translation></message>
<message><source>Travel</source><translation>Путешествия</translation></message>
</context>
<context><name>EraseSheet</name>
<message><source>Back up first…</source><translation>Сначала сохранить копию…</translation></message>
<message><source>Backed up as {name}.</source><translation>Копия сохранена как {name}.</translation></message>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Delete</source><translation>Удалить</translation></message>
<message><source>Delete these exports too</source><translation>Удалить и эти экспорты</translation></message>
<message><source>Delete {name}?</source><translation>Удалить чат «{name}»?</translation></message>
<message><source>Looking for their exports in the raw folder…</source><translation>Ищем экспорты этого чата в папке raw…</translation></message>
<message><source>Some files were not deleted</source><translation>Некоторые файлы не удалены</translation></message>
<message><source>The files that you imported from are not touched.</source><translation>Файлы, из которых вы импортировали, не затрагиваются.</translation></message>
<message><source>The imported messages, their media and everything said since are erased from this app. Only a backup can bring them back. To just put the chat out of sight, archive it instead.</source><translation>Импортированные сообщения, их медиа и всё, что было сказано потом, будут стёрты из приложения. Вернуть их сможет только резервная копия. Чтобы просто убрать чат с глаз, отправьте его в архив.</translation></message>
<message><source>Their self-plays are erased too.</source><translation>Автодиалоги с этим собеседником тоже будут стёрты.</translation></message>
<message><source>These files in the raw folder are not this chat's alone, and stay: {names}.</source><translation>Эти файлы из папки raw относятся не только к этому чату, и они останутся: {names}.</translation></message>
<message><source>You put exports of this chat in the raw folder: {names}. They stay unless you say so.</source><translation>В папке raw лежат ваши экспорты этого чата: {names}. Без вашего согласия они не удаляются.</translation></message>
</context>
<context><name>ExportSheet</name>
<message><source>A description of them for SillyTavern and similar apps.</source><translation>Описание собеседника для SillyTavern и похожих приложений.</translation></message>
<message><source>A file can't have this name; choose another.</source><translation>Файл нельзя так назвать; выберите другое имя.</translation></message>
<message><source>Analysis (HTML)</source><translation>Анализ (HTML)</translation></message>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Character card</source><translation>Карточка персонажа</translation></message>
<message><source>Charts that quote the messages behind them, with secrets masked.</source><translation>Графики с цитатами из сообщений; пароли и коды скрыты.</translation></message>
<message><source>Choose…</source><translation>Выбрать…</translation></message>
<message><source>Data (JSON)</source><translation>Данные (JSON)</translation></message>
<message><source>Export</source><translation>Экспорт</translation></message>
<message><source>File</source><translation>Файл</translation></message>
<message><source>For programs that read Telegram's exports.</source><translation>Для программ, которые читают экспорт Telegram.</translation></message>
<message><source>Format</source><translation>Формат</translation></message>
<message><source>It can be imported again. Pictures and recordings are not included.</source><translation>Можно импортировать обратно. Изображения и записи не включаются.</translation></message>
<message><source>Looks like the chat, with its pictures. Works offline.</source><translation>Выглядит как чат, с изображениями. Работает без интернета.</translation></message>
<message><source>Markdown</source><translation>Markdown</translation></message>
<message><source>Messages</source><translation>Сообщения</translation></message>
<message><source>Only the real messages</source><translation>Только настоящие сообщения</translation></message>
<message><source>Only the simulated part</source><translation>Только симуляция</translation></message>
<message><source>Open folder</source><translation>Открыть папку</translation></message>
<message><source>Plain text</source><translation>Простой текст</translation></message>
<message><source>Real conversations for fine-tuning a model, with secrets masked. The latest go into a second file.</source><translation>Настоящие разговоры для дообучения модели; пароли и коды скрыты. Самые поздние попадут во второй файл.</translation></message>
<message><source>Replace</source><translation>Заменить</translation></message>
<message><source>Replace the file?</source><translation>Заменить файл?</translation></message>
<message><source>Saved as {name}.</source><translation>Сохранено как {name}.</translation></message>
<message><source>Spreadsheet (CSV)</source><translation>Таблица (CSV)</translation></message>
<message><source>Telegram's JSON</source><translation>JSON в формате Telegram</translation></message>
<message><source>The whole chat</source><translation>Весь чат</translation></message>
<message><source>Training data (JSON Lines)</source><translation>Данные для обучения (JSON Lines)</translation></message>
<message><source>Web page (HTML)</source><translation>Веб-страница (HTML)</translation></message>
<message><source>{name} exists already.</source><translation>Файл {name} уже существует.</translation></message>
</context>
<context><name>FactRow</name>
<message><source>Correct…</source><translation>Исправить…</translation></message>
<message><source>Delete</source><translation>Удалить</translation></message>
<message><source>Options for: {fact}</source><translation>Действия: {fact}</translation></message>
<message><source>Show in the chat</source><translation>Показать в чате</translation></message>
<message><source>The fact is deleted, and won't be learned again. The message stays in the chat.</source><translation>Факт удалён и больше не запомнится. Сообщение останется в чате.</translation></message>
<message><source>You</source><translation>Вы</translation></message>
<message><source>noted by the model</source><translation>отмечено моделью</translation></message>
<message><source>written by you</source><translation>записано вами</translation></message>
<message><source>“{words}”</source><translation>«{words}»</translation></message>
</context>
<context><name>FactSheet</name>
<message><source>About me</source><translation>Обо мне</translation></message>
<message><source>About {name}</source><translation>О собеседнике ({name})</translation></message>
<message><source>Add a fact</source><translation>Добавить факт</translation></message>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Correct this fact</source><translation>Исправить факт</translation></message>
<message><source>Fact</source><translation>Факт</translation></message>
<message><source>One short sentence</source><translation>Одно короткое предложение</translation></message>
<message><source>Save</source><translation>Сохранить</translation></message>
<message><source>Whom it is about</source><translation>О ком это</translation></message>
</context>
<context><name>FactorRow</name>
<message><source>Messages behind {factor}</source><translation>На чём основана оценка: {factor}</translation></message>
<message><source>Return {factor} to the estimate</source><translation>Вернуть исходную оценку: {factor}</translation></message>
<message><source>in between</source><translation>посередине</translation></message>
</context>
<context><name>Factors</name>
<message><source>Agreeableness</source><translation>Доброжелательность</translation></message>
<message><source>Conscientiousness</source><translation>Добросовестность</translation></message>
<message><source>Counted from their writing habits, not judged by a model.</source><translation>Подсчитано по манере письма, без участия модели.</translation></message>
<message><source>Extraversion</source><translation>Экстраверсия</translation></message>
<message><source>Judged by the language model from their messages.</source><translation>Оценка языковой модели по сообщениям.</translation></message>
<message><source>Judged by the language model from your description.</source><translation>Оценка языковой модели по вашему описанию.</translation></message>
<message><source>Openness</source><translation>Открытость новому</translation></message>
<message><source>Personality, as an impression</source><translation>Характер: общее впечатление</translation></message>
<message><source>Sensitivity</source><translation>Чувствительность</translation></message>
<message><source>Such estimates agree only loosely with how people see themselves. Drag any that feels wrong.</source><translation>Такие оценки лишь отчасти совпадают с тем, как люди видят себя. Передвиньте то, что кажется неверным.</translation></message>
<message><source>There is nothing to go by yet. Drag each to where you would put them.</source><translation>Судить пока не по чему. Передвиньте ползунки так, как считаете верным.</translation></message>
<message><source>blunt</source><translation>прямота</translation></message>
<message><source>calm</source><translation>спокойствие</translation></message>
<message><source>curious</source><translation>любознательность</translation></message>
<message><source>down-to-earth</source><translation>практичность</translation></message>
<message><source>easy-going</source><translation>беспечность</translation></message>
<message><source>organised</source><translation>собранность</translation></message>
<message><source>outgoing</source><translation>общительность</translation></message>
<message><source>quick to worry</source><translation>тревожность</translation></message>
<message><source>reserved</source><translation>сдержанность</translation></message>
<message><source>warm</source><translation>теплота</translation></message>
</context>
<context><name>Facts</name>
<message><source>Add</source><translation>Добавить</translation></message>
<message><source>Add a fact</source><translation>Добавить факт</translation></message>
<message><source>All facts</source><translation>Все факты</translation></message>
<message><source>They can recall the whole chat. Facts about either of you gather here, or add your own.</source><translation>Собеседник может вспомнить всю переписку. Здесь собираются факты о вас двоих; можно добавить и свои.</translation></message>
<message><source>What they remember</source><translation>Что помнит собеседник</translation></message>
</context>
<context><name>FailureBar</name>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Copy details</source><translation>Копировать сведения</translation></message>
<message><source>Retry</source><translation>Повторить</translation></message>
<message><source>Settings</source><translation>Настройки</translation></message>
<message><source>Your message has no reply yet.</source><translation>На ваше сообщение пока нет ответа.</translation></message>
</context>
<context><name>FoldSheet</name>
<message><source>Bring back</source><translation>Вернуть</translation></message>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Fold again</source><translation>Свернуть</translation></message>
<message><source>Look inside</source><translation>Заглянуть</translation></message>
<message><source>You put this time away. If you look inside, only you see it. If you bring it back, they remember it again.</source><translation>Вы убрали этот период. Если заглянуть, его увидите только вы. Если вернуть, собеседник снова будет его помнить.</translation></message>
</context>
<context><name>Gallery</name>
<message><source>Photos</source><translation>Фотографии</translation></message>
</context>
<context><name>GameSheet</name>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Guessing blindly would get half, so this time the two were hard to tell apart.</source><translation>Наугад получилась бы половина, так что на этот раз различить их было трудно.</translation></message>
<message><source>Likeness check</source><translation>Проверка сходства</translation></message>
<message><source>Next</source><translation>Далее</translation></message>
<message><source>One reply is theirs. The other is from the simulation, which was not shown this part of the chat. Nothing from this game is kept.</source><translation>Один ответ настоящий. Другой написала симуляция, которая не видела эту часть переписки. Ничего из этой игры не сохраняется.</translation></message>
<message><source>Pick the reply that they really sent</source><translation>Выберите настоящий ответ</translation></message>
<message><source>Simulated</source><translation>Симуляция</translation></message>
<message><source>Simulated, by quoting an older message</source><translation>Симуляция: цитата из более раннего сообщения</translation></message>
<message><source>That was the simulation.</source><translation>Это была симуляция.</translation></message>
<message><source>Their real reply</source><translation>Настоящий ответ</translation></message>
<message><source>Which one is really them?</source><translation>Какой ответ настоящий?</translation></message>
<message><source>Writing a reply…</source><translation>Пишется ответ…</translation></message>
<message><source>Yes, that was them.</source><translation>Да, это настоящий ответ.</translation></message>
<message><source>You knew them in {right} of {total}</source><translation>Вы угадали {right} из {total}</translation></message>
<message><source>You know their voice well. More of the chat, or a larger model, brings it closer.</source><translation>Вы хорошо знаете этот голос. Сходства прибавится, если добавить переписки или выбрать модель побольше.</translation></message>
<message><source>You wrote</source><translation>Вы написали</translation></message>
</context>
<context><name>GamesPage</name>
<message><source>A game can connect now.</source><translation>Игра уже может подключиться.</translation></message>
<message><source>Copied.</source><translation>Скопировано.</translation></message>
<message><source>Copy: {what}</source><translation>Копировать: {what}</translation></message>
<message><source>Games that have the old one can't connect until you give them the new one.</source><translation>Игры со старым токеном не подключатся, пока вы не дадите им новый.</translation></message>
<message><source>Host</source><translation>Хост</translation></message>
<message><source>It starts when you save.</source><translation>Включится после сохранения.</translation></message>
<message><source>New token</source><translation>Новый токен</translation></message>
<message><source>Port in use</source><translation>Текущий порт</translation></message>
<message><source>Replace</source><translation>Заменить</translation></message>
<message><source>Replace the token?</source><translation>Заменить токен?</translation></message>
<message><source>Starting…</source><translation>Начинаем…</translation></message>
<message><source>Token</source><translation>Токен</translation></message>
<message><source>Whoever has the token can talk to your personas and read their profiles.</source><translation>Любой, у кого есть токен, может говорить с вашими собеседниками и читать их профили.</translation></message>
</context>
<context><name>GoodbyeSheet</name>
<message><source>A last goodbye</source><translation>Прощание</translation></message>
<message><source>Not yet</source><translation>Пока нет</translation></message>
<message><source>Say goodbye</source><translation>Попрощаться</translation></message>
<message><source>Say whatever you would like to, or nothing at all. The chat then moves to the archive, where they never write first. Nothing is deleted, and you can always come back.</source><translation>Скажите всё, что хочется, или не говорите ничего. Потом чат перейдёт в архив, и собеседник больше не напишет вам сам. Ничего не удаляется, и вы всегда можете вернуться.</translation></message>
<message><source>Take your time</source><translation>Не торопитесь</translation></message>
<message><source>The chat is in the archive, whenever you want it.</source><translation>Чат в архиве. Он будет там, когда бы ни понадобился.</translation></message>
<message><source>Your last words to them</source><translation>Ваши прощальные слова</translation></message>
</context>
<context><name>GroupSides</name>
<message><source>None of them</source><translation>Никто из них</translation></message>
<message><source>Tick everyone who should become a persona. You may tick yourself.</source><translation>Отметьте всех, кто должен стать собеседником. Можно отметить и себя.</translation></message>
<message><source>You are</source><translation>Кто из них вы</translation></message>
</context>
<context><name>GuideSheet</name>
<message><source>Back up the messages, with media ticked in the advanced options.</source><translation>Создайте копию сообщений, отметив медиафайлы в дополнительных настройках.</translation></message>
<message><source>Bring the file to this computer, and drop it on this window.</source><translation>Перенесите файл на этот компьютер и перетащите его в это окно.</translation></message>
<message><source>Choose files…</source><translation>Выбрать файлы…</translation></message>
<message><source>Choose “Export chat history”.</source><translation>Выберите «Экспорт истории чата».</translation></message>
<message><source>Choose “Export chat”, and include the media.</source><translation>Выберите «Экспорт чата» и добавьте медиафайлы.</translation></message>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Create the export as a zip, and download it when the email comes.</source><translation>Создайте экспорт в формате zip и скачайте его, когда придёт письмо.</translation></message>
<message><source>Discord's own data package holds only your side of a chat.</source><translation>В пакете данных самого Discord есть только ваша сторона переписки.</translation></message>
<message><source>Download it when VK tells you that it is ready, which can take days.</source><translation>Скачайте его, когда ВКонтакте сообщит о готовности; это может занять несколько дней.</translation></message>
<message><source>Drop the .tar file on this window, just as it was downloaded.</source><translation>Перетащите файл .tar в это окно в том виде, в каком он скачался.</translation></message>
<message><source>Drop the pictures on this window, or paste the text.</source><translation>Перетащите картинки в это окно или вставьте текст.</translation></message>
<message><source>Drop the whole folder on this window.</source><translation>Перетащите всю папку в это окно.</translation></message>
<message><source>Drop the zip on this window. If there are several, drop them all together.</source><translation>Перетащите zip-архив в это окно. Если их несколько, перетащите все сразу.</translation></message>
<message><source>Drop the zip on this window. If there are several, unpack them into one folder and drop that.</source><translation>Перетащите zip-архив в это окно. Если их несколько, распакуйте их в одну папку и перетащите её.</translation></message>
<message><source>Encrypted chats are a separate download: on messenger.com, open “Privacy &amp; safety”, “End-to-end encrypted chats” and “Message storage”. Both downloads hold voice and video messages.</source><translation>Зашифрованные чаты скачиваются отдельно: на messenger.com откройте «Конфиденциальность и безопасность», «Чаты со сквозным шифрованием» и «Хранилище сообщений». Голосовые и видеосообщения есть в обеих выгрузках.</translation></message>
<message><source>Export the chat as JSON, with “Download assets” turned on for voice and video messages.</source><translation>Экспортируйте чат в JSON, включив «Download assets», чтобы сохранить голосовые и видеосообщения.</translation></message>
<message><source>How do I get my chat?</source><translation>Как получить переписку?</translation></message>
<message><source>If you can still export, tick both conversations and files.</source><translation>Если экспорт ещё доступен, отметьте и беседы, и файлы.</translation></message>
<message><source>If you have saved messages with Telethon, keep them as a JSON list, or one on each line.</source><translation>Если вы сохранили сообщения через Telethon, оставьте их списком JSON или по одному на строку.</translation></message>
<message><source>In Settings, open Accounts Centre, “Your information and permissions”, and export your information.</source><translation>В настройках откройте Центр аккаунтов, затем «Ваша информация и разрешения» и экспортируйте свою информацию.</translation></message>
<message><source>In its three-dot menu choose “Export chat history”, and set the format to JSON.</source><translation>В меню с тремя точками выберите «Экспорт истории чата» и укажите формат JSON.</translation></message>
<message><source>Install the app “SMS Backup &amp; Restore” on the phone.</source><translation>Установите на телефон приложение «SMS Backup &amp; Restore».</translation></message>
<message><source>Install the free program imessage-exporter, and run: imessage-exporter -f txt -c clone</source><translation>Установите бесплатную программу imessage-exporter и выполните: imessage-exporter -f txt -c clone</translation></message>
<message><source>Install the free program signal-export, and run it with its JSON output and attachments.</source><translation>Установите бесплатную программу signal-export и запустите её с выводом в JSON и вложениями.</translation></message>
<message><source>Menus change, so the names may differ a little.</source><translation>Меню меняются, поэтому названия могут немного отличаться.</translation></message>
<message><source>Open takeout.google.com, and tick only Google Chat.</source><translation>Откройте takeout.google.com и отметьте только Google Chat.</translation></message>
<message><source>Open the chat in Telegram Desktop, on a computer. The phone apps can't export.</source><translation>Откройте чат в Telegram Desktop на компьютере. В приложениях для телефона экспорта нет.</translation></message>
<message><source>Open the chat on your phone, then its menu and Settings.</source><translation>Откройте чат на телефоне, затем его меню и настройки.</translation></message>
<message><source>Open the chat on your phone. On Android, tap the three dots and More; on an iPhone, the name.</source><translation>Откройте чат на телефоне. На Android нажмите три точки и «Ещё», на iPhone — имя.</translation></message>
<message><source>Open vk.com/data_protection, and request an archive with your messages.</source><translation>Откройте vk.com/data_protection и запросите архив с сообщениями.</translation></message>
<message><source>SMS on Android</source><translation>SMS на Android</translation></message>
<message><source>Search your email for a backup made with “Email message history”. Viber no longer makes them.</source><translation>Поищите в почте копию, сделанную через «Журнал сообщений по эл. почте». Viber их больше не создаёт.</translation></message>
<message><source>Skype has closed. Look for an export that you made, or ask Microsoft whether it still has one.</source><translation>Skype закрылся. Поищите экспорт, который вы делали, или спросите у Microsoft, сохранился ли он у них.</translation></message>
<message><source>Somewhere else</source><translation>В другом месте</translation></message>
<message><source>Take screenshots of the chat that overlap a little, or select the messages and copy them.</source><translation>Сделайте скриншоты чата с небольшим перекрытием или выделите сообщения и скопируйте их.</translation></message>
<message><source>This export holds no voice or video messages. Save those that matter from the app itself.</source><translation>В этом экспорте нет голосовых и видеосообщений. Те, что вам дороги, сохраните из самого мессенджера.</translation></message>
<message><source>Tick Messages, and choose “All time”, the format JSON and the highest media quality.</source><translation>Отметьте «Сообщения» и выберите «Всё время», формат JSON и самое высокое качество медиафайлов.</translation></message>
<message><source>Tick “Voice messages”, “Video messages”, photos and stickers, and raise the size limit.</source><translation>Отметьте «Голосовые сообщения», «Видеосообщения», фотографии и стикеры и увеличьте ограничение размера.</translation></message>
<message><source>Use the free program DiscordChatExporter. Discord forbids such tools, and may close an account.</source><translation>Воспользуйтесь бесплатной программой DiscordChatExporter. Discord запрещает такие программы и может закрыть аккаунт.</translation></message>
<message><source>Voice and video messages are left out unless you tick them.</source><translation>Голосовые и видеосообщения не попадут в экспорт, если их не отметить.</translation></message>
<message><source>Voice and video messages come only with the media. Such an export may leave out older messages; then import one without media too.</source><translation>Голосовые и видеосообщения сохраняются только вместе с медиафайлами. В такой экспорт могут не попасть старые сообщения; тогда импортируйте ещё и экспорт без медиафайлов.</translation></message>
<message><source>Voice and video messages lie beside the text, so keep the whole export together.</source><translation>Голосовые и видеосообщения лежат рядом с текстом, поэтому храните экспорт целиком.</translation></message>
<message><source>Where the chat is</source><translation>Где находится переписка</translation></message>
<message><source>You need Signal Desktop on a computer, with the chat in it.</source><translation>Нужен компьютер с Signal Desktop, в котором есть этот чат.</translation></message>
<message><source>You need a Mac with the chat in Messages, or a backup of the iPhone.</source><translation>Нужен Mac с этим чатом в «Сообщениях» или резервная копия iPhone.</translation></message>
</context>
<context><name>Header</name>
<message><source>AI, turn {done} of {all} · {doing}</source><translation>ИИ, реплика {done} из {all} · {doing}</translation></message>
<message><source>Back</source><translation>Назад</translation></message>
<message><source>Search in this chat</source><translation>Поиск в этом чате</translation></message>
<message><source>Self-play menu</source><translation>Меню автодиалога</translation></message>
<message><source>{name} is typing…</source><translation>{name} печатает…</translation></message>
</context>
<context><name>HelpCard</name>
<message><source>Another country</source><translation>Другая страна</translation></message>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>From the app, not the simulation: it sounds as if things are very hard right now. You deserve a real person beside you. Please tell someone you trust, or call a helpline.</source><translation>Это пишет приложение, а не симуляция: похоже, вам сейчас очень тяжело. Вы заслуживаете того, чтобы рядом был живой человек. Пожалуйста, расскажите об этом тому, кому доверяете, или позвоните на телефон доверия.</translation></message>
<message><source>If you are in danger, call {number}.</source><translation>Если вы в опасности, позвоните по номеру {number}.</translation></message>
<message><source>More helplines</source><translation>Другие линии помощи</translation></message>
</context>
<context><name>HistorySheet</name>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Imports</source><translation>История импорта</translation></message>
<message><source>Nothing has been imported into this chat.</source><translation>В этот чат ещё ничего не импортировано.</translation></message>
<message><source>Pasted text</source><translation>Вставленный текст</translation></message>
<message><source>The import was undone. Messages removed: {count}.</source><translation>Импорт отменён. Удалено сообщений: {count}.</translation></message>
<message><source>The messages that only this import brought are removed. The simulated chat stays.</source><translation>Будут удалены сообщения, которые появились только с этим импортом. Разговор с симуляцией останется.</translation></message>
<message><source>Undo</source><translation>Отменить</translation></message>
<message><source>Undo import</source><translation>Отменить импорт</translation></message>
<message><source>Undo this import?</source><translation>Отменить этот импорт?</translation></message>
<message><source>Undoing the import…</source><translation>Отменяем импорт…</translation></message>
<message><source>{date} · messages added: {count}</source><translation>{date} · добавлено сообщений: {count}</translation></message>
</context>
<context><name>ImportLauncher</name>
<message><source>Choose an export's folder</source><translation>Выберите папку с экспортом</translation></message>
<message><source>Choose an export, a text file or screenshots</source><translation>Выберите экспорт, текстовый файл или скриншоты</translation></message>
<message><source>Finish or cancel this import first.</source><translation>Сначала завершите или отмените этот импорт.</translation></message>
<message><source>There is nothing to paste; copy messages, a screenshot or files first.</source><translation>Вставлять нечего; сначала скопируйте сообщения, скриншот или файлы.</translation></message>
</context>
<context><name>ImportSheet</name>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Check what was read</source><translation>Проверьте прочитанное</translation></message>
<message><source>Copy details</source><translation>Копировать сведения</translation></message>
<message><source>Import</source><translation>Импортировать</translation></message>
<message><source>Imported</source><translation>Импорт завершён</translation></message>
<message><source>Importing</source><translation>Идёт импорт</translation></message>
<message><source>Messages added: {count}.</source><translation>Добавлено сообщений: {count}.</translation></message>
<message><source>Next</source><translation>Далее</translation></message>
<message><source>Nothing new: these messages were already here.</source><translation>Ничего нового: эти сообщения уже есть.</translation></message>
<message><source>OK</source><translation>ОК</translation></message>
<message><source>Reading the chat</source><translation>Читаем переписку</translation></message>
<message><source>Starting…</source><translation>Начинаем…</translation></message>
<message><source>That could not be imported</source><translation>Не удалось импортировать</translation></message>
<message><source>The sides were swapped.</source><translation>Стороны поменялись местами.</translation></message>
<message><source>Undo</source><translation>Отменить</translation></message>
<message><source>Who is who?</source><translation>Кто есть кто?</translation></message>
<message><source>Whom do you want to talk to?</source><translation>С кем вы хотите поговорить?</translation></message>
</context>
<context><name>JobRow</name>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Pause</source><translation>Пауза</translation></message>
<message><source>Paused</source><translation>На паузе</translation></message>
<message><source>Resume</source><translation>Продолжить</translation></message>
<message><source>Starting…</source><translation>Начинаем…</translation></message>
<message><source>{minutes} min left</source><translation>ещё {minutes} мин</translation></message>
<message><source>{seconds} s left</source><translation>ещё {seconds} с</translation></message>
</context>
<context><name>JoinSheet</name>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Choose a persona</source><translation>Выберите собеседника</translation></message>
<message><source>Join</source><translation>Объединить</translation></message>
<message><source>Join {name} with another persona</source><translation>Объединить «{name}» с другим собеседником</translation></message>
<message><source>Starting…</source><translation>Начинаем…</translation></message>
<message><source>The same person</source><translation>Тот же человек</translation></message>
<message><source>The two chats become one, with all their messages, media and facts. Where their care settings differ, the more careful one holds.</source><translation>Два чата станут одним, со всеми сообщениями, медиафайлами и фактами. Если настройки бережного общения различаются, действует более осторожная.</translation></message>
<message><source>{name} becomes part of {other}, and the chat keeps the name {other}.</source><translation>Чат «{name}» войдёт в чат «{other}», и название останется «{other}».</translation></message>
<message><source>{name} is now part of {other}.</source><translation>Чат «{name}» теперь часть чата «{other}».</translation></message>
</context>
<context><name>KnownPlaces</name>
<message><source>Meet in a scene</source><translation>Встретиться в сцене</translation></message>
<message><source>Places</source><translation>Места</translation></message>
<message><source>Places they know</source><translation>Знакомые места</translation></message>
</context>
<context><name>Launch</name>
<message><source>The app can't start</source><translation>Не удаётся запустить приложение</translation></message>
</context>
<context><name>LearnedVoice</name>
<message><source>Before and after</source><translation>До и после</translation></message>
<message><source>Forget</source><translation>Забыть</translation></message>
<message><source>Forget what was learned</source><translation>Забыть выученное</translation></message>
<message><source>Forget what was learned?</source><translation>Забыть выученное?</translation></message>
<message><source>Go back to the earlier voice</source><translation>Вернуть прежнюю манеру</translation></message>
<message><source>Go on learning</source><translation>Продолжить обучение</translation></message>
<message><source>Learn their voice</source><translation>Выучить манеру письма</translation></message>
<message><source>Learn their voice again</source><translation>Выучить манеру письма заново</translation></message>
<message><source>Replies come from {model}, trained on their messages.</source><translation>Отвечает модель {model}, обученная на сообщениях этого человека.</translation></message>
<message><source>Show the progress</source><translation>Показать ход обучения</translation></message>
<message><source>The built-in model can practise on their messages, to sound more like them.</source><translation>Встроенная модель может поучиться на сообщениях этого человека, чтобы писать более похоже.</translation></message>
<message><source>The learned voice is forgotten.</source><translation>Выученная манера забыта.</translation></message>
<message><source>The learned voice rests while another model is chosen in Settings.</source><translation>Выученная манера не используется, пока в настройках выбрана другая модель.</translation></message>
<message><source>The learned voice rests, because some of the messages behind it no longer count.</source><translation>Выученная манера не используется: часть сообщений, на которых она основана, больше не учитывается.</translation></message>
<message><source>Their messages stay, and the voice can be learned again.</source><translation>Сообщения останутся, и манеру можно будет выучить заново.</translation></message>
<message><source>Their voice</source><translation>Обучение манере</translation></message>
<message><source>This voice was learned for an earlier way of writing replies. Learn it again to use it.</source><translation>Эта манера письма выучена для прежнего способа писать ответы. Чтобы ею пользоваться, выучите её заново.</translation></message>
<message><source>Use the learned voice again</source><translation>Снова включить выученную манеру</translation></message>
</context>
<context><name>LinkPrompt</name>
<message><source>Address</source><translation>Адрес</translation></message>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Open</source><translation>Открыть</translation></message>
<message><source>Open this link?</source><translation>Открыть эту ссылку?</translation></message>
</context>
<context><name>ListedChat</name>
<message><source>Messages: {count}</source><translation>Сообщений: {count}</translation></message>
<message><source>Swap</source><translation>Поменять</translation></message>
<message><source>This is {name}, who is already here</source><translation>Это {name}, такой чат уже есть</translation></message>
<message><source>You are {me}</source><translation>Вы — {me}</translation></message>
</context>
<context><name>Listing</name>
<message><source>Chats</source><translation>Чаты</translation></message>
</context>
<context><name>LockController</name>
<message><source>A voice message has not been sent. If you close the window again, it is lost.</source><translation>Голосовое сообщение не отправлено. Если закрыть окно ещё раз, оно пропадёт.</translation></message>
<message><source>Please note</source><translation>Обратите внимание</translation></message>
<message><source>The passcode is set. Ctrl+L locks the chats.</source><translation>Код-пароль задан. Ctrl+L блокирует чаты.</translation></message>
<message><source>The passcode was removed.</source><translation>Код-пароль отключён.</translation></message>
<message><source>What you brought here will be opened after unlocking.</source><translation>То, что вы добавили, откроется после разблокировки.</translation></message>
<message><source>Work that you began is being finished first. The chats stay hidden meanwhile.</source><translation>Сначала завершится начатая вами работа. Чаты всё это время скрыты.</translation></message>
</context>
<context><name>LockScreen</name>
<message><source>Back</source><translation>Назад</translation></message>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Enter your passcode</source><translation>Введите код-пароль</translation></message>
<message><source>Forgot your passcode?</source><translation>Забыли код-пароль?</translation></message>
<message><source>Passcode</source><translation>Код-пароль</translation></message>
<message><source>Recovery key</source><translation>Ключ восстановления</translation></message>
<message><source>Starting…</source><translation>Начинаем…</translation></message>
<message><source>Type the key that you saved or printed when you set the passcode, and choose a new passcode. Without one of the two, nobody can open these chats.</source><translation>Введите ключ, который вы сохранили или распечатали, когда задавали код-пароль, и придумайте новый код-пароль. Без ключа или код-пароля эти чаты не откроет никто.</translation></message>
<message><source>Unlock</source><translation>Разблокировать</translation></message>
<message><source>Use your recovery key</source><translation>Введите ключ восстановления</translation></message>
</context>
<context><name>LookEditor</name>
<message><source>A real person has no drawn face unless you pick one.</source><translation>У реального человека нет нарисованного лица, пока вы сами его не выберете.</translation></message>
<message><source>Back to initials</source><translation>Вернуть инициалы</translation></message>
<message><source>Back to the drawn face</source><translation>Вернуть рисунок</translation></message>
<message><source>Choose a picture</source><translation>Выберите изображение</translation></message>
<message><source>Colour</source><translation>Цвет</translation></message>
<message><source>Pick a drawn face</source><translation>Выбрать нарисованное лицо</translation></message>
<message><source>Picture for this emotion…</source><translation>Фото для этой эмоции…</translation></message>
<message><source>Pictures</source><translation>Изображения</translation></message>
<message><source>Shuffle</source><translation>Наугад</translation></message>
<message><source>That file can't be opened as a picture; choose a JPEG or a PNG.</source><translation>Этот файл не открывается как изображение; выберите JPEG или PNG.</translation></message>
<message><source>Use a photo…</source><translation>Выбрать фото…</translation></message>
</context>
<context><name>LossCurve</name>
<message><source>How much their words surprise the model; lower is better</source><translation>Насколько слова неожиданны для модели; ниже — лучше</translation></message>
</context>
<context><name>MainWindow</name>
<message><source>Quit</source><translation>Выйти</translation></message>
<message><source>Quit without sending?</source><translation>Выйти, не отправив?</translation></message>
<message><source>Your voice message to {name} has not been sent, and will be lost.</source><translation>Голосовое сообщение в чате «{name}» не отправлено и будет потеряно.</translation></message>
</context>
<context><name>MediaSheet</name>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Show more</source><translation>Показать ещё</translation></message>
</context>
<context><name>Memories</name>
<message><source>A year ago</source><translation>Год назад</translation></message>
<message><source>Add to favourites</source><translation>В избранное</translation></message>
<message><source>Added to the favourites in Memories.</source><translation>Добавлено в избранное в «Воспоминаниях».</translation></message>
<message><source>Remove from favourites</source><translation>Убрать из избранного</translation></message>
<message><source>Removed from the favourites.</source><translation>Убрано из избранного.</translation></message>
<message><source>Starred. Memories still leaves out avoided topics and times that are put away.</source><translation>Отмечено. «Воспоминания» по-прежнему не показывают нежелательные темы и убранные периоды.</translation></message>
<message><source>Undo</source><translation>Отменить</translation></message>
<message><source>Without a date</source><translation>Без даты</translation></message>
<message><source>{count} years ago</source><translation>{count} г. назад</translation></message>
</context>
<context><name>MemoriesSheet</name>
<message><source>Choose a day</source><translation>Выберите день</translation></message>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Copy text</source><translation>Копировать текст</translation></message>
<message><source>Favourites</source><translation>Избранное</translation></message>
<message><source>First</source><translation>Начало</translation></message>
<message><source>Make a book…</source><translation>Создать книгу…</translation></message>
<message><source>Memories</source><translation>Воспоминания</translation></message>
<message><source>Month</source><translation>Месяц</translation></message>
<message><source>Next day</source><translation>Следующий день</translation></message>
<message><source>No favourites yet. Right-click a real message and choose “Add to favourites”.</source><translation>В избранном пока пусто. Нажмите на настоящее сообщение правой кнопкой мыши и выберите «В избранное».</translation></message>
<message><source>No messages from this day in other years.</source><translation>В другие годы в этот день сообщений нет.</translation></message>
<message><source>No photos to show. They come with a chat that was exported with its media.</source><translation>Фотографий нет. Они появятся, если экспортировать чат вместе с медиафайлами.</translation></message>
<message><source>No voice messages to show.</source><translation>Голосовых сообщений нет.</translation></message>
<message><source>Photos</source><translation>Фотографии</translation></message>
<message><source>Previous day</source><translation>Предыдущий день</translation></message>
<message><source>Show in the chat</source><translation>Показать в чате</translation></message>
<message><source>Show the nearest day with messages</source><translation>Ближайший день с сообщениями</translation></message>
<message><source>There are no real messages to show here.</source><translation>Здесь пока нет настоящих сообщений.</translation></message>
<message><source>This day</source><translation>Этот день</translation></message>
<message><source>View the photo</source><translation>Открыть фото</translation></message>
<message><source>Voice</source><translation>Голос</translation></message>
</context>
<context><name>MessageMenu</name>
<message><source>Another reply</source><translation>Другой ответ</translation></message>
<message><source>Changed. Later replies will learn from it.</source><translation>Изменено. Следующие ответы это учтут.</translation></message>
<message><source>Copy image</source><translation>Копировать изображение</translation></message>
<message><source>Copy link</source><translation>Копировать ссылку</translation></message>
<message><source>Copy selected text</source><translation>Копировать выделенное</translation></message>
<message><source>Copy text</source><translation>Копировать текст</translation></message>
<message><source>Delete</source><translation>Удалить</translation></message>
<message><source>Delete selected</source><translation>Удалить выбранные</translation></message>
<message><source>Delete the selected messages ({count})?</source><translation>Удалить выбранные сообщения ({count})?</translation></message>
<message><source>Delete this message?</source><translation>Удалить это сообщение?</translation></message>
<message><source>Deleted.</source><translation>Удалено.</translation></message>
<message><source>Edit</source><translation>Изменить</translation></message>
<message><source>Hidden. Replies will keep away from words like these.</source><translation>Скрыто. Ответы будут обходить такие слова.</translation></message>
<message><source>It will also be gone from their memory.</source><translation>Оно исчезнет и из памяти собеседника.</translation></message>
<message><source>Reply</source><translation>Ответить</translation></message>
<message><source>Rewrite the reply in their words.</source><translation>Перепишите ответ словами этого человека.</translation></message>
<message><source>Save as…</source><translation>Сохранить как…</translation></message>
<message><source>Show again</source><translation>Показать снова</translation></message>
<message><source>Show in folder</source><translation>Показать в папке</translation></message>
<message><source>That hurt</source><translation>Это больно читать</translation></message>
<message><source>They will also be gone from their memory. Messages of the real chat stay.</source><translation>Они исчезнут и из памяти собеседника. Сообщения настоящей переписки останутся.</translation></message>
<message><source>They'd say it like this</source><translation>Это звучало бы так</translation></message>
<message><source>They'd say it like this…</source><translation>Это звучало бы так…</translation></message>
<message><source>This picture can't be read.</source><translation>Не удаётся прочитать это изображение.</translation></message>
<message><source>Undo</source><translation>Отменить</translation></message>
<message><source>Why this reply</source><translation>Почему такой ответ</translation></message>
</context>
<context><name>Messages</name>
<message><source>A hidden message</source><translation>Скрытое сообщение</translation></message>
<message><source>A quote from a time that is put away</source><translation>Цитата из убранного периода</translation></message>
<message><source>Cancelled call</source><translation>Отменённый звонок</translation></message>
<message><source>Contact</source><translation>Контакт</translation></message>
<message><source>Damaged file</source><translation>Файл повреждён</translation></message>
<message><source>Declined call</source><translation>Отклонённый звонок</translation></message>
<message><source>Export the chat again with media switched on, then import it.</source><translation>Экспортируйте чат ещё раз вместе с медиафайлами и импортируйте его.</translation></message>
<message><source>Favourite</source><translation>В избранном</translation></message>
<message><source>File</source><translation>Файл</translation></message>
<message><source>Fold again or bring back</source><translation>Свернуть или вернуть</translation></message>
<message><source>Forwarded from {name}</source><translation>Переслано от: {name}</translation></message>
<message><source>Forwarded message</source><translation>Пересланное сообщение</translation></message>
<message><source>GIF</source><translation>GIF</translation></message>
<message><source>History was cleared</source><translation>История очищена</translation></message>
<message><source>Incoming call</source><translation>Входящий звонок</translation></message>
<message><source>Location</source><translation>Геопозиция</translation></message>
<message><source>Look inside or bring back</source><translation>Заглянуть или вернуть</translation></message>
<message><source>Missed call</source><translation>Пропущенный звонок</translation></message>
<message><source>Music</source><translation>Музыка</translation></message>
<message><source>No messages here yet</source><translation>Здесь пока нет сообщений</translation></message>
<message><source>Not in the export</source><translation>Нет в экспорте</translation></message>
<message><source>Notice</source><translation>Служебное сообщение</translation></message>
<message><source>Other programs can't read a locked file. The copy that you save is not protected by the passcode.</source><translation>Другие программы не могут прочитать зашифрованный файл. Сохранённая копия не будет защищена код-паролем.</translation></message>
<message><source>Outgoing call</source><translation>Исходящий звонок</translation></message>
<message><source>Photo</source><translation>Фото</translation></message>
<message><source>Poll</source><translation>Опрос</translation></message>
<message><source>Put away: {days}</source><translation>Убрано: {days}</translation></message>
<message><source>Quote from the real chat</source><translation>Цитата из переписки</translation></message>
<message><source>Quote from {date}</source><translation>Цитата от {date}</translation></message>
<message><source>Real photo from {date}</source><translation>Настоящее фото от {date}</translation></message>
<message><source>Real voice from {date}</source><translation>Настоящий голос, {date}</translation></message>
<message><source>Reply</source><translation>Ответ</translation></message>
<message><source>Save a copy to open it</source><translation>Сохраните копию, чтобы открыть файл</translation></message>
<message><source>Save as…</source><translation>Сохранить как…</translation></message>
<message><source>Say hello to begin. The replies are an AI simulation.</source><translation>Поздоровайтесь, чтобы начать. Отвечать будет симуляция на основе ИИ.</translation></message>
<message><source>Show in the chat</source><translation>Показать в чате</translation></message>
<message><source>Show on a map in the browser</source><translation>Показать на карте в браузере</translation></message>
<message><source>Sticker</source><translation>Стикер</translation></message>
<message><source>The data folder is locked; save the copy somewhere else.</source><translation>Папка с данными зашифрована; сохраните копию в другом месте.</translation></message>
<message><source>The message is not in this chat</source><translation>Этого сообщения нет в чате</translation></message>
<message><source>The real chat ends here. What follows is an AI simulation.</source><translation>Здесь заканчивается настоящая переписка. Дальше — симуляция на основе ИИ.</translation></message>
<message><source>These words come from the real chat. Click to see where.</source><translation>Это слова из настоящей переписки. Нажмите, чтобы увидеть, откуда они.</translation></message>
<message><source>They really sent this. Click to see where.</source><translation>Это из настоящей переписки. Нажмите, чтобы увидеть, откуда.</translation></message>
<message><source>This file could be a program, so a click only shows its folder.</source><translation>Этот файл может оказаться программой, поэтому по нажатию откроется только его папка.</translation></message>
<message><source>This sticker is not in the export, so its emoji stands in.</source><translation>Этого стикера нет в экспорте, поэтому показан его эмодзи.</translation></message>
<message><source>This whole chat is an AI simulation.</source><translation>Весь этот чат — симуляция на основе ИИ.</translation></message>
<message><source>Try again</source><translation>Попробовать снова</translation></message>
<message><source>Unread messages</source><translation>Непрочитанные сообщения</translation></message>
<message><source>Video</source><translation>Видео</translation></message>
<message><source>Video message</source><translation>Видеосообщение</translation></message>
<message><source>Voice message</source><translation>Голосовое сообщение</translation></message>
<message><source>Votes: {count}</source><translation>Голосов: {count}</translation></message>
<message><source>edited</source><translation>изменено</translation></message>
<message><source>via {name}</source><translation>через {name}</translation></message>
<message><source>{name} (AI)</source><translation>{name} (ИИ)</translation></message>
<message><source>{name} changed the auto-delete timer</source><translation>{name} меняет таймер автоудаления</translation></message>
<message><source>{name} changed the chat's theme</source><translation>{name} меняет тему чата</translation></message>
<message><source>{name} changed the group's photo</source><translation>{name} меняет фото группы</translation></message>
<message><source>{name} changed the wallpaper</source><translation>{name} меняет обои</translation></message>
<message><source>{name} joined</source><translation>{name} присоединяется</translation></message>
<message><source>{name} pinned a message</source><translation>{name} закрепляет сообщение</translation></message>
<message><source>{name} took a screenshot</source><translation>{name} делает скриншот</translation></message>
</context>
<context><name>MoodChart</name>
<message><source>Emotions over time</source><translation>Как менялись эмоции</translation></message>
<message><source>now</source><translation>сейчас</translation></message>
</context>
<context><name>MoodSection</name>
<message><source>As you talk, the course of their feelings will be drawn here.</source><translation>По ходу разговора здесь будет видно, как меняются чувства собеседника.</translation></message>
<message><source>Feelings</source><translation>Чувства</translation></message>
<message><source>Trust</source><translation>Доверие</translation></message>
<message><source>{level} of 10</source><translation>{level} из 10</translation></message>
</context>
<context><name>NewPasscode</name>
<message><source>A few unrelated words are hard to guess and easy to remember.</source><translation>Несколько не связанных между собой слов трудно угадать и легко запомнить.</translation></message>
<message><source>New passcode</source><translation>Новый код-пароль</translation></message>
<message><source>Password</source><translation>Пароль</translation></message>
<message><source>The same again</source><translation>Ещё раз</translation></message>
</context>
<context><name>NewPersonaSheet</name>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Character cards</source><translation>Карточки персонажей</translation></message>
<message><source>Choose a SillyTavern card</source><translation>Выберите карточку SillyTavern</translation></message>
<message><source>Create</source><translation>Создать</translation></message>
<message><source>Description</source><translation>Описание</translation></message>
<message><source>From a card…</source><translation>Из карточки…</translation></message>
<message><source>Name</source><translation>Имя</translation></message>
<message><source>New persona</source><translation>Новый собеседник</translation></message>
<message><source>Who they are, and how they write</source><translation>Кто это и как пишет</translation></message>
<message><source>With no chat to learn from, they need a language model. You can add real messages later.</source><translation>Без переписки, на которой можно учиться, нужна языковая модель. Настоящие сообщения можно добавить позже.</translation></message>
</context>
<context><name>Notifier</name>
<message><source>New message</source><translation>Новое сообщение</translation></message>
<message><source>{name} (AI)</source><translation>{name} (ИИ)</translation></message>
</context>
<context><name>PagePreview</name>
<message><source>Making the preview…</source><translation>Готовим предпросмотр…</translation></message>
<message><source>Next page</source><translation>Следующая страница</translation></message>
<message><source>Preview</source><translation>Предпросмотр</translation></message>
<message><source>Preview: page {page} of the first {count}</source><translation>Предпросмотр: страница {page} из первых {count}</translation></message>
<message><source>Previous page</source><translation>Предыдущая страница</translation></message>
</context>
<context><name>PagedList</name>
<message><source>Show more</source><translation>Показать ещё</translation></message>
</context>
<context><name>PasscodeField</name>
<message><source>Caps Lock is on.</source><translation>Включён Caps Lock.</translation></message>
<message><source>Hide the passcode</source><translation>Скрыть код-пароль</translation></message>
<message><source>Show the passcode</source><translation>Показать код-пароль</translation></message>
</context>
<context><name>PasscodeOffer</name>
<message><source>Anyone who uses this computer can read these chats. A passcode locks them.</source><translation>Эти чаты может прочитать любой, кто пользуется компьютером. Код-пароль их закроет.</translation></message>
<message><source>Not now</source><translation>Не сейчас</translation></message>
<message><source>Set a passcode</source><translation>Задать код-пароль</translation></message>
</context>
<context><name>PasscodeSheet</name>
<message><source>Anyone who uses this computer will be able to read your chats again.</source><translation>Любой, кто пользуется этим компьютером, снова сможет читать ваши чаты.</translation></message>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Change the passcode</source><translation>Изменить код-пароль</translation></message>
<message><source>Change the passcode…</source><translation>Изменить код-пароль…</translation></message>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Current passcode</source><translation>Текущий код-пароль</translation></message>
<message><source>Decrypting your chats</source><translation>Чаты расшифровываются</translation></message>
<message><source>Lock if unused for</source><translation>Автоблокировка через</translation></message>
<message><source>Never</source><translation>Никогда</translation></message>
<message><source>New recovery key</source><translation>Новый ключ восстановления</translation></message>
<message><source>New recovery key…</source><translation>Новый ключ восстановления…</translation></message>
<message><source>Next</source><translation>Далее</translation></message>
<message><source>Passcode</source><translation>Код-пароль</translation></message>
<message><source>Remove</source><translation>Убрать</translation></message>
<message><source>Remove the passcode</source><translation>Отключить код-пароль</translation></message>
<message><source>Remove the passcode…</source><translation>Отключить код-пароль…</translation></message>
<message><source>Save</source><translation>Сохранить</translation></message>
<message><source>The old key will no longer open these chats. It still opens earlier backups.</source><translation>Старый ключ больше не откроет эти чаты. Прежние резервные копии он по-прежнему открывает.</translation></message>
<message><source>The passcode was changed.</source><translation>Код-пароль изменён.</translation></message>
<message><source>The recovery key stays the same. Earlier backups keep the passcode that they were made with.</source><translation>Ключ восстановления не меняется. У прежних резервных копий остаётся тот код-пароль, с которым они сделаны.</translation></message>
<message><source>The recovery key was replaced.</source><translation>Ключ восстановления заменён.</translation></message>
<message><source>Your chats are encrypted. Ctrl+L locks them at once.</source><translation>Ваши чаты зашифрованы. Ctrl+L сразу их блокирует.</translation></message>
<message><source>{minutes} min</source><translation>{minutes} мин</translation></message>
</context>
<context><name>PlacesSheet</name>
<message><source>Add a place inside</source><translation>Добавить место внутри</translation></message>
<message><source>Add a world</source><translation>Добавить мир</translation></message>
<message><source>Add an object</source><translation>Добавить предмет</translation></message>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Deleted.</source><translation>Удалено.</translation></message>
<message><source>Everything in it goes too.</source><translation>Всё, что внутри, тоже исчезнет.</translation></message>
<message><source>Forget all</source><translation>Забыть всё</translation></message>
<message><source>None yet. They learn a game's scene when they enter it, or you can add places yourself.</source><translation>Пока ни одного. Собеседник запоминает игровую сцену, когда попадает в неё; места можно добавить и вручную.</translation></message>
<message><source>Options for: {place}</source><translation>Действия: {place}</translation></message>
<message><source>Places they know</source><translation>Знакомые места</translation></message>
<message><source>Remove</source><translation>Убрать</translation></message>
<message><source>Remove “{place}”?</source><translation>Убрать «{place}»?</translation></message>
<message><source>Rename</source><translation>Переименовать</translation></message>
<message><source>What they saw lately</source><translation>Увиденное недавно</translation></message>
</context>
<context><name>Plan</name>
<message><source>Drag yourself, or walk with the arrow keys.</source><translation>Перетащите себя или ходите стрелками.</translation></message>
<message><source>The scene from above</source><translation>Сцена сверху</translation></message>
<message><source>You</source><translation>Вы</translation></message>
</context>
<context><name>ProfilePanel</name>
<message><source>Close profile</source><translation>Закрыть профиль</translation></message>
<message><source>Edit profile</source><translation>Изменить профиль</translation></message>
<message><source>Profile</source><translation>Профиль</translation></message>
</context>
<context><name>ProfileSheet</name>
<message><source>Background</source><translation>Биография</translation></message>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Details</source><translation>Сведения</translation></message>
<message><source>Edit profile</source><translation>Изменить профиль</translation></message>
<message><source>Every persona knows your background. An imported one calls you by your name in that chat.</source><translation>Вашу биографию знают все собеседники. Импортированные зовут вас так, как в той переписке.</translation></message>
<message><source>Look</source><translation>Внешность</translation></message>
<message><source>My profile</source><translation>Мой профиль</translation></message>
<message><source>Name</source><translation>Имя</translation></message>
<message><source>Place</source><translation>Место</translation></message>
<message><source>Save</source><translation>Сохранить</translation></message>
<message><source>The background is anything about them that the chat doesn't say. They keep it in mind.</source><translation>В биографии можно написать всё, чего нет в переписке. Собеседник будет это помнить.</translation></message>
</context>
<context><name>ProgressBar</name>
<message><source>Progress</source><translation>Ход выполнения</translation></message>
</context>
<context><name>ProviderPage</name>
<message><source>A GGUF file of my own…</source><translation>Свой файл GGUF…</translation></message>
<message><source>Asking for one word; nothing from your chats is sent…</source><translation>Просим ответить одним словом; из ваших чатов ничего не отправляется…</translation></message>
<message><source>Asking for the list of models…</source><translation>Запрашиваем список моделей…</translation></message>
<message><source>Choose a GGUF model</source><translation>Выберите модель GGUF</translation></message>
<message><source>Chosen automatically</source><translation>Выбирается автоматически</translation></message>
<message><source>List the models</source><translation>Список моделей</translation></message>
<message><source>Test</source><translation>Проверить</translation></message>
<message><source>The server lists no models; type the model's name.</source><translation>Сервер не назвал ни одной модели; введите название вручную.</translation></message>
<message><source>{model} ({size})</source><translation>{model} ({size})</translation></message>
</context>
<context><name>PutAwayList</name>
<message><source>Bring back</source><translation>Вернуть</translation></message>
<message><source>Choose the days…</source><translation>Выбрать дни…</translation></message>
<message><source>From {day}. For a single day, pick it again.</source><translation>Начало: {day}. Чтобы убрать один день, выберите его ещё раз.</translation></message>
<message><source>The first day to put away</source><translation>С какого дня убрать</translation></message>
<message><source>The last day to put away</source><translation>По какой день убрать</translation></message>
<message><source>They will know nothing of those days, and the chat shows them folded. Nothing is deleted.</source><translation>Собеседник ничего не будет знать об этих днях, а в чате они будут свёрнуты. Ничего не удаляется.</translation></message>
<message><source>To the end</source><translation>До конца</translation></message>
</context>
<context><name>PutAwaySheet</name>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Put a time away</source><translation>Убрать период</translation></message>
<message><source>Save</source><translation>Сохранить</translation></message>
</context>
<context><name>RecordingBar</name>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Recorded</source><translation>Записано</translation></message>
<message><source>Recording a voice message</source><translation>Запись голосового сообщения</translation></message>
<message><source>Send the voice message</source><translation>Отправить голосовое сообщение</translation></message>
<message><source>Stop recording</source><translation>Остановить запись</translation></message>
</context>
<context><name>RecoveryKeyView</name>
<message><source>If you forget the passcode, choose “Forgot your passcode?” on the lock screen, and type this key.</source><translation>Если забудете код-пароль, нажмите «Забыли код-пароль?» на экране блокировки и введите этот ключ.</translation></message>
<message><source>If you forget the passcode, only this key can open your chats. Nobody else has a copy.</source><translation>Если вы забудете код-пароль, чаты откроет только этот ключ. Копии нет больше ни у кого.</translation></message>
<message><source>Keep it away from this computer: on paper, or on a stick. Whoever has it can read the chats.</source><translation>Храните его не на этом компьютере: на бумаге или на флешке. Любой, у кого он есть, может читать чаты.</translation></message>
<message><source>Print…</source><translation>Распечатать…</translation></message>
<message><source>Recovery key</source><translation>Ключ восстановления</translation></message>
<message><source>Save to a file…</source><translation>Сохранить в файл…</translation></message>
<message><source>Saved as {name}.</source><translation>Сохранено как {name}.</translation></message>
</context>
<context><name>RestoreSheet</name>
<message><source>Backups</source><translation>Резервные копии</translation></message>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Choose a backup</source><translation>Выберите резервную копию</translation></message>
<message><source>Finish or cancel this restore first.</source><translation>Сначала завершите или отмените это восстановление.</translation></message>
<message><source>Here already. {details}</source><translation>Уже здесь. {details}</translation></message>
<message><source>Here as {name}. {details}</source><translation>Здесь под именем {name}. {details}</translation></message>
<message><source>In the backup. {details}</source><translation>В копии. {details}</translation></message>
<message><source>Keep both</source><translation>Оставить оба</translation></message>
<message><source>Keep the one that is here</source><translation>Оставить тот, что здесь</translation></message>
<message><source>Made on {date}</source><translation>Создана {date}</translation></message>
<message><source>Messages: {count}</source><translation>Сообщений: {count}</translation></message>
<message><source>Messages: {count}, up to {date}</source><translation>Сообщений: {count}, по {date}</translation></message>
<message><source>Open</source><translation>Открыть</translation></message>
<message><source>Password, passcode or recovery key</source><translation>Пароль, код-пароль или ключ восстановления</translation></message>
<message><source>Replace</source><translation>Заменить</translation></message>
<message><source>Replace it with the backup</source><translation>Заменить резервной копией</translation></message>
<message><source>Replace with the backup?</source><translation>Заменить резервной копией?</translation></message>
<message><source>Restore</source><translation>Восстановить</translation></message>
<message><source>Restore a backup</source><translation>Восстановление из копии</translation></message>
<message><source>Restored: {names}.</source><translation>Восстановлено: {names}.</translation></message>
<message><source>Starting…</source><translation>Начинаем…</translation></message>
<message><source>The chat here is damaged. The backup takes its place.</source><translation>Этот чат здесь повреждён. Его заменит резервная копия.</translation></message>
<message><source>The chats stay as they are.</source><translation>Чаты остались как были.</translation></message>
<message><source>This backup is encrypted. Type its password, or the passcode that the chats had when it was made, or their recovery key.</source><translation>Эта копия зашифрована. Введите её пароль, код-пароль, который был у чатов при её создании, или их ключ восстановления.</translation></message>
<message><source>This is a safety copy. It brings back what was deleted, and keeps what came since.</source><translation>Это страховочная копия. Она вернёт удалённое и сохранит то, что появилось позже.</translation></message>
<message><source>Undo</source><translation>Отменить</translation></message>
<message><source>Whatever was imported or said since the backup is removed in: {names}.</source><translation>Всё, что было импортировано или сказано после создания копии, будет удалено в чатах: {names}.</translation></message>
</context>
<context><name>ResultSheet</name>
<message><source>After</source><translation>После</translation></message>
<message><source>Before</source><translation>До</translation></message>
<message><source>Before and after</source><translation>До и после</translation></message>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Go back</source><translation>Вернуть как было</translation></message>
<message><source>Keep it</source><translation>Оставить</translation></message>
<message><source>Surprise at their unseen messages: {before} before, {after} after.</source><translation>Неожиданность незнакомых модели сообщений: {before} до, {after} после.</translation></message>
<message><source>Their real reply</source><translation>Настоящий ответ</translation></message>
<message><source>You wrote</source><translation>Вы написали</translation></message>
</context>
<context><name>Review</name>
<message><source>Mend any misread words, set who wrote each message, and remove what is no message.</source><translation>Исправьте неверно прочитанные слова, укажите автора каждого сообщения и уберите лишнее.</translation></message>
</context>
<context><name>ReviewLine</name>
<message><source>Message</source><translation>Сообщение</translation></message>
<message><source>Remove</source><translation>Убрать</translation></message>
<message><source>Who wrote it</source><translation>Автор</translation></message>
<message><source>You</source><translation>Вы</translation></message>
</context>
<context><name>SaveJob</name>
<message><source>Saved as {name}.</source><translation>Сохранено как {name}.</translation></message>
</context>
<context><name>Search</name>
<message><source>Chats</source><translation>Чаты</translation></message>
<message><source>Messages found: {count}</source><translation>Найдено сообщений: {count}</translation></message>
<message><source>No message has these words</source><translation>Сообщений с такими словами нет</translation></message>
<message><source>Related messages</source><translation>Близкие по смыслу</translation></message>
<message><source>Searching…</source><translation>Идёт поиск…</translation></message>
<message><source>The latest {count} found</source><translation>Последние из найденных: {count}</translation></message>
</context>
<context><name>SelfPlay</name>
<message><source>A character card could not be read</source><translation>Не удалось прочитать карточку персонажа</translation></message>
<message><source>Import a chat or make a persona first.</source><translation>Сначала импортируйте чат или создайте собеседника.</translation></message>
<message><source>The usual model</source><translation>Обычная модель</translation></message>
</context>
<context><name>SelfPlayMenu</name>
<message><source>Both personas and their chats stay.</source><translation>Оба собеседника и их чаты останутся.</translation></message>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Delete</source><translation>Удалить</translation></message>
<message><source>Delete this self-play?</source><translation>Удалить этот автодиалог?</translation></message>
<message><source>Deleted.</source><translation>Удалено.</translation></message>
<message><source>Delete…</source><translation>Удалить…</translation></message>
<message><source>Export…</source><translation>Экспорт…</translation></message>
<message><source>Options</source><translation>Параметры</translation></message>
<message><source>Options…</source><translation>Параметры…</translation></message>
<message><source>Pause</source><translation>Пауза</translation></message>
<message><source>Pin</source><translation>Закрепить</translation></message>
<message><source>Play</source><translation>Запустить</translation></message>
<message><source>Save</source><translation>Сохранить</translation></message>
<message><source>Stop at a goodbye or a loop</source><translation>Остановиться при прощании или повторах</translation></message>
<message><source>Unpin</source><translation>Открепить</translation></message>
<message><source>Who writes for {name}</source><translation>{name}: кто пишет ответы</translation></message>
</context>
<context><name>SelfPlayPane</name>
<message><source>Copy</source><translation>Копировать</translation></message>
<message><source>Go on</source><translation>Продолжить</translation></message>
<message><source>It came to a natural close.</source><translation>Разговор подошёл к концу.</translation></message>
<message><source>Join in…</source><translation>Вступить в разговор…</translation></message>
<message><source>One more turn</source><translation>Ещё одна реплика</translation></message>
<message><source>Pause</source><translation>Пауза</translation></message>
<message><source>Play</source><translation>Запустить</translation></message>
<message><source>Retry</source><translation>Повторить</translation></message>
<message><source>Send</source><translation>Отправить</translation></message>
<message><source>Settings</source><translation>Настройки</translation></message>
<message><source>That was the last turn.</source><translation>Это была последняя реплика.</translation></message>
<message><source>They began to repeat themselves.</source><translation>Они начали повторяться.</translation></message>
<message><source>They said goodbye.</source><translation>Они попрощались.</translation></message>
</context>
<context><name>SendSheet</name>
<message><source>A saved chat? Import it</source><translation>Сохранённая переписка? Импортировать</translation></message>
<message><source>Add a caption…</source><translation>Добавить подпись…</translation></message>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>No model is shown the photo, so say in the caption what is in it.</source><translation>Модель не увидит фото, поэтому напишите в подписи, что на нём.</translation></message>
<message><source>Screenshots of a chat? Import them</source><translation>Скриншоты переписки? Импортировать</translation></message>
<message><source>Send</source><translation>Отправить</translation></message>
<message><source>Send to {name}</source><translation>Отправить: {name}</translation></message>
<message><source>The model is shown the photo, without its place, date or camera.</source><translation>Модели покажут фото без места, даты и сведений о камере.</translation></message>
</context>
<context><name>SetPasscodeSheet</name>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Encrypting your chats</source><translation>Чаты шифруются</translation></message>
<message><source>Exports in the app's raw folder are encrypted too. Those that you keep elsewhere, and earlier backups, stay readable until you delete them.</source><translation>Экспорты в папке raw приложения тоже шифруются. Те, что лежат в других местах, и прежние резервные копии можно прочитать, пока вы их не удалите.</translation></message>
<message><source>It encrypts your chats, with their photos and recordings, and every backup from now on.</source><translation>Он шифрует ваши чаты вместе с фото и записями, а также все новые резервные копии.</translation></message>
<message><source>Next</source><translation>Далее</translation></message>
<message><source>Set a passcode</source><translation>Задать код-пароль</translation></message>
<message><source>Set the passcode</source><translation>Задать код-пароль</translation></message>
</context>
<context><name>SettingRow</name>
<message><source>Choose a folder</source><translation>Выберите папку</translation></message>
</context>
<context><name>SettingsSheet</name>
<message><source>Advanced</source><translation>Ещё</translation></message>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Chat</source><translation>Чат</translation></message>
<message><source>Games</source><translation>Игры</translation></message>
<message><source>I agree</source><translation>Соглашаюсь</translation></message>
<message><source>Parts of your chat will leave this computer</source><translation>Часть переписки покинет этот компьютер</translation></message>
<message><source>Replies</source><translation>Ответы</translation></message>
<message><source>Save</source><translation>Сохранить</translation></message>
<message><source>Settings</source><translation>Настройки</translation></message>
<message><source>This provider needs an address; type it and save again.</source><translation>Этому сервису нужен адрес; введите его и сохраните ещё раз.</translation></message>
<message><source>Window</source><translation>Вид</translation></message>
</context>
<context><name>SharedMedia</name>
<message><source>Files</source><translation>Файлы</translation></message>
<message><source>GIFs</source><translation>GIF</translation></message>
<message><source>Links</source><translation>Ссылки</translation></message>
<message><source>Music</source><translation>Музыка</translation></message>
<message><source>Photos</source><translation>Фотографии</translation></message>
<message><source>Shared media</source><translation>Общие медиа</translation></message>
<message><source>Videos</source><translation>Видео</translation></message>
<message><source>Voice messages</source><translation>Голосовые сообщения</translation></message>
</context>
<context><name>Sheet</name>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Copy details</source><translation>Копировать сведения</translation></message>
<message><source>OK</source><translation>ОК</translation></message>
<message><source>Save</source><translation>Сохранить</translation></message>
</context>
<context><name>SourcesSheet</name>
<message><source>A model wrote this after reading these real messages. Click one to see it in the chat.</source><translation>Модель написала это, прочитав эти настоящие сообщения. Нажмите на любое, чтобы увидеть его в чате.</translation></message>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Neither they nor a model wrote this: it is a stock line of the app's own.</source><translation>Это не слова собеседника и не ответ модели, а готовая фраза самого приложения.</translation></message>
<message><source>No model wrote this: it repeats something that they really said. Click to see where.</source><translation>Это написала не модель: здесь повторяются настоящие слова человека. Нажмите, чтобы увидеть, откуда они.</translation></message>
<message><source>They really sent this. The app chose it for what you wrote. Click to see where.</source><translation>Это из настоящей переписки. Приложение выбрало это в ответ на ваши слова. Нажмите, чтобы увидеть, откуда.</translation></message>
<message><source>This reply drew on no particular message of the real chat.</source><translation>Этот ответ не опирается на какое-то одно сообщение из настоящей переписки.</translation></message>
<message><source>Why this reply</source><translation>Почему такой ответ</translation></message>
</context>
<context><name>SpeechBar</name>
<message><source>Download</source><translation>Скачать</translation></message>
<message><source>Not now</source><translation>Не сейчас</translation></message>
<message><source>One download of {size} lets your voice messages be understood, on this computer.</source><translation>Одна загрузка ({size}) позволит распознавать ваши голосовые на этом компьютере.</translation></message>
<message><source>Starting…</source><translation>Начинаем…</translation></message>
</context>
<context><name>StartSheet</name>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>None: they are themselves</source><translation>Без ролей: они остаются собой</translation></message>
<message><source>Roles</source><translation>Роли</translation></message>
<message><source>Self-play</source><translation>Автодиалог</translation></message>
<message><source>Start</source><translation>Начать</translation></message>
<message><source>Stop at a goodbye or a loop</source><translation>Остановиться при прощании или повторах</translation></message>
<message><source>Templates…</source><translation>Шаблоны…</translation></message>
<message><source>Topic</source><translation>Тема</translation></message>
<message><source>Turns</source><translation>Реплики</translation></message>
<message><source>Turns: {count}</source><translation>Реплик: {count}</translation></message>
<message><source>Two personas talk, or one with itself. Your own chats are not changed.</source><translation>Два собеседника говорят друг с другом или один сам с собой. Ваши чаты не меняются.</translation></message>
<message><source>What they talk about</source><translation>О чём они говорят</translation></message>
<message><source>Who answers</source><translation>Кто отвечает</translation></message>
<message><source>Who begins</source><translation>Кто начинает</translation></message>
<message><source>Who writes for the first</source><translation>Кто пишет за первого</translation></message>
<message><source>Who writes for the second</source><translation>Кто пишет за второго</translation></message>
</context>
<context><name>Swapping</name>
<message><source>Swap</source><translation>Поменять</translation></message>
<message><source>Swap sides?</source><translation>Поменять стороны местами?</translation></message>
<message><source>The real messages shown as yours become theirs, and theirs become yours. Their style, mood and facts are learned again from the other side. No message is deleted.</source><translation>Настоящие сообщения, показанные как ваши, станут сообщениями собеседника, а сообщения собеседника — вашими. Манера письма, настроение и факты будут изучены заново. Ни одно сообщение не удаляется.</translation></message>
<message><source>The sides were swapped.</source><translation>Стороны поменялись местами.</translation></message>
<message><source>Undo</source><translation>Отменить</translation></message>
</context>
<context><name>TemplateEditor</name>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Edit the template</source><translation>Изменить шаблон</translation></message>
<message><source>First role</source><translation>Первая роль</translation></message>
<message><source>How it begins</source><translation>С чего всё начинается</translation></message>
<message><source>New template</source><translation>Новый шаблон</translation></message>
<message><source>Save</source><translation>Сохранить</translation></message>
<message><source>Second role</source><translation>Вторая роль</translation></message>
<message><source>Short description</source><translation>Краткое описание</translation></message>
<message><source>The scene, which both know</source><translation>Ситуация, известная обоим</translation></message>
<message><source>Title</source><translation>Название</translation></message>
<message><source>What the first one does</source><translation>Что делает первый</translation></message>
<message><source>What the second one does</source><translation>Что делает второй</translation></message>
<message><source>Write {topic} for the topic, {name} for the speaker and {other} for the one across.</source><translation>Пишите {topic} вместо темы, {name} вместо говорящего и {other} вместо его собеседника.</translation></message>
</context>
<context><name>TemplatesSheet</name>
<message><source>Choose a template</source><translation>Выберите шаблон</translation></message>
<message><source>Delete</source><translation>Удалить</translation></message>
<message><source>Delete {title}?</source><translation>Удалить «{title}»?</translation></message>
<message><source>Deleted.</source><translation>Удалено.</translation></message>
<message><source>Done</source><translation>Готово</translation></message>
<message><source>Edit…</source><translation>Изменить…</translation></message>
<message><source>If you made it by editing one of the app's templates, that one comes back.</source><translation>Если вы сделали его из встроенного шаблона, вернётся исходный.</translation></message>
<message><source>Import…</source><translation>Импорт…</translation></message>
<message><source>New…</source><translation>Создать…</translation></message>
<message><source>Role templates</source><translation>Шаблоны ролей</translation></message>
<message><source>Save the template</source><translation>Сохранить шаблон</translation></message>
<message><source>Save to a file…</source><translation>Сохранить в файл…</translation></message>
<message><source>Saved to {path}</source><translation>Сохранено: {path}</translation></message>
<message><source>Template</source><translation>Шаблон</translation></message>
<message><source>{title} (yours)</source><translation>{title} (ваш)</translation></message>
</context>
<context><name>TopBar</name>
<message><source>Back</source><translation>Назад</translation></message>
<message><source>Chat menu</source><translation>Меню чата</translation></message>
<message><source>Memories</source><translation>Воспоминания</translation></message>
<message><source>Mood: {emotion}</source><translation>Настроение: {emotion}</translation></message>
<message><source>Profile</source><translation>Профиль</translation></message>
<message><source>Search in this chat</source><translation>Поиск в этом чате</translation></message>
<message><source>simulation</source><translation>симуляция</translation></message>
<message><source>simulation, as of {date}</source><translation>симуляция, на {date}</translation></message>
<message><source>typing</source><translation>печатает</translation></message>
</context>
<context><name>TrainingSheet</name>
<message><source>Another voice is being learned; wait for it to finish, or cancel it.</source><translation>Сейчас идёт другое обучение; дождитесь его конца или отмените его.</translation></message>
<message><source>As planned before</source><translation>Как было задумано</translation></message>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Learn their voice</source><translation>Выучить манеру письма</translation></message>
<message><source>Start</source><translation>Начать</translation></message>
<message><source>The built-in model practises on their real messages, on this computer. The result is kept only if it does better on conversations that it has not seen, and you can always go back.</source><translation>Встроенная модель учится на настоящих сообщениях, на этом компьютере. Результат сохранится, только если он окажется лучше на разговорах, которых модель не видела. Всегда можно вернуть как было.</translation></message>
<message><source>Time to spend</source><translation>Сколько времени потратить</translation></message>
<message><source>Up to 15 minutes</source><translation>До 15 минут</translation></message>
<message><source>Up to a night</source><translation>Хоть всю ночь</translation></message>
<message><source>Up to an hour</source><translation>До часа</translation></message>
<message><source>Working out how long it would take…</source><translation>Считаем, сколько это займёт…</translation></message>
<message><source>You can close this and go on chatting. If you cancel or quit, it can go on later.</source><translation>Можно закрыть это окно и продолжить переписку. После отмены или выхода обучение можно будет продолжить.</translation></message>
</context>
<context><name>TrashSheet</name>
<message><source>A deleted fact</source><translation>Удалённый факт</translation></message>
<message><source>A learned voice</source><translation>Выученная манера</translation></message>
<message><source>A removed place</source><translation>Удалённое место</translation></message>
<message><source>A role template</source><translation>Шаблон ролей</translation></message>
<message><source>A self-play</source><translation>Автодиалог</translation></message>
<message><source>An import that was undone</source><translation>Отменённый импорт</translation></message>
<message><source>Bring back</source><translation>Вернуть</translation></message>
<message><source>Bringing it back…</source><translation>Возвращаем…</translation></message>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Deleted messages</source><translation>Удалённые сообщения</translation></message>
<message><source>Erase</source><translation>Стереть</translation></message>
<message><source>Erase it now?</source><translation>Стереть сейчас?</translation></message>
<message><source>Erase now</source><translation>Стереть сейчас</translation></message>
<message><source>It can't be brought back afterwards.</source><translation>Вернуть это потом будет нельзя.</translation></message>
<message><source>It is back.</source><translation>Восстановлено.</translation></message>
<message><source>Nothing was deleted lately.</source><translation>В последнее время ничего не удалялось.</translation></message>
<message><source>Recently deleted</source><translation>Недавно удалённое</translation></message>
<message><source>The chat before it was replaced</source><translation>Чат до замены</translation></message>
<message><source>The simulated chat</source><translation>Симуляция</translation></message>
<message><source>Two personas before they were joined</source><translation>Два собеседника до объединения</translation></message>
<message><source>Undo</source><translation>Отменить</translation></message>
<message><source>What they saw lately</source><translation>Увиденное недавно</translation></message>
<message><source>What you delete stays here for {days} days. Deleting a person erases all of theirs at once.</source><translation>Удалённое хранится здесь {days} дней. Если удалить собеседника, всё связанное с ним стирается сразу.</translation></message>
<message><source>You can undo this for {days} days, under Recently deleted.</source><translation>Это можно отменить в течение {days} дней в разделе «Недавно удалённое».</translation></message>
</context>
<context><name>TwoSides</name>
<message><source>Also make a persona of me</source><translation>Создать и мою симуляцию</translation></message>
<message><source>Swap</source><translation>Поменять</translation></message>
<message><source>The file does not say who is who; swap the two if this is wrong.</source><translation>В файле не указано, кто есть кто; если здесь ошибка, поменяйте местами.</translation></message>
<message><source>The one you'll talk to</source><translation>Ваш собеседник</translation></message>
<message><source>You</source><translation>Вы</translation></message>
</context>
<context><name>UnopenedSheet</name>
<message><source>A copy of the real messages, without media, can be made into a new chat.</source><translation>Из копии настоящих сообщений можно создать новый чат, но без фотографий и записей.</translation></message>
<message><source>A newer version of the app saved this chat. It is unharmed: update to open it.</source><translation>Этот чат сохранён более новой версией приложения. Он цел: чтобы открыть его, обновите приложение.</translation></message>
<message><source>All that is left of this chat is erased for good: the damaged file, which an expert might still read, its photos and recordings, its self-plays, and the app's copy of the real messages. Your backups and the files that you imported from are not touched.</source><translation>Всё, что осталось от этого чата, будет стёрто навсегда: повреждённый файл, который специалист, возможно, ещё смог бы прочитать, фотографии и записи, автодиалоги с этим собеседником и копия настоящих сообщений в приложении. Резервные копии и файлы, из которых вы импортировали чат, останутся.</translation></message>
<message><source>Both personas and their chats stay.</source><translation>Оба собеседника и их чаты останутся.</translation></message>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Delete</source><translation>Удалить</translation></message>
<message><source>Delete {name}?</source><translation>Удалить чат «{name}»?</translation></message>
<message><source>Deleted.</source><translation>Удалено.</translation></message>
<message><source>Delete…</source><translation>Удалить…</translation></message>
<message><source>Recover the real messages…</source><translation>Вернуть настоящие сообщения…</translation></message>
<message><source>Restore a backup…</source><translation>Восстановить из копии…</translation></message>
<message><source>Show in folder</source><translation>Показать в папке</translation></message>
<message><source>The chat is no longer damaged, so it was not deleted.</source><translation>Чат больше не повреждён, поэтому он не удалён.</translation></message>
<message><source>The file that holds this chat is damaged or missing. The app has left it alone.</source><translation>Файл, в котором хранится этот чат, повреждён или пропал. Приложение его не трогало.</translation></message>
<message><source>Try again</source><translation>Попробовать снова</translation></message>
</context>
<context><name>Viewer</name>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Copy image</source><translation>Копировать изображение</translation></message>
<message><source>Next</source><translation>Далее</translation></message>
<message><source>Previous</source><translation>Назад</translation></message>
<message><source>Save as…</source><translation>Сохранить как…</translation></message>
<message><source>Show in folder</source><translation>Показать в папке</translation></message>
<message><source>This file can't be shown here.</source><translation>Этот файл нельзя показать здесь.</translation></message>
</context>
<context><name>VisitSheet</name>
<message><source>Close</source><translation>Закрыть</translation></message>
<message><source>Drag yourself towards {name}. What you say here is kept in your chat.</source><translation>{name} здесь: перетащите себя поближе. Всё сказанное сохранится в вашем чате.</translation></message>
<message><source>If {name} is close enough to see it, ask what just happened.</source><translation>Если {name} достаточно близко и видит это, спросите, что сейчас произошло.</translation></message>
<message><source>Meet in a scene</source><translation>Встретиться в сцене</translation></message>
<message><source>Message</source><translation>Сообщение</translation></message>
<message><source>Send</source><translation>Отправить</translation></message>
<message><source>Touch what is beside you</source><translation>Коснуться того, что рядом</translation></message>
<message><source>Try “What is near you?” or “Go to the piano”</source><translation>Например: «Что рядом с тобой?» или «Иди к Piano»</translation></message>
<message><source>the user touches: {thing}</source><translation>пользователь трогает: {thing}</translation></message>
<message><source>{name} (AI) · {place}</source><translation>{name} (ИИ) · {place}</translation></message>
<message><source>{name} has noticed you, and leaves the first word to you.</source><translation>{name} замечает вас и ждёт, когда вы заговорите.</translation></message>
<message><source>{name} is about to speak…</source><translation>{name} вот-вот заговорит…</translation></message>
</context>
<context><name>Welcome</name>
<message><source>Bring in a chat with someone you miss</source><translation>Добавьте переписку с тем, по кому скучаете</translation></message>
<message><source>Choose a folder…</source><translation>Выбрать папку…</translation></message>
<message><source>Choose files…</source><translation>Выбрать файлы…</translation></message>
<message><source>Drop the export's whole folder anywhere on this window.</source><translation>Перетащите всю папку экспорта в любое место этого окна.</translation></message>
<message><source>How do I get my chat?</source><translation>Как получить переписку?</translation></message>
<message><source>In its three-dot menu choose “Export chat history”. Tick voice and video messages, and choose JSON.</source><translation>В меню с тремя точками выберите «Экспорт истории чата». Отметьте голосовые и видеосообщения и выберите JSON.</translation></message>
<message><source>Main menu</source><translation>Главное меню</translation></message>
<message><source>Open the chat in Telegram Desktop, on a computer.</source><translation>Откройте чат в Telegram Desktop на компьютере.</translation></message>
<message><source>Select a chat to start messaging</source><translation>Выберите чат, чтобы начать разговор</translation></message>
<message><source>The demo is fiction: two made-up people.</source><translation>Пример вымышлен: оба человека придуманы.</translation></message>
<message><source>Try the demo</source><translation>Посмотреть пример</translation></message>
<message><source>WhatsApp, Messenger, Signal, SMS and many others work too, and so do screenshots.</source><translation>Подойдут также WhatsApp, Messenger, Signal, SMS и многие другие, а ещё скриншоты.</translation></message>
</context>
<context><name>Writing</name>
<message><source>Emoji and laughter</source><translation>Эмодзи и смех</translation></message>
<message><source>How they write</source><translation>Манера письма</translation></message>
<message><source>Languages</source><translation>Языки</translation></message>
<message><source>Long messages</source><translation>Длинные сообщения</translation></message>
<message><source>Manner</source><translation>Стиль</translation></message>
<message><source>Messages of a line or two</source><translation>Сообщения в одну-две строки</translation></message>
<message><source>Short messages</source><translation>Короткие сообщения</translation></message>
<message><source>What they call you</source><translation>Как вас называет</translation></message>
<message><source>When they used to write first</source><translation>Когда обычно приходило первое сообщение</translation></message>
<message><source>Words of their own</source><translation>Свои словечки</translation></message>
<message><source>exclamations</source><translation>с восклицаниями</translation></message>
<message><source>full stops</source><translation>с точками</translation></message>
<message><source>no capitals</source><translation>без заглавных букв</translation></message>
<message><source>no full stops</source><translation>без точек</translation></message>
<message><source>quick to answer</source><translation>быстрые ответы</translation></message>
<message><source>several in a row</source><translation>по несколько подряд</translation></message>
<message><source>stickers</source><translation>со стикерами</translation></message>
</context>
<context><name>_Person</name>
<message><source>Messages: {count}</source><translation>Сообщений: {count}</translation></message>
<message><source>Not in this file</source><translation>Нет в этом файле</translation></message>
</context>
<context><name>_Steps</name>
<message><source>Back</source><translation>Назад</translation></message>
<message><source>Cancel</source><translation>Отмена</translation></message>
<message><source>Check your recovery key</source><translation>Проверьте ключ восстановления</translation></message>
<message><source>I have kept it</source><translation>Ключ сохранён</translation></message>
<message><source>Recovery key</source><translation>Ключ восстановления</translation></message>
<message><source>Type the key from your paper or your file, to be sure that you have it.</source><translation>Введите ключ с бумаги или из файла, чтобы убедиться, что он у вас есть.</translation></message>
<message><source>Your recovery key</source><translation>Ваш ключ восстановления</translation></message>
</context>
<context><name>_Title</name>
<message><source>AI</source><translation>ИИ</translation></message>
<message><source>{name} (AI), {status}</source><translation>{name} (ИИ), {status}</translation></message>
</context>
<context><name>core</name>
<message><source>A book can't be in “{language}”; use one of these: {all}.</source><translation>Книгу нельзя сделать на языке «{language}»; выберите один из этих: {all}.</translation></message>
<message><source>A book holds real messages only, and this chat has none to show; import a chat first.</source><translation>В книгу входят только настоящие сообщения, а в этом чате таких нет; сначала импортируйте чат.</translation></message>
<message><source>A chat that does not open may have this name too; use an id, which `doctor` lists.</source><translation>Так же может называться чат, который не открывается; укажите идентификатор из списка команды `doctor`.</translation></message>
<message><source>A column that was added after the text was left out ({cells}).</source><translation>Столбец, добавленный после текста, пропущен ({cells}).</translation></message>
<message><source>A command is still using {folder}; let it finish, and try again.</source><translation>Папку {folder} ещё использует другая команда; дождитесь её завершения и попробуйте снова.</translation></message>
<message><source>A data set holds real messages only; export a persona's real chat.</source><translation>В набор данных входят только настоящие сообщения; экспортируйте настоящую переписку.</translation></message>
<message><source>A dedication has at most {limit} characters; shorten it.</source><translation>В посвящении может быть не больше {limit} символов; сократите его.</translation></message>
<message><source>A fact needs between 1 and {limit} characters; write one short sentence.</source><translation>Число символов в факте должно быть от 1 до {limit}; напишите одно короткое предложение.</translation></message>
<message><source>A listening ear</source><translation>Выговориться</translation></message>
<message><source>A made-up tale, a few lines each.</source><translation>Выдуманная история, по несколько строк от каждого.</translation></message>
<message><source>A model that you run in the LM Studio app, with its server switched on.</source><translation>Модель, которую вы запускаете в LM Studio с включённым сервером.</translation></message>
<message><source>A model that you run in the Ollama app.</source><translation>Модель, которую вы запускаете в приложении Ollama.</translation></message>
<message><source>A part of the app is missing or damaged ({cause}); install I Miss You again.</source><translation>Часть приложения отсутствует или повреждена ({cause}); установите I Miss You заново.</translation></message>
<message><source>A path is a world, then a sector and an arena if you like; give one to three names.</source><translation>Путь — это мир, а затем, если нужно, сектор и площадка; укажите от одного до трёх названий.</translation></message>
<message><source>A patient lesson, one step at a time.</source><translation>Терпеливый урок, шаг за шагом.</translation></message>
<message><source>A persona may send a message without waiting for yours.</source><translation>Собеседник может прислать сообщение, не дожидаясь вашего.</translation></message>
<message><source>A persona needs a description; write who they are and how they talk.</source><translation>Собеседнику нужно описание; напишите, кто это и как говорит.</translation></message>
<message><source>A persona needs a name; type one and try again.</source><translation>Собеседнику нужно имя; введите его и попробуйте снова.</translation></message>
<message><source>A persona's character slowly shifts as you talk.</source><translation>Характер собеседника понемногу меняется по ходу общения.</translation></message>
<message><source>A place needs a name; type one and try again.</source><translation>Месту нужно название; введите его и попробуйте снова.</translation></message>
<message><source>A program's guess from {count} of their messages: the share with each emotion. The rest are neutral.</source><translation>Догадка программы по сообщениям собеседника (взято: {count}): доля каждой эмоции. Остальные нейтральны.</translation></message>
<message><source>A self-play has no character card; export one of its personas, or choose another format.</source><translation>У автодиалога нет карточки персонажа; экспортируйте одного из собеседников или выберите другой формат.</translation></message>
<message><source>A self-play has two sides; name one or two personas, and at most two providers.</source><translation>В автодиалоге две стороны; укажите одного или двух собеседников и не больше двух сервисов.</translation></message>
<message><source>A self-play needs a topic; write one of up to {limit} characters.</source><translation>Автодиалогу нужна тема; напишите её (предел символов: {limit}).</translation></message>
<message><source>A self-play needs at least one turn; give a whole number above zero.</source><translation>В автодиалоге нужна хотя бы одна реплика; укажите целое число больше нуля.</translation></message>
<message><source>A site to download models from instead of huggingface.co.</source><translation>Сайт, с которого скачивать модели вместо huggingface.co.</translation></message>
<message><source>A title has at most {limit} characters; shorten it.</source><translation>В названии может быть не больше {limit} символов; сократите его.</translation></message>
<message><source>A voice is being learned; wait for that to end or stop it, and try again.</source><translation>Идёт обучение манере речи; дождитесь конца или остановите его и повторите попытку.</translation></message>
<message><source>A voice message ends after {limit} minutes; send it and go on.</source><translation>Голосовое длится не дольше {limit} минут; отправьте его и продолжайте.</translation></message>
<message><source>AI</source><translation>ИИ</translation></message>
<message><source>Address</source><translation>Адрес</translation></message>
<message><source>Afternoon</source><translation>День</translation></message>
<message><source>Already here: {names}; say what to do with --existing keep, replace or both.</source><translation>Уже здесь: {names}; укажите, что делать, через --existing keep, replace или both.</translation></message>
<message><source>An export is not encrypted, so {path} would undo the passcode; choose another folder.</source><translation>Экспорт не шифруется, и файл {path} можно было бы прочесть без кода-пароля; выберите другую папку.</translation></message>
<message><source>An import, an undo or a restore is still running; let it finish, then delete again.</source><translation>Импорт, его отмена или восстановление ещё идёт; дождитесь окончания и удалите снова.</translation></message>
<message><source>Anger</source><translation>Злость</translation></message>
<message><source>Another copy of I Miss You is using this chat; close it and try again.</source><translation>Этот чат открыт в другой копии I Miss You; закройте её и попробуйте снова.</translation></message>
<message><source>Another program is holding {path}; close it and try again.</source><translation>Файл {path} занят другой программой; закройте её и попробуйте снова.</translation></message>
<message><source>Another server</source><translation>Другой сервер</translation></message>
<message><source>Anthropic</source><translation>Anthropic</translation></message>
<message><source>Any server that speaks OpenAI's chat API, such as llama.cpp or vLLM.</source><translation>Любой сервер, совместимый с чат-API OpenAI, например llama.cpp или vLLM.</translation></message>
<message><source>At most {limit} files can be sent at a time; choose fewer.</source><translation>За раз можно отправить не больше {limit} файлов; выберите меньше.</translation></message>
<message><source>Azure OpenAI</source><translation>Azure OpenAI</translation></message>
<message><source>Backing up</source><translation>Сохраняем копию</translation></message>
<message><source>Brainstorm</source><translation>Мозговой штурм</translation></message>
<message><source>Building memory</source><translation>Собираем память</translation></message>
<message><source>Built-in model</source><translation>Встроенная модель</translation></message>
<message><source>Characters that no font here has, and that are printed as question marks: {count}.</source><translation>Символов, которых нет ни в одном шрифте и которые напечатаны как знаки вопроса: {count}.</translation></message>
<message><source>Chats that were not imported: {count} ({names}); name a person in them with --partner.</source><translation>Не импортировано чатов: {count} ({names}); укажите человека из них через --partner.</translation></message>
<message><source>Checking the backup</source><translation>Проверяем копию</translation></message>
<message><source>Chroma does not load on this computer, so memory goes by words alone; `doctor` shows what is missing.</source><translation>Chroma не загружается на этом компьютере, поэтому память работает только по словам; команда `doctor` покажет, чего не хватает.</translation></message>
<message><source>Chroma server</source><translation>Сервер Chroma</translation></message>
<message><source>Comparing the old voice and the new</source><translation>Сравнение прежней и новой манеры</translation></message>
<message><source>Comparing with the chats here</source><translation>Сравниваем с вашими чатами</translation></message>
<message><source>Comparing with {name}</source><translation>Сравниваем с чатом «{name}»</translation></message>
<message><source>Context size</source><translation>Размер контекста</translation></message>
<message><source>Conversations started</source><translation>Начато разговоров</translation></message>
<message><source>Country for helplines</source><translation>Страна для телефонов доверия</translation></message>
<message><source>Damaged voice messages were not transcribed: {count} ({names}); export the chat again and import it.</source><translation>Не расшифровано повреждённых голосовых сообщений: {count} ({names}); экспортируйте чат ещё раз и импортируйте его.</translation></message>
<message><source>Day and month could be read either way, and were read as {order}; if that is wrong, use --date-order with dmy, mdy or ymd.</source><translation>День и месяц можно прочитать двояко, выбран порядок {order}; если это неверно, укажите --date-order с dmy, mdy или ymd.</translation></message>
<message><source>Debate</source><translation>Дебаты</translation></message>
<message><source>Decrypting your chats</source><translation>Чаты расшифровываются</translation></message>
<message><source>Disgust</source><translation>Отвращение</translation></message>
<message><source>Downloading the libraries for learning</source><translation>Загрузка библиотек для обучения</translation></message>
<message><source>Downloading {model}</source><translation>Скачиваем {model}</translation></message>
<message><source>Downloads are switched off by HF_HUB_OFFLINE; remove that variable and try again.</source><translation>Скачивание отключено переменной HF_HUB_OFFLINE; уберите её и попробуйте снова.</translation></message>
<message><source>Drafts and messages that were never sent were left out: {count}.</source><translation>Пропущено черновиков и неотправленных сообщений: {count}.</translation></message>
<message><source>Each bar is a day.</source><translation>Каждый столбец — день.</translation></message>
<message><source>Each bar is a month.</source><translation>Каждый столбец — месяц.</translation></message>
<message><source>Each bar is a week.</source><translation>Каждый столбец — неделя.</translation></message>
<message><source>Each bar is a year.</source><translation>Каждый столбец — год.</translation></message>
<message><source>Emotion over time</source><translation>Эмоции по времени</translation></message>
<message><source>Encrypting your chats</source><translation>Чаты шифруются</translation></message>
<message><source>Erasing {path} was not finished; close programs that use the data folder, and start the app.</source><translation>Удаление {path} не завершено; закройте программы, которые используют папку данных, и запустите приложение.</translation></message>
<message><source>Evening</source><translation>Вечер</translation></message>
<message><source>Every chat here is damaged, so there is nothing to back up; restore an earlier backup.</source><translation>Все чаты повреждены, и сохранять нечего; восстановите их из прежней копии.</translation></message>
<message><source>Favourite emoji</source><translation>Любимые эмодзи</translation></message>
<message><source>Favourite stickers</source><translation>Любимые стикеры</translation></message>
<message><source>Favourite words</source><translation>Любимые слова</translation></message>
<message><source>Fear</source><translation>Страх</translation></message>
<message><source>Files that are not chats were skipped: {count} ({names}).</source><translation>Пропущено файлов без переписки: {count} ({names}).</translation></message>
<message><source>First messages after three hours of silence.</source><translation>Первые сообщения после трёх часов тишины.</translation></message>
<message><source>First, {megabytes} MB are downloaded.</source><translation>Сначала будет загружено {megabytes} МБ.</translation></message>
<message><source>Folder of models</source><translation>Папка с моделями</translation></message>
<message><source>For a model that can see: a photo that you send goes to it, without its place, date or camera.</source><translation>Для модели со зрением: она получает отправленное вами фото без места, даты и сведений о камере.</translation></message>
<message><source>For an Anthropic key that belongs to no workspace.</source><translation>Для ключа Anthropic, не привязанного к рабочему пространству.</translation></message>
<message><source>For and against, with good manners.</source><translation>За и против, с уважением друг к другу.</translation></message>
<message><source>For downloads and remote providers, like http://host:port or socks5://host:port.</source><translation>Для скачивания и внешних сервисов, например http://host:port или socks5://host:port.</translation></message>
<message><source>For each reply, in self-plays and games too, and when a conversation ends, {receiver} receives: the conversation and its summary; real messages from your chat, with their dates and senders, including transcribed voice messages and the names of shared places and contacts; your corrections; both names; the descriptions of you both and how you are related; facts about you both; their place, look, mood and personality; and the topic or scene. It also sees your internet address.

{masking} {media}</source><translation>Для каждого ответа, в том числе в разговорах персон между собой и в играх, и в конце разговора {receiver} получает: разговор и его краткое содержание; настоящие сообщения из вашей переписки с датами и отправителями, включая расшифровки голосовых, названия присланных мест и имена контактов; ваши исправления; оба имени; описания вас обоих и кем вы друг другу приходитесь; факты о вас обоих; местонахождение, внешность, настроение и характер собеседника; тему или сцену. Ему также виден ваш IP-адрес.

{masking} {media}</translation></message>
<message><source>For trying things out, in English only. It seldom makes sense.</source><translation>Для проб, только на английском. Редко отвечает осмысленно.</translation></message>
<message><source>For trying things out, in many languages. It often makes no sense.</source><translation>Для проб, на многих языках. Часто отвечает невпопад.</translation></message>
<message><source>Fri</source><translation>Пт</translation></message>
<message><source>From a wish to the first steps.</source><translation>От желания к первым шагам.</translation></message>
<message><source>Game link</source><translation>Связь с игрой</translation></message>
<message><source>Getting acquainted</source><translation>Знакомство</translation></message>
<message><source>Getting to know them</source><translation>Знакомимся с собеседником</translation></message>
<message><source>Going through the exports in raw/</source><translation>Обработка экспортов в raw/</translation></message>
<message><source>Good replies, in English and five other languages of Western Europe. For most computers.</source><translation>Хорошие ответы на английском и ещё пяти языках Западной Европы. Для большинства компьютеров.</translation></message>
<message><source>Google Gemini</source><translation>Google Gemini</translation></message>
<message><source>Google's models. Needs a key; on a free one, Google may read what is sent and train on it.</source><translation>Модели Google. Нужен ключ; с бесплатным Google может читать отправленное и обучать на нём модели.</translation></message>
<message><source>Hide secrets and private numbers</source><translation>Скрывать пароли и личные номера</translation></message>
<message><source>How close you must come before a persona may speak first.</source><translation>Как близко нужно подойти, чтобы собеседник мог заговорить первым.</translation></message>
<message><source>How many the built-in model uses; 0 chooses automatically.</source><translation>Сколько использует встроенная модель; 0 — выбрать автоматически.</translation></message>
<message><source>How many tokens a server's model is given at most. More costs more, and the server must allow it.</source><translation>Сколько токенов самое большее получает модель на сервере. Больше — дороже, и сервер должен это позволять.</translation></message>
<message><source>I Miss You is already using {folder}; close its window or let its command finish, then try again.</source><translation>I Miss You уже работает с папкой {folder}; закройте то окно или дождитесь конца команды и попробуйте снова.</translation></message>
<message><source>In the order of the chat. Messages to a bar: {count}.</source><translation>В порядке переписки. Сообщений в столбце: {count}.</translation></message>
<message><source>In {name}, the field “{field}” is missing or of the wrong kind; mend it, or download the card again.</source><translation>В файле {name} поле «{field}» отсутствует или имеет неверный тип; исправьте его или скачайте карточку ещё раз.</translation></message>
<message><source>In {source}, the field “{field}” holds the unknown {placeholder}; use only {known}.</source><translation>{source}: в поле «{field}» неизвестная подстановка {placeholder}; допустимы только {known}.</translation></message>
<message><source>In {source}, the field “{field}” is missing; fill it in.</source><translation>{source}: поле «{field}» пустое; заполните его.</translation></message>
<message><source>In {source}, the field “{field}” is too long; keep it to {limit} characters.</source><translation>{source}: поле «{field}» слишком длинное; сократите его (предел символов: {limit}).</translation></message>
<message><source>In {source}, the field “{field}” is unknown; use only {fields}.</source><translation>{source}: поле «{field}» неизвестно; допустимы только {fields}.</translation></message>
<message><source>In {source}, the field “{field}” must be text; put it in quotation marks.</source><translation>{source}: в поле «{field}» должен быть текст; возьмите его в кавычки.</translation></message>
<message><source>Instant replies</source><translation>Мгновенные ответы</translation></message>
<message><source>Interview</source><translation>Интервью</translation></message>
<message><source>It also receives the photos that you send here, with all that can be seen in them, but without their place, date or camera. The real chat's photos, recordings and files are never sent.</source><translation>Он также получает фото, которые вы здесь отправляете, со всем, что на них видно, но без места, даты и сведений о камере. Фотографии, записи и файлы из настоящей переписки не отправляются никогда.</translation></message>
<message><source>It does not load ({cause}); install the Visual C++ Redistributable on Windows, or the library named here on Linux, or else delete .venv and start again.</source><translation>Не загружается ({cause}); в Windows установите Visual C++ Redistributable, в Linux — названную здесь библиотеку, или удалите .venv и запустите приложение заново.</translation></message>
<message><source>It goes on from where it stopped, at {percent}%.</source><translation>Обучение продолжится с того же места: {percent}%.</translation></message>
<message><source>It is sent only to this provider's address.</source><translation>Он отправляется только на адрес этого сервиса.</translation></message>
<message><source>It takes minutes to load; let your antivirus pass over {path}.</source><translation>Загрузка длится минутами; добавьте {path} в исключения антивируса.</translation></message>
<message><source>Job interview</source><translation>Собеседование</translation></message>
<message><source>Joining the chats</source><translation>Объединяем чаты</translation></message>
<message><source>Joy</source><translation>Радость</translation></message>
<message><source>Keeps the search vectors on a Chroma server. They are made from every message, and can betray its words.</source><translation>Хранит поисковые векторы на сервере Chroma. Они создаются из каждого сообщения и могут выдать его слова.</translation></message>
<message><source>Key</source><translation>Ключ</translation></message>
<message><source>LM Studio</source><translation>LM Studio</translation></message>
<message><source>Learning after an import needs {megabytes} MB of libraries first; start “Learn their voice” once in their profile, which downloads them.</source><translation>Для обучения после импорта сначала нужны библиотеки ({megabytes} МБ); один раз запустите «Выучить манеру письма» в профиле, и они загрузятся.</translation></message>
<message><source>Learning stopped, perhaps for lack of memory; close other programs and go on with it.</source><translation>Обучение прервалось, возможно из-за нехватки памяти; закройте другие программы и продолжите его.</translation></message>
<message><source>Learning their voice</source><translation>Обучение манере письма</translation></message>
<message><source>Learning with {model} needs {needed} GB of free memory, and there are {free} GB; close other programs and try again.</source><translation>Для обучения {model} нужно {needed} ГБ свободной памяти, а свободно {free} ГБ; закройте другие программы и повторите.</translation></message>
<message><source>Line {number} of {path} was ignored; write it like NAME=value.</source><translation>Строка {number} в {path} пропущена; запишите её в виде NAME=value.</translation></message>
<message><source>Lines before the first message were skipped, since they name no sender: {count} ({lines}).</source><translation>Пропущено строк без отправителя перед первым сообщением: {count} ({lines}).</translation></message>
<message><source>Lines that look like messages in another layout were kept as text: {count} ({lines}); if they are messages, import them on their own.</source><translation>Строки, похожие на сообщения в другом формате, сохранены как текст: {count} ({lines}); если это сообщения, импортируйте их отдельно.</translation></message>
<message><source>Looking at the screenshots</source><translation>Рассматриваем скриншоты</translation></message>
<message><source>Looking at this computer</source><translation>Проверка компьютера</translation></message>
<message><source>Looking through {name}</source><translation>Просматриваем {name}</translation></message>
<message><source>Making a plan</source><translation>Составить план</translation></message>
<message><source>Making the pages</source><translation>Вёрстка страниц</translation></message>
<message><source>Many companies' models with one key. What is sent is passed on to the company that runs the model.</source><translation>Модели многих компаний с одним ключом. Отправленное передаётся компании, у которой работает модель.</translation></message>
<message><source>Media files of {name} are missing or damaged: {count}, such as {path}; import the export again, or restore a backup.</source><translation>В чате «{name}» пропали или повреждены медиафайлы: {count}, например {path}; импортируйте экспорт заново или восстановите резервную копию.</translation></message>
<message><source>Media files of {name} are missing or damaged: {count}, such as {path}; keep your earlier backups.</source><translation>В чате «{name}» пропали или повреждены медиафайлы: {count}, например {path}; не удаляйте прежние копии.</translation></message>
<message><source>Media files of {name} that were lost are back: {count}.</source><translation>В чат «{name}» вернулись потерянные медиафайлы: {count}.</translation></message>
<message><source>Media files that the export names but does not hold: {count} ({names}); import the export's whole folder to add them.</source><translation>Медиафайлов, которые упомянуты в экспорте, но отсутствуют: {count} ({names}); чтобы добавить их, импортируйте всю папку экспорта.</translation></message>
<message><source>Message lengths</source><translation>Длина сообщений</translation></message>
<message><source>Messages</source><translation>Сообщения</translation></message>
<message><source>Messages in {names} are too blurred or in an alphabet that can't be read yet ({count} left out): go online and try again, or install Tesseract by running "{command}" in a terminal.</source><translation>Сообщения в {names} слишком размыты или написаны алфавитом, который пока не читается (пропущено: {count}): подключитесь к интернету и попробуйте снова или установите Tesseract, выполнив в терминале «{command}».</translation></message>
<message><source>Messages in {names} are too blurred or in an alphabet that can't be read yet ({count} left out): go online and try again, or install Tesseract from github.com/UB-Mannheim/tesseract/wiki and tick your language under "Additional language data".</source><translation>Сообщения в {names} слишком размыты или написаны алфавитом, который пока не читается (пропущено: {count}): подключитесь к интернету и попробуйте снова или установите Tesseract с github.com/UB-Mannheim/tesseract/wiki, отметив свой язык в разделе «Additional language data».</translation></message>
<message><source>Messages kept without a date, as it could not be read: {count} ({which}).</source><translation>Сообщений, сохранённых без даты, потому что она не читается: {count} ({which}).</translation></message>
<message><source>Messages kept without a date, as it is incomplete or impossible: {count}.</source><translation>Сообщений, сохранённых без даты, потому что она неполная или невозможная: {count}.</translation></message>
<message><source>Messages of the real chat.</source><translation>Сообщения настоящей переписки.</translation></message>
<message><source>Messages of the simulated chat.</source><translation>Сообщения разговора с симуляцией.</translation></message>
<message><source>Messages over time</source><translation>Сообщения по времени</translation></message>
<message><source>Messages that could not be read were skipped: {count} ({which}).</source><translation>Пропущено сообщений, которые не удалось прочитать: {count} ({which}).</translation></message>
<message><source>Messages with no date, which the charts of time leave out: {count}.</source><translation>Сообщений без даты, не вошедших в графики по времени: {count}.</translation></message>
<message><source>Minutes of learning after an import</source><translation>Минут обучения после импорта</translation></message>
<message><source>Mirror</source><translation>Зеркало</translation></message>
<message><source>Model</source><translation>Модель</translation></message>
<message><source>Models can't be saved in {folder}; check its permissions, or set IMISSYOU_CACHE to another folder.</source><translation>Не удаётся сохранить модели в {folder}; проверьте права доступа или укажите другую папку в IMISSYOU_CACHE.</translation></message>
<message><source>Models copied from another computer, used instead of downloading.</source><translation>Модели, скопированные с другого компьютера, чтобы их не скачивать.</translation></message>
<message><source>Mon</source><translation>Пн</translation></message>
<message><source>Morning</source><translation>Утро</translation></message>
<message><source>Name one of {factors}, with a number from 0 to 1.</source><translation>Укажите одну из черт ({factors}) и число от 0 до 1.</translation></message>
<message><source>Near, in metres</source><translation>Расстояние, в метрах</translation></message>
<message><source>Negotiation</source><translation>Переговоры</translation></message>
<message><source>Neither {wanted} nor another model for this language could be downloaded, so replies are quotes from the real chat; a mirror, a proxy or a copied folder of models in Settings may help.</source><translation>Не удалось скачать ни {wanted}, ни другую модель для этого языка, поэтому ответами будут цитаты из настоящей переписки; могут помочь зеркало, прокси или скопированная папка с моделями в настройках.</translation></message>
<message><source>Night</source><translation>Ночная</translation></message>
<message><source>No messages were found in {name}, so use a sharp screenshot that shows whole bubbles.</source><translation>В {name} не найдено сообщений; возьмите чёткий скриншот, на котором они видны целиком.</translation></message>
<message><source>No microphone was found; connect one and try again.</source><translation>Микрофон не найден; подключите его и попробуйте снова.</translation></message>
<message><source>No model could be downloaded; name a mirror, a proxy or a folder of models, or choose a file.</source><translation>Не удалось скачать ни одной модели; укажите зеркало, прокси или папку с моделями либо выберите файл.</translation></message>
<message><source>No model is chosen for {provider}; choose one in Settings, or set IMISSYOU_MODEL.</source><translation>{provider}: модель не выбрана; выберите её в настройках или задайте IMISSYOU_MODEL.</translation></message>
<message><source>No model that makes sense in this chat's language could be downloaded, so replies are their real words; a mirror, a proxy or a copied folder of models in Settings may help.</source><translation>Не удалось скачать модель, которая осмысленно пишет на языке этого чата, поэтому ответы — настоящие слова собеседника; может помочь зеркало, прокси или скопированная папка моделей в настройках.</translation></message>
<message><source>No model: answers with things that the person really wrote.</source><translation>Без модели: отвечает тем, что человек действительно писал.</translation></message>
<message><source>Nobody here is called “{name}”; use one of these: {names}.</source><translation>Здесь нет никого по имени «{name}»; выберите из этих: {names}.</translation></message>
<message><source>Nothing is masked: any passwords, card and phone numbers and addresses are sent too.</source><translation>Ничего не скрывается: пароли, номера карт и телефонов и адреса тоже отправляются.</translation></message>
<message><source>Nothing leaves this computer.</source><translation>Ничего не покидает этот компьютер.</translation></message>
<message><source>Nothing was changed, since no safety copy could be made in {path} ({reason}); mend that and try again.</source><translation>Ничего не изменено: не удалось создать страховочную копию в {path} ({reason}); устраните причину и повторите.</translation></message>
<message><source>Ollama</source><translation>Ollama</translation></message>
<message><source>Ollama has only cloud models; download one in Ollama, or choose one in Settings.</source><translation>В Ollama есть только облачные модели; скачайте модель в Ollama или выберите её в настройках.</translation></message>
<message><source>One asks, the other tells their story.</source><translation>Один спрашивает, другой рассказывает о себе.</translation></message>
<message><source>One dreams up ideas, the other makes them work.</source><translation>Один придумывает идеи, другой доводит их до дела.</translation></message>
<message><source>One talks it through, the other listens.</source><translation>Один делится, другой слушает.</translation></message>
<message><source>Only messages of the real chat can be favourites; choose one of those.</source><translation>В избранное можно добавить только сообщения настоящей переписки; выберите одно из них.</translation></message>
<message><source>Only the built-in model can learn a voice; choose it in Settings first.</source><translation>Выучить манеру может только встроенная модель; сначала выберите её в настройках.</translation></message>
<message><source>OpenAI</source><translation>OpenAI</translation></message>
<message><source>OpenRouter</source><translation>OpenRouter</translation></message>
<message><source>Other users of this computer can read {path}; start the app once, and if that does not mend it, move it to a drive that keeps permissions.</source><translation>Другие пользователи этого компьютера могут читать {path}; запустите приложение, а если это не поможет, перенесите папку на диск, который хранит права доступа.</translation></message>
<message><source>Others</source><translation>Остальные</translation></message>
<message><source>Pages of this chat are missing ({names}); import VK's whole zip to get their messages.</source><translation>В этом чате не хватает страниц ({names}); чтобы получить их сообщения, импортируйте весь zip-архив ВКонтакте.</translation></message>
<message><source>Passwords, codes, keys, private links, card and phone numbers and email addresses are masked before sending.</source><translation>Пароли, коды, ключи, личные ссылки, номера карт и телефонов и адреса почты скрываются перед отправкой.</translation></message>
<message><source>Passwords, codes, keys, private links, card and phone numbers and email addresses are masked where the app recognises them. Names, street addresses, health and all else are sent as written.</source><translation>Пароли, коды, ключи, личные ссылки, номера карт и телефонов и адреса электронной почты скрываются, если приложение их распознало. Имена, домашние адреса, сведения о здоровье и всё остальное отправляются как есть.</translation></message>
<message><source>Personality may change</source><translation>Характер может меняться</translation></message>
<message><source>Photos that are damaged or missing, and have a label in their place: {count}.</source><translation>Повреждённых или отсутствующих фото, заменённых подписью: {count}.</translation></message>
<message><source>Photos, recordings and files are never sent.</source><translation>Фотографии, записи и файлы не отправляются никогда.</translation></message>
<message><source>Pictures that were left out, since a page holds at most {limit} MB of them: {count}.</source><translation>Страница вмещает не больше {limit} МБ изображений, поэтому пропущено: {count}.</translation></message>
<message><source>Plainer replies, in many languages. For a computer with 6 GB of memory or more.</source><translation>Ответы попроще, на многих языках. Для компьютера с памятью от 6 ГБ.</translation></message>
<message><source>Port</source><translation>Порт</translation></message>
<message><source>Practice for the questions that will come.</source><translation>Подготовка к будущим вопросам.</translation></message>
<message><source>Preparing the lessons</source><translation>Подготовка уроков</translation></message>
<message><source>Preparing the memory model</source><translation>Готовим модель памяти</translation></message>
<message><source>Preparing {model}</source><translation>Готовим {model}</translation></message>
<message><source>Processor threads</source><translation>Потоки процессора</translation></message>
<message><source>Proxy</source><translation>Прокси</translation></message>
<message><source>PyTorch can't use a {device} device here; train on the processor instead.</source><translation>PyTorch не может использовать здесь устройство {device}; обучайте на процессоре.</translation></message>
<message><source>Quotes need no model, so this works.</source><translation>Для цитат модель не нужна, так что всё работает.</translation></message>
<message><source>Quotes only</source><translation>Только цитаты</translation></message>
<message><source>Reading feelings</source><translation>Распознаём чувства</translation></message>
<message><source>Reading the messages</source><translation>Читаем сообщения</translation></message>
<message><source>Reading what you told each other</source><translation>Читаем, что вы рассказывали друг другу</translation></message>
<message><source>Reading {name}</source><translation>Читаем: {name}</translation></message>
<message><source>Rehearsing a hard conversation</source><translation>Репетиция трудного разговора</translation></message>
<message><source>Replies appear at once, not at the person's typing pace.</source><translation>Ответы появляются сразу, а не в темпе, в котором печатал человек.</translation></message>
<message><source>Reply times</source><translation>Время ответа</translation></message>
<message><source>Restoring</source><translation>Восстанавливаем</translation></message>
<message><source>Restoring needs {megabytes} MB of free space; free some and try again.</source><translation>Для восстановления нужно {megabytes} МБ свободного места; освободите его и повторите.</translation></message>
<message><source>Runs on this computer. Free and private, after one download.</source><translation>Работает на этом компьютере. Бесплатно и приватно; нужно один раз скачать.</translation></message>
<message><source>Sadness</source><translation>Грусть</translation></message>
<message><source>Sat</source><translation>Сб</translation></message>
<message><source>Saving the chat with {name}</source><translation>Сохраняем чат «{name}»</translation></message>
<message><source>Saying something difficult, and being heard.</source><translation>Сказать о трудном так, чтобы услышали.</translation></message>
<message><source>Set by the environment variable {name}.</source><translation>Задано переменной окружения {name}.</translation></message>
<message><source>Set by {name} in {path}.</source><translation>Задано через {name} в {path}.</translation></message>
<message><source>Several personas are called “{name}”; use one of their ids: {ids}.</source><translation>Имя «{name}» есть у нескольких собеседников; укажите один из идентификаторов: {ids}.</translation></message>
<message><source>Show my photos to the model</source><translation>Показывать модели мои фото</translation></message>
<message><source>Some of the messages were taken back while the voice was being learned; learn it again.</source><translation>Во время обучения часть сообщений была убрана; запустите обучение заново.</translation></message>
<message><source>Something went wrong inside the app ({kind}); try again, and if it repeats, report it with the log.</source><translation>В приложении что-то пошло не так ({kind}); попробуйте снова, а если повторится, сообщите об этом, приложив журнал.</translation></message>
<message><source>Sun</source><translation>Вс</translation></message>
<message><source>Surprise</source><translation>Удивление</translation></message>
<message><source>Teacher and pupil</source><translation>Учитель и ученик</translation></message>
<message><source>Telling a story together</source><translation>Сочинить историю вместе</translation></message>
<message><source>That does not open {name}; check the keyboard's language and Caps Lock.</source><translation>Так файл {name} не открывается; проверьте раскладку клавиатуры и Caps Lock.</translation></message>
<message><source>That fact is no longer there; pick another from the list.</source><translation>Этого факта больше нет; выберите другой из списка.</translation></message>
<message><source>That is not the recovery key; look at it again, and correct your copy.</source><translation>Это не тот ключ; посмотрите на него ещё раз и исправьте свою запись.</translation></message>
<message><source>That message is no longer in the chat; pick another.</source><translation>Этого сообщения больше нет в чате; выберите другое.</translation></message>
<message><source>That part of the chat with {name} has no messages; export the whole chat.</source><translation>В этой части чата «{name}» нет сообщений; экспортируйте весь чат.</translation></message>
<message><source>That passcode is wrong; check the keyboard's language and Caps Lock, and try again.</source><translation>Неверный код-пароль; проверьте раскладку и Caps Lock и попробуйте ещё раз.</translation></message>
<message><source>That recovery key is wrong; compare it with the one that you saved.</source><translation>Неверный ключ восстановления; сверьте его с тем, который вы сохранили.</translation></message>
<message><source>The Chroma server at {address} does not work; start it, or remove IMISSYOU_CHROMA_URL.</source><translation>Сервер Chroma по адресу {address} не работает; запустите его или уберите IMISSYOU_CHROMA_URL.</translation></message>
<message><source>The Chroma server {server} receives search vectors made from every message and every search. They are not masked, and much of the wording can be worked out from them.</source><translation>Сервер Chroma {server} получает поисковые векторы каждого сообщения и каждого запроса. В них ничего не скрыто, и по ним можно восстановить многие слова.</translation></message>
<message><source>The Claude models. Needs a paid key.</source><translation>Модели Claude. Нужен платный ключ.</translation></message>
<message><source>The address at {host} does not answer like a chat server; check it in Settings.</source><translation>Адрес {host} отвечает не как чат-сервер; проверьте его в настройках.</translation></message>
<message><source>The answer from {provider} broke off; check the connection and try again.</source><translation>{provider}: ответ оборвался; проверьте подключение и попробуйте снова.</translation></message>
<message><source>The app's background work stopped unexpectedly, perhaps for lack of memory; try again.</source><translation>Фоновая работа неожиданно прервалась, возможно, из-за нехватки памяти; попробуйте снова.</translation></message>
<message><source>The backup holds no persona “{name}”; see what it holds with --list.</source><translation>В копии нет собеседника «{name}»; её содержимое покажет --list.</translation></message>
<message><source>The backup in {path} did not read back right; choose another disk.</source><translation>Копия в {path} прочиталась с ошибками; выберите другой диск.</translation></message>
<message><source>The backup lies in the data folder and would be lost with it; move it elsewhere.</source><translation>Копия лежит в папке данных и пропадёт вместе с ней; перенесите её в другое место.</translation></message>
<message><source>The backup {path} can't be made ({reason}), so the chat was not updated; mend that and try again.</source><translation>Не удаётся создать резервную копию {path} ({reason}), поэтому чат не обновлён; устраните причину и повторите попытку.</translation></message>
<message><source>The best replies, in many languages. For a computer with 12 GB of memory or more.</source><translation>Лучшие ответы, на многих языках. Для компьютера с памятью от 12 ГБ.</translation></message>
<message><source>The built-in model can't start on this computer (code {code}); close other programs and try again, or choose another model in Settings.</source><translation>Встроенная модель не запускается на этом компьютере (код {code}); закройте другие программы и попробуйте снова или выберите другую модель в настройках.</translation></message>
<message><source>The built-in model failed ({kind}); try again, or choose another model in Settings.</source><translation>Сбой встроенной модели ({kind}); попробуйте снова или выберите другую модель в настройках.</translation></message>
<message><source>The built-in model lacks a system library; install the Visual C++ Redistributable on Windows, or the libgomp1 package on Linux.</source><translation>Встроенной модели не хватает системной библиотеки; установите Visual C++ Redistributable в Windows или пакет libgomp1 в Linux.</translation></message>
<message><source>The built-in model stopped, perhaps for lack of memory; close other programs and try again.</source><translation>Встроенная модель остановилась, возможно, из-за нехватки памяти; закройте другие программы и попробуйте снова.</translation></message>
<message><source>The built-in model then learns their voice without asking, which may download up to 8 GB; 0 is off.</source><translation>Встроенная модель выучит манеру без вопросов, загрузив при необходимости до 8 ГБ; 0 — выключено.</translation></message>
<message><source>The built-in model, or a service.</source><translation>Встроенная модель или внешний сервис.</translation></message>
<message><source>The chat can't be saved in {path}; check the folder's free space and permissions.</source><translation>Не удаётся сохранить чат в {path}; проверьте свободное место и права доступа.</translation></message>
<message><source>The chat's media can't be saved in {path}; free some space and try again.</source><translation>Не удаётся сохранить медиафайлы чата в {path}; освободите место и попробуйте снова.</translation></message>
<message><source>The chats kept changing during the backup; let the import or training finish, and try again.</source><translation>Чаты всё время менялись, пока сохранялась копия; дождитесь конца импорта или обучения и повторите.</translation></message>
<message><source>The check needs a longer chat, with dates; import more of your messages and try again.</source><translation>Для проверки нужна переписка подлиннее и с датами; импортируйте больше сообщений и попробуйте снова.</translation></message>
<message><source>The computer ran out of memory; close other programs and try again.</source><translation>Компьютеру не хватило памяти; закройте другие программы и попробуйте снова.</translation></message>
<message><source>The conversation does not fit the model at {provider}; raise the context size there, or lower it in Settings.</source><translation>{provider}: разговор не помещается в модель; увеличьте размер контекста на сервере или уменьшите его в настройках.</translation></message>
<message><source>The data folder lies in {name}, which uploads your chats and can damage them while the app runs; move it out, and set IMISSYOU_HOME to its new place.</source><translation>Папка данных лежит в {name}: оттуда чаты уходят в облако и могут повредиться во время работы приложения; перенесите её и укажите новое место в IMISSYOU_HOME.</translation></message>
<message><source>The data folder {folder} can't be written to ({reason}); mend that, or set IMISSYOU_HOME to another.</source><translation>Не удаётся записать в папку данных {folder} ({reason}); исправьте это или укажите другую в IMISSYOU_HOME.</translation></message>
<message><source>The data set has only {count} examples, and most trainers want at least ten.</source><translation>Примеров в наборе данных всего {count}, а большинству программ нужно не меньше десяти.</translation></message>
<message><source>The disk failed while using {path}; check the drive and its free space.</source><translation>Сбой диска при работе с {path}; проверьте диск и свободное место на нём.</translation></message>
<message><source>The disk is full; free some space and try again.</source><translation>Диск заполнен; освободите место и попробуйте снова.</translation></message>
<message><source>The disk is too full to read so large an export; free some space and retry.</source><translation>На диске мало места для такого большого экспорта; освободите место и попробуйте снова.</translation></message>
<message><source>The disk that holds {folder} is full; free some space and try again.</source><translation>Диск с папкой {folder} заполнен; освободите место и попробуйте снова.</translation></message>
<message><source>The disk that holds {path} is full; free some space and try again.</source><translation>Диск, на котором находится {path}, заполнен; освободите место и попробуйте снова.</translation></message>
<message><source>The disk that holds {path} is nearly full; free some space.</source><translation>Диск, на котором лежит {path}, почти заполнен; освободите место.</translation></message>
<message><source>The engine for this processor is missing; install the app again while connected to the internet, or choose another provider in Settings.</source><translation>Нет движка для этого процессора; переустановите приложение, подключившись к интернету, или выберите другого провайдера в настройках.</translation></message>
<message><source>The exports in {path} can't be unlocked ({reason}); check the free space, and try again.</source><translation>Не удаётся расшифровать экспорты в {path} ({reason}); проверьте свободное место и попробуйте снова.</translation></message>
<message><source>The file does not say who is who, so {name} was taken for the other person; if that is wrong, import it again with --me and your name, and --into {id}.</source><translation>В файле не указано, кто есть кто, поэтому собеседником считается {name}; если это не так, импортируйте его снова, указав --me и своё имя, а также --into {id}.</translation></message>
<message><source>The file quotes the chat. Passwords, codes, keys, private links and contact details masked: {secrets}. Messages on avoided topics left out: {topics}. Names and street addresses are not masked, so read it before you share it.</source><translation>В файле есть цитаты из переписки. Скрыто паролей, кодов, ключей, личных ссылок и контактов: {secrets}. Пропущено сообщений на нежелательные темы: {topics}. Имена и адреса не скрыты, поэтому прочитайте файл, прежде чем им делиться.</translation></message>
<message><source>The files of {model} have gone; try again to download them.</source><translation>Файлы модели {model} пропали; повторите попытку, чтобы скачать их.</translation></message>
<message><source>The first request must be Hello; send the token.</source><translation>Первым запросом должен быть Hello; отправьте токен.</translation></message>
<message><source>The game link can't use port {port}, which another program may hold; choose another, or 0 for any.</source><translation>Связь с игрой не может занять порт {port}: возможно, он занят другой программой; выберите другой или 0 для любого.</translation></message>
<message><source>The key can't lie in the folder that it unlocks; choose another place.</source><translation>Ключ нельзя хранить в папке, которую он открывает; выберите другое место.</translation></message>
<message><source>The key holds a space or an unusual character; copy it again from the provider's site.</source><translation>В ключе есть пробел или необычный символ; скопируйте его с сайта сервиса ещё раз.</translation></message>
<message><source>The learned voice did better on conversations that it had not seen.</source><translation>Выученная манера оказалась лучше на разговорах, которых модель не видела.</translation></message>
<message><source>The learned voice did no better than {model}, so nothing has changed; more time or more messages may help.</source><translation>Выученная манера оказалась не лучше, чем {model}, поэтому ничего не изменилось; может помочь больше времени или сообщений.</translation></message>
<message><source>The learned voice did not run as it was trained, so nothing has changed; update the app and try again.</source><translation>Выученная манера работает не так, как при обучении, поэтому ничего не изменилось; обновите приложение и повторите.</translation></message>
<message><source>The learned voice had begun to repeat old messages by heart, so nothing has changed; a shorter time may help.</source><translation>Модель начала повторять старые сообщения наизусть, поэтому ничего не изменилось; может помочь более короткое обучение.</translation></message>
<message><source>The learned voice sounded more like them but made too little sense, so nothing has changed.</source><translation>Выученная манера больше похожа на собеседника, но ответы с ней недостаточно осмысленны, поэтому ничего не изменилось.</translation></message>
<message><source>The learned voice {path} can't be loaded; in the profile, go back or learn the voice again.</source><translation>Не удаётся загрузить выученную манеру {path}; в профиле верните прежнюю или обучите заново.</translation></message>
<message><source>The libraries for learning are missing; run start.py, or install I Miss You again.</source><translation>Нет библиотек для обучения; запустите start.py или установите I Miss You заново.</translation></message>
<message><source>The libraries for learning can't be downloaded; check the connection, or the proxy in Settings, and try again, which keeps what has arrived.</source><translation>Не удаётся загрузить библиотеки для обучения; проверьте соединение или прокси в настройках и повторите попытку: уже загруженное сохранится.</translation></message>
<message><source>The libraries for learning don't load; delete {folder} and try again.</source><translation>Библиотеки для обучения не запускаются; удалите {folder} и повторите попытку.</translation></message>
<message><source>The line is longer than {limit} bytes; send less at once.</source><translation>Строка слишком длинная (предел в байтах: {limit}); отправляйте меньше за раз.</translation></message>
<message><source>The line is not one JSON object in UTF-8; mend it and send it again.</source><translation>Строка не является одним объектом JSON в UTF-8; исправьте её и отправьте снова.</translation></message>
<message><source>The link is stopping; connect again when it is back.</source><translation>Связь отключается; подключитесь снова, когда она вернётся.</translation></message>
<message><source>The memory model could not be prepared; close other programs and try again, or delete {folder} first.</source><translation>Не удалось подготовить модель памяти; закройте другие программы и попробуйте снова или сначала удалите {folder}.</translation></message>
<message><source>The memory model does not load; delete {path}, and it is made again.</source><translation>Модель памяти не загружается; удалите {path}, и она будет создана заново.</translation></message>
<message><source>The message is empty; write something first.</source><translation>Сообщение пустое; сначала напишите что-нибудь.</translation></message>
<message><source>The message is longer than {limit} characters; send it in parts.</source><translation>Сообщение слишком длинное (предел символов: {limit}); отправьте его по частям.</translation></message>
<message><source>The message is too long for the model; send a shorter one.</source><translation>Сообщение слишком длинное для модели; отправьте покороче.</translation></message>
<message><source>The microphone can't be used; allow this app to use it in your system's settings.</source><translation>Микрофон недоступен; разрешите приложению доступ к нему в настройках системы.</translation></message>
<message><source>The microphone gave only silence; check that it is not muted and that this app may use it.</source><translation>Микрофон записал только тишину; проверьте, что он включён и приложению разрешён доступ к нему.</translation></message>
<message><source>The microphone was disconnected; you can send what was recorded.</source><translation>Микрофон отключился; можно отправить то, что уже записано.</translation></message>
<message><source>The model hub can't be reached to download {model}; check the connection, or in Settings name a proxy, a mirror or a folder of models copied from another computer.</source><translation>Не удаётся связаться с хранилищем, чтобы скачать {model}; проверьте подключение или укажите в настройках прокси, зеркало или папку с моделями с другого компьютера.</translation></message>
<message><source>The model hub is having trouble (error {status}); try again later, or name a mirror in Settings.</source><translation>В хранилище моделей сбой (ошибка {status}); попробуйте позже или укажите зеркало в настройках.</translation></message>
<message><source>The model hub refused {model} (error {status}); in Settings, name a mirror, a proxy or a folder of models copied from another computer.</source><translation>Хранилище моделей не выдало {model} (ошибка {status}); укажите в настройках зеркало, прокси или папку с моделями с другого компьютера.</translation></message>
<message><source>The model in {folder} is damaged or of a kind that can't be converted; delete that folder, or choose a GGUF file in Settings.</source><translation>Модель в {folder} повреждена или её нельзя преобразовать; удалите эту папку или выберите файл GGUF в настройках.</translation></message>
<message><source>The model in {folder} is damaged; delete that folder, and it will be downloaded again.</source><translation>Модель в {folder} повреждена; удалите эту папку, и она загрузится заново.</translation></message>
<message><source>The model {path} can't be loaded, being damaged or too large for the memory; delete it, or choose another model in Settings.</source><translation>Модель {path} не загружается: она повреждена или не помещается в память; удалите её или выберите другую в настройках.</translation></message>
<message><source>The model's answer held no message; try again, or choose another model in Settings.</source><translation>В ответе модели не оказалось сообщения; попробуйте снова или выберите другую модель в настройках.</translation></message>
<message><source>The model's name. For the built-in provider: a name, a GGUF file, or empty to choose automatically.</source><translation>Название модели. Для встроенной: название, файл GGUF или пусто для автоматического выбора.</translation></message>
<message><source>The models behind ChatGPT. Needs a paid key, which a ChatGPT subscription does not include.</source><translation>Модели, на которых работает ChatGPT. Нужен платный ключ; в подписку ChatGPT он не входит.</translation></message>
<message><source>The name is longer than {limit} characters; shorten it.</source><translation>Имя слишком длинное (предел символов: {limit}); сократите его.</translation></message>
<message><source>The name “{name}” is taken; choose another, or update that persona.</source><translation>Имя «{name}» занято; выберите другое или обновите того собеседника.</translation></message>
<message><source>The page messages{number}.html is missing; add it to fill the gap.</source><translation>Не хватает страницы messages{number}.html; добавьте её, чтобы заполнить пробел.</translation></message>
<message><source>The part of the app that reads screenshots is missing, so install the app again.</source><translation>Не хватает части приложения, которая читает скриншоты; установите приложение заново.</translation></message>
<message><source>The passcode is empty; type one.</source><translation>Код-пароль пуст; введите его.</translation></message>
<message><source>The passcode is still being set or removed; close the app, and start it again.</source><translation>Установка или снятие кода-пароля ещё не завершены; закройте приложение и запустите его снова.</translation></message>
<message><source>The passcode is too short; use at least {count} characters.</source><translation>Код-пароль слишком короткий; нужно символов не меньше: {count}.</translation></message>
<message><source>The password is too short; use at least {count} characters.</source><translation>Пароль слишком короткий; нужно символов не меньше: {count}.</translation></message>
<message><source>The pasted text</source><translation>Вставленный текст</translation></message>
<message><source>The proxy wants a password; write it like http://name:password@host:port in Settings.</source><translation>Прокси требует пароль; запишите адрес в настройках в виде http://name:password@host:port.</translation></message>
<message><source>The proxy's address can't be used; write it like http://host:port in Settings.</source><translation>Адрес прокси не подходит; запишите его в настройках в виде http://host:port.</translation></message>
<message><source>The real history can't be changed; pick a message from the simulated part.</source><translation>Настоящую переписку изменить нельзя; выберите сообщение из разговора с симуляцией.</translation></message>
<message><source>The real messages of {name} have changed since, so the earlier chat is back beside it.</source><translation>Настоящие сообщения в чате «{name}» с тех пор изменились, поэтому прежний чат восстановлен рядом с ним.</translation></message>
<message><source>The recording is too short; speak first, and then press Send.</source><translation>Запись слишком короткая; сначала скажите что-нибудь, затем нажмите «Отправить».</translation></message>
<message><source>The screenshots seem to show different chats ({names}), so import each person's on their own.</source><translation>Похоже, на скриншотах разные чаты ({names}); импортируйте каждый отдельно.</translation></message>
<message><source>The search index in {folder} can't be written; check the disk's free space and the folder's permissions.</source><translation>Не удаётся записать поисковый индекс в {folder}; проверьте свободное место и права доступа к папке.</translation></message>
<message><source>The self-play {name} was left out, since one of its personas is not here.</source><translation>Автодиалог {name} пропущен: одного из его собеседников здесь нет.</translation></message>
<message><source>The server's address, if it is not the usual one.</source><translation>Адрес сервера, если он отличается от обычного.</translation></message>
<message><source>The settings can't be saved in {folder} ({reason}); mend that and try again.</source><translation>Не удаётся сохранить настройки в {folder} ({reason}); исправьте это и попробуйте снова.</translation></message>
<message><source>The share of messages with so many characters.</source><translation>Доля сообщений с таким числом символов.</translation></message>
<message><source>The share of replies that took up to this long.</source><translation>Доля ответов, пришедших за такое время.</translation></message>
<message><source>The smallest, in English only. It makes no sense.</source><translation>Самая маленькая, только на английском. Отвечает невпопад.</translation></message>
<message><source>The speech model in {folder} is damaged; delete that folder and try again.</source><translation>Модель распознавания речи в {folder} повреждена; удалите эту папку и попробуйте снова.</translation></message>
<message><source>The speech model is downloaded once: {size} MB.</source><translation>Модель распознавания речи скачивается один раз: {size} МБ.</translation></message>
<message><source>The status must be “in touch”, “out of touch”, “died” or empty; choose one of these.</source><translation>Статус должен быть «in touch», «out of touch», «died» или пустым; выберите один из этих вариантов.</translation></message>
<message><source>The template {name} differs from the one in the backup, and was left as it is.</source><translation>Шаблон {name} отличается от шаблона в копии и оставлен как есть.</translation></message>
<message><source>The text does not show who wrote what; mark your own messages before importing.</source><translation>В тексте не видно, кто что написал; перед импортом отметьте свои сообщения.</translation></message>
<message><source>The token is wrong; copy it from Settings, or from what `serve` prints.</source><translation>Неверный токен; скопируйте его из настроек или из вывода команды `serve`.</translation></message>
<message><source>The two passcodes differ; type the same one twice.</source><translation>Код-пароли не совпадают; введите один и тот же дважды.</translation></message>
<message><source>The two passwords differ; type the same one twice.</source><translation>Пароли не совпадают; введите один и тот же дважды.</translation></message>
<message><source>The voice that was learned for {name} is not kept; train on the joined chat.</source><translation>Выученная манера письма из чата «{name}» не сохраняется; запустите обучение на объединённом чате.</translation></message>
<message><source>There are more than {limit} pictures here; add screenshots in parts.</source><translation>Изображений здесь больше, чем {limit}; добавляйте скриншоты по частям.</translation></message>
<message><source>There are no favourites for this book; star some messages, or choose other days.</source><translation>Для этой книги нет избранного; отметьте сообщения звёздочкой или выберите другие дни.</translation></message>
<message><source>There are no messages to analyse yet.</source><translation>Пока нет сообщений для анализа.</translation></message>
<message><source>There are no pictures to read, so choose screenshots of a chat.</source><translation>Нет изображений для чтения; выберите скриншоты переписки.</translation></message>
<message><source>There is already a “{name}” there; choose another name.</source><translation>Там уже есть «{name}»; выберите другое название.</translation></message>
<message><source>There is no chat between two people here; name the person you want with --partner: {names}.</source><translation>Здесь нет переписки двух людей; укажите нужного человека через --partner: {names}.</translation></message>
<message><source>There is no persona “{name}”; import a chat first, or see the list with `personas`.</source><translation>Собеседника «{name}» нет; сначала импортируйте чат или посмотрите список командой `personas`.</translation></message>
<message><source>There is no place “{path}”; check its names, from the world down.</source><translation>Места «{path}» нет; проверьте названия, начиная с мира.</translation></message>
<message><source>There is no provider called {name}; set IMISSYOU_PROVIDER to one of {names}.</source><translation>Сервиса {name} нет; задайте в IMISSYOU_PROVIDER один из этих: {names}.</translation></message>
<message><source>There is no provider called {name}; use one of {names}.</source><translation>Сервиса {name} нет; выберите один из этих: {names}.</translation></message>
<message><source>There is no room for the model in {folder}; free {megabytes} MB there and try again.</source><translation>В {folder} не хватает места для модели; освободите там {megabytes} МБ и попробуйте снова.</translation></message>
<message><source>There is no room to learn in {folder}; free {megabytes} MB there and try again.</source><translation>В {folder} нет места для обучения; освободите там {megabytes} МБ и повторите.</translation></message>
<message><source>There is no self-play “{id}”; see the list with `selfplays`.</source><translation>Автодиалога «{id}» нет; список покажет команда `selfplays`.</translation></message>
<message><source>There is no template “{name}”; use a .toml file or one of {names}.</source><translation>Шаблона «{name}» нет; укажите файл .toml или один из этих: {names}.</translation></message>
<message><source>There is no text to import; select messages in Telegram, copy them, and paste again.</source><translation>Нет текста для импорта; выделите сообщения в Telegram, скопируйте их и вставьте снова.</translation></message>
<message><source>There is nothing in {path}; put an export there, or name one.</source><translation>В {path} ничего нет; положите туда экспорт или укажите путь к нему.</translation></message>
<message><source>There is nothing to back up yet; import a chat first.</source><translation>Пока нечего сохранять; сначала импортируйте чат.</translation></message>
<message><source>There is nothing to import; name at least one file or folder.</source><translation>Импортировать нечего; укажите хотя бы один файл или папку.</translation></message>
<message><source>These chats are with several people; import one at a time, or name one with --partner.</source><translation>Это чаты с несколькими людьми; импортируйте их по одному или укажите нужного через --partner.</translation></message>
<message><source>These packages are missing or of another version: {names}; delete .venv and start the app again.</source><translation>Эти пакеты отсутствуют или имеют другую версию: {names}; удалите .venv и запустите приложение заново.</translation></message>
<message><source>These were taken for text, not for names; check them: {names}.</source><translation>Это принято за текст, а не за имена; проверьте: {names}.</translation></message>
<message><source>They may write first</source><translation>Может писать первым</translation></message>
<message><source>Thinking back</source><translation>Вспоминаем разговор</translation></message>
<message><source>This chat has no dates, so hours, beginnings and reply times can't be shown.</source><translation>В этом чате нет дат, поэтому нельзя показать часы, начала разговоров и время ответа.</translation></message>
<message><source>This computer has too little memory for a model that makes sense, so replies are their real words; another provider in Settings can write new ones.</source><translation>На этом компьютере мало памяти для модели, которая пишет осмысленно, поэтому ответы — настоящие слова собеседника; новые ответы может писать другой сервис из настроек.</translation></message>
<message><source>This holds only a part of {names}; restore the whole chat first.</source><translation>Здесь только часть чата ({names}); сначала восстановите весь чат.</translation></message>
<message><source>This installation can't encrypt; install I Miss You again.</source><translation>В этой установке не работает шифрование; установите I Miss You заново.</translation></message>
<message><source>This key needs a workspace; enter its id in Settings, or make a key inside one.</source><translation>Этому ключу нужно рабочее пространство; введите его идентификатор в настройках или создайте ключ внутри него.</translation></message>
<message><source>This needs room for a second copy of your data; free {size} MB on the disk that holds {path}.</source><translation>Нужно место для второй копии ваших данных; освободите {size} МБ на диске, где находится {path}.</translation></message>
<message><source>This type of request is unknown; see docs/reference/game-link.md.</source><translation>Неизвестный тип запроса; см. docs/reference/game-link.md.</translation></message>
<message><source>This was locked by a newer version of I Miss You; update the app.</source><translation>Эти данные зашифрованы более новой версией I Miss You; обновите приложение.</translation></message>
<message><source>Those days have no messages for a book; choose other days.</source><translation>За эти дни нет сообщений для книги; выберите другие дни.</translation></message>
<message><source>Thu</source><translation>Чт</translation></message>
<message><source>Transcribe voice messages</source><translation>Расшифровывать голосовые</translation></message>
<message><source>Transcribing voice messages</source><translation>Расшифровываем голосовые сообщения</translation></message>
<message><source>Tue</source><translation>Вт</translation></message>
<message><source>Turns them into text on this computer, after one download of about 1 GB.</source><translation>Превращает их в текст на этом компьютере; нужно один раз скачать около 1 ГБ.</translation></message>
<message><source>Two letters, such as GB or IR. Empty follows the computer.</source><translation>Две латинские буквы, например RU или DE. Если пусто, берётся страна компьютера.</translation></message>
<message><source>Two sides look for a deal.</source><translation>Две стороны пытаются договориться.</translation></message>
<message><source>Two strangers find what they have in common.</source><translation>Двое незнакомцев ищут, что у них общего.</translation></message>
<message><source>Type the new passcode once more.</source><translation>Введите новый код-пароль ещё раз.</translation></message>
<message><source>Unpacking the libraries for learning</source><translation>Распаковка библиотек для обучения</translation></message>
<message><source>Usual length, in characters</source><translation>Обычная длина, в символах</translation></message>
<message><source>Usual time to reply</source><translation>Обычное время ответа</translation></message>
<message><source>Voice and video messages whose recordings are missing: {count}; this app's exports hold no recordings, so import the messenger's own export or restore a backup.</source><translation>Голосовых и видеосообщений без записи: {count}; в экспорте этого приложения записей нет, поэтому импортируйте экспорт из самого мессенджера или восстановите резервную копию.</translation></message>
<message><source>Voice and video messages whose recordings are missing: {count}; this kind of file never holds them, so save them from the messenger itself while you still can.</source><translation>Голосовых и видеосообщений без записи: {count}; в таких файлах записей не бывает, поэтому сохраните их из самого мессенджера, пока это возможно.</translation></message>
<message><source>Voice and video messages whose recordings are missing: {count}; to keep them, export again with “Download assets” turned on, and import the whole folder.</source><translation>Голосовых и видеосообщений без записи: {count}; чтобы сохранить их, повторите экспорт, включив «Download assets», и импортируйте всю папку.</translation></message>
<message><source>Voice and video messages whose recordings are missing: {count}; to keep them, export the chat from WhatsApp with its media, and import the whole zip.</source><translation>Голосовых и видеосообщений без записи: {count}; чтобы сохранить их, экспортируйте чат из WhatsApp с медиафайлами и импортируйте весь zip-архив.</translation></message>
<message><source>Voice and video messages whose recordings are missing: {count}; to keep them, export the chat in Telegram Desktop with “Voice messages” and “Video messages” ticked, and import the whole folder.</source><translation>Голосовых и видеосообщений без записи: {count}; чтобы сохранить их, экспортируйте чат в Telegram Desktop, отметив «Голосовые сообщения» и «Видеосообщения», и импортируйте всю папку.</translation></message>
<message><source>Voice and video messages whose recordings are missing: {count}; to keep them, include media when you export, and import all that the export made, not one file of it.</source><translation>Голосовых и видеосообщений без записи: {count}; чтобы сохранить их, включите медиафайлы в экспорт и импортируйте его целиком, а не один файл.</translation></message>
<message><source>Wed</source><translation>Ср</translation></message>
<message><source>Weekdays and hours</source><translation>Дни недели и часы</translation></message>
<message><source>What was left of the damaged chat {name} is kept in {path}.</source><translation>То, что осталось от повреждённого чата {name}, сохранено в {path}.</translation></message>
<message><source>Where the game link listens; 0 picks a free one.</source><translation>Порт для связи с игрой; 0 — выбрать свободный.</translation></message>
<message><source>While the app is open, a game on this computer that has the token can talk to every persona.</source><translation>Пока приложение открыто, игра на этом компьютере, у которой есть токен, может говорить с любым собеседником.</translation></message>
<message><source>Who starts</source><translation>Кто пишет первым</translation></message>
<message><source>Who writes the replies</source><translation>Кто пишет ответы</translation></message>
<message><source>Workspace</source><translation>Рабочее пространство</translation></message>
<message><source>Writing {name}</source><translation>Записываем {name}</translation></message>
<message><source>Your account at {provider} has no credit left; add some, or choose the built-in model in Settings.</source><translation>{provider}: на вашем счёте закончились средства; пополните его или выберите встроенную модель в настройках.</translation></message>
<message><source>Your own Azure resource. Give its address and key, and the deployment's name as the model.</source><translation>Ваш ресурс в Azure. Укажите его адрес и ключ, а вместо модели — имя развёртывания.</translation></message>
<message><source>Your own profile differs from the one in the backup, and was left as it is.</source><translation>Ваш профиль отличается от профиля в копии и оставлен как есть.</translation></message>
<message><source>answers</source><translation>отвечает</translation></message>
<message><source>as required</source><translation>в порядке</translation></message>
<message><source>builder</source><translation>практик</translation></message>
<message><source>can be read</source><translation>читается</translation></message>
<message><source>candidate</source><translation>кандидат</translation></message>
<message><source>dreamer</source><translation>мечтатель</translation></message>
<message><source>employer</source><translation>работодатель</translation></message>
<message><source>enthusiast</source><translation>энтузиаст</translation></message>
<message><source>guest</source><translation>гость</translation></message>
<message><source>interviewer</source><translation>интервьюер</translation></message>
<message><source>listener</source><translation>слушатель</translation></message>
<message><source>loads</source><translation>загружается</translation></message>
<message><source>narrator</source><translation>рассказчик</translation></message>
<message><source>newcomer</source><translation>новичок</translation></message>
<message><source>none is set, so the files are not encrypted</source><translation>не задан, поэтому файлы не зашифрованы</translation></message>
<message><source>not downloaded yet, so search goes by words; an import fetches it</source><translation>ещё не скачана, поэтому поиск идёт по словам; скачается при импорте</translation></message>
<message><source>nothing is open to others</source><translation>другим ничего не доступно</translation></message>
<message><source>one making the offer</source><translation>тот, кто предлагает</translation></message>
<message><source>one weighing the offer</source><translation>тот, кто обдумывает</translation></message>
<message><source>one who hears it</source><translation>тот, кто выслушивает</translation></message>
<message><source>one who raises it</source><translation>тот, кто заводит разговор</translation></message>
<message><source>one who starts</source><translation>тот, кто начинает</translation></message>
<message><source>one who talks</source><translation>тот, кто делится</translation></message>
<message><source>only for learning a voice, which first downloads {megabytes} MB</source><translation>нужен только для обучения манере речи; перед ним загрузится {megabytes} МБ</translation></message>
<message><source>organiser</source><translation>организатор</translation></message>
<message><source>plot twister</source><translation>мастер поворотов сюжета</translation></message>
<message><source>pupil</source><translation>ученик</translation></message>
<message><source>quotes, until the first reply has downloaded a model</source><translation>цитаты, пока при первом ответе не скачается модель</translation></message>
<message><source>quotes, with no model</source><translation>цитаты, без модели</translation></message>
<message><source>ready</source><translation>готово</translation></message>
<message><source>speaker against the motion</source><translation>сторона «против»</translation></message>
<message><source>speaker for the motion</source><translation>сторона «за»</translation></message>
<message><source>teacher</source><translation>учитель</translation></message>
<message><source>the files are encrypted, and unchanged</source><translation>файлы зашифрованы и не изменены</translation></message>
<message><source>the template</source><translation>Шаблон</translation></message>
<message><source>whole</source><translation>целы</translation></message>
<message><source>{count} h</source><translation>{count} ч</translation></message>
<message><source>{count} min</source><translation>{count} мин</translation></message>
<message><source>{count} s</source><translation>{count} с</translation></message>
<message><source>{first}

{second}</source><translation>{first}

{second}</translation></message>
<message><source>{first} and {second} are the two sides of one chat; if one is the wrong way round, swap its sides first.</source><translation>«{first}» и «{second}» — две стороны одной переписки; если в одном из чатов стороны перепутаны, сначала поменяйте их местами.</translation></message>
<message><source>{folder} has a passcode already; change that one instead.</source><translation>У папки {folder} уже есть код-пароль; его можно изменить.</translation></message>
<message><source>{folder} has no passcode; set one first.</source><translation>У папки {folder} нет кода-пароля; сначала задайте его.</translation></message>
<message><source>{folder} is locked; type its passcode, or set IMISSYOU_PASSCODE.</source><translation>Папка {folder} заблокирована; введите код-пароль или задайте IMISSYOU_PASSCODE.</translation></message>
<message><source>{model} ({megabytes} MB) has yet to be downloaded; until then, replies are quotes from the real chat.</source><translation>Модель {model} ({megabytes} МБ) ещё не скачана; до тех пор ответами будут цитаты из настоящей переписки.</translation></message>
<message><source>{model} answered, so this works.</source><translation>Модель {model} ответила: всё работает.</translation></message>
<message><source>{model} can't write the language of your message, so no model wrote this reply.</source><translation>{model} не пишет на языке вашего сообщения, поэтому этот ответ составлен без модели.</translation></message>
<message><source>{model} can't write this chat's language, so replies are their real words; choose another model in Settings.</source><translation>{model} не пишет на языке этого чата, поэтому ответы — настоящие слова собеседника; выберите другую модель в настройках.</translation></message>
<message><source>{model} can't write this chat's language; choose another base, or name none.</source><translation>{model} не пишет на языке этого чата; выберите другую базовую модель или не указывайте её.</translation></message>
<message><source>{model} could not read a test picture, so your photo was not sent to it.</source><translation>Модель {model} не прочитала проверочную картинку, поэтому ваше фото ей не отправлено.</translation></message>
<message><source>{model} is too small to make sense; clear the model's name in Settings to get a better one.</source><translation>{model} слишком мала, чтобы отвечать осмысленно; сотрите название модели в настройках, чтобы получить модель получше.</translation></message>
<message><source>{model} will learn on the graphics card, for about {n} min.</source><translation>{model} будет учиться на видеокарте, примерно {n} мин.</translation></message>
<message><source>{model} will learn on the processor, for about {n} min.</source><translation>{model} будет учиться на процессоре, примерно {n} мин.</translation></message>
<message><source>{model}, which writes the replies now, can't be trained here in this time, and the smaller model may not do better.</source><translation>Модель {model}, которая отвечает сейчас, здесь за это время не обучить, а меньшая может оказаться не лучше.</translation></message>
<message><source>{name} (AI)</source><translation>{name} (ИИ)</translation></message>
<message><source>{name} arrived damaged; try again, or name another mirror in Settings.</source><translation>Файл {name} скачался с ошибками; попробуйте снова или укажите в настройках другое зеркало.</translation></message>
<message><source>{name} can't be copied ({reason}); pick it again, or choose another picture.</source><translation>Не удаётся скопировать {name} ({reason}); выберите это изображение ещё раз или возьмите другое.</translation></message>
<message><source>{name} can't be joined with themselves; choose two different personas.</source><translation>Чат «{name}» нельзя объединить с ним самим; выберите двух разных собеседников.</translation></message>
<message><source>{name} can't be trained; use one of {names}.</source><translation>{name} обучить нельзя; выберите из: {names}.</translation></message>
<message><source>{name} does not show who wrote what; put a name before each message.</source><translation>{name}: не видно, кто что написал; поставьте имя перед каждым сообщением.</translation></message>
<message><source>{name} has more than {limit} megapixels, so cut it into smaller pictures.</source><translation>Изображение {name} больше {limit} Мп; разрежьте его на части.</translation></message>
<message><source>{name} has more than {limit} megapixels; send a smaller copy.</source><translation>В {name} больше {limit} мегапикселей; отправьте уменьшенную копию.</translation></message>
<message><source>{name} has no learned voice; run `train` first.</source><translation>{name}: выученной манеры нет; сначала запустите `train`.</translation></message>
<message><source>{name} has no real answers to learn from; import a chat with them first.</source><translation>{name}: нет настоящих ответов для обучения; сначала импортируйте переписку.</translation></message>
<message><source>{name} has no real messages to quote; download the built-in model or choose a provider in Settings.</source><translation>В чате «{name}» нет настоящих сообщений для цитат; скачайте встроенную модель или выберите сервис в настройках.</translation></message>
<message><source>{name} has no real words to reply with; import a chat first.</source><translation>В чате «{name}» нет настоящих слов для ответа; сначала импортируйте переписку.</translation></message>
<message><source>{name} has no such import to undo; look at the list of their imports.</source><translation>В чате «{name}» нет такого импорта; посмотрите историю импорта.</translation></message>
<message><source>{name} has too many messages waiting; wait for a reply.</source><translation>{name} ещё не успевает ответить на прежние сообщения; дождитесь ответа.</translation></message>
<message><source>{name} has {count} written messages to learn from, and a voice takes at least {least}; import more of the chat.</source><translation>{name}: письменных сообщений для обучения — {count}, а нужно не меньше {least}; импортируйте больше переписки.</translation></message>
<message><source>{name} here was not made from this backup, so both were kept.</source><translation>Здешний собеседник {name} не связан с этой копией, поэтому оставлены оба.</translation></message>
<message><source>{name} holds a value far too long for a chat; export it again.</source><translation>В {name} есть значение, слишком длинное для чата; повторите экспорт.</translation></message>
<message><source>{name} holds far more than an export; choose the export's own folder.</source><translation>В {name} намного больше файлов, чем в экспорте; выберите папку самого экспорта.</translation></message>
<message><source>{name} holds no chat that can be read; “How do I get my chat?” has the steps for each messenger.</source><translation>{name}: не удалось найти переписку; шаги для каждого мессенджера есть в разделе «Как получить переписку?».</translation></message>
<message><source>{name} holds no messages; export again with all dates selected.</source><translation>В {name} нет сообщений; повторите экспорт, выбрав весь период.</translation></message>
<message><source>{name} holds no messages; export again with the chat and all its dates selected.</source><translation>В {name} нет сообщений; повторите экспорт, выбрав чат и весь период.</translation></message>
<message><source>{name} holds no messages; write it again with the `data` command.</source><translation>В {name} нет сообщений; создайте файл заново командой `data`.</translation></message>
<message><source>{name} is JSON but not a chat in any known layout; “How do I get my chat?” has the steps for each messenger.</source><translation>{name} — это JSON, но не чат в известном формате; шаги для каждого мессенджера есть в разделе «Как получить переписку?».</translation></message>
<message><source>{name} is Signal's encrypted store of messages; open the chat in Signal Desktop, save it with the program signal-export, and import that folder.</source><translation>{name} — это зашифрованное хранилище сообщений Signal; откройте чат в Signal Desktop, сохраните его программой signal-export и импортируйте полученную папку.</translation></message>
<message><source>{name} is Telegram Desktop's own encrypted data; open the chat there and choose Export chat history.</source><translation>{name} — это зашифрованные данные самого Telegram Desktop; откройте чат в нём и выберите «Экспорт истории чата».</translation></message>
<message><source>{name} is WhatsApp's own database, not an export; open the chat in WhatsApp and choose Export chat.</source><translation>{name} — это база данных WhatsApp, а не экспорт; откройте чат в WhatsApp и выберите «Экспорт чата».</translation></message>
<message><source>{name} is a Discord export in HTML; export again with the format set to JSON.</source><translation>{name} — это экспорт Discord в HTML; повторите экспорт, выбрав формат JSON.</translation></message>
<message><source>{name} is a PDF; copy its text and paste it, or take screenshots of its pages.</source><translation>{name} — это PDF; скопируйте из него текст и вставьте сюда или сделайте скриншоты страниц.</translation></message>
<message><source>{name} is a backup, not an export; restore it instead.</source><translation>{name} — резервная копия, а не экспорт; восстановите её.</translation></message>
<message><source>{name} is a character card, not a chat; drop it on the window by itself, or use `create --card`.</source><translation>{name} — это карточка персонажа, а не чат; перетащите её в окно отдельно или используйте `create --card`.</translation></message>
<message><source>{name} is a damaged or unfinished zip; copy or export it again.</source><translation>Архив {name} повреждён или недокачан; скопируйте или экспортируйте его заново.</translation></message>
<message><source>{name} is a formatted document; copy its text and paste it, or save it as plain text.</source><translation>{name} — документ с форматированием; скопируйте и вставьте его текст или сохраните его как обычный текст.</translation></message>
<message><source>{name} is a kind of card that this app can't read; export it as V2 or V3.</source><translation>{name} — карточка, которую приложение не умеет читать; экспортируйте её как V2 или V3.</translation></message>
<message><source>{name} is a page of a VK archive with no messages; choose the whole zip.</source><translation>{name} — страница архива ВКонтакте без сообщений; выберите весь zip-архив.</translation></message>
<message><source>{name} is a page that this app made for reading; export the chat as JSON and import that.</source><translation>{name} — страница, которую приложение создало для чтения; экспортируйте чат в JSON и импортируйте его.</translation></message>
<message><source>{name} is a picture with no character inside; download the card itself, not a preview.</source><translation>{name} — изображение без данных персонажа; скачайте саму карточку, а не её превью.</translation></message>
<message><source>{name} is a program's own database, not an export; “How do I get my chat?” has the steps for each messenger.</source><translation>{name} — это база данных программы, а не экспорт; шаги для каждого мессенджера есть в разделе «Как получить переписку?».</translation></message>
<message><source>{name} is a recording or a video, not a chat; import the export that it came with.</source><translation>{name} — это запись или видео, а не чат; импортируйте экспорт, в который входил этот файл.</translation></message>
<message><source>{name} is a spreadsheet; save it as CSV in UTF-8 and import that.</source><translation>{name} — это таблица; сохраните её как CSV в UTF-8 и импортируйте этот файл.</translation></message>
<message><source>{name} is a web page or XML of a kind that can't be read; if it shows a chat, copy the text and paste it.</source><translation>{name} — это веб-страница или XML, которые не удаётся прочитать; если там переписка, скопируйте текст и вставьте его.</translation></message>
<message><source>{name} is a zip inside a zip; unpack the outer one and use the folder.</source><translation>{name} — архив внутри архива; распакуйте внешний и выберите папку.</translation></message>
<message><source>{name} is an archive, but not a zip; unpack it and use the folder.</source><translation>{name} — это архив, но не zip; распакуйте его и выберите папку.</translation></message>
<message><source>{name} is an empty or damaged archive; download it again.</source><translation>Архив {name} пуст или повреждён; скачайте его ещё раз.</translation></message>
<message><source>{name} is an empty zip; export the chat again.</source><translation>Архив {name} пуст; экспортируйте чат ещё раз.</translation></message>
<message><source>{name} is an encrypted WhatsApp backup, which only WhatsApp can open; restore it on the phone, then choose Export chat there.</source><translation>{name} — это зашифрованная резервная копия WhatsApp, которую может открыть только он сам; восстановите её на телефоне и выберите там «Экспорт чата».</translation></message>
<message><source>{name} is an iMessage export in HTML; export again with the format set to txt.</source><translation>{name} — это экспорт iMessage в HTML; повторите экспорт, выбрав формат txt.</translation></message>
<message><source>{name} is cut off or damaged before its first message; export the chat again.</source><translation>Файл {name} обрезан или повреждён ещё до первого сообщения; экспортируйте чат ещё раз.</translation></message>
<message><source>{name} is cut off or damaged, so only the whole messages before that were kept ({count}); export the chat again and let it finish to get the rest.</source><translation>Файл {name} обрезан или повреждён, поэтому сохранены только целые сообщения до этого места ({count}); чтобы получить остальные, экспортируйте чат ещё раз и дождитесь конца.</translation></message>
<message><source>{name} is cut off, so any chats after “{chat}” are missing; export again and let it finish.</source><translation>Файл {name} оборван, поэтому чатов после «{chat}» в нём нет; повторите экспорт и дождитесь его окончания.</translation></message>
<message><source>{name} is cut off, so some chats may be missing; download it again.</source><translation>Файл {name} оборван, поэтому каких-то чатов может не хватать; скачайте его ещё раз.</translation></message>
<message><source>{name} is cut off; its whole messages were kept, so export again for the rest.</source><translation>Файл {name} обрезан; целые сообщения сохранены, а чтобы получить остальные, повторите экспорт.</translation></message>
<message><source>{name} is damaged or is not JSON, PNG or CHARX; download the card again.</source><translation>Файл {name} повреждён, либо это не JSON, не PNG и не CHARX; скачайте карточку ещё раз.</translation></message>
<message><source>{name} is damaged or is not a picture, so save it again as PNG or JPEG.</source><translation>Файл {name} повреждён или это не изображение; сохраните его заново как PNG или JPEG.</translation></message>
<message><source>{name} is damaged or is not a picture; choose another.</source><translation>Файл {name} повреждён или не является изображением; выберите другой.</translation></message>
<message><source>{name} is damaged or is not a recording; choose another.</source><translation>Файл {name} повреждён или не является записью; выберите другой.</translation></message>
<message><source>{name} is damaged or its disk can't be read; copy or export it again.</source><translation>Файл {name} повреждён или диск не читается; скопируйте или экспортируйте его заново.</translation></message>
<message><source>{name} is damaged or was not copied whole; use another copy of it.</source><translation>Файл {name} повреждён или скопирован не целиком; возьмите другой его экземпляр.</translation></message>
<message><source>{name} is empty or is not a file; choose another.</source><translation>{name} — пустой файл или вовсе не файл; выберите другой.</translation></message>
<message><source>{name} is empty; export or copy the chat again.</source><translation>{name}: здесь пусто; экспортируйте или скопируйте чат ещё раз.</translation></message>
<message><source>{name} is encrypted; give its password, or the passcode or recovery key of its chats.</source><translation>Файл {name} зашифрован; укажите его пароль либо код-пароль или ключ восстановления его чатов.</translation></message>
<message><source>{name} is from Discord's own data package, which holds only the messages that its owner sent; export the chat as JSON with DiscordChatExporter to get both sides.</source><translation>{name} — часть пакета данных Discord, а в нём есть только сообщения владельца аккаунта; чтобы получить обе стороны, экспортируйте чат в JSON программой DiscordChatExporter.</translation></message>
<message><source>{name} is from a Facebook or Instagram download in HTML; request it again with the format set to JSON.</source><translation>{name} — часть выгрузки из Facebook или Instagram в HTML; запросите её заново, выбрав формат JSON.</translation></message>
<message><source>{name} is larger than the {limit} MB that such a file may have; export a shorter period.</source><translation>Файл {name} больше допустимых {limit} МБ; экспортируйте период покороче.</translation></message>
<message><source>{name} is larger than {limit} MB; choose a smaller file.</source><translation>Файл {name} больше {limit} МБ; выберите файл поменьше.</translation></message>
<message><source>{name} is locked with a password; unpack it and use the folder.</source><translation>Архив {name} защищён паролем; распакуйте его и выберите папку.</translation></message>
<message><source>{name} is neither a readable file nor a built-in model; choose a GGUF file or one of {names}.</source><translation>{name} — не доступный для чтения файл и не встроенная модель; выберите файл GGUF или одну из этих: {names}.</translation></message>
<message><source>{name} is nested far more deeply than a chat export; export the chat again.</source><translation>Структура {name} намного глубже, чем у экспорта чата; экспортируйте чат ещё раз.</translation></message>
<message><source>{name} is not a GGUF model; choose another file in Settings.</source><translation>{name} — не модель GGUF; выберите другой файл в настройках.</translation></message>
<message><source>{name} is not a backup of I Miss You; choose a file that ends in .imissyou, or import this one.</source><translation>{name} — не резервная копия I Miss You; выберите файл с расширением .imissyou или импортируйте этот.</translation></message>
<message><source>{name} is not a character card; choose a SillyTavern card, JSON or PNG.</source><translation>{name} — не карточка персонажа; выберите карточку SillyTavern в JSON или PNG.</translation></message>
<message><source>{name} is not sound UTF-8, so it was read as {encoding}; if its letters look wrong, undo the import and save the file as UTF-8.</source><translation>Файл {name} не в корректной кодировке UTF-8, поэтому прочитан как {encoding}; если буквы выглядят неправильно, отмените импорт и сохраните файл в UTF-8.</translation></message>
<message><source>{name} is only a shortcut; choose the file or folder that it leads to.</source><translation>{name} — это только ярлык; выберите файл или папку, на которые он ведёт.</translation></message>
<message><source>{name} is still in iCloud; download it in Finder and try again.</source><translation>Файл {name} ещё в iCloud; загрузите его в Finder и попробуйте снова.</translation></message>
<message><source>{name} is the database of Apple's Messages; save it as text with the program imessage-exporter, and import that folder.</source><translation>{name} — это база данных «Сообщений» Apple; сохраните её как текст программой imessage-exporter и импортируйте полученную папку.</translation></message>
<message><source>{name} is too large for a character card; choose another file.</source><translation>Файл {name} слишком велик для карточки персонажа; выберите другой.</translation></message>
<message><source>{name} is too small to read, so use the screenshot at its full size.</source><translation>Изображение {name} слишком мелкое; возьмите скриншот в полном размере.</translation></message>
<message><source>{name} looks like Viber's history with its columns moved; put them back as date, time, name, number and text, or import the file as Viber made it.</source><translation>{name} похож на историю Viber с переставленными столбцами; верните порядок: дата, время, имя, номер и текст — или импортируйте файл в том виде, в каком его создал Viber.</translation></message>
<message><source>{name} may not be opened; close other programs that use it, or copy it first.</source><translation>Нет доступа к {name}; закройте программы, которые с ним работают, или сначала сделайте копию.</translation></message>
<message><source>{name} opens only in the data folder that made it; undo it there, and then make a backup.</source><translation>Файл {name} открывается только в папке данных, где был создан; отмените действие там, а затем сохраните копию.</translation></message>
<message><source>{name} unpacks to far more than a chat export would; if you trust it, unpack it and use the folder.</source><translation>Архив {name} после распаковки намного больше обычного экспорта; если вы ему доверяете, распакуйте его и выберите папку.</translation></message>
<message><source>{name} was ignored; give it a value like {default}.</source><translation>Параметр {name} пропущен; задайте значение вроде {default}.</translation></message>
<message><source>{name} was not found; check where it is and choose it again.</source><translation>Не удалось найти {name}; проверьте расположение и выберите снова.</translation></message>
<message><source>{name}, to the AI</source><translation>{name}, в разговоре с ИИ</translation></message>
<message><source>{path} belongs to the app's own data; choose a file in another folder.</source><translation>{path} относится к данным самого приложения; выберите файл в другой папке.</translation></message>
<message><source>{path} can't be erased ({reason}); close any program that has its files open, and try again.</source><translation>Не удаётся удалить {path} ({reason}); закройте программы, в которых открыты эти файлы, и повторите попытку.</translation></message>
<message><source>{path} can't be opened for writing; check the folder's permissions.</source><translation>Не удаётся открыть {path} для записи; проверьте права доступа к папке.</translation></message>
<message><source>{path} can't be read and was ignored; check its permissions.</source><translation>Файл {path} не читается и пропущен; проверьте права доступа.</translation></message>
<message><source>{path} can't be read; open My profile and save it again.</source><translation>Не удаётся прочитать {path}; откройте «Мой профиль» и сохраните его заново.</translation></message>
<message><source>{path} can't be read; open Settings and save them again.</source><translation>Файл {path} не читается; откройте настройки и сохраните их заново.</translation></message>
<message><source>{path} can't be used ({reason}); check that it is there and that you may open it.</source><translation>Не удаётся использовать {path} ({reason}); проверьте, что файл на месте и у вас есть к нему доступ.</translation></message>
<message><source>{path} can't be written ({reason}); close any program that has it open, or choose another place.</source><translation>Не удаётся записать {path} ({reason}); закройте программу, в которой открыт файл, или выберите другое место.</translation></message>
<message><source>{path} can't be written to; mend that, or set {variable} to another folder.</source><translation>В {path} нельзя записывать; исправьте это или укажите в {variable} другую папку.</translation></message>
<message><source>{path} can't be written; close any program that has it open, and check the free space.</source><translation>Не удаётся записать {path}; закройте программы, в которых открыт этот файл, и проверьте свободное место.</translation></message>
<message><source>{path} could not be deleted ({reason}); delete it yourself.</source><translation>Не удалось удалить {path} ({reason}); удалите этот файл сами.</translation></message>
<message><source>{path} could not be erased ({reason}); close any program that has it open, then start the app again.</source><translation>Не удалось удалить {path} ({reason}); закройте программы, в которых он открыт, и запустите приложение заново.</translation></message>
<message><source>{path} exists already; choose another name, or add --replace.</source><translation>{path} уже существует; выберите другое имя или добавьте --replace.</translation></message>
<message><source>{path} has changed meanwhile, and was not deleted.</source><translation>Файл {path} за это время изменился и не был удалён.</translation></message>
<message><source>{path} is a backup, which an export never writes over; choose another name.</source><translation>{path} — резервная копия, и экспорт её не перезаписывает; выберите другое имя.</translation></message>
<message><source>{path} is a database, which is never written over; choose another name.</source><translation>{path} — база данных, её нельзя перезаписывать; выберите другое имя.</translation></message>
<message><source>{path} is a folder or a device; give the name of a file to write.</source><translation>{path} — папка или устройство; укажите имя файла для записи.</translation></message>
<message><source>{path} is a link to another place; put what it points at here, and try again.</source><translation>{path} — ссылка на другое место; перенесите сюда то, на что она указывает, и повторите попытку.</translation></message>
<message><source>{path} is a link, and was left out.</source><translation>{path} — это ссылка, и в копию она не вошла.</translation></message>
<message><source>{path} is damaged and was left out; keep your earlier backups.</source><translation>Файл {path} повреждён и в копию не вошёл; не удаляйте прежние копии.</translation></message>
<message><source>{path} is damaged or can't be read, and so is its spare; restore a backup into a new data folder.</source><translation>Файл {path} и его запасная копия повреждены или не читаются; восстановите резервную копию в новую папку данных.</translation></message>
<message><source>{path} is damaged or can't be read, and {name} may hold its last sound copy; restore from it, or choose another name.</source><translation>Файл {path} повреждён или не читается, а в {name} может быть его последняя целая копия; восстановите чат оттуда или выберите другое имя.</translation></message>
<message><source>{path} is damaged, so nothing was changed; restore it from a backup or delete it, and try again.</source><translation>Файл {path} повреждён, поэтому ничего не изменилось; восстановите его из резервной копии или удалите и повторите попытку.</translation></message>
<message><source>{path} is damaged; change the passcode, which writes it anew.</source><translation>Файл {path} повреждён; измените код-пароль, и он будет записан заново.</translation></message>
<message><source>{path} is damaged; restore it from a backup, or import the chat again.</source><translation>Файл {path} повреждён; восстановите его из резервной копии или импортируйте чат заново.</translation></message>
<message><source>{path} is from a newer version and was left out; update the app to save it.</source><translation>Файл {path} создан более новой версией и в копию не вошёл; обновите приложение, чтобы сохранить его.</translation></message>
<message><source>{path} is missing or damaged; download the app again, or in a git checkout restore it with git.</source><translation>Файл {path} отсутствует или повреждён; скачайте приложение заново, а в клоне git восстановите файл через git.</translation></message>
<message><source>{path} is not JSON; compare it with the sample scene.</source><translation>{path} — не JSON; сравните его с примером сцены.</translation></message>
<message><source>{path} is not locked yet; close any program that uses it, and check the free space.</source><translation>Экспорт {path} ещё не зашифрован; закройте программы, которые с ним работают, и проверьте свободное место.</translation></message>
<message><source>{path} stays readable; delete it, or move the file itself into {raw}.</source><translation>{path} по-прежнему можно прочитать; удалите его или перенесите сам файл в {raw}.</translation></message>
<message><source>{path} was changed or damaged; move it out of the data folder, and try again.</source><translation>Файл {path} изменён или повреждён; уберите его из папки с данными и попробуйте снова.</translation></message>
<message><source>{path} was changed or damaged; restore it from a backup.</source><translation>Файл {path} изменён или повреждён; восстановите его из резервной копии.</translation></message>
<message><source>{path} was saved by a newer version of I Miss You; update the app.</source><translation>Файл {path} сохранён более новой версией I Miss You; обновите приложение.</translation></message>
<message><source>{port} is not a port; choose one from 1024 to 65535, or 0 for any free one.</source><translation>{port} — не порт; выберите число от 1024 до 65535 или 0 для любого свободного.</translation></message>
<message><source>{provider} can't be reached; check the connection, or the address and proxy in Settings.</source><translation>{provider}: нет связи; проверьте подключение, а также адрес и прокси в настройках.</translation></message>
<message><source>{provider} declined to answer, over your message or an old one recalled with it; reword yours, or choose the built-in model in Settings.</source><translation>{provider} отказывается отвечать из-за вашего сообщения или старого, которое вспомнилось вместе с ним; напишите иначе или выберите встроенную модель в настройках.</translation></message>
<message><source>{provider} denied access; check that the key may use this model, and from your country.</source><translation>{provider} отказывает в доступе; проверьте, что ключу доступна эта модель, в том числе из вашей страны.</translation></message>
<message><source>{provider} did not accept the key; enter a valid one in Settings.</source><translation>{provider} не принимает ключ; введите действующий в настройках.</translation></message>
<message><source>{provider} does not serve your country; choose the built-in model in Settings.</source><translation>{provider} не работает в вашей стране; выберите встроенную модель в настройках.</translation></message>
<message><source>{provider} has no model called {model}; choose one from the list in Settings.</source><translation>{provider}: модели {model} нет; выберите модель из списка в настройках.</translation></message>
<message><source>{provider} is having trouble (error {status}); try again in a while.</source><translation>{provider}: сбой (ошибка {status}); попробуйте чуть позже.</translation></message>
<message><source>{provider} is limiting requests; wait a minute and try again.</source><translation>{provider} ограничивает число запросов; подождите минуту и попробуйте снова.</translation></message>
<message><source>{provider} is not answering on this computer; start its server, or check the address in Settings.</source><translation>{provider} не отвечает на этом компьютере; запустите сервер или проверьте адрес в настройках.</translation></message>
<message><source>{provider} is still loading its model; try again in a minute.</source><translation>{provider} ещё загружает модель; попробуйте снова через минуту.</translation></message>
<message><source>{provider} needs a key; enter it in Settings, or set IMISSYOU_API_KEY.</source><translation>{provider}: нужен ключ; введите его в настройках или задайте IMISSYOU_API_KEY.</translation></message>
<message><source>{provider} needs an address like https://host/v1; enter it in Settings, or set IMISSYOU_BASE_URL.</source><translation>{provider}: нужен адрес вида https://host/v1; введите его в настройках или задайте IMISSYOU_BASE_URL.</translation></message>
<message><source>{provider} rejected the request (error {status}); choose another model in Settings.</source><translation>{provider} отклоняет запрос (ошибка {status}); выберите другую модель в настройках.</translation></message>
<message><source>{provider} sent an empty answer; try again, or choose another model in Settings.</source><translation>{provider}: пришёл пустой ответ; попробуйте снова или выберите другую модель в настройках.</translation></message>
<message><source>{provider} took too long to answer; try again, or choose a faster model in Settings.</source><translation>{provider} слишком долго не отвечает; попробуйте снова или выберите в настройках модель побыстрее.</translation></message>
<message><source>{provider} would receive parts of your chat; open Settings and agree to that first.</source><translation>{provider} получит часть вашей переписки; сначала откройте настройки и дайте на это согласие.</translation></message>
<message><source>{reason} The turns so far are kept; go on with `selfplay --resume {id}`.</source><translation>{reason} Готовые реплики сохранены; продолжить можно командой `selfplay --resume {id}`.</translation></message>
<message><source>{source} is not a role template; choose a small .toml file.</source><translation>{source} — не шаблон ролей; выберите небольшой файл .toml.</translation></message>
<message><source>{source} is not valid TOML ({reason}); mend that line.</source><translation>{source}: ошибка в TOML ({reason}); исправьте эту строку.</translation></message>
<message><source>{wanted} could not be downloaded, so the smaller {model} writes instead; a mirror, a proxy or a copied folder of models in Settings may help.</source><translation>Не удалось скачать {wanted}, поэтому пишет модель поменьше, {model}; могут помочь зеркало, прокси или скопированная папка с моделями в настройках.</translation></message>
<message><source>“position” must be three numbers, [x, y, z] in metres; mend the request.</source><translation>В поле «position» должны быть три числа, [x, y, z] в метрах; исправьте запрос.</translation></message>
<message><source>“{choice}” is not a choice here; use keep, replace or both.</source><translation>Варианта «{choice}» нет; укажите keep, replace или both.</translation></message>
<message><source>“{field}” must be a JSON object; see docs/reference/game-link.md.</source><translation>Поле «{field}» должно быть объектом JSON; см. docs/reference/game-link.md.</translation></message>
<message><source>“{field}” must be a list of at most {most} items; mend the request.</source><translation>Поле «{field}» должно быть списком (предел элементов: {most}); исправьте запрос.</translation></message>
<message><source>“{field}” must be a text that is not empty; mend the request.</source><translation>В поле «{field}» должен быть непустой текст; исправьте запрос.</translation></message>
<message><source>“{format}” is not a format; use one of these: {all}.</source><translation>Формата «{format}» нет; выберите один из этих: {all}.</translation></message>
<message><source>“{name}” comes with the app; only your own can be deleted.</source><translation>Шаблон «{name}» встроен в приложение; удалять можно только свои.</translation></message>
<message><source>“{name}” fits more than one person; use one of these: {names}.</source><translation>Под «{name}» подходит несколько человек; выберите из этих: {names}.</translation></message>
<message><source>“{name}” has several members; choose the one who should become a persona.</source><translation>В чате «{name}» несколько участников; выберите, кто станет собеседником.</translation></message>
<message><source>“{order}” is not a date order; use dmy, mdy or ymd.</source><translation>«{order}» — не порядок дат; укажите dmy, mdy или ymd.</translation></message>
<message><source>“{paper}” is not a paper size; use a5 or a4.</source><translation>«{paper}» — не формат бумаги; укажите a5 или a4.</translation></message>
<message><source>“{part}” is not a part of a chat; use all, real or simulated.</source><translation>«{part}» — не часть чата; укажите all, real или simulated.</translation></message>
<message><source>“{text}” ends before it begins; put the earlier day first.</source><translation>«{text}» заканчивается раньше, чем начинается; укажите сначала более ранний день.</translation></message>
<message><source>“{text}” is not a day or a range of days; write it like 2024-03-01..2024-03-31.</source><translation>«{text}» — не день и не диапазон дней; напишите так: 2024-03-01..2024-03-31.</translation></message>
<message><source>“{text}” is not a day; write it like 2024-03-01.</source><translation>«{text}» — не дата; напишите её так: 2024-03-01.</translation></message>
</context>
</TS>
